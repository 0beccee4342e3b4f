# Generated from scripts/demo/dam/dam.ts by `npm run build`. Do not edit.
extends Node2D
## A reservoir to hole and to breach, a hose and a fountain.

const _Nozzle = preload("res://scenes/scripts/dam/nozzle.gd")

const BOMB: float = 32.0
## Takes the two tiles on either side of a marker.
const DRILL: float = 6.0

@export
var pixel_look: WaterLook = null
@export
var smooth_look: WaterLook = null
@onready
var _water: WaterWorld = self.get_node("WaterWorld")
@onready
var _nozzle: _Nozzle = self.get_node("Nozzle")
@onready
var _holes: Array[Node] = self.get_node("Holes").get_children()

func _ready() -> void:
	(self.get_node("%Hole")).pressed.connect(drill)
	(self.get_node("%Breach")).pressed.connect(breach)
	(self.get_node("%Smooth")).toggled.connect(_set_smooth)
	(self.get_node("%Reset")).pressed.connect(self.get_tree().reload_current_scene)

func _unhandled_input(event: InputEvent) -> void:
	if not (event is InputEventMouse):
		return
	var point: Vector2 = (self.make_input_local(event)).position
	_nozzle.aim_at(point)
	if not (event is InputEventMouseButton):
		return
	var button: MouseButton = (event).button_index
	if button == MouseButton.MOUSE_BUTTON_LEFT:
		_nozzle.open = event.is_pressed()
	if button == MouseButton.MOUSE_BUTTON_RIGHT and event.is_pressed():
		_water.explode(point, BOMB)

## Opens the next hole through the dam. Each is lower, so its jet is faster.
func drill() -> void:
	if _holes.is_empty():
		return
	var hole: Node2D = _holes.pop_front()
	_water.destroy_terrain(hole.global_position, DRILL)

func breach() -> void:
	for charge in self.get_node("Charges").get_children():
		_water.explode((charge).global_position, BOMB)

func _set_smooth(smooth: bool) -> void:
	_water.look = smooth_look if smooth else pixel_look
