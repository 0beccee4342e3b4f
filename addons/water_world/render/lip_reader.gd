# Generated from scripts/water_world/render/lip_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds what is beside a fall, and draws the lips that join it to the pools that feed it. Call `survey` first.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

## The share of its width that a stream has where it starts to curve.
const CURVE_START: float = 0.56
## In cells.
const BACKLOG: float = 4.0

var net: _Network = _Network.new()
var quads: _Quads = _Quads.new()
var layers: _LayerReader = _LayerReader.new()
## Where the stream runs: 0 down the left wall, 1 down the middle, 2 down the right wall.
var anchor: int = 1
## A lip stands in for this cell of the fall and those above it.
var first_covered: int = 0
## Whether that lip is a thin sheet, below which the stream curves away from the wall.
var curves: bool = false
## The falls in the next columns.
var beside: Array[_Fall] = []
# For each pipe that spills into the fall's run: its sill above the floor, how deep it runs, how high it is drawn at
# the brink, and 0 for one on the left or 1 on the right.
var _feeds: PackedVector4Array = PackedVector4Array()
var _sources: PackedInt32Array = PackedInt32Array()

func survey(fall: _Fall) -> void:
	var pipes: _Pipes = net.pipes
	var level: PackedFloat64Array = net.runs.level
	var falls: Dictionary = net.falls.by_run
	var run: int = fall.run
	var base: float = net.runs.base[run]
	var lowest: float = maxf(level[run], base + fall.low - 1.5)
	var highest: float = -INF
	anchor = 1
	curves = false
	first_covered = fall.high + 1
	beside.clear()
	_feeds.clear()
	_sources.clear()
	for pipe in pipes.pipes_of(run):
		var on_right: bool = pipes.left[pipe] == run
		var source: int = pipes.right[pipe] if on_right else pipes.left[pipe]
		if falls.has(source):
			beside.append(falls.get(source))
		var sill: float = pipes.sill[pipe]
		if sill <= lowest or level[source] <= sill:
			continue
		var depth: float = minf(level[source] - sill, pipes.height[pipe])
		var flows: bool = pipes.flow[pipe] != 0.0
		if flows or depth >= 1.0:
			var leans: bool = flows and depth < pipes.height[pipe] - _Liquids.FILM
			var brink: float = depth - minf(depth, _Quads.BRINK_DROP) * 0.5 if leans else depth
			_feeds.append(Vector4(sill - base, depth, sill - base + brink, 1.0 if on_right else 0.0))
			_sources.append(source)
		# A spill backs up a little above its source; what is higher comes from elsewhere. A ledge that has run dry is
		# still damp, so the stream's tail stays on its wall.
		if sill < highest or base + fall.high > sill + depth + (1.0 if depth < 0.5 else BACKLOG):
			continue
		anchor = 1 if sill == highest else int(on_right) * 2
		if sill > highest:
			first_covered = fall.high + 1
		if flows or depth >= 1.0:
			first_covered = mini(fall.high + 1, int(sill - base))
		curves = flows and depth < 1.0 and anchor != 1
		highest = sill

## `top` is the height of the chunk's top.
func add_lips(fall: _Fall, column: int, top: float) -> void:
	for index in range(_sources.size()):
		var feed: Vector4 = _feeds[index]
		var floor_y: float = top - net.runs.base[fall.run]
		if floor_y - feed.x < -2.0 or floor_y - feed.z > quads.chunk_size + _Quads.MAX_TILT:
			continue
		if feed.y >= 1.0:
			self._add_deep_lip(fall, index, column, top)
		else:
			self._add_thin_lip(fall, index, column, floor_y)

## The liquid that there is most of in a cell of a fall.
static func liquid_in(fall: _Fall, cell: int) -> int:
	if fall.kind != _Fall.MIXED:
		return fall.kind
	var wet: int = cell
	while wet < fall.high and fall.amounts[wet] == 0.0:
		wet += 1
	var parts: PackedFloat64Array = fall.parts_at(wet)
	var most: int = 0
	for liquid in range(1, parts.size()):
		if parts[liquid] > parts[most]:
			most = liquid
	return most

func _add_thin_lip(fall: _Fall, index: int, column: int, floor_y: float) -> void:
	var feed: Vector4 = _feeds[index]
	var cell: int = int(feed.x)
	var below: float = fall.amount_at(cell - 1)
	var width: float = _Quads.stream_width((fall.amount_at(cell) + below) * 0.5)
	var liquid: int = self.liquid_in(fall, clampi(cell, fall.low, fall.high))
	var rows: Vector2 = Vector2(floor_y - maxf(feed.z, feed.x + 0.1), floor_y - feed.x)
	quads.add_stream(column, feed.w, liquid, rows, Vector2(width * 0.15, width * CURVE_START if curves and below > 0.0 else width))
	if below > 0.0:
		return
	# Off a low ledge the first cell lands at once, which would leave the lip hanging.
	quads.add_stream(column, feed.w, liquid, Vector2(rows.y, minf(rows.y + 1.5, floor_y)), Vector2(width, width))

# A deep spill is part of its lake: the surface carries on, down to the sill or across to the lake opposite.
func _add_deep_lip(fall: _Fall, index: int, column: int, top: float) -> void:
	var feed: Vector4 = _feeds[index]
	var floor_y: float = top - net.runs.base[fall.run]
	var far: float = feed.x
	for opposite in _feeds:
		if opposite.w != feed.w and opposite.x < feed.z:
			far = maxf(far, opposite.z)
	var middle: float = maxf(feed.z - _Quads.MAX_TILT * 0.6, lerpf(feed.z, far, 0.35) - 0.2)
	# A quad is given its neighbours' tops, and meets them halfway.
	var near_y: float = floor_y - (feed.z * 2.0 - middle)
	var far_y: float = floor_y - (far * 2.0 - middle)
	var tops: Vector3 = Vector3(near_y, floor_y - middle, far_y) if feed.w == 0.0 else Vector3(far_y, floor_y - middle, near_y)
	var slot: int = quads.slot(column, top - net.runs.ceiling[fall.run], floor_y - feed.x)
	quads.add_standing(slot, _Quads.SURFACE + layers.top_liquid(_sources[index]), tops)
	layers.add_layers_beside(_sources[index], slot, top, tops)
