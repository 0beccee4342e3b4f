extends "res://test/engine/world/world_suite.gd"
# Liquid in flight, through the public API.


func open_world(settings = {}):
	return make_world(settings.merged({bounds = Rect2i(0, 0, 60, 40)}))


func add_region(world, region, cells):
	region.position = Rect2(cells).get_center() * TILE
	region.size = cells.size * TILE
	world.add_child(region)
	return region


func test_thrown_liquid_follows_its_arc_and_queries_see_it():
	var world = open_world()
	check_equal(world.throw_liquid(center_of(Vector2i(5, 38)), Vector2(480, -864), 0.25), 0.25)
	world.step(30)
	check_equal(world.get_amount_in(Rect2i(19, 23, 3, 4)), 0.25, "at the top of its arc after half a second")
	check_near(world.get_flow(center_of(Vector2i(20, 25))).x, 480.0, 1.0, "its speed")
	check_equal(world.get_total_amount(), 0.25)


func test_a_throw_is_global_under_a_scaled_world():
	var world = open_world()
	world.scale = Vector2(2, 2)
	world.throw_liquid(center_of(Vector2i(5, 38)) * 2, Vector2(960, -1728), 0.25)
	world.step(30)
	check_equal(world.get_amount_in(Rect2i(19, 23, 3, 4)), 0.25)


func test_a_bad_throw_is_refused_and_a_simple_rule_pours_it():
	var world = open_world()
	check_equal(world.throw_liquid(center_of(Vector2i(5, 5)), Vector2(NAN, 0), 1.0), 0.0)
	check_error("velocity")
	world.throw_scale = -1.0
	check_error("throw_scale")
	world.set_solid(Vector2i(5, 5), true)
	check_equal(world.throw_liquid(center_of(Vector2i(5, 5)), Vector2.ONE, 1.0), 0.0, "in rock")
	var classic = open_world({flow_rule = WaterWorld.FlowRule.CLASSIC})
	classic.throw_liquid(center_of(Vector2i(5, 5)), Vector2(500, 0), 0.5)
	check_equal(classic.get_amount(Vector2i(5, 5)), 0.5)


func test_a_source_with_a_velocity_is_a_spout_unless_the_throw_scale_is_0():
	for throw_scale in [1.0, 0.0]:
		var world = open_world({throw_scale = throw_scale})
		add_region(world, WaterSource.new(), Rect2i(5, 5, 1, 1)).velocity = Vector2(480, 0)
		await physics_frames(2)
		world.step(40)
		check_equal(world.get_amount_in(Rect2i(15, 0, 45, 40)) > 1.0, throw_scale == 1.0, "scale %d" % throw_scale)


func test_a_drain_catches_a_jet():
	var world = open_world()
	add_region(world, WaterSource.new(), Rect2i(5, 5, 1, 1)).velocity = Vector2(480, 0)
	add_region(world, WaterDrain.new(), Rect2i(16, 0, 2, 30)).rate = 500.0
	await physics_frames(2)
	world.step(120)
	await physics_frames(2)
	check_equal(world.get_amount_in(Rect2i(19, 0, 41, 40)), 0.0, "nothing passes the drain")
	check_balance(world)


func test_an_explosion_throws_a_pond_over_its_banks_and_splashes_never_do():
	var layer = make_layer()
	paint(layer, Rect2i(0, 28, 22, 12))
	paint(layer, Rect2i(38, 28, 22, 12))
	var world = make_world({bounds = Rect2i(0, 0, 60, 40), rubble_share = 0.0}, [layer])
	fill(world, Rect2i(22, 32, 16, 8))
	for turn in 20:
		world.splash(center_of(Vector2i(30, 32)), 16.0, 0.5)
		world.step(30)
	check_equal(world.get_amount_in(Rect2i(22, 28, 16, 12)), 128.0, "after splashes")
	world.explode(center_of(Vector2i(30, 34)), 80.0)
	world.step(80)
	check(world.get_amount_in(Rect2i(0, 0, 22, 28)) > 5.0 and world.get_amount_in(Rect2i(38, 0, 22, 28)) > 5.0)


func test_a_river_between_two_levels_has_no_notch():
	var world = open_world()
	fill(world, Rect2i(0, 34, 60, 6))
	for cells in [Rect2i(0, 33, 2, 7), Rect2i(58, 34, 2, 6)]:
		var source = add_region(world, WaterSource.new(), cells)
		source.mode = WaterSource.Mode.LEVEL
		source.rate = 200.0
	await physics_frames(2)
	world.step(600)
	var surface = func(x): return world.get_surface_y(center_of(Vector2i(x, 39))) / TILE
	check(range(59).all(func(x): return absf(surface.call(x) - surface.call(x + 1)) < 0.25))
	check(world.get_flow(center_of(Vector2i(30, 38))).x > 2.0 * TILE, "it flows")
