# Generated from scripts/mesh_dent/geometry/point_tree.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the points near a place: a tree of boxes around them as they are at rest. It never changes, so instances share
## it. Each keeps its own `slack`, which says for every box how far its points may have moved.

const _PointTree = preload("res://addons/mesh_dent/geometry/point_tree.gd")

## Testing this many points costs about what going down two more boxes would.
const LEAF_POINTS: int = 32

## All points, near ones together. Each box holds a stretch of them.
var order: PackedInt32Array = PackedInt32Array()
var leaf_of: PackedInt32Array = PackedInt32Array()
var points: PackedVector3Array = PackedVector3Array()
var longest_edges: PackedFloat32Array = PackedFloat32Array()
var lows: PackedVector3Array = PackedVector3Array()
var highs: PackedVector3Array = PackedVector3Array()
# The longest edge at any of a box's points, which is how far their triangles can stick out.
var spans: PackedFloat32Array = PackedFloat32Array()
var starts: PackedInt32Array = PackedInt32Array()
# The first box that is not inside this one. Those inside follow it directly, so a leaf's is the next.
var after: PackedInt32Array = PackedInt32Array()
var parents: PackedInt32Array = PackedInt32Array()

static func create(places: PackedVector3Array, edges: PackedFloat32Array) -> _PointTree:
	var tree: _PointTree = _PointTree.new()
	tree.points = places
	tree.longest_edges = edges
	tree.leaf_of.resize(places.size())
	tree.add_box(PackedInt32Array(range(places.size())), -1)
	tree.starts.append(places.size())
	return tree

## The slack of points that have not moved.
func no_slack() -> PackedFloat32Array:
	var slack: PackedFloat32Array = PackedFloat32Array()
	slack.resize(lows.size())
	return slack

## Notes that a point has moved by `distance`. It allows for more, so that few moves need a call.
func loosen(slack: PackedFloat32Array, point: int, distance: float) -> void:
	var box: int = leaf_of[point]
	while box >= 0 and slack[box] < distance * 1.25:
		slack[box] = distance * 1.25
		box = parents[box]

## Every point that lies between `low` and `high`, and some further off.
func gather(low: Vector3, high: Vector3, slack: PackedFloat32Array) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	var box: int = 0
	while box < lows.size():
		var gap: Vector3 = (lows[box] - high).max((low - highs[box])).maxf(0.0)
		box = self.visit(box, gap.length() <= slack[box], found)
	return found

## Whether a point that rests between `low` and `high`, or near there, may have moved.
func has_moved(low: Vector3, high: Vector3, slack: PackedFloat32Array) -> bool:
	var box: int = 0
	while box < lows.size():
		var gap: Vector3 = (lows[box] - high).max((low - highs[box])).maxf(0.0)
		var is_near: bool = slack[box] > 0.0 and gap.length() <= spans[box]
		if is_near and after[box] == box + 1:
			return true
		box = box + 1 if is_near else after[box]
	return false

## A corner of every triangle that a line crosses, and other points. `extra` is slack for all boxes.
func gather_along(from: Vector3, direction: Vector3, slack: PackedFloat32Array, extra: float) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	var box: int = 0
	while box < lows.size():
		var middle: Vector3 = lows[box].lerp(highs[box], 0.5)
		var radius: float = middle.distance_to(lows[box]) + spans[box] + slack[box] + extra
		box = self.visit(box, (middle - from).cross(direction).length() <= radius, found)
	return found

## The points whose longest edge would reach a place at rest.
func gather_reaching(place: Vector3) -> PackedInt32Array:
	var near: PackedInt32Array = PackedInt32Array()
	var box: int = 0
	while box < lows.size():
		box = self.visit(box, place.clamp(lows[box], highs[box]).distance_to(place) <= spans[box], near)
	var found: PackedInt32Array = PackedInt32Array()
	for point in near:
		if points[point].distance_to(place) <= longest_edges[point]:
			found.append(point)
	return found

## The point that rests nearest to a place, or -1 if none is within `limit`.
func nearest(place: Vector3, limit: float) -> int:
	var rest: PackedVector3Array = points
	var low: PackedVector3Array = lows
	var high: PackedVector3Array = highs
	var best: int = -1
	var least: float = limit
	var open: PackedInt32Array = PackedInt32Array([0])
	while not open.is_empty():
		var box: int = open[open.size() - 1]
		open.resize(open.size() - 1)
		if place.clamp(low[box], high[box]).distance_to(place) > least:
			continue
		if after[box] > box + 1:
			# The nearer half comes off first, and usually rules the other out.
			var second: int = after[box + 1]
			var to_second: float = place.clamp(low[second], high[second]).distance_to(place)
			var first_is_nearer: bool = place.clamp(low[box + 1], high[box + 1]).distance_to(place) < to_second
			open.append(second if first_is_nearer else box + 1)
			open.append(box + 1 if first_is_nearer else second)
			continue
		for point in order.slice(starts[box], starts[box + 1]):
			if rest[point].distance_to(place) > least:
				continue
			least = rest[point].distance_to(place)
			best = point
	return best

# Returns the next box to look at.
func visit(box: int, is_near: bool, found: PackedInt32Array) -> int:
	if not is_near:
		return after[box]
	if after[box] == box + 1:
		found.append_array(order.slice(starts[box], starts[box + 1]))
	return box + 1

func add_box(members: PackedInt32Array, parent: int) -> void:
	var rest: PackedVector3Array = points
	var box: int = lows.size()
	lows.append(rest[members[0]])
	highs.append(rest[members[0]])
	spans.append(0.0)
	starts.append(order.size())
	after.append(0)
	parents.append(parent)
	if members.size() > LEAF_POINTS:
		for half in self.halves(members, rest):
			self.add_box(half, box)
	else:
		order.append_array(members)
		for point in members:
			leaf_of[point] = box
			self.cover(box, rest[point], rest[point], longest_edges[point])
	after[box] = lows.size()
	if parent >= 0:
		self.cover(parent, lows[box], highs[box], spans[box])

func cover(box: int, low: Vector3, high: Vector3, span: float) -> void:
	lows[box] = lows[box].min(low)
	highs[box] = highs[box].max(high)
	spans[box] = maxf(spans[box], span)

## Parts some of the `places` across their longest side, which a sample of them shows well enough.
static func halves(members: PackedInt32Array, places: PackedVector3Array) -> Array[PackedInt32Array]:
	var low: Vector3 = places[members[0]]
	var high: Vector3 = low
	for index in range(0, members.size(), (members.size() >> 6) + 1):
		low = low.min(places[members[index]])
		high = high.max(places[members[index]])
	var size: Vector3 = (high - low)
	var axis: Vector3 = Vector3(0.0, 1.0, 0.0) if size.y > size.z else Vector3(0.0, 0.0, 1.0)
	if size.x > size.dot(axis):
		axis = Vector3(1.0, 0.0, 0.0)
	var middle: float = low.lerp(high, 0.5).dot(axis)
	var below: PackedInt32Array = PackedInt32Array()
	var above: PackedInt32Array = PackedInt32Array()
	for member in members:
		if places[member].dot(axis) < middle:
			below.append(member)
		else:
			above.append(member)
	if not below.is_empty() and not above.is_empty():
		return [below, above]
	return [members.slice(0, members.size() >> 1), members.slice(members.size() >> 1)]
