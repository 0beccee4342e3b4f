# Generated from scripts/water_world/sim/gas/gas_levelling.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Spreads gas that lies under a roof or under full cells. A whole stretch of a row levels at once and grows by a cell at
## each end, since sharing between neighbours would take minutes to cross a wide cave.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _GasCells = preload("res://addons/water_world/sim/gas/gas_cells.gd")

## A difference between neighbours that starts nothing.
const STICK: float = 1.0 / 128.0
## Thinner gas spreads no further.
const SHEET: float = 1.0 / 64.0
## The most of a stretch that leaves by one end in a tick; and the amount under which all of it does.
const ESCAPE: float = 0.125
const DREGS: float = 1.0 / 16.0

var cells: _GasCells = null

## Levels the stretches around some slots of one row, given from left to right, and empties the list.
func level_row(resting: PackedInt32Array) -> void:
	var totals: PackedFloat64Array = cells.totals
	var links: PackedInt32Array = cells.links
	var done_to: int = cells.xs[resting[0]] - 1
	for slot in resting:
		if cells.xs[slot] <= done_to:
			continue
		var uneven: bool = false
		for way in range(_GasCells.LEFT, 4):
			var next: int = links[slot * 4 + way] if links[slot * 4 + way] >= 0 else cells.beside(slot, way)
			if totals[next] > 1.0:
				continue
			var step: float = totals[slot] - totals[next]
			if absf(step) > STICK or (step > 0.0 and totals[cells.beside(next, _GasCells.UP)] < 1.0):
				uneven = true
		if uneven and self._is_held_down(slot):
			done_to = self._level(slot)
	resting.clear()

# Returns the x of the stretch's last cell.
func _level(inside: int) -> int:
	var totals: PackedFloat64Array = cells.totals
	var first: int = inside
	while self._is_part(cells.beside(first, _GasCells.LEFT)):
		first = cells.beside(first, _GasCells.LEFT)
	# The stretch, between the two cells that end it.
	var row: PackedInt32Array = PackedInt32Array([cells.beside(first, _GasCells.LEFT)])
	var sum: float = 0.0
	var next: int = first
	while self._is_part(next):
		row.append(next)
		sum += totals[next]
		next = cells.beside(next, _GasCells.RIGHT)
	row.append(next)
	var last: int = row.size() - 1
	# Gas escapes by an end that has room above it, and grows into one that has not, unless it would be too thin.
	var most: float = sum if sum < DREGS else _Amount.snap(sum * ESCAPE)
	var to_left: float = minf(self._room_to_rise(row[0]), most)
	var to_right: float = minf(self._room_to_rise(next), minf(most, sum - to_left))
	sum -= to_left + to_right
	var grows: bool = sum >= SHEET * row.size()
	var from_index: int = 0 if grows and self._is_held_down(row[0]) else 1
	var to_index: int = last if grows and self._is_held_down(next) else last - 1
	# By cell, what goes from it to the next on the right. Rounding the running total keeps the sum exact.
	var flows: PackedFloat64Array = PackedFloat64Array()
	var held: float = -to_left
	for index in range(last):
		if index > 0:
			held += totals[row[index]]
		var share: float = float(index + 1 - from_index) / (to_index + 1 - from_index)
		flows.append(held - (sum * share + _Amount.ROUNDER - _Amount.ROUNDER))
	for index in range(last):
		if flows[index] > 0.0:
			self._move(row[index], row[index + 1], flows[index])
	for index in range(last - 1, -1, -1):
		if flows[index] < 0.0:
			self._move(row[index + 1], row[index], -flows[index])
	return cells.xs[next]

func _is_part(slot: int) -> bool:
	return cells.totals[slot] > 0.0 and self._is_held_down(slot)

func _is_held_down(slot: int) -> bool:
	if cells.totals[slot] > 1.0:
		return false
	var up: int = cells.beside(slot, _GasCells.UP)
	return cells.totals[up] >= 1.0 and cells.totals[up] < _GasCells.UNLOADED

func _room_to_rise(slot: int) -> float:
	if cells.totals[slot] > 1.0:
		return 0.0
	var up: int = cells.beside(slot, _GasCells.UP)
	return maxf(0.0, 1.0 - cells.totals[up] - cells.totals[slot])

# Each gas goes in proportion.
func _move(giver: int, taker: int, amount: float) -> void:
	var totals: PackedFloat64Array = cells.totals
	var parts: PackedFloat64Array = cells.parts
	var count: int = cells.count
	var running: float = 0.0
	var given: float = 0.0
	for at in range(giver * count, giver * count + count):
		if parts[at] == 0.0:
			continue
		running += parts[at]
		var owed: float = (running / totals[giver]) * amount + _Amount.ROUNDER - _Amount.ROUNDER
		parts[at] -= owed - given
		parts[at + (taker - giver) * count] += owed - given
		given = owed
	totals[giver] -= amount
	totals[taker] += amount
	cells.stir(giver)
	if cells.listed[taker] == 0:
		cells.wake(taker)
