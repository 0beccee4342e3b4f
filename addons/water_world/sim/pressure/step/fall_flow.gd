# Generated from scripts/water_world/sim/pressure/step/fall_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The passes over all the moving falls. A cave may have thousands, so the common case in each makes no call.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var net: _Network = null
var _advanced_since_report: bool = false

## Each cell passes on the share of its liquid that its speed carries out, which keeps a stream unbroken.
func advance() -> void:
	var falls: _Falls = net.falls
	var amounts: PackedFloat64Array = falls.cells.amounts
	var speeds: PackedFloat64Array = falls.cells.speeds
	var starts: PackedInt32Array = falls.cells.start
	var low: PackedInt32Array = falls.low
	var high: PackedInt32Array = falls.high
	var kind: PackedByteArray = falls.kind
	var standing_kind: PackedInt32Array = net.runs.kind
	var base: PackedFloat64Array = net.runs.base
	var level: PackedFloat64Array = net.runs.level
	var head: PackedFloat64Array = net.runs.head
	var brim: PackedFloat64Array = net.runs.brim
	var run_state: PackedByteArray = net.activity.run_state
	var gravity: float = net.tuning.gravity
	var top_speed: float = net.tuning.top_fall_speed
	_advanced_since_report = true
	for run in falls.moving:
		var start: int = starts[run]
		var mixed: bool = kind[run] == _Falls.MIXED
		var last_to_land: int = start + 1 + int(level[run] - base[run])
		var first: int = start + low[run]
		var last: int = start + high[run]
		for at in range(first, last + 1):
			var amount: float = amounts[at]
			if amount == 0.0:
				continue
			var speed: float = speeds[at] + gravity
			if speed > top_speed:
				speed = top_speed
			speeds[at] = speed
			var leaving: float = amount if amount < _Tuning.FALL_TAIL else amount * speed + _Amount.ROUNDER - _Amount.ROUNDER
			if at > last_to_land:
				var below: float = amounts[at - 1]
				if leaving > 1.0 - below:
					leaving = 1.0 - below
				if mixed:
					self._lower_mixture(run, at - start, leaving, amount)
				amounts[at] = amount - leaving
				amounts[at - 1] = below + leaving
				speeds[at - 1] = (speeds[at - 1] * below + speed * leaving) / (below + leaving)
			elif kind[run] == standing_kind[run]:
				amounts[at] = amount - leaving
				level[run] += leaving
				brim[run] += leaving
			else:
				falls.land(run, at - start, leaving)
		# Follow its two ends.
		if first > start:
			first -= 1
		while first <= last and amounts[first] == 0.0:
			first += 1
		while first <= last and amounts[last] == 0.0:
			last -= 1
		low[run] = first - start
		high[run] = last - start
		if first - start <= level[run] - base[run]:
			falls.absorb(run)
		head[run] = level[run]
		if run_state[run] < _Activity.OPEN:
			net.activity.stir(run)
		else:
			run_state[run] = _Activity.STIRRED

## Lands what the rising liquid has reached, and forgets the falls that have ended.
func absorb() -> void:
	var falls: _Falls = net.falls
	if falls.count > falls.moving.size():
		# A waiting fall moves again as soon as a neighbour can change the level under it.
		var state: PackedByteArray = falls.state
		for awake in net.activity.awake_runs:
			if state[awake] == _Falls.WAITING:
				falls.set_moving(awake)
	var amounts: PackedFloat64Array = falls.cells.amounts
	var starts: PackedInt32Array = falls.cells.start
	var low: PackedInt32Array = falls.low
	var high: PackedInt32Array = falls.high
	var base: PackedFloat64Array = net.runs.base
	var level: PackedFloat64Array = net.runs.level
	_advanced_since_report = true
	for run in falls.moving.duplicate():
		var first: int = low[run]
		var clear: bool = first <= high[run] and first > level[run] - base[run]
		if clear and amounts[starts[run] + first] != 0.0 and amounts[starts[run] + high[run]] != 0.0:
			continue
		if not falls.absorb(run):
			falls.forget(run)

## `_Falls.report` for every fall that a step has moved. An edit reports its own.
func report() -> void:
	if not _advanced_since_report:
		return
	_advanced_since_report = false
	var falls: _Falls = net.falls
	var low: PackedInt32Array = falls.low
	var high: PackedInt32Array = falls.high
	var reported_low: PackedInt32Array = falls.reported_low
	var reported_high: PackedInt32Array = falls.reported_high
	var base: PackedFloat64Array = net.runs.base
	var columns: PackedInt32Array = net.runs.x
	var changed: Dictionary = net.grid.changed
	var shift: int = net.grid.shift
	for run in falls.moving:
		var first: int = maxi(0, mini(low[run], reported_low[run]) - 1)
		var last: int = maxi(high[run], reported_high[run])
		reported_low[run] = low[run]
		reported_high[run] = high[run]
		var floor_y: int = -1 - int(base[run])
		var column: int = (columns[run] >> shift) * _Grid.KEY_STRIDE
		for cy in range((floor_y - last) >> shift, ((floor_y - first) >> shift) + 1):
			changed.set(column + cy, true)

func _lower_mixture(run: int, cell: int, amount: float, whole: float) -> void:
	var offset: int = (cell - 1) * net.liquids.count
	net.falls.mixtures.pass_on(run, cell, amount, whole, net.falls.mixtures.of_run(run), offset)
