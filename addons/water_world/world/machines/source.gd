# Generated from scripts/water_world/world/machines/source.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/machines/machine.gd"
## Pours into the lowest open cell of each column, steadily or to hold a level.

const _Machine = preload("res://addons/water_world/world/machines/machine.gd")

## A surface this many cells from the level is left alone, so that the lake can sleep.
const NEAR_ENOUGH: float = 0.02

## The y to hold the surface at, in cells; NAN to pour steadily.
var level: float = NAN
## In cells a step. A steady pour with one is thrown from the middle of its cells.
var velocity: Vector2 = Vector2.ZERO

func act(sim: _Simulation) -> void:
	if is_nan(level):
		self._serve_all(sim)

## A level is restored after the step, or the step's outflow would show as a notch in a river.
func follow_up(sim: _Simulation) -> void:
	if not is_nan(level):
		self._serve_all(sim)

# What one column cannot take passes to the next, and the columns take turns at being first.
func _serve_all(sim: _Simulation) -> void:
	self.renew_allowance()
	var spouts: Array[Vector2i] = self._spouts(sim)
	var count: int = spouts.size()
	for index in range(count):
		var share: float = maxf(0.0, allowance) / (count - index)
		var done: float = self._serve(sim, spouts[(sim.steps + index) % count], share)
		allowance -= absf(done)
		moved += done

func _spouts(sim: _Simulation) -> Array[Vector2i]:
	var found: Array[Vector2i] = []
	var served: Dictionary = Dictionary()
	for index in range(parts.size() - 1, -1, -1):
		var part: Rect2i = parts[index]
		for x in range(part.position.x, part.end.x):
			var y: int = part.position.y - 1 if served.has(x) else part.end.y - 1
			while y >= part.position.y and sim.grid.is_solid(x, y):
				y -= 1
			if y < part.position.y:
				continue
			served.set(x, true)
			found.append(Vector2i(x, y))
	found.sort()
	return found

# Moves at most `share`. Returns what was poured, or less than 0 for what was taken.
func _serve(sim: _Simulation, cell: Vector2i, share: float) -> float:
	if is_nan(level):
		if velocity == Vector2.ZERO:
			return sim.pour(cell.x, cell.y, share, liquid)
		return sim.throw_liquid(cell.x + 0.5, cell.y + 0.5, velocity.x, velocity.y, share, liquid)
	var lack: float = sim.surface_at(cell.x, cell.y) - level
	if absf(lack) < NEAR_ENOUGH:
		return 0.0
	var amount: float = minf(share, 1.0 if lack == INF else absf(lack))
	return sim.pour(cell.x, cell.y, amount, liquid) if lack > 0.0 else -sim.take(cell.x, cell.y, amount, liquid)
