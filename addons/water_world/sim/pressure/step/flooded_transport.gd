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

var net: _Network = null
var spills: _Spills = null

## `inflows` is by gate, and adds up to `top_up`, which goes to the members that are not yet full.
func carry(group: int, inflows: PackedFloat64Array, top_up: float) -> void:
	var liquid: int = self._only_liquid(group, inflows) if net.layers.has_held_others else 0
	if liquid >= 0:
		self._pass_through(group, inflows, liquid)
	if liquid >= 0 and top_up == 0.0:
		return
	var hungry: PackedInt32Array = net.groups.hungry[group]
	var fed: Dictionary = Dictionary()
	var left: float = top_up
	while left > 0.0:
		var run: int = hungry[0]
		var room: float = net.runs.ceiling[run] - net.runs.level[run]
		var amount: float = minf(left, room)
		left -= amount
		if amount == room:
			hungry.remove_at(0)
		if liquid >= 0:
			net.runs.level[run] += amount
		else:
			fed.set(run, -amount)
		net.activity.stir(run)
	if liquid < 0:
		self._carry_mixture(group, inflows, fed)

# The liquid that fills the group and all that enters it, or a negative number.
func _only_liquid(group: int, inflows: PackedFloat64Array) -> int:
	var groups: _FloodedGroups = net.groups
	var kind: PackedInt32Array = net.runs.kind
	var first: int = kind[groups.members[group][0]]
	for run in groups.members[group]:
		if kind[run] != first:
			return -1
	for index in range(inflows.size()):
		if inflows[index] > 0.0 and kind[groups.outer(groups.gates[group][index])] != first:
			return -1
	return first

# With one liquid, nothing inside the group needs to move.
func _pass_through(group: int, inflows: PackedFloat64Array, liquid: int) -> void:
	var groups: _FloodedGroups = net.groups
	var runs: _Runs = net.runs
	var gates: PackedInt32Array = groups.gates[group]
	for index in range(gates.size()):
		var inflow: float = inflows[index]
		var gate: int = gates[index]
		var outer: int = groups.outer(gate)
		if inflow < 0.0 and runs.head[outer] < net.pipes.sill[gate] - _Tuning.SPILL_HEIGHT:
			var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
			parts[liquid] = -inflow
			spills.queue_jet(gate, parts)
		else:
			net.layers.change(outer, liquid, -inflow)

# Every member receives before it gives, so none runs short: in at the gates, up the tree, down it, and out.
func _carry_mixture(group: int, inflows: PackedFloat64Array, surplus: Dictionary) -> void:
	var pipes: _Pipes = net.pipes
	var groups: _FloodedGroups = net.groups
	var gates: PackedInt32Array = groups.gates[group]
	for index in range(gates.size()):
		var outer: int = groups.outer(gates[index])
		var inner: int = pipes.other_end(gates[index], outer)
		surplus.set(inner, float(surplus.get(inner, 0.0)) + inflows[index])
		if inflows[index] > 0.0:
			self._move(gates[index], outer, inflows[index])
	var tree: PackedInt32Array = groups.trees.route(group, groups.members[group], surplus)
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
		net.layers.withdraw(inner, pipes.sill[gate], self._top_of_draw(gate, inner), -inflows[index], parts, 0)
		var outer: int = groups.outer(gate)
		if net.runs.head[outer] < pipes.sill[gate] - _Tuning.SPILL_HEIGHT:
			spills.queue_jet(gate, parts)
		else:
			net.layers.change_all(outer, parts, 1.0)
	for run in groups.members[group]:
		net.activity.keep_stirred(run)

func _move(pipe: int, giver: int, amount: float) -> void:
	var taker: int = net.pipes.left[pipe] + net.pipes.right[pipe] - giver
	net.layers.move(giver, taker, net.pipes.sill[pipe], self._top_of_draw(pipe, giver), amount)

# A member overfills while liquid passes through it, and its lightest layer must be able to leave too.
func _top_of_draw(pipe: int, giver: int) -> float:
	var lintel: float = net.pipes.sill[pipe] + net.pipes.height[pipe]
	return INF if lintel == net.runs.ceiling[giver] else lintel
