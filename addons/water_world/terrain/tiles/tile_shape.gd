# Generated from scripts/water_world/terrain/tiles/tile_shape.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What one tile of a TileSet means to the water.

## A row fits in a byte.
const BITS: int = 8
## A large tile blocks another cell when it covers more than this: a 2 x 2 tile covers a quarter of its corners.
const MIN_COVERAGE: float = 0.2
## Every read of tiles takes in this many tiles around it when such a tile exists, so it is kept small.
const MAX_REACH: int = 8

## False for a tile that the TileSet lacks.
var exists: bool = false
## Null for a scene tile.
var data: TileData = null
## The cells it blocks, from its top left one.
var blocked: Array[Vector2i] = []
## The part that blocks, in cells from its top left corner.
var outlines: Array[PackedVector2Array] = []
var indestructible: bool = false
var _rows: Dictionary = Dictionary()

## The area that outlines share with a rectangle.
static func area_in(shapes: Array[PackedVector2Array], rect: Rect2) -> float:
	var area: float = 0.0
	for outline in shapes:
		for piece in Geometry2D.intersect_polygons(outline, corners(rect)):
			for at in range(piece.size()):
				area += 0.5 * piece[at].cross(piece[(at + 1) % piece.size()])
	return area

static func corners(rect: Rect2) -> PackedVector2Array:
	var start: Vector2 = rect.position
	return PackedVector2Array([start, Vector2(rect.end.x, start.y), rect.end, Vector2(start.x, rect.end.y)])

## Takes the part that blocks, in tiles from its top left corner.
func cover(in_tiles: Array[PackedVector2Array], per_tile: int) -> void:
	var box: Rect2 = Rect2(0.5, 0.5, 0.0, 0.0)
	for outline in in_tiles:
		outlines.append((Transform2D.IDENTITY.scaled(Vector2(per_tile, per_tile)) * outline))
		for point in outline:
			box = box.expand(point)
	# A polygon that was drawn a little past its tile's edge reaches no neighbour.
	var limit: int = 0 if Rect2(-0.1, -0.1, 1.2, 1.2).encloses(box) else MAX_REACH
	var first: Vector2i = Vector2i(box.position.floor()).maxi(-limit)
	var end: Vector2i = Vector2i(box.end.ceil()).mini(limit + 1)
	for y in range(first.y * per_tile, end.y * per_tile):
		for x in range(first.x * per_tile, end.x * per_tile):
			var cell: Vector2i = Vector2i(x, y)
			var least: float = 0.0 if cell == Vector2i.ZERO else MIN_COVERAGE
			if self._share_of(cell) > least if per_tile == 1 else self._blocks_part(cell):
				blocked.append(cell)
	if blocked.is_empty():
		blocked.append(Vector2i(per_tile >> 1, per_tile >> 1))

## Whether it leaves part of a cell that it blocks open.
func has_gap() -> bool:
	for cell in blocked:
		if self._share_of(cell) < 0.99:
			return true
	return false

## One of the cells that it blocks as BITS rows, with a bit set for each column that it leaves open.
func open_rows(cell: Vector2i) -> PackedByteArray:
	if _rows.has(cell):
		return _rows.get(cell)
	var rows: PackedByteArray = PackedByteArray()
	rows.resize(BITS)
	var side: float = 1.0 / BITS
	for row in range(BITS):
		for column in range(BITS):
			# A fifth of a bit closes it, so that even a thin floor holds.
			var covered: float = self.area_in(outlines, Rect2(cell.x + column * side, cell.y + row * side, side, side))
			if covered < 0.2 * side * side:
				rows[row] += 1 << column
	_rows.set(cell, rows)
	return rows

func _share_of(cell: Vector2i) -> float:
	return self.area_in(outlines, Rect2(Vector2(cell), Vector2.ONE))

# A cell of a tile that is cut up blocks when half of it is covered. With less it is open, unless what covers it is
# not the rim of a solid neighbour but a thin floor or wall, which must hold water.
func _blocks_part(cell: Vector2i) -> bool:
	var share: float = self._share_of(cell)
	if share > 0.499 or share < 0.02:
		return share > 0.499
	var ways: Array[Vector2i] = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]
	var most: float = 0.0
	var leans_to: Vector2i = Vector2i.ZERO
	for way in ways:
		var half: Rect2 = Rect2((Vector2(cell) + (Vector2(way) * 0.5)), Vector2.ONE)
		var covered: float = self.area_in(outlines, half.intersection(Rect2(Vector2(cell), Vector2.ONE)))
		var backed: float = covered + 0.001 * self._share_of((cell + way))
		if backed > most:
			leans_to = way
		most = maxf(most, backed)
	return self._share_of((cell + leans_to)) < 0.5
