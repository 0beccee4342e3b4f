# Generated from scripts/mesh_dent/geometry/point_grid.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the points near a place. Each cell holds a linked list, so a point changes cell in constant time.
## A point outside the grid's box counts to the nearest cell.

const _PointGrid = preload("res://addons/mesh_dent/geometry/point_grid.gd")

var origin: Vector3 = Vector3.ZERO
var cells_per_unit: float = 1.0
var last_cell: Vector3 = Vector3.ZERO
var row: int = 1
var layer: int = 1
var head: PackedInt32Array = PackedInt32Array()
var next: PackedInt32Array = PackedInt32Array()
var previous: PackedInt32Array = PackedInt32Array()
var cell_of: PackedInt32Array = PackedInt32Array()

static func create(points: PackedVector3Array, low: Vector3, high: Vector3) -> _PointGrid:
	var grid: _PointGrid = _PointGrid.new()
	var size: Vector3 = (high - low)
	# The finest grid with no more cells than points, also when the box is flat.
	var cell: float = maxf(size.length() / maxi(points.size(), 1), 0.000001)
	while (size.x / cell + 1.0) * (size.y / cell + 1.0) * (size.z / cell + 1.0) > points.size() + 8:
		cell *= 1.1
	grid.origin = low
	grid.cells_per_unit = 1.0 / cell
	grid.last_cell = (size * grid.cells_per_unit).floor()
	grid.row = int(grid.last_cell.x) + 1
	grid.layer = grid.row * (int(grid.last_cell.y) + 1)
	grid.head.resize(grid.layer * (int(grid.last_cell.z) + 1))
	grid.head.fill(-1)
	grid.next.resize(points.size())
	grid.previous.resize(points.size())
	grid.cell_of.resize(points.size())
	grid.cell_of.fill(-1)
	for point in range(points.size()):
		grid.place(point, points[point])
	return grid

## A grid of its own. It slices, since `duplicate()` would put the copying off until the first hit.
func copy() -> _PointGrid:
	var grid: _PointGrid = _PointGrid.new()
	grid.origin = origin
	grid.cells_per_unit = cells_per_unit
	grid.last_cell = last_cell
	grid.row = row
	grid.layer = layer
	grid.head = head.slice(0)
	grid.next = next.slice(0)
	grid.previous = previous.slice(0)
	grid.cell_of = cell_of.slice(0)
	return grid

func place(point: int, at: Vector3) -> void:
	var index: Vector3 = ((at - origin) * cells_per_unit).clamp(Vector3.ZERO, last_cell)
	var cell: int = int(index.x) + int(index.y) * row + int(index.z) * layer
	var old_cell: int = cell_of[point]
	if cell == old_cell:
		return
	if old_cell >= 0:
		var before: int = previous[point]
		var after: int = next[point]
		if before >= 0:
			next[before] = after
		else:
			head[old_cell] = after
		if after >= 0:
			previous[after] = before
	var first: int = head[cell]
	if first >= 0:
		previous[first] = point
	next[point] = first
	previous[point] = -1
	head[cell] = point
	cell_of[point] = cell

## Every point within `reach` of `center` along each axis, and some further off.
func gather(center: Vector3, reach: Vector3) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	var relative: Vector3 = (center - origin)
	var low: Vector3 = ((relative - reach) * cells_per_unit).clamp(Vector3.ZERO, last_cell)
	var high: Vector3 = ((relative + reach) * cells_per_unit).clamp(Vector3.ZERO, last_cell)
	for z in range(int(low.z), int(high.z) + 1):
		for y in range(int(low.y), int(high.y) + 1):
			var start: int = y * row + z * layer
			for cell in range(start + int(low.x), start + int(high.x) + 1):
				var point: int = head[cell]
				while point >= 0:
					found.append(point)
					point = next[point]
	return found
