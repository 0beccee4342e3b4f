# Generated from scripts/water_world/nodes/parts/allowance.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The amount that a source or a drain may still move.

var left: float = 0.0

## Adds a step's amount. STEPPED and BINARY move liquid only in whole units, so under them it saves up for one.
func renew(world: WaterWorld, amount: float) -> void:
	var unit: float = 0.0
	if world.flow_rule == WaterWorld.FlowRule.STEPPED:
		unit = 0.125
	elif world.flow_rule == WaterWorld.FlowRule.BINARY:
		unit = 1.0
	left = minf(left, unit) + amount
