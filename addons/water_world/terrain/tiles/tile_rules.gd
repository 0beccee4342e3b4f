# Generated from scripts/water_world/terrain/tiles/tile_rules.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Decides which cells each tile of a TileSet blocks. Make a new one when the TileSet changes.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _CustomData = preload("res://addons/water_world/terrain/tiles/custom_data.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")
const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")

const EVERY_LAYER: int = 0xffffffff
## The bits of an alternative ID that flip and transpose.
const FLIPS: int = 0x7000

## How many tiles beyond its own the largest tile reaches.
var reach: int = 0
## The first tile that blocks just its own place, all of it if that is cut into cells, or ANY_SOLID when there is none.
var first_solid: int = _TileNumber.ANY_SOLID
var blocks_any: bool = false
## Whether some tile leaves part of its cell open, as a slope does.
var has_gaps: bool = false
## Every tile, with no flips.
var tiles: PackedInt64Array = PackedInt64Array()
var _tile_set: TileSet = null
var _per_tile: int = 1
var _tile_size: Vector2 = Vector2.ONE
var _physics_layers: PackedInt32Array = PackedInt32Array()
var _blocking_data: int = -1
var _indestructible_data: int = -1
var _shapes: Dictionary = Dictionary()

static func create(tile_set: TileSet, mask: int, blocking_data: String, indestructible_data: String, per_tile: int = 1) -> _TileRules:
	var rules: _TileRules = _TileRules.new()
	rules._per_tile = per_tile
	rules._tile_set = tile_set
	rules._tile_size = Vector2(tile_set.tile_size)
	rules._blocking_data = _CustomData.find(tile_set, blocking_data)
	rules._indestructible_data = _CustomData.find(tile_set, indestructible_data)
	for layer in range(tile_set.get_physics_layers_count()):
		var selected: bool = (tile_set.get_physics_layer_collision_layer(layer) & mask) != 0
		if selected or mask == EVERY_LAYER:
			rules._physics_layers.append(layer)
	rules._survey()
	return rules

func shape_of(tile: int) -> _TileShape:
	var shape: _TileShape = _shapes.get(tile)
	if shape == null:
		shape = self.measure(tile, null)
		_shapes.set(tile, shape)
	return shape

func _survey() -> void:
	var tile_set: TileSet = _tile_set
	for order in range(tile_set.get_source_count()):
		var source_id: int = tile_set.get_source_id(order)
		var source: TileSetSource = tile_set.get_source(source_id)
		for index in range(source.get_tiles_count()):
			var coords: Vector2i = source.get_tile_id(index)
			for variant in range(source.get_alternative_tiles_count(coords)):
				var tile: int = _TileNumber.of(source_id, coords.x, coords.y, source.get_alternative_tile_id(coords, variant))
				var blocked: Array[Vector2i] = self.shape_of(tile).blocked
				for cell in blocked:
					var place: Vector2i = Vector2i((Vector2(cell) / _per_tile).floor()).abs()
					reach = maxi(reach, maxi(place.x, place.y))
				tiles.append(tile)
				has_gaps = has_gaps or self.shape_of(tile).has_gap()
				blocks_any = blocks_any or not blocked.is_empty()
				if blocked.size() == _per_tile * _per_tile and first_solid == _TileNumber.ANY_SOLID:
					first_solid = tile

## `changed` stands in for the tile's own data, if it is not null.
func measure(tile: int, changed: TileData) -> _TileShape:
	var shape: _TileShape = _TileShape.new()
	var source_id: int = _TileNumber.source_id(tile)
	if not _tile_set.has_source(source_id):
		return shape
	var source: TileSetSource = _tile_set.get_source(source_id)
	var coords: Vector2i = Vector2i(_TileNumber.atlas_x(tile), _TileNumber.atlas_y(tile))
	var flips: int = _TileNumber.alternative_id(tile) & FLIPS
	var alternative: int = _TileNumber.alternative_id(tile) - flips
	shape.exists = source.has_tile(coords) and source.has_alternative_tile(coords, alternative)
	if not shape.exists:
		return shape
	var atlas: TileSetAtlasSource = source as TileSetAtlasSource
	if atlas == null:
		if _tile_set.get_physics_layers_count() == 0:
			shape.cover([_TileShape.corners(Rect2(0, 0, 1, 1))], _per_tile)
		return shape
	shape.data = atlas.get_tile_data(coords, alternative)
	var data: TileData = shape.data if changed == null else changed
	shape.indestructible = self._flag(data, _indestructible_data)
	var outlines: Array[PackedVector2Array] = self._collision_outlines(data)
	var blocks: bool = not outlines.is_empty() or _tile_set.get_physics_layers_count() == 0
	if _blocking_data >= 0:
		blocks = self._flag(data, _blocking_data)
	if not blocks:
		return shape
	if outlines.is_empty():
		outlines.append(self._art_outline(atlas, coords, data))
	var flipping: Transform2D = self._flipping(flips)
	var to_tiles: Transform2D = Transform2D(0.0, (Vector2.ONE / _tile_size), 0.0, Vector2(0.5, 0.5))
	var in_tiles: Array[PackedVector2Array] = []
	for outline in outlines:
		in_tiles.append(((to_tiles * flipping) * outline))
	shape.cover(in_tiles, _per_tile)
	return shape

## Equal for two states of a tile's data that the water cannot tell apart.
func signature(data: TileData) -> int:
	var flags: Array[bool] = [self._flag(data, _blocking_data), self._flag(data, _indestructible_data)]
	return hash([self._collision_outlines(data), flags])

func _collision_outlines(data: TileData) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	for layer in _physics_layers:
		for polygon in range(data.get_collision_polygons_count(layer)):
			var points: PackedVector2Array = data.get_collision_polygon_points(layer, polygon)
			if points.size() >= 3 and not data.is_collision_polygon_one_way(layer, polygon):
				outlines.append(points)
	return outlines

# Art that merely overhangs its cell, as grass does, blocks nothing more: only a tile of several atlas cells does.
func _art_outline(atlas: TileSetAtlasSource, coords: Vector2i, data: TileData) -> PackedVector2Array:
	var cells: Vector2i = atlas.get_tile_size_in_atlas(coords)
	var extent: Vector2 = (Vector2(cells) * _tile_size)
	if data.transpose and cells != Vector2i.ONE:
		extent = Vector2(extent.y, extent.x)
	var center: Vector2 = Vector2.ZERO if cells == Vector2i.ONE else -Vector2(data.texture_origin)
	return _TileShape.corners(Rect2((center - (extent * 0.5)), extent))

static func _flipping(flips: int) -> Transform2D:
	var mirror: Vector2 = Vector2(-1.0 if (flips & TileSetAtlasSource.TRANSFORM_FLIP_H) != 0 else 1.0, -1.0 if (flips & TileSetAtlasSource.TRANSFORM_FLIP_V) != 0 else 1.0)
	var transposed: bool = (flips & TileSetAtlasSource.TRANSFORM_TRANSPOSE) != 0
	return (Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) if transposed else Transform2D.IDENTITY).scaled(mirror)

static func _flag(data: TileData, layer: int) -> bool:
	return layer >= 0 and type_convert(data.get_custom_data_by_layer_id(layer), Variant.Type.TYPE_BOOL) == true
