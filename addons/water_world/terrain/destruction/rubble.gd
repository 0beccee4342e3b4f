# Generated from scripts/water_world/terrain/destruction/rubble.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Blocks that fall straight down and land as solids. It touches only the simulation, so a worker thread may step it.

const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")

## In 256ths of a cell, a step.
const GRAVITY: int = 4
const FALLING_SPEED: int = 160
const SINKING_SPEED: int = 48

## As `_Snapshot.rubble`. Whole numbers, so that a save resumes exactly.
var pieces: PackedInt64Array = PackedInt64Array()
## Triples of x, y and tile for the cells that it has made solid. Whoever places tiles takes them.
var landed: PackedInt64Array = PackedInt64Array()
## False when there is none, or all of it waits over chunks that are not loaded.
var moving: bool = false

func add(cell: Vector2i, tile: int) -> void:
	if pieces.size() >= _Snapshot.MAX_RUBBLE * _Snapshot.RUBBLE_FIELDS:
		return
	pieces.append_array(PackedInt64Array([cell.x, cell.y, 0, 0, tile]))
	moving = true

## Call when chunks have loaded, for the pieces that wait.
func wake() -> void:
	moving = not pieces.is_empty()

func step(sim: _Simulation) -> void:
	var before: PackedInt64Array = pieces
	pieces = PackedInt64Array()
	moving = false
	for at in range(0, before.size(), _Snapshot.RUBBLE_FIELDS):
		var piece: PackedInt64Array = before.slice(at, at + _Snapshot.RUBBLE_FIELDS)
		if self._fall(sim, piece):
			pieces.append_array(piece)
	moving = moving and not pieces.is_empty()

# Returns whether the piece is still in the air.
func _fall(sim: _Simulation, piece: PackedInt64Array) -> bool:
	var x: int = piece[0]
	if not sim.grid.contains(x, piece[1]):
		return false
	if not sim.grid.is_loaded(x, piece[1]) or not sim.grid.is_loaded(x, piece[1] + 1):
		return true
	moving = true
	if not sim.grid.is_solid(x, piece[1] + 1):
		var wet: bool = sim.amount_at(x, piece[1] + 1) > 0.5
		if wet and piece[3] > SINKING_SPEED:
			sim.plunge(x, piece[1] + 1, piece[3] / 256.0)
		piece[3] = mini(piece[3] + GRAVITY, SINKING_SPEED if wet else FALLING_SPEED)
		piece[2] += piece[3]
		if piece[2] < 256:
			return true
		piece[1] += 1
		piece[2] -= 256
		if not sim.grid.is_loaded(x, piece[1] + 1) or not sim.grid.is_solid(x, piece[1] + 1):
			return true
	# Another piece may have landed in this cell first.
	var y: int = piece[1] if sim.grid.is_open(x, piece[1]) else piece[1] - 1
	if not sim.grid.contains(x, piece[1]) or not sim.grid.is_open(x, y):
		return false
	sim.set_solid(x, y, true)
	landed.append_array(PackedInt64Array([x, y, piece[4]]))
	return false
