# Generated from scripts/mesh_dent/nodes/setup_check.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What is wrong with the way that a denter is set up.

const _Anchor = preload("res://addons/mesh_dent/model/anchor.gd")
const _Hit = preload("res://addons/mesh_dent/model/hit.gd")
const _Imprint = preload("res://addons/mesh_dent/model/imprint.gd")
const _MeshSearch = preload("res://addons/mesh_dent/model/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")

## For the editor to show.
static func warnings(denter: Node, instances: Array[MeshInstance3D], followers: Array[Node3D], needs_body: bool, is_fine_enough: bool, radius: float) -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	if needs_body and _MeshSearch.body_of(denter) == null:
		found.append("Hits need a physics body above this node. Move it under one, or turn off Dent On Impact and call dent().")
	if instances.is_empty():
		var other: String = undentable(denter)
		found.append(other if other != "" else "There is nothing to dent. Add a MeshInstance3D under this node's parent, or list one in Meshes.")
	for instance in instances:
		if is_fine_enough or instance.mesh == null or _MeshSearch.rides_along(instance, followers):
			continue
		if typical_edge(instance) <= radius * 2.0:
			continue
		found.append("The triangles of " + str(instance.name) + " are too large to show a dent. Set Max Edge Length to about " + str(snappedf(radius / 3.0, 0.01)) + ".")
	return found

## What to say of a denter that has no mesh, if it is beside something that looks like one; or nothing.
static func undentable(denter: Node) -> String:
	if denter.get_parent() == null:
		return ""
	var nodes: Array[Node] = denter.get_parent().find_children("*", "Node3D", true, false)
	nodes.push_front(denter.get_parent())
	for node in nodes:
		if node.is_class("CSGShape3D"):
			return "" + str(node.name) + " is CSG, which cannot dent. Bake it to a MeshInstance3D under a physics body."
		if node.is_class("GridMap") or node is MultiMeshInstance3D or node is SoftBody3D:
			return "" + str(node.name) + " is a " + str(node.get_class()) + ", which cannot dent. Give what should dent a MeshInstance3D and a body of its own."
	return ""

## What to say of a hit that moved nothing, if that was for want of vertices where it landed; or nothing.
static func too_coarse(model: _Model, hit: _Hit) -> String:
	var direction: Vector3 = hit.push.normalized()
	var from: Vector3 = (hit.point - (direction * _Imprint.PROTRUSION))
	var anchor: _Anchor = _Anchor.along(from, direction, model.soft_parts)
	if anchor.distance > _Imprint.PROTRUSION + _Imprint.RECESS or anchor.longest_edge() < hit.radius:
		return ""
	if anchor.offset().length() > model.max_depth * 0.9:
		return ""
	return "a hit on " + str(anchor.part.instance.get_path()) + " fell between its vertices. Set max_edge_length to about " + str(snappedf(hit.radius / 3.0, 0.01)) + "."

# The longest edge of the triangle under a typical place on the surface.
static func typical_edge(instance: MeshInstance3D) -> float:
	var faces: PackedVector3Array = (Transform3D(instance.global_basis, Vector3.ZERO) * instance.mesh.get_faces())
	var sum: float = 0.0
	var total_area: float = 0.0
	for first in range(0, faces.size(), 3 * ((faces.size() >> 12) + 1)):
		var u: Vector3 = (faces[first + 1] - faces[first])
		var v: Vector3 = (faces[first + 2] - faces[first])
		sum += u.cross(v).length() * maxf(maxf(u.length(), v.length()), u.distance_to(v))
		total_area += u.cross(v).length()
	return sum / total_area if sum > 0.0 else 0.0
