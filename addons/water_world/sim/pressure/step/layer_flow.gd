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

## How hard a boundary is pulled level, beside a free surface.
const BUOYANCY: float = 0.6
## Deeper layers are pulled no harder, which keeps the step stable.
const MAX_REACH: float = 9.0
## The drag between layers that slide past each other.
const SHEAR: float = 1.0
## As for a free surface, but more: nobody misses the ripples on a boundary, and they are slow to sleep.
const SMOOTHING: float = 0.8
const STICK: float = 1.0 / 1024.0

var net: _Network = null
var ledger: _Ledger = null
# For each sliding pipe of this step, in the order they were found: the volume to swap at each boundary.
var _wanted: PackedFloat64Array = PackedFloat64Array()

## Returns whether anything moved.
func step() -> bool:
	self._accelerate()
	var sliding: PackedInt32Array = net.pipes.counterflows.pipes
	return not sliding.is_empty() and self._exchange(net.pipes.sorted(sliding))

# Finds the counterflows. Boundary n lies on top of the n + 1 heaviest liquids. Like the open flow, it makes no call.
func _accelerate() -> void:
	var pipes: _Pipes = net.pipes
	var lefts: PackedInt32Array = pipes.left
	var rights: PackedInt32Array = pipes.right
	var sills: PackedFloat64Array = pipes.sill
	var heights: PackedFloat32Array = pipes.height
	var shares: PackedFloat32Array = pipes.share
	var earlier: PackedFloat64Array = pipes.counterflows.flows
	var earlier_starts: PackedInt32Array = pipes.counterflows.start
	var kind: PackedInt32Array = net.runs.kind
	var base: PackedFloat64Array = net.runs.base
	var level: PackedFloat64Array = net.runs.level
	var drags: PackedFloat32Array = net.runs.drag
	var volumes: PackedFloat64Array = net.layers.volumes
	var order: PackedInt32Array = net.liquids.order
	var gravity: float = net.tuning.gravity
	var uphill_friction: float = 1.0 + _Tuning.UPHILL_FRICTION * net.tuning.pace
	var downhill_friction: float = 1.0 + _Tuning.DOWNHILL_FRICTION * net.tuning.pace
	var boundaries: int = order.size() - 1
	var sliding: PackedInt32Array = PackedInt32Array()
	var flows: PackedFloat64Array = _Amount.zeros(net.activity.awake_pipes.size() * boundaries)
	var wanted: PackedFloat64Array = flows.duplicate()
	# A liquid that the world has none of has no boundary, and neither has the lightest of the others.
	var live: PackedInt32Array = PackedInt32Array()
	for rank in range(order.size()):
		if ledger.balance(order[rank]) > 0.0:
			live.append(rank)
	live.resize(maxi(0, live.size() - 1))
	var first: int = 0
	for pipe in net.activity.awake_pipes:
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
		var gain: float = gravity * minf(MAX_REACH * 2.0 * shares[pipe], depth + _Tuning.SHALLOW_BOOST) * BUOYANCY
		var drag: float = (maxf(drags[left], drags[right]) + SHEAR) / depth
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
			var drop: float = left_below - right_below
			var flow: float = 0.0 if earlier_start < 0 else earlier[earlier_start + boundary]
			var volume: float = 0.0
			# A liquid that is on neither side has no boundary of its own, and a sheet of either liquid stays put.
			if left_below + right_below > sum_below and (left_below > _Tuning.SHEET or right_below > _Tuning.SHEET) and depth - minf(left_below, right_below) > _Tuning.SHEET and (absf(drop) >= STICK or absf(flow) >= _Tuning.STALL):
				flow = (flow + gain * drop) / ((uphill_friction if flow * drop < 0.0 else downhill_friction) + drag * absf(flow))
				volume = flow + gain * drop * SMOOTHING + _Amount.ROUNDER - _Amount.ROUNDER
			sum_below = left_below + right_below
			if volume == 0.0:
				continue
			flows[first + boundary] = flow
			wanted[first + boundary] = volume
			any = true
		if not any:
			continue
		sliding.append(pipe)
		first += boundaries
	pipes.counterflows.replace(sliding, flows.slice(0, first))
	_wanted = wanted.slice(0, first)

# Swaps liquid from under each boundary for liquid from over it. Returns whether any moved.
func _exchange(sliding: PackedInt32Array) -> bool:
	var pipes: _Pipes = net.pipes
	var layers: _LiquidLayers = net.layers
	var activity: _Activity = net.activity
	var starts: PackedInt32Array = pipes.counterflows.start
	var flows: PackedFloat64Array = pipes.counterflows.flows
	var base: PackedFloat64Array = net.runs.base
	var level: PackedFloat64Array = net.runs.level
	var run_state: PackedByteArray = activity.run_state
	var volumes: PackedFloat64Array = layers.volumes
	var order: PackedInt32Array = net.liquids.order
	var boundaries: int = order.size() - 1
	var lefts: PackedInt32Array = pipes.left
	var rights: PackedInt32Array = pipes.right
	var sills: PackedFloat64Array = pipes.sill
	var heights: PackedFloat32Array = pipes.height
	var kind: PackedInt32Array = net.runs.kind
	var marks: PackedByteArray = layers.marks
	var opened: PackedInt32Array = layers.opened
	var wishes: PackedFloat64Array = _wanted
	var any: bool = false
	for pipe in sliding:
		var left: int = lefts[pipe]
		var right: int = rights[pipe]
		# Calls are dear, so a run that already has volumes is opened here.
		if kind[left] >= 0 or (marks[left] & _LiquidLayers.OPENED) == 0:
			layers.open(left)
		if kind[right] >= 0:
			layers.open(right)
		elif (marks[right] & _LiquidLayers.OPENED) == 0:
			marks[right] += _LiquidLayers.OPENED
			opened.append(right)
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
			var heavy: float = base[giver] - sill
			var light: float = depth + (sill - base[taker])
			for rank in range(boundary + 1):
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
			var lower: int = order[boundary]
			var upper: int = order[boundary + 1]
			if volumes[given + lower] >= volume:
				volumes[given + lower] -= volume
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
