# Generated from scripts/testing/shared/scenes.ts by `npm run build`. Do not edit.
extends RefCounted
## The standard scenes.

const _Scene = preload("res://test/compiled/shared/scene.gd")

static func dam() -> _Scene:
	return _Scene.box(128, 64).fill(1, 15, 32, 48)

static func big_dam() -> _Scene:
	return _Scene.box(400, 200).fill(1, 49, 100, 150)

static func basin() -> _Scene:
	return _Scene.box(66, 18).fill(1, 5, 32, 12).fill(33, 13, 32, 4)

static func u_tube() -> _Scene:
	return _Scene.box(18, 34).wall(5, 1, 8, 29).fill(1, 30, 16, 3).fill(1, 5, 4, 28)

static func three_vessels() -> _Scene:
	return _Scene.box(30, 34).wall(5, 1, 8, 29).wall(15, 1, 6, 30).fill(1, 30, 28, 3).fill(1, 3, 4, 28)

static func hole(size: int) -> _Scene:
	return _Scene.box(43, 34).wall(21, 1, 1, 32 - size).fill(1, 5, 20, 28)

static func pour() -> _Scene:
	return _Scene.box(67, 18).fill(31, 2, 5, 10)

static func lake() -> _Scene:
	return _Scene.box(128, 64).fill(1, 31, 126, 32)

static func oil_beside_water() -> _Scene:
	return _Scene.box(66, 24).with_three_liquids().fill(1, 10, 32, 13).fill(33, 14, 32, 9, 1)

## A row of ponds, 16 cells apart.
static func ponds(count: int) -> _Scene:
	var scene: _Scene = _Scene.box(count * 16 + 1, 16)
	for pond in range(count):
		scene.wall(pond * 16, 0, 1, 16)
	return scene.fill(0, 9, scene.width, 6)

## 64 by 40 cells, from a noise value for each. Node and Godot have different noise, so it is passed in.
static func cave(noise: PackedFloat64Array) -> _Scene:
	var scene: _Scene = _Scene.box(64, 40)
	for y in range(1, 39):
		for x in range(1, 63):
			if noise[y * 64 + x] > 0.15:
				scene.wall(x, y, 1, 1)
			elif noise[y * 64 + x] < 0.0 and y < 24:
				scene.fill(x, y, 1, 1)
	return scene
