# Generated from scripts/water_world/sim/pressure/state/throats.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The holes in floors. Liquid moves up and down a run for free, so such a hole is felt at the pipes beside it: by those
## that spill into it from above, and by those that it feeds below. They are measured when asked for, and kept until an edit.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

## A gap this wide is no hole: under all but the deepest lakes, its two edges pass less than it could.
const OPEN: int = 12
## Keeps a pipe that has been crowded out from staying shut.
const LEAST_SHARE: float = 0.25
## Bounds the work of an edit.
const MOST_KNOWN: int = 512

var grid: _Grid = null
var runs: _Runs = null
var pipes: _Pipes = null
## What `find_below` found: the run on the far side of the hole, or -1 for a wall.
var far_run: int = -1
# By pipe: the width of the gap under its sill, the run beyond it, the width over its lintel, and the pipe beyond that.
var _known: Dictionary = Dictionary()
var _edits: int = -1

## Call before a step.
func forget_edited() -> void:
	if _edits == runs.edits:
		return
	for pipe: Variant in _known.keys():
		var x: int = _known.get(pipe)[4]
		if runs.edited_since(_edits, x - OPEN, x + OPEN + 2):
			_known.erase(pipe)
	_edits = runs.edits
	if _known.size() > MOST_KNOWN:
		_known.clear()

## The width of the hole that a pipe spills into, or OPEN.
func find_below(pipe: int) -> int:
	var known: PackedInt32Array = _known.get(pipe) if _known.has(pipe) else self._measure(pipe)
	far_run = known[1]
	return known[0]

## What the hole over a pipe's lintel leaves to it, in cells, or INF. A flow that only passes under it is not held back.
func area_above(pipe: int) -> float:
	var known: PackedInt32Array = _known.get(pipe) if _known.has(pipe) else self._measure(pipe)
	if known[2] == OPEN:
		return INF
	if known[3] < 0:
		return float(known[2])
	var own: float = pipes.flow[pipe]
	var far: float = pipes.flow[known[3]]
	if absf(own) < _Tuning.STALL:
		return known[2] * 0.5
	if absf(far) < _Tuning.STALL:
		return float(known[2])
	return INF if own == far else known[2] * maxf(LEAST_SHARE, absf(own / (own - far)))

func _measure(pipe: int) -> PackedInt32Array:
	var left: int = pipes.left[pipe]
	var right: int = pipes.right[pipe]
	var x: int = runs.x[left]
	var known: PackedInt32Array = PackedInt32Array([OPEN, -1, OPEN, -1, x])
	if runs.base[left] != runs.base[right]:
		var sill: int = int(pipes.sill[pipe])
		var way: int = 1 if runs.base[right] < runs.base[left] else -1
		var start: int = x + 1 if way > 0 else x
		known[0] = self._width(start, way, sill - 1)
		if known[0] != OPEN:
			known[1] = runs.at(start + way * known[0], sill)
	if runs.ceiling[left] != runs.ceiling[right]:
		var lintel: int = int(pipes.lintel(pipe))
		var way: int = 1 if runs.ceiling[right] > runs.ceiling[left] else -1
		known[2] = self._width(x + 1 if way > 0 else x, way, lintel)
		if known[2] != OPEN:
			known[3] = pipes.at(x + way * known[2], lintel - 1)
	_known.set(pipe, known)
	return known

func _width(start: int, way: int, row: int) -> int:
	for width in range(1, OPEN):
		if grid.is_solid(start + way * width, -1 - row):
			return width
	return OPEN
