# Generated from scripts/water_world/sim/pressure/state/runs.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Every run: a vertical stretch of open cells, with the liquid that stands on its floor. A run is an index into these
## arrays. Heights point up (height = -y), and the cell of `row` spans the heights row to row + 1 (row = -1 - y).

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")

## Rock, or the edge of the bounds.
const FIRM: int = 0
## Its floor is a chunk that is not loaded.
const UNLOADED: int = 1
## And liquid has fallen on it, which waits there for the chunk instead of spreading.
const HOLDING: int = 2
## A strip is 8 columns, the width of the smallest chunk.
const STRIP_SHIFT: int = 3
## Strips that share an entry are 2,048 columns apart, further than any view is wide.
const STRIPS: int = 256

var liquids: _Liquids = null:
	set(value):
		liquids = value
		liquids__drag = value.drag
var liquids__drag: PackedFloat64Array
## How many entries of the arrays have ever been used.
var slots: int = 0
var x: PackedInt32Array = PackedInt32Array()
var base: PackedFloat64Array = PackedFloat64Array()
## Equal to `base` in a free slot.
var ceiling: PackedFloat64Array = PackedFloat64Array()
## The top of the standing liquid.
var level: PackedFloat64Array = PackedFloat64Array()
## The level when the step began. Flows are computed from it, so their order does not matter.
var head: PackedFloat64Array = PackedFloat64Array()
## The ceiling, less the room that the parcels in this run will need.
var brim: PackedFloat64Array = PackedFloat64Array()
## The one liquid in the run, or a negative number of its own when it has layers; so equal kinds mean one liquid.
var kind: PackedInt32Array = PackedInt32Array()
var drag: PackedFloat32Array = PackedFloat32Array()
## What it stands on: FIRM, UNLOADED or HOLDING.
var footing: PackedByteArray = PackedByteArray()
## The volume that has come in since the last step's pipes were sped up, and its momentum to the right. What came by a pipe
## counts twice: it passes its speed to one pipe, where what lands shares it between two.
var arrived: PackedFloat64Array = PackedFloat64Array()
var arrived_momentum: PackedFloat64Array = PackedFloat64Array()
## The same, while a step gathers it.
var arriving: PackedFloat64Array = PackedFloat64Array()
var arriving_momentum: PackedFloat64Array = PackedFloat64Array()
## Rises whenever a run is made or destroyed, so that others can cache which runs there are.
var edits: int = 0
# By strip of columns, `edits` as of the last edit there. Strips far apart share an entry.
var _strip_edits: PackedFloat64Array = _Amount.zeros(STRIPS)
## By x, the runs from the bottom up.
var _columns: Dictionary = Dictionary()
var _free: Array[int] = []

func create(column_x: int, from_height: int, to_height: int) -> int:
	var run: int = self._grow() if _free.is_empty() else _free.pop_back()
	self._count_edit(column_x)
	x[run] = column_x
	base[run] = from_height
	level[run] = from_height
	head[run] = from_height
	ceiling[run] = to_height
	brim[run] = to_height
	kind[run] = 0
	arrived[run] = 0.0
	arrived_momentum[run] = 0.0
	drag[run] = liquids__drag[0]
	if not _columns.has(column_x):
		_columns.set(column_x, PackedInt32Array())
	var column: PackedInt32Array = _columns.get(column_x)
	column.insert(self._first_above(column, from_height), run)
	return run

## The first runs of all, for `_FirstCut` to fill in. Those of column `left + i` are from `starts[i]` to `starts[i + 1]`.
func create_columns(left: int, starts: PackedInt32Array) -> void:
	slots = starts[starts.size() - 1]
	self._fit(_Slots.ample(slots))
	var columns: PackedInt32Array = x
	for index in range(starts.size() - 1):
		var column: PackedInt32Array = PackedInt32Array(range(starts[index], starts[index + 1]))
		for run in column:
			columns[run] = left + index
		if not column.is_empty():
			_columns.set(left + index, column)
	edits += 1
	_strip_edits.fill(edits)

func destroy(run: int) -> void:
	var column: PackedInt32Array = _columns.get(x[run])
	column.remove_at(column.find(run))
	if column.is_empty():
		_columns.erase(x[run])
	self._count_edit(x[run])
	ceiling[run] = base[run]
	level[run] = base[run]
	head[run] = base[run]
	_free.append(run)

## False only if the columns from `first_x` to before `end_x` have the runs that they had at that count of `edits`.
func edited_since(count: int, first_x: int, end_x: int) -> bool:
	for strip in range(first_x >> STRIP_SHIFT, ((end_x - 1) >> STRIP_SHIFT) + 1):
		if _strip_edits[strip & (STRIPS - 1)] > count:
			return true
	return false

## Whether any liquid stands or flies in it.
func is_wet(run: int) -> bool:
	return level[run] > base[run] or brim[run] < ceiling[run]

## The run that holds a cell, or -1.
func at(column_x: int, row: int) -> int:
	if not _columns.has(column_x):
		return -1
	var column: PackedInt32Array = _columns.get(column_x)
	var index: int = 0 if column.size() == 1 else mini(self._first_above(column, row), column.size() - 1)
	var run: int = column[index]
	return run if base[run] <= row and row < ceiling[run] else -1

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

func _count_edit(column_x: int) -> void:
	edits += 1
	_strip_edits[(column_x >> STRIP_SHIFT) & (STRIPS - 1)] = edits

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
	if slots == x.size():
		self._fit(_Slots.ample(slots))
	slots += 1
	return slots - 1

func _fit(size: int) -> void:
	_Slots.fit([x, base, ceiling, level, head, brim, kind, drag], size)
	_Slots.fit([footing, arrived, arrived_momentum, arriving, arriving_momentum], size)
