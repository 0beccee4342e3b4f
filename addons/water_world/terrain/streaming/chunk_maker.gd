# Generated from scripts/water_world/terrain/streaming/chunk_maker.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns what a generator says of a chunk into a patch that suits this world's layers, liquids and bounds.

const _CellSource = preload("res://addons/water_world/generation/cell_source.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _Autotiles = preload("res://addons/water_world/terrain/tiles/autotiles.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")

## A liquid that the world lacks becomes liquid 0, and a tile that the layer lacks becomes an override.
static func make(terrain: _Terrain, source: _CellSource, coords: Vector2i, liquid_count: int) -> _Patch:
	var patch: _Patch = _Patch.create(coords.x, coords.y, terrain.size)
	var maker: _CellSource = source.for_next_chunk()
	var values: PackedInt64Array = maker.chunk(coords.x, coords.y, terrain.size)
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
	var link: _LayerLink = terrain.layers.placement_link()
	if link != null and link.autotiles != null:
		_fit(terrain, maker, coords, tiles)
	return patch

# The neighbours come from the generator too, so a chunk's tiles do not depend on which chunks are loaded.
static func _fit(terrain: _Terrain, source: _CellSource, coords: Vector2i, tiles: PackedInt64Array) -> void:
	var area: Rect2i = terrain.chunk_area(coords)
	var around: Rect2i = area.grow(1)
	var ringed: PackedInt64Array = PackedInt64Array()
	for y in range(around.position.y, around.end.y):
		for x in range(around.position.x, around.end.x):
			if area.has_point(Vector2i(x, y)):
				ringed.append(tiles[(y - area.position.y) * terrain.size + x - area.position.x])
				continue
			var value: int = source.cell_at(x, y) if terrain.area.has_point(Vector2i(x, y)) else _CellSource.AIR
			ringed.append(terrain.layers.placeable(value) if value > _CellSource.AIR else _TileNumber.EMPTY)
	var autotiles: _Autotiles = terrain.layers.placement_link().autotiles
	for y in range(terrain.size):
		for x in range(terrain.size):
			if tiles[y * terrain.size + x] == _TileNumber.EMPTY:
				continue
			var cell: Vector2i = Vector2i(area.position.x + x, area.position.y + y)
			tiles[y * terrain.size + x] = autotiles.fit(ringed, around.size.x, (y + 1) * around.size.x + x + 1, cell)

static func _clip(terrain: _Terrain, coords: Vector2i, values: PackedInt64Array) -> void:
	var corner: Vector2i = terrain.chunk_area(coords).position
	for y in range(terrain.size):
		for x in range(terrain.size):
			if not terrain.area.has_point(Vector2i(corner.x + x, corner.y + y)):
				values[y * terrain.size + x] = _CellSource.AIR
