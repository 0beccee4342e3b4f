extends "res://test/engine/world/world_suite.gd"
# Nothing is lost by a save, a load, a file or a frame's edits.

var random = RandomNumberGenerator.new()


func pick(choices):
	return choices[random.randi() % choices.size()]


func random_world(settings):
	var layer = make_layer()
	paint(layer, Rect2i(0, 11, 17, 1))
	paint(layer, Rect2i(6, 6, 5, 2), GOLD)
	return [make_world(settings, [layer]), layer]


func meddle(world, layer):
	var area = world.get_active_bounds()
	var cell = Vector2i(pick([area.position.x, area.end.x - 1, random.randi_range(0, 16)]), random.randi_range(0, 11))
	var liquid = random.randi() % 3 if world.flow_rule == WaterWorld.FlowRule.PRESSURE else 0
	match random.randi() % 9:
		0: world.set_solid(cell, random.randf() < 0.6)
		1: layer.set_cell(cell + Vector2i(random.randi() % 5, 0), 0, pick([ROCK, GRASS, SLOPE]))
		2: world.explode(center_of(cell), 24.0)
		3: world.take(cell, 2.0)
		4, 5: world.step(random.randi_range(1, 12))
		_: world.pour(cell, random.randf() * 9.0, liquid)


func test_whatever_is_saved_loads_and_is_equal():
	for round_number in 40:
		random.seed = round_number
		var settings = {
			flow_rule = pick([0, 0, 0, 1, 2, 3]), edges = pick([0, 1, 1]), chunk_size = pick([8, 16, 32]), rubble_share = 0.5,
			bounds = pick([Rect2i(), Rect2i(0, 0, 24, 12), Rect2i(-3, -5, 20, 17)]), liquids = [WATER, OIL, LAVA], reactions = [stone_reaction()],
		}
		var first = random_world(settings)
		var second = random_world(settings)
		for turn in 5:
			for edit in 6:
				meddle(first[0], first[1])
			var label = "round %d, turn %d" % [round_number, turn]
			var saved = first[0].save_state()
			var area = first[0].get_active_bounds().grow(1)
			check_equal(second[0].load_state(saved), OK, label)
			check_equal(second[0].get_total_amount(), first[0].get_total_amount(), label)
			check(second[0].get_amounts(area) == first[0].get_amounts(area) and tiles_in(first[1], area) == tiles_in(second[1], area), label)
			check(second[0].save_state() == saved, label + " saves the same again")
			check_equal(second[0].restore_chunk(first[0].save_chunk(Vector2i(-1 if area.position.x < 0 else 0, 0))), OK, label)
		for node in first + second:
			node.free()


# The release wrote this just after a pour of 8 at a draining edge, and refused it. Never write it again.
func test_a_version_1_save_with_liquid_over_the_edge_opens():
	var world = make_world({edges = WaterWorld.Edges.DRAIN, bounds = Rect2i(0, 0, 24, 11)})
	check_equal(world.load_from_file("res://test/fixtures/water/draining_v1.water"), OK)
	check_equal(world.get_total_amount(), 8.0)
	world.step(300)
	check_equal(world.get_total_amount() + world.get_stats().drained, 8.0)
	check_near(world.get_total_amount(), 0.0, 0.001)


func test_a_load_refuses_what_it_would_lose():
	var layers = [make_layer(), make_layer()]
	paint_basin(layers[0], Rect2i(0, 0, 12, 8))
	var both = make_world({}, layers)
	both.add_liquid(Vector2i(3, 6), 0.3)
	var one = make_world({}, [make_layer()])
	check_equal(one.load_state(both.save_state()), OK, "a layer with no tiles is not needed")
	layers[1].set_cell(Vector2i(5, 6), 0, ROCK)
	var before = one.save_state()
	check_equal(one.load_state(both.save_state()), ERR_DOES_NOT_EXIST)
	check_error("entry 1 of Terrain Layers")
	check(one.save_state() == before)
	for rule in [WaterWorld.FlowRule.STEPPED, WaterWorld.FlowRule.BINARY]:
		var coarse = make_world({flow_rule = rule})
		check_equal(coarse.load_state(before), ERR_UNAVAILABLE)
		check_error("would round some away")
		check_equal(coarse.load_state(make_dam().save_state()), OK, "whole cells fit")
		check_equal(coarse.get_total_amount(), 192.0)
	var poorer = make_layer()
	poorer.tile_set.get_source(0).remove_tile(ROCK)
	check_equal(make_world({}, [poorer]).load_state(before), OK)
	check_error("solid but not drawn")


func test_a_load_erases_tiles_built_past_the_automatic_bounds():
	for wait in [0, 40]:
		var layer = make_layer()
		paint_basin(layer, Rect2i(0, 0, 30, 20))
		var world = make_world({}, [layer])
		var saved = world.save_state()
		paint(layer, Rect2i(-40, 60, 120, 1))
		await frames(wait)
		check_equal(world.load_state(saved), OK)
		await frames(40)
		check_equal([layer.get_used_cells().size(), world.get_active_bounds()], [68, Rect2i(0, -32, 30, 52)])


func test_liquids_are_known_in_any_letter_case_and_an_exact_name_wins():
	var named = func(text):
		var liquid = WaterLiquid.new()
		liquid.liquid_name = text
		return liquid
	var first = make_world({bounds = Rect2i(0, 0, 4, 4), liquids = ["Öl", "water", "Water"].map(named)})
	for liquid in 3:
		first.add_liquid(Vector2i(liquid, 3), 0.25 * (liquid + 1), liquid)
	var second = make_world({liquids = ["WATER", "öL", "Water"].map(named)})
	check_equal(second.load_state(first.save_state()), OK)
	check_equal([0, 1, 2].map(second.get_total_amount), [0.5, 0.25, 0.75])


func test_a_refused_chunk_stays_unloaded_and_is_told_of_once():
	var answers = {Vector2i(0, 0): PackedByteArray([1, 2, 3, 4]), Vector2i(-1, 0): "text"}
	var asked = []
	var endless = make_endless({chunk_provider = func(chunk):
		asked.append(chunk)
		return answers.get(chunk)})
	var world = endless.world
	var refused = record(world.chunk_refused)
	await frames(60)
	check_error("The save was not loaded")
	refused.sort()
	check_equal([refused, asked.count(Vector2i.ZERO)], [[Vector2i(-1, 0), Vector2i.ZERO], 1])
	check(not world.is_cell_loaded(Vector2i(3, 3)) and world.save_chunk(Vector2i.ZERO).is_empty())
	check_equal(world.pour(Vector2i(3, 3), 1.0), 0.0)
	check_error("was refused")
	check_equal(world.load_chunk(Vector2i.ZERO), ERR_FILE_UNRECOGNIZED)
	check_error("not a WaterWorld save")
	answers.clear()
	check_equal(world.load_chunk(Vector2i.ZERO), OK)
	check(world.is_cell_loaded(Vector2i(3, 3)))


func test_a_chunk_folder_keeps_chunks_and_forgets_none_that_it_could_not_write():
	var folder = DirAccess.create_temp("water")
	var settings = {chunk_folder = folder.get_current_dir().path_join("Chunks ü"), generator = WaterGenerator.new(), manual_loading = true}
	var world = make_world(settings, [make_layer()])
	var cells = world.get_chunk_rect(Vector2i.ZERO)
	for x in 3:
		world.load_chunk(Vector2i(x, 0))
		world.destroy_terrain(center_of(Vector2i(x * 16 + 8, 8)), 60.0)
		world.pour(Vector2i(x * 16 + 8, 8), 5.5)
	var amounts = world.get_amounts(Rect2i(0, 0, 48, 16))
	folder.make_dir_recursive("Chunks ü/1_0.water.part")
	world.unload_chunk(Vector2i(0, 0))
	check_equal([world.get_stats().stored_chunks, world.get_amount_in(cells)], [0, 0.0], "written and forgotten")
	world.unload_chunk(Vector2i(1, 0))
	check_error("Could not write")
	check_equal(world.get_stats().stored_chunks, 1, "kept in memory")
	folder.remove("Chunks ü/1_0.water.part")
	check_equal(world.store_chunks(), OK)
	check_balance(world)
	var later = make_world(settings, [make_layer()])
	for x in 3:
		check_equal(later.load_chunk(Vector2i(x, 0)), OK)
	check(later.get_amounts(Rect2i(0, 0, 48, 16)) == amounts)

	later.unload_chunk(Vector2i.ZERO)
	var path = settings.chunk_folder.path_join("0_0.water")
	FileAccess.open(path, FileAccess.WRITE).close()
	check_equal(later.load_chunk(Vector2i.ZERO), ERR_FILE_CORRUPT, "an emptied file is not a new chunk")
	check_error("truncated")
	check(later.store_chunks() == OK and FileAccess.get_size(path) == 0, "and is not written over")


func test_one_whole_save_survives_a_rename_that_fails_half_way():
	var folder = DirAccess.create_temp("water")
	var path = folder.get_current_dir().path_join("slot.water")
	var world = make_dam()
	var saved = world.save_state()
	# A folder in its place fails the move with the old save gone, as Windows can.
	folder.make_dir_recursive("slot.water/held")
	for attempt in 2:
		check(world.save_to_file(path) != OK)
		check_error("Could not write")
		world.step(5)
	folder.remove("slot.water/held")
	folder.remove("slot.water")
	check(WaterWorld.has_save(path))
	check(world.load_from_file(path) == OK and world.save_state() == saved, "the draft was found")
	check(world.save_to_file(path) == OK and folder.get_files() == PackedStringArray(["slot.water"]))

	FileAccess.open(path + ".part", FileAccess.WRITE).store_buffer(saved.slice(0, 40))
	check_equal(world.load_from_file(path), OK, "beside a draft that was cut short")
	folder.remove("slot.water")
	check(not WaterWorld.has_save(path), "half a draft is no save")


func test_a_frames_edits_give_one_result_in_any_order_and_chunk_size():
	var results = []
	for way in ["watched", "asked", "polled", "set_solid"]:
		for chunk_size in [8, 32]:
			for closes_first in [true, false]:
				var layer = scripted_layer() if way == "polled" else make_layer()
				paint_basin(layer, Rect2i(10, 0, 3, 20))
				var world = make_world({chunk_size = chunk_size, bounds = Rect2i(0, 0, 20, 20)}, [layer])
				var put = func(y, solid):
					if way == "set_solid":
						world.set_solid(Vector2i(11, y), solid)
					else:
						layer.set_cell(Vector2i(11, y), 0 if solid else -1, ROCK)
				put.call(5, true)
				fill(world, Rect2i(11, 6, 1, 13))
				for y in range(5, 17):
					put.call(y + int(closes_first), closes_first)
					put.call(y + int(not closes_first), not closes_first)
					if way == "asked" or way == "polled":
						world.is_solid(Vector2i(11, y + 1))
					world.step()
				results.append(world.get_amounts(world.bounds))
				check_equal(world.get_total_amount(), 13.0, "%s, chunks of %d" % [way, chunk_size])
	check(results.all(func(result): return result == results[0]))
