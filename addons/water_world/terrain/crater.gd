# Generated from scripts/water_world/terrain/crater.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One act of destruction, and what it destroyed.

const _TileNumber = preload("res://addons/water_world/sim/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/sim/save/patch.gd")
const _LayerLink = preload("res://addons/water_world/terrain/layer_link.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _TileShape = preload("res://addons/water_world/terrain/tile_shape.gd")

## The cells opened, from the bottom up.
var cells: Array[Vector2i] = []
## By opened cell, its tile if that was a small one on the placement layer; otherwise ANY_SOLID.
var remains: PackedInt64Array = PackedInt64Array()
## The tiles erased, and the cells that held them.
var tiles: Array[TileData] = []
var tile_cells: Array[Vector2i] = []
var _opened: Dictionary = Dictionary()

## Opens the cells of `area`, all loaded, whose centres are within `radius` of the global point `center`.
func dig(terrain: _Terrain, area: Rect2i, center: Vector2, radius: float) -> void:
	var grid: Transform2D = terrain.layers.grid
	terrain.reread(area)
	for y in range(area.end.y - 1, area.position.y - 1, -1):
		for x in range(area.position.x, area.end.x):
			if (grid * Vector2(x + 0.5, y + 0.5)).distance_to(center) > radius:
				continue
			if terrain.has_cell(Vector2i(x, y)) and terrain.is_ground(Vector2i(x, y)):
				self._dig_cell(terrain, Vector2i(x, y))
	if _opened.is_empty():
		return
	terrain.reread(area.grow(2 * terrain.layers.reach))
	for cell: Vector2i in _opened.keys():
		if not terrain.has_cell(cell) or not terrain.area.has_point(cell) or terrain.is_ground(cell):
			continue
		terrain.apply(cell)
		cells.append(cell)
		remains.append(_opened.get(cell))
	terrain.commit()

func _dig_cell(terrain: _Terrain, cell: Vector2i) -> void:
	# A cell, with its layer as z.
	var holders: Array[Vector3i] = []
	for layer in range(terrain.layers.links.size()):
		var link: _LayerLink = terrain.layers.links[layer]
		for holder in link.owners_of(cell):
			if link.rules.shape_of(link.tile_at(holder)).indestructible:
				return
			holders.append(Vector3i(holder.x, holder.y, layer))
	_opened.get_or_add(cell, _TileNumber.ANY_SOLID)
	terrain.edits.set_override(terrain.key_at(cell), terrain.index(cell), _Patch.NO_OVERRIDE)
	for found in holders:
		self._erase(terrain, found.z, Vector2i(found.x, found.y))

func _erase(terrain: _Terrain, layer: int, holder: Vector2i) -> void:
	var link: _LayerLink = terrain.layers.links[layer]
	var tile: int = link.tile_at(holder)
	var shape: _TileShape = link.rules.shape_of(tile)
	terrain.edit_tile(layer, holder, _TileNumber.EMPTY)
	for part in shape.blocked:
		_opened.get_or_add((holder + part), _TileNumber.ANY_SOLID)
	if layer == terrain.layers.placement and shape.blocked.size() == 1:
		_opened.set(holder, tile)
	if shape.data == null:
		return
	tiles.append(shape.data)
	tile_cells.append(holder)
