extends "stage.gd"
# The water in scenes that do their own things with viewports, shaders and tiles.

const INVERTER = "shader_type canvas_item;
uniform sampler2D screen : hint_screen_texture, filter_nearest;
void fragment() { COLOR = vec4(1.0 - texture(screen, SCREEN_UV).rgb, 1.0); }"


func add_viewport(parent = self):
	var viewport = SubViewport.new()
	viewport.size = Vector2i(160, 80)
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	parent.add_child(viewport)
	return viewport


# A second view of the world that `shown` has.
func add_second_view(shown, parent = self):
	var viewport = add_viewport(parent)
	viewport.add_child(WaterView.new())
	viewport.world_2d = shown.world_2d
	return viewport


func lake(width):
	return POOL.map(func(row): return row[0] + row[1].repeat(width - 2) + row[0])


func test_a_split_screen_shows_the_same_lake_on_both_sides():
	await stop_time()
	var first = add_viewport()
	var second = add_second_view(first)
	build(lake(200), {look = plain_look({tint = 0.5, line_width = 0.125})}, first)
	first.canvas_transform.origin.x = -160
	var expected = await shot("", first)
	var area = Rect2i(Vector2i.ZERO, first.size)
	check(is_water(expected.get_pixel(80, 40)), "there is water")
	for x in [232, 312, 1200]:
		second.canvas_transform.origin.x = -x
		check_equal(count_changes(expected, await picture("split", second), area), 0, "changes in the second view at %d" % x)
		check_equal(count_changes(expected, first.get_texture().get_image(), area), 0, "changes in the first")
	second.free()
	check_equal(count_changes(expected, await shot("", first), area), 0, "changes once the second has gone")


func test_a_minimap_shows_all_of_a_lake_and_its_changes():
	build(lake(150))
	var alone = await shot()
	var map = add_second_view(get_viewport(), add_viewport())
	map.canvas_transform = Transform2D(0, Vector2.ONE / 8, 0, Vector2.ZERO)
	check_equal(count_pixels(await shot("minimap", map), Rect2i(0, 0, 160, 80), is_water), 148 * 4, "wet cells on the map")
	check_equal(count_changes(alone, await shot()), 0, "changes to the game's view")
	world.add_liquid(Vector2i(140, 2), 1.0)
	check(is_water((await shot("", map)).get_pixel(140, 2)), "new water, far from the game's view")


func test_a_later_screen_shader_sees_the_water_and_what_follows_it():
	await stop_time()
	build(POOL, {look = WaterLook.new()})
	add_box(Rect2(60, 8, 8, 8), Color.RED)
	var plain = await shot()
	var effect = add_box(Rect2(Vector2.ZERO, WINDOW), Color.WHITE)
	var shader = Shader.new()
	shader.code = INVERTER
	effect.material = ShaderMaterial.new()
	effect.material.shader = shader
	var inverted = await shot("screen_shader")
	for point in [Vector2i(50, 40), Vector2i(64, 12), Vector2i(4, 40)]:
		check(difference(inverted.get_pixelv(point), plain.get_pixelv(point).inverted()) < 0.02, "at %s" % point)


func test_tiles_and_water_show_under_a_canvas_group_or_a_clipping_parent():
	for clips in [false, true]:
		var holder = Polygon2D.new() if clips else CanvasGroup.new()
		add_child(holder)
		if wall == null:
			wall = add_box(Rect2(Vector2.ZERO, WINDOW), WALL)
			wall.z_index = -10
		build(POOL.map(func(row): return row + row.replace("w", "l")), {look = WaterLook.new()}, holder)
		await shot()
		if clips:
			holder.polygon = [Vector2.ZERO, Vector2(250, 0), Vector2(250, 60), Vector2(0, 60)]
			holder.color = WALL
			holder.clip_children = CanvasItem.CLIP_CHILDREN_AND_DRAW
		var image = await shot("grouped_%s" % clips)
		var bank = image.get_pixel(6, 40)
		check(bank.g > 0.4 and bank.g > bank.r + 0.2, "the tile beside the water: %s" % bank)
		check(is_water(image.get_pixel(50, 40)), "the water")
		check(image.get_pixel(170, 40).r > 0.85, "the lava")
		holder.free()


func test_a_transparent_viewport_stays_transparent_around_the_water():
	var viewport = add_viewport()
	viewport.transparent_bg = true
	viewport.size = Vector2i(240, 80)
	build(POOL.map(func(row): return row + row.replace("w", "l")), {look = WaterLook.new()}, viewport)
	wall.hide()
	var image = await shot("transparent", viewport)
	check_equal(count_pixels(image, Rect2i(8, 0, 96, 21), func(color): return color.a > 0.01), 0, "pixels over the water")
	check_equal(count_pixels(image, Rect2i(120, 0, 96, 21), func(color): return color.a > 0.01), 0, "pixels over the lava")
	check(is_water(image.get_pixel(50, 40)) and image.get_pixel(50, 40).a < 0.97, "the water can be seen through")
	check(image.get_pixel(170, 40).a > 0.9 and image.get_pixel(4, 40).a == 1.0, "lava and tiles cannot")


func test_a_bright_thing_near_lava_stays_bright_in_hdr():
	var viewport = add_viewport()
	viewport.use_hdr_2d = true
	build(POOL.map(func(row): return row.replace("w", "l")), {look = plain_look({glow = 2.0})}, viewport)
	var lamp = add_box(Rect2(50, 12, 8, 8), Color.WHITE, viewport)
	lamp.modulate = Color(4, 4, 4)
	lamp.z_index = -1
	var lit = (await shot("", viewport)).get_pixel(54, 18)
	world.look.glow = 0.0
	var unlit = (await shot("", viewport)).get_pixel(54, 18)
	check(lit.r >= unlit.r * 0.99 and lit.b > unlit.b * 0.3, "%s against %s" % [lit, unlit])


func test_fading_the_world_fades_its_glow_and_shadow():
	build(POOL.map(func(row): return row + row.replace("w", "l")), {look = WaterLook.new()})
	await stop_time()
	var whole = await shot()
	world.modulate.a = 0.25
	var faded = await shot()
	world.hide()
	var none = await shot()
	for point in [Vector2i(50, 22), Vector2i(50, 40), Vector2i(170, 18), Vector2i(170, 40)]:
		var expected = none.get_pixelv(point).lerp(whole.get_pixelv(point), 0.25)
		check(difference(faded.get_pixelv(point), expected) < 0.04, "at %s: %s, not %s" % [point, faded.get_pixelv(point), expected])


# Fills a tank that has a tile in every third cell of a row, and checks that water is drawn just where no tile is.
func check_masks(place_tiles, what):
	build(["#" + "w".repeat(28) + "#"] + ["#" + " ".repeat(28) + "#", "#" + " ".repeat(28) + "#", "#".repeat(30)])
	place_tiles.call()
	world.refresh_tiles()
	world.set_amounts(Rect2i(1, 0, 28, 3), PackedFloat32Array(range(84).map(func(_cell): return 1.0)))
	var image = await shot(what)
	world.hide()
	var dry = await shot()
	var area = Rect2i(8, 8, 224, 16)
	check_equal(count_pixels(image, area, is_wall), 0, what + ": dry pixels")
	check_equal(count_pixels(image, area, is_rock), count_pixels(dry, area, is_rock), what + ": untouched pixels of tiles")
	clear()


func test_the_mask_of_a_slope_follows_every_flip_origin_and_shift():
	for own in 4:
		await check_masks(func():
			var atlas = layer.tile_set.get_source(0)
			var alternative = atlas.create_alternative_tile(Vector2i(1, 0))
			var tile = atlas.get_tile_data(Vector2i(1, 0), alternative)
			tile.flip_h = own == 0
			tile.flip_v = own == 1
			tile.transpose = own >= 1
			tile.texture_origin = Vector2i(-2, -1) if own == 3 else Vector2i.ZERO
			for flips in 8:
				layer.set_cell(Vector2i(3 + flips * 3, 1), 0, Vector2i(1, 0), alternative | flips << 12), "mask_%d" % own)
	var shifted = TileMapLayer.new()
	await check_masks(func():
		shifted.tile_set = layer.tile_set
		shifted.position = Vector2(24, -16)
		shifted.set_cell(Vector2i(2, 3), 0, Vector2i(1, 0))
		layer.add_sibling(shifted)
		world.terrain_layers = [layer, shifted], "mask_shifted")


func test_water_on_a_moving_layer_keeps_to_its_tiles_under_physics_interpolation():
	get_tree().physics_interpolation = true
	Engine.physics_ticks_per_second = 13
	build(POOL)
	var slide = func(): layer.position.x += 12.0
	await frames(6)
	get_tree().physics_frame.connect(slide)
	var banks = {}
	for frame in 14:
		var image = await picture()
		var bank = range(WINDOW.x).find_custom(func(x): return is_rock(image.get_pixel(x, 8))) + 8
		var water = range(WINDOW.x).find_custom(func(x): return is_water(image.get_pixel(x, 40)))
		check_near(water, bank, 1, "the water's edge in frame %d" % frame)
		banks[bank] = true
	check(banks.size() > 7, "the layer moved between ticks")
	get_tree().physics_frame.disconnect(slide)
	Engine.physics_ticks_per_second = 60
	get_tree().physics_interpolation = false


func test_the_visibility_layer_and_a_light_mask_changed_in_play_are_obeyed():
	var viewport = add_viewport()
	build(POOL, {visibility_layer = 4}, viewport)
	for mask in [4, 1]:
		viewport.canvas_cull_mask = mask
		check_equal(is_water((await shot("", viewport)).get_pixel(50, 40)), mask == 4, "water under the mask %d" % mask)
	wall = null
	build(POOL)
	var unlit = await shot()
	add_light(Vector2(50, 40), Color.RED).range_item_cull_mask = 2
	check_equal(count_changes(unlit, await shot()), 0, "changes from a light for others")
	world.light_mask = 2
	check(count_changes(unlit, await shot()) > 500, "lit")
