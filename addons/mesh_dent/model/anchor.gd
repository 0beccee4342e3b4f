# Generated from scripts/mesh_dent/model/anchor.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A place on a triangle of a model, whose dent something else shares: a follower, or a corner of a collider.

const _PointTree = preload("res://addons/mesh_dent/geometry/point_tree.gd")
const _Part = preload("res://addons/mesh_dent/model/part.gd")
const _Anchor = preload("res://addons/mesh_dent/model/anchor.gd")

## For each part that is searched, and for each triangle that is read.
const SEARCH_COST: float = 35.0
const READ_COST: float = 2.5

var part: _Part = null
## From the place that was asked for, in the denter's space.
var distance: float = INF
## Of finding it.
var cost: float = 0.0
var corners: Vector3i = Vector3i.ZERO
var weights: Vector3 = Vector3.ZERO

## The place of the undented meshes that is nearest to one in the denter's space, if it is within `limit`.
static func nearest(target: Vector3, parts: Array[_Part], limit: float) -> _Anchor:
	var anchor: _Anchor = _Anchor.new()
	anchor.distance = limit
	for one in parts:
		var local: Vector3 = (one.to_model.affine_inverse() * target)
		var on_box: Vector3 = local.clamp(one.field.topology.low, one.field.topology.high)
		if (one.to_model * on_box).distance_to(target) < anchor.distance:
			anchor.try_part(one, local, target)
	return anchor

## Where a ray in the denter's space first meets the meshes as they are drawn. `direction` is a unit vector.
static func along(from: Vector3, direction: Vector3, parts: Array[_Part]) -> _Anchor:
	var anchor: _Anchor = _Anchor.new()
	for one in parts:
		anchor.cast_at(one, from, direction)
	return anchor

## The lasting dent there, in the denter's space.
func offset() -> Vector3:
	return Vector3.ZERO if part == null else (part.to_model.basis * self.blend(part.field.kept))

## Where it is at rest, in the denter's space.
func place() -> Vector3:
	return (part.to_model * self.blend(part.field.topology.points))

func longest_edge() -> float:
	var rest: PackedVector3Array = part.field.topology.points
	var a: Vector3 = (part.to_model * rest[corners.x])
	var b: Vector3 = (part.to_model * rest[corners.y])
	var c: Vector3 = (part.to_model * rest[corners.z])
	return maxf(maxf(a.distance_to(b), b.distance_to(c)), c.distance_to(a))

func blend(values: PackedVector3Array) -> Vector3:
	return (Basis(values[corners.x], values[corners.y], values[corners.z]) * weights)

func try_part(one: _Part, local: Vector3, target: Vector3) -> void:
	var tree: _PointTree = one.field.topology.tree
	var nearest_point: int = tree.nearest(local, INF)
	cost += SEARCH_COST
	self.try_fan(one, nearest_point, false, local, target)
	# Among triangles of one size, the nearest is at the nearest point. A large one may have no corner nearby.
	if distance <= one.field.topology.tolerance * 10.0 or one.field.topology.is_even:
		return
	cost += SEARCH_COST
	for point in tree.gather_reaching(local):
		self.try_fan(one, point, true, local, target)

# With `once`, only the triangles whose lowest corner the point is.
func try_fan(one: _Part, point: int, once: bool, local: Vector3, target: Vector3) -> void:
	var rest: PackedVector3Array = one.field.topology.points
	var fan: PackedInt32Array = one.field.topology.fan_of(point)
	for at in range(0, fan.size(), 2):
		if once and (fan[at] < point or fan[at + 1] < point):
			continue
		cost += READ_COST
		var triangle: Basis = Basis(rest[point], rest[fan[at]], rest[fan[at + 1]])
		var shares: Vector3 = Geometry3D.get_triangle_barycentric_coords(local, triangle.x, triangle.y, triangle.z).maxf(0.0)
		var sum: float = shares.x + shares.y + shares.z
		shares = (shares / sum) if sum > 0.5 else Vector3.RIGHT
		var away: float = (one.to_model * (triangle * shares)).distance_to(target)
		if away < distance:
			self.take(one, Vector3i(point, fan[at], fan[at + 1]), shares, away)
		if away <= one.field.topology.tolerance:
			return

func cast_at(one: _Part, from: Vector3, direction: Vector3) -> void:
	var inverse: Transform3D = one.to_model.affine_inverse()
	var start: Vector3 = (inverse * from)
	var way: Vector3 = (inverse.basis * direction).normalized()
	var now: PackedVector3Array = one.places()
	for point in one.field.topology.tree.gather_along(start, way, one.field.slack, one.bend_reach()):
		var fan: PackedInt32Array = one.field.topology.fan_of(point)
		var here: Vector3 = now[point]
		for at in range(0, fan.size(), 2):
			if fan[at] < point or fan[at + 1] < point:
				continue
			# The volumes that the ray spans with the three edges are the weights of the corners. Unlike the engine's own
			# test, this lets no ray slip between two triangles.
			var a: Vector3 = (here - start).slide(way)
			var b: Vector3 = (now[fan[at]] - start).slide(way)
			var c: Vector3 = (now[fan[at + 1]] - start).slide(way)
			var volumes: Vector3 = Vector3(b.cross(c).dot(way), c.cross(a).dot(way), a.cross(b).dot(way))
			var shares: Vector3 = (volumes / (volumes.x + volumes.y + volumes.z))
			if not (shares.x >= -0.0001 and shares.y >= -0.0001 and shares.z >= -0.0001):
				continue
			var local: Vector3 = (Basis(here, now[fan[at]], now[fan[at + 1]]) * shares)
			var away: float = ((one.to_model * local) - from).dot(direction)
			if away > -0.001 and away < distance:
				self.take(one, Vector3i(point, fan[at], fan[at + 1]), shares, away)

func take(one: _Part, triangle: Vector3i, shares: Vector3, away: float) -> void:
	part = one
	corners = triangle
	weights = shares
	distance = away
