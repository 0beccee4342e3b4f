# Generated from scripts/water_world/nodes/water_sensor.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_sensor.svg")
class_name WaterSensor
extends WaterRegion
## Signals when its rectangle floods and dries.
##
## It measures standing liquid in its open cells. A leftover film and a falling stream do not count.

const _Latch = preload("res://addons/water_world/nodes/parts/latch.gd")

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
var _flood: _Latch = _Latch.new()
var _counted: Rect2i = Rect2i()
var _open: PackedByteArray = PackedByteArray()
var _next: int = 0

## Whether it is between [signal flooded] and [signal dried].
func is_flooded() -> bool:
	return _flood.on

## The share of its open cells that is filled now, from 0 to 1.
func get_fill() -> float:
	var water: WaterWorld = self._joined()
	if water == null or self._problem(water) != "":
		return 0.0
	return self._measure(water, self.get_cells())

func _act(water: WaterWorld, cells: Rect2i, seconds: float) -> void:
	# Liquid that is not loaded cannot be measured, and has not gone.
	if not water.is_cell_loaded(cells.get_center()) and (water.generator != null or water.manual_loading):
		return
	var fill: float = self._measure(water, cells)
	# A level lake can end a hair short of a full cell.
	var is_high: bool = fill > 0.0 and fill >= flooded_at * 0.995
	var change: bool = fill <= dry_at and not is_high if _flood.on else is_high
	if not _flood.update(change, delay, seconds):
		return
	if _flood.on:
		flooded.emit()
	else:
		dried.emit()

func _problem(water: WaterWorld) -> String:
	return self._liquid_problem(water, liquid)

func _advice() -> String:
	return "" if dry_at < flooded_at else "Waves will switch this on and off. Set \"Dry At\" below \"Flooded At\"."

func _tint() -> Color:
	return Color(1.0, 0.9, 0.3)

func _measure(water: WaterWorld, cells: Rect2i) -> float:
	var submersion: float = water.get_submersion(self._rect_of(water, cells), liquid)
	if submersion > 0.0:
		return minf(1.0, (submersion * cells.get_area()) / maxi(1, self._count_open(water, cells)))
	_counted = Rect2i()
	return 0.0

# After the first count, a few cells are read again each time, so that a large sensor costs little.
func _count_open(water: WaterWorld, cells: Rect2i) -> int:
	var area: int = cells.get_area()
	var reads: int = mini(area, 8) if cells == _counted else area
	_counted = cells
	_open.resize(area)
	for _read in range(reads):
		_next = (_next + 1) % area
		var offset: Vector2i = Vector2i(_next % cells.size.x, floori(float(_next) / cells.size.x))
		_open[_next] = 0 if water.is_solid((cells.position + offset)) else 1
	return _open.count(1)
