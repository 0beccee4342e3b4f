# Generated from scripts/water_world/sim/pressure/fall_cells.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The cells of every fall, in one pool: an object or an array for each fall would take several times what it holds.
## A run's cells lie side by side from its floor up. Any `release` may move them, and so may the run's own `reserve`.

## The pool is packed when more than one cell in this many is unused.
const TOLERATED_WASTE: int = 3

var amounts: PackedFloat64Array = PackedFloat64Array()
## In cells a step.
var speeds: PackedFloat64Array = PackedFloat64Array()
## By run: where its cells start, and how many it has.
var start: PackedInt32Array = PackedInt32Array()
var count: PackedInt32Array = PackedInt32Array()
var _holders: PackedInt32Array = PackedInt32Array()
var _unused: int = 0

func add_run() -> void:
	start.append(0)
	count.append(0)

## Gives a run at least `needed` cells, of the `most` that it could ever need. New cells are empty.
func reserve(run: int, needed: int, most: int) -> void:
	var held: int = count[run]
	var first: int = start[run]
	var granted: int = needed
	if held == 0:
		_holders.append(run)
		start[run] = amounts.size()
	elif first + held < amounts.size():
		# Doubling keeps a fall that grows cell by cell from moving each time.
		granted = clampi(held * 2, needed, most)
		start[run] = amounts.size()
		amounts.append_array(amounts.slice(first, first + held))
		speeds.append_array(speeds.slice(first, first + held))
		_unused += held
	count[run] = granted
	amounts.resize(start[run] + granted)
	speeds.resize(start[run] + granted)

func release(run: int) -> void:
	if count[run] == 0:
		return
	_holders.erase(run)
	_unused += count[run]
	count[run] = 0
	if _unused * TOLERATED_WASTE <= amounts.size():
		return
	self._close_gaps(amounts)
	self._close_gaps(speeds)
	_unused = 0
	var next: int = 0
	for holder in _holders:
		start[holder] = next
		next += count[holder]

# In place, because the hot loops hold these arrays.
func _close_gaps(values: PackedFloat64Array) -> void:
	var before: PackedFloat64Array = values.duplicate()
	values.clear()
	for run in _holders:
		values.append_array(before.slice(start[run], start[run] + count[run]))
