# Generated from scripts/mesh_dent/ground/body_settings.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The settings that the tiles' bodies take over from the ground's own.

const _Tile = preload("res://addons/mesh_dent/ground/tile.gd")

var space: RID = RID()
var place: Transform3D = Transform3D.IDENTITY
var layers: PackedInt64Array = PackedInt64Array([0, 0])
# Friction and bounce, as the server takes them: negative when rough or absorbent.
var surface: Vector2 = Vector2.ZERO

## Returns whether any has changed. Nothing tells of a change to these, so they are read every tick.
func read(ground: StaticBody3D) -> bool:
	var material: PhysicsMaterial = ground.physics_material_override
	var before: Array = [place, layers, surface]
	place = ground.global_transform.orthonormalized()
	layers = PackedInt64Array([ground.collision_layer, ground.collision_mask])
	surface = Vector2(1.0, 0.0)
	if material != null:
		surface.x = -material.friction if material.rough else material.friction
		surface.y = -material.bounce if material.absorbent else material.bounce
	var after: Array = [place, layers, surface]
	return before != after

## `within` places the tile's body in the ground's space.
func apply(tile: _Tile, within: Transform3D = Transform3D.IDENTITY) -> void:
	PhysicsServer3D.body_set_collision_layer(tile.body, layers[0])
	PhysicsServer3D.body_set_collision_mask(tile.body, layers[1])
	PhysicsServer3D.body_set_param(tile.body, PhysicsServer3D.BODY_PARAM_FRICTION, surface.x)
	PhysicsServer3D.body_set_param(tile.body, PhysicsServer3D.BODY_PARAM_BOUNCE, surface.y)
	PhysicsServer3D.body_set_state(tile.body, PhysicsServer3D.BODY_STATE_TRANSFORM, (place * within))
	PhysicsServer3D.body_set_space(tile.body, space)
