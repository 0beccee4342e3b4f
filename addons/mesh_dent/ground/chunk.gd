# Generated from scripts/mesh_dent/ground/chunk.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The tracks in one chunk. A point near its edge is also in a neighbour, where it has the same value.

const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _GroundChunk = preload("res://addons/mesh_dent/ground/chunk.gd")

## How far each point is above the untouched surface, in metres.
var offsets: PackedFloat32Array = PackedFloat32Array()
## The ground's total of filling that the offsets include.
var filled: float = 0.0

static func create(level: float) -> _GroundChunk:
	var chunk: _GroundChunk = _GroundChunk.new()
	chunk.offsets.resize(_Grid.ROW * _Grid.ROW)
	chunk.filled = level
	return chunk

func is_smooth() -> bool:
	return offsets.count(0.0) == offsets.size()

## Brings every point nearer to the untouched surface, by all the filling that it has missed.
func fill_to(level: float) -> void:
	var amount: float = level - filled
	var values: PackedFloat32Array = offsets
	for index in range(values.size()):
		if values[index] != 0.0:
			values[index] = move_toward(values[index], 0.0, amount)
	filled = level

## Returns the highest offset that is left.
func shrink(factor: float, limit: float) -> float:
	var values: PackedFloat32Array = offsets
	var top: float = 0.0
	for index in range(values.size()):
		if values[index] == 0.0:
			continue
		values[index] = clampf(values[index] * factor, -limit, limit)
		top = maxf(top, values[index])
	return top
