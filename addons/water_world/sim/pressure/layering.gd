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

var net: _Network = _Network.new()
# By pipe and boundary, the volume to swap in this step.
var _wanted: Dictionary = Dictionary()

## Returns whether anything moved.
func step() -> bool:
	var pipes: _Pipes = net.pipes
	var kind: PackedInt32Array = net.runs.kind
	var level: PackedFloat64Array = net.runs.level
	var left: PackedInt32Array = pipes.left
	var right: PackedInt32Array = pipes.right
	var before: Dictionary = pipes.counterflow
	pipes.counterflow = Dictionary()
	for pipe in net.activity.awake_pipes:
		if kind[left[pipe]] == kind[right[pipe]] or not pipes.exists(pipe):
			continue
		var top: float = minf(minf(level[left[pipe]], level[right[pipe]]), pipes.lintel(pipe))
		if top > pipes.sill[pipe] + _Tuning.SHEET:
			self._accelerate(pipe, top, before.get(pipe, PackedFloat64Array()))
	var moved: bool = false
	for pipe in pipes.sorted(PackedInt32Array(pipes.counterflow.keys())):
		var flows: PackedFloat64Array = pipes.counterflow.get(pipe)
		var volumes: PackedFloat64Array = _wanted.get(pipe)
		for boundary in range(flows.size()):
			if volumes[boundary] == 0.0:
				continue
			var swapped: float = self._exchange(pipe, boundary, volumes[boundary])
			# Layers that are held back lose their momentum.
			if swapped != volumes[boundary]:
				flows[boundary] = swapped
			if swapped != 0.0:
				moved = true
	_wanted.clear()
	return moved

# Boundary n lies on top of the n + 1 heaviest liquids.
func _accelerate(pipe: int, top: float, before: PackedFloat64Array) -> void:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var order: PackedInt32Array = net.liquids.order
	var on_left: PackedFloat64Array = runs.parts_between(pipes.left[pipe], pipes.sill[pipe], top)
	var on_right: PackedFloat64Array = runs.parts_between(pipes.right[pipe], pipes.sill[pipe], top)
	var depth: float = top - pipes.sill[pipe]
	var gain: float = net.tuning.gravity * minf(pipes.reach[pipe], depth + _Tuning.SHALLOW_BOOST) * BUOYANCY
	var flows: PackedFloat64Array = _Amount.zeros(order.size() - 1)
	var volumes: PackedFloat64Array = flows.duplicate()
	var left_below: float = 0.0
	var right_below: float = 0.0
	var any: bool = false
	for boundary in range(flows.size()):
		var liquid: int = order[boundary]
		left_below += on_left[liquid]
		right_below += on_right[liquid]
		# A liquid that is on neither side has no boundary of its own.
		if on_left[liquid] + on_right[liquid] == 0.0:
			continue
		var flow: float = 0.0 if before.is_empty() else before[boundary]
		var drop: float = left_below - right_below
		var film_below: bool = maxf(left_below, right_below) <= _Tuning.SHEET
		var film_above: bool = depth - minf(left_below, right_below) <= _Tuning.SHEET
		if film_below or film_above or (absf(drop) < STICK and absf(flow) < _Tuning.STALL):
			continue
		var friction: float = net.tuning.friction if flow * drop < 0.0 else net.tuning.downhill_friction
		var drag: float = maxf(runs.drag[pipes.left[pipe]], runs.drag[pipes.right[pipe]]) + _Tuning.ORIFICE_DRAG
		flows[boundary] = (flow + gain * drop) / (friction + (drag * absf(flow)) / depth)
		volumes[boundary] = _Amount.snap(flows[boundary] + gain * drop * SMOOTHING)
		if volumes[boundary] == 0.0:
			flows[boundary] = 0.0
		any = true
	if not any:
		return
	pipes.counterflow.set(pipe, flows)
	_wanted.set(pipe, volumes)

# Swaps liquid from under a boundary for liquid from over it, and returns the volume of the heavier that went to the right.
func _exchange(pipe: int, boundary: int, flow: float) -> float:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var order: PackedInt32Array = net.liquids.order
	var giver: int = pipes.left[pipe] if flow > 0.0 else pipes.right[pipe]
	var taker: int = pipes.other_end(pipe, giver)
	var given: PackedFloat64Array = runs.parts_between(giver, pipes.sill[pipe], pipes.lintel(pipe))
	var returned: PackedFloat64Array = runs.parts_between(taker, pipes.sill[pipe], pipes.lintel(pipe))
	var heavy: float = 0.0
	var light: float = 0.0
	for rank in range(order.size()):
		if rank <= boundary:
			heavy += given[order[rank]]
		else:
			light += returned[order[rank]]
	var volume: float = _Amount.snap(minf(absf(flow), (minf(heavy, light) - _Tuning.CLING) * 0.5))
	if volume < _Tuning.LEAST_MOVE:
		return 0.0
	self._hand_over(giver, taker, given, volume, boundary, -1)
	self._hand_over(taker, giver, returned, volume, boundary + 1, 1)
	return volume * signf(flow)

# Takes the layers nearest the boundary first: any other choice moves other boundaries too, and they never settle.
func _hand_over(giver: int, taker: int, parts: PackedFloat64Array, volume: float, first_rank: int, direction: int) -> void:
	var left: float = volume
	var rank: int = first_rank
	while left > 0.0:
		var liquid: int = net.liquids.order[rank]
		var amount: float = minf(left, parts[liquid])
		net.runs.change(taker, liquid, amount)
		net.runs.change(giver, liquid, -amount)
		left -= amount
		rank += direction
	net.activity.keep_stirred(giver)
