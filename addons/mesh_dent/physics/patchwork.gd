# Generated from scripts/mesh_dent/physics/patchwork.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Cuts a shape's surface into patches. It uses no server, so any thread may run it.

const _PointTree = preload("res://addons/mesh_dent/geometry/point_tree.gd")
const _Subdivision = preload("res://addons/mesh_dent/geometry/subdivision.gd")
const _Patch = preload("res://addons/mesh_dent/physics/patch.gd")
const _ShapeFaces = preload("res://addons/mesh_dent/physics/shape_faces.gd")

## Both are aims: halving gives up to twice as many patches.
const MOST_PATCHES: float = 192.0
const PATCH_TRIANGLES: float = 300.0

var faces: PackedVector3Array = PackedVector3Array()
## How finely a dented patch is to be cut. It is raised if the shape is too large for that.
var edge: float = 0.0
var patches: Array[_Patch] = []
var centers: PackedVector3Array = PackedVector3Array()
# How many triangles each face will make.
var weights: PackedFloat32Array = PackedFloat32Array()
var most: float = 0.0

func cut() -> void:
	var area: float = _ShapeFaces.area_of(faces)
	if not (area > 0.0):
		return
	edge = maxf(edge, sqrt((4.0 * area) / (MOST_PATCHES * PATCH_TRIANGLES)))
	var indices: PackedInt32Array = PackedInt32Array(range(faces.size()))
	var coarse: _Subdivision = _Subdivision.create(faces, indices, Vector3.ONE, edge * 8.0, 100000)
	var corners: PackedInt32Array = indices if coarse == null else coarse.indices
	var places: PackedVector3Array = faces if coarse == null else coarse.places
	faces = PackedVector3Array()
	for first in range(0, corners.size(), 3):
		var a: Vector3 = places[corners[first]]
		var b: Vector3 = places[corners[first + 1]]
		var c: Vector3 = places[corners[first + 2]]
		var twice_area: float = (b - a).cross((c - a)).length()
		# A triangle with no area stops nothing, and physics engines complain of it.
		if not (twice_area > area * 0.000000001):
			continue
		faces.append_array(PackedVector3Array([a, b, c]))
		centers.append(a.lerp(b, 0.5).lerp(c, 1.0 / 3.0))
		weights.append(maxf((2.0 * twice_area) / (edge * edge), 1.0))
	most = maxf(PATCH_TRIANGLES, (2.0 * centers.size()) / MOST_PATCHES)
	if not centers.is_empty():
		self.split(PackedInt32Array(range(centers.size())))

func split(members: PackedInt32Array) -> void:
	var weight: float = INF if members.size() > most else 0.0
	for face in PackedInt32Array() if weight == INF else members:
		weight += weights[face]
	if weight > most and members.size() > 1:
		for half in _PointTree.halves(members, centers):
			self.split(half)
		return
	var triangles: PackedVector3Array = PackedVector3Array()
	for face in members:
		triangles.append_array(faces.slice(face * 3, face * 3 + 3))
	patches.append(_Patch.create(triangles))
