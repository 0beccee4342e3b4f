extends "res://test/harness/suite.gd"
# Plays each puzzle with the number keys: its solution must win, and the obvious mistake must not.

var puzzles
var outcome


func start(title):
	if puzzles == null:
		puzzles = load("res://scenes/puzzles/puzzles.tscn").instantiate()
		add_child(puzzles)
	puzzles.start(puzzles.levels.find(load("res://scenes/puzzles/%s.tscn" % title)))
	outcome = null
	puzzles.level.finished.connect(func(won, _words): outcome = won)


func throw(lever):
	var event = InputEventKey.new()
	event.keycode = KEY_0 + int(puzzles.level.find_children("Lever*").filter(func(each): return each.text.ends_with(lever))[0].text[0])
	event.pressed = true
	get_viewport().push_input(event)


# Each move is the end of a lever's label, or seconds to wait. Returns true for a win, false for a loss, and null for neither.
func play(title, moves):
	start(title)
	for move in moves:
		if move is String:
			throw(move)
			continue
		for tick in int(move * 60):
			if outcome == null:
				await physics_frames()
	check_equal(puzzles.level.get_node("WaterWorld")._world.open().sim.validate(), PackedStringArray())
	return outcome


func test_the_lock():
	check_equal(await play("lock", ["Lower gate", 6, "Lower gate", 2, "Sluice", 7, "Upper gate", 12]), true)
	check_equal(await play("lock", ["Upper gate", "Sluice", 4]), null)


func test_the_mill():
	check_equal(await play("mill", ["Pump", "Chute", 8]), true)
	check_equal(await play("mill", ["Pump", 4]), null)


func test_eureka():
	check_equal(await play("eureka", ["Hose", 2, "Stone 1", 1, "Stone 2", 1, "Stone 3", 8]), true)
	check_equal(await play("eureka", ["Hose", "Stone 1", 2, "Stone 2", 5]), null)
	check_equal(await play("eureka", ["Stone 3", 4]), false)


func test_the_bell():
	check_equal(await play("bell", ["vent", 0.5, "Winch", 9]), true)
	check_equal(await play("bell", ["Winch", 6]), false)


func test_the_siphon():
	check_equal(await play("siphon", ["Pump", 4.5, "vent", 0.5, "Pump", "Valves", 8]), true)
	check_equal(await play("siphon", ["Pump", 4.5, "Pump", "Valves", 5]), null)


func test_the_tide_mill():
	check_equal(await play("tide", [9, "sluice", 10, "sluice", 5]), true)
	check_equal(await play("tide", [21]), null)


func test_materials_the_still():
	check_equal(await play("still", ["Shut the vent", "Sluice", 25]), true)
	check_equal(await play("still", ["Sluice", 10]), null)


func test_materials_the_thaw():
	check_equal(await play("thaw", ["Acid", 5, "Spark", 20]), true)
	check_equal(await play("thaw", ["Spark", 5]), null)


func test_no_level_has_a_warning_and_next_goes_round():
	start("lock")
	for index in puzzles.levels.size():
		await physics_frames(2)
		for node in puzzles.level.find_children("*"):
			if node.get_script() != null and node.has_method("_get_configuration_warnings"):
				check_equal(node._get_configuration_warnings(), PackedStringArray(), "%s: %s" % [puzzles.level.title, node.name])
		puzzles.get_node("%Next").pressed.emit()
	check_equal(puzzles.level.title, "The lock")
