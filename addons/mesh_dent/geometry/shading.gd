# Generated from scripts/mesh_dent/geometry/shading.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Works out how the surface has turned around the points that moved. Authored normals are turned with it, not
## replaced, so weighted and hand-edited normals survive and a dent has no visible border.

const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _Shading = preload("res://addons/mesh_dent/geometry/shading.gd")

## The vertices of the triangles that the last update changed.
var vertices: PackedInt32Array = PackedInt32Array()
## For each of `vertices`, the rotation from its normal at rest.
var turns: Array[Quaternion] = []
var topology: _Topology = _Topology.new()
var faces: PackedVector3Array = PackedVector3Array()
# What equals `visit` has been seen in this update, so nothing needs clearing.
var face_visits: PackedInt32Array = PackedInt32Array()
var point_visits: PackedInt32Array = PackedInt32Array()
var visit: int = 0

static func create(of: _Topology) -> _Shading:
	var shading: _Shading = _Shading.new()
	shading.topology = of
	shading.faces = of.faces.slice(0)
	shading.face_visits.resize(of.faces.size())
	shading.point_visits.resize(of.points.size())
	return shading

func update(moved: PackedInt32Array, offsets: PackedVector3Array) -> void:
	visit += 1
	self.turn_groups(self.update_faces(moved, offsets))

# Returns the points of the faces that changed.
func update_faces(moved: PackedInt32Array, offsets: PackedVector3Array) -> PackedInt32Array:
	var rest: PackedVector3Array = topology.points
	var corners: PackedInt32Array = topology.corners
	var first_group: PackedInt32Array = topology.first_group
	var next_group: PackedInt32Array = topology.next_group
	var first_corner: PackedInt32Array = topology.first_corner
	var next_corner: PackedInt32Array = topology.next_corner
	var face_of_corner: PackedInt32Array = topology.face_of_corner
	var touched: PackedInt32Array = PackedInt32Array()
	for point in moved:
		if point_visits[point] != visit:
			touched.append(point)
		point_visits[point] = visit
		var group: int = first_group[point]
		while group >= 0:
			var corner: int = first_corner[group]
			while corner >= 0:
				var face: int = face_of_corner[corner]
				corner = next_corner[corner]
				if face_visits[face] == visit:
					continue
				face_visits[face] = visit
				var a: int = corners[face * 3]
				var b: int = corners[face * 3 + 1]
				var c: int = corners[face * 3 + 2]
				var start: Vector3 = (rest[a] + offsets[a])
				var side: Vector3 = ((rest[b] + offsets[b]) - start)
				faces[face] = ((rest[c] + offsets[c]) - start).cross(side)
				if point_visits[a] != visit:
					point_visits[a] = visit
					touched.append(a)
				if point_visits[b] != visit:
					point_visits[b] = visit
					touched.append(b)
				if point_visits[c] != visit:
					point_visits[c] = visit
					touched.append(c)
			group = next_group[group]
	return touched

func turn_groups(points: PackedInt32Array) -> void:
	var rest_faces: PackedVector3Array = topology.faces
	var first_group: PackedInt32Array = topology.first_group
	var next_group: PackedInt32Array = topology.next_group
	var next_vertex: PackedInt32Array = topology.next_vertex
	var first_corner: PackedInt32Array = topology.first_corner
	var next_corner: PackedInt32Array = topology.next_corner
	var face_of_corner: PackedInt32Array = topology.face_of_corner
	vertices.clear()
	turns.clear()
	for point in points:
		var group: int = first_group[point]
		while group >= 0:
			var before: Vector3 = Vector3.ZERO
			var after: Vector3 = Vector3.ZERO
			var corner: int = first_corner[group]
			while corner >= 0:
				var face: int = face_of_corner[corner]
				before = (before + rest_faces[face])
				after = (after + faces[face])
				corner = next_corner[corner]
			before = before.normalized()
			after = after.normalized()
			# Either is zero where the triangles have no area.
			var has_area: bool = before.length_squared() + after.length_squared() > 1.5
			var turn: Quaternion = Quaternion(before, after) if has_area else Quaternion.IDENTITY
			var vertex: int = group
			while vertex >= 0:
				vertices.append(vertex)
				turns.append(turn)
				vertex = next_vertex[vertex]
			group = next_group[group]
