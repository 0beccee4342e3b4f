extends "res://test/engine/world/world_suite.gd"
# What other people's TileSets and layers do: terrains, runtime data, transposed tiles and names in any case.

const SIDES = {
	Vector2i.RIGHT: TileSet.CELL_NEIGHBOR_RIGHT_SIDE, Vector2i.DOWN: TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	Vector2i.LEFT: TileSet.CELL_NEIGHBOR_LEFT_SIDE, Vector2i.UP: TileSet.CELL_NEIGHBOR_TOP_SIDE,
}
const CORNERS = {
	Vector2i(1, 1): TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER, Vector2i(-1, 1): TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	Vector2i(-1, -1): TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER, Vector2i(1, -1): TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
}
const MODES = [TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES, TileSet.TERRAIN_MODE_MATCH_CORNERS, TileSet.TERRAIN_MODE_MATCH_SIDES]


func bits_of(mode):
	return [SIDES.merged(CORNERS), CORNERS, SIDES][mode]


# Gives STONE an alternative for every pattern of one terrain. Its own is the one joined all round.
func add_terrain(tile_set, mode):
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, mode)
	tile_set.add_terrain(0)
	var atlas = tile_set.get_source(0)
	var bits = bits_of(mode).values()
	for pattern in 1 << bits.size():
		var data = atlas.get_tile_data(STONE, atlas.create_alternative_tile(STONE) if pattern > 0 else 0)
		data.terrain_set = 0
		data.terrain = 0
		if pattern > 0:
			add_polygon(data, outline(Rect2(-8, -8, 16, 16)))
		for bit in bits.size():
			data.set_terrain_peering_bit(bits[bit], -1 if pattern & (1 << bit) else 0)


func stale_edges(layer, mode, area):
	var stale = []
	for cell in cells_of(area):
		var data = layer.get_cell_tile_data(cell)
		for way in bits_of(mode) if data != null else []:
			var sharing = [way, Vector2i(way.x, 0), Vector2i(0, way.y)]
			var joined = sharing.all(func(step): return layer.get_cell_source_id(cell + step) >= 0)
			if joined != (data.get_terrain_peering_bit(bits_of(mode)[way]) == 0):
				stale.append(cell)
	return stale


func test_blasts_rubble_and_reactions_keep_autotiled_edges_right():
	for mode in MODES:
		var layer = make_layer()
		add_terrain(layer.tile_set, mode)
		paint(layer, Rect2i(0, 0, 30, 24), STONE)
		var world = make_world({rubble_share = 0.3, liquids = [WATER, LAVA], reactions = [stone_reaction()]}, [layer])
		var placed = record(world.rubble_landed)
		var reacted = record(world.reacted)
		world.explode(center_of(Vector2i(12, 10)), 90.0)
		check_equal(stale_edges(layer, mode, Rect2i(1, 1, 28, 22)), [], "after the blast")
		world.step(100)
		world.pour(Vector2i(12, 8), 8.0, 1)
		world.step(200)
		world.pour(Vector2i(12, 7), 4.0)
		world.step(200)
		check(placed.size() > 5 and reacted.size() > 0, "tiles were placed")
		check_equal(stale_edges(layer, mode, Rect2i(1, 1, 28, 22)), [], "in mode %d" % mode)


func test_generated_caves_are_autotiled_and_need_not_be_stored():
	var rule = WaterTileRule.new()
	rule.tile_atlas_coords = STONE
	var generator = WaterGenerator.new()
	generator.tile_rules.append(rule)
	generator.liquid_below = -2.0
	var layer = make_layer()
	add_terrain(layer.tile_set, MODES[0])
	var world = make_world({generator = generator, manual_loading = true}, [layer])
	for chunk in cells_of(Rect2i(0, 0, 3, 3)):
		world.load_chunk(chunk)
	check(cells_of(Rect2i(1, 1, 46, 46)).any(func(cell): return layer.get_cell_alternative_tile(cell) > 0), "there are edges")
	check_equal(stale_edges(layer, MODES[0], Rect2i(1, 1, 46, 46)), [])
	world.unload_chunk(Vector2i.ONE)
	check_equal(world.get_stats().stored_chunks, 0)


func test_collision_that_a_script_changes_is_followed():
	var layer = make_layer()
	layer.set_script(script_from("""extends TileMapLayer
var gate = 1
func _use_tile_data_runtime_update(cell): return cell.y == 4
func _tile_data_runtime_update(cell, data):
	data.modulate = Color.RED
	if cell.x == gate: data.remove_collision_polygon(0, 0)
	if cell.x == 3: data.set_custom_data("indestructible", true)
"""))
	paint(layer, Rect2i(0, 4, 5, 1))
	var world = make_world({running = true, bounds = Rect2i(0, 0, 5, 8)}, [layer])
	check_equal(cells_of(Rect2i(0, 4, 5, 1)).map(world.is_solid), [true, false, true, true, true])
	layer.gate = -1
	layer.notify_runtime_tile_data_update()
	fill(world, Rect2i(0, 3, 5, 1))
	await frames(30)
	check_equal(world.get_amount_in(Rect2i(0, 0, 5, 4)), 5.0, "the gate is shut")
	layer.gate = 2
	layer.notify_runtime_tile_data_update()
	await frames(90)
	check(world.get_amount_in(Rect2i(0, 5, 5, 3)) > 2.0, "the gate is open")
	check_equal(world.destroy_terrain(center_of(Vector2i(3, 4)), 20.0), 1, "only its neighbour")
	check_equal(layer.tile_set.get_source(0).get_tile_data(ROCK, 0).get_collision_polygons_count(0), 1, "the TileSet is untouched")


func test_a_transposed_long_tile_blocks_along_its_art():
	var tile_set = make_tile_set(Vector2i(TILE, TILE), false)
	var atlas = tile_set.get_source(0)
	atlas.create_tile(Vector2i(0, 2), Vector2i(3, 1))
	atlas.get_tile_data(Vector2i(0, 2), atlas.create_alternative_tile(Vector2i(0, 2), 1)).transpose = true
	var layer = make_layer(tile_set)
	var world = make_world({bounds = Rect2i(0, 0, 9, 9)}, [layer])
	var turned = TileSetAtlasSource.TRANSFORM_TRANSPOSE
	for case in [[0, false], [1, true], [turned, true], [1 + turned, false]]:
		layer.set_cell(Vector2i(4, 4), 0, Vector2i(0, 2), case[0])
		world.refresh_tiles()
		check_equal([world.is_solid(Vector2i(4, 5)), world.is_solid(Vector2i(5, 4))], [case[1], not case[1]], str(case))


func test_custom_data_is_found_in_any_letter_case_and_an_exact_name_wins():
	var tile_set = make_tile_set()
	tile_set.set_custom_data_layer_name(0, "Indestructible")
	add_flag(tile_set, "Blocks_Water")
	var atlas = tile_set.get_source(0)
	for tile in [GRASS, BEDROCK]:
		atlas.get_tile_data(tile, 0).set_custom_data("Blocks_Water", true)
	var layer = make_layer(tile_set)
	for x in 3:
		layer.set_cell(Vector2i(x, 0), 0, [ROCK, GRASS, BEDROCK][x])
	var world = make_world({}, [layer])
	check_equal(cells_of(Rect2i(0, 0, 3, 1)).map(world.is_solid), [false, true, true])
	check_equal(world.destroy_terrain(Vector2.ZERO, 99.0), 1)
	add_flag(tile_set, "BLOCKS_WATER")
	check(world.is_solid(Vector2i(2, 0)))
	check_error("one of several")
	add_flag(tile_set, "blocks_water")
	check(not world.is_solid(Vector2i(2, 0)), "the exact name")


func test_paint_data_is_found_in_any_letter_case_and_a_wrong_type_is_warned_of():
	var paint_layer = make_layer()
	for entry in [["Liquid", TYPE_INT, 1], ["AMOUNT", TYPE_FLOAT, 0.5]]:
		add_flag(paint_layer.tile_set, entry[0])
		paint_layer.tile_set.set_custom_data_layer_type(paint_layer.tile_set.get_custom_data_layers_count() - 1, entry[1])
		paint_layer.tile_set.get_source(0).get_tile_data(ROCK, 0).set_custom_data(entry[0], entry[2])
	paint(paint_layer, Rect2i(0, 0, 4, 1))
	check_equal(make_world({paint_layer = paint_layer, liquids = [WATER, OIL]}).get_total_amount(1), 2.0)

	var layer = make_layer()
	layer.tile_set.set_custom_data_layer_type(0, TYPE_STRING)
	paint(layer, Rect2i(0, 0, 4, 1))
	var world = make_world({}, [layer])
	world.step()
	check_error("Set its Type to bool")
	check("Set its Type to bool" in "".join(world._get_configuration_warnings()))


func test_a_scene_packed_or_copied_in_play_holds_no_lent_script():
	var level = Node2D.new()
	add_child(level)
	var layer = make_layer(make_tile_set(), level)
	layer.owner = level
	paint(layer, Rect2i(0, 4, 5, 1))
	var world = make_world({}, [layer])
	world.step()
	check(layer.get_script() != null, "the script is lent")
	var scene = PackedScene.new()
	scene.pack(level)
	var folder = DirAccess.create_temp("water")
	var path = folder.get_current_dir().path_join("level.tscn")
	ResourceSaver.save(scene, path)
	check(not "script" in FileAccess.get_file_as_string(path), "the saved scene")
	for copy in [scene.instantiate(), level.duplicate()]:
		check(copy.get_child(0).get_script() == null and copy.get_child(0).get_used_cells().size() == 5)
		copy.free()


func test_bounds_grow_again_after_a_stray_tile_and_refused_bounds_are_not_kept():
	var layer = make_layer()
	paint_basin(layer, Rect2i(0, 0, 30, 20))
	var world = make_world({}, [layer])
	world.pour(Vector2i(5, 18), 4.0)
	layer.set_cell(Vector2i(5000, 5000), 0, ROCK)
	await frames(40)
	check_equal(error_log.take().map(func(message): return "too large" in message), [true], "one error")
	layer.erase_cell(Vector2i(5000, 5000))
	paint(layer, Rect2i(30, 19, 10, 1))
	await frames(40)
	check_equal(world.get_active_bounds(), Rect2i(0, -32, 40, 52))

	world.bounds = Rect2i(0, 0, 50, 20)
	world.bounds = Rect2i(0, 0, 9000, 9000)
	check_equal([world.bounds, world.get_total_amount()], [Rect2i(0, 0, 50, 20), 4.0])
	check_error("too large")
	world.manual_loading = true
	check_equal(world.get_active_bounds(), Rect2i(0, 0, 50, 20), "they do not come back")
	world.manual_loading = false
	world.bounds = Rect2i(0, 0, 9000, 9000)
	world.manual_loading = true
	check_equal(world.get_active_bounds(), Rect2i(0, 0, 9000, 9000), "a world that streams takes them, in either order")
