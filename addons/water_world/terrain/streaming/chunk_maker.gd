# Generated from scripts/water_world/terrain/streaming/chunk_maker.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns what a generator says of a chunk into a patch that suits this world's layers, liquids and bounds.

const _CellSource = preload("res://addons/water_world/generation/cell_source.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")

## A liquid that the world lacks becomes liquid 0, and a tile that the layer lacks becomes an override.
static func make(terrain: _Terrain, source: _CellSource, coords: Vector2i, liquid_count: int) -> _Patch:
	var patch: _Patch = _Patch.create(coords.x, coords.y, terrain.size)
	var values: PackedInt64Array = source.for_next_chunk().chunk(coords.x, coords.y, terrain.size)
	if not terrain.area.encloses(terrain.chunk_area(coords)):
		_clip(terrain, coords, values)
	# With no layer to go on, the plane is not kept.
	var holder: _Patch = _Patch.create(0, 0, terrain.size) if terrain.layers.placement_link() == null else patch
	var tiles: PackedInt64Array = holder.tile_plane(maxi(terrain.generated_layer, 0))
	tiles.fill(_TileNumber.EMPTY)
	var placeable: Dictionary = Dictionary()
	for at in range(values.size()):
		var value: int = values[at]
		if value < _CellSource.AIR:
			patch.cells.plane(-1 - value if -1 - value < liquid_count else 0)[at] = 1.0
		elif value > _CellSource.AIR:
			if not placeable.has(value):
				placeable.set(value, terrain.layers.placeable(value))
			tiles[at] = placeable.get(value)
			if tiles[at] == _TileNumber.EMPTY:
				patch.override_plane()[at] = _Patch.SOLID
	return patch

static func _clip(terrain: _Terrain, coords: Vector2i, values: PackedInt64Array) -> void:
	var corner: Vector2i = terrain.chunk_area(coords).position
	for y in range(terrain.size):
		for x in range(terrain.size):
			if not terrain.area.has_point(Vector2i(corner.x + x, corner.y + y)):
				values[y * terrain.size + x] = _CellSource.AIR
