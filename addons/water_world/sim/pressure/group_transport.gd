# Generated from scripts/water_world/sim/pressure/group_transport.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Carries a step's volumes through a flooded group.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Group = preload("res://addons/water_world/sim/pressure/group.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Transfers = preload("res://addons/water_world/sim/pressure/transfers.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var net: _Network = null
var transfers: _Transfers = null

## `inflows` is by gate, and adds up to `top_up`, which goes to the members that are not yet full.
func carry(group: _Group, inflows: PackedFloat64Array, top_up: float) -> void:
	var liquid: int = self._only_liquid(group, inflows)
	if liquid >= 0:
		self._pass_through(group, inflows, liquid)
	var fed: Dictionary = Dictionary()
	var left: float = top_up
	while left > 0.0:
		var run: int = group.hungry[0]
		var room: float = net.runs.ceiling[run] - net.runs.level[run]
		var amount: float = minf(left, room)
		left -= amount
		if amount == room:
			group.hungry.remove_at(0)
		if liquid >= 0:
			net.runs.level[run] += amount
		else:
			fed.set(run, -amount)
		net.activity.stir(run)
	if liquid < 0:
		self._carry_mixture(group, inflows, fed)

# The liquid that fills the group and all that enters it, or -1.
func _only_liquid(group: _Group, inflows: PackedFloat64Array) -> int:
	if not net.runs.has_held_others:
		return 0
	var kind: PackedInt32Array = net.runs.kind
	var first: int = kind[group.members[0]]
	for run in group.members:
		if kind[run] != first:
			return -1
	for index in range(inflows.size()):
		if inflows[index] > 0.0 and kind[group.outer[index]] != first:
			return -1
	return first

# With one liquid, nothing inside the group needs to move.
func _pass_through(group: _Group, inflows: PackedFloat64Array, liquid: int) -> void:
	var runs: _Runs = net.runs
	for index in range(inflows.size()):
		var inflow: float = inflows[index]
		var outer: int = group.outer[index]
		var gate: int = group.gates[index]
		if inflow < 0.0 and runs.head[outer] < net.pipes.sill[gate] - _Tuning.SPILL_HEIGHT:
			var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
			parts[liquid] = -inflow
			transfers.queue_parts(gate, inflow * group.inward[index], parts)
		else:
			runs.change(outer, liquid, -inflow)

# Every member receives before it gives, so none runs short: in at the gates, up the tree, down it, and out.
func _carry_mixture(group: _Group, inflows: PackedFloat64Array, surplus: Dictionary) -> void:
	var pipes: _Pipes = net.pipes
	for index in range(inflows.size()):
		var inner: int = pipes.other_end(group.gates[index], group.outer[index])
		surplus.set(inner, float(surplus.get(inner, 0.0)) + inflows[index])
		if inflows[index] > 0.0:
			self._move(group.gates[index], group.outer[index], inflows[index])
	group.route(pipes, surplus)
	for index in range(group.tree_runs.size() - 1, 0, -1):
		var upward: float = surplus.get(group.tree_runs[index], 0.0)
		if upward > 0.0:
			self._move(group.tree_pipes[index], group.tree_runs[index], upward)
	for index in range(1, group.tree_runs.size()):
		var upward: float = surplus.get(group.tree_runs[index], 0.0)
		var pipe: int = group.tree_pipes[index]
		if upward < 0.0:
			self._move(pipe, pipes.other_end(pipe, group.tree_runs[index]), -upward)
	for index in range(inflows.size()):
		if inflows[index] >= 0.0:
			continue
		var gate: int = group.gates[index]
		var inner: int = pipes.other_end(gate, group.outer[index])
		var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
		net.runs.withdraw(inner, pipes.sill[gate], self._top_of_draw(gate, inner), -inflows[index], parts)
		transfers.queue_parts(gate, inflows[index] * group.inward[index], parts)
	for run in group.members:
		net.activity.keep_stirred(run)

func _move(pipe: int, giver: int, amount: float) -> void:
	var taker: int = net.pipes.left[pipe] + net.pipes.right[pipe] - giver
	net.runs.move(giver, taker, net.pipes.sill[pipe], self._top_of_draw(pipe, giver), amount)

# A member overfills while liquid passes through it, and its lightest layer must be able to leave too.
func _top_of_draw(pipe: int, giver: int) -> float:
	var lintel: float = net.pipes.sill[pipe] + net.pipes.height[pipe]
	return INF if lintel == net.runs.ceiling[giver] else lintel
