extends "res://test/engine/game/game_suite.gd"

const LAKE_X = 92.0
const ROOF = Vector2i(11, 1)
const AROUND_LAKE = Rect2i(0, -2, 26, 18)


# Holds a direction, and measures the median speed once it is steady, less any current.
func speed_of(action):
	Input.action_press(action)
	await physics_frames(12)
	var speeds = []
	for tick in 15:
		var from = astronaut.position.x
		await physics_frames()
		speeds.append(absf((astronaut.position.x - from) * 60.0 - astronaut.swimmer.get_current().x))
	Input.action_release(action)
	speeds.sort()
	return speeds[7]


func drop_bomb():
	await physics_frames(12)
	Input.action_press("dive")
	await physics_frames(2)
	await pilot.hold("bomb", 2)
	Input.action_release("dive")


func tiles_in(cells):
	var tiles = []
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			tiles.append(game.get_node("Rock/Terrain").get_cell_atlas_coords(Vector2i(x, y)))
	return tiles


func test_walk_blast_into_a_lake_swim_fly_out_save_and_load():
	await start_game()
	check(astronaut.is_on_floor(), "stands on the ground")
	var walking = await speed_of("move_right")
	check_near(walking, 80.0, 1.0, "walking speed")

	await pilot.go_to(LAKE_X)
	check(world.is_solid(ROOF), "the lake has a roof")
	await drop_bomb()
	await pilot.go_to(LAKE_X - 64.0)
	check(await pilot.wait_until(func(): return not world.is_solid(ROOF), 120), "the bomb opens the roof")
	await physics_frames(120)

	await pilot.go_to(LAKE_X)
	check(await pilot.wait_until(astronaut.swimmer.is_head_under, 300), "falls in")
	check_near(await speed_of("move_right") / walking, 0.5, 0.02, "swimming speed against walking")

	await pilot.go_to(LAKE_X)
	await pilot.go_to(LAKE_X, -30.0)
	await pilot.go_to(LAKE_X - 64.0, -30.0)
	check(await pilot.wait_until(astronaut.is_on_floor, 120), "lands")
	check(astronaut.position.y < 0.0 and not astronaut.swimmer.is_swimming(), "is out of the lake")

	world.running = false
	await tap("quick_save")
	check_equal(message(), "Saved")
	var place = astronaut.position
	var tiles = tiles_in(AROUND_LAKE)
	var water = world.get_amounts(AROUND_LAKE)
	var crates = game.get_node("Crates").get_child_count()

	world.running = true
	Input.action_press("dive")
	await pilot.hold("dig", 60)
	await pilot.hold("pour", 30)
	Input.action_release("dive")
	world.running = false
	check(astronaut.position.y > place.y + 8.0, "has dug down")
	check(tiles_in(AROUND_LAKE) != tiles and world.get_amounts(AROUND_LAKE) != water, "the world has changed")

	await tap("quick_load")
	check_equal(message(), "Loaded")
	await physics_frames(20)
	check_near(astronaut.position, place, 0.5, "place after loading")
	check(tiles_in(AROUND_LAKE) == tiles, "the tiles are as saved")
	check(world.get_amounts(AROUND_LAKE) == water, "the water is as saved")
	check_equal(game.get_node("Crates").get_child_count(), crates, "crates")


func test_loading_a_missing_or_damaged_save_says_so_and_changes_nothing():
	await start_game()
	await tap("quick_load")
	check_equal(message(), "Could not load: File not found")
	await tap("quick_save")
	var whole = FileAccess.get_file_as_bytes(save_path)
	var good = bytes_to_var(whole)
	await pilot.go_to(0.0)
	world.destroy_terrain(world.cell_to_point(ROOF), 4.0)
	# Each with the error that it prints, if any.
	for damaged in [
		[var_to_bytes(good.merged({"water": good.water.slice(0, -1)}, true)), "WaterWorld"],
		[var_to_bytes(good.merged({"haul": "lots"}, true)), ""],
		[var_to_bytes(7), ""],
		[whole.slice(0, whole.size() / 2), "ERR_"],
	]:
		FileAccess.open(save_path, FileAccess.WRITE).store_buffer(damaged[0])
		await tap("quick_load")
		if damaged[1] != "":
			check(error_log.take().any(func(error): return damaged[1] in error), "an error with " + damaged[1])
		check_equal(message(), "Could not load: File corrupt")
		check(astronaut.position.x > -8.0 and not world.is_solid(ROOF), "the game is as it was")


func test_a_failed_save_leaves_the_last_one_whole():
	await start_game()
	game.minerals.haul = 3
	await tap("quick_save")
	check(not FileAccess.file_exists(save_path + ".part"), "no draft is left")
	game.minerals.haul = 9
	world.destroy_terrain(world.cell_to_point(ROOF), 4.0)
	DirAccess.make_dir_absolute(save_path + ".part")
	await tap("quick_save")
	DirAccess.remove_absolute(save_path + ".part")
	check(message().begins_with("Could not save"), message())
	await tap("quick_load")
	check_equal([message(), game.minerals.haul, world.is_solid(ROOF)], ["Loaded", 3, true])


func test_digging_gold_adds_to_the_haul_and_bedrock_holds():
	await start_game()
	pilot.aim(Vector2.DOWN)
	await pilot.go_to(-68.0)
	await pilot.hold("dig", 40)
	check(world.is_solid(Vector2i(-9, 0)) and astronaut.position.y < 0.0, "the landing pad holds")
	await pilot.go_to(-32.0)
	await pilot.hold("dig", 34)
	await physics_frames(30)
	pilot.aim(Vector2.LEFT)
	await pilot.hold("dig", 60)
	await physics_frames(60)
	check(game.minerals.haul > 0, "the gold under the pad is collected")


func test_crates_float_on_the_pond():
	await start_game()
	await physics_frames(240)
	var crates = game.get_node("Crates").get_children().filter(func(crate): return crate.position.y < 0.0)
	check(not crates.is_empty(), "there is a crate on the pond")
	for crate in crates:
		check_near(crate.position.y, world.get_surface_y(crate.position), 3.0, "height of a crate")


func test_the_hose_pours_each_liquid_and_lava_wrecks_the_suit():
	await start_game()
	pilot.aim(Vector2.DOWN)
	await pilot.go_to(-16.0)
	await pilot.hold("dig", 20)
	await physics_frames(30)
	game.minerals.haul = 10
	await tap("next_liquid")
	await tap("next_liquid")
	await pilot.hold("pour", 25)
	check_near(world.get_amount_in(Rect2i(-8, -2, 12, 8), 2), 5.0, 0.3, "lava poured")
	check(await pilot.wait_until(func(): return game.minerals.haul == 5, 400), "is rescued for half the haul")
	check_near(astronaut.position, Vector2(-36.0, -6.0), 2.0, "back at the lander")


func test_keyboard_mouse_and_gamepad_all_play():
	await start_game()
	var hud = game.get_node("Hud")
	await press(key(KEY_D), 20)
	check(astronaut.position.x > -20.0, "D walks")
	await press(button(JOY_BUTTON_A), 10)
	check(astronaut.position.y < -16.0, "A flies")
	check(hud.get_node("%Buttons").visible and not hud.get_node("%Keys").visible, "the gamepad's controls show")
	await physics_frames(90)

	var cell = world.point_to_cell(astronaut.position) + Vector2i(3, 1)
	var click = InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.position = get_viewport().canvas_transform * world.cell_to_point(cell)
	await press(click, 45)
	check(not world.is_solid(cell), "a click digs the tile under the pointer")
	check(hud.get_node("%Keys").visible, "the keyboard's controls show")

	await press(key(KEY_F3))
	check(game.get_node("DebugOverlay").visible, "F3 shows the overlay")
	check(hud.get_node("Screen/Debug").text.contains("of %d" % world.get_loaded_chunks().size()), "it counts the chunks")


func test_every_action_has_a_key_and_a_gamepad_control():
	for action in InputMap.get_actions().filter(func(each): return not each.begins_with("ui_")):
		var events = InputMap.action_get_events(action)
		check(events.any(func(event): return event is InputEventKey), action + " has a key")
		check(events.any(func(event): return "Joypad" in event.get_class()), action + " has a gamepad control")


func test_far_travel_leaves_no_scenery_or_crates_behind():
	await start_game()
	astronaut.set_physics_process(false)
	var first = game.get_node("Scenery").get_children() + game.get_node("Crates").get_children()
	check(first.size() > 10, "the landing site is furnished")
	game._move_to(Vector2(3000.0, 500.0))
	var all_gone = func(): return not first.any(func(prop): return is_instance_valid(prop))
	check(await pilot.wait_until(all_gone, 600), "the first props are gone")
	check(not game.get_node("Scenery").find_children("Light", "", true, false).is_empty(), "the new caves have lamps")


func test_a_new_game_loads_a_save_made_far_away():
	await start_game()
	var place = Vector2(3000.0, -60.0)
	game._move_to(place)
	await physics_frames(60)
	world.destroy_terrain(astronaut.position, 24.0)
	await physics_frames(40)
	game.minerals.haul = 7
	await tap("quick_save")
	place = astronaut.position
	var crates = game.get_node("Crates").get_child_count()
	game.free()

	await start_game()
	await tap("quick_load")
	await physics_frames(20)
	check_near(astronaut.position, place, 0.5, "stands in the crater")
	check_equal(game.minerals.haul, 7, "haul")
	check_near(game.get_node("Crates").get_child_count(), crates, 3, "crates")
	for prop in game.get_node("Scenery").get_children():
		var cell = world.point_to_cell(prop.position)
		check(world.is_cell_loaded(cell) and world.is_solid(cell + Vector2i.DOWN), "a prop stands at %s" % cell)
	check(game.get_node("Scenery").get_child_count() > 10, "the caves are furnished")


func test_an_astronaut_buried_in_rock_can_dig_out():
	await start_game()
	astronaut.teleport(Vector2(-28.0, 44.0))
	await physics_frames(10)
	await pilot.hold("dig", 30)
	pilot.aim(Vector2.UP)
	Input.action_press("fly")
	await pilot.hold("dig", 150)
	check(astronaut.position.y < 0.0, "is above ground, not at %s" % astronaut.position)
