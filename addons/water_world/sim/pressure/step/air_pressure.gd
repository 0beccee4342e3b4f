# Generated from scripts/water_world/sim/pressure/step/air_pressure.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Trapped air in the step. Air has one pressure throughout a pocket, so it acts only at the gates of flooded groups: it
## adds to the head outside them, by Boyle's law, and it alone can enter them.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Pocket = preload("res://addons/water_world/sim/pressure/state/pocket.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Downpipes = preload("res://addons/water_world/sim/pressure/step/downpipes.gd")
const _Sealing = preload("res://addons/water_world/sim/pressure/step/sealing.gd")
const _Weights = preload("res://addons/water_world/sim/pressure/step/weights.gd")

## A pocket with less room than this, in cells, dissolves.
const LEAST_ROOM: float = 0.125
## Air is never at more than this many times the open air's pressure, so a pump cannot make it infinite.
const MOST_SQUEEZE: float = 64.0
## The air that passes a rim in a step: the least, the gain for each cell of head, and the most.
const LEAST_BUBBLE: float = 0.02
const BUBBLING: float = 0.5
const MOST_BUBBLE: float = 1.0

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__activity__run_state = value.activity.run_state
		net__groups = value.groups
		net__groups__flooded = value.groups.flooded
		net__groups__gates = value.groups.gates
		net__groups__members = value.groups.members
		net__groups__top = value.groups.top
		net__pipes = value.pipes
		net__pipes__flow = value.pipes.flow
		net__pipes__height = value.pipes.height
		net__pipes__sill = value.pipes.sill
		net__pockets = value.pockets
		net__pockets__notes = value.pockets.notes
		net__pockets__of = value.pockets.of
		net__runs__brim = value.runs.brim
		net__runs__ceiling = value.runs.ceiling
		net__runs__head = value.runs.head
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
var net__activity: _Activity
var net__activity__run_state: PackedByteArray
var net__groups: _FloodedGroups
var net__groups__flooded: PackedByteArray
var net__groups__gates: Array[PackedInt32Array]
var net__groups__members: Array[PackedInt32Array]
var net__groups__top: PackedFloat64Array
var net__pipes: _Pipes
var net__pipes__flow: PackedFloat64Array
var net__pipes__height: PackedFloat32Array
var net__pipes__sill: PackedFloat64Array
var net__pockets: _Pockets
var net__pockets__notes: Dictionary
var net__pockets__of: Dictionary
var net__runs__brim: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__head: PackedFloat64Array
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
var sealing: _Sealing = _Sealing.new()
# Stands for the open air.
var _open: _Pocket = _Pocket.new()
var _step: int = 0

## Comes before the flooded flow, so that all groups see the same pressures. Returns whether any pocket changed.
func prepare() -> bool:
	var groups: _FloodedGroups = net__groups
	var noted: bool = not net__pockets__notes.is_empty()
	if noted:
		sealing.update()
	_step += 1
	if net__pockets__of.is_empty():
		return noted
	self._wake_gates()
	groups.update()
	var spent: PackedInt32Array = PackedInt32Array()
	for group in groups.awake:
		for gate in PackedInt32Array() if net__groups__members[group].is_empty() else net__groups__gates[group]:
			var pocket: _Pocket = self.over(groups.outer(gate))
			if pocket.air > 0.0 and pocket.room < LEAST_ROOM:
				spent.append_array(PackedInt32Array(pocket.members.keys()))
	# A last bubble would stiffen the pipe that it is in for ever.
	for run in spent:
		if groups.can_flood(run):
			groups.flood(run)
	return (not net__pockets__notes.is_empty() and self.prepare()) or noted

## The air over a run that is not flooded.
func over(run: int) -> _Pocket:
	var pocket: _Pocket = net__pockets__of.get(run, _open)
	if pocket.measured_in != _step and pocket != _open:
		self._measure(pocket)
	return pocket

## For each gate, the pressure of the air outside it. Empty without trapped air.
func heads_at(gates: PackedInt32Array) -> PackedFloat64Array:
	var heads: PackedFloat64Array = PackedFloat64Array()
	if not net__pockets.on:
		return heads
	for gate in gates:
		heads.append(self.over(net__groups.outer(gate)).head)
	return heads

## Lets air into the members of a group that it touches and outweighs, and a vacuum into those that stand higher than
## the open air could hold them. `head` is from the group's top, and `weights` has just weighed it. Returns whether
## any air moved.
func let_in(group: int, head: float, weights: _Weights) -> bool:
	var groups: _FloodedGroups = net__groups
	var pipes: _Pipes = net__pipes
	var top: float = net__groups__top[group]
	var entered: Dictionary = Dictionary()
	var bubbled: bool = false
	for gate in net__groups__gates[group]:
		var outer: int = groups.outer(gate)
		var lintel: float = net__pipes__sill[gate] + net__pipes__height[gate]
		if net__runs__head[outer] >= lintel - _Tuning.SEAL:
			continue
		var inner: int = pipes.other_end(gate, outer)
		var excess: float = lintel - top + self.over(outer).head * weights.air_scale - head - weights.lift_at(inner, lintel)
		if excess <= 0.0 or entered.has(inner) or _Downpipes.drop_at(net, gate, outer) > 0.0:
			continue
		if self._bubble_through(inner, outer, excess):
			bubbled = true
		else:
			entered.set(inner, self.over(outer))
	for run in net__groups__members[group] if head < 0.0 or not weights.lifts.is_empty() else PackedInt32Array():
		var suction: float = net__runs__ceiling[run] - top - head - float(weights.lifts.get(run, 0.0))
		if suction <= 0.0 or entered.has(run):
			continue
		if sealing.is_roofless(run):
			entered.set(run, _open)
		elif suction > _Pockets.ATMOSPHERE * weights.air_scale:
			entered.set(run, _Pocket.new())
	for run: int in entered.keys():
		groups.release(run)
		net__pockets__notes.set(run, _Pockets.BESIDE)
		if entered.get(run) != _open:
			net__pockets.enter(run, entered.get(run))
	if not entered.is_empty():
		groups.update()
	return bubbled or not entered.is_empty()

# A pocket's pressure changes with any of its runs, however far that is from its gates.
func _wake_gates() -> void:
	var activity: _Activity = net__activity
	var of: Dictionary = net__pockets__of
	var stirred: Dictionary = Dictionary()
	for run in activity.awake_runs:
		if net__activity__run_state[run] >= _Activity.OPEN and of.has(run):
			stirred.set(of.get(run), true)
	for pocket: _Pocket in stirred.keys():
		for gate in pocket.gates:
			activity.list_pipe(gate)

func _measure(pocket: _Pocket) -> void:
	var brim: PackedFloat64Array = net__runs__brim
	var level: PackedFloat64Array = net__runs__level
	var room: float = 0.0
	for run: int in pocket.members.keys():
		room += brim[run] - level[run]
	var outflow: float = 0.0
	for gate in pocket.gates:
		outflow += net__pipes__flow[gate] * net__groups.inward(gate)
	var squeezed: float = maxf(room, maxf(pocket.air / MOST_SQUEEZE, _Amount.QUANTUM))
	var pressure: float = (_Pockets.ATMOSPHERE * pocket.air) / squeezed
	pocket.measured_in = _step
	pocket.room = room
	pocket.measured_air = pocket.air
	pocket.head = pressure - _Pockets.ATMOSPHERE
	pocket.coming_head = pocket.head - pressure * clampf(outflow / squeezed, -1.0, 1.0)
	pocket.stiffness = (pressure / squeezed) * pocket.gates.size()

# Air that has only a rim to get round passes it a little at a time. Opening the run would even the pressures at once.
func _bubble_through(rim: int, giver: int, excess: float) -> bool:
	var pipes: _Pipes = net__pipes
	var from_air: _Pocket = self.over(giver)
	for pipe in pipes.pipes_of(rim):
		var taker: int = pipes.other_end(pipe, rim)
		var to_air: _Pocket = self.over(taker)
		if net__groups__flooded[taker] != 0 or to_air == from_air or net__runs__head[taker] <= pipes.lintel(pipe):
			continue
		var amount: float = minf(LEAST_BUBBLE + excess * BUBBLING, MOST_BUBBLE)
		if from_air != _open:
			amount = minf(amount, from_air.measured_air / (2.0 * from_air.gates.size() + 2.0))
		amount = _Amount.snap(amount)
		if amount < _Tuning.STALL:
			return false
		if from_air != _open:
			from_air.air -= amount
		if to_air != _open:
			to_air.air += amount
		net__activity.keep_stirred(giver)
		net__activity.keep_stirred(taker)
		net__pockets.add_bubbles(net__runs__x[taker] + 0.5, pipes.lintel(pipe), amount)
		return true
	return false
