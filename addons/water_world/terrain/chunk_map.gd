# Generated from scripts/water_world/terrain/chunk_map.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Where a world's chunks are: between cells, the coordinates of chunks and their keys.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")

var size: int = 16
var shift: int = 4
## The cells simulated.
var area: Rect2i = Rect2i()

static func coords_of(key: int) -> Vector2i:
	return Vector2i(_Grid.key_x(key), _Grid.key_y(key))

static func coords_of_all(keys: PackedInt64Array) -> Array[Vector2i]:
	var coords: Array[Vector2i] = []
	for key in keys:
		coords.append(coords_of(key))
	return coords

func chunk_of(cell: Vector2i) -> Vector2i:
	return Vector2i(cell.x >> shift, cell.y >> shift)

func key_at(cell: Vector2i) -> int:
	return (cell.x >> shift) * _Grid.KEY_STRIDE + (cell.y >> shift)

## Where a cell is in its chunk's planes.
func index(cell: Vector2i) -> int:
	return ((cell.y & (size - 1)) << shift) + (cell.x & (size - 1))

func cell_at(key: int, at: int) -> Vector2i:
	return (self.area_of(key).position + Vector2i(at & (size - 1), at >> shift))

## The coordinates of the chunks that a rectangle of cells touches.
func chunks_under(cells: Rect2i) -> Rect2i:
	if not cells.has_area():
		return Rect2i()
	var first: Vector2i = self.chunk_of(cells.position)
	var last: Vector2i = self.chunk_of((cells.end - Vector2i.ONE))
	return Rect2i(first, (last - first)).grow_individual(0, 0, 1, 1)

## Every chunk that the simulation may need: it also works on the cells just outside its bounds.
func chunk_limits() -> Rect2i:
	return self.chunks_under(area.grow(1)) if area.has_area() else Rect2i()

## The cells of all those chunks, in a bounded world.
func chunks_area() -> Rect2i:
	return _Extent.scaled(self.chunk_limits(), size)

func chunk_area(coords: Vector2i) -> Rect2i:
	return Rect2i(coords.x * size, coords.y * size, size, size)

## The cells of a rectangle of chunks.
func cells_of(span: Rect2i) -> Rect2i:
	var corner: Vector2i = self.chunk_area(span.position).position
	return Rect2i(corner.x, corner.y, span.size.x * size, span.size.y * size)

func area_of(key: int) -> Rect2i:
	return self.chunk_area(self.coords_of(key))
