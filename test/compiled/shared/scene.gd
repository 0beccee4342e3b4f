# Generated from scripts/testing/shared/scene.ts by `npm run build`. Do not edit.
extends RefCounted
## A box of terrain and liquid, defined once for the tests and the benchmarks, in Node and in Godot.

const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")

var width: int = 0
var height: int = 0
var solid: PackedByteArray = PackedByteArray()
var cells: _Cells = _Cells.new()
var liquids: _Liquids = _Liquids.water()
var drains: bool = false

## Solid on its outermost cells.
static func box(columns: int, rows: int) -> _Scene:
	var scene: _Scene = _Scene.new()
	scene.width = columns
	scene.height = rows
	scene.solid.resize(columns * rows)
	scene.solid.fill(1)
	scene.cells = _Cells.create(0, 0, columns, rows)
	return scene.dig(1, 1, columns - 2, rows - 2)

func wall(x: int, y: int, columns: int, rows: int) -> _Scene:
	return self._set_solid(x, y, columns, rows, 1)

func dig(x: int, y: int, columns: int, rows: int) -> _Scene:
	return self._set_solid(x, y, columns, rows, 0)

func fill(x: int, y: int, columns: int, rows: int, liquid: int = 0, amount: float = 1.0) -> _Scene:
	var plane: PackedFloat64Array = cells.plane(liquid)
	for row in range(y, y + rows):
		for index in range(row * width + x, row * width + x + columns):
			if solid[index] == 0:
				plane[index] = amount
	return self

## Declares water, oil and lava as liquids 0, 1 and 2.
func with_three_liquids() -> _Scene:
	liquids = _Liquids.create(PackedFloat64Array([1.0, 0.8, 2.5]), PackedFloat64Array([0.0, 0.3, 0.8]))
	return self

## A simulation of the scene with its top left cell at (x, y).
func build(rule: int = 0, chunk_size: int = 16, x: int = 0, y: int = 0) -> _Simulation:
	var simulation: _Simulation = _Simulation.create(chunk_size, rule, liquids)
	simulation.set_bounds(x, y, width, height, drains)
	var shift: int = simulation.grid.shift
	for cx in range((x - 1) >> shift, ((x + width) >> shift) + 1):
		for cy in range((y + height) >> shift, ((y - 1) >> shift) - 1, -1):
			simulation.load_chunk(cx, cy, self.solid_square(cx * chunk_size - x, cy * chunk_size - y, chunk_size), null)
	var placed: _Cells = _Cells.create(x, y, width, height)
	placed.amounts = cells.amounts
	simulation.write(placed)
	return simulation

## The terrain of a square of the scene; open outside it.
func solid_square(x: int, y: int, size: int) -> PackedByteArray:
	var square: PackedByteArray = PackedByteArray()
	square.resize(size * size)
	for row in range(maxi(y, 0), mini(y + size, height)):
		for column in range(maxi(x, 0), mini(x + size, width)):
			square[(row - y) * size + column - x] = solid[row * width + column]
	return square

func _set_solid(x: int, y: int, columns: int, rows: int, value: int) -> _Scene:
	for row in range(y, y + rows):
		for column in range(x, x + columns):
			solid[row * width + column] = value
	return self
