extends "res://test/engine/world/world_suite.gd"
# The shipped materials, in a game's tile map.

enum { STEAM = 3, FIRE, SMOKE, ACID, FROST }
const DIRT = GOLD
const ICE = STONE
const SAND = Vector2i(7, 0)
const BOX = Rect2i(0, 0, 24, 20)

var layer


func shipped(file):
	return load("res://addons/water_world/liquids/%s.tres" % file)


func marked_tile_set():
	var tile_set = make_tile_set()
	var atlas = tile_set.get_source(0)
	atlas.create_tile(SAND)
	add_polygon(atlas.get_tile_data(SAND, 0), outline(Rect2(-8, -8, 16, 16)))
	for pair in [["soluble", DIRT], ["Ice", ICE], ["loose", SAND]]:
		add_flag(tile_set, pair[0])
		atlas.get_tile_data(pair[1], 0).set_custom_data(pair[0], true)
	return tile_set


func materials():
	var freezing = shipped("frost_freezes_water").duplicate()
	freezing.tile_atlas_coords = ICE
	var reactions = ["lava_boils_water", "oil_burns", "lava_lights_oil", "acid_eats_tiles", "fire_melts_ice", "lava_melts_ice", "water_douses_fire"]
	return {
		liquids = ["water", "oil", "lava", "steam", "fire", "smoke", "acid", "frost", "mist"].map(shipped),
		reactions = reactions.map(shipped) + [freezing],
		loose_data = "loose",
	}


func cave(settings = {}):
	layer = make_layer(marked_tile_set())
	paint_basin(layer, BOX)
	paint(layer, Rect2i(0, 0, 24, 1))
	return make_world(settings.merged(materials()), [layer])


func count(tile):
	return layer.get_used_cells_by_id(0, tile).size()


func check_sound(world):
	check_balance(world)
	var sim = world._world.open().sim
	check_equal(sim.validate(), PackedStringArray())
	var side = world.cells_per_tile
	for cell in cells_of(Rect2i(BOX.position, BOX.size * side)):
		if sim.grid.is_solid(cell.x, cell.y) != (layer.get_cell_source_id(cell / side) >= 0):
			check(false, "the tiles and the water disagree on %s" % cell)


func body_at(cell, part, body = CharacterBody2D.new()):
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(12, 28)
	body.position = center_of(cell) - Vector2(0, 6)
	body.add_child(shape)
	body.add_child(part)
	add_child(body)
	return body


func test_water_on_lava_boils_and_all_of_it_rains_back():
	var world = cave()
	fill(world, Rect2i(1, 17, 22, 2), 2)
	fill(world, Rect2i(8, 8, 6, 5))
	world.step(150)
	check(world.get_amount_in(Rect2i(0, 0, 24, 3), STEAM) > 1.0, "steam lies under the roof")
	settle(world)
	check_equal([world.get_total_amount(0), world.get_total_amount(STEAM)], [30.0, 0.0])
	check_equal(count(ROCK) - 84.0, 44.0 - world.get_total_amount(2), "a stone for each cell of lava")
	check_sound(world)


func test_lava_lights_oil_which_burns_out():
	var world = cave()
	fill(world, Rect2i(1, 18, 22, 1), 1)
	world.pour(Vector2i(2, 16), 0.5, 2)
	world.step(200)
	check(world.get_total_amount(FIRE) > 0.1 and world.get_total_amount(SMOKE) > 1.0, "it burns and smokes")
	settle(world)
	check(world.get_total_amount(1) < 0.7, "%s of oil is left" % world.get_total_amount(1))
	check_equal([world.get_total_amount(FIRE), world.get_total_amount(SMOKE), world.get_total_amount(2)], [0.0, 0.0, 0.5])
	check_sound(world)


func test_acid_eats_only_marked_tiles_even_when_they_come_later():
	for side in [1, 4]:
		var world = cave({cells_per_tile = side})
		paint(layer, Rect2i(1, 15, 22, 4))
		paint(layer, Rect2i(4, 12, 1, 3))
		world.pour(Vector2i(2, 14) * side, 3.0, ACID)
		settle(world)
		check_equal(world.get_total_amount(ACID), 3.0)
		paint(layer, Rect2i(1, 15, 3, 4), DIRT)
		var eaten = record(world.reacted)
		world.step(1)
		settle(world)
		check(eaten.size() >= 3, "%d tiles are eaten" % eaten.size())
		check_equal([count(DIRT), world.get_total_amount(ACID)], [12 - eaten.size(), 3.0 - 0.5 * eaten.size()])
		check_sound(world)
		world.free()
		layer.free()


func test_ice_melts_into_the_water_that_froze():
	var world = cave()
	fill(world, Rect2i(1, 16, 22, 3))
	world.pour(Vector2i(12, 14), 4.0, FROST)
	settle(world)
	check(count(ICE) >= 6, "%d tiles of ice" % count(ICE))
	check_equal(world.get_total_amount(0) + count(ICE), 66.0)
	for turn in 100:
		for cell in layer.get_used_cells_by_id(0, ICE):
			world.pour(cell + Vector2i.UP, 0.2, FIRE)
		world.step(4)
	settle(world)
	check_equal([count(ICE), world.get_total_amount(0)], [0, 66.0])
	check_sound(world)


func test_sand_falls_when_its_floor_goes_and_displaces_water():
	for side in [1, 2]:
		var world = cave({cells_per_tile = side, liquids = [], reactions = []})
		paint(layer, Rect2i(9, 9, 6, 1))
		paint(layer, Rect2i(9, 3, 6, 6))
		paint(layer, Rect2i(10, 3, 4, 6), SAND)
		fill(world, Rect2i(Vector2i(1, 14) * side, Vector2i(22, 5) * side))
		settle(world)
		check_equal(layer.get_cell_atlas_coords(Vector2i(10, 3)), SAND)
		for x in range(10, 14):
			layer.erase_cell(Vector2i(x, 9))
		world.step(1)
		settle(world)
		check_equal([count(SAND), world.get_total_amount()], [24, 110.0 * side * side])
		check(layer.get_used_cells_by_id(0, SAND).all(func(cell): return cell.y > 13), "it lies on the bed")
		check_near(world.get_surface_y(center_of(Vector2i(1, 18))), (14 - 24.0 / 22.0) * TILE, 1.0)
		check_sound(world)
		world.free()
		layer.free()


func test_no_solid_forms_in_a_body_or_where_the_game_forbids_it():
	var world = cave({keep_open = [Rect2i(20, 10, 2, 9)]})
	var floater = RigidBody2D.new()
	floater.freeze = true
	var bodies = [body_at(Vector2i(5, 18), WaterSwimmer.new()), body_at(Vector2i(12, 18), WaterBuoyancy.new(), floater)]
	world.reactions.assign([stone_reaction()])
	world.reactions[0].tile_atlas_coords = ROCK
	world.loose_data = ""
	for x in [5, 12, 20]:
		paint(layer, Rect2i(x - 1, 15, 1, 4))
		paint(layer, Rect2i(x + 1, 15, 1, 4))
		fill(world, Rect2i(x, 18, 1, 1), 2)
		fill(world, Rect2i(x, 17, 1, 1))
	settle(world)
	var stones = func(): return [5, 12, 20].map(func(x): return world.is_solid(Vector2i(x, 18)))
	check_equal(stones.call(), [false, false, false])
	bodies[0].position.y -= 100
	bodies[1].free()
	world.step(8)
	check_equal(stones.call(), [true, true, false])
	world.keep_open.clear()
	world.step(8)
	check_equal(stones.call(), [true, true, true])


func test_a_swimmer_cannot_breathe_gas_and_machines_know_it():
	var world = cave({running = true})
	var swimmer = WaterSwimmer.new()
	body_at(Vector2i(5, 2), swimmer)
	var sensor = WaterSensor.new()
	var drain = WaterDrain.new()
	var gas = WaterLiquid.new()
	gas.liquid_name = "fumes"
	gas.is_gas = true
	world.liquids.append(gas)
	for region in [sensor, drain]:
		region.position = center_of(Vector2i(15, 1))
		region.size = Vector2(7 * TILE, TILE)
		region.liquid = 9
	add_child(sensor)
	world.pour(Vector2i(12, 2), 44.0, 9)
	await physics_frames(90)
	check(swimmer.is_head_under() and not swimmer.is_swimming(), "it stifles, and is no swimming")
	check(sensor.is_flooded(), "the sensor finds it")
	drain.rate = 100.0
	add_child(drain)
	await physics_frames(180)
	check(world.get_total_amount(9) < 1.0 and not swimmer.is_head_under(), "the drain has cleared the air")


func test_connected_cells():
	var world = cave()
	paint(layer, Rect2i(8, 12, 1, 7))
	fill(world, Rect2i(1, 15, 22, 4))
	check(world.are_connected(Vector2i(1, 15), Vector2i(7, 18)))
	check(not world.are_connected(Vector2i(1, 15), Vector2i(9, 18)) and not world.are_connected(Vector2i(1, 14), Vector2i(1, 15)))
	check_equal(world.get_connected(Vector2i(3, 16)).reduce(func(all, column): return all.merge(column)), Rect2i(1, 15, 7, 4))
	check_equal(world.get_connected(Vector2i(9999, 2)), [])
	layer.erase_cell(Vector2i(8, 18))
	world.step(30)
	check(world.are_connected(Vector2i(1, 16), Vector2i(22, 16)))


func test_source_blocks_are_saved_as_they_are():
	var settings = {bounds = Rect2i(0, 0, 24, 8), flow_rule = WaterWorld.FlowRule.SOURCE_BLOCKS}
	var world = make_world(settings)
	check_equal(world.add_liquid(Vector2i(10, 2), 1.0), 1.0)
	settle(world)
	var other = make_world(settings)
	check_equal(other.load_state(world.save_state()), OK)
	settle(other)
	check_equal([other.get_amount(Vector2i(17, 7)), other.get_amount(Vector2i(18, 7))], [0.125, 0.0])
	other.remove_liquid(Vector2i(10, 2), 1.0)
	settle(other)
	check_equal(other.get_total_amount(), 0.0)
	check_balance(other)


func stir_everything(world):
	paint(layer, Rect2i(8, 12, 1, 7))
	paint(layer, Rect2i(16, 12, 1, 7), DIRT)
	paint(layer, Rect2i(3, 2, 2, 4), SAND)
	fill(world, Rect2i(1, 17, 7, 2), 2)
	fill(world, Rect2i(1, 9, 6, 3))
	fill(world, Rect2i(9, 17, 7, 2), 1)
	fill(world, Rect2i(9, 16, 1, 1), FIRE)
	fill(world, Rect2i(17, 16, 6, 3), ACID)


func test_a_save_goes_on_bit_for_bit():
	var world = cave()
	stir_everything(world)
	world.step(37)
	var saved = world.save_state()
	world.step(150)
	var later = world.save_state()
	check_equal(world.load_state(saved), OK)
	world.step(150)
	check(world.save_state() == later, "the same bytes")
	check_sound(world)


func test_a_thread_changes_nothing():
	var saves = []
	for threaded in [false, true]:
		var world = cave({threaded = threaded, steps_per_second = 180.0, work_budget = 0})
		stir_everything(world)
		world.running = true
		await frames(40)
		world.running = false
		await frames(2)
		world.step(200 - world.get_stats().steps)
		saves.append(world.save_state())
		world.free()
		layer.free()
	check(saves[0] == saves[1], "the same bytes")


func test_gas_is_stored_with_its_chunk():
	var world = make_world({manual_loading = true, liquids = materials().liquids})
	world.load_chunk(Vector2i.ZERO)
	fill(world, Rect2i(0, 15, 16, 1))
	world.add_liquid(Vector2i(3, 15), 1.0, STEAM)
	world.unload_chunk(Vector2i.ZERO)
	check_equal([world.get_amount(Vector2i(3, 15)), world.get_total_amount(STEAM)], [1.0, 1.0])
	world.load_chunk(Vector2i.ZERO)
	settle(world)
	check_equal([world.get_total_amount(0), world.get_total_amount(STEAM)], [17.0, 0.0])


func test_circles_and_slips_are_named():
	var one = WaterLiquid.new()
	var other = WaterLiquid.new()
	one.liquid_name = "one"
	for pair in [[one, other], [other, one]]:
		pair[0].lifetime = 1.0
		pair[0].decays_to = pair[1]
	var world = make_world({bounds = BOX, liquids = [one, other]})
	world.step()
	check_error("in a circle")
	check("in a circle" in world._get_configuration_warnings()[0])
	other.decays_to = OIL
	world.step()
	check_error("is not in Liquids")

	cave({liquids = [WATER, LAVA], reactions = [stone_reaction(), shipped("lava_melts_ice")]}).step()
	check_error("makes matter without end")
	cave({loose_data = "sand"}).step()
	check_error("no TileSet has such a custom data layer")


func test_a_save_is_refused_where_its_gas_would_not_fit_as_a_liquid():
	var liquids = materials().liquids
	var world = make_world({bounds = BOX, liquids = liquids})
	world.add_liquid(Vector2i(3, 19), 1.0)
	world.add_liquid(Vector2i(3, 19), 1.0, STEAM)
	var save = world.save_state()
	check_equal(world.load_state(save), OK)
	var thick = WaterLiquid.new()
	thick.liquid_name = liquids[STEAM].liquid_name
	var other = make_world({bounds = BOX, liquids = [liquids[0], thick]})
	check_equal(other.load_state(save), ERR_FILE_CORRUPT)
	check_error("more in a cell than fits")
	check_equal(other.get_total_amount(), 0.0)
