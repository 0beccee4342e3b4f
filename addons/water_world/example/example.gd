# Generated from scripts/water_world/example/example.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## A spring fills a tank, whose gate opens when it is full. Digging is plain tile editing: the water notices.

func _ready() -> void:
	if Engine.is_editor_hint():
		return
	# So that it fits the window in any project.
	var window: Window = self.get_window()
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	window.content_scale_size = Vector2i(1152, 648)
	var sensor: WaterSensor = self.get_node("TankSensor")
	sensor.flooded.connect(_shut_gate.bind(false))
	sensor.dried.connect(_shut_gate.bind(true))

func _process(_delta: float) -> void:
	if Engine.is_editor_hint():
		return
	var ground: TileMapLayer = self.get_node("Ground")
	var cell: Vector2i = ground.local_to_map(ground.get_local_mouse_position())
	if Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_LEFT):
		ground.erase_cell(cell)
	if Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_RIGHT):
		ground.set_cell(cell, 0, Vector2i.ZERO)

func _shut_gate(shut: bool) -> void:
	var gate: WaterBarrier = self.get_node("Gate")
	gate.enabled = shut
	gate.visible = shut
