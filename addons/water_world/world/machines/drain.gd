# Generated from scripts/water_world/world/machines/drain.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/machines/machine.gd"
## Takes liquid from the top row down, and evenly along a row.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Machine = preload("res://addons/water_world/world/machines/machine.gd")

## Amounts are rounded, so about this much of an allowance is always left over.
const TRACE: float = 16.0 * _Amount.QUANTUM

## Set by `take_from` when there is no use in trying the other cells in this step.
var blocked: bool = false

func act(sim: _Simulation) -> void:
	self.renew_allowance()
	blocked = false
	var rows: Dictionary = self._wet_rows(sim)
	var order: PackedInt64Array = PackedInt64Array(rows.keys())
	order.sort()
	for y in order:
		if allowance < TRACE:
			return
		var row: PackedFloat64Array = rows.get(y)
		var in_row: float = 0.0
		for at in range(1, row.size(), 2):
			in_row += row[at]
		for at in range(0, row.size(), 2):
			var share: float = row[at + 1] * clampf(allowance / in_row, 0.0, 1.0)
			var taken: float = self.take_from(sim, int(row[at]), y, share)
			if blocked:
				return
			in_row -= row[at + 1]
			allowance -= taken
			moved += taken

func take_from(sim: _Simulation, x: int, y: int, amount: float) -> float:
	return sim.take(x, y, amount, liquid)

# By row, pairs of x and amount.
func _wet_rows(sim: _Simulation) -> Dictionary:
	var rows: Dictionary = Dictionary()
	for part in parts:
		var held: _Cells = sim.read(part.position.x, part.position.y, part.size.x, part.size.y)
		var amounts: PackedFloat64Array = held.summed(liquid)
		for at in range(amounts.size()):
			if amounts[at] == 0.0:
				continue
			var row: PackedFloat64Array = rows.get_or_add(held.y + floori(float(at) / held.width), PackedFloat64Array())
			row.append(held.x + (at % held.width))
			row.append(amounts[at])
	return rows
