# Generated from scripts/water_world/nodes/world/stepper.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns time into whole steps, and runs them here or on a worker thread.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Rubble = preload("res://addons/water_world/terrain/rubble.gd")

## The most steps in a frame at the default rate: full speed down to 15 frames a second.
const CATCH_UP: int = 4

## The part of a step that has built up. It starts half way, so that jitter at one frame a step doubles none.
var fraction: float = 0.5
## Whether a worker has been given steps and not yet waited for. Nothing may touch the simulation until then.
var busy: bool = false
## The mean time of the last steps.
var step_usec: int = 0
## The keys of the chunks that the last frame's steps, and the edits before them, changed. Whoever tells of it clears it.
var changed: PackedInt64Array = PackedInt64Array()
## Without them, steps meant for a worker run at once, and are still collected later.
var has_threads: bool = not OS.has_feature("nothreads")
var _task: int = -1

## The steps due after `delta` seconds. What a slow frame cannot do is dropped, not owed.
func due(delta: float, steps_per_second: float) -> int:
	fraction += delta * steps_per_second
	var count: int = int(fraction)
	fraction -= count
	if count <= CATCH_UP:
		return count
	return mini(count, ceili(CATCH_UP * maxf(1.0, (steps_per_second * Engine.time_scale) / 60.0)))

func run(sim: _Simulation, rubble: _Rubble, count: int) -> void:
	var start: int = Time.get_ticks_usec()
	for _step in range(count):
		sim.step()
		if rubble.moving:
			rubble.step(sim)
	sim.commit_edits()
	step_usec = roundi(float(Time.get_ticks_usec() - start) / count)

## Runs a frame's steps, and then `draw`, if it is valid, with the chunks that changed and the count.
func launch(sim: _Simulation, rubble: _Rubble, count: int, draw: Callable, threaded: bool) -> void:
	busy = true
	var work: Callable = _run_frame.bind(sim, rubble, count, draw)
	if threaded and has_threads:
		_task = WorkerThreadPool.add_task(work, true, "WaterWorld step")
	else:
		work.call()

## Returns once no worker is stepping. `busy` stays set until the results are collected.
func wait() -> void:
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)
	_task = -1

func _run_frame(sim: _Simulation, rubble: _Rubble, count: int, draw: Callable) -> void:
	self.run(sim, rubble, count)
	changed = sim.take_changed()
	if draw.is_valid():
		draw.call(changed, count)
