# Generated from scripts/water_world/sim/pressure/edit/currents.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads the liquid's velocity, and shoves it. The pipes must be joined.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Spot = preload("res://addons/water_world/sim/spot.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _GroupTrees = preload("res://addons/water_world/sim/pressure/state/group_trees.gd")
const _Hulls = preload("res://addons/water_world/sim/pressure/state/hulls.gd")

## A push moves only this much of a deep lake.
const PUSHED_DEPTH: float = 4.0
## At a strength of 1, about what a two-cell wall of water would gain.
const PUSHED_SPEED: float = 0.5

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__groups = value.groups
		net__groups__flooded = value.groups.flooded
		net__groups__gates = value.groups.gates
		net__groups__group_of = value.groups.group_of
		net__groups__members = value.groups.members
		net__groups__trees = value.groups.trees
		net__groups__trees__flows = value.groups.trees.flows
		net__hulls = value.hulls
		net__pipes = value.pipes
		net__pipes__first_end = value.pipes.first_end
		net__pipes__flow = value.pipes.flow
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__next_end = value.pipes.next_end
		net__pipes__right = value.pipes.right
		net__pipes__sill = value.pipes.sill
		net__pipes__speed = value.pipes.speed
		net__pipes__wet_above = value.pipes.wet_above
		net__runs = value.runs
		net__runs__brim = value.runs.brim
		net__runs__ceiling = value.runs.ceiling
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
var net__activity: _Activity
var net__groups: _FloodedGroups
var net__groups__flooded: PackedByteArray
var net__groups__gates: Array[PackedInt32Array]
var net__groups__group_of: PackedInt32Array
var net__groups__members: Array[PackedInt32Array]
var net__groups__trees: _GroupTrees
var net__groups__trees__flows: Dictionary
var net__hulls: _Hulls
var net__pipes: _Pipes
var net__pipes__first_end: PackedInt32Array
var net__pipes__flow: PackedFloat64Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__next_end: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__sill: PackedFloat64Array
var net__pipes__speed: PackedFloat64Array
var net__pipes__wet_above: PackedFloat64Array
var net__runs: _Runs
var net__runs__brim: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array

## The mean of the speeds through the left and the right side of a cell.
func sideways(x: int, row: int) -> float:
	var run: int = net__runs.at(x, row)
	if run < 0:
		return 0.0
	if net__hulls.top(run) <= row:
		var air: _AirColumn = net.air_in(run)
		return air.speed_x[row - air.first] if air.has_row(row) else 0.0
	return (self._speed_in(net__pipes.at(x - 1, row)) + self._speed_in(net__pipes.at(x, row))) * 0.5

## For a cell under the surface of one liquid, with nothing flying over it. Returns false for any other.
func read_plain_spot(x: int, row: int, spot: _Spot) -> bool:
	var runs: _Runs = net__runs
	var run: int = runs.at(x, row)
	if run < 0 or net__runs__kind[run] < 0 or net__groups__flooded[run] != 0:
		return false
	var level: float = net__runs__level[run]
	if level < row + 1.0 and (net__runs__brim[run] < net__runs__ceiling[run] or net__hulls.top(run) <= row):
		return false
	var speed: float = 0.0
	var end: int = net__pipes__first_end[run]
	while end >= 0:
		var sill: float = net__pipes__sill[end >> 1]
		if row >= sill and row < sill + net__pipes__height[end >> 1]:
			speed += net__pipes__speed[end >> 1]
		end = net__pipes__next_end[end]
	spot.liquid = net__runs__kind[run]
	spot.flow_x = speed * 0.5
	spot.flow_y = 0.0
	return true

func downward(x: int, row: int) -> float:
	var run: int = net__runs.at(x, row)
	if run < 0 or net__hulls.top(run) > row:
		return 0.0
	var air: _AirColumn = net.air_in(run)
	return 0.0 - air.speed_y[row - air.first] if air.has_row(row) else 0.0

## Drives the liquid near a point away from it, which digs a trough there and raises a wave on each side.
func push(x: float, height: float, radius: float, strength: float) -> void:
	var runs: _Runs = net__runs
	var pipes: _Pipes = net__pipes
	for column in range(floori(x - radius) - 1, ceili(x + radius)):
		var across: float = column + 1.0 - x
		for run in runs.between(column, height - radius, height + radius):
			for pipe in pipes.pipes_of(run):
				var top: float = minf(pipes.lintel(pipe), maxf(net__runs__level[run], net__runs__level[net__pipes__right[pipe]]))
				var depth: float = top - net__pipes__sill[pipe]
				if net__pipes__left[pipe] != run or depth <= _Tuning.SHEET:
					continue
				var up: float = clampf(height, net__pipes__sill[pipe], top) - height
				var nearness: float = 1.0 - sqrt(across * across + up * up) / (radius + 0.5)
				var inside_group: bool = net__groups__flooded[run] != 0 and net__groups__flooded[net__pipes__right[pipe]] != 0
				if nearness <= 0.0 or inside_group:
					continue
				var flow: float = signf(across) * strength * nearness * minf(depth, PUSHED_DEPTH) * PUSHED_SPEED
				net__pipes__speed[pipe] = clampf(net__pipes__speed[pipe] + flow / depth, -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED)
				if net__pipes__wet_above[pipe] == INF:
					net__pipes__flow[pipe] += _Amount.snap(flow)
				net__activity.list_pipe(pipe)

func _speed_in(pipe: int) -> float:
	if pipe < 0:
		return 0.0
	net__groups.update()
	var group: int = net__groups__group_of[net__pipes__left[pipe]]
	if group < 0 or net__groups__group_of[net__pipes__right[pipe]] < 0:
		return net__pipes__speed[pipe]
	var known: Dictionary = net__groups__trees__flows
	if not known.has(group):
		known.set(group, self._flows_inside(group))
	return float(known.get(group).get(pipe, 0.0)) / net__pipes__height[pipe]

func _flows_inside(group: int) -> Dictionary:
	var pipes: _Pipes = net__pipes
	var groups: _FloodedGroups = net__groups
	var surplus: Dictionary = Dictionary()
	for gate in net__groups__gates[group]:
		var inner: int = pipes.other_end(gate, groups.outer(gate))
		surplus.set(inner, float(surplus.get(inner, 0.0)) + net__pipes__flow[gate] * groups.inward(gate))
	var flows: Dictionary = Dictionary()
	for end in net__groups__trees.route(group, net__groups__members[group], surplus):
		var upward: float = surplus.get(pipes.run_at(end), 0.0)
		flows.set(end >> 1, upward if (end & 1) == 0 else -upward)
	return flows
