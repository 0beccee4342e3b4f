# Generated from scripts/water_world/terrain/tiles/runtime_tiles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What the tiles of a layer block once its `_tile_data_runtime_update` has changed them. Godot keeps the changed data to
## itself, so the script is asked again, with a copy of the tile in a TileSet of our own.

const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")
const _RuntimeTiles = preload("res://addons/water_world/terrain/tiles/runtime_tiles.gd")

## The answers kept: several screens' worth, and a bound on an endless world's memory.
const MAX_KEPT: int = 65536

var _layer: TileMapLayer
var _rules: _TileRules
## Holds the copies.
var tile_set: TileSet = TileSet.new()
var _atlas: TileSetAtlasSource = TileSetAtlasSource.new()
# By tile, a copy of its data that the script has left as it was, as far as the water can tell.
var _copies: Dictionary = Dictionary()
# By the layer's cell, the tile that was there and its shape.
var _tiles: Dictionary = Dictionary()
var _shapes: Dictionary = Dictionary()

static func create(layer: TileMapLayer, rules: _TileRules) -> _RuntimeTiles:
	var tiles: _RuntimeTiles = _RuntimeTiles.new()
	tiles._layer = layer
	tiles._rules = rules
	_copy(layer.tile_set, tiles.tile_set)
	var texture: PlaceholderTexture2D = PlaceholderTexture2D.new()
	texture.set("size", Vector2(tiles._atlas.texture_region_size))
	tiles._atlas.use_texture_padding = false
	tiles._atlas.texture = texture
	tiles._atlas.create_tile(Vector2i.ZERO)
	tiles.tile_set.add_source(tiles._atlas)
	# notify_runtime_tile_data_update() emits tiles.
	layer.changed.connect(tiles.forget)
	return tiles

static func is_needed(layer: TileMapLayer) -> bool:
	return layer.has_method("_use_tile_data_runtime_update") and layer.has_method("_tile_data_runtime_update")

func forget() -> void:
	_tiles.clear()
	_shapes.clear()

## `cell` is the layer's own.
func shape_at(cell: Vector2i, tile: int) -> _TileShape:
	var plain: _TileShape = _rules.shape_of(tile)
	if plain.data == null or not self.is_needed(_layer):
		return plain
	if not (_layer.call("_use_tile_data_runtime_update", cell)):
		return plain
	if _tiles.get(cell, 0) != tile:
		if _tiles.size() >= MAX_KEPT:
			self.forget()
		var shape: _TileShape = self._ask(cell, tile, plain)
		_tiles.set(cell, tile)
		_shapes.set(cell, shape)
	return _shapes.get(cell)

func _ask(cell: Vector2i, tile: int, plain: _TileShape) -> _TileShape:
	if not _copies.has(tile):
		var alternative: int = _atlas.create_alternative_tile(Vector2i.ZERO)
		_copies.set(tile, _atlas.get_tile_data(Vector2i.ZERO, alternative))
		self._copy(plain.data, _copies.get(tile))
	var copy: TileData = _copies.get(tile)
	_layer.call("_tile_data_runtime_update", cell, copy)
	if _rules.signature(copy) == _rules.signature(plain.data):
		return plain
	var shape: _TileShape = _rules.measure(tile, copy)
	self._copy(plain.data, copy)
	return shape

# Properties at their default are not marked for storage, so all are copied. A source can be in one TileSet only.
static func _copy(source: Variant, target: Variant) -> void:
	var properties: Array[Dictionary] = (source).get_property_list()
	for property in properties:
		var key: String = str(property.get("name"))
		var shown: bool = (int(property.get("usage")) & PropertyUsageFlags.PROPERTY_USAGE_DEFAULT) != 0
		if shown and not key.begins_with("sources/") and not key.begins_with("pattern_") and not key.begins_with("resource_"):
			(target).set(key, (source).get(key))
