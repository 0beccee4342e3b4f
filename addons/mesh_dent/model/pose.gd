# Generated from scripts/mesh_dent/model/pose.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Dents live in a skinned mesh's bind pose, so a hit on the posed mesh is carried back there by the nearest bone.

const _Part = preload("res://addons/mesh_dent/model/part.gd")
const _Surface = preload("res://addons/mesh_dent/model/surface.gd")
const _Pose = preload("res://addons/mesh_dent/model/pose.gd")

const SAMPLES: float = 500.0

## From the posed world to the world as it would be in the bind pose.
var to_bind_pose: Transform3D = Transform3D.IDENTITY
var nearest: float = INF

static func at(point: Vector3, parts: Array[_Part]) -> _Pose:
	var pose: _Pose = _Pose.new()
	for part in parts:
		if not part.is_skinned() or part.is_rigid:
			continue
		var bones: Array[Transform3D] = bone_transforms(part)
		for surface in part.source.surfaces:
			pose.search(point, surface, bones, part.world_transform())
	return pose

# For each of the skin's bones, from the mesh's space to the world.
static func bone_transforms(part: _Part) -> Array[Transform3D]:
	var transforms: Array[Transform3D] = []
	var skin: Skin = part.instance.get_skin_reference().get_skin()
	var skeleton: Skeleton3D = part.instance.get_node_or_null(part.instance.skeleton) as Skeleton3D
	for bind in range(0 if skeleton == null else skin.get_bind_count()):
		var bone: int = skin.get_bind_bone(bind) if skin.get_bind_name(bind) == "" else skeleton.find_bone(skin.get_bind_name(bind))
		var posed: Transform3D = Transform3D.IDENTITY if bone < 0 else skeleton.get_bone_global_pose(bone)
		transforms.append(((part.world_transform() * posed) * skin.get_bind_pose(bind)))
	return transforms

# A sample of the vertices, each posed by its heaviest bone alone, is enough to tell which bone was hit.
func search(point: Vector3, surface: _Surface, bones: Array[Transform3D], world: Transform3D) -> void:
	if surface.triangles.is_empty() or surface.arrays[Mesh.ARRAY_BONES] == null:
		return
	var positions: PackedVector3Array = surface.positions()
	var binds: PackedInt32Array = surface.arrays[Mesh.ARRAY_BONES]
	var weights: PackedFloat32Array = surface.arrays[Mesh.ARRAY_WEIGHTS]
	var stride: int = roundi(float(binds.size()) / positions.size())
	for vertex in range(0, positions.size(), ceili(positions.size() / SAMPLES)):
		var heaviest: int = vertex * stride
		for slot in range(heaviest + 1, heaviest + stride):
			if weights[slot] > weights[heaviest]:
				heaviest = slot
		if binds[heaviest] >= bones.size():
			continue
		var bone: Transform3D = bones[binds[heaviest]]
		var distance: float = (bone * positions[vertex]).distance_to(point)
		if distance >= nearest or not (absf(bone.basis.determinant()) > _Part.FLAT):
			continue
		nearest = distance
		to_bind_pose = (world * bone.affine_inverse())
