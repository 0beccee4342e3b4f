# Generated from scripts/water_world/render/fall_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the liquid in mid-air under PRESSURE. A quad holds four cells' amounts, which the shader turns into a stream.

const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _LipReader = preload("res://addons/water_world/render/lip_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

const FULL: float = 0.9
const LEAST_SPRAY: float = 0.002
## The most cells that a stream is stretched to reach its pool.
const LONGEST_GAP: float = 4.0
## How many columns are searched for the lake that a full cell belongs to.
const LAKE_SEARCH: int = 4

var net: _Network = _Network.new()
var quads: _Quads = _Quads.new()
var lips: _LipReader = _LipReader.new()
# Of the fall being read: its column, and the y of its floor.
var _column: int = 0
var _floor_y: float = 0.0

func read(memory: _ChunkMesh) -> void:
	var falls: Dictionary = net.falls.by_run
	var base: PackedFloat64Array = net.runs.base
	var brim: PackedFloat64Array = net.runs.brim
	var ceiling: PackedFloat64Array = net.runs.ceiling
	var top: float = -memory.corner.y
	var bottom: float = top - quads.chunk_size
	var index: int = -1
	for run in memory.runs:
		index += 1
		# Falling liquid lowers a run's brim, which is quicker to see than a key.
		if brim[run] == ceiling[run] or not falls.has(run):
			continue
		var fall: _Fall = falls.get(run)
		if base[run] + fall.low - LONGEST_GAP > top:
			continue
		_column = memory.slots[index] & 31
		_floor_y = top - base[run]
		lips.survey(fall)
		if base[run] + lips.first_covered > bottom and lips.first_covered > fall.low:
			self._add_stream(fall, top)
		lips.add_lips(fall, _column, top)

func _add_stream(fall: _Fall, top: float) -> void:
	var low: int = fall.low
	var end: int = lips.first_covered
	var size: int = quads.chunk_size
	var floor_y: float = _floor_y
	var amounts: PackedFloat64Array = fall.amounts.slice(0, end + 1)
	amounts.resize(end + 5)
	var full_spans: PackedInt32Array = PackedInt32Array()
	for cell in range(low, end):
		if amounts[cell] <= FULL:
			continue
		full_spans = self._take_lake(fall, amounts, cell, end)
		break
	# A stream's front is faint, so a thick end has only just been left behind by a pool that sank.
	var pool_y: float = top - net.runs.level[fall.run]
	var gap: float = pool_y - floor_y + low
	var lands: bool = gap <= 1.0 or (gap < LONGEST_GAP and amounts[low] > 0.15 and fall.speeds[low] > net.tuning.first_fall_speed * 2.0)
	var first: int = maxi(low - 1, 0) & -4
	var bottom: float = floor_y - low
	if lands:
		for cell in range(first, low):
			amounts[cell] = amounts[low]
		bottom = minf(pool_y + 1.0, floor_y)
		quads.note_surface(floor_y - low - 1.0)
	var top_y: int = clampi(int(floor_y) - end, -1, size + 1)
	var place: int = _column | (lips.anchor << 5) | ((top_y + 1) << 15) | (int(lips.curves) << 21)
	var beside: Array[_Fall] = lips.beside
	var liquid: int = fall.kind
	for cell in range(first, end, 4):
		var y: int = int(floor_y) - cell
		if cell > first:
			bottom = y - 0.5
		if bottom < 0.0:
			break
		if y - 4.5 > size:
			continue
		if fall.kind == _Fall.MIXED:
			liquid = _LipReader.liquid_in(fall, clampi(cell + 2, low, end - 1))
		var joins: int = 0 if beside.is_empty() else self._joins(fall, clampi(cell + 2, low, end - 1))
		quads.add(Vector4(place | (joins << 7) | ((y + 16) << 9), _Quads.FALL + _Quads.STILL + liquid, bottom, amounts[cell + 4]), Vector4(amounts[cell], amounts[cell + 1], amounts[cell + 2], amounts[cell + 3]))
	for at in range(0, full_spans.size(), 2):
		self._add_lake(fall, full_spans[at], full_spans[at + 1], pool_y)
	if lands and pool_y > 0.0 and pool_y <= size and amounts[low] > LEAST_SPRAY:
		var width: float = _Quads.stream_width(amounts[low])
		var middle: float = _column + 0.5 + (lips.anchor - 1) * 0.5 * (1.0 - width)
		var strength: float = width * 1.5 * fall.speeds[low] + 0.1
		quads.add_spray(Vector2(middle, pool_y), lips.anchor * 0.5, _LipReader.liquid_in(fall, low), strength)

# Streams side by side would look like a comb, so they join into a ragged sheet: 1 is to the left, and 2 to the right.
func _joins(fall: _Fall, cell: int) -> int:
	var base: PackedFloat64Array = net.runs.base
	var xs: PackedInt32Array = net.runs.x
	var joins: int = 0
	for other in lips.beside:
		if other.amount_at(cell + int(base[fall.run] - base[other.run])) <= fall.amounts[cell] * 0.25:
			continue
		joins = joins | (1 if xs[other.run] < xs[fall.run] else 2)
	return joins

# Empties the stretches of full cells that should look like lake, and returns them as first, end pairs.
func _take_lake(fall: _Fall, amounts: PackedFloat64Array, from: int, end: int) -> PackedInt32Array:
	var spans: PackedInt32Array = PackedInt32Array()
	var first: int = -1
	for cell in range(from, end + 1):
		if cell < end and amounts[cell] > FULL:
			if first < 0:
				first = cell
		elif first >= 0:
			if self._is_still_lake(fall, cell - 1):
				spans.append(first)
				spans.append(cell)
				for taken in range(first, cell):
					amounts[taken] = 0.0
			first = -1
	return spans

# Whether a full cell has not begun to move, or has only full cells between it and a lake.
func _is_still_lake(fall: _Fall, cell: int) -> bool:
	if fall.speeds[cell] <= net.tuning.first_fall_speed * 1.01:
		return true
	if lips.beside.is_empty():
		return false
	var row: int = int(net.runs.base[fall.run]) + cell
	for direction in range(-1, 2, 2):
		for distance in range(1, LAKE_SEARCH):
			var run: int = net.runs.at(net.runs.x[fall.run] + direction * distance, row)
			if run >= 0 and net.runs.level[run] > row + 0.5:
				return true
			if run < 0 or net.falls.amount_at(run, row) < 0.5:
				break
	return false

func _add_lake(fall: _Fall, first: int, end: int, pool_y: float) -> void:
	var top: float = _floor_y - end
	var bottom: float = ceilf(pool_y) if first == fall.low and pool_y - (_floor_y - first) < 1.0 else _floor_y - first
	if bottom <= 0.0 or top > quads.chunk_size:
		return
	var under_lip: bool = end == lips.first_covered and end <= fall.high
	var under_rock: bool = net.runs.base[fall.run] + end >= net.runs.ceiling[fall.run]
	var surface: float = _Quads.SUNKEN if under_lip or under_rock else maxf(top, _Quads.SUNKEN)
	var liquid: int = -1
	# From the top down, each liquid covers the one before it.
	for cell in range(end - 1, first - 1 if fall.kind == _Fall.MIXED else end - 2, -1):
		var here: int = _LipReader.liquid_in(fall, cell)
		if here == liquid:
			continue
		var y: float = surface if liquid < 0 else maxf(_floor_y - cell - 1.0, _Quads.SUNKEN)
		var shape: int = _Quads.SURFACE if liquid < 0 else _Quads.LAYER
		quads.add_standing(quads.slot(_column, top, bottom), shape + here, Vector3(y, y, y))
		liquid = here
