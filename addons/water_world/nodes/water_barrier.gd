# Generated from scripts/water_world/nodes/water_barrier.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_barrier.svg")
class_name WaterBarrier
extends WaterRegion
## A rectangle that blocks liquid, for doors and floodgates.
##
## Switch it with [member WaterRegion.enabled], or move it or its parent. It pushes aside the liquid in the cells that
## it comes to cover. It places no tile and stops no body, so put it under the door's own body.

var _blocked: Rect2i = Rect2i()
var _world_id: int = 0

func _claim(water: WaterWorld, active: bool) -> void:
	var cells: Rect2i = self.get_cells() if active else Rect2i()
	if cells == _blocked and water.get_instance_id() == _world_id:
		return
	_blocked = cells
	_world_id = water.get_instance_id()
	water._set_barrier(self.get_instance_id(), cells)

func _needs_open_cells() -> bool:
	return false

func _tint() -> Color:
	return Color(0.85, 0.55, 1.0)
