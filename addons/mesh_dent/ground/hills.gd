# Generated from scripts/mesh_dent/ground/hills.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The untouched surface: flat, or a height map resampled so that each of its cells is a whole number of the grid's.

const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _Hills = preload("res://addons/mesh_dent/ground/hills.gd")

## On a side. Each costs about 12 bytes, in the picture and the collision together.
const MAX_CELLS: int = 1024
const MAX_HEIGHT: float = 10000.0

## Null when flat. Heights are in `unit`s, as a physics shape that is scaled evenly needs them.
var image: Image = null
var unit: float = 1.0
## The grid's cells to one of the map's. A power of two.
var stride: int = 1
var lowest: float = 0.0
var highest: float = 0.0
var heights: PackedFloat32Array = PackedFloat32Array()
var cells: Vector2i = Vector2i.ONE

## Null if a height is NaN or out of range.
static func create(map: Image, metres: float, grid: _Grid) -> _Hills:
	var hills: _Hills = _Hills.new()
	var pixel: float = minf(float(grid.cells.x) / map.get_width(), float(grid.cells.y) / map.get_height())
	var longest: int = maxi(grid.cells.x, grid.cells.y)
	while hills.stride < _Grid.SIDE and (hills.stride * 2 <= pixel or longest > hills.stride * MAX_CELLS):
		hills.stride *= 2
	hills.cells = Vector2i((Vector2(grid.cells) / hills.stride))
	hills.unit = grid.cell.x * hills.stride
	var copy: Image = map.duplicate()
	if copy.is_compressed():
		copy.decompress()
	copy.clear_mipmaps()
	copy.convert(Image.FORMAT_RF)
	copy.resize(hills.cells.x + 1, hills.cells.y + 1, Image.INTERPOLATE_BILINEAR)
	var values: PackedFloat32Array = copy.get_data().to_float32_array()
	var per_unit: float = 1.0 / hills.unit
	var low: float = INF
	var high: float = -INF
	for index in range(values.size()):
		var height: float = values[index] * metres
		if not (absf(height) <= MAX_HEIGHT):
			return null
		if height < low:
			low = height
		if height > high:
			high = height
		values[index] = height * per_unit
	copy.set_data(copy.get_width(), copy.get_height(), false, Image.FORMAT_RF, values.to_byte_array())
	hills.image = copy
	hills.heights = values
	hills.lowest = low
	hills.highest = high
	return hills

## In metres, at a point of the grid.
func height_at(point: Vector2) -> float:
	if image == null:
		return 0.0
	var at: Vector2 = (point / stride).clamp(Vector2.ZERO, Vector2(cells))
	var corner: Vector2i = Vector2i(mini(int(at.x), cells.x - 1), mini(int(at.y), cells.y - 1))
	var row: int = cells.x + 1
	var within: Vector2 = (at - Vector2(corner))
	return _Grid.on_triangle(heights, corner.y * row + corner.x, row, within) * unit

## The rise for each metre along x and z.
func slope_at(point: Vector2, cell: Vector2) -> Vector2:
	if image == null:
		return Vector2.ZERO
	var x: float = self.height_at(Vector2(point.x + 1.0, point.y)) - self.height_at(Vector2(point.x - 1.0, point.y))
	var z: float = self.height_at(Vector2(point.x, point.y + 1.0)) - self.height_at(Vector2(point.x, point.y - 1.0))
	return Vector2((x * 0.5) / cell.x, (z * 0.5) / cell.y)

## In metres, at each of a chunk's points.
func under_chunk(chunk: Vector2i) -> PackedFloat32Array:
	var result: PackedFloat32Array = PackedFloat32Array()
	result.resize(_Grid.ROW * _Grid.ROW)
	if image == null:
		return result
	# height_at(), without its calls: this runs a thousand times whenever a wheel enters a new chunk.
	var map: PackedFloat32Array = heights
	var row: int = cells.x + 1
	var scale: float = 1.0 / stride
	var columns: PackedInt32Array = PackedInt32Array()
	var shares: PackedFloat64Array = PackedFloat64Array()
	for x in range(_Grid.ROW):
		var at: float = clampf((chunk.x * _Grid.SIDE + x - 1) * scale, 0.0, cells.x)
		columns.append(mini(int(at), cells.x - 1))
		shares.append(at - columns[x])
	for z in range(_Grid.ROW):
		var at: float = clampf((chunk.y * _Grid.SIDE + z - 1) * scale, 0.0, cells.y)
		var line: int = mini(int(at), cells.y - 1)
		var v: float = at - line
		for x in range(_Grid.ROW):
			var index: int = line * row + columns[x]
			var u: float = shares[x]
			var back: float = 1.0 - u - v
			var height: float = map[index] * back + map[index + 1] * u + map[index + row] * v if back >= 0.0 else map[index + 1] * (1.0 - v) + map[index + row] * (1.0 - u) - map[index + row + 1] * back
			result[z * _Grid.ROW + x] = height * unit
	return result
