# Generated from scripts/mesh_dent/physics/balance.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Holds a rigid body's centre of mass and inertia to what its own shapes gave it. The engine would work them out again
## from the hulls, and a car would handle differently after its first crash.

var is_known: bool = false
var center: Vector3 = Vector3.ZERO
var inertia_per_mass: Vector3 = Vector3.ZERO
var tries: int = 0
# The body's mass, inertia and mode for its centre, when it was last held; nothing while it is not.
var held_for: Array = []

## It must be called in a physics tick, while the body has its own shapes. `box` is around its meshes.
func measure(body: RigidBody3D, box: AABB) -> void:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(body.get_rid())
	if state != null and state.inverse_mass > 0.0 and state.inverse_inertia_tensor.determinant() > 0.0 and body.inertia == Vector3.ZERO:
		var turn: Basis = state.transform.basis
		var tensor: Basis = ((turn.transposed() * state.inverse_inertia_tensor.inverse()) * turn)
		center = state.center_of_mass_local
		inertia_per_mass = (Vector3(tensor.x.x, tensor.y.y, tensor.z.z) * state.inverse_mass)
		is_known = true
		return
	# A new body has them after its first step. One that is frozen or cannot turn never tells, and counts as a box.
	tries += 1
	is_known = tries > 1 or body.freeze
	var squares: Vector3 = ((box.size * box.size) / 12.0)
	center = box.get_center() if state == null or body.freeze or tries == 1 else state.center_of_mass_local
	inertia_per_mass = Vector3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y).maxf(0.000001)

## Call it every tick, so that the inertia follows the mass.
func hold(body: RigidBody3D) -> void:
	var settings: Array = [body.mass, body.inertia, body.center_of_mass_mode]
	if settings == held_for:
		return
	held_for = settings
	var own: Vector3 = body.inertia
	var inertia: Vector3 = (own + ((inertia_per_mass * body.mass) * (Vector3.ONE - own.sign())))
	PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, inertia)
	if body.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_AUTO:
		PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, center)

func release(body: RigidBody3D) -> void:
	if held_for.is_empty():
		return
	held_for = []
	PhysicsServer3D.body_reset_mass_properties(body.get_rid())
	PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, body.inertia)
	if body.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM:
		PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, body.center_of_mass)
