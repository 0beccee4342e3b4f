# Generated from scripts/mesh_dent/nodes/body_link.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Ties a denter to the body above it: gives the model its collision, and sets up the sensing of hits.

const _Collision = preload("res://addons/mesh_dent/nodes/collision.gd")
const _HitSensor = preload("res://addons/mesh_dent/nodes/hit_sensor.gd")
const _MeshSearch = preload("res://addons/mesh_dent/nodes/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/nodes/model.gd")

var body: PhysicsBody3D = null
var sensor: _HitSensor = null
## The model has other parts than at the last update.
var outdated: bool = true

func update(denter: Node, model: _Model, collides: bool, senses: bool) -> void:
	var found: PhysicsBody3D = _MeshSearch.body_of(denter)
	var rebuild: bool = outdated or not is_instance_valid(body) or found != body
	outdated = false
	body = found
	if rebuild or not collides:
		model.remove_collision()
	if sensor != null and (rebuild or not senses):
		sensor.neighbours.queue_free()
		sensor = null
	if found == null:
		return
	if collides:
		if model.collision == null:
			model.collision = _Collision.create(found, denter, model.parts)
		model.collision.update()
	if senses and sensor == null:
		sensor = _HitSensor.create(found)
		denter.add_child(sensor.neighbours, false, Node.INTERNAL_MODE_BACK)
		sensor.neighbours.surround(model.bounds_in(found.global_transform))
