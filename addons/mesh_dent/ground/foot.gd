# Generated from scripts/mesh_dent/ground/foot.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One shape or wheel of a body, and the track that it leaves.
##
## How deep it presses follows from its load and its shape, never from how far it has sunk: so it cannot dig itself in.
## The track is cut a few ticks ahead, so that the foot rolls on its floor and not on the fresh surface above.

const _Imprint = preload("res://addons/mesh_dent/ground/imprint.gd")
const _Land = preload("res://addons/mesh_dent/ground/land.gd")
const _Solid = preload("res://addons/mesh_dent/ground/solid.gd")

## In metres. The engines leave a gap of up to this between bodies that touch.
const TOUCH: float = 0.02
## In metres. The engines let bodies overlap by less than this.
const BURIED: float = 0.05
## A track is cut this many steps ahead, but no more than AHEAD metres unless one step needs that.
const STEPS_AHEAD: float = 3.0
const AHEAD: float = 0.55
## Fewer and longer cuts cost less, and a car's nose hides them.
const WHEEL_AHEAD: float = 1.2
## In metres a step. A longer move is a jump to another place.
const MAX_STRIDE: float = 4.0
## In metres a second.
const AT_REST: float = 0.3
const GRAVITY: float = 9.8
const BRAKING: float = 0.3
## 160 by 160, which takes about a frame.
const MAX_POINTS: int = 25600

var solid: _Solid = _Solid.new()
## The shape owner that places it, or -1 for a wheel.
var owner_id: int = -1
var wheel: VehicleWheel3D = null
## It is on the ground, or will be in a tick.
var stands: bool = false
## It covers too much of the ground to leave a track.
var is_too_large: bool = false
var pose: Transform3D = Transform3D.IDENTITY
var velocity: Vector3 = Vector3.ZERO
var slope: Vector2 = Vector2.ZERO
var lowest: Vector3 = Vector3.ZERO
# From the untouched surface up to the lowest point.
var gap: float = NAN
var came_from_above: bool = false
var landing_speed: float = 0.0
# What was last pressed: from where to where, turned how, with which load and how deep. NaN before the first.
var cut_from: Vector2 = Vector2.ZERO
var cut_to: Vector2 = Vector2.ZERO
var cut_box: AABB = AABB()
var cut_basis: Basis = Basis.IDENTITY
var cut_weight: float = 0.0
var cut_depth: float = NAN

## Takes its new place and velocity, in the ground's space.
func move(land: _Land, to: Transform3D, speed: Vector3, delta: float) -> void:
	var point: Vector2 = land.grid.point_at(to.origin)
	slope = land.hills.slope_at(point, land.grid.cell)
	var down: Vector3 = Vector3(slope.x, -1.0, slope.y)
	lowest = solid.furthest(to, down)
	var height: float = to.origin.y - land.hills.height_at(point)
	var new_gap: float = height - (lowest - to.origin).dot(down)
	if land.hills.image != null and wheel == null:
		new_gap = minf(new_gap, self.gap_at_edges(land, to, down))
	# A body in a tunnel, or one that the game has put below the ground, is left alone.
	var bedrock: float = -land.max_depth - BURIED
	var fall: float = maxf(speed.length(), velocity.length()) * delta * 1.5 + BURIED
	came_from_above = new_gap > bedrock or (gap > bedrock and gap - new_gap < fall)
	var sinking: float = maxf(speed.dot(down), 0.0)
	var stood: bool = stands
	stands = new_gap - sinking * delta < TOUCH and (came_from_above or height > bedrock)
	landing_speed = sinking if stands and not stood and wheel == null else 0.0
	if stands != stood:
		cut_depth = NAN
	pose = to
	velocity = speed
	gap = new_gap if land.grid.contains(to.origin, solid.reach) else NAN

## Presses with `weight` newtons, unless the last press still holds and `again` is false.
func press(land: _Land, weight: float, delta: float, again: bool) -> void:
	if not stands and not (gap > 0.0 and gap < land.tracks.highest + TOUCH):
		return
	var here: Vector2 = Vector2(pose.origin.x, pose.origin.z)
	var stride: Vector2 = (Vector2(velocity.x, velocity.z) * delta).limit_length(MAX_STRIDE)
	if not again and self.still_holds(land, (here + stride), weight):
		return
	# A body that is moved with no velocity has only the way that it came.
	var is_carried: bool = stride.is_zero_approx() and not is_nan(cut_depth)
	cut_from = cut_to if is_carried and cut_to.distance_to(here) < MAX_STRIDE else here
	var most: float = AHEAD if wheel == null else WHEEL_AHEAD
	var ahead: float = clampf(most, stride.length() * 1.2, stride.length() * STEPS_AHEAD)
	cut_to = (here + (stride.normalized() * ahead))
	cut_basis = pose.basis
	if wheel != null and not again and weight == cut_weight and self.is_in_a_rut(land):
		return
	# A landing is stopped over about BRAKING metres.
	var impact: float = (landing_speed * landing_speed) / (2.0 * GRAVITY * BRAKING)
	self.cut(land, weight * (1.0 + impact))

## How far its lowest point is below the surface, if it came there from above.
func buried_by(land: _Land) -> float:
	if not stands or not came_from_above or wheel != null or not land.grid.contains(lowest, 0.0):
		return 0.0
	var point: Vector2 = land.grid.point_at(lowest)
	return land.hills.height_at(point) + land.tracks.offset_at(point) - lowest.y

## Whether it is on a floor that it has cut itself, and is no ball at rest, which the walls of its hollow must hold.
func takes_sole(land: _Land) -> bool:
	return ((solid.rounding == 0.0 or Vector2(velocity.x, velocity.z).length() > AT_REST) and not is_too_large and land.grid.contains(pose.origin, 0.0) and land.grid.contains(lowest, 0.0) and self.floor_offset(land) > -cut_depth - TOUCH)

func sole_size(land: _Land) -> Vector3:
	var stretch: float = sqrt(1.0 + slope.length_squared())
	return Vector3(cut_box.size.x * stretch, land.max_depth, cut_box.size.z * stretch)

## Where a box of `sole_size` has the floor under the foot as its top.
func sole_place(land: _Land) -> Transform3D:
	var top: Vector3 = cut_box.get_center()
	var along: Vector2 = Vector2(top.x - pose.origin.x, top.z - pose.origin.z)
	top.y = land.hills.height_at(land.grid.point_at(pose.origin)) + slope.dot(along) + self.floor_offset(land)
	var up: Vector3 = Vector3(-slope.x, 1.0, -slope.y).normalized()
	return Transform3D(Basis(Quaternion(Vector3.UP, up)), (top - (up * (land.max_depth * 0.5))))

# The ground may curve up to meet a large shape anywhere along its edge.
func gap_at_edges(land: _Land, to: Transform3D, down: Vector3) -> float:
	var least: float = INF
	for side in PackedVector3Array([to.basis.x, to.basis.y, to.basis.z]):
		if absf(side.y) > 0.9:
			continue
		for way in PackedVector3Array([(down + side), (down - side)]):
			var edge: Vector3 = solid.furthest(to, way)
			least = minf(least, edge.y - land.hills.height_at(land.grid.point_at(edge)))
	return least

func still_holds(land: _Land, next: Vector2, weight: float) -> bool:
	var slack: float = land.grid.grain * 0.25
	return (not is_nan(cut_depth) and (weight < cut_weight * 1.1 if stands else gap > TOUCH * 0.5 - cut_depth) and Geometry2D.get_closest_point_to_segment(next, cut_from, cut_to).distance_to(next) < slack and solid.turn_between(cut_basis, pose.basis) < slack)

# Whether the way ahead is already as deep as this wheel would cut it, as it mostly is for a rear wheel.
func is_in_a_rut(land: _Land) -> bool:
	var side: Vector2 = (Vector2(pose.basis.y.x, pose.basis.y.z) * (solid.half.y * 0.5))
	for share in PackedFloat64Array([1.0, 0.65, 0.3]):
		var middle: Vector2 = cut_from.lerp(cut_to, share)
		for at in PackedVector2Array([(middle + side), (middle - side)]):
			var offset: float = land.tracks.offset_at(land.grid.point_at(Vector3(at.x, 0.0, at.y)))
			if not (offset < -0.8 * cut_depth):
				return false
	return true

func cut(land: _Land, weight: float) -> void:
	var imprint: _Imprint = land.imprint
	var before: float = cut_depth if weight == cut_weight else NAN
	# A foot that rests on a rim flattens it a little at a time. One that goes on as it did needs no large imprint.
	imprint.depth = land.max_depth if stands else TOUCH - gap
	if stands and before > 0.0:
		imprint.depth = minf(imprint.depth, before * 1.3 + TOUCH)
	var back: Vector3 = Vector3(cut_from.x - pose.origin.x, 0.0, cut_from.y - pose.origin.z)
	var sweep: Vector3 = Vector3(cut_to.x - cut_from.x, 0.0, cut_to.y - cut_from.y)
	var start: Transform3D = pose.translated(back)
	var wall: float = maxf(imprint.depth, 0.0) * _Solid.STEEPEST
	cut_box = self.box_of(start, sweep).grow(solid.padding * land.grid.grain)
	var with_rim: AABB = cut_box.grow(wall + imprint.rim_width)
	var area: Rect2i = land.grid.points_between(with_rim.position, with_rim.end)
	cut_weight = weight
	cut_depth = imprint.depth
	is_too_large = area.get_area() > MAX_POINTS
	if not area.has_area() or is_too_large:
		return
	imprint.cover(area)
	solid.sample(imprint, land.grid, start, (lowest + back), slope, sweep)
	if stands:
		# At the ground's edge, what is under the foot may be only the wall of its track.
		if imprint.bearing.is_empty():
			return
		var sum: float = weight / (land.resistance * land.grid.cell.x * land.grid.cell.y)
		cut_depth = imprint.depth_for(sum, imprint.depth)
		# The count of points under a small foot changes as it moves, which would make the floor bumpy.
		if absf(cut_depth - before) < before * 0.3:
			cut_depth = lerpf(before, cut_depth, 0.2)
	land.press(cut_depth)

func box_of(start: Transform3D, sweep: Vector3) -> AABB:
	var low: Vector3 = Vector3(solid.furthest(start, Vector3.LEFT).x, 0.0, solid.furthest(start, Vector3.FORWARD).z)
	var high: Vector3 = Vector3(solid.furthest(start, Vector3.RIGHT).x, 0.0, solid.furthest(start, Vector3.BACK).z)
	var size: Vector3 = (high - low)
	return AABB(low, size).merge(AABB((low + sweep), size))

func floor_offset(land: _Land) -> float:
	return minf(land.tracks.offset_at(land.grid.point_at(pose.origin)), -cut_depth)
