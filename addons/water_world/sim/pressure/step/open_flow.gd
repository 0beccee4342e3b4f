# Generated from scripts/water_world/sim/pressure/step/open_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The flow through the pipes between runs that have a free surface.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Transfers = preload("res://addons/water_world/sim/pressure/step/transfers.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var net: _Network = null
var transfers: _Transfers = null

## Returns whether anything flowed. This loop is most of a step's cost, and a call costs as much as a tenth of a pass
## through it, so it stays in one piece. It reads heads and writes levels: the order of the pipes does not matter.
func step() -> bool:
	var left: PackedInt32Array = net.pipes.left
	var right: PackedInt32Array = net.pipes.right
	var sills: PackedFloat64Array = net.pipes.sill
	var heights: PackedFloat32Array = net.pipes.height
	var flows: PackedFloat64Array = net.pipes.flow
	var wet_above: PackedFloat64Array = net.pipes.wet_above
	var shares: PackedFloat32Array = net.pipes.share
	var reaches: PackedFloat32Array = net.pipes.reach
	var head: PackedFloat64Array = net.runs.head
	var level: PackedFloat64Array = net.runs.level
	var brim: PackedFloat64Array = net.runs.brim
	var kind: PackedInt32Array = net.runs.kind
	var drags: PackedFloat32Array = net.runs.drag
	var gravity: float = net.tuning.gravity
	var friction: float = net.tuning.friction
	var downhill_friction: float = net.tuning.downhill_friction
	var smoothing: float = net.tuning.smoothing
	var flowed: bool = false
	for pipe in net.activity.awake_pipes:
		# Face downhill: from here on, a positive flow goes from the giver to the taker.
		var giver: int = left[pipe]
		var taker: int = right[pipe]
		var upper: float = head[giver]
		var lower: float = head[taker]
		var flow: float = flows[pipe]
		var facing: float = 1.0
		if upper < lower or (upper == lower and flow < 0.0):
			giver = taker
			taker = left[pipe]
			lower = upper
			upper = head[giver]
			flow = -flow
			facing = -1.0
		if upper <= wet_above[pipe]:
			if wet_above[pipe] < INF:
				flows[pipe] = 0.0
			continue
		# Accelerate.
		var sill: float = sills[pipe]
		var depth: float = upper - sill
		var drop: float = upper - lower if lower > sill else depth
		if drop < _Tuning.STICK and flow < _Tuning.STALL and flow > -_Tuning.STALL:
			flows[pipe] = 0.0
			continue
		var loss: float = (drags[giver] + _Tuning.ORIFICE_DRAG) / heights[pipe] if depth > heights[pipe] else drags[giver] / depth
		loss = friction - loss * flow if flow < 0.0 else downhill_friction + loss * flow
		var reach: float = depth + _Tuning.SHALLOW_BOOST
		var pull: float = (gravity * drop * (reach if reach < reaches[pipe] else reaches[pipe])) / loss
		flow = flow / loss + pull
		var volume: float = flow + pull * smoothing
		# Momentum can carry it uphill.
		if volume < 0.0:
			taker = giver
			giver = left[pipe] + right[pipe] - taker
			depth = lower - sill
			lower = upper
			upper = head[giver]
			volume = -volume
			flow = -flow
			facing = -facing
		# Limit it to the liquid and the room there is. A pipe that is held back loses its momentum.
		var limit: float = brim[taker] - lower
		if volume >= limit:
			net.groups.press(taker, upper)
		depth -= _Tuning.CLING
		limit = (depth if depth < limit else limit) * shares[pipe]
		var spills: bool = lower < sill - _Tuning.SPILL_HEIGHT
		if spills:
			limit = minf(limit, net.falls.spill_room(taker, sill, minf(upper, sill + heights[pipe])))
		if volume > limit:
			volume = limit
			flow = limit
		if volume < _Tuning.LEAST_MOVE:
			flows[pipe] = 0.0
			continue
		# Move it.
		volume = volume + _Amount.ROUNDER - _Amount.ROUNDER
		flows[pipe] = flow * facing
		flowed = true
		if spills or kind[giver] != kind[taker]:
			transfers.queue(pipe, volume * facing)
		else:
			level[giver] -= volume
			level[taker] += volume
	return flowed
