extends "ground_suite.gd"
# Bodies on a DentGround. test/projects/ground_jolt.test.mjs runs this again under Jolt.


func test_the_engine_is_the_one_asked_for():
	var is_jolt = ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"
	check_equal(is_jolt, OS.has_environment("EXPECT_JOLT"))


func test_a_heavier_body_sinks_deeper_and_rests_on_its_floor():
	var ground = add_ground()
	var masses = [2.0, 20.0, 200.0, 20000.0]
	var balls = range(4).map(func(i): return add_rigid(shape_of("Sphere"), masses[i], Vector3(i * 3 - 5, 0.5, 1)))
	await physics_frames(90)
	var depths = balls.map(func(ball): return ground.get_depth(ball.position))
	for i in 4:
		check(depths[i] > (depths[i - 1] * 1.6 if i > 0 else 0.005), "depths %s" % [depths])
		check_near(balls[i].position.y - 0.5, -depths[i], 0.03, "the bottom of ball %d" % i)
	check_near(depths[3], ground.max_depth, 0.005, "the deepest")
	await physics_frames(240)
	for i in 4:
		check_near(ground.get_depth(balls[i].position), depths[i], 0.003, "ball %d does not dig itself in" % i)


func test_a_crate_leaves_a_flat_print_of_its_own_shape_with_a_rim():
	var ground = add_ground()
	var size = Vector3(2, 0.5, 0.8)
	var corners = range(8).map(func(i): return AABB(-size / 2, size).get_endpoint(i))
	var shapes = [shape_of("Box", {size = size}), shape_of("ConvexPolygon", {points = PackedVector3Array(corners)})]
	var crates = [add_rigid(shapes[0], 1630, Vector3(-3, 0.25, 0)), add_rigid(shapes[1], 1630, Vector3(3, 0.25, 0))]
	for crate in crates:
		crate.rotation.y = 0.5
	await physics_frames(150)
	for crate in crates:
		# 10 kPa presses snow in by 10 cm, and the print is a little wider than the crate.
		var depth = ground.get_depth(crate.position)
		check_near(depth, 0.085, 0.015, "depth")
		check_near(crate.position.y, 0.25 - depth, 0.03, "height")
		for corner in corners:
			check_near(ground.get_depth(crate.transform * (corner * 0.95)), depth, 0.012, "a corner")
		var beside = depths_along(ground, crate.transform * Vector3(0, 0, 0.5), crate.transform * Vector3(0, 0, 1.0))
		check(beside.min() < -0.2 * depth and beside[-1] == 0, "the rim: %s" % [beside])
		check(crate.sleeping, "it falls asleep")


func test_every_kind_of_shape_leaves_a_print():
	var ground = add_ground(Vector2(30, 10))
	var meshes = [SphereMesh.new(), PrismMesh.new()]
	var shapes = [shape_of("Capsule", {height = 1.0, radius = 0.3}), shape_of("Cylinder", {height = 1.0})]
	shapes += meshes.map(func(mesh): return mesh.create_convex_shape()) + meshes.map(func(mesh): return mesh.create_trimesh_shape())
	for i in shapes.size():
		add_body(AnimatableBody3D.new(), shapes[i], Vector3(i * 3 - 9, 0.5, 0))
	await physics_frames(3)
	for i in shapes.size():
		check_near(depth_at(ground, i * 3 - 9, 0), 0.07, 0.05, "shape %d" % i)
		check_equal(depth_at(ground, i * 3 - 9, 1.2), 0.0, "beside shape %d" % i)


func test_a_car_leaves_two_unbroken_ruts_at_any_speed_and_rides_in_them():
	for speed in [3.0, 15.0, 50.0]:
		var ground = add_ground(Vector2(1000, 1000))
		var car = add_car(1200, Vector3.ZERO)
		car.rotation.y = 0.6
		var way = car.basis
		await physics_frames(100)
		var rest = car.position.y
		var heights = []
		for tick in 90:
			car.apply_central_impulse((way.z * speed - car.linear_velocity).slide(Vector3.UP).limit_length(2.0) * car.mass)
			await physics_frames()
			heights.append(car.position.y - rest)
		check(heights.max() < 0.04 and heights.min() > -0.04, "at %s m/s it rides from %s to %s" % [speed, heights.min(), heights.max()])
		var end = car.position
		for side in [-0.8, 0.8]:
			var rut = depths_along(ground, way.x * side, end + way.x * side)
			check(rut.min() > 0.08 and rut.max() < 0.2, "at %s m/s a rut is from %s to %s" % [speed, rut.min(), rut.max()])
		check_equal(depths_along(ground, Vector3.ZERO, end).max(), 0.0, "between the ruts")
		ground.free()
		car.free()


func test_wheels_that_are_bodies_carry_the_chassis_joined_to_them():
	var ground = add_ground()
	var loose = add_rigid(shape_of("Sphere"), 10, Vector3(5, 0.5, 0))
	var chassis = add_rigid(shape_of("Box"), 400, Vector3(0, 1.2, 0))
	var wheels = [Vector3(-1, 0.5, -1), Vector3(1, 0.5, -1), Vector3(0, 0.5, 1.5)].map(func(at): return add_rigid(shape_of("Sphere"), 10, at))
	for wheel in wheels:
		var joint = PinJoint3D.new()
		joint.position = wheel.position
		joint.node_a = chassis.get_path()
		joint.node_b = wheel.get_path()
		add_child(joint)
	await physics_frames(10)
	check(ground.get_depth(wheels[0].position) > 2 * ground.get_depth(loose.position))


func test_a_character_walks_on_at_full_speed_and_leaves_a_trail():
	for shape in [shape_of("Capsule", {radius = 0.3}), shape_of("Box", {size = Vector3(0.5, 2, 0.5)})]:
		var ground = add_ground()
		var walker = add_body(CharacterBody3D.new(), shape, Vector3(-6, 1, -5))
		var grounded = 0
		for tick in 210:
			var walk = Vector3(4, 0, 3) if tick >= 30 else Vector3.ZERO
			walker.velocity = walk + Vector3(0, walker.velocity.y - 9.8 / 60, 0)
			walker.move_and_slide()
			grounded += int(tick >= 30 and walker.is_on_floor())
			await physics_frames()
		check_near(Vector2(walker.position.x, walker.position.z), Vector2(6, 4), 0.4, "%s: where it ends" % shape)
		check(grounded >= 175, "on the floor in %d of 180 ticks" % grounded)
		check(depths_along(ground, Vector3(-6, 0, -5), walker.position).min() > 0.03, "the trail is unbroken")
		check_near(walker.position.y - 1, -ground.get_depth(walker.position), 0.03, "it walks in its trail")
		ground.free()
		walker.free()


func test_a_foot_that_is_lifted_leaves_separate_prints_and_one_that_is_dragged_a_line():
	var ground = add_ground()
	var foot = add_body(AnimatableBody3D.new(), shape_of("Box", {size = Vector3(0.12, 0.1, 0.28)}), Vector3(0, 1, 0))
	for at in [Vector3(0, 0.05, 0), Vector3(0, 3, 0.5), Vector3(0, 0.05, 1.5), Vector3(1, 0.05, 2.5)]:
		foot.position = at
		await physics_frames(3)
	check(depth_at(ground, 0, 0) > 0.05 and depth_at(ground, 0, 1.5) > 0.05, "the prints")
	check_equal(depth_at(ground, 0, 0.75), 0.0, "between them")
	check(depths_along(ground, Vector3(0, 0, 1.5), Vector3(1, 0, 2.5)).min() > 0.04, "the line")


func test_nothing_trips_on_a_seam():
	add_ground(Vector2(40, 40)).physics_material_override = PhysicsMaterial.new()
	get_child(0).physics_material_override.friction = 0.0
	var bodies = [add_rigid(shape_of("Box"), 100, Vector3(-15, 0.5, -8)), add_rigid(shape_of("Sphere"), 30, Vector3(-15, 0.5, 0))]
	await physics_frames(40)
	for body in bodies:
		body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
		body.linear_velocity = Vector3(8, 0, 3)
	var highest = -1.0
	for tick in 180:
		await physics_frames()
		highest = max(highest, bodies[0].position.y - 0.5, bodies[1].position.y - 0.5)
	check(highest < 0.0, "thrown to %s" % highest)
	for body in bodies:
		check_near(body.linear_velocity, Vector3(8, 0, 3), 0.3, "its velocity after 25 m")


func test_nothing_falls_through_however_fast():
	for settings in [{}, {height_map = hills(), height_scale = 1.0}]:
		var ground = add_ground(Vector2(20, 20), settings)
		var bodies = []
		for i in 8:
			var shape = shape_of("Sphere", {radius = 0.08}) if i % 2 else shape_of("Box", {size = Vector3.ONE * 0.2})
			bodies.append(add_rigid(shape, 5, Vector3(i * 1.43 - 5, 3 + i * 0.3, i * 0.7 - 2.857)))
			bodies[i].linear_velocity.y = -15.0 * (i + 1)
		var rids = bodies.map(func(body): return body.get_rid())
		await physics_frames(60)
		for body in bodies:
			var above = body.position.y - floor_at(body.position.x, body.position.z, rids)
			check(above > 0, "a body is %s above the floor" % above)
			body.free()
		ground.free()


func test_a_fall_makes_a_deeper_hollow():
	var ground = add_ground()
	add_rigid(shape_of("Sphere"), 20, Vector3(-3, 0.5, 0))
	add_rigid(shape_of("Sphere"), 20, Vector3(3, 4.5, 0))
	await physics_frames(80)
	check(depth_at(ground, 3, 0) > 1.8 * depth_at(ground, -3, 0))


func test_a_repair_lifts_what_has_sunk_and_a_press_drops_what_sleeps():
	var ground = add_ground()
	var ball = add_rigid(shape_of("Sphere", {radius = 0.1}), 0.2, Vector3(1, 0.1, 1))
	await physics_frames(90)
	check(ball.sleeping, "asleep")
	ground.press(ball.position, 1.0, 0.3)
	await physics_frames(90)
	check_near(ball.position.y, -0.2, 0.03, "in the hollow")
	ground.repair()
	await physics_frames(30)
	check_near(ball.position.y, 0.1, 0.04, "on top again")


func test_a_sleeping_crate_follows_the_ground_down_and_up_and_leaves_nothing_behind():
	var ground = add_ground()
	var crate = add_rigid(shape_of("Box", {size = Vector3.ONE * 0.5}), 20, Vector3(0, 0.25, 0))
	await physics_frames(90)
	check(crate.sleeping, "asleep")
	ground.press(Vector3.ZERO, 1.5, 0.25)
	await physics_frames(90)
	check_near(crate.position.y, 0.0, 0.03, "in the hollow")
	ground.repair()
	await physics_frames(90)
	check_near(crate.position.y, 0.23, 0.03, "on top again")
	crate.free()
	ground.press(Vector3.ZERO, 1.5, 0.25)
	await physics_frames(2)
	check_near(floor_at(0, 0), -0.25, 0.002)


func test_a_ray_finds_the_floor_of_every_track_and_the_ground_everywhere():
	var random = RandomNumberGenerator.new()
	random.seed = 7
	for settings in [{}, {height_map = hills(), height_scale = 3.0}]:
		var ground = add_ground(Vector2(50, 23), settings)
		var places = range(400).map(func(_i): return Vector2(random.randf_range(-24.9, 24.9), random.randf_range(-11.4, 11.4)))
		# On the seams and corners of chunks too.
		places += range(-15, 16).map(func(i): return Vector2(i * 50.0 / 32, 0)) + range(-7, 8).map(func(i): return Vector2(0, i * 23.0 / 16))
		await physics_frames(2)
		var untouched = places.map(func(at): return floor_at(at.x, at.y))
		for i in range(0, places.size(), 9):
			ground.press(Vector3(places[i].x + 0.1, 0, places[i].y), random.randf_range(0.3, 2.0), random.randf_range(0.1, 0.3))
		await physics_frames(2)
		for i in places.size():
			var at = places[i]
			check_near(floor_at(at.x, at.y), untouched[i] - depth_at(ground, at.x, at.y), 0.004, "the floor at %s" % at)
		check_equal(ray_at(places[0].x, places[0].y).collider, ground)
		check(is_nan(floor_at(25.3, 0)), "nothing beyond the edge")
		ground.free()


func test_a_ray_finds_the_slope_of_a_wall():
	add_ground().press(Vector3.ZERO, 1.0, 0.3)
	await physics_frames(2)
	check(ray_at(0.8, 0.02).normal.x < -0.4 and ray_at(0.02, -0.8).normal.z > 0.4)


func test_a_car_climbs_hills_in_its_tracks():
	var ground = add_ground(Vector2(60, 60), {height_map = hills(), height_scale = 3.0})
	await physics_frames(2)
	var car = add_car(1200, Vector3(8, floor_at(8, -25) + 0.2, -25))
	car.engine_force = 1200
	var depths = []
	for tick in 300:
		await physics_frames()
		if tick > 60:
			depths.append(ground.get_depth(car.get_child(0).get_contact_point()))
	check(car.position.z > 0 and car.basis.y.y > 0.9, "it ends at %s" % car.position)
	check(depths.min() > 0.06, "the least depth under a wheel is %s" % depths.min())


func test_a_ground_that_is_moved_and_tilted_takes_tracks_and_collision_along():
	var ground = add_ground()
	ground.press(Vector3(2, 0, 0), 1.0, 0.2)
	ground.transform = Transform3D(Basis.from_euler(Vector3(0.1, 1.0, 0)), Vector3(100, 5, -40))
	var hollow = ground.transform * Vector3(2, -0.2, 0)
	var crate = add_rigid(shape_of("Box"), 500, ground.transform * Vector3(-3, 0.5, 0))
	crate.basis = ground.basis
	await physics_frames(40)
	check_near(ground.get_depth(hollow), 0.2, 0.001)
	check_near(floor_at(hollow.x, hollow.z), hollow.y, 0.005)
	check_near(ground.get_depth(crate.position), 0.07, 0.02)


func test_bodies_that_do_not_stand_on_it_leave_nothing():
	var ground = add_ground(Vector2(20, 20), {ignored_layers = 4})
	var ghost = add_rigid(shape_of("Sphere"), 100, Vector3(-6, 0.5, 0))
	ghost.collision_mask = 2
	ghost.collision_layer = 2
	var ignored = add_rigid(shape_of("Sphere"), 100, Vector3(-3, 0.5, 0))
	ignored.collision_layer = 4
	add_body(StaticBody3D.new(), shape_of("Box", {size = Vector3(2, 0.2, 2)}), Vector3(0, 0.1, 0))
	add_rigid(shape_of("Sphere"), 100, Vector3(0, 0.7, 0))
	var in_tunnel = add_body(CharacterBody3D.new(), shape_of("Sphere"), Vector3(4, -2, 0))
	var untouched = ground.save_state()
	await physics_frames(60)
	check_equal(ground.save_state(), untouched)
	check(ghost.position.y < -2 and in_tunnel.position.y == -2, "nothing lifts them")
	check_near(ignored.position.y, 0.5, 0.03)


func test_collision_follows_its_layers_and_its_place_in_the_tree():
	var ground = add_ground()
	ground.press(Vector3.ZERO, 1.0, 0.2)
	for hide in [func(on): ground.collision_layer = 0 if on else 1, func(on): ground.process_mode = PROCESS_MODE_DISABLED if on else PROCESS_MODE_INHERIT, func(on): (remove_child if on else add_child).call(ground)]:
		hide.call(true)
		await physics_frames(2)
		check(is_nan(floor_at(0, 0)) and is_nan(floor_at(8, 8)), "gone")
		hide.call(false)
		await physics_frames(2)
		check_near(floor_at(0, 0), -0.2, 0.002)
		check_near(floor_at(8, 8), 0.0, 0.002)


func test_tracks_fill_in_but_not_under_a_body():
	var ground = add_ground(Vector2(50, 50), {fill_speed = 0.1})
	var untouched = [ground.save_state(), ground.get_child_count(true)]
	ground.press(Vector3(5, 0, 5), 3.0, 0.2)
	var ball = add_rigid(shape_of("Sphere"), 200, Vector3(-5, 0.5, 0))
	await physics_frames(60)
	check_near(depth_at(ground, 5, 5), 0.1, 0.005, "after a second")
	check_near(floor_at(5, 5), -0.1, 0.015, "its collision")
	await physics_frames(90)
	check_equal(depth_at(ground, 5, 5), 0.0)
	check(ground.get_depth(ball.position) > 0.07 and ball.position.y < 0.44, "the ball stays down")
	ball.free()
	await physics_frames(100)
	check_equal([ground.save_state(), ground.get_child_count(true)], untouched, "all is freed")
	check_near(floor_at(5, 5), 0.0, 0.001)


func test_a_body_may_change_its_shapes_or_go_at_any_time():
	var ground = add_ground()
	var car = add_car(1000, Vector3.ZERO)
	var foot = add_body(AnimatableBody3D.new(), shape_of("Box", {size = Vector3(0.3, 1, 0.3)}), Vector3(5, 0.5, 0))
	await physics_frames(5)
	car.get_child(0).free()
	foot.get_child(0).shape.size.x = 3.0
	await physics_frames(3)
	car.get_child(-1).free()
	await physics_frames(25)
	check(depth_at(ground, 6.3, 0) > 0.01, "the larger print")


func test_a_body_over_the_limit_gets_one_warning():
	var ground = add_ground(Vector2(100, 100))
	add_body(AnimatableBody3D.new(), shape_of("Box", {size = Vector3(40, 1, 40)}), Vector3(0, 0.5, 0))
	await physics_frames(3)
	check_error("Raise cell_size")
	await physics_frames(45)
	check_equal(depth_at(ground, 0, 0), 0.0)
