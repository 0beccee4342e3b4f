extends "res://test/engine/world/world_suite.gd"
# Which tiles block, on layers as games really have them.

const AREA = Rect2i(-8, -8, 16, 16)


func solid_cells(world, rect = AREA):
	return cells_of(rect).filter(world.is_solid)


func row_of_each_tile(tile_set = make_tile_set()):
	var layer = make_layer(tile_set)
	for x in 4:
		layer.set_cell(Vector2i(x, 0), 0, Vector2i(x, 0))
	return layer


func blocking_tiles(layer, settings = {}):
	return solid_cells(make_world(settings.merged({bounds = AREA}), [layer]))


func test_collision_blocks_but_decoration_and_one_way_do_not():
	check_equal(blocking_tiles(row_of_each_tile()), [ROCK, SLOPE])


func test_with_no_physics_layer_every_tile_blocks():
	check_equal(blocking_tiles(row_of_each_tile(make_tile_set(Vector2i(16, 16), false))), [ROCK, GRASS, PLATFORM, SLOPE])


func test_custom_data_decides_when_there_is_some():
	var tile_set = make_tile_set()
	add_flag(tile_set, "blocks_water")
	tile_set.get_source(0).get_tile_data(GRASS, 0).set_custom_data("blocks_water", true)
	check_equal(blocking_tiles(row_of_each_tile(tile_set)), [GRASS])
	check_equal(blocking_tiles(row_of_each_tile(tile_set), {blocking_data = ""}), [ROCK, SLOPE])


func test_the_collision_mask_picks_physics_layers():
	var tile_set = make_tile_set()
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(1, 4)
	add_polygon(tile_set.get_source(0).get_tile_data(GRASS, 0), outline(Rect2(-8, -8, 16, 16)), 1)
	check_equal(blocking_tiles(row_of_each_tile(tile_set)), [ROCK, GRASS, SLOPE])
	check_equal(blocking_tiles(row_of_each_tile(tile_set), {collision_mask = 4}), [GRASS])


func test_alternative_and_flipped_tiles():
	var layer = make_layer()
	var ghost = layer.tile_set.get_source(0).create_alternative_tile(ROCK)
	layer.set_cell(Vector2i(0, 0), 0, ROCK, ghost)
	layer.set_cell(Vector2i(1, 0), 0, SLOPE, TileSetAtlasSource.TRANSFORM_FLIP_H | TileSetAtlasSource.TRANSFORM_TRANSPOSE)
	layer.set_cell(Vector2i(2, 0), 0, ROCK, ghost | TileSetAtlasSource.TRANSFORM_FLIP_V)
	check_equal(blocking_tiles(layer), [Vector2i(1, 0)])


func test_a_large_tile_blocks_every_cell_it_covers_and_breaks_whole():
	var layer = make_layer()
	var atlas = layer.tile_set.get_source(0)
	atlas.create_tile(Vector2i(0, 1), Vector2i(3, 2))
	add_polygon(atlas.get_tile_data(Vector2i(0, 1), 0), outline(Rect2(-8, -8, 48, 32)))
	layer.set_cell(Vector2i(-1, -1), 0, Vector2i(0, 1))
	var world = make_world({bounds = AREA}, [layer])
	fill(world, AREA)
	check_equal(world.get_total_amount(), 250.0, "the open cells, across four chunks")
	check_equal(solid_cells(world), cells_of(Rect2i(-1, -1, 3, 2)))
	layer.set_cell(Vector2i(-1, -1), 0, Vector2i(0, 1), TileSetAtlasSource.TRANSFORM_FLIP_H)
	check_equal(solid_cells(world), cells_of(Rect2i(-3, -1, 3, 2)), "flipped")
	check_equal(world.destroy_terrain(center_of(Vector2i(-3, 0)), 2.0), 6)
	check(layer.get_used_cells().is_empty() and solid_cells(world).is_empty())


func test_a_large_tile_with_no_physics_blocks_what_its_art_covers():
	var layer = make_layer(make_tile_set(Vector2i(16, 16), false))
	layer.tile_set.get_source(0).create_tile(Vector2i(0, 1), Vector2i(3, 1))
	layer.set_cell(Vector2i.ZERO, 0, Vector2i(0, 1))
	check_equal(blocking_tiles(layer), cells_of(Rect2i(-1, 0, 3, 1)))


func test_a_layer_that_is_moved_scaled_and_not_square():
	var parent = Node2D.new()
	add_child(parent)
	var layer = make_layer(make_tile_set(Vector2i(24, 10)), parent)
	layer.position = Vector2(7, -3)
	layer.scale = Vector2(2, 3)
	paint_basin(layer, Rect2i(-6, -9, 6, 8))
	var world = make_world({position = Vector2(999, 5)}, [layer])
	fill(world, Rect2i(-5, -5, 4, 3))
	parent.position = Vector2(-300, 120)
	var point = layer.to_global(layer.map_to_local(Vector2i(-3, -5)))
	check_equal(world.point_to_cell(point), Vector2i(-3, -5))
	check_near(world.cell_to_point(Vector2i(-3, -5)), point, 0.001)
	check_equal(world.get_cell_extent(), Vector2(48, 30))
	check_near(world.get_surface_y(point), point.y - 15.0, 0.001, "surface")
	check_near(world.get_submersion(Rect2(point - Vector2(10, 30), Vector2(20, 60))), 0.75, 0.001, "submersion")
	check_equal(world.destroy_terrain(layer.to_global(layer.map_to_local(Vector2i(-6, -5))), 31.0), 3, "a circle in pixels")


func test_several_layers_even_when_one_is_shifted():
	var first = make_layer()
	var second = make_layer()
	first.set_cell(Vector2i(0, 0), 0, ROCK)
	second.set_cell(Vector2i(0, 0), 0, ROCK)
	second.position = Vector2(32, 16)
	var world = make_world({bounds = AREA}, [first, second])
	check_equal(solid_cells(world), [Vector2i(0, 0), Vector2i(2, 1)])
	second.position = Vector2(48, 16)
	await frames(2)
	fill(world, AREA)
	check(world.get_amount(Vector2i(3, 1)) == 0.0 and world.get_amount(Vector2i(2, 1)) == 1.0)


func pool_on(layer):
	paint_basin(layer, Rect2i(0, 0, 6, 4))
	var world = make_world({bounds = AREA}, [layer])
	fill(world, Rect2i(1, 1, 4, 2))
	settle(world)
	return world


func held(world):
	world.step(120)
	return world.get_amount_in(Rect2i(1, 1, 4, 2))


func test_hiding_a_layer_removes_no_terrain():
	var layer = make_layer()
	var world = pool_on(layer)
	layer.hide()
	await frames(3)
	check_equal(held(world), 8.0)
	layer.erase_cell(Vector2i(2, 3))
	await frames(3)
	check(held(world) < 1.0, "an edit while hidden still counts")


func test_freeing_a_layer_removes_its_terrain_and_keeps_the_grid():
	var layer = make_layer()
	layer.position = Vector2(160, 0)
	var world = pool_on(layer)
	layer.free()
	await frames(2)
	check_equal(held(world), 0.0)
	check_equal(world.get_total_amount(), 8.0)
	check_equal(world.point_to_cell(Vector2(170, 5)), Vector2i.ZERO)
	check_equal(world.load_state(world.save_state()), OK)


func test_another_tile_set_or_an_edited_one_is_followed():
	var layer = make_layer()
	var world = pool_on(layer)
	layer.tile_set = make_tile_set(Vector2i(8, 8))
	check_equal(held(world), 8.0)
	check_equal(world.get_cell_extent(), Vector2(8, 8))
	layer.tile_set.get_source(0).get_tile_data(ROCK, 0).set_collision_polygon_one_way(0, 0, true)
	check_equal(held(world), 0.0)
	layer.tile_set = TileSet.new()
	await frames(2)
	layer.tile_set = null
	await frames(2)
	check(solid_cells(world).is_empty())


func test_set_solid_overrides_a_tile_and_places_none():
	var layer = row_of_each_tile()
	var world = make_world({bounds = AREA}, [layer])
	world.set_solid(ROCK, false)
	world.set_solid(Vector2i(5, 0), true)
	world.refresh_tiles()
	check_equal(solid_cells(world), [SLOPE, Vector2i(5, 0)])
	check_equal(layer.get_used_cells().size(), 4)
	world.reset_solid(ROCK)
	world.reset_solid(Vector2i(5, 0))
	check_equal(solid_cells(world), [ROCK, SLOPE])


func test_automatic_bounds_have_headroom_and_grow_with_the_tiles():
	var layer = make_layer()
	var world = make_world({}, [layer])
	await frames(2)
	paint_basin(layer, Rect2i(0, 0, 6, 4))
	check_equal(world.add_liquid(Vector2i(2, -20), 1.0), 1.0, "tiles placed late")
	paint_basin(layer, Rect2i(40, 30, 6, 4))
	await frames(20)
	check_equal(world.get_active_bounds(), Rect2i(0, -32, 46, 66), "grown")
	settle(world)
	check_equal(world.get_amount_in(Rect2i(1, 2, 4, 1)), 1.0)
	check_equal(world.bounds, Rect2i(), "the setting stays empty")


func test_unusable_layers_get_a_warning_and_an_error():
	for entry in [[TileSet.TILE_SHAPE_ISOMETRIC, "isometric"], [TileSet.TILE_SHAPE_HEXAGON, "hexagonal"], [TileSet.TILE_SHAPE_SQUARE, "tile size"]]:
		var odd = row_of_each_tile(make_tile_set(Vector2i(32, 32)))
		odd.tile_set.tile_shape = entry[0]
		var world = make_world({bounds = AREA}, [make_layer(), odd])
		check(entry[1] in "".join(world._get_configuration_warnings()), "warns of " + entry[1])
		await frames(3)
		check_error(entry[1])
		check(solid_cells(world).is_empty())
		world.free()


func test_configuration_warnings_name_the_cure():
	var layer = row_of_each_tile()
	var generator = WaterGenerator.new()
	generator.tile_rules.append(WaterTileRule.new())
	generator.tile_rules[0].tile_source = 9
	var bare = TileMapLayer.new()
	add_child(bare)
	var cases = [
		[{}, [], "Add your TileMapLayer"], [{}, [null], "Entry 0"], [{}, [bare], "no TileSet"],
		[{collision_mask = 8}, [layer], "No tile blocks"], [{paint_layer = layer}, [layer], "Paint Layer"],
		[{bounds = Rect2i(0, 0, 9000, 9000)}, [], "too large"], [{liquids = [WATER, WATER.duplicate()]}, [layer], "Liquid Name"],
		[{reactions = [stone_reaction()]}, [layer], "not in Liquids"], [{generator = generator}, [layer], "source 9"],
		[{liquids = [WATER, OIL], flow_rule = WaterWorld.FlowRule.BINARY}, [layer], "only the first liquid"],
	]
	for entry in cases:
		var world = make_world(entry[0], entry[1])
		var warnings = world._get_configuration_warnings()
		check(warnings.size() == 1 and entry[2] in warnings[0], "%s in %s" % [entry[2], warnings])
		world.free()
	check(make_world({}, [layer])._get_configuration_warnings().is_empty())
