# Generated from scripts/water_world/sim/pressure/links.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps the pipes in step with the runs. New runs are joined only when needed, so a burst of edits joins them once.

const _Activity = preload("res://addons/water_world/sim/pressure/activity.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")

var net: _Network = null
var _unjoined: Dictionary = Dictionary()
# Runs that gained or lost a pipe.
var _retune: Dictionary = Dictionary()
# By key, the flows of removed pipes: one that comes back in the same place carries on.
var _flows: Dictionary = Dictionary()

func create_run(x: int, base: int, ceiling: int) -> int:
	var run: int = net.create_run(x, base, ceiling)
	_unjoined.set(run, true)
	return run

func destroy_run(run: int) -> void:
	var pipes: _Pipes = net.pipes
	net.groups.release(run)
	net.falls.forget(run)
	net.waiting.forget(run)
	for pipe in pipes.pipes_of(run):
		var neighbour: int = pipes.other_end(pipe, run)
		net.groups.dissolve(neighbour)
		_retune.set(neighbour, true)
		if pipes.flow[pipe] != 0.0:
			_flows.set(pipes.key[pipe], pipes.flow[pipe])
		net.activity.unlist_pipe(pipe)
		pipes.destroy(pipe)
	_unjoined.erase(run)
	_retune.erase(run)
	net.activity.unlist_run(run)
	net.strata.set_kind(run, 0)
	net.runs.destroy(run)

## Makes the missing pipes, and wakes the liquid beside them.
func join() -> void:
	if _unjoined.is_empty() and _retune.is_empty():
		return
	var runs: _Runs = net.runs
	for run: Variant in _unjoined.keys():
		_unjoined.erase(run)
		_retune.set(run, true)
		for left in runs.between(runs.x[run] - 1, runs.base[run], runs.ceiling[run]):
			if not _unjoined.has(left):
				self._create_pipe(left, run)
		for right in runs.between(runs.x[run] + 1, runs.base[run], runs.ceiling[run]):
			if not _unjoined.has(right):
				self._create_pipe(run, right)
	net.activity.fit()
	for run: Variant in _retune.keys():
		net.pipes.tune(run)
		# A listed run is stirred even when dry, because it may be counting on all its pipes being listed.
		if runs.level[run] > runs.base[run] or net.activity.run_state[run] != _Activity.ASLEEP:
			net.activity.stir(run)
	# A cleared dictionary keeps its capacity, which after loading a world is large.
	_unjoined = Dictionary()
	_retune = Dictionary()
	_flows.clear()

func _create_pipe(left: int, right: int) -> void:
	net.groups.dissolve(left)
	net.groups.dissolve(right)
	var pipe: int = net.pipes.create(left, right)
	net.groups.claim(pipe)
	if not _flows.is_empty():
		net.pipes.flow[pipe] = _flows.get(net.pipes.key[pipe], 0.0)
	_retune.set(left, true)
	_retune.set(right, true)
