extends "res://test/engine/world/world_suite.gd"


func meeting(reaction, layers = []):
	var world = make_world({bounds = Rect2i(0, 0, 24, 12), liquids = [WATER, OIL, LAVA], reactions = [reaction]}, layers)
	fill(world, Rect2i(0, 8, 5, 4), 0)
	fill(world, Rect2i(14, 9, 10, 3), 2)
	return world


func test_oil_ends_on_water():
	var world = make_world({bounds = Rect2i(0, 0, 10, 10), liquids = [WATER, OIL]})
	fill(world, Rect2i(0, 4, 5, 6), 0)
	fill(world, Rect2i(5, 6, 5, 4), 1)
	settle(world)
	check_equal([world.get_liquid(Vector2i(9, 9)), world.get_liquid(Vector2i(0, 5))], [0, 1])
	check_equal(world.get_liquid_resource(1), OIL)
	check_near(world.get_submersion(Rect2(0, 80, 160, 80), 1), 0.4, 0.02)


func test_stone_places_a_tile_and_signals_once_a_cell():
	var layer = make_layer()
	var reaction = stone_reaction()
	var world = meeting(reaction, [layer])
	var cells = record(world.reacted)
	world.reacted.connect(func(cell, which): check(which == reaction and layer.get_cell_atlas_coords(cell) == STONE))
	settle(world)
	var placed = layer.get_used_cells()
	placed.sort()
	cells.sort()
	check(not cells.is_empty() and cells == Array(placed), "%s against %s" % [cells, placed])
	check(world.get_stats().reacted > 0.0)
	check_balance(world)
	check_equal(world.destroy_terrain(center_of(cells[0]), 1.0), 1, "it can be dug")


func test_stone_is_solid_with_no_layer_or_a_missing_tile():
	var reaction = stone_reaction()
	reaction.tile_source = 5
	for layers in [[], [make_layer()]]:
		var world = meeting(reaction, layers)
		var cells = record(world.reacted)
		settle(world)
		check(not cells.is_empty() and cells.all(world.is_solid))
	check_error("in source 5")


func test_a_reaction_makes_a_liquid_or_nothing():
	for result in [WaterReaction.Result.LIQUID, WaterReaction.Result.NOTHING]:
		var reaction = stone_reaction()
		reaction.result = result
		reaction.product = OIL
		var world = meeting(reaction)
		world.step(400)
		check(world.get_total_amount(0) < 20.0)
		check_equal(world.get_total_amount(1) > 0.0, result == WaterReaction.Result.LIQUID)
		check_balance(world)


func test_a_liquid_edited_in_play_is_followed():
	var light = OIL.duplicate()
	var world = make_world({bounds = Rect2i(0, 0, 4, 8), liquids = [WATER, light]})
	fill(world, Rect2i(0, 6, 4, 2), 0)
	fill(world, Rect2i(0, 4, 4, 2), 1)
	settle(world)
	light.density = 3.0
	settle(world)
	check_equal(world.get_liquid(Vector2i(1, 7)), 1)
	world.liquids.reverse()
	await frames(2)
	check_equal(world.get_liquid_resource(world.get_liquid(Vector2i(1, 7))), light, "it follows the resource")


func test_simple_rules_hold_one_liquid_and_lose_no_other():
	var world = meeting(stone_reaction())
	world.flow_rule = WaterWorld.FlowRule.CLASSIC
	check_error("flow_rule stays PRESSURE")
	var simple = make_dam({liquids = [WATER, OIL], flow_rule = WaterWorld.FlowRule.STEPPED})
	check_equal(simple.add_liquid(Vector2i(20, 2), 1.0, 1), 0.0)
	check_error("PRESSURE")
	check_equal([simple.get_total_amount(1), simple.get_submersion(Rect2(0, 200, 9, 9), 1)], [0.0, 0.0])


func test_too_many_liquids_are_reported():
	var world = make_world({bounds = Rect2i(0, 0, 4, 4), liquids = range(17).map(func(_i): return WaterLiquid.new())})
	check_equal(world.add_liquid(Vector2i.ZERO, 1.0, 15), 1.0)
	check_error("first 16")
