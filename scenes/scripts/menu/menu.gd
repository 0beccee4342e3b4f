# Generated from scripts/demo/menu/menu.ts by `npm run build`. Do not edit.
extends CanvasLayer
## The pause menu of every demo. Each button with a `scene` in its metadata opens that scene.

@onready
var _page: Control = self.get_node("Screen/Page")
@onready
var _hint: Control = self.get_node("Screen/Hint")
@onready
var _resume: Button = self.get_node("%Resume")
@onready
var _quit: Button = self.get_node("%Quit")

func _ready() -> void:
	_resume.pressed.connect(_set_open.bind(false))
	_quit.pressed.connect(self.get_tree().quit)
	_quit.visible = not OS.has_feature("web")
	for entry in _resume.get_parent().get_children():
		if entry is Button and entry.has_meta("scene"):
			entry.pressed.connect(_go_to.bind(entry))

func _input(event: InputEvent) -> void:
	if event.is_action_pressed("menu") or (_page.visible and event.is_action_pressed("ui_cancel")):
		self._set_open(not _page.visible)
		self.get_viewport().set_input_as_handled()

func _set_open(open: bool) -> void:
	self.get_tree().paused = open
	_page.visible = open
	_hint.visible = not open
	if open:
		_resume.grab_focus()

func _go_to(entry: Button) -> void:
	self.get_tree().paused = false
	self.get_tree().change_scene_to_file(String(entry.get_meta("scene")))
