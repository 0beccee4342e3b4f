# Generated from scripts/water_world/sim/pressure/saved_motion.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves and restores what the cells do not show: momentum, the parcels, which runs are flooded, and what is awake
## or waiting, on which the work budget's choices depend. The values are records of a kind, a column, a row and three
## numbers. They name things by place, so they hold for any chunk size and order of loading.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _SavedAir = preload("res://addons/water_world/sim/pressure/saved_air.gd")
const _SavedParcels = preload("res://addons/water_world/sim/pressure/saved_parcels.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

## The pipes that are passed over at once when none of them moves.
const BLOCK: int = 256
const RECORD: int = 6
## Whether it is flooded, its state of activity, and whether it holds liquid for a chunk.
const RUN: int = 1
## The volume that has just come into a run, and its momentum.
const ARRIVED: int = 2
## Its flow, whether it is listed, and its speed.
const PIPE: int = 3
## The flow, and the boundary that it is at.
const COUNTERFLOW: int = 4
## The region's two coordinates, and the run's work.
const WAITING: int = 5
## A waiting region's two coordinates, and the work of its parcels.
const REGION: int = 6
const IN_AWAKE_GROUP: int = 2
const MOST_FLOW: float = 65536.0

static func save(net: _Network) -> PackedFloat64Array:
	var values: PackedFloat64Array = PackedFloat64Array()
	net.groups.update()
	for run in net.pipes.sorted_runs(_notable_runs(net)):
		_save_run(net, run, values)
	for pipe in net.pipes.sorted(_active_pipes(net)):
		_save_pipe(net, pipe, values)
	for region: int in net.waiting.regions.keys():
		var held: Dictionary = net.waiting.regions.get(region)
		var flying: int = net.waiting.work.get(region)
		for work: int in held.values():
			flying -= work
		values.append_array(PackedFloat64Array([REGION, 0, 0, _Grid.key_x(region), _Grid.key_y(region), flying]))
		for run in net.pipes.sorted_runs(PackedInt32Array(held.keys())):
			values.append_array(PackedFloat64Array([WAITING, net.runs.x[run], net.runs.base[run]]))
			values.append_array(PackedFloat64Array([_Grid.key_x(region), _Grid.key_y(region), held.get(run)]))
	values.append_array(_SavedAir.save(net))
	# The header also keeps a simple rule's empty state from passing for that of a sleeping world.
	var header: PackedFloat64Array = PackedFloat64Array([values.size(), net.parcels.clock % _Spills.TURNS])
	header.append_array(values)
	header.append_array(_SavedParcels.save(net))
	return header

## Changes nothing unless every record is sound. One that names nothing in this world is passed over.
static func restore(net: _Network, saved: PackedFloat64Array) -> bool:
	for value in saved:
		if not (absf(value) <= _Grid.MAX_COORDINATE * 2.0):
			return false
	if saved.size() < 2 or saved[0] < 0.0 or saved[0] > saved.size() - 2:
		return false
	var values: PackedFloat64Array = saved.slice(2, 2 + int(saved[0]))
	var parcels: PackedFloat64Array = saved.slice(2 + values.size())
	if values.size() % RECORD != 0 or parcels.size() % _SavedParcels.RECORD != 0:
		return false
	net.parcels.clock = absi(int(saved[1]))
	_SavedParcels.restore(net, parcels)
	for at in range(0, values.size(), RECORD):
		var run: int = net.runs.at(int(values[at + 1]), int(values[at + 2]))
		if run < 0 or values[at] != RUN or values[at + 3] == 0.0:
			continue
		if net.groups.can_flood(run):
			net.groups.flood(run)
	net.sleep()
	for at in range(0, values.size(), RECORD):
		_apply(net, values.slice(at, at + RECORD))
	_SavedParcels.resume_strays(net)
	_SavedAir.restore(net, values, RECORD)
	net.activity.woken_gates.clear()
	net.groups.update()
	return true

static func _notable_runs(net: _Network) -> PackedInt32Array:
	var notable: Dictionary = Dictionary()
	for run in net.activity.awake_runs:
		notable.set(run, true)
	_add_equal(net.groups.flooded, 1, notable)
	_add_equal(net.runs.footing, _Runs.HOLDING, notable)
	return PackedInt32Array(notable.keys())

static func _active_pipes(net: _Network) -> PackedInt32Array:
	var active: Dictionary = Dictionary()
	for pipe in net.activity.awake_pipes:
		active.set(pipe, true)
	for pipe in net.pipes.counterflows.pipes:
		active.set(pipe, true)
	_add_moving(net.pipes.speed, active)
	_add_moving(net.pipes.flow, active)
	return PackedInt32Array(active.keys())

# These two search a whole world in one frame of every save, so they leave that to the engine.
static func _add_equal(values: PackedByteArray, wanted: int, slots: Dictionary) -> void:
	var slot: int = values.find(wanted)
	while slot >= 0:
		slots.set(slot, true)
		slot = values.find(wanted, slot + 1)

static func _add_moving(values: PackedFloat64Array, slots: Dictionary) -> void:
	for start in range(0, values.size(), BLOCK):
		var block: PackedFloat64Array = values.slice(start, start + BLOCK)
		for at in range(0 if block.count(0.0) == block.size() else block.size()):
			if block[at] != 0.0:
				slots.set(start + at, true)

static func _save_run(net: _Network, run: int, values: PackedFloat64Array) -> void:
	var runs: _Runs = net.runs
	var flooded: int = IN_AWAKE_GROUP if net.groups.group_of[run] >= 0 else net.groups.flooded[run]
	var holding: int = int(runs.footing[run] == _Runs.HOLDING)
	var state: int = net.activity.run_state[run]
	values.append_array(PackedFloat64Array([RUN, runs.x[run], runs.base[run], flooded, state, holding]))
	if runs.arrived[run] == 0.0:
		return
	values.append_array(PackedFloat64Array([ARRIVED, runs.x[run], runs.base[run]]))
	values.append_array(PackedFloat64Array([runs.arrived[run], runs.arrived_momentum[run], 0]))

static func _save_pipe(net: _Network, pipe: int, values: PackedFloat64Array) -> void:
	var pipes: _Pipes = net.pipes
	var x: int = net.runs.x[pipes.left[pipe]]
	values.append_array(PackedFloat64Array([PIPE, x, pipes.sill[pipe], pipes.flow[pipe], net.activity.pipe_listed[pipe], pipes.speed[pipe]]))
	if pipes.counterflows.start[pipe] < 0:
		return
	for boundary in range(pipes.counterflows.boundaries):
		var flow: float = pipes.counterflows.flows[pipes.counterflows.start[pipe] + boundary]
		values.append_array(PackedFloat64Array([COUNTERFLOW, x, pipes.sill[pipe], flow, boundary, 0]))

static func _apply(net: _Network, record: PackedFloat64Array) -> void:
	if record[0] == REGION:
		net.waiting.add_work(_Grid.key(int(record[3]), int(record[4])), maxi(0, int(record[5])))
		return
	var row: int = int(record[2])
	var run: int = net.runs.at(int(record[1]), row)
	if run < 0:
		return
	if record[0] == RUN:
		if record[3] == IN_AWAKE_GROUP:
			net.groups.dissolve(run)
		if record[4] >= _Activity.LISTED:
			net.activity.list_run(run)
			net.activity.run_state[run] = mini(int(record[4]), _Activity.STIRRED)
		if record[5] != 0.0 and net.runs.footing[run] == _Runs.UNLOADED:
			net.runs.footing[run] = _Runs.HOLDING
	elif record[0] == WAITING:
		net.waiting.hold(_Grid.key(int(record[3]), int(record[4])), run, maxi(1, int(record[5])))
	elif record[0] == ARRIVED:
		var volume: float = _Amount.snap(clampf(record[3], 0.0, MOST_FLOW))
		net.runs.arrived[run] = volume
		net.runs.arrived_momentum[run] = _Amount.snap(clampf(record[4], -volume * 4.0, volume * 4.0))
		net.activity.list_run(run)
	else:
		_apply_to_pipe(net, net.pipes.at(int(record[1]), row), record)

static func _apply_to_pipe(net: _Network, pipe: int, record: PackedFloat64Array) -> void:
	if pipe < 0:
		return
	var flow: float = clampf(record[3], -MOST_FLOW, MOST_FLOW)
	var boundaries: int = net.pipes.counterflows.boundaries
	if record[0] == PIPE:
		net.pipes.flow[pipe] = _Amount.snap(flow)
		net.pipes.speed[pipe] = clampf(record[5], -_Tuning.TOP_AIR_SPEED * 2.0, _Tuning.TOP_AIR_SPEED * 2.0)
		if record[4] != 0.0:
			net.activity.list_pipe(pipe)
	elif record[0] == COUNTERFLOW and record[4] >= 0.0 and record[4] < boundaries:
		net.pipes.counterflows.set_flow(pipe, int(record[4]), flow)
