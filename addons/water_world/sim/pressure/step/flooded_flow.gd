# Generated from scripts/water_world/sim/pressure/step/flooded_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The flow through the gates of flooded groups: pressure without compression.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _AirPressure = preload("res://addons/water_world/sim/pressure/step/air_pressure.gd")
const _FloodedTransport = preload("res://addons/water_world/sim/pressure/step/flooded_transport.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Pocket = preload("res://addons/water_world/sim/pressure/state/pocket.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Throats = preload("res://addons/water_world/sim/pressure/state/throats.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Weights = preload("res://addons/water_world/sim/pressure/step/weights.gd")

## The share of its flow that a gate loses in a step, which ends the swing of a U-tube.
const FRICTION: float = 0.04
## A larger gate is driven no harder, which keeps the step stable.
const MAX_REACH: float = 9.0
## One over four times the contraction squared.
const HALF_LOSS: float = 0.65
## A hole in a floor has only one gate, which must lose the whole head: so it counts as smaller by the root of a half.
const HALF_ROOT: float = 0.7071

var net: _Network = null
var transport: _FloodedTransport = _FloodedTransport.new()
var weights: _Weights = _Weights.new()
var air: _AirPressure = _AirPressure.new()
# By group, in this step. A head is counted from the group's top, so that rounding is the same anywhere in the world.
var _heads: PackedFloat64Array = PackedFloat64Array()
var _total_gains: PackedFloat64Array = PackedFloat64Array()
var _first_gates: PackedInt32Array = PackedInt32Array()
# For each gate weighed in this step: the inflow at a head of 0, and how much each cell more of head takes off.
var _inflows: PackedFloat64Array = PackedFloat64Array()
var _gains: PackedFloat64Array = PackedFloat64Array()
# And what the weight of layers adds to the head outside it.
var _weighed: PackedFloat64Array = PackedFloat64Array()

## Returns whether anything changed.
func step() -> bool:
	var groups: _FloodedGroups = net.groups
	groups.update()
	if groups.awake.is_empty():
		return false
	groups.trees.flows.clear()
	_inflows.clear()
	_gains.clear()
	_weighed.clear()
	var changed: bool = false
	var sealed: PackedInt32Array = PackedInt32Array()
	# Letting air in splits a group, and the pieces join the end of the list.
	var index: int = 0
	while index < groups.awake.size():
		var group: int = groups.awake[index]
		index += 1
		if groups.members[group].is_empty():
			continue
		var still: bool = self._weigh_gates(group)
		if self._let_air_in(group):
			changed = true
		if not still and not groups.members[group].is_empty():
			sealed.append(groups.members[group][0])
	groups.tidy()
	# Groups that share a neighbour take its layers in turn, so the order must not depend on history.
	for run in net.pipes.sorted_runs(sealed) if net.layers.has_held_others else sealed:
		if self._flow(groups.group_of[run]):
			changed = true
	return changed

# Frees the members whose ceilings are above the head. Returns whether any air moved.
func _let_air_in(group: int) -> bool:
	var groups: _FloodedGroups = net.groups
	var lifts: Dictionary = weights.lifts
	var trapped: bool = net.pockets.on
	if not trapped and lifts.is_empty() and _heads[group] >= -_Tuning.SEAL:
		return false
	var head: float = _heads[group] + _Tuning.SEAL + (0.0 if lifts.is_empty() else _Weights.SLACK * 2.0)
	if trapped:
		return air.let_in(group, head, lifts)
	var top: float = groups.top[group]
	var members: PackedInt32Array = groups.members[group]
	for run in members:
		if net.runs.ceiling[run] - top > head + float(lifts.get(run, 0.0)):
			groups.release(run)
	var released: bool = groups.members[group].is_empty()
	groups.update()
	return released

# Finds the head at which as much flows out as in. Returns whether nothing would flow.
func _weigh_gates(group: int) -> bool:
	var groups: _FloodedGroups = net.groups
	if group >= _heads.size():
		_heads.resize(groups.top.size())
		_total_gains.resize(groups.top.size())
		_first_gates.resize(groups.top.size())
	var gates: PackedInt32Array = groups.gates[group]
	var full: bool = groups.hungry[group].is_empty()
	weights.lifts.clear()
	if gates.is_empty():
		_heads[group] = 0.0 if full else -INF
		return full
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var tuning: _Tuning = net.tuning
	var top: float = groups.top[group]
	var total_inflow: float = 0.0
	var total_gain: float = 0.0
	var lowest: float = INF
	var highest: float = -INF
	var fastest: float = 0.0
	_first_gates[group] = _gains.size()
	var friction: float = 1.0 + FRICTION * tuning.pace
	var weighed: PackedFloat64Array = weights.weigh(group) if net.layers.has_held_others else PackedFloat64Array()
	weighed.resize(gates.size())
	_weighed.append_array(weighed)
	for index in range(gates.size()):
		var gate: int = gates[index]
		var outer: int = pipes.left[gate]
		var inner: int = pipes.right[gate]
		var flow: float = pipes.flow[gate]
		if groups.flooded[inner] == 0:
			inner = outer
			outer = pipes.right[gate]
			flow = -flow
		# Each of a hole's two gates loses half of the head that Torricelli's law says the hole does.
		var height: float = pipes.height[gate]
		var depth: float = runs.head[outer] - pipes.sill[gate]
		var area: float = minf(height, self._throat(gate, depth) * HALF_ROOT)
		var reach: float = minf(area + _Tuning.SHALLOW_BOOST, MAX_REACH * 2.0 * pipes.share[gate])
		var drag: float = runs.drag[inner] + (HALF_LOSS * reach) / area
		var loss: float = friction + (drag * absf(flow)) / area
		var lift: float = net.hulls.lift[outer] if net.hulls.any else 0.0
		# A jet in the air is at no pressure, so it is driven by the head above its middle.
		var outside: float = pipes.sill[gate] - top + maxf(depth + lift, height * 0.5) + weighed[index]
		fastest = maxf(fastest, absf(flow))
		if net.pockets.on:
			# Air is a stiff spring, so it is taken at the pressure that this step's flows will give it.
			var pocket: _Pocket = air.over(outer)
			var spring: float = tuning.gravity * reach * pocket.stiffness
			outside += pocket.coming_head
			loss += spring
			flow *= 1.0 + spring
		var gain: float = (tuning.gravity * reach) / loss
		var inflow: float = flow / loss + gain * outside
		_gains.append(gain)
		_inflows.append(inflow)
		total_gain += gain
		total_inflow += inflow
		lowest = minf(lowest, outside)
		highest = maxf(highest, outside)
	_total_gains[group] = total_gain
	_heads[group] = total_inflow / total_gain
	var still: bool = full and highest - lowest < _Tuning.STICK and fastest < _Tuning.STALL
	if still and fastest > 0.0:
		for stalled in gates:
			pipes.speed[stalled] = 0.0
			pipes.flow[stalled] = 0.0
	return still

# The width of the hole in a floor that a gate's flow must also pass, or INF.
func _throat(gate: int, depth: float) -> float:
	if depth > net.pipes.height[gate]:
		return net.throats.area_above(gate)
	if depth > -_Tuning.SPILL_HEIGHT:
		return INF
	var width: int = net.throats.find_below(gate)
	if width == _Throats.OPEN or net.throats.far_run < 0:
		return INF
	return INF if net.groups.flooded[net.throats.far_run] == 0 else width * 0.5

func _flow(group: int) -> bool:
	var groups: _FloodedGroups = net.groups
	var gates: PackedInt32Array = groups.gates[group]
	var room: float = 0.0
	for run in groups.hungry[group]:
		room += net.runs.ceiling[run] - net.runs.level[run]
	var head: float = _heads[group]
	# Asking for a little more than the room fills it exactly.
	if room > 0.0:
		head -= (room + _Tuning.STALL) / _total_gains[group]
	var first: int = _first_gates[group]
	var volumes: PackedFloat64Array = _inflows.slice(first, first + gates.size())
	var coming: float = 0.0
	var going: float = 0.0
	for index in range(gates.size()):
		var volume: float = self._limit(group, gates[index], volumes[index] - _gains[first + index] * head, head - _weighed[first + index])
		volumes[index] = volume
		if volume > 0.0:
			coming += volume
		else:
			going -= volume
	if coming > going + room:
		self._scale_down(volumes, 1.0, coming, going + room)
	elif going > coming:
		self._scale_down(volumes, -1.0, going, coming)
	for index in range(gates.size()):
		self._set_flow(gates[index], volumes[index])
	if coming == 0.0 or going + room == 0.0:
		return false
	transport.carry(group, volumes, clampf(coming - going, 0.0, room))
	return true

# What comes out of a gate brings the speed of its jet to the liquid outside.
func _set_flow(gate: int, inflow: float) -> void:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var from_left: bool = net.groups.flooded[pipes.left[gate]] == 0
	var outer: int = pipes.left[gate] if from_left else pipes.right[gate]
	var flow: float = inflow if from_left else -inflow
	var speed: float = clampf(flow / pipes.height[gate], -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED)
	pipes.flow[gate] = flow
	pipes.speed[gate] = speed
	if inflow >= 0.0 or runs.head[outer] < pipes.sill[gate] - _Tuning.SPILL_HEIGHT:
		return
	runs.arriving[outer] -= inflow
	runs.arriving_momentum[outer] -= (inflow * speed) / _Tuning.CONTRACTION + _Amount.ROUNDER - _Amount.ROUNDER

# Holds a gate's inflow to the liquid outside it, and its outflow to the room there.
func _limit(group: int, gate: int, inflow: float, head: float) -> float:
	var pipes: _Pipes = net.pipes
	var outer: int = pipes.left[gate]
	if net.groups.flooded[outer] != 0:
		outer = pipes.right[gate]
	var outside: float = net.runs.head[outer]
	var sill: float = pipes.sill[gate]
	var limit: float = (outside - sill - _Tuning.CLING) * pipes.share[gate]
	if inflow < 0.0:
		var room: float = net.runs.brim[outer] - outside
		var pressing: float = head - air.over(outer).head if net.pockets.on and -inflow >= room else head
		if -inflow >= room:
			net.groups.press(outer, net.groups.top[group] + _Amount.snap(pressing))
		limit = room * pipes.share[gate]
		if -inflow >= room and net.runs.brim[outer] < net.runs.ceiling[outer]:
			net.activity.keep_stirred(outer)
	var volume: float = minf(absf(inflow), limit)
	return 0.0 if volume < _Tuning.LEAST_MOVE else (volume + _Amount.ROUNDER - _Amount.ROUNDER) * signf(inflow)

# Scales the volumes that go one way from their sum `whole` to exactly `target`.
static func _scale_down(volumes: PackedFloat64Array, direction: float, whole: float, target: float) -> void:
	var running: float = 0.0
	var given: float = 0.0
	for index in range(volumes.size()):
		if volumes[index] * direction <= 0.0:
			continue
		running += volumes[index] * direction
		var reached: float = (running / whole) * target + _Amount.ROUNDER - _Amount.ROUNDER
		volumes[index] = (reached - given) * direction
		given = reached
