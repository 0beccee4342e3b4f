# Generated from scripts/mesh_dent/ground/solid.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A convex shape that can be pressed into the ground: a cylinder, the hull of some points, or a box with rounded edges,
## of which a sphere and a capsule are special cases.

const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _Imprint = preload("res://addons/mesh_dent/ground/imprint.gd")
const _Solid = preload("res://addons/mesh_dent/ground/solid.gd")

## The run for each metre of rise of a track's wall, which stands at about 65 degrees.
const STEEPEST: float = 0.45
const HULL_SIDES: int = 12
const HULL_POINTS: int = 128
const FEW_POINTS: int = 32

## Half the box's size, without the rounding. A cylinder has its radius in x and z.
var half: Vector3 = Vector3.ZERO
var rounding: float = 0.0
var is_cylinder: bool = false
var points: PackedVector3Array = PackedVector3Array()
## How much wider than the shape its track is, in cells. A box needs level floor in every cell that it overlaps.
var padding: float = 1.0
## No part is further from its origin.
var reach: float = 0.0

## Null for a shape with no bounds, or no volume.
static func of(shape: Shape3D, scale: Vector3) -> _Solid:
	var solid: _Solid = _Solid.new()
	if shape is BoxShape3D:
		solid.half = ((shape.size * scale) * 0.5)
	elif shape is CylinderShape3D:
		return cylinder(shape.radius * scale.x, shape.height * scale.y)
	elif shape is SphereShape3D or shape is CapsuleShape3D:
		solid.rounding = shape.radius * scale.x
		if shape is CapsuleShape3D:
			solid.half.y = maxf(shape.height * 0.5 * scale.y - solid.rounding, 0.0)
		solid.padding = 0.5
	elif shape is SeparationRayShape3D:
		solid.points = PackedVector3Array([Vector3.ZERO, Vector3(0.0, 0.0, shape.length * scale.z)])
	elif shape is ConvexPolygonShape3D:
		solid.points = outermost(shape.points, scale)
	elif shape is ConcavePolygonShape3D:
		solid.points = outermost(shape.get_faces(), scale)
	solid.reach = solid.half.length() + solid.rounding
	for point in solid.points:
		solid.reach = maxf(solid.reach, point.length())
	return solid if solid.reach > 0.0 else null

## Along y.
static func cylinder(radius: float, height: float) -> _Solid:
	var solid: _Solid = _Solid.new()
	solid.is_cylinder = true
	solid.half = Vector3(radius, height * 0.5, radius)
	solid.reach = Vector2(radius, height * 0.5).length()
	return solid

## The point that lies furthest in a direction. `pose` has no scale.
func furthest(pose: Transform3D, direction: Vector3) -> Vector3:
	var way: Vector3 = (direction * pose.basis).normalized()
	if not points.is_empty():
		return (pose * self.furthest_of(points, way))
	var corner: Vector3 = (way.sign() * half)
	if not is_cylinder:
		return (pose * (corner + (way * rounding)))
	var outward: Vector2 = (Vector2(way.x, way.z).normalized() * half.x)
	return (pose * Vector3(outward.x, corner.y, outward.y))

## How far any part of the outline has moved by turning. A ball that rolls keeps its outline, and so does a wheel.
func turn_between(from: Basis, to: Basis) -> float:
	var axis: float = from.y.distance_to(to.y)
	if rounding > 0.0:
		return axis * half.y
	return (axis if is_cylinder else maxf(axis, from.x.distance_to(to.x))) * reach

## Fills an imprint with the underside of the shape as it slides by `sweep` over the plane through `lowest` that has
## `slope`. The imprint may be pressed in as far as its `depth`.
##
## At each point the underside is taken as the tangent plane at the shape's nearest point, but no steeper than a wall
## of snow can stand. So the shape always fits into its track, and the track's edges are smooth on any grid.
func sample(imprint: _Imprint, grid: _Grid, pose: Transform3D, lowest: Vector3, slope: Vector2, sweep: Vector3) -> void:
	var up: Vector3 = Vector3(-slope.x, 1.0, -slope.y).normalized()
	var area: Rect2i = imprint.area
	var corner: Vector3 = grid.place_of(Vector2(area.position))
	corner.y = lowest.y + (corner.x - lowest.x) * slope.x + (corner.z - lowest.z) * slope.y
	var across: Vector3 = Vector3(grid.cell.x, grid.cell.x * slope.x, 0.0)
	var along: Vector3 = Vector3(0.0, grid.cell.y * slope.y, grid.cell.y)
	var slide: Vector3 = Vector3(sweep.x, sweep.x * slope.x + sweep.z * slope.y, sweep.z)
	var progress: Plane = self.progress_of(pose, slide, up)
	var progress_step: float = progress.normal.dot(across)
	# From here on, all is in the shape's own space.
	var own_across: Vector3 = (across * pose.basis)
	var own_slide: Vector3 = (slide * pose.basis)
	var down: Vector3 = (-up * pose.basis)
	var pad: float = padding * grid.grain
	var sides: Array[Plane] = self.sides_of(down, pad, imprint.depth)
	var is_hull: bool = not sides.is_empty()
	var high: Vector3 = half
	var low: Vector3 = -high
	var depth: float = imprint.depth
	# No point that is further from the shape lies in the track or on its rim.
	var far: float = pad + maxf(Vector2(depth, imprint.rim_width).length(), depth * STEEPEST + imprint.rim_width)
	var radius: float = rounding
	var is_round: bool = is_cylinder
	var per_cell: float = 1.0 / across.length()
	var rises: PackedFloat32Array = imprint.rises
	var runs: PackedFloat32Array = imprint.runs
	var bearing: PackedFloat32Array = imprint.bearing
	# The loop makes no calls, since a car needs some hundred points a tick.
	for z in range(area.size.y):
		var row: Vector3 = (corner + (along * z))
		var own_row: Vector3 = ((row - pose.origin) * pose.basis)
		var row_progress: float = progress.distance_to(row)
		var next: int = 0
		var was_near: bool = false
		for x in range(area.size.x):
			if x < next:
				continue
			var share: float = clampf(row_progress + progress_step * x, 0.0, 1.0)
			var point: Vector3 = ((own_row + (own_across * x)) - (own_slide * share))
			var rise: float = 0.0
			if is_hull:
				var steepest: Vector3 = Vector3.ZERO
				for side in sides:
					if side.distance_to(point) <= rise:
						continue
					rise = side.distance_to(point)
					steepest = side.normal
				runs[z * area.size.x + x] = 1.0 / maxf(steepest.slide(down).length(), 0.1)
			else:
				var nearest: Vector3 = point.clamp(low, high)
				if is_round:
					var height: float = nearest.y
					nearest = Vector3(point.x, 0.0, point.z).limit_length(high.x)
					nearest.y = height
				var away: Vector3 = (point - nearest)
				var distance: float = away.length() + 0.000001
				var spare: float = distance - radius - far
				if spare > 0.0:
					# The shape is convex, so a row meets it only once.
					if was_near:
						break
					next = x + ceili(spare * per_cell)
					continue
				was_near = true
				var level: float = away.dot(down) / distance
				var sideways: float = sqrt(1.01 - level * level)
				var steepness: float = maxf(level, STEEPEST)
				rise = maxf(distance - radius - pad * (sideways - 0.1), 0.0) / steepness
				runs[z * area.size.x + x] = steepness / sideways
			rises[z * area.size.x + x] = rise
			# What the sweep adds between its two ends carries nothing.
			if rise < depth and (share == 0.0 or share == 1.0):
				bearing.append(rise)

# Its distance to a point is the share of the slide after which the shape is lowest over that point. It passes
# through the two points that draw the track's edges, so a box that slides corner first leaves no notches.
func progress_of(pose: Transform3D, slide: Vector3, up: Vector3) -> Plane:
	if slide.length() < 0.001:
		return Plane(Vector3.ZERO, 0.0)
	var side: Vector3 = slide.cross(up).normalized()
	var down: Vector3 = (up * -2.0)
	var left: Vector3 = self.furthest(pose, (down - side))
	var chord: Vector3 = (self.furthest(pose, (down + side)) - left)
	var forward: Vector3 = up.cross(chord) if chord.dot(side) > 0.01 else slide
	var normal: Vector3 = (forward / forward.dot(slide))
	return Plane(normal, normal.dot(left))

# Planes that touch the hull from below on all sides, scaled so that their distance to a point is the rise there.
func sides_of(down: Vector3, pad: float, depth: float) -> Array[Plane]:
	var sides: Array[Plane] = []
	if points.is_empty():
		return sides
	var bottom: float = self.furthest_of(points, down).dot(down)
	# A point higher up matters only on a hull of few points, whose edges reach down from it.
	var low: PackedVector3Array = PackedVector3Array()
	for point in points:
		if points.size() <= FEW_POINTS or point.dot(down) >= bottom - maxf(depth, 0.0) * 1.5:
			low.append(point)
	# Starting from one of the hull's own axes keeps the straight edges of most hulls.
	var axis: Vector3 = Vector3.RIGHT if absf(down.x) < 0.7 else Vector3.BACK
	for turn in range(HULL_SIDES):
		var outward: Vector3 = axis.slide(down).normalized().rotated(down, (TAU * turn) / HULL_SIDES)
		for run in PackedFloat64Array([STEEPEST, 2.0]):
			var normal: Vector3 = ((outward / run) + down)
			var touch: Vector3 = self.furthest_of(low, normal)
			sides.append(Plane(normal, normal.dot(touch) + pad / run))
			# Beside a flat bottom, a gentler plane would add nothing.
			if touch.dot(down) > bottom - 0.001:
				break
	return sides

static func furthest_of(among: PackedVector3Array, direction: Vector3) -> Vector3:
	var best: Vector3 = among[0]
	var most: float = -INF
	for point in among:
		if point.dot(direction) <= most:
			continue
		most = point.dot(direction)
		best = point
	return best

# All of a few points. Of many, those that lie furthest in directions spread over a sphere.
static func outermost(all: PackedVector3Array, scale: Vector3) -> PackedVector3Array:
	var scaled: PackedVector3Array = PackedVector3Array()
	for index in range(0, all.size(), 1 + (all.size() >> 12)):
		scaled.append((all[index] * scale))
	if scaled.size() <= HULL_POINTS:
		return scaled
	var kept: PackedVector3Array = PackedVector3Array()
	for index in range(HULL_POINTS):
		var y: float = 1.0 - (2.0 * index) / (HULL_POINTS - 1)
		var direction: Vector3 = Vector3(sqrt(1.0 - y * y), y, 0.0).rotated(Vector3.UP, index * 2.39996)
		var point: Vector3 = furthest_of(scaled, direction)
		if not kept.has(point):
			kept.append(point)
	return kept
