# Generated from scripts/water_world/generation/cell_source.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Says what each cell of a new world holds, and turns that into chunks.

const _CellSource = preload("res://addons/water_world/generation/cell_source.gd")

const AIR: int = 0

## AIR, a tile number, or -1 minus a liquid. The same cell must always give the same answer.
func cell_at(_x: int, _y: int) -> int:
	return AIR

## The source to ask for the next chunk, for one that passes the work on.
func for_next_chunk() -> _CellSource:
	return self

## Does a little of the work that a cell will need. Returns false when there was none left, so streaming can pace it.
func prepare(_x: int, _y: int) -> bool:
	return false

## The cells of a chunk, row by row.
func chunk(cx: int, cy: int, size: int) -> PackedInt64Array:
	var values: PackedInt64Array = PackedInt64Array()
	for y in range(cy * size, (cy + 1) * size):
		for x in range(cx * size, (cx + 1) * size):
			values.append(self.cell_at(x, y))
	return values
