# Generated from scripts/demo/sandbox/sandbox.ts by `npm run build`. Do not edit.
extends Node2D
## One screen of terrain to dig, build on and flood with the mouse.

const _Brush = preload("res://scenes/scripts/sandbox/brush.gd")

@export
var pixel_look: WaterLook = null
@export
var smooth_look: WaterLook = null
@export
var night_color: Color = Color(0.2, 0.22, 0.38)
@onready
var _water: WaterWorld = self.get_node("WaterWorld")
@onready
var _brush: _Brush = self.get_node("Brush")
@onready
var _daylight: CanvasModulate = self.get_node("Daylight")
@onready
var _day_color: Color = _daylight.color
@onready
var _jobs: Array[Node] = (self.get_node("%Jobs").get_children() + self.get_node("%Materials").get_children())
@onready
var _status: Label = self.get_node("%Status")
# The mouse buttons that went down on the world rather than on a control.
var _held: int = 0

func _ready() -> void:
	for job in range(_jobs.size()):
		(_jobs[job]).pressed.connect(func() -> void: self._choose(job))
	(self.get_node("%Springs")).toggled.connect(_set_springs)
	(self.get_node("%Night")).toggled.connect(_set_night)
	(self.get_node("%Smooth")).toggled.connect(_set_smooth)
	(self.get_node("%Reset")).pressed.connect(_reset)
	self._choose(_brush.job)

func _process(delta: float) -> void:
	_held = _held & Input.get_mouse_button_mask()
	if (_held & MouseButtonMask.MOUSE_BUTTON_MASK_RIGHT) != 0:
		_brush.apply(_Brush.Job.DIG, delta)
	elif (_held & MouseButtonMask.MOUSE_BUTTON_MASK_LEFT) != 0:
		_brush.apply(_brush.job, delta)
	_status.text = "Asleep" if _water.is_settled() else "Flowing"

func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_brush.position = (self.make_input_local(event)).position
		_brush.show()
	if not event.is_pressed() or event.is_echo():
		return
	if event is InputEventMouseButton:
		self._click((event).button_index)
	if event is InputEventKey:
		var job: int = (event).physical_keycode - Key.KEY_1
		if job >= 0 and job <= _Brush.Job.CRATE:
			self._choose(job)

func _click(button: MouseButton) -> void:
	if button == MouseButton.MOUSE_BUTTON_WHEEL_UP:
		_brush.resize(0.5)
	elif button == MouseButton.MOUSE_BUTTON_WHEEL_DOWN:
		_brush.resize(-0.5)
	else:
		_held = _held | (1 << (button - 1))
	if button == MouseButton.MOUSE_BUTTON_LEFT:
		_brush.click(_brush.job)

func _choose(job: _Brush.Job) -> void:
	_brush.job = job
	(_jobs[job]).button_pressed = true

func _reset() -> void:
	self.get_tree().reload_current_scene()

func _set_springs(flowing: bool) -> void:
	for spring in self.get_node("Springs").get_children():
		(spring).enabled = flowing

func _set_night(night: bool) -> void:
	self.create_tween().tween_property(_daylight, "color", night_color if night else _day_color, 0.6)

func _set_smooth(smooth: bool) -> void:
	_water.look = smooth_look if smooth else pixel_look
