# Generated from scripts/mesh_dent/physics/hull.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A convex hull with few corners, by quickhull: it keeps adding the point that lies furthest outside. The engine's own
## hulls keep every corner, and a collision costs time for each.

const _Hull = preload("res://addons/mesh_dent/physics/hull.gd")

## In metres. Physics engines refuse a hull that is much thinner.
const FLAT: float = 0.001
## Small enough only to choose between points that are equally far out.
const TIE: float = 0.001

## Empty if the points are flat.
var corners: PackedVector3Array = PackedVector3Array()
var planes: Array[Plane] = []
## How far outside the furthest point was left.
var error: float = 0.0
var places: PackedVector3Array = PackedVector3Array()
var tolerance: float = 0.0
var middle: Vector3 = Vector3.ZERO
# For each face: its corners, the points outside it, the furthest of them, and its height.
var faces: Array[Vector3i] = []
var outside: Array[PackedInt32Array] = []
var furthest: PackedInt32Array = PackedInt32Array()
var heights: PackedFloat32Array = PackedFloat32Array()

## The hull of some of `all`. It stops when no point is further out than `slack`, or at `most` corners.
static func create(all: PackedVector3Array, members: PackedInt32Array, slack: float, most: int) -> _Hull:
	var hull: _Hull = _Hull.new()
	hull.places = all
	hull.tolerance = slack
	if members.size() < 4 or not hull.start(members):
		return hull
	var face: int = hull.worst_face()
	for _corner in range(4, most):
		if face < 0:
			break
		hull.add_corner(hull.furthest[face])
		face = hull.worst_face()
	hull.error = 0.0 if face < 0 else hull.heights[face]
	for triangle in hull.faces:
		for corner in PackedInt32Array([triangle.x, triangle.y, triangle.z]):
			if not hull.corners.has(all[corner]):
				hull.corners.append(all[corner])
	return hull

## Three points to a face, wound as a mesh's are.
func triangles() -> PackedVector3Array:
	var found: PackedVector3Array = PackedVector3Array()
	for face in faces:
		var triangle: PackedVector3Array = PackedVector3Array([places[face.x], places[face.y], places[face.z]])
		if Plane(triangle[0], triangle[1], triangle[2]).is_point_over(middle):
			triangle.reverse()
		found.append_array(triangle)
	return found

func start(members: PackedInt32Array) -> bool:
	var a: int = self.furthest_from(members, places[members[0]], Basis.IDENTITY)
	var b: int = self.furthest_from(members, places[a], Basis.IDENTITY)
	var line: Vector3 = places[a].direction_to(places[b])
	var off_line: Basis = Basis(Vector3.RIGHT.cross(line), Vector3.UP.cross(line), Vector3.BACK.cross(line))
	var c: int = self.furthest_from(members, places[a], off_line)
	var base: Plane = Plane(places[a], places[b], places[c])
	var d: int = self.furthest_from(members, places[a], Basis(base.normal, Vector3.ZERO, Vector3.ZERO).transposed())
	if absf(base.distance_to(places[d])) < FLAT:
		return false
	middle = places[a].lerp(places[b], 0.5).lerp(places[c].lerp(places[d], 0.5), 0.5)
	var left: PackedInt32Array = members
	for face: Vector3i in [Vector3i(a, b, c), Vector3i(a, b, d), Vector3i(a, c, d), Vector3i(b, c, d)]:
		left = self.add_face(face, left)
	return true

# As `measure` sees the way there. Among equals it takes the outermost, which is a corner.
func furthest_from(members: PackedInt32Array, from: Vector3, measure: Basis) -> int:
	var all: PackedVector3Array = places
	var best: int = members[0]
	var most: float = -1.0
	for point in members:
		var way: Vector3 = (all[point] - from)
		var distance: float = (measure * way).length() + way.length() * TIE
		if distance <= most:
			continue
		most = distance
		best = point
	return best

func worst_face() -> int:
	var worst: int = -1
	for face in range(heights.size()):
		if heights[face] > (0.0 if worst < 0 else heights[worst]):
			worst = face
	return worst

# Replaces the faces that the point sees by a cone from it to their rim.
func add_corner(point: int) -> void:
	var rim: Array[Vector2i] = []
	var orphans: PackedInt32Array = PackedInt32Array()
	for face in range(faces.size() - 1, -1, -1):
		if planes[face].distance_to(places[point]) <= tolerance * 0.001:
			continue
		var seen: Vector3i = faces[face]
		for edge: Vector2i in [Vector2i(seen.x, seen.y), Vector2i(seen.y, seen.z), Vector2i(seen.x, seen.z)]:
			var sorted: Vector2i = Vector2i(mini(edge.x, edge.y), maxi(edge.x, edge.y))
			if rim.has(sorted):
				rim.erase(sorted)
			else:
				rim.append(sorted)
		orphans.append_array(outside[face])
		faces.remove_at(face)
		planes.remove_at(face)
		outside.remove_at(face)
		furthest.remove_at(face)
		heights.remove_at(face)
	for edge in rim:
		orphans = self.add_face(Vector3i(edge.x, edge.y, point), orphans)

# Returns the candidates that are not outside the face.
func add_face(face: Vector3i, candidates: PackedInt32Array) -> PackedInt32Array:
	var all: PackedVector3Array = places
	var inside: Vector3 = middle
	var slack: float = tolerance
	var plane: Plane = Plane(all[face.x], all[face.y], all[face.z])
	if plane.is_point_over(inside):
		plane = Plane(-plane.normal, -plane.d)
	var over: PackedInt32Array = PackedInt32Array()
	var left: PackedInt32Array = PackedInt32Array()
	var best: int = -1
	var most: float = 0.0
	for point in candidates:
		var height: float = plane.distance_to(all[point])
		if height <= slack:
			left.append(point)
			continue
		over.append(point)
		height += all[point].distance_to(inside) * TIE
		if height <= most:
			continue
		most = height
		best = point
	faces.append(face)
	planes.append(plane)
	outside.append(over)
	furthest.append(best)
	heights.append(most)
	return left
