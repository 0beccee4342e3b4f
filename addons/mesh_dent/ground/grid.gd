# Generated from scripts/mesh_dent/ground/grid.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The grid of a ground. A point is counted in cells from the corner with the least x and z, and cells are grouped in
## square chunks. Saves name chunks, so the way a size is divided must never change.

const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")

## A chunk's side in cells. Larger chunks take Jolt longer to rebuild, and smaller ones need more draw calls.
const SIDE: int = 32
const SIDE_BITS: int = 5
## A chunk's points on a side: its own, and a ring of its neighbours' for normals and collision.
const ROW: int = 35
## On a side.
const MAX_CHUNKS: int = 1024
## How many more chunks than needed a side may get, so that it divides into large blocks.
const MAX_EXCESS: float = 1.15

var size: Vector2 = Vector2.ONE
var chunks: Vector2i = Vector2i.ONE
var cells: Vector2i = Vector2i.ONE
## In metres. A little under what was asked, so that whole chunks fill the size.
var cell: Vector2 = Vector2.ONE
## The longer side of a cell.
var grain: float = 1.0
## The side, in chunks, of the largest squares that fill the ground. A power of two.
var block: int = 1

static func create(metres: Vector2, cell_size: float) -> _Grid:
	var grid: _Grid = _Grid.new()
	var least: Vector2i = chunks_for(metres, cell_size).clampi(1, MAX_CHUNKS)
	grid.chunks = least
	for power in range(1, 7):
		var side: int = 1 << power
		var whole: Vector2i = Vector2i((least.x + side - 1) & -side, (least.y + side - 1) & -side)
		if whole.x > least.x * MAX_EXCESS or whole.y > least.y * MAX_EXCESS:
			break
		grid.chunks = whole
		grid.block = side
	grid.size = metres
	grid.cells = Vector2i(grid.chunks.x * SIDE, grid.chunks.y * SIDE)
	grid.cell = (metres / Vector2(grid.cells))
	grid.grain = maxf(grid.cell.x, grid.cell.y)
	return grid

static func chunks_for(metres: Vector2, cell_size: float) -> Vector2i:
	var chunk: float = cell_size * SIDE
	return Vector2i(ceili(metres.x / chunk - 0.001), ceili(metres.y / chunk - 0.001))

## The height at `within`, from 0 to 1, of the cell at `index`. It is cut in two as both physics engines cut it.
static func on_triangle(heights: PackedFloat32Array, index: int, row: int, within: Vector2) -> float:
	var right: float = heights[index + 1]
	var below: float = heights[index + row]
	var back: float = 1.0 - within.x - within.y
	if back >= 0.0:
		return heights[index] * back + right * within.x + below * within.y
	return right * (1.0 - within.y) + below * (1.0 - within.x) - heights[index + row + 1] * back

## From the ground's own space to cells.
func point_at(place: Vector3) -> Vector2:
	return Vector2((place.x + size.x * 0.5) / cell.x, (place.z + size.y * 0.5) / cell.y)

func place_of(point: Vector2) -> Vector3:
	return Vector3(point.x * cell.x - size.x * 0.5, 0.0, point.y * cell.y - size.y * 0.5)

func contains(place: Vector3, margin: float) -> bool:
	return absf(place.x) <= size.x * 0.5 + margin and absf(place.z) <= size.y * 0.5 + margin

## The chunks that hold any of `points`, in their own cells or in their ring.
func chunks_with(points: Rect2i) -> Array[Vector2i]:
	var first: Vector2i = Vector2i((points.position.x - 2) >> SIDE_BITS, (points.position.y - 2) >> SIDE_BITS)
	var keys: Array[Vector2i] = []
	for z in range(maxi(first.y, 0), mini((points.end.y >> SIDE_BITS) + 1, chunks.y)):
		for x in range(maxi(first.x, 0), mini((points.end.x >> SIDE_BITS) + 1, chunks.x)):
			keys.append(Vector2i(x, z))
	return keys

## The grid's points between two corners.
func points_between(low: Vector3, high: Vector3) -> Rect2i:
	var beyond: Vector2 = Vector2((cells + Vector2i.ONE))
	var first: Vector2 = self.point_at(low).ceil().clamp(Vector2.ZERO, beyond)
	var end: Vector2 = (self.point_at(high).floor() + Vector2.ONE).clamp(first, beyond)
	return Rect2i(Vector2i(first), Vector2i((end - first)))
