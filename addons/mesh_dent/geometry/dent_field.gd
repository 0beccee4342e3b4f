# Generated from scripts/mesh_dent/geometry/dent_field.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## How far each point of one instance has moved. Every change returns the points that it moved.

const _PointTree = preload("res://addons/mesh_dent/geometry/point_tree.gd")
const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")

const SHORT_OF_LIMIT: float = 0.99999
## A move this small a share of the offset is rounding: the point is at its limit.
const ROUNDING: float = 0.000001
## A light blow already smooths fully, long before it has taken the depth out.
const SMOOTHING: float = 8.0

var topology: _Topology = _Topology.new()
## The offsets that last: these are saved, and collision follows them.
var kept: PackedVector3Array = PackedVector3Array()
## The offsets that are drawn: those kept, and what has yet to spring back.
var shown: PackedVector3Array = PackedVector3Array()
## The points that may have an offset of either kind.
var dented: PackedInt32Array = PackedInt32Array()
## No offset is longer than this.
var deepest: float = 0.0
## For the topology's tree.
var slack: PackedFloat32Array = PackedFloat32Array()
var is_springing: bool = false
var is_dented: PackedByteArray = PackedByteArray()

static func create(of: _Topology) -> _DentField:
	var field: _DentField = _DentField.new()
	field.topology = of
	field.kept.resize(of.points.size())
	field.shown.resize(of.points.size())
	field.is_dented.resize(of.points.size())
	field.clear()
	return field

func press(dent: _Press) -> PackedInt32Array:
	var points: PackedInt32Array = PackedInt32Array()
	var steps: PackedVector3Array = PackedVector3Array()
	var rest: PackedVector3Array = topology.points
	var offsets: PackedVector3Array = kept
	var basis: Basis = dent.basis
	var center: Vector3 = dent.center
	var radius_squared: float = dent.radius * dent.radius
	var falloff: float = dent.falloff
	for point in self.near(center, dent.reach()):
		var place: Vector3 = (rest[point] + offsets[point])
		var squared: float = (basis * (place - center)).length_squared()
		if squared >= radius_squared:
			continue
		# A bell that is level at the rim, so a dent has no crease around it. The falloff narrows or widens it.
		var inside: float = 1.0 - squared / radius_squared
		var bell: float = inside * inside
		var weight: float = bell / (bell + falloff * (1.0 - bell))
		points.append(point)
		steps.append((dent.push * weight))
	return self.push(points, steps, basis, dent.max_depth, 0.0)

## The points within `reach` of `center` along each axis, and some further off.
func near(center: Vector3, reach: Vector3) -> PackedInt32Array:
	return topology.tree.gather((center - reach), (center + reach), slack)

## Moves each point by its step, of which the share `spring_back` does not last. `basis` leads to the world.
func push(points: PackedInt32Array, steps: PackedVector3Array, basis: Basis, max_depth: float, spring_back: float) -> PackedInt32Array:
	var moved: PackedInt32Array = PackedInt32Array()
	var rest: PackedVector3Array = topology.points
	var tree: _PointTree = topology.tree
	var leaf_of: PackedInt32Array = tree.leaf_of
	var lasting: PackedVector3Array = kept
	var drawn: PackedVector3Array = shown
	var room: PackedFloat32Array = slack
	var listed: PackedByteArray = is_dented
	var most: float = max_depth * SHORT_OF_LIMIT
	var springs: bool = is_springing or spring_back > 0.0
	var longest: float = deepest
	for index in range(points.size()):
		var point: int = points[index]
		var now: Vector3 = (drawn[point] + steps[index])
		if (basis * now).length() > most:
			now = self.limited(now, basis, max_depth)
		var depth: float = now.length()
		var place: Vector3 = (rest[point] + lasting[point])
		if (rest[point] + now).distance_to(place) <= depth * ROUNDING:
			continue
		drawn[point] = now
		if springs:
			now = (lasting[point] + steps[index].lerp(Vector3.ZERO, spring_back))
			now = self.limited(now, basis, max_depth)
			depth = maxf(depth, now.length())
		lasting[point] = now
		if depth > longest:
			longest = depth
		if depth > room[leaf_of[point]]:
			tree.loosen(room, point, depth)
		if listed[point] == 0:
			dented.append(point)
		listed[point] = 1
		moved.append(point)
	deepest = longest
	if not moved.is_empty():
		is_springing = springs
	return moved

## Takes a share of what has yet to spring back; 1 ends the motion.
func relax(share: float) -> PackedInt32Array:
	var moved: PackedInt32Array = dented
	var lasting: PackedVector3Array = kept
	var drawn: PackedVector3Array = shown
	if share < 1.0:
		for point in moved:
			drawn[point] = drawn[point].lerp(lasting[point], share)
		return moved
	for point in moved:
		drawn[point] = lasting[point]
	is_springing = false
	self.take_stock()
	return moved

## Takes a share off every offset. Once none can be seen they become zero, so that repeated repairs come to an end.
func repair(share: float) -> PackedInt32Array:
	var moved: PackedInt32Array = dented
	var lasting: PackedVector3Array = kept
	var drawn: PackedVector3Array = shown
	var left: float = 1.0 - share
	deepest *= left
	if deepest < topology.tolerance * 0.1:
		self.clear()
		return moved
	for point in moved:
		lasting[point] = (lasting[point] * left)
		drawn[point] = (drawn[point] * left)
	return moved

## Smooths the offsets within a press's radius, by up to `share` at its centre. Each moves towards the mean of its
## neighbours', which takes out creases first, and loses some depth, so that hammering on makes the place whole.
func hammer(area: _Press, share: float) -> PackedInt32Array:
	var moved: PackedInt32Array = PackedInt32Array()
	var weights: PackedFloat32Array = PackedFloat32Array()
	var lasting: PackedVector3Array = kept
	for point in self.near(area.center, area.reach()):
		if is_dented[point] == 0:
			continue
		var place: Vector3 = (topology.points[point] + lasting[point])
		var away: float = (area.basis * (place - area.center)).length()
		if away >= area.radius:
			continue
		var inside: float = 1.0 - (away * away) / (area.radius * area.radius)
		moved.append(point)
		weights.append(share * inside * inside)
	for index in range(moved.size()):
		var point: int = moved[index]
		var fan: PackedInt32Array = topology.fan_of(point)
		var mean: Vector3 = Vector3.ZERO
		for neighbour in fan:
			mean = (mean + (lasting[neighbour] / fan.size()))
		var now: Vector3 = lasting[point].lerp(mean, minf(weights[index] * SMOOTHING, 1.0))
		now = now.lerp(Vector3.ZERO, weights[index] * 0.5)
		if now.length() < topology.tolerance:
			now = Vector3.ZERO
		self.set_offset(point, now, now)
	self.take_stock()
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
	self.take_stock()
	return moved

## Replaces every offset. The points that it returns may repeat.
func replace(points: PackedInt32Array, offsets: PackedVector3Array) -> PackedInt32Array:
	var moved: PackedInt32Array = self.repair(1.0)
	for index in range(points.size()):
		self.set_offset(points[index], offsets[index], offsets[index])
	moved.append_array(points)
	self.take_stock()
	return moved

## The sum of the lasting depths, in the world's units, of some points, each times its area.
func weighted_depth(points: PackedInt32Array, basis: Basis) -> float:
	var areas: PackedFloat32Array = topology.areas
	var lasting: PackedVector3Array = kept
	var sum: float = 0.0
	for point in points:
		sum += areas[point] * (basis * lasting[point]).length()
	return sum

func set_offset(point: int, lasting: Vector3, now: Vector3) -> void:
	kept[point] = lasting
	shown[point] = now
	topology.tree.loosen(slack, point, lasting.length())
	if is_dented[point] == 0:
		dented.append(point)
	is_dented[point] = 1

# Forgets the points that are whole, and finds the deepest of the others.
func take_stock() -> void:
	var still_dented: PackedInt32Array = PackedInt32Array()
	var longest: float = 0.0
	for point in dented:
		var depth: float = maxf(kept[point].length(), shown[point].length())
		if depth > longest:
			longest = depth
		if depth > 0.0:
			still_dented.append(point)
		else:
			is_dented[point] = 0
	dented = still_dented
	deepest = longest
	if still_dented.is_empty():
		self.clear()

func clear() -> void:
	kept.fill(Vector3.ZERO)
	shown.fill(Vector3.ZERO)
	is_dented.fill(0)
	dented = PackedInt32Array()
	slack = topology.tree.no_slack()
	deepest = 0.0
	is_springing = false

# Stops a hair short of the limit, so that rounding never carries a vertex past it.
static func limited(offset: Vector3, basis: Basis, max_depth: float) -> Vector3:
	var depth: float = (basis * offset).length()
	var most: float = max_depth * SHORT_OF_LIMIT
	if depth <= most:
		return offset
	var share: float = most / depth
	return (offset * share)
