extends "res://test/engine/dent/dent_suite.gd"
# The shape of a dent, steady force, followers, blasts, shots and replays. It runs under Jolt too.

const CAR = Vector3(1.6, 0.8, 3)
const CAR_BODY = preload("res://addons/mesh_dent/materials/car_body.tres")


# It faces along z. `hits` lists what it has emitted for replays.
func car(speed = 0.0, settings = {}):
	var made = slab(CAR, 0.1, RigidBody3D.new(), settings.merged({"material": material({"stiffness": 1.5e6}), "max_depth": 0.6}))
	made.body.mass = 1000
	made.body.linear_velocity.z = speed
	made.hits = []
	made.denter.hit_taken.connect(made.hits.append)
	return made


func ahead(thing, shape, offset = Vector3.ZERO):
	return block(thing.body.position + Vector3(0, 0, 3.5) + offset, shape)


func pole():
	var shape = CylinderShape3D.new()
	shape.radius = 0.12
	shape.height = 4
	return shape


func nose_at(thing, x):
	return z_range(thing, func(v): return v.z == 1.5 and absf(v.x - x) < 0.01)


func test_a_wall_flattens_a_pole_notches_and_an_edge_creases():
	var cars = range(4).map(func(_i): return car(12.0))
	var depth = sqrt(1000 * 10000.0 / 11000 * 140 / 1.5e6)
	ahead(cars[0], Vector3(6, 6, 1))
	ahead(cars[1], pole())
	ahead(cars[2], Vector3(2, 6, 2), Vector3.BACK).rotation.y = PI / 4
	var level = ahead(cars[3], box_mesh(Vector3(6, 6, 1), 1).create_trimesh_shape())
	level.collision_layer = 0xffffffff
	await physics_frames(40)
	for thing in [cars[0], cars[3]]:
		check_near(z_range(thing, func(v): return v.z == 1.5), Vector2.ONE * (1.5 - depth), 0.035, "the nose against a wall")
		check_equal(z_range(thing, func(v): return v.z == -1.5), Vector2(-1.5, -1.5), "the tail")
		var now = attribute(thing.instance, Mesh.ARRAY_VERTEX)
		check(range(now.size()).any(func(i): return absf(now[i].y - thing.rest[i].y) > 0.02), "the bonnet folds")
	check_near(nose_at(cars[1], 0.0), Vector2.ONE * (1.5 - depth), 0.03, "the notch, from top to bottom")
	check_near(nose_at(cars[1], 0.8), Vector2.ONE * 1.5, 0.01, "beside the notch")
	for x in [0.0, 0.1, -0.1]:
		check_near(nose_at(cars[2], x), Vector2.ONE * (1.5 - depth + absf(x)), 0.05, "the crease at %s" % x)
	await physics_frames(30)
	for x in [0.01, 0.7]:
		var from_above = ray(cars[1].body.to_global(Vector3(x, 1, 1.45)), cars[1].body.to_global(Vector3(x, 0, 1.45)))
		check_equal(from_above.get("collider") == cars[1].body, x > 0.5, "the collider at %s" % x)


func test_repeated_crashes_go_on_crushing_up_to_the_limit():
	var thing = car()
	ahead(thing, Vector3(6, 6, 1))
	var start = thing.body.transform
	for expected in [1.21, 0.92, 0.9]:
		thing.body.transform = start
		thing.body.linear_velocity = Vector3(0, 0, 12)
		thing.body.angular_velocity = Vector3.ZERO
		await physics_frames(45)
		check_near(nose_at(thing, 0.0).x, expected, 0.04)


func test_two_bodies_share_a_crash_by_their_stiffness():
	var soft = car(10.0)
	var stiff = car(0.0, {"material": material({"stiffness": 4.5e6})})
	stiff.body.position = soft.body.position + Vector3(0, 0, 4)
	await physics_frames(30)
	var depths = [soft.dents[0].push.length(), stiff.dents[0].push.length()]
	check_near(depths[0] / depths[1], 3.0, 0.01)
	check_near(1.5e6 * depths[0] ** 2 + 4.5e6 * depths[1] ** 2, 500.0 * (100 - 4), 2500, "twice the energy")


func test_a_thin_plate_does_not_slide_and_close_panels_do_not_cross():
	var plate = slab(Vector3(1, 1, 0.1), 0.1, RigidBody3D.new())
	plate.body.linear_velocity.z = 10
	block(plate.body.position + Vector3(0, 0, 2), Vector3(4, 4, 2))
	var skin = slab(Vector3(1, 1, 0.01), 0.05)
	ball(skin.body.position + Vector3(0, 0, 1), SHOT, 20.0).continuous_cd = true
	await physics_frames(30)
	check_near(z_range(plate, func(v): return v.z < -0.04), Vector2.ONE * -0.05, 0.002, "the plate's back")
	check(z_range(plate, func(v): return v.z > 0.04).y < 0.0, "its front")
	var now = attribute(skin.instance, Mesh.ARRAY_VERTEX)
	var backs = {}
	for i in now.size():
		if skin.rest[i].z < 0:
			backs[skin.rest[i].snappedf(0.025)] = now[i].z
	check(skin.denter.get_damage() > 0.05, "the skin is dented")
	check(range(now.size()).all(func(i): return skin.rest[i].z < 0 or now[i].z > backs[skin.rest[i].snappedf(0.025)] + 0.005), "faces in order")


func test_a_heavy_load_sinks_in_and_stops_and_a_light_one_does_not():
	var cases = []
	for mass in [2000.0, 7000.0]:
		var table = slab(Vector3(2, 1, 2), 0.1)
		block(table.body.position + Vector3(0, 0.752, 0), Vector3.ONE * 0.5, RigidBody3D.new()).mass = mass
		cases.append(table)
	await physics_frames(200)
	check_equal(cases[0].dents, [])
	check_near(cases[1].denter.get_displacement(cases[1].body.position + Vector3(0, 0.5, 0)).y, -(7000 * 9.8 - 60000) / 60000, 0.03)


func test_a_press_crushes_what_is_held_and_only_pushes_what_is_free():
	var things = [slab(Vector3.ONE, 0.1, RigidBody3D.new(), {"max_depth": 0.5}), slab(Vector3.ONE, 0.1, StaticBody3D.new(), {"max_depth": 0.5}), slab(Vector3.ONE, 0.1, RigidBody3D.new())]
	block(things[0].body.position - Vector3(0, 0, 1), Vector3(4, 4, 1))
	for thing in things:
		var plate = block(thing.body.position + Vector3(0, 0, 1.02), Vector3(3, 3, 1), AnimatableBody3D.new())
		create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).tween_property(plate, "position:z", 0.7, 1.0)
	await physics_frames(90)
	for thing in things.slice(0, 2):
		check_near(z_range(thing, func(v): return v.z == 0.5), Vector2.ONE * 0.2, 0.07, "the top of a " + thing.body.get_class())
		check_near(z_range(thing, func(v): return v.z == -0.5), Vector2.ONE * -0.5, 0.01, "its bottom")
	check_equal(things[2].dents, [])


func test_a_scrape_along_a_wall_marks_that_side():
	var thing = car(15.0, {"material": CAR_BODY})
	thing.body.constant_force.x = 4000
	block(thing.body.position + Vector3(1.301, 0, 10), Vector3(1, 4, 40))
	await physics_frames(60)
	var sides = [0.8, -0.8].map(func(x): return thing.denter.get_displacement(thing.body.to_global(Vector3(x, 0, 0))).length())
	check(sides[0] > 0.005 and sides[0] < 0.06 and sides[1] < 0.002, "the sides: %s" % [sides])


func test_ragdolls_and_bodies_on_no_layer_dent_and_a_filter_keeps_others_off():
	var boxes = range(4).map(func(_i): return lane())
	var skeleton = Skeleton3D.new()
	var simulator = PhysicalBoneSimulator3D.new()
	var bone = PhysicalBone3D.new()
	skeleton.add_bone("hip")
	skeleton.position.y = 2
	bone.set("bone_name", "hip")
	bone.mass = 40
	add_shape(bone, box_shape(Vector3.ONE * 0.3))
	simulator.add_child(bone)
	skeleton.add_child(simulator)
	add_child(skeleton)
	shoot(boxes[1]).collision_layer = 0
	for box in boxes.slice(2):
		box.denter.hit_filter = func(by): return by.mass > 10
	shoot(boxes[2])
	shoot(boxes[3], SHOT, 20.0)
	await physics_frames(2)
	simulator.physical_bones_start_simulation()
	await physics_frames(50)
	check_equal(boxes.map(func(box): return box.dents.size()), [1, 1, 0, 1])


func test_followers_ride_along_stay_rigid_and_go_home():
	var box = target()
	var lamp = add_mesh(box.body, box_mesh(Vector3.ONE * 0.2, 0.05))
	lamp.position = FRONT
	var far = add_mesh(box.body, BoxMesh.new())
	far.position = -FRONT
	box.denter.followers = [lamp, far] as Array[Node3D]
	box.body.rotation.y = 1.0
	box.denter.dent(box.body.to_global(FRONT), box.body.basis * INWARD, 0.3)
	check_near(lamp.position, FRONT + INWARD, 0.001)
	check(lamp.mesh is BoxMesh, "the lamp is rigid")
	check_near(far.position, -FRONT, 1e-6)
	check_near(box.denter.get_displacement(box.body.to_global(FRONT)), box.body.basis * INWARD, 0.001)
	check_near(box.denter.get_damage_at(box.body.to_global(FRONT), 0.01), 0.4, 0.001)
	check_equal(box.denter.get_damage_at(box.body.to_global(-FRONT), 0.4), 0.0)
	far.position.x = 0.25
	box.denter.repair(0.5)
	check_near(lamp.position, FRONT + INWARD / 2, 0.001)
	box.denter.repair()
	check_equal(lamp.position, FRONT)
	check_near(far.position, Vector3(0.25, 0, -0.5), 1e-6, "a move of the game's own")
	far.free()
	box.denter.dent(box.body.to_global(FRONT), box.body.basis * INWARD, 0.3)
	await frames(2)
	box.denter.free()
	check_equal(lamp.position, FRONT, "once the denter has gone")


func test_wheels_dent_only_when_listed_and_drive_on_from_where_they_are_pushed():
	block(Vector3(0, -0.5, 0), Vector3(90, 1, 90))
	var body = VehicleBody3D.new()
	var wheels: Array[Node3D] = []
	body.mass = 500
	body.position.y = 0.9
	for corner in [Vector3(0.5, -0.4, 0.5), Vector3(-0.5, -0.4, 0.5), Vector3(0.5, -0.4, -0.5), Vector3(-0.5, -0.4, -0.5)]:
		wheels.append(VehicleWheel3D.new())
		wheels[-1].position = corner
		wheels[-1].suspension_stiffness = 60
		wheels[-1].damping_compression = 4
		wheels[-1].damping_relaxation = 4
		add_mesh(wheels[-1], box_mesh(Vector3.ONE * 0.3, 0.1))
		body.add_child(wheels[-1])
	var thing = target(cube(), body)
	wheels[0].owner = body
	wheels[0].get_child(0).owner = body
	await physics_frames(60)
	var before = wheels[0].position
	thing.denter.dent(body.to_global(Vector3(0.5, -0.4, 0.5)), INWARD, 0.4)
	check(wheels[0].get_child(0).mesh is BoxMesh, "the tyre is whole")
	thing.denter.followers = wheels
	await physics_frames(20)
	check_near(wheels[0].position, before + INWARD, 0.02)
	check(wheels[0].is_in_contact() and wheels[0].get_index() == 0 and wheels[0].get_child(0).owner == body, "the wheel works")
	thing.denter.meshes = [thing.instance, wheels[1].get_child(0)] as Array[MeshInstance3D]
	thing.denter.dent(wheels[1].global_position, INWARD, 0.4)
	check(wheels[1].get_child(0).mesh is ArrayMesh, "a listed tyre dents")
	thing.denter.repair()
	await physics_frames(20)
	check_near(wheels[0].position, before, 0.02)


func test_shaders_get_each_vertex_damage():
	var box = lane(StaticBody3D.new(), {"damage_in_shaders": true})
	var before = places(box.instance)
	box.denter.dent(FRONT, INWARD, 0.3)
	var middle = before.find(FRONT) * 4
	check_equal(attribute(box.instance, Mesh.ARRAY_CUSTOM3)[middle], 102)
	check_equal(attribute(box.instance, Mesh.ARRAY_CUSTOM3)[before.find(-FRONT) * 4], 0)
	box.denter.max_depth = 0.5
	check_equal(attribute(box.instance, Mesh.ARRAY_CUSTOM3)[middle], 51)


func test_a_blast_dents_the_side_that_faces_it():
	var thing = car()
	thing.denter.blast(Vector3(0, 0, 9), 0.4, 5.0)
	check_equal(thing.dents, [], "out of reach")
	thing.denter.blast(Vector3(0, 0, 2.5), 0.2, 50.0)
	check_near(nose_at(thing, 0.0).x, 1.5 - 0.2 * 0.98 ** 2, 0.01)
	check_equal(z_range(thing, func(v): return v.z == -1.5), Vector2(-1.5, -1.5), "the far side")


func test_every_shot_lands_on_the_mesh_whatever_the_collider():
	var random = RandomNumberGenerator.new()
	random.seed = 18
	var sphere = SphereMesh.new()
	sphere.radius = 0.3
	sphere.height = 0.6
	sphere.radial_segments = 32
	sphere.rings = 16
	var thing = target(sphere)
	for shot in 30:
		var from = Vector3(random.randfn(), random.randfn(), random.randfn()).normalized() * 9
		var aim = Vector3(random.randfn(), random.randfn(), random.randfn()).normalized() * (0.25 if shot > 0 else 0.0)
		check(thing.denter.shoot(from, aim - from, 0.002, 0.08), "it meets the mesh")
		check_near(thing.dents[shot].point.length(), 0.3, 0.012)
	check(not thing.denter.shoot(Vector3(0.4, 0.4, 9), Vector3.FORWARD, 0.03, 0.1), "a miss")
	check(not thing.denter.shoot(Vector3(0, 0, 1), Vector3.BACK, 0.03, 0.1), "behind the muzzle")


func test_hits_replay_within_a_millimetre_anywhere():
	var thing = car(14.0, {"material": CAR_BODY})
	var copy = car()
	copy.body.transform = Transform3D(Basis.from_euler(Vector3(0.5, 2, 1)), Vector3(300, 20, -90))
	ahead(thing, pole(), Vector3(0.5, 0, 0))
	await physics_frames(50)
	thing.denter.blast(thing.body.to_global(Vector3(2, 0.5, 0)), 0.8, 3.0)
	thing.denter.shoot(thing.body.to_global(Vector3(0, 4, 0)), -thing.body.basis.y, 0.05, 0.3)
	thing.denter.dent(thing.body.to_global(Vector3(0, 0, -1.5)), Vector3(0.1, 0, 0), 0.4)
	check(thing.hits.size() >= 4 and thing.hits.all(func(hit): return hit.size() <= 1000), "small hits")
	for hit in thing.hits:
		check_equal(copy.denter.replay_hit(hit), OK)
	var moves = [thing, copy].map(func(one): return attribute(one.instance, Mesh.ARRAY_VERTEX))
	check_near(longest_move(moves[0], moves[1]), Vector3.ZERO, 0.001)
	check_equal([copy.hits.size(), copy.dents.size()], [0, thing.dents.size()], "signals of a replay")


func test_damaged_hits_are_refused_and_forged_ones_stay_within_the_limit():
	var box = slab(Vector3.ONE, 0.25)
	var hits = []
	box.denter.hit_taken.connect(hits.append)
	box.denter.blast(FRONT * 2, 0.2, 2.0)
	var before = box.denter.save_state()
	var newer = hits[0].duplicate()
	newer[1] = 2
	for case in [[PackedByteArray(), "not a hit"], [before, "not a hit"], [hits[0].slice(0, -1), "checksum"], [newer, "newer"]]:
		check_equal(box.denter.replay_hit(case[0]), ERR_INVALID_DATA)
		check_error(case[1])
	check_equal(box.denter.save_state(), before)
	var random = RandomNumberGenerator.new()
	random.seed = 18
	for attempt in 200:
		var bytes = hits[0].slice(0, -4)
		bytes[2] = attempt % 3
		for change in 2:
			bytes.encode_float(4 + 4 * random.randi_range(0, 20), [0.0, -1.0, 1e-30, 1e9, NAN, random.randf()][random.randi() % 6])
		var context = HashingContext.new()
		context.start(HashingContext.HASH_SHA256)
		context.update(bytes)
		if box.denter.replay_hit(bytes + context.finish().slice(0, 4)) != OK:
			check_error("out of range")
		check(attribute(box.instance, Mesh.ARRAY_VERTEX).all(func(v): return v.length() < 2.0), "finite and near")
		box.denter.repair()


func test_a_stored_hit_of_version_1_replays():
	var box = slab(Vector3.ONE, 0.1)
	check_equal(box.denter.replay_hit(FileAccess.get_file_as_bytes("res://test/fixtures/dent/version_1.hit")), OK)
	check_near(box.denter.get_displacement(FRONT), Vector3(0, 0, -0.089), 0.003)


func test_a_crash_and_a_repair_are_spread_over_frames_and_end_as_a_load_does():
	var thing = slab(CAR, 0.05, RigidBody3D.new(), {"material": CAR_BODY, "max_depth": 0.6})
	var copy = slab(CAR, 0.05, StaticBody3D.new(), {"max_depth": 0.6})
	thing.body.mass = 1000
	thing.body.linear_velocity.z = 15
	ahead(thing, pole(), Vector3(0.6, 0, 0))
	thing.denter.refresh()
	await physics_frames(60)
	get_tree().paused = true
	for frame in 20:
		thing.denter.repair(0.03)
		await frames()
	await frames(70)
	copy.denter.load_state(thing.denter.save_state())
	check(thing.denter.get_damage() > 0, "dented")
	for slot in [Mesh.ARRAY_VERTEX, Mesh.ARRAY_NORMAL]:
		check_near(longest_move(attribute(thing.instance, slot), attribute(copy.instance, slot)), Vector3.ZERO, 0.002, "array %d" % slot)


func test_a_hit_under_way_is_announced_before_a_save_holds_it():
	var thing = car(12.0, {"max_edge_length": 0.08})
	thing.denter.refresh()
	ahead(thing, Vector3(6, 6, 1))
	for tick in 30:
		if not thing.denter._model.has_hits():
			await physics_frames()
	check(thing.hits.is_empty(), "under way")
	var saved = thing.denter.save_state()
	check(thing.hits.size() == 1 and saved.size() > 1000, "announced and saved")


func test_every_kind_of_scenery_flattens_a_crate():
	var heights = HeightMapShape3D.new()
	heights.map_width = 5
	heights.map_depth = 5
	var grid = GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box_shape(Vector3.ONE * 2), Transform3D()])
	grid.set_cell_item(Vector3i(0, -1, 0), 0)
	var csg = CSGBox3D.new()
	csg.size = Vector3(4, 2, 4)
	csg.use_collision = true
	var crates = range(5).map(func(_i): return slab(Vector3.ONE, 0.125, RigidBody3D.new()))
	block(Vector3.ZERO, heights)
	grid.position = Vector3(19, 0, -1)
	csg.position = Vector3(40, -1, 0)
	[grid, csg].map(add_child)
	block(Vector3(60, -1, 0), Vector3.ONE).scale = Vector3.ONE * 2
	block(Vector3(80, -9, 0), WorldBoundaryShape3D.new())
	for crate in crates:
		crate.body.position.y = -8 if crate == crates[4] else 1
		crate.body.linear_velocity.y = -5
	await physics_frames(25)
	for i in crates.size():
		var now = attribute(crates[i].instance, Mesh.ARRAY_VERTEX)
		var bottom = range(now.size()).filter(func(v): return crates[i].rest[v].y == -0.5).map(func(v): return now[v].y)
		check_near(Vector2(bottom.min(), bottom.max()), Vector2.ONE * -0.37, 0.04, "the bottom on floor %d" % i)
