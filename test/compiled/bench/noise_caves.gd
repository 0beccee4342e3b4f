# Generated from scripts/testing/bench/noise_caves.ts by `npm run build`. Do not edit.
extends RefCounted
## Standard caves from Godot's noise.

const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Scenes = preload("res://test/compiled/shared/scenes.gd")

## Sealed caves side by side, five to a row. With three liquids, their water is water, oil and lava in patches.
static func grid(count: int, three_liquids: bool = false) -> _Scene:
	var scene: _Scene = _Scene.box(mini(count, 5) * 64, ceili(count / 5.0) * 40)
	if three_liquids:
		scene.with_three_liquids()
	for number in range(count):
		var cave: _Scene = single(number)
		var water: PackedFloat64Array = cave.cells.plane(0)
		for index in range(water.size()):
			var x: int = (number % 5) * 64 + (index & 63)
			var y: int = floori(number / 5.0) * 40 + (index >> 6)
			if cave.solid[index] != 0:
				scene.wall(x, y, 1, 1)
			if water[index] > 0.0:
				scene.fill(x, y, 1, 1, ((x >> 4) + (y >> 3)) % 3 if three_liquids else 0)
	return scene

## One cave system the size of a screen, with bands of water that all start in mid-air.
static func screenful() -> _Scene:
	var scene: _Scene = _Scene.box(192, 100)
	var noise: FastNoiseLite = FastNoiseLite.new()
	noise.frequency = 0.08
	noise.fractal_octaves = 2
	for y in range(1, 99):
		for x in range(1, 191):
			var value: float = noise.get_noise_2d(x, y)
			if value > 0.15:
				scene.wall(x, y, 1, 1)
			elif value < 0.0 and y % 40 < 24:
				scene.fill(x, y, 1, 1)
	return scene

static func single(number: int) -> _Scene:
	var noise: FastNoiseLite = FastNoiseLite.new()
	noise.seed = number
	noise.noise_type = FastNoiseLite.TYPE_SIMPLEX
	noise.fractal_octaves = 2
	noise.frequency = 0.05 + 0.01 * (number % 6)
	var values: PackedFloat64Array = PackedFloat64Array()
	for index in range(64 * 40):
		values.append(noise.get_noise_2d(index & 63, index >> 6))
	return _Scenes.cave(values)
