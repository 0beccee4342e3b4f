# Generated from scripts/water_world/nodes/parts/worlds.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the WaterWorld that a node belongs to, and asks it about the node's place.

const _Extent = preload("res://addons/water_world/terrain/extent.gd")

## The speed, in cells a second, that makes the largest wave.
const HARDEST_ENTRY: float = 40.0

## `chosen` if there is one. Otherwise a world that holds the node's position, and of those the closest relative.
static func find(node: Node2D, chosen: WaterWorld) -> WaterWorld:
	if not node.is_inside_tree():
		return null
	if chosen != null:
		return chosen if chosen.is_inside_tree() else null
	var all: Array[Node] = node.get_tree().get_nodes_in_group("_water_worlds")
	var best: WaterWorld = null
	var best_score: int = -1
	for member in all:
		var world: WaterWorld = member as WaterWorld
		if world.get_world_2d() != node.get_world_2d():
			continue
		var score: int = _score(node, world) if all.size() > 1 else 0
		if score > best_score:
			best = world
			best_score = score
	return best

## A quick test that `find` could give `world`.
static func may_hold(world: WaterWorld, node: Node2D, chosen: WaterWorld) -> bool:
	return world.get_world_2d() == node.get_world_2d() if chosen == null else chosen == world

## Whether a cell is in a world's bounds. It reads only settings, so as not to start a world that is still being set up.
static func holds(world: WaterWorld, cell: Vector2i) -> bool:
	if world.bounds.has_area():
		return world.bounds.has_point(cell)
	var tiles: Rect2i = Rect2i()
	for index in range(world.terrain_layers.size()):
		if not is_instance_valid(world.terrain_layers[index]):
			continue
		tiles = _Extent.joined(tiles, world.terrain_layers[index].get_used_rect())
	var place: Vector2i = Vector2i((Vector2(cell) / world.cells_per_tile).floor())
	return (world.generator != null or world.manual_loading or tiles.grow_individual(0, _Extent.HEADROOM, 0, 0).has_point(place))

static func is_buried(world: WaterWorld, cells: Rect2i) -> bool:
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			if not world.is_solid(Vector2i(x, y)):
				return false
	return true

## Makes the wave and droplets of a body that fills `rect` and meets the surface at `speed` pixels a second.
static func splash(world: WaterWorld, rect: Rect2, surface_y: float, speed: float) -> void:
	var cell: Vector2 = world.get_cell_extent()
	var strength: float = minf(1.0, speed / cell.y / HARDEST_ENTRY)
	# A gentle entry makes none, or a body would bob on its own waves for ever.
	if strength < 0.1 or surface_y < rect.position.y - cell.y * 2.0:
		return
	world.splash(Vector2(rect.get_center().x, surface_y), rect.size.x * 0.5 + cell.x, strength)

## The warning for a body that is drawn after the water, if it is.
static func order_warnings(body: Node2D, world: WaterWorld) -> PackedStringArray:
	if body.get_canvas() != world.get_canvas():
		return PackedStringArray()
	var above: int = _z_of(body) - _z_of(world)
	if above < 0 or (above == 0 and not body.is_greater_than(world)):
		return PackedStringArray()
	var cause: String = "\"" + str(body.name) + "\" is drawn over the water, so it will look dry when it is under"
	return PackedStringArray(["" + str(cause) + ". Set \"Z Index\" on the WaterWorld to " + str(world.z_index + above + 1) + " or more."])

static func _z_of(item: CanvasItem) -> int:
	var parent: CanvasItem = item.get_parent() as CanvasItem
	return item.z_index + (_z_of(parent) if item.z_as_relative and not item.top_level and parent != null else 0)

static func _score(node: Node2D, world: WaterWorld) -> int:
	var relative: Node = world
	while relative != node and not relative.is_ancestor_of(node):
		relative = relative.get_parent()
	var depth: int = relative.get_path().get_name_count()
	return depth + 10000 if holds(world, world.point_to_cell(node.global_position)) else depth
