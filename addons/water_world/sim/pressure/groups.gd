# Generated from scripts/water_world/sim/pressure/groups.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Which runs are flooded, and the groups that they form. A group that changes is dissolved and found again.

const _Activity = preload("res://addons/water_world/sim/pressure/activity.gd")
const _Group = preload("res://addons/water_world/sim/pressure/group.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var runs: _Runs = _Runs.new()
var pipes: _Pipes = _Pipes.new()
var activity: _Activity = _Activity.new()
var flooded: PackedByteArray = PackedByteArray()
var by_run: Dictionary = Dictionary()
var awake: Array[_Group] = []
var _ungrouped: PackedInt32Array = PackedInt32Array()
# The runs that a higher head pressed on in this step, with the highest such head.
var _pressed: Dictionary = Dictionary()

## Notes that a pipe would overfill a run.
func press(run: int, head: float) -> void:
	if head > runs.ceiling[run] + _Tuning.SEAL:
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
	return flooded[run] == 0 and runs.brim[run] == runs.ceiling[run]

func flood(run: int) -> void:
	flooded[run] = 1
	_ungrouped.append(run)
	for pipe in pipes.of_run[run]:
		self.dissolve(pipes.other_end(pipe, run))

## Lets air into a run.
func release(run: int) -> void:
	if flooded[run] == 0:
		return
	self.dissolve(run)
	flooded[run] = 0
	activity.stir(run)

## Call before a run's pipes change.
func dissolve(run: int) -> void:
	if flooded[run] == 0 or not by_run.has(run):
		return
	var group: _Group = by_run.get(run)
	group.dissolved = true
	for member in group.members:
		by_run.erase(member)
		_ungrouped.append(member)
		for pipe in pipes.of_run[member]:
			pipes.wet_above[pipe] = pipes.sill[pipe] + _Tuning.SHEET

## Groups the flooded runs that have no group, and wakes the groups whose pipes have woken.
func update() -> void:
	if not _ungrouped.is_empty():
		var seeds: PackedInt32Array = _ungrouped
		_ungrouped = PackedInt32Array()
		for run in seeds:
			if flooded[run] != 0 and not by_run.has(run):
				self._form_group(run)
	for pipe in activity.woken_gates.duplicate():
		var left: int = pipes.left[pipe]
		var group: _Group = by_run.get(left if flooded[left] != 0 else pipes.right[pipe])
		if group != null and not group.awake and activity.pipe_listed[pipe] != 0:
			self._wake(group)
	activity.woken_gates.clear()

## Call after the activity's lists have shrunk: a group stays awake while one of its gates is listed.
func sweep() -> void:
	var before: Array[_Group] = awake
	awake = []
	for group in before:
		group.awake = false
		if group.dissolved:
			continue
		for gate in group.gates:
			if not group.awake and activity.pipe_listed[gate] != 0:
				self._wake(group)

func _flood_from(start: int, head: float) -> void:
	var waiting: Array[int] = [start]
	self.flood(start)
	while not waiting.is_empty():
		var run: int = waiting.pop_back()
		for pipe in pipes.of_run[run]:
			var next: int = pipes.other_end(pipe, run)
			var ceiling: float = runs.ceiling[next]
			if flooded[next] != 0 or runs.level[next] < ceiling or head <= ceiling + _Tuning.SEAL:
				continue
			self.flood(next)
			waiting.append(next)

func _form_group(start: int) -> void:
	var group: _Group = _Group.new()
	var found: PackedInt32Array = PackedInt32Array([start])
	var gates: PackedInt32Array = PackedInt32Array()
	by_run.set(start, group)
	var index: int = 0
	while index < found.size():
		var run: int = found[index]
		index += 1
		for pipe in pipes.of_run[run]:
			var next: int = pipes.left[pipe] + pipes.right[pipe] - run
			pipes.wet_above[pipe] = INF
			if flooded[next] == 0:
				gates.append(pipe)
				continue
			pipes.flow[pipe] = 0.0
			if by_run.has(next):
				continue
			by_run.set(next, group)
			found.append(next)
	group.members = pipes.sorted_runs(found)
	group.gates = pipes.sorted(gates)
	group.inflow.resize(gates.size())
	group.gain.resize(gates.size())
	for run in group.members:
		group.top = maxf(group.top, runs.ceiling[run])
		if runs.level[run] < runs.ceiling[run]:
			group.hungry.append(run)
	for gate in group.gates:
		var outside_left: bool = flooded[pipes.left[gate]] == 0
		group.outer.append(pipes.left[gate] if outside_left else pipes.right[gate])
		group.inward.append(1.0 if outside_left else -1.0)
	self._wake(group)

func _wake(group: _Group) -> void:
	group.awake = true
	awake.append(group)
	for gate in group.gates:
		activity.list_pipe(gate)
