extends "tank.gd"


func floater(shape, at, density = 0.5, angle = 0.0):
	var buoyancy = WaterBuoyancy.new()
	buoyancy.density = density
	var body = RigidBody2D.new()
	body.rotation = angle
	body.collision_layer = 0
	return add_body(body, shape, at, buoyancy)


func lake(width = 24):
	tank(width, 14)
	fill(Rect2i(0, 6, width, 8))


# The share of an upright body's height that is under the surface.
func draught(body, height):
	return (body.position.y + height / 2.0 - level(int(body.position.x / 16)) * 16) / height


func test_bodies_come_to_rest_at_the_depth_of_their_density_and_the_lake_sleeps():
	lake()
	var cases = [[0.05, 16, 1], [0.2, 16, 0.01], [0.5, 16, 1], [0.5, 40, 500], [0.5, 6, 1], [0.8, 24, 3], [0.95, 16, 1]]
	var bodies = []
	for case in cases:
		bodies.append(floater(box(case[1], case[1]), Vector2(40 + bodies.size() * 50, 40), case[0], 0.3))
		bodies[-1].mass = case[2]
	await physics_frames(1500)
	for i in cases.size():
		check_near(draught(bodies[i], cases[i][1]), cases[i][0], cases[i][0] * 0.05, "draught of %s" % [cases[i]])
		check(bodies[i].sleeping, "%s sleeps" % [cases[i]])
	check(world.is_settled(), "the lake sleeps")


func test_round_and_many_part_bodies_displace_their_density():
	lake()
	var capsule = CapsuleShape2D.new()
	capsule.radius = 6
	var ball = floater(CircleShape2D.new(), Vector2(50, 90))
	var buoy = floater(capsule, Vector2(150, 90))
	var boat = floater(box(8, 8), Vector2(280, 90), 0.25)
	var outline = CollisionPolygon2D.new()
	outline.polygon = [Vector2(-30, -8), Vector2(0, 4), Vector2(30, -8), Vector2(20, 10), Vector2(-20, 10)]
	boat.add_child(outline)
	await physics_frames(500)
	check_near(draught(ball, 20), 0.5, 0.03, "ball")
	check_near(draught(buoy, 30), 0.5, 0.03, "capsule")
	check_near(boat.get_node("WaterBuoyancy").get_submersion(), 0.25, 0.02, "boat")


func test_a_crate_rights_itself_from_any_angle_and_a_plank_lies_flat():
	lake()
	var crates = [0.7, -1.6, 3.0].map(func(angle): return floater(box(16, 16), Vector2(120 + angle * 30, 90), 0.5, angle))
	var plank = floater(box(64, 6), Vector2(300, 90), 0.5, 1.4)
	plank.get_node("WaterBuoyancy").righting = 0.0
	await physics_frames(600)
	for crate in crates:
		check_near(crate.rotation, 0.0, 0.05, "crate")
	check_near(sin(plank.rotation), 0.0, 0.03, "plank")


func test_layers_hold_each_body_at_its_own_density():
	tank(16, 14, [WATER, OIL])
	fill(Rect2i(0, 9, 16, 5))
	fill(Rect2i(0, 5, 16, 4), 1)
	var cork = floater(box(16, 16), Vector2(40, 80), 0.4)
	var wax = floater(box(16, 16), Vector2(120, 120), 0.9)
	var stone = floater(box(16, 16), Vector2(200, 120), 2.0)
	await physics_frames(600)
	check_near(cork.position.y, 80.0, 0.8, "half under the oil")
	check_near(wax.position.y, 144.0, 0.8, "between oil and water")
	check_near(stone.position.y, 216.0, 0.8, "on the floor")


func test_a_crate_drifts_with_the_current():
	lake(40)
	var crate = floater(box(16, 16), Vector2(200, 96))
	place(WaterSource.new(), Rect2i(0, 10, 2, 1), {"rate": 20.0})
	place(WaterDrain.new(), Rect2i(38, 10, 2, 1), {"rate": 20.0})
	await physics_frames(300)
	check(crate.position.x > 300, "drifted to %s" % crate.position)


func test_a_sleeping_crate_follows_a_level_that_creeps_and_one_that_vanishes():
	lake(8)
	var crate = floater(box(16, 16), Vector2(64, 96))
	await physics_frames(90)
	check(crate.sleeping, "asleep")
	var drain = place(WaterDrain.new(), Rect2i(0, 13, 8, 1), {"rate": 0.5})
	await physics_frames(600)
	drain.free()
	await physics_frames(120)
	check_near(draught(crate, 16), 0.5, 0.03, "draught")
	world.free()
	await physics_frames(90)
	check_near(crate.position.y, 216.0, 0.8, "on the floor")


func test_entering_signals_once_and_makes_a_wave():
	lake()
	world.step(200)
	check(world.is_settled(), "calm")
	var crate = floater(box(16, 16), Vector2(190, 0))
	record(crate.get_node("WaterBuoyancy"), ["entered", "exited"])
	var height = 0.0
	for i in 240:
		await physics_frames()
		height = maxf(height, absf(level(16) - 6) * 16)
	check(height > 0.5, "a wave of %s pixels" % height)
	check_equal(events, ["entered"])
	crate.linear_velocity.y = -500
	await physics_frames(20)
	check_equal(events, ["entered", "exited"])


func test_depth_does_not_depend_on_the_gravity_scale():
	lake(8)
	var crate = floater(box(16, 16), Vector2(64, 90))
	crate.gravity_scale = 2.5
	await physics_frames(400)
	check_near(draught(crate, 16), 0.5, 0.025)


func test_other_tile_sizes_tick_rates_and_far_places():
	for case in [[4.0, 30, 0], [0.5, 120, 0], [1.0, 60, 200_000]]:
		Engine.physics_ticks_per_second = case[1]
		tank(12, 10, [], Vector2.ONE * case[2])
		ground.scale = Vector2.ONE * case[0]
		fill(Rect2i(0, 4, 12, 6))
		var crate = floater(box(24, 24), ground.to_global(Vector2(96, 20)), 0.4, 0.5)
		await physics_frames(case[1] * 12)
		var depth = (crate.position.y + 12 - ground.to_global(Vector2(0, 64)).y) / 24
		check_near(depth, 0.4, 0.03, "draught in %s" % [case])
		check(crate.sleeping, "asleep in %s" % [case])
		for node in [crate, world, ground]:
			node.free()


func test_a_crowd_of_crates_comes_to_rest_and_so_does_the_lake():
	lake(10)
	var crates = []
	for i in 12:
		crates.append(floater(box(16, 16), Vector2(30 + (i * 37) % 100, 60 - i * 20), 0.45, i))
		crates[i].collision_layer = 1
	await physics_frames(1800)
	for crate in crates:
		check(crate.linear_velocity.length() < 2, "a crate moves at %s" % crate.linear_velocity)
	check(world.is_settled(), "the lake sleeps")


func test_stopped_time_leaves_a_body_where_it_is():
	lake(8)
	var crate = floater(box(16, 16), Vector2(64, 100))
	await physics_frames(5)
	Engine.time_scale = 0.0
	await physics_frames(5)
	Engine.time_scale = 1.0
	await physics_frames(200)
	check_near(draught(crate, 16), 0.5, 0.05)


func test_it_floats_under_every_rule_and_with_threads():
	var crates = []
	for rule in WaterWorld.FlowRule.values():
		tank(6, 8, [], Vector2(200 * rule, 0)).flow_rule = rule
		world.threaded = true
		fill(Rect2i(0, 4, 6, 4))
		crates.append(floater(box(16, 16), Vector2(200 * rule + 48, 30)))
	await physics_frames(300)
	for crate in crates:
		check_near(crate.position.y, 64.0, 1.0, "the crate at %s" % crate.position)


func test_it_names_the_parent_that_it_needs():
	var buoyancy = WaterBuoyancy.new()
	add_child(buoyancy)
	check_error("child of the RigidBody2D")
	check("RigidBody2D" in buoyancy._get_configuration_warnings()[0], "warning")


func test_buoyancy_adds_no_energy_at_any_density_size_or_tick_rate():
	var kinds = [[0.001, 24, 12], [0.02, 24, 12], [0.02, 3, 2], [0.1, 60, 4], [0.5, 2, 2], [0.3, 10, 0]]
	for ticks in [15, 60, 144]:
		Engine.physics_ticks_per_second = ticks
		tank(kinds.size() * 12, 14)
		fill(Rect2i(0, 8, kinds.size() * 12, 6))
		var bodies = []
		for drag in [4.0, 0.0]:
			for kind in kinds:
				var shape = box(kind[1], kind[2]) if kind[2] > 0 else CircleShape2D.new()
				bodies.append(floater(shape, Vector2(48 + bodies.size() * 96, 28), kind[0], 0.2 * (bodies.size() % 2)))
				bodies[-1].get_node("WaterBuoyancy").drag = drag
				bodies[-1].get_node("WaterBuoyancy").splash_waves = bodies.size() == 2
		var tops = bodies.map(func(_body): return INF)
		await physics_frames(ticks / 2)
		for tick in ticks * 4:
			await physics_frames()
			for i in bodies.size():
				tops[i] = minf(tops[i], bodies[i].position.y)
		for i in bodies.size():
			var label = "%s at %d ticks, body %d" % [kinds[i % kinds.size()], ticks, i]
			check(tops[i] > 28, "%s rose to %s" % [label, tops[i]])
			check(i >= kinds.size() or bodies[i].linear_velocity.length() < 5, "%s moves at %s" % [label, bodies[i].linear_velocity])
		for node in bodies + [world, ground]:
			node.free()
