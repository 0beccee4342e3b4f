# Generated from scripts/demo/rules/rules.ts by `npm run build`. Do not edit.
extends Node2D
## Four flow rules side by side. What the mouse does in one tank it does in all of them.

const _Tank = preload("res://scenes/scripts/rules/tank.gd")

const POUR_INTERVAL: float = 0.06

@onready
var _tanks: Node = self.get_node("Tanks")
var _until_pour: float = 0.0
var _pointer: Vector2 = Vector2.ZERO

func _process(delta: float) -> void:
	_until_pour = maxf(0.0, _until_pour - delta)
	var pours: bool = _until_pour == 0.0 and Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_LEFT)
	var digs: bool = Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_RIGHT)
	if pours:
		_until_pour = POUR_INTERVAL
	if not pours and not digs:
		return
	for child in _tanks.get_children():
		var tank: _Tank = child
		if tank.has_point(_pointer):
			self._act(tank.to_local(_pointer), pours)

func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_pointer = (self.make_input_local(event)).position
	if event is InputEventKey and event.is_pressed() and (event).keycode == Key.KEY_R:
		self.get_tree().reload_current_scene()

func _act(place: Vector2, pours: bool) -> void:
	for tank in _tanks.get_children():
		if pours:
			(tank).pour(place)
		else:
			(tank).dig(place)
