extends "res://test/harness/suite.gd"
# Plays the demo scene with the mouse and keys, and watches the addon's example.


func press(code):
	var event = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.pressed = true
	get_viewport().push_input(event)


func click_on(point):
	var event = InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = get_viewport().get_camera_3d().unproject_position(point)
	event.pressed = true
	get_viewport().push_input(event, true)


func test_balls_dent_the_box_barrel_and_car_and_the_keys_work():
	var yard = load("res://scenes/dents/dents.tscn").instantiate()
	add_child(yard)
	await physics_frames(5)
	var denters = ["Box", "Barrel", "Car"].map(func(title): return yard.get_node(title + "/MeshDenter"))
	for i in 3:
		press(KEY_1 + i)
		click_on(denters[i].global_position * Vector3(1, 0, 1) + Vector3.UP * 0.6)
		await physics_frames(8)
	await physics_frames(40)
	check_equal(yard.get_node("Balls").get_children().map(func(ball): return ball.mass), [1.0, 5.0, 25.0])
	check(denters.all(func(denter): return denter.get_damage() > 0), "all three are dented")
	press(KEY_W)
	check_equal(get_viewport().debug_draw, Viewport.DEBUG_DRAW_WIREFRAME)
	press(KEY_R)
	await frames(30)
	check(denters.all(func(denter): return denter.get_damage() == 0), "all three are repaired")


func test_the_example_dents_by_itself():
	var example = load("res://addons/mesh_dent/example/example.tscn").instantiate()
	add_child(example)
	await physics_frames(110)
	check(example.get_node("SheetMetal/MeshDenter").get_damage() > 0, "sheet metal")
	check(example.get_node("Clay/MeshDenter").get_damage() > 0, "clay")
	check_equal(example.get_node("Rubber/MeshDenter").get_damage(), 0.0, "rubber")


func test_the_script_in_the_manual_works():
	var script = GDScript.new()
	script.source_code = FileAccess.get_file_as_string("res://docs/mesh-dent.md").get_slice("```gdscript\n", 1).get_slice("```", 0)
	check_equal(script.reload(), OK)
	var wall = script.new()
	var instance = MeshInstance3D.new()
	instance.mesh = SphereMesh.new()
	wall.add_child(instance)
	wall.add_child(MeshDenter.new())
	wall.get_child(1).name = "MeshDenter"
	add_child(wall)
	wall.take_bullet(Vector3(0, 0, 0.5), Vector3.FORWARD)
	var damage = wall.denter.get_damage()
	wall.hammer_out(0.25)
	check(damage > 0, "the bullet dents")
	check_near(wall.denter.get_damage(), damage / 2, 1e-7)
	wall.denter.dent(Vector3.ZERO, Vector3.UP, 10.0)
	check(wall.is_queued_for_deletion(), "a wreck is removed")
