extends "res://test/engine/world/world_suite.gd"
# cells_per_tile, with everything that has to do with tiles.

const FIXTURE = "res://test/fixtures/water/world_v2.water"


# A basin of 12 x 8 tiles, with a slope that rises to the right from (6, 6).
func hillside(settings = {}):
	var layer = make_layer(make_tile_set(Vector2i(64, 64)))
	paint_basin(layer, Rect2i(0, 0, 12, 8))
	for i in 3:
		layer.set_cell(Vector2i(6 + i, 6 - i), 0, SLOPE)
		paint(layer, Rect2i(7 + i, 6 - i, 4 - i, 1))
	layer.set_cell(Vector2i(2, 2), 0, GRASS)
	return [make_world(settings.merged({cells_per_tile = 4, liquids = [WATER, LAVA], reactions = [stone_reaction()]}), [layer]), layer]


func solids_in(world, cells):
	return "".join(cells_of(cells).map(func(cell): return "#" if world.is_solid(cell) else "."))


func test_a_tile_is_solid_where_its_polygon_is():
	var shapes = [
		[Rect2(-8, 0, 16, 8), "........########"], [Rect2(-8, -1, 16, 9), "........########"], [Rect2(-8, -8, 16, 1), "####............"],
		[Rect2(-1, -8, 2, 16), ".##..##..##..##."], [Rect2(-8.5, -8.5, 17, 17), "################"],
	]
	for shape in shapes:
		var layer = make_layer()
		layer.tile_set.get_source(0).get_tile_data(ROCK, 0).set_collision_polygon_points(0, 0, outline(shape[0]))
		layer.set_cell(Vector2i(-1, 2), 0, ROCK)
		var world = make_world({cells_per_tile = 4}, [layer])
		check_equal(solids_in(world, Rect2i(-4, 8, 4, 4)), shape[1], str(shape[0]))
		check_equal(world.get_active_bounds(), Rect2i(-4, -120, 4, 132))
	var made = hillside()
	check_equal(solids_in(made[0], Rect2i(24, 24, 4, 4)), "...#..##.#######")
	made[1].set_cell(Vector2i(6, 6), 0, SLOPE, TileSetAtlasSource.TRANSFORM_FLIP_H)
	await frames(2)
	check_equal(solids_in(made[0], Rect2i(24, 24, 4, 4)), "#...##..###.####", "flipped in play")
	check_equal([made[0].get_cell_extent(), made[0].point_to_cell(Vector2(70, 130))], [Vector2(16, 16), Vector2i(4, 8)])


func test_water_runs_down_a_slope_and_lies_level_against_it():
	for count in [2, 4, 8]:
		var world = hillside({cells_per_tile = count, chunk_size = 8})[0]
		world.pour(world.point_to_cell(Vector2(530, 200)), 2.5625 * count * count)
		settle(world)
		check_near(world.get_amount_in(Rect2i(7 * count, 0, 4 * count, 8 * count)), 0.0, 0.1 * count * count, "left on the slope")
		check_near(world.get_surface_y(Vector2(100, 440)), 416.0, 2.0, "the level at %d" % count)
		check_near(world.get_surface_y(Vector2(392, 430)), 416.0, 2.0, "over the slope's foot")


func test_paint_fills_a_tile_from_the_bottom_and_leaves_the_rock_in_it():
	var paint_layer = make_layer()
	add_flag(paint_layer.tile_set, "amount")
	paint_layer.tile_set.set_custom_data_layer_type(1, TYPE_FLOAT)
	paint_layer.tile_set.get_source(0).get_tile_data(ROCK, 0).set_custom_data("amount", 0.625)
	paint(paint_layer, Rect2i(1, 6, 6, 1))
	var world = hillside({paint_layer = paint_layer})[0]
	check_equal([27, 26, 25, 24].map(func(y): return world.get_amount(Vector2i(5, y))), [1.0, 1.0, 0.5, 0.0])
	check_equal(world.get_amount_in(Rect2i(24, 24, 4, 4)), 2.0, "in the slope")


func test_digging_and_reactions_take_and_make_whole_tiles():
	var made = hillside()
	var world = made[0]
	var destroyed = record(world.tile_destroyed)
	check_equal(world.destroy_terrain(Vector2(6 * 64 + 58, 6 * 64 + 58), 4.0), 10, "the slope's cells")
	check_equal([destroyed, made[1].get_cell_source_id(Vector2i(6, 6))], [[Vector2i(24, 24)], -1])
	check_equal(solids_in(world, Rect2i(24, 24, 4, 4)).count("#"), 0)
	fill(world, Rect2i(4, 26, 8, 2), 1)
	fill(world, Rect2i(20, 24, 8, 4))
	settle(world)
	var stones = made[1].get_used_cells_by_id(0, STONE)
	check(not stones.is_empty() and stones.all(func(tile): return solids_in(world, Rect2i(tile * 4, Vector2i(4, 4))).count("#") == 16))
	check_balance(world)


func test_a_seed_gives_the_same_caves_and_they_stream_and_save():
	var area = Rect2i(-8, -6, 16, 12)
	var plain = make_endless()
	plain.world.step()
	for count in [2, 8]:
		var cut = make_endless({cells_per_tile = count, chunk_size = 16 if count == 2 else 8, manual_loading = true})
		var chunks = cells_of(Rect2i(-1, -1, 2, 2) if count == 2 else area)
		chunks.map(cut.world.load_chunk)
		check(tiles_in(cut.layer, area) == tiles_in(plain.layer, area), "the tiles at %d" % count)
		cut.world.destroy_terrain(Vector2.ZERO, 50.0)
		cut.world.pour(Vector2i.ZERO, 9.0)
		var cells = Rect2i(area.position * count, area.size * count)
		var before = [tiles_in(cut.layer, area), cut.world.get_amounts(cells), solids_in(cut.world, cells)]
		chunks.map(cut.world.unload_chunk)
		check(cut.layer.get_used_cells().is_empty() and solids_in(cut.world, cells) == before[2], "unloaded")
		check_equal(cut.world.load_state(cut.world.save_state()), OK)
		chunks.map(cut.world.load_chunk)
		check([tiles_in(cut.layer, area), cut.world.get_amounts(cells), solids_in(cut.world, cells)] == before, "back at %d" % count)


func test_it_is_set_while_nothing_would_be_lost():
	var world = hillside({cells_per_tile = 1})[0]
	world.step()
	world.cells_per_tile = 2
	check_equal(world.get_active_bounds().size.x, 24)
	world.cells_per_tile = 3
	check_error("1, 2, 4 or 8")
	world.pour(Vector2i(4, 4), 1.0)
	world.cells_per_tile = 4
	check_error("before the world has liquid")
	check_equal(hillside()[0].load_state(world.save_state()), ERR_UNAVAILABLE)
	check_error("cells_per_tile of 2")


# The file holds hillside() with a hole, an override and two liquids, as version 2 wrote it. Never write it again.
func test_the_version_2_file_still_opens():
	var made = hillside()
	var server = make_world({cells_per_tile = 4, liquids = [WATER, LAVA]})
	for world in [made[0], server]:
		check_equal(world.load_from_file(FIXTURE), OK)
		check_equal([0, 1].map(world.get_total_amount), [48.0, 4.0])
		check_equal(solids_in(world, Rect2i(24, 24, 4, 4)), "...#..##.#######")
		check_equal([Vector2i(9, 9), Vector2i(14, 10), Vector2i(41, 17)].map(world.is_solid), [false, true, false])
	check_equal(made[1].get_cell_source_id(Vector2i(10, 4)), -1)
