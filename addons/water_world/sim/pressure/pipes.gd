# Generated from scripts/water_world/sim/pressure/pipes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Every pipe: the opening between two runs that stand side by side. A pipe is an index into these arrays.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var runs: _Runs = _Runs.new()
var left: PackedInt32Array = PackedInt32Array()
var right: PackedInt32Array = PackedInt32Array()
## Names a pipe by its place. Sorting by it gives an order that no history, chunk size or offset changes.
var key: PackedInt64Array = PackedInt64Array()
var sill: PackedFloat64Array = PackedFloat64Array()
## From the sill to the lintel.
var height: PackedFloat64Array = PackedFloat64Array()
## The volume that it carries to the right in a step. It is remembered, which gives the liquid momentum.
var flow: PackedFloat64Array = PackedFloat64Array()
## The level above which it carries liquid. INF while a flooded group drives it.
var wet_above: PackedFloat64Array = PackedFloat64Array()
## The part of a run's liquid or room that this pipe may use in a step, so that all of them together never overdraw.
var share: PackedFloat32Array = PackedFloat32Array()
## The largest opening that counts towards its acceleration, which keeps the step stable.
var reach: PackedFloat32Array = PackedFloat32Array()
## For a pipe in which layers slide past each other, the heavier one's flow at each boundary between liquids.
var counterflow: Dictionary = Dictionary()
## By run, its pipes in the order of their keys.
var of_run: Array[PackedInt32Array] = []
var _free: Array[int] = []

## The pipe on the right of a cell, or -1.
func at(x: int, row: int) -> int:
	var run: int = runs.at(x, row)
	if run < 0:
		return -1
	for pipe in of_run[run]:
		if left[pipe] == run and row >= sill[pipe] and row < self.lintel(pipe):
			return pipe
	return -1

func other_end(pipe: int, run: int) -> int:
	return left[pipe] + right[pipe] - run

func lintel(pipe: int) -> float:
	return sill[pipe] + height[pipe]

func sorted(unsorted: PackedInt32Array) -> PackedInt32Array:
	if unsorted.size() < 2:
		return unsorted
	var keys: PackedInt64Array = PackedInt64Array()
	for pipe in unsorted:
		keys.append(key[pipe])
	return self.by_keys(unsorted, keys)

func sorted_runs(unsorted: PackedInt32Array) -> PackedInt32Array:
	if unsorted.size() < 2:
		return unsorted
	var keys: PackedInt64Array = PackedInt64Array()
	for run in unsorted:
		keys.append(runs.x[run] * _Grid.KEY_STRIDE + int(runs.base[run]))
	return self.by_keys(unsorted, keys)

## The items in the order of their keys, which must all differ.
static func by_keys(items: PackedInt32Array, keys: PackedInt64Array) -> PackedInt32Array:
	var ranked: PackedInt64Array = keys.duplicate()
	ranked.sort()
	var result: PackedInt32Array = items.duplicate()
	for index in range(items.size()):
		result[ranked.bsearch(keys[index])] = items[index]
	return result

func create(left_run: int, right_run: int) -> int:
	var pipe: int = self._grow() if _free.is_empty() else _free.pop_back()
	var bottom: float = maxf(runs.base[left_run], runs.base[right_run])
	left[pipe] = left_run
	right[pipe] = right_run
	key[pipe] = _Grid.key(runs.x[left_run], int(bottom))
	sill[pipe] = bottom
	height[pipe] = minf(runs.ceiling[left_run], runs.ceiling[right_run]) - bottom
	self._attach(pipe, of_run[left_run])
	self._attach(pipe, of_run[right_run])
	return pipe

func destroy(pipe: int) -> void:
	of_run[left[pipe]].erase(pipe)
	of_run[right[pipe]].erase(pipe)
	counterflow.erase(pipe)
	flow[pipe] = 0.0
	_free.append(pipe)

## Sets the limits of a run's pipes, which follow from how many each end has.
func tune(run: int) -> void:
	for pipe in of_run[run]:
		var rivals: int = maxi(2, maxi(of_run[left[pipe]].size(), of_run[right[pipe]].size()))
		# A hair under an equal share, which leaves room for rounding.
		share[pipe] = 0.99 / rivals
		reach[pipe] = minf(height[pipe] + _Tuning.SHALLOW_BOOST, (_Tuning.MAX_REACH * 2.0) / rivals)

func _attach(pipe: int, list: PackedInt32Array) -> void:
	var index: int = list.size()
	while index > 0 and key[list[index - 1]] > key[pipe]:
		index -= 1
	list.insert(index, pipe)

func _grow() -> int:
	left.append(0)
	right.append(0)
	key.append(0)
	sill.append(0.0)
	height.append(0.0)
	flow.append(0.0)
	wet_above.append(INF)
	share.append(0.0)
	reach.append(0.0)
	return left.size() - 1
