# Generated from scripts/water_world/world/open_places.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Tells the simulation where no solid may form: where the game says so, and inside swimmers and floaters.

const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _State = preload("res://addons/water_world/world/state.gd")

## The group of the nodes that have `_room_in(world)`, which gives a global rectangle.
const BODIES: String = "_water_bodies"
## A body that reaches less far into a cell only leans on it.
const GRAZE: float = 0.02

## Bodies are asked only while something could close on them.
static func renew(state: _State, node: Node2D, chosen: Array[Rect2i]) -> void:
	if not state.liquid_set.makes_solids and not state.rubble.has_work(state.sim):
		return
	var areas: Array[Rect2i] = chosen.duplicate()
	if node.is_inside_tree() and state.layers.grid.determinant() != 0.0:
		var to_cells: Transform2D = state.layers.grid.affine_inverse()
		var bodies: Array[Node] = node.get_tree().get_nodes_in_group(BODIES)
		for body in bodies:
			var rect: Rect2 = body.call("_room_in", node)
			if not rect.has_area():
				continue
			var box: Rect2 = (to_cells * rect).grow(-GRAZE)
			areas.append(_Extent.cells_under(box.position.x, box.position.y, box.end.x, box.end.y))
	var numbers: PackedInt32Array = PackedInt32Array()
	for area in areas:
		var part: Rect2i = _Extent.within(area, state.terrain.area)
		if part.has_area():
			numbers.append_array(PackedInt32Array([part.position.x, part.position.y, part.size.x, part.size.y]))
	if numbers != state.sim.tiles.kept_open:
		state.sim.keep_open(numbers)
