# Generated from scripts/demo/crash/chase_camera.ts by `npm run build`. Do not edit.
extends Camera3D
## Follows a car from behind. Drag with the right button to look around it, and zoom with the wheel.

@export
var target: Node3D = null
## From behind the car, in radians: round it, and up.
var angles: Vector2 = Vector2(0.0, 0.3)
var distance: float = 6.5
var heading: float = 0.0

func _physics_process(delta: float) -> void:
	var forward: Vector3 = target.global_basis.z
	heading = lerp_angle(heading, atan2(forward.x, forward.z), minf(4.0 * delta, 1.0))
	var focus: Vector3 = (target.global_position + Vector3(0.0, 0.8, 0.0))
	var away: Vector3 = Vector3(0.0, 0.0, -distance).rotated(Vector3.RIGHT, angles.y).rotated(Vector3.UP, heading + angles.x)
	self.look_at_from_position((focus + away), focus)

func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and (event.button_mask & MouseButtonMask.MOUSE_BUTTON_MASK_RIGHT) != 0:
		angles = Vector2(angles.x - event.relative.x * 0.005, clampf(angles.y + event.relative.y * 0.005, 0.0, 1.4))
	elif event is InputEventMouseButton and event.pressed:
		if event.button_index == MouseButton.MOUSE_BUTTON_WHEEL_UP:
			distance = maxf(distance * 0.9, 3.0)
		if event.button_index == MouseButton.MOUSE_BUTTON_WHEEL_DOWN:
			distance = minf(distance * 1.1, 20.0)
	elif event.is_action_pressed("ui_up"):
		angles = Vector2(0.0, 0.3)
