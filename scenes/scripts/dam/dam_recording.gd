# Generated from scripts/demo/dam/dam_recording.ts by `npm run build`. Do not edit.
extends Node
## Plays the dam for tools/record.mjs.

const _Dam = preload("res://scenes/scripts/dam/dam.gd")
const _Nozzle = preload("res://scenes/scripts/dam/nozzle.gd")

@onready
var _dam: _Dam = self.get_node("Dam")

func _ready() -> void:
	(_dam.get_node("Controls")).hide()
	(_dam.get_node("Menu")).hide()
	_dam.set_process_unhandled_input(false)
	if OS.get_cmdline_user_args().has("smooth"):
		(_dam.get_node("%Smooth")).button_pressed = true
	var nozzle: _Nozzle = _dam.get_node("Nozzle")
	var sweep: Tween = self.create_tween()
	nozzle.open = true
	sweep.tween_method(nozzle.aim_at, Vector2(500.0, 20.0), Vector2(420.0, 60.0), 2.2).set_trans(Tween.TRANS_SINE)
	sweep.tween_property(nozzle, "open", false, 0.01)
	var events: Tween = self.create_tween()
	events.tween_callback(_dam.drill).set_delay(0.7)
	events.tween_callback(_dam.drill).set_delay(0.8)
	events.tween_callback(_dam.breach).set_delay(1.9)
	events.tween_callback(_bomb).set_delay(3.6)

func _bomb() -> void:
	(_dam.get_node("WaterWorld")).explode(Vector2(440.0, 268.0), 48.0)
