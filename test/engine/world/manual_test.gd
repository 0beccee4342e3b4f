extends "res://test/engine/world/world_suite.gd"
# Runs the examples of docs/tile-maps.md and docs/endless-worlds.md as they stand on the page.


func example(page, containing):
	for part in FileAccess.get_file_as_string("res://docs/" + page).split("```gdscript\n").slice(1):
		if containing in part.get_slice("```", 0):
			return script_from(part.get_slice("```", 0))


func example_node(containing, settings):
	var node = example("endless-worlds.md", containing).new()
	for setting in settings:
		node.set(setting, settings[setting])
	add_child(node)
	return node


func test_a_layer_that_tells_the_water():
	var layer = example("tile-maps.md", "_update_cells").new()
	layer.tile_set = make_tile_set()
	paint_basin(layer, Rect2i(0, 0, 6, 4))
	layer.water = make_world({bounds = Rect2i(0, 0, 8, 8)}, [layer])
	add_child(layer)
	fill(layer.water, Rect2i(1, 1, 4, 2))
	settle(layer.water)
	await frames(3)
	layer.erase_cell(Vector2i(2, 3))
	await frames()
	check(not layer.water.is_settled() and layer.water.get_stats().polled_cells == 0)


func test_own_generator():
	var endless = make_endless({generator = example("endless-worlds.md", "_generate_cell").new(), start_settled = true})
	check_equal(endless.world.get_surface_y(center_of(Vector2i(15, 0))), 4.0 * TILE, "the sea")
	check_equal(endless.layer.get_cell_atlas_coords(Vector2i(-15, 0)), ROCK, "a hill")
	var deep = cells_of(Rect2i(0, 40, 64, 32)).map(endless.world.is_solid)
	check(true in deep and false in deep, "caves")


func test_own_chunk_loading():
	var layer = example_node("show_chunk", {tile_set = make_tile_set()})
	var world = make_world({manual_loading = true}, [layer])
	layer.water = world
	layer.show_chunk(Vector2i(-1, 0))
	settle(world)
	check_near(world.get_amount(Vector2i(-16, 14)), 1.0, 0.01)
	world.destroy_terrain(center_of(Vector2i(-3, 15)), 1.0)
	layer.hide_chunk(Vector2i(-1, 0))
	check(layer.get_used_cells().is_empty() and world.get_loaded_chunks().is_empty())
	layer.show_chunk(Vector2i(-1, 0))
	check_equal([world.get_amount_in(Rect2i(-16, 0, 16, 16)), layer.get_used_cells().size()], [20.0, 15])


func test_mining():
	var layer = make_layer()
	layer.tile_set.add_custom_data_layer()
	layer.tile_set.set_custom_data_layer_name(1, "gold")
	layer.tile_set.set_custom_data_layer_type(1, TYPE_INT)
	layer.tile_set.get_source(0).get_tile_data(GOLD, 0).set_custom_data("gold", 5)
	paint(layer, Rect2i(-8, -8, 16, 16))
	paint(layer, Rect2i(0, 0, 2, 1), GOLD)
	var bomb = example_node("detonate", {water = make_world({}, [layer])})
	bomb.detonate()
	check_equal(bomb.gold, 10)


func test_saving():
	var folder = DirAccess.create_temp("water")
	var saver = example_node("save_game", {water = make_dam(), path = folder.get_current_dir().path_join("water.save")})
	check(not saver.load_game() and saver.save_game())
	saver.water.take(Vector2i(1, 20), 50.0)
	check(saver.load_game() and saver.water.get_total_amount() == 192.0)


func test_autosave():
	var folder = DirAccess.create_temp("water")
	var path = folder.get_current_dir().path_join("auto.save")
	var saver = example_node("save_in_background", {water = make_dam(), path = path, bar = ProgressBar.new()})
	saver.add_child(saver.bar)
	saver.autosave()
	check(saver.bar.visible)
	await saver.water.save_finished
	check(WaterWorld.has_save(path) and saver.bar.ratio == 1.0 and not saver.bar.visible)


func test_one_file_a_chunk():
	var folder = DirAccess.create_temp("water")
	var area = Rect2i(-8, -8, 16, 16)
	var first = make_endless()
	var keeper = example_node("store_chunks", {water = first.world, folder = folder.get_current_dir()})
	first.world.destroy_terrain(Vector2.ZERO, 100.0)
	first.world.pour(Vector2i.ZERO, 20.5)
	var before = [tiles_in(first.layer, area), first.world.get_amounts(area)]
	await frames(120)
	await travel(first, Vector2i(300, 0))
	check_equal(first.world.get_stats().stored_chunks, 0)
	check(keeper.save_game())
	var second = make_endless()
	await frames(2)
	example_node("store_chunks", {water = second.world, folder = folder.get_current_dir()})
	await frames(2)
	check([tiles_in(second.layer, area), second.world.get_amounts(area)] == before, "in a later run that sets the folder late")
	check_balance(second.world)
