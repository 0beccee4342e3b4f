extends "res://test/engine/world/world_suite.gd"
# Freeing, moving and changing things at the worst moments.


func lively(settings = {}):
	var layer = make_layer()
	paint(layer, Rect2i(20, 4, 8, 3))
	var world = make_dam(settings.merged({running = true, liquids = [WATER, LAVA], reactions = [stone_reaction()], terrain_layers = [layer]}))
	fill(world, Rect2i(14, 21, 8, 3), 1)
	return world


func test_freeing_the_world_mid_step_leaks_nothing():
	await warm_up()
	await frames(2)
	var objects = Performance.get_monitor(Performance.OBJECT_COUNT)
	for i in 8:
		await warm_up()
	check(Performance.get_monitor(Performance.OBJECT_COUNT) - objects < 4, "fewer objects than rounds")


func warm_up():
	var world = lively({threaded = true})
	var layer = world.terrain_layers[0]
	await frames(5)
	world.free()
	layer.free()
	await frames(2)


func test_the_world_or_its_layer_may_go_from_inside_any_signal():
	for threaded in [false, true]:
		for signal_name in ["stepped", "reacted", "chunks_changed", "terrain_destroyed", "chunk_loaded"]:
			for action in ["queue_free", "remove", "reparent", "free the layer"]:
				var world = lively({threaded = threaded})
				var shelf = Node2D.new()
				add_child(shelf)
				var acts = {queue_free = world.queue_free, remove = remove_child.bind(world), reparent = world.reparent.bind(shelf)}
				var fired = []
				world.connect(signal_name, func(_first, _second = null):
					if fired.is_empty():
						fired.append(true)
						acts.get(action, func(): world.terrain_layers[0].free()).call())
				world.destroy_terrain(center_of(Vector2i(22, 5)), 9.0)
				while fired.is_empty():
					await frames()
				await frames(2)
				check_equal(is_instance_valid(world), action != "queue_free")
				if is_instance_valid(world):
					world.step(2)
					check_balance(world)
					world.free()


func test_a_layer_or_a_viewer_may_go_or_move_mid_step_or_from_inside_a_signal():
	for moment in ["mid-step", "stepped", "chunk_loaded"]:
		for victim in ["layer", "viewer"]:
			for action in ["free", "remove", "reparent"]:
				var viewer = Node2D.new()
				add_child(viewer)
				var endless = make_endless({running = true, threaded = true, viewers = [viewer]})
				var world = endless.world
				var node = viewer if victim == "viewer" else endless.layer
				var shelf = Node2D.new()
				add_child(shelf)
				var done = []
				var act = func(_first = null):
					done.append(true)
					match action:
						"free": node.free()
						"remove": node.get_parent().remove_child(node)
						"reparent": node.reparent(shelf)
				var label = "%s the %s, %s" % [action, victim, moment]
				world.destroy_terrain(Vector2.ZERO, 6.0 * TILE)
				world.pour(Vector2i(0, -3), 12.0)
				await draw_frames(null, 3)
				if moment == "mid-step":
					check(world._world.worker._task >= 0, "a worker has it: " + label)
					act.call()
				else:
					world.connect(moment, act, CONNECT_ONE_SHOT)
					viewer.position.x += 64 * TILE
				while done.is_empty():
					await frames()
				var steps = world.get_stats().steps
				await frames(10)
				check(world.get_stats().steps > steps, "it goes on: " + label)
				check_balance(world)
				for leftover in [world.get_parent(), node, viewer, shelf]:
					if is_instance_valid(leftover):
						leftover.free()


func test_the_world_may_be_edited_from_inside_its_signals():
	var world = lively({threaded = true})
	var saved = world.save_state()
	var turns = [0]
	var meddle = func(_first, _second = null):
		turns[0] += 1
		match turns[0] % 23:
			0: world.load_state(saved)
			5: world.chunk_size = 8 if world.chunk_size == 16 else 16
			7: world.explode(center_of(Vector2i(turns[0] % 48, 21)), 20.0)
			_: world.add_liquid(Vector2i(turns[0] % 48, 15), 0.25, turns[0] % 2)
	for emitter in [world.stepped, world.reacted, world.chunks_changed, world.terrain_destroyed, world.rubble_landed]:
		emitter.connect(meddle)
	await frames(60)
	world.step(30)
	check(turns[0] > 100)
	check_balance(world)
	check_equal(world.get_amount_in(world.bounds), world.get_total_amount())


func test_stepping_from_inside_a_step_is_refused():
	var world = make_dam()
	world.stepped.connect(func(_count): world.step())
	world.step(2)
	check_error("call_deferred")
	check_equal(world.get_stats().steps, 2)


func test_settings_change_while_it_runs():
	var world = make_dam({running = true, threaded = true})
	var changes = [
		["chunk_size", 32], ["bounds", Rect2i(-10, -4, 70, 28)], ["flow_speed", 0.3], ["cell_size", Vector2i(4, 4)], ["threaded", false],
		["chunk_size", 8], ["liquids", [OIL, WATER] as Array[WaterLiquid]], ["terrain_layers", [make_layer()] as Array[TileMapLayer]],
		["manual_loading", true], ["manual_loading", false], ["liquids", [WATER] as Array[WaterLiquid]],
	]
	for change in changes:
		await frames(3)
		var area = Rect2i(0, 0, 48, 24)
		var amounts = world.get_amounts(area)
		world.set(change[0], change[1])
		check(world.get_amounts(area) == amounts, "%s moves nothing" % change[0])
		check_equal(world.get_total_amount(), 192.0)
	for change in [["bounds", Rect2i(0, 0, 20, 24)], ["flow_rule", WaterWorld.FlowRule.STEPPED], ["edges", WaterWorld.Edges.DRAIN]]:
		world.set(change[0], change[1])
		await frames(3)
		check_balance(world)


func test_settings_change_in_an_endless_world():
	var endless = make_endless()
	var home = Rect2i(-16, -10, 32, 20)
	endless.world.destroy_terrain(Vector2.ZERO, 80.0)
	endless.world.pour(Vector2i.ZERO, 9.0)
	var before = [tiles_in(endless.layer, home), endless.world.get_amounts(home)]
	for change in [["chunk_size", 32], ["chunk_size", 8], ["generator", WaterGenerator.new()], ["load_margin", 0]]:
		await frames(2)
		endless.world.set(change[0], change[1])
		await frames(2)
		check([tiles_in(endless.layer, home), endless.world.get_amounts(home)] == before, change[0])
		check_balance(endless.world)
	endless.layer.free()
	await travel(endless, Vector2i(100, 0))
	check_balance(endless.world)


func test_bounds_past_the_limit_are_refused_and_the_water_kept():
	var world = make_dam()
	world.bounds = Rect2i(0, 0, 100000, 100000)
	check_equal(world.get_total_amount(), 192.0)
	check_error("too large")
	world.step(1000000000)
	check_error("count of steps")
