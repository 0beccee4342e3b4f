# Generated from scripts/water_world/nodes/world/generator_source.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/generation/cell_source.gd"
## A WaterGenerator as a source of cells.

const _Caves = preload("res://addons/water_world/generation/caves.gd")

var generator: WaterGenerator = null

# Going straight to the caves saves three calls a cell, when no script stands in between.
func for_next_chunk() -> _CellSource:
	var caves: _Caves = generator._current_caves()
	if is_same(generator.get_script(), WaterGenerator):
		return caves
	return self

func prepare(x: int, y: int) -> bool:
	return generator._prepare_caves(x, y)

func cell_at(x: int, y: int) -> int:
	return generator._generate_cell(Vector2i(x, y))
