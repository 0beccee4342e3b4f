# Generated from scripts/mesh_dent/physics/lump.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A piece of a dented shell with its hull, and the place where that bridges the deepest hollow.

const _Hull = preload("res://addons/mesh_dent/physics/hull.gd")
const _Lump = preload("res://addons/mesh_dent/physics/lump.gd")

## Enough for a dented barrel to roll. Godot Physics tests every pair of edges.
const MOST_CORNERS: int = 32
## For each point, and for each triangle.
const WRAP_COST: float = 2.5
const HALVE_COST: float = 1.2

## All lumps of a shell share these two: the vertices, and a 1 for each that has moved.
var places: PackedVector3Array = PackedVector3Array()
var has_moved: PackedByteArray = PackedByteArray()
var points: PackedInt32Array = PackedInt32Array()
var triangles: PackedInt32Array = PackedInt32Array()
var hull: _Hull = null
var hollow: float = 0.0
# The sides that are cuts and not surface.
var cuts: PackedVector3Array = PackedVector3Array()
var next_cut: Plane = Plane()

## Makes the hull, and plans a cut if it bridges a hollow deeper than `allowed`.
func wrap(slack: float, allowed: float) -> void:
	hull = _Hull.create(places, points, slack, MOST_CORNERS)
	if hull.corners.is_empty():
		return
	var surface: Array[Plane] = []
	for plane in hull.planes:
		if not self.is_cut(plane.normal):
			surface.append(plane)
	var deepest: Vector3 = Vector3.ZERO
	var outward: Vector3 = Vector3.ZERO
	var buried: AABB = AABB()
	for point in points:
		if has_moved[point] == 0:
			continue
		var place: Vector3 = places[point]
		var depth: float = INF
		var normal: Vector3 = Vector3.ZERO
		for plane in surface:
			if -plane.distance_to(place) >= depth:
				continue
			depth = -plane.distance_to(place)
			normal = plane.normal
			if depth <= allowed:
				break
		if depth <= allowed or depth == INF:
			continue
		buried = AABB(place, Vector3.ZERO) if hollow == 0.0 else buried.expand(place)
		if depth <= hollow:
			continue
		hollow = depth
		deepest = place
		outward = normal
	if hollow > 0.0:
		self.plan_cut(deepest, outward, buried, allowed)

func halves() -> Array[_Lump]:
	var over: _Lump = self.empty_half(-next_cut.normal)
	var under: _Lump = self.empty_half(next_cut.normal)
	var heights: PackedFloat32Array = PackedFloat32Array()
	heights.resize(places.size())
	for point in points:
		var height: float = next_cut.distance_to(places[point])
		heights[point] = 0.0 if absf(height) < _Hull.FLAT * 0.1 else height
		if heights[point] >= 0.0:
			over.points.append(point)
		if heights[point] <= 0.0:
			under.points.append(point)
	var all: PackedInt32Array = triangles
	for first in range(0, all.size(), 3):
		var a: float = heights[all[first]]
		var b: float = heights[all[first + 1]]
		var c: float = heights[all[first + 2]]
		if a >= 0.0 and b >= 0.0 and c >= 0.0:
			over.triangles.append_array(all.slice(first, first + 3))
		elif a <= 0.0 and b <= 0.0 and c <= 0.0:
			under.triangles.append_array(all.slice(first, first + 3))
		else:
			over.add_clipped(all.slice(first, first + 3), Plane(-next_cut.normal, -next_cut.d))
			under.add_clipped(all.slice(first, first + 3), next_cut)
	return [over, under]

func is_cut(normal: Vector3) -> bool:
	for cut in cuts:
		if cut.dot(normal) > 0.98:
			return true
	return false

# Through the hollow's floor, and across the way in which it is narrowest, so along a notch.
func plan_cut(deepest: Vector3, outward: Vector3, buried: AABB, allowed: float) -> void:
	var box: AABB = AABB(deepest, Vector3.ZERO)
	for corner in hull.corners:
		box = box.expand(corner)
	var best: float = INF
	for axis in PackedVector3Array([Vector3.RIGHT, Vector3.UP, Vector3.BACK]):
		var room: float = minf((deepest - box.position).dot(axis), (box.end - deepest).dot(axis))
		var score: float = buried.size.dot(axis) / box.size.dot(axis) + 2.0 * absf(outward.dot(axis))
		if room < allowed or absf(outward.dot(axis)) > 0.8 or score >= best:
			continue
		best = score
		next_cut = Plane(axis, deepest)
	if best == INF:
		hollow = 0.0

func empty_half(cut: Vector3) -> _Lump:
	var half: _Lump = _Lump.new()
	half.places = places
	half.has_moved = has_moved
	half.cuts = cuts.duplicate()
	half.cuts.append(cut)
	return half

# Adds what lies under the plane of a triangle.
func add_clipped(corners: PackedInt32Array, plane: Plane) -> void:
	var whole: PackedVector3Array = PackedVector3Array([places[corners[0]], places[corners[1]], places[corners[2]]])
	var first: int = places.size()
	places.append_array(Geometry3D.clip_polygon(whole, plane))
	for point in range(first, places.size()):
		points.append(point)
		has_moved.append(has_moved[corners[0]] & has_moved[corners[1]] & has_moved[corners[2]])
		if point >= first + 2:
			triangles.append_array(PackedInt32Array([first, point - 1, point]))
