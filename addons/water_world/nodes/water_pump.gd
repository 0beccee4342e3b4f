# Generated from scripts/water_world/nodes/water_pump.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_pump.svg")
class_name WaterPump
extends WaterRegion
## Moves liquid from its rectangle to an outlet, however far or high that is.
##
## None is lost or made. It waits while its rectangle is dry, and stalls while there is no room at the outlet.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Pump = preload("res://addons/water_world/world/machines/pump.gd")

## Where the liquid comes out, such as a [Marker2D]. It may move, and may be under the surface.
@export
var outlet: Node2D = null
## The most that it moves, in cells a second.
@export_range(0, 100, 0.1, "or_greater", "suffix:cells/s")
var rate: float = 8.0
## The liquid to move, as an index into [member WaterWorld.liquids], or -1 for any.
@export_range(-1, 15)
var liquid: int = -1

## All that it has moved, in cells. You may reset it.
var total_pumped: float = 0.0:
	get:
		return self._idle_machine().moved
	set(value):
		self._set_moved(value)

## Whether the outlet had no room when it last had liquid to move: it is full, in rock, or not loaded.
func is_stalled() -> bool:
	return (self._idle_machine()).stalled

func _make_machine() -> _Pump:
	return _Pump.new()

func _set_up(water: WaterWorld) -> void:
	var pump: _Pump = _machine
	pump.liquid = liquid
	pump.rate = minf(rate, _Amount.MAX * _Amount.MAX)
	pump.outlet = water.point_to_cell(outlet.global_position)

func _problem(water: WaterWorld) -> String:
	if not is_finite(rate) or rate < 0.0:
		return "Set \"Rate\" to a number from 0 up."
	if not self._has_outlet():
		return "Add a Marker2D where the liquid should come out, and choose it as \"Outlet\"."
	return self._liquid_problem(water, liquid)

func _advice() -> String:
	var water: WaterWorld = self._joined()
	if water == null or not self._has_outlet():
		return ""
	var cell: Vector2i = water.point_to_cell(outlet.global_position)
	if self.get_cells().has_point(cell):
		return "The liquid comes out where it goes in. Move \"" + str(outlet.name) + "\"."
	return "" if self._is_open(water, cell) else "The outlet is in rock or out of bounds. Move \"" + str(outlet.name) + "\"."

func _guide_arrow() -> Vector2:
	return (outlet.global_position - global_position) if self._has_outlet() else Vector2.ZERO

func _tint() -> Color:
	return Color(1.0, 0.65, 0.2)

func _has_outlet() -> bool:
	return is_instance_valid(outlet) and outlet.is_inside_tree()
