# Generated from scripts/mesh_dent/ground/walker.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A body that may leave tracks. Its weight is shared by those of its feet that stand on the ground.

const _Feet = preload("res://addons/mesh_dent/ground/feet.gd")
const _Foot = preload("res://addons/mesh_dent/ground/foot.gd")
const _Land = preload("res://addons/mesh_dent/ground/land.gd")

## In metres a second. The soil takes up the rest: at more, the walls of its own hollow would fling a body away.
const FASTEST_LANDING: float = 10.0
const TICKS_BETWEEN_CHECKS: int = 20

var body: PhysicsBody3D = null
## The share that it carries of heavier bodies that are joined to it, in kilograms.
var carried: float = 0.0
var feet: _Feet = _Feet.new()
## The points whose height field it does not need, since only its wheels and its `soled` feet are on the ground.
var passes: Rect2i = Rect2i()
var soled: Array[_Foot] = []
## The ticks since its last step.
var age: int = 1
var standing: int = 0
var ticks_to_check: int = 0
var last_place: Transform3D = Transform3D.IDENTITY
var warned: bool = false

static func mass_of(node: PhysicsBody3D, otherwise: float) -> float:
	var mass: float = type_convert(node.get("mass"), Variant.Type.TYPE_FLOAT)
	return mass if is_finite(mass) and mass > 0.0 else otherwise

## The ticks in each of its steps. A vehicle's rays do not mind a late cut, as a solid body would.
func pace() -> int:
	return 2 if feet.wheels > 0 else 1

## One step. `again` says that the ground has changed, so that a foot which has not moved must press anew.
func tread(land: _Land, to_ground: Transform3D, default_mass: float, delta: float, again: bool) -> void:
	age = 0
	# Nothing tells of a change to a body's shapes.
	ticks_to_check -= 1
	var checks: bool = ticks_to_check <= 0 or not feet.are_current(body)
	if checks:
		ticks_to_check = TICKS_BETWEEN_CHECKS
		feet.update(body)
	var place: Transform3D = (to_ground * body.global_transform)
	var velocity: Vector3 = (to_ground.basis * self.body_velocity())
	var is_still: bool = place == last_place and velocity.is_zero_approx() and feet.wheels == 0
	if (is_still and not checks and not again) or not place.is_finite() or not velocity.is_finite():
		return
	last_place = place
	self.lose_soles()
	var near: float = feet.reach + velocity.length() * delta * 2.0 + land.tracks.highest + 1.0
	var is_far: bool = not land.grid.contains(place.origin, near) or place.origin.y > land.hills.highest + near
	if is_far and standing == 0:
		return
	standing = 0
	for foot in feet.all:
		var own: Transform3D = _Feet.pose_in(body, foot)
		foot.move(land, (place * own).orthonormalized(), velocity, delta)
		if foot.stands:
			standing += 1
	var weight: float = (self.mass_of(body, default_mass) + carried) * _Foot.GRAVITY
	var buried: float = 0.0
	for foot in feet.all:
		# Wheels share alike even while some are in the air, or the first to land would dig a pit and stick in it.
		foot.press(land, weight / maxi(standing if foot.wheel == null else feet.wheels, 1), delta, again)
		buried = maxf(buried, foot.buried_by(land))
		if foot.is_too_large:
			self.warn_of_size()
	if standing > 0 and not (body is AnimatableBody3D):
		self.find_soles(land)
	if buried > _Foot.BURIED:
		self.lift(buried - _Foot.TOUCH * 0.5, (Vector3.UP * to_ground.basis))
	elif again and buried > _Foot.TOUCH:
		self.wake()

func lose_soles() -> void:
	passes = Rect2i()
	soled.clear()

func wake() -> void:
	if body is RigidBody3D:
		body.sleeping = false

func find_soles(land: _Land) -> void:
	for foot in feet.all:
		if not foot.stands or foot.wheel != null:
			continue
		# A sole under a vehicle's chassis would cover the ruts, where the rays of its wheels must find the floor.
		if feet.wheels > 0 or not foot.takes_sole(land):
			return
		soled.append(foot)
	var around: AABB = AABB(last_place.origin, Vector3.ZERO).grow(feet.reach + land.imprint.rim_width)
	passes = land.grid.points_between(around.position, around.end)

func body_velocity() -> Vector3:
	if body is CharacterBody3D:
		return body.velocity
	if body is PhysicalBone3D:
		return body.linear_velocity
	return body.linear_velocity if body is RigidBody3D and not body.freeze else Vector3.ZERO

# A height field has no thickness: a fast body can pass it in one tick, and a load or a repair can raise it past one.
# The body is left falling and in touch, so that the engine still sees a hit, and it can bounce or dent.
func lift(height: float, up: Vector3) -> void:
	var rigid: RigidBody3D = body as RigidBody3D
	if not (body is CharacterBody3D) if rigid == null else rigid.freeze:
		return
	body.global_position = (body.global_position + (up * height))
	var excess: float = 0.0 if rigid == null else -rigid.linear_velocity.dot(up) - FASTEST_LANDING
	if excess > 0.0:
		rigid.linear_velocity = (rigid.linear_velocity + (up * excess))
	self.wake()

func warn_of_size() -> void:
	if not warned:
		push_warning("DentGround: " + str(body.get_path()) + " leaves no track, since it covers over " + str(_Foot.MAX_POINTS) + " points. Raise cell_size.")
	warned = true
