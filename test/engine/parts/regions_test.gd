extends "tank.gd"


func steps(count):
	world.running = false
	world.step(count)


func warnings(region):
	return "\n".join(region._get_configuration_warnings())


func test_a_region_covers_the_cells_whose_centres_it_holds():
	tank(20, 10, [], Vector2(-1000, 37))
	var region = place(WaterSensor.new(), Rect2i(3, 2, 4, 5))
	check_equal(region.get_cells(), Rect2i(3, 2, 4, 5))
	region.position += Vector2(7, 9)
	check_equal(region.get_cells(), Rect2i(3, 3, 4, 5), "moved")
	region.size = Vector2(2, 0)
	check_equal(region.get_cells(), Rect2i(world.point_to_cell(region.position), Vector2i.ONE), "tiny")
	region = place(WaterSensor.new(), Rect2i(4, 4, 2, 4), {"scale": Vector2(-2, 1), "rotation": PI})
	check_equal(region.get_cells(), Rect2i(3, 4, 4, 4), "scaled and mirrored")


func test_a_source_pours_its_liquid_at_its_rate_until_it_is_switched_off():
	tank(20, 10, [WATER, OIL])
	var source = place(WaterSource.new(), Rect2i(3, 1, 3, 1), {"rate": 6.0, "liquid": 1})
	steps(120)
	check_near(world.get_total_amount(1), 12.0, 0.001, "oil")
	check_equal(source.total_poured, world.get_total_amount(), "total")
	source.enabled = false
	steps(60)
	check_near(world.get_total_amount(), 12.0, 0.001, "after switching off")


func test_a_region_that_was_there_before_its_world_acts_in_the_first_step():
	var source = WaterSource.new()
	source.position = Vector2(40, 24)
	add_child(source)
	tank(20, 10)
	steps(60)
	check_near(world.get_total_amount(), source.rate, 0.001)


func test_a_source_keeps_real_time_and_works_under_water():
	tank(6, 10)
	fill(Rect2i(0, 6, 6, 4))
	place(WaterSource.new(), Rect2i(2, 9, 1, 2), {"rate": 12.0})
	await physics_frames(61)
	check_near(world.get_total_amount(), 36.0, 0.5)


func test_a_source_holds_a_level_from_below_and_above_and_lets_the_lake_sleep():
	tank(12, 10)
	var source = place(WaterSource.new(), Rect2i(0, 5, 1, 5), {"mode": WaterSource.Mode.LEVEL, "rate": 30.0})
	source.position.y += 4
	for direction in ["from below", "from above"]:
		steps(1500)
		check_near(level(10), 5.25, 0.03, direction)
		check(world.is_settled(), "asleep " + direction)
		fill(Rect2i(4, 1, 8, 3))


func test_a_drain_empties_a_basin_at_its_rate():
	tank(10, 8)
	fill(Rect2i(0, 4, 10, 4))
	var drain = place(WaterDrain.new(), Rect2i(4, 7, 2, 1), {"rate": 10.0})
	steps(60)
	check_near(world.get_total_amount(), 30.0, 0.001, "after a second")
	steps(1200)
	check_near(world.get_total_amount(), 0.0, 0.5, "left")
	check_equal(drain.total_drained + world.get_total_amount(), 40.0, "accounted for")


func test_an_overflow_leaves_what_is_below_it():
	tank(10, 8)
	fill(Rect2i(0, 2, 10, 6))
	place(WaterDrain.new(), Rect2i(0, 0, 1, 4), {"rate": 4.0})
	steps(1200)
	check_near(level(8), 4.0, 0.15)


func test_a_drain_and_a_sensor_tell_liquids_apart():
	tank(10, 8, [WATER, OIL])
	fill(Rect2i(0, 6, 10, 2))
	fill(Rect2i(0, 4, 10, 2), 1)
	var sensor = place(WaterSensor.new(), Rect2i(0, 4, 10, 4), {"liquid": 1, "flooded_at": 0.3})
	record(sensor, ["flooded", "dried"])
	check_near(sensor.get_fill(), 0.5, 0.001, "oil's share")
	place(WaterDrain.new(), Rect2i(0, 4, 10, 4), {"liquid": 1})
	steps(400)
	check_equal(world.get_total_amount(0), 20.0, "water")
	check_near(world.get_total_amount(1), 0.0, 0.001, "oil")
	check_equal(events, ["flooded", "dried"])


func test_a_sensor_signals_once_each_way_under_waves_and_ignores_the_rock_in_it():
	tank(10, 8)
	var sensor = place(WaterSensor.new(), Rect2i(7, 5, 4, 4), {"flooded_at": 1.0})
	record(sensor, ["flooded", "dried"])
	var source = place(WaterSource.new(), Rect2i(1, 0, 1, 1))
	steps(280)
	source.enabled = false
	for i in 5:
		world.splash(Vector2(120, 60), 32, 0.5)
		steps(40)
	check(sensor.is_flooded(), "flooded")
	place(WaterDrain.new(), Rect2i(0, 7, 2, 1), {"rate": 30.0})
	steps(900)
	check_equal(events, ["flooded", "dried"])


func test_a_sensor_follows_digging():
	tank(10, 8)
	build(Rect2i(0, 0, 10, 4))
	fill(Rect2i(0, 4, 10, 4))
	var sensor = place(WaterSensor.new(), Rect2i(0, 0, 10, 8))
	check_near(sensor.get_fill(), 1.0, 0.001, "under a roof")
	world.destroy_terrain(Vector2(80, -1000), 1000 + 64)
	steps(12)
	var open = cells_in(Rect2i(0, 0, 10, 8)).filter(func(cell): return not world.is_solid(cell)).size()
	check(open > 60, "the roof is gone")
	check_near(sensor.get_fill(), 40.0 / open, 0.001, "in the open")


func test_sources_drains_and_sensors_work_under_every_rule():
	# Under SOURCE_BLOCKS a flow is no amount, and only a source can be drained.
	for rule in WaterWorld.FlowRule.values().filter(func(each): return each != WaterWorld.FlowRule.SOURCE_BLOCKS):
		tank(4, 8, [], Vector2(200 * rule, 0)).flow_rule = rule
		var source = place(WaterSource.new(), Rect2i(1, 0, 1, 1), {"rate": 4.0})
		var sensor = place(WaterSensor.new(), Rect2i(0, 6, 4, 2))
		steps(180)
		check_near(source.total_poured, 12.0, 1.0, "poured under rule %d" % rule)
		check(sensor.is_flooded(), "flooded under rule %d" % rule)
		source.enabled = false
		var drain = place(WaterDrain.new(), Rect2i(0, 7, 4, 1), {"rate": 4.0})
		steps(120)
		check_near(drain.total_drained, 8.0, 1.0, "drained under rule %d" % rule)


func test_regions_wait_while_their_chunk_is_not_loaded():
	tank(8, 4).manual_loading = true
	world.unload_chunk(Vector2i.ZERO)
	var source = place(WaterSource.new(), Rect2i(2, 1, 1, 1))
	record(place(WaterSensor.new(), Rect2i(0, 3, 8, 1)), ["flooded", "dried"])
	steps(10)
	check_equal(source.total_poured, 0.0, "poured before loading")
	world.load_chunk(Vector2i.ZERO)
	steps(120)
	var total = world.get_total_amount()
	world.unload_chunk(Vector2i.ZERO)
	place(WaterDrain.new(), Rect2i(2, 3, 1, 1))
	steps(60)
	check_equal([events, world.get_total_amount()], [["flooded"], total])


func test_the_keenest_sensor_ignores_a_film_and_a_falling_stream():
	tank(10, 12)
	fill(Rect2i(0, 11, 10, 1), 0, 0.005)
	var keen = {"flooded_at": 0.0, "dry_at": 0.0, "delay": 0.0}
	record(place(WaterSensor.new(), Rect2i(0, 11, 10, 1), keen), ["flooded"])
	steps(60)
	check_equal(events, [], "a film")
	record(place(WaterSensor.new(), Rect2i(4, 3, 3, 3), keen), ["flooded"])
	place(WaterSource.new(), Rect2i(5, 0, 1, 1))
	steps(120)
	check_equal(events, ["flooded"], "only the one on the floor")


func test_a_barrier_holds_water_until_it_is_switched_off():
	tank(11, 6)
	var gate = place(WaterBarrier.new(), Rect2i(5, 0, 1, 6))
	fill(Rect2i(0, 2, 5, 4))
	steps(100)
	check_equal(world.get_amount_in(Rect2i(0, 0, 5, 6)), 20.0, "held")
	gate.enabled = false
	steps(1000)
	check_near(level(9), 6 - 20.0 / 11, 0.02, "level")
	gate.enabled = true
	check(world.is_solid(Vector2i(5, 5)), "shut again")
	check_equal(world.get_total_amount(), 20.0, "total")


func test_a_barrier_moves_with_its_parent_and_loses_no_water():
	tank(12, 8)
	var piston = Node2D.new()
	add_child(piston)
	place(WaterBarrier.new(), Rect2i(0, 0, 1, 8), {}, piston)
	fill(Rect2i(1, 6, 11, 2))
	for i in 96:
		piston.position.x += 1
		await physics_frames()
	steps(600)
	check(world.is_solid(Vector2i(6, 7)) and not world.is_solid(Vector2i(0, 7)), "moved")
	check_equal(world.get_total_amount(), 22.0, "total")


func test_a_barrier_that_leaves_uncovers_only_what_nothing_else_blocks():
	tank(8, 4)
	var first = place(WaterBarrier.new(), Rect2i(2, 2, 2, 3))
	place(WaterBarrier.new(), Rect2i(3, 2, 2, 1))
	first.free()
	var cells = [Vector2i(2, 2), Vector2i(3, 2), Vector2i(3, 3), Vector2i(3, 4)]
	check_equal(cells.map(world.is_solid), [false, true, false, true])


func test_a_barrier_before_or_after_the_world_holds_a_settled_start():
	for index in [0, 1]:
		tank(11, 6).free()
		var paint = TileMapLayer.new()
		paint.tile_set = load("res://addons/water_world/paint/water_paint.tres")
		for cell in cells_in(Rect2i(0, 0, 2, 5)):
			paint.set_cell(cell, 0, Vector2i.ZERO)
		world = WaterWorld.new()
		world.terrain_layers.append(ground)
		world.paint_layer = paint
		world.start_settled = true
		var scene = Node2D.new()
		scene.add_child(world)
		scene.add_child(paint)
		scene.move_child(place(WaterBarrier.new(), Rect2i(5, 0, 1, 6), {}, scene), index)
		add_child(scene)
		check_near(level(4), 4.0, 0.02, "level with the barrier at index %d" % index)
		scene.free()


func test_a_region_finds_the_world_that_it_is_in_and_outlives_it():
	var first = tank(8, 4)
	var second = tank(8, 4, [], Vector2(500, 0))
	var source = place(WaterSource.new(), Rect2i(2, 1, 1, 1))
	await physics_frames(10)
	check(first.get_total_amount() == 0 and second.get_total_amount() > 0, "pours into the second")
	source.world = second
	second.free()
	source.position.x -= 500
	await physics_frames(10)
	check(first.get_total_amount() > 0, "pours into the first")
	first.free()
	await physics_frames(2)
	check_equal(source.get_cells(), Rect2i(), "cells with no world")


func test_a_region_given_a_world_acts_on_it_at_once():
	var first = tank(8, 4)
	tank(8, 4)
	var source = place(WaterSource.new(), Rect2i(2, 1, 1, 1), {"world": first})
	source.world = world
	first.step(30)
	steps(30)
	check_equal(first.get_total_amount(), 0.0, "in the first")
	check_near(world.get_total_amount(), 4.0, 0.001, "in the second")


func test_the_inspector_offers_the_liquids_by_name():
	tank(8, 4, [WATER, OIL])
	var hints = [WaterSource, WaterDrain].map(func(kind):
		var properties = place(kind.new(), Rect2i(2, 1, 1, 1)).get_property_list()
		return properties.filter(func(property): return property.name == "liquid")[0].hint_string
	)
	check_equal(hints, ["water (0):0,oil (1):1", "Any:-1,water (0):0,oil (1):1"])


func test_a_wrong_setting_is_reported_once_and_pours_nothing():
	tank(8, 4)
	var source = place(WaterSource.new(), Rect2i(2, 1, 1, 1), {"liquid": 2})
	steps(10)
	check_equal(error_log.take().map(func(message): return "has no liquid 2" in message), [true], "errors")
	source.liquid = 0
	source.rate = NAN
	steps(10)
	check_error('Set "Rate"')
	check_equal(world.get_total_amount(), 0.0)


func test_warnings_name_the_fix():
	tank(8, 4)
	for kind in [WaterSource, WaterDrain, WaterSensor, WaterBarrier]:
		check_equal(warnings(place(kind.new(), Rect2i(get_child_count(), 1, 1, 1))), "", "a good one")
	check('"Bounds"' in warnings(place(WaterDrain.new(), Rect2i(900, 1, 1, 1))), "outside")
	check("only solid cells" in warnings(place(WaterSource.new(), Rect2i(2, 4, 2, 1))), "buried")
	check('"Liquids"' in warnings(place(WaterSensor.new(), Rect2i(0, 1, 1, 1), {"liquid": 1})), "liquid")
	check('"Dry At"' in warnings(place(WaterSensor.new(), Rect2i(0, 1, 1, 1), {"dry_at": 0.7})), "thresholds")
	check('"Rotation"' in warnings(place(WaterBarrier.new(), Rect2i(0, 1, 1, 1), {"rotation": 0.3})), "turned")
	var lonely = place(WaterDrain.new(), Rect2i(0, 1, 1, 1))
	lonely.owner = self
	ground.owner = self
	world.free()
	await physics_frames(2)
	check("no WaterWorld" in warnings(lonely), "no world")


func test_machines_give_the_same_result_at_any_frame_rate_and_on_a_thread():
	var results = []
	for case in [[1, false], [2, false], [4, true], [0, false]]:
		tank(20, 10).process_mode = Node.PROCESS_MODE_DISABLED
		world.threaded = case[1]
		var source = place(WaterSource.new(), Rect2i(2, 1, 3, 1), {"rate": 20.0})
		var drain = place(WaterDrain.new(), Rect2i(16, 9, 2, 1), {"rate": 3.0})
		var sensor = place(WaterSensor.new(), Rect2i(10, 9, 2, 1))
		if case[0] == 0:
			world.step(120)
		for frame in 120 / case[0] if case[0] > 0 else 0:
			world._loop.frame(case[0] / 60.0)
		world.step(0)
		results.append([world.save_state(), source.total_poured, drain.total_drained, sensor.get_fill()])
		for node in [source, drain, sensor, world, ground]:
			node.free()
	check(results[0][2] > 0.0, "some was drained")
	check(results.all(func(result): return result == results[0]), str(results.map(func(result): return result.slice(1))))


func test_a_region_far_larger_than_the_world_works_on_its_loaded_part():
	for endless in [false, true]:
		tank(8, 4).manual_loading = endless
		world.load_chunk(Vector2i.ZERO)
		var huge = Rect2i(-4_000_000, -4_000_000, 8_000_000, 8_000_000)
		var regions = [WaterSource, WaterDrain, WaterSensor].map(func(kind): return place(kind.new(), huge))
		regions[1].rate = 2.0
		steps(60)
		check_near(world.get_total_amount(), 6.0, 0.1, "poured less drained")
		check(regions[0]._machine.parts.size() <= world.get_loaded_chunks().size(), "the parts worked on")
		regions.append(place(WaterBarrier.new(), huge))
		check(world.is_solid(Vector2i(1, 1)))
		for node in regions + [world, ground]:
			node.free()
