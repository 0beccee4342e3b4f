extends "res://test/engine/world/world_suite.gd"
# Drawing while a worker thread steps.


func tops_of(canvas):
	return canvas.views[0]._frame.strips.map(func(strip): return strip.tops)


func wet_columns(canvas):
	return canvas.views[0]._frame.strips.filter(func(strip): return strip.wet).map(func(strip): return strip.x / 16)


# Ponds 50 cells apart, each with a dam that breaks.
func make_ponds(count):
	var world = make_world({bounds = Rect2i(0, 0, count * 50, 16), running = true, threaded = true, work_budget = 0})
	for pond in count:
		world._set_barrier(pond, Rect2i(pond * 50 + 49, 0, 1, 16))
		fill(world, Rect2i(pond * 50, 4, 10, 12))
	return world


func test_a_threaded_world_shows_the_same_frames_one_frame_later():
	var films = []
	for threaded in [false, true]:
		await draw_frames(null, 1)
		var world = make_dam({running = true, threaded = threaded})
		var canvas = show_on_screen(world)
		var film = []
		await draw_frames(canvas, 3)
		for frame in 40:
			await draw_frames(canvas, 1)
			film.append(hash(tops_of(canvas)))
		films.append(film)
		world.free()
	check_equal(films[1].slice(1), films[0].slice(0, -1))
	check(films[0][30] != films[0][31], "the water was moving")


func test_panning_does_not_wait_for_the_worker_and_a_jump_is_drawn_at_once():
	var world = make_ponds(20)
	var canvas = show_on_screen(world)
	await draw_frames(canvas, 3)
	for frame in 60:
		canvas.get_viewport().canvas_transform.origin.x -= TILE
		await draw_frames(canvas, 1)
		check(world._world.worker._task >= 0, "the worker was not waited for")
	check(wet_columns(canvas).has(100 / 16), "the third pond has come into view")
	canvas.get_viewport().canvas_transform.origin.x = -800 * TILE
	canvas._before_drawing()
	check(wet_columns(canvas).has(800 / 16) and wet_columns(canvas).min() > 40, "after the jump")


func test_a_camera_that_moves_while_the_game_is_paused_is_followed():
	var world = make_ponds(20)
	var canvas = show_on_screen(world)
	await draw_frames(canvas, 3)
	world.process_mode = Node.PROCESS_MODE_DISABLED
	for frame in 100:
		canvas.get_viewport().canvas_transform.origin.x -= 2 * TILE
		await draw_frames(canvas, 1)
	check(wet_columns(canvas).has(250 / 16), str(wet_columns(canvas)))


func test_asking_about_falling_water_changes_no_chunk():
	var world = make_dam()
	var canvas = show_on_screen(world)
	fill(world, Rect2i(30, 0, 4, 4))
	world.step(3)
	await draw_frames(canvas, 3)
	var changes = record(world.chunks_changed)
	for frame in 5:
		check(world.get_flow(center_of(Vector2i(31, 3))).y > 0.0, "it is falling")
		await draw_frames(canvas, 1)
	check_equal(changes, [])


func test_the_world_can_be_freed_hidden_or_moved_while_a_worker_steps():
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
		var canvas = show_on_screen(world)
		await draw_frames(canvas, 3)
		check(world._world.worker._task >= 0, "a worker has it")
		act.call(world)
		await draw_frames(canvas if is_instance_valid(canvas) else null, 3)
		if is_instance_valid(world):
			check_equal(world.get_amount_in(world.bounds), 480.0)
			world.free()
