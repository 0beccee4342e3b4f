# Generated from scripts/water_world/sim/pressure/state/network.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The whole state of the PRESSURE rule. The classes in step/ and edit/ each do one job on it.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Hulls = preload("res://addons/water_world/sim/pressure/state/hulls.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")
const _Throats = preload("res://addons/water_world/sim/pressure/state/throats.gd")
const _WaitingRuns = preload("res://addons/water_world/sim/pressure/state/waiting_runs.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")

var grid: _Grid = null:
	set(value):
		grid = value
		grid__changed = value.changed
var grid__changed: Dictionary
var liquids: _Liquids = null
var tuning: _Tuning = _Tuning.new()
var runs: _Runs = _Runs.new()
var runs__brim: PackedFloat64Array = runs.brim
var runs__ceiling: PackedFloat64Array = runs.ceiling
var runs__footing: PackedByteArray = runs.footing
var runs__head: PackedFloat64Array = runs.head
var runs__level: PackedFloat64Array = runs.level
var runs__x: PackedInt32Array = runs.x
var layers: _LiquidLayers = _LiquidLayers.new()
var pipes: _Pipes = _Pipes.new()
var pipes__count: PackedInt32Array = pipes.count
var pipes__first_end: PackedInt32Array = pipes.first_end
var throats: _Throats = _Throats.new()
var parcels: _Parcels = _Parcels.new()
var activity: _Activity = _Activity.new()
var activity__reported: PackedFloat64Array = activity.reported
var groups: _FloodedGroups = _FloodedGroups.new()
var groups__flooded: PackedByteArray = groups.flooded
var groups__group_of: PackedInt32Array = groups.group_of
var waiting: _WaitingRuns = _WaitingRuns.new()
var hulls: _Hulls = _Hulls.new()
var pockets: _Pockets = _Pockets.new()
## By run, its air as cells, once a query has asked. A step clears it.
var known_air: Dictionary = Dictionary()
## Whether parcels have flown, and whether they have been edited, since the last report of changed chunks.
var flown: bool = false
var _air_edited: bool = false
var _air_chunks: Dictionary = Dictionary()

static func create(on_grid: _Grid, known_liquids: _Liquids) -> _Network:
	var net: _Network = _Network.new()
	net.grid = on_grid
	net.liquids = known_liquids
	net.runs.liquids = known_liquids
	net.layers.runs = net.runs
	net.layers.liquids = known_liquids
	net.pipes.runs = net.runs
	net.pipes.counterflows.boundaries = maxi(0, known_liquids.order.size() - 1)
	net.throats.runs = net.runs
	net.throats.pipes = net.pipes
	net.parcels.runs = net.runs
	net.activity.grid = on_grid
	net.activity.runs = net.runs
	net.activity.pipes = net.pipes
	net.groups.runs = net.runs
	net.groups.pipes = net.pipes
	net.groups.activity = net.activity
	net.groups.trees.pipes = net.pipes
	net.groups.pockets = net.pockets
	net.pockets.runs = net.runs
	net.pockets.pipes = net.pipes
	net.hulls.runs = net.runs
	net.hulls.pipes = net.pipes
	net.hulls.activity = net.activity
	return net

func create_run(x: int, base: int, ceiling: int) -> int:
	var run: int = runs.create(x, base, ceiling)
	if run >= pipes__count.size():
		self.fit()
	var unloaded: bool = (base & grid.mask) == 0 and not grid.is_loaded(x, -base)
	runs__footing[run] = _Runs.UNLOADED if unloaded and grid.contains(x, -base) else _Runs.FIRM
	pipes__first_end[run] = -1
	groups__group_of[run] = -1
	activity__reported[run] = base
	if pockets.on:
		pockets.note_created(run)
	return run

## Makes room for the slots that the runs have gained.
func fit() -> void:
	var size: int = runs__x.size()
	_Slots.fit([pipes__first_end, pipes__count, groups__flooded, groups__group_of], size)
	activity.fit()

## Call after changing a run's liquid outside the step.
func touch(run: int) -> void:
	if runs__brim[run] < runs__ceiling[run]:
		# The surface may have moved the parcels that it covers.
		var level: float = runs__level[run]
		if level != runs__head[run]:
			activity.report_span(runs__x[run], level, runs__ceiling[run])
		self.air_changed(run)
	layers.close()
	groups.release(run)
	if pockets.on and runs__level[run] == runs__brim[run]:
		pockets.note(run, _Pockets.EDITED)
	runs__head[run] = runs__level[run]
	activity.stir(run)

func sleep() -> void:
	groups.update()
	activity.sleep_all()
	groups.sweep()

func air_in(run: int) -> _AirColumn:
	if not known_air.has(run):
		var flying: PackedInt32Array = parcels.in_run(run)
		known_air.set(run, _AirColumn.create(parcels, flying, liquids.count, self.air_floor(run)))
	return known_air.get(run)

## The height above which a run's parcels are read: its surface, and not in the gutter under the bounds.
func air_floor(run: int) -> float:
	return maxf(runs__level[run], minf(-grid.bottom, runs__brim[run]))

func air_changed(run: int) -> void:
	known_air.erase(run)
	_air_edited = true

## Marks the chunks that parcels have left or are in. An edit marks its own.
func report_air() -> void:
	if not flown and not _air_edited:
		return
	if flown:
		grid__changed.merge(_air_chunks)
	_air_chunks.clear()
	parcels.collect_chunks(parcels.moving, grid, _air_chunks)
	if flown:
		grid__changed.merge(_air_chunks)
	flown = false
	_air_edited = false
