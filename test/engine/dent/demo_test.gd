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


# A body with the manual's nth script, a mesh and a denter.
func from_manual(index, mesh):
	var script = GDScript.new()
	script.source_code = FileAccess.get_file_as_string("res://docs/mesh-dent.md").get_slice("```gdscript\n", index).get_slice("```", 0)
	check_equal(script.reload(), OK)
	var body = script.new()
	var instance = MeshInstance3D.new()
	instance.mesh = mesh
	body.add_child(instance)
	body.add_child(MeshDenter.new())
	body.get_child(1).name = "MeshDenter"
	add_child(body)
	return body


func test_the_vehicle_and_network_scripts_in_the_manual_work():
	var car = from_manual(2, load("res://scenes/scripts/crash/car_mesh.gd").new())
	car.denter.dent(car.LAMP, Vector3(0, 0, -0.2), 0.6)
	check(not car.lamp_works and car.pull > 0.01, "the lamp breaks and the steering pulls")
	var copy = from_manual(3, SphereMesh.new())
	var original = from_manual(1, SphereMesh.new())
	original.denter.hit_taken.connect(copy._replay)
	original.take_grenade(Vector3(0, 0, 2))
	check(copy.denter.get_damage() > 0 and is_equal_approx(copy.denter.get_damage(), original.denter.get_damage()), "the replay")


func test_the_first_script_in_the_manual_works():
	var wall = from_manual(1, SphereMesh.new())
	wall.take_bullet(Vector3(0, 0, 9), Vector3.FORWARD)
	var damage = wall.denter.get_damage()
	wall.hammer_out(0.25)
	check(damage > 0, "the bullet dents")
	check_near(wall.denter.get_damage(), damage / 2, 1e-7)
	wall.denter.dent(Vector3.ZERO, Vector3.UP, 10.0)
	check(wall.is_queued_for_deletion(), "a wreck is removed")


func crash_test(key, ticks):
	var scene = load("res://scenes/crash/crash_test.tscn").instantiate()
	add_child(scene)
	await physics_frames(10)
	press(key)
	await physics_frames(ticks)
	return scene


func test_a_wall_breaks_the_cars_lamps_and_bumper_and_a_repair_mends_them():
	var scene = await crash_test(KEY_1, 90)
	check(scene.car.lamps[0].material_override != null and scene.car.lamps[2].material_override == null, "only front lamps break")
	check(not scene.car.bumper.visible, "the bumper has dropped")
	Input.action_press("ui_down")
	await physics_frames(60)
	Input.action_release("ui_down")
	check(scene.car.linear_velocity.z < -2, "it still drives")
	press(KEY_R)
	await physics_frames(65)
	check(scene.car.denter.get_damage() == 0 and scene.car.bumper.visible and scene.car.lamps[0].material_override == null, "mended")


func test_a_pole_bends_the_steering_and_the_post_and_rail_give_way():
	var scene = await crash_test(KEY_2, 80)
	check(absf(scene.car.pull) > 0.01, "the steering pulls: %s" % scene.car.pull)
	scene.car.denter.repair()
	scene.car.inspect()
	press(KEY_4)
	await physics_frames(90)
	check(scene.get_node("LampPost/Lantern").position.z > 0.5, "the post leans")
	scene.car.denter.repair()
	scene.car.inspect()
	press(KEY_5)
	await physics_frames(80)
	check(scene.get_node("GuardRail/MeshDenter").get_displacement(Vector3(21, 0.6, 26)).x > 0.1, "the rail bows")


func test_the_press_flattens_the_roof():
	var scene = await crash_test(KEY_3, 250)
	check(scene.car.denter.get_displacement(scene.car.to_global(Vector3(0, 1.44, -0.4))).y < -0.25, "the roof")
	check(scene.car.position.y > -0.45, "the car stays on the ground")


func test_the_car_leaves_ruts_in_the_snow_and_sets_the_jelly_swinging_unharmed():
	var scene = await crash_test(KEY_7, 100)
	var wheel = scene.car.find_children("*", "VehicleWheel3D")[0]
	check(scene.get_node("Snow").get_depth(wheel.global_position) > 0.08, "a wheel is in its rut")
	press(KEY_8)
	var jelly = scene.get_node("Jelly/MeshDenter")
	await jelly.dented
	await frames(5)
	check(jelly.get_displacement(jelly.to_global(Vector3(0, 0.9, 0))).length() > 0.2, "the jelly swings")
	check(scene.car.denter.get_damage() < 0.002, "the car's damage is %s" % scene.car.denter.get_damage())
