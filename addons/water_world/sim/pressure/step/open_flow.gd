# Generated from scripts/water_world/sim/pressure/step/open_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The shallow-water equations, on the pipes between runs that have a free surface.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Transfers = preload("res://addons/water_world/sim/pressure/step/transfers.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Hulls = preload("res://addons/water_world/sim/pressure/state/hulls.gd")

## Far under a quantum, so that a speed decides which way is downhill only between equal heads.
const TIE: float = -1e-30

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__hulls = value.hulls
		net__hulls__lift = value.hulls.lift
		net__pipes__flow = value.pipes.flow
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__right = value.pipes.right
		net__pipes__share = value.pipes.share
		net__pipes__sill = value.pipes.sill
		net__pipes__speed = value.pipes.speed
		net__pipes__wet_above = value.pipes.wet_above
		net__runs__arrived = value.runs.arrived
		net__runs__arrived_momentum = value.runs.arrived_momentum
		net__runs__arriving = value.runs.arriving
		net__runs__arriving_momentum = value.runs.arriving_momentum
		net__runs__base = value.runs.base
		net__runs__brim = value.runs.brim
		net__runs__drag = value.runs.drag
		net__runs__footing = value.runs.footing
		net__runs__head = value.runs.head
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
		net__tuning = value.tuning
var net__activity: _Activity
var net__hulls: _Hulls
var net__hulls__lift: PackedFloat64Array
var net__pipes__flow: PackedFloat64Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__share: PackedFloat32Array
var net__pipes__sill: PackedFloat64Array
var net__pipes__speed: PackedFloat64Array
var net__pipes__wet_above: PackedFloat64Array
var net__runs__arrived: PackedFloat64Array
var net__runs__arrived_momentum: PackedFloat64Array
var net__runs__arriving: PackedFloat64Array
var net__runs__arriving_momentum: PackedFloat64Array
var net__runs__base: PackedFloat64Array
var net__runs__brim: PackedFloat64Array
var net__runs__drag: PackedFloat32Array
var net__runs__footing: PackedByteArray
var net__runs__head: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var net__tuning: _Tuning
var transfers: _Transfers = null:
	set(value):
		transfers = value
		transfers__greedy = value.greedy
		transfers__queued = value.queued
var transfers__greedy: PackedInt32Array
var transfers__queued: PackedInt32Array

## This loop is most of a step's cost. A call costs a tenth of a pass through it, so it stays in one piece, and `and`
## and `or` cost more than two `if`s. It reads heads and writes levels: the order of the pipes does not matter.
func step() -> void:
	var lefts: PackedInt32Array = net__pipes__left
	var rights: PackedInt32Array = net__pipes__right
	var sills: PackedFloat64Array = net__pipes__sill
	var heights: PackedFloat32Array = net__pipes__height
	var speeds: PackedFloat64Array = net__pipes__speed
	var flows: PackedFloat64Array = net__pipes__flow
	var wet_above: PackedFloat64Array = net__pipes__wet_above
	var shares: PackedFloat32Array = net__pipes__share
	var head: PackedFloat64Array = net__runs__head
	var level: PackedFloat64Array = net__runs__level
	var base: PackedFloat64Array = net__runs__base
	var brim: PackedFloat64Array = net__runs__brim
	var kind: PackedInt32Array = net__runs__kind
	var drags: PackedFloat32Array = net__runs__drag
	var footing: PackedByteArray = net__runs__footing
	var arrived: PackedFloat64Array = net__runs__arrived
	var arrived_momentum: PackedFloat64Array = net__runs__arrived_momentum
	var arriving: PackedFloat64Array = net__runs__arriving
	var arriving_momentum: PackedFloat64Array = net__runs__arriving_momentum
	var pace: float = net__tuning.pace
	var gravity: float = net__tuning.gravity
	var most_gain: float = gravity * _Tuning.MOST_GAIN
	var reach: float = _Tuning.MAX_REACH * 2.0 * net__tuning.reach_scale
	var top_speed: float = _Tuning.TOP_SPEED * minf(1.0, pace)
	var creep: float = _Tuning.CREEP * pace
	var downhill_friction: float = 1.0 + _Tuning.DOWNHILL_FRICTION * pace
	var uphill_friction: float = _Tuning.UPHILL_FRICTION * pace
	var fast_reach: float = _Tuning.FAST_REACH * 2.0 * net__tuning.reach_scale
	var smoothing: float = _Tuning.SMOOTHING / pace
	var smoothing_fading: float = smoothing / _Tuning.SMOOTHED_SPEED
	var boost_fading: float = _Tuning.SHALLOW_BOOST / creep
	var top_backward: float = -top_speed
	var lifted: bool = net__hulls.any
	for pipe in net__activity.awake_pipes:
		var wet: float = wet_above[pipe]
		if wet == INF:
			continue
		# Face downhill: from here on, a positive speed goes from the giver to the taker.
		var giver: int = lefts[pipe]
		var taker: int = rights[pipe]
		var upper: float = head[giver]
		var lower: float = head[taker]
		var speed: float = speeds[pipe]
		var facing: float = 1.0
		if upper - lower < speed * TIE:
			giver = taker
			taker = lefts[pipe]
			lower = upper
			upper = head[giver]
			speed = -speed
			facing = -1.0
		if upper <= wet:
			if speed != 0.0:
				speeds[pipe] = 0.0
				flows[pipe] = 0.0
			continue
		var sill: float = sills[pipe]
		var depth: float = upper - sill
		var drop: float = upper - lower
		# Liquid that has arrived brings its speed, in proportion to its share of what is here.
		var here: float = upper - base[giver]
		var newcomers: float = arrived[giver]
		var momentum: float = arrived_momentum[giver]
		var pace_now: float = absf(speed)
		if lower > wet:
			if drop < _Tuning.STICK:
				if pace_now * (depth + 1.0) < _Tuning.STALL:
					speeds[pipe] = 0.0
					flows[pipe] = 0.0
					continue
			here += lower - base[taker]
			newcomers += arrived[taker]
			momentum += arrived_momentum[taker]
		else:
			if lower <= sill:
				drop = depth
			if footing[giver] == _Runs.HOLDING or (drop < _Tuning.STICK and pace_now < _Tuning.STALL):
				speeds[pipe] = 0.0
				flows[pipe] = 0.0
				continue
		if newcomers > here:
			here = maxf(here, newcomers - 2.0 * absf(flows[pipe]))
		speed += (momentum * facing - speed * newcomers) / here
		# Gravity pulls, and friction holds back.
		var share: float = shares[pipe]
		var loss: float = downhill_friction + drags[giver] * pace_now
		var fastest: float = most_gain + maxf(speed, 0.0)
		if speed < 0.0:
			var steepness: float = drop / (_Tuning.CREST_SLOPE + _Tuning.CREST_SPEED * pace_now)
			loss += uphill_friction / (1.0 + steepness * steepness)
		var pull: float = depth
		var smoothed: float = 0.0
		if pace_now < _Tuning.SMOOTHED_SPEED:
			if pace_now < creep:
				pull += _Tuning.SHALLOW_BOOST - boost_fading * pace_now
			pull = (gravity * drop * minf(pull, reach * share)) / (depth * loss)
			smoothed = minf(pull, gravity) * (smoothing - smoothing_fading * pace_now)
		else:
			pull = (gravity * drop * minf(pull, fast_reach * share * (1.0 - pace_now) * (1.0 - pace_now))) / (depth * loss)
		speed = speed / loss + pull
		# However steep the surface, it speeds nothing up faster than a fall would. Braking and pressure have no such limit.
		var drowned: bool = depth > heights[pipe]
		if speed > fastest:
			speed = speed if drowned else fastest
		speed = clampf((speed * depth) / (depth + _Tuning.FLOOR_DRAG * pace_now), top_backward, top_speed)
		var volume: float = speed + smoothed
		if drowned:
			speeds[pipe] = speed * facing
			transfers.under_lintel(pipe, volume * facing)
			continue
		# Momentum can carry it uphill.
		var room: float = brim[taker] - lower
		if volume < 0.0:
			room = brim[giver] - upper
			taker = giver
			giver = lefts[pipe] + rights[pipe] - taker
			depth = depth - drop
			lower = upper
			volume = -volume
			speed = -speed
			facing = -facing
		volume = volume * depth + _Amount.ROUNDER - _Amount.ROUNDER
		if volume < _Tuning.LEAST_MOVE:
			speeds[pipe] = 0.0
			flows[pipe] = 0.0
			continue
		# Move it, if it is within this pipe's share of the liquid and the room, and stays on the ground.
		speed *= facing
		speeds[pipe] = speed
		flows[pipe] = volume * facing
		if lifted:
			depth -= net__hulls__lift[giver]
		if volume > minf(depth - _Tuning.CLING, room) * share:
			transfers__greedy.append(pipe)
		elif kind[giver] != kind[taker]:
			transfers__queued.append(pipe)
		elif lower < sill - _Tuning.SPILL_HEIGHT:
			transfers__queued.append(pipe)
		else:
			level[giver] -= volume
			level[taker] += volume
			arriving[taker] += volume
			arriving_momentum[taker] += volume * speed + _Amount.ROUNDER - _Amount.ROUNDER
