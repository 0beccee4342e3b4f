# Generated from scripts/mesh_dent/nodes/neighbours.ts by `npm run build`. Do not edit.
@tool
extends Area3D
## An area around a body that knows which moving bodies are about to reach it. A static body reports no contacts, so
## this has the others report theirs while they are near.

const _Neighbours = preload("res://addons/mesh_dent/nodes/neighbours.gd")

## In metres. A body must spend a tick in the area before it hits.
const MARGIN: float = 3.0
const CONTACTS: int = 32

# How many denters rely on each body's contact reports, by instance id.
static var listeners: Dictionary = Dictionary()
## The velocity that each body of interest had a tick ago, by instance id.
var velocities: Dictionary = Dictionary()
var body: PhysicsBody3D = null
var box: BoxShape3D = BoxShape3D.new()
var bounds: AABB = AABB()
var placed_at: Transform3D = Transform3D.IDENTITY

static func create(around: PhysicsBody3D) -> _Neighbours:
	var area: _Neighbours = _Neighbours.new()
	area.body = around
	area.top_level = true
	area.collision_layer = 0
	area.collision_mask = 0xffffffff
	area.monitorable = false
	area.input_ray_pickable = false
	area.shape_owner_add_shape(area.create_shape_owner(area), area.box)
	area.body_entered.connect(area.watch)
	area.body_exited.connect(area.forget)
	return area

func _enter_tree() -> void:
	# A denter that moves to another body brings this along until the end of the frame.
	if is_instance_valid(body):
		self.watch(body)

func _exit_tree() -> void:
	for id: Variant in velocities.keys():
		self.forget_id(id)

## Takes the meshes' box in the body's space.
func surround(meshes: AABB) -> void:
	bounds = meshes
	self.place()

func follow_body() -> void:
	if not body.global_transform.is_equal_approx(placed_at):
		self.place()

func place() -> void:
	placed_at = body.global_transform
	if is_zero_approx(placed_at.basis.determinant()):
		return
	var scaled: Vector3 = (bounds.size * placed_at.basis.get_scale().abs())
	var size: Vector3 = (scaled + (Vector3(2.0, 2.0, 2.0) * MARGIN))
	if size.distance_to(box.size) > 0.01:
		box.size = size
	global_transform = Transform3D(Basis(placed_at.basis.get_rotation_quaternion()), (placed_at * bounds.get_center()))

func watch(other: Node3D) -> void:
	var id: int = other.get_instance_id()
	if velocities.has(id):
		return
	if other is CharacterBody3D:
		velocities.set(id, other.velocity)
	if not (other is RigidBody3D):
		return
	# A rigid body's own contacts tell it all, unless continuous collision has slowed the other beforehand.
	if body is RigidBody3D and not body.freeze and other != body and not other.continuous_cd:
		return
	velocities.set(id, other.linear_velocity)
	listeners.set(id, listeners.get(id, 0) + 1)
	if PhysicsServer3D.body_get_max_contacts_reported(other.get_rid()) < CONTACTS:
		PhysicsServer3D.body_set_max_contacts_reported(other.get_rid(), CONTACTS)

func forget(other: Node3D) -> void:
	if other != body:
		self.forget_id(other.get_instance_id())

func forget_id(id: int) -> void:
	if not velocities.erase(id) or not listeners.has(id):
		return
	listeners.set(id, listeners.get(id) - 1)
	if listeners.get(id) > 0:
		return
	listeners.erase(id)
	var other: RigidBody3D = instance_from_id(id)
	if other != null:
		PhysicsServer3D.body_set_max_contacts_reported(other.get_rid(), other.max_contacts_reported)
