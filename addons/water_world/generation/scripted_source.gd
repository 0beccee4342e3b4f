# Generated from scripts/water_world/generation/scripted_source.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/generation/cell_source.gd"
## The cells of a WaterGenerator, whose script a game may have extended.

## Returns the source that can answer without the script, or null. That saves three calls a cell.
var direct: Callable = Callable()
## Take x and y, and do the work of `prepare` and `cell_at`.
var preparer: Callable = Callable()
var maker: Callable = Callable()

func for_next_chunk() -> _CellSource:
	var source: _CellSource = direct.call()
	return self if source == null else source

func prepare(x: int, y: int) -> bool:
	return preparer.call(x, y)

func cell_at(x: int, y: int) -> int:
	return maker.call(x, y)
