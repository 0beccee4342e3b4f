# Generated from scripts/water_world/render/lip_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Draws the lips that join a fall to the pools that feed it. Call `survey` first, for each fall.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")
const _Quads = preload("res://addons/water_world/render/quads.gd")

## In cells.
const BACKLOG: float = 4.0

var net: _Network = _Network.new()
var quads: _Quads = _Quads.new()
var layers: _LayerReader = _LayerReader.new()
## Where across its column the stream runs: 0 down the left wall, 1 down the right.
var anchor: float = 0.5
## A lip stands in for this cell of the fall and those above it.
var first_covered: int = 0
# The pipes through which liquid spills, or lately spilled, into the fall's run, from the lowest up.
var _feeds: PackedInt32Array = PackedInt32Array()

func survey(fall: _Fall) -> void:
	var sills: PackedFloat64Array = net.pipes.sill
	var base: float = net.runs.base[fall.run]
	self._list_feeds(fall)
	anchor = 0.5
	first_covered = fall.high + 1
	if _feeds.is_empty():
		return
	var last: int = _feeds.size() - 1
	var pipe: int = _feeds[last]
	# A spill backs up a little above its source. What is higher still comes from elsewhere.
	var depth: float = self._depth(pipe, fall.run)
	if base + fall.high > sills[pipe] + depth + (1.0 if depth < 0.5 else BACKLOG):
		return
	if last == 0 or sills[_feeds[last - 1]] != sills[pipe]:
		anchor = 1.0 if net.pipes.left[pipe] == fall.run else 0.0
	if net.pipes.flow[pipe] != 0.0 or depth >= 1.0:
		first_covered = mini(first_covered, int(sills[pipe] - base))

## `top` is the height of the chunk's top.
func add_lips(fall: _Fall, column: int, top: float) -> void:
	for pipe in _feeds:
		var depth: float = self._depth(pipe, fall.run)
		if depth >= 1.0:
			self._add_deep_lip(fall, pipe, column, top)
		elif net.pipes.flow[pipe] != 0.0:
			self._add_thin_lip(fall, pipe, column, top)

## The liquid that there is most of in a cell of a fall.
static func liquid_in(fall: _Fall, cell: int) -> int:
	if fall.kind != _Fall.MIXED:
		return fall.kind
	var parts: PackedFloat64Array = fall.parts_at(cell)
	var most: int = 0
	for liquid in range(parts.size()):
		if parts[liquid] > parts[most]:
			most = liquid
	return most

func _list_feeds(fall: _Fall) -> void:
	var sills: PackedFloat64Array = net.pipes.sill
	var level: PackedFloat64Array = net.runs.level
	var lowest: float = maxf(level[fall.run], net.runs.base[fall.run] + fall.low - 1.5)
	_feeds.clear()
	for pipe in net.pipes.of_run[fall.run]:
		if sills[pipe] <= lowest or self._depth(pipe, fall.run) <= 0.0:
			continue
		var place: int = _feeds.size()
		while place > 0 and sills[_feeds[place - 1]] > sills[pipe]:
			place -= 1
		_feeds.insert(place, pipe)

# How deep the liquid is that a pipe brings to a run.
func _depth(pipe: int, run: int) -> float:
	var level: float = net.runs.level[net.pipes.other_end(pipe, run)]
	return minf(level - net.pipes.sill[pipe], net.pipes.height[pipe])

# How high a pool is drawn where it spills through a pipe.
func _brink(pipe: int, run: int) -> float:
	var depth: float = self._depth(pipe, run)
	var flat: bool = net.pipes.flow[pipe] == 0.0 or depth >= net.pipes.height[pipe] - _Liquids.FILM
	return net.pipes.sill[pipe] + depth - (0.0 if flat else minf(depth, _Quads.BRINK_DROP) * 0.5)

func _add_thin_lip(fall: _Fall, pipe: int, column: int, top: float) -> void:
	var sill: float = net.pipes.sill[pipe]
	var cell: int = int(sill - net.runs.base[fall.run])
	var side: float = 0.0 if net.pipes.right[pipe] == fall.run else 1.0
	var source: int = net.pipes.other_end(pipe, fall.run)
	var liquid: int = self.liquid_in(fall, cell) if fall.amount_at(cell) > 0.0 else layers.top_liquid(source)
	var width: float = (_Quads.stream_width(fall.amount_at(cell)) + _Quads.stream_width(fall.amount_at(cell - 1))) * 0.5
	var rows: Vector2 = Vector2(top - maxf(self._brink(pipe, fall.run), sill + 0.1), top - sill)
	if rows.y < -2.0 or rows.x > quads.chunk_size:
		return
	quads.add_stream(column, side, liquid, rows, Vector2(width * 0.4, width))
	if fall.amount_at(cell - 1) > 0.0:
		return
	# Off a low ledge the first cell lands at once, which would leave the lip hanging.
	var drop: Vector2 = Vector2(rows.y, minf(rows.y + 1.5, top - net.runs.base[fall.run]))
	quads.add_stream(column, side, liquid, drop, Vector2(width, width))

# A deep spill is part of its lake: the surface carries on, down to the sill or across to the lake opposite.
func _add_deep_lip(fall: _Fall, pipe: int, column: int, top: float) -> void:
	var sill: float = net.pipes.sill[pipe]
	var near: float = self._brink(pipe, fall.run)
	if top - sill <= 0.0 or top - near > quads.chunk_size + _Quads.MAX_TILT:
		return
	var from_left: bool = net.pipes.right[pipe] == fall.run
	var far: float = sill
	for opposite in _feeds:
		if (net.pipes.right[opposite] == fall.run) == from_left:
			continue
		if net.pipes.sill[opposite] < near and net.pipes.lintel(opposite) > sill:
			far = maxf(far, self._brink(opposite, fall.run))
	var middle: float = maxf(near - _Quads.MAX_TILT * 0.6, lerpf(near, far, 0.35) - 0.2)
	# A quad is given its neighbours' tops, and meets them halfway.
	var near_y: float = top - (near * 2.0 - middle)
	var far_y: float = top - (far * 2.0 - middle)
	var tops: Vector3 = Vector3(near_y if from_left else far_y, top - middle, far_y if from_left else near_y)
	var slot: int = quads.slot(column, top - net.runs.ceiling[fall.run], top - sill)
	var source: int = net.pipes.other_end(pipe, fall.run)
	quads.add_standing(slot, _Quads.SURFACE + layers.top_liquid(source), tops)
	layers.add_layers_beside(source, slot, top, tops)
