# Generated from scripts/water_world/render/slab_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the slabs of a fall: the stretches of full cells that should still look like lake, and not like a stream.

const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _LipReader = preload("res://addons/water_world/render/lip_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _SlabReader = preload("res://addons/water_world/render/slab_reader.gd")

const FULL: float = 0.9
## How many columns each way are searched for the lake that a full cell belongs to.
const LAKE_SEARCH: int = 3

var _net: _Network = null
var _falls: _Falls = null
var _quads: _Quads = null
var _lips: _LipReader = null
# As first, end pairs of cells.
var _taken: PackedInt32Array = PackedInt32Array()

static func create(network: _Network, into: _Quads, lips: _LipReader) -> _SlabReader:
	var reader: _SlabReader = _SlabReader.new()
	reader._net = network
	reader._falls = network.falls
	reader._quads = into
	reader._lips = lips
	return reader

## Empties the slabs in a copy of the surveyed fall's `amounts`. Returns whether there were any.
func take(run: int, amounts: PackedFloat64Array, from: int, end: int) -> bool:
	_taken.clear()
	var first: int = -1
	for cell in range(from, end + 1):
		if cell < end and amounts[cell] > FULL:
			if first < 0:
				first = cell
		elif first >= 0:
			if self._is_still_lake(run, cell - 1):
				_taken.append(first)
				_taken.append(cell)
				for emptied in range(first, cell):
					amounts[emptied] = 0.0
			first = -1
	return not _taken.is_empty()

func add_taken(run: int, column: int, floor_y: float, pool_y: float) -> void:
	for at in range(0, _taken.size(), 2):
		var first: int = _taken[at]
		var end: int = _taken[at + 1]
		var reaches_pool: bool = first == _falls.low[run] and pool_y - (floor_y - first) < 1.0
		var bottom: float = ceilf(pool_y) if reaches_pool else floor_y - first
		if bottom <= 0.0 or floor_y - end > _quads.chunk_size:
			continue
		self._add(run, first, end, floor_y, _quads.slot(column, floor_y - end, bottom))

# Whether a full cell has not begun to move, or has only full cells between it and a lake.
func _is_still_lake(run: int, cell: int) -> bool:
	var starts: PackedInt32Array = _falls.cells.start
	if _falls.cells.speeds[starts[run] + cell] <= _net.tuning.first_fall_speed * 1.01:
		return true
	if _lips.beside.is_empty():
		return false
	var pipes: _Pipes = _net.pipes
	var next_end: PackedInt32Array = pipes.next_end
	var sills: PackedFloat64Array = pipes.sill
	var base: PackedFloat64Array = _net.runs.base
	var row: float = base[run] + cell
	# A run is at the even end of the pipes on its right. Following pipes is several times quicker than finding cells.
	for side in range(2):
		var far_runs: PackedInt32Array = pipes.right if side == 0 else pipes.left
		var here: int = run
		for _distance in range(LAKE_SEARCH):
			var end: int = pipes.first_end[here]
			while end >= 0 and ((end & 1) != side or row < sills[end >> 1] or row >= sills[end >> 1] + pipes.height[end >> 1]):
				end = next_end[end]
			if end < 0:
				break
			here = far_runs[end >> 1]
			if _net.runs.level[here] > row + 0.5:
				return true
			var theirs: int = int(row - base[here])
			if theirs > _falls.high[here] or _falls.cells.amounts[starts[here] + theirs] < 0.5:
				break
	return false

func _add(run: int, first: int, end: int, floor_y: float, slot: int) -> void:
	var under_lip: bool = end == _lips.first_covered and end <= _falls.high[run]
	var under_rock: bool = _net.runs.base[run] + end >= _net.runs.ceiling[run]
	var surface: float = _Quads.SUNKEN if under_lip or under_rock else maxf(floor_y - end, _Quads.SUNKEN)
	var liquid: int = _lips.liquid_in(run, end - 1)
	_quads.add_standing(slot, _Quads.SURFACE + liquid, Vector3(surface, surface, surface))
	if _falls.kind[run] != _Falls.MIXED:
		return
	# From the top down, each liquid covers the one before it.
	for cell in range(end - 2, first - 1, -1):
		var lower: int = _lips.liquid_in(run, cell)
		var y: float = maxf(floor_y - cell - 1.0, _Quads.SUNKEN)
		if lower != liquid:
			_quads.add_standing(slot, _Quads.LAYER + lower, Vector3(y, y, y))
		liquid = lower
