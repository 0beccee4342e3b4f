# Generated from scripts/mesh_dent/geometry/subdivision.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Halves each triangle's longest edge until none is too long. Whether and where an edge is cut depends on its ends
## alone, so the triangles on both sides agree, also across seams and surfaces, and no crack can open.

const _Subdivision = preload("res://addons/mesh_dent/geometry/subdivision.gd")

var indices: PackedInt32Array = PackedInt32Array()
## For each new vertex, the two earlier ones that it lies midway between.
var parents: PackedInt32Array = PackedInt32Array()
## All vertices, scaled.
var places: PackedVector3Array = PackedVector3Array()
var midpoints: Dictionary = Dictionary()
var limit_squared: float = 0.0
## Each cut adds a triangle.
var cuts_left: int = 0

## Edges are measured after `scale` is applied. Returns null rather than add more than `most` triangles.
static func create(positions: PackedVector3Array, triangles: PackedInt32Array, scale: Vector3, longest: float, most: int) -> _Subdivision:
	var result: _Subdivision = _Subdivision.new()
	# The slack keeps an edge of exactly the limit from being cut on one side of a seam only.
	result.limit_squared = longest * longest * 1.0023
	result.cuts_left = most
	for position in positions:
		result.places.append((position * scale))
	for first in range(0, triangles.size(), 3):
		result.cut(triangles[first], triangles[first + 1], triangles[first + 2])
	return result if result.cuts_left >= 0 else null

## The area of the triangles with an edge longer than `wanted`, and the sum of their longest edges.
static func measure(positions: PackedVector3Array, triangles: PackedInt32Array, scale: Vector3, wanted: float) -> Vector2:
	var area: float = 0.0
	var edges: float = 0.0
	for first in range(0, triangles.size(), 3):
		var u: Vector3 = ((positions[triangles[first + 1]] - positions[triangles[first]]) * scale)
		var v: Vector3 = ((positions[triangles[first + 2]] - positions[triangles[first]]) * scale)
		var longest: float = maxf(maxf(u.length(), v.length()), u.distance_to(v))
		if longest <= wanted:
			continue
		area += u.cross(v).length() * 0.5
		edges += longest
	return Vector2(area, edges)

## How many triangles cutting those that were measured down to `edge` should add at most. Slivers can add more.
static func most_added(size: Vector2, edge: float) -> float:
	return (8.0 * size.x) / (edge * edge) + (2.0 * size.y) / edge

## Adds one more triangle.
func cut(a: int, b: int, c: int) -> void:
	var ab: float = places[a].distance_squared_to(places[b])
	var bc: float = places[b].distance_squared_to(places[c])
	var ca: float = places[c].distance_squared_to(places[a])
	if maxf(maxf(ab, bc), ca) <= limit_squared:
		indices.append(a)
		indices.append(b)
		indices.append(c)
	elif ab >= bc and ab >= ca:
		self.halve(a, b, c)
	elif bc >= ca:
		self.halve(b, c, a)
	else:
		self.halve(c, a, b)

func halve(a: int, b: int, opposite: int) -> void:
	cuts_left -= 1
	if cuts_left < 0:
		return
	var edge: int = mini(a, b) * 16777216 + maxi(a, b)
	var middle: int = midpoints.get(edge, -1)
	if middle < 0:
		middle = places.size()
		midpoints.set(edge, middle)
		places.append(((places[a] + places[b]) * 0.5))
		parents.append(a)
		parents.append(b)
	self.cut(a, middle, opposite)
	self.cut(middle, b, opposite)
