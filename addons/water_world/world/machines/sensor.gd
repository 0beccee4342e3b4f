# Generated from scripts/water_world/world/machines/sensor.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/machines/machine.gd"
## Notes when its open cells flood and dry.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Latch = preload("res://addons/water_world/world/machines/latch.gd")
const _Machine = preload("res://addons/water_world/world/machines/machine.gd")

var flooded_at: float = 0.0
var dry_at: float = 0.0
var delay: float = 0.0
## How often it has changed between dry and flooded. Whoever signals clears it.
var changes: int = 0
var _flood: _Latch = _Latch.new()

# With no cell to measure it is dry.
func fit_to(terrain: _Terrain) -> bool:
	self.find_parts(terrain)
	return true

func act(sim: _Simulation) -> void:
	var filled: float = self.fill(sim)
	# A level lake can end a hair short of a full cell.
	var is_high: bool = filled > 0.0 and filled >= flooded_at * 0.995
	var change: bool = filled <= dry_at and not is_high if _flood.on else is_high
	if _flood.update(change, delay, seconds):
		changes += 1

## The share of the open cells that holds standing liquid.
func fill(sim: _Simulation) -> float:
	var wet: float = 0.0
	for part in parts:
		for x in range(part.position.x, part.end.x):
			wet += sim.standing_between(x, part.position.y, part.end.y, liquid)
	return minf(1.0, wet / self._count_open(sim.grid)) if wet > 0.0 else 0.0

func _count_open(grid: _Grid) -> int:
	var open: int = 0
	for part in parts:
		var solid: PackedByteArray = grid.solid_plane_at(part.position.x, part.position.y)
		var first: int = grid.index(part.position.x, part.position.y)
		for start in range(first, first + part.size.y * grid.chunk_size, grid.chunk_size):
			open += solid.slice(start, start + part.size.x).count(0)
	return open
