# Generated from scripts/water_world/sim/pressure/state/pockets.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Which runs hold trapped air. Edits and flooding only leave notes here, and the next step finds the pockets around
## them anew. Callers look at `on` first, so a world without trapped air pays nothing.

const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Pocket = preload("res://addons/water_world/sim/pressure/state/pocket.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

## Its neighbours have changed.
const BESIDE: int = 1
## It is new, or was filled from outside the step.
const EDITED: int = 2
## It was flooded until an edit, so the room in it has no air.
const UNSEALED: int = 3
## It has cells that were rock, which have no air either: opening a valve must not break a siphon.
const DUG: int = 4
## The column of liquid that the open air holds up, in cells.
const ATMOSPHERE: float = 32.0
## More air than this, in cells or in runs, counts as open. It bounds the search that an edit starts.
const LARGEST: float = 4096.0
## Nobody may be taking them.
const MOST_BUBBLES: int = 64

var runs: _Runs = null:
	set(value):
		runs = value
		runs__base = value.base
		runs__brim = value.brim
		runs__ceiling = value.ceiling
		runs__level = value.level
		runs__x = value.x
var runs__base: PackedFloat64Array
var runs__brim: PackedFloat64Array
var runs__ceiling: PackedFloat64Array
var runs__level: PackedFloat64Array
var runs__x: PackedInt32Array
var pipes: _Pipes = null:
	set(value):
		pipes = value
		pipes__left = value.left
		pipes__right = value.right
var pipes__left: PackedInt32Array
var pipes__right: PackedInt32Array
var on: bool = false
## By run. The air of any other is at the open air's pressure.
var of: Dictionary = Dictionary()
## By run, why it must be looked at: BESIDE, EDITED, UNSEALED or DUG.
var notes: Dictionary = Dictionary()
## Where air has escaped, as an x, a y and an amount each.
var bubbles: PackedFloat64Array = PackedFloat64Array()
# By x, for what has been destroyed since the last join: a base, a ceiling, and a place in `_left_pockets` or minus a reason.
var _left: Dictionary = Dictionary()
var _left_pockets: Array[_Pocket] = []

## The stronger of two reasons stays.
func note(run: int, reason: int) -> void:
	notes.set(run, maxi(reason, notes.get(run, 0)))

func note_flooded(run: int) -> void:
	self.leave(run)
	notes.erase(run)
	self._note_neighbours(run)

func note_released(run: int) -> void:
	self.note(run, UNSEALED)
	self._note_neighbours(run)

## Call while it still has its pipes.
func note_destroyed(run: int) -> void:
	var reason: int = notes.get(run, 0)
	if of.has(run):
		self._note_left(runs__x[run], runs__base[run], runs__ceiling[run], _left_pockets.size())
		_left_pockets.append(of.get(run))
	elif reason >= UNSEALED:
		self._note_left(runs__x[run], runs__base[run], runs__ceiling[run], -reason)
	self.note_flooded(run)

func note_dug(x: int, row: int) -> void:
	self._note_left(x, row, row + 1.0, -DUG)

## A run that takes the place of others is heir to their pocket, so moving a wall keeps the air behind it.
func note_created(run: int) -> void:
	self.note(run, EDITED)
	if not _left.has(runs__x[run]):
		return
	var left: PackedFloat64Array = _left.get(runs__x[run])
	for at in range(0, left.size(), 3):
		if left[at] >= runs__ceiling[run] or left[at + 1] <= runs__base[run]:
			continue
		if left[at + 2] >= 0.0:
			self.enter(run, _left_pockets[int(left[at + 2])])
		else:
			self.note(run, -int(left[at + 2]))

func note_pipe(pipe: int) -> void:
	self.note(pipes__left[pipe], BESIDE)
	self.note(pipes__right[pipe], BESIDE)

func note_joined() -> void:
	_left.clear()
	_left_pockets.clear()

func enter(run: int, pocket: _Pocket) -> void:
	self.leave(run)
	pocket.members.set(run, true)
	of.set(run, pocket)

func leave(run: int) -> void:
	if not of.has(run):
		return
	of.get(run).members.erase(run)
	of.erase(run)

## Liquid in flight takes room too, so liquid that moves inside a pocket changes nothing.
func room_in(run: int) -> float:
	return runs__brim[run] - runs__level[run]

func add_bubbles(x: float, height: float, amount: float) -> void:
	if bubbles.size() < MOST_BUBBLES * 3:
		bubbles.append_array(PackedFloat64Array([x, -height, amount]))

func _note_left(x: int, low: float, high: float, what: int) -> void:
	if not _left.has(x):
		_left.set(x, PackedFloat64Array())
	_left.get(x).append_array(PackedFloat64Array([low, high, what]))

func _note_neighbours(run: int) -> void:
	for pipe in pipes.pipes_of(run):
		self.note(pipes.other_end(pipe, run), BESIDE)
