# Generated from scripts/water_world/sim/pressure/group.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Touching runs that are full to their ceilings. They share one head, and pass on as much as they take in.

const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")

## In the order of their places, as are the gates.
var members: PackedInt32Array = PackedInt32Array()
## The pipes to runs outside the group.
var gates: PackedInt32Array = PackedInt32Array()
## By gate: the run outside, and 1 when it is on the left, so that a flow to the right comes in; otherwise -1.
var outer: PackedInt32Array = PackedInt32Array()
var inward: PackedFloat64Array = PackedFloat64Array()
## By gate, in this step: the inflow at a head level with the top, and how much each cell more of head takes off.
var inflow: PackedFloat64Array = PackedFloat64Array()
var gain: PackedFloat64Array = PackedFloat64Array()
var total_gain: float = 0.0
## Above the top, so that rounding is the same anywhere in the world.
var head: float = 0.0
## The highest ceiling.
var top: float = -INF
## The members that were flooded a little short of full, and are topped up from what comes in.
var hungry: PackedInt32Array = PackedInt32Array()
var dissolved: bool = false
## A tree over the members: each one after its parent, with the pipe that leads to that parent.
var tree_runs: PackedInt32Array = PackedInt32Array()
var tree_pipes: PackedInt32Array = PackedInt32Array()
## The flow to the right in each pipe of the tree, once a query has asked; emptied by the next step.
var tree_flows: PackedFloat64Array = PackedFloat64Array()

## The flow towards the tree's root out of each member, by run, given what each must get rid of.
## A group needs no flows inside it to move, so these are only worked out for mixtures and for queries.
func route(pipes: _Pipes, surplus: Dictionary) -> void:
	if tree_runs.is_empty():
		self._grow_tree(pipes)
	for index in range(tree_runs.size() - 1, 0, -1):
		var run: int = tree_runs[index]
		var parent: int = pipes.other_end(tree_pipes[index], run)
		surplus.set(parent, float(surplus.get(parent, 0.0)) + float(surplus.get(run, 0.0)))

func _grow_tree(pipes: _Pipes) -> void:
	var waiting: Dictionary = Dictionary()
	for run in members:
		waiting.set(run, true)
	waiting.erase(members[0])
	tree_runs.append(members[0])
	tree_pipes.append(-1)
	for index in range(members.size()):
		var run: int = tree_runs[index]
		for pipe in pipes.pipes_of(run):
			if not waiting.erase(pipes.other_end(pipe, run)):
				continue
			tree_runs.append(pipes.other_end(pipe, run))
			tree_pipes.append(pipe)
