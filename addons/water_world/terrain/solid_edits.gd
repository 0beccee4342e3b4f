# Generated from scripts/water_world/terrain/solid_edits.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Changes of solid cells that belong together. Cells open first, so that liquid pushed aside can use the new room.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")

var _closing: Array[Vector2i] = []

func add(sim: _Simulation, cell: Vector2i, solid: bool) -> void:
	if solid:
		_closing.append(cell)
	else:
		sim.set_solid(cell.x, cell.y, false)

func commit(sim: _Simulation) -> void:
	for cell in _closing:
		sim.set_solid(cell.x, cell.y, true)
	_closing.clear()
