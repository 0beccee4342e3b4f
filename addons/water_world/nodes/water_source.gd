# Generated from scripts/water_world/nodes/water_source.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_source.svg")
class_name WaterSource
extends WaterRegion
## Pours liquid into its rectangle, as a tap, a spring or a sea does.
##
## The liquid appears in the lowest open cell of each column. A source also works under water. In an endless world it waits
## while its cells are not loaded.

const _Source = preload("res://addons/water_world/world/machines/source.gd")

## How a source decides what to pour.
enum Mode {
	## Pours [member rate] for as long as there is room.
	RATE,
	## Adds and removes liquid to hold the surface at the top edge of the rectangle.
	LEVEL,
}

## Whether it pours steadily or holds a level.
@export
var mode: Mode = WaterSource.Mode.RATE
## The liquid to pour, as an index into [member WaterWorld.liquids].
@export_range(0, 15)
var liquid: int = 0
## Cells of liquid a second. When holding a level, this is the most that it adds or removes.
@export_range(0, 100, 0.1, "or_greater", "suffix:cells/s")
var rate: float = 8.0
## The global velocity with which a steady pour leaves, in pixels a second: it makes a spout, a hose or a fountain. It
## needs [constant WaterWorld.PRESSURE].
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s")
var velocity: Vector2 = Vector2.ZERO

## All that it has poured, less what it has taken back, in cells. You may reset it.
var total_poured: float = 0.0:
	get:
		return self._idle_machine().moved
	set(value):
		self._set_moved(value)

func _make_machine() -> _Source:
	return _Source.new()

func _set_up(water: WaterWorld) -> void:
	var source: _Source = _machine
	source.liquid = liquid
	source.rate = rate
	source.velocity = water._probes.to_cell_speed(velocity) if velocity.is_finite() else Vector2.ZERO
	var rect: Rect2 = self._global_rect()
	var top: Vector2 = Vector2(rect.get_center().x, rect.position.y)
	source.level = water._probes.to_cells(top).y if mode == WaterSource.Mode.LEVEL else NAN

func _problem(water: WaterWorld) -> String:
	if not is_finite(rate) or rate < 0.0:
		return "Set \"Rate\" to a number from 0 up. A WaterDrain removes liquid."
	if not velocity.is_finite():
		return "Set \"Velocity\" to finite numbers."
	if mode != WaterSource.Mode.RATE and mode != WaterSource.Mode.LEVEL:
		return "Set \"Mode\" to Rate or Level."
	return self._liquid_problem(water, liquid)

func _takes_any_liquid() -> bool:
	return false

func _tint() -> Color:
	return Color(0.1, 0.8, 0.35)
