# Generated from scripts/water_world/terrain/streaming/chunk_maker.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns what a generator says of a chunk into a patch that suits this world's layers, liquids and bounds.

const _CellSource = preload("res://addons/water_world/generation/cell_source.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _Autotiles = preload("res://addons/water_world/terrain/tiles/autotiles.gd")
const _TileBlock = preload("res://addons/water_world/terrain/tiles/tile_block.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")

## A liquid that the world lacks becomes liquid 0, and a tile that the layer lacks becomes an override.
static func make(terrain: _Terrain, source: _CellSource, coords: Vector2i, liquid_count: int) -> _Patch:
	var patch: _Patch = _Patch.create(coords.x, coords.y, terrain.size)
	var maker: _CellSource = source.for_next_chunk()
	var side: int = tiles_a_side(terrain)
	var per_tile: int = terrain.layers.per_tile
	var values: PackedInt64Array = _TileBlock.spread(maker.chunk(coords.x, coords.y, side), side, per_tile)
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
		patch.tiles[terrain.generated_layer] = _TileBlock.spread(_fit(terrain, maker, coords, tiles), side, per_tile)
	return patch

## A generator works in tiles, so that a seed gives the same caves however they are cut into cells.
static func tiles_a_side(terrain: _Terrain) -> int:
	return floori(float(terrain.size) / terrain.layers.per_tile)

# The chunk's tiles, one each. The neighbours come from the generator too, so it does not matter which are loaded.
static func _fit(terrain: _Terrain, source: _CellSource, coords: Vector2i, cells: PackedInt64Array) -> PackedInt64Array:
	var side: int = tiles_a_side(terrain)
	var per_tile: int = terrain.layers.per_tile
	var corner: Vector2i = Vector2i(coords.x * side, coords.y * side)
	var ringed: PackedInt64Array = PackedInt64Array()
	for y in range(-1, side + 1):
		for x in range(-1, side + 1):
			if x >= 0 and x < side and y >= 0 and y < side:
				ringed.append(cells[(y * terrain.size + x) * per_tile])
				continue
			var place: Vector2i = Vector2i(corner.x + x, corner.y + y)
			var within: bool = terrain.area.has_point(Vector2i(place.x * per_tile, place.y * per_tile))
			var value: int = source.cell_at(place.x, place.y) if within else _CellSource.AIR
			ringed.append(terrain.layers.placeable(value) if value > _CellSource.AIR else _TileNumber.EMPTY)
	var autotiles: _Autotiles = terrain.layers.placement_link().autotiles
	var tiles: PackedInt64Array = PackedInt64Array()
	for y in range(side):
		for x in range(side):
			tiles.append(autotiles.fit(ringed, side + 2, (y + 1) * (side + 2) + x + 1, Vector2i(corner.x + x, corner.y + y)))
	return tiles

static func _clip(terrain: _Terrain, coords: Vector2i, values: PackedInt64Array) -> void:
	var corner: Vector2i = terrain.chunk_area(coords).position
	for y in range(terrain.size):
		for x in range(terrain.size):
			if not terrain.area.has_point(Vector2i(corner.x + x, corner.y + y)):
				values[y * terrain.size + x] = _CellSource.AIR
