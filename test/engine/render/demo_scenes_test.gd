extends "res://test/harness/suite.gd"
# The sandbox and the four rules, played with the mouse and the keys.

var scene


func open(path):
	get_window().size = Vector2i(1280, 720)
	scene = load(path).instantiate()
	add_child(scene)
	await frames(2)


func press_key(key):
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(1)


func hold_button(button, point, frame_count = 2):
	for pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.position = get_viewport().get_final_transform() * scene.get_canvas_transform() * point
		event.button_index = button
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(frame_count if pressed else 1)


func test_the_sandbox_digs_builds_and_pours_each_liquid():
	await open("res://scenes/sandbox/sandbox.tscn")
	var water = scene.get_node("WaterWorld")
	scene.get_node("%Springs").button_pressed = false
	for liquid in 3:
		check(water.get_total_amount(liquid) > 20.0, "liquid %d is there from the start" % liquid)
		await press_key(KEY_3 + liquid)
		await hold_button(MOUSE_BUTTON_LEFT, Vector2(260 + liquid * 40, 60), 10)
		check(water.get_amount_in(Rect2i(32 + liquid * 5, 5, 1, 12), liquid) > 1.0, "liquid %d was poured" % liquid)
	await hold_button(MOUSE_BUTTON_RIGHT, Vector2(604, 140))
	check(not water.is_solid(Vector2i(75, 17)), "dug")
	await press_key(KEY_2)
	await hold_button(MOUSE_BUTTON_LEFT, Vector2(500, 60))
	check(water.is_solid(Vector2i(62, 7)), "built")
	await press_key(KEY_7)
	await hold_button(MOUSE_BUTTON_LEFT, Vector2(500, 60))
	check(not water.is_solid(Vector2i(62, 7)), "bombed")
	await press_key(KEY_8)
	await hold_button(MOUSE_BUTTON_LEFT, Vector2(330, 100))
	check_equal(scene.get_node("Crates").get_child_count(), 3, "crates")


func test_a_click_on_a_button_pours_nothing_and_the_sandbox_sleeps_without_its_springs():
	await open("res://scenes/sandbox/sandbox.tscn")
	var water = scene.get_node("WaterWorld")
	var to_world = scene.get_canvas_transform().affine_inverse()
	await hold_button(MOUSE_BUTTON_LEFT, to_world * scene.get_node("%Springs").get_global_rect().get_center())
	var oil = water.get_total_amount(1)
	await hold_button(MOUSE_BUTTON_LEFT, to_world * scene.get_node("%Jobs/Oil").get_global_rect().get_center(), 5)
	check_equal(water.get_total_amount(1), oil, "oil")
	water.step(3000)
	await frames(1)
	check_equal(scene.get_node("%Status").text, "Asleep")


func test_four_tanks_run_the_four_rules_on_the_same_terrain():
	await open("res://scenes/rules/rules.tscn")
	var worlds = scene.get_node("Tanks").get_children().map(func(tank): return tank.get_node("WaterWorld"))
	check_equal(worlds.map(func(world): return world.flow_rule), [0, 1, 2, 3])
	await hold_button(MOUSE_BUTTON_RIGHT, Vector2(4, 42) + Vector2(25.5, 5.5) * 8)
	check(worlds.all(func(world): return not world.is_solid(Vector2i(25, 5))), "a dig in one tank is made in all")
	for world in worlds:
		world.step(900)
	var beyond_the_wall = worlds.map(func(world): return world.get_amount(Vector2i(29, 13)))
	check_equal(beyond_the_wall.slice(0, 2), [1.0, 0.0], "only PRESSURE rises on the far side")


func test_the_dam_leaks_a_jet_takes_a_hose_and_bursts():
	await open("res://scenes/dam/dam.tscn")
	var water = scene.get_node("WaterWorld")
	await hold_button(MOUSE_BUTTON_LEFT, Vector2(540, 20), 15)
	check(water.get_amount_in(Rect2i(60, 0, 12, 20)) > 1.0, "the hose")
	scene.get_node("%Hole").pressed.emit()
	water.step(40)
	check(water.get_amount_in(Rect2i(33, 14, 6, 8)) > 1.0, "the jet")
	scene.get_node("%Breach").pressed.emit()
	water.step(150)
	check(water.get_amount_in(Rect2i(44, 0, 26, 36)) > 60.0, "the flood")
