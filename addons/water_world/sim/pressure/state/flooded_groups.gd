# Generated from scripts/water_world/sim/pressure/state/flooded_groups.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Which runs are flooded, and the groups that they form: touching runs that are full to their ceilings, share one head,
## and pass on as much as they take in. Only the flags last. A group is an index into the arrays here, dissolved when it
## changes or sleeps, and found again when it is needed.

const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _GroupTrees = preload("res://addons/water_world/sim/pressure/state/group_trees.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var runs: _Runs = null:
	set(value):
		runs = value
		runs__brim = value.brim
		runs__ceiling = value.ceiling
		runs__level = value.level
var runs__brim: PackedFloat64Array
var runs__ceiling: PackedFloat64Array
var runs__level: PackedFloat64Array
var pipes: _Pipes = null:
	set(value):
		pipes = value
		pipes__flow = value.flow
		pipes__left = value.left
		pipes__right = value.right
		pipes__sill = value.sill
		pipes__speed = value.speed
		pipes__wet_above = value.wet_above
var pipes__flow: PackedFloat64Array
var pipes__left: PackedInt32Array
var pipes__right: PackedInt32Array
var pipes__sill: PackedFloat64Array
var pipes__speed: PackedFloat64Array
var pipes__wet_above: PackedFloat64Array
var activity: _Activity = null:
	set(value):
		activity = value
		activity__pipe_listed = value.pipe_listed
		activity__woken_gates = value.woken_gates
var activity__pipe_listed: PackedByteArray
var activity__woken_gates: PackedInt32Array
var pockets: _Pockets = null
var flooded: PackedByteArray = PackedByteArray()
## By run: its group while it is flooded and awake, otherwise -1.
var group_of: PackedInt32Array = PackedInt32Array()
var awake: PackedInt32Array = PackedInt32Array()
## In the order of their places, as are the gates. A dissolved group has none.
var members: Array[PackedInt32Array] = []
## The pipes to runs outside the group.
var gates: Array[PackedInt32Array] = []
## The members that were flooded a little short of full, and are topped up from what comes in.
var hungry: Array[PackedInt32Array] = []
## The highest ceiling.
var top: PackedFloat64Array = PackedFloat64Array()
var trees: _GroupTrees = _GroupTrees.new()
var _free: Array[int] = []
var _any_dissolved: bool = false
var _ungrouped: PackedInt32Array = PackedInt32Array()
# The runs that a higher head pressed on in this step, with the highest such head.
var _pressed: Dictionary = Dictionary()

## The run at a gate that is not in the group.
func outer(gate: int) -> int:
	return pipes__left[gate] if flooded[pipes__left[gate]] == 0 else pipes__right[gate]

## 1 when a flow to the right comes in at a gate, otherwise -1.
func inward(gate: int) -> float:
	return 1.0 if flooded[pipes__left[gate]] == 0 else -1.0

## Notes that a pipe would overfill a run.
func press(run: int, head: float) -> void:
	if head > runs__ceiling[run] + _Tuning.SEAL:
		_pressed.set(run, maxf(head, _pressed.get(run, -INF)))

## Floods the pressed runs, and the full ones beyond them that are under the same head. Returns whether any were.
func flood_pressed() -> bool:
	if _pressed.is_empty():
		return false
	var any: bool = false
	for run in pipes.sorted_runs(PackedInt32Array(_pressed.keys())):
		if not self.can_flood(run):
			continue
		any = true
		self._flood_from(run, _pressed.get(run))
	_pressed.clear()
	return any

func can_flood(run: int) -> bool:
	return flooded[run] == 0 and runs__brim[run] == runs__ceiling[run]

func flood(run: int) -> void:
	flooded[run] = 1
	if pockets.on:
		pockets.note_flooded(run)
	_ungrouped.append(run)
	for pipe in pipes.pipes_of(run):
		self.claim(pipe)
		self.dissolve(pipes.other_end(pipe, run))

## Lets air into a run.
func release(run: int) -> void:
	if flooded[run] == 0:
		return
	flooded[run] = 0
	if pockets.on:
		pockets.note_released(run)
	self._forget_group_of(run)
	for pipe in pipes.pipes_of(run):
		self.claim(pipe)
		self.dissolve(pipes.other_end(pipe, run))
	activity.stir(run)

## Takes a pipe from the open flow while either of its ends is flooded, and gives it back otherwise.
func claim(pipe: int) -> void:
	var taken: bool = flooded[pipes__left[pipe]] != 0 or flooded[pipes__right[pipe]] != 0
	pipes__wet_above[pipe] = INF if taken else pipes__sill[pipe] + _Tuning.SHEET

## Call when a run's pipes change.
func dissolve(run: int) -> void:
	if flooded[run] == 0:
		return
	self._forget_group_of(run)
	_ungrouped.append(run)

## Finds the groups of the runs that have changed, and of the gates that have woken.
func update() -> void:
	if _ungrouped.is_empty() and activity__woken_gates.is_empty():
		return
	for pipe in activity__woken_gates:
		if activity__pipe_listed[pipe] == 0:
			continue
		_ungrouped.append(pipes__left[pipe])
		_ungrouped.append(pipes__right[pipe])
	for run in _ungrouped:
		if flooded[run] != 0 and group_of[run] < 0:
			self._form_group(run)
	_ungrouped.clear()
	activity__woken_gates.clear()

## Drops the dissolved groups from `awake`.
func tidy() -> void:
	if not _any_dissolved:
		return
	_any_dissolved = false
	var before: PackedInt32Array = awake
	awake = PackedInt32Array()
	for group in before:
		if members[group].is_empty():
			_free.append(group)
		else:
			awake.append(group)

## Call after the activity's lists have shrunk: a group stays awake while one of its gates is listed.
func sweep() -> void:
	for group in awake:
		if members[group].is_empty():
			continue
		var listed: bool = false
		for gate in gates[group]:
			listed = listed or activity__pipe_listed[gate] != 0
		if listed:
			self._list_gates(group)
		else:
			self._forget_group_of(members[group][0])
	self.tidy()

func _forget_group_of(run: int) -> void:
	var group: int = group_of[run]
	if group < 0:
		return
	_any_dissolved = true
	for member in members[group]:
		group_of[member] = -1
	members[group] = PackedInt32Array()
	trees.forget(group)

func _flood_from(start: int, head: float) -> void:
	var waiting: Array[int] = [start]
	self.flood(start)
	while not waiting.is_empty():
		var run: int = waiting.pop_back()
		for pipe in pipes.pipes_of(run):
			var next: int = pipes.other_end(pipe, run)
			var ceiling: float = runs__ceiling[next]
			if flooded[next] != 0 or runs__level[next] < ceiling or head <= ceiling + _Tuning.SEAL:
				continue
			self.flood(next)
			waiting.append(next)

func _form_group(start: int) -> void:
	var group: int = self._grow() if _free.is_empty() else _free.pop_back()
	var found: PackedInt32Array = PackedInt32Array([start])
	var exits: PackedInt32Array = PackedInt32Array()
	group_of[start] = group
	var index: int = 0
	while index < found.size():
		var run: int = found[index]
		index += 1
		for pipe in pipes.pipes_of(run):
			var next: int = pipes__left[pipe] + pipes__right[pipe] - run
			if flooded[next] == 0:
				exits.append(pipe)
				continue
			pipes__speed[pipe] = 0.0
			pipes__flow[pipe] = 0.0
			if group_of[next] >= 0:
				continue
			group_of[next] = group
			found.append(next)
	members[group] = pipes.sorted_runs(found)
	gates[group] = pipes.sorted(exits)
	hungry[group] = PackedInt32Array()
	top[group] = -INF
	for run in members[group]:
		top[group] = maxf(top[group], runs__ceiling[run])
		if runs__level[run] < runs__ceiling[run]:
			hungry[group].append(run)
	awake.append(group)
	self._list_gates(group)

func _list_gates(group: int) -> void:
	for gate in gates[group]:
		activity.list_pipe(gate)

func _grow() -> int:
	members.append(PackedInt32Array())
	gates.append(PackedInt32Array())
	hungry.append(PackedInt32Array())
	top.append(0.0)
	return top.size() - 1
