# Generated from scripts/water_world/sim/pressure/state/group_trees.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The flows inside flooded groups, along a tree of their pipes. A group needs none to move, so they are only worked out
## for mixtures and for queries.

const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")

var pipes: _Pipes = null:
	set(value):
		pipes = value
		pipes__first_end = value.first_end
		pipes__next_end = value.next_end
var pipes__first_end: PackedInt32Array
var pipes__next_end: PackedInt32Array
## By group, then by pipe, the flow to the right, once a query has asked. A step clears it.
var flows: Dictionary = Dictionary()
var _trees: Dictionary = Dictionary()

## A group's tree: for each member but the first, after its parent, its own end of the pipe that leads there.
func of(group: int, members: PackedInt32Array) -> PackedInt32Array:
	if not _trees.has(group):
		_trees.set(group, self._grow(members))
	return _trees.get(group)

## Turns what each member must get rid of, by run, into its flow towards the root. Returns the tree.
func route(group: int, members: PackedInt32Array, surplus: Dictionary) -> PackedInt32Array:
	var tree: PackedInt32Array = self.of(group, members)
	for index in range(tree.size() - 1, -1, -1):
		var parent: int = pipes.run_at(tree[index] ^ 1)
		surplus.set(parent, float(surplus.get(parent, 0.0)) + float(surplus.get(pipes.run_at(tree[index]), 0.0)))
	return tree

func forget(group: int) -> void:
	_trees.erase(group)
	flows.erase(group)

func _grow(members: PackedInt32Array) -> PackedInt32Array:
	var tree: PackedInt32Array = PackedInt32Array()
	var waiting: Dictionary = Dictionary()
	for run in members:
		waiting.set(run, true)
	waiting.erase(members[0])
	for index in range(-1, members.size() - 1):
		var end: int = pipes__first_end[members[0] if index < 0 else pipes.run_at(tree[index])]
		while end >= 0:
			if waiting.erase(pipes.run_at(end ^ 1)):
				tree.append(end ^ 1)
			end = pipes__next_end[end]
	return tree
