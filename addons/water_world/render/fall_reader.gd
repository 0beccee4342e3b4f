# Generated from scripts/water_world/render/fall_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the liquid in mid-air under PRESSURE: a lip where it leaves a pool, a stream, and spray where it lands.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

## Less than this, falling through a cell, is not drawn.
const FAINTEST: float = 0.0005
const SOLID_MASS: float = 0.9

var net: _Network = _Network.new()
var quads: _Quads = _Quads.new()
var layers: _LayerReader = _LayerReader.new()
# Of the fall being read: its column, the height of the chunk's top, and where across the column its stream runs.
var _column: int = 0
var _top: float = 0.0
var _anchor: float = 0.5

func read(memory: _ChunkMesh) -> void:
	var falls: Dictionary = net.falls.by_run
	_top = -memory.corner.y
	for run in memory.runs:
		if not falls.has(run):
			continue
		_column = net.runs.x[run] - memory.corner.x
		self._read_fall(falls.get(run))

func _read_fall(fall: _Fall) -> void:
	var base: float = net.runs.base[fall.run]
	var feeds: PackedInt32Array = self._feeds(fall)
	var end: int = fall.high + 1
	_anchor = 0.5
	if not feeds.is_empty():
		# The highest feed decides which wall the stream runs down, and its lip stands in for the cells above its sill.
		var pipe: int = feeds[feeds.size() - 1]
		var both_sides: bool = feeds.size() > 1 and net.pipes.sill[feeds[feeds.size() - 2]] == net.pipes.sill[pipe]
		if base + fall.high <= self._sheet_top(pipe, fall.run):
			if not both_sides:
				_anchor = 1.0 if net.pipes.left[pipe] == fall.run else 0.0
			if net.pipes.flow[pipe] != 0.0:
				end = mini(end, int(net.pipes.sill[pipe] - base))
	self._add_cells(fall, end)
	for pipe in feeds:
		self._add_lip(fall, pipe, feeds)

# The pipes through which liquid spills, or lately spilled, into a fall's run, from the lowest up.
func _feeds(fall: _Fall) -> PackedInt32Array:
	var feeds: PackedInt32Array = PackedInt32Array()
	var sills: PackedFloat64Array = net.pipes.sill
	var level: PackedFloat64Array = net.runs.level
	for pipe in net.pipes.of_run[fall.run]:
		if sills[pipe] <= level[fall.run] or level[net.pipes.other_end(pipe, fall.run)] <= sills[pipe]:
			continue
		if sills[pipe] < net.runs.base[fall.run] + fall.low - 1.0:
			continue
		var place: int = feeds.size()
		while place > 0 and sills[feeds[place - 1]] > sills[pipe]:
			place -= 1
		feeds.insert(place, pipe)
	return feeds

func _sheet_top(pipe: int, run: int) -> float:
	return minf(net.runs.level[net.pipes.other_end(pipe, run)], net.pipes.lintel(pipe))

# Draws the cells below `end`.
func _add_cells(fall: _Fall, end: int) -> void:
	var floor_y: float = _top - net.runs.base[fall.run]
	var pool_y: float = _top - net.runs.level[fall.run]
	var first: int = maxi(fall.low, int(floor_y) - quads.chunk_size - 1)
	for cell in range(first, mini(end, int(floor_y) + 2)):
		var amount: float = fall.amounts[cell]
		if amount < FAINTEST:
			continue
		var y: float = floor_y - cell - 1.0
		var liquid: int = self._liquid_in(fall, cell)
		var lands: bool = y + 2.0 >= pool_y
		var bottom: float = minf(pool_y + 1.0, floor_y) if lands else y + 1.0
		if amount > SOLID_MASS:
			self._add_mass(fall, cell, liquid, Vector2(y, bottom))
			continue
		var width: float = _Quads.stream_width(amount)
		var upper: float = (width + _Quads.stream_width(fall.amount_at(cell + 1))) * 0.5
		var lower: float = width if lands else (width + _Quads.stream_width(fall.amount_at(cell - 1))) * 0.5
		quads.add_stream(_column, _anchor, liquid, Vector2(y, bottom), Vector2(upper, lower))
		if lands and pool_y > 0.0 and pool_y <= quads.chunk_size:
			var middle: float = _column + 0.5 + (_anchor - 0.5) * (1.0 - width)
			quads.add_spray(middle, pool_y, liquid, width * 1.5 * fall.speeds[cell] + 0.1)

# A full cell falls as part of a body of liquid, and looks like one.
func _add_mass(fall: _Fall, cell: int, liquid: int, rows: Vector2) -> void:
	var surface: float = rows.x
	while rows.x - surface < 3.0 and fall.amount_at(cell + 1 + int(rows.x - surface)) > SOLID_MASS:
		surface -= 1.0
	var above: int = cell + 1 + int(rows.x - surface)
	var covered: bool = net.runs.base[fall.run] + above >= net.runs.ceiling[fall.run]
	if covered or rows.x - surface >= 3.0:
		surface = _Quads.SUNKEN
	var slot: int = quads.slot(_column, rows.x, ceilf(rows.y))
	quads.add_standing(slot, _Quads.SURFACE + liquid, Vector3(surface, surface, surface))

func _add_lip(fall: _Fall, pipe: int, feeds: PackedInt32Array) -> void:
	var source: int = net.pipes.other_end(pipe, fall.run)
	var sill: float = net.pipes.sill[pipe]
	var depth: float = self._sheet_top(pipe, fall.run) - sill
	var sill_y: float = _top - sill
	if net.pipes.flow[pipe] == 0.0 or sill_y < 0.0 or sill_y - depth > quads.chunk_size + 1.0:
		return
	var from_left: bool = net.pipes.right[pipe] == fall.run
	var cell: int = int(sill - net.runs.base[fall.run])
	var liquid: int = self._liquid_in(fall, cell) if fall.amount_at(cell) > 0.0 else layers.top_liquid(source)
	var side: float = self._side_height(pipe, source)
	if depth < 1.0:
		var width: float = _Quads.stream_width(maxf(fall.amount_at(cell), fall.amount_at(cell - 1)))
		var rows: Vector2 = Vector2(sill_y - maxf(side - sill, 0.1), sill_y)
		quads.add_stream(_column, 0.0 if from_left else 1.0, liquid, rows, Vector2(width * 0.4, width))
		# The first cell may land at once, which would leave the lip hanging.
		if cell - 1 < fall.low:
			var drop: Vector2 = Vector2(sill_y, minf(sill_y + 1.5, _top - net.runs.base[fall.run]))
			quads.add_stream(_column, 0.0 if from_left else 1.0, liquid, drop, Vector2(width, width))
		return
	# A deep spill is part of its lake: the surface carries on, down to the sill or across to the lake opposite.
	var far_side: float = sill
	for opposite in feeds:
		var faces: bool = (net.pipes.right[opposite] == fall.run) != from_left
		if faces and net.pipes.sill[opposite] < side and net.pipes.lintel(opposite) > sill:
			far_side = maxf(far_side, self._side_height(opposite, net.pipes.other_end(opposite, fall.run)))
	var middle: float = maxf(side - _Quads.MAX_TILT, (side + far_side) * 0.5 + (side - far_side) * 0.15)
	var near_y: float = _top - (side * 2.0 - middle)
	var far_y: float = _top - (far_side * 2.0 - middle)
	var tops: Vector3 = Vector3(near_y if from_left else far_y, _top - middle, far_y if from_left else near_y)
	var slot: int = quads.slot(_column, _top - net.runs.ceiling[fall.run], sill_y)
	quads.add_standing(slot, _Quads.SURFACE + layers.top_liquid(source), tops)
	layers.add_lower_layers(source, slot, _top, 0.0, 0)

# How high a pool is drawn where it spills through a pipe.
func _side_height(pipe: int, source: int) -> float:
	var level: float = net.runs.level[source]
	if level >= net.pipes.lintel(pipe) - _Liquids.FILM:
		return net.pipes.lintel(pipe)
	return maxf((level + net.pipes.sill[pipe]) * 0.5, level - _Quads.MAX_TILT)

static func _liquid_in(fall: _Fall, cell: int) -> int:
	if fall.kind != _Fall.MIXED:
		return fall.kind
	var parts: PackedFloat64Array = fall.parts_at(cell)
	var most: int = 0
	for liquid in range(parts.size()):
		if parts[liquid] > parts[most]:
			most = liquid
	return most
