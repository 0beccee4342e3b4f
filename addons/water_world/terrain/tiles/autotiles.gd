# Generated from scripts/water_world/terrain/tiles/autotiles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Picks the tiles that suit their neighbours, by a TileSet's terrains. Godot's own set_cells_terrain_connect() costs
## too much for a frame of play, and picks at random, so a world would not repeat.
##
## A tile is swapped only for one of its terrain that has the same custom data and also blocks, or also does not: an
## edge of ore stays ore.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")
const _Autotiles = preload("res://addons/water_world/terrain/tiles/autotiles.gd")

## A bit that the terrain set's mode does not have.
const UNUSED: int = -2
## The neighbours clockwise from the right, sides and corners in turn, and the bits that face them.
const WAYS: Array[Vector2i] = [Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1), Vector2i(-1, 1), Vector2i(-1, 0), Vector2i(-1, -1), Vector2i(0, -1), Vector2i(1, -1)]
const SIDES: Array[int] = [TileSet.CELL_NEIGHBOR_RIGHT_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER, TileSet.CELL_NEIGHBOR_BOTTOM_SIDE, TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER, TileSet.CELL_NEIGHBOR_LEFT_SIDE, TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER, TileSet.CELL_NEIGHBOR_TOP_SIDE, TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER]

var _rules: _TileRules
# By tile: its terrain as one number, or -1; its family of tiles that may stand in for it; and by neighbour, the
# terrain of the bit that faces it, -1 for none, or UNUSED.
var _terrains: Dictionary = Dictionary()
var _family_of: Dictionary = Dictionary()
var _bits: Dictionary = Dictionary()
var _families: Dictionary = Dictionary()
# By tile and surroundings, the tiles that suit best.
var _best: Dictionary = Dictionary()
var _numbers: Dictionary = Dictionary()

## Null for a TileSet with no terrain tile.
static func create(tile_set: TileSet, rules: _TileRules) -> _Autotiles:
	if tile_set.get_terrain_sets_count() == 0:
		return null
	var made: _Autotiles = _Autotiles.new()
	made._rules = rules
	for tile in rules.tiles:
		made._add(tile, tile_set.get_custom_data_layers_count())
	return null if made._terrains.is_empty() else made

## The tile for place `at` of rows of `width` tiles, in which it has all its neighbours. `cell` decides between tiles
## that suit as well. A neighbour that is KEEP, or has another terrain or none, leaves that side as it is.
func fit(tiles: PackedInt64Array, width: int, at: int, cell: Vector2i) -> int:
	var tile: int = tiles[at]
	var terrain: int = _terrains.get(tile, -1)
	if terrain < 0:
		return tile
	var same: int = 0
	var empty: int = 0
	for way in range(8):
		var neighbour: int = tiles[at + WAYS[way].y * width + WAYS[way].x]
		if neighbour == _TileNumber.EMPTY:
			empty += 1 << way
		elif neighbour == tile or _terrains.get(neighbour, -1) == terrain:
			same += 1 << way
	var question: Vector3i = Vector3i(_numbers.get(tile), same, empty)
	if not _best.has(question):
		_best.set(question, self._search(tile, same, empty))
	var best: PackedInt64Array = _best.get(question)
	return tile if best.has(tile) else self._choose(best, cell)

func _add(tile: int, custom_layers: int) -> void:
	var shape: _TileShape = _rules.shape_of(tile)
	var data: TileData = shape.data
	if data == null or data.terrain_set < 0 or data.terrain < 0:
		return
	var bits: PackedInt32Array = PackedInt32Array()
	for side in SIDES:
		bits.append(data.get_terrain_peering_bit(side) if data.is_valid_terrain_peering_bit(side) else UNUSED)
	var traits: Array = [data.terrain_set, data.terrain, shape.blocked.is_empty()]
	for layer in range(custom_layers):
		traits.append(data.get_custom_data_by_layer_id(layer))
	var family: PackedInt64Array = _families.get_or_add(hash(traits), PackedInt64Array())
	# A probability of 0 is how a TileSet keeps a tile out of painting.
	if data.probability > 0.0:
		family.append(tile)
	_family_of.set(tile, hash(traits))
	_terrains.set(tile, data.terrain_set * 65536 + data.terrain)
	_bits.set(tile, bits)
	_numbers.set(tile, _numbers.size())

# The tile itself if none suits better.
func _search(tile: int, same: int, empty: int) -> PackedInt64Array:
	var wanted: PackedInt32Array = _bits.get(tile).duplicate()
	for way in range(8):
		# A corner is shared with the two neighbours beside it as well.
		var sharing: int = 1 << way if way % 2 == 0 else (1 << way) + (1 << (way - 1)) + (1 << ((way + 1) % 8))
		if wanted[way] == UNUSED:
			continue
		if (empty & sharing) != 0:
			wanted[way] = -1
		elif (same & sharing) == sharing:
			wanted[way] = _terrains.get(tile) % 65536
	var best: PackedInt64Array = PackedInt64Array([tile])
	var least: int = self._mismatch(tile, wanted)
	var family: PackedInt64Array = _families.get(_family_of.get(tile))
	for other in family:
		var mismatch: int = self._mismatch(other, wanted)
		if mismatch < least:
			best = PackedInt64Array()
		least = mini(least, mismatch)
		if mismatch == least:
			best.append(other)
	return best

# A wrong side shows more than a wrong corner.
func _mismatch(tile: int, wanted: PackedInt32Array) -> int:
	var bits: PackedInt32Array = _bits.get(tile)
	var sum: int = 0
	for way in range(8):
		if bits[way] != wanted[way]:
			sum += 4 if way % 2 == 0 else 1
	return sum

func _choose(best: PackedInt64Array, cell: Vector2i) -> int:
	var weight: float = 0.0
	for tile in best:
		weight += _rules.shape_of(tile).data.probability
	weight *= (hash(cell) % 1024) / 1024.0
	for tile in best:
		weight -= _rules.shape_of(tile).data.probability
		if weight < 0.0:
			return tile
	return best[0]
