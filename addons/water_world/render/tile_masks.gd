# Generated from scripts/water_world/render/tile_masks.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Finds, around the wet chunks in view, the solid cells whose tiles can be seen through, such as slopes.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _TileMask = preload("res://addons/water_world/render/tile_mask.gd")

## How many cells beyond a wet chunk its liquid may be seen behind tiles.
const REACH: int = 3

## Whether `refresh` has anything to do.
var stale: bool = false
var _grid: _Grid = _Grid.new()
var _links: Array[_LayerLink] = []
## By chunk key; null for a chunk that needs none.
var _masks: Dictionary = Dictionary()
## By the id of a TileData, whether its art has both clear and opaque pixels.
var _partial: Dictionary = Dictionary()
var _any_partial: bool = false
var _surveyed: bool = false

func attach(grid: _Grid) -> void:
	_grid = grid
	self._forget_all()

func set_layers(links: Array[_LayerLink]) -> void:
	_links = links
	_surveyed = false
	self._forget_all()

func forget(cells: Rect2i) -> void:
	if _masks.is_empty():
		return
	var near: Rect2i = cells.grow(REACH)
	for key: int in _masks.keys():
		if near.intersects(self._cells_of(key)):
			self._forget(key)

## Keeps a mask for each chunk whose key is in `wet`. It reads the grid.
func refresh(wet: Dictionary) -> void:
	if not _surveyed and not wet.is_empty():
		self._survey()
	if _any_partial:
		for key: int in _masks.keys():
			if not wet.has(key):
				self._forget(key)
		for key: int in wet.keys():
			if not _masks.has(key):
				_masks.set(key, self._make_mask(self._cells_of(key).grow(REACH)))
	stale = false

func _make_mask(cells: Rect2i) -> _TileMask:
	var mask: _TileMask = _TileMask.new()
	var links: Array[_LayerLink] = self._live_links()
	for link in links:
		var layer: TileMapLayer = link.layer
		var tiles: Rect2i = link.tiles_under(cells)
		for y in range(tiles.position.y, tiles.end.y):
			for x in range(tiles.position.x, tiles.end.x):
				var tile: TileData = layer.get_cell_tile_data(Vector2i(x, y))
				if tile == null or not _partial.has(tile.get_instance_id()):
					continue
				if not self._is_filled(link.corner_of(Vector2i(x, y)), links):
					mask.add_tile(link, Vector2i(x, y), _grid)
	if mask.is_empty():
		mask.free()
		return null
	self.add_child(mask)
	mask.draw_now()
	return mask

# Whether an opaque tile that collides shares the cell. One that does not collide is a wall in the background.
func _is_filled(cell: Vector2i, links: Array[_LayerLink]) -> bool:
	for link in links:
		var layer: TileMapLayer = link.layer
		var tile: TileData = layer.get_cell_tile_data(link.own(cell))
		if tile == null or _partial.get(tile.get_instance_id(), false):
			continue
		for physics_layer in range(layer.tile_set.get_physics_layers_count()):
			if tile.get_collision_polygons_count(physics_layer) > 0:
				return true
	return false

func _survey() -> void:
	_surveyed = true
	_partial.clear()
	for link in self._live_links():
		var tiles: TileSet = link.layer.tile_set
		for index in range(tiles.get_source_count()):
			var source: TileSetSource = tiles.get_source(tiles.get_source_id(index))
			if source is TileSetAtlasSource:
				self._survey_atlas(source, tiles.tile_size)
	_any_partial = not _partial.is_empty()

func _survey_atlas(atlas: TileSetAtlasSource, tile_size: Vector2i) -> void:
	var image: Image = null if atlas.texture == null else atlas.texture.get_image()
	if image == null or (image.is_compressed() and image.decompress() != Error.OK):
		return
	for index in range(atlas.get_tiles_count()):
		var coords: Vector2i = atlas.get_tile_id(index)
		var art: Image = image.get_region(atlas.get_tile_texture_region(coords))
		var small: bool = art.get_width() < tile_size.x or art.get_height() < tile_size.y
		if art.is_invisible() or (not small and art.detect_alpha() == Image.ALPHA_NONE):
			continue
		for alternative in range(atlas.get_alternative_tiles_count(coords)):
			var tile: TileData = atlas.get_tile_data(coords, atlas.get_alternative_tile_id(coords, alternative))
			_partial.set(tile.get_instance_id(), true)

# The game may free a layer, or take its TileSet, at any time.
func _live_links() -> Array[_LayerLink]:
	var links: Array[_LayerLink] = []
	for link in _links:
		if link.is_usable() and link.layer.tile_set != null:
			links.append(link)
	return links

func _cells_of(key: int) -> Rect2i:
	var size: int = _grid.chunk_size
	return Rect2i(_Grid.key_x(key) * size, _Grid.key_y(key) * size, size, size)

func _forget(key: int) -> void:
	var mask: _TileMask = _masks.get(key)
	if mask != null:
		mask.free()
	_masks.erase(key)
	stale = true

func _forget_all() -> void:
	for key: int in _masks.keys():
		self._forget(key)
	stale = true
