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
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Throats = preload("res://addons/water_world/sim/pressure/state/throats.gd")

## In cells a step. A thinner sheet just stops at a wall.
const LEAST_SURGE: float = 0.5
## The share of a surge that flies up a wall. The rest heaps up there, and comes back as a bore.
const SPRAYED: float = 0.5
## The share of its speed with which that spray curls back.
const REBOUND: float = 0.3

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__groups = value.groups
		net__layers = value.layers
		net__layers__volumes = value.layers.volumes
		net__pipes = value.pipes
		net__pipes__first_end = value.pipes.first_end
		net__pipes__flow = value.pipes.flow
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__next_end = value.pipes.next_end
		net__pipes__right = value.pipes.right
		net__pipes__share = value.pipes.share
		net__pipes__sill = value.pipes.sill
		net__pipes__speed = value.pipes.speed
		net__runs__arriving = value.runs.arriving
		net__runs__arriving_momentum = value.runs.arriving_momentum
		net__runs__brim = value.runs.brim
		net__runs__ceiling = value.runs.ceiling
		net__runs__head = value.runs.head
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
		net__throats = value.throats
		net__tuning = value.tuning
var net__activity: _Activity
var net__groups: _FloodedGroups
var net__layers: _LiquidLayers
var net__layers__volumes: PackedFloat64Array
var net__pipes: _Pipes
var net__pipes__first_end: PackedInt32Array
var net__pipes__flow: PackedFloat64Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__next_end: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__share: PackedFloat32Array
var net__pipes__sill: PackedFloat64Array
var net__pipes__speed: PackedFloat64Array
var net__runs__arriving: PackedFloat64Array
var net__runs__arriving_momentum: PackedFloat64Array
var net__runs__brim: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__head: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var net__throats: _Throats
var net__tuning: _Tuning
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
	var pipes: _Pipes = net__pipes
	var kind: PackedInt32Array = net__runs__kind
	var level: PackedFloat64Array = net__runs__level
	var head: PackedFloat64Array = net__runs__head
	var arriving: PackedFloat64Array = net__runs__arriving
	var momentum: PackedFloat64Array = net__runs__arriving_momentum
	var lefts: PackedInt32Array = net__pipes__left
	var rights: PackedInt32Array = net__pipes__right
	var sills: PackedFloat64Array = net__pipes__sill
	var flows: PackedFloat64Array = net__pipes__flow
	var speeds: PackedFloat64Array = net__pipes__speed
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
	var head: PackedFloat64Array = net__runs__head
	var flows: PackedFloat64Array = net__pipes__flow
	var speeds: PackedFloat64Array = net__pipes__speed
	var heights: PackedFloat32Array = net__pipes__height
	var wanted: PackedFloat64Array = _hole_speeds
	var twice_gravity: float = 2.0 * net__tuning.gravity
	for index in range(wanted.size()):
		var pipe: int = _holes[index]
		var speed: float = wanted[index]
		var left: float = head[net__pipes__left[pipe]] - net__pipes__sill[pipe]
		var right: float = head[net__pipes__right[pipe]] - net__pipes__sill[pipe]
		var from_level: float = left if speed > 0.0 else right
		var height: float = heights[pipe]
		var volume: float = absf(speed) * clampf(from_level, 0.0, height)
		if from_level > height:
			var throat: float = net__throats.area_above(pipe)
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
	var flows: PackedFloat64Array = net__pipes__flow
	var first_end: PackedInt32Array = net__pipes__first_end
	var next_end: PackedInt32Array = net__pipes__next_end
	var head: PackedFloat64Array = net__runs__head
	var brim: PackedFloat64Array = net__runs__brim
	var speeds: PackedFloat64Array = net__pipes__speed
	var lefts: PackedInt32Array = net__pipes__left
	var rights: PackedInt32Array = net__pipes__right
	var sills: PackedFloat64Array = net__pipes__sill
	var shares: PackedFloat32Array = net__pipes__share
	var surging: float = _Splashes.LEAST_SPEED * net__tuning.pace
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
			spare -= maxf(0.0, flows[end >> 1] if (end & 1) == 0 else -flows[end >> 1])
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
	var moves: bool = volume >= _Tuning.LEAST_MOVE
	net__pipes__speed[pipe] = (net__pipes__speed[pipe] * volume) / absf(net__pipes__flow[pipe]) if moves else 0.0
	net__pipes__flow[pipe] = _Amount.snap(volume) * signf(net__pipes__flow[pipe]) if moves else 0.0
	if moves:
		queued.append(pipe)

# The room that is left if every pipe has its way. With none, the run is under pressure.
func _spare_room(run: int, room: float, head: float) -> float:
	var spare: float = room
	var end: int = net__pipes__first_end[run]
	while end >= 0:
		spare += minf(0.0, net__pipes__flow[end >> 1] if (end & 1) == 0 else -net__pipes__flow[end >> 1])
		end = net__pipes__next_end[end]
	if spare > 0.0:
		return spare
	net__groups.press(run, head)
	# Parcels may be what fills it, and they wake nothing when they fly on.
	if net__runs__brim[run] < net__runs__ceiling[run]:
		net__activity.keep_stirred(run)
	return spare

func _move_layers(mixed: PackedInt32Array) -> void:
	var layers: _LiquidLayers = net__layers
	var lefts: PackedInt32Array = net__pipes__left
	var rights: PackedInt32Array = net__pipes__right
	var flows: PackedFloat64Array = net__pipes__flow
	var sills: PackedFloat64Array = net__pipes__sill
	var heights: PackedFloat32Array = net__pipes__height
	var head: PackedFloat64Array = net__runs__head
	var kind: PackedInt32Array = net__runs__kind
	for pipe in mixed:
		var volume: float = flows[pipe]
		var giver: int = lefts[pipe]
		var taker: int = rights[pipe]
		if volume < 0.0:
			volume = -volume
			giver = taker
			taker = lefts[pipe]
		var sill: float = sills[pipe]
		if head[taker] < sill - _Tuning.SPILL_HEIGHT:
			spills.over_brink(pipe, giver, taker)
		elif kind[taker] < 0:
			# What `move` does for a run that has layers, as most here have, without the call.
			layers.withdraw(giver, sill, sill + heights[pipe], volume, net__layers__volumes, -1 - kind[taker])
			net__runs__level[taker] += volume
		else:
			layers.move(giver, taker, sill, sill + heights[pipe], volume)

# A surge that meets a wall runs up it as spray.
func _break_on_walls() -> void:
	var pipes: _Pipes = net__pipes
	for pipe in pipes.sorted(_breaking):
		var taker: int = net__pipes__right[pipe] if net__pipes__flow[pipe] > 0.0 else net__pipes__left[pipe]
		var volume: float = absf(net__pipes__flow[pipe])
		var speed: float = net__pipes__speed[pipe]
		var chance: float = _Splashes.scatter(volume)
		var back: float = -speed * REBOUND
		splashes.spray(taker, net__runs__level[taker], volume * SPRAYED, back, absf(speed), chance)
	_breaking.clear()
