# Generated from scripts/water_world/sim/pressure/saved_motion.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves and restores what the cells do not show: momentum, the speed of falls, which runs are flooded, and what is awake
## or waiting, on which the work budget's choices depend. The values are records of a kind, a column, a row and three
## numbers. They name things by place, so they hold for any chunk size and order of loading.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

const RECORD: int = 6
## Whether it is flooded, its state of activity, and whether its fall is moving.
const RUN: int = 1
## The speed of one falling cell.
const SPEED: int = 2
## Its flow, and whether it is listed.
const PIPE: int = 3
## The flow, and the boundary that it is at.
const COUNTERFLOW: int = 4
## The region's two coordinates, and the run's work.
const WAITING: int = 5
const IN_AWAKE_GROUP: int = 2
const MOST_FLOW: float = 65536.0

static func save(net: _Network) -> PackedFloat64Array:
	var values: PackedFloat64Array = PackedFloat64Array()
	net.groups.update()
	var notable: PackedInt32Array = PackedInt32Array()
	for run in range(net.runs.slots):
		if net.groups.flooded[run] != 0 or net.activity.run_state[run] != _Activity.ASLEEP or net.falls.state[run] != _Falls.NONE:
			notable.append(run)
	for run in net.pipes.sorted_runs(notable):
		_save_run(net, run, values)
	var active: PackedInt32Array = PackedInt32Array()
	for pipe in range(net.pipes.slots):
		if net.pipes.flow[pipe] != 0.0 or net.activity.pipe_listed[pipe] != 0 or net.pipes.counterflows.start[pipe] >= 0:
			active.append(pipe)
	for pipe in net.pipes.sorted(active):
		_save_pipe(net, pipe, values)
	for region: Variant in net.waiting.regions.keys():
		var held: Dictionary = net.waiting.regions.get(region)
		for run in net.pipes.sorted_runs(PackedInt32Array(held.keys())):
			values.append_array(PackedFloat64Array([WAITING, net.runs.x[run], net.runs.base[run]]))
			values.append_array(PackedFloat64Array([_Grid.key_x(region), _Grid.key_y(region), held.get(run)]))
	# A simple rule's state is empty, and must not pass for that of a sleeping world.
	values.append_array(_Amount.zeros(RECORD))
	return values

## Changes nothing unless every record is sound. One that names nothing in this world is passed over.
static func restore(net: _Network, values: PackedFloat64Array) -> bool:
	if values.is_empty() or values.size() % RECORD != 0:
		return false
	for value in values:
		if not (absf(value) <= _Grid.MAX_COORDINATE * 2.0):
			return false
	for at in range(0, values.size(), RECORD):
		var run: int = net.runs.at(int(values[at + 1]), int(values[at + 2]))
		if run < 0 or values[at] != RUN or values[at + 3] == 0.0:
			continue
		if net.groups.can_flood(run):
			net.groups.flood(run)
	net.sleep()
	for at in range(0, values.size(), RECORD):
		_apply(net, values.slice(at, at + RECORD))
	net.activity.woken_gates.clear()
	net.groups.update()
	return true

static func _save_run(net: _Network, run: int, values: PackedFloat64Array) -> void:
	var runs: _Runs = net.runs
	var flooded: int = IN_AWAKE_GROUP if net.groups.group_of[run] >= 0 else net.groups.flooded[run]
	var falling: int = int(net.falls.state[run] == _Falls.MOVING)
	values.append_array(PackedFloat64Array([RUN, runs.x[run], runs.base[run], flooded, net.activity.run_state[run], falling]))
	for cell in range(net.falls.low[run], net.falls.high[run] + 1):
		if net.falls.amount_at(run, cell) == 0.0:
			continue
		values.append_array(PackedFloat64Array([SPEED, runs.x[run], runs.base[run] + cell, net.falls.speed_at(run, cell), 0, 0]))

static func _save_pipe(net: _Network, pipe: int, values: PackedFloat64Array) -> void:
	var pipes: _Pipes = net.pipes
	var x: int = net.runs.x[pipes.left[pipe]]
	values.append_array(PackedFloat64Array([PIPE, x, pipes.sill[pipe], pipes.flow[pipe], net.activity.pipe_listed[pipe], 0]))
	if pipes.counterflows.start[pipe] < 0:
		return
	for boundary in range(pipes.counterflows.boundaries):
		var flow: float = pipes.counterflows.flows[pipes.counterflows.start[pipe] + boundary]
		values.append_array(PackedFloat64Array([COUNTERFLOW, x, pipes.sill[pipe], flow, boundary, 0]))

static func _apply(net: _Network, record: PackedFloat64Array) -> void:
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
		if record[5] == 0.0:
			net.falls.suspend(run)
	elif record[0] == WAITING:
		net.waiting.hold(_Grid.key(int(record[3]), int(record[4])), run, maxi(1, int(record[5])))
	elif record[0] == SPEED:
		var cell: int = net.falls.cell_of(run, row)
		if net.falls.amount_at(run, cell) > 0.0:
			net.falls.cells.speeds[net.falls.cells.start[run] + cell] = clampf(record[3], 0.0, 1.0)
	else:
		_apply_to_pipe(net, net.pipes.at(int(record[1]), row), record)

static func _apply_to_pipe(net: _Network, pipe: int, record: PackedFloat64Array) -> void:
	if pipe < 0:
		return
	var flow: float = clampf(record[3], -MOST_FLOW, MOST_FLOW)
	var boundaries: int = net.liquids.count - 1
	if record[0] == PIPE:
		net.pipes.flow[pipe] = flow
		if record[4] != 0.0:
			net.activity.list_pipe(pipe)
	elif record[0] == COUNTERFLOW and record[4] >= 0.0 and record[4] < boundaries:
		net.pipes.counterflows.set_flow(pipe, int(record[4]), flow)
