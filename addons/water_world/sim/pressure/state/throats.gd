# Generated from scripts/water_world/sim/pressure/state/throats.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The holes in floors. Liquid moves up and down a run for free, so such a hole is felt at the pipes beside it: by those
## that spill into it from above, and by those that it feeds below. They are measured when asked for, and kept until an edit.

const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

## A gap this wide is no hole: under all but the deepest lakes, its two edges pass less than it could.
const OPEN: int = 12
## The numbers that are known of every pipe, before its lips.
const FIELDS: int = 5
## Keeps a pipe that has been crowded out from staying shut.
const LEAST_SHARE: float = 0.25
## A lake this far over two lips covers both. A sheet that only runs down a slope is thinner.
const COVERED: float = 0.8
## Each costs memory, and time in an edit.
const ALWAYS_KEPT: int = 512

var runs: _Runs = null:
	set(value):
		runs = value
		runs__base = value.base
		runs__ceiling = value.ceiling
		runs__head = value.head
		runs__x = value.x
var runs__base: PackedFloat64Array
var runs__ceiling: PackedFloat64Array
var runs__head: PackedFloat64Array
var runs__x: PackedInt32Array
var pipes: _Pipes = null:
	set(value):
		pipes = value
		pipes__first_end = value.first_end
		pipes__flow = value.flow
		pipes__height = value.height
		pipes__left = value.left
		pipes__next_end = value.next_end
		pipes__right = value.right
		pipes__sill = value.sill
var pipes__first_end: PackedInt32Array
var pipes__flow: PackedFloat64Array
var pipes__height: PackedFloat32Array
var pipes__left: PackedInt32Array
var pipes__next_end: PackedInt32Array
var pipes__right: PackedInt32Array
var pipes__sill: PackedFloat64Array
## What `find_below` found: the run on the far side of the hole, or -1 for a wall.
var far_run: int = -1
# By pipe: the width of the gap under its sill, the run beyond it, the width over its lintel, the pipe beyond that, and
# its x. Then the distance and the run of each lip that faces it at another height.
var _known: Dictionary = Dictionary()
var _edits: int = -1

## Call before a step, with the number of pipes that are awake. About a tenth of those ask for their holes.
func forget_stale(awake: int) -> void:
	if _known.size() > maxi(ALWAYS_KEPT, awake >> 2):
		_known.clear()
	if _edits == runs.edits:
		return
	for pipe: int in _known.keys():
		var x: int = _known.get(pipe)[4]
		if runs.edited_since(_edits, x - OPEN, x + OPEN + 2):
			_known.erase(pipe)
	_edits = runs.edits

## The width of the hole that a pipe spills into, or OPEN.
func find_below(pipe: int) -> int:
	var known: PackedInt32Array = _known.get(pipe) if _known.has(pipe) else self._measure(pipe)
	for at in range(FIELDS, known.size(), 2):
		var far: int = known[at + 1]
		if runs__head[far] - maxf(runs__base[far], pipes__sill[pipe]) <= COVERED:
			continue
		far_run = far
		return known[at]
	far_run = known[1]
	return known[0]

## What the hole over a pipe's lintel leaves to it, in cells, or INF. A flow that only passes under it is not held back.
func area_above(pipe: int) -> float:
	var known: PackedInt32Array = _known.get(pipe) if _known.has(pipe) else self._measure(pipe)
	if known[2] == OPEN:
		return INF
	if known[3] < 0:
		return float(known[2])
	var own: float = pipes__flow[pipe]
	var far: float = pipes__flow[known[3]]
	if absf(own) < _Tuning.STALL:
		return known[2] * 0.5
	if absf(far) < _Tuning.STALL:
		return float(known[2])
	return INF if own == far else known[2] * maxf(LEAST_SHARE, absf(own / (own - far)))

func _measure(pipe: int) -> PackedInt32Array:
	var left: int = pipes__left[pipe]
	var right: int = pipes__right[pipe]
	var known: PackedInt32Array = PackedInt32Array([OPEN, -1, OPEN, -1, runs__x[left]])
	var deeper: float = runs__base[left] - runs__base[right]
	var higher: float = runs__ceiling[right] - runs__ceiling[left]
	var sill: float = pipes__sill[pipe]
	if deeper != 0.0:
		self._measure_below(known, right if deeper > 0.0 else left, 0 if deeper > 0.0 else 1, sill)
	if higher != 0.0:
		self._measure_above(known, right if higher > 0.0 else left, 0 if higher > 0.0 else 1, sill + pipes__height[pipe])
	_known.set(pipe, known)
	return known

# Walks along the row under a sill, from a run through the pipes' ends on one side, until it meets rock.
func _measure_below(known: PackedInt32Array, start: int, side: int, sill: float) -> void:
	var run: int = start
	for width in range(1, OPEN):
		var onward: int = -1
		var end: int = pipes__first_end[run]
		while end >= 0:
			var pipe: int = end >> 1
			var faces: bool = (end & 1) == side
			end = pipes__next_end[end]
			if not faces:
				continue
			var rise: float = pipes__sill[pipe] - sill
			if rise + pipes__height[pipe] < 0.0:
				continue
			var far: int = pipes__right[pipe] if side == 0 else pipes__left[pipe]
			if rise == 0.0:
				known[1] = far
				break
			if rise < 0.0:
				onward = far
			# A hole in a sloping floor has its two lips at different heights. They make a hole while one lake covers both.
			if absf(rise) < OPEN and pipes__sill[pipe] > runs__base[run] + _Tuning.SPILL_HEIGHT:
				known.append(width)
				known.append(far)
		if onward < 0:
			known[0] = width
			return
		run = onward

# The same along the row over a lintel.
func _measure_above(known: PackedInt32Array, start: int, side: int, lintel: float) -> void:
	var run: int = start
	for width in range(1, OPEN):
		var end: int = pipes__first_end[run]
		while end >= 0 and ((end & 1) != side or pipes__sill[end >> 1] + pipes__height[end >> 1] < lintel):
			end = pipes__next_end[end]
		var pipe: int = -1 if end < 0 or pipes__sill[end >> 1] > lintel else end >> 1
		if pipe < 0 or pipes__sill[pipe] + pipes__height[pipe] == lintel:
			known[2] = width
			known[3] = pipe
			return
		run = pipes__right[pipe] if side == 0 else pipes__left[pipe]
