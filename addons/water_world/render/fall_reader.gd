# Generated from scripts/water_world/render/fall_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the liquid in mid-air under PRESSURE. A quad holds four cells' amounts, which the shader turns into a stream.

const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")
const _LipReader = preload("res://addons/water_world/render/lip_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _SlabReader = preload("res://addons/water_world/render/slab_reader.gd")
const _FallReader = preload("res://addons/water_world/render/fall_reader.gd")

const LEAST_SPRAY: float = 0.002
## The most cells that a stream is stretched to reach its pool.
const LONGEST_GAP: float = 4.0

var _net: _Network = null
var _falls: _Falls = null
var _quads: _Quads = null
var _lips: _LipReader = null
var _slabs: _SlabReader = null
# The network's arrays, as in `_LipReader`.
var _base: PackedFloat64Array = PackedFloat64Array()
var _xs: PackedInt32Array = PackedInt32Array()
var _amounts: PackedFloat64Array = PackedFloat64Array()
var _start: PackedInt32Array = PackedInt32Array()
var _high: PackedInt32Array = PackedInt32Array()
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
	reader._slabs = _SlabReader.create(network, into, reader._lips)
	reader._base = network.runs.base
	reader._xs = network.runs.x
	reader._amounts = network.falls.cells.amounts
	reader._start = network.falls.cells.start
	reader._high = network.falls.high
	return reader

func read(chunk: _ChunkMesh) -> void:
	var base: PackedFloat64Array = _base
	var level: PackedFloat64Array = _net.runs.level
	var lows: PackedInt32Array = _falls.low
	var highs: PackedInt32Array = _high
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
	var start: int = _start[_run]
	var last: int = mini(end, _high[_run])
	var amounts: PackedFloat64Array = _amounts.slice(start, start + last + 1)
	amounts.resize(end + 5)
	var has_slabs: bool = false
	for cell in range(low, end):
		if amounts[cell] <= _SlabReader.FULL:
			continue
		has_slabs = _slabs.take(_run, amounts, cell, end)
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
	if has_slabs:
		_slabs.add_taken(_run, _column, floor_y, pool_y)
	if lands and pool_y > 0.0 and pool_y <= size and amounts[low] > LEAST_SPRAY:
		var width: float = _Quads.stream_width(amounts[low])
		var foot: Vector2 = Vector2(_column + 0.5 + (anchor - 1) * 0.5 * (1.0 - width), pool_y)
		if kind == _Falls.MIXED:
			liquid = _lips.liquid_in(_run, low)
		quads.add_spray(foot, anchor * 0.5, liquid, width * 1.5 * speed + 0.1)

# Streams side by side would look like a comb, so they join into a ragged sheet: 1 is to the left, and 2 to the right.
func _joins(cell: int) -> int:
	var row: float = _base[_run] + cell
	var least: float = _amounts[_start[_run] + cell] * 0.25
	var joins: int = 0
	for other in _lips.beside:
		var theirs: int = int(row - _base[other])
		if theirs < 0 or theirs > _high[other] or _amounts[_start[other] + theirs] <= least:
			continue
		joins = joins | (1 if _xs[other] < _xs[_run] else 2)
	return joins
