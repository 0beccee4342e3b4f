extends "res://test/engine/world/world_suite.gd"
# The fixed names, time, edges and bad input.


func test_defaults():
	var world = WaterWorld.new()
	check(world.running and not world.threaded)
	check_equal(world.flow_rule, WaterWorld.FlowRule.PRESSURE)
	check(world.liquids.is_empty() and world.generator == null and world.bounds == Rect2i())
	world.free()


func test_works_at_once_with_no_layer():
	var world = make_world({bounds = Rect2i(-8, -8, 16, 16), cell_size = Vector2i(8, 8)})
	for x in range(-8, 8):
		world.set_solid(Vector2i(x, 0), true)
	check(world.is_solid(Vector2i(-8, 0)) and not world.is_solid(Vector2i(0, 1)))
	check_equal(world.add_liquid(Vector2i(0, -6), 0.75), 0.75)
	check_equal(world.add_liquid(Vector2i(0, -6), 3.0), 0.25, "what fits")
	check_equal(world.add_liquid(Vector2i(0, 0), 1.0), 0.0, "into a solid")
	check_equal(world.remove_liquid(Vector2i(0, -6), 0.5), 0.5)
	check_equal(world.get_liquid(Vector2i(0, -6)), 0)
	check_equal(world.get_liquid(Vector2i(0, 3)), -1)
	check(not world.is_settled())
	settle(world)
	check_equal(world.get_amount_in(Rect2i(-8, -1, 16, 1)), 0.5, "on the floor")
	check_equal(world.get_total_amount(), 0.5)
	check_balance(world)


func test_arrays_filled_after_entering_the_tree_are_honoured():
	var world = make_world()
	var layer = make_layer()
	paint_basin(layer, Rect2i(0, 0, 6, 6))
	world.terrain_layers.append(layer)
	world.liquids.append_array([WATER, OIL])
	check_equal(world.add_liquid(Vector2i(2, 2), 1.0, 1), 1.0)
	world.liquids.append(LAVA)
	check_equal(world.add_liquid(Vector2i(3, 2), 1.0, 2), 1.0)
	check_equal(world.get_total_amount(1), 1.0)


func test_steps_at_its_own_rate():
	for rate in [10, 60, 144]:
		var world = make_dam({running = true, steps_per_second = rate})
		var counts = record(world.stepped)
		await frames(31)
		check_near(counts.reduce(func(a, b): return a + b, 0), rate / 2.0, 2.6, "steps in half a second")
		world.free()


func test_obeys_pause_time_scale_and_running():
	var world = make_dam({running = true})
	await frames(2)
	get_tree().paused = true
	var before = world.get_stats().steps
	await frames(10)
	check_equal(world.get_stats().steps, before, "paused")
	get_tree().paused = false
	Engine.time_scale = 0.5
	await frames(20)
	check_near(world.get_stats().steps - before, 10, 1, "at half speed")
	world.running = false
	before = world.get_stats().steps
	await frames(10)
	world.step(3)
	check_equal(world.get_stats().steps, before + 3, "not running")


func test_a_script_that_extends_it_may_have_its_own_callbacks():
	var world = script_from("extends WaterWorld\nvar frames = 0\nfunc _ready(): pass\nfunc _enter_tree(): pass\nfunc _process(_d): frames += 1\n").new()
	world.bounds = Rect2i(0, 0, 4, 8)
	add_child(world)
	world.add_liquid(Vector2i(1, 0), 1.0)
	await frames(40)
	check(world.frames > 0 and world.get_amount(Vector2i(1, 0)) == 0.0)


func test_edges_hold_or_drain():
	var walled = make_dam()
	var draining = make_dam({edges = WaterWorld.Edges.DRAIN})
	walled.step(300)
	draining.step(300)
	check_equal(walled.get_total_amount(), 192.0)
	check(draining.get_total_amount() < 1.0, "drained")
	check_equal(draining.get_total_amount() + draining.get_stats().drained, 192.0)


func test_every_rule_runs():
	for rule in WaterWorld.FlowRule.values():
		var world = make_dam({flow_rule = rule})
		world.step(60)
		check(world.get_amount_in(Rect2i(12, 0, 36, 24)) > 1.0, "rule %d flows" % rule)
		check_balance(world)


func test_bad_amounts_liquids_and_cells_change_nothing():
	var world = make_dam()
	var before = world.save_state()
	for amount in [NAN, INF, -INF, -1.0]:
		for call in [world.add_liquid, world.remove_liquid, world.pour, world.take]:
			check_equal(call.call(Vector2i(11, 8), amount), 0.0)
			check_error("amount")
	for liquid in [-2, 1, 99]:
		check_equal(world.add_liquid(Vector2i(20, 2), 1.0, liquid), 0.0)
		check_equal(world.take(Vector2i(2, 20), 1.0, liquid), 0.0)
		check_equal(world.get_total_amount(liquid), 0.0)
		check_equal(world.get_submersion(Rect2(0, 300, 9, 9), liquid), 0.0)
		check_error("no liquid %d" % liquid)
	for cell in [Vector2i(-1, 0), Vector2i(48, 3), Vector2i.MAX, Vector2i.MIN]:
		check_equal(world.add_liquid(cell, 1.0), 0.0)
		check_equal(world.remove_liquid(cell, 1.0), 0.0)
		world.set_solid(cell, true)
		check_error("out of bounds")
		check(world.get_amount(cell) == 0.0 and world.get_liquid(cell) == -1 and not world.is_solid(cell))
	world.step(-1)
	check_error("steps")
	world.get_flow(Vector2(NAN, 0))
	world.get_surface_y(Vector2.INF)
	world.get_submersion(Rect2(0, 0, NAN, 1))
	world.destroy_terrain(Vector2(NAN, 0), 4.0)
	world.explode(Vector2.ZERO, NAN)
	world.explode(Vector2.ZERO, 4.0, -1.0)
	world.splash(Vector2.ZERO, -1.0, 1.0)
	check_error("finite")
	check(world.save_state() == before, "nothing changed")


func test_bad_settings_are_refused():
	var world = make_dam()
	var bad = [["chunk_size", 0], ["chunk_size", 12], ["chunk_size", 64], ["flow_rule", 7], ["edges", 2], ["flow_speed", NAN],
		["steps_per_second", 0.0], ["steps_per_second", INF], ["cell_size", Vector2i(0, 8)], ["bounds", Rect2i(0, 0, -4, 4)],
		["bounds", Rect2i(1 << 30, 0, 4, 4)], ["work_budget", -1], ["poll_budget", -1], ["load_budget", 0], ["load_margin", 9999],
		["rubble_share", 2.0]]
	for entry in bad:
		var before = world.get(entry[0])
		world.set(entry[0], entry[1])
		check_error(entry[0])
		check_equal(world.get(entry[0]), before, entry[0])
	check_equal(world.get_total_amount(), 192.0)


func test_a_world_with_no_cells_says_what_to_set():
	var world = make_world({running = true})
	await frames(2)
	check_equal(world.add_liquid(Vector2i.ZERO, 1.0), 0.0)
	check_error("Set terrain_layers, bounds or a generator")
	check(world.is_settled() and world.get_total_amount() == 0.0)
	check_equal(world.load_state(world.save_state()), OK)


func test_monitors_come_and_go():
	var first = make_dam()
	var second = make_dam()
	first.step()
	check(Performance.get_custom_monitor("WaterWorld/Awake chunks") > 0)
	check(Performance.get_custom_monitor("WaterWorld/Step time") > 0.0)
	check(Performance.has_custom_monitor("WaterWorld 2/Awake chunks"))
	first.free()
	second.free()
	check(Performance.get_custom_monitor_names().is_empty())
