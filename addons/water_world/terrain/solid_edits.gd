# Generated from scripts/water_world/terrain/solid_edits.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Changes of solid cells, held back so that the simulation rebuilds a column once for a crater and not once a cell.

const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")

var _opening: PackedInt64Array = PackedInt64Array()
var _closing: Array[Vector2i] = []

func add(sim: _Simulation, cell: Vector2i, solid: bool) -> void:
	if not sim.grid.contains(cell.x, cell.y) or sim.grid.is_solid(cell.x, cell.y) == solid:
		return
	if solid:
		_closing.append(cell)
	else:
		_opening.append(_Grid.key(cell.x, cell.y))

## Opens first, so that liquid which is pushed aside can use the new room.
func commit(sim: _Simulation) -> void:
	if not _opening.is_empty():
		self._open(sim)
	if _closing.is_empty():
		return
	for cell in _closing:
		sim.set_solid(cell.x, cell.y, true)
	_closing.clear()

# Keys sort by x and then by y, so a column's cells are consecutive numbers.
func _open(sim: _Simulation) -> void:
	var keys: PackedInt64Array = _opening
	keys.sort()
	var first: int = 0
	for at in range(keys.size()):
		if at + 1 < keys.size() and keys[at + 1] - keys[at] <= 1:
			continue
		var x: int = _Grid.key_x(keys[first])
		var top: int = _Grid.key_y(keys[first])
		var height: int = keys[at] - keys[first] + 1
		for y in range(top, top + height):
			sim.grid.chunk_at(x, y).solid[sim.grid.index(x, y)] = 0
		sim.rule.replace(_Cells.create(x, top, 1, height))
		first = at + 1
	keys.clear()
