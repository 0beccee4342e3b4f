# Generated from scripts/water_world/nodes/water_drain.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_drain.svg")
class_name WaterDrain
extends WaterRegion
## Removes the liquid that reaches its rectangle.
##
## On a floor it empties the basin. Higher up it is an overflow, and leaves what is below it.

const _Allowance = preload("res://addons/water_world/nodes/parts/allowance.gd")

## The liquid to remove, as an index into [member WaterWorld.liquids], or -1 for any.
@export_range(-1, 15)
var liquid: int = -1
## The most that it removes, in cells a second.
@export_range(0, 100, 0.1, "or_greater", "suffix:cells/s")
var rate: float = 8.0
## All that it has removed, in cells. You may reset it.
var total_drained: float = 0.0
var _allowance: _Allowance = _Allowance.new()

# Works from the top row down, and evenly along a row.
func _act(water: WaterWorld, cells: Rect2i, seconds: float) -> void:
	_allowance.renew(water, rate * seconds)
	if water.get_amount_in(cells, liquid) <= 0.0:
		return
	for y in range(cells.position.y, cells.end.y):
		# Amounts are rounded, so a trace is always left over.
		if _allowance.left < 0.000001:
			return
		var amounts: PackedFloat32Array = water.get_amounts(Rect2i(cells.position.x, y, cells.size.x, 1), liquid)
		var in_row: float = 0.0
		for amount in amounts:
			in_row += amount
		for index in range(amounts.size()):
			var cell: Vector2i = Vector2i(cells.position.x + index, y)
			if amounts[index] <= 0.0 or not water.is_cell_loaded(cell):
				continue
			var share: float = amounts[index] * clampf(_allowance.left / in_row, 0.0, 1.0)
			var taken: float = water.take(cell, share, liquid)
			in_row -= amounts[index]
			_allowance.left -= taken
			total_drained += taken

func _problem(water: WaterWorld) -> String:
	if is_nan(rate) or rate < 0.0:
		return "Set \"Rate\" to a number from 0 up. A WaterSource adds liquid."
	return self._liquid_problem(water, liquid)

func _tint() -> Color:
	return Color(1.0, 0.45, 0.4)
