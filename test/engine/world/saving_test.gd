extends "res://test/engine/world/world_suite.gd"

const AREA = Rect2i(-4, -4, 40, 28)
const FIXTURES = "res://test/fixtures/water/"


# A painted cave with three liquids in mid-flow, an override, a crater and rubble in the air.
func busy_world(settings = {}):
	var made = fresh_world(settings)
	var world = made[0]
	fill(world, Rect2i(-3, 4, 8, 19), 0)
	fill(world, Rect2i(8, 2, 6, 3), 1)
	fill(world, Rect2i(30, 20, 5, 3), 2)
	world.set_solid(Vector2i(12, 20), true)
	world.step(25)
	world.explode(center_of(Vector2i(20, 6)), 30.0)
	world.step(7)
	return made


func fresh_world(settings = {}):
	var layer = make_layer()
	paint_basin(layer, AREA)
	paint(layer, Rect2i(16, 5, 10, 3), GOLD)
	layer.set_cell(Vector2i(27, 22), 0, SLOPE, TileSetAtlasSource.TRANSFORM_FLIP_H)
	return [make_world(settings.merged({liquids = [WATER, OIL, LAVA], reactions = [stone_reaction()], rubble_share = 0.5}), [layer]), layer]


func amounts_of(world, order = [0, 1, 2]):
	return order.map(func(liquid): return world.get_amounts(AREA, liquid))


func test_a_world_saved_mid_flow_goes_on_bit_for_bit():
	var first = busy_world()
	var second = fresh_world()
	var saved = first[0].save_state()
	check_equal(second[0].load_state(saved), OK)
	check(second[0].save_state() == saved, "saving again gives the same bytes")
	for turn in 4:
		first[0].step(60)
		second[0].step(60)
		check(first[0].save_state() == second[0].save_state(), "after %d steps" % (60 * turn + 60))
	check(tiles_in(first[1], AREA) == tiles_in(second[1], AREA))
	check(first[0].get_stats().reacted > 0.0, "there were reactions")
	check_balance(second[0])


func test_every_rule_goes_on_bit_for_bit():
	for rule in WaterWorld.FlowRule.values():
		var first = make_dam({flow_rule = rule})
		first.step(31)
		var second = make_world({flow_rule = rule})
		check_equal(second.load_state(first.save_state()), OK, "a world with no bounds takes the save's")
		first.step(50)
		second.step(50)
		check(first.save_state() == second.save_state(), "rule %d" % rule)


func test_loading_undoes_later_edits_to_painted_tiles():
	var made = busy_world()
	var tiles = tiles_in(made[1], AREA)
	var saved = made[0].save_state()
	made[0].destroy_terrain(center_of(Vector2i(10, 23)), 80.0)
	made[0].reset_solid(Vector2i(12, 20))
	made[1].set_cell(Vector2i(0, 0), 0, GRASS)
	made[0].step(200)
	check_equal(made[0].load_state(saved), OK)
	await frames(3)
	check(tiles_in(made[1], AREA) == tiles and made[0].save_state() == saved)


func test_it_opens_with_another_chunk_size():
	for sizes in [[8, 32], [32, 8], [16, 32]]:
		var first = busy_world({chunk_size = sizes[0]})
		var second = fresh_world({chunk_size = sizes[1]})
		check_equal(second[0].load_state(first[0].save_state()), OK)
		check(amounts_of(first[0]) == amounts_of(second[0]) and tiles_in(first[1], AREA) == tiles_in(second[1], AREA))
		check(second[0].is_solid(Vector2i(12, 20)))


func test_liquids_are_known_by_name():
	var first = busy_world()[0]
	var second = fresh_world({liquids = [LAVA, WaterLiquid.new(), OIL.duplicate()], reactions = []})[0]
	check_equal(second.load_state(first.save_state()), OK)
	check(amounts_of(first) == amounts_of(second, [1, 2, 0]))
	var plain = fresh_world({liquids = [], reactions = []})[0]
	check_equal(plain.load_state(first.save_state()), ERR_DOES_NOT_EXIST)
	check_error('"oil"')
	check_equal(plain.load_state(fresh_world()[0].save_state()), OK, "a liquid that there is none of is not needed")


func test_a_world_with_no_layer_keeps_the_terrain():
	var first = busy_world()[0]
	var server = make_world({liquids = first.liquids})
	check_equal(server.load_state(first.save_state()), OK)
	check(cells_of(AREA).map(first.is_solid) == cells_of(AREA).map(server.is_solid))


func test_liquid_under_a_new_barrier_is_pushed_aside():
	var saved = make_dam().save_state()
	var world = make_world({bounds = Rect2i(0, 0, 48, 24)})
	world._set_barrier(1, Rect2i(4, 20, 2, 2))
	world.load_state(saved)
	check(world.get_total_amount() == 192.0 and world.get_amount(Vector2i(4, 20)) == 0.0)


func test_an_endless_world_saves_its_unloaded_chunks():
	var home = Rect2i(-16, -10, 32, 20)
	var first = make_endless({chunk_size = 8})
	first.world.destroy_terrain(Vector2.ZERO, 100.0)
	first.world.pour(Vector2i.ZERO, 20.5)
	var before = [tiles_in(first.layer, home), first.world.get_amounts(home)]
	await frames(120)
	await travel(first, Vector2i(300, 0))
	first.world.step(20)
	var saved = first.world.save_state()
	for chunk_size in [8, 32]:
		var second = make_endless({chunk_size = chunk_size})
		check_equal(second.world.load_state(saved), OK)
		check_equal(second.world.get_total_amount() - second.world.get_stats().generated, first.world.get_total_amount())
		if chunk_size == 8:
			check(second.world.save_state() == saved)
			check_equal(second.layer.get_used_rect(), first.layer.get_used_rect())
		await streamed(second.world)
		check([tiles_in(second.layer, home), second.world.get_amounts(home)] == before, "chunk size %d" % chunk_size)
		var fresh = make_endless().world
		check(cells_of(Rect2i(20, 10, 30, 30)).all(func(cell): return second.world.is_solid(cell) == fresh.is_solid(cell)), "the rest is generated")
		check_balance(second.world)


func test_single_chunks():
	var made = busy_world()
	var world = made[0]
	var cells = world.get_chunk_rect(Vector2i(1, 0))
	var before = [tiles_in(made[1], cells), world.get_amounts(cells)]
	var saved = world.save_chunk(Vector2i(1, 0))
	world.destroy_terrain(center_of(Vector2i(24, 6)), 40.0)
	world.step(40)
	var other = fresh_world({chunk_size = 32})
	for target in [made, other]:
		check_equal(target[0].restore_chunk(saved), OK)
		check([tiles_in(target[1], cells), target[0].get_amounts(cells)] == before)
		check(target[0].is_solid(Vector2i(-4, 10)) and target[0].is_solid(Vector2i(10, 23)), "the rest is untouched")
		check_balance(target[0])
	check_equal(world.load_state(saved), ERR_FILE_UNRECOGNIZED)
	check_equal(world.restore_chunk(world.save_state()), ERR_FILE_UNRECOGNIZED)
	check_error("it is not a save of")


func test_chunks_kept_by_the_game_leave_memory_and_come_back():
	var endless = make_endless()
	var world = endless.world
	var disk = {}
	world.chunk_provider = func(chunk): return disk.get(chunk)
	world.chunk_unloaded.connect(func(chunk):
		disk[chunk] = world.save_chunk(chunk)
		world.forget_chunk(chunk))
	world.destroy_terrain(Vector2.ZERO, 100.0)
	world.pour(Vector2i.ZERO, 20.5)
	var amounts = world.get_amounts(Rect2i(-8, -8, 16, 16))
	await frames(120)
	await travel(endless, Vector2i(300, 0))
	check_equal(world.get_stats().stored_chunks, 0)
	await travel(endless, Vector2i.ZERO)
	check(world.get_amounts(Rect2i(-8, -8, 16, 16)) == amounts)
	check_equal(world.forget_chunk(Vector2i.ZERO), ERR_BUSY)
	check_balance(world)


func test_bad_saves_are_refused_by_cause_and_change_nothing():
	var world = busy_world()[0]
	var good = world.save_state()
	var altered = good.duplicate()
	altered[good.size() / 2] ^= 1
	var newer = good.duplicate()
	newer[4] += 1
	var huge = good.duplicate()
	huge.resize(64 * 1024 * 1024 + 1)
	var far = make_world({bounds = Rect2i(500, 0, 4, 4)})
	far.add_liquid(Vector2i(501, 1), 1.0)
	world.bounds = AREA
	good = world.save_state()
	var cases = [
		[PackedByteArray(), ERR_FILE_CORRUPT, "truncated"], [good.slice(0, -1), ERR_FILE_CORRUPT, "truncated"],
		[good + PackedByteArray([0]), ERR_FILE_CORRUPT, "after its end"], [altered, ERR_FILE_CORRUPT, "checksum"],
		[newer, ERR_FILE_UNRECOGNIZED, "newer release"], [var_to_bytes({a = 1}), ERR_FILE_UNRECOGNIZED, "not a WaterWorld save"],
		[huge, ERR_OUT_OF_MEMORY, "too large"], [far.save_state(), ERR_PARAMETER_RANGE_ERROR, "outside this world's bounds"],
	]
	for entry in cases:
		check_equal(world.load_state(entry[0]), entry[1], entry[2])
		check_error(entry[2])
	check(world.save_state() == good)


func test_files_are_written_whole_or_not_at_all():
	var folder = DirAccess.create_temp("water")
	var path = folder.get_current_dir().path_join("slot.water")
	var world = make_dam()
	check_equal(world.save_to_file(path), OK)
	world.step(9)
	check_equal(world.save_to_file(path), OK, "over an old save")
	check_equal(folder.get_files(), PackedStringArray(["slot.water"]))
	var saved = world.save_state()
	world.step(9)
	folder.make_dir("slot.water.part")
	check(world.save_to_file(path) != OK)
	check_error("Could not write")
	check_equal(world.load_from_file(path), OK)
	check(world.save_state() == saved, "the old save is whole")
	check_equal(world.load_from_file(path + ".none"), ERR_FILE_NOT_FOUND)
	check_error("Could not read")


# The files hold busy_world() as version 1 wrote it. Never write them again.
func test_the_version_1_files_still_open():
	var made = fresh_world()
	var world = made[0]
	check_equal(world.load_from_file(FIXTURES + "world_v1.water"), OK)
	check_equal([0, 1, 2].map(world.get_total_amount), [152.0, 18.0, 15.0])
	check(world.is_solid(Vector2i(12, 20)) and not world.is_solid(Vector2i(20, 6)))
	check_equal(made[1].get_cell_alternative_tile(Vector2i(27, 22)), TileSetAtlasSource.TRANSFORM_FLIP_H)
	var cells = world.get_chunk_rect(Vector2i(0, 1))
	var other = fresh_world()[0]
	check_equal(other.restore_chunk(FileAccess.get_file_as_bytes(FIXTURES + "chunk_v1.water")), OK)
	check(other.get_total_amount() > 10.0 and other.get_amounts(cells) == world.get_amounts(cells))
	var landed = record(world.rubble_landed)
	settle(world)
	check(not landed.is_empty(), "its rubble lands")
