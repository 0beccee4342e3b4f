# Generated from scripts/water_world/nodes/water_drain.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_drain.svg")
class_name WaterDrain
extends WaterRegion
## Removes the liquid that reaches its rectangle.
##
## On a floor it empties the basin. Higher up it is an overflow, and leaves what is below it.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Drain = preload("res://addons/water_world/world/machines/drain.gd")

## The liquid to remove, as an index into [member WaterWorld.liquids], or -1 for any.
@export_range(-1, 15)
var liquid: int = -1
## The most that it removes, in cells a second.
@export_range(0, 100, 0.1, "or_greater", "suffix:cells/s")
var rate: float = 8.0

## All that it has removed, in cells. You may reset it.
var total_drained: float = 0.0:
	get:
		return self._idle_machine().moved
	set(value):
		self._set_moved(value)

func _make_machine() -> _Drain:
	return _Drain.new()

func _set_up(_water_world: WaterWorld) -> void:
	_machine.liquid = liquid
	# An infinite rate empties it at once.
	_machine.rate = minf(rate, _Amount.MAX * _Amount.MAX)

func _problem(water: WaterWorld) -> String:
	if is_nan(rate) or rate < 0.0:
		return "Set \"Rate\" to a number from 0 up. A WaterSource adds liquid."
	return self._liquid_problem(water, liquid)

func _tint() -> Color:
	return Color(1.0, 0.45, 0.4)
