# Generated from scripts/water_world/sim/pressure/edit/driving.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Pulls the liquid in a rectangle towards a speed. It eases off in a stretch of liquid that it has heaped up, so a closed
## pool only tilts a little. A layer thinner than that heap may climb. The pipes must be joined.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Driving = preload("res://addons/water_world/sim/pressure/edit/driving.gd")

## The share of the missing speed that is made up in a step. It outweighs friction, and lets waves pass.
const GRIP: float = 0.2
## A gate has far more friction.
const GATE_GRIP: float = 0.75
## How high it heaps liquid, in cells: for each cell a step of speed, and at most. It eases off from half of that.
const HEAP_PER_SPEED: float = 12.0
const MOST_HEAP: float = 2.0

var _net: _Network = null:
	set(value):
		_net = value
		_net__activity = value.activity
		_net__activity__pipe_listed = value.activity.pipe_listed
		_net__groups = value.groups
		_net__groups__flooded = value.groups.flooded
		_net__groups__gates = value.groups.gates
		_net__groups__group_of = value.groups.group_of
		_net__pipes__first_end = value.pipes.first_end
		_net__pipes__flow = value.pipes.flow
		_net__pipes__height = value.pipes.height
		_net__pipes__left = value.pipes.left
		_net__pipes__next_end = value.pipes.next_end
		_net__pipes__right = value.pipes.right
		_net__pipes__sill = value.pipes.sill
		_net__pipes__speed = value.pipes.speed
		_net__pipes__wet_above = value.pipes.wet_above
		_net__runs__base = value.runs.base
		_net__runs__ceiling = value.runs.ceiling
		_net__runs__level = value.runs.level
var _net__activity: _Activity
var _net__activity__pipe_listed: PackedByteArray
var _net__groups: _FloodedGroups
var _net__groups__flooded: PackedByteArray
var _net__groups__gates: Array[PackedInt32Array]
var _net__groups__group_of: PackedInt32Array
var _net__pipes__first_end: PackedInt32Array
var _net__pipes__flow: PackedFloat64Array
var _net__pipes__height: PackedFloat32Array
var _net__pipes__left: PackedInt32Array
var _net__pipes__next_end: PackedInt32Array
var _net__pipes__right: PackedInt32Array
var _net__pipes__sill: PackedFloat64Array
var _net__pipes__speed: PackedFloat64Array
var _net__pipes__wet_above: PackedFloat64Array
var _net__runs__base: PackedFloat64Array
var _net__runs__ceiling: PackedFloat64Array
var _net__runs__level: PackedFloat64Array
var _low: float = 0.0
var _high: float = 0.0
var _speed: float = 0.0
# By run, the run at which its stretch begins; and by that, the most that the stretch is heaped.
var _origins: Dictionary = Dictionary()
var _heaps: Dictionary = Dictionary()
# The open pipes that are driven, with the share of each one's depth that is between the two heights.
var _pipes: PackedInt32Array = PackedInt32Array()
var _shares: PackedFloat64Array = PackedFloat64Array()
# By flooded group, its lowest passage in the rectangle.
var _tunnels: Dictionary = Dictionary()

static func drive(net: _Network, first_x: int, end_x: int, low: float, high: float, speed: float) -> void:
	var driving: _Driving = _Driving.new()
	driving._net = net
	driving._low = low
	driving._high = high
	driving._speed = clampf(speed, -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED)
	for along in range(end_x - first_x):
		for run in net.runs.between(first_x + along if speed > 0.0 else end_x - 1 - along, low, high):
			if net.runs.level[run] > low:
				driving._survey(run)
	driving._pull()

# Runs come in the order of the flow, and each drives the pipes on its downstream side.
func _survey(run: int) -> void:
	var level: float = _net__runs__level[run]
	var origin: int = _origins.get(run, run)
	if _net__groups__flooded[run] != 0:
		self._note_tunnel(run)
	else:
		if _net__groups__flooded[origin] != 0:
			origin = run
		var heap: float = minf(level - _net__runs__level[origin], level - _net__runs__base[run])
		_heaps.set(origin, maxf(heap, _heaps.get(origin, 0.0)))
	_origins.set(run, origin)
	var end: int = _net__pipes__first_end[run]
	while end >= 0:
		var pipe: int = end >> 1
		var downstream: bool = (end & 1) == int(_speed < 0.0)
		var sill: float = _net__pipes__sill[pipe]
		end = _net__pipes__next_end[end]
		if not downstream or level <= sill + _Tuning.SHEET:
			continue
		_origins.set(_net__pipes__left[pipe] + _net__pipes__right[pipe] - run, origin)
		var top: float = minf(level, sill + _net__pipes__height[pipe])
		var share: float = (minf(top, _high) - maxf(sill, _low)) / (top - sill)
		if share <= 0.0 or _net__pipes__wet_above[pipe] == INF:
			continue
		_pipes.append(pipe)
		_shares.append(share)

func _note_tunnel(run: int) -> void:
	var groups: _FloodedGroups = _net__groups
	if _net__groups__group_of[run] < 0:
		groups.dissolve(run)
		groups.update()
	var group: int = _net__groups__group_of[run]
	if self._height_of(run) <= self._height_of(_tunnels.get(group, run)):
		_tunnels.set(group, run)

func _height_of(run: int) -> float:
	return minf(_high, _net__runs__ceiling[run]) - maxf(_low, _net__runs__base[run])

func _target_at(run: int) -> float:
	var most: float = minf(absf(_speed) * HEAP_PER_SPEED, MOST_HEAP)
	return _speed * clampf(2.0 - (2.0 * float(_heaps.get(_origins.get(run), 0.0))) / most, 0.0, 1.0)

func _pull() -> void:
	for index in range(_pipes.size()):
		var pipe: int = _pipes[index]
		var target: float = self._target_at(_net__pipes__left[pipe] if _speed > 0.0 else _net__pipes__right[pipe])
		_net__pipes__speed[pipe] += (target - _net__pipes__speed[pipe]) * GRIP * _shares[index]
		if _net__activity__pipe_listed[pipe] == 0:
			_net__activity.list_pipe(pipe)
	for group: int in _tunnels.keys():
		var passage: int = _tunnels.get(group)
		self._pull_gates(group, self._target_at(passage) * self._height_of(passage))

# Nothing inside a flooded group has momentum, so the flow is given to its gates, if it has a way in and a way out.
func _pull_gates(group: int, flow: float) -> void:
	var groups: _FloodedGroups = _net__groups
	var flows: PackedFloat64Array = _net__pipes__flow
	var on_left: int = 0
	for gate in _net__groups__gates[group]:
		on_left += int(groups.inward(gate) > 0.0)
	var on_right: int = _net__groups__gates[group].size() - on_left
	if on_left == 0 or on_right == 0:
		return
	for gate in _net__groups__gates[group]:
		var own: float = flow / (on_left if groups.inward(gate) > 0.0 else on_right)
		flows[gate] = _Amount.snap(flows[gate] + (own - flows[gate]) * GATE_GRIP)
		_net__activity.list_pipe(gate)
