# Generated from scripts/mesh_dent/physics/touch.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Another body touching the denter's from one side, for as long as they stay in contact. It strikes as it begins, and
## from then on is weighed a short spell at a time.

var other_id: int = 0
var other_rid: RID = RID()
## Into the denter's body.
var direction: Vector3 = Vector3.ZERO
## The middle of `contacts`.
var point: Vector3 = Vector3.ZERO
## Where the bodies touched in the last tick, and the other's shapes that did.
var contacts: PackedVector3Array = PackedVector3Array()
var shapes: PackedInt32Array = PackedInt32Array()
## How fast the bodies were closing along `direction` as it began; 0 afterwards.
var speed: float = 0.0
var began: float = 0.0
var last_seen: float = 0.0
## The depth that steady force has pressed in so far.
var pressed: float = 0.0
## Over the last spell: its length, the way that the bodies slid, and the least and the mean of how fast they kept
## gaining on each other. That tells the force on both engines, whose impulses differ. The least is negative if they parted.
var spell: float = 0.0
var slide: float = 0.0
var least_gain: float = INF
var mean_gain: float = 0.0
## How far a body that cannot be stopped has driven in.
var advance: float = 0.0
## Whether another such body holds the denter's from behind.
var is_squeezed: bool = false
## How fast they slid in the last tick.
var slip: float = 0.0
## For such a body: its transform in the last tick, and how far that moved `point`.
var is_unstoppable: bool = false
var other_pose: Transform3D = Transform3D.IDENTITY
var travel: Vector3 = Vector3.ZERO
var weight: float = 0.0
var closing_speed: float = 0.0

func begin_tick(time: float) -> void:
	last_seen = time
	contacts.clear()
	shapes.clear()
	weight = 0.0
	speed = 0.0
	closing_speed = 0.0
	slip = 0.0

## Blends in one of a tick's contact points. In the first tick, the faster count for more.
func add_contact(at: Vector3, along: Vector3, closing: float) -> void:
	var is_first: bool = began == last_seen
	var share: float = maxf(closing, 0.000001) if is_first else 1.0
	weight += share
	contacts.append(at)
	point = point.lerp(at, share / weight)
	# Later it follows the normal, so that rolling round a curve stays one touch.
	direction = direction.lerp(along, share / weight if is_first else 0.2).normalized()
	closing_speed = maxf(closing_speed, closing)
	if is_first:
		speed = maxf(speed, closing)

func add_shape(index: int) -> void:
	if not shapes.has(index):
		shapes.append(index)

## For a slide, which does not tell the index of the mover's shape.
func add_shapes_of(mover: PhysicsBody3D) -> void:
	for owner in mover.get_shape_owners():
		if mover.is_shape_owner_disabled(owner):
			continue
		for shape in range(mover.shape_owner_get_shape_count(owner)):
			self.add_shape(mover.shape_owner_get_shape_index(owner, shape))

## Adds the last tick to the spell.
func weigh(time: float, delta: float) -> void:
	var gain: float = closing_speed / delta if last_seen == time else -1.0
	spell += delta
	least_gain = minf(least_gain, gain)
	mean_gain = lerpf(mean_gain, gain, delta / spell)
	slide += slip * delta

## Whether it is only the ground under a body at rest, which is most touches most of the time.
func is_idle(other: Node) -> bool:
	return (speed == 0.0 and advance == 0.0 and slide < 0.02 and direction.y > 0.7 and other is StaticBody3D)

func is_pressing() -> bool:
	return speed == 0.0 and travel.dot(direction) > 0.0

func begin_spell() -> void:
	spell = 0.0
	least_gain = INF
	slide = 0.0
