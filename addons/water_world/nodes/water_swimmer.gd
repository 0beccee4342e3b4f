# Generated from scripts/water_world/nodes/water_swimmer.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_swimmer.svg")
class_name WaterSwimmer
extends Node2D
## Tells a character's own controller about the water that it is in.
##
## Add it as a child of a [CharacterBody2D]. It measures the body's collision shapes and never moves the body. Scale
## gravity and speed in your controller:
## [codeblock]
## velocity += get_gravity() * delta * $WaterSwimmer.get_gravity_scale()
## velocity.x = direction * SPEED * $WaterSwimmer.get_speed_scale()
## [/codeblock]
## Ripples, wet floors and falling liquid are not swimming. For lava and acid, use [signal touched].

const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Hull = preload("res://addons/water_world/nodes/parts/hull.gd")
const _Latch = preload("res://addons/water_world/world/machines/latch.gd")
const _Sample = preload("res://addons/water_world/nodes/parts/sample.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Worlds = preload("res://addons/water_world/nodes/parts/worlds.gd")
const _OpenPlaces = preload("res://addons/water_world/world/open_places.gd")

## Emitted when the body starts to swim, about a third under. [param speed] is in pixels a second.
signal entered(liquid: WaterLiquid, speed: float)
## Emitted when the body stops swimming.
signal exited
## Emitted when the top of the body goes under, or into thick gas: it cannot breathe.
signal head_submerged
## Emitted when the top of the body is out again.
signal head_surfaced
## Emitted when the body swims from one liquid into another.
signal liquid_changed(liquid: WaterLiquid)
## Emitted when any part of the body meets a liquid, however shallow, or is hit by a fall or a jet of it.
signal touched(liquid: WaterLiquid)
## The world to swim in. Leave it empty to use the one that the body is in.
@export
var world: WaterWorld = null

@export_group("Movement")
## The share of its speed that the body keeps in water. See [method get_speed_scale].
@export_range(0, 2, 0.01)
var speed_scale: float = 0.5:
	set(value):
		if _Checks.within("speed_scale", value, 0.0, _Checks.LARGE):
			speed_scale = value

## The share of gravity that acts in water. Below 0, the body rises, and with [method apply_drag] it comes to rest with its head out.
@export_range(-2, 2, 0.01)
var gravity_scale: float = 0.5:
	set(value):
		if _Checks.within("gravity_scale", value, -_Checks.LARGE, _Checks.LARGE):
			gravity_scale = value

## How quickly [method apply_drag] brings the body to the speed of the current, per second.
@export_range(0, 20, 0.1, "or_greater")
var drag: float = 3.0:
	set(value):
		if _Checks.within("drag", value, 0.0, _Checks.LARGE):
			drag = value

@export_group("Splash", "splash_")
## Played on entry, louder the faster the body moves. Clear it for silence.
@export
var splash_sound: AudioStream = preload("res://addons/water_world/sounds/splash.wav")

## The volume of the loudest splash.
@export_range(-60, 12, 0.1, "suffix:dB")
var splash_volume_db: float = 0.0:
	set(value):
		if _Checks.within("splash_volume_db", value, -INF, 100.0):
			splash_volume_db = value

## The speed of entry that gives the loudest splash.
@export_range(1, 2000, 1, "or_greater", "suffix:px/s")
var splash_full_speed: float = 600.0:
	set(value):
		if _Checks.within("splash_full_speed", value, 0.0, _Checks.LARGE):
			splash_full_speed = value

## The audio bus that plays the splash.
@export
var splash_bus: String = "Master"
## Whether entering makes a wave and droplets.
@export
var splash_waves: bool = true
var _hull: _Hull = _Hull.new()
var _swimming: _Latch = _Latch.new()
var _stifled: bool = false
var _head: _Latch = _Latch.new()
var _other_liquid: _Latch = _Latch.new()
var _liquid: WaterLiquid = null
# The liquids touched, and the seconds for which each still counts.
var _touching: Dictionary = Dictionary()
var _submersion: float = 0.0
var _around: _Sample = _Sample.new()
var _last_speed: float = 0.0
var _last_center: Vector2 = Vector2.INF
var _player: AudioStreamPlayer2D = null

## What to multiply horizontal speed by: [member speed_scale] and the liquid's effect while swimming, else 1.
func get_speed_scale() -> float:
	return 1.0 if _liquid == null else speed_scale * _liquid.swim_speed_scale

## What to multiply gravity by: [member gravity_scale] and the liquid's effect while swimming, else 1.
func get_gravity_scale() -> float:
	if _liquid == null:
		return 1.0
	var share: float = gravity_scale * _liquid.swim_gravity_scale
	# The lift fades towards the surface, or the body would hop in and out of the water for ever.
	return share if share >= 0.0 else minf(1.0, (share * (_submersion - 0.6)) / 0.4)

## Returns [param velocity] after [param delta] seconds of [member drag], which brakes a dive, limits the speed of
## sinking and carries the body with the current. Out of the water it changes nothing.
func apply_drag(velocity: Vector2, delta: float) -> Vector2:
	if _liquid == null or not _Checks.within("delta", delta, 0.0, _Checks.LARGE):
		return velocity
	return _around.flow.lerp(velocity, exp(-drag * _liquid._thickness() * _submersion * delta))

## Whether the body is between [signal entered] and [signal exited].
func is_swimming() -> bool:
	return _swimming.on

## Whether the body is between [signal head_submerged] and [signal head_surfaced].
func is_head_under() -> bool:
	return _head.on

## The share of the body's height that is under the surface, from 0 to 1.
func get_submersion() -> float:
	return _submersion

## The velocity of the liquid around the body, in pixels a second.
func get_current() -> Vector2:
	return _around.flow

## The liquid that the body swims in, or [code]null[/code].
func get_liquid() -> WaterLiquid:
	return _liquid

## The liquids that the body touches; see [signal touched]. One counts for a fifth of a second after its last drop.
func get_touching() -> Array[WaterLiquid]:
	var liquids: Array[WaterLiquid] = []
	liquids.assign(_touching.keys())
	return liquids

# Unlike _ready and _physics_process, this still runs when a game's script extends the class.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_READY:
		self.set_physics_process_internal(not Engine.is_editor_hint())
		self.add_to_group("_water_swimmers")
		self.add_to_group(_OpenPlaces.BODIES)
	elif what == Node.NOTIFICATION_ENTER_TREE:
		_Hull.keep_warnings_fresh(self)
	elif what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		self._sense(self.get_physics_process_delta_time())

func _get_configuration_warnings() -> PackedStringArray:
	var body: CollisionObject2D = self.get_parent() as CollisionObject2D
	if body == null:
		return PackedStringArray(["Make this a child of the CharacterBody2D that should swim."])
	return (_Hull.warnings(body) + self._order_warnings(null))

# For `asking`, or for whichever world the body is in. A world repeats them, since those inside a scene instance are hidden.
func _order_warnings(asking: Node) -> PackedStringArray:
	var body: Node2D = self.get_parent() as Node2D
	var water: WaterWorld = _Worlds.find(self, world if is_instance_valid(world) else null)
	if body == null or water == null or (asking != null and asking != water):
		return PackedStringArray()
	return _Worlds.order_warnings(body, water)

# Where a world is to make no solid.
func _room_in(asking: WaterWorld) -> Rect2:
	return self._body_rect() if _Worlds.may_hold(asking, self, world if is_instance_valid(world) else null) else Rect2()

func _validate_property(property: Dictionary) -> void:
	if property.get("name") != "splash_bus":
		return
	var buses: PackedStringArray = PackedStringArray()
	for index in range(AudioServer.bus_count):
		buses.append(AudioServer.get_bus_name(index))
	property.set("hint", PropertyHint.PROPERTY_HINT_ENUM)
	property.set("hint_string", ",".join(buses))

func _sense(delta: float) -> void:
	var water: WaterWorld = _Worlds.find(self, world if is_instance_valid(world) else null)
	var rect: Rect2 = self._body_rect()
	var speed: float = self._recent_speed()
	var state: _State = _around.begin(water)
	var surface: float = INF if state == null else _around.surface_at(state, rect.get_center(), rect)
	var depth: float = rect.end.y - surface
	_submersion = clampf(depth / rect.size.y, 0.0, 1.0)
	if state != null and depth > 0.0:
		_around.read(state, Vector2(rect.get_center().x, rect.end.y - rect.size.y * _submersion * 0.5), rect)
	var liquid: WaterLiquid = _around.liquid
	var was_swimming: bool = _swimming.on
	# The pause that outlasts a ripple would go on burning someone who has respawned out of lava.
	var teleported: bool = self._has_teleported(rect)
	var waited: float = _Latch.PAUSE if teleported and was_swimming else delta
	if was_swimming or liquid != null:
		_swimming.update_wet(depth, rect.size.y * 0.3, rect.size.y * 0.25, waited)
	if _swimming.on and not was_swimming:
		_liquid = liquid
		if splash_waves:
			_Worlds.splash(water, rect, surface, speed)
		self._play_splash(speed)
		entered.emit(liquid, speed)
	self._follow_head(water, rect, waited)
	if was_swimming and not _swimming.on:
		_liquid = null
		exited.emit()
	var in_other: bool = _swimming.on and liquid != null and liquid != _liquid
	if _other_liquid.update(in_other, _Latch.PAUSE, waited):
		_liquid = liquid
		liquid_changed.emit(liquid)
	self._follow_touches(water if is_instance_valid(water) else null, rect, _Latch.PAUSE if teleported else delta)

func _follow_touches(water: WaterWorld, rect: Rect2, delta: float) -> void:
	var found: int = 0 if water == null else water._probes.touching(rect)
	if found == 0 and _touching.is_empty():
		return
	for before: WaterLiquid in _touching.keys():
		_touching.set(before, _touching.get(before) - delta)
	var met: Array[WaterLiquid] = []
	for index in range(_Liquids.MAX_COUNT):
		if (found & (1 << index)) == 0:
			continue
		var liquid: WaterLiquid = water.get_liquid_resource(index)
		if not _touching.has(liquid):
			met.append(liquid)
		_touching.set(liquid, _Latch.PAUSE)
	for held: WaterLiquid in _touching.keys():
		if _touching.get(held) <= 0.0:
			_touching.erase(held)
	for fresh in met:
		touched.emit(fresh)

func _follow_head(water: WaterWorld, rect: Rect2, delta: float) -> void:
	var in_gas: bool = water != null and water._probes.stifles(rect)
	var under: bool = _submersion >= 0.75 if _head.on else _submersion > 0.95 and _swimming.on
	var pause: float = _Latch.PAUSE * 0.5 if _swimming.on or in_gas or _stifled else 0.0
	if not _head.update((under or in_gas) != _head.on, pause, delta):
		return
	_stifled = in_gas
	if _head.on:
		head_submerged.emit()
	else:
		head_surfaced.emit()

func _body_rect() -> Rect2:
	var body: CollisionObject2D = self.get_parent() as CollisionObject2D
	if body != null:
		_hull.read(body)
		_hull.place_at(body.global_transform)
		if _hull.rect.has_area():
			return _hull.rect
	return Rect2(global_position, Vector2.ZERO).grow(8.0)

func _has_teleported(rect: Rect2) -> bool:
	var before: Vector2 = _last_center
	_last_center = rect.get_center()
	return before.distance_to(_last_center) > rect.size.length() * 2.0

# In a shallow pool the floor stops the body in the very tick that it enters, so the tick before counts too.
func _recent_speed() -> float:
	var body: Node = self.get_parent()
	var before: float = _last_speed
	if body is CharacterBody2D:
		_last_speed = body.velocity.length()
	elif body is RigidBody2D:
		_last_speed = body.linear_velocity.length()
	return maxf(before, _last_speed)

func _play_splash(speed: float) -> void:
	var loudness: float = minf(1.0, speed / maxf(1.0, splash_full_speed))
	if splash_sound == null or loudness < 0.05:
		return
	if _player == null:
		_player = AudioStreamPlayer2D.new()
		self.add_child(_player, false, Node.INTERNAL_MODE_BACK)
	_player.stream = splash_sound
	_player.bus = splash_bus
	_player.volume_db = splash_volume_db + linear_to_db(loudness)
	# Harder entries and thicker liquids sound deeper.
	_player.pitch_scale = lerpf(1.25, 0.9, loudness) * lerpf(1.0, 0.55, (_liquid).viscosity)
	# A server has nobody to hear it, and Godot reports a leak when it quits while a sound plays.
	if DisplayServer.get_name() != "headless":
		_player.play()
