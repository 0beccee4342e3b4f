# Generated from scripts/water_world/render/run_reader.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/render/reader.gd"
## Reads the PRESSURE rule: one quad for each run, whose top leans towards the surfaces that it is joined to.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _PressureRule = preload("res://addons/water_world/sim/pressure/pressure_rule.gd")
const _FallReader = preload("res://addons/water_world/render/fall_reader.gd")
const _LayerReader = preload("res://addons/water_world/render/layer_reader.gd")
const _Reader = preload("res://addons/water_world/render/reader.gd")
const _RunReader = preload("res://addons/water_world/render/run_reader.gd")

## A sheet that runs down a step no higher than this joins the surface below without a fall.
const STEP_HEIGHT: float = 0.75
## Added to a depth when flow is turned into speed, so that a thin sheet does not count as a torrent.
const SHALLOWS: float = 0.3
const FLOW_SCALE: float = 0.6

var _rule: _PressureRule = null
var _falls: _FallReader = null
var _layers: _LayerReader = null
# The levels before and after the latest steps, and the count of run edits that they are good for.
var _before: PackedFloat64Array = PackedFloat64Array()
var _after: PackedFloat64Array = PackedFloat64Array()
var _run_edits: int = -1
var _step_share: float = 1.0

static func create(rule: _PressureRule) -> _RunReader:
	var reader: _RunReader = _RunReader.new()
	reader._rule = rule
	reader._layers = _LayerReader.create(rule.committed(), reader.quads)
	reader._falls = _FallReader.create(rule.committed(), reader.quads, reader._layers)
	return reader

func advance(steps: int, any_changed: bool) -> void:
	if any_changed:
		stamp_in_use = true
	if steps == 0 or not stamp_in_use:
		return
	_before = _after
	_after = _rule.committed().runs.level.duplicate()
	_step_share = 1.0 / steps
	stamp_in_use = any_changed
	stamp = (stamp % (_Quads.STAMPS - 1)) + 1

## This loop is most of the cost of drawing moving water, so the common case, one liquid with a free surface, makes
## no call. The simulation's heights point up; `top` turns them into the chunk's ys.
func read(chunk: _ChunkMesh) -> void:
	var net: _Network = _rule.committed()
	if chunk.run_edits != net.runs.edits or _run_edits != net.runs.edits:
		self._list_runs(chunk)
	var base: PackedFloat64Array = net.runs.base
	var ceiling: PackedFloat64Array = net.runs.ceiling
	var level: PackedFloat64Array = net.runs.level
	var kind: PackedInt32Array = net.runs.kind
	var first_end: PackedInt32Array = net.pipes.first_end
	var next_end: PackedInt32Array = net.pipes.next_end
	var lefts: PackedInt32Array = net.pipes.left
	var rights: PackedInt32Array = net.pipes.right
	var sills: PackedFloat64Array = net.pipes.sill
	var heights: PackedFloat32Array = net.pipes.height
	var flows: PackedFloat64Array = net.pipes.flow
	var before: PackedFloat64Array = _before
	var share: float = _step_share
	var runs: PackedInt32Array = chunk.runs
	var slots: PackedInt32Array = chunk.slots
	var top: float = -chunk.corner.y
	var out_of_reach: float = top - quads.chunk_size - _Quads.MAX_TILT - 0.5
	var sunken_above: float = top + _Quads.SURFACE_REACH
	var moving_code: float = _Quads.SURFACE + _Quads.STILL + stamp * _Quads.STAMP
	# Falls come first, so that the pools they enter are drawn over their ends.
	if net.falls.count > 0:
		_falls.read(chunk)
	quads.reserve(runs.size())
	var data: PackedVector4Array = quads.data
	var at: int = quads.used
	var highest: float = INF
	var lowest: float = -INF
	var layered: PackedVector3Array = PackedVector3Array()
	for index in range(runs.size()):
		var run: int = runs[index]
		var own: float = level[run]
		if own < out_of_reach or own - base[run] <= _Liquids.FILM:
			continue
		var liquid: int = kind[run]
		if liquid < 0:
			liquid = _layers.top_liquid(run)
			layered.append(Vector3(index, liquid, (own - before[run]) * share))
		var first: Vector4 = Vector4(slots[index], _Quads.SURFACE + _Quads.STILL + liquid, 0.0, 0.0)
		var second: Vector4 = _Quads.SUNKEN_TOPS
		var y: float = top - own
		if y >= 0.0:
			if y < highest:
				highest = y
			if y > lowest:
				lowest = y
		if own < sunken_above and own < ceiling[run] - _Liquids.FILM:
			# Find the surface on each side. Both columns choose the same pair of heights, so their tops meet.
			var rise: float = own - before[run]
			second = Vector4(y, y, y, rise * share)
			first.z = second.w
			first.w = second.w
			var speed: float = 0.0
			var pipe_end: int = first_end[run]
			while pipe_end >= 0:
				var pipe: int = pipe_end >> 1
				pipe_end = next_end[pipe_end]
				var sill: float = sills[pipe]
				var lintel: float = sill + heights[pipe]
				if own > lintel:
					continue
				var on_right: bool = lefts[pipe] == run
				var other: int = rights[pipe] if on_right else lefts[pipe]
				var flow: float = flows[pipe]
				var theirs: float = level[other]
				var their_rise: float = theirs - before[other]
				if own <= sill:
					# Below a step: rise to meet a sheet that is running down it.
					if flow == 0.0 or theirs <= sill + _Liquids.FILM or own < sill - STEP_HEIGHT:
						continue
					theirs = minf(theirs, lintel) + sill - own
					their_rise -= rise
				elif theirs <= sill + _Liquids.FILM:
					# At a brink, or at the front of a flood.
					if flow == 0.0:
						continue
					theirs = maxf(sill, own - _Quads.BRINK_DROP) if theirs < sill - STEP_HEIGHT else sill
					their_rise = 0.0
					speed += flow / (own - sill + SHALLOWS)
				else:
					if theirs > lintel:
						theirs = lintel
					speed += flow / (own - sill + SHALLOWS)
				if on_right:
					second.z = top - theirs
					first.w = their_rise * share
				else:
					second.x = top - theirs
					first.z = their_rise * share
			if speed != 0.0 or rise != 0.0:
				first.y = moving_code + liquid + clampf(speed * FLOW_SCALE, -_Quads.FULL_FLOW, _Quads.FULL_FLOW)
		data[at] = first
		data[at + 1] = second
		data[at + 2] = first
		data[at + 3] = second
		data[at + 4] = first
		data[at + 5] = second
		data[at + 6] = first
		data[at + 7] = second
		at += _Quads.STRIDE
	quads.used = at
	quads.highest = minf(quads.highest, highest)
	quads.lowest = maxf(quads.lowest, lowest)
	if not layered.is_empty():
		_layers.add_lower_layers(chunk, layered, stamp)

func _list_runs(chunk: _ChunkMesh) -> void:
	var net: _Network = _rule.committed()
	if _run_edits != net.runs.edits:
		_rule.commit_edits()
		# Runs have been renumbered, so where they were a step ago is not known.
		_run_edits = net.runs.edits
		_after = net.runs.level.duplicate()
		_before = _after
	var size: int = quads.chunk_size
	var top: float = -chunk.corner.y
	var edited: bool = net.runs.edited_since(chunk.run_edits, chunk.corner.x, chunk.corner.x + size)
	chunk.run_edits = net.runs.edits
	if not edited:
		return
	chunk.runs.clear()
	chunk.slots.clear()
	for column in range(size):
		for run in net.runs.between(chunk.corner.x + column, top - size, top):
			chunk.runs.append(run)
			chunk.slots.append(quads.slot(column, top - net.runs.ceiling[run], top - net.runs.base[run]))
