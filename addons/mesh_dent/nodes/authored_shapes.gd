# Generated from scripts/mesh_dent/nodes/authored_shapes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Switches off the shapes that dented meshes stand in for, and on again. It changes no node's properties.

var owners: PackedInt64Array = PackedInt64Array()
var mass_pinned: bool = false

## Switches off each shape that touches one of `dented` and is no nearer to one of `others`: meshes' boxes in the body's space.
func disable(body: PhysicsBody3D, dented: Array[AABB], others: Array[AABB]) -> void:
	if body is RigidBody3D:
		self.pin_mass(body)
	for owner in body.get_shape_owners():
		var is_node: bool = body.shape_owner_get_owner(owner) is CollisionShape3D or body.shape_owner_get_owner(owner) is CollisionPolygon3D
		if not is_node or body.is_shape_owner_disabled(owner) or body.shape_owner_get_shape_count(owner) == 0:
			continue
		var shape: Shape3D = body.shape_owner_get_shape(owner, 0)
		# These have no mesh to match: a character's legs, or endless ground.
		if shape is SeparationRayShape3D or shape is WorldBoundaryShape3D:
			continue
		var box: AABB = (body.shape_owner_get_transform(owner) * shape.get_debug_mesh().get_aabb()).grow(0.01)
		var misfit: float = self.mismatch(box, dented)
		if misfit == INF or misfit > self.mismatch(box, others):
			continue
		body.shape_owner_set_disabled(owner, true)
		owners.append(owner)

func restore(body: PhysicsBody3D) -> void:
	for owner in owners:
		if not body.get_shape_owners().has(owner):
			continue
		body.shape_owner_set_disabled(owner, body.shape_owner_get_owner(owner).get("disabled"))
	owners.clear()
	if not mass_pinned:
		return
	mass_pinned = false
	var rigid: RigidBody3D = body
	PhysicsServer3D.body_reset_mass_properties(rigid.get_rid())
	PhysicsServer3D.body_set_param(rigid.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, rigid.inertia)
	if rigid.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM:
		PhysicsServer3D.body_set_param(rigid.get_rid(), PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, rigid.center_of_mass)

# How far the corners of the best match among the boxes that touch `box` are from its own.
static func mismatch(box: AABB, meshes: Array[AABB]) -> float:
	var least: float = INF
	for mesh in meshes:
		if mesh.intersects(box):
			least = minf(least, mesh.position.distance_to(box.position) + mesh.end.distance_to(box.end))
	return least

# The engine would work these out again from the hulls, and a car would handle differently after its first scratch.
func pin_mass(body: RigidBody3D) -> void:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(body.get_rid())
	if state == null or body.freeze or not (state.inverse_inertia_tensor.determinant() > 0.0):
		return
	var turn: Basis = state.transform.basis
	var tensor: Basis = ((turn.transposed() * state.inverse_inertia_tensor.inverse()) * turn)
	PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, state.center_of_mass_local)
	PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, Vector3(tensor.x.x, tensor.y.y, tensor.z.z))
	mass_pinned = true
