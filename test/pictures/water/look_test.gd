extends "stage.gd"
# Each effect shows when it is on, and only then.

const ABOVE = Rect2i(8, 0, 96, 22)
const SURFACE = Rect2i(8, 22, 96, 4)
const BODY = Rect2i(8, 28, 96, 28)


func shader_in_manual(number):
	var shader = Shader.new()
	shader.code = FileAccess.get_file_as_string("res://docs/look.md").get_slice("```glsl\n", number).get_slice("```", 0)
	return shader


func add_dusk():
	var dusk = CanvasModulate.new()
	dusk.color = Color(0.25, 0.25, 0.25)
	add_child(dusk)


# The pictures before and after one setting of the look changes.
func compare(setting, value):
	var before = await shot()
	world.look.set(setting, value)
	return [before, await shot(setting)]


func changes_over_time(area):
	var before = await shot()
	Engine.time_scale = 8.0
	await frames(3)
	Engine.time_scale = 1.0
	return count_changes(before, await shot(), area)


func test_a_light_line_on_the_surface_and_darker_with_depth():
	for pixel_art in [true, false]:
		build(POOL, {look = plain_look({line_width = 0.125, pixel_art = pixel_art})})
		var image = await shot()
		var brightness = [24, 29, 41, 54].map(func(y): return image.get_pixel(56, y).get_luminance())
		check(brightness[0] > brightness[1] + 0.2, "the line stands out: %s" % [brightness])
		check(brightness[1] > brightness[2] and brightness[2] > brightness[3], "it darkens: %s" % [brightness])
		check(is_wall(image.get_pixel(56, 22)), "nothing above the line")
		clear()


func test_a_flooded_ceiling_has_no_line():
	build(["#   ####", "#www####", "#wwwwww#", "########"], {look = plain_look({line_width = 0.125})})
	var image = await shot()
	check(image.get_pixel(20, 8).r > 0.6 and image.get_pixel(44, 16).r < 0.4)


func test_a_soft_shadow_lies_on_the_wall_near_water():
	build(POOL)
	var image = (await compare("wall_shadow", 0.5))[1]
	var shades = [23, 19, 4].map(func(y): return image.get_pixel(56, y).r)
	check(shades[0] < shades[1] and shades[1] < shades[2] and is_wall(image.get_pixel(56, 4)), "shades: %s" % [shades])
	wall.color = Color.LIGHT_SKY_BLUE
	check(difference((await shot()).get_pixel(56, 23), wall.color) < 0.04, "a pale sky stays clear")


func test_a_light_tints_the_surface_line_in_its_colour():
	build(POOL, {look = plain_look({line_width = 0.125})})
	var light = add_light(Vector2(30, 10), Color.RED)
	var by_day = (await shot("red_light")).get_pixel(30, 24)
	check(by_day.r > by_day.b + 0.3, "a red line by day: %s" % by_day)
	add_dusk()
	light.color = Color.GREEN
	var image = await shot()
	check(image.get_pixel(30, 24).g > image.get_pixel(30, 24).b + 0.5, "a green line in the dark")
	check(image.get_pixel(30, 24).g > image.get_pixel(30, 32).g + 0.2, "the line takes more than the body")
	check(image.get_pixel(90, 24).b > image.get_pixel(90, 24).g, "not beyond the light's reach")


func test_a_light_tints_the_side_of_a_tile_that_faces_it():
	build(["     ", "     ", "  #  ", "     ", "     "])
	layer.material = load("res://shaders/terrain.tres")
	var light = add_light(Vector2.ZERO, Color.RED)
	var sides = {Vector2.LEFT: Vector2i(16, 19), Vector2.RIGHT: Vector2i(23, 19), Vector2.UP: Vector2i(19, 16), Vector2.DOWN: Vector2i(19, 23)}
	for side in sides:
		light.position = Vector2(20, 20) + side * 16
		var image = await shot()
		check(image.get_pixelv(sides[side]).r > image.get_pixelv(sides[-side]).r + 0.08, "lit from %s" % side)
	get_viewport().canvas_transform = Transform2D(PI, Vector2(40, 40))
	var turned = await shot()
	check(turned.get_pixel(19, 16).r > turned.get_pixel(19, 23).r + 0.08, "with the camera upside down")


func test_a_resting_pool_moves_only_with_ripples_or_shimmer_and_stays_asleep():
	build(POOL, {running = true})
	world.step(60)
	check_equal(await changes_over_time(Rect2i(Vector2i.ZERO, WINDOW)), 0, "changes with every effect off")
	world.look.ripples = 1.0
	check(await changes_over_time(SURFACE) > 5, "ripples")
	world.look = plain_look({shimmer = 1.0})
	check(await changes_over_time(BODY) > 20, "shimmer")
	world.look = WaterLook.new()
	var rebuilt = world.get_stats().meshes_rebuilt
	check(await changes_over_time(BODY) > 20 and world.is_settled() and world.get_stats().meshes_rebuilt == rebuilt, "alive but asleep")
	get_tree().paused = true
	check_equal(await changes_over_time(Rect2i(Vector2i.ZERO, WINDOW)), 0, "changes while paused")


func test_what_is_behind_is_tinted_and_refracted_and_what_is_above_is_reflected():
	Engine.time_scale = 0.0
	build(POOL)
	add_box(Rect2(30, 30, 3, 26), Color.WHITE).z_index = -1
	add_box(Rect2(70, 18, 10, 4), Color.RED).z_index = -1
	var pictures = await compare("tint", 1.0)
	check(pictures[1].get_pixel(31, 40).r < pictures[0].get_pixel(31, 40).r - 0.15, "tinted")
	pictures = await compare("refraction", 1.0)
	check(count_changes(pictures[0], pictures[1], Rect2i(28, 30, 7, 26)) > 10, "the post sways")
	check_equal(count_changes(pictures[0], pictures[1], Rect2i(0, 0, 27, 64)), 0, "changes at the bank")
	world.look.tint = 0.0
	pictures = await compare("reflection", 1.0)
	check(pictures[1].get_pixel(75, 27).r > pictures[0].get_pixel(75, 27).r + 0.1, "the red box is mirrored")
	check_equal(count_changes(pictures[0], pictures[1], Rect2i(60, 31, 40, 25)), 0, "changes below its image")


func test_lava_shines_in_the_dark_and_lights_its_surroundings():
	build(POOL.map(func(row): return row.replace("w", "l")))
	add_dusk()
	var pictures = await compare("glow", 1.0)
	check(pictures[0].get_pixel(56, 30).r < 0.3 and pictures[1].get_pixel(56, 30).r > 0.85, "it shines")
	var near = pictures[1].get_pixel(56, 18)
	check(near.r > 0.3 and near.r > near.b + 0.15, "the wall above is lit orange: %s" % near)
	check(near.r > pictures[1].get_pixel(56, 2).r + 0.05, "the light fades")
	check_equal(count_changes(pictures[0], pictures[1], Rect2i(170, 0, 80, 160)), 0, "changes far away")


func test_glow_goes_round_rock_and_not_through_it():
	build(["#   #       #", "#   #       #", "#   #####   #", "#lll#       #", "#lll#lll#   #", "#############"])
	add_dusk()
	var pictures = await compare("glow", 1.0)
	check(pictures[1].get_pixel(28, 20).r > pictures[0].get_pixel(28, 20).r + 0.1, "the air over the lava is lit")
	check(pictures[1].get_pixel(33, 20).r > pictures[0].get_pixel(33, 20).r + 0.05, "so is the face of the wall")
	check_equal(count_changes(pictures[0], pictures[1], Rect2i(40, 0, 24, 16)), 0, "changes beyond the wall and the roof")


func test_no_shader_leaves_smoothstep_undefined():
	var calls = RegEx.create_from_string("smoothstep\\(([^,(]+), ([-\\d.]+),")
	for folder in ["res://addons/water_world/shaders", "res://addons/water_world/shaders/internal"]:
		for file in DirAccess.get_files_at(folder):
			for found in calls.search_all(FileAccess.get_file_as_string(folder.path_join(file))):
				var first = found.get_string(1)
				check(first.is_valid_float() and first.to_float() < found.get_string(2).to_float(), "%s: %s" % [file, found.get_string()])


func test_foam_and_spray_show_where_a_fall_lands():
	Engine.time_scale = 0.0
	build(POOL)
	for step in 40:
		world.add_liquid(Vector2i(4, 0), 0.06)
		world.step()
	var pictures = await compare("foam", 1.0)
	check(count_changes(pictures[0], pictures[1], Rect2i(24, 22, 24, 12)) > 20, "foam under the fall")
	check_equal(count_changes(pictures[0], pictures[1], Rect2i(70, 0, 40, 64)), 0, "foam in calm water")
	pictures = await compare("droplets", true)
	check(count_changes(pictures[0], pictures[1], ABOVE) > 0, "spray")


func test_foam_shows_where_water_runs_fast():
	Engine.time_scale = 0.0
	build(POOL.map(func(row): return row.replace("w#", "w" + " ".repeat(18) + "#").replace(" #", " ".repeat(1 if "w" in row else 19) + "#").rpad(32, "#")))
	world.step(30)
	var pictures = await compare("foam", 1.0)
	check(count_changes(pictures[0], pictures[1]) > 40)


func test_a_splash_throws_up_droplets():
	build(POOL)
	for droplets in [false, true]:
		world.look.droplets = droplets
		await shot()
		world.splash(Vector2(56, 24), 8.0, 1.0)
		await frames(8)
		var image = await shot("splash")
		check_equal(ABOVE.get_area() - count_pixels(image, ABOVE, is_wall) > 8, droplets, "droplets in the air")


func test_droplets_stay_on_their_side_of_rock():
	build(["#         #", "#         #", "#  #####  #", "#  #   #  #", "#  #www#  #", "#  #www#  #", "###########"], {look = plain_look({droplets = true})})
	var before = await shot()
	world.splash(Vector2(44, 32), 40.0, 1.0)
	var inside = 0
	for moment in 10:
		var image = await shot()
		var changes = count_changes(before, image, Rect2i(32, 24, 24, 24))
		inside += changes
		check_equal(count_changes(before, image, Rect2i(0, 0, 96, 64)), changes, "changes at moment %d" % moment)
		await frames(2)
	check(inside > 10, "droplets flew")


func test_steam_gathers_under_a_roof():
	var reaction = WaterReaction.new()
	reaction.first = LIQUIDS[0]
	reaction.second = LIQUIDS[2]
	reaction.result = WaterReaction.Result.NOTHING
	var reactions: Array[WaterReaction] = [reaction]
	reaction.steam = true
	build(["#    #", "#    #", "######", "#    #", "##wl##", "######"], {reactions = reactions, look = plain_look({steam = true})})
	var before = await shot()
	world.step(10)
	Engine.time_scale = 8.0
	var most = 0
	for moment in 7:
		var image = await shot()
		most = maxi(most, count_changes(before, image, Rect2i(8, 24, 32, 8)))
		check_equal(count_changes(before, image, Rect2i(0, 0, 48, 24)), 0, "changes in and over the roof")
	check(most > 40, "steam under the roof")


func test_steam_rises_where_lava_meets_water():
	var reaction = WaterReaction.new()
	reaction.first = LIQUIDS[0]
	reaction.second = LIQUIDS[2]
	reaction.result = WaterReaction.Result.NOTHING
	reaction.steam = true
	for steam in [false, true]:
		var reactions: Array[WaterReaction] = [reaction]
		build(["#    #", "#    #", "#    #", "#    #", "##wl##", "######"], {reactions = reactions, look = plain_look({steam = steam})})
		await shot()
		world.step(10)
		Engine.time_scale = 6.0
		await frames(8)
		var air = Rect2i(8, 0, 32, 30)
		check_equal(air.get_area() - count_pixels(await shot("steam"), air, is_wall) > 20, steam, "steam in the air")
		clear()


func test_the_surface_moves_in_every_frame_between_steps():
	var rows = POOL.map(func(row): return row.left(7) + row.right(7).replace("w", " "))
	for smooth in [false, true]:
		build(rows, {running = true, steps_per_second = 15, look = plain_look({smooth_motion = smooth})})
		get_viewport().canvas_transform = Transform2D(0, Vector2(2, 2), 0, Vector2.ZERO)
		world.step(4)
		await frames(8)
		var moves = 0
		var before = await shot()
		for frame in 8:
			var after = await picture()
			moves += int(before.get_data() != after.get_data())
			before = after
		check_equal(moves, 8 if smooth else 2, "frames that differ, of 8 in 2 steps")
		clear()


func test_a_sinking_surface_never_jumps_back_between_steps():
	var rows = ["#www" + " ".repeat(20) + "#"]
	while rows.size() < 12:
		rows.append(rows[0])
	get_viewport().canvas_transform = Transform2D(0, Vector2(2, 2), 0, Vector2.ZERO)
	for threaded in [false, true]:
		build(rows + ["#".repeat(25)], {running = true, threaded = threaded, steps_per_second = 13})
		world.step(3)
		await frames(10)
		var tops = []
		for frame in 14:
			tops.append(water_top(await picture(), 24))
		check(tops[0] >= 0 and tops[13] > tops[0] + 8, "it sinks: %s" % [tops])
		check(range(13).all(func(frame): return tops[frame + 1] >= tops[frame]), "threaded %s: %s" % [threaded, tops])
		clear()


func test_pixel_art_keeps_to_the_arts_pixels_and_the_smooth_preset_does_not():
	get_viewport().canvas_transform = Transform2D(0, Vector2(4, 4), 0, Vector2.ZERO)
	for preset in ["pixel_art", "smooth"]:
		build(POOL, {look = load("res://addons/water_world/looks/%s.tres" % preset)})
		var image = await shot(preset)
		var blocky = image.duplicate()
		blocky.resize(WINDOW.x / 4, WINDOW.y / 4, Image.INTERPOLATE_NEAREST)
		blocky.resize(WINDOW.x, WINDOW.y, Image.INTERPOLATE_NEAREST)
		check_equal(count_changes(image, blocky) == 0, preset == "pixel_art", preset + " is in whole art pixels")
		clear()


func test_a_liquids_colour_and_the_shader_can_change_while_it_runs():
	var liquids: Array[WaterLiquid] = [WaterLiquid.new()]
	build(POOL, {liquids = liquids})
	await shot()
	liquids[0].shallow_color = Color.RED
	check((await shot()).get_pixel(56, 26).r > 0.65, "recoloured")
	var pictures = await compare("shader", shader_in_manual(1))
	check(count_changes(pictures[0], pictures[1], BODY) > 1000, "the manual's shader restyles the water")
	check_equal(count_changes(pictures[0], pictures[1], ABOVE), 0, "changes outside it")
	world.look.shader = null
	check_equal(count_changes(pictures[0], await shot()), 0, "changes once it is taken away")


func test_the_manuals_terrain_shader_lights_the_near_side():
	build(["     ", "     ", "  #  "])
	layer.material = ShaderMaterial.new()
	layer.material.shader = shader_in_manual(2)
	layer.material.set_shader_parameter("tile_size", Vector2(8, 8))
	add_light(Vector2(4, 20), Color.RED)
	var image = await shot()
	check(image.get_pixel(16, 19).r > image.get_pixel(23, 19).r + 0.2, "%s" % [range(15, 25).map(func(x): return image.get_pixel(x, 19).r8)])
