extends "net_suite.gd"

const Packet = preload("res://addons/water_world/net/packet.gd")

var mixed = {liquids = [WATER, OIL, LAVA, load("res://addons/water_world/liquids/steam.tres")], reactions = [stone_reaction()], rubble_share = 0.5}


func picture_of(place):
	return [place.world.get_amounts(BASIN), tiles_in(place.layer, BASIN), solids_in(place.world, BASIN)]


# The packets of a stream that has every kind of item.
func recorded_stream():
	var world = host(mixed)
	paint(server.layer, Rect2i(20, 3, 10, 6), GOLD)
	await frames(10)
	var packets = []
	server.sync._side.sending.connect(func(_peer, bytes): packets.append(bytes))
	var client = await join(mixed)
	fill(world, Rect2i(1, 10, 4, 4))
	fill(world, Rect2i(1, 7, 4, 3), 1)
	fill(world, Rect2i(8, 19, 2, 2), 2)
	world.pour(Vector2i(14, 18), 4.0, 3)
	world.explode(center_of(Vector2i(26, 6)), TILE * 2.5)
	await frames(70)
	world.running = false
	await frames(60)
	return {client = client, packets = packets.duplicate()}


func mutated(bytes, random):
	var changed = bytes.duplicate()
	for i in random.randi_range(1, 3):
		var at = random.randi_range(0, changed.size() - 1)
		match random.randi_range(0, 4):
			0: changed[at] ^= 1 << random.randi_range(0, 7)
			1: changed[at] = [0, 1, 127, 128, 255].pick_random()
			2: changed.insert(at, random.randi_range(0, 255))
			3: changed = changed.slice(0, at + 1)
			4: changed = changed.slice(0, at) + PackedByteArray([255, 255, 255, random.randi_range(0, 255)]) + changed.slice(at)
	return changed


func test_a_bad_packet_is_dropped_with_its_cause_and_the_stream_goes_on():
	var stream = await recorded_stream()
	var client = stream.client
	var good = stream.packets[1]
	var newer = good.duplicate()
	newer[0] += 1
	var flipped = good.duplicate()
	flipped[-1] ^= 4
	var huge = PackedByteArray()
	huge.resize(Packet.MOST_FROM_SERVER + 1)
	for bad in [
		[newer, "another version"],
		[flipped, "checksum"],
		[good.slice(0, 5), "only 5 bytes"],
		[Packet.seal(huge), "too large: it unpacks"],
		[huge, "too large"],
		["water", "not an array of bytes"],
		[Packet.seal(PackedByteArray([0, 1, 2])), "makes no sense"],
	]:
		var before = picture_of(client)
		var received = client.sync.get_stats().received_bytes
		server.sync.rpc_id(client.api.get_unique_id(), "_receive", bad[0])
		await until(func(): return client.sync.get_stats().received_bytes >= received + (0 if bad[0] is String else bad[0].size()), bad[1])
		await frames(3)
		check_error(bad[1])
		check(picture_of(client) == before, "nothing changed")
	server.world.running = true
	await frames(200)
	await rest([client])
	check_same(client)


func test_only_the_authority_is_believed():
	var stream = await recorded_stream()
	var other = await join(mixed)
	await frames(30)
	var before = [picture_of(stream.client), picture_of(server)]
	other.sync.rpc_id(stream.client.api.get_unique_id(), "_receive", stream.packets[0])
	await frames(10)
	check_error("only the authority")
	other.sync.rpc_id(1, "_receive", stream.packets[1])
	await frames(30)
	check_error("was dropped because")
	check([picture_of(stream.client), picture_of(server)] == before, "nothing changed")


func test_other_settings_are_named_at_both_ends_until_they_are_the_same():
	fill(host({liquids = [WATER, OIL]}), Rect2i(1, 18, 38, 3))
	var client = make_place({chunk_size = 8})
	dial(client)
	await frames(400)
	var errors = error_log.take()
	check(errors.size() == 2 and errors.all(func(error): return "on both: liquids, chunk_size." in error), "errors %s" % [errors])
	check_equal([client.sync.has_joined(), client.world.get_total_amount(), server.sync.get_stats().clients], [false, 0.0, 0])
	client.world.liquids.assign([WATER, OIL])
	client.world.chunk_size = 16
	await until(client.sync.has_joined, "joining")
	await rest([client])
	check_same(client)


# The checksum is made to fit, so that the reader sees the damage. What it accepts is played and drawn.
func test_no_body_upsets_a_client():
	var stream = await recorded_stream()
	var client = stream.client
	var side = client.sync._side
	client.world._world.add_view()
	client.world.set_process_internal(false)
	side.sending.disconnect(client.sync._send)
	var random = RandomNumberGenerator.new()
	random.seed = 17
	seed(17)
	var bodies = stream.packets.map(func(bytes): return Packet.open(bytes, Packet.MOST_FROM_SERVER).body)
	var outcomes = [0, 0]
	for turn in 8:
		for at in bodies.size():
			var held = [side._decoder.serial, side._decoder._chunks.duplicate(), side._decoder._parcel_count]
			for attempt in 8:
				var before = [side._playback.queue.size(), side._decoder._chunks.duplicate(), side._decoder._parcel_count]
				var dropped = side.receive(1, Packet.seal(mutated(bodies[at], random))) != ""
				outcomes[int(dropped)] += 1
				if dropped:
					check([side._playback.queue.size(), side._decoder._chunks, side._decoder._parcel_count] == before, "unchanged")
				else:
					play(client.world)
				side._decoder.serial = held[0]
				side._decoder._chunks = held[1].duplicate()
				side._decoder._parcel_count = held[2]
				# The mirror has gone another way, so start it again from the stream's first packet.
				if not dropped:
					for earlier in at:
						side.receive(1, stream.packets[earlier])
					play(client.world)
					break
			check_equal(side.receive(1, stream.packets[at]), "", "the true packet")
			play(client.world)
	check(outcomes[0] > 30 and outcomes[1] > 500, "accepted and dropped: %s" % [outcomes])
	# A tile that the TileSet lacks is sound to the reader.
	check(error_log.take().all(func(error): return "has no tile at" in error), "no other error")


func play(world):
	world._world.advancing.emit(1.0, 100000)
	while places.back().sync._side._playback.is_busy():
		world._world.advancing.emit(1.0, 0)
	world._loop.frame(1.0 / 60.0)
	world._world.presenter.canvas._before_drawing()
	for cell in [Vector2i(2, 12), Vector2i(8, 20)]:
		world.get_amount(cell)
		world.get_surface_y(center_of(cell))
		world.get_flow(center_of(cell))


func test_no_body_upsets_the_server():
	var world = host({generator = WaterGenerator.new(), load_budget = 16})
	var client = make_place({generator = WaterGenerator.new()})
	dial(client)
	await until(func(): return client.sync._side != null and server.sync._side != null, "a connection")
	var bodies = []
	client.sync._side.sending.connect(func(_peer, bytes): bodies.append(Packet.open(bytes, 256).body))
	for kind in 3:
		client.sync._side._tell(kind)
	var random = RandomNumberGenerator.new()
	random.seed = 4
	seed(4)
	var dropped = 0
	for attempt in 3000:
		dropped += int(server.sync._side.receive(77, Packet.seal(mutated(bodies[attempt % 3], random))) != "")
		if attempt % 50 == 0:
			await frames()
	check(dropped > 1500 and dropped < 3000, "dropped %d" % dropped)
	check(world.get_loaded_chunks().size() < 100, "it loads within its budget")
