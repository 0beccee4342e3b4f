# Generated from scripts/demo/dents/orbit.ts by `npm run build`. Do not edit.
extends Node3D
## Turns its child camera around the yard: drag with the right button or use the arrow keys, and zoom with the wheel.

@export
var camera: Camera3D = null

func _process(delta: float) -> void:
	var speed: float = -1.5 * delta
	self.turn((Input.get_vector("ui_right", "ui_left", "ui_down", "ui_up") * speed))

func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and (event.button_mask & MouseButtonMask.MOUSE_BUTTON_MASK_RIGHT) != 0:
		self.turn((event.relative * -0.005))
	elif event is InputEventMouseButton and event.pressed:
		if event.button_index == MouseButton.MOUSE_BUTTON_WHEEL_UP:
			self.zoom(0.9)
		if event.button_index == MouseButton.MOUSE_BUTTON_WHEEL_DOWN:
			self.zoom(1.1)

func turn(by: Vector2) -> void:
	rotation = Vector3(clampf(rotation.x + by.y, -1.4, 0.0), rotation.y + by.x, 0.0)

func zoom(factor: float) -> void:
	camera.position = Vector3(0.0, 0.0, clampf(camera.position.z * factor, 3.0, 16.0))
