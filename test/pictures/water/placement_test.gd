extends "stage.gd"
# The water stays with the tiles, however the game shows them.

const WATER_CELLS = Rect2(1, 3, 12, 4)


# Every pixel clearly inside the pool must be water, and none clearly outside it.
func check_pool(image, what, tile_size = Vector2(8, 8), corner = Vector2.ZERO):
	var viewport = layer.get_viewport()
	var to_pixels = viewport.get_stretch_transform() * layer.get_global_transform_with_canvas()
	var to_cells = (to_pixels * Transform2D(0, tile_size, 0, corner * tile_size)).affine_inverse()
	var slack = to_cells.get_scale().abs()
	var margin = maxf(slack.x, slack.y) * 1.1
	var wrong = 0
	var wet = 0
	for y in range(0, image.get_height()):
		for x in range(y % 3, image.get_width(), 3):
			var cell = to_cells * Vector2(x + 0.5, y + 0.5)
			var color = image.get_pixel(x, y)
			wet += int(is_water(color))
			if WATER_CELLS.grow(-margin).has_point(cell):
				wrong += int(not is_water(color))
			elif not WATER_CELLS.grow(margin).has_point(cell):
				wrong += int(is_water(color))
			elif cell.y > 3.0 + margin:
				# Not even a hairline of wall may show between water and tiles.
				wrong += int(is_wall(color))
	check(wet > 50, what + ": the pool is in the picture")
	check_equal(wrong, 0, what + ": wrong pixels")


func add_camera(parent = self):
	var camera = Camera2D.new()
	camera.position = Vector2(56, 36)
	camera.ignore_rotation = false
	parent.add_child(camera)
	return camera


func test_it_keeps_up_with_a_camera_that_moves_zooms_and_turns():
	build(POOL, {look = plain_look({tint = 0.5})})
	var camera = add_camera()
	await shot()
	for frame in 8:
		await frames(1)
		camera.position = Vector2(56, 36) + Vector2(31.3, 17.7) * sin(frame * 2.0)
		camera.zoom = Vector2.ONE * (1.0 + frame * 0.37)
		camera.rotation = maxi(0, frame - 2) * 0.4
		check_pool(await picture("camera_%d" % frame), "frame %d" % frame)


func test_water_is_there_in_the_frame_that_the_camera_jumps_to_it():
	var corner = Vector2i(-20000, 9000)
	build(POOL, {threaded = true, running = true}, self, Vector2i(8, 8), corner)
	var camera = add_camera()
	await shot()
	# After the world's own turn in the frame.
	(func():
		camera.position += Vector2(corner * 8)
		camera.force_update_scroll()).call_deferred()
	await frames(1)
	check_pool(await picture(), "after the jump", Vector2(8, 8), Vector2(corner))


func test_nothing_shimmers_as_the_camera_pans():
	Engine.time_scale = 0.0
	build(POOL.map(func(row): return row + row.replace("w", "l")), {look = WaterLook.new()})
	var camera = add_camera()
	camera.position = Vector2(112, 36)
	var first = await shot()
	for shift in [Vector2i(1, 0), Vector2i(-13, 5), Vector2i(33, -30), Vector2i(-40, 35)]:
		camera.position = Vector2(112, 36) - Vector2(shift)
		var moved = await shot()
		var area = Rect2i(44, 40, 170, 80)
		check_equal(count_changes(first, moved, area, shift, ONE_SHADE), 0, "changes after %s" % shift)
		check(count_changes(first, moved, area, shift) < area.get_area() / 1000, "the dither holds still after %s" % shift)


func test_depth_does_not_change_as_the_surface_leaves_the_screen():
	var rows = ["#      #"]
	for row in 40:
		rows.append("#wwwwww#")
	build(rows + ["########"])
	var first = await shot()
	get_viewport().canvas_transform.origin.y = -70
	check_equal(count_changes(first, await shot(), Rect2i(0, 70, 64, 90), Vector2i(0, -70)), 0)


func test_every_stretch_mode_and_window_size():
	build(POOL, {look = plain_look({tint = 0.5, refraction = 1.0})})
	add_camera()
	var window = get_window()
	window.content_scale_size = Vector2i(160, 100)
	for mode in [Window.CONTENT_SCALE_MODE_DISABLED, Window.CONTENT_SCALE_MODE_CANVAS_ITEMS, Window.CONTENT_SCALE_MODE_VIEWPORT]:
		for aspect in [Window.CONTENT_SCALE_ASPECT_IGNORE, Window.CONTENT_SCALE_ASPECT_KEEP, Window.CONTENT_SCALE_ASPECT_EXPAND]:
			window.content_scale_mode = mode
			window.content_scale_aspect = aspect
			window.size = Vector2i(200 + aspect * 37, 210 - mode * 33)
			check_pool(await shot(), "mode %d, aspect %d" % [mode, aspect])


func test_physics_interpolation():
	get_tree().physics_interpolation = true
	build(POOL)
	check_pool(await shot(), "at once")
	get_tree().physics_interpolation = false


func test_pixel_snapping():
	build(POOL)
	var camera = add_camera()
	for vertices in [false, true]:
		get_viewport().snap_2d_transforms_to_pixel = true
		get_viewport().snap_2d_vertices_to_pixel = vertices
		for frame in 3:
			camera.position += Vector2(0.37, 0.23)
			camera.zoom = Vector2.ONE * (1 + frame)
			check_pool(await shot(), "frame %d" % frame)


func test_a_layer_that_is_moved_and_scaled_with_tiles_that_are_not_square():
	var holder = Node2D.new()
	add_child(holder)
	build(POOL, {}, holder, Vector2i(12, 6), Vector2i(-5, -9))
	holder.position = Vector2(70, 40)
	layer.transform = Transform2D(0, Vector2(1.25, 2), 0, Vector2(10, 80))
	await shot()
	check_pool(await shot(), "moved", Vector2(12, 6), Vector2(-5, -9))


func test_inside_the_games_own_viewport():
	for hdr in [false, true]:
		var viewport = SubViewport.new()
		viewport.size = Vector2i(200, 120)
		viewport.use_hdr_2d = hdr
		viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		add_child(viewport)
		wall = null
		build(POOL, {look = plain_look({tint = 0.5})}, viewport)
		var camera = add_camera(viewport)
		await shot()
		camera.position.x += 45
		check_pool(await shot("", viewport), "hdr %s" % hdr)
		check_equal(water_top(await shot(), 50), -1, "water in the main window")
		viewport.free()


func test_z_index_visibility_and_modulate():
	build(POOL)
	var swimmer = add_box(Rect2(40, 32, 16, 16), Color.RED)
	check_equal((await shot()).get_pixel(48, 40), Color.RED, "a later node covers the water")
	world.z_index = 1
	check((await shot()).get_pixel(48, 40).b > 0.3, "a higher z_index covers the node")
	world.modulate.a = 0.0
	check_equal((await shot()).get_pixel(48, 40), Color.RED, "faded out")
	swimmer.free()
	world.modulate.a = 1.0
	world.hide()
	check_equal(water_top(await shot(), 50), -1, "hidden")
	world.show()
	check_pool(await shot(), "shown again")


func test_canvas_modulate_darkens_the_water_once():
	Engine.time_scale = 0.0
	build(POOL, {look = WaterLook.new()})
	var bright = await shot()
	var dusk = CanvasModulate.new()
	dusk.color = Color(0.5, 0.5, 0.5)
	add_child(dusk)
	var dark = await shot()
	for y in [20, 24, 30, 50]:
		check(difference(dark.get_pixel(50, y), bright.get_pixel(50, y) * 0.5) < 0.02, "at y = %d" % y)


func test_two_worlds_keep_their_own_water_and_see_what_is_drawn_between_them():
	build(POOL, {look = plain_look({tint = 0.5})})
	var alone = await shot()
	add_box(Rect2(160, 32, 16, 16), Color.RED)
	var oil = POOL.map(func(row): return row.replace("w", "o"))
	build(oil, {look = plain_look({tint = 0.1})}, self, Vector2i(8, 8), Vector2i(16, 0))
	var both = await shot("two_worlds")
	check_equal(count_changes(alone, both, Rect2i(0, 0, 120, 80)), 0, "changes to the first")
	check(both.get_pixel(200, 40).r > both.get_pixel(200, 40).b + 0.1, "the second is oil")
	check(both.get_pixel(168, 40).r > both.get_pixel(200, 40).r + 0.03, "the box shows through the oil")


func test_a_world_that_leaves_the_tree_and_comes_back():
	build(POOL)
	await shot()
	remove_child(world)
	check_equal(water_top(await shot(), 50), -1, "out of the tree")
	add_child(world)
	check_pool(await shot(), "back")


func test_changing_scene_leaks_nothing():
	var counts = []
	for visit in 4:
		build(["#      #", "#\\wwll/#", "########"], {look = WaterLook.new()})
		await shot()
		world.splash(Vector2(24, 8), 8.0, 1.0)
		await shot()
		clear()
		await shot()
		await shot()
		var monitors = [Performance.OBJECT_COUNT, Performance.OBJECT_ORPHAN_NODE_COUNT, Performance.RENDER_TEXTURE_MEM_USED]
		counts.append(monitors.map(Performance.get_monitor))
	check_equal(counts[3], counts[1], "objects, orphans and texture memory")
