# Generated from scripts/water_world/terrain/tiles/tile_shape.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What one tile of a TileSet means to the water.

## A row fits in a byte.
const BITS: int = 8

## False for a tile that the TileSet lacks.
var exists: bool = false
## Null for a scene tile.
var data: TileData = null
## The cells it blocks, relative to its own.
var blocked: Array[Vector2i] = []
## The part that blocks, in cells from the top left corner of its own. None means the whole cell.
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

## Whether it leaves part of a cell that it blocks open.
func has_gap() -> bool:
	for cell in blocked:
		if not outlines.is_empty() and self.area_in(outlines, Rect2(Vector2(cell), Vector2.ONE)) < 0.99:
			return true
	return false

## One of the cells that it blocks as BITS rows, with a bit set for each column that it leaves open.
func open_rows(cell: Vector2i) -> PackedByteArray:
	if _rows.has(cell):
		return _rows.get(cell)
	var rows: PackedByteArray = PackedByteArray()
	rows.resize(BITS)
	var side: float = 1.0 / BITS
	for row in range(0 if outlines.is_empty() else BITS):
		for column in range(BITS):
			# A fifth of a bit closes it, so that even a thin floor holds.
			var covered: float = self.area_in(outlines, Rect2(cell.x + column * side, cell.y + row * side, side, side))
			if covered < 0.2 * side * side:
				rows[row] += 1 << column
	_rows.set(cell, rows)
	return rows
