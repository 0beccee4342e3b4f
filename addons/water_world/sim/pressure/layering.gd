# Generated from scripts/water_world/sim/pressure/layering.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Levels the boundaries between liquids. Where a boundary is higher on one side of a pipe, the heavier liquid slides
## across under an equal volume of the lighter coming back. No level changes, so it needs neither room nor pressure.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

## How hard a boundary is pulled level, beside a free surface.
const BUOYANCY: float = 0.6
const SMOOTHING: float = 0.8
const STICK: float = 1.0 / 1024.0

var net: _Network = null
# For each sliding pipe of this step, in the order they were found: the volume to swap at each boundary.
var _wanted: PackedFloat64Array = PackedFloat64Array()

## Returns whether anything moved.
func step() -> bool:
	var pipes: _Pipes = net.pipes
	var kind: PackedInt32Array = net.runs.kind
	var left: PackedInt32Array = pipes.left
	var right: PackedInt32Array = pipes.right
	var before: Dictionary = pipes.counterflow
	var boundaries: int = net.liquids.count - 1
	var sliding: PackedInt32Array = PackedInt32Array()
	var keys: PackedInt64Array = PackedInt64Array()
	pipes.counterflow = Dictionary()
	_wanted.resize(net.activity.awake_pipes.size() * boundaries)
	for pipe in net.activity.awake_pipes:
		if kind[left[pipe]] == kind[right[pipe]]:
			continue
		var flows: PackedFloat64Array = before.get(pipe) if before.has(pipe) else _Amount.zeros(boundaries)
		if not self._accelerate(pipe, flows, sliding.size() * boundaries):
			continue
		pipes.counterflow.set(pipe, flows)
		sliding.append(pipe)
		keys.append(pipes.key[pipe])
	var moved: bool = false
	for place in _Pipes.by_keys(PackedInt32Array(range(sliding.size())), keys):
		if self._exchange(sliding[place], place * boundaries):
			moved = true
	return moved

# Boundary n lies on top of the n + 1 heaviest liquids. Returns whether any wants to move.
func _accelerate(pipe: int, flows: PackedFloat64Array, first: int) -> bool:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var left: int = pipes.left[pipe]
	var right: int = pipes.right[pipe]
	var sill: float = pipes.sill[pipe]
	var depth: float = minf(minf(runs.level[left], runs.level[right]) - sill, pipes.height[pipe])
	if depth <= _Tuning.SHEET:
		return false
	var tuning: _Tuning = net.tuning
	var order: PackedInt32Array = net.liquids.order
	var on_left: PackedFloat64Array = runs.volumes_of(left)
	var on_right: PackedFloat64Array = runs.volumes_of(right)
	var gain: float = tuning.gravity * minf(pipes.reach[pipe], depth + _Tuning.SHALLOW_BOOST) * BUOYANCY
	var drag: float = (maxf(runs.drag[left], runs.drag[right]) + _Tuning.ORIFICE_DRAG) / depth
	var left_height: float = runs.base[left] - sill
	var right_height: float = runs.base[right] - sill
	var left_below: float = 0.0
	var right_below: float = 0.0
	var any: bool = false
	for boundary in range(flows.size()):
		var last_sum: float = left_below + right_below
		left_height += on_left[order[boundary]]
		right_height += on_right[order[boundary]]
		left_below = clampf(left_height, 0.0, depth)
		right_below = clampf(right_height, 0.0, depth)
		var drop: float = left_below - right_below
		var flow: float = flows[boundary]
		var volume: float = 0.0
		# A liquid that is on neither side has no boundary of its own, and a sheet of either liquid stays put.
		if left_below + right_below > last_sum and (left_below > _Tuning.SHEET or right_below > _Tuning.SHEET) and depth - minf(left_below, right_below) > _Tuning.SHEET and (absf(drop) >= STICK or absf(flow) >= _Tuning.STALL):
			var friction: float = tuning.friction if flow * drop < 0.0 else tuning.downhill_friction
			flow = (flow + gain * drop) / (friction + drag * absf(flow))
			volume = flow + gain * drop * SMOOTHING + _Amount.ROUNDER - _Amount.ROUNDER
		flows[boundary] = 0.0 if volume == 0.0 else flow
		_wanted[first + boundary] = volume
		any = any or volume != 0.0
	return any

# Swaps liquid from under each boundary for liquid from over it. Returns whether any moved.
func _exchange(pipe: int, first: int) -> bool:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var order: PackedInt32Array = net.liquids.order
	var left: int = pipes.left[pipe]
	var right: int = pipes.right[pipe]
	var on_left: PackedFloat64Array = runs.open_layers(left)
	var on_right: PackedFloat64Array = runs.open_layers(right)
	var sill: float = pipes.sill[pipe]
	var depth: float = minf(minf(runs.level[left], runs.level[right]) - sill, pipes.height[pipe])
	var moved: bool = false
	for boundary in range(order.size() - 1):
		var wanted: float = _wanted[first + boundary]
		if wanted == 0.0:
			continue
		var given: PackedFloat64Array = on_left if wanted > 0.0 else on_right
		var returned: PackedFloat64Array = on_right if wanted > 0.0 else on_left
		var heavy: float = runs.base[left if wanted > 0.0 else right] - sill
		var light: float = depth + (sill - runs.base[right if wanted > 0.0 else left])
		for rank in range(boundary + 1):
			heavy += given[order[rank]]
			light -= returned[order[rank]]
		var volume: float = absf(wanted)
		var limit: float = (minf(minf(heavy, light), depth) - _Tuning.CLING) * 0.5
		if volume > limit or volume < _Tuning.LEAST_MOVE:
			# Layers that are held back lose their momentum.
			volume = 0.0 if minf(volume, limit) < _Tuning.LEAST_MOVE else _Amount.snap(limit)
			var flows: PackedFloat64Array = pipes.counterflow.get(pipe)
			flows[boundary] = volume * signf(wanted)
		if volume == 0.0:
			continue
		moved = true
		self._hand_over(given, returned, volume, order, boundary, -1)
		self._hand_over(returned, given, volume, order, boundary + 1, 1)
	if not moved:
		return false
	net.activity.keep_stirred(left)
	net.activity.keep_stirred(right)
	return true

# Takes the layers nearest the boundary first: any other choice moves other boundaries too, and they never settle.
static func _hand_over(giver: PackedFloat64Array, taker: PackedFloat64Array, volume: float, order: PackedInt32Array, first_rank: int, direction: int) -> void:
	var owed: float = volume
	var rank: int = first_rank
	while owed > 0.0:
		var liquid: int = order[rank]
		var amount: float = minf(owed, giver[liquid])
		giver[liquid] -= amount
		taker[liquid] += amount
		owed -= amount
		rank += direction
