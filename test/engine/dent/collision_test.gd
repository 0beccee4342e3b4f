extends "res://test/engine/dent/dent_suite.gd"
# A dented body goes on working. It runs under Jolt, and with physics on its own thread, too.

const TOP = Vector3(0, 0.5, 0)


func both_kinds():
	return [lane(), lane(RigidBody3D.new())]


func surface(thing, from, to):
	return ray(thing.body.to_global(from), thing.body.to_global(to)).get("position", Vector3.INF) - thing.body.position


func test_a_collider_moves_only_where_and_as_far_as_the_mesh():
	var things = both_kinds()
	for thing in things:
		thing.shape.shape = box_shape(Vector3(0.7, 1, 1))
		thing.denter.dent(thing.body.position + FRONT, INWARD * 0.01, 0.3)
	await physics_frames(5)
	for thing in things:
		check_equal(enabled_shapes(thing.body), [thing.shape.shape], "after a scratch")
		thing.denter.dent(thing.body.position + FRONT, INWARD * 2, 0.3)
	await physics_frames(5)
	for thing in things:
		check_near(surface(thing, Vector3(2, 0.1, -0.3), Vector3(0, 0.1, -0.3)).x, 0.35, 0.002, "the side")
		check_near(surface(thing, Vector3(0.01, 0.01, 2), Vector3(0.01, 0.01, 0)).z, 0.3, 0.02, "the dent")
		check_near(surface(thing, Vector3(0.2, 0.45, 2), Vector3(0.2, 0.45, 0)).z, 0.5, 0.01, "beside it")


func test_the_hollow_between_shapes_stays_open():
	var things = both_kinds()
	for thing in things:
		thing.shape.shape = box_shape(Vector3(1, 0.2, 1))
		thing.shape.position.y = -0.4
		add_shape(thing.body, box_shape(Vector3(1, 1, 0.3))).position.z = 0.35
		thing.denter.dent(thing.body.position + Vector3(0.5, 0.5, 0.5), INWARD, 0.4)
	await physics_frames(5)
	for thing in things:
		check_near(surface(thing, Vector3(0, 2, -0.2), Vector3(0, -1, -0.2)).y, -0.3, 0.002, "the bed")
		check(surface(thing, Vector3(0.48, 0.48, 2), Vector3(0.48, 0.48, 0)).z < 0.43, "the dented corner")


func test_every_kind_of_shape_follows():
	var heights = HeightMapShape3D.new()
	heights.map_data = PackedFloat32Array([0.5, 0.5, 0.5, 0.5])
	var capsule = CapsuleShape3D.new()
	capsule.height = 1
	capsule.radius = 0.4
	var cylinder = CylinderShape3D.new()
	cylinder.height = 1
	var things = []
	for shape in [SphereShape3D.new(), capsule, cylinder, cube(0).create_convex_shape(), cube(3).create_trimesh_shape(), heights]:
		for thing in [lane()] if shape is ConcavePolygonShape3D or shape == heights else both_kinds():
			thing.shape.shape = shape
			thing.denter.dent(thing.body.position + TOP, Vector3(0, -0.2, 0), 0.45)
			things.append(thing)
	await physics_frames(20)
	for thing in things:
		var title = "%s on a %s" % [thing.shape.shape.get_class(), thing.body.get_class()]
		check_near(surface(thing, Vector3(0.002, 2, 0.001), Vector3(0.002, 0, 0.001)).y, 0.3, 0.01 if thing.body is StaticBody3D else 0.09, title)


func test_the_users_shape_node_stays_in_charge():
	var things = both_kinds()
	for step in 7:
		for thing in things:
			match step:
				0: thing.denter.dent(thing.body.position + FRONT, INWARD * 2, 0.45)
				1: thing.shape.disabled = true
				2: thing.denter.dent(thing.body.position + TOP, Vector3(0, -0.2, 0), 0.3)
				3: thing.shape.disabled = false
				4: thing.shape.shape = box_shape(Vector3(1, 1, 0.8))
				5: thing.shape.shape.size.z = 0.9
				6: thing.denter.repair()
		await physics_frames(70 if step in [4, 5] else 5)
		for thing in things:
			var hit = ray(thing.body.position + Vector3(0.002, 0.001, 2), thing.body.position)
			if check_equal(hit.is_empty(), step in [1, 2], "a miss in step %d" % step) and not hit.is_empty():
				check_equal(thing.body.shape_owner_get_owner(thing.body.shape_find_owner(hit.shape)), thing.shape)
				check_near(hit.position.z, [0.3, 0, 0, 0.3, 0.21, 0.25, 0.45][step], 0.04, "step %d" % step)


func test_dents_and_repairs_make_no_body_leave_an_area_or_a_floor():
	var ground = slab(Vector3(6, 1, 6), 0.3)
	var crate = target(cube(), RigidBody3D.new())
	crate.body.position = Vector3(1.5, 1, 1.5)
	crate.body.contact_monitor = true
	crate.body.max_contacts_reported = 8
	var areas = [block(Vector3.ZERO, Vector3.ONE * 12, Area3D.new()), block(Vector3(1.9, 0.6, 1.9), Vector3.ONE * 0.4, Area3D.new())]
	await physics_frames(60)
	var heard = []
	for emitter in areas + [crate.body]:
		emitter.body_entered.connect(func(body): heard.append([emitter, "+", body]))
		emitter.body_exited.connect(func(body): heard.append([emitter, "-", body]))
	for step in 5:
		if step < 3:
			ground.denter.dent(Vector3(-1, 0.5, -step), Vector3(0, -0.1, 0), 0.8)
			crate.denter.dent(crate.body.to_global(Vector3(step * 0.1, 0.5, 0)), Vector3(0, -0.15, 0), 0.4)
		else:
			ground.denter.repair(0.5 * (step - 2))
			crate.denter.repair(0.5 * (step - 2))
		await physics_frames(20)
		check_equal(heard, [], "signals in step %d" % step)
		heard.clear()


func test_a_sleeping_body_drops_into_a_dent_and_a_repair_lifts_it():
	var floors = range(3).map(func(_i): return slab(Vector3(4, 1, 4), 0.2))
	floors[2].shape.shape = box_mesh(Vector3(4, 1, 4), 1).create_trimesh_shape()
	var crates = floors.map(func(one): return block(one.body.position + Vector3(0, 0.6, 0), Vector3.ONE * 0.2, RigidBody3D.new()))
	await physics_frames(20)
	for crate in crates:
		crate.sleeping = true
	for one in floors:
		one.denter.dent(one.body.position + TOP, Vector3(0, -0.25, 0), 1.5)
	await physics_frames(80)
	for i in 3:
		check_near(crates[i].position.y, 0.36, 0.03, "in the dent")
		floors[i].denter.repair(0.9 if i == 0 else 1.0)
	await physics_frames(40)
	for i in 3:
		check_near(crates[i].position.y, 0.575 if i == 0 else 0.6, 0.025, "lifted from floor %d" % i)


func test_inertia_follows_the_mass_and_the_users_own():
	var box = lane(RigidBody3D.new())
	# Outside a physics tick, where a body's state cannot be read if physics has its own thread.
	await frames(2)
	box.denter.dent(FRONT, INWARD * 2, 0.45)
	await physics_frames(4)
	check(enabled_shapes(box.body).size() > 1, "it has hulls")
	for case in [["mass", 600.0, 0.01], ["inertia", Vector3.ONE * 4, 0.25], ["inertia", Vector3.ZERO, 0.01]]:
		box.body.set(case[0], case[1])
		await physics_frames(3)
		check_near(PhysicsServer3D.body_get_direct_state(box.body.get_rid()).inverse_inertia, Vector3.ONE * case[2], 0.001)
	box.denter.repair()
	await physics_frames(4)
	box.body.mass = 6
	await physics_frames(3)
	check_near(PhysicsServer3D.body_get_direct_state(box.body.get_rid()).inverse_inertia, Vector3.ONE, 0.01)


func test_a_hit_dents_and_the_collider_follows():
	var things = both_kinds()
	for thing in things:
		thing.body.set("mass", 1e5)
		block(thing.body.position + Vector3(0, 0, 3), Vector3(2, 2, 0.5), RigidBody3D.new()).linear_velocity = SHOT * 3
	await physics_frames(50)
	for thing in things:
		check(surface(thing, Vector3(0, 0, 0.55), Vector3.ZERO).z < 0.42, "the front of a " + thing.body.get_class())
