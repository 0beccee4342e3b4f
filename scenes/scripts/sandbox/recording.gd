# Generated from scripts/demo/sandbox/recording.ts by `npm run build`. Do not edit.
extends Node2D
## Plays the sandbox for tools/record.mjs: each child marks where a brush stroke starts, and says what it does.

const _Brush = preload("res://scenes/scripts/sandbox/brush.gd")

@onready
var _brush: _Brush = self.get_node("Sandbox/Brush")
var _time: float = 0.0

func _ready() -> void:
	seed(1)
	(self.get_node("Sandbox/Controls")).hide()
	(self.get_node("Sandbox/Menu")).hide()
	self.get_node("Sandbox").set_process_unhandled_input(false)

func _process(delta: float) -> void:
	_brush.hide()
	for stroke in self.get_node("Strokes").get_children():
		var seconds: Vector2 = stroke.get_meta("seconds")
		if _time < seconds.x or _time >= seconds.y:
			continue
		var way: Vector2 = (stroke.get_meta("way") * inverse_lerp(seconds.x, seconds.y, _time))
		_brush.position = ((stroke).position + way)
		_brush.show()
		_brush.apply(stroke.get_meta("job"), delta)
	_time += delta
