extends "res://test/harness/suite.gd"
# Starts the game for a test, with a pilot that holds its controls.

const Pilot = preload("res://scenes/scripts/game/tour/pilot.gd")

# Suites run side by side and share user://.
var save_path = "user://test_save_%d" % OS.get_process_id()
var game
var world
var astronaut
var pilot


func start_game():
	game = load("res://scenes/game/game.tscn").instantiate()
	game.save_path = save_path
	add_child(game)
	world = game.world
	astronaut = game.astronaut
	pilot = Pilot.new()
	pilot.astronaut = astronaut
	add_child(pilot)
	await physics_frames(10)


func _ready():
	get_window().size = Vector2i(1280, 720)


func _exit_tree():
	for action in InputMap.get_actions():
		Input.action_release(action)
	DirAccess.remove_absolute(save_path)


func tap(action):
	var event = InputEventAction.new()
	event.action = action
	await press(event)


# Presses and releases a key, a button or an action.
func press(event, ticks = 2):
	for pressed in [true, false]:
		event = event.duplicate()
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(ticks if pressed else 2)


func key(code):
	var event = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	return event


func button(index):
	var event = InputEventJoypadButton.new()
	event.button_index = index
	return event


func message():
	return game.get_node("Hud").get_node("%Message").text
