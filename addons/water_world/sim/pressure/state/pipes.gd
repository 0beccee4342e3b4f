# Generated from scripts/water_world/sim/pressure/state/pipes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Every pipe: the opening between two runs that stand side by side. A pipe is an index into these arrays.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Counterflows = preload("res://addons/water_world/sim/pressure/state/counterflows.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")

## A run's pipes together get a hair under all of it, which leaves room for rounding.
const ALL_SHARES: float = 0.99

var runs: _Runs = null:
	set(value):
		runs = value
		runs__base = value.base
		runs__ceiling = value.ceiling
		runs__x = value.x
var runs__base: PackedFloat64Array
var runs__ceiling: PackedFloat64Array
var runs__x: PackedInt32Array
## How many entries of the arrays have ever been used.
var slots: int = 0
var left: PackedInt32Array = PackedInt32Array()
var right: PackedInt32Array = PackedInt32Array()
## Names a pipe by its place. Sorting by it gives an order that no history, chunk size or offset changes.
var key: PackedInt64Array = PackedInt64Array()
var sill: PackedFloat64Array = PackedFloat64Array()
## From the sill to the lintel.
var height: PackedFloat32Array = PackedFloat32Array()
## To the right, in cells a step. It is remembered, which gives the liquid momentum.
var speed: PackedFloat64Array = PackedFloat64Array()
## The volume that it carried to the right in the last step. A gate of a flooded group remembers this instead.
var flow: PackedFloat64Array = PackedFloat64Array()
## The level above which it carries liquid. INF while a flooded group drives it.
var wet_above: PackedFloat64Array = PackedFloat64Array()
## The part of a run's liquid or room that this pipe may use in a step, so that all of them together never overdraw.
var share: PackedFloat32Array = PackedFloat32Array()
var counterflows: _Counterflows = _Counterflows.new()
var counterflows__start: PackedInt32Array = counterflows.start
## Each run's pipes, as a linked list of their ends in the order of their keys: an array for each run would double what
## a run takes in memory. A pipe's left end is 2 x pipe and its right end one more; -1 ends the list.
var first_end: PackedInt32Array = PackedInt32Array()
var next_end: PackedInt32Array = PackedInt32Array()
## By run, how many pipes it has.
var count: PackedInt32Array = PackedInt32Array()
var _free: Array[int] = []

func pipes_of(run: int) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	var end: int = first_end[run]
	while end >= 0:
		found.append(end >> 1)
		end = next_end[end]
	return found

## The pipe on the right of a cell, or -1.
func at(x: int, row: int) -> int:
	var run: int = runs.at(x, row)
	if run < 0:
		return -1
	for pipe in self.pipes_of(run):
		if left[pipe] == run and row >= sill[pipe] and row < self.lintel(pipe):
			return pipe
	return -1

func run_at(end: int) -> int:
	return left[end >> 1] if (end & 1) == 0 else right[end >> 1]

func other_end(pipe: int, run: int) -> int:
	return left[pipe] + right[pipe] - run

func lintel(pipe: int) -> float:
	return sill[pipe] + height[pipe]

func sorted(unsorted: PackedInt32Array) -> PackedInt32Array:
	if unsorted.size() < 2:
		return unsorted
	var keys: PackedInt64Array = PackedInt64Array()
	var places: PackedInt64Array = key
	for pipe in unsorted:
		keys.append(places[pipe])
	return self.by_keys(unsorted, keys)

func sorted_runs(unsorted: PackedInt32Array) -> PackedInt32Array:
	if unsorted.size() < 2:
		return unsorted
	var keys: PackedInt64Array = PackedInt64Array()
	for run in unsorted:
		keys.append(runs__x[run] * _Grid.KEY_STRIDE + int(runs__base[run]))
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
	var bottom: float = maxf(runs__base[left_run], runs__base[right_run])
	left[pipe] = left_run
	right[pipe] = right_run
	key[pipe] = _Grid.key(runs__x[left_run], int(bottom))
	sill[pipe] = bottom
	height[pipe] = minf(runs__ceiling[left_run], runs__ceiling[right_run]) - bottom
	self._attach(pipe * 2, left_run)
	self._attach(pipe * 2 + 1, right_run)
	return pipe

## The first pipes of all, for `_FirstCut` to fill in.
func reserve(wanted: int) -> void:
	slots = wanted
	self._fit(_Slots.ample(wanted))
	counterflows__start.fill(-1)

func destroy(pipe: int) -> void:
	self._detach(pipe * 2, left[pipe])
	self._detach(pipe * 2 + 1, right[pipe])
	counterflows.forget(pipe)
	speed[pipe] = 0.0
	flow[pipe] = 0.0
	_free.append(pipe)

## Sets the shares of a run's pipes, which follow from how many each end has.
func tune(run: int) -> void:
	for pipe in self.pipes_of(run):
		var rivals: int = maxi(2, maxi(count[left[pipe]], count[right[pipe]]))
		share[pipe] = ALL_SHARES / rivals

func _attach(end: int, run: int) -> void:
	var before: int = -1
	var after: int = first_end[run]
	while after >= 0 and key[after >> 1] < key[end >> 1]:
		before = after
		after = next_end[after]
	next_end[end] = after
	if before < 0:
		first_end[run] = end
	else:
		next_end[before] = end
	count[run] += 1

func _detach(end: int, run: int) -> void:
	count[run] -= 1
	if first_end[run] == end:
		first_end[run] = next_end[end]
		return
	var before: int = first_end[run]
	while next_end[before] != end:
		before = next_end[before]
	next_end[before] = next_end[end]

func _grow() -> int:
	if slots == left.size():
		self._fit(_Slots.ample(slots))
	counterflows__start[slots] = -1
	slots += 1
	return slots - 1

func _fit(size: int) -> void:
	_Slots.fit([left, right, key, sill, height, flow, wet_above], size)
	_Slots.fit([share, speed, counterflows__start], size)
	_Slots.fit([next_end], size * 2)
