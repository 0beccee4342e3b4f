extends "res://test/engine/world/world_suite.gd"
# Seeded mutations of real saves, sealed again so that the parser, and whatever trusts it, is reached.

var random = RandomNumberGenerator.new()


func mutated(save):
	var bytes = save.slice(0, -32)
	for edit in random.randi_range(1, 3):
		# The chunks come before the larger solver state, and get their share.
		var at = random.randi_range(12, bytes.size() - 1 if random.randf() < 0.4 else mini(400, bytes.size() - 1))
		match random.randi() % 8:
			0: bytes.remove_at(at)
			1: bytes = bytes.slice(0, at) + PackedByteArray([255, 255, 255, 127]) + bytes.slice(at)
			2: bytes[at] = [0, 127, 128, 255][random.randi() % 4]
			3: bytes[at] = random.randi() % 256
			_: bytes[at] ^= 1 << (random.randi() % 7)
	bytes.encode_u32(8, bytes.size() + 32)
	var checksum = HashingContext.new()
	checksum.start(HashingContext.HASH_SHA256)
	checksum.update(bytes)
	return bytes + checksum.finish()


func fuzz(world, save, load_call, rounds):
	random.seed = 20 + int(OS.get_environment("FUZZ_SEED"))
	var accepted = 0
	var memory = OS.get_static_memory_peak_usage()
	var before = world.save_state()
	for round_number in rounds * maxi(1, int(OS.get_environment("FUZZ_SCALE"))):
		if load_call.call(mutated(save)) == OK:
			accepted += 1
			world.step(5)
			check(is_finite(world.get_total_amount()) and world.get_total_amount() >= 0.0)
			check_balance(world)
			before = world.save_state()
			check(error_log.take().all(func(message): return "solid but not drawn" in message), "round %d is quiet" % round_number)
		else:
			check_error("The save was not loaded because")
			check(round_number % 5 != 0 or world.save_state() == before, "a refused save changes nothing")
	check(accepted > rounds / 20, "%d were accepted" % accepted)
	check(OS.get_static_memory_peak_usage() - memory < 32 << 20, "no large allocation")


func stirred(settings):
	var layer = make_layer()
	paint_basin(layer, Rect2i(1, 1, 14, 14))
	paint(layer, Rect2i(8, 3, 3, 2), GOLD)
	var world = make_world(settings.merged({liquids = [WATER, OIL], rubble_share = 1.0}), [layer])
	world.load_chunk(Vector2i.ZERO)
	fill(world, Rect2i(2, 4, 4, 10))
	fill(world, Rect2i(6, 6, 2, 2), 1)
	world.set_solid(Vector2i(9, 12), true)
	world.explode(center_of(Vector2i(9, 3)), 17.0)
	world.step(9)
	return world


func test_a_painted_world():
	var world = stirred({})
	fuzz(world, world.save_state(), world.load_state, 400)


func test_an_endless_world():
	var world = stirred({manual_loading = true})
	fuzz(world, world.save_state(), world.load_state, 400)


func test_a_chunk():
	var world = stirred({})
	fuzz(world, world.save_chunk(Vector2i.ZERO), world.restore_chunk, 400)
