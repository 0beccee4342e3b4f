# Generated from scripts/water_world/sim/pressure/currents.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reads the liquid's velocity, and shoves it. The pipes must be joined.

const _Group = preload("res://addons/water_world/sim/pressure/group.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

const PUSHED_DEPTH: float = 4.0
const PUSHED_SPEED: float = 0.5
## Keeps the speed of a thin sheet finite.
const LEAST_OPENING: float = 0.25

var net: _Network = null

## The mean of the speeds through the left and the right side of a cell.
func sideways(x: int, row: int) -> float:
	var run: int = net.runs.at(x, row)
	if run < 0 or net.runs.level[run] <= row:
		return 0.0
	return (self._speed_in(net.pipes.at(x - 1, row)) + self._speed_in(net.pipes.at(x, row))) * 0.5

func downward(x: int, row: int) -> float:
	var run: int = net.runs.at(x, row)
	return 0.0 if run < 0 else net.falls.speed_at(run, net.falls.cell_of(run, row))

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
				pipes.flow[pipe] += signf(across) * strength * nearness * minf(depth, PUSHED_DEPTH) * PUSHED_SPEED
				net.activity.list_pipe(pipe)

func _speed_in(pipe: int) -> float:
	if pipe < 0:
		return 0.0
	var pipes: _Pipes = net.pipes
	var top: float = maxf(net.runs.level[pipes.left[pipe]], net.runs.level[pipes.right[pipe]])
	var opening: float = clampf(top - pipes.sill[pipe], LEAST_OPENING, pipes.height[pipe])
	net.groups.update()
	var group: _Group = net.groups.by_run.get(pipes.left[pipe])
	var inside: bool = group != null and net.groups.by_run.has(pipes.right[pipe])
	return (self._flow_inside(group, pipe) if inside else pipes.flow[pipe]) / opening

func _flow_inside(group: _Group, pipe: int) -> float:
	if group.tree_flows.is_empty():
		self._route(group)
	var place: int = group.tree_pipes.find(pipe)
	return 0.0 if place < 0 else group.tree_flows[place]

func _route(group: _Group) -> void:
	var pipes: _Pipes = net.pipes
	var surplus: Dictionary = Dictionary()
	for index in range(group.gates.size()):
		var inner: int = pipes.other_end(group.gates[index], group.outer[index])
		surplus.set(inner, float(surplus.get(inner, 0.0)) + pipes.flow[group.gates[index]] * group.inward[index])
	group.route(pipes, surplus)
	group.tree_flows.resize(group.tree_runs.size())
	for place in range(1, group.tree_runs.size()):
		var upward: float = surplus.get(group.tree_runs[place], 0.0)
		group.tree_flows[place] = upward if group.tree_runs[place] == pipes.left[group.tree_pipes[place]] else -upward
