extends "res://test/engine/world/world_suite.gd"
# Every feature in one world, under seeded random play: it stays sound, and a save at any moment loads whole.

const FOLDER = "res://addons/water_world/liquids/"
const LIQUIDS = ["water", "oil", "lava", "steam", "fire", "smoke", "acid", "mist", "frost"]
const REACTIONS = ["lava_boils_water", "lava_lights_oil", "oil_burns", "water_douses_fire", "acid_eats_tiles", "frost_freezes_water"]

var random = RandomNumberGenerator.new()


func resources(names):
	return names.map(func(each): return load(FOLDER + each + ".tres"))


func level(settings):
	var layer = make_layer()
	add_flag(layer.tile_set, "loose")
	add_flag(layer.tile_set, resources(["acid_eats_tiles"])[0].first_data)
	layer.tile_set.get_source(0).get_tile_data(GOLD, 0).set_custom_data_by_layer_id(1, true)
	layer.tile_set.get_source(0).get_tile_data(STONE, 0).set_custom_data_by_layer_id(2, true)
	paint_basin(layer, Rect2i(0, 0, 16, 10))
	paint(layer, Rect2i(3, 4, 4, 1), STONE)
	paint(layer, Rect2i(3, 5, 1, 2), STONE)
	paint(layer, Rect2i(6, 5, 1, 2), STONE)
	layer.set_cell(Vector2i(14, 8), 0, SLOPE)
	var all = {liquids = resources(LIQUIDS), reactions = resources(REACTIONS), loose_data = "loose", rubble_share = 0.4}
	return [make_world(settings.merged(all), [layer]), layer]


func meddle(world, layer):
	var tile = Vector2i(random.randi_range(1, 14), random.randi_range(0, 8))
	var cell = world.point_to_cell(center_of(tile))
	var amount = random.randf() * 4.0 * world.cells_per_tile * world.cells_per_tile
	match random.randi() % 10:
		0: layer.set_cell(tile + Vector2i(2, 0), 0, [GOLD, GOLD, STONE][random.randi() % 3])
		1: world.explode(center_of(tile), 14.0)
		2: world.throw_liquid(center_of(tile), Vector2(random.randf_range(-300, 300), -200), amount)
		3: world.take(cell, amount)
		4, 5: world.pour(cell, amount, random.randi() % LIQUIDS.size())
		6: world.pour(cell, amount * 3.0)
		_: world.step(random.randi_range(1, 15))


func test_it_stays_sound_and_a_save_at_any_moment_loads_whole():
	for round_number in 8:
		random.seed = round_number
		var settings = {
			cells_per_tile = [1, 2, 1, 4][round_number % 4], trapped_air = round_number % 3 != 0, edges = int(round_number > 4),
			chunk_size = [8, 16, 32][round_number % 3],
		}
		var first = level(settings)
		var second = level(settings)
		for turn in 4:
			for edit in 10:
				meddle(first[0], first[1])
			var label = "round %d, turn %d" % [round_number, turn]
			var saved = first[0].save_state()
			var area = first[0].get_active_bounds().grow(1)
			check_equal(first[0]._world.open().sim.validate(), PackedStringArray(), label)
			check_balance(first[0])
			check_equal(second[0].load_state(saved), OK, label)
			check_equal(range(LIQUIDS.size()).map(second[0].get_total_amount), range(LIQUIDS.size()).map(first[0].get_total_amount), label)
			check(second[0].get_amounts(area) == first[0].get_amounts(area), label + " has the same cells")
			for each in [first[0], second[0]]:
				each.step(20)
			check(second[0].get_amounts(area) == first[0].get_amounts(area), label + " goes on alike")
			check(tiles_in(first[1], Rect2i(0, -4, 18, 14)) == tiles_in(second[1], Rect2i(0, -4, 18, 14)), label + " has the same tiles")
		for node in first + second:
			node.free()
