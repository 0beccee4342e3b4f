# Generated from scripts/water_world/terrain/tile_marks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Tells the simulation which tiles custom data marks, and gives the layers the tiles that its steps have changed.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _CustomData = preload("res://addons/water_world/terrain/tiles/custom_data.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")
const _TileMarks = preload("res://addons/water_world/terrain/tile_marks.gd")

var _terrain: _Terrain
# By bit, the name of the custom data layer, or an empty one.
var _names: PackedStringArray = PackedStringArray()
var _revision: int = -1
# By layer, the marks of the tiles met so far.
var _known: Array[Dictionary] = []

static func create(terrain: _Terrain, data_names: PackedStringArray) -> _TileMarks:
	var marks: _TileMarks = _TileMarks.new()
	marks._terrain = terrain
	marks._names = data_names
	terrain.is_marked = data_names.count("") < data_names.size()
	return marks

## Reads the cells whose tiles have changed.
func refresh() -> void:
	if not _terrain.is_marked:
		return
	if _revision != _terrain.layers.revision:
		self._survey()
	for key: int in _terrain.unmarked.keys():
		if _terrain.chunks.has(key):
			self._read(key, _terrain.unmarked.get(key))
	_terrain.unmarked.clear()

## Only the last tile of each place is set, as the simulation is already past the others.
func apply_changes() -> void:
	var tiles: _Tiles = _terrain.sim.tiles
	for key: int in tiles.changes.keys():
		var cells: Rect2i = Rect2i(_Grid.key_x(key), _Grid.key_y(key), tiles.side, tiles.side)
		if _terrain.has_cell(cells.position):
			self._change(cells, tiles.changes.get(key))
	tiles.changes.clear()

func _change(cells: Rect2i, tile: int) -> void:
	var terrain: _Terrain = _terrain
	var corner: Vector2i = cells.position
	for layer in range(_known.size()):
		if self._marks_in(layer, corner, terrain.layers.links[layer].tile_at(corner)) == 0:
			continue
		terrain.edit_tile(layer, corner, _TileNumber.EMPTY)
		terrain.fit_tiles(layer, [corner])
	if tile == _Tiles.GONE:
		terrain.read_tiles(cells.grow(terrain.layers.overhang))
	else:
		terrain.place(corner, tile)
	var forced: int = _Patch.NO_OVERRIDE if tile == _Tiles.GONE else terrain.edits.override_at(terrain.key_at(corner), terrain.index(corner))
	if tile != _Tiles.GONE and cells.size.x == 1:
		return
	for y in range(corner.y, cells.end.y):
		for x in range(corner.x, cells.end.x):
			terrain.set_override(Vector2i(x, y), forced)
	terrain.commit()

func _survey() -> void:
	var terrain: _Terrain = _terrain
	var of_tile: Dictionary = terrain.sim.tiles.marks_of_tile
	_revision = terrain.layers.revision
	_known.clear()
	for layer in range(terrain.layers.links.size()):
		_known.append(Dictionary())
		_known[layer].set(_TileNumber.EMPTY, 0)
	for key: int in terrain.chunks.keys():
		terrain.unmarked.set(key, terrain.area_of(key))
	of_tile.clear()
	var target: _LayerLink = terrain.layers.placement_link()
	if target == null:
		return
	for tile in target.rules.tiles:
		var bits: int = self._measure(target, target.rules.shape_of(tile))
		for flips in range(0, 0 if bits == 0 else _TileRules.FLIPS + 1, TileSetAtlasSource.TRANSFORM_FLIP_H):
			of_tile.set(tile + _TileNumber.of(0, 0, 0, flips) - _TileNumber.FIRST, bits)
	of_tile.set(_TileNumber.ANY_SOLID, of_tile.get(target.rules.first_solid, 0))

func _read(key: int, changed: Rect2i) -> void:
	var terrain: _Terrain = _terrain
	var side: int = terrain.layers.per_tile
	var first: Vector2i = Vector2i(changed.position.x & -side, changed.position.y & -side)
	var end: Vector2i = Vector2i((changed.end.x + side - 1) & -side, (changed.end.y + side - 1) & -side)
	var area: Rect2i = Rect2i(first, (end - first)).intersection(terrain.area_of(key))
	if not area.has_area():
		return
	var places: PackedInt32Array = PackedInt32Array()
	for y in range(area.position.y, area.end.y):
		var start: int = terrain.index(Vector2i(area.position.x, y))
		places.append_array(PackedInt32Array(range(start, start + area.size.x)))
	var marks: PackedInt32Array = terrain.sim.tiles.marks.get(key, PackedInt32Array()).duplicate()
	var loose: PackedInt64Array = terrain.sim.tiles.numbers.get(key, PackedInt64Array())
	marks.resize(terrain.size * terrain.size)
	for at in places:
		marks[at] = 0
	for layer in range(_known.size()):
		var found: PackedInt64Array = terrain.layers.links[layer].read(area)
		var known: Dictionary = _known[layer]
		for index in range(found.size()):
			var bits: int = known.get(found[index], -1)
			if bits == 0:
				continue
			var at: int = places[index]
			if bits < 0:
				bits = self._marks_in(layer, terrain.cell_at(key, at), found[index])
			marks[at] = marks[at] | bits
			if (bits & _Tiles.LOOSE) == 0:
				continue
			loose.resize(marks.size())
			loose[at] = found[index]
	terrain.sim.set_marks(key, PackedInt32Array() if marks.count(0) == marks.size() else marks, loose)

func _marks_in(layer: int, cell: Vector2i, tile: int) -> int:
	var link: _LayerLink = _terrain.layers.links[layer]
	if tile == _TileNumber.EMPTY:
		return 0
	if link.runtime != null:
		return self._measure(link, link.shape_at(cell, tile))
	if not _known[layer].has(tile):
		_known[layer].set(tile, self._measure(link, link.shape_at(cell, tile)))
	return _known[layer].get(tile)

# A loose tile lands on the placement layer, so it must be of that TileSet.
func _measure(link: _LayerLink, shape: _TileShape) -> int:
	if shape.data == null or shape.blocked.is_empty() or shape.indestructible:
		return 0
	var target: _LayerLink = _terrain.layers.placement_link()
	var bits: int = _CustomData.flags(link.tile_set, shape.data, _names)
	return bits if target != null and target.tile_set == link.tile_set else bits & ~_Tiles.LOOSE
