# Generated from scripts/water_world/sim/pressure/step/layer_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Levels the boundaries between liquids. Where a boundary is higher on one side of a pipe, the heavier liquid slides
## across under an equal volume of the lighter coming back. No level changes, so it needs neither room nor pressure.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Counterflows = preload("res://addons/water_world/sim/pressure/state/counterflows.gd")

## How hard a boundary is pulled level, beside a free surface.
const BUOYANCY: float = 0.6
## Deeper layers are pulled no harder, which keeps the step stable.
const MAX_REACH: float = 9.0
## The drag between layers that slide past each other.
const SHEAR: float = 1.0
## As for a free surface, but more: nobody misses the ripples on a boundary, and they are slow to sleep.
const SMOOTHING: float = 0.8
const STICK: float = 1.0 / 1024.0

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__activity__run_state = value.activity.run_state
		net__layers = value.layers
		net__layers__volumes = value.layers.volumes
		net__pipes = value.pipes
		net__pipes__counterflows = value.pipes.counterflows
		net__pipes__counterflows__start = value.pipes.counterflows.start
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__right = value.pipes.right
		net__pipes__share = value.pipes.share
		net__pipes__sill = value.pipes.sill
		net__runs__base = value.runs.base
		net__runs__drag = value.runs.drag
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
		net__tuning = value.tuning
var net__activity: _Activity
var net__activity__run_state: PackedByteArray
var net__layers: _LiquidLayers
var net__layers__volumes: PackedFloat64Array
var net__pipes: _Pipes
var net__pipes__counterflows: _Counterflows
var net__pipes__counterflows__start: PackedInt32Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__share: PackedFloat32Array
var net__pipes__sill: PackedFloat64Array
var net__runs__base: PackedFloat64Array
var net__runs__drag: PackedFloat32Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var net__tuning: _Tuning
var ledger: _Ledger = null
# For each sliding pipe of this step, in the order they were found: the volume to swap at each boundary.
var _wanted: PackedFloat64Array = PackedFloat64Array()

## Returns whether anything moved.
func step() -> bool:
	self._accelerate()
	var sliding: PackedInt32Array = net__pipes__counterflows.pipes
	return not sliding.is_empty() and self._exchange(net__pipes.sorted(sliding))

# Finds the counterflows. Boundary n lies on top of the n + 1 heaviest liquids. Like the open flow, it makes no call.
func _accelerate() -> void:
	var lefts: PackedInt32Array = net__pipes__left
	var rights: PackedInt32Array = net__pipes__right
	var sills: PackedFloat64Array = net__pipes__sill
	var heights: PackedFloat32Array = net__pipes__height
	var shares: PackedFloat32Array = net__pipes__share
	var earlier: PackedFloat64Array = net__pipes__counterflows.flows
	var earlier_starts: PackedInt32Array = net__pipes__counterflows__start
	var kind: PackedInt32Array = net__runs__kind
	var base: PackedFloat64Array = net__runs__base
	var level: PackedFloat64Array = net__runs__level
	var drags: PackedFloat32Array = net__runs__drag
	var volumes: PackedFloat64Array = net__layers__volumes
	var order: PackedInt32Array = net.liquids.order
	var buoyancy: float = net__tuning.gravity * BUOYANCY
	var uphill_friction: float = 1.0 + _Tuning.UPHILL_FRICTION * net__tuning.pace
	var downhill_friction: float = 1.0 + _Tuning.DOWNHILL_FRICTION * net__tuning.pace
	var boundaries: int = order.size() - 1
	var sliding: PackedInt32Array = PackedInt32Array()
	var flows: PackedFloat64Array = _Amount.zeros(net__activity.awake_pipes.size() * boundaries)
	var wanted: PackedFloat64Array = flows.duplicate()
	# A liquid that the world has none of has no boundary, and neither has the lightest of the others.
	var live: PackedInt32Array = PackedInt32Array()
	for rank in range(order.size()):
		if ledger.balance(order[rank]) > 0.0:
			live.append(rank)
	live.resize(maxi(0, live.size() - 1))
	var first: int = 0
	for pipe in net__activity.awake_pipes:
		var left: int = lefts[pipe]
		var right: int = rights[pipe]
		var left_kind: int = kind[left]
		var right_kind: int = kind[right]
		if left_kind == right_kind:
			continue
		var sill: float = sills[pipe]
		var depth: float = minf(minf(level[left], level[right]) - sill, heights[pipe])
		if depth <= _Tuning.SHEET:
			continue
		var earlier_start: int = earlier_starts[pipe]
		var left_height: float = base[left] - sill
		var right_height: float = base[right] - sill
		var sum_below: float = 0.0
		var any: bool = false
		for boundary in live:
			var liquid: int = order[boundary]
			if left_kind < 0:
				left_height += volumes[liquid - 1 - left_kind]
			elif left_kind == liquid:
				left_height = level[left] - sill
			if right_kind < 0:
				right_height += volumes[liquid - 1 - right_kind]
			elif right_kind == liquid:
				right_height = level[right] - sill
			var left_below: float = clampf(left_height, 0.0, depth)
			var right_below: float = clampf(right_height, 0.0, depth)
			# A liquid that is on neither side has no boundary of its own, and a sheet of either liquid stays put.
			if left_below + right_below <= sum_below:
				continue
			sum_below = left_below + right_below
			if depth - minf(left_below, right_below) <= _Tuning.SHEET:
				break
			if maxf(left_below, right_below) <= _Tuning.SHEET:
				continue
			var drop: float = left_below - right_below
			var flow: float = 0.0 if earlier_start < 0 else earlier[earlier_start + boundary]
			if absf(drop) < STICK and absf(flow) < _Tuning.STALL:
				continue
			var reach: float = minf(MAX_REACH * 2.0 * shares[pipe], depth + _Tuning.SHALLOW_BOOST)
			var pull: float = buoyancy * reach * drop
			var drag: float = (maxf(drags[left], drags[right]) + SHEAR) / depth
			flow = (flow + pull) / ((uphill_friction if flow * drop < 0.0 else downhill_friction) + drag * absf(flow))
			var volume: float = flow + pull * SMOOTHING + _Amount.ROUNDER - _Amount.ROUNDER
			if volume == 0.0:
				continue
			flows[first + boundary] = flow
			wanted[first + boundary] = volume
			any = true
		if not any:
			continue
		sliding.append(pipe)
		first += boundaries
	net__pipes__counterflows.replace(sliding, flows.slice(0, first))
	_wanted = wanted.slice(0, first)

# Swaps liquid from under each boundary for liquid from over it. Returns whether any moved.
func _exchange(sliding: PackedInt32Array) -> bool:
	var layers: _LiquidLayers = net__layers
	var activity: _Activity = net__activity
	var starts: PackedInt32Array = net__pipes__counterflows__start
	var flows: PackedFloat64Array = net__pipes__counterflows.flows
	var base: PackedFloat64Array = net__runs__base
	var level: PackedFloat64Array = net__runs__level
	var run_state: PackedByteArray = net__activity__run_state
	var volumes: PackedFloat64Array = net__layers__volumes
	var order: PackedInt32Array = net.liquids.order
	var boundaries: int = order.size() - 1
	var lefts: PackedInt32Array = net__pipes__left
	var rights: PackedInt32Array = net__pipes__right
	var sills: PackedFloat64Array = net__pipes__sill
	var heights: PackedFloat32Array = net__pipes__height
	var kind: PackedInt32Array = net__runs__kind
	var wishes: PackedFloat64Array = _wanted
	var any: bool = false
	for pipe in sliding:
		var left: int = lefts[pipe]
		var right: int = rights[pipe]
		if kind[left] >= 0:
			layers.open(left)
		if kind[right] >= 0:
			layers.open(right)
		var sill: float = sills[pipe]
		var depth: float = minf(minf(level[left], level[right]) - sill, heights[pipe])
		var start: int = starts[pipe]
		var moved: bool = false
		for boundary in range(boundaries):
			var wanted: float = wishes[start + boundary]
			if wanted == 0.0:
				continue
			var giver: int = left if wanted > 0.0 else right
			var taker: int = left + right - giver
			var given: int = -1 - kind[giver]
			var returned: int = -1 - kind[taker]
			var lower: int = order[boundary]
			var held: float = volumes[given + lower]
			var heavy: float = base[giver] - sill + held
			var light: float = depth + (sill - base[taker]) - volumes[returned + lower]
			for rank in range(boundary):
				heavy += volumes[given + order[rank]]
				light -= volumes[returned + order[rank]]
			var volume: float = absf(wanted)
			var limit: float = (minf(minf(heavy, light), depth) - _Tuning.CLING) * 0.5
			if volume > limit or volume < _Tuning.LEAST_MOVE:
				# Layers that are held back lose their momentum.
				volume = 0.0 if minf(volume, limit) < _Tuning.LEAST_MOVE else _Amount.snap(limit)
				flows[start + boundary] = volume * signf(wanted)
				if volume == 0.0:
					continue
			moved = true
			var upper: int = order[boundary + 1]
			if held >= volume:
				volumes[given + lower] = held - volume
				volumes[returned + lower] += volume
			else:
				self._hand_over(volumes, given, returned, volume, order, boundary, -1)
			if volumes[returned + upper] >= volume:
				volumes[returned + upper] -= volume
				volumes[given + upper] += volume
			else:
				self._hand_over(volumes, returned, given, volume, order, boundary + 1, 1)
		if not moved:
			continue
		any = true
		if run_state[left] != _Activity.STIRRED:
			activity.keep_stirred(left)
		if run_state[right] != _Activity.STIRRED:
			activity.keep_stirred(right)
	return any

# Takes the layers nearest the boundary first: any other choice moves other boundaries too, and they never settle.
static func _hand_over(volumes: PackedFloat64Array, giver: int, taker: int, volume: float, order: PackedInt32Array, first_rank: int, direction: int) -> void:
	var owed: float = volume
	var rank: int = first_rank
	while owed > 0.0:
		var liquid: int = order[rank]
		var amount: float = minf(owed, volumes[giver + liquid])
		volumes[giver + liquid] -= amount
		volumes[taker + liquid] += amount
		owed -= amount
		rank += direction
