# Generated from scripts/water_world/sim/generation/cell_source.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Says what each cell of a new world holds, and turns that into chunks.

const _CellSource = preload("res://addons/water_world/sim/generation/cell_source.gd")

const AIR: int = 0
## Liquid drops within bands of this many rows, so an open sky costs a bounded search, alike for every chunk size.
const BAND: int = 64

## AIR, a tile number, or -1 minus a liquid. The same cell must always give the same answer.
func cell_at(_x: int, _y: int) -> int:
	return AIR

## The source to ask for the next chunk, for one that passes the work on.
func for_next_chunk() -> _CellSource:
	return self

## The cells of a chunk, row by row, with the liquid of each column already dropped onto its floor. No lake then
## starts in mid-air, where it would be seen to fall and where it costs the most to simulate.
func chunk(cx: int, cy: int, size: int) -> PackedInt64Array:
	var values: PackedInt64Array = PackedInt64Array()
	values.resize(size * size)
	var top: int = cy * size
	var band_top: int = top - posmod(top, BAND)
	var column: PackedInt64Array = PackedInt64Array()
	column.resize(BAND)
	var first: int = top - band_top
	for offset in range(size):
		var x: int = cx * size + offset
		for row in range(first, first + size):
			column[row] = self.cell_at(x, band_top + row)
		# The open stretches that cross the chunk's top and bottom are needed whole.
		var start: int = first
		while start > 0 and column[start] <= AIR:
			start -= 1
			column[start] = self.cell_at(x, band_top + start)
		var end: int = first + size - 1
		while end < BAND - 1 and column[end] <= AIR:
			end += 1
			column[end] = self.cell_at(x, band_top + end)
		self._drop(column, start, end)
		for row in range(size):
			values[row * size + offset] = column[first + row]
	return values

static func _drop(column: PackedInt64Array, start: int, end: int) -> void:
	var lowest_air: int = end
	for row in range(end, start - 1, -1):
		var value: int = column[row]
		if value > AIR:
			lowest_air = row - 1
		elif value < AIR:
			column[row] = AIR
			column[lowest_air] = value
			lowest_air -= 1
