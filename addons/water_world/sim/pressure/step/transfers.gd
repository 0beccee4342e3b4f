# Generated from scripts/water_world/sim/pressure/step/transfers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The flows that the open flow's loop has no time for: through holes, near a limit, into the air, and between liquids.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")
const _Splashes = preload("res://addons/water_world/sim/pressure/step/splashes.gd")

## In cells a step. A thinner sheet just stops at a wall.
const LEAST_SURGE: float = 0.5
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
var _breaking: PackedInt32Array = PackedInt32Array()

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
	var head: PackedFloat64Array = runs.head
	var arriving: PackedFloat64Array = runs.arriving
	var momentum: PackedFloat64Array = runs.arriving_momentum
	var lefts: PackedInt32Array = pipes.left
	var rights: PackedInt32Array = pipes.right
	var sills: PackedFloat64Array = pipes.sill
	var flows: PackedFloat64Array = pipes.flow
	var speeds: PackedFloat64Array = pipes.speed
	var mixed: PackedInt32Array = PackedInt32Array()
	for pipe in queued:
		var volume: float = flows[pipe]
		var giver: int = lefts[pipe]
		var taker: int = rights[pipe]
		if volume < 0.0:
			volume = -volume
			giver = taker
			taker = lefts[pipe]
		if head[taker] < sills[pipe] - _Tuning.SPILL_HEIGHT:
			if kind[giver] >= 0:
				spills.over_brink(pipe, giver, taker)
			else:
				mixed.append(pipe)
			continue
		arriving[taker] += volume
		momentum[taker] += volume * speeds[pipe] + _Amount.ROUNDER - _Amount.ROUNDER
		if kind[giver] == kind[taker]:
			level[giver] -= volume
			level[taker] += volume
		else:
			mixed.append(pipe)
	# The volumes are already fixed; the order only decides which layer each pipe gets.
	if not mixed.is_empty():
		self._move_layers(pipes.sorted(mixed))
	if not _breaking.is_empty():
		self._break_on_walls()
	queued.clear()
	return true

# A hole passes no more than Torricelli's law allows. Holes look at each other's last flows, so all are written after.
func _limit_holes() -> void:
	var pipes: _Pipes = net.pipes
	var head: PackedFloat64Array = net.runs.head
	var flows: PackedFloat64Array = pipes.flow
	var speeds: PackedFloat64Array = pipes.speed
	var heights: PackedFloat32Array = pipes.height
	var wanted: PackedFloat64Array = _hole_speeds
	var twice_gravity: float = 2.0 * net.tuning.gravity
	for index in range(wanted.size()):
		var pipe: int = _holes[index]
		var speed: float = wanted[index]
		var left: float = head[pipes.left[pipe]] - pipes.sill[pipe]
		var right: float = head[pipes.right[pipe]] - pipes.sill[pipe]
		var from_level: float = left if speed > 0.0 else right
		var height: float = heights[pipe]
		var volume: float = absf(speed) * clampf(from_level, 0.0, height)
		if from_level > height:
			var throat: float = net.throats.area_above(pipe)
			var drop: float = from_level - (height if throat < height else maxf(minf(left, right), height * 0.5))
			volume = minf(volume, _Tuning.CONTRACTION * minf(height, throat) * sqrt(twice_gravity * drop))
		wanted[index] = (volume + _Amount.ROUNDER - _Amount.ROUNDER) * signf(speed)
	for index in range(wanted.size()):
		var pipe: int = _holes[index]
		flows[pipe] = wanted[index]
		var most: float = absf(wanted[index]) / (heights[pipe] * _Tuning.CONTRACTION)
		speeds[pipe] = clampf(speeds[pipe], -most, most)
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
	var speeds: PackedFloat64Array = pipes.speed
	var lefts: PackedInt32Array = pipes.left
	var rights: PackedInt32Array = pipes.right
	var sills: PackedFloat64Array = pipes.sill
	var shares: PackedFloat32Array = pipes.share
	var surging: float = _Splashes.LEAST_SPEED * net.tuning.pace
	# The pipes that get less than they want, and what they get. Their flows change only once all have been read.
	var held: PackedInt32Array = PackedInt32Array()
	var granted: PackedFloat64Array = PackedFloat64Array()
	for pipe in greedy:
		var wanted: float = flows[pipe]
		var giver: int = lefts[pipe]
		var taker: int = rights[pipe]
		var side: int = 0
		if wanted < 0.0:
			wanted = -wanted
			giver = taker
			taker = lefts[pipe]
			side = 1
		var liquid: float = head[giver] - sills[pipe] - _Tuning.CLING
		var room: float = brim[taker] - head[taker]
		var spare: float = liquid
		var end: int = first_end[giver]
		while end >= 0:
			var out: float = flows[end >> 1] if (end & 1) == 0 else -flows[end >> 1]
			if out > 0.0:
				spare -= out
			end = next_end[end]
		if wanted > room * shares[pipe]:
			spare = minf(spare, self._spare_room(taker, room, head[giver]))
		if spare < 0.0 or wanted < _Tuning.LEAST_MOVE:
			held.append(pipe)
			granted.append(minf(wanted, maxf(minf(liquid, room) * shares[pipe], wanted + spare)))
			continue
		queued.append(pipe)
		if wanted < LEAST_SURGE or absf(speeds[pipe]) <= surging:
			continue
		end = first_end[taker]
		while end >= 0 and ((end & 1) != side or sills[end >> 1] > head[taker] + wanted):
			end = next_end[end]
		if end < 0 and head[taker] >= sills[pipe]:
			_breaking.append(pipe)
	for index in range(held.size()):
		self._hold_back(held[index], granted[index])
	greedy.clear()

# A pipe that is held back loses its momentum.
func _hold_back(pipe: int, volume: float) -> void:
	var pipes: _Pipes = net.pipes
	var moves: bool = volume >= _Tuning.LEAST_MOVE
	pipes.speed[pipe] = (pipes.speed[pipe] * volume) / absf(pipes.flow[pipe]) if moves else 0.0
	pipes.flow[pipe] = _Amount.snap(volume) * signf(pipes.flow[pipe]) if moves else 0.0
	if moves:
		queued.append(pipe)

# The room that is left if every pipe has its way. With none, the run is under pressure.
func _spare_room(run: int, room: float, head: float) -> float:
	var pipes: _Pipes = net.pipes
	var spare: float = room
	var end: int = pipes.first_end[run]
	while end >= 0:
		spare += minf(0.0, pipes.flow[end >> 1] if (end & 1) == 0 else -pipes.flow[end >> 1])
		end = pipes.next_end[end]
	if spare > 0.0:
		return spare
	net.groups.press(run, head)
	# Parcels may be what fills it, and they wake nothing when they fly on.
	if net.runs.brim[run] < net.runs.ceiling[run]:
		net.activity.keep_stirred(run)
	return spare

func _move_layers(mixed: PackedInt32Array) -> void:
	var layers: _LiquidLayers = net.layers
	var lefts: PackedInt32Array = net.pipes.left
	var rights: PackedInt32Array = net.pipes.right
	var flows: PackedFloat64Array = net.pipes.flow
	var sills: PackedFloat64Array = net.pipes.sill
	var heights: PackedFloat32Array = net.pipes.height
	var head: PackedFloat64Array = net.runs.head
	for pipe in mixed:
		var giver: int = lefts[pipe] if flows[pipe] > 0.0 else rights[pipe]
		var taker: int = lefts[pipe] + rights[pipe] - giver
		var sill: float = sills[pipe]
		if head[taker] < sill - _Tuning.SPILL_HEIGHT:
			spills.over_brink(pipe, giver, taker)
		else:
			layers.move(giver, taker, sill, sill + heights[pipe], absf(flows[pipe]))

# A surge that meets a wall runs up it as spray.
func _break_on_walls() -> void:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	for pipe in pipes.sorted(_breaking):
		var taker: int = pipes.right[pipe] if pipes.flow[pipe] > 0.0 else pipes.left[pipe]
		var volume: float = absf(pipes.flow[pipe])
		var speed: float = pipes.speed[pipe]
		var chance: float = _Splashes.scatter(volume)
		var back: float = -speed * REBOUND
		splashes.spray(taker, runs.level[taker], volume * SPRAYED, back, absf(speed), chance)
	_breaking.clear()
