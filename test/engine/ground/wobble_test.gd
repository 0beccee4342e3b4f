extends "ground_suite.gd"
# A MeshDenter whose material wobbles. test/projects/ground_jolt.test.mjs runs this again under Jolt.

const JELLY = preload("res://addons/mesh_dent/materials/jelly.tres")


# A cube of a metre, whose base is at `at`.
func add_jelly(body = StaticBody3D.new(), at = Vector3.ZERO, material = JELLY):
	var instance = MeshInstance3D.new()
	instance.mesh = BoxMesh.new()
	var denter = MeshDenter.new()
	denter.material = material
	denter.max_edge_length = 0.0 if material.wobble == 1 else 0.1
	body.add_child(instance)
	body.add_child(denter)
	add_body(body, shape_of("Box"), at + Vector3(0, 0.5, 0))
	return denter


func throw_ball(mass = 2.0, speed = 6.0):
	var ball = add_rigid(shape_of("Sphere", {radius = 0.1}), mass, Vector3(-1, 0.8, 0))
	ball.linear_velocity.x = speed
	get_tree().create_timer(0.3).timeout.connect(ball.queue_free)


func poke(denter, depth = 0.2, from = Vector3(-2, 0.3, 0)):
	var middle = denter.global_position
	return denter.shoot(middle + from, -from, depth, 0.2)


# Of the tetrahedron at one of the cube's corners, as a share of its volume at rest.
func volume_of(denter):
	var corners = [Vector3.ZERO, Vector3.RIGHT, Vector3.UP, Vector3.BACK].map(func(way):
		var rest = denter.global_transform * (way - Vector3.ONE * 0.5)
		return rest + denter.get_displacement(rest))
	return Basis(corners[1] - corners[0], corners[2] - corners[0], corners[3] - corners[0]).determinant()


func is_working(node):
	return node.get_children(true).any(func(child): return child.is_processing_internal())


func test_a_hit_swings_the_whole_body_on_its_base_with_its_volume_kept_and_it_comes_to_rest():
	var denter = add_jelly()
	var mesh = denter.get_parent().get_child(0).mesh
	var listeners = RenderingServer.frame_pre_draw.get_connections().size()
	var hitters = []
	denter.dented.connect(func(_point, _push, _radius, by): hitters.append(by is RigidBody3D))
	await physics_frames(3)
	throw_ball()
	var sways = []
	for frame in 200:
		await frames()
		sways.append(denter.get_displacement(Vector3(0.5, 1, 0)).x)
		check_near(volume_of(denter), 1.0, 0.001, "the volume")
		check_near(denter.get_displacement(Vector3(0.5, 0, 0.5)).y, 0.0, 0.005, "the base")
	var turns = range(1, 200).filter(func(i): return sways[i] * sways[i - 1] < 0).size()
	check(sways.max() > 0.08 and sways.min() < -0.04 and turns >= 6, "the far top edge went from %s to %s, %d times" % [sways.min(), sways.max(), turns])
	check(sways.find(sways.max()) < sways.find(sways.min()), "away from the ball first")
	check_equal([sways[-1], denter.get_damage(), hitters], [0.0, 0.0, [true]])
	check_equal(denter.get_parent().get_child(0).mesh, mesh, "its mesh is never copied")
	check(not is_working(denter) and RenderingServer.frame_pre_draw.get_connections().size() == listeners, "nothing runs at rest")


func test_a_landing_squashes_it_down_and_outwards():
	add_body(StaticBody3D.new(), shape_of("Box", {size = Vector3(9, 1, 9)}), Vector3(0, -0.5, 0))
	var body = RigidBody3D.new()
	body.mass = 10
	var denter = add_jelly(body, Vector3(0, 1, 0))
	await denter.dented
	await frames(4)
	check(denter.get_displacement(body.transform * Vector3(0, 0.5, 0)).y < -0.12, "the top comes down")
	check(denter.get_displacement(body.transform * Vector3(0.5, 0, 0)).x > 0.03, "the side goes out")
	check_near(denter.get_displacement(body.transform * Vector3(0, -0.5, 0)), Vector3.ZERO, 0.01, "the base stays")
	await frames(200)
	check(not is_working(denter), "lying there does not keep it going")


func test_a_body_in_the_air_swings_about_its_middle():
	var body = RigidBody3D.new()
	body.gravity_scale = 0
	var denter = add_jelly(body)
	await physics_frames(2)
	poke(denter, 0.2, Vector3(-2, 0, 0))
	await frames(3)
	check(denter.get_displacement(Vector3(-0.5, 0.5, 0)).x > 0.05 and denter.get_displacement(Vector3(0.5, 0.5, 0)).x < -0.05)
	check_near(denter.get_displacement(body.position), Vector3.ZERO, 0.0001)


func test_a_bag_that_hangs_does_not_swing_on_its_base():
	var body = RigidBody3D.new()
	var denter = add_jelly(body)
	var hook = PinJoint3D.new()
	hook.position.y = 2
	hook.node_a = body.get_path()
	add_child(hook)
	await physics_frames(10)
	poke(denter)
	await frames(7)
	check(denter.get_displacement(Vector3(0, 1, 0)).length() > 0.03, "it swings")
	check_near(denter.get_displacement(body.position), Vector3.ZERO, 0.001, "its middle")


func test_a_harder_hit_swings_it_further_and_a_blast_does_too():
	var peaks = []
	for hit in [func(_it): throw_ball(0.2, 4.0), func(_it): throw_ball(), func(it): it.blast(Vector3(-2, 0.5, 0), 0.5, 5.0)]:
		var denter = add_jelly()
		await physics_frames(3)
		hit.call(denter)
		var peak = 0.0
		for frame in 30:
			await frames()
			peak = max(peak, denter.get_displacement(Vector3(0, 1, 0)).length())
		peaks.append(peak)
		check_equal(denter.get_damage(), 0.0)
		denter.get_parent().free()
	check(peaks[0] > 0.01 and peaks[1] > 2 * peaks[0] and peaks[2] > 0.05, str(peaks))


func test_any_run_of_hits_at_any_pace_keeps_it_whole():
	var random = RandomNumberGenerator.new()
	random.seed = 11
	var material = JELLY.duplicate()
	var denter = add_jelly(StaticBody3D.new(), Vector3.ZERO, material)
	denter.max_depth = 1e6
	for frame in 300:
		Engine.time_scale = [0.01, 1.0, 4.0, 60.0][frame % 4] if frame > 150 else 1.0
		material.wobble_frequency = [0.1, 4.0, 30.0, 60.0][floori(frame / 20.0) % 4]
		poke(denter, pow(10, random.randf_range(-3, 6)), Vector3(random.randfn(), random.randfn(), random.randfn()).normalized() * 2)
		await frames()
		check_near(volume_of(denter), 1.0, 0.001, "the volume in frame %d" % frame)
		check(denter.get_displacement(Vector3(0.5, 1, 0.5)).length() < 1.0, "a corner in frame %d" % frame)
	Engine.time_scale = 1.0
	await frames(200)
	check_equal(denter.get_displacement(Vector3(0.5, 1, 0.5)), Vector3.ZERO)


func test_the_swing_is_the_same_however_time_is_cut_up():
	var moves = []
	for scale in [0.25, 1.0, 6.0]:
		Engine.time_scale = scale
		var denter = add_jelly()
		await frames(2)
		poke(denter)
		await frames(roundi(6 / scale))
		moves.append(denter.get_displacement(Vector3(0, 1, 0)))
		denter.get_parent().free()
	Engine.time_scale = 1.0
	check(moves[0].length() > 0.05, "it swings")
	check_near(moves[1], moves[0], 0.001)
	check_near(moves[2], moves[0], 0.001)


func test_a_share_of_a_hit_swings_and_the_rest_dents():
	var depths = []
	for share in [0.0, 0.75]:
		var material = DentMaterial.new()
		material.wobble = share
		var denter = add_jelly(StaticBody3D.new(), Vector3.ZERO, material)
		poke(denter, 0.2, Vector3(-2, 0, 0))
		check_equal(is_working(denter), share > 0)
		await frames(200)
		depths.append(denter.get_displacement(Vector3(-0.5, 0.5, 0)).x)
		denter.get_parent().free()
	check_near(depths[1], depths[0] * 0.25, 0.005)


func test_a_replay_swings_a_copy_alike_and_is_not_sent_on():
	var denter = add_jelly()
	var copy = add_jelly(StaticBody3D.new(), Vector3(9, 0, 0))
	var echoes = []
	denter.hit_taken.connect(func(hit): check_equal(copy.replay_hit(hit), OK))
	copy.hit_taken.connect(echoes.append)
	poke(denter)
	await frames(5)
	check(denter.get_displacement(Vector3(0, 1, 0)).length() > 0.05 and echoes.is_empty())
	check_near(copy.get_displacement(Vector3(9, 1, 0)), denter.get_displacement(Vector3(0, 1, 0)), 0.001)


func test_it_may_lose_its_mesh_or_leave_the_tree_while_it_swings():
	var denter = add_jelly()
	var body = denter.get_parent()
	poke(denter)
	await frames(2)
	remove_child(body)
	add_child(body)
	check(not is_working(denter), "it stops when taken out")
	poke(denter)
	check(is_working(denter), "and swings again")
	body.get_child(0).free()
	RenderingServer.frame_pre_draw.emit()
	await frames(2)
	body.free()
	RenderingServer.frame_pre_draw.emit()


func test_a_landing_on_soft_ground_is_a_hit_from_any_height():
	var ground = add_ground(Vector2(40, 10), {soil = load("res://addons/mesh_dent/soils/sand.tres")})
	var denters = []
	for i in 12:
		var body = RigidBody3D.new()
		body.mass = 40
		denters.append(add_jelly(body, Vector3(i * 3 - 17, 0.5 + i * 0.3, 0)))
	await frames(65)
	for denter in denters:
		check(is_working(denter) and ground.get_depth(denter.global_position) > 0.005, "at %s" % denter.global_position)


func test_jelly_that_lies_in_snow_feels_a_hit():
	add_ground()
	var body = RigidBody3D.new()
	body.mass = 40
	var denter = add_jelly(body, Vector3(0, 1.2, 0))
	await frames(200)
	throw_ball()
	await frames(12)
	check(denter.get_displacement(Vector3(0, 1, 0)).x > 0.05)


func test_bad_numbers_are_refused():
	var material = JELLY.duplicate()
	for property in ["wobble", "wobble_frequency", "wobble_time"]:
		for bad in [NAN, INF, -1.0, 1e9]:
			material.set(property, bad)
			check_error(property)
			check_equal(material.get(property), JELLY.get(property))
