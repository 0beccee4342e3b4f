# Generated from scripts/demo/dents/thrower.ts by `npm run build`. Do not edit.
extends Node3D
## Throws plain rigid bodies. They know nothing of dents.

const MASSES: Array[float] = [1.0, 5.0, 25.0]
const COLORS: Array[Color] = [Color(0.95, 0.9, 0.75), Color(0.95, 0.45, 0.1), Color(0.12, 0.12, 0.14)]
const SPEED: float = 14.0
const MOST_BALLS: int = 12

## An index into the lists of masses and colours.
var kind: int = 1

func mass() -> float:
	return MASSES[kind]

## Throws a ball that passes through `target`, allowing for its fall.
func throw_at(from: Vector3, target: Vector3) -> void:
	if self.get_child_count() >= MOST_BALLS:
		self.get_child(0).queue_free()
	var ball: RigidBody3D = self.make_ball(0.07 * pow(self.mass(), 0.25))
	var seconds: float = from.distance_to(target) / SPEED
	var gravity: float = ProjectSettings.get_setting("physics/3d/default_gravity")
	ball.position = from
	ball.linear_velocity = ((from.direction_to(target) * SPEED) + Vector3(0.0, 0.5 * gravity * seconds, 0.0))
	self.add_child(ball)

func make_ball(radius: float) -> RigidBody3D:
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.albedo_color = COLORS[kind]
	paint.roughness = 0.3
	var sphere: SphereMesh = SphereMesh.new()
	sphere.radius = radius
	sphere.height = 2.0 * radius
	sphere.radial_segments = 24
	sphere.rings = 12
	sphere.material = paint
	var look: MeshInstance3D = MeshInstance3D.new()
	look.mesh = sphere
	var shape: SphereShape3D = SphereShape3D.new()
	shape.radius = radius
	var collider: CollisionShape3D = CollisionShape3D.new()
	collider.shape = shape
	var ball: RigidBody3D = RigidBody3D.new()
	ball.mass = self.mass()
	ball.angular_damp = 2.0
	# A small, fast ball could otherwise pass through a dented surface between two ticks.
	ball.continuous_cd = true
	ball.add_child(look)
	ball.add_child(collider)
	return ball
