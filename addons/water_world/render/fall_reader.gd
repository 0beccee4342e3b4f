# Generated from scripts/water_world/render/fall_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the liquid in mid-air under PRESSURE: a stream, or part of a wider sheet, and spray where it lands.

const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _LipReader = preload("res://addons/water_world/render/lip_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

## Less than this, falling through a cell, is not drawn.
const FAINTEST: float = 0.0005
## The most cells that a stream is stretched to reach its pool.
const LONGEST_GAP: int = 5
const FULL: float = 0.9
## How many columns are searched for the lake that a full cell belongs to.
const LAKE_SEARCH: int = 6

var net: _Network = _Network.new()
var quads: _Quads = _Quads.new()
var lips: _LipReader = _LipReader.new()
# Of the fall being read: its column, and the ys of its floor and of the pool that it lands in.
var _column: int = 0
var _floor_y: float = 0.0
var _pool_y: float = 0.0
var _neighbours: Array[_Fall] = []

func read(memory: _ChunkMesh) -> void:
	var falls: Dictionary = net.falls.by_run
	var top: float = -memory.corner.y
	for run in memory.runs:
		if not falls.has(run):
			continue
		var fall: _Fall = falls.get(run)
		_column = net.runs.x[run] - memory.corner.x
		_floor_y = top - net.runs.base[run]
		_pool_y = top - net.runs.level[run]
		_neighbours.clear()
		for pipe in net.pipes.of_run[run]:
			var beside: _Fall = falls.get(net.pipes.other_end(pipe, run))
			if beside != null:
				_neighbours.append(beside)
		lips.survey(fall)
		self._add_cells(fall)
		lips.add_lips(fall, _column, top)

func _add_cells(fall: _Fall) -> void:
	var first: int = maxi(fall.low, int(_floor_y) - quads.chunk_size - 1)
	for cell in range(first, mini(lips.first_covered, int(_floor_y) + LONGEST_GAP)):
		var amount: float = fall.amounts[cell]
		if amount < FAINTEST:
			continue
		var y: float = _floor_y - cell - 1.0
		var liquid: int = _LipReader.liquid_in(fall, cell)
		# A stream's front is faint, so a thick end has only just been left behind by a pool that sank.
		var cut_short: bool = cell == fall.low and amount > 0.15 and fall.speeds[cell] > net.tuning.first_fall_speed * 2.0
		var lands: bool = y + (LONGEST_GAP if cut_short else 2) >= _pool_y
		if lands:
			quads.note_surface(y)
		var rows: Vector2 = Vector2(y, minf(_pool_y + 1.0, _floor_y) if lands else y + 1.0)
		if amount > FULL and self._is_still_lake(fall, cell):
			self._add_lake(fall, cell, liquid, rows)
			continue
		var width: float = _Quads.stream_width(amount)
		var anchor: float = lips.anchor
		if _neighbours.is_empty() or not self._add_sheet(fall, cell, liquid, rows):
			var upper: float = (width + _Quads.stream_width(fall.amount_at(cell + 1))) * 0.5
			var lower: float = width if lands else (width + _Quads.stream_width(fall.amount_at(cell - 1))) * 0.5
			quads.add_stream(_column, anchor, liquid, rows, Vector2(upper, lower))
		if lands and _pool_y > 0.0 and _pool_y <= quads.chunk_size:
			var middle: float = _column + 0.5 + (anchor - 0.5) * (1.0 - width)
			quads.add_spray(middle, _pool_y, liquid, width * 1.5 * fall.speeds[cell] + 0.1)

# Streams side by side would look like a comb, so they are spread into one ragged sheet. Returns whether this one was.
func _add_sheet(fall: _Fall, cell: int, liquid: int, rows: Vector2) -> bool:
	var base: PackedFloat64Array = net.runs.base
	var width: float = _Quads.stream_width(fall.amounts[cell])
	var alone: Vector2 = Vector2((1.0 - width) * lips.anchor, (1.0 - width) * lips.anchor + width)
	var sides: Vector2 = Vector2(alone)
	for beside in _neighbours:
		if beside.amount_at(cell + int(base[fall.run] - base[beside.run])) < fall.amounts[cell] * 0.25:
			continue
		if net.runs.x[beside.run] < net.runs.x[fall.run]:
			sides.x = 0.0
		else:
			sides.y = 1.0
	if sides == alone:
		return false
	quads.add_sheet(Vector2(_column + sides.x, _column + sides.y), liquid, rows, width)
	return true

# Whether a full cell has not begun to move, or has only full cells between it and a lake.
func _is_still_lake(fall: _Fall, cell: int) -> bool:
	if fall.speeds[cell] <= net.tuning.first_fall_speed * 1.01:
		return true
	var row: int = int(net.runs.base[fall.run]) + cell
	for direction in range(-1, 2, 2):
		for distance in range(1, LAKE_SEARCH):
			var run: int = net.runs.at(net.runs.x[fall.run] + direction * distance, row)
			if run >= 0 and net.runs.level[run] > row + 0.5:
				return true
			if run < 0 or net.falls.amount_at(run, row) < 0.5:
				break
	return false

func _add_lake(fall: _Fall, cell: int, liquid: int, rows: Vector2) -> void:
	var above: int = 0
	while above < 3 and fall.amount_at(cell + 1 + above) > FULL:
		above += 1
	var covered: bool = net.runs.base[fall.run] + cell + 1 + above >= net.runs.ceiling[fall.run]
	var surface: float = _Quads.SUNKEN if covered or above == 3 else rows.x - above
	var slot: int = quads.slot(_column, rows.x, ceilf(rows.y))
	quads.add_standing(slot, _Quads.SURFACE + liquid, Vector3(surface, surface, surface))
