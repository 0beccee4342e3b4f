# Generated from scripts/water_world/world/machines/current.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/machines/machine.gd"
## Drives the liquid sideways.

const _Machine = preload("res://addons/water_world/world/machines/machine.gd")

## In pixels a second. It reaches physics, which multiplies in 32 bits.
const FASTEST: float = 1000000.0

## To the right, in cells a step.
var speed: float = 0.0

# One call for each unbroken row of loaded chunks, so that the two ends of a pool are known together.
func act(sim: _Simulation) -> void:
	var joined: Rect2i = parts[0]
	for part in parts:
		if part.position.x > joined.end.x:
			sim.drive(joined.position.x, joined.position.y, joined.size.x, joined.size.y, speed)
			joined = part
		joined = joined.merge(part)
	sim.drive(joined.position.x, joined.position.y, joined.size.x, joined.size.y, speed)
