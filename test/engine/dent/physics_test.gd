extends "res://test/engine/dent/dent_suite.gd"
# Hits, and collision that follows. test/projects/dent_jolt.test.mjs runs this under Jolt too.


func depth_of(box):
	return box.dents[0].push.length() if box.dents.size() == 1 else NAN


func test_one_hit_makes_one_dent_on_every_kind_of_body():
	var cases = []
	for bounce in [0.0, 0.9]:
		for body in [StaticBody3D.new(), AnimatableBody3D.new(), CharacterBody3D.new(), RigidBody3D.new()]:
			var box = lane(body)
			box.ball = shoot(box)
			box.ball.physics_material_override = PhysicsMaterial.new()
			box.ball.physics_material_override.bounce = bounce
			box.before = attribute(box.instance, Mesh.ARRAY_VERTEX)
			cases.append(box)
	await physics_frames(60)
	for box in cases:
		if not check_equal(box.dents.size(), 1, "dents on a " + box.body.get_class()):
			continue
		check_equal(box.dents[0].by, box.ball)
		var after = attribute(box.instance, Mesh.ARRAY_VERTEX)
		check_near(longest_move(box.before, after), Vector3(0, 0, -0.087), 0.025, "dent on a " + box.body.get_class())
		check(range(after.size()).all(func(i): return after[i] == box.before[i] or box.before[i].distance_to(FRONT) < 0.4), "place")


func test_depth_follows_speed_both_masses_and_the_angle():
	var boxes = range(6).map(func(_i): return lane())
	boxes[3].denter.static_mass = 5.0
	shoot(boxes[0])
	shoot(boxes[1], SHOT * 2)
	shoot(boxes[2], SHOT, 20.0)
	shoot(boxes[3])
	ball(boxes[4].body.position + Vector3(-2, 0, 2.7), Vector3(10, 0, -10))
	shoot(boxes[5], SHOT, 5000.0)
	await physics_frames(30)
	var plain = sqrt(5.0 * (100 - 4) / 60000)
	var expected = [plain, sqrt(5.0 * (400 - 4) / 60000), plain * 2, plain / sqrt(2), plain, 0.25]
	for i in boxes.size():
		check_near(depth_of(boxes[i]), expected[i], 0.002, "depth %d" % i)
	check(boxes[1].dents[0].radius > boxes[0].dents[0].radius, "a harder hit is wider")


func test_a_turned_body_dents_where_it_was_hit():
	var body = RigidBody3D.new()
	body.basis = Basis(Vector3.UP, PI / 2)
	var box = lane(body)
	var before = attribute(box.instance, Mesh.ARRAY_VERTEX)
	shoot(box, SHOT, 50.0)
	await physics_frames(30)
	check_near(longest_move(before, attribute(box.instance, Mesh.ARRAY_VERTEX)).normalized(), Vector3.RIGHT, 0.05)


func test_fast_balls_dent_with_continuous_collision():
	var boxes = [lane(), lane(RigidBody3D.new())]
	for box in boxes:
		ball(box.body.position + Vector3(0, 0, 8), SHOT * 6, 0.2).continuous_cd = true
	await physics_frames(30)
	for box in boxes:
		check_near(depth_of(box), sqrt(0.2 * 3596 / 60000), 0.003, box.body.get_class())


func test_resting_sliding_rolling_and_slow_touches_make_none():
	var slab = cube(20)
	slab.size = Vector3(16, 1, 16)
	var ground = lane(StaticBody3D.new(), {}, slab)
	ground.shape.shape = BoxShape3D.new()
	ground.shape.shape.size = slab.size
	# Dented, so that they slide over the seams of its pieces.
	ground.denter.dent(Vector3(7, 0.5, 7), Vector3.DOWN * 0.1, 1.5)
	ball(Vector3(0, 0.7, 3), Vector3.ZERO, 5000.0, 1.0)
	ball(Vector3(-7, 0.7, -3), Vector3(8, 0, 0), 50.0, 1.0)
	var sledge = target(cube(), RigidBody3D.new())
	sledge.body.position = Vector3(-6, 1, 0)
	sledge.body.linear_velocity = Vector3(8, 0, 0)
	sledge.body.physics_material_override = PhysicsMaterial.new()
	sledge.body.physics_material_override.friction = 0.1
	var touched = lane()
	ball(touched.body.position + Vector3.BACK, SHOT * 0.15)
	await physics_frames(48)
	check_equal([ground.dents.size(), sledge.dents.size(), touched.dents.size()], [1, 0, 0])
	check(sledge.body.position.x > -2, "the sledge slid")


func test_a_dropped_box_dents_once_and_comes_to_rest():
	var ground = StaticBody3D.new()
	add_shape(ground).shape.size = Vector3(20, 1, 20)
	ground.position.y = -0.5
	add_child(ground)
	var body = RigidBody3D.new()
	body.mass = 10
	body.position.y = 2.5
	var box = target(cube(), body)
	await physics_frames(150)
	check_equal(box.dents.size(), 1)
	check_near(box.dents[0].push.normalized(), Vector3.UP, 0.01)
	check_near(body.position, Vector3(0, 0.5 - depth_of(box), 0), 0.02, "on its flattened side")
	check(body.linear_velocity.length() < 0.05, "at rest")


func test_characters_dent_and_are_dented_by_running_into_things():
	var walls = [lane(), lane(RigidBody3D.new())]
	var runners = []
	for wall in walls:
		var body = CharacterBody3D.new()
		body.position = wall.body.position + Vector3(0, 0, 3)
		runners.append(target(cube(), body))
	for i in 50:
		await physics_frames()
		for runner in runners:
			runner.body.velocity = SHOT * 0.5
			runner.body.move_and_slide()
	for i in 2:
		var other = [10000.0, 50.0][i]
		var expected = sqrt(80 * other / (80 + other) * 21 / 60000 / 2)
		check_near(depth_of(walls[i]), expected, 0.003, "wall")
		check_near(depth_of(runners[i]), expected, 0.003, "runner")


func test_contact_reports_are_lent_and_given_back():
	var box = lane()
	var neighbour = target()
	neighbour.body.position.y = 1.5
	var passer = ball(Vector3(2, 0, 5), SHOT)
	await physics_frames(30)
	neighbour.body.free()
	check(PhysicsServer3D.body_get_max_contacts_reported(passer.get_rid()) > 0, "while near")
	await physics_frames(40)
	check_equal(PhysicsServer3D.body_get_max_contacts_reported(passer.get_rid()), 0)
	check(box.dents.is_empty(), "no dent")


func test_rubber_springs_back_clay_stays_and_impacts_can_be_off():
	var rubber = lane(StaticBody3D.new(), {"material": load("res://addons/mesh_dent/materials/rubber.tres")})
	var clay = lane(StaticBody3D.new(), {"material": load("res://addons/mesh_dent/materials/clay.tres")})
	var metal = lane(StaticBody3D.new(), {"material": load("res://addons/mesh_dent/materials/sheet_metal.tres")})
	var off = lane(StaticBody3D.new(), {"dent_on_impact": false})
	var before = places(rubber.instance)
	for box in [rubber, clay, metal, off]:
		shoot(box)
	await physics_frames(16)
	var early = longest_move(before, places(rubber.instance)).length()
	await physics_frames(8)
	var later = longest_move(before, places(rubber.instance)).length()
	check(early > 0.1 and later > 0 and later < early, "rubber eases out: %f, %f" % [early, later])
	await physics_frames(30)
	check(rubber.instance.mesh is BoxMesh, "rubber is whole again")
	check(depth_of(clay) > depth_of(metal), "clay is softer")
	check(off.dents.is_empty(), "off")


func test_a_hit_on_a_coarse_mesh_says_what_to_set():
	shoot(lane(StaticBody3D.new(), {}, BoxMesh.new()))
	await physics_frames(20)
	check_error("max_edge_length")


func test_a_hit_reaches_a_mesh_that_is_smaller_than_its_shape():
	var mesh = cube()
	mesh.size = Vector3.ONE * 0.4
	var box = lane(StaticBody3D.new(), {}, mesh)
	shoot(box)
	await physics_frames(20)
	check_near(box.dents[0].point, FRONT * 0.4, 0.01)


func test_a_ray_into_a_static_dent_hits_its_floor():
	var boxes = [lane(), lane(AnimatableBody3D.new()), lane(), lane(StaticBody3D.new(), {"update_collision": false})]
	boxes[2].instance.scale = Vector3(-2, 1, 1)
	for step in [[1, 0.4], [1, 0.3], [0, 0.5]]:
		for box in boxes:
			if step[0] == 1:
				box.denter.dent(box.body.position + Vector3(0, 0, step[1] + 0.1), INWARD, 0.4)
			else:
				box.denter.repair()
		await physics_frames(2)
		for box in boxes:
			var hit = ray(box.body.position + Vector3(0.001, 0.002, 2), box.body.position)
			check_near(hit.position.z, step[1] if box.denter.update_collision else 0.5, 0.003)
			check_equal(hit.collider, box.body)
			check_near(ray(box.body.position + Vector3(0.01, 2, 0), box.body.position).position.y, 0.5, 0.001, "top")
	check_equal(enabled_shapes(boxes[0].body), [boxes[0].shape.shape])


func test_a_moving_body_gets_small_hulls_and_keeps_its_balance():
	var box = lane(RigidBody3D.new())
	box.shape.position.y = -0.125
	await physics_frames(2)
	var state = PhysicsServer3D.body_get_direct_state(box.body.get_rid())
	var balance = [state.center_of_mass_local, state.inverse_inertia]
	box.denter.dent(FRONT, INWARD * 2, 0.45)
	await physics_frames(2)
	var hulls = enabled_shapes(box.body).slice(1)
	check(hulls.size() in range(2, 7) and hulls.all(func(s): return s.points.size() <= 32), "hulls")
	check_near(ray(Vector3(0.001, 0.002, 2), Vector3.ZERO).position.z, 0.3, 0.02, "floor")
	check_near(ray(Vector3(0.45, -0.45, 2), Vector3(0.45, -0.45, 0)).position.z, 0.5, 0.005, "beside the dent")
	for stage in 2:
		check_near(state.center_of_mass_local, balance[0], 1e-4)
		check_near(state.inverse_inertia, balance[1], 1e-4)
		box.denter.update_collision = false
		await physics_frames(2)
	check_equal(enabled_shapes(box.body), [box.shape.shape])


func test_a_flat_sheet_works_on_a_moving_body():
	var sheet = QuadMesh.new()
	var box = lane(RigidBody3D.new(), {"max_edge_length": 0.1}, sheet)
	box.shape.shape = box_shape(Vector3(1, 1, 0.01))
	box.denter.dent(Vector3.ZERO, INWARD * 2, 0.3)
	await physics_frames(4)
	check_near(ray(Vector3(0.45, 0.4, 2), Vector3(0.45, 0.4, -1)).position.z, 0.005, 0.005)
	check(ray(Vector3(0.01, 0.01, -2), Vector3(0.01, 0.01, 1)).position.z < -0.15, "the bulge behind")


func test_shapes_of_meshes_that_do_not_dent_stay():
	var box = lane()
	var other = add_mesh(box.body, BoxMesh.new())
	var other_shape = add_shape(box.body)
	other.position.x = 0.9
	other_shape.position.x = 0.9
	var unseen = add_shape(box.body)
	unseen.position.y = 4
	box.denter.meshes = [box.instance] as Array[MeshInstance3D]
	box.denter.dent(FRONT, INWARD, 0.3)
	await physics_frames(2)
	var counts = Array(box.body.get_shape_owners()).map(box.body.shape_owner_get_shape_count)
	check(counts[0] > 1 and counts.slice(1) == [1, 1], "shapes of each node: %s" % [counts])


func test_a_dented_body_still_stops_balls_and_dents_again():
	var boxes = [lane(), lane(RigidBody3D.new())]
	for shot in 3:
		var balls = boxes.map(func(box): return shoot(box))
		await physics_frames(30)
		for i in 2:
			check(balls[i].position.z > boxes[i].body.position.z + 0.3, "the ball is outside")
			check_equal(boxes[i].dents.size(), shot + 1, "dents on a " + boxes[i].body.get_class())
			balls[i].free()
		boxes[1].body.linear_velocity = Vector3.ZERO
		boxes[1].body.angular_velocity = Vector3.ZERO


func test_the_engine_is_the_one_asked_for():
	var is_jolt = get_viewport().world_3d.direct_space_state.get_class().begins_with("Jolt")
	check_equal(is_jolt, OS.has_environment("EXPECT_JOLT"))


func test_a_hit_on_a_posed_mesh_dents_what_was_under_it():
	var thing = skinned_target()
	for bone in 2:
		thing.skeleton.set_bone_pose_rotation(bone, Quaternion(Vector3.UP, PI / 2))
	var before = places(thing.instance)
	shoot(thing)
	await physics_frames(20)
	check_near(longest_move(before, places(thing.instance)), Vector3.RIGHT * 0.089, 0.003, "in the bind pose")
	check_near(thing.dents[0].point, FRONT, 0.01, "as posed")


func test_glancing_hits_make_one_dent_each():
	var clay = load("res://addons/mesh_dent/materials/clay.tres")
	var boxes = range(6).map(func(_i): return lane(StaticBody3D.new(), {"material": clay}))
	for i in boxes.size():
		var velocity = Vector3(2 + i * 2, 0, -12)
		ball(boxes[i].body.position + Vector3(-0.2, 0, 0.7) - velocity * 0.15, velocity)
	await physics_frames(40)
	check_equal(boxes.map(func(box): return box.dents.size()), [1, 1, 1, 1, 1, 1])


func test_collision_follows_on_a_turned_and_scaled_body():
	var box = lane()
	box.body.transform = Transform3D(Basis.from_euler(Vector3(0.3, 2, -1)).scaled(Vector3.ONE * 3), Vector3(5, -2, 1))
	var point = box.body.to_global(FRONT)
	var outward = box.body.basis.z.normalized()
	box.denter.dent(point, -outward * 0.2, 1.0)
	await physics_frames(2)
	check_near(ray(point + outward + Vector3.ONE * 0.002, point - outward).position, point - outward * 0.2, 0.005)


func test_sleeping_and_frozen_bodies_dent():
	var boxes = [lane(RigidBody3D.new()), lane(RigidBody3D.new())]
	boxes[1].body.freeze = true
	await physics_frames(50)
	check(boxes[0].body.sleeping, "asleep")
	boxes.map(shoot)
	await physics_frames(25)
	check_near(depth_of(boxes[0]), 0.0853, 0.002, "sleeping")
	check_near(depth_of(boxes[1]), 0.0894, 0.002, "frozen")


func test_a_denter_outlives_its_body_and_works_on_another():
	var first = lane()
	await physics_frames(2)
	first.body.remove_child(first.denter)
	first.body.free()
	var second = lane()
	second.denter.free()
	second.body.add_child(first.denter)
	shoot(second)
	await physics_frames(25)
	check_equal(first.dents.size(), 1, "dents")


func test_a_hit_where_there_is_no_mesh_gives_no_advice():
	var box = lane()
	box.shape.shape = box_shape(Vector3(5, 1, 1))
	ball(Vector3(2.2, 0, 2.5), SHOT)
	await physics_frames(25)
	check_equal(box.dents, [])
