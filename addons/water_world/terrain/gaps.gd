# Generated from scripts/water_world/terrain/gaps.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in the open part of a slab or a slope. Its cell is solid to the simulation, but it is drawn filled from the
## cells around it, and must be sensed by the same rule: from the side, else from above, else from below if it is a
## notch in a flooded ceiling. Points are in cells, and a cell is looked at as a grid of bits.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _TileShape = preload("res://addons/water_world/terrain/tiles/tile_shape.gd")
const _Gaps = preload("res://addons/water_world/terrain/gaps.gd")

const OPEN: int = 0
const GAP: int = 1
const ROCK: int = 2
## From bits to cells, and the last bit of a cell.
const SHIFT: int = 3
const LAST: int = 7
## How many cells a gap is followed, as when it is drawn.
const SIDEWAYS: int = 4
const UPWARD: int = 2
## How far under a dry point a gap's surface is looked for: more than any character is tall.
const DOWNWARD: int = 16
## Gaps are a small share of a rectangle of more cells than this, and are not worth a look at each.
const MAX_AREA: int = 1024

var _terrain: _Terrain
var _sim: _Simulation
# By cell, as `_TileShape.open_rows`, for the terrain's `edition`.
var _rows: Dictionary = Dictionary()
var _edition: int = -1

static func create(terrain: _Terrain) -> _Gaps:
	var gaps: _Gaps = _Gaps.new()
	gaps._terrain = terrain
	gaps._sim = terrain.sim
	return gaps

## Whether a point is in neither an open cell nor a gap.
func is_in_rock(at: Vector2) -> bool:
	return self._kind(self._bit_at(at)) == ROCK

## The open cell whose liquid a point is in, or would be in if it rose: its own, or the one that fills its gap.
func cell_for(at: Vector2) -> Vector2i:
	var bit: Vector2i = self._bit_at(at)
	if self._kind(bit) != GAP:
		return self._cell_of(bit)
	var source: Vector2i = self._source_of(bit)
	return self._cell_of(bit) if source == Vector2i.MAX else source

## The y of the surface above or below a point, with no rock between; INF for none.
func surface_at(at: Vector2) -> float:
	var bit: Vector2i = self._bit_at(at)
	if not _terrain.layers.has_gaps:
		return _sim.surface_at(bit.x >> SHIFT, bit.y >> SHIFT)
	# A bit counts as rock when a slope only crosses it.
	if self._kind(bit) == ROCK and self._is_open_exactly(at):
		bit = self._open_neighbour(bit)
	var last: int = bit.y + DOWNWARD * _TileShape.BITS
	var top: float = INF
	while top == INF and bit.y < last and self._kind(bit) != ROCK:
		top = self._top_in(bit)
		if top == INF:
			bit = Vector2i(bit.x, bit.y + 1 if self._kind(bit) == GAP else (bit.y | LAST) + 1)
	# It may go on upwards, through gaps and the open cells above them.
	while top != INF and top * _TileShape.BITS == floorf(top * _TileShape.BITS):
		var above: Vector2i = Vector2i(bit.x, floori(top * _TileShape.BITS) - 1)
		var higher: float = INF if self._kind(above) == ROCK else self._top_in(above)
		if higher >= top:
			break
		top = higher
	return top

## The area of a rectangle that is in gaps filled with a liquid, or with any for -1.
func wet_area(box: Rect2, liquid: int) -> float:
	if not _terrain.layers.has_gaps or box.get_area() > MAX_AREA:
		return 0.0
	var area: float = 0.0
	for y in range(floori(box.position.y), ceili(box.end.y)):
		for x in range(floori(box.position.x), ceili(box.end.x)):
			if _sim.grid.is_solid(x, y):
				area += self._wet_area_in(Vector2i(x, y), box, liquid)
	return area

# One look for each row of bits.
func _wet_area_in(cell: Vector2i, box: Rect2, liquid: int) -> float:
	var rows: PackedByteArray = self._open_rows(cell)
	var side: float = 1.0 / _TileShape.BITS
	var area: float = 0.0
	for row in range(rows.size()):
		var top: float = cell.y + row * side
		if rows[row] == 0 or top >= box.end.y or top + side <= box.position.y:
			continue
		var width: float = 0.0
		var bit: Vector2i = Vector2i.ZERO
		for column in range(_TileShape.BITS):
			var left: float = cell.x + column * side
			var shared: float = minf(left + side, box.end.x) - maxf(left, box.position.x)
			if shared <= 0.0 or (rows[row] & (1 << column)) == 0:
				continue
			width += shared
			bit = Vector2i(cell.x * _TileShape.BITS + column, cell.y * _TileShape.BITS + row)
		var wet_from: float = self._top_in(bit) if width > 0.0 else INF
		if wet_from == INF:
			continue
		var source: Vector2i = self._source_of(bit)
		if liquid >= 0 and liquid != _sim.liquid_at(source.x, source.y):
			continue
		area += width * maxf(0.0, minf(top + side, box.end.y) - maxf(wet_from, box.position.y))
	return area

# In an open cell, the surface of its column. In a gap, where the liquid in that bit begins.
func _top_in(bit: Vector2i) -> float:
	var own: Vector2i = self._cell_of(bit)
	if self._kind(bit) == OPEN:
		return _sim.surface_at(own.x, own.y)
	var source: Vector2i = self._source_of(bit)
	if source == Vector2i.MAX:
		return INF
	var top: float = float(bit.y) / _TileShape.BITS
	return maxf(top, _sim.surface_at(source.x, source.y)) if source.y == own.y else top

# The open cell that fills a bit of a gap; Vector2i.MAX when it is dry.
func _source_of(bit: Vector2i) -> Vector2i:
	var meets_air: bool = false
	var sides: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT]
	for side in sides:
		var beside: Vector2i = self._beyond(bit, side, SIDEWAYS)
		if self._is_wet(beside):
			return self._cell_of(beside)
		meets_air = meets_air or self._kind(beside) == OPEN
	var above: Vector2i = self._beyond(bit, Vector2i.UP, UPWARD)
	if self._is_wet(above):
		return self._cell_of(above)
	var below: Vector2i = self._beyond(bit, Vector2i.DOWN, 1)
	var cell: Vector2i = self._cell_of(below)
	var flooded: bool = self._kind(below) == OPEN and _sim.surface_at(cell.x, cell.y) <= cell.y
	return cell if flooded and not meets_air else Vector2i.MAX

func _is_wet(bit: Vector2i) -> bool:
	var cell: Vector2i = self._cell_of(bit)
	return self._kind(bit) == OPEN and _sim.surface_at(cell.x, cell.y) * _TileShape.BITS < bit.y + 1

# The first bit that is no gap in a direction, within so many cells.
func _beyond(start: Vector2i, way: Vector2i, cells: int) -> Vector2i:
	var bit: Vector2i = start
	for _step in range(cells * _TileShape.BITS):
		bit = (bit + way)
		if self._kind(bit) != GAP:
			break
	return bit

func _kind(bit: Vector2i) -> int:
	var cell: Vector2i = Vector2i(bit.x >> SHIFT, bit.y >> SHIFT)
	if not _sim.grid.is_solid(cell.x, cell.y):
		return OPEN
	var rows: PackedByteArray = self._open_rows(cell)
	return ROCK if rows.is_empty() or (rows[bit.y & LAST] & (1 << (bit.x & LAST))) == 0 else GAP

func _open_neighbour(bit: Vector2i) -> Vector2i:
	var ways: Array[Vector2i] = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]
	for way in ways:
		if self._kind((bit + way)) == GAP:
			return (bit + way)
	return bit

func _is_open_exactly(at: Vector2) -> bool:
	var cell: Vector2i = Vector2i(at.floor())
	if self._open_rows(cell).is_empty():
		return false
	for outline in _terrain.layers.outlines_in(cell):
		if Geometry2D.is_point_in_polygon((at - Vector2(cell)), outline):
			return false
	return true

# Empty for a cell that is solid all through.
func _open_rows(cell: Vector2i) -> PackedByteArray:
	if not _terrain.layers.has_gaps or not _terrain.is_solid_by_tiles(cell):
		return PackedByteArray()
	if _edition != _terrain.edition or _rows.size() > 4 * MAX_AREA:
		_rows.clear()
	_edition = _terrain.edition
	if not _rows.has(cell):
		_rows.set(cell, _terrain.layers.open_rows(cell))
	return _rows.get(cell)

static func _bit_at(at: Vector2) -> Vector2i:
	return Vector2i((at * float(_TileShape.BITS)).floor())

static func _cell_of(bit: Vector2i) -> Vector2i:
	return Vector2i(bit.x >> SHIFT, bit.y >> SHIFT)
