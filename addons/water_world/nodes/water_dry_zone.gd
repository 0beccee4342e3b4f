# Generated from scripts/water_world/nodes/water_dry_zone.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_dry_zone.svg")
class_name WaterDryZone
extends WaterRegion
## Keeps the inside of a hull dry, and lends it the lift of the air there.
##
## Add it to a [RigidBody2D] that has a [WaterBuoyancy], and fit it to the hollow between the collision shapes. No liquid
## is drawn inside, and swimmers and cargo stay dry there. Its top edge is the rim: while that is under, it fills.

const _Hollow = preload("res://addons/water_world/terrain/hollow.gd")

const _WEIR: float = 25.0
const _DRAINING: float = 0.5
const _AWASH: float = 0.95

## Emitted when the liquid inside has risen to the level outside, so that the zone lifts no more.
signal swamped

## A convex outline to use instead of the rectangle, for a hull with sloping sides.
@export
var polygon: PackedVector2Array = PackedVector2Array():
	set(value):
		polygon = value
		self._refresh()

## Whether it has a lid, as a submarine does. Then it stays dry at any depth.
@export
var sealed: bool = false

## How high the liquid stands inside, from 0 to 1. Lower it to bail, or raise it for a leak or a ballast tank.
@export_range(0, 1, 0.01)
var fill: float = 0.0:
	set(value):
		# Bailing and leaking overshoot as a matter of course.
		fill = clampf(value, 0.0, 1.0) if is_finite(value) else value
		_hollow.fill = fill if is_finite(value) else 0.0

var _hollow: _Hollow = _Hollow.new()
# What the outline was made from.
var _made_from: PackedVector2Array = PackedVector2Array()
var _rim: PackedVector2Array = PackedVector2Array()
var _last_place: Transform2D = Transform2D.IDENTITY
var _swamped: bool = false

## Whether it has emitted [signal swamped], and has not been bailed or lifted out since.
func is_swamped() -> bool:
	return _swamped

func _claim(water: WaterWorld, active: bool) -> void:
	var hollows: Array[_Hollow] = water._world.machines.hollows
	self._reshape()
	if active:
		self._report(water)
	var works: bool = active and _rim.size() == 2 and self._problem(water) == ""
	if works == hollows.has(_hollow):
		return
	if not works:
		hollows.erase(_hollow)
		return
	var holder: Node = self.get_parent()
	while holder != null and not (holder is RigidBody2D):
		holder = holder.get_parent()
	_hollow.carrier = 0 if holder == null else holder.get_instance_id()
	_hollow.node = self
	_last_place = global_transform
	_hollow.earlier = _last_place
	hollows.append(_hollow)

func _tick(water: WaterWorld, delta: float) -> void:
	var hollow: _Hollow = _hollow
	hollow.earlier = _last_place
	_last_place = global_transform
	if sealed or not water._world.machines.hollows.has(hollow):
		return
	hollow.follow()
	if hollow.area == 0.0:
		return
	var height: float = hollow.rect.size.y
	var outside: float = water.get_surface_y(hollow.rect.get_center())
	var inflow: float = 0.0
	for end in (_last_place * _rim):
		var surface: float = water.get_surface_y(end)
		var over: float = clampf(minf(end.y, hollow.inner_level()) - surface, 0.0, height)
		if over == 0.0:
			continue
		outside = minf(outside, surface)
		inflow += WaterDryZone._WEIR * maxf(over, minf(end.y - surface, height)) * sqrt(over)
	var level: float = clampf((hollow.rect.end.y - outside) / height, 0.0, 1.0)
	if fill > level:
		fill = maxf(level, fill - WaterDryZone._DRAINING * delta)
	elif inflow > 0.0:
		fill = minf(level, fill + (inflow * delta) / hollow.area)
	if _swamped:
		_swamped = fill > level * 0.5
	elif inflow > 0.0 and fill >= level * WaterDryZone._AWASH:
		_swamped = true
		swamped.emit()

func _problem(_water_world: WaterWorld) -> String:
	if not is_finite(fill):
		return "Set \"Fill\" to a number from 0 to 1."
	if polygon.is_empty() or _rim.size() == 2:
		return ""
	return "Give \"Polygon\" three or more finite points that are not in a line, or clear it to use \"Size\"."

func _advice() -> String:
	var body: RigidBody2D = self.get_parent() as RigidBody2D
	if body == null or not body.find_children("*", "WaterBuoyancy", false, false).is_empty():
		return ""
	return "Add a WaterBuoyancy to \"" + str(body.name) + "\", so that this can lift it."

func _needs_open_cells() -> bool:
	return false

func _can_turn() -> bool:
	return true

func _guide_shapes(_water_world: WaterWorld) -> Array[PackedVector2Array]:
	var shapes: Array[PackedVector2Array] = []
	if _rim.size() == 2:
		shapes.append((global_transform * _hollow.outline))
	return shapes

func _tint() -> Color:
	return Color(0.95, 0.85, 0.6)

# The rim is the widest edge that faces up. There is none if the outline has no area.
func _reshape() -> void:
	var box: Rect2 = Rect2((size * -0.5), size)
	var points: PackedVector2Array = WaterRegion._corners(box) if polygon.is_empty() else polygon
	if points == _made_from:
		return
	_made_from = points.duplicate()
	_rim = PackedVector2Array()
	self.queue_redraw()
	if points.size() < 3 or not is_finite(_Hollow.signed_area(points)):
		return
	var outline: PackedVector2Array = Geometry2D.convex_hull(points).slice(1)
	var turn: float = signf(_Hollow.signed_area(outline))
	var widest: float = 0.0
	for index in range(outline.size()):
		var next: Vector2 = outline[(index + 1) % outline.size()]
		if (next.x - outline[index].x) * turn <= widest:
			continue
		widest = (next.x - outline[index].x) * turn
		_rim = PackedVector2Array([outline[index], next])
	if widest > 0.0:
		_hollow.reshape(outline)
