extends "stage.gd"
# Where liquid is drawn.

const LEDGE = [
	"#                 #",
	"#wwwwwwww         #",
	"#wwwwwwww         #",
	"#########         #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"#                 #",
	"###################",
]
const SHORE = [
	"#            #",
	"#\\44444444 /##",
	"##\\wwwwwww/###",
	"###\\ww__w/####",
	"##############",
]


func box(width, height, inside):
	var rows = []
	for y in height:
		var row = ""
		for x in width:
			row += "#" if x == 0 or x == width - 1 or y == height - 1 else inside.call(x, y)
		rows.append(row)
	return rows


func test_a_cells_top_is_as_high_as_its_amount():
	for rule in [WaterWorld.FlowRule.PRESSURE, WaterWorld.FlowRule.CLASSIC, WaterWorld.FlowRule.STEPPED]:
		build(["#               #", "#1#2#3#4#5 6 7 w#", "#################"], {flow_rule = rule})
		var image = await shot()
		for eighths in range(1, 9):
			var cell = Rect2i((eighths * 2 - 1) * 8, 0, 8, 24)
			check_equal(count_pixels(image, cell, is_water), eighths * 8, "rule %d, pixels of %d eighths" % [rule, eighths])
		clear()


func test_a_film_is_not_drawn_and_a_thin_sheet_is():
	build(["#   #", "# # #", "#####"])
	world.add_liquid(Vector2i(1, 1), 0.01)
	world.add_liquid(Vector2i(3, 1), 0.055)
	var image = await shot()
	check_equal([water_top(image, 12), water_top(image, 28)], [-1, 15])


func test_water_that_has_not_begun_to_fall_is_drawn_as_it_was_placed():
	build(["#     #", "# www #", "# www #", "#     #", "#     #", "#     #", "#######"], {look = plain_look({line_width = 0.125})})
	var image = await shot()
	check_equal(count_pixels(image, Rect2i(16, 8, 24, 16), is_water), 24 * 16, "wet pixels in the block")
	check_equal(count_pixels(image, Rect2i(0, 0, 56, 56), is_water), 24 * 16, "wet pixels in all")
	check(image.get_pixel(28, 8).r > 0.6 and image.get_pixel(28, 16).r < 0.4, "one surface line")


func test_a_moving_surface_tilts_without_a_step():
	for rule in [WaterWorld.FlowRule.PRESSURE, WaterWorld.FlowRule.CLASSIC]:
		build(box(32, 20, func(x, y): return "w" if y > (9 if x < 16 else 13) else " "), {flow_rule = rule, chunk_size = 8})
		world.step(20)
		var image = await shot("wave_%d" % rule)
		check(water_top(image, 240) - water_top(image, 16) > 12, "the surface is higher where the water was")
		for x in range(8, 247):
			check(absi(water_top(image, x) - water_top(image, x + 1)) <= 1, "rule %d: a step at x = %d" % [rule, x])
		for x in range(12, 248, 8):
			check_near(float(water_top(image, x)), world.get_surface_y(Vector2(x, 150)), 1.01, "the top at x = %d" % x)
		clear()


# The wet pixels that touch the one at `start`, sideways or at a corner.
func wet_body(image, start):
	var body = {start: true}
	var pending = [start]
	while not pending.is_empty():
		var pixel = pending.pop_back()
		for way in 9:
			var next = pixel + Vector2i(way % 3 - 1, way / 3 - 1)
			if not body.has(next) and Rect2i(Vector2i.ZERO, WINDOW).has_point(next) and is_water(image.get_pixelv(next)):
				body[next] = true
				pending.append(next)
	return body


func test_a_fall_is_unbroken_from_the_ledge_to_the_floor():
	for case in [[WaterWorld.FlowRule.PRESSURE, true], [WaterWorld.FlowRule.PRESSURE, false], [WaterWorld.FlowRule.CLASSIC, true]]:
		build(LEDGE, {flow_rule = case[0], chunk_size = 8, look = plain_look({pixel_art = case[1]})})
		for moment in 3:
			for step in 110:
				world.add_liquid(Vector2i(7, 2), [0.2, 0.06, 0.03][moment])
				world.remove_liquid(Vector2i(1 + step % 17, 16), 1.0)
				world.step()
			var image = await shot("fall_%d_%s_%d" % [case[0], case[1], moment])
			check(wet_body(image, Vector2i(66, 23)).has(Vector2i(76, 143)), "%s, moment %d: the ledge is joined to the pool" % [case, moment])
		clear()


func test_a_thick_fall_has_no_slats():
	var over_a_brink = box(32, 20, func(x, y): return " " if x > 11 else "#" if y > 7 else "w")
	var down_a_hole = box(32, 20, func(x, y): return "w" if y < 8 else "#" if y == 8 and absf(x - 15.5) > 2 else " ")
	for pixel_art in [true, false]:
		for rows in [over_a_brink, down_a_hole]:
			build(rows, {look = plain_look({pixel_art = pixel_art})})
			world.step(45)
			var image = await shot("thick_%s_%s" % [pixel_art, rows == over_a_brink])
			var area = Rect2i(112, 74, 32, 16) if rows == down_a_hole else Rect2i(104, 56, 16, 10)
			check_equal(count_pixels(image, area.grow(-2), is_wall), 0, "gaps in the fall")
			clear()


func test_no_liquid_in_flight_is_drawn_in_rock_or_beyond_it():
	build(box(21, 20, func(x, y): return "#" if x == 10 or y == 12 else "w" if x < 10 and y < 5 else " "), {look = plain_look({droplets = true})})
	world.hide()
	var dry = await shot()
	world.show()
	for moment in 8:
		world.step(6)
		var image = await shot()
		check(count_changes(dry, image, Rect2i(8, 0, 72, 96)) > 500, "there is water")
		check_equal(count_changes(dry, image, Rect2i(80, 0, 88, 160)) + count_changes(dry, image, Rect2i(0, 96, 80, 64)), 0, "changes outside its room")


func test_no_liquid_is_drawn_over_the_rock_of_collapsing_caves():
	var noise = FastNoiseLite.new()
	noise.frequency = 0.16
	for cave in 6:
		noise.seed = cave
		var rows = box(32, 20, func(x, y): return "#" if noise.get_noise_2d(x, y) > 0.12 else "w" if y < 11 else " ")
		build(rows)
		var covered = []
		for moment in 3:
			world.step(8)
			var image = await shot()
			for at in 32 * 20:
				var cell = Vector2i(at & 31, at >> 5)
				if rows[cell.y][cell.x] == "#" and not is_rock(image.get_pixelv(cell * 8 + Vector2i(4, 4))):
					covered.append(cell)
		check_equal(covered, [], "rock under liquid in cave %d" % cave)
		clear()


func test_liquid_in_flight_moves_in_every_frame_between_steps():
	build(box(8, 20, func(x, y): return "w" if x in [3, 4] and y < 2 else " "), {running = true, steps_per_second = 15})
	world.step(14)
	await frames(5)
	var tops = []
	for frame in 8:
		tops.append(water_top(await picture(), 32))
	check(range(7).all(func(frame): return tops[frame + 1] - tops[frame] in [0, 1, 2]) and tops[7] > tops[0] + 5, str(tops))


func test_a_lake_that_drains_through_its_bed_stays_whole():
	build(box(21, 20, func(_x, y): return "#" if y == 11 else "w" if y in range(2, 11) else " "))
	layer.erase_cell(Vector2i(10, 11))
	world.refresh_tiles()
	for moment in 4:
		world.step(15)
		var image = await shot("draining_%d" % moment)
		var depths = Rect2i(8, 64, 152, 24)
		check_equal(count_pixels(image, depths, is_water), depths.get_area(), "wet pixels at moment %d" % moment)


func test_so_does_one_whose_bed_slopes():
	var bed = func(x): return 11 if x < 10 else 13
	build(box(21, 20, func(x, y): return "#" if y == bed.call(x) and x != 10 else "w" if y in range(2, bed.call(x)) else " "))
	world.step(30)
	for moment in 3:
		world.step(10)
		var image = await shot("draining_slope_%d" % moment)
		var over_hole = image.get_pixel(84, 76)
		var beside = image.get_pixel(60, 76)
		check(is_water(beside), "the lake at moment %d" % moment)
		check_near(over_hole.get_luminance(), beside.get_luminance(), ONE_SHADE, "its shade over the hole at %d" % moment)


func test_layers_meet_with_no_gap_at_any_depth():
	for smooth in [false, true]:
		build(box(17, 12, func(x, _y): return "#" if x % 2 == 0 else " "), {chunk_size = 8, look = plain_look({pixel_art = not smooth, ripples = 1.0})})
		for tube in 8:
			for liquid in [[2, 1.3], [0, 0.9 + tube * 0.37], [1, 2.2]]:
				world.pour(Vector2i(tube * 2 + 1, 10), liquid[1], liquid[0])
		var image = await shot("layers_%s" % smooth)
		for tube in 8:
			var x = tube * 16 + 12
			var water_from = 88 - (2.2 + tube * 0.37) * 8
			var top = ceili(water_from - 2.2 * 8) + 1
			check_equal(count_pixels(image, Rect2i(x, top, 1, 88 - top), is_wall), 0, "gaps in tube %d" % tube)
			check_near(float(water_top(image, x)), water_from, 1.2, "where the oil ends")
			check(image.get_pixel(x, 80).r > 0.8 and is_water(image.get_pixel(x, 75)), "water lies on lava")
		clear()


func test_water_is_drawn_behind_slopes_and_slabs():
	for tile_size in [Vector2i(8, 8), Vector2i(16, 24)]:
		for behind_tiles in [false, true]:
			build(SHORE, {z_index = -1 if behind_tiles else 0}, self, tile_size)
			world.add_liquid(Vector2i(10, 1), 0.5)
			var image = await shot("shore_%d" % tile_size.x)
			world.hide()
			var dry = await shot()
			var level = tile_size.y * 3 / 2
			var under = Rect2i(0, level, tile_size.x * 14, tile_size.y * 5 - level)
			check_equal(count_pixels(image, under, is_wall), 0, "dry pixels under the level")
			check_equal(count_pixels(image, under, is_rock), count_pixels(dry, under, is_rock), "untouched pixels of tiles")
			check_equal(count_changes(image, dry, Rect2i(0, 0, WINDOW.x, level)), 0, "changes above the level")
			clear()


func test_no_dry_band_shows_under_a_long_ceiling_slab():
	build(["#".repeat(16), "#".repeat(16), "#" + "w".repeat(14) + "#", "#".repeat(16)])
	for x in range(1, 15):
		layer.set_cell(Vector2i(x, 1), 0, Vector2i(2, 0), TileSetAtlasSource.TRANSFORM_FLIP_V)
	world.refresh_tiles()
	check_equal(count_pixels(await shot(), Rect2i(8, 12, 112, 4), is_water), 112 * 4)


func test_water_lies_on_slopes_and_slabs_that_are_cut_into_cells():
	for per_tile in [2, 4, 8]:
		build(["#  #", "#_/#"], {cells_per_tile = per_tile, bounds = Rect2i(0, 0, 4 * per_tile, 2 * per_tile)}, self, Vector2i(64, 64))
		add_collision(layer.tile_set)
		world.refresh_tiles()
		world.pour(Vector2i(per_tile, per_tile), per_tile * per_tile * 1.5)
		world.step(1500)
		var image = await shot("cut_%d" % per_tile)
		var level = ceili(world.get_surface_y(Vector2(70, 90)))
		world.hide()
		var dry = await shot()
		var under = Rect2i(64, level, 128, 128 - level)
		check(level in range(20, 64), "the level is %d" % level)
		check_equal(count_pixels(image, under, is_wall), 0, "dry pixels under the level")
		check_equal(count_pixels(image, under, is_rock), count_pixels(dry, under, is_rock), "untouched pixels of tiles")
		check_equal(count_changes(image, dry, Rect2i(0, 0, WINDOW.x, level - 1)), 0, "changes above the level")
		clear()


func add_collision(tiles):
	tiles.add_physics_layer()
	var shapes = [[[-1, -1], [1, -1], [1, 1], [-1, 1]], [[1, -1], [1, 1], [-1, 1]], [[-1, 0], [1, 0], [1, 1], [-1, 1]]]
	for number in 3:
		var tile = tiles.get_source(0).get_tile_data(Vector2i(number, 0), 0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, shapes[number].map(func(corner): return Vector2(corner[0], corner[1]) * Vector2(tiles.tile_size) / 2))


func test_no_hairline_shows_along_the_slope_of_a_large_tile():
	build(["w/#", "###"], {look = plain_look({pixel_art = false})}, self, Vector2i(96, 96))
	check_equal(count_pixels(await shot(), Rect2i(0, 2, 192, 94), is_wall), 0)


func test_a_slope_that_replaces_a_tile_gets_water_behind_it_and_the_far_side_stays_dry():
	build(["#      #", "#ww##  #", "########"])
	await shot()
	layer.set_cell(Vector2i(3, 1), 0, Vector2i(1, 0))
	layer.set_cell(Vector2i(4, 1), 0, Vector2i(1, 0), TileSetAtlasSource.TRANSFORM_FLIP_H)
	world.refresh_tiles()
	var image = await shot()
	check_equal(count_pixels(image, Rect2i(24, 8, 8, 8), is_water), 28, "the wet side")
	check_equal(count_pixels(image, Rect2i(32, 8, 8, 8), is_water), 0, "the dry side")


# One world is drawn after every few steps with small chunks, and the other once with large ones.
func test_no_seam_or_stale_mesh_shows_while_a_cave_is_dug():
	await stop_time()
	var noise = FastNoiseLite.new()
	noise.frequency = 0.11
	for case in 4:
		noise.seed = case
		var rule = WaterWorld.FlowRule.CLASSIC if case == 3 else WaterWorld.FlowRule.PRESSURE
		var liquids = "wol" if case == 1 else "www"
		var rows = box(32, 20, func(x, y): return "#" if noise.get_noise_2d(x, y) > 0.2 else liquids[x / 11] if y < 9 else " ")
		var images = []
		for chunk_size in [8, 32]:
			var look = WaterLook.new()
			look.droplets = false
			look.foam = 0.0
			build(rows, {flow_rule = rule, chunk_size = chunk_size, look = look})
			for turn in 10:
				world.destroy_terrain(Vector2(30 + turn * 21, 40 + turn * 37 % 80), 9.0)
				world.step(7)
				if chunk_size == 8:
					await frames(1)
			images.append(await shot("cave_%d_%d" % [case, chunk_size]))
			clear()
		check(count_pixels(images[0], Rect2i(Vector2i.ZERO, WINDOW), is_water) > 1000, "there is water to compare")
		var changes = count_changes(images[0], images[1], Rect2i(Vector2i.ZERO, WINDOW), Vector2i.ZERO, ONE_SHADE)
		# Rounding may move an edge by a pixel here and there. A seam is at least a cell long.
		check(changes < 6, "%d pixels differ in cave %d" % [changes, case])
