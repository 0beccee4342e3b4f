# Generated from scripts/water_world/sim/pressure/group_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The flow through the gates of flooded groups: pressure without compression.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Group = preload("res://addons/water_world/sim/pressure/group.gd")
const _GroupTransport = preload("res://addons/water_world/sim/pressure/group_transport.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var net: _Network = null
var transport: _GroupTransport = _GroupTransport.new()
var _still: bool = false

## Returns whether anything changed.
func step() -> bool:
	net.groups.update()
	if net.groups.awake.is_empty():
		return false
	var changed: bool = false
	var sealed: Array[_Group] = []
	# Letting air in splits a group, and the pieces join the end of the list.
	var index: int = 0
	while index < net.groups.awake.size():
		var group: _Group = net.groups.awake[index]
		index += 1
		if group.dissolved:
			continue
		if self._let_air_in(group):
			changed = true
		elif not _still:
			sealed.append(group)
	net.groups.tidy()
	for group in self._in_order(sealed):
		if self._flow(group):
			changed = true
	return changed

# Groups that share a neighbour take its layers in turn, so the order must not depend on history.
func _in_order(groups: Array[_Group]) -> Array[_Group]:
	if not net.runs.has_held_others or groups.size() < 2:
		return groups
	var firsts: PackedInt32Array = PackedInt32Array()
	for group in groups:
		firsts.append(group.members[0])
	var ordered: Array[_Group] = []
	for run in net.pipes.sorted_runs(firsts):
		ordered.append(net.groups.by_run.get(run))
	return ordered

# Finds the head at which as much flows out as in, and frees the members whose ceilings are above it.
func _let_air_in(group: _Group) -> bool:
	var head: float = self._weigh_gates(group)
	group.head = head
	if head >= -_Tuning.SEAL:
		return false
	for run in group.members:
		if net.runs.ceiling[run] - group.top > head + _Tuning.SEAL:
			net.groups.release(run)
	net.groups.update()
	return true

func _weigh_gates(group: _Group) -> float:
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var count: int = group.gates.size()
	group.tree_flows.clear()
	_still = group.hungry.is_empty()
	if count == 0:
		return 0.0 if _still else -INF
	var inflows: PackedFloat64Array = group.inflow
	var gains: PackedFloat64Array = group.gain
	var gravity: float = net.tuning.gravity
	var friction: float = net.tuning.friction
	var total_inflow: float = 0.0
	var total_gain: float = 0.0
	var lowest: float = INF
	var highest: float = -INF
	var fastest: float = 0.0
	for index in range(count):
		var gate: int = group.gates[index]
		var outer: int = group.outer[index]
		var flow: float = pipes.flow[gate] * group.inward[index]
		var drag: float = runs.drag[pipes.left[gate] + pipes.right[gate] - outer] + _Tuning.ORIFICE_DRAG
		var loss: float = friction + (drag * absf(flow)) / pipes.height[gate]
		var outside: float = maxf(runs.head[outer], pipes.sill[gate]) - group.top
		var gain: float = (gravity * pipes.reach[gate]) / loss
		var inflow: float = flow / loss + gain * outside
		gains[index] = gain
		inflows[index] = inflow
		total_gain += gain
		total_inflow += inflow
		lowest = minf(lowest, outside)
		highest = maxf(highest, outside)
		fastest = maxf(fastest, absf(flow))
	group.total_gain = total_gain
	_still = _still and highest - lowest < _Tuning.STICK and fastest < _Tuning.STALL
	if _still and fastest > 0.0:
		for gate in group.gates:
			pipes.flow[gate] = 0.0
	return total_inflow / total_gain

func _flow(group: _Group) -> bool:
	var room: float = 0.0
	for run in group.hungry:
		room += net.runs.ceiling[run] - net.runs.level[run]
	var head: float = group.head
	# Asking for a little more than the room fills it exactly.
	if room > 0.0:
		head -= (room + _Tuning.STALL) / group.total_gain
	var volumes: PackedFloat64Array = group.inflow
	var coming: float = 0.0
	var going: float = 0.0
	for index in range(volumes.size()):
		var volume: float = self._limit(group, index, volumes[index] - group.gain[index] * head, head)
		volumes[index] = volume
		if volume > 0.0:
			coming += volume
		else:
			going -= volume
	if coming > going + room:
		self._scale_down(volumes, 1.0, coming, going + room)
	elif going > coming:
		self._scale_down(volumes, -1.0, going, coming)
	for index in range(volumes.size()):
		net.pipes.flow[group.gates[index]] = volumes[index] * group.inward[index]
	if coming == 0.0 or going + room == 0.0:
		return false
	transport.carry(group, volumes, clampf(coming - going, 0.0, room))
	return true

# Holds a gate's inflow to the liquid outside it, and its outflow to the room there.
func _limit(group: _Group, index: int, inflow: float, head: float) -> float:
	var pipes: _Pipes = net.pipes
	var gate: int = group.gates[index]
	var outer: int = group.outer[index]
	var outside: float = net.runs.head[outer]
	var sill: float = pipes.sill[gate]
	var limit: float = (outside - sill - _Tuning.CLING) * pipes.share[gate]
	if inflow < 0.0:
		var room: float = net.runs.brim[outer] - outside
		if -inflow >= room:
			net.groups.press(outer, group.top + _Amount.snap(head))
		limit = room * pipes.share[gate]
		if outside < sill - _Tuning.SPILL_HEIGHT:
			limit = minf(limit, net.falls.spill_room(outer, sill, pipes.lintel(gate)))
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
