# Generated from scripts/water_world/sim/pressure/state/network.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The whole state of the PRESSURE rule. The other classes in this folder each do one job on it.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _WaitingRuns = preload("res://addons/water_world/sim/pressure/state/waiting_runs.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")

var grid: _Grid = null
var liquids: _Liquids = null
var tuning: _Tuning = _Tuning.new()
var runs: _Runs = _Runs.new()
var layers: _LiquidLayers = _LiquidLayers.new()
var pipes: _Pipes = _Pipes.new()
var activity: _Activity = _Activity.new()
var falls: _Falls = _Falls.new()
var groups: _FloodedGroups = _FloodedGroups.new()
var waiting: _WaitingRuns = _WaitingRuns.new()

static func create(on_grid: _Grid, known_liquids: _Liquids) -> _Network:
	var net: _Network = _Network.new()
	net.grid = on_grid
	net.liquids = known_liquids
	net.runs.liquids = known_liquids
	net.layers.runs = net.runs
	net.layers.liquids = known_liquids
	net.pipes.runs = net.runs
	net.pipes.counterflows.boundaries = known_liquids.count - 1
	net.activity.grid = on_grid
	net.activity.runs = net.runs
	net.activity.pipes = net.pipes
	net.falls.runs = net.runs
	net.falls.layers = net.layers
	net.falls.activity = net.activity
	net.falls.tuning = net.tuning
	net.falls.mixtures.liquid_count = known_liquids.count
	net.groups.runs = net.runs
	net.groups.pipes = net.pipes
	net.groups.activity = net.activity
	net.groups.trees.pipes = net.pipes
	return net

func create_run(x: int, base: int, ceiling: int) -> int:
	var run: int = runs.create(x, base, ceiling)
	var size: int = runs.x.size()
	if size > pipes.count.size():
		_Slots.fit([pipes.first_end, pipes.count, groups.flooded, groups.group_of], size)
		falls.fit(size)
		activity.fit()
	pipes.first_end[run] = -1
	groups.group_of[run] = -1
	falls.clear_span(run)
	activity.reported[run] = base
	return run

## Call after changing a run's liquid outside the step.
func touch(run: int) -> void:
	if falls.state[run] != _Falls.NONE:
		if falls.absorb(run):
			falls.report(run)
		else:
			falls.forget(run)
	layers.close()
	groups.release(run)
	runs.head[run] = runs.level[run]
	activity.stir(run)

func sleep() -> void:
	groups.update()
	activity.sleep_all()
	groups.sweep()

## Puts liquid into a run that has room for it: in mid-air from `row` up, or else with what stands there.
func deposit(run: int, row: int, liquid: int, amount: float) -> void:
	var left: float = amount
	if row > runs.level[run]:
		left = falls.fill(run, row, liquid, amount)
	layers.change(run, liquid, left)
