# Generated from scripts/water_world/render/cell_reader.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/render/reader.gd"
## Reads the simple rules, which keep an amount in each cell. A stack of nearly full cells becomes one quad.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Reader = preload("res://addons/water_world/render/reader.gd")
const _CellReader = preload("res://addons/water_world/render/cell_reader.gd")

const PADDING: int = 4
const SOLID: float = -1.0
## A cell with this much bears the one above it.
const FULL: float = 0.6
## Liquid that comes nearer to its ceiling has no surface.
const AIR_GAP: float = 0.1

var _grid: _Grid = null
var _tilts: bool = false

## Without `tilts` each column is flat, which is the look of the blocky rules.
static func create(grid: _Grid, tilts: bool) -> _CellReader:
	var reader: _CellReader = _CellReader.new()
	reader._grid = grid
	reader._tilts = tilts
	return reader

func read(chunk: _ChunkMesh) -> void:
	if not _grid.amounts.has(chunk.key):
		return
	var size: int = _grid.chunk_size
	var columns: Array[PackedFloat64Array] = []
	var pools: Array[PackedVector3Array] = []
	for column in range(-1, size + 1):
		columns.append(self._column(chunk.corner.x + column, chunk.corner.y))
		pools.append(self._pools_in(columns[column + 1]))
	for column in range(size):
		self._add_streams(column, columns)
		for pool in pools[column + 1]:
			if pool.y <= 0.0 or pool.x >= size + 1.0:
				continue
			var tops: Vector3 = Vector3(pool.x, pool.x, pool.x)
			if pool.x - pool.z < AIR_GAP:
				tops = Vector3(_Quads.SUNKEN, _Quads.SUNKEN, _Quads.SUNKEN)
			elif _tilts:
				tops.x = self._top_beside(pool, pools[column])
				tops.z = self._top_beside(pool, pools[column + 2])
			quads.add_standing(quads.slot(column, pool.z, pool.y), _Quads.SURFACE, tops)

# The amounts in a column, from PADDING cells above a row of chunks to as many below it. SOLID marks a wall.
func _column(x: int, top: int) -> PackedFloat64Array:
	var size: int = _grid.chunk_size
	var cells: PackedFloat64Array = PackedFloat64Array()
	cells.resize(size + PADDING * 2)
	for dy in range(-1, 2):
		var y: int = top + dy * size
		var offset: int = dy * size + PADDING
		var solid: PackedByteArray = _grid.solid_plane_at(x, y)
		var amounts: PackedFloat64Array = _grid.amounts.get(_grid.key_at(x, y), PackedFloat64Array())
		var holds_any: bool = not amounts.is_empty()
		var column: int = x & _grid.mask
		for row in range(maxi(0, -offset), mini(size, cells.size() - offset)):
			if solid[row * size + column] != 0:
				cells[row + offset] = SOLID
			elif holds_any:
				cells[row + offset] = amounts[row * size + column]
	return cells

# Each stretch of standing liquid in a column, as its top, its floor and its ceiling.
static func _pools_in(cells: PackedFloat64Array) -> PackedVector3Array:
	var pools: PackedVector3Array = PackedVector3Array()
	var last: int = cells.size() - 1
	var ceiling: float = _Quads.SUNKEN
	var top: float = INF
	for row in range(last + 1):
		var amount: float = cells[row]
		if amount <= _Liquids.FILM:
			if amount < 0.0:
				ceiling = row + 1.0 - PADDING
			continue
		var below: float = cells[row + 1] if row < last else SOLID
		if amount < FULL and below >= 0.0 and below < FULL:
			continue
		var bottom: float = row + 1.0 - PADDING
		if top == INF:
			top = bottom - amount
		if below >= FULL:
			continue
		pools.append(Vector3(top, bottom, ceiling))
		top = INF
	return pools

static func _top_beside(pool: Vector3, others: PackedVector3Array) -> float:
	for other in others:
		if other.x - other.z < AIR_GAP:
			continue
		if other.x < pool.y and other.y > pool.x and absf(other.x - pool.x) < 2.0:
			return other.x
	return pool.x

# A heap keeps shedding traces just above its surface. Drawn as streams, they would look like spikes.
static func _is_trace(row: int, column: int, columns: Array[PackedFloat64Array]) -> bool:
	var cells: PackedFloat64Array = columns[column + 1]
	var first: int = row
	var last: int = row
	while last - first < 3 and cells[first - 1] > 0.0:
		first -= 1
	while last - first < 3 and cells[last + 1] > 0.0 and cells[last + 1] < FULL:
		last += 1
	var off_a_ledge: bool = columns[column][first + 1] < 0.0 or columns[column + 2][first + 1] < 0.0
	return last - first < 3 and cells[last + 1] >= FULL and not off_a_ledge

func _add_streams(column: int, columns: Array[PackedFloat64Array]) -> void:
	var cells: PackedFloat64Array = columns[column + 1]
	for row in range(PADDING, cells.size() - PADDING):
		var amount: float = cells[row]
		var above: float = cells[row - 1]
		if amount < 0.0 or amount >= FULL or (amount == 0.0 and above <= 0.0):
			continue
		var below: float = cells[row + 1]
		var lands: bool = below < 0.0 or below >= FULL
		if (above <= 0.0 if lands else amount == 0.0) or self._is_trace(row, column, columns):
			continue
		var y: float = row - PADDING
		var upper: float = _Quads.stream_width(above if lands else (amount + maxf(above, 0.0)) * 0.5)
		var lower: float = upper if lands else _Quads.stream_width((amount + below) * 0.5)
		quads.add_stream(column, 0.5, 0, Vector2(y, y + 1.0), Vector2(upper, lower))
		if lands and above > _Liquids.FILM:
			quads.add_spray(Vector2(column + 0.5, y + 1.0 - amount), 0.5, 0, upper * 0.6)
