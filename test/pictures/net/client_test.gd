extends "res://test/engine/net/net_suite.gd"


# Which of every fourth pixel differ from the empty level.
func wet_in(image, dry):
	var wet = []
	for y in range(0, image.get_height(), 4):
		for x in range(0, image.get_width(), 4):
			wet.append(not image.get_pixel(x, y).is_equal_approx(dry.get_pixel(x, y)))
	return wet


func overlap(one, other):
	var both = range(one.size()).filter(func(at): return one[at] and other[at]).size()
	return 2.0 * both / (one.count(true) + other.count(true))


func test_a_client_draws_the_servers_jet_and_layers():
	var settings = {liquids = [WATER, OIL]}
	var world = host(settings)
	paint(server.layer, Rect2i(12, 0, 1, 9))
	paint(server.layer, Rect2i(1, 10, 12, 1))
	var client = await join(settings)
	for place in places:
		place.screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	await frames(10)
	var dry = await picture("", server.screen)
	fill(world, Rect2i(1, 2, 11, 8))
	fill(world, Rect2i(1, 19, 38, 2), 1)
	await frames(40)
	var served = wet_in(await picture("net_server", server.screen), dry)
	var step = world.get_stats().steps
	await until(func(): return client.world._world.state.sim.shown.arcs.clock >= step - 1, "the same step")
	var shown = wet_in(await picture("net_client", client.screen), dry)
	check(overlap(served, shown) > 0.93, "all of it: %f" % overlap(served, shown))
	# The rows between the shelf and the pool hold only the jet.
	var jets = [served, shown].map(func(wet): return wet.slice(128 * 42, 128 * 60))
	check(overlap(jets[0], jets[1]) > 0.7, "the jet: %f" % overlap(jets[0], jets[1]))
