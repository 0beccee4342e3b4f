# Generated from scripts/water_world/example/player.ts by `npm run build`. Do not edit.
@tool
extends CharacterBody2D
## An ordinary platformer controller that swims.

const SPEED: float = 130.0
const JUMP_SPEED: float = 290.0

func _physics_process(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	var swimmer: WaterSwimmer = self.get_node("WaterSwimmer")
	velocity = swimmer.apply_drag(velocity, delta)
	velocity.y += self.get_gravity().y * delta * swimmer.get_gravity_scale()
	velocity.x = Input.get_axis("ui_left", "ui_right") * SPEED * swimmer.get_speed_scale()
	if Input.is_action_just_pressed("ui_accept") and (self.is_on_floor() or swimmer.is_swimming()):
		velocity.y = -JUMP_SPEED
	self.move_and_slide()
