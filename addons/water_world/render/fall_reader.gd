# Generated from scripts/water_world/render/fall_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the liquid in mid-air under PRESSURE. A quad holds four cells' amounts, which the shader turns into a stream.

const _Falls = preload("res://addons/water_world/sim/pressure/falls.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")
const _LipReader = preload("res://addons/water_world/render/lip_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _FallReader = preload("res://addons/water_world/render/fall_reader.gd")

const FULL: float = 0.9
const LEAST_SPRAY: float = 0.002
## The most cells that a stream is stretched to reach its pool.
const LONGEST_GAP: float = 4.0
## How many columns are searched for the lake that a full cell belongs to.
const LAKE_SEARCH: int = 4

var _net: _Network = null
var _falls: _Falls = null
var _quads: _Quads = null
var _lips: _LipReader = null
# Of the fall being read: its run, its column, and the y of its floor.
var _run: int = 0
var _column: int = 0
var _floor_y: float = 0.0

static func create(network: _Network, into: _Quads, layers: _LayerReader) -> _FallReader:
	var reader: _FallReader = _FallReader.new()
	reader._net = network
	reader._falls = network.falls
	reader._quads = into
	reader._lips = _LipReader.create(network, into, layers)
	return reader

func read(chunk: _ChunkMesh) -> void:
	var base: PackedFloat64Array = _net.runs.base
	var level: PackedFloat64Array = _net.runs.level
	var lows: PackedInt32Array = _falls.low
	var highs: PackedInt32Array = _falls.high
	var slots: PackedInt32Array = chunk.slots
	var lips: _LipReader = _lips
	var top: float = -chunk.corner.y
	var bottom: float = top - _quads.chunk_size
	var index: int = -1
	for run in chunk.runs:
		index += 1
		var low: int = lows[run]
		if highs[run] < low or base[run] + low - LONGEST_GAP > top:
			continue
		_run = run
		_column = slots[index] & 31
		_floor_y = top - base[run]
		lips.survey(run, low, highs[run])
		var end: int = lips.first_covered
		if base[run] + end > bottom and end > low:
			self._add_stream(low, end, top - level[run])
		if not lips.sources.is_empty():
			lips.add_lips(run, _column, top)

# Draws the cells from `low` to below `end`.
func _add_stream(low: int, end: int, pool_y: float) -> void:
	var quads: _Quads = _quads
	var size: int = quads.chunk_size
	var floor_y: float = _floor_y
	var start: int = _falls.cells.start[_run]
	var last: int = mini(end, _falls.high[_run])
	var amounts: PackedFloat64Array = _falls.cells.amounts.slice(start, start + last + 1)
	amounts.resize(end + 5)
	var full_spans: PackedInt32Array = PackedInt32Array()
	for cell in range(low, end):
		if amounts[cell] <= FULL:
			continue
		full_spans = self._take_lake(amounts, cell, end)
		break
	# A stream's front is faint, so a thick end has only just been left behind by a pool that sank.
	var gap: float = pool_y - floor_y + low
	var speed: float = _falls.cells.speeds[start + low]
	var lands: bool = gap <= 1.0 or (gap < LONGEST_GAP and amounts[low] > 0.15 and speed > _net.tuning.first_fall_speed * 2.0)
	var first: int = maxi(low - 1, 0) & -4
	var bottom: float = floor_y - low
	if lands:
		for cell in range(first, low):
			amounts[cell] = amounts[low]
		bottom = minf(pool_y + 1.0, floor_y)
		quads.note_surface(floor_y - low - 1.0)
	var anchor: int = _lips.anchor
	var top_y: int = clampi(int(floor_y) - end, -1, size + 1)
	var place: int = _column | (anchor << 5) | ((top_y + 1) << 15) | (int(_lips.curves) << 21)
	var alone: bool = _lips.beside.is_empty()
	var kind: int = _falls.kind[_run]
	var liquid: int = kind
	for cell in range(first, end, 4):
		var y: int = int(floor_y) - cell
		if cell > first:
			bottom = y - 0.5
		if bottom < 0.0:
			break
		if y - 4.5 > size:
			continue
		var middle: int = clampi(cell + 2, low, end - 1)
		if kind == _Falls.MIXED:
			liquid = _lips.liquid_in(_run, middle)
		var joins: int = 0 if alone else self._joins(middle)
		quads.add(Vector4(place | (joins << 7) | ((y + 16) << 9), _Quads.FALL + _Quads.STILL + liquid, bottom, amounts[cell + 4]), Vector4(amounts[cell], amounts[cell + 1], amounts[cell + 2], amounts[cell + 3]))
	for at in range(0, full_spans.size(), 2):
		self._add_lake(full_spans[at], full_spans[at + 1], pool_y)
	if lands and pool_y > 0.0 and pool_y <= size and amounts[low] > LEAST_SPRAY:
		var width: float = _Quads.stream_width(amounts[low])
		var foot: Vector2 = Vector2(_column + 0.5 + (anchor - 1) * 0.5 * (1.0 - width), pool_y)
		if kind == _Falls.MIXED:
			liquid = _lips.liquid_in(_run, low)
		quads.add_spray(foot, anchor * 0.5, liquid, width * 1.5 * speed + 0.1)

# Streams side by side would look like a comb, so they join into a ragged sheet: 1 is to the left, and 2 to the right.
func _joins(cell: int) -> int:
	var base: PackedFloat64Array = _net.runs.base
	var xs: PackedInt32Array = _net.runs.x
	var amounts: PackedFloat64Array = _falls.cells.amounts
	var starts: PackedInt32Array = _falls.cells.start
	var row: float = base[_run] + cell
	var least: float = amounts[starts[_run] + cell] * 0.25
	var joins: int = 0
	for other in _lips.beside:
		var theirs: int = int(row - base[other])
		if theirs < 0 or theirs > _falls.high[other] or amounts[starts[other] + theirs] <= least:
			continue
		joins = joins | (1 if xs[other] < xs[_run] else 2)
	return joins

# Empties the stretches of full cells that should look like lake, and returns them as first, end pairs.
func _take_lake(amounts: PackedFloat64Array, from: int, end: int) -> PackedInt32Array:
	var spans: PackedInt32Array = PackedInt32Array()
	var first: int = -1
	for cell in range(from, end + 1):
		if cell < end and amounts[cell] > FULL:
			if first < 0:
				first = cell
		elif first >= 0:
			if self._is_still_lake(cell - 1):
				spans.append(first)
				spans.append(cell)
				for taken in range(first, cell):
					amounts[taken] = 0.0
			first = -1
	return spans

# Whether a full cell has not begun to move, or has only full cells between it and a lake.
func _is_still_lake(cell: int) -> bool:
	if _falls.speed_at(_run, cell) <= _net.tuning.first_fall_speed * 1.01:
		return true
	if _lips.beside.is_empty():
		return false
	var row: int = int(_net.runs.base[_run]) + cell
	for direction in range(-1, 2, 2):
		for distance in range(1, LAKE_SEARCH):
			var other: int = _net.runs.at(_net.runs.x[_run] + direction * distance, row)
			if other >= 0 and _net.runs.level[other] > row + 0.5:
				return true
			if other < 0 or _falls.amount_at(other, _falls.cell_of(other, row)) < 0.5:
				break
	return false

func _add_lake(first: int, end: int, pool_y: float) -> void:
	var run: int = _run
	var top: float = _floor_y - end
	var reaches_pool: bool = first == _falls.low[run] and pool_y - (_floor_y - first) < 1.0
	var bottom: float = ceilf(pool_y) if reaches_pool else _floor_y - first
	if bottom <= 0.0 or top > _quads.chunk_size:
		return
	var under_lip: bool = end == _lips.first_covered and end <= _falls.high[run]
	var under_rock: bool = _net.runs.base[run] + end >= _net.runs.ceiling[run]
	var surface: float = _Quads.SUNKEN if under_lip or under_rock else maxf(top, _Quads.SUNKEN)
	var liquid: int = -1
	# From the top down, each liquid covers the one before it.
	for cell in range(end - 1, first - 1 if _falls.kind[run] == _Falls.MIXED else end - 2, -1):
		var here: int = _lips.liquid_in(run, cell)
		if here == liquid:
			continue
		var y: float = surface if liquid < 0 else maxf(_floor_y - cell - 1.0, _Quads.SUNKEN)
		var shape: int = _Quads.SURFACE if liquid < 0 else _Quads.LAYER
		_quads.add_standing(_quads.slot(_column, top, bottom), shape + here, Vector3(y, y, y))
		liquid = here
