# Generated from scripts/demo/game/astronaut.ts by `npm run build`. Do not edit.
extends CharacterBody2D
## The player: an ordinary platform controller with a jetpack, which a WaterSwimmer slows in water.

const SPEED: float = 80.0
const GRIP: float = 600.0
const GRAVITY: float = 420.0
const FALL_SPEED: float = 260.0
const JUMP_SPEED: float = 115.0
const THRUST: float = 850.0
const CLIMB_SPEED: float = 105.0
const DIVE: float = 300.0
const FLIGHT_SECONDS: float = 5.0
const STEP_HEIGHT: float = 8.25
const SHOVE: float = 12.0
const BURN_RATE: float = 0.45
const MEND_RATE: float = 0.06

signal hurt
## The suit has given out.
signal wrecked
## The body was lifted onto a step.
signal climbed(height: float)
## From 0 to 1.
var fuel: float = 1.0
## From 0 to 1.
var suit: float = 1.0
var is_flying: bool = false
@onready
var swimmer: WaterSwimmer = self.get_node("WaterSwimmer")

func _physics_process(delta: float) -> void:
	var direction: float = Input.get_axis("move_left", "move_right")
	var pace: float = direction * SPEED * swimmer.get_speed_scale() + swimmer.get_current().x
	velocity.x = move_toward(velocity.x, pace, GRIP * delta)
	velocity.y += GRAVITY * delta * swimmer.get_gravity_scale()
	velocity.y = minf(swimmer.apply_drag(velocity, delta).y, FALL_SPEED)
	self._use_jetpack(delta)
	if direction != 0.0 and (self.is_on_floor() or swimmer.is_swimming()):
		self._climb_step(signf(direction))
	self.move_and_slide()
	self._push_bodies()
	if self._is_burning():
		self.damage(BURN_RATE * delta)
	else:
		suit = minf(suit + MEND_RATE * delta, 1.0)

func damage(share: float) -> void:
	suit = maxf(suit - share, 0.0)
	hurt.emit()
	if suit == 0.0:
		wrecked.emit()

func teleport(point: Vector2) -> void:
	global_position = point
	velocity = Vector2.ZERO
	self.reset_physics_interpolation()

# Lava, fire and acid: whatever glows burns the suit.
func _is_burning() -> bool:
	for liquid in swimmer.get_touching():
		if liquid.glow > 0.0:
			return true
	return false

func _use_jetpack(delta: float) -> void:
	var wanted: bool = Input.is_action_pressed("fly")
	if wanted and self.is_on_floor():
		velocity.y = -JUMP_SPEED
	if Input.is_action_pressed("dive") and swimmer.is_swimming():
		velocity.y += DIVE * delta
	is_flying = wanted and fuel > 0.0
	if is_flying and velocity.y > -CLIMB_SPEED:
		velocity.y -= THRUST * delta
	if self.is_on_floor() or swimmer.is_swimming():
		fuel += delta
	elif wanted:
		fuel -= delta / FLIGHT_SECONDS
	else:
		fuel += delta / FLIGHT_SECONDS
	fuel = clampf(fuel, 0.0, 1.0)

# Cave floors are all steps, and jumping each one would be tiring.
func _climb_step(side: float) -> void:
	var ahead: Vector2 = Vector2(side, 0.0)
	var up: Vector2 = Vector2(0.0, -STEP_HEIGHT)
	if not self.test_move(global_transform, ahead) or self.test_move(global_transform, up):
		return
	if self.test_move(global_transform.translated(up), (ahead * 2.0)):
		return
	self.translate((up + (ahead * 2.0)))
	climbed.emit(STEP_HEIGHT)

func _push_bodies() -> void:
	for i in range(self.get_slide_collision_count()):
		var contact: KinematicCollision2D = self.get_slide_collision(i)
		var body: RigidBody2D = contact.get_collider() as RigidBody2D
		if body != null:
			body.apply_central_impulse((contact.get_normal() * -SHOVE))
