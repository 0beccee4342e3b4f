# Generated from scripts/mesh_dent/physics/neighbours.ts by `npm run build`. Do not edit.
@tool
extends Area3D
## Knows which moving bodies are about to reach a body. One that is not rigid reports no contacts, so this has the
## others report theirs while they are in its area. A rigid body leaves the area off.

const _Movers = preload("res://addons/mesh_dent/physics/movers.gd")
const _Neighbours = preload("res://addons/mesh_dent/physics/neighbours.gd")

## In metres. A body must spend a tick this near before it hits.
const MARGIN: float = 3.0
## Hulls on triangles touch in many places, and Jolt drops the contacts that do not fit.
const CONTACTS: int = 64

# How many denters rely on each body's contact reports, by instance id.
static var listeners: Dictionary = Dictionary()
## The velocity that each body of interest had a tick ago, by instance id.
var velocities: Dictionary = Dictionary()
var body: PhysicsBody3D = null
var movers: _Movers = null
var box: BoxShape3D = BoxShape3D.new()
var bounds: AABB = AABB()
var placed_at: Transform3D = Transform3D.IDENTITY
# Who is in the area, and which elusive bodies are near.
var inside: PackedInt64Array = PackedInt64Array()
var nearby: PackedInt64Array = PackedInt64Array()

## `meshes` is their box in the body's space.
static func create(around: PhysicsBody3D, meshes: AABB) -> _Neighbours:
	var area: _Neighbours = _Neighbours.new()
	area.body = around
	area.bounds = meshes
	area.movers = _Movers.of(around.get_tree())
	area.top_level = true
	area.collision_layer = 0
	area.collision_mask = 0xffffffff
	area.monitorable = false
	area.input_ray_pickable = false
	area.shape_owner_add_shape(area.create_shape_owner(area), area.box)
	area.shape_owner_set_disabled(0, is_dynamic(around))
	area.body_entered.connect(area.enter)
	area.body_exited.connect(area.leave)
	return area

## Whether the engine moves a body, which can then report its contacts.
static func is_dynamic(node: Node) -> bool:
	return (node is RigidBody3D and not node.freeze) or node is PhysicalBone3D

static func velocity_of(mover: PhysicsBody3D) -> Vector3:
	if mover is CharacterBody3D:
		return mover.velocity
	return mover.linear_velocity if mover is RigidBody3D else Vector3.ZERO

func _enter_tree() -> void:
	# A denter that moves to another body brings this along until the end of the frame.
	if not is_instance_valid(body):
		return
	if not (body is StaticBody3D):
		self.watch(body)
	self.place()

func _exit_tree() -> void:
	for id: int in velocities.keys():
		self.forget(id)

func update() -> void:
	var is_off: bool = self.is_dynamic(body)
	if is_off != self.is_shape_owner_disabled(0):
		self.shape_owner_set_disabled(0, is_off)
	if not is_off and not body.global_transform.is_equal_approx(placed_at):
		self.place()
	movers.update()
	if not movers.elusive.is_empty() or not nearby.is_empty():
		self.find_elusive()

func place() -> void:
	placed_at = body.global_transform
	if is_zero_approx(placed_at.basis.determinant()):
		return
	var scaled: Vector3 = (bounds.size * placed_at.basis.get_scale().abs())
	var size: Vector3 = (scaled + (Vector3(2.0, 2.0, 2.0) * MARGIN))
	if size.distance_to(box.size) > 0.01:
		box.size = size
	global_transform = Transform3D(Basis(placed_at.basis.get_rotation_quaternion()), (placed_at * bounds.get_center()))

func find_elusive() -> void:
	var around: AABB = (body.global_transform * bounds).grow(MARGIN)
	var before: PackedInt64Array = nearby
	nearby = PackedInt64Array()
	for id in movers.elusive:
		var other: PhysicsBody3D = instance_from_id(id)
		if other == null or not other.is_inside_tree() or not around.has_point(other.global_position):
			continue
		nearby.append(id)
		self.watch(other)
	for id in before:
		self.forget_if_gone(id)

func enter(other: Node3D) -> void:
	if not _Movers.can_move(other):
		return
	inside.append(other.get_instance_id())
	if not (other is StaticBody3D and other == body):
		self.watch(other)

func leave(other: Node3D) -> void:
	var index: int = inside.find(other.get_instance_id())
	if index >= 0:
		inside.remove_at(index)
	self.forget_if_gone(other.get_instance_id())

func watch(other: PhysicsBody3D) -> void:
	var id: int = other.get_instance_id()
	if velocities.has(id):
		return
	velocities.set(id, self.velocity_of(other))
	if not (other is RigidBody3D or other is PhysicalBone3D):
		return
	listeners.set(id, listeners.get(id, 0) + 1)
	if PhysicsServer3D.body_get_max_contacts_reported(other.get_rid()) < CONTACTS:
		PhysicsServer3D.body_set_max_contacts_reported(other.get_rid(), CONTACTS)

func forget_if_gone(id: int) -> void:
	if instance_from_id(id) != body and not inside.has(id) and not nearby.has(id):
		self.forget(id)

func forget(id: int) -> void:
	if not velocities.erase(id) or not listeners.has(id):
		return
	listeners.set(id, listeners.get(id) - 1)
	if listeners.get(id) > 0:
		return
	listeners.erase(id)
	var other: PhysicsBody3D = instance_from_id(id)
	if other == null:
		return
	PhysicsServer3D.body_set_max_contacts_reported(other.get_rid(), other.max_contacts_reported if other is RigidBody3D else 0)
