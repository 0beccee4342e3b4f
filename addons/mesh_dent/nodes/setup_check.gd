# Generated from scripts/mesh_dent/nodes/setup_check.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The warnings that the editor shows on a denter.

const _MeshSearch = preload("res://addons/mesh_dent/nodes/mesh_search.gd")

static func warnings(denter: Node, instances: Array[MeshInstance3D], needs_body: bool, subdivides: bool, radius: float) -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	if needs_body and _MeshSearch.body_of(denter) == null:
		found.append("Hits need a physics body above this node. Move it under one, or turn off Dent On Impact and call dent().")
	if instances.is_empty():
		found.append("There is nothing to dent. Add a MeshInstance3D under this node's parent, or list one in Meshes.")
	for instance in instances:
		if subdivides or instance.mesh == null or typical_edge(instance) <= radius * 2.0:
			continue
		found.append("The triangles of " + str(instance.name) + " are too large to show a dent. Set Max Edge Length to about " + str(snappedf(radius / 3.0, 0.01)) + ".")
	return found

# As if the triangles were spread evenly over the mesh's box.
static func typical_edge(instance: MeshInstance3D) -> float:
	var size: Vector3 = (instance.get_aabb().size * instance.global_basis.get_scale().abs())
	var area: float = 2.0 * (size.x * size.y + size.y * size.z + size.z * size.x)
	return sqrt((6.0 * area) / maxi(instance.mesh.get_faces().size(), 3))
