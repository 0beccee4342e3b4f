# Generated from scripts/mesh_dent/physics/stir.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A place where a collider has changed. The bodies there must wake, and be lifted if the surface has passed them.

## Both are in metres. The engine sees to a smaller rise by itself.
const MARGIN: float = 0.05
const LEAST_RISE: float = 0.004

## All three are in the space of the body whose collider it is.
var box: AABB = AABB()
## The greatest move of the surface, and where it began.
var rise: Vector3 = Vector3.ZERO
var from: Vector3 = Vector3.ZERO

## It must be called in a physics tick.
func rouse_bodies(around: PhysicsBody3D) -> void:
	var world: AABB = (around.global_transform * box).grow(MARGIN)
	var probe: BoxShape3D = BoxShape3D.new()
	probe.size = world.size
	var query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
	query.shape = probe
	query.transform = Transform3D(Basis.IDENTITY, world.get_center())
	query.exclude = [around.get_rid()]
	# Asking the server also waits for the new shapes, if physics has its own thread.
	var space: RID = PhysicsServer3D.body_get_space(around.get_rid())
	if not space.is_valid():
		return
	var roused: Array[PhysicsBody3D] = []
	for found in PhysicsServer3D.space_get_direct_state(space).intersect_shape(query, 256):
		var other: PhysicsBody3D = found.get("collider") as PhysicsBody3D
		if other == null or other is StaticBody3D or roused.has(other):
			continue
		roused.append(other)
		if other is RigidBody3D and other.freeze:
			continue
		self.lift(other, around)
		if not (other is CharacterBody3D):
			PhysicsServer3D.body_set_state(other.get_rid(), PhysicsServer3D.BODY_STATE_SLEEPING, false)
	if around is RigidBody3D and not around.freeze:
		around.sleeping = false

# Triangles have no inside, so they never push a body back out. It is raised clear, and then set down on them.
func lift(other: PhysicsBody3D, around: PhysicsBody3D) -> void:
	var up: Vector3 = (around.global_basis * rise)
	if up.length() < LEAST_RISE or up.dot((other.global_position - around.to_global(from))) <= 0.0:
		return
	var clear: Vector3 = (up * 1.2)
	var landing: KinematicCollision3D = KinematicCollision3D.new()
	var start: Transform3D = other.global_transform.translated(clear)
	if not other.test_move(start, -clear, landing) or landing.get_collider() != around:
		return
	var lifted: Vector3 = (clear + landing.get_travel())
	if lifted.dot(up.normalized()) > LEAST_RISE:
		other.global_position = (other.global_position + lifted)
