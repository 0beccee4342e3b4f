# Generated from scripts/water_world/world/worker.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Runs a frame's steps, here or on a worker thread. They touch only the simulation, the rubble and the machines.

const _Machine = preload("res://addons/water_world/world/machines/machine.gd")
const _State = preload("res://addons/water_world/world/state.gd")

## Whether steps have been launched and not yet finished. Nothing may touch the simulation until then.
var busy: bool = false
## The mean time of the last steps.
var step_usec: int = 0
## The time that the main thread has spent in `wait`. Whoever reports it clears it.
var waited_usec: int = 0
## Without them, steps meant for a worker run at once, and are still collected later.
var has_threads: bool = not OS.has_feature("nothreads")
## See `_World.needs_flight`.
var reports_flight: bool = true
var _task: int = -1
var _changed: PackedInt64Array = PackedInt64Array()

## With `takes_changes`, it also finds the chunks that have changed, for `finish`.
func launch(state: _State, machines: Array[_Machine], count: int, takes_changes: bool, threaded: bool) -> void:
	busy = true
	if not threaded or not has_threads:
		self._run(state, machines, count, takes_changes)
	else:
		_task = WorkerThreadPool.add_task(_run.bind(state, machines, count, takes_changes), true, "WaterWorld step")

## Returns once no thread is stepping.
func wait() -> void:
	if _task < 0:
		return
	var start: int = Time.get_ticks_usec()
	WorkerThreadPool.wait_for_task_completion(_task)
	_task = -1
	waited_usec += Time.get_ticks_usec() - start

## Waits, and returns the chunks that were found to have changed.
func finish() -> PackedInt64Array:
	self.wait()
	busy = false
	var changed: PackedInt64Array = _changed
	_changed = PackedInt64Array()
	return changed

func _run(state: _State, machines: Array[_Machine], count: int, takes_changes: bool) -> void:
	var start: int = Time.get_ticks_usec()
	for _step in range(count):
		for machine in machines:
			machine.act(state.sim)
		state.sim.step()
		for machine in machines:
			machine.follow_up(state.sim)
		if state.rubble.has_work(state.sim):
			state.rubble.step(state.sim)
	state.sim.commit_edits()
	step_usec = roundi(float(Time.get_ticks_usec() - start) / count)
	if takes_changes:
		_changed = state.sim.take_changed(reports_flight)
