# Generated from scripts/water_world/nodes/water_buoyancy.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_buoyancy.svg")
class_name WaterBuoyancy
extends Node2D
## Makes a rigid body float, right itself and drift with the current.
##
## Add it as a child of a [RigidBody2D]. The lift acts on the part of the body's collision shapes that is under the
## surface. A body at rest falls asleep, and wakes when the water around it changes.

const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Hull = preload("res://addons/water_world/nodes/parts/hull.gd")
const _Latch = preload("res://addons/water_world/world/machines/latch.gd")
const _Sample = preload("res://addons/water_world/nodes/parts/sample.gd")
const _Worlds = preload("res://addons/water_world/nodes/parts/worlds.gd")

const _SLEEPING_TICKS: int = 8
const _MAX_TURNS: int = 24
const _CLOSE_ENOUGH: float = 0.002
const _NO_BODY: String = "Make this WaterBuoyancy a child of the RigidBody2D that should float."

## Emitted when the body meets a liquid. [param speed] is in pixels a second.
signal entered(liquid: WaterLiquid, speed: float)
## Emitted when the body has left the liquid.
signal exited
## The world to float in. Leave it empty to use the one that the body is in.
@export
var world: WaterWorld = null

## The body's density relative to water, whatever its mass. At 0.5 it floats half under. Above 1 it sinks.
@export_range(0.02, 5, 0.01, "or_greater")
var density: float = 0.5:
	set(value):
		if _Checks.within("density", value, 0.0001, _Checks.LARGE):
			density = value

## How quickly the liquid brings the body to its own speed and stops it spinning, per second.
@export_range(0, 20, 0.1, "or_greater")
var drag: float = 4.0:
	set(value):
		if _Checks.within("drag", value, 0.0, _Checks.LARGE):
			drag = value

## How strongly the body turns back to no rotation, as if it had a keel. At 0, only its shape decides.
@export_range(0, 2, 0.01)
var righting: float = 0.7:
	set(value):
		if _Checks.within("righting", value, 0.0, _Checks.LARGE):
			righting = value

## Whether entering makes a wave and droplets.
@export
var splash_waves: bool = true
var _hull: _Hull = _Hull.new()
var _wet: _Latch = _Latch.new()
var _around: _Sample = _Sample.new()
var _ticks: int = 0
var _submersion: float = 0.0
var _last_speed: float = 0.0
# The surface as a point, and how far it drops for each pixel to the right.
var _waterline: Vector2 = Vector2.ZERO
var _slope: float = 0.0
var _resting_lift: float = 0.0
var _restless: float = 0.0

## The share of the body's area that is under the surface, from 0 to 1.
func get_submersion() -> float:
	return _submersion

# Unlike _ready and _physics_process, this still runs when a game's script extends the class.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		self._float(self.get_physics_process_delta_time())
	elif what == Node.NOTIFICATION_ENTER_TREE:
		_Hull.keep_warnings_fresh(self)
	elif what == Node.NOTIFICATION_READY and not Engine.is_editor_hint():
		self.set_physics_process_internal(true)
		# Spreads the bodies that sleep over the ticks.
		_ticks = (self.get_parent()).get_index()
		if self.get_parent() as RigidBody2D == null:
			push_error("" + str(self.get_path()) + ": " + str(WaterBuoyancy._NO_BODY))

func _get_configuration_warnings() -> PackedStringArray:
	var body: RigidBody2D = self.get_parent() as RigidBody2D
	return PackedStringArray([WaterBuoyancy._NO_BODY]) if body == null else _Hull.warnings(body)

func _float(delta: float) -> void:
	var body: RigidBody2D = self.get_parent() as RigidBody2D
	if body == null or delta <= 0.0:
		return
	_ticks += 1
	if body.sleeping and _restless <= 0.0 and _ticks % WaterBuoyancy._SLEEPING_TICKS != 0:
		return
	var water: WaterWorld = _Worlds.find(self, world if is_instance_valid(world) else null)
	_hull.measure(body)
	var rect: Rect2 = _hull.rect
	var surface: float = INF if water == null else self._submerge(water)
	var state: PhysicsDirectBodyState2D = PhysicsServer2D.body_get_direct_state(body.get_rid())
	# A body that will reach the liquid in this tick meets it now, or it would be deep inside before it was lifted.
	var fall: float = 0.0 if state == null else maxf(0.0, state.linear_velocity.y + state.total_gravity.y * delta) * delta
	_submersion = _hull.cut_share if surface < rect.end.y else 0.0
	_around.clear()
	if water != null and surface < rect.end.y + fall:
		var under: Vector2 = Vector2(rect.get_center().x, surface + water.get_cell_extent().y * 0.02)
		_around.read(water, _hull.cut_center if _submersion > 0.0 else under, rect)
	var liquid: WaterLiquid = _around.liquid
	if water != null and liquid != null and state != null:
		var full_lift: float = self._density_around(water, liquid, surface) / density
		if self._is_awake(body, _submersion * full_lift, _around.flow, delta):
			self._push(body, state, full_lift, drag * liquid._thickness() * delta, delta)
	else:
		_submersion = 0.0
		if self._is_awake(body, 0.0, Vector2.ZERO, delta) and body.sleeping:
			body.sleeping = false
	var enter_depth: float = rect.size.y * minf(0.1, density * 0.5)
	var speed: float = maxf(_last_speed, body.linear_velocity.length())
	_last_speed = body.linear_velocity.length()
	if _submersion == 0.0 and not _wet.on:
		return
	if not _wet.update_wet(rect.end.y - surface, enter_depth, rect.size.y * 0.5, delta):
		return
	if _wet.on:
		# A light body has little to give the water, and its own wave must not throw it higher than it fell from.
		if splash_waves:
			_Worlds.splash(water, rect, surface, speed * minf(1.0, density * 2.0))
		entered.emit(liquid, speed)
	else:
		exited.emit()

# Cuts the hull along the surface, sampled under each half so that the body rides waves. Returns the surface's y.
func _submerge(water: WaterWorld) -> float:
	var rect: Rect2 = _hull.rect
	if not rect.has_area():
		return INF
	var center: Vector2 = rect.get_center()
	var reach: Vector2 = Vector2(rect.size.x * 0.25, 0.0)
	var left: float = _Worlds.surface_at(water, (center - reach), rect)
	var right: float = _Worlds.surface_at(water, (center + reach), rect)
	# A steeper step is not a wave: one half is over a ledge or under a roof.
	var is_wave: bool = absf(right - left) < reach.x * 2.0
	var surface: float = (left + right) * 0.5 if is_wave else minf(left, right)
	_waterline = Vector2(center.x, surface)
	_slope = (right - left) / (reach.x * 2.0) if is_wave else 0.0
	if surface < rect.end.y:
		_hull.cut(_waterline, _slope)
	return surface

# The mean density over the body's height, so that it can rest between two layers.
func _density_around(water: WaterWorld, liquid: WaterLiquid, surface: float) -> float:
	if water.liquids.size() < 2 or _submersion == 0.0:
		return liquid.density
	var column: Rect2 = Rect2(_hull.cut_center.x - 0.5, _hull.rect.position.y, 1.0, _hull.rect.size.y)
	var wet_share: float = minf(1.0, (column.end.y - surface) / column.size.y)
	if water.get_submersion(column, _around.index) > wet_share * 0.98:
		return liquid.density
	var weight: float = 0.0
	var total: float = 0.0
	for index in range(water.liquids.size()):
		var share: float = water.get_submersion(column, index)
		if share <= 0.0:
			continue
		total += share
		weight += share * (water.get_liquid_resource(index)).density
	return weight / total if total > 0.0 else liquid.density

# Any force wakes a body, so a sleeping one gets none until the water changes, and then for long enough to get going.
func _is_awake(body: RigidBody2D, lift: float, flow: Vector2, delta: float) -> bool:
	if body.freeze:
		return false
	_restless -= delta
	if not body.sleeping:
		_resting_lift = lift
	elif absf(lift - _resting_lift) > 0.02 or flow.length() > 2.0:
		_resting_lift = lift
		_restless = 0.5
	return not body.sleeping or _restless > 0.0

# The forces are those at the end of the tick (backward Euler), which can take energy away but never add any, however
# light the body or long the tick. `full_lift` is the liquid that all of the body would displace, in its own masses,
# and `braking` the drag of one such mass over the tick.
func _push(body: RigidBody2D, state: PhysicsDirectBodyState2D, full_lift: float, braking: float, delta: float) -> void:
	var lift: float = full_lift * self._share_after_tick(state, full_lift, braking, delta)
	var falling: Vector2 = (state.linear_velocity + (state.total_gravity * delta))
	var change: Vector2 = (self._velocity_with(state, lift, braking, delta) - falling)
	body.apply_central_force((change * (body.mass / delta)))
	if state.inverse_inertia <= 0.0 or lift == 0.0:
		return
	var size: Vector2 = _hull.rect.size
	var weight: Vector2 = (state.total_gravity * body.mass)
	var arm: Vector2 = (_hull.cut_center - (body.global_position + state.center_of_mass))
	var keel: float = righting * size.y * 0.5 * minf(1.0, lift) * weight.length()
	var torque: float = -arm.cross(weight) * lift - sin(body.global_rotation) * keel
	# At most how much more torque a radian of tilt would bring: from the waterline, from the arm and from the keel.
	var waterline: float = (full_lift * size.x * size.x * size.x) / (12.0 * _hull.area)
	var stiffness: float = (waterline + arm.length() * lift) * weight.length() + keel
	var damping: float = braking * lift + stiffness * state.inverse_inertia * delta * delta
	var spin: float = (state.angular_velocity + torque * state.inverse_inertia * delta) / (1.0 + damping)
	body.apply_torque((spin - state.angular_velocity) / (state.inverse_inertia * delta))

# The share that is under the surface where the lift of that share takes the body. It leaves the hull cut there.
func _share_after_tick(state: PhysicsDirectBodyState2D, full_lift: float, braking: float, delta: float) -> float:
	var low: float = 0.0
	var high: float = 1.0
	var share: float = _submersion
	var last_share: float = 0.0
	var last_miss: float = 0.0
	for turn in range(WaterBuoyancy._MAX_TURNS):
		var drop: float = self._velocity_with(state, share * full_lift, braking, delta).y * delta
		_hull.cut(Vector2(_waterline.x, _waterline.y - drop), _slope)
		var miss: float = _hull.cut_share - share
		if absf(miss) * full_lift < WaterBuoyancy._CLOSE_ENOUGH:
			break
		if miss > 0.0:
			low = share
		else:
			high = share
		# The secant method, falling back on halving.
		var next: float = share + miss
		if turn > 0 and miss != last_miss:
			next = share + (miss * (share - last_share)) / (last_miss - miss)
		last_share = share
		last_miss = miss
		share = next if next > low and next <= high else (low + high) * 0.5
	return share

func _velocity_with(state: PhysicsDirectBodyState2D, lift: float, braking: float, delta: float) -> Vector2:
	var pulled: Vector2 = (state.linear_velocity + (state.total_gravity * ((1.0 - lift) * delta)))
	return pulled.lerp(_around.flow, 1.0 - 1.0 / (1.0 + braking * lift))
