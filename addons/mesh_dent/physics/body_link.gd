# Generated from scripts/mesh_dent/physics/body_link.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Ties a denter to the body above it: gives the body its collision, and sets up the sensing of hits.

const _MeshSearch = preload("res://addons/mesh_dent/model/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Collision = preload("res://addons/mesh_dent/physics/collision.gd")
const _HitSensor = preload("res://addons/mesh_dent/physics/hit_sensor.gd")

var body: PhysicsBody3D = null
var collision: _Collision = null
var sensor: _HitSensor = null
## The model has other parts than at the last update.
var outdated: bool = true

## A denter that takes a body's hits, or null.
static func denter_of(other: Node) -> Node:
	if other == null:
		return null
	return instance_from_id(denters.get(other.get_instance_id(), 0)) as Node

# The instance id of each body's denter, by the body's.
static var denters: Dictionary = Dictionary()
var body_id: int = 0

func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and sensor != null:
		denters.erase(body_id)

func update(denter: Node, model: _Model, followers: Array[Node3D], collides: bool, senses: bool) -> void:
	var found: PhysicsBody3D = _MeshSearch.body_of(denter)
	var rebuild: bool = outdated or not is_instance_valid(body) or found != body
	outdated = false
	body = found
	if rebuild or not collides:
		self.remove_collision()
	if sensor != null and (rebuild or not senses):
		sensor.neighbours.queue_free()
		sensor = null
		denters.erase(body_id)
	if found == null:
		return
	if collides and collision == null:
		collision = _Collision.create(found, model, followers)
	if senses and sensor == null:
		sensor = _HitSensor.create(found, self.box_around(found, model))
		denter.add_child(sensor.neighbours, false, Node.INTERNAL_MODE_BACK)
		body_id = found.get_instance_id()
		denters.set(body_id, denter.get_instance_id())

func remove_collision() -> void:
	if collision != null:
		collision.remove()
	collision = null

static func box_around(on: PhysicsBody3D, model: _Model) -> AABB:
	var to_body: Transform3D = on.global_transform.affine_inverse()
	var box: AABB = model.bounds((to_body * model.space))
	# Meshes that are still being prepared are not in the model yet.
	for instance in model.awaited:
		box = box.merge(((to_body * instance.global_transform) * instance.get_aabb()))
	return box
