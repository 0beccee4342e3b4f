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
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")

const FIELDS: int = 6
## In cells. A hull that is spread a little makes waves longer than a cell.
const MARGIN: float = 1.0
## The share of a run's depth that bodies may take, so that liquid is left to be seen and to pass.
const DEEPEST: float = 0.9
## In cells. A taller swell would show over banks that the liquid does not cross.
const TALLEST_WAVE: float = 1.0
## In cells. Columns cannot draw a shorter one.
const SHORTEST_WAVE: float = 6.0
## A wake's length in quarters of a wave, which is two troughs and two crests; and what it loses in each.
const QUARTERS: float = 7.0
const FADING: float = 0.1

var runs: _Runs = null:
	set(value):
		runs = value
		runs__base = value.base
		runs__ceiling = value.ceiling
		runs__head = value.head
		runs__level = value.level
		runs__x = value.x
var runs__base: PackedFloat64Array
var runs__ceiling: PackedFloat64Array
var runs__head: PackedFloat64Array
var runs__level: PackedFloat64Array
var runs__x: PackedInt32Array
var pipes: _Pipes = null:
	set(value):
		pipes = value
		pipes__first_end = value.first_end
		pipes__height = value.height
		pipes__left = value.left
		pipes__next_end = value.next_end
		pipes__right = value.right
		pipes__sill = value.sill
var pipes__first_end: PackedInt32Array
var pipes__height: PackedFloat32Array
var pipes__left: PackedInt32Array
var pipes__next_end: PackedInt32Array
var pipes__right: PackedInt32Array
var pipes__sill: PackedFloat64Array
var activity: _Activity = null:
	set(value):
		activity = value
		activity__run_state = value.run_state
var activity__run_state: PackedByteArray
## Whether any run has a lift or a swell. If none has, the arrays may be shorter than the runs.
var any: bool = false
var lift: PackedFloat64Array = PackedFloat64Array()
## The lift and the swell together.
var raised: PackedFloat64Array = PackedFloat64Array()
## As `_Simulation.set_hulls` takes them.
var bodies: PackedFloat64Array = PackedFloat64Array()
# The runs that bodies reach; and by run, 1 for those, and the lift and the swell that an update is adding up.
var _reached: PackedInt32Array = PackedInt32Array()
var _listed: PackedByteArray = PackedByteArray()
var _lifts: PackedFloat64Array = PackedFloat64Array()
var _swells: PackedFloat64Array = PackedFloat64Array()

## Shares the bodies out among the runs, which must be joined, and wakes those whose lift changes.
func update() -> void:
	if bodies.is_empty() and not any:
		return
	if lift.size() < runs.slots:
		_Slots.fit([lift, raised, _listed, _lifts, _swells], runs__x.size())
	for at in range(0, bodies.size(), FIELDS):
		var under: PackedInt32Array = self._runs_under(at)
		self._share_out(at, under)
		if bodies[at + 5] != 0.0:
			self._make_wake(at, under)
	var lifts: PackedFloat64Array = _lifts
	var swells: PackedFloat64Array = _swells
	var kept: PackedInt32Array = PackedInt32Array()
	var moved: PackedInt32Array = PackedInt32Array()
	for run in _reached:
		var now: float = lifts[run]
		var shown: float = now + clampf(swells[run], -TALLEST_WAVE, TALLEST_WAVE)
		var exists: bool = runs__ceiling[run] > runs__base[run]
		if now != lift[run] and exists:
			activity.keep_stirred(run)
		if shown != raised[run] and exists:
			moved.append(run)
		lift[run] = now
		raised[run] = shown
		lifts[run] = 0.0
		swells[run] = 0.0
		if now != 0.0 or shown != 0.0:
			kept.append(run)
		else:
			_listed[run] = 0
	_reached = kept
	any = not kept.is_empty()
	self._report(moved, false)

## Adds the lifts to the heads for 1, and takes them off again for -1.
func shift_heads(way: float) -> void:
	var head: PackedFloat64Array = runs__head
	var lifts: PackedFloat64Array = lift
	for run in _reached:
		head[run] += lifts[run] * way

## Marks the chunks in which the moving surfaces are seen, which may not be those of their levels.
func report_tops() -> void:
	self._report(_reached, true)

## The height of a run's surface. A film has none to raise, and a trough is never deeper than half the liquid.
func top(run: int) -> float:
	var level: float = runs__level[run]
	var rise: float = raised[run] if any else 0.0
	if rise == 0.0:
		return level
	var depth: float = level - runs__base[run]
	var ceiling: float = runs__ceiling[run]
	if depth <= _Liquids.FILM or level == ceiling:
		return level
	return minf(level + clampf(rise, -depth * 0.5, lift[run] + depth), ceiling)

func _report(changed: PackedInt32Array, only_awake: bool) -> void:
	var level: PackedFloat64Array = runs__level
	var columns: PackedInt32Array = runs__x
	var run_state: PackedByteArray = activity__run_state
	var shift: int = activity.grid.shift
	var last: int = _Grid.KEY_STRIDE >> 1
	for run in changed:
		if only_awake and run_state[run] == _Activity.ASLEEP:
			continue
		var key: int = (columns[run] >> shift) * _Grid.KEY_STRIDE + (floori(-level[run] - raised[run]) >> shift)
		if key != last:
			activity.grid.changed.set(key, true)
		last = key

# The runs along a body's row, from its middle to the first rock or to the end of its reach on each side.
func _runs_under(at: int) -> PackedInt32Array:
	var row: int = -1 - floori(bodies[at + 2])
	var middle: int = floori((bodies[at] + bodies[at + 1]) * 0.5)
	var start: int = runs.at(middle, row)
	if start < 0:
		return PackedInt32Array()
	var wave: float = bodies[at + 5]
	var quarter: float = MARGIN if wave == 0.0 else self._quarter_of(wave)
	var leftward: int = middle - floori(bodies[at] - quarter * (QUARTERS if wave > 0.0 else 1.0))
	var rightward: int = floori(bodies[at + 1] + quarter * (QUARTERS if wave < 0.0 else 1.0)) - middle
	var first_end: PackedInt32Array = pipes__first_end
	var next_end: PackedInt32Array = pipes__next_end
	var sills: PackedFloat64Array = pipes__sill
	var heights: PackedFloat32Array = pipes__height
	var found: PackedInt32Array = PackedInt32Array([start])
	for side in range(2):
		var far_runs: PackedInt32Array = pipes__right if side == 0 else pipes__left
		var run: int = start
		for _column in range(rightward if side == 0 else leftward):
			var end: int = first_end[run]
			while end >= 0 and ((end & 1) != side or row < sills[end >> 1] or row >= sills[end >> 1] + heights[end >> 1]):
				end = next_end[end]
			if end < 0:
				break
			run = far_runs[end >> 1]
			found.append(run)
	var listed: PackedByteArray = _listed
	for run in found:
		if listed[run] == 0:
			_reached.append(run)
		listed[run] = 1
	return found

# A body lies on the columns to a little beyond its sides, and less on those that are shallow.
func _share_out(at: int, under: PackedInt32Array) -> void:
	var left: float = bodies[at] - MARGIN
	var right: float = bodies[at + 1] + MARGIN
	var waterline: float = -bodies[at + 3]
	var volume: float = bodies[at + 4]
	var draught: float = volume / (right - left - MARGIN)
	var base: PackedFloat64Array = runs__base
	var columns: PackedInt32Array = runs__x
	var lifts: PackedFloat64Array = _lifts
	var laden: PackedInt32Array = PackedInt32Array()
	var weights: PackedFloat64Array = PackedFloat64Array()
	var total: float = 0.0
	for run in under:
		var x: float = columns[run]
		if x >= right or x + 1.0 <= left or waterline <= base[run]:
			continue
		var weight: float = (minf(right, x + 1.0) - maxf(left, x)) * minf(waterline - base[run], draught)
		laden.append(run)
		weights.append(weight)
		total += weight
	for index in range(laden.size() if total > 0.0 else 0):
		var run: int = laden[index]
		var most: float = (waterline - base[run]) * DEEPEST - 2.0 * _Liquids.FILM
		var amount: float = minf(lifts[run] + (volume * weights[index]) / total, most)
		if amount > lifts[run]:
			lifts[run] = amount + _Amount.ROUNDER - _Amount.ROUNDER

# A crest at the bow, a trough at the stern, and waves behind that fade. Each is a parabola.
func _make_wake(at: int, under: PackedInt32Array) -> void:
	var wave: float = bodies[at + 5]
	var height: float = minf(absf(wave), TALLEST_WAVE)
	var backward: float = -signf(wave) / self._quarter_of(wave)
	var bow: float = bodies[at + 1 if wave > 0.0 else at] - 0.5
	var stern: float = bodies[at if wave > 0.0 else at + 1] - 0.5
	var columns: PackedInt32Array = runs__x
	var swells: PackedFloat64Array = _swells
	for run in under:
		var from_bow: float = (columns[run] - bow) * backward
		if from_bow > -1.0 and from_bow < 1.0:
			swells[run] += height * (1.0 - from_bow * from_bow)
		var behind: float = (columns[run] - stern) * backward + 1.0
		if behind <= 0.0 or behind >= QUARTERS + 1.0:
			continue
		var half: int = int(behind) >> 1
		var from_peak: float = behind - 1.0 - half * 2.0
		swells[run] += height * (1.0 - from_peak * from_peak) * ((half & 1) * 2 - 1) * (1.0 - behind * FADING)

# A quarter of the length of the waves that keep up with a body in deep water.
static func _quarter_of(wave: float) -> float:
	return clampf(absf(wave) * 3.14, SHORTEST_WAVE * 0.25, TALLEST_WAVE * 3.14)
