# Generated from scripts/mesh_dent/physics/shape_search.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds those of a body's shapes that stand for the meshes that dent.

const _MeshSearch = preload("res://addons/mesh_dent/model/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Part = preload("res://addons/mesh_dent/model/part.gd")
const _ShapeFaces = preload("res://addons/mesh_dent/physics/shape_faces.gd")
const _Slots = preload("res://addons/mesh_dent/physics/slots.gd")

## Each shape that touches one of the model's meshes and fits no other of the body's meshes better.
static func matching(body: PhysicsBody3D, model: _Model, followers: Array[Node3D]) -> Array[_Slots]:
	var found: Array[_Slots] = []
	var own: Array[MeshInstance3D] = []
	for part in model.soft_parts:
		# Shapes cannot follow a skeleton, so a character keeps its capsule.
		if part.is_skinned():
			return found
		own.append(part.instance)
	var dented: Array[AABB] = []
	var others: Array[AABB] = []
	for node in body.find_children("*", "MeshInstance3D", true, false):
		var instance: MeshInstance3D = node
		if instance.mesh == null or _MeshSearch.body_of(instance) != body:
			continue
		var to_body: Transform3D = (body.global_transform.affine_inverse() * instance.global_transform)
		var part: _Part = model.soft_parts[own.find(instance)] if own.has(instance) else null
		if part != null:
			dented.append((to_body * part.bounds()))
		elif instance.visible:
			others.append((to_body * instance.get_aabb()))
	# A shape may be around all of the parts, or around one.
	if not dented.is_empty():
		dented.append(model.bounds((body.global_transform.affine_inverse() * model.space)))
	for owner in body.get_shape_owners():
		var node: Node3D = body.shape_owner_get_owner(owner) as Node3D
		if not (node is CollisionShape3D or node is CollisionPolygon3D) or followers.has(node):
			continue
		for index in range(body.shape_owner_get_shape_count(owner)):
			var shape: Shape3D = body.shape_owner_get_shape(owner, index)
			# Another denter has this one.
			if shape.has_meta(_Slots.STAND_IN) or not _ShapeFaces.is_known(shape):
				continue
			var box: AABB = (body.shape_owner_get_transform(owner) * _ShapeFaces.rough_box(shape)).grow(0.01)
			var misfit: float = best_fit(box, dented)
			if misfit < INF and misfit <= best_fit(box, others):
				found.append(_Slots.create(body, owner, shape))
	return found

# How far the corners of the best match among the boxes that touch `box` are from its own.
static func best_fit(box: AABB, meshes: Array[AABB]) -> float:
	var least: float = INF
	for mesh in meshes:
		if mesh.intersects(box):
			least = minf(least, mesh.position.distance_to(box.position) + mesh.end.distance_to(box.end))
	return least
