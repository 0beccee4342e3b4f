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

## A push moves only this much of a deep lake.
const PUSHED_DEPTH: float = 4.0
## At a strength of 1, about what a two-cell wall of water would gain.
const PUSHED_SPEED: float = 0.5

var net: _Network = null

## The mean of the speeds through the left and the right side of a cell.
func sideways(x: int, row: int) -> float:
	var run: int = net.runs.at(x, row)
	if run < 0:
		return 0.0
	if net.hulls.top(run) <= row:
		var air: _AirColumn = net.air_in(run)
		return air.speed_x[row - air.first] if air.has_row(row) else 0.0
	return (self._speed_in(net.pipes.at(x - 1, row)) + self._speed_in(net.pipes.at(x, row))) * 0.5

## For a cell under the surface of one liquid, with nothing flying over it. Returns false for any other.
func read_plain_spot(x: int, row: int, spot: _Spot) -> bool:
	var runs: _Runs = net.runs
	var run: int = runs.at(x, row)
	if run < 0 or runs.kind[run] < 0 or net.groups.flooded[run] != 0:
		return false
	var level: float = runs.level[run]
	if level < row + 1.0 and (runs.brim[run] < runs.ceiling[run] or net.hulls.top(run) <= row):
		return false
	var pipes: _Pipes = net.pipes
	var speed: float = 0.0
	var end: int = pipes.first_end[run]
	while end >= 0:
		var sill: float = pipes.sill[end >> 1]
		if row >= sill and row < sill + pipes.height[end >> 1]:
			speed += pipes.speed[end >> 1]
		end = pipes.next_end[end]
	spot.liquid = runs.kind[run]
	spot.flow_x = speed * 0.5
	spot.flow_y = 0.0
	return true

func downward(x: int, row: int) -> float:
	var run: int = net.runs.at(x, row)
	if run < 0 or net.hulls.top(run) > row:
		return 0.0
	var air: _AirColumn = net.air_in(run)
	return 0.0 - air.speed_y[row - air.first] if air.has_row(row) else 0.0

## Drives the liquid near a point away from it, which digs a trough there and raises a wave on each side.
func push(x: float, height: float, radius: float, strength: float) -> void:
	var runs: _Runs = net.runs
	var pipes: _Pipes = net.pipes
	for column in range(floori(x - radius) - 1, ceili(x + radius)):
		var across: float = column + 1.0 - x
		for run in runs.between(column, height - radius, height + radius):
			for pipe in pipes.pipes_of(run):
				var top: float = minf(pipes.lintel(pipe), maxf(runs.level[run], runs.level[pipes.right[pipe]]))
				var depth: float = top - pipes.sill[pipe]
				if pipes.left[pipe] != run or depth <= _Tuning.SHEET:
					continue
				var up: float = clampf(height, pipes.sill[pipe], top) - height
				var nearness: float = 1.0 - sqrt(across * across + up * up) / (radius + 0.5)
				var inside_group: bool = net.groups.flooded[run] != 0 and net.groups.flooded[pipes.right[pipe]] != 0
				if nearness <= 0.0 or inside_group:
					continue
				var flow: float = signf(across) * strength * nearness * minf(depth, PUSHED_DEPTH) * PUSHED_SPEED
				pipes.speed[pipe] = clampf(pipes.speed[pipe] + flow / depth, -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED)
				if pipes.wet_above[pipe] == INF:
					pipes.flow[pipe] += _Amount.snap(flow)
				net.activity.list_pipe(pipe)

func _speed_in(pipe: int) -> float:
	if pipe < 0:
		return 0.0
	var pipes: _Pipes = net.pipes
	net.groups.update()
	var group: int = net.groups.group_of[pipes.left[pipe]]
	if group < 0 or net.groups.group_of[pipes.right[pipe]] < 0:
		return pipes.speed[pipe]
	var known: Dictionary = net.groups.trees.flows
	if not known.has(group):
		known.set(group, self._flows_inside(group))
	return float(known.get(group).get(pipe, 0.0)) / pipes.height[pipe]

func _flows_inside(group: int) -> Dictionary:
	var pipes: _Pipes = net.pipes
	var groups: _FloodedGroups = net.groups
	var surplus: Dictionary = Dictionary()
	for gate in groups.gates[group]:
		var inner: int = pipes.other_end(gate, groups.outer(gate))
		surplus.set(inner, float(surplus.get(inner, 0.0)) + pipes.flow[gate] * groups.inward(gate))
	var flows: Dictionary = Dictionary()
	for end in groups.trees.route(group, groups.members[group], surplus):
		var upward: float = surplus.get(pipes.run_at(end), 0.0)
		flows.set(end >> 1, upward if (end & 1) == 0 else -upward)
	return flows
