# Generated from scripts/water_world/sim/pressure/step/weights.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## How density changes the heads in a flooded group of several liquids. Under a free surface the layers level themselves,
## so it is only here that a light liquid can stand higher than a heavy one.

const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

## This much of each head's difference from the others drives nothing. Layers rest a little out of level, which would drive a current round an island for ever.
const SLACK: float = 1.0 / 128.0

var net: _Network = null
## By member, what the layers add to the head at its ceiling. Empty for a group of one liquid.
var lifts: Dictionary = Dictionary()

## For each gate, what the layers add to the head outside it. Empty for a group of one liquid.
func weigh(group: int) -> PackedFloat64Array:
	var groups: _FloodedGroups = net.groups
	var pipes: _Pipes = net.pipes
	var added: PackedFloat64Array = PackedFloat64Array()
	lifts.clear()
	var unit: float = self._heaviest(group)
	if unit == 0.0:
		return added
	# The pressure is the same on both sides of each pipe of the group's tree.
	lifts.set(groups.members[group][0], 0.0)
	for end in groups.trees.of(group, groups.members[group]):
		var child: int = pipes.run_at(end)
		var parent: int = pipes.run_at(end ^ 1)
		var lintel: float = pipes.lintel(end >> 1)
		var step: float = self._excess(parent, lintel, unit) - self._excess(child, lintel, unit)
		lifts.set(child, float(lifts.get(parent)) + step)
	var heads: PackedFloat64Array = PackedFloat64Array()
	var lowest: float = INF
	var highest: float = -INF
	for gate in groups.gates[group]:
		var outer: int = groups.outer(gate)
		var inner: int = pipes.other_end(gate, outer)
		var lintel: float = pipes.lintel(gate)
		var step: float = self._excess(outer, lintel, unit) - self._excess(inner, lintel, unit)
		added.append(step - float(lifts.get(inner)))
		var plain: float = maxf(net.runs.head[outer], lintel - pipes.height[gate] * 0.5) - groups.top[group]
		var head: float = plain + added[added.size() - 1]
		heads.append(head)
		lowest = minf(lowest, head)
		highest = maxf(highest, head)
	for index in range(added.size()):
		added[index] -= clampf(heads[index] - (lowest + highest) * 0.5, -SLACK, SLACK)
	return added

# The density in which heads are counted, so that no gate is driven harder than in one liquid. 0 if there is only one.
func _heaviest(group: int) -> float:
	var groups: _FloodedGroups = net.groups
	var kind: PackedInt32Array = net.runs.kind
	var runs: PackedInt32Array = groups.members[group].duplicate()
	for gate in groups.gates[group]:
		var outer: int = groups.outer(gate)
		if net.runs.head[outer] > net.pipes.lintel(gate):
			runs.append(outer)
	var mixed: bool = false
	for run in runs:
		mixed = kind[run] != kind[runs[0]] or kind[run] < 0
		if mixed:
			break
	if not mixed:
		return 0.0
	for liquid in net.liquids.order:
		for run in runs:
			if kind[run] == liquid or (kind[run] < 0 and net.layers.volumes[liquid - 1 - kind[run]] > 0.0):
				return net.liquids.density[liquid]
	return 0.0

# The weight of what stands above a height, less its depth.
func _excess(run: int, height: float, unit: float) -> float:
	var runs: _Runs = net.runs
	var above: float = runs.level[run] - height
	if above <= 0.0:
		return 0.0
	var density: PackedFloat64Array = net.liquids.density
	var kind: int = runs.kind[run]
	if kind >= 0:
		return above * (density[kind] / unit - 1.0)
	var weight: float = 0.0
	var volumes: PackedFloat64Array = net.layers.volumes
	var top: float = runs.base[run] - height
	for liquid in net.liquids.order:
		var volume: float = volumes[liquid - 1 - kind]
		top += volume
		if top > 0.0:
			weight += minf(top, volume) * density[liquid]
	return weight / unit - above
