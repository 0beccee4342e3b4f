# Generated from scripts/water_world/sim/pressure/edit/joining.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps the pipes in step with the runs. New runs are joined only when needed, so a burst of edits joins them once.

const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

const JOINED: int = 0
## It has no pipes yet.
const UNJOINED: int = 1
## It has gained or lost a pipe.
const UNTUNED: int = 2

var net: _Network = null
# By run: JOINED, or what it waits for. The lists may also hold runs that have since been dealt with.
var _waits: PackedByteArray = PackedByteArray()
var _unjoined: PackedInt32Array = PackedInt32Array()
var _untuned: PackedInt32Array = PackedInt32Array()
# By key, the speeds and flows of removed pipes: one that comes back in the same place carries on.
var _speeds: Dictionary = Dictionary()
var _flows: Dictionary = Dictionary()

func create_run(x: int, base: int, ceiling: int) -> int:
	var run: int = net.create_run(x, base, ceiling)
	self.fit()
	_waits[run] = UNJOINED
	_unjoined.append(run)
	return run

## Runs that this has not made count as joined.
func fit() -> void:
	_waits.resize(net.runs.x.size())

func destroy_run(run: int) -> void:
	var pipes: _Pipes = net.pipes
	net.groups.release(run)
	if net.pockets.on:
		net.pockets.note_destroyed(run)
	net.air_changed(run)
	net.waiting.forget(run)
	for pipe in pipes.pipes_of(run):
		var neighbour: int = pipes.other_end(pipe, run)
		net.groups.dissolve(neighbour)
		self._retune(neighbour)
		if pipes.speed[pipe] != 0.0:
			_speeds.set(pipes.key[pipe], pipes.speed[pipe])
			_flows.set(pipes.key[pipe], pipes.flow[pipe])
		net.activity.unlist_pipe(pipe)
		pipes.destroy(pipe)
	_waits[run] = JOINED
	net.activity.unlist_run(run)
	net.layers.set_kind(run, 0)
	net.runs.destroy(run)

## Makes the missing pipes, and wakes the liquid beside them.
func join() -> void:
	if _unjoined.is_empty() and _untuned.is_empty():
		return
	var runs: _Runs = net.runs
	for run in _unjoined:
		if _waits[run] != UNJOINED:
			continue
		_waits[run] = JOINED
		self._retune(run)
		for left in runs.between(runs.x[run] - 1, runs.base[run], runs.ceiling[run]):
			if _waits[left] != UNJOINED:
				self._create_pipe(left, run)
		for right in runs.between(runs.x[run] + 1, runs.base[run], runs.ceiling[run]):
			if _waits[right] != UNJOINED:
				self._create_pipe(run, right)
	net.activity.fit()
	var woken: PackedInt32Array = PackedInt32Array()
	for run in _untuned:
		if _waits[run] != UNTUNED:
			continue
		_waits[run] = JOINED
		net.pipes.tune(run)
		# A listed run is stirred even when dry, because it may be counting on all its pipes being listed.
		if runs.level[run] > runs.base[run] or net.activity.run_state[run] != _Activity.ASLEEP:
			woken.append(run)
	# Stirring lists the neighbours, so it comes last: what wakes must not depend on the order of the list.
	for run in woken:
		net.activity.stir(run)
	_unjoined.clear()
	_untuned.clear()
	_speeds.clear()
	_flows.clear()
	if net.pockets.on:
		net.pockets.note_joined()
	if not net.hulls.bodies.is_empty():
		net.hulls.update()

func _create_pipe(left: int, right: int) -> void:
	net.groups.dissolve(left)
	net.groups.dissolve(right)
	var pipe: int = net.pipes.create(left, right)
	net.groups.claim(pipe)
	if net.pockets.on:
		net.pockets.note_pipe(pipe)
	if not _flows.is_empty():
		net.pipes.speed[pipe] = _speeds.get(net.pipes.key[pipe], 0.0)
		net.pipes.flow[pipe] = _flows.get(net.pipes.key[pipe], 0.0)
	self._retune(left)
	self._retune(right)

func _retune(run: int) -> void:
	if _waits[run] != JOINED:
		return
	_waits[run] = UNTUNED
	_untuned.append(run)
