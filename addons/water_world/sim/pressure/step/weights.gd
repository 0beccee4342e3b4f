# Generated from scripts/water_world/sim/pressure/step/weights.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## How density changes the heads in a flooded group of several liquids. Under a free surface the layers level themselves,
## so it is only here that a light liquid can stand higher than a heavy one.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _GroupTrees = preload("res://addons/water_world/sim/pressure/state/group_trees.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")

## This much of each head's difference from the others drives nothing. Layers rest a little out of level, which would drive a current round an island for ever.
const SLACK: float = 1.0 / 128.0
## The head that a gate loses for each cell that it passes in a step. Layers are weighed after they have slid, when the
## run that a gate feeds is short of a step's heavy liquid, and that alone would keep a current going round an island.
const DAMPING: float = 1.0

var net: _Network = null:
	set(value):
		net = value
		net__groups__flooded = value.groups.flooded
		net__groups__gates = value.groups.gates
		net__groups__members = value.groups.members
		net__groups__top = value.groups.top
		net__groups__trees = value.groups.trees
		net__layers__volumes = value.layers.volumes
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__right = value.pipes.right
		net__pipes__sill = value.pipes.sill
		net__pockets = value.pockets
		net__runs__base = value.runs.base
		net__runs__head = value.runs.head
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
var net__groups__flooded: PackedByteArray
var net__groups__gates: Array[PackedInt32Array]
var net__groups__members: Array[PackedInt32Array]
var net__groups__top: PackedFloat64Array
var net__groups__trees: _GroupTrees
var net__layers__volumes: PackedFloat64Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__sill: PackedFloat64Array
var net__pockets: _Pockets
var net__runs__base: PackedFloat64Array
var net__runs__head: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var liquids: _Liquids = null:
	set(value):
		liquids = value
		liquids__density = value.density
		liquids__order = value.order
var liquids__density: PackedFloat64Array
var liquids__order: PackedInt32Array
## By member, what the layers add to the head at its ceiling. Empty for a group of one liquid.
var lifts: Dictionary = Dictionary()
## The head that a cell of air pressure makes in the group. Air's is counted in cells of the first liquid.
var air_scale: float = 1.0
var _unit: float = 1.0

## Call before each group.
func forget() -> void:
	lifts.clear()
	air_scale = 1.0

## What the layers add to the head in a member of the group just weighed, at a height.
func lift_at(member: int, height: float) -> float:
	return 0.0 if lifts.is_empty() else float(lifts.get(member)) + self._excess(member, height, _unit)

## For each gate, what the layers add to the head outside it. Empty for a group of one liquid. `air_heads` are by gate.
func weigh(group: int, air_heads: PackedFloat64Array) -> PackedFloat64Array:
	var added: PackedFloat64Array = PackedFloat64Array()
	var unit: float = self._heaviest(group)
	var own: float = liquids__density[net__runs__kind[net__groups__members[group][0]]] if unit == 0.0 else unit
	air_scale = liquids__density[0] / own
	if unit == 0.0:
		return added
	_unit = unit
	# The pressure is the same on both sides of each pipe of the group's tree.
	lifts.set(net__groups__members[group][0], 0.0)
	for end in net__groups__trees.of(group, net__groups__members[group]):
		var pipe: int = end >> 1
		var child: int = net__pipes__left[pipe] if (end & 1) == 0 else net__pipes__right[pipe]
		var parent: int = net__pipes__left[pipe] + net__pipes__right[pipe] - child
		var lintel: float = net__pipes__sill[pipe] + net__pipes__height[pipe]
		var step: float = self._excess(parent, lintel, unit) - self._excess(child, lintel, unit)
		lifts.set(child, float(lifts.get(parent)) + step)
	var heads: PackedFloat64Array = PackedFloat64Array()
	var lowest: float = INF
	var highest: float = -INF
	for gate in net__groups__gates[group]:
		var outer: int = net__pipes__left[gate] if net__groups__flooded[net__pipes__left[gate]] == 0 else net__pipes__right[gate]
		var inner: int = net__pipes__left[gate] + net__pipes__right[gate] - outer
		# The two sides are compared at the top of the liquid that passes.
		var surface: float = maxf(net__runs__head[outer], net__pipes__sill[gate] + net__pipes__height[gate] * 0.5)
		var wetted: float = minf(surface, net__pipes__sill[gate] + net__pipes__height[gate])
		var step: float = self._excess(outer, wetted, unit) - self._excess(inner, wetted, unit)
		added.append(step - float(lifts.get(inner)))
		var head: float = surface - net__groups__top[group] + added[added.size() - 1]
		if net__pockets.on:
			head += air_heads[heads.size()] * air_scale
		heads.append(head)
		lowest = minf(lowest, head)
		highest = maxf(highest, head)
	for index in range(added.size()):
		added[index] -= clampf(heads[index] - (lowest + highest) * 0.5, -SLACK, SLACK)
	return added

# The density in which heads are counted, so that no gate is driven harder than in one liquid. 0 if there is only one.
func _heaviest(group: int) -> float:
	var kind: PackedInt32Array = net__runs__kind
	var runs: PackedInt32Array = net__groups__members[group].duplicate()
	for gate in net__groups__gates[group]:
		var outer: int = net__pipes__left[gate] if net__groups__flooded[net__pipes__left[gate]] == 0 else net__pipes__right[gate]
		if net__runs__head[outer] > net__pipes__sill[gate] + net__pipes__height[gate]:
			runs.append(outer)
	var mixed: bool = false
	for run in runs:
		mixed = kind[run] != kind[runs[0]] or kind[run] < 0
		if mixed:
			break
	if not mixed:
		return 0.0
	for liquid in liquids__order:
		for run in runs:
			if kind[run] == liquid or (kind[run] < 0 and net__layers__volumes[liquid - 1 - kind[run]] > 0.0):
				return liquids__density[liquid]
	return 0.0

# The weight of what stands above a height, less its depth.
func _excess(run: int, height: float, unit: float) -> float:
	var above: float = net__runs__level[run] - height
	if above <= 0.0:
		return 0.0
	var density: PackedFloat64Array = liquids__density
	var kind: int = net__runs__kind[run]
	if kind >= 0:
		return above * (density[kind] / unit - 1.0)
	var weight: float = 0.0
	var volumes: PackedFloat64Array = net__layers__volumes
	var top: float = net__runs__base[run] - height
	for liquid in liquids__order:
		var volume: float = volumes[liquid - 1 - kind]
		top += volume
		if top > 0.0:
			weight += minf(top, volume) * density[liquid]
	return weight / unit - above
