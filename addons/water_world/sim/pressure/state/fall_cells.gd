# Generated from scripts/water_world/sim/pressure/state/fall_cells.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The cells of every fall, in one pool: an object or an array for each fall would take several times what it holds.
## A run's cells lie side by side from its floor up. Any `reserve` or `release` may move them.

const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")

var amounts: PackedFloat64Array = PackedFloat64Array()
## In cells a step.
var speeds: PackedFloat64Array = PackedFloat64Array()
## By run: where its cells start, and how many it has.
var start: PackedInt32Array = PackedInt32Array()
var count: PackedInt32Array = PackedInt32Array()
var _holders: PackedInt32Array = PackedInt32Array()
# How many cells the holders have, and the first cell past them all.
var _held: int = 0
var _end: int = 0

## Gives a run at least `needed` cells, of the `most` that it could ever need. New cells are empty.
func reserve(run: int, needed: int, most: int) -> void:
	var had: int = count[run]
	# Growing by half keeps a fall that is filled cell by cell from moving each time.
	var granted: int = clampi(had + (had >> 1), needed, most)
	if _end + granted > amounts.size():
		self._pack(granted)
	if had == 0:
		_holders.append(run)
	var first: int = start[run]
	if had == 0 or first + had < _end:
		start[run] = _end
		for cell in range(had):
			amounts[_end + cell] = amounts[first + cell]
			speeds[_end + cell] = speeds[first + cell]
	count[run] = granted
	_held += granted - had
	_end = start[run] + granted

func release(run: int) -> void:
	if count[run] == 0:
		return
	_holders.erase(run)
	_held -= count[run]
	count[run] = 0
	if amounts.size() > _Slots.ample(_held) * 1.4:
		self._pack(0)

# Closes the gaps, and leaves ample room for `more` cells.
func _pack(more: int) -> void:
	if _end > _held:
		self._close_gaps(amounts)
		self._close_gaps(speeds)
		_end = 0
		for run in _holders:
			start[run] = _end
			_end += count[run]
	_Slots.fit([amounts, speeds], _Slots.ample(_held + more))

func _close_gaps(values: PackedFloat64Array) -> void:
	var before: PackedFloat64Array = values.duplicate()
	values.clear()
	for run in _holders:
		values.append_array(before.slice(start[run], start[run] + count[run]))
