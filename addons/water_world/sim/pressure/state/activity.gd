# Generated from scripts/water_world/sim/pressure/state/activity.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Which runs and pipes the step visits. A pipe is left out only when visiting it would move nothing, so sleep is decided
## by the liquid alone and never changes the result. Both ends of a listed pipe are listed.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")

const ASLEEP: int = 0
const LISTED: int = 1
## Listed, and so are all its pipes, but for those to runs that wait for the budget.
const OPEN: int = 2
## Open, and changed since the last sweep.
const STIRRED: int = 3

var grid: _Grid = null:
	set(value):
		grid = value
		grid__changed = value.changed
var grid__changed: Dictionary
var runs: _Runs = null:
	set(value):
		runs = value
		runs__arrived = value.arrived
		runs__arrived_momentum = value.arrived_momentum
		runs__arriving = value.arriving
		runs__arriving_momentum = value.arriving_momentum
		runs__base = value.base
		runs__head = value.head
		runs__level = value.level
		runs__x = value.x
var runs__arrived: PackedFloat64Array
var runs__arrived_momentum: PackedFloat64Array
var runs__arriving: PackedFloat64Array
var runs__arriving_momentum: PackedFloat64Array
var runs__base: PackedFloat64Array
var runs__head: PackedFloat64Array
var runs__level: PackedFloat64Array
var runs__x: PackedInt32Array
var pipes: _Pipes = null:
	set(value):
		pipes = value
		pipes__left = value.left
		pipes__right = value.right
		pipes__speed = value.speed
		pipes__wet_above = value.wet_above
var pipes__left: PackedInt32Array
var pipes__right: PackedInt32Array
var pipes__speed: PackedFloat64Array
var pipes__wet_above: PackedFloat64Array
var awake_runs: PackedInt32Array = PackedInt32Array()
var awake_pipes: PackedInt32Array = PackedInt32Array()
var run_state: PackedByteArray = PackedByteArray()
## By run, the level as of the last report of changed chunks.
var reported: PackedFloat64Array = PackedFloat64Array()
var pipe_listed: PackedByteArray = PackedByteArray()
## Pipes of flooded groups that have been listed since the groups last looked.
var woken_gates: PackedInt32Array = PackedInt32Array()
var _needed: PackedByteArray = PackedByteArray()

## Makes room for the slots that the runs and pipes have gained.
func fit() -> void:
	var size: int = runs__x.size()
	if size > run_state.size():
		_Slots.fit([run_state, _needed, reported], size)
	pipe_listed.resize(pipes__left.size())

func stir(run: int) -> void:
	if run_state[run] == ASLEEP:
		awake_runs.append(run)
	run_state[run] = STIRRED
	for pipe in pipes.pipes_of(run):
		self.list_pipe(pipe)

## A cheaper `stir`, for a run whose pipes have not changed.
func keep_stirred(run: int) -> void:
	if run_state[run] < OPEN:
		self.stir(run)
	else:
		run_state[run] = STIRRED

func list_pipe(pipe: int) -> void:
	if pipe_listed[pipe] != 0:
		return
	self.list_run(pipes__left[pipe])
	self.list_run(pipes__right[pipe])
	pipe_listed[pipe] = 1
	awake_pipes.append(pipe)
	if pipes__wet_above[pipe] == INF:
		woken_gates.append(pipe)

## For a pipe that is about to be destroyed.
func unlist_pipe(pipe: int) -> void:
	if pipe_listed[pipe] != 0:
		awake_pipes.erase(pipe)
	pipe_listed[pipe] = 0

func unlist_run(run: int) -> void:
	if run_state[run] != ASLEEP:
		awake_runs.erase(run)
	self._drop_run(run)

## Ends a step: the new levels become the heads. Returns whether any changed.
func commit_levels() -> bool:
	var level: PackedFloat64Array = runs__level
	var head: PackedFloat64Array = runs__head
	var newly_stirred: PackedInt32Array = PackedInt32Array()
	var arrived: PackedFloat64Array = runs__arrived
	var arrived_momentum: PackedFloat64Array = runs__arrived_momentum
	var arriving: PackedFloat64Array = runs__arriving
	var arriving_momentum: PackedFloat64Array = runs__arriving_momentum
	var changed: bool = false
	for run in awake_runs:
		var height: float = level[run]
		var volume: float = arriving[run]
		if volume != 0.0:
			arrived[run] = volume * 2.0
			arrived_momentum[run] = arriving_momentum[run] * 2.0
			arriving[run] = 0.0
			arriving_momentum[run] = 0.0
		elif arrived[run] != 0.0:
			arrived[run] = 0.0
			arrived_momentum[run] = 0.0
		elif height == head[run]:
			continue
		head[run] = height
		changed = true
		if run_state[run] == STIRRED:
			continue
		if run_state[run] == LISTED:
			newly_stirred.append(run)
		else:
			run_state[run] = STIRRED
	for run in newly_stirred:
		self.stir(run)
	return changed

## Puts to sleep what has not changed since the last sweep.
func sweep() -> void:
	var left: PackedInt32Array = pipes__left
	var right: PackedInt32Array = pipes__right
	var speed: PackedFloat64Array = pipes__speed
	var needed: PackedByteArray = _needed
	var kept_pipes: PackedInt32Array = PackedInt32Array()
	for pipe in awake_pipes:
		var a: int = left[pipe]
		var b: int = right[pipe]
		if speed[pipe] != 0.0 or run_state[a] == STIRRED or run_state[b] == STIRRED:
			kept_pipes.append(pipe)
			needed[a] = 1
			needed[b] = 1
		else:
			pipe_listed[pipe] = 0
	var kept_runs: PackedInt32Array = PackedInt32Array()
	for run in awake_runs:
		if needed[run] != 0 or run_state[run] == STIRRED:
			kept_runs.append(run)
			run_state[run] = OPEN if run_state[run] == STIRRED else LISTED
			needed[run] = 0
		else:
			self._drop_run(run)
	awake_pipes = kept_pipes
	awake_runs = kept_runs

## Takes runs off the lists though they have work to do. Stirring them takes it up again.
func suspend(suspended: PackedInt32Array) -> void:
	for run in suspended:
		self._drop_run(run)
	var kept_pipes: PackedInt32Array = PackedInt32Array()
	for pipe in awake_pipes:
		var a: int = pipes__left[pipe]
		var b: int = pipes__right[pipe]
		if run_state[a] == ASLEEP or run_state[b] == ASLEEP:
			pipe_listed[pipe] = 0
		else:
			kept_pipes.append(pipe)
	var kept_runs: PackedInt32Array = PackedInt32Array()
	for run in awake_runs:
		if run_state[run] != ASLEEP:
			kept_runs.append(run)
	awake_pipes = kept_pipes
	awake_runs = kept_runs

func sleep_all() -> void:
	for run in awake_runs:
		self._drop_run(run)
	for pipe in awake_pipes:
		pipe_listed[pipe] = 0
	awake_runs.clear()
	awake_pipes.clear()

## Marks the chunks in which a surface has moved, and those of `relayered` runs. It is paid once a frame, not a step.
func report_levels(relayered: PackedInt32Array) -> void:
	if awake_runs.is_empty() and relayered.is_empty():
		return
	var level: PackedFloat64Array = runs__level
	var columns: PackedInt32Array = runs__x
	var shift: int = grid.shift
	var downward: float = -1.0 / grid.chunk_size
	var last_key: int = _Grid.KEY_STRIDE >> 1
	for run in awake_runs:
		var now: float = level[run]
		var before: float = reported[run]
		if now == before:
			continue
		# Nearly every surface stays within one chunk, and often the same one as the run before it.
		var cy: int = floori(now * downward)
		if cy != floori(before * downward):
			self._report_level(run)
			continue
		reported[run] = now
		var key: int = (columns[run] >> shift) * _Grid.KEY_STRIDE + cy
		if key == last_key:
			continue
		grid__changed.set(key, true)
		last_key = key
	for run in relayered:
		grid.collect_column(grid__changed, columns[run], floori(-level[run]), -1 - int(runs__base[run]))

## Marks the chunks that hold a column between two heights.
func report_span(x: int, low: float, high: float) -> void:
	grid.collect_column(grid__changed, x, floori(-high), ceili(-low) - 1)

func _report_level(run: int) -> void:
	var now: float = runs__level[run]
	var before: float = reported[run]
	if now == before:
		return
	reported[run] = now
	self.report_span(runs__x[run], minf(now, before), maxf(now, before))

func list_run(run: int) -> void:
	if run_state[run] != ASLEEP:
		return
	run_state[run] = LISTED
	awake_runs.append(run)

func _drop_run(run: int) -> void:
	run_state[run] = ASLEEP
	runs__arrived[run] = 0.0
	runs__arrived_momentum[run] = 0.0
	self._report_level(run)
