# Generated from scripts/water_world/render/lip_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds what is beside a fall, and draws the lips that join it to the pools that feed it. Call `survey` first.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")
const _LipReader = preload("res://addons/water_world/render/lip_reader.gd")

## The share of its width that a stream has where it starts to curve.
const CURVE_START: float = 0.56
## In cells.
const BACKLOG: float = 4.0

var net: _Network = null
var quads: _Quads = null
var layers: _LayerReader = null
## Where the stream runs: 0 down the left wall, 1 down the middle, 2 down the right wall.
var anchor: int = 1
## A lip stands in for this cell of the fall and those above it.
var first_covered: int = 0
## Whether that lip is a thin sheet, below which the stream curves away from the wall.
var curves: bool = false
## The runs in the next columns that have falls.
var beside: PackedInt32Array = PackedInt32Array()
## The runs that spill into the fall.
var sources: PackedInt32Array = PackedInt32Array()
# For each of those: its pipe's sill above the floor, how deep it runs, how high it is drawn at the brink, and 0 for
# one on the left or 1 on the right.
var _feeds: PackedVector4Array = PackedVector4Array()
# The network's arrays, which live as long as it does. Fetching them for each fall would double a survey's cost.
var _base: PackedFloat64Array = PackedFloat64Array()
var _level: PackedFloat64Array = PackedFloat64Array()
var _fall_state: PackedByteArray = PackedByteArray()
var _first_end: PackedInt32Array = PackedInt32Array()
var _next_end: PackedInt32Array = PackedInt32Array()
var _left: PackedInt32Array = PackedInt32Array()
var _right: PackedInt32Array = PackedInt32Array()
var _sill: PackedFloat64Array = PackedFloat64Array()

static func create(network: _Network, into: _Quads, layer_reader: _LayerReader) -> _LipReader:
	var reader: _LipReader = _LipReader.new()
	reader.net = network
	reader.quads = into
	reader.layers = layer_reader
	reader._base = network.runs.base
	reader._level = network.runs.level
	reader._fall_state = network.falls.state
	reader._first_end = network.pipes.first_end
	reader._next_end = network.pipes.next_end
	reader._left = network.pipes.left
	reader._right = network.pipes.right
	reader._sill = network.pipes.sill
	return reader

## `low` and `high` are the ends of the run's fall.
func survey(run: int, low: int, high: int) -> void:
	var base: float = _base[run]
	var lowest: float = maxf(_level[run], base + low - 1.5)
	var highest: float = -INF
	anchor = 1
	curves = false
	first_covered = high + 1
	beside.clear()
	_feeds.clear()
	sources.clear()
	var pipe_end: int = _first_end[run]
	while pipe_end >= 0:
		var pipe: int = pipe_end >> 1
		var on_right: bool = (pipe_end & 1) == 0
		pipe_end = _next_end[pipe_end]
		var source: int = _right[pipe] if on_right else _left[pipe]
		if _fall_state[source] != _Falls.NONE:
			beside.append(source)
		var sill: float = _sill[pipe]
		if sill <= lowest or _level[source] <= sill:
			continue
		var height: float = net.pipes.height[pipe]
		var depth: float = minf(_level[source] - sill, height)
		var flows: bool = net.pipes.flow[pipe] != 0.0
		if flows or depth >= 1.0:
			var leans: bool = flows and depth < height - _Liquids.FILM
			var brink: float = depth - minf(depth, _Quads.BRINK_DROP) * 0.5 if leans else depth
			_feeds.append(Vector4(sill - base, depth, sill - base + brink, 1.0 if on_right else 0.0))
			sources.append(source)
		# A spill backs up a little above its source; what is higher comes from elsewhere. A ledge that has run dry is
		# still damp, so the stream's tail stays on its wall.
		if sill < highest or base + high > sill + depth + (1.0 if depth < 0.5 else BACKLOG):
			continue
		anchor = 1 if sill == highest else int(on_right) * 2
		if sill > highest:
			first_covered = high + 1
		if flows or depth >= 1.0:
			first_covered = mini(high + 1, int(sill - base))
		curves = flows and depth < 1.0 and anchor != 1
		highest = sill

## `top` is the height of the chunk's top.
func add_lips(run: int, column: int, top: float) -> void:
	var floor_y: float = top - _base[run]
	for index in range(sources.size()):
		var feed: Vector4 = _feeds[index]
		if floor_y - feed.x < -2.0 or floor_y - feed.z > quads.chunk_size + _Quads.MAX_TILT:
			continue
		if feed.y >= 1.0:
			self._add_deep_lip(run, index, column, top)
		else:
			self._add_thin_lip(run, index, column, floor_y)

## The liquid that there is most of in the fall's cell that is nearest to `cell`.
func liquid_in(run: int, cell: int) -> int:
	var falls: _Falls = net.falls
	if falls.kind[run] != _Falls.MIXED:
		return falls.kind[run]
	var wet: int = clampi(cell, falls.low[run], falls.high[run])
	while wet < falls.high[run] and falls.amount_at(run, wet) == 0.0:
		wet += 1
	var parts: PackedFloat64Array = falls.parts_at(run, wet)
	var most: int = 0
	for liquid in range(1, parts.size()):
		if parts[liquid] > parts[most]:
			most = liquid
	return most

func _add_thin_lip(run: int, index: int, column: int, floor_y: float) -> void:
	var feed: Vector4 = _feeds[index]
	var cell: int = int(feed.x)
	var below: float = net.falls.amount_at(run, cell - 1)
	var width: float = _Quads.stream_width((net.falls.amount_at(run, cell) + below) * 0.5)
	var liquid: int = self.liquid_in(run, cell)
	var rows: Vector2 = Vector2(floor_y - maxf(feed.z, feed.x + 0.1), floor_y - feed.x)
	quads.add_stream(column, feed.w, liquid, rows, Vector2(width * 0.15, width * CURVE_START if curves and below > 0.0 else width))
	if below > 0.0:
		return
	# Off a low ledge the first cell lands at once, which would leave the lip hanging.
	quads.add_stream(column, feed.w, liquid, Vector2(rows.y, minf(rows.y + 1.5, floor_y)), Vector2(width, width))

# A deep spill is part of its lake: the surface carries on, down to the sill or across to the lake opposite.
func _add_deep_lip(run: int, index: int, column: int, top: float) -> void:
	var feed: Vector4 = _feeds[index]
	var floor_y: float = top - _base[run]
	var far: float = feed.x
	for opposite in _feeds:
		if opposite.w != feed.w and opposite.x < feed.z:
			far = maxf(far, opposite.z)
	var middle: float = maxf(feed.z - _Quads.MAX_TILT * 0.6, lerpf(feed.z, far, 0.35) - 0.2)
	# A quad is given its neighbours' tops, and meets them halfway.
	var near_y: float = floor_y - (feed.z * 2.0 - middle)
	var far_y: float = floor_y - (far * 2.0 - middle)
	var tops: Vector3 = Vector3(near_y, floor_y - middle, far_y) if feed.w == 0.0 else Vector3(far_y, floor_y - middle, near_y)
	var slot: int = quads.slot(column, top - net.runs.ceiling[run], floor_y - feed.x)
	quads.add_standing(slot, _Quads.SURFACE + layers.top_liquid(sources[index]), tops)
	layers.add_layers_beside(sources[index], slot, top, tops)
