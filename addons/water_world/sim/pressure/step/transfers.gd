# Generated from scripts/water_world/sim/pressure/step/transfers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The flows that the open flow's loop has no time for: through holes, near a limit, into the air, and between liquids.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")
const _Splashes = preload("res://addons/water_world/sim/pressure/step/splashes.gd")

## The share of a surge that flies up a wall. The rest heaps up there, and comes back as a bore.
const SPRAYED: float = 0.5
## The share of its speed with which that spray curls back.
const REBOUND: float = 0.3

var net: _Network = null
var spills: _Spills = _Spills.new()
var splashes: _Splashes = null
## Pipes that want more than their share of a run's liquid or room. What they want is in their flows.
var greedy: PackedInt32Array = PackedInt32Array()
## Pipes whose flows are fixed, but not yet moved.
var queued: PackedInt32Array = PackedInt32Array()
var _holes: PackedInt32Array = PackedInt32Array()
var _hole_speeds: PackedFloat64Array = PackedFloat64Array()
var _surges: PackedInt32Array = PackedInt32Array()

## Notes a pipe whose lintel is under the surface, with the speed at which it would carry liquid.
func under_lintel(pipe: int, rightward: float) -> void:
	_holes.append(pipe)
	_hole_speeds.append(rightward)

## Returns whether anything moved.
func apply() -> bool:
	if not _holes.is_empty():
		self._limit_holes()
	if not greedy.is_empty():
		self._share_out()
	if queued.is_empty():
		return false
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var kind: PackedInt32Array = runs.kind
	var level: PackedFloat64Array = runs.level
	var mixed: PackedInt32Array = PackedInt32Array()
	for pipe in queued:
		var flow: float = pipes.flow[pipe]
		var giver: int = pipes.left[pipe] if flow > 0.0 else pipes.right[pipe]
		var taker: int = pipes.right[pipe] if flow > 0.0 else pipes.left[pipe]
		if runs.head[taker] < pipes.sill[pipe] - _Tuning.SPILL_HEIGHT:
			if kind[giver] >= 0:
				spills.over_brink(pipe, giver, taker)
			else:
				mixed.append(pipe)
			continue
		runs.arriving[taker] += absf(flow)
		runs.arriving_momentum[taker] += absf(flow) * pipes.speed[pipe] + _Amount.ROUNDER - _Amount.ROUNDER
		if kind[giver] == kind[taker]:
			level[giver] -= absf(flow)
			level[taker] += absf(flow)
		else:
			mixed.append(pipe)
	# The volumes are already fixed; the order only decides which layer each pipe gets.
	for pipe in pipes.sorted(mixed):
		self._move_layers(pipe)
	if not _surges.is_empty():
		self._break_on_walls()
	queued.clear()
	return true

# A hole passes no more than Torricelli's law allows. Holes look at each other's last flows, so all are written after.
func _limit_holes() -> void:
	var pipes: _Pipes = net.pipes
	var head: PackedFloat64Array = net.runs.head
	for index in range(_holes.size()):
		var pipe: int = _holes[index]
		var speed: float = _hole_speeds[index]
		var from_level: float = head[pipes.left[pipe] if speed > 0.0 else pipes.right[pipe]] - pipes.sill[pipe]
		var to_level: float = head[pipes.right[pipe] if speed > 0.0 else pipes.left[pipe]] - pipes.sill[pipe]
		var height: float = pipes.height[pipe]
		var volume: float = absf(speed) * clampf(from_level, 0.0, height)
		if from_level > height:
			var throat: float = net.throats.area_above(pipe)
			var drop: float = from_level - (height if throat < height else maxf(to_level, height * 0.5))
			volume = minf(volume, _Tuning.CONTRACTION * minf(height, throat) * net.tuning.speed_from(drop))
		_hole_speeds[index] = _Amount.snap(volume) * signf(speed)
	for index in range(_holes.size()):
		var pipe: int = _holes[index]
		pipes.flow[pipe] = _hole_speeds[index]
		var most: float = absf(pipes.flow[pipe]) / (pipes.height[pipe] * _Tuning.CONTRACTION)
		pipes.speed[pipe] = clampf(pipes.speed[pipe], -most, most)
	greedy.append_array(_holes)
	_holes.clear()
	_hole_speeds.clear()

# A pipe may always use its share, and beyond that whatever its rivals do not want. So together they never overdraw.
func _share_out() -> void:
	var pipes: _Pipes = net.pipes
	var flows: PackedFloat64Array = pipes.flow
	var first_end: PackedInt32Array = pipes.first_end
	var next_end: PackedInt32Array = pipes.next_end
	var head: PackedFloat64Array = net.runs.head
	var brim: PackedFloat64Array = net.runs.brim
	var surging: float = _Splashes.LEAST_SPEED * net.tuning.pace
	var granted: PackedFloat64Array = PackedFloat64Array()
	for pipe in greedy:
		var wanted: float = absf(flows[pipe])
		var giver: int = pipes.left[pipe] if flows[pipe] > 0.0 else pipes.right[pipe]
		var taker: int = pipes.right[pipe] if flows[pipe] > 0.0 else pipes.left[pipe]
		var liquid: float = head[giver] - pipes.sill[pipe] - _Tuning.CLING
		var room: float = brim[taker] - head[taker]
		var safe: float = minf(liquid, room) * pipes.share[pipe]
		var end: int = first_end[giver]
		while end >= 0:
			var out: float = flows[end >> 1] if (end & 1) == 0 else -flows[end >> 1]
			if out > 0.0:
				liquid -= out
			end = next_end[end]
		if wanted > room * pipes.share[pipe]:
			end = first_end[taker]
			while end >= 0:
				var out: float = flows[end >> 1] if (end & 1) == 0 else -flows[end >> 1]
				if out < 0.0:
					room += out
				end = next_end[end]
			if room <= 0.0:
				self._press(taker, head[giver])
		granted.append(minf(wanted, maxf(safe, wanted + minf(liquid, room))))
	for index in range(granted.size()):
		var pipe: int = greedy[index]
		var wanted: float = flows[pipe]
		if granted[index] < _Tuning.LEAST_MOVE:
			pipes.speed[pipe] = 0.0
			flows[pipe] = 0.0
			continue
		# A pipe that is held back loses its momentum.
		pipes.speed[pipe] *= granted[index] / absf(wanted)
		flows[pipe] = (granted[index] + _Amount.ROUNDER - _Amount.ROUNDER) * signf(wanted)
		queued.append(pipe)
		if absf(pipes.speed[pipe]) > surging:
			_surges.append(pipe)
	greedy.clear()

func _press(run: int, head: float) -> void:
	net.groups.press(run, head)
	# Parcels may be what fills it, and they wake nothing when they fly on.
	if net.runs.brim[run] < net.runs.ceiling[run]:
		net.activity.keep_stirred(run)

func _move_layers(pipe: int) -> void:
	var pipes: _Pipes = net.pipes
	var giver: int = pipes.left[pipe] if pipes.flow[pipe] > 0.0 else pipes.right[pipe]
	var taker: int = pipes.other_end(pipe, giver)
	if net.runs.head[taker] < pipes.sill[pipe] - _Tuning.SPILL_HEIGHT:
		spills.over_brink(pipe, giver, taker)
	else:
		net.layers.move(giver, taker, pipes.sill[pipe], pipes.lintel(pipe), absf(pipes.flow[pipe]))

# A surge that meets a wall runs up it as spray.
func _break_on_walls() -> void:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var breaking: PackedInt32Array = PackedInt32Array()
	for pipe in _surges:
		var side: int = 0 if pipes.flow[pipe] > 0.0 else 1
		var taker: int = pipes.right[pipe] if side == 0 else pipes.left[pipe]
		var end: int = pipes.first_end[taker]
		while end >= 0 and ((end & 1) != side or pipes.sill[end >> 1] > runs.level[taker]):
			end = pipes.next_end[end]
		if end < 0 and runs.head[taker] >= pipes.sill[pipe]:
			breaking.append(pipe)
	for pipe in pipes.sorted(breaking):
		var taker: int = pipes.right[pipe] if pipes.flow[pipe] > 0.0 else pipes.left[pipe]
		var volume: float = absf(pipes.flow[pipe])
		var speed: float = pipes.speed[pipe]
		var chance: float = _Splashes.scatter(volume)
		var back: float = -speed * REBOUND
		splashes.spray(taker, runs.level[taker], volume * SPRAYED, back, absf(speed), chance)
	_surges.clear()
