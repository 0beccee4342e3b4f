# Generated from scripts/mesh_dent/nodes/hit_sensor.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns the contacts of a body, and of those near it, into hits. Impulses differ between engines, so it reads velocities.

const _Neighbours = preload("res://addons/mesh_dent/nodes/neighbours.gd")
const _Touch = preload("res://addons/mesh_dent/nodes/touch.gd")
const _HitSensor = preload("res://addons/mesh_dent/nodes/hit_sensor.gd")

## Bodies that part for fewer seconds than this are still touching.
const MEMORY: float = 0.1
const AFTERMATH: float = 0.25
## The cosine of the angle within which two normals are the same side.
const SAME_SIDE: float = 0.3
const SNAG_HEIGHT: float = 0.03

var neighbours: _Neighbours = null
var body: PhysicsBody3D = null
var touches: Array[_Touch] = []
var begun: Array[_Touch] = []
var recent_hits: Array[_Touch] = []
# The velocities of two ticks ago, by instance id.
var older: Dictionary = Dictionary()
var time: float = 0.0

static func create(of: PhysicsBody3D) -> _HitSensor:
	var sensor: _HitSensor = _HitSensor.new()
	sensor.body = of
	sensor.neighbours = _Neighbours.create(of)
	return sensor

## The touches that began in the last physics step, faster than `threshold`.
func poll(delta: float, threshold: float) -> Array[_Touch]:
	time += delta
	begun = []
	neighbours.follow_body()
	var velocities: Dictionary = neighbours.velocities
	if velocities.is_empty() and touches.is_empty():
		return begun
	var moving: Array[PhysicsBody3D] = []
	for id: Variant in velocities.keys():
		var mover: PhysicsBody3D = instance_from_id(id)
		if mover == null or not mover.is_inside_tree():
			continue
		if mover is RigidBody3D:
			self.read_contacts(mover, delta)
		else:
			self.read_slides(mover, delta)
		moving.append(mover)
	older = velocities.duplicate()
	for mover in moving:
		velocities.set(mover.get_instance_id(), mover.get("linear_velocity" if mover is RigidBody3D else "velocity"))
	for index in range(touches.size() - 1, -1, -1):
		if time - touches[index].last_seen > MEMORY:
			touches.remove_at(index)
	return self.hits_above(threshold)

func hits_above(threshold: float) -> Array[_Touch]:
	while not recent_hits.is_empty() and time - recent_hits[0].began > AFTERMATH:
		recent_hits.remove_at(0)
	var hits: Array[_Touch] = []
	for touch in begun:
		if not (touch.speed > threshold) or self.is_aftermath(touch):
			continue
		hits.append(touch)
		if instance_from_id(touch.other_id) is RigidBody3D:
			recent_hits.append(touch)
	return hits

# A ball goes on to strike the far wall of the dent that it has just made. That is still the same hit.
func is_aftermath(touch: _Touch) -> bool:
	for hit in recent_hits:
		if hit.other_id == touch.other_id and hit.speed >= touch.speed * 0.5:
			return true
	return false

func read_contacts(mover: RigidBody3D, delta: float) -> void:
	var own: bool = mover == body
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(mover.get_rid())
	if state == null:
		return
	for contact in range(state.get_contact_count()):
		var collider_id: int = state.get_contact_collider_id(contact)
		if not own and collider_id != body.get_instance_id():
			continue
		# Despite their names, these are in world space. The normal points at the body that reports.
		var normal: Vector3 = state.get_contact_local_normal(contact)
		var relative: Vector3 = (state.get_contact_collider_velocity_at_position(contact) - state.get_contact_local_velocity_at_position(contact))
		var closing: float = relative.dot(normal)
		# Godot Physics slows a body with continuous collision to just reach the surface, a tick before the contact.
		if closing > 0.0 and (mover.continuous_cd or self.is_continuous(collider_id)):
			closing = maxf(closing, self.closing_in(older, mover, collider_id, normal))
		if own:
			self.add_contact(collider_id, state.get_contact_local_position(contact), normal, closing, delta)
		else:
			self.add_contact(mover.get_instance_id(), state.get_contact_collider_position(contact), -normal, closing, delta)

func read_slides(mover: CharacterBody3D, delta: float) -> void:
	var own: bool = mover == body
	for index in range(mover.get_slide_collision_count()):
		var slide: KinematicCollision3D = mover.get_slide_collision(index)
		var velocity: Vector3 = ((slide.get_travel() + slide.get_remainder()) / delta)
		for contact in range(slide.get_collision_count()):
			var collider_id: int = slide.get_collider_id(contact)
			if not own and collider_id != body.get_instance_id():
				continue
			var normal: Vector3 = slide.get_normal(contact)
			# A later slide has only what was left of the motion, so the velocity of a tick ago counts too.
			var closing: float = maxf((slide.get_collider_velocity(contact) - velocity).dot(normal), self.closing_in(neighbours.velocities, mover, collider_id, normal))
			self.add_contact(collider_id if own else mover.get_instance_id(), slide.get_position(contact), normal if own else -normal, closing, 0.0)

static func is_continuous(id: int) -> bool:
	var rigid: RigidBody3D = instance_from_id(id) as RigidBody3D
	return rigid != null and rigid.continuous_cd

static func closing_in(velocities: Dictionary, mover: PhysicsBody3D, collider_id: int, normal: Vector3) -> float:
	if not velocities.has(mover.get_instance_id()):
		return 0.0
	var collider: RigidBody3D = instance_from_id(collider_id) as RigidBody3D
	var other: Vector3 = velocities.get(collider_id, Vector3.ZERO if collider == null else collider.linear_velocity)
	return (other - velocities.get(mover.get_instance_id())).dot(normal)

func add_contact(other_id: int, point: Vector3, direction: Vector3, closing: float, age: float) -> void:
	var touch: _Touch = null
	for known in touches:
		if known.other_id == other_id and known.direction.dot(direction) > SAME_SIDE:
			touch = known
	if touch == null:
		if self.is_snag(other_id, point, direction):
			return
		touch = _Touch.new()
		touch.other_id = other_id
		touch.direction = direction
		touch.began = time
		touches.append(touch)
		begun.append(touch)
	touch.last_seen = time
	touch.last_point = point
	if touch.began < time:
		# It follows the normal, so that rolling round a curve stays one touch.
		touch.direction = touch.direction.lerp(direction, 0.2).normalized()
		return
	var since: Transform3D = self.motion_in(age)
	touch.add_contact((since * point), (since.basis * direction), closing)

# A sliding body catches on the seams of a flat floor. Such a contact faces another way, but lies in the floor's plane.
func is_snag(other_id: int, point: Vector3, direction: Vector3) -> bool:
	var on_scenery: bool = body is RigidBody3D and not (instance_from_id(other_id) is RigidBody3D)
	for known in touches:
		if known.began == time or (known.other_id != other_id and not on_scenery):
			continue
		var off_plane: float = absf((point - known.last_point).dot(known.direction))
		if off_plane < SNAG_HEIGHT and known.direction.dot(direction) < 0.95:
			return true
	return false

# Contacts are found at the start of a step, and a rigid body has moved on by its end.
func motion_in(seconds: float) -> Transform3D:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(body.get_rid()) if body is RigidBody3D else null
	if state == null:
		return Transform3D.IDENTITY
	var spin: Vector3 = (state.angular_velocity * seconds)
	var turn: Basis = Basis.IDENTITY if spin.is_zero_approx() else Basis(spin.normalized(), spin.length())
	var center: Vector3 = (state.transform.origin + state.center_of_mass)
	var earlier: Vector3 = (center - (state.linear_velocity * seconds))
	return Transform3D(turn, (center - (turn * earlier)))
