extends "tank.gd"
# What water does to wheels, boats and other bodies, and what they do to it.


func rigid(shape, at, properties = {}):
	var buoyancy = WaterBuoyancy.new()
	for key in properties:
		buoyancy.set(key, properties[key])
	return add_body(RigidBody2D.new(), shape, at, buoyancy)


func add_shape(body, shape, at, angle = 0.0):
	var collision = CollisionShape2D.new()
	collision.shape = shape
	collision.position = at
	collision.rotation = angle
	body.add_child(collision)


func wheel(at, radius, spokes):
	var body = rigid(box(radius * 2, 6), at, {"righting": 0.0})
	for spoke in range(1, spokes):
		add_shape(body, box(radius * 2, 6), Vector2.ZERO, PI * spoke / spokes)
	var post = StaticBody2D.new()
	add_child(post)
	var pin = PinJoint2D.new()
	pin.position = at
	pin.node_a = body.get_path()
	pin.node_b = post.get_path()
	add_child(pin)
	return body


# 96 by 32 outside, with walls 4 thick: 608 of wood around 2,464 of air.
func boat(at, properties = {}):
	var body = rigid(box(96, 4), at, properties)
	body.get_child(0).position.y = 14
	for side in [-46, 46]:
		add_shape(body, box(4, 28), Vector2(side, -2))
	var zone = WaterDryZone.new()
	zone.name = "Zone"
	zone.size = Vector2(88, 28)
	zone.position.y = -2
	body.add_child(zone)
	return body


func load_into(body, mass):
	var cargo = rigid(box(80, 8), body.position + Vector2(0, 7))
	cargo.mass = mass
	return cargo


func turn_rate(body, ticks):
	var angle = 0.0
	for tick in ticks:
		await physics_frames()
		angle += body.angular_velocity
	return angle / ticks


func test_a_river_turns_wheels_at_a_good_share_of_its_speed():
	tank(60, 10)
	fill(Rect2i(0, 6, 60, 4))
	place(WaterSource.new(), Rect2i(0, 8, 2, 1), {"rate": 24.0})
	place(WaterDrain.new(), Rect2i(58, 0, 2, 6), {"rate": 200.0})
	world.step(900)
	var wheels = []
	for case in [[2, 0], [2, 20], [3, 24], [4, 20]]:
		var x = 160 + wheels.size() * 150
		wheels.append(wheel(Vector2(x, level(x / 16) * 16 - case[1]), 48, case[0]))
	await physics_frames(120)
	for body in wheels:
		var speed = world.get_flow(body.position + Vector2(0, 40)).x
		var rim_speed = -48 * await turn_rate(body, 150)
		check(speed > 40 and rim_speed > speed * 0.3 and rim_speed < speed * 1.5, "%s in a river at %s" % [rim_speed, speed])


func test_a_fall_turns_an_overshot_wheel_and_a_jet_pushes_a_crate():
	tank(40, 20)
	place(WaterDrain.new(), Rect2i(0, 19, 20, 1), {"rate": 100.0})
	build(Rect2i(20, 17, 1, 3))
	var overshot = wheel(Vector2(104, 160), 48, 4)
	var dry = wheel(Vector2(260, 160), 48, 4)
	var crate = rigid(box(24, 24), Vector2(440, 308))
	await physics_frames(60)
	check(crate.sleeping, "the crate sleeps")
	place(WaterSource.new(), Rect2i(8, 2, 1, 1), {"rate": 3.0})
	place(WaterSource.new(), Rect2i(23, 18, 1, 1), {"rate": 8.0, "velocity": Vector2(600, 0)})
	await physics_frames(90)
	var rate = await turn_rate(overshot, 90)
	check(rate > 1.0 and rate < 20.0, "it turns at %s" % rate)
	check_near(dry.rotation, 0.0, 0.01, "the other wheel")
	check(crate.position.x > 470, "the crate is at %s" % crate.position)


func test_a_body_that_displaces_raises_the_level_by_its_wet_area_and_all_sleeps():
	var cases = [[0.5, 48, 32], [3.0, 48, 32], [0.05, 64, 16], [0.9, 16, 16], [0.5, 170, 32], [3.0, 170, 48], [0.3, 6, 6]]
	var worlds = []
	var bodies = []
	for case in cases:
		var origin = Vector2(worlds.size() * 300, 0)
		worlds.append(tank(12, 14, [], origin))
		fill(Rect2i(0, 8, 12, 6))
		bodies.append(rigid(box(case[1], case[2]), origin + Vector2(96, 80), {"density": case[0], "displaces": true}))
	for tick in 1200:
		await physics_frames()
		if tick > 60 and bodies.all(func(body): return body.sleeping) and worlds.all(func(each): return each.is_settled()):
			break
	for i in cases.size():
		var wet = minf(cases[i][0], 1.0) * cases[i][1] * cases[i][2]
		for x in [4, 96]:
			check_near(128 - worlds[i].get_surface_y(Vector2(i * 300 + x, 20)), wet / 192.0, 0.1 + wet / 19200.0, "rise in %s" % [cases[i]])
		check(bodies[i].sleeping and worlds[i].is_settled(), "%s sleeps" % [cases[i]])
		check_equal(worlds[i].get_total_amount(), 72.0)
		check_equal(worlds[i]._world.state.sim.validate(), PackedStringArray())
	var saved = worlds[0].save_state()
	worlds[0].load_state(saved)
	await physics_frames(30)
	check_near(worlds[0].get_surface_y(Vector2(96, 20)), 124.0, 0.15, "after a load")
	check(bodies[0].sleeping, "a load leaves the body asleep")
	bodies[0].free()
	bodies[1].get_node("WaterBuoyancy").displaces = false
	await physics_frames(420)
	for i in 2:
		check_near(worlds[i].get_surface_y(Vector2(i * 300 + 96, 20)), 128.0, 0.2, "with no body")


func test_a_crowd_that_displaces_raises_the_lake_and_comes_to_rest():
	await _check_crowd(30)


func test_so_does_a_crowd_whose_bodies_look_at_the_lake_least_often():
	await _check_crowd(72)


func test_corks_planks_and_stones_in_a_crowd_sleep_where_they_would_alone():
	tank(240, 14)
	fill(Rect2i(0, 6, 240, 8))
	var densities = [0.03, 0.2, 0.5, 0.9, 3.0]
	var sizes = [Vector2(6, 6), Vector2(14, 14), Vector2(44, 4)]
	var bodies = range(72).map(
		func(i): return rigid(box(sizes[i % 3].x, sizes[i % 3].y), Vector2(40 + i * 52, 30 + i % 4 * 12), {"density": densities[i % 5]})
	)
	for tick in 2400:
		if tick < 60 or not bodies.all(func(body): return body.sleeping):
			await physics_frames()
	for i in bodies.size():
		check(bodies[i].sleeping, "body %d sleeps" % i)
		check_near(bodies[i].get_node("WaterBuoyancy").get_submersion(), minf(1.0, densities[i % 5]), 0.04, "body %d" % i)


func _check_crowd(count: int):
	tank(count, 12)
	fill(Rect2i(0, 6, count, 6))
	var bodies = range(count).map(func(i): return rigid(box(12, 12), Vector2(16 + i * 15, 40 + i % 4 * 10), {"displaces": true}))
	for tick in 40 * count:
		if tick < 60 or not (world.is_settled() and bodies.all(func(body): return body.sleeping)):
			await physics_frames()
	check(world.is_settled() and bodies.all(func(body): return body.sleeping), "all sleeps")
	var wet = bodies.reduce(func(sum, body): return sum + body.get_node("WaterBuoyancy").get_submersion() * 144, 0.0)
	check_near(wet, count * 72.0, count * 1.3, "wet area")
	check_near(6 - level(0), wet / 256 / count, 0.01, "rise")


func test_a_moving_body_that_displaces_has_a_bow_wave_and_a_wake():
	tank(80, 14)
	fill(Rect2i(0, 6, 80, 8))
	var body = rigid(box(64, 32), Vector2(200, 96), {"displaces": true})
	body.lock_rotation = true
	await physics_frames(120)
	for tick in 90:
		body.linear_velocity.x = 140
		await physics_frames()
	var rise = func(offset): return 96 - world.get_surface_y(Vector2(body.position.x + offset, 20))
	check(rise.call(32) > 3, "a bow wave of %s" % rise.call(32))
	check(rise.call(-32) < -3, "a trough of %s" % rise.call(-32))
	check_equal(world.get_total_amount(), 640.0)


func test_a_boat_floats_on_its_air_and_keeps_a_sailor_and_a_load_dry():
	tank(20, 14)
	fill(Rect2i(0, 6, 20, 8))
	var body = boat(Vector2(160, 84))
	await physics_frames(240)
	check_near(body.position.y + 16 - 96, 304 / 96.0, 0.2, "empty draught")
	var cargo = load_into(body, 1.0)
	for tick in 150:
		cargo.mass = minf(cargo.mass + 0.05, 6.0)
		cargo.sleeping = false
		await physics_frames()
	await physics_frames(200)
	check_near(body.position.y + 16 - 96, 7 * 304 / 96.0, 0.5, "laden draught")
	check(body.sleeping, "it sleeps")
	check_equal(cargo.get_node("WaterBuoyancy").get_submersion(), 0.0)
	var swimmer = WaterSwimmer.new()
	var sailor = add_body(CharacterBody2D.new(), box(8, 12), body.position + Vector2(0, -3), swimmer)
	sailor.collision_layer = 0
	await physics_frames(20)
	check(sailor.position.y > 96, "the sailor is under the waterline")
	check(swimmer.get_submersion() == 0 and swimmer.get_touching().is_empty(), "and dry")
	check_equal(world.get_submersion(Rect2(sailor.position, Vector2(4, 4))), 0.0)
	sailor.position.y += 40
	await physics_frames(20)
	check(swimmer.is_head_under(), "under the keel is water")


func test_a_boat_swamps_when_its_rim_goes_under_and_a_sealed_one_does_not():
	tank(30, 14)
	fill(Rect2i(0, 6, 30, 8))
	var open = boat(Vector2(100, 84), {"displaces": true})
	var sealed = boat(Vector2(340, 84))
	sealed.get_node("Zone").sealed = true
	record(open.get_node("Zone"), ["swamped"])
	await physics_frames(90)
	var cargo = load_into(open, 10.5)
	cargo.get_node("WaterBuoyancy").density = 5.0
	load_into(sealed, 10.5)
	await physics_frames(600)
	check_equal(events, ["swamped"])
	check(open.get_node("Zone").is_swamped() and open.get_node("Zone").fill == 1.0, "full")
	check(open.position.y > 200 and sealed.position.y > 200, "both sank: %s, %s" % [open.position, sealed.position])
	check_near(cargo.get_node("WaterBuoyancy").get_submersion(), 1.0, 0.001, "the cargo is wet")
	check_equal(world.get_submersion(Rect2(sealed.position, Vector2(4, 4))), 0.0)
	cargo.free()
	await physics_frames(420)
	open.get_node("Zone").fill = 0.0
	await physics_frames(240)
	check(open.position.y < 92 and not open.get_node("Zone").is_swamped(), "bailed, it floats at %s" % open.position)


func test_a_swimmer_breathes_in_a_diving_bell_until_its_roof_breaks():
	tank(30, 24).trapped_air = true
	build(Rect2i(10, 14, 8, 1))
	build(Rect2i(10, 15, 1, 5))
	build(Rect2i(17, 15, 1, 5))
	for cell in cells_in(Rect2i(0, 4, 30, 20)):
		if not Rect2i(11, 15, 6, 5).has_point(cell):
			world.add_liquid(cell, 1.0)
	var total = world.get_total_amount()
	var swimmer = WaterSwimmer.new()
	add_body(CharacterBody2D.new(), box(12, 24), Vector2(220, 290), swimmer)
	world.step(3000)
	check(world.is_settled(), "it sleeps")
	var surface = world.get_surface_y(Vector2(220, 250)) / 16
	check_near((surface - 15) * (32 + surface - level(2)), 5 * 32.0, 8.0, "Boyle's law, less what the first swing spills")
	world.load_state(world.save_state())
	world.step(300)
	check_equal(world.get_surface_y(Vector2(220, 250)) / 16, surface, "after a load")
	await physics_frames(20)
	check(swimmer.is_swimming() and not swimmer.is_head_under(), "the swimmer breathes")
	ground.erase_cell(Vector2i(13, 14))
	await physics_frames(240)
	check(swimmer.is_head_under(), "the air has gone")
	check_equal(world.get_total_amount(), total)


func test_bad_settings_get_warnings_that_name_the_fix():
	tank(12, 8).flow_rule = WaterWorld.FlowRule.CLASSIC
	world.trapped_air = true
	check("Set that to Pressure" in "".join(world._get_configuration_warnings()), "trapped air")
	var body = rigid(box(16, 16), Vector2(60, 60), {"displaces": true})
	var pin = PinJoint2D.new()
	pin.node_a = ^".."
	body.add_child(pin)
	var warnings = "".join(body.get_node("WaterBuoyancy")._get_configuration_warnings())
	check('set "Righting" to 0' in warnings and 'Change "Flow Rule"' in warnings, warnings)
	var zone = WaterDryZone.new()
	body.get_node("WaterBuoyancy").free()
	body.add_child(zone)
	body.rotation = 0.3
	check_equal(zone._get_configuration_warnings().size(), 1)
	check("Add a WaterBuoyancy" in zone._get_configuration_warnings()[0], "zone")
	zone.polygon = [Vector2.ZERO, Vector2(1, 1), Vector2(2, 2)]
	check_error("not in a line")


func test_a_boat_a_bell_and_a_pump_work_among_cut_tiles_on_a_thread_and_a_budget():
	tank(14, 10).cells_per_tile = 4
	world.trapped_air = true
	world.threaded = true
	world.work_budget = 400
	build(Rect2i(9, 5, 4, 1))
	build(Rect2i(9, 6, 1, 2))
	build(Rect2i(12, 6, 1, 2))
	for cell in cells_in(Rect2i(0, 12, 56, 28)):
		if not Rect2i(40, 24, 8, 8).has_point(cell):
			world.add_liquid(cell, 1.0)
	var total = world.get_total_amount()
	var body = boat(Vector2(70, 36), {"displaces": true})
	var pump = place(WaterPump.new(), Rect2i(0, 9, 1, 1), {"outlet": Marker2D.new(), "rate": 20.0})
	pump.add_child(pump.outlet)
	pump.outlet.global_position = Vector2(200, 10)
	await physics_frames(120)
	pump.enabled = false
	for tick in 1200:
		if not (body.sleeping and world.is_settled()):
			await physics_frames()
	check(body.sleeping and world.is_settled(), "all sleeps")
	check_near(body.position.y + 16 - world.get_surface_y(Vector2(4, 4)), 304 / 96.0, 0.3, "draught")
	check(world.get_surface_y(Vector2(176, 98)) > 114, "the bell has air down to %s" % world.get_surface_y(Vector2(176, 98)))
	check_equal([world.get_total_amount(), world._world.open().sim.validate()], [total, PackedStringArray()])


func test_air_that_reaches_a_chunk_which_is_not_loaded_is_open():
	world = WaterWorld.new()
	world.manual_loading = true
	world.trapped_air = true
	add_child(world)
	for chunk in cells_in(Rect2i(0, 0, 2, 2)):
		world.load_chunk(chunk)
	for cell in cells_in(Rect2i(9, 23, 23, 1)) + cells_in(Rect2i(9, 24, 1, 5)) + cells_in(Rect2i(18, 24, 1, 5)):
		world.set_solid(cell, true)
	for cell in cells_in(Rect2i(0, 8, 32, 24)):
		if not Rect2i(10, 24, 22, 5).has_point(cell):
			world.add_liquid(cell, 1.0)
	world.step(900)
	check_equal([world.get_amount(Vector2i(14, 25)), world.get_amount(Vector2i(25, 25))], [0.0, 1.0])
