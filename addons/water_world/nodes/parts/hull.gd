# Generated from scripts/water_world/nodes/parts/hull.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The collision shapes of a body as polygons, and the part of them that lies under a waterline.

const _Hollow = preload("res://addons/water_world/terrain/hollow.gd")

## A circle of so many corners is within 3% of its area.
const ROUND_POINTS: int = 16

## The global rectangle around the shapes. It has no area when the body has no shape.
var rect: Rect2 = Rect2()
var area: float = 0.0
## How far it is through a typical part: a square's side, or twice a thin paddle's thickness.
var thickness: float = 0.0
## What the last `cut` found: its share of the area, its centre, and its mean squared distance from that.
var cut_share: float = 0.0
var cut_center: Vector2 = Vector2.ZERO
var cut_spread: float = 0.0
# In the body's space: the convex pieces, and the two ends of each of their edges, clockwise.
var _pieces: Array[PackedVector2Array] = []
var _own_edges: PackedVector2Array = PackedVector2Array()
var _own_area: float = 0.0
var _own_girth: float = 0.0
var _place: Transform2D = Transform2D.IDENTITY
# Global.
var _air: Array[PackedVector2Array] = []
# Turned as the body is, but measured from its origin, so that single precision suffices far out.
var _edges: PackedVector2Array = PackedVector2Array()

## The configuration warning for a body that has nothing to measure.
static func warnings(body: CollisionObject2D) -> PackedStringArray:
	if not body.get_shape_owners().is_empty():
		return PackedStringArray()
	return PackedStringArray(["Give \"" + str(body.name) + "\" a CollisionShape2D or a CollisionPolygon2D, so that it has a size."])

## In the editor, keeps a node's warnings up to date as its parent gains and loses shapes.
static func keep_warnings_fresh(node: Node) -> void:
	var changed: Signal = (node.get_parent()).child_order_changed
	if not Engine.is_editor_hint() or changed.is_connected(node.update_configuration_warnings):
		return
	changed.connect(node.update_configuration_warnings)

## A body's enabled shapes as convex outlines in its own space. With `lines`, a segment is an outline of two points.
static func outlines_of(body: CollisionObject2D, lines: bool) -> Array[PackedVector2Array]:
	var found: Array[PackedVector2Array] = []
	for id in body.get_shape_owners():
		if body.is_shape_owner_disabled(id):
			continue
		var place: Transform2D = body.shape_owner_get_transform(id)
		for index in range(body.shape_owner_get_shape_count(id)):
			var shape: Shape2D = body.shape_owner_get_shape(id, index)
			var ends: PackedVector2Array = _segments(shape) if lines else PackedVector2Array()
			for at in range(0, ends.size() - 1, 2):
				found.append((place * ends.slice(at, at + 2)))
			var outline: PackedVector2Array = _outline(shape) if ends.is_empty() else PackedVector2Array()
			if outline.size() >= 3:
				found.append((place * outline))
	return found

## Reads the enabled shapes again, since games crouch, grow and swap them. Call `place_at` next.
func read(body: CollisionObject2D) -> void:
	var pieces: Array[PackedVector2Array] = self.outlines_of(body, false)
	if pieces == _pieces:
		return
	_pieces = pieces
	_own_edges = PackedVector2Array()
	_own_area = 0.0
	_own_girth = 0.0
	for piece in pieces:
		_own_area += absf(_Hollow.signed_area(piece))
		_own_edges.append_array(self._edges_of(piece))
	for at in range(0, _own_edges.size(), 2):
		_own_girth += _own_edges[at].distance_to(_own_edges[at + 1])

func place_at(place: Transform2D) -> void:
	var stretch: float = place.determinant()
	var edges: PackedVector2Array = (Transform2D(place.x, place.y, Vector2.ZERO) * _own_edges)
	if stretch < 0.0:
		edges.reverse()
	var box: Rect2 = Rect2(Vector2.ZERO if edges.is_empty() else edges[0], Vector2.ZERO)
	for at in range(2, edges.size(), 2):
		box = box.expand(edges[at])
	_place = place
	_edges = edges
	_air.clear()
	rect = Rect2((box.position + place.origin), box.size)
	area = _own_area * absf(stretch)
	thickness = (4.0 * _own_area * sqrt(absf(stretch))) / _own_girth if area > 0.0 else 0.0

## Adds a global polygon that displaces liquid and weighs nothing, so `cut_share` may pass 1. Returns its area.
func add_air(polygon: PackedVector2Array) -> float:
	if polygon.size() < 3:
		return 0.0
	var near: PackedVector2Array = (Transform2D(0.0, -_place.origin) * polygon)
	_edges.append_array(self._edges_of(near))
	rect = rect.merge(_Hollow.box_of(polygon))
	_air.append(polygon)
	var added: float = absf(_Hollow.signed_area(near))
	thickness += (4.0 * added) / (_own_girth * sqrt(area / _own_area))
	return added

func has_point(point: Vector2) -> bool:
	if not rect.has_point(point):
		return false
	for polygon in _air:
		if Geometry2D.is_point_in_polygon(point, polygon):
			return true
	var own: Vector2 = (_place.affine_inverse() * point)
	for piece in _pieces:
		if Geometry2D.is_point_in_polygon(own, piece):
			return true
	return false

## Finds the part under the line through `origin` that drops by `slope` for each pixel to the right. It sums the
## triangles between each edge and a point on the line, so the edges that the cut makes add nothing.
func cut(origin: Vector2, slope: float) -> void:
	var down: Vector2 = Vector2(-slope, 1.0)
	var above_all: float = rect.position.y - absf(slope) * rect.size.x
	var apex: Vector2 = (Vector2(origin.x, maxf(origin.y, above_all)) - _place.origin)
	var edges: PackedVector2Array = _edges
	var twice: float = 0.0
	var moment: Vector2 = Vector2.ZERO
	var inertia: float = 0.0
	for at in range(0, edges.size(), 2):
		var a: Vector2 = (edges[at] - apex)
		var b: Vector2 = (edges[at + 1] - apex)
		var depth_a: float = a.dot(down)
		var depth_b: float = b.dot(down)
		if depth_a < 0.0:
			if depth_b <= 0.0:
				continue
			a = a.lerp(b, depth_a / (depth_a - depth_b))
		elif depth_b < 0.0:
			b = a.lerp(b, depth_a / (depth_a - depth_b))
		var triangle: float = a.cross(b)
		var sum: Vector2 = (a + b)
		twice += triangle
		moment = (moment + (sum * triangle))
		inertia += triangle * (sum.dot(sum) - a.dot(b))
	if twice <= 0.0 or area == 0.0:
		cut_share = 0.0
		cut_center = rect.get_center()
		cut_spread = 0.0
		return
	var center: Vector2 = (moment / (twice * 3.0))
	cut_share = (twice * 0.5) / area
	cut_center = ((center + apex) + _place.origin)
	cut_spread = maxf(0.0, inertia / (twice * 6.0) - center.dot(center))

static func _edges_of(outline: PackedVector2Array) -> PackedVector2Array:
	var edges: PackedVector2Array = PackedVector2Array()
	var previous: Vector2 = outline[outline.size() - 1]
	for point in outline:
		edges.append(previous)
		edges.append(point)
		previous = point
	if _Hollow.signed_area(outline) < 0.0:
		edges.reverse()
	return edges

static func _segments(shape: Shape2D) -> PackedVector2Array:
	if shape is ConcavePolygonShape2D:
		return shape.segments
	return PackedVector2Array([shape.a, shape.b]) if shape is SegmentShape2D else PackedVector2Array()

static func _outline(shape: Shape2D) -> PackedVector2Array:
	if shape is ConvexPolygonShape2D:
		return shape.points
	var box: Rect2 = shape.get_rect()
	var outline: PackedVector2Array = PackedVector2Array()
	if shape is CircleShape2D or shape is CapsuleShape2D:
		var radius: float = box.size.x * 0.5
		var straight: float = box.size.y * 0.5 - radius
		for index in range(ROUND_POINTS):
			var way: Vector2 = Vector2.from_angle(((index + 0.5) * TAU) / ROUND_POINTS)
			outline.append(Vector2(way.x * radius, way.y * radius + signf(way.y) * straight))
	elif shape is RectangleShape2D or shape is ConcavePolygonShape2D:
		outline.append(box.position)
		outline.append(Vector2(box.end.x, box.position.y))
		outline.append(box.end)
		outline.append(Vector2(box.position.x, box.end.y))
	return outline
