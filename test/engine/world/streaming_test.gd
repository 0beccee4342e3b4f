extends "res://test/engine/world/world_suite.gd"

const HOME = Rect2i(-16, -10, 32, 20)

# Flat ground from row 8 down, and nothing else.
const FLAT = "extends WaterGenerator\nfunc _generate_cell(cell):\n\treturn SOLID if cell.y >= 8 else AIR\n"


func flat_world(settings = {}):
	return make_endless(settings.merged({generator = script_from(FLAT).new()}))


func test_the_view_is_there_at_once_with_collision():
	var endless = make_endless()
	var world = endless.world
	var solid = cells_of(HOME).filter(world.is_solid)
	check(solid.size() > 30 and solid.size() < 600, "caves")
	check_equal(solid, cells_of(HOME).filter(func(cell): return endless.layer.get_cell_atlas_coords(cell) == ROCK))
	await physics_frames(3)
	var query = PhysicsPointQueryParameters2D.new()
	query.position = center_of(solid[0]) + Vector2(1, 2)
	check(not endless.layer.get_world_2d().direct_space_state.intersect_point(query).is_empty(), "collision")


func test_the_noise_and_thresholds_decide():
	var generator = WaterGenerator.new()
	generator.noise = FastNoiseLite.new()
	generator.noise.frequency = 0.08
	generator.solid_above = -0.05
	generator.liquid_below = -0.1
	var area = Rect2i(0, 0, 32, 64)
	var world = make_world({generator = generator, manual_loading = true})
	for chunk in cells_of(Rect2i(0, 0, 2, 4)):
		world.load_chunk(chunk)
	var samples = cells_of(area).map(func(cell): return generator.noise.get_noise_2dv(cell))
	check_equal(cells_of(area).map(world.is_solid), samples.map(func(sample): return sample > -0.05))
	var amount = world.get_total_amount()
	check(amount > 20.0)
	generator.liquid_below = -2.0
	for chunk in cells_of(Rect2i(9, 0, 2, 4)):
		world.load_chunk(chunk)
	check_equal(world.get_total_amount(), amount, "a new threshold holds for new chunks")


func test_generated_lakes_are_at_rest():
	var world = make_endless({load_margin = 48}).world
	world.load_around_viewers()
	var area = Rect2i(-64, -48, 128, 96)
	var amounts = world.get_amounts(area)
	settle(world)
	check(world.get_total_amount() > 100.0 and world.get_amounts(area) == amounts)


func test_the_seed_picks_the_world_and_the_chunk_size_does_not():
	var shapes = []
	for entry in [[1, 8], [1, 32], [2, 32]]:
		var generator = WaterGenerator.new()
		generator.world_seed = entry[0]
		var world = make_endless({generator = generator, chunk_size = entry[1]}).world
		shapes.append([cells_of(HOME).map(world.is_solid), world.get_amounts(HOME)])
	check(shapes[0] == shapes[1] and shapes[1] != shapes[2])


func test_minerals_and_lava_at_depth():
	var generator = WaterGenerator.new()
	for entry in [[ROCK, -999, 1.0], [STONE, 200, 1.0], [GOLD, 200, 0.15]]:
		var rule = WaterTileRule.new()
		rule.tile_atlas_coords = entry[0]
		rule.from_depth = entry[1]
		rule.share = entry[2]
		generator.tile_rules.append(rule)
	generator.lake_rules.append(WaterLakeRule.new())
	generator.lake_rules[0].liquid = 1
	generator.lake_rules[0].from_depth = 200
	var layer = make_layer()
	var world = make_world({generator = generator, manual_loading = true, liquids = [WATER, LAVA]}, [layer])
	var count = func(tile): return layer.get_used_cells_by_id(0, tile).size()
	for chunk in cells_of(Rect2i(0, 0, 10, 4)):
		world.load_chunk(chunk)
	check(count.call(ROCK) > 0 and count.call(STONE) + count.call(GOLD) == 0)
	var water = world.get_total_amount(0)
	check(water > 0.0 and world.get_total_amount(1) == 0.0)
	for chunk in cells_of(Rect2i(0, 16, 10, 4)):
		world.load_chunk(chunk)
	check_near(count.call(GOLD) / float(count.call(GOLD) + count.call(STONE)), 0.15, 0.06, "gold")
	check(world.get_total_amount(0) == water and world.get_total_amount(1) > 0.0)


func test_chunks_follow_the_camera_within_the_budget():
	var endless = make_endless({load_budget = 300})
	await streamed(endless.world)
	var count = endless.world.get_loaded_chunks().size()
	var loaded = record(endless.world.chunk_loaded)
	var unloaded = record(endless.world.chunk_unloaded)
	endless.camera.position = center_of(Vector2i(500, 300))
	await frames(30)
	check(loaded.size() > 0 and loaded.size() * 256 <= 30 * 300, "%d chunks" % loaded.size())
	check(Rect2i(484, 290, 32, 20).has_point(endless.world.get_chunk_rect(loaded[0]).get_center()), "the middle first")
	await streamed(endless.world)
	check_equal([loaded.size(), unloaded.size()], [count, count])
	check(Rect2i(440, 250, 120, 100).encloses(endless.layer.get_used_rect()), "the tiles left behind are gone")


# The frames, of the first 40 after a teleport, in which a chunk comes or goes. `act` is called in each.
func busy_frames(budget, act = func(_world, _frame): pass):
	var endless = flat_world({load_budget = budget})
	await streamed(endless.world)
	var moves = [record(endless.world.chunk_loaded), record(endless.world.chunk_unloaded)]
	endless.camera.position = center_of(Vector2i(500, 0))
	var busy = []
	for frame in 40:
		act.call(endless.world, frame)
		await frames()
		if moves.any(func(seen): return not seen.is_empty()):
			busy.append(frame)
		moves.map(func(seen): seen.clear())
	endless.world.get_parent().free()
	return busy


func test_unspent_budget_is_not_saved_up_for_a_long_frame():
	# While the screen is missing the whole budget is used. Both afford one stage in a frame, and neither two.
	check_equal((await busy_frames(160)).slice(0, 8), (await busy_frames(100)).slice(0, 8))


func test_streaming_gives_way_to_a_blast_but_not_to_a_drill():
	var dig = func(world, frame, frames_dug):
		if frame in frames_dug:
			world.destroy_terrain(center_of(Vector2i(frame % 8, 8 + frame / 8)), 1.0)
	var plain = await busy_frames(300)
	var blasted = await busy_frames(300, dig.bind([0]))
	check_equal(blasted[0], plain[0] + 1)
	var drilled = await busy_frames(300, dig.bind(range(40)))
	check(drilled.size() >= plain.size() * 0.75, "%s against %s" % [drilled, plain])


func test_pacing_over_a_border_loads_nothing():
	var endless = flat_world()
	await streamed(endless.world)
	var loaded = record(endless.world.chunk_loaded)
	for turn in 20:
		endless.camera.position.x = 40 if turn % 2 else -40
		await frames(2)
	check(loaded.is_empty())


func test_several_viewers_and_one_that_is_freed():
	var endless = flat_world()
	var near = Node2D.new()
	var far = Node2D.new()
	far.position = center_of(Vector2i(-900, 0))
	for viewer in [near, far]:
		endless.layer.add_sibling(viewer)
		endless.world.viewers.append(viewer)
	await streamed(endless.world)
	check([Vector2i(15, 9), Vector2i(-915, 9)].all(endless.world.is_cell_loaded))
	far.free()
	await streamed(endless.world)
	check(not endless.world.is_cell_loaded(Vector2i(-915, 9)) and endless.world.is_cell_loaded(Vector2i(15, 9)))


func test_a_changed_chunk_comes_back_as_it_left():
	var endless = make_endless({liquids = [WATER, OIL]})
	var world = endless.world
	await streamed(world)
	world.explode(Vector2.ZERO, 90.0)
	endless.layer.set_cell(Vector2i(3, 3), 0, SLOPE, TileSetAtlasSource.TRANSFORM_FLIP_H)
	world.set_solid(Vector2i(-2, 0), true)
	world.pour(Vector2i(0, -1), 7.3, 1)
	world.step(90)
	var look = func(): return [cells_of(HOME).map(world.is_solid), world.get_amounts(HOME, 0), world.get_amounts(HOME, 1)]
	var before = look.call()
	var tiles = tiles_in(endless.layer, HOME)
	await frames(120)
	await travel(endless, Vector2i(400, 0))
	check(not world.is_cell_loaded(Vector2i.ZERO) and endless.layer.get_cell_source_id(Vector2i(3, 3)) == -1)
	check(look.call() == before, "queries answer while it is away")
	var total = world.get_total_amount()
	await travel(endless, Vector2i.ZERO)
	check(look.call() == before and tiles_in(endless.layer, HOME) == tiles)
	check_equal(world.get_total_amount(), total)
	check_balance(world)


func test_painted_tiles_win_over_the_generator_and_stay():
	var endless = flat_world()
	endless.layer.set_cell(Vector2i(2, 8), 0, GOLD)
	endless.layer.set_cell(Vector2i(4, 8), 0, GOLD)
	await streamed(endless.world)
	endless.world.destroy_terrain(center_of(Vector2i(4, 8)), 1.0)
	await frames(120)
	await travel(endless, Vector2i(400, 0))
	await travel(endless, Vector2i.ZERO)
	check_equal(endless.layer.get_used_cells_by_id(0, GOLD), [Vector2i(2, 8)])


func test_water_waits_at_an_unloaded_border_and_flows_on():
	var world = make_world({generator = script_from(FLAT).new(), manual_loading = true})
	world.load_chunk(Vector2i.ZERO)
	check_equal(world.pour(Vector2i(15, 7), 64.0), 64.0, "poured at the border")
	settle(world)
	check_equal(world.get_amount_in(Rect2i(0, 0, 16, 8)), 64.0)
	world.load_chunk(Vector2i(1, 0))
	world.step(30)
	world.unload_chunk(Vector2i(1, 0))
	world.step(30)
	check_equal(world.get_total_amount(), 64.0)
	world.load_chunk(Vector2i(1, 0))
	settle(world)
	check_near(world.get_amount_in(Rect2i(16, 0, 16, 8)), 32.0, 1.0)
	check_equal(world.get_amount_in(Rect2i(0, 0, 32, 8)), 64.0)


func test_new_lakes_are_not_seen_to_fall():
	var endless = make_endless({running = true, load_margin = 24})
	var world = endless.world
	var wet = 0
	var hanging = 0
	for frame in 600:
		endless.camera.position.x += 0.4 * TILE
		await frames()
		var edge = world.point_to_cell(endless.camera.position).x + 16
		check(world.is_cell_loaded(Vector2i(edge, 10)), "loaded before it is seen")
		for y in range(-10, 10):
			if world.get_amount(Vector2i(edge, y)) > 0.5:
				wet += 1
				hanging += int(not world.is_solid(Vector2i(edge, y + 1)) and world.get_amount(Vector2i(edge, y + 1)) < 0.5)
	check(wet > 200 and hanging == 0, "%d of %d wet cells were in the air" % [hanging, wet])


func test_a_million_cells_out_in_every_direction_and_the_limit():
	var endless = flat_world({generator = script_from(FLAT.replace("cell.y >= 8", "posmod(cell.y, 16) == 8 or cell.x % 8 == 0")).new()})
	var world = endless.world
	for far in [Vector2i(1000000, 1000000), Vector2i(-1000000, 1000000), Vector2i(1000000, -1000000), Vector2i(-1000000, -1000000)]:
		check_equal(world.pour(far + Vector2i(2, 2), 7.0), 7.0)
		settle(world)
		check_near(world.get_amount(far + Vector2i(7, 7)), 1.0, 0.1, "level at %s" % far)
	endless.camera.limit_enabled = false
	await travel(endless, Vector2i(1000400, -1000000))
	check_equal(endless.layer.get_cell_atlas_coords(Vector2i(1000400, -1000000)), ROCK)
	var bare = make_world({generator = world.generator})
	check_equal(bare.pour(Vector2i(-16777214, -16777214), 7.0), 7.0)
	settle(bare)
	check_near(bare.get_amount(Vector2i(-16777209, -16777209)), 1.0, 0.1, "at the limit")
	check_equal(world.add_liquid(Vector2i(16777217, 0), 1.0), 0.0)
	check(world.load_chunk(Vector2i(1 << 28, 0)) != OK)
	check_error("the limit is ±16777216")
	await travel(endless, Vector2i(2000000000, 0))
	check_equal(world.get_total_amount(), 28.0)


func test_a_long_journey_leaves_nothing_behind_and_stores_little():
	var endless = make_endless({load_margin = 0, load_budget = 8192})
	var world = endless.world
	await streamed(world)
	var before = [world.get_loaded_chunks().size(), get_tree().get_node_count()]
	for frame in 500:
		endless.camera.position.x += 40 * TILE
		await frames()
		world.step(2)
	await streamed(world)
	check_equal([world.get_loaded_chunks().size(), get_tree().get_node_count()], before)
	var stats = world.get_stats()
	check(stats.stored_chunks > 500 and stats.stored_bytes < stats.stored_chunks * 128, str(stats))
	check_balance(world)


func test_bounds_limit_a_generator():
	var endless = flat_world({bounds = Rect2i(-3, 0, 6, 10)})
	await streamed(endless.world)
	check_equal(endless.layer.get_used_rect(), Rect2i(-3, 8, 6, 2))


func test_a_game_that_loads_its_own_chunks():
	var layer = make_layer()
	var world = make_world({manual_loading = true}, [layer])
	var build = func():
		paint_basin(layer, Rect2i(16, 0, 16, 16))
		paint(layer, Rect2i(20, 12, 2, 2))
		world.load_chunk(Vector2i(1, 0))
	check_equal(world.add_liquid(Vector2i(18, 3), 1.0), 0.0)
	check_error("load_chunk")
	build.call()
	world.pour(Vector2i(18, 3), 9.5)
	world.destroy_terrain(center_of(Vector2i(20, 12)), 1.0)
	layer.clear()
	world.unload_chunk(Vector2i(1, 0))
	layer.clear()
	await frames(3)
	build.call()
	check(not world.is_solid(Vector2i(20, 12)) and world.is_solid(Vector2i(21, 12)))
	check_equal(world.get_amount_in(Rect2i(16, 0, 16, 16)), 9.5)


func test_a_generator_that_calls_the_world_is_refused():
	var generator = script_from("extends WaterGenerator\nvar world\nfunc _generate_cell(cell):\n\tif cell == Vector2i.ZERO: world.add_liquid(cell, 1.0)\n\treturn AIR\n").new()
	generator.world = make_world({generator = generator, manual_loading = true})
	check_equal(generator.world.load_chunk(Vector2i.ZERO), OK)
	check_error("while it is asking for a chunk")


# An endless save holds only what has been visited, so the rest of its world must be generated as it was.
func test_a_seed_gives_the_caves_that_saved_games_were_made_in():
	var generator = WaterGenerator.new()
	generator.world_seed = 7
	generator.tile_rules.assign([WaterTileRule.new(), WaterTileRule.new()])
	generator.tile_rules[0].variants = 3
	generator.tile_rules[1].tile_atlas_coords = GOLD
	generator.tile_rules[1].share = 0.2
	generator.tile_rules[1].from_depth = -10
	generator.lake_rules.assign([WaterLakeRule.new()])
	generator.lake_rules[0].liquid = 1
	generator.lake_rules[0].share = 0.5
	var cells = PackedInt64Array(cells_of(Rect2i(-100, -60, 200, 120)).map(generator.get_cave_cell))
	check(cells.has(WaterGenerator.liquid(0)) and cells.has(WaterGenerator.liquid(1)), "both liquids are there")
	check_equal(cells.to_byte_array().hex_encode().md5_text(), "8971457b670e2820d2b8c5f365a8608c")
