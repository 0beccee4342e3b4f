# Generated from scripts/water_world/nodes/parts/sample.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid around the submerged part of a body.

const _Worlds = preload("res://addons/water_world/nodes/parts/worlds.gd")

## Null when there is none.
var liquid: WaterLiquid = null
var index: int = -1
var flow: Vector2 = Vector2.ZERO

func clear() -> void:
	liquid = null
	index = -1
	flow = Vector2.ZERO

func read(world: WaterWorld, point: Vector2) -> void:
	var at: Vector2 = point
	index = world.get_liquid(world.point_to_cell(at))
	if index < 0:
		at = _Worlds.wet_neighbour(world, point)
		index = world.get_liquid(world.point_to_cell(at))
	liquid = world.get_liquid_resource(index)
	flow = world.get_flow(at)
