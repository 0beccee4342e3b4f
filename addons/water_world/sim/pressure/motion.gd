# Generated from scripts/water_world/sim/pressure/motion.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves and restores what the cells do not show: momentum, the speed of falls, and which runs are flooded.
## The values are records of five: a kind, a column, a row, an index and a value. They name things by place, so they
## hold for any chunk size and order of loading.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Fall = preload("res://addons/water_world/sim/pressure/fall.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")

const RECORD: int = 5
const FLOW: int = 0
const COUNTERFLOW: int = 1
const SPEED: int = 2
const FLOODED: int = 3
const SETTLED: int = 4
const MOST_FLOW: float = 65536.0

static func save(net: _Network, settled: bool) -> PackedFloat64Array:
	var runs: _Runs = net.runs
	var pipes: _Pipes = net.pipes
	var values: PackedFloat64Array = PackedFloat64Array()
	var notable: PackedInt32Array = PackedInt32Array()
	for run in range(runs.x.size()):
		if runs.exists(run) and (net.groups.flooded[run] != 0 or net.falls.by_run.has(run)):
			notable.append(run)
	for run in pipes.sorted_runs(notable):
		if net.groups.flooded[run] != 0:
			_write(values, FLOODED, runs.x[run], runs.base[run], 0, 0.0)
		var fall: _Fall = net.falls.by_run.get(run)
		if fall == null:
			continue
		for cell in range(fall.low, fall.high + 1):
			if fall.amounts[cell] > 0.0:
				_write(values, SPEED, runs.x[run], runs.base[run] + cell, 0, fall.speeds[cell])
	var flowing: PackedInt32Array = PackedInt32Array()
	for pipe in range(pipes.flow.size()):
		if pipes.flow[pipe] != 0.0 or pipes.counterflow.has(pipe):
			flowing.append(pipe)
	for pipe in pipes.sorted(flowing):
		var x: int = runs.x[pipes.left[pipe]]
		_write(values, FLOW, x, pipes.sill[pipe], 0, pipes.flow[pipe])
		var flows: PackedFloat64Array = pipes.counterflow.get(pipe, PackedFloat64Array())
		for boundary in range(flows.size()):
			_write(values, COUNTERFLOW, x, pipes.sill[pipe], boundary, flows[boundary])
	if settled:
		_write(values, SETTLED, 0, 0.0, 0, 0.0)
	return values

## Changes nothing unless every record is sound. One that names nothing in this world is passed over.
static func restore(net: _Network, values: PackedFloat64Array) -> bool:
	if values.size() % RECORD != 0:
		return false
	for value in values:
		if not (absf(value) <= _Grid.MAX_COORDINATE * 2.0):
			return false
	for at in range(0, values.size(), RECORD):
		var value: float = clampf(values[at + 4], -MOST_FLOW, MOST_FLOW)
		_apply(net, int(values[at]), int(values[at + 1]), int(values[at + 2]), int(values[at + 3]), value)
	return true

static func says_settled(values: PackedFloat64Array) -> bool:
	return not values.is_empty() and values[values.size() - RECORD] == SETTLED

static func _write(values: PackedFloat64Array, kind: int, x: int, row: float, index: int, value: float) -> void:
	values.append_array(PackedFloat64Array([kind, x, row, index, value]))

static func _apply(net: _Network, kind: int, x: int, row: int, index: int, value: float) -> void:
	var run: int = net.runs.at(x, row)
	if run < 0:
		return
	if kind == FLOODED and net.groups.can_flood(run):
		net.groups.flood(run)
	if kind == SPEED and net.falls.amount_at(run, row) > 0.0:
		net.falls.by_run.get(run).speeds[row - int(net.runs.base[run])] = clampf(value, 0.0, 1.0)
	var pipe: int = net.pipes.at(x, row)
	if pipe < 0:
		return
	if kind == FLOW:
		net.pipes.flow[pipe] = value
		net.activity.list_pipe(pipe)
	var boundaries: int = net.liquids.count - 1
	if kind == COUNTERFLOW and index >= 0 and index < boundaries:
		if not net.pipes.counterflow.has(pipe):
			net.pipes.counterflow.set(pipe, _Amount.zeros(boundaries))
		net.pipes.counterflow.get(pipe)[index] = value
