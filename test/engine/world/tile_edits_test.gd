extends "res://test/engine/world/world_suite.gd"
# A plain set_cell or erase_cell reaches the water. These watch the water, because is_solid() reads the tile itself.


func pool_on(layer, settings = {}):
	paint_basin(layer, Rect2i(0, 0, 6, 4))
	var world = make_world(settings.merged({bounds = Rect2i(0, -4, 16, 24), running = true}), [layer])
	fill(world, Rect2i(1, 1, 4, 2))
	settle(world)
	return world


func frames_until_awake(world, most):
	for count in most:
		if not world.is_settled():
			return count
		await frames()
	return most


func test_a_layer_with_no_script_reports_at_once_and_is_not_polled():
	var layer = make_layer()
	var world = pool_on(layer)
	await frames(3)
	layer.erase_cell(Vector2i(2, 3))
	check(await frames_until_awake(world, 30) <= 2)
	check_equal(world.get_stats().polled_cells, 0)
	world.free()
	check_equal(layer.get_script(), null, "the lent script is taken back")


func test_step_sees_an_edit_made_in_the_same_frame():
	var layer = make_layer()
	var world = pool_on(layer)
	layer.erase_cell(Vector2i(2, 3))
	world.step(200)
	check(world.get_amount_in(Rect2i(1, 1, 4, 2)) < 0.5)


func test_two_worlds_share_a_layer():
	var layer = make_layer()
	var first = pool_on(layer)
	var second = pool_on(layer)
	first.free()
	await frames(2)
	layer.erase_cell(Vector2i(2, 3))
	check(await frames_until_awake(second, 30) <= 2)


func test_the_games_script_stays_and_its_edits_are_seen_in_a_quarter_second():
	var layer = scripted_layer()
	var script = layer.get_script()
	paint_basin(layer, Rect2i(-40, -22, 80, 45))
	var world = make_world({bounds = Rect2i(-300, -200, 600, 400), running = true}, [layer])
	add_child(Camera2D.new())
	fill(world, Rect2i(-39, -20, 78, 42))
	settle(world)
	var wet = world.get_total_amount()
	for cell in [Vector2i(-30, 0), Vector2i(35, 20), Vector2i(0, -19)]:
		await frames(7)
		layer.set_cell(cell, 0, ROCK)
		await frames(15)
		check_equal(world.get_amount(cell), 0.0, "pushed out of %s" % cell)
	check_equal(world.get_total_amount(), wet)
	check(layer.get_script() == script and layer.level_name == "caves")


func test_polling_keeps_to_its_budget_and_reaches_far_water_in_time():
	var layer = scripted_layer()
	paint_basin(layer, Rect2i(200, 60, 6, 4))
	var world = make_world({bounds = Rect2i(0, 0, 208, 80), running = true, poll_budget = 512}, [layer])
	fill(world, Rect2i(201, 61, 4, 2))
	settle(world)
	await frames(2)
	var before = world.get_stats().polled_cells
	await frames(20)
	check(world.get_stats().polled_cells - before <= 20 * 512, "within the budget")
	layer.erase_cell(Vector2i(202, 63))
	check(await frames_until_awake(world, 200) < 200)


func test_polling_can_be_off_and_the_world_told():
	var layer = scripted_layer()
	var world = pool_on(layer, {poll_budget = 0})
	await frames(2)
	layer.erase_cell(Vector2i(2, 3))
	check_equal(await frames_until_awake(world, 30), 30)
	check_equal(world.get_stats().polled_cells, 0)
	world.refresh_tiles(Rect2i(2, 3, 1, 1))
	check(not world.is_settled())


func test_tiles_are_read_before_water_is_added_or_flows_there():
	var layer = scripted_layer()
	var world = make_world({bounds = Rect2i(1000, 0, 64, 200)}, [layer])
	check(world.is_settled())
	layer.set_cell(Vector2i(1010, 2), 0, ROCK)
	paint_basin(layer, Rect2i(1010, 150, 8, 6))
	check_equal(world.add_liquid(Vector2i(1010, 2), 1.0), 0.0)
	world.add_liquid(Vector2i(1013, 2), 1.0)
	settle(world)
	check_equal(world.get_amount_in(Rect2i(1011, 154, 6, 1)), 1.0, "caught by a basin that nobody announced")


func test_a_script_given_to_the_layer_later_is_kept():
	var layer = make_layer()
	var world = pool_on(layer)
	var script = script_from("extends TileMapLayer\n")
	layer.set_script(script)
	await frames(2)
	layer.erase_cell(Vector2i(2, 3))
	check(await frames_until_awake(world, 30) <= 15)
	world.free()
	check_equal(layer.get_script(), script)


func test_a_world_at_rest_still_notices_everything():
	var layer = make_layer()
	var world = pool_on(layer)
	var counts = record(world.stepped)
	await frames(40)
	check_near(counts.size(), 40, 2, "steps go on")
	layer.erase_cell(Vector2i(2, 3))
	await frames(3)
	check(world.get_amount_in(Rect2i(2, 3, 1, 9)) > 0.0, "an edit")
	settle(world)
	await frames(20)
	var second = make_layer()
	paint(second, Rect2i(0, 19, 16, 1))
	world.terrain_layers.append(second)
	await frames(17)
	check_equal(world.get_amount_in(Rect2i(0, 19, 16, 1)), 0.0, "a layer appended in place")


func test_a_tile_moved_in_a_full_tank_crushes_nothing():
	var layer = make_layer()
	layer.set_cell(Vector2i(3, 3), 0, ROCK)
	var world = make_world({bounds = Rect2i(0, 0, 4, 4)}, [layer])
	fill(world, world.bounds)
	layer.set_cell(Vector2i(1, 1), 0, ROCK)
	layer.erase_cell(Vector2i(3, 3))
	world.step()
	check_equal([world.get_total_amount(), world.get_amount(Vector2i(3, 3))], [15.0, 1.0])
