extends "res://test/engine/world/world_suite.gd"


func test_destroy_terrain_erases_tiles_and_says_which():
	var layer = make_layer()
	paint(layer, Rect2i(0, 0, 9, 9))
	layer.set_cell(Vector2i(4, 3), 0, BEDROCK)
	layer.set_cell(Vector2i(5, 4), 0, GRASS)
	var world = make_world({}, [layer])
	var opened = record(world.terrain_destroyed)
	var tiles = {}
	world.tile_destroyed.connect(func(cell, data): tiles[cell] = data)
	check_equal(world.destroy_terrain(center_of(Vector2i(4, 4)), 17.0), 3)
	check_equal(opened, [[Vector2i(4, 5), Vector2i(3, 4), Vector2i(4, 4)]])
	check_equal(tiles.keys(), opened[0])
	check_equal(tiles[Vector2i(4, 4)], layer.get_cell_tile_data(Vector2i.ZERO))
	check_equal(layer.get_used_cells().size(), 78, "bedrock and grass stay")
	check_equal(world.destroy_terrain(center_of(Vector2i(4, 4)), 17.0), 0)
	check_equal(opened.size(), 1, "no signal for nothing")


func test_set_solid_cells_break_but_barriers_do_not():
	var world = make_world({bounds = Rect2i(0, 0, 8, 8)})
	world.set_solid(Vector2i(2, 2), true)
	world._set_barrier(1, Rect2i(3, 2, 1, 1))
	check_equal(world.destroy_terrain(center_of(Vector2i(2, 2)), 40.0), 1)
	check(not world.is_solid(Vector2i(2, 2)) and world.is_solid(Vector2i(3, 2)))


func test_digging_under_a_sleeping_pool_drains_it():
	var layer = make_layer()
	paint_basin(layer, Rect2i(0, 0, 8, 5))
	var world = make_world({bounds = Rect2i(0, 0, 8, 12)}, [layer])
	fill(world, Rect2i(1, 1, 6, 3))
	settle(world)
	world.destroy_terrain(center_of(Vector2i(3, 4)), 4.0)
	settle(world)
	check(world.get_amount_in(Rect2i(0, 5, 8, 7)) > 17.5)
	check_equal(world.get_total_amount(), 18.0)


func test_an_explosion_pushes_water_away():
	var world = make_world({bounds = Rect2i(0, 0, 60, 30)})
	fill(world, Rect2i(0, 20, 60, 10))
	settle(world)
	world.explode(center_of(Vector2i(30, 22)), 48.0)
	world.step(4)
	check(world.get_flow(center_of(Vector2i(27, 25))).x < -1.0 and world.get_flow(center_of(Vector2i(33, 25))).x > 1.0)
	check(world.get_surface_y(center_of(Vector2i(30, 28))) > 20.2 * TILE, "a hollow")
	check_equal(world.get_total_amount(), 600.0)


func roofed_pool(settings):
	var layer = make_layer()
	layer.set_cell(Vector2i(2, 1), 0, GOLD)
	layer.set_cell(Vector2i(2, 2), 0, GOLD)
	var world = make_world(settings.merged({bounds = Rect2i(0, 0, 5, 20), rubble_share = 1.0}), [layer])
	fill(world, Rect2i(0, 16, 5, 4))
	settle(world)
	world.explode(Vector2(2.5, 2.0) * TILE, 12.0, 0.0)
	return [world, layer]


func test_rubble_falls_straight_lands_solid_and_raises_the_water():
	var made = roofed_pool({})
	var world = made[0]
	var landed = record(world.rubble_landed)
	check(made[1].get_used_cells().is_empty() and not world.is_settled())
	settle(world)
	check_equal(landed, [Vector2i(2, 19), Vector2i(2, 18)])
	check_equal(made[1].get_cell_atlas_coords(Vector2i(2, 19)), GOLD)
	check_near(world.get_surface_y(center_of(Vector2i(0, 19))), 15.6 * TILE, 1.0, "the level")
	check_equal(world.get_total_amount(), 20.0)


func test_rubble_lands_as_the_chosen_tile_on_the_chosen_layer():
	var debris = make_layer()
	var made = roofed_pool({rubble_tile_source = 0, rubble_tile_atlas_coords = STONE, placement_layer = debris})
	settle(made[0])
	check(made[1].get_used_cells().is_empty())
	check_equal(debris.get_cell_atlas_coords(Vector2i(2, 19)), STONE)
	check(made[0].is_solid(Vector2i(2, 18)))


func test_rubble_falls_out_of_a_world_that_drains():
	var made = roofed_pool({edges = WaterWorld.Edges.DRAIN})
	settle(made[0])
	check(made[1].get_used_cells().is_empty())


func test_the_rubble_share_is_roughly_kept():
	var layer = make_layer()
	paint(layer, Rect2i(0, 0, 40, 40))
	var world = make_world({rubble_share = 0.25}, [layer])
	var landed = record(world.rubble_landed)
	var count = world.explode(Vector2(20, 20) * TILE, 14.0 * TILE)
	settle(world)
	check_near(landed.size() / float(count), 0.25, 0.06)


func test_an_absurd_radius_works_in_a_small_world_and_is_refused_in_a_large():
	var layer = make_layer()
	paint(layer, Rect2i(0, 0, 6, 6))
	check_equal(make_world({}, [layer]).explode(Vector2.ZERO, 1e30), 36)
	var endless = make_endless()
	var chunks = endless.world.get_loaded_chunks()
	check_equal(endless.world.destroy_terrain(Vector2.ZERO, 1e30), 0)
	check_equal(endless.world.explode(Vector2.ZERO, 130.0 * TILE), 0)
	endless.world.splash(Vector2.ZERO, 1e9, 1.0)
	check_error("the limit is 128 cells")
	check_equal(endless.world.destroy_terrain(Vector2(1e30, 0), 20.0), 0)
	check_equal(endless.world.get_loaded_chunks(), chunks)


func test_rubble_waits_over_a_chunk_that_is_not_loaded():
	var world = make_world({manual_loading = true, rubble_share = 1.0})
	world.load_chunk(Vector2i.ZERO)
	world.set_solid(Vector2i(3, 3), true)
	world.explode(center_of(Vector2i(3, 3)), 4.0)
	settle(world)
	check(not world.is_solid(Vector2i(3, 15)))
	world.load_chunk(Vector2i(0, 1))
	world.set_solid(Vector2i(3, 20), true)
	settle(world)
	check(world.is_solid(Vector2i(3, 19)))
