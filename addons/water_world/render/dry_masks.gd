# Generated from scripts/water_world/render/dry_masks.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Wipes the dry zones from the shared viewport, after all liquid has been drawn into it.

const _Hollow = preload("res://addons/water_world/terrain/hollow.gd")

var _polygons: Array[PackedVector2Array] = []

## The dry parts as their nodes are about to be drawn, in cells.
static func polygons_of(hollows: Array[_Hollow], to_cells: Transform2D) -> Array[PackedVector2Array]:
	var found: Array[PackedVector2Array] = []
	for hollow in hollows:
		if not hollow.node.is_visible_in_tree():
			continue
		var place: Transform2D = hollow.node.global_transform
		if hollow.node.is_physics_interpolated_and_enabled():
			place = hollow.earlier.interpolate_with(place, Engine.get_physics_interpolation_fraction())
		var dry: PackedVector2Array = hollow.dry_part(place)
		if dry.size() >= 3:
			found.append((to_cells * dry))
	return found

func cover(polygons: Array[PackedVector2Array]) -> void:
	if polygons == _polygons:
		return
	_polygons = polygons
	self._draw()

# As fans, since Godot refuses to triangulate a sliver.
func _draw() -> void:
	var item: RID = self.get_canvas_item()
	RenderingServer.canvas_item_clear(item)
	for polygon in _polygons:
		var fan: PackedInt32Array = PackedInt32Array()
		for index in range(2, polygon.size()):
			fan.append_array(PackedInt32Array([0, index - 1, index]))
		RenderingServer.canvas_item_add_triangle_array(item, fan, polygon, PackedColorArray([Color.WHITE]))
