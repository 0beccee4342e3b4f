# Generated from scripts/testing/shared/material_scenes.ts by `npm run build`. Do not edit.
extends RefCounted
## Scenes with materials like those that the addon ships, and tiles that only the simulation knows.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Reaction = preload("res://addons/water_world/sim/reaction.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _Rubble = preload("res://addons/water_world/terrain/destruction/rubble.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")

const WATER: int = 0
const OIL: int = 1
const LAVA: int = 2
const STEAM: int = 3
const FIRE: int = 4
const SMOKE: int = 5
const ACID: int = 6
const FROST: int = 7
const MIST: int = 8
## Marks, and tiles.
const SOLUBLE: int = 2
const MELTS: int = 4
const DIRT: int = 11
const ICE: int = 12
const SAND: int = 13

static func table() -> _Liquids:
	var densities: PackedFloat64Array = PackedFloat64Array([1.0, 0.8, 2.6, 1.0, 1.0, 1.0, 1.2, 0.7, 1.0])
	var made: _Liquids = _Liquids.create(densities, PackedFloat64Array([0.0, 0.35, 0.8, 0.0, 0.45, 0.2, 0.1, 0.0, 0.7]))
	for gas in range(STEAM, SMOKE + 1):
		made.set_gas(gas)
	made.set_gas(MIST)
	made.set_decay(MIST, 0.8, _Liquids.NOTHING)
	made.set_decay(STEAM, 8.0, WATER)
	made.set_decay(FIRE, 0.7, SMOKE)
	made.set_decay(SMOKE, 2.0, _Liquids.NOTHING)
	made.set_decay(FROST, 6.0, MIST)
	var boiling: _Reaction = made.add_reaction(LAVA, WATER, _Reaction.SOLID)
	boiling.second_product = STEAM
	var burning: _Reaction = made.add_reaction(OIL, FIRE, FIRE)
	burning.rate = 0.4
	burning.min_amount = 0.0023
	var eating: _Reaction = made.add_reaction(_Reaction.TILES, ACID, _Reaction.NOTHING)
	eating.mark = SOLUBLE
	eating.rate = 1.5
	eating.min_amount = 0.5
	var freezing: _Reaction = made.add_reaction(WATER, FROST, _Reaction.SOLID)
	freezing.second_product = MIST
	freezing.min_amount = 0.1
	freezing.rate = 4.0
	freezing.tile = ICE
	var melting: _Reaction = made.add_reaction(_Reaction.TILES, FIRE, WATER)
	melting.mark = MELTS
	melting.second_product = FIRE
	melting.rate = 2.0
	var dousing: _Reaction = made.add_reaction(FIRE, WATER, SMOKE)
	dousing.second_product = WATER
	return made

static func box(columns: int, rows: int) -> _Scene:
	var scene: _Scene = _Scene.box(columns, rows)
	scene.liquids = table()
	return scene

## Puts DIRT, ICE or SAND in a rectangle of tiles.
static func place(sim: _Simulation, x: int, y: int, columns: int, rows: int, tile: int) -> void:
	sim.tiles.marks_of_tile.set(DIRT, SOLUBLE)
	sim.tiles.marks_of_tile.set(ICE, MELTS)
	sim.tiles.marks_of_tile.set(SAND, _Tiles.LOOSE)
	var side: int = sim.tiles.side
	for row in range(y, y + rows):
		for column in range(x, x + columns):
			sim.tiles.put(column * side, row * side, tile)
			if sim.chemistry != null:
				sim.chemistry.note_marks(column * side, row * side, side)

## Four pits under one roof: water on lava, burning oil under ice, acid on dirt, and frost and sand on water.
static func everything() -> _Simulation:
	var scene: _Scene = box(61, 26).wall(15, 14, 1, 11).wall(30, 14, 1, 11).wall(45, 14, 1, 11)
	scene.fill(1, 23, 14, 2, LAVA).fill(4, 12, 5, 6).fill(16, 23, 14, 2, OIL)
	scene.fill(16, 22, 1, 1, FIRE).fill(34, 14, 4, 2, ACID)
	scene.fill(46, 19, 14, 6).fill(56, 14, 3, 2, FROST)
	var sim: _Simulation = scene.build()
	place(sim, 24, 20, 3, 1, ICE)
	place(sim, 31, 19, 14, 6, DIRT)
	place(sim, 49, 4, 2, 7, SAND)
	return sim

## A step as a world takes it. Returns whether anything is left to do.
static func step(sim: _Simulation, rubble: _Rubble) -> bool:
	sim.step()
	if rubble.has_work(sim):
		rubble.step(sim)
	return rubble.has_work(sim) or not sim.is_settled()
