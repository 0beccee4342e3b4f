# Generated from scripts/water_world/terrain/destruction/crater.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One act of destruction, and what it destroyed.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")

## The cells opened, from the bottom up.
var cells: Array[Vector2i] = []
## By opened cell, its tile if that was a small one on the placement layer; otherwise ANY_SOLID.
var remains: PackedInt64Array = PackedInt64Array()
## The tiles erased, and the cells that held them.
var tiles: Array[TileData] = []
var tile_cells: Array[Vector2i] = []
var _opened: Dictionary = Dictionary()
# By layer, the cells that have lost their tile.
var _erased: Dictionary = Dictionary()
# The cells that have lost an override, which reading the tiles again does not notice.
var _released: Array[Vector2i] = []

## Opens the cells of `area`, all loaded, whose centres are within `radius` of the global point `center`.
func dig(terrain: _Terrain, area: Rect2i, center: Vector2, radius: float) -> void:
	var grid: Transform2D = terrain.layers.grid
	terrain.reread(area)
	var ground: PackedByteArray = terrain.ground_in(area)
	for y in range(area.end.y - 1, area.position.y - 1, -1):
		var row: int = (y - area.position.y) * area.size.x - area.position.x
		for x in range(area.position.x, area.end.x):
			if ground[row + x] != 0 and (grid * Vector2(x + 0.5, y + 0.5)).distance_to(center) <= radius:
				self._dig_cell(terrain, Vector2i(x, y))
	if _opened.is_empty():
		return
	for layer: int in _erased.keys():
		terrain.fit_tiles(layer, _erased.get(layer))
	terrain.read_tiles(area.grow(2 * terrain.layers.reach + (terrain.layers.per_tile - 1)))
	for cell in _released:
		terrain.apply(cell)
	terrain.commit()
	# A large tile may have reached beyond the loaded cells, or overlapped one that is left.
	var doubtful: bool = terrain.layers.reach > 0
	for cell: Vector2i in _opened.keys():
		if doubtful and (not terrain.has_cell(cell) or not terrain.area.has_point(cell) or terrain.is_ground(cell)):
			continue
		cells.append(cell)
		remains.append(_opened.get(cell))

func _dig_cell(terrain: _Terrain, cell: Vector2i) -> void:
	# The x, y, layer and tile of each.
	var holders: PackedInt64Array = PackedInt64Array()
	for layer in range(terrain.layers.links.size()):
		var link: _LayerLink = terrain.layers.links[layer]
		var owners: PackedInt64Array = link.owners_of(cell)
		for at in range(0, owners.size(), 3):
			if link.shape_at(Vector2i(owners[at], owners[at + 1]), owners[at + 2]).indestructible:
				return
			holders.append_array(PackedInt64Array([owners[at], owners[at + 1], layer, owners[at + 2]]))
	_opened.get_or_add(cell, _TileNumber.ANY_SOLID)
	if terrain.edits.set_override(terrain.key_at(cell), terrain.index(cell), _Patch.NO_OVERRIDE):
		_released.append(cell)
	for at in range(0, holders.size(), 4):
		self._erase(terrain, Vector2i(holders[at], holders[at + 1]), holders[at + 2], holders[at + 3])

func _erase(terrain: _Terrain, holder: Vector2i, layer: int, tile: int) -> void:
	var shape: _TileShape = terrain.layers.links[layer].shape_at(holder, tile)
	terrain.edit_tile(layer, holder, _TileNumber.EMPTY)
	var none: Array[Vector2i] = []
	var erased: Array[Vector2i] = _erased.get_or_add(layer, none)
	erased.append(holder)
	for part in shape.blocked:
		_opened.get_or_add((holder + part), _TileNumber.ANY_SOLID)
	var small: bool = terrain.layers.overhang == 0 or shape.blocked.size() <= terrain.layers.per_tile * terrain.layers.per_tile
	if layer == terrain.layers.placement and small:
		_opened.set((holder + shape.blocked[0]), tile)
	if shape.data == null:
		return
	tiles.append(shape.data)
	tile_cells.append(holder)
