extends "net_suite.gd"


func dam(world):
	fill(world, Rect2i(1, 9, 10, 12))


func test_a_client_ends_with_the_servers_water_under_every_rule():
	for rule in WaterWorld.FlowRule.values():
		var settings = {flow_rule = rule, chunk_size = [16, 8, 32][rule % 3], steps_per_second = 120.0, threaded = rule == 1}
		var world = host(settings)
		var client = await join(settings)
		paint(server.layer, Rect2i(6, 1, 1, 20))
		paint(server.layer, Rect2i(2, 12, 3, 1))
		await frames(2)
		fill(world, Rect2i(1, 8, 5, 3))
		await frames(20)
		check(client.world.get_amount_in(Rect2i(1, 13, 5, 8)) > 1.0, "it is seen to fall")
		# Some rules never rest.
		world.step(600)
		world.running = false
		await frames(20)
		await until(client.world.is_settled, "the client's rest")
		check_same(client)
		check_equal(client.world.get_total_amount(), world.get_total_amount(), "the total")
		check_equal(client.world.get_active_bounds(), world.get_active_bounds(), "the bounds")


func test_it_works_over_a_websocket():
	websocket = true
	var world = host()
	var client = await join()
	dam(world)
	await rest([client])
	check_same(client)


func test_a_wave_reaches_the_client_late_but_smooth_and_with_its_current():
	var world = host()
	var client = await join()
	fill(world, Rect2i(1, 17, 38, 4))
	await rest([client])
	fill(world, Rect2i(1, 13, 10, 4))
	var point = center_of(Vector2i(20, 19))
	var levels = [[], []]
	var fastest = [0.0, 0.0]
	for i in 150:
		await frames()
		for end in 2:
			levels[end].append([world, client.world][end].get_surface_y(point) / TILE)
			fastest[end] = maxf(fastest[end], [world, client.world][end].get_flow(point).x)
	var errors = range(20).map(func(lag): return range(120).map(func(i): return absf(levels[0][i] - levels[1][i + lag])).max())
	check(errors.min() < 0.25 and errors.find(errors.min()) <= 12, "the same wave, soon after: %s" % [errors])
	var jumps = levels.map(func(each): return range(149).map(func(i): return absf(each[i + 1] - each[i])).max())
	check(jumps[1] <= jumps[0] * 1.1, "no jump larger than the server's: %s" % [jumps])
	check_near(fastest[1], fastest[0], fastest[0] * 0.25, "the current")


func test_a_client_feels_the_current_in_a_flooded_tunnel_and_sees_a_fall():
	var world = host()
	paint(server.layer, Rect2i(10, 0, 14, 9))
	paint(server.layer, Rect2i(1, 10, 23, 1))
	var client = await join()
	fill(world, Rect2i(1, 1, 9, 9))
	await frames(130)
	var tunnel = center_of(Vector2i(16, 9))
	check(world.get_flow(tunnel).x > 50.0, "the tunnel flows")
	check_near(client.world.get_flow(tunnel).x, world.get_flow(tunnel).x, world.get_flow(tunnel).x * 0.3, "the current")
	var air = Rect2i(24, 11, 15, 6)
	check_near(client.world.get_amount_in(air), world.get_amount_in(air), world.get_amount_in(air) * 0.4, "the fall")
	check(cells_of(air).any(func(cell): return client.world.get_flow(center_of(cell)).y > 100.0), "it falls")


func test_bodies_swim_and_float_and_sensors_flood_on_a_client():
	var world = host()
	var client = await join()
	var body = RigidBody2D.new()
	body.add_child(CollisionShape2D.new())
	body.get_child(0).shape = RectangleShape2D.new()
	body.add_child(WaterBuoyancy.new())
	body.position = center_of(Vector2i(20, 19))
	var swimmer = WaterSwimmer.new()
	swimmer.position = center_of(Vector2i(5, 18))
	var sensor = WaterSensor.new()
	sensor.position = center_of(Vector2i(30, 18))
	var floods = []
	sensor.flooded.connect(func(): floods.append(true))
	for node in [body, swimmer, sensor]:
		client.screen.add_child(node)
	fill(world, Rect2i(1, 12, 38, 9))
	await frames(400)
	check_near(body.position.y, 12.0 * TILE, TILE * 0.75, "the crate floats")
	check(swimmer.is_swimming(), "swimming")
	check_equal(floods.size(), 1, "floods")


func test_tiles_and_signals_arrive():
	var settings = {liquids = [WATER, OIL, LAVA], reactions = [stone_reaction()], rubble_share = 0.5}
	var world = host(settings)
	var client = await join(settings)
	var heard = [[], []]
	for end in 2:
		var each = [world, client.world][end]
		each.terrain_destroyed.connect(func(cells): heard[end].append(["destroyed", cells]))
		each.tile_destroyed.connect(func(cell, tile): heard[end].append(["tile", cell, tile.get_collision_polygons_count(0)]))
		each.rubble_landed.connect(func(cell): heard[end].append(["landed", cell]))
		each.reacted.connect(func(cell, reaction): heard[end].append(["reacted", cell, reaction]))
	var changes = record(client.world.chunks_changed)
	paint(server.layer, Rect2i(20, 3, 10, 6), GOLD)
	server.layer.set_cell(Vector2i(3, 3), 0, GRASS)
	world.set_solid(Vector2i(5, 5), true)
	await rest([client])
	check_same(client)
	world.destroy_terrain(center_of(Vector2i(20, 3)), TILE)
	world.explode(center_of(Vector2i(26, 6)), TILE * 2.5)
	await frames(25)
	check(not client.world._world.state.rubble.pieces.is_empty(), "rubble is seen to fall")
	fill(world, Rect2i(1, 17, 4, 4))
	fill(world, Rect2i(1, 14, 4, 3), 1)
	fill(world, Rect2i(12, 19, 2, 2), 2)
	await rest([client])
	check_same(client)
	check_equal(heard[1], heard[0], "the signals")
	for kind in ["destroyed", "tile", "landed", "reacted"]:
		check(heard[1].any(func(event): return event[0] == kind), kind)
	check(not changes.is_empty(), "chunks_changed")


func test_gas_sand_and_trapped_air_on_cut_tiles_arrive():
	var steam = WaterLiquid.new()
	steam.liquid_name = "steam"
	steam.is_gas = true
	var settings = {liquids = [WATER, steam], trapped_air = true, loose_data = "loose", cells_per_tile = 2}
	var world = host(settings)
	var client = await join(settings)
	var cells = Rect2i(BASIN.position * 2, BASIN.size * 2)
	# A bell to catch the steam, and a column of sand in the air.
	for part in [Rect2i(4, 12, 7, 1), Rect2i(4, 12, 1, 7), Rect2i(10, 12, 1, 7)]:
		paint(server.layer, part)
	paint(server.layer, Rect2i(25, 3, 1, 5), GOLD)
	world.refresh_tiles()
	world.pour(Vector2i(14, 40), 12.0, 1)
	fill(world, Rect2i(24, 30, 20, 12))
	await frames(30)
	check(not client.world._world.state.rubble.pieces.is_empty(), "the sand is seen to fall")
	check_near(client.world.get_total_amount(1), 12.0, 1.0, "the rising steam")
	await rest([client])
	for liquid in 2:
		check(client.world.get_amounts(cells, liquid) == world.get_amounts(cells, liquid), "the amounts of %d" % liquid)
		check_equal(client.world.get_total_amount(liquid), world.get_total_amount(liquid), "a total")
	check(tiles_in(client.layer, BASIN) == tiles_in(server.layer, BASIN), "the tiles")
	check(solids_in(client.world, cells) == solids_in(world, cells), "the solid cells")
	for other in [Vector2i(14, 41), Vector2i(14, 30), Vector2i(70, 41)]:
		check_equal(client.world.are_connected(Vector2i(30, 41), other), world.are_connected(Vector2i(30, 41), other))
	check(client.world.are_connected(Vector2i(30, 41), Vector2i(14, 41)), "the pool is one body")


func test_a_fall_pushes_a_body_on_a_client():
	var world = host()
	var client = await join()
	var body = RigidBody2D.new()
	body.gravity_scale = 0.0
	body.add_child(CollisionShape2D.new())
	body.get_child(0).shape = RectangleShape2D.new()
	body.add_child(WaterBuoyancy.new())
	body.position = center_of(Vector2i(20, 10))
	client.screen.add_child(body)
	for i in 60:
		world.pour(Vector2i(20, 2), 0.3)
		await frames()
	check(body.position.y > 11.0 * TILE, "pushed down to %f" % body.position.y)


func test_rest_sends_nothing_and_both_ends_sleep():
	var world = host()
	var client = await join()
	dam(world)
	await rest([client])
	await frames(60)
	var before = [server.sync.get_stats(), client.sync.get_stats()]
	await frames(300)
	check_equal([server.sync.get_stats(), client.sync.get_stats()], before, "the traffic")
	check(world._loop._calm > 10 and client.world._loop._calm > 10, "both loops are calm")


func test_a_client_changes_nothing_by_itself():
	var world = host()
	dam(world)
	var client = await join()
	await rest([client])
	var own = client.world
	var save = world.save_state()
	for edit in [
		own.add_liquid.bind(Vector2i(5, 5), 1.0),
		own.take.bind(Vector2i(5, 20), 1.0),
		own.set_solid.bind(Vector2i(5, 20), true),
		own.set_amounts.bind(Rect2i(5, 5, 1, 1), PackedFloat32Array([1.0])),
		own.explode.bind(center_of(Vector2i(5, 21)), 40.0),
		own.load_state.bind(save),
		own.restore_chunk.bind(world.save_chunk(Vector2i.ZERO)),
		own.unload_chunk.bind(Vector2i.ZERO),
		own.save_state,
		own.step,
	]:
		edit.call()
		check_error("A client cannot change")
	for node in [WaterSource.new(), WaterDrain.new(), WaterBarrier.new()]:
		node.position = center_of(Vector2i(10, 19))
		client.screen.add_child(node)
	own.splash(center_of(Vector2i(10, 18)), 40.0, 1.0)
	await frames(60)
	check_same(client)


func test_joining_late_and_again_tells_its_progress():
	var world = host()
	dam(world)
	world.destroy_terrain(center_of(Vector2i(39, 2)), TILE)
	await frames(30)
	var client = make_place({})
	client.world.add_liquid(Vector2i(30, 5), 1.0)
	var shares = record(client.sync.join_progressed)
	for turn in 2:
		dial(client)
		await client.sync.joined
		var sorted = shares.duplicate()
		sorted.sort()
		check(shares == sorted and shares.size() > 3 and shares[0] < 0.5 and shares.count(1.0) == 1, "progress %s" % [shares])
		await rest([client])
		check_same(client)
		shares.clear()
		client.api.multiplayer_peer.close()
		await until(func(): return server.sync.get_stats().clients == 0, "the server to notice")
		world.pour(Vector2i(20, 20), 30.0)
		paint(server.layer, Rect2i(10 + turn, 3, 1, 1))
		check(not client.sync.has_joined(), "cut off")
	var held = client.world.get_total_amount()
	client.api.multiplayer_peer = null
	check(client.sync.has_joined(), "alone again")
	check_equal(client.world.pour(Vector2i(20, 20), 1.0) + held, client.world.get_total_amount(), "it keeps what it had")


func test_a_load_and_bounds_that_grow_reach_the_client():
	var world = host()
	dam(world)
	var client = await join()
	await rest([client])
	var save = world.save_state()
	world.explode(center_of(Vector2i(39, 19)), TILE * 1.5)
	paint_basin(server.layer, Rect2i(-10, 0, 70, 30))
	world.refresh_tiles()
	await rest([client])
	check_same(client, Rect2i(-10, 0, 70, 30))
	world.load_state(save)
	await rest([client])
	check_same(client)


func test_in_an_endless_world_each_client_gets_its_own_surroundings():
	var settings = {generator = WaterGenerator.new(), load_margin = 8}
	var world = host(settings)
	var clients = [await join(settings), make_place(settings)]
	var far = Vector2i(3000, -700)
	clients[1].camera.position = center_of(far)
	dial(clients[1])
	await until(clients[1].sync.has_joined, "joining")
	world.explode(center_of(far), TILE * 6)
	await rest(clients)
	check_same(clients[1], Rect2i(far - Vector2i(16, 10), Vector2i(32, 20)))
	check(not clients[0].world.is_cell_loaded(far) and not clients[1].world.is_cell_loaded(Vector2i(20, 11)), "only its own")
	var left = record(clients[1].world.chunk_unloaded)
	var unseen = 0
	for i in 240:
		clients[1].camera.position.x += TILE * 0.5
		await frames()
		unseen += int(not clients[1].world.is_cell_loaded(far + Vector2i(16 + (i >> 1), 0)))
	check_equal(unseen, 0, "frames in which the edge of the screen had not come")
	await frames(200)
	check(not left.is_empty() and not world.is_cell_loaded(far), "the server follows")
	check(clients[1].layer.get_used_rect().size.x <= 96, "tiles leave with their chunks")
	clients[1].camera.position = center_of(far)
	await until(clients[1].world.is_cell_loaded.bind(far), "the way back")
	await frames(200)
	await rest(clients)
	check_same(clients[1], Rect2i(far - Vector2i(16, 10), Vector2i(32, 20)))


func test_in_a_big_level_what_is_far_away_costs_nothing_until_it_is_seen():
	var settings = {bounds = Rect2i(0, 0, 600, 40)}
	var world = host(settings)
	paint_basin(server.layer, Rect2i(500, 10, 20, 12))
	var client = await join(settings)
	await frames(60)
	var before = client.sync.get_stats().received_bytes
	fill(world, Rect2i(501, 11, 5, 10))
	await rest([client])
	check_equal(client.sync.get_stats().received_bytes, before, "bytes")
	client.camera.position = center_of(Vector2i(510, 15))
	await frames(60)
	check_same(client, Rect2i(495, 5, 30, 20))


func test_a_paused_client_holds_the_server_back_and_then_catches_up():
	var world = host()
	var client = await join()
	client.world.process_mode = Node.PROCESS_MODE_DISABLED
	var counts = []
	while counts.size() < 3000 and (counts.size() < 60 or counts[-1] > counts[-60]):
		world.pour(Vector2i(5 + counts.size() * 7 % 30, 2), 0.3)
		await frames()
		counts.append(client.sync.get_stats().received_bytes)
	check(counts.size() < 3000, "the server stops sending")
	client.world.process_mode = Node.PROCESS_MODE_INHERIT
	await rest([client])
	check_same(client)


func test_alone_it_changes_nothing_and_warns_when_it_has_no_world():
	var place = make_place({})
	await frames(10)
	check_equal([place.world.pour(Vector2i(5, 20), 2.0), place.sync.has_joined()], [2.0, true])
	check(place.sync._get_configuration_warnings().is_empty(), "no warning")
	place.world.free()
	check("Set World" in place.sync._get_configuration_warnings()[0], "a warning")
