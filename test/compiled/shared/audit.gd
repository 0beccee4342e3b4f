# Generated from scripts/testing/shared/audit.ts by `npm run build`. Do not edit.
extends RefCounted
## Checks a simulation from outside, cell by cell.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")

## A prime whose square is below 2^53.
const MODULUS: int = 67108859

## The first broken invariant, or an empty string.
static func problem(simulation: _Simulation) -> String:
	var broken: PackedStringArray = simulation.validate()
	if not broken.is_empty():
		return broken[0]
	var totals: PackedFloat64Array = _Amount.zeros(simulation.liquids.count)
	for key: int in simulation.grid.chunks.keys():
		var solid: PackedByteArray = simulation.grid.chunks.get(key)
		var cells: _Cells = _read_chunk(simulation, key)
		var of_liquids: PackedFloat64Array = _Amount.zeros(solid.size())
		var of_gases: PackedFloat64Array = _Amount.zeros(solid.size())
		for liquid in cells.present():
			var plane: PackedFloat64Array = cells.amounts[liquid]
			var held: PackedFloat64Array = of_gases if simulation.liquids.is_gas(liquid) else of_liquids
			for index in range(plane.size()):
				var amount: float = plane[index]
				if amount == 0.0:
					continue
				held[index] += amount
				totals[liquid] += amount
				if amount < 0.0 or held[index] > 1.0 or solid[index] != 0 or amount != _Amount.snap(amount):
					return "cell " + str(index) + " of the chunk at " + str(cells.x) + ", " + str(cells.y) + " holds " + str(held[index]) + " (solid: " + str(solid[index]) + ")"
	for liquid in range(totals.size()):
		if totals[liquid] != simulation.total(liquid):
			return "the cells hold " + str(totals[liquid]) + " of liquid " + str(liquid) + ", and the ledger says " + str(simulation.total(liquid))
	return ""

## A hash of every amount and its place. It is the same in Node and in Godot, and for any chunk size.
static func state_hash(simulation: _Simulation) -> int:
	var sum: int = 0
	for key: int in simulation.grid.chunks.keys():
		var cells: _Cells = _read_chunk(simulation, key)
		for liquid in cells.present():
			for index in range(cells.width * cells.height):
				var quanta: int = int(cells.amounts[liquid][index] * _Amount.PER_CELL)
				if quanta == 0:
					continue
				var x: int = cells.x + (index & simulation.grid.mask)
				var y: int = cells.y + (index >> simulation.grid.shift)
				var place: int = posmod(x * 7919 + y * 104729 + liquid * 1299709, MODULUS)
				sum = (sum + ((place * place + 1) % MODULUS) * quanta) % MODULUS
	return sum

static func _read_chunk(simulation: _Simulation, key: int) -> _Cells:
	var size: int = simulation.grid.chunk_size
	return simulation.read(_Grid.key_x(key) * size, _Grid.key_y(key) * size, size, size)
