# Generated from scripts/water_world/terrain/tiles/tile_block.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The tile numbers of a rectangle of a layer, row by row, in the layer's own coordinates.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _TileRules = preload("res://addons/water_world/terrain/tiles/tile_rules.gd")
const _TileBlock = preload("res://addons/water_world/terrain/tiles/tile_block.gd")

## No 32 bits read as this.
const NO_WORD: int = 4294967296

var area: Rect2i = Rect2i()
var tiles: PackedInt64Array = PackedInt64Array()
## 1 for each tile that blocks anything.
var blocking: PackedByteArray = PackedByteArray()

## Asks the layer for each cell.
static func read(layer: TileMapLayer, rect: Rect2i) -> PackedInt64Array:
	var found: PackedInt64Array = empty(rect)
	var at: int = -1
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			at += 1
			var cell: Vector2i = Vector2i(x, y)
			var source_id: int = layer.get_cell_source_id(cell)
			if source_id < 0:
				continue
			var coords: Vector2i = layer.get_cell_atlas_coords(cell)
			# _TileNumber.of(), without the call: polling spends its time here.
			var rest: int = source_id + 65536 * layer.get_cell_alternative_tile(cell)
			found[at] = _TileNumber.FIRST + (coords.x & 2047) + 2048 * (coords.y & 2047) + 4194304 * rest
	return found

static func empty(rect: Rect2i) -> PackedInt64Array:
	var none: PackedInt64Array = PackedInt64Array()
	none.resize(rect.get_area())
	none.fill(_TileNumber.EMPTY)
	return none

## Unpacks the layer's `tile_map_data`, which is several times as fast for most of a layer. Null where that would not
## pay, or where the coordinates do not fit its 16 bits.
static func unpack(layer: TileMapLayer, rect: Rect2i, rules: _TileRules) -> _TileBlock:
	var used: Rect2i = layer.get_used_rect()
	var whole: Rect2i = rect.merge(used) if used.has_area() else rect
	if not Rect2i(-32768, -32768, 65535, 65535).encloses(used) or whole.size.x * whole.size.y > 2 * rect.get_area():
		return null
	# After a header, six 16-bit numbers a tile: x, y, source, atlas x, atlas y, alternative. They are read in pairs.
	var words: PackedInt32Array = layer.tile_map_data.slice(2).to_int32_array()
	var seconds: PackedInt32Array = words.slice(1)
	var thirds: PackedInt32Array = words.slice(2)
	var found: PackedInt64Array = empty(whole)
	# A place is 65,536 times its y, and its x. That is signed, so it is read with 32,768 added.
	var stride: int = whole.size.x - 65536
	var origin: int = whole.position.y * whole.size.x + whole.position.x + 32768
	var flags: PackedByteArray = PackedByteArray()
	flags.resize(found.size())
	var blocks: int = 0
	var source_and_x: int = NO_WORD
	var y_and_alternative: int = 0
	var tile: int = _TileNumber.EMPTY
	for at in range(0, words.size(), 3):
		if ((seconds[at] ^ source_and_x) | (thirds[at] ^ y_and_alternative)) != 0:
			var source_id: int = seconds[at] & 65535
			# A cell that was erased in this frame is still listed, perhaps outside the used rectangle.
			if source_id == 65535:
				continue
			source_and_x = seconds[at]
			y_and_alternative = thirds[at]
			var rest: int = source_id + 65536 * ((y_and_alternative >> 16) & 65535)
			tile = _TileNumber.FIRST + ((source_and_x >> 16) & 2047) + 2048 * (y_and_alternative & 2047) + 4194304 * rest
			blocks = int(not rules.shape_of(tile).blocked.is_empty())
		var place: int = words[at]
		var index: int = (place >> 16) * stride + (place ^ 32768) - origin
		found[index] = tile
		flags[index] = blocks
	var block: _TileBlock = _TileBlock.new()
	block.area = whole
	block.tiles = found
	block.blocking = flags
	return block

## Each tile of rows `width` long, repeated over a square of `side` cells.
static func spread(rows: PackedInt64Array, width: int, side: int) -> PackedInt64Array:
	if side == 1:
		return rows
	var cells: PackedInt64Array = PackedInt64Array()
	var row: PackedInt64Array = PackedInt64Array()
	row.resize(width * side)
	for start in range(0, rows.size(), width):
		for x in range(width * side):
			row[x] = rows[start + floori(float(x) / side)]
		for _copy in range(side):
			cells.append_array(row)
	return cells

## `rect` must lie in `area`.
func part(rect: Rect2i) -> PackedInt64Array:
	var found: PackedInt64Array = PackedInt64Array()
	var all: PackedInt64Array = tiles
	var first: int = self._index(rect.position)
	var width: int = rect.size.x
	for start in range(first, first + rect.size.y * area.size.x, area.size.x):
		found.append_array(all.slice(start, start + width))
	return found

## Appends the flags of `rect`, which must lie in `area`.
func copy_blocking(rect: Rect2i, target: PackedByteArray) -> void:
	var all: PackedByteArray = blocking
	var first: int = self._index(rect.position)
	var width: int = rect.size.x
	for start in range(first, first + rect.size.y * area.size.x, area.size.x):
		target.append_array(all.slice(start, start + width))

func put(cell: Vector2i, tile: int, rules: _TileRules) -> void:
	if not area.has_point(cell):
		return
	tiles[self._index(cell)] = tile
	blocking[self._index(cell)] = int(tile != _TileNumber.EMPTY and not rules.shape_of(tile).blocked.is_empty())

func _index(cell: Vector2i) -> int:
	return (cell.y - area.position.y) * area.size.x + cell.x - area.position.x
