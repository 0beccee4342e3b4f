# Generated from scripts/water_world/sim/pressure/step/flooded_transport.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Carries a step's volumes through a flooded group.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _GroupTrees = preload("res://addons/water_world/sim/pressure/state/group_trees.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__groups = value.groups
		net__groups__gates = value.groups.gates
		net__groups__hungry = value.groups.hungry
		net__groups__members = value.groups.members
		net__groups__trees = value.groups.trees
		net__layers = value.layers
		net__pipes = value.pipes
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__right = value.pipes.right
		net__pipes__sill = value.pipes.sill
		net__runs__ceiling = value.runs.ceiling
		net__runs__head = value.runs.head
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
var net__activity: _Activity
var net__groups: _FloodedGroups
var net__groups__gates: Array[PackedInt32Array]
var net__groups__hungry: Array[PackedInt32Array]
var net__groups__members: Array[PackedInt32Array]
var net__groups__trees: _GroupTrees
var net__layers: _LiquidLayers
var net__pipes: _Pipes
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__sill: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__head: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var spills: _Spills = null

## `inflows` is by gate, and adds up to `top_up`, which goes to the members that are not yet full.
func carry(group: int, inflows: PackedFloat64Array, top_up: float) -> void:
	var liquid: int = self._only_liquid(group, inflows) if net__layers.has_held_others else 0
	if liquid >= 0:
		self._pass_through(group, inflows, liquid)
	if liquid >= 0 and top_up == 0.0:
		return
	var hungry: PackedInt32Array = net__groups__hungry[group]
	var fed: Dictionary = Dictionary()
	var left: float = top_up
	while left > 0.0:
		var run: int = hungry[0]
		var room: float = net__runs__ceiling[run] - net__runs__level[run]
		var amount: float = minf(left, room)
		left -= amount
		if amount == room:
			hungry.remove_at(0)
		if liquid >= 0:
			net__runs__level[run] += amount
		else:
			fed.set(run, -amount)
		net__activity.stir(run)
	if liquid < 0:
		self._carry_mixture(group, inflows, fed)

# The liquid that fills the group and all that enters it, or a negative number.
func _only_liquid(group: int, inflows: PackedFloat64Array) -> int:
	var groups: _FloodedGroups = net__groups
	var kind: PackedInt32Array = net__runs__kind
	var first: int = kind[net__groups__members[group][0]]
	for run in net__groups__members[group]:
		if kind[run] != first:
			return -1
	for index in range(inflows.size()):
		if inflows[index] > 0.0 and kind[groups.outer(net__groups__gates[group][index])] != first:
			return -1
	return first

# With one liquid, nothing inside the group needs to move.
func _pass_through(group: int, inflows: PackedFloat64Array, liquid: int) -> void:
	var groups: _FloodedGroups = net__groups
	var gates: PackedInt32Array = net__groups__gates[group]
	for index in range(gates.size()):
		var inflow: float = inflows[index]
		var gate: int = gates[index]
		var outer: int = groups.outer(gate)
		if inflow < 0.0 and net__runs__head[outer] < net__pipes__sill[gate] - _Tuning.SPILL_HEIGHT:
			var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
			parts[liquid] = -inflow
			spills.queue_jet(gate, parts)
		else:
			net__layers.change(outer, liquid, -inflow)

# Every member receives before it gives, so none runs short: in at the gates, up the tree, down it, and out.
func _carry_mixture(group: int, inflows: PackedFloat64Array, surplus: Dictionary) -> void:
	var pipes: _Pipes = net__pipes
	var groups: _FloodedGroups = net__groups
	var gates: PackedInt32Array = net__groups__gates[group]
	for index in range(gates.size()):
		var outer: int = groups.outer(gates[index])
		var inner: int = pipes.other_end(gates[index], outer)
		surplus.set(inner, float(surplus.get(inner, 0.0)) + inflows[index])
		if inflows[index] > 0.0:
			self._move(gates[index], outer, inflows[index])
	var tree: PackedInt32Array = net__groups__trees.route(group, net__groups__members[group], surplus)
	for index in range(tree.size() - 1, -1, -1):
		var child: int = pipes.run_at(tree[index])
		var upward: float = surplus.get(child, 0.0)
		if upward > 0.0:
			self._move(tree[index] >> 1, child, upward)
	for end in tree:
		var upward: float = surplus.get(pipes.run_at(end), 0.0)
		if upward < 0.0:
			self._move(end >> 1, pipes.run_at(end ^ 1), -upward)
	for index in range(gates.size()):
		if inflows[index] >= 0.0:
			continue
		var gate: int = gates[index]
		var inner: int = pipes.other_end(gate, groups.outer(gate))
		var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
		net__layers.withdraw(inner, net__pipes__sill[gate], self._top_of_draw(gate, inner), -inflows[index], parts, 0)
		var outer: int = groups.outer(gate)
		if net__runs__head[outer] < net__pipes__sill[gate] - _Tuning.SPILL_HEIGHT:
			spills.queue_jet(gate, parts)
		else:
			net__layers.change_all(outer, parts, 1.0)
	for run in net__groups__members[group]:
		net__activity.keep_stirred(run)

func _move(pipe: int, giver: int, amount: float) -> void:
	var taker: int = net__pipes__left[pipe] + net__pipes__right[pipe] - giver
	net__layers.move(giver, taker, net__pipes__sill[pipe], self._top_of_draw(pipe, giver), amount)

# A member overfills while liquid passes through it, and its lightest layer must be able to leave too.
func _top_of_draw(pipe: int, giver: int) -> float:
	var lintel: float = net__pipes__sill[pipe] + net__pipes__height[pipe]
	return INF if lintel == net__runs__ceiling[giver] else lintel
