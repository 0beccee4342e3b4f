extends "res://test/engine/world/world_suite.gd"
# The worker thread, the work budget and slow frames.


func play(threaded, drawn = false, polled = false, has_threads = true):
	await draw_frames(null, 1)  # Each play starts at the same point in a frame.
	var layer = scripted_layer() if polled else make_layer()
	paint(layer, Rect2i(14, 4, 20, 3))
	var settings = {running = true, threaded = threaded, steps_per_second = 100, work_budget = 40, rubble_share = 0.4}
	settings.merge({bounds = Rect2i(0, 0, 48, 24), liquids = [WATER, LAVA], reactions = [stone_reaction()]})
	var world = make_world(settings, [layer])
	world._world.worker.has_threads = has_threads
	var view = show_on_screen(world) if drawn else null
	fill(world, Rect2i(0, 8, 12, 16))
	fill(world, Rect2i(40, 20, 8, 4), 1)
	var seen = record(world.reacted)
	world.stepped.connect(func(count): world.add_liquid(Vector2i(36, 1), 0.125 * count))
	world.chunks_changed.connect(func(chunks): seen.append([chunks, world.remove_liquid(Vector2i(3, 23), 0.01)]))
	for frame in 150:
		await draw_frames(view, 1)
		if frame % 7 == 0:
			world.explode(center_of(Vector2i(14 + frame / 7, 5)), 20.0)
		if frame % 3 == 0:
			layer.set_cell(Vector2i(frame / 4, 22), 0, ROCK)
		if frame % 5 == 0:
			seen.append([world.get_total_amount(), world.get_flow(Vector2(300, 370)), world.get_awake_chunks()])
	seen.append(world.save_state())
	world.free()
	return seen


func test_threaded_results_are_the_same_bit_for_bit():
	var plain = await play(false)
	check(plain.any(func(entry): return entry is Vector2i), "there were reactions")
	check(plain == await play(true), "threaded")
	check(plain == await play(false, true), "drawn")
	check(plain == await play(true, true), "threaded and drawn")
	check(plain == await play(true, true, false, false), "in a build with no threads")
	check(await play(false, false, true) == await play(true, true, true), "on a polled layer")


func test_the_steps_really_run_beside_the_frame():
	var world = make_dam({running = true, threaded = true})
	await frames(3)
	check(world._world.worker.busy)
	world.threaded = false
	await frames(2)
	check(not world._world.worker.busy)


func test_every_call_is_safe_mid_step():
	var world = make_dam({running = true, threaded = true, steps_per_second = 240})
	var view = show_on_screen(world)
	var saved = world.save_state()
	var cell = Vector2i(20, 22)
	var calls = [
		world.step, world.is_settled, world.get_stats, world.save_state, world.refresh_tiles, world.get_awake_chunks,
		world.set_solid.bind(cell, true), world.reset_solid.bind(cell), world.is_solid.bind(cell), world.pour.bind(cell, 2.0),
		world.take.bind(cell, 2.0), world.get_amounts.bind(world.bounds), world.get_submersion.bind(Rect2(0, 0, 400, 400)),
		world.explode.bind(Vector2(99, 350), 40.0), world.load_state.bind(saved), world._set_barrier.bind(1, Rect2i(9, 20, 1, 4)),
		world.set.bind("chunk_size", 8), world.set.bind("flow_speed", 0.5), world.save_chunk.bind(Vector2i.ZERO),
	]
	for each in calls:
		await draw_frames(view, 2)
		each.call()
		check_balance(world)
	check_near(world.get_amount_in(world.bounds), world.get_total_amount(), 0.0)


func test_the_work_budget_slows_far_water_first_and_loses_none():
	var viewer = Node2D.new()
	add_child(viewer)
	var reach = []
	for budget in [0, 60]:
		var world = make_world({bounds = Rect2i(0, 0, 1000, 16), running = true, work_budget = budget, viewers = [viewer]})
		for pond in 20:
			world._set_barrier(pond, Rect2i(pond * 50 + 49, 0, 1, 16))
			fill(world, Rect2i(pond * 50, 4, 10, 12))
		await frames(30)
		reach.append([world.get_amount_in(Rect2i(10, 0, 39, 16)), world.get_amount_in(Rect2i(960, 0, 39, 16))])
		check_equal(world.get_amount_in(world.bounds), 2400.0)
		world.free()
	check(reach[1][0] > 0.7 * reach[0][0] and reach[1][1] < 0.5 * reach[0][1], str(reach))


func test_step_ignores_the_work_budget():
	var limited = make_dam({work_budget = 2})
	var plain = make_dam()
	limited.step(40)
	plain.step(40)
	check(limited.save_state() == plain.save_state())


func test_a_slow_frame_piles_up_no_steps():
	var world = make_dam({running = true})
	await frames(2)
	var counts = record(world.stepped)
	world._loop.frame(5.0)
	await frames(4)
	check_equal(counts, [1, 4, 1, 1, 1])


func test_the_default_work_budget_leaves_nothing_hanging_on_the_screen():
	var screen = SubViewport.new()
	screen.size = Vector2i(1920, 1080)
	add_child(screen)
	var worlds = [{}, {work_budget = 0}].map(func(settings): return make_world(settings.merged({bounds = Rect2i(0, 0, 240, 135), cell_size = Vector2i(8, 8), running = true})))
	for world in worlds:
		world.reparent(screen)
		for shelf in cells_of(Rect2i(0, 0, 20, 7)):
			world._set_barrier(shelf.x * 10 + shelf.y, Rect2i(shelf.x * 12, shelf.y * 19 + 18, 9, 1))
			fill(world, Rect2i(shelf.x * 12 + 2, shelf.y * 19 + 12, 4, 5))
	await frames(25)
	check(worlds[0].get_amounts(worlds[0].bounds) == worlds[1].get_amounts(worlds[0].bounds), "it moves as with no budget")
	var net = worlds[0]._world.open().sim.rule.committed()
	check(net.activity.awake_runs.size() > 2 * worlds[0].work_budget, "%d columns move" % net.activity.awake_runs.size())
