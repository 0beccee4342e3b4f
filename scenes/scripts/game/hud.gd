# Generated from scripts/demo/game/hud.ts by `npm run build`. Do not edit.
extends CanvasLayer
## The gauges, the controls of the device in use, and short messages.

const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")
const _Hose = preload("res://scenes/scripts/game/hose.gd")
const _Minerals = preload("res://scenes/scripts/game/minerals.gd")

const PIXELS_A_METRE: float = 8.0

@export
var astronaut: _Astronaut
@export
var minerals: _Minerals
@onready
var _hose: _Hose = astronaut.get_node("Hose")
@onready
var _suit: ProgressBar = self.get_node("%Suit")
@onready
var _fuel: ProgressBar = self.get_node("%Fuel")
@onready
var _liquid: Label = self.get_node("%Liquid")
@onready
var _haul: Label = self.get_node("%Haul")
@onready
var _depth: Label = self.get_node("%Depth")
@onready
var _keys: Control = self.get_node("%Keys")
@onready
var _buttons: Control = self.get_node("%Buttons")
@onready
var _message: Label = self.get_node("%Message")
var _message_seconds: float = 0.0

func _input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	_buttons.visible = event is InputEventJoypadButton or event is InputEventJoypadMotion
	_keys.visible = not _buttons.visible

func _process(delta: float) -> void:
	_suit.value = astronaut.suit
	_fuel.value = astronaut.fuel
	_liquid.text = _hose.get_liquid().liquid_name
	_liquid.modulate = _hose.get_liquid().surface_color
	_haul.text = str(minerals.haul)
	_depth.text = "" + str(ceili(astronaut.position.y / PIXELS_A_METRE)) + " m"
	_message_seconds -= delta
	_message.modulate.a = clampf(_message_seconds * 2.0, 0.0, 1.0)

func say(message: String) -> void:
	_message.text = message
	_message_seconds = 1.5 + message.length() * 0.06
