# Generated from scripts/water_world/nodes/water_buoyancy.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_buoyancy.svg")
class_name WaterBuoyancy
extends Node2D
## Makes a rigid body float, right itself, and be carried and turned by the liquid.
##
## Add it as a child of a [RigidBody2D]. Lift and drag act on the part of the body's collision shapes that is under the
## surface, and falls and jets push where they hit. A body at rest falls asleep, and wakes when the water around it changes.

const _Checks = preload("res://addons/water_world/world/checks.gd")
const _OpenPlaces = preload("res://addons/water_world/world/open_places.gd")
const _Displacement = preload("res://addons/water_world/nodes/parts/displacement.gd")
const _Hull = preload("res://addons/water_world/nodes/parts/hull.gd")
const _Latch = preload("res://addons/water_world/world/machines/latch.gd")
const _Machines = preload("res://addons/water_world/world/machines/machines.gd")
const _Sample = preload("res://addons/water_world/nodes/parts/sample.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Strike = preload("res://addons/water_world/nodes/parts/strike.gd")
const _Worlds = preload("res://addons/water_world/nodes/parts/worlds.gd")

const _SLEEPING_TICKS: int = 8
const _SHORT_TICK: float = 0.02
const _LEARNING: float = 0.1
const _PRESSING: float = 0.25
const _GENTLE: float = 0.25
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

## How strongly the body turns back to no rotation, as if it had a keel. At 0, only its shape decides, as a wheel needs.
@export_range(0, 2, 0.01)
var righting: float = 0.7:
	set(value):
		if _Checks.within("righting", value, 0.0, _Checks.LARGE):
			righting = value

## Whether entering makes a wave and droplets.
@export
var splash_waves: bool = true
## Whether the body takes up room, under the PRESSURE rule: it raises the level by its wet area, and leaves a bow wave
## and a wake. The amount of liquid does not change.
@export
var displaces: bool = false
var _hull: _Hull = _Hull.new()
var _wet: _Latch = _Latch.new()
var _around: _Sample = _Sample.new()
var _strike: _Strike = _Strike.new()
var _displacement: _Displacement = _Displacement.new()
var _ticks: int = 0
var _submersion: float = 0.0
var _last_speed: float = 0.0
# The surface as a point, and how far it drops for each pixel to the right.
var _waterline: Vector2 = Vector2.ZERO
var _slope: float = 0.0
# The most that can be under, in areas of the body. Its dry zones add to it.
var _most_share: float = 1.0
# The body's velocity and spin at the end of this tick, as far as they have been worked out.
var _velocity: Vector2 = Vector2.INF
var _spin: float = 0.0
# What a load, a joint or the game has lately added to its velocity in a tick.
var _outside: Vector2 = Vector2.ZERO
# The last push, and all that the velocity gained with it. In a crowd, a gentle one serves for the next tick too.
var _force: Vector2 = Vector2.ZERO
var _torque: float = 0.0
var _gained: Vector2 = Vector2.ZERO
var _push_lasts: bool = false
# The liquid that all of the body would displace, in its own masses.
var _full_lift: float = 0.0
# Of the last look at the liquid: how long ago, from where, the surface, and how fast that sinks.
var _unsensed: float = 0.0
var _seen_at: Vector2 = Vector2.ZERO
var _last_surface: float = INF
var _receding: float = 0.0
var _may_guess: bool = false
# While it may, it looks once in this many ticks.
var _period: int = 2
var _resting_lift: float = 0.0
var _restless: float = 0.0

## The share of the body's area, with its dry zones, that is under the surface, from 0 to 1.
func get_submersion() -> float:
	return minf(1.0, _submersion / _most_share)

# Unlike _ready and _physics_process, this still runs when a game's script extends the class.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		self._float(self.get_physics_process_delta_time())
	elif what == Node.NOTIFICATION_ENTER_TREE:
		_Hull.keep_warnings_fresh(self)
	elif what == Node.NOTIFICATION_EXIT_TREE:
		_displacement.withdraw()
	elif what == Node.NOTIFICATION_READY and not Engine.is_editor_hint():
		self.set_physics_process_internal(true)
		self.add_to_group(_OpenPlaces.BODIES)
		# Spreads the bodies that sleep over the ticks.
		_ticks = (self.get_parent()).get_index()
		if self.get_parent() as RigidBody2D == null:
			push_error("" + str(self.get_path()) + ": " + str(WaterBuoyancy._NO_BODY))

# Where a world is to make no solid.
func _room_in(asking: WaterWorld) -> Rect2:
	var body: RigidBody2D = self.get_parent() as RigidBody2D
	if body == null or not _Worlds.may_hold(asking, self, world if is_instance_valid(world) else null):
		return Rect2()
	# Each physics tick measures it, but the world may step before the first.
	if _hull.area == 0.0:
		self._measure(body, null)
	return _hull.rect

func _get_configuration_warnings() -> PackedStringArray:
	var body: RigidBody2D = self.get_parent() as RigidBody2D
	if body == null:
		return PackedStringArray([WaterBuoyancy._NO_BODY])
	var found: PackedStringArray = _Hull.warnings(body)
	if righting > 0.0 and self._is_pinned(body):
		found.append("A PinJoint2D holds this body. If it is a wheel, set \"Righting\" to 0, or it will not turn.")
	var water: WaterWorld = _Worlds.find(self, world if is_instance_valid(world) else null)
	if displaces and water != null and water.flow_rule != WaterWorld.FlowRule.PRESSURE:
		found.append("\"Displaces\" needs the Pressure flow rule. Change \"Flow Rule\" on the WaterWorld.")
	return found

func _is_pinned(body: RigidBody2D) -> bool:
	var scene: Node = body if owner == null else owner
	for node in scene.find_children("*", "PinJoint2D", true, false):
		var joint: PinJoint2D = node
		var ends: Array[Node] = [joint.get_node_or_null(joint.node_a), joint.get_node_or_null(joint.node_b)]
		var other: Node = ends[1] if ends[0] == body else ends[0]
		if ends.has(body) and not (other is RigidBody2D):
			return true
	return false

# Here and below, the engine's getters are called: reading a property by its name takes several times as long.
func _float(delta: float) -> void:
	var body: RigidBody2D = self.get_parent() as RigidBody2D
	if body == null or delta <= 0.0:
		return
	_ticks += 1
	_unsensed += delta
	if body.is_sleeping() and _restless <= 0.0 and _ticks % WaterBuoyancy._SLEEPING_TICKS != 0:
		return
	var place: Transform2D = body.get_global_transform()
	var stayed: bool = place.origin.distance_to(_seen_at) < _hull.thickness and not body.is_freeze_enabled()
	var guesses: bool = _may_guess and stayed and _ticks % _period != 0
	if guesses and _full_lift == 0.0:
		return
	if guesses and _push_lasts:
		_push_lasts = false
		_velocity = (_velocity + _gained)
		self._apply(body)
		return
	var state: PhysicsDirectBodyState2D = PhysicsServer2D.body_get_direct_state(body.get_rid())
	if state == null:
		return
	if guesses:
		_hull.place_at(place)
		_waterline = Vector2(_hull.rect.get_center().x, _last_surface + _receding * _unsensed)
		self._push(body, state, delta)
	else:
		self._sense(body, state, delta)

func _sense(body: RigidBody2D, state: PhysicsDirectBodyState2D, delta: float) -> void:
	var seconds: float = minf(_unsensed, delta * WaterBuoyancy._SLEEPING_TICKS)
	var water: WaterWorld = _Worlds.find(self, world if is_instance_valid(world) else null)
	var lake: _State = _around.begin(water)
	_unsensed = 0.0
	_push_lasts = false
	self._measure(body, null if lake == null else water)
	var rect: Rect2 = _hull.rect
	var surface: float = INF if lake == null or _hull.area == 0.0 else self._submerge(lake, state, delta)
	var liquid: WaterLiquid = _around.liquid
	if liquid == null:
		_submersion = 0.0
	_strike.mass = 0.0
	if lake != null and surface > rect.position.y and water.running:
		_strike.find(lake.sim, _hull, _around, water.steps_per_second)
	if lake != null and displaces:
		self._displace(water, state, surface, seconds)
	else:
		_displacement.withdraw()
	_full_lift = 0.0 if liquid == null else self._density_around(water, liquid, surface) / density
	var awake: bool = self._is_awake(body, _submersion * _full_lift, seconds)
	if awake and (liquid != null or _strike.mass > 0.0):
		self._push(body, state, delta)
	else:
		_velocity = Vector2.INF
		if liquid == null:
			_outside = Vector2.ZERO
		if awake and body.is_sleeping():
			body.sleeping = false
	# Looking at the liquid is most of the cost, so a body whose next tick holds no surprise goes on from what it saw.
	var speed: float = state.get_linear_velocity().length()
	var drop: float = surface - _last_surface
	var receding: float = drop / seconds if is_finite(drop) else 0.0
	var surprise: float = minf(absf(drop), absf(drop - _receding * seconds))
	var steady: bool = is_finite(drop) and surprise < rect.size.y * 0.25 and _submersion > 0.0
	var blind: float = delta * _period
	var closing: float = maxf(0.0, state.get_linear_velocity().y - receding) + state.get_total_gravity().y * blind * 0.5
	var clear: bool = surface - rect.end.y > closing * blind
	_may_guess = awake and delta < WaterBuoyancy._SHORT_TICK and _strike.mass == 0.0
	_may_guess = _may_guess and (clear or (steady and _around.least_hollow == 0.0))
	_receding = receding
	_last_surface = surface
	_seen_at = state.get_transform().origin
	self._signal(water, surface, maxf(_last_speed, speed), seconds)
	_last_speed = speed

func _displace(water: WaterWorld, state: PhysicsDirectBodyState2D, surface: float, seconds: float) -> void:
	# A sleeping body cannot rise, so the ripples of its own displacement must not count as wetting it further.
	var held: bool = state.is_sleeping() and _full_lift > 0.0 and _submersion > 0.0 and _resting_lift > 0.0
	var wet_area: float = (_resting_lift / _full_lift if held else _submersion) * _hull.area
	var through: float = state.get_linear_velocity().x - _around.flow.x
	var wave: float = _Displacement.wave_of(_hull.rect, surface, through, state.get_total_gravity().length())
	_displacement.follow(water._world.machines, _hull, _around, _waterline, wet_area, wave, seconds)

func _signal(water: WaterWorld, surface: float, speed: float, seconds: float) -> void:
	if _submersion == 0.0 and not _wet.on:
		return
	var rect: Rect2 = _hull.rect
	var enter_depth: float = rect.size.y * minf(0.1, density * 0.5)
	if not _wet.update_wet(rect.end.y - surface, enter_depth, rect.size.y * 0.5, seconds):
		return
	if _wet.on:
		# A light body has little to give the water, and its own wave must not throw it higher than it fell from.
		if splash_waves:
			_Worlds.splash(water, rect, surface, speed * minf(1.0, density * 2.0))
		entered.emit(_around.liquid, speed)
	else:
		exited.emit()

func _measure(body: RigidBody2D, water: WaterWorld) -> void:
	# Reading the shapes costs as much as the rest of measuring.
	if _hull.area == 0.0 or _ticks % (_period * 2) == 0:
		_hull.read(body)
		_period = _Machines.turn_among(self.get_tree().get_node_count_in_group(_OpenPlaces.BODIES))
	_hull.place_at(body.get_global_transform())
	_most_share = 1.0
	if water == null or _hull.area == 0.0:
		return
	for hollow in water._world.machines.hollows:
		if hollow.carrier != body.get_instance_id():
			continue
		hollow.follow()
		_around.least_hollow = maxf(_around.least_hollow, hollow.area)
		var air: float = _hull.add_air(hollow.dry_part(hollow.node.global_transform))
		_most_share += air / _hull.area

# Cuts the hull along the surface, sampled under each half so that the body rides waves. Returns the surface's y.
func _submerge(lake: _State, state: PhysicsDirectBodyState2D, delta: float) -> float:
	var rect: Rect2 = _hull.rect
	var center: Vector2 = rect.get_center()
	var reach: Vector2 = Vector2(rect.size.x * 0.25, 0.0)
	var left: float = _around.surface_at(lake, (center - reach), rect)
	var right: float = _around.surface_at(lake, (center + reach), rect)
	# A steeper step is not a wave: one half is over a ledge or under a roof.
	var is_wave: bool = absf(right - left) < reach.x * 2.0
	var surface: float = (left + right) * 0.5 if is_wave else minf(left, right)
	_waterline = Vector2(center.x, surface)
	_slope = (right - left) / (reach.x * 2.0) if is_wave else 0.0
	_submersion = 0.0
	# A body that will reach the liquid in this tick meets it now, or it would be deep inside before it was lifted.
	var fall: float = maxf(0.0, state.get_linear_velocity().y + state.get_total_gravity().y * delta) * delta
	if surface >= rect.end.y + fall:
		return surface
	if surface < rect.end.y:
		_hull.cut(_waterline, _slope)
		_submersion = _hull.cut_share
	var under: Vector2 = Vector2(center.x, surface + _around.grid.y.length() * 0.02)
	_around.read(lake, _hull.cut_center if _submersion > 0.0 else under, rect)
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
func _is_awake(body: RigidBody2D, lift: float, delta: float) -> bool:
	if body.is_freeze_enabled():
		_resting_lift = lift
		return false
	_restless -= delta
	if not body.is_sleeping():
		_resting_lift = lift
	elif absf(lift - _resting_lift) > 0.02 or _around.flow.length() > 2.0 or _strike.mass > 0.0:
		_resting_lift = lift
		_restless = 0.5
	return not body.is_sleeping() or _restless > 0.0

# The forces are those at the end of the tick (backward Euler), which can take energy away but never add any, however
# light the body or long the tick.
func _push(body: RigidBody2D, state: PhysicsDirectBodyState2D, delta: float) -> void:
	var full_lift: float = _full_lift
	var fall: Vector2 = (state.get_total_gravity() * delta)
	if _velocity != Vector2.INF:
		# A blow is not a load, and must not be expected again.
		var most: float = 2.0 * fall.length() * (1.0 + full_lift * _submersion)
		var surprise: Vector2 = (state.get_linear_velocity() - _velocity).limit_length(most)
		_outside = (_outside + (surprise * WaterBuoyancy._LEARNING))
	var unaided: Vector2 = ((state.get_linear_velocity() + fall) + _outside)
	var pivot: Vector2 = (body.get_global_position() + state.get_center_of_mass())
	var turning: float = state.get_inverse_inertia() * body.get_mass()
	_velocity = unaided
	_spin = state.get_angular_velocity()
	if _strike.mass > 0.0:
		# Crossing a part of the body, it hands over about all of its momentum.
		var crossed: float = (_strike.velocity.distance_to(unaided) * delta) / _hull.thickness
		var masses: float = _strike.mass / (_hull.area * density)
		self._drag((_strike.center - pivot), _strike.velocity, masses * crossed, turning, 0.0)
	if full_lift > 0.0:
		self._lift(body, fall, pivot, turning, full_lift, delta)
	_gained = (_velocity - state.get_linear_velocity())
	_force = ((_velocity - unaided) * (body.get_mass() / delta))
	_torque = (_spin - state.get_angular_velocity()) / (state.get_inverse_inertia() * delta) if turning > 0.0 else 0.0
	self._apply(body)

func _apply(body: RigidBody2D) -> void:
	body.apply_central_force(_force)
	body.apply_torque(_torque)

# `fall` is what gravity adds in a tick, and `turning` the body's mass over its inertia.
func _lift(body: RigidBody2D, fall: Vector2, pivot: Vector2, turning: float, full_lift: float, delta: float) -> void:
	var flow: Vector2 = _around.flow
	# The drag of one displaced mass over the tick. A current also presses on a part, and the more the thinner it is.
	var pressing: float = 1.0 + (WaterBuoyancy._PRESSING * flow.length()) / _hull.thickness
	var braking: float = drag * _around.liquid._thickness() * pressing * delta
	var lift: float = full_lift * self._share_after_tick(fall, full_lift, braking, delta)
	if lift == 0.0:
		return
	var size: Vector2 = _hull.rect.size
	var arm: Vector2 = (_hull.cut_center - pivot)
	var keel: float = righting * size.y * 0.5 * minf(1.0, lift) * fall.length()
	# At most how much more torque a radian of tilt would bring: from the waterline, from the arm and from the keel.
	var waterline: float = (full_lift * size.x * size.x * size.x) / (12.0 * _hull.area)
	var stiffness: float = (waterline + arm.length() * lift) * fall.length() + keel
	_velocity = (_velocity - (fall * lift))
	_spin -= (arm.cross(fall) * lift + sin(body.get_global_rotation()) * keel) * turning
	self._drag(arm, flow, braking * lift, turning, braking * lift * _hull.cut_spread + stiffness * delta)

# Pulls the point at `arm` towards a velocity, with a `grip` in masses of the body. `stiffness` only slows its spin.
func _drag(arm: Vector2, flow: Vector2, grip: float, turning: float, stiffness: float) -> void:
	var share: float = grip / (1.0 + grip)
	var slip: Vector2 = (_velocity - flow)
	_spin = (_spin - share * arm.cross(slip) * turning) / (1.0 + (share * arm.dot(arm) + stiffness) * turning)
	var circling: Vector2 = Vector2(-arm.y * _spin, arm.x * _spin)
	_velocity = (_velocity - ((slip + circling) * share))

# The share that is under the surface where the lift of that share takes the body. It leaves the hull cut there.
func _share_after_tick(fall: Vector2, full_lift: float, braking: float, delta: float) -> float:
	var low: float = 0.0
	var high: float = _most_share
	var share: float = minf(_submersion, high)
	var last_share: float = 0.0
	var last_miss: float = 0.0
	# At most how much a change of the share changes the share that it leads to.
	var slip: float = absf(_velocity.y - _around.flow.y)
	var feedback: float = ((absf(fall.y) + slip * braking) * full_lift * delta * _hull.rect.size.x) / _hull.area
	_push_lasts = _period > 2 and feedback < WaterBuoyancy._GENTLE and braking * full_lift < 1.0
	for turn in range(WaterBuoyancy._MAX_TURNS):
		var lift: float = share * full_lift
		var sinking: float = lerpf(_around.flow.y, _velocity.y - fall.y * lift, 1.0 / (1.0 + braking * lift))
		_hull.cut(Vector2(_waterline.x, _waterline.y - sinking * delta), _slope)
		var miss: float = minf(_hull.cut_share, _most_share) - share
		if absf(miss) * full_lift * minf(1.0, feedback) < WaterBuoyancy._CLOSE_ENOUGH:
			return share + miss if feedback < 1.0 else share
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
