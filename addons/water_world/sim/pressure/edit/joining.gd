# Generated from scripts/water_world/sim/pressure/edit/joining.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps the pipes in step with the runs. New runs are joined only when needed, so a burst of edits joins them once.

const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Hulls = preload("res://addons/water_world/sim/pressure/state/hulls.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _WaitingRuns = preload("res://addons/water_world/sim/pressure/state/waiting_runs.gd")

const JOINED: int = 0
## It has no pipes yet.
const UNJOINED: int = 1
## It has gained or lost a pipe.
const UNTUNED: int = 2

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__activity__run_state = value.activity.run_state
		net__groups = value.groups
		net__hulls = value.hulls
		net__layers = value.layers
		net__pipes = value.pipes
		net__pipes__flow = value.pipes.flow
		net__pipes__key = value.pipes.key
		net__pipes__speed = value.pipes.speed
		net__pockets = value.pockets
		net__runs = value.runs
		net__runs__base = value.runs.base
		net__runs__ceiling = value.runs.ceiling
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
		net__waiting = value.waiting
var net__activity: _Activity
var net__activity__run_state: PackedByteArray
var net__groups: _FloodedGroups
var net__hulls: _Hulls
var net__layers: _LiquidLayers
var net__pipes: _Pipes
var net__pipes__flow: PackedFloat64Array
var net__pipes__key: PackedInt64Array
var net__pipes__speed: PackedFloat64Array
var net__pockets: _Pockets
var net__runs: _Runs
var net__runs__base: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
var net__waiting: _WaitingRuns
# By run: JOINED, or what it waits for. The lists may also hold runs that have since been dealt with.
var _waits: PackedByteArray = PackedByteArray()
var unjoined: PackedInt32Array = PackedInt32Array()
var untuned: PackedInt32Array = PackedInt32Array()
# By key, the speeds and flows of removed pipes: one that comes back in the same place carries on.
var _speeds: Dictionary = Dictionary()
var _flows: Dictionary = Dictionary()

func create_run(x: int, base: int, ceiling: int) -> int:
	var run: int = net.create_run(x, base, ceiling)
	self.fit()
	_waits[run] = UNJOINED
	unjoined.append(run)
	return run

## Runs that this has not made count as joined.
func fit() -> void:
	_waits.resize(net__runs__x.size())

func destroy_run(run: int) -> void:
	var pipes: _Pipes = net__pipes
	net__groups.release(run)
	if net__pockets.on:
		net__pockets.note_destroyed(run)
	net.air_changed(run)
	net__waiting.forget(run)
	for pipe in pipes.pipes_of(run):
		var neighbour: int = pipes.other_end(pipe, run)
		net__groups.dissolve(neighbour)
		self._retune(neighbour)
		if net__pipes__speed[pipe] != 0.0:
			_speeds.set(net__pipes__key[pipe], net__pipes__speed[pipe])
			_flows.set(net__pipes__key[pipe], net__pipes__flow[pipe])
		net__activity.unlist_pipe(pipe)
		pipes.destroy(pipe)
	_waits[run] = JOINED
	net__activity.unlist_run(run)
	net__layers.set_kind(run, 0)
	net__runs.destroy(run)

## Makes the missing pipes, and wakes the liquid beside them.
func join() -> void:
	if unjoined.is_empty() and untuned.is_empty():
		return
	var runs: _Runs = net__runs
	for run in unjoined:
		if _waits[run] != UNJOINED:
			continue
		_waits[run] = JOINED
		self._retune(run)
		for left in runs.between(net__runs__x[run] - 1, net__runs__base[run], net__runs__ceiling[run]):
			if _waits[left] != UNJOINED:
				self._create_pipe(left, run)
		for right in runs.between(net__runs__x[run] + 1, net__runs__base[run], net__runs__ceiling[run]):
			if _waits[right] != UNJOINED:
				self._create_pipe(run, right)
	net__activity.fit()
	var woken: PackedInt32Array = PackedInt32Array()
	for run in untuned:
		if _waits[run] != UNTUNED:
			continue
		_waits[run] = JOINED
		net__pipes.tune(run)
		# A listed run is stirred even when dry, because it may be counting on all its pipes being listed.
		if net__runs__level[run] > net__runs__base[run] or net__activity__run_state[run] != _Activity.ASLEEP:
			woken.append(run)
	# Stirring lists the neighbours, so it comes last: what wakes must not depend on the order of the list.
	for run in woken:
		net__activity.stir(run)
	unjoined.clear()
	untuned.clear()
	_speeds.clear()
	_flows.clear()
	if net__pockets.on:
		net__pockets.note_joined()
	if not net__hulls.bodies.is_empty():
		net__hulls.update()

func _create_pipe(left: int, right: int) -> void:
	net__groups.dissolve(left)
	net__groups.dissolve(right)
	var pipe: int = net__pipes.create(left, right)
	net__groups.claim(pipe)
	if net__pockets.on:
		net__pockets.note_pipe(pipe)
	if not _flows.is_empty():
		net__pipes__speed[pipe] = _speeds.get(net__pipes__key[pipe], 0.0)
		net__pipes__flow[pipe] = _flows.get(net__pipes__key[pipe], 0.0)
	self._retune(left)
	self._retune(right)

func _retune(run: int) -> void:
	if _waits[run] != JOINED:
		return
	_waits[run] = UNTUNED
	untuned.append(run)
