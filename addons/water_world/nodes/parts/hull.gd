# Generated from scripts/water_world/nodes/parts/hull.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The collision shapes of a body as global polygons, and the part of them that lies under a waterline.

const ROUND_POINTS: int = 16

## The global rectangle around the shapes. It has no area when the body has no shape.
var rect: Rect2 = Rect2()
var area: float = 0.0
## The share of the area, and its centre, that the last `cut` found.
var cut_share: float = 0.0
var cut_center: Vector2 = Vector2.ZERO
var _polygons: Array[PackedVector2Array] = []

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

## Reads the enabled shapes again, since games crouch, grow and swap them.
func measure(body: CollisionObject2D) -> void:
	_polygons.clear()
	area = 0.0
	rect = Rect2(body.global_position, Vector2.ZERO)
	for id in body.get_shape_owners():
		if body.is_shape_owner_disabled(id):
			continue
		var place: Transform2D = (body.global_transform * body.shape_owner_get_transform(id))
		for index in range(body.shape_owner_get_shape_count(id)):
			var outline: PackedVector2Array = self._outline(body.shape_owner_get_shape(id, index))
			if outline.size() >= 3:
				self._add((place * outline))

## Finds the part under the line through `origin` that drops by `slope` for each pixel to the right.
func cut(origin: Vector2, slope: float) -> void:
	var down: Vector2 = Vector2(-slope, 1.0)
	# Measured from a point of the body, so that single precision suffices far from the origin.
	var near: Vector2 = rect.get_center()
	var line: float = (origin - near).dot(down)
	var moment: Vector2 = Vector2.ZERO
	var cut_area: float = 0.0
	for polygon in _polygons:
		var under: PackedVector2Array = self._clip((Transform2D(0.0, -near) * polygon), down, line)
		for index in range(2, under.size()):
			var a: Vector2 = (under[index - 1] - under[0])
			var b: Vector2 = (under[index] - under[0])
			var piece: float = absf(a.cross(b)) * 0.5
			cut_area += piece
			moment = (moment + ((under[0] + ((a + b) / 3.0)) * piece))
	cut_share = minf(1.0, cut_area / area) if area > 0.0 else 0.0
	cut_center = (near + (moment / cut_area)) if cut_area > 0.0 else near

func _add(polygon: PackedVector2Array) -> void:
	if _polygons.is_empty():
		rect = Rect2(polygon[0], Vector2.ZERO)
	for point in polygon:
		rect = rect.expand(point)
	for index in range(2, polygon.size()):
		var twice: float = (polygon[index - 1] - polygon[0]).cross((polygon[index] - polygon[0]))
		area += absf(twice) * 0.5
	_polygons.append(polygon)

# The part of a convex polygon whose points reach `line` or further along `down`.
static func _clip(polygon: PackedVector2Array, down: Vector2, line: float) -> PackedVector2Array:
	var kept: PackedVector2Array = PackedVector2Array()
	var previous: Vector2 = polygon[polygon.size() - 1]
	var previous_depth: float = previous.dot(down) - line
	for point in polygon:
		var depth: float = point.dot(down) - line
		if depth * previous_depth < 0.0:
			kept.append(previous.lerp(point, previous_depth / (previous_depth - depth)))
		if depth >= 0.0:
			kept.append(point)
		previous = point
		previous_depth = depth
	return kept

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
