# Generated from scripts/water_world/world/machines/pump.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/machines/drain.gd"
## A drain that takes only what it has found room for at its outlet.

const _Drain = preload("res://addons/water_world/world/machines/drain.gd")

var outlet: Vector2i = Vector2i.ZERO
## Whether the outlet had no room for what it last tried to move.
var stalled: bool = false

# Pouring comes first, so that a stalled pump disturbs nothing and the liquid can sleep.
func take_from(sim: _Simulation, x: int, y: int, amount: float) -> float:
	var chosen: int = sim.liquid_at(x, y) if liquid < 0 else liquid
	if chosen < 0 and sim.gases != null:
		chosen = sim.gases.gas_at(x, y)
	if chosen < 0:
		return 0.0
	var wanted: float = minf(amount, sim.amount_at(x, y, chosen))
	if wanted < maxf(unit, _Drain.TRACE):
		return 0.0
	var poured: float = sim.pour(outlet.x, outlet.y, wanted, chosen)
	stalled = poured == 0.0
	blocked = stalled
	if poured == 0.0:
		return 0.0
	var taken: float = sim.take(x, y, poured, chosen)
	# Pouring above a falling intake can shift what its cell holds.
	if taken < poured:
		sim.take(outlet.x, outlet.y, poured - taken, chosen)
	# It has neither entered the world nor left it.
	sim.ledger.added[chosen] -= poured
	sim.ledger.removed[chosen] -= poured
	return taken
