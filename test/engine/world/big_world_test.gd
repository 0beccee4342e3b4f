extends "res://test/engine/world/world_suite.gd"
# What makes a large world quick must not show: kept records, bulk reads, growing in place and saving in the background.


func caves(layer, area):
	var noise = FastNoiseLite.new()
	noise.frequency = 0.08
	for cell in cells_of(area):
		var value = noise.get_noise_2dv(cell)
		if value < 0.1 or cell.y == area.end.y - 1:
			layer.set_cell(cell, 0, [ROCK, GOLD, GRASS][int(value < -0.2) + int(value < -0.5)], TileSetAtlasSource.TRANSFORM_FLIP_V if cell.x % 7 == 0 else 0)
	paint_basin(layer, area)
	return layer


func save_afresh(world):
	world._world.state.terrain.read_all_tiles()
	return world.save_state()


func test_a_save_from_kept_records_is_the_save_made_afresh():
	var random = RandomNumberGenerator.new()
	for settings in [{}, {flow_rule = WaterWorld.FlowRule.CLASSIC}, {bounds = Rect2i(-37, -20, 70, 45), threaded = true, running = true}]:
		random.seed = 3
		var layer = caves(make_layer(), Rect2i(-40, -20, 80, 48))
		var world = make_world(settings.merged({chunk_size = 8, rubble_share = 0.5}), [layer])
		for turn in 60:
			var cell = Vector2i(random.randi_range(-37, 32), random.randi_range(-20, 24))
			match turn % 6:
				0: world.pour(cell, 6.0)
				1: world.explode(center_of(cell), 40.0)
				2: layer.set_cell(cell + Vector2i(3, 3), 0, [GRASS, GOLD, STONE][turn % 3])
				3: world.set_solid(cell, world.is_solid(cell))
				4: world.step(7)
				5: await frames(2)
			if turn % 5 != 0:
				check(world.save_state() == save_afresh(world), "turn %d of %s" % [turn, settings])
		world.free()


func test_a_layer_read_in_bulk_blocks_as_it_does_tile_by_tile():
	var area = Rect2i(-50, -30, 100, 60)
	var layer = caves(make_layer(), area)
	await frames()
	layer.erase_cell(area.position)
	var world = make_world({chunk_size = 8}, [layer])
	var grid = world._world.open().sim.grid
	check(cells_of(area).all(func(cell): return grid.is_solid(cell.x, cell.y) == (layer.get_cell_atlas_coords(cell) in [ROCK, GOLD])))
	var copy = make_layer()
	check_equal(make_world({chunk_size = 8}, [copy]).load_state(world.save_state()), OK)
	check(tiles_in(copy, area) == tiles_in(layer, area))
	var server = make_world()
	server.load_state(world.save_state())
	check(cells_of(area).map(server.is_solid) == cells_of(area).map(world.is_solid), "grass is no wall in a world with no layer")


func test_bounds_grow_on_every_side_without_disturbing_the_water():
	for edges in WaterWorld.Edges.values():
		var layer = make_layer()
		paint_basin(layer, Rect2i(0, 0, 30, 20))
		var world = make_world({edges = edges}, [layer])
		var twin = make_world({bounds = Rect2i(0, -32, 30, 52)}, [layer])
		var unloaded = record(world.chunk_unloaded)
		for each in [world, twin]:
			fill(each, Rect2i(1, 8, 8, 11))
		for cell in [Vector2i(30, 19), Vector2i(-19, 3), Vector2i(5, 40), Vector2i(5, -70), Vector2i(47, 47)]:
			layer.set_cell(cell, 0, ROCK)
			for each in [world, twin]:
				each.step(9)
			check(world.get_active_bounds().has_point(cell) and world.is_solid(cell) and not world.is_solid(cell + Vector2i.UP))
			check_equal(world._world.open().sim.validate(), PackedStringArray())
		check_near(world.get_amount_in(Rect2i(15, 0, 15, 20)), twin.get_amount_in(Rect2i(15, 0, 15, 20)), 1.0, "the surge went on")
		check_equal(unloaded, [])
		world.pour(Vector2i(40, 30), 5.0)
		world.step(600)
		check_near(world.get_stats().drained, 5.0 if edges == WaterWorld.Edges.DRAIN else 0.0, 0.5, "over the new edge")
		check_balance(world)


func test_a_save_in_the_background_holds_one_moment_and_tells_its_progress():
	var folder = DirAccess.create_temp("water")
	var path = folder.get_current_dir().path_join("auto.water")
	for layer in [make_layer(), scripted_layer()]:
		var world = make_world({running = true, threaded = true, chunk_size = 8}, [caves(layer, Rect2i(0, 0, 160, 60))])
		fill(world, Rect2i(2, -10, 6, 8))
		var progress = record(world.save_progressed)
		check_equal([world.save_in_background(path), world.save_in_background(path)], [OK, ERR_BUSY])
		await frames(2)
		world.destroy_terrain(center_of(Vector2i(3, 50)), 40.0)
		check_equal(await world.save_finished, OK)
		var sorted = progress.duplicate()
		sorted.sort()
		check(progress.size() > 2 and progress == sorted and progress[-1] == 1.0, str(progress))
		var copy = make_layer()
		var later = make_world({}, [copy])
		check_equal([later.load_from_file(path), later.get_total_amount()], [OK, 48.0])
		check(copy.tile_map_data.size() > 2 and tiles_in(copy, Rect2i(0, 0, 160, 60)) == tiles_in(layer, Rect2i(0, 0, 160, 60)))


func test_a_save_in_the_background_is_never_left_half_done():
	var folder = DirAccess.create_temp("water")
	for act in ["pause", "load", "free", "fail"]:
		var path = folder.get_current_dir().path_join("none/x" if act == "fail" else act)
		var world = make_dam()
		var empty = make_world({bounds = world.bounds}).save_state()
		var results = record(world.save_finished)
		world.save_in_background(path)
		match act:
			"pause": get_tree().paused = true
			"load": world.load_state(empty)
			"free": world.free()
		while results.is_empty():
			await frames()
		get_tree().paused = false
		if act == "fail":
			check(results[0] != OK)
			check_error("Could not write")
		else:
			var later = make_world()
			check_equal([results, later.load_from_file(path), later.get_total_amount()], [[OK], OK, 192.0], act)


func test_saving_from_a_physics_callback_sees_the_tiles_of_that_tick():
	var layer = caves(make_layer(), Rect2i(0, 0, 30, 20))
	var world = make_world({}, [layer])
	world.save_state()
	var saves = []
	var parts = [Area2D.new(), RigidBody2D.new()]
	for part in parts:
		part.add_child(CollisionShape2D.new())
		part.get_child(0).shape = CircleShape2D.new()
		part.position = Vector2(-500, 0)
		add_child(part)
	parts[0].body_entered.connect(func(_body):
		layer.set_cell(Vector2i(5, -3), 0, PLATFORM)
		layer.set_cell(Vector2i(6, -3), 0, ROCK)
		saves.append(world.save_state()))
	await physics_frames(4)
	var copy = make_layer()
	make_world({}, [copy]).load_state(saves[0])
	check_equal(copy.get_cell_atlas_coords(Vector2i(6, -3)), ROCK)
