# Generated from scripts/water_world/sim/pressure/state/hulls.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The room that bodies take up. A run under a body has a lift: its surface is that much above its level, for the flow
## and for the eye. Levels stay true amounts, so the liquid that a body displaces really is in the runs around it. The
## bodies are an input, like a setting, and are not saved.
##
## A moving body's bow wave and wake are shorter than the lake is deep, and the flow has no such waves. They are a swell,
## which is added to the surface that is drawn and sensed, and moves no liquid.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

const FIELDS: int = 6
## In cells. A hull that is spread a little makes waves longer than a cell.
const MARGIN: float = 1.0
const TALLEST_WAVE: float = 1.0
## Four times pi: a wave that keeps up with a body is that much longer than the water at its bow is high.
const LENGTH_PER_HEIGHT: float = 12.5
const SHORTEST_WAVE: float = 6.0
## A wake's length, in quarters of a wave.
const QUARTERS: float = 7.0
## The share of a run's depth that bodies may take, so that liquid is left to be seen and to pass.
const DEEPEST: float = 0.9

var runs: _Runs = null
var activity: _Activity = null
## Whether any run has a lift or a swell. If none has, the arrays may be shorter than the runs.
var any: bool = false
var lift: PackedFloat64Array = PackedFloat64Array()
## As `_Simulation.set_hulls` takes them.
var bodies: PackedFloat64Array = PackedFloat64Array()
var _lifted: PackedInt32Array = PackedInt32Array()
var _swell: PackedFloat64Array = PackedFloat64Array()
var _swollen: PackedInt32Array = PackedInt32Array()

## Shares the bodies out among the runs, which must be joined, and wakes those whose lift changes.
func update() -> void:
	var wanted: Dictionary = Dictionary()
	for run in _lifted:
		wanted.set(run, 0.0)
	for at in range(0, bodies.size(), FIELDS):
		self._share_out(at, wanted)
	if lift.size() < runs.slots:
		lift.resize(runs.x.size())
	_lifted.clear()
	for run: Variant in wanted.keys():
		var now: float = wanted.get(run)
		var before: float = lift[run]
		if now > 0.0:
			_lifted.append(run)
		if now == before:
			continue
		lift[run] = now
		if runs.ceiling[run] == runs.base[run]:
			continue
		activity.keep_stirred(run)
		activity.report_span(runs.x[run], runs.level[run], runs.level[run] + maxf(now, before))
	self._update_swells()
	any = not _lifted.is_empty() or not _swollen.is_empty()

## Adds the lifts to the heads for 1, and takes them off again for -1.
func shift_heads(way: float) -> void:
	var head: PackedFloat64Array = runs.head
	var lifts: PackedFloat64Array = lift
	for run in _lifted:
		head[run] += lifts[run] * way

## Marks the chunks into which a moving surface has been lifted from another.
func report_tops() -> void:
	var level: PackedFloat64Array = runs.level
	var shift: int = activity.grid.shift
	for run in _lifted:
		var surface: float = level[run] + lift[run]
		if activity.run_state[run] != _Activity.ASLEEP and floori(-surface) >> shift != floori(-level[run]) >> shift:
			activity.report_span(runs.x[run], level[run], surface)

## The height of a run's surface. A film has none to lift.
func top(run: int) -> float:
	var level: float = runs.level[run]
	if not any:
		return level
	var depth: float = level - runs.base[run]
	var ceiling: float = runs.ceiling[run]
	if depth <= _Liquids.FILM or level == ceiling:
		return level
	return minf(level + lift[run] + clampf(_swell[run], -depth * 0.5, depth), ceiling)

func _update_swells() -> void:
	for run in _swollen:
		_swell[run] = 0.0
	var touched: PackedInt32Array = _swollen
	_swollen = PackedInt32Array()
	_swell.resize(lift.size())
	for at in range(0, bodies.size(), FIELDS):
		if bodies[at + 5] != 0.0:
			self._make_wake(at)
	touched.append_array(_swollen)
	var level: PackedFloat64Array = runs.level
	var last: int = _Grid.KEY_STRIDE >> 1
	for run in touched:
		# A wake's neighbouring runs are mostly in one chunk.
		var key: int = _Grid.key(runs.x[run] >> activity.grid.shift, floori(level[run]))
		if key != last:
			activity.report_span(runs.x[run], level[run] - 2.0, level[run] + lift[run] + 2.0)
		last = key

# A crest at the bow, a trough at the stern, and waves behind that fade. Their length is that of deep water.
func _make_wake(at: int) -> void:
	var way: int = 1 if bodies[at + 5] > 0.0 else -1
	var height: float = minf(absf(bodies[at + 5]), TALLEST_WAVE)
	var quarter: float = maxf(SHORTEST_WAVE, LENGTH_PER_HEIGHT * height) * 0.25
	var bow: float = bodies[at + 1 if way > 0 else at]
	var stern: float = bodies[at if way > 0 else at + 1]
	var row: int = -1 - floori(bodies[at + 2])
	var middle: int = floori((bow + stern) * 0.5)
	for side in PackedInt32Array([way, -way]):
		var end: float = bow + way * quarter if side == way else stern - way * quarter * QUARTERS
		for x in range(middle if side == way else middle - way, floori(end) + side, side):
			var run: int = runs.at(x, row)
			if run < 0:
				break
			var from_bow: float = (x + 0.5 - bow) / quarter
			var behind: float = ((stern - x - 0.5) * way) / quarter
			var swell: float = maxf(0.0, 1.0 - from_bow * from_bow)
			if behind > -1.0 and behind < QUARTERS:
				var half: int = floori((behind + 1.0) * 0.5)
				var from_peak: float = behind - half * 2.0
				swell += (1.0 - from_peak * from_peak) * (-1.0 if (half & 1) == 0 else 1.0) * (1.0 - (behind + 1.0) / (QUARTERS + 3.0))
			_swell[run] += swell * height
			_swollen.append(run)

# A body lies on the open columns from its middle to a little beyond its sides, and less on those that are shallow.
func _share_out(at: int, wanted: Dictionary) -> void:
	var left: float = bodies[at] - MARGIN
	var right: float = bodies[at + 1] + MARGIN
	var row: int = -1 - floori(bodies[at + 2])
	var waterline: float = -bodies[at + 3]
	var volume: float = bodies[at + 4]
	var draught: float = volume / (right - left - MARGIN)
	var middle: int = floori((left + right) * 0.5)
	var found: PackedInt32Array = PackedInt32Array()
	var weights: PackedFloat64Array = PackedFloat64Array()
	var base: PackedFloat64Array = runs.base
	var total: float = 0.0
	for way in range(-1, 2, 2):
		for x in range(middle - 1 if way < 0 else middle, floori(left) - 1 if way < 0 else ceili(right), way):
			var run: int = runs.at(x, row)
			if run < 0:
				break
			var weight: float = (minf(right, x + 1.0) - maxf(left, x)) * minf(waterline - base[run], draught)
			if weight <= 0.0:
				continue
			found.append(run)
			weights.append(weight)
			total += weight
	for index in range(found.size()):
		var run: int = found[index]
		var most: float = (waterline - base[run]) * DEEPEST - 2.0 * _Liquids.FILM
		var amount: float = minf(float(wanted.get(run, 0.0)) + (volume * weights[index]) / total, most)
		if amount > 0.0:
			wanted.set(run, amount + _Amount.ROUNDER - _Amount.ROUNDER)
