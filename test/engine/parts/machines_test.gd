extends "tank.gd"
# Pumps, currents, barriers that slide or have a shape, and machines that an AnimationPlayer runs.


func marker(cell):
	var node = Marker2D.new()
	node.position = world.cell_to_point(cell)
	add_child(node)
	return node


func amount_in(rect, liquid = -1):
	return Array(world.get_amounts(rect, liquid)).reduce(func(sum, amount): return sum + amount)


func shaped(shapes, at, body = StaticBody2D.new()):
	for shape in shapes:
		var collision = CollisionShape2D.new()
		collision.shape = shape[0]
		collision.position = shape[1]
		body.add_child(collision)
	var barrier = WaterBarrier.new()
	barrier.name = "Barrier"
	barrier.use_parent_shapes = true
	body.add_child(barrier)
	body.position = at
	add_child(body)
	return body


func animate(node, property, keys, discrete = false):
	var animation = Animation.new()
	animation.length = keys[-1][0]
	var track = animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, "%s:%s" % [get_path_to(node), property])
	animation.value_track_set_update_mode(track, Animation.UPDATE_DISCRETE if discrete else Animation.UPDATE_CONTINUOUS)
	for key in keys:
		animation.track_insert_key(track, key[0], key[1])
	var player = AnimationPlayer.new()
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("run", animation)
	add_child(player)
	player.play("run")


func test_a_pump_moves_its_rate_exactly_and_stalls_at_a_full_outlet_under_every_rule():
	for rule in [0, 1, 2, 3]:
		tank(12, 10).flow_rule = rule
		world.running = false
		build(Rect2i(8, 0, 4, 10))
		for cell in cells_in(Rect2i(10, 2, 1, 6)):
			ground.erase_cell(cell)
		fill(Rect2i(0, 6, 8, 4))
		var pump = place(WaterPump.new(), Rect2i(2, 9, 3, 1), {"rate": 4.0, "outlet": marker(Vector2i(10, 2))})
		world.step(60)
		check_near(pump.total_pumped, 4.0, 1.0 if rule > 0 else 0.001, "a second under rule %d" % rule)
		check(not pump.is_stalled(), "it runs")
		world.step(1500)
		check_near(amount_in(Rect2i(10, 2, 1, 6)), 6.0, 0.001, "the tank")
		check_near(pump.total_pumped, 6.0, 0.05, "all that it moved")
		check(pump.is_stalled(), "it stalls under rule %d" % rule)
		if rule == 0:
			check_equal([world.get_total_amount(), world.get_stats().added, world.get_stats().removed], [32.0, 32.0, 0.0])
			check(world.is_settled(), "a stalled pump lets the water sleep")
		world.remove_liquid(Vector2i(10, 2), 1.0)
		world.step(60)
		check_near(pump.total_pumped, 7.0, 0.05, "it starts again")
		for node in [pump, world, ground]:
			node.free()


func test_a_pump_skims_one_liquid_and_runs_alike_on_a_thread():
	var results = []
	for threaded in [false, true]:
		tank(13, 8, [WATER, OIL]).threaded = threaded
		build(Rect2i(6, 0, 1, 8))
		fill(Rect2i(0, 6, 6, 2))
		fill(Rect2i(0, 5, 6, 1), 1)
		var pump = place(WaterPump.new(), Rect2i(0, 4, 6, 4), {"liquid": 1, "outlet": marker(Vector2i(9, 1))})
		await frames(120)
		world.running = false
		world.step(200 - world._world.open().sim.steps)
		check_near(amount_in(Rect2i(7, 0, 6, 8), 1), 6.0, 0.001, "oil")
		check_equal([amount_in(Rect2i(7, 0, 6, 8), 0), world.get_total_amount(0), world.get_total_amount(1)], [0.0, 12.0, 6.0])
		results.append(world.get_amounts(Rect2i(0, 0, 13, 8)))
		for node in [pump, world, ground]:
			node.free()
	check_equal(results[0], results[1])


func test_a_pump_names_what_is_wrong_with_its_outlet():
	tank(8, 6)
	fill(Rect2i(0, 5, 8, 1))
	var pump = place(WaterPump.new(), Rect2i(2, 5, 1, 1))
	world.step(3)
	check_error('choose it as "Outlet"')
	pump.outlet = marker(Vector2i(-1, 3))
	check("in rock" in pump._get_configuration_warnings()[0], "in rock")
	world.step(3)
	check(pump.is_stalled() and world.get_total_amount() == 8.0, "stalled")
	pump.outlet.free()
	world.step(3)
	check_error('choose it as "Outlet"')


func test_a_current_conveys_water_along_a_floor_and_up_steps():
	tank(40, 10)
	for step in 3:
		build(Rect2i(14 + step * 6, 9 - step, 18 - step * 6, 1))
	fill(Rect2i(0, 7, 8, 3))
	place(WaterCurrent.new(), Rect2i(0, 4, 32, 6), {"velocity": Vector2(200, 0)})
	world.step(1200)
	check(amount_in(Rect2i(32, 0, 8, 10)) > 14, "%s of 24 arrived" % amount_in(Rect2i(32, 0, 8, 10)))
	check_equal(world.get_total_amount(), 24.0)


func test_a_current_in_a_closed_pool_carries_things_and_heaps_little():
	tank(40, 12)
	fill(Rect2i(0, 6, 40, 6))
	var current = place(WaterCurrent.new(), Rect2i(0, 0, 40, 12), {"velocity": Vector2(-100, 0)})
	var crate = add_body(RigidBody2D.new(), box(16, 16), Vector2(600, 96), WaterBuoyancy.new())
	await physics_frames(240)
	check_near(crate.linear_velocity.x, -100.0, 6.0, "the crate")
	world.step(1200)
	check_near(level(39) - level(0), 1.0, 0.3, "the tilt")
	check_equal([world.get_flow(Vector2(300, 150)), world.get_flow(Vector2(300, 20))], [Vector2(-100, 0), Vector2.ZERO])
	current.enabled = false
	world.step(4000)
	check(world.is_settled() and world.get_flow(Vector2(300, 150)) == Vector2.ZERO, "off, the pool sleeps")


func test_a_gate_passes_more_the_wider_it_is_open():
	var passed = []
	for opening in [0.0, 0.25, 0.5, 1.0]:
		tank(40, 8)
		var gate = place(WaterBarrier.new(), Rect2i(10, 0, 1, 8))
		fill(Rect2i(0, 0, 10, 8))
		gate.opening = opening
		world.step(45)
		passed.append(amount_in(Rect2i(11, 0, 29, 8)))
		gate.scale.y = -1
		check_equal(world.is_solid(Vector2i(10, 7)), opening < 1, "turned over, it sinks into the floor")
		for node in [gate, world, ground]:
			node.free()
	check(passed[0] == 0 and passed[1] > 1 and passed[2] > passed[1] * 1.2 and passed[3] > passed[2], str(passed))


func test_an_island_of_any_shape_sheds_a_waterfall():
	tank(20, 16)
	var circle = CircleShape2D.new()
	circle.radius = 40
	var island = shaped([[circle, Vector2.ZERO]], Vector2(168, 120))
	var solid = cells_in(Rect2i(0, 0, 20, 16)).filter(world.is_solid)
	check(solid.size() == 21 and solid.all(func(cell): return world.cell_to_point(cell).distance_to(island.position) < 40), "its cells")
	place(WaterSource.new(), Rect2i(10, 0, 1, 1))
	for step in 120:
		world.step()
		check_equal(amount_in(Rect2i(9, 10, 3, 2)), 0.0)
	check(amount_in(Rect2i(0, 14, 20, 2)) > 3, "it runs off")
	island.get_child(0).disabled = true
	await physics_frames(2)
	check(not world.is_solid(Vector2i(10, 7)), "a disabled shape blocks nothing")


func test_thin_shapes_hold_water_at_any_angle():
	var segment = SegmentShape2D.new()
	segment.a = Vector2(0, -300)
	segment.b = Vector2(0, 300)
	for shape in [box(2, 600), box(15, 600), segment]:
		for angle in [0.0, 0.2, 0.6, PI / 4, -0.9]:
			tank(30, 8)
			var wall = shaped([[shape, Vector2.ZERO]], Vector2(243, 64))
			wall.rotation = angle
			await physics_frames(2)
			fill(Rect2i(0, 2, 8, 6))
			world.step(60)
			check_equal(amount_in(Rect2i(22, 0, 8, 8)), 0.0, "beyond %s at %s" % [shape, angle])
			for node in [wall, world, ground]:
				node.free()


func test_a_moving_cup_carries_its_water():
	tank(20, 16)
	var parts = [[box(96, 16), Vector2(0, 32)], [box(16, 80), Vector2(-40, 0)], [box(16, 80), Vector2(40, 0)]]
	var cup = shaped(parts, Vector2(80, 200), AnimatableBody2D.new())
	cup.sync_to_physics = false
	fill(Rect2i(3, 12, 4, 2))
	for way in [Vector2.UP, Vector2.RIGHT, Vector2.DOWN * 0.5]:
		for tick in 96:
			cup.position += way
			await physics_frames()
	await physics_frames(30)
	check_near(amount_in(Rect2i(9, 7, 4, 4)), 8.0, 0.01, "in the cup")
	check_equal(world.get_total_amount(), 8.0)


func test_a_barrier_names_the_parent_that_it_needs_and_refuses_a_huge_one():
	tank(8, 6)
	var barrier = place(WaterBarrier.new(), Rect2i(2, 2, 1, 1), {"use_parent_shapes": true})
	check_error('turn "Use Parent Shapes" off')
	check(not world.is_solid(Vector2i(2, 2)), "it blocks nothing")
	barrier.free()
	shaped([[box(1e6, 1e6), Vector2.ZERO]], Vector2.ZERO)
	check_error("512 by 512")


func test_an_animation_player_runs_a_tide_a_spout_and_a_gate():
	tank(41, 12)
	build(Rect2i(30, 0, 1, 12))
	fill(Rect2i(0, 8, 30, 4))
	var sea = place(WaterSource.new(), Rect2i(0, 8, 4, 4), {"mode": WaterSource.Mode.LEVEL, "rate": 100.0})
	var spout = place(WaterSource.new(), Rect2i(33, 1, 1, 1), {"enabled": false, "rate": 6.0})
	var gate = place(WaterBarrier.new(), Rect2i(36, 8, 1, 4))
	animate(sea, "position:y", [[0.0, 160.0], [3.0, 112.0], [4.0, 112.0], [7.0, 176.0]])
	animate(spout, "enabled", [[0.0, false], [1.0, true], [2.0, false], [3.0, false]], true)
	animate(gate, "opening", [[0.0, 0.0], [4.0, 0.0], [5.0, 1.0]])
	await frames(236)
	check_near(level(20), 5.0, 0.5, "high tide")
	check_near(spout.total_poured, 6.0, 0.25, "the spout")
	check_equal(amount_in(Rect2i(37, 0, 4, 12)), 0.0, "beyond the shut gate")
	await frames(300)
	check_near(level(20), 9.0, 0.5, "low tide")
	check(amount_in(Rect2i(37, 0, 4, 12)) > 1.5, "beyond the open gate")
