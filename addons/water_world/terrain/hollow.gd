# Generated from scripts/water_world/terrain/hollow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The inside of a hull, where liquid is neither drawn nor sensed. The simulation knows nothing of it: the lake goes on
## behind the hull, and what has come in is that lake showing up to an inner level.

var node: Node2D
## Convex, in the node's space.
var outline: PackedVector2Array = PackedVector2Array()
## How high the liquid stands inside, as a share of the height.
var fill: float = 0.0
## The id of the rigid body that it lifts, or 0.
var carrier: int = 0
## Where the node was at the end of the physics tick before the last.
var earlier: Transform2D = Transform2D.IDENTITY
## Global, as of the last `follow`.
var polygon: PackedVector2Array = PackedVector2Array()
var rect: Rect2 = Rect2()
var area: float = 0.0
var _place: Transform2D = Transform2D.IDENTITY

func reshape(points: PackedVector2Array) -> void:
	outline = points
	polygon = PackedVector2Array()

func follow() -> void:
	if node.global_transform == _place and not polygon.is_empty():
		return
	_place = node.global_transform
	polygon = (_place * outline)
	rect = self.box_of(polygon)
	area = absf(self.signed_area(outline) * _place.determinant())

func inner_level() -> float:
	return rect.end.y - rect.size.y * fill

## The global part above the inner level, with the node at `place`.
func dry_part(place: Transform2D) -> PackedVector2Array:
	var whole: PackedVector2Array = (place * outline)
	if fill == 0.0:
		return whole
	var box: Rect2 = self.box_of(whole)
	var level: float = box.end.y - box.size.y * fill
	var kept: PackedVector2Array = PackedVector2Array()
	var previous: Vector2 = whole[whole.size() - 1]
	for point in whole:
		if (point.y - level) * (previous.y - level) < 0.0:
			kept.append(previous.lerp(point, (level - previous.y) / (point.y - previous.y)))
		if point.y <= level:
			kept.append(point)
		previous = point
	return kept

## The y down to which it keeps a body dry at one of its points, whose feet are at `feet`. -INF if it is not inside.
func dry_to(point: Vector2, feet: float) -> float:
	if point.x < rect.position.x or point.x > rect.end.x or point.y > rect.end.y:
		return -INF
	var top: float = INF
	var bottom: float = -INF
	var previous: Vector2 = polygon[polygon.size() - 1]
	for corner in polygon:
		if (corner.x - point.x) * (previous.x - point.x) <= 0.0 and corner.x != previous.x:
			var y: float = lerpf(previous.y, corner.y, (point.x - previous.x) / (corner.x - previous.x))
			top = minf(top, y)
			bottom = maxf(bottom, y)
		previous = corner
	if point.y > bottom or feet < top:
		return -INF
	return self.inner_level() if fill > 0.0 and self.inner_level() < bottom else INF

static func box_of(points: PackedVector2Array) -> Rect2:
	var box: Rect2 = Rect2(points[0], Vector2.ZERO)
	for point in points:
		box = box.expand(point)
	return box

## Positive when the points go clockwise on the screen.
static func signed_area(points: PackedVector2Array) -> float:
	var twice: float = 0.0
	for index in range(2, points.size()):
		twice += (points[index - 1] - points[0]).cross((points[index] - points[0]))
	return twice * 0.5
