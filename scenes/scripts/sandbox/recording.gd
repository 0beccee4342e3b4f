# Generated from scripts/demo/sandbox/recording.ts by `npm run build`. Do not edit.
extends Node2D
## Plays the sandbox for tools/record.mjs. Each child of Strokes marks where a brush stroke starts, and says what it does.
## Given the name of a look after `--`, it shows a close-up in that look instead.

const _Brush = preload("res://scenes/scripts/sandbox/brush.gd")

## Enough for the springs to reach the lake.
const WARM_UP_STEPS: int = 420

@onready
var _brush: _Brush = self.get_node("Sandbox/Brush")
var _time: float = 0.0

func _ready() -> void:
	seed(1)
	(self.get_node("Sandbox/Controls")).hide()
	(self.get_node("Sandbox/Menu")).hide()
	self.get_node("Sandbox").set_process_unhandled_input(false)
	var water: WaterWorld = self.get_node("Sandbox/WaterWorld")
	water.step(WARM_UP_STEPS)
	for look in OS.get_cmdline_user_args():
		water.look = load("res://addons/water_world/looks/" + str(look) + ".tres")
		(self.get_node("CloseUp")).make_current()

func _process(delta: float) -> void:
	_brush.hide()
	for stroke in self.get_node("Strokes").get_children():
		var seconds: Vector2 = stroke.get_meta("seconds")
		if _time < seconds.x or _time >= seconds.y:
			continue
		var job: _Brush.Job = stroke.get_meta("job")
		var way: Vector2 = (stroke.get_meta("way") * inverse_lerp(seconds.x, seconds.y, _time))
		_brush.position = ((stroke).position + way)
		_brush.resize((stroke.get_meta("radius")) - _brush.radius)
		_brush.show()
		if _time - delta < seconds.x:
			_brush.click(job)
		_brush.apply(job, delta)
	_time += delta
