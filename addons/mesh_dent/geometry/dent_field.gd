# Generated from scripts/mesh_dent/geometry/dent_field.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## How far each point of one instance has moved. Every change returns the points that it moved.

const _PointGrid = preload("res://addons/mesh_dent/geometry/point_grid.gd")
const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")

const DENTED: int = 1
const SPRINGING: int = 2
const SHORT_OF_LIMIT: float = 0.99999
## A move this small a share of the offset is rounding: the point is at its limit.
const ROUNDING: float = 0.000001

var topology: _Topology = _Topology.new()
## The offsets that last: these are saved, and collision follows them.
var kept: PackedVector3Array = PackedVector3Array()
## The offsets that are drawn: those kept, and what has yet to spring back.
var shown: PackedVector3Array = PackedVector3Array()
## The points that have an offset of either kind.
var dented: PackedInt32Array = PackedInt32Array()
## No point has left this box since the mesh was last whole.
var low: Vector3 = Vector3.ZERO
var high: Vector3 = Vector3.ZERO
## How many points the last press had within its radius.
var points_reached: int = 0
var springing: PackedInt32Array = PackedInt32Array()
var flags: PackedByteArray = PackedByteArray()
var grid: _PointGrid = _PointGrid.new()

static func create(of: _Topology) -> _DentField:
	var field: _DentField = _DentField.new()
	field.topology = of
	field.kept.resize(of.points.size())
	field.kept.fill(Vector3.ZERO)
	field.shown = field.kept.slice(0)
	field.flags.resize(of.points.size())
	field.grid = of.grid.copy()
	field.low = of.low
	field.high = of.high
	return field

func press(dent: _Press) -> PackedInt32Array:
	var moved: PackedInt32Array = PackedInt32Array()
	var rest: PackedVector3Array = topology.points
	var basis: Basis = dent.basis
	var center: Vector3 = dent.center
	var radius_squared: float = dent.radius * dent.radius
	var falloff: float = dent.falloff
	var crumples: bool = dent.noise != null
	var springs: bool = dent.spring_back > 0.0
	var deepest: float = dent.max_depth * SHORT_OF_LIMIT
	points_reached = 0
	for point in grid.gather(center, dent.reach(dent.radius)):
		var place: Vector3 = (rest[point] + kept[point])
		var away: Vector3 = (basis * (place - center))
		var squared: float = away.length_squared()
		if squared >= radius_squared:
			continue
		points_reached += 1
		# A bell that is level at the rim, so a dent has no crease around it. The falloff narrows or widens it.
		var inside: float = 1.0 - squared / radius_squared
		var bell: float = inside * inside
		var weight: float = bell / (bell + falloff * (1.0 - bell))
		if crumples:
			weight *= dent.crumple_at(away)
		var step: Vector3 = (dent.push * weight)
		var now: Vector3 = (shown[point] + step)
		if (basis * now).length() > deepest:
			now = self.limited(now, basis, dent.max_depth)
		if springs or (flags[point] & SPRINGING) != 0:
			var lasting: Vector3 = (kept[point] + step.lerp(Vector3.ZERO, dent.spring_back))
			self.set_springing(point, self.limited(lasting, basis, dent.max_depth), now)
		elif (rest[point] + now).distance_to(place) > now.length() * ROUNDING:
			self.set_offset(point, now, now)
		else:
			continue
		moved.append(point)
	return moved

func has_lasting_dents() -> bool:
	for point in dented:
		if kept[point].length() > 0.0:
			return true
	return false

func is_springing() -> bool:
	return not springing.is_empty()

## Takes a share of what has yet to spring back; 1 ends the motion.
func relax(share: float) -> PackedInt32Array:
	var moved: PackedInt32Array = springing
	for point in moved:
		shown[point] = shown[point].lerp(kept[point], share)
	if share < 1.0:
		return moved
	for point in moved:
		shown[point] = kept[point]
		flags[point] = flags[point] & DENTED
	springing = PackedInt32Array()
	self.forget_whole_points()
	return moved

## Takes a share off every offset. One too small to see becomes zero, so that repeated repairs come to an end.
func repair(share: float) -> PackedInt32Array:
	var moved: PackedInt32Array = dented
	var left: float = 1.0 - share
	for point in moved:
		var lasting: Vector3 = (kept[point] * left)
		var now: Vector3 = (shown[point] * left)
		var gone: bool = maxf(lasting.length(), now.length()) < topology.tolerance * 0.1
		self.set_offset(point, Vector3.ZERO if gone else lasting, Vector3.ZERO if gone else now)
	self.forget_whole_points()
	return moved

## Pulls back what lies beyond `max_depth`.
func limit(basis: Basis, max_depth: float) -> PackedInt32Array:
	var moved: PackedInt32Array = PackedInt32Array()
	for point in dented:
		var depth: float = maxf((basis * kept[point]).length(), (basis * shown[point]).length())
		if depth <= max_depth:
			continue
		var lasting: Vector3 = self.limited(kept[point], basis, max_depth)
		self.set_offset(point, lasting, self.limited(shown[point], basis, max_depth))
		moved.append(point)
	self.forget_whole_points()
	return moved

## Replaces every offset. The points that it returns may repeat.
func replace(points: PackedInt32Array, offsets: PackedVector3Array) -> PackedInt32Array:
	var moved: PackedInt32Array = self.repair(1.0)
	for index in range(points.size()):
		self.set_offset(points[index], offsets[index], offsets[index])
	moved.append_array(points)
	self.forget_whole_points()
	return moved

## The mean of the lasting depth over the surface, in the world's units.
func mean_depth(basis: Basis) -> float:
	var areas: PackedFloat32Array = topology.areas
	var sum: float = 0.0
	for point in dented:
		sum += areas[point] * (basis * kept[point]).length()
	return sum / topology.total_area if sum > 0.0 else 0.0

## The way in the world from a dent's centre to the nearest point within `distance`; infinite if there is none.
func way_to_nearest(dent: _Press, distance: float) -> Vector3:
	var nearest: Vector3 = Vector3.INF
	var shortest: float = distance
	for point in grid.gather(dent.center, dent.reach(distance)):
		var place: Vector3 = (topology.points[point] + kept[point])
		var way: Vector3 = (dent.basis * (place - dent.center))
		if way.length() > shortest:
			continue
		shortest = way.length()
		nearest = way
	return nearest

func set_springing(point: int, lasting: Vector3, now: Vector3) -> void:
	self.set_offset(point, lasting, now)
	low = low.min((topology.points[point] + now))
	high = high.max((topology.points[point] + now))
	if (flags[point] & SPRINGING) == 0:
		springing.append(point)
	flags[point] = flags[point] | SPRINGING

func set_offset(point: int, lasting: Vector3, now: Vector3) -> void:
	var place: Vector3 = (topology.points[point] + lasting)
	kept[point] = lasting
	shown[point] = now
	grid.place(point, place)
	low = low.min(place)
	high = high.max(place)
	if (flags[point] & DENTED) != 0:
		return
	flags[point] = flags[point] | DENTED
	dented.append(point)

func forget_whole_points() -> void:
	var still_dented: PackedInt32Array = PackedInt32Array()
	for point in dented:
		if kept[point].length() + shown[point].length() > 0.0:
			still_dented.append(point)
		else:
			flags[point] = flags[point] & SPRINGING
	dented = still_dented
	if not still_dented.is_empty():
		return
	low = topology.low
	high = topology.high

# Stops a hair short of the limit, so that rounding never carries a vertex past it.
static func limited(offset: Vector3, basis: Basis, max_depth: float) -> Vector3:
	var depth: float = (basis * offset).length()
	var deepest: float = max_depth * SHORT_OF_LIMIT
	if depth <= deepest:
		return offset
	var share: float = deepest / depth
	return (offset * share)
