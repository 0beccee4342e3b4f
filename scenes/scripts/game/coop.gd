# Generated from scripts/demo/game/coop.ts by `npm run build`. Do not edit.
extends Node
## Every change that a player makes to the world goes through here to the server, which alone may make it. A WaterSync
## brings the result back. Playing alone is being the server of nobody.

## Makes a tunnel two tiles wide, which the astronaut fits.
const BITE_RADIUS: float = 8.0
const CRATER_RADIUS: float = 32.0
const CELLS_A_SECOND: float = 12.0

## A bomb has gone off, whoever threw it.
signal blasted(point: Vector2)
@export
var world: WaterWorld

## Returns false if the rock is known not to have given way.
func dig(point: Vector2) -> bool:
	if self._is_server():
		return world.destroy_terrain(point, BITE_RADIUS) > 0
	self.rpc_id(1, "_dig", point)
	return true

## Pours for one physics tick.
func pour(point: Vector2, liquid: int, velocity: Vector2 = Vector2.ZERO) -> void:
	self.rpc_id(1, "_pour", point, liquid, velocity)

func blast(point: Vector2) -> void:
	self.rpc("_blast", point)

@rpc("any_peer", "call_remote", "reliable")
func _dig(point: Vector2) -> void:
	if self._may_change(point):
		self.dig(point)

@rpc("any_peer", "call_local", "reliable")
func _pour(point: Vector2, liquid: int, velocity: Vector2) -> void:
	if not self._may_change(point) or liquid < 0 or liquid >= world.liquids.size():
		return
	if not velocity.is_finite():
		return
	world.throw_liquid(point, velocity, CELLS_A_SECOND / Engine.physics_ticks_per_second, liquid)

@rpc("any_peer", "call_local", "reliable")
func _blast(point: Vector2) -> void:
	# One call digs the crater, throws the water and drops the rubble.
	if self._may_change(point):
		world.explode(point, CRATER_RADIUS)
	if point.is_finite():
		blasted.emit(point)

func _is_server() -> bool:
	return multiplayer.is_server()

# Nobody can reach a place that is not near some player.
func _may_change(point: Vector2) -> bool:
	return self._is_server() and point.is_finite() and world.is_cell_loaded(world.point_to_cell(point))
