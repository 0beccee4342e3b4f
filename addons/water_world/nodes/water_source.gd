# Generated from scripts/water_world/nodes/water_source.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_source.svg")
class_name WaterSource
extends WaterRegion
## Pours liquid into its rectangle, as a tap, a spring or a sea does.
##
## The liquid appears in the lowest open cell of each column. A source also works under water. In an endless world it waits
## while its cells are not loaded.

const _Allowance = preload("res://addons/water_world/nodes/parts/allowance.gd")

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
## All that it has poured, less what it has taken back, in cells. You may reset it.
var total_poured: float = 0.0
var _allowance: _Allowance = _Allowance.new()
var _first: int = 0

# What one column cannot take passes to the next, and the columns take turns at being first.
func _act(water: WaterWorld, cells: Rect2i, seconds: float) -> void:
	_allowance.renew(water, rate * seconds)
	for index in range(cells.size.x):
		var x: int = cells.position.x + ((_first + index) % cells.size.x)
		var done: float = self._serve(water, cells, x, maxf(0.0, _allowance.left) / (cells.size.x - index))
		_allowance.left -= absf(done)
		total_poured += done
	_first = (_first + 1) % cells.size.x

func _problem(water: WaterWorld) -> String:
	if not is_finite(rate) or rate < 0.0:
		return "Set \"Rate\" to a number from 0 up. A WaterDrain removes liquid."
	return self._liquid_problem(water, liquid)

func _takes_any_liquid() -> bool:
	return false

func _tint() -> Color:
	return Color(0.1, 0.8, 0.35)

# Moves at most `share` in a column. Returns what was poured, or less than 0 for what was taken.
func _serve(water: WaterWorld, cells: Rect2i, x: int, share: float) -> float:
	for y in range(cells.end.y - 1, cells.position.y - 1, -1):
		var cell: Vector2i = Vector2i(x, y)
		# Pouring into a chunk that is not loaded would load it.
		if not water.is_cell_loaded(cell) or water.is_solid(cell):
			continue
		var amount: float = share if mode == WaterSource.Mode.RATE else clampf(self._lack(water, cell), -share, share)
		if amount == 0.0:
			return 0.0
		return water.pour(cell, amount, liquid) if amount > 0.0 else -water.take(cell, -amount, liquid)
	return 0.0

# How many cells the surface in this column is below the level. Close enough counts as 0, so that the lake can sleep.
func _lack(water: WaterWorld, cell: Vector2i) -> float:
	var surface: float = water.get_surface_y(water.cell_to_point(cell))
	var lack: float = (surface - self._global_rect().position.y) / water.get_cell_extent().y
	return 0.0 if absf(lack) < 0.02 else clampf(lack, -1.0, 1.0)
