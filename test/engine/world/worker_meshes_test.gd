extends "res://test/engine/world/world_suite.gd"
# Meshes that are built on the worker thread.


func quads_of(view):
	var meshes = view._meshes.builder.meshes
	return meshes.keys().reduce(func(all, key): return all.merged({key: meshes[key]._quads}), {})


func wet_columns(view):
	return view._meshes.wet.keys().map(func(key): return view._meshes.builder.meshes[key].place.x)


# Ponds 50 cells apart, each with a dam that breaks.
func make_ponds(count):
	var world = make_world({bounds = Rect2i(0, 0, count * 50, 16), running = true, threaded = true, work_budget = 0})
	for pond in count:
		world._set_barrier(pond, Rect2i(pond * 50 + 49, 0, 1, 16))
		fill(world, Rect2i(pond * 50, 4, 10, 12))
	return world


func test_panning_does_not_wait_for_the_worker_and_a_jump_is_drawn_at_once():
	var world = make_ponds(20)
	var view = show_on_screen(world)
	await draw_frames(view, 3)
	for frame in 60:
		view.get_viewport().canvas_transform.origin.x -= TILE
		await draw_frames(view, 1)
		check(world._world.worker._task >= 0, "the worker was not waited for")
	check(wet_columns(view).has(100 / 16), "the third pond has come into view")
	view.get_viewport().canvas_transform.origin.x = -800 * TILE
	view._before_drawing()
	check(wet_columns(view).has(800 / 16) and wet_columns(view).min() > 40, "after the jump")


func test_a_camera_that_moves_while_the_game_is_paused_is_followed():
	var world = make_ponds(20)
	var view = show_on_screen(world)
	await draw_frames(view, 3)
	world.process_mode = Node.PROCESS_MODE_DISABLED
	for frame in 100:
		view.get_viewport().canvas_transform.origin.x -= 2 * TILE
		await draw_frames(view, 1)
	check(wet_columns(view).has(250 / 16), str(wet_columns(view)))


func test_chunks_left_at_the_deadline_go_first_in_the_next_build():
	var world = make_dam()
	var view = show_on_screen(world)
	await draw_frames(view, 2)
	var builder = view._meshes.builder
	var sim = world._world.state.sim
	builder.least_usec = -INF
	world.step(30)
	view.lend(0.0).update(sim.take_changed(), 30)
	check(builder.is_behind() and builder.built.size() <= 9, "one chunk and its neighbours were read")
	for frame in 6:
		view.lend(0.0).update(PackedInt64Array(), 0)
		view.present()
	check(not builder.is_behind())
	var late = quads_of(view)
	view.sync(PackedInt64Array(sim.grid.chunks.keys()), 0)
	check(late == quads_of(view), "they ended up to date")


func test_asking_about_falling_water_rebuilds_no_mesh():
	var world = make_dam()
	var view = show_on_screen(world)
	fill(world, Rect2i(30, 0, 4, 4))
	world.step(3)
	await draw_frames(view, 3)
	var changes = record(world.chunks_changed)
	for frame in 5:
		check(world.get_flow(center_of(Vector2i(31, 3))).y > 0.0, "it is falling")
		await draw_frames(view, 1)
	check_equal(changes, [])


func test_the_world_can_be_freed_hidden_or_moved_while_its_meshes_are_built():
	var acts = [
		func(world): world.free(),
		func(world): world.get_viewport().free(),
		func(world): world.reparent(self),
		func(world): world.hide(),
		func(world): world.look = WaterLook.new(),
		func(world): world.get_viewport().size *= 3,
	]
	for act in acts:
		var world = make_ponds(4)
		var view = show_on_screen(world)
		await draw_frames(view, 3)
		check(world._world.worker._task >= 0, "a worker has it")
		act.call(world)
		await draw_frames(view if is_instance_valid(view) else null, 3)
		if is_instance_valid(world):
			check_equal(world.get_amount_in(world.bounds), 480.0)
			world.free()
