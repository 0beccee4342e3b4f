# Generated from scripts/water_world/nodes/water_sensor.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_sensor.svg")
class_name WaterSensor
extends WaterRegion
## Signals when its rectangle floods and dries.
##
## It measures standing liquid in its open cells. A leftover film and a falling stream do not count.

const _Sensor = preload("res://addons/water_world/world/machines/sensor.gd")
const _State = preload("res://addons/water_world/world/state.gd")

## Emitted when the fill has reached [member flooded_at], also when the game starts that way.
signal flooded
## Emitted when the fill of a flooded sensor has fallen to [member dry_at].
signal dried
## The liquid to sense, as an index into [member WaterWorld.liquids], or -1 for any.
@export_range(-1, 15)
var liquid: int = -1
## The fill, from 0 to 1, at which it floods.
@export_range(0, 1, 0.01)
var flooded_at: float = 0.5
## The fill at which it dries again. Keep it well below [member flooded_at], so that waves do not cross both.
@export_range(0, 1, 0.01)
var dry_at: float = 0.1
## How long the fill must stay past a threshold before the signal.
@export_range(0, 5, 0.01, "or_greater", "suffix:s")
var delay: float = 0.1
var _flooded: bool = false

## Whether it is between [signal flooded] and [signal dried].
func is_flooded() -> bool:
	return _flooded

## The share of its open cells that is filled now, from 0 to 1.
func get_fill() -> float:
	var water: WaterWorld = self._joined()
	var state: _State = null if water == null or self._problem(water) != "" else water._world.open_fully()
	if state == null:
		return 0.0
	var sensor: _Sensor = _machine
	sensor.cells = self.get_cells()
	sensor.liquid = liquid
	sensor.find_parts(state.terrain)
	return sensor.fill(state.sim)

func _make_machine() -> _Sensor:
	return _Sensor.new()

func _set_up(water: WaterWorld) -> void:
	var sensor: _Sensor = _machine
	sensor.liquid = liquid
	sensor.flooded_at = flooded_at
	sensor.dry_at = dry_at
	sensor.delay = delay
	# Liquid that is not loaded cannot be measured, and has not gone.
	var state: _State = water._world.state
	sensor.active = not state.terrain.streamed or state.terrain.has_cell(sensor.cells.get_center())

func _after_steps(_count: int) -> void:
	var sensor: _Sensor = _machine
	while sensor.changes > 0:
		sensor.changes -= 1
		_flooded = not _flooded
		if _flooded:
			flooded.emit()
		else:
			dried.emit()

func _problem(water: WaterWorld) -> String:
	if not (flooded_at >= 0.0 and flooded_at <= 1.0):
		return "Set \"Flooded At\" to a number from 0 to 1."
	if not (dry_at >= 0.0 and dry_at <= 1.0):
		return "Set \"Dry At\" to a number from 0 to 1."
	if not is_finite(delay) or delay < 0.0:
		return "Set \"Delay\" to a number from 0 up."
	return self._liquid_problem(water, liquid)

func _advice() -> String:
	return "" if dry_at < flooded_at else "Waves will switch this on and off. Set \"Dry At\" below \"Flooded At\"."

func _tint() -> Color:
	return Color(1.0, 0.9, 0.3)
