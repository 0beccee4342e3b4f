# Generated from scripts/water_world/nodes/parts/sample.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid around the submerged part of a body.

## Null when there is none.
var liquid: WaterLiquid = null
var index: int = -1
var flow: Vector2 = Vector2.ZERO

func clear() -> void:
	liquid = null
	index = -1
	flow = Vector2.ZERO

## At a point of a body that fills `rect`.
func read(world: WaterWorld, point: Vector2, rect: Rect2) -> void:
	var at: Vector2 = point
	index = world._probes.liquid_at(at)
	if index < 0:
		at = world._probes.free_point(point, rect)
		index = world._probes.liquid_at(at)
	liquid = world.get_liquid_resource(index)
	flow = world.get_flow(at)
