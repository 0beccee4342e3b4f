# Generated from scripts/water_world/nodes/water_current.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_current.svg")
class_name WaterCurrent
extends WaterRegion
## Makes the liquid in its rectangle flow, as a river or a conveyor.
##
## It drives the liquid sideways, and heaps it up by at most two cells where it has nowhere to go. Floating bodies,
## swimmers and [method WaterWorld.get_flow] feel all of [member velocity], also in a closed pool.

const _Current = preload("res://addons/water_world/world/machines/current.gd")

## The global velocity of the flow. Its y carries bodies up or down, and moves no liquid.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s")
var velocity: Vector2 = Vector2(64, 0):
	set(value):
		velocity = value
		self._refresh()

func _make_machine() -> _Current:
	return _Current.new()

func _set_up(water: WaterWorld) -> void:
	var current: _Current = _machine
	var grid: Transform2D = water._probes.grid()
	current.speed = 0.0 if grid.determinant() == 0.0 else grid.affine_inverse().basis_xform(velocity).x
	current.speed *= current.seconds
	current.active = current.speed != 0.0

func _claim(water: WaterWorld, active: bool) -> void:
	var works: bool = active and self._problem(water) == ""
	water._world.machines.set_current(self.get_instance_id(), self.get_cells() if works else Rect2i(), velocity)

func _problem(_water_world: WaterWorld) -> String:
	return "" if velocity.length() <= _Current.FASTEST else "Set \"Velocity\" to at most a million pixels a second."

func _advice() -> String:
	var water: WaterWorld = self._joined()
	if water == null or water.flow_rule == WaterWorld.FlowRule.PRESSURE:
		return ""
	return "Under this flow rule it carries bodies and moves no liquid. Set \"Flow Rule\" on the WaterWorld to Pressure."

func _guide_arrow() -> Vector2:
	return velocity.limit_length(size.length() * 0.4)

func _tint() -> Color:
	return Color(0.3, 0.75, 1.0)
