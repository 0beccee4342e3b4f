# Generated from scripts/water_world/sim/pressure/step/flooded_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The flow through the gates of flooded groups: pressure without compression.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _AirPressure = preload("res://addons/water_world/sim/pressure/step/air_pressure.gd")
const _Downpipes = preload("res://addons/water_world/sim/pressure/step/downpipes.gd")
const _FloodedTransport = preload("res://addons/water_world/sim/pressure/step/flooded_transport.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Pocket = preload("res://addons/water_world/sim/pressure/state/pocket.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Throats = preload("res://addons/water_world/sim/pressure/state/throats.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Weights = preload("res://addons/water_world/sim/pressure/step/weights.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Hulls = preload("res://addons/water_world/sim/pressure/state/hulls.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")

## The share of its flow that a gate loses in a step, which ends the swing of a U-tube.
const FRICTION: float = 0.04
## A larger gate is driven no harder, which keeps the step stable.
const MAX_REACH: float = 9.0
## One over four times the contraction squared.
const HALF_LOSS: float = 0.65
## A hole in a floor has only one gate, which must lose the whole head: so it counts as smaller by the root of a half.
const HALF_ROOT: float = 0.7071

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__groups = value.groups
		net__groups__flooded = value.groups.flooded
		net__groups__gates = value.groups.gates
		net__groups__group_of = value.groups.group_of
		net__groups__hungry = value.groups.hungry
		net__groups__members = value.groups.members
		net__groups__top = value.groups.top
		net__groups__trees__flows = value.groups.trees.flows
		net__hulls = value.hulls
		net__hulls__lift = value.hulls.lift
		net__layers = value.layers
		net__pipes = value.pipes
		net__pipes__flow = value.pipes.flow
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__right = value.pipes.right
		net__pipes__share = value.pipes.share
		net__pipes__sill = value.pipes.sill
		net__pipes__speed = value.pipes.speed
		net__pockets = value.pockets
		net__runs__arriving = value.runs.arriving
		net__runs__arriving_momentum = value.runs.arriving_momentum
		net__runs__brim = value.runs.brim
		net__runs__ceiling = value.runs.ceiling
		net__runs__drag = value.runs.drag
		net__runs__head = value.runs.head
		net__runs__level = value.runs.level
		net__throats = value.throats
		net__tuning = value.tuning
var net__activity: _Activity
var net__groups: _FloodedGroups
var net__groups__flooded: PackedByteArray
var net__groups__gates: Array[PackedInt32Array]
var net__groups__group_of: PackedInt32Array
var net__groups__hungry: Array[PackedInt32Array]
var net__groups__members: Array[PackedInt32Array]
var net__groups__top: PackedFloat64Array
var net__groups__trees__flows: Dictionary
var net__hulls: _Hulls
var net__hulls__lift: PackedFloat64Array
var net__layers: _LiquidLayers
var net__pipes: _Pipes
var net__pipes__flow: PackedFloat64Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__share: PackedFloat32Array
var net__pipes__sill: PackedFloat64Array
var net__pipes__speed: PackedFloat64Array
var net__pockets: _Pockets
var net__runs__arriving: PackedFloat64Array
var net__runs__arriving_momentum: PackedFloat64Array
var net__runs__brim: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__drag: PackedFloat32Array
var net__runs__head: PackedFloat64Array
var net__runs__level: PackedFloat64Array
var net__throats: _Throats
var net__tuning: _Tuning
var transport: _FloodedTransport = _FloodedTransport.new()
var weights: _Weights = _Weights.new()
var weights__lifts: Dictionary = weights.lifts
var air: _AirPressure = _AirPressure.new()
# By group, in this step. A head is counted from the group's top, so that rounding is the same anywhere in the world.
var _heads: PackedFloat64Array = PackedFloat64Array()
var _total_gains: PackedFloat64Array = PackedFloat64Array()
var _air_scales: PackedFloat64Array = PackedFloat64Array()
var _first_gates: PackedInt32Array = PackedInt32Array()
# For each gate weighed in this step: the inflow at a head of 0, and how much each cell more of head takes off.
var _inflows: PackedFloat64Array = PackedFloat64Array()
var _gains: PackedFloat64Array = PackedFloat64Array()
# And what the weight of layers adds to the head outside it.
var _weighed: PackedFloat64Array = PackedFloat64Array()
# Whether there is only one liquid, with no trapped air and no body in it.
var _plain: bool = true

## Returns whether anything changed.
func step() -> bool:
	var pipes: _Pipes = net__pipes
	var groups: _FloodedGroups = net__groups
	groups.update()
	if groups.awake.is_empty():
		return false
	var bare: bool = not net__pockets.on and not net__hulls.any
	_plain = bare and not net__layers.has_held_others
	weights.forget()
	net__groups__trees__flows.clear()
	_inflows.clear()
	_gains.clear()
	_weighed.clear()
	var changed: bool = false
	var sealed: PackedInt32Array = PackedInt32Array()
	# Letting air in splits a group, and the pieces join the end of the list.
	var awake: PackedInt32Array = groups.awake
	var members: Array[PackedInt32Array] = net__groups__members
	var gates: Array[PackedInt32Array] = net__groups__gates
	var hungry: Array[PackedInt32Array] = net__groups__hungry
	var tops: PackedFloat64Array = net__groups__top
	var index: int = 0
	while index < awake.size():
		var group: int = awake[index]
		index += 1
		if members[group].is_empty():
			continue
		# Half of a cave's groups are dead ends, in which nothing happens while the liquid outside covers them.
		if bare and gates[group].size() == 1 and hungry[group].is_empty():
			var gate: int = gates[group][0]
			var outer: int = net__pipes__left[gate] if net__groups__flooded[net__pipes__left[gate]] == 0 else net__pipes__right[gate]
			if net__pipes__flow[gate] == 0.0 and net__runs__head[outer] >= tops[group]:
				continue
		var still: bool = self._weigh_gates(group)
		if (not _plain or _heads[group] < -_Tuning.SEAL) and self._let_air_in(group):
			changed = true
		if not still and not members[group].is_empty():
			sealed.append(members[group][0])
	groups.tidy()
	# Groups that share a neighbour take its layers in turn, so the order must not depend on history.
	for run in pipes.sorted_runs(sealed) if net__layers.has_held_others else sealed:
		if self._flow(net__groups__group_of[run]):
			changed = true
	return changed

# Frees the members whose ceilings are above the head. Returns whether any air moved.
func _let_air_in(group: int) -> bool:
	var groups: _FloodedGroups = net__groups
	var lifts: Dictionary = weights__lifts
	var trapped: bool = net__pockets.on
	if not trapped and lifts.is_empty() and _heads[group] >= -_Tuning.SEAL:
		return false
	var head: float = _heads[group] + _Tuning.SEAL + (0.0 if lifts.is_empty() else _Weights.SLACK * 2.0)
	if trapped:
		return air.let_in(group, head, weights)
	var top: float = net__groups__top[group]
	var members: PackedInt32Array = net__groups__members[group]
	for run in members:
		if net__runs__ceiling[run] - top > head + float(lifts.get(run, 0.0)):
			groups.release(run)
	var released: bool = net__groups__members[group].is_empty()
	groups.update()
	return released

# Finds the head at which as much flows out as in. Returns whether nothing would flow.
func _weigh_gates(group: int) -> bool:
	if group >= _heads.size():
		_heads.resize(net__groups__top.size())
		_total_gains.resize(net__groups__top.size())
		_air_scales.resize(net__groups__top.size())
		_first_gates.resize(net__groups__top.size())
	var gates: PackedInt32Array = net__groups__gates[group]
	var full: bool = net__groups__hungry[group].is_empty()
	if not _plain:
		weights.forget()
	if gates.is_empty():
		_heads[group] = 0.0 if full else -INF
		return full
	var drags: PackedFloat32Array = net__runs__drag
	var gravity: float = net__tuning.gravity
	var top: float = net__groups__top[group]
	var total_inflow: float = 0.0
	var total_gain: float = 0.0
	var lowest: float = INF
	var highest: float = -INF
	var fastest: float = 0.0
	_first_gates[group] = _gains.size()
	var friction: float = 1.0 + FRICTION * net__tuning.pace
	var first: int = _gains.size()
	if net__layers.has_held_others:
		_weighed.append_array(weights.weigh(group, air.heads_at(gates)))
	var layered: float = gravity * _Weights.DAMPING if _weighed.size() > first else 0.0
	_weighed.resize(first + gates.size())
	for index in range(gates.size()):
		var gate: int = gates[index]
		var outer: int = net__pipes__left[gate]
		var inner: int = net__pipes__right[gate]
		var flow: float = net__pipes__flow[gate]
		if net__groups__flooded[inner] == 0:
			inner = outer
			outer = net__pipes__right[gate]
			flow = -flow
		# Each of a hole's two gates loses half of the head that Torricelli's law says the hole does.
		var height: float = net__pipes__height[gate]
		var depth: float = net__runs__head[outer] - net__pipes__sill[gate]
		var throat: float = INF
		if depth > height:
			throat = net__throats.area_above(gate)
		elif depth < -_Tuning.SPILL_HEIGHT:
			throat = self._hole_below(gate)
		var area: float = minf(height, throat * HALF_ROOT)
		var reach: float = minf(area + _Tuning.SHALLOW_BOOST, MAX_REACH * 2.0 * net__pipes__share[gate])
		var drag: float = drags[inner] + (HALF_LOSS * reach) / area
		var loss: float = friction + (drag * absf(flow)) / area + layered * reach
		var lift: float = net__hulls__lift[outer] if not _plain and net__hulls.any else 0.0
		# A jet in the air is at no pressure, so it is driven by the head above its middle.
		var outside: float = net__pipes__sill[gate] - top + maxf(depth + lift, height * 0.5) + _weighed[first + index]
		fastest = maxf(fastest, absf(flow))
		if not _plain and net__pockets.on:
			# Air is a stiff spring, so it is taken at the pressure that this step's flows will give it.
			var pocket: _Pocket = air.over(outer)
			var spring: float = gravity * reach * pocket.stiffness * weights.air_scale
			outside += pocket.coming_head * weights.air_scale - _Downpipes.drop_at(net, gate, outer)
			loss += spring
			flow *= 1.0 + spring
		var gain: float = (gravity * reach) / loss
		var inflow: float = flow / loss + gain * outside
		_gains.append(gain)
		_inflows.append(inflow)
		total_gain += gain
		total_inflow += inflow
		lowest = minf(lowest, outside)
		highest = maxf(highest, outside)
	_total_gains[group] = total_gain
	_air_scales[group] = weights.air_scale
	_heads[group] = total_inflow / total_gain
	var still: bool = full and highest - lowest < _Tuning.STICK and fastest < _Tuning.STALL
	if still and fastest > 0.0:
		for stalled in gates:
			net__pipes__speed[stalled] = 0.0
			net__pipes__flow[stalled] = 0.0
	return still

# A gate's share of the hole in a floor that it spills into, or INF.
func _hole_below(gate: int) -> float:
	var width: int = net__throats.find_below(gate)
	if width == _Throats.OPEN or net__throats.far_run < 0:
		return INF
	return INF if net__groups__flooded[net__throats.far_run] == 0 else width * 0.5

func _flow(group: int) -> bool:
	var gates: PackedInt32Array = net__groups__gates[group]
	var room: float = 0.0
	for run in net__groups__hungry[group]:
		room += net__runs__ceiling[run] - net__runs__level[run]
	var head: float = _heads[group]
	# Asking for a little more than the room fills it exactly.
	if room > 0.0:
		head -= (room + _Tuning.STALL) / _total_gains[group]
	var first: int = _first_gates[group]
	var volumes: PackedFloat64Array = _inflows.slice(first, first + gates.size())
	var coming: float = 0.0
	var going: float = 0.0
	var brim: PackedFloat64Array = net__runs__brim
	# An inflow is held to the liquid outside its gate, and an outflow to the room there.
	for index in range(gates.size()):
		var gate: int = gates[index]
		var outer: int = net__pipes__left[gate] if net__groups__flooded[net__pipes__left[gate]] == 0 else net__pipes__right[gate]
		var inflow: float = volumes[index] - _gains[first + index] * head
		var limit: float = net__runs__head[outer] - net__pipes__sill[gate] - _Tuning.CLING
		if inflow < 0.0:
			limit = brim[outer] - net__runs__head[outer]
			if -inflow >= limit:
				self._press(group, outer, head - _weighed[first + index])
		var volume: float = minf(absf(inflow), limit * net__pipes__share[gate])
		volume = 0.0 if volume < _Tuning.LEAST_MOVE else volume + _Amount.ROUNDER - _Amount.ROUNDER
		volumes[index] = 0.0 - volume if inflow < 0.0 else volume
		if inflow < 0.0:
			going += volume
		else:
			coming += volume
	if coming > going + room:
		self._scale_down(volumes, 1.0, coming, going + room)
	elif going > coming:
		self._scale_down(volumes, -1.0, going, coming)
	var moves: bool = coming != 0.0 and going + room != 0.0
	if not self._set_flows(gates, volumes, room == 0.0) and moves:
		transport.carry(group, volumes, clampf(coming - going, 0.0, room))
	return moves

# What comes out of a gate brings the speed of its jet to the liquid outside. Returns whether it has also moved the
# liquid, which it does in the common case: one liquid passes through a full group, and none leaves into the air.
func _set_flows(gates: PackedInt32Array, inflows: PackedFloat64Array, full: bool) -> bool:
	var flows: PackedFloat64Array = net__pipes__flow
	var speeds: PackedFloat64Array = net__pipes__speed
	var simple: bool = _plain and full
	for index in range(gates.size()):
		var gate: int = gates[index]
		var inflow: float = inflows[index]
		var from_left: bool = net__groups__flooded[net__pipes__left[gate]] == 0
		var flow: float = inflow if from_left else -inflow
		var speed: float = clampf(flow / net__pipes__height[gate], -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED)
		flows[gate] = flow
		speeds[gate] = speed
		if inflow >= 0.0:
			continue
		var outer: int = net__pipes__left[gate] if from_left else net__pipes__right[gate]
		if net__runs__head[outer] < net__pipes__sill[gate] - _Tuning.SPILL_HEIGHT:
			simple = false
			continue
		net__runs__arriving[outer] -= inflow
		net__runs__arriving_momentum[outer] -= (inflow * speed) / _Tuning.CONTRACTION + _Amount.ROUNDER - _Amount.ROUNDER
	if not simple:
		return false
	var level: PackedFloat64Array = net__runs__level
	for index in range(gates.size()):
		var left: int = net__pipes__left[gates[index]]
		level[left if net__groups__flooded[left] == 0 else net__pipes__right[gates[index]]] -= inflows[index]
	return true

func _press(group: int, outer: int, head: float) -> void:
	var pressing: float = head - air.over(outer).head * _air_scales[group] if net__pockets.on else head
	net__groups.press(outer, net__groups__top[group] + _Amount.snap(pressing))
	# Parcels may be what fills it, and they wake nothing when they fly on.
	if net__runs__brim[outer] < net__runs__ceiling[outer]:
		net__activity.keep_stirred(outer)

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
