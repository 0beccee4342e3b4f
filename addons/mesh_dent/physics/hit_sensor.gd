# Generated from scripts/mesh_dent/physics/hit_sensor.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns the contacts of a body, and of those near it, into touches. Impulses differ between engines, so it
## reads velocities.

const _Neighbours = preload("res://addons/mesh_dent/physics/neighbours.gd")
const _Touch = preload("res://addons/mesh_dent/physics/touch.gd")
const _HitSensor = preload("res://addons/mesh_dent/physics/hit_sensor.gd")

## Bodies that part for fewer seconds than this are still touching.
const MEMORY: float = 0.1
## In seconds: how long a ball takes to leave its dent, and a load to settle into its own.
const AFTERMATH: float = 0.25
const DROP: float = 1.0
## The cosine of the angle within which two normals are the same side.
const SAME_SIDE: float = 0.3
## In metres. A resting body sinks into a floor by less.
const SNAG_HEIGHT: float = 0.03
## In seconds: how long a strike lasts, and how long steady force is weighed at a time.
const STRIKE: float = 0.04
const SPELL: float = 0.095
## In metres and radians a second.
const STILL: float = 0.3

var neighbours: _Neighbours = null
var body: PhysicsBody3D = null
var touches: Array[_Touch] = []
# When each rigid body last struck, as x, and how fast, by instance id.
var strikes: Dictionary = Dictionary()
# The touch with which each load has last pressed in, by instance id.
var loads: Dictionary = Dictionary()
# The velocities of two ticks ago, and where the animatable bodies were a tick ago, by instance id.
var older: Dictionary = Dictionary()
var poses: Dictionary = Dictionary()
var time: float = 0.0
var delta: float = 0.0

## `meshes` is their box in the body's space.
static func create(of: PhysicsBody3D, meshes: AABB) -> _HitSensor:
	var sensor: _HitSensor = _HitSensor.new()
	sensor.body = of
	sensor.neighbours = _Neighbours.create(of, meshes)
	return sensor

## The touches that have just begun faster than `threshold`, and those that have come to the end of a spell.
func poll(seconds: float, threshold: float) -> Array[_Touch]:
	time += seconds
	delta = seconds
	neighbours.update()
	var due: Array[_Touch] = []
	if neighbours.velocities.is_empty() and touches.is_empty():
		return due
	self.read_movers()
	for index in range(touches.size() - 1, -1, -1):
		if time - touches[index].last_seen > MEMORY:
			touches.remove_at(index)
	for touch in touches:
		if touch.pressed > 0.0:
			loads.set(touch.other_id, touch)
		self.track_other(touch)
	for touch in touches:
		if self.strikes_anew(touch, threshold) if touch.began == time else self.ends_spell(touch):
			due.append(touch)
	return due

## Where the other body was when its contacts were found, carried along with the denter's body since.
func pose_of(touch: _Touch) -> Transform3D:
	var pose: Transform3D = PhysicsServer3D.body_get_state(touch.other_rid, PhysicsServer3D.BODY_STATE_TRANSFORM)
	var other: PhysicsBody3D = instance_from_id(touch.other_id) as PhysicsBody3D
	if other is CharacterBody3D:
		return other.global_transform
	return ((self.last_motion(body) * self.last_motion(other).affine_inverse()) * pose)

func read_movers() -> void:
	var velocities: Dictionary = neighbours.velocities
	var now: Dictionary = Dictionary()
	var poses_before: Dictionary = poses
	poses = Dictionary()
	var reports_itself: bool = _Neighbours.is_dynamic(body)
	for id: int in velocities.keys():
		var mover: PhysicsBody3D = instance_from_id(id)
		if mover == null or not mover.is_inside_tree():
			continue
		now.set(id, _Neighbours.velocity_of(mover))
		if mover is CharacterBody3D:
			self.read_slides(mover)
		elif mover is AnimatableBody3D:
			poses.set(id, mover.global_transform)
			if not reports_itself:
				self.read_sweep(mover, poses_before.get(id, mover.global_transform))
		elif mover == body or not reports_itself:
			self.read_contacts(mover)
	older = velocities.duplicate()
	velocities.merge(now, true)

func strikes_anew(touch: _Touch, threshold: float) -> bool:
	if not (touch.speed > threshold) or self.is_aftermath(touch):
		return false
	for id: int in strikes.keys():
		if time - strikes.get(id).x > AFTERMATH:
			strikes.erase(id)
	var other: Node = instance_from_id(touch.other_id) as Node
	if _Neighbours.is_dynamic(other):
		strikes.set(touch.other_id, Vector2(time, touch.speed))
	return true

func ends_spell(touch: _Touch) -> bool:
	touch.advance += self.squeeze(touch)
	if touch.spell >= SPELL:
		touch.begin_spell()
	# The strike itself is no steady force.
	if time - touch.began > STRIKE:
		touch.weigh(time, delta)
	return touch.spell >= SPELL

# Follows a body that nothing can stop: one that is static, animatable or frozen.
func track_other(touch: _Touch) -> void:
	var other: Node3D = instance_from_id(touch.other_id) as Node3D
	if other == null or not other.is_inside_tree() or other is CharacterBody3D or _Neighbours.is_dynamic(other):
		return
	var pose: Transform3D = other.global_transform
	touch.travel = Vector3.ZERO
	if touch.began < time and pose != touch.other_pose:
		touch.travel = ((pose * (touch.other_pose.affine_inverse() * touch.point)) - touch.point)
	touch.other_pose = pose
	touch.is_unstoppable = true

# How far such a body has just driven in. A body that is free to move gives way, unless another holds it from behind.
func squeeze(touch: _Touch) -> float:
	var driven: float = touch.travel.dot(touch.direction)
	if not touch.is_unstoppable or body is CharacterBody3D:
		return 0.0
	if not _Neighbours.is_dynamic(body):
		return maxf(driven, 0.0)
	for behind in touches:
		if not behind.is_unstoppable or behind.direction.dot(touch.direction) > -0.7:
			continue
		touch.is_squeezed = true
		return maxf(minf(driven, driven - behind.travel.dot(touch.direction)), 0.0)
	return 0.0

# A ball goes on to strike the far wall of the dent that it has just made. That is still the same hit.
func is_aftermath(touch: _Touch) -> bool:
	var last: Vector2 = strikes.get(touch.other_id, Vector2.ZERO)
	return time - last.x <= AFTERMATH and last.y >= touch.speed * 0.5

func read_contacts(mover: PhysicsBody3D) -> void:
	var own: bool = mover == body
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(mover.get_rid())
	if state == null or state.get_contact_count() == 0:
		return
	var is_still: bool = own and state.linear_velocity.length() + state.angular_velocity.length() < STILL
	var since: Transform3D = Transform3D.IDENTITY if is_still else self.last_motion(body)
	var is_slowed: bool = self.is_continuous(mover.get_instance_id())
	var resting_on: int = 0
	for contact in range(state.get_contact_count()):
		var collider_id: int = state.get_contact_collider_id(contact)
		if collider_id == resting_on or (not own and collider_id != body.get_instance_id()):
			continue
		# Despite their names, these are in world space. The normal points at the body that reports.
		var normal: Vector3 = state.get_contact_local_normal(contact)
		var point: Vector3 = state.get_contact_local_position(contact) if own else state.get_contact_collider_position(contact)
		var direction: Vector3 = (since.basis * normal) if own else -normal
		var rid: RID = state.get_contact_collider(contact) if own else mover.get_rid()
		var touch: _Touch = self.touch_at(collider_id if own else mover.get_instance_id(), rid, (since * point), direction)
		if touch == null:
			continue
		var relative: Vector3 = (state.get_contact_collider_velocity_at_position(contact) - state.get_contact_local_velocity_at_position(contact))
		var closing: float = relative.dot(normal)
		# Godot Physics slows a body with continuous collision to just reach the surface, a tick before the contact.
		if closing > 0.0 and touch.began == time and (is_slowed or self.is_continuous(collider_id)):
			closing = maxf(closing, self.closing_in(older, mover, collider_id, normal))
		touch.add_contact((since * point), direction, closing)
		touch.add_shape(state.get_contact_collider_shape(contact) if own else state.get_contact_local_shape(contact))
		touch.slip = maxf(touch.slip, relative.slide(normal).length())
		# One contact is enough to know that a body still lies on the same ground.
		if is_still and touch.is_unstoppable and touch.travel == Vector3.ZERO and normal.y > 0.7:
			resting_on = collider_id

func read_slides(mover: CharacterBody3D) -> void:
	for index in range(mover.get_slide_collision_count()):
		var slide: KinematicCollision3D = mover.get_slide_collision(index)
		self.read_collision(mover, slide, ((slide.get_travel() + slide.get_remainder()) / delta))

# Neither of two bodies that the engine does not move has contacts, so the last move is tried again.
func read_sweep(mover: AnimatableBody3D, from: Transform3D) -> void:
	var motion: Vector3 = (mover.global_position - from.origin)
	if motion.is_zero_approx() or mover.is_ancestor_of(body) or body.is_ancestor_of(mover):
		return
	var sweep: KinematicCollision3D = KinematicCollision3D.new()
	if mover.test_move(from, motion, sweep, 0.001, true, 6):
		self.read_collision(mover, sweep, (motion / delta))

func read_collision(mover: PhysicsBody3D, collision: KinematicCollision3D, velocity: Vector3) -> void:
	var own: bool = mover == body
	for contact in range(collision.get_collision_count()):
		var collider_id: int = collision.get_collider_id(contact)
		if not own and collider_id != body.get_instance_id():
			continue
		var normal: Vector3 = collision.get_normal(contact)
		var direction: Vector3 = normal if own else -normal
		var rid: RID = collision.get_collider_rid(contact) if own else mover.get_rid()
		var touch: _Touch = self.touch_at(collider_id if own else mover.get_instance_id(), rid, collision.get_position(contact), direction)
		if touch == null:
			continue
		# A later slide has only what was left of the motion, so the velocity of a tick ago counts too.
		var closing: float = maxf((collision.get_collider_velocity(contact) - velocity).dot(normal), self.closing_in(neighbours.velocities, mover, collider_id, normal))
		# Its script sets its velocity again in every tick, so that tells of no force.
		touch.add_contact(collision.get_position(contact), direction, closing if touch.began == time else 0.0)
		if own:
			touch.add_shape(collision.get_collider_shape_index(contact))
		else:
			touch.add_shapes_of(mover)

static func is_continuous(id: int) -> bool:
	var rigid: RigidBody3D = instance_from_id(id) as RigidBody3D
	return rigid != null and rigid.continuous_cd

static func closing_in(velocities: Dictionary, mover: PhysicsBody3D, collider_id: int, normal: Vector3) -> float:
	if not velocities.has(mover.get_instance_id()):
		return 0.0
	var collider: RigidBody3D = instance_from_id(collider_id) as RigidBody3D
	var other: Vector3 = velocities.get(collider_id, Vector3.ZERO if collider == null else collider.linear_velocity)
	return (other - velocities.get(mover.get_instance_id())).dot(normal)

# The touch that a contact belongs to, which may be a new one; null if the contact is a snag.
func touch_at(other_id: int, rid: RID, point: Vector3, direction: Vector3) -> _Touch:
	var touch: _Touch = null
	for known in touches:
		if known.other_id == other_id and known.direction.dot(direction) > SAME_SIDE:
			touch = known
	if touch == null:
		if self.is_snag(other_id, point, direction):
			return null
		touch = _Touch.new()
		touch.other_id = other_id
		touch.other_rid = rid
		touch.direction = direction
		touch.began = time
		touch.pressed = self.pressed_by(other_id)
		touches.append(touch)
	if touch.last_seen < time:
		touch.begin_tick(time)
	return touch

# A load drops into the dent that it has made, and must not start on it afresh.
func pressed_by(other_id: int) -> float:
	for id: int in loads.keys():
		if time - loads.get(id).last_seen > DROP:
			loads.erase(id)
	return loads.get(other_id).pressed if loads.has(other_id) else 0.0

# A sliding body catches on the seams of a flat floor. Such a contact faces another way, but lies in the floor's plane.
func is_snag(other_id: int, point: Vector3, direction: Vector3) -> bool:
	var on_scenery: bool = body is RigidBody3D and not (instance_from_id(other_id) is RigidBody3D)
	for known in touches:
		if known.began == time or (known.other_id != other_id and not on_scenery):
			continue
		var off_plane: float = absf((point - known.point).dot(known.direction))
		if off_plane < SNAG_HEIGHT and known.direction.dot(direction) < 0.95:
			return true
	return false

# Contacts are found at the start of a step, and a rigid body has moved on by its end.
func last_motion(of: PhysicsBody3D) -> Transform3D:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(of.get_rid()) if _Neighbours.is_dynamic(of) else null
	if state == null:
		return Transform3D.IDENTITY
	var spin: Vector3 = (state.angular_velocity * delta)
	var turn: Basis = Basis.IDENTITY if spin.is_zero_approx() else Basis(spin.normalized(), spin.length())
	var center: Vector3 = (state.transform.origin + state.center_of_mass)
	var earlier: Vector3 = (center - (state.linear_velocity * delta))
	return Transform3D(turn, (center - (turn * earlier)))
