# Generated from scripts/water_world/sim/pressure/runs.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Every run: a vertical stretch of open cells, with the liquid that stands on its floor. A run is an index into these
## arrays. Heights point up (height = -y), and the cell of `row` spans the heights row to row + 1 (row = -1 - y).

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")

var liquids: _Liquids = _Liquids.new()
var x: PackedInt32Array = PackedInt32Array()
var base: PackedFloat64Array = PackedFloat64Array()
## Equal to `base` in a free slot.
var ceiling: PackedFloat64Array = PackedFloat64Array()
## The top of the standing liquid.
var level: PackedFloat64Array = PackedFloat64Array()
## The level when the step began. Flows are computed from it, so their order does not matter.
var head: PackedFloat64Array = PackedFloat64Array()
## The ceiling, less the room that liquid falling in this run will need.
var brim: PackedFloat64Array = PackedFloat64Array()
## The one liquid in the run, or -1 - run when it has layers; so equal kinds mean one and the same liquid.
var kind: PackedInt32Array = PackedInt32Array()
var drag: PackedFloat32Array = PackedFloat32Array()
## For each run with a negative kind, its volume of each liquid. They stack in the liquids' order.
var layers: Dictionary = Dictionary()
## The runs whose layers have changed since the last report of changed chunks.
var relayered: Dictionary = Dictionary()
## False while liquid 0 has been the only one, so that a world of plain water does not pay for layers.
var has_held_others: bool = false
## Rises whenever a run is made or destroyed, so that others can cache which runs there are.
var edits: int = 0
## By x, the runs from the bottom up.
var _columns: Dictionary = Dictionary()
var _free: Array[int] = []
var _opened: Dictionary = Dictionary()

func create(column_x: int, from_height: int, to_height: int) -> int:
	var run: int = self._grow() if _free.is_empty() else _free.pop_back()
	edits += 1
	x[run] = column_x
	base[run] = from_height
	level[run] = from_height
	head[run] = from_height
	ceiling[run] = to_height
	brim[run] = to_height
	kind[run] = 0
	drag[run] = liquids.drag[0]
	if not _columns.has(column_x):
		_columns.set(column_x, PackedInt32Array())
	var column: PackedInt32Array = _columns.get(column_x)
	column.insert(self._first_above(column, from_height), run)
	return run

func destroy(run: int) -> void:
	var column: PackedInt32Array = _columns.get(x[run])
	column.remove_at(column.find(run))
	if column.is_empty():
		_columns.erase(x[run])
	edits += 1
	layers.erase(run)
	kind[run] = 0
	ceiling[run] = base[run]
	level[run] = base[run]
	head[run] = base[run]
	_free.append(run)

## Whether any liquid stands or falls in it.
func is_wet(run: int) -> bool:
	return level[run] > base[run] or brim[run] < ceiling[run]

## The run that holds a cell, or -1.
func at(column_x: int, row: int) -> int:
	if not _columns.has(column_x):
		return -1
	var column: PackedInt32Array = _columns.get(column_x)
	var index: int = self._first_above(column, row)
	return column[index] if index < column.size() and base[column[index]] <= row else -1

## The runs of a column that reach in between two heights, from the bottom up.
func between(column_x: int, low: float, high: float) -> PackedInt32Array:
	if not _columns.has(column_x):
		return PackedInt32Array()
	var column: PackedInt32Array = _columns.get(column_x)
	var first: int = self._first_above(column, low)
	var end: int = first
	while end < column.size() and base[column[end]] < high:
		end += 1
	return column.slice(first, end)

## By liquid, what stands in a run between two heights.
func parts_between(run: int, low: float, high: float) -> PackedFloat64Array:
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	var bottom: float = base[run]
	if kind[run] >= 0:
		parts[kind[run]] = maxf(0.0, minf(high, level[run]) - maxf(low, bottom))
		return parts
	var volumes: PackedFloat64Array = layers.get(run)
	for liquid in liquids.order:
		var top: float = bottom + volumes[liquid]
		parts[liquid] = maxf(0.0, minf(high, top) - maxf(low, bottom))
		bottom = top
	return parts

## A run's volume of each liquid, for reading.
func volumes_of(run: int) -> PackedFloat64Array:
	return layers.get(run) if kind[run] < 0 else self.parts_between(run, -INF, INF)

## Adds to the standing volume of one liquid, or takes from it. Call `close_layers` afterwards.
func change(run: int, liquid: int, amount: float) -> void:
	if amount == 0.0:
		return
	if kind[run] != liquid:
		var volumes: PackedFloat64Array = self.open_layers(run)
		volumes[liquid] += amount
	level[run] += amount

## Adds `parts` times `factor`, which is 1 or -1.
func change_all(run: int, parts: PackedFloat64Array, factor: float) -> void:
	for liquid in range(parts.size()):
		if parts[liquid] > 0.0:
			self.change(run, liquid, parts[liquid] * factor)

## A run's volume of each liquid, for the caller to change along with its level. The run counts as layered until
## `close_layers`, so a step that moves liquid in and out of it several times tidies it once.
func open_layers(run: int) -> PackedFloat64Array:
	if kind[run] >= 0:
		var volumes: PackedFloat64Array = _Amount.zeros(liquids.count)
		volumes[kind[run]] = level[run] - base[run]
		layers.set(run, volumes)
		kind[run] = -1 - run
		has_held_others = true
	_opened.set(run, true)
	return layers.get(run)

func close_layers() -> void:
	if _opened.is_empty():
		return
	for run: Variant in _opened.keys():
		if kind[run] < 0:
			self._close(run, layers.get(run))
	_opened.clear()

## Takes `amount` from between two heights, or from around them when they hold too little, and adds it to `into`,
## by liquid. Each layer gives in proportion; rounding the running total makes the parts add up exactly.
func withdraw(run: int, low: float, high: float, amount: float, into: PackedFloat64Array) -> void:
	var surface: float = level[run]
	if kind[run] >= 0:
		into[kind[run]] += amount
		level[run] = surface - amount
		return
	var volumes: PackedFloat64Array = self.open_layers(run)
	var bottom: float = minf(low, surface - amount)
	var span: float = clampf(high, bottom + amount, surface) - bottom
	var reached: float = base[run] - bottom
	var given: float = 0.0
	for liquid in liquids.order:
		reached += volumes[liquid]
		if reached <= 0.0:
			continue
		var owed: float = amount if reached >= span else (reached / span) * amount + _Amount.ROUNDER - _Amount.ROUNDER
		volumes[liquid] -= owed - given
		into[liquid] += owed - given
		given = owed
	level[run] = surface - amount

## Moves standing liquid to another run, as `withdraw` chooses it. Call `close_layers` afterwards.
func move(giver: int, taker: int, low: float, high: float, amount: float) -> void:
	if kind[giver] == kind[taker]:
		level[giver] -= amount
	else:
		self.withdraw(giver, low, high, amount, self.open_layers(taker))
	level[taker] += amount

func _close(run: int, volumes: PackedFloat64Array) -> void:
	var thickest: int = 0
	for liquid in range(1, volumes.size()):
		if volumes[liquid] > volumes[thickest]:
			thickest = liquid
	relayered.set(run, true)
	drag[run] = liquids.drag[thickest]
	if volumes[thickest] < level[run] - base[run]:
		return
	kind[run] = thickest
	layers.erase(run)

# The place in a column of the lowest run whose ceiling is above `height`.
func _first_above(column: PackedInt32Array, height: float) -> int:
	var low: int = 0
	var high: int = column.size()
	while low < high:
		var middle: int = (low + high) >> 1
		if ceiling[column[middle]] > height:
			high = middle
		else:
			low = middle + 1
	return low

func _grow() -> int:
	x.append(0)
	base.append(0.0)
	ceiling.append(0.0)
	level.append(0.0)
	head.append(0.0)
	brim.append(0.0)
	kind.append(0)
	drag.append(0.0)
	return x.size() - 1
