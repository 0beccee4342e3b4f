# Generated from scripts/water_world/world/machines/machine.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What a region does in each step. Its node sets it up before a frame's steps, and it then runs wherever they do, so it
## touches nothing but the simulation and itself.

const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")

## The node sets these. A machine that is not active is passed over.
var active: bool = false
var cells: Rect2i = Rect2i()
## An index, or -1 for any.
var liquid: int = -1
## The length of a step.
var seconds: float = 0.0
## In cells a second.
var rate: float = 0.0
## See `_Settings.unit`.
var unit: float = 0.0
## The parts of `cells` that are loaded, one for each chunk, by column and then by row. Only these cost time.
var parts: Array[Rect2i] = []
## All that it has moved.
var moved: float = 0.0
## What it may still move.
var allowance: float = 0.0

## Returns whether there is anything to work on.
func fit_to(terrain: _Terrain) -> bool:
	self.find_parts(terrain)
	return not parts.is_empty()

func find_parts(terrain: _Terrain) -> void:
	parts = terrain.loaded_parts(cells)
	if liquid >= terrain.sim.liquids.count:
		parts.clear()

## Before the liquid moves.
func act(_sim: _Simulation) -> void:
	pass

## After it has moved.
func follow_up(_sim: _Simulation) -> void:
	pass

## Adds a step's amount. STEPPED and BINARY move liquid only in whole units, so under them it saves up for one.
func renew_allowance() -> void:
	allowance = minf(allowance, unit) + rate * seconds
