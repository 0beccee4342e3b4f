extends "res://test/engine/dent/dent_suite.gd"
# Bending, and the hammer. It runs under Jolt too.

const POST = Vector3(0.2, 3, 0.2)


func bendable(size, body = StaticBody3D.new()):
	return slab(size, 0.1, body, {"material": material({"bend": 1.0})})


func moved(thing, place):
	return thing.denter.get_displacement(thing.body.to_global(place))


func test_a_post_leans_from_its_foot_and_keeps_its_thickness_and_length():
	var post = bendable(POST)
	var lantern = Node3D.new()
	lantern.position.y = 1.5
	post.body.add_child(lantern)
	post.denter.followers = [lantern] as Array[Node3D]
	ball(Vector3(0, -0.7, 1.5), SHOT, 60.0)
	await physics_frames(40)
	var top = Vector3(0, 1.5, 0) + moved(post, Vector3(0, 1.5, 0))
	check(top.z < -0.5, "the top leans away: %s" % top)
	check_near(moved(post, Vector3(0, -1.5, 0)), Vector3.ZERO, 0.002, "the foot")
	check_near(top.distance_to(Vector3(0, -1.5, 0)), 3.0, 0.03, "the length")
	for y in [-1.3, -0.7, 0.0, 1.4]:
		var across = Vector3(0, 0, 0.2) + moved(post, Vector3(0, y, 0.1)) - moved(post, Vector3(0, y, -0.1))
		check_near(across.length(), 0.2, 0.03, "the thickness at %s" % y)
	check(post.denter.get_damage() > 0, "there is a dent on top")
	check_near(lantern.position, top, 0.002)
	check(lantern.basis.y.z < -0.15, "the lantern tilts")
	var middle = Vector3(0, 1.2, 0) + moved(post, Vector3(0, 1.2, 0))
	check_near(ray(middle + Vector3.RIGHT, middle).get("position", Vector3.INF), middle + Vector3(0.1, 0, 0), 0.01, "the collider")
	check(ray(Vector3(1, 1.2, 0), Vector3(-1, 1.2, 0)).is_empty(), "nothing where it stood")
	check(post.denter.shoot(middle + Vector3.RIGHT, Vector3.LEFT, 0.03, 0.15), "a shot finds it")
	check_near(moved(post, Vector3(0.1, 1.2, 0)).x, -0.03, 0.003, "and dents it there")


func test_a_rail_bows_between_its_ends_and_a_free_beam_about_its_middle():
	var rail = bendable(Vector3(4, 0.3, 0.1))
	var beam = bendable(Vector3(4, 0.3, 0.3), RigidBody3D.new())
	var tapped = bendable(Vector3(4, 0.3, 0.1))
	for thing in [rail, beam]:
		shoot(thing, SHOT, 60.0).continuous_cd = true
	shoot(tapped, SHOT * 0.25)
	await physics_frames(70)
	check(moved(rail, Vector3.ZERO).z < -0.15, "the rail's middle")
	for x in [-1.83, 1.83]:
		check_near(moved(rail, Vector3(x, 0, 0)), Vector3.ZERO, 0.02, "its end")
	var bow = [-1.9, 0.0, 1.9].map(func(x): return (beam.body.basis.inverse() * moved(beam, Vector3(x, 0, -0.15))).z)
	check(bow[0] > 0.04 and bow[1] < -0.04 and bow[2] > 0.04, "the beam: %s" % [bow])
	var tip = beam.body.to_global(Vector3(1.8, 0, 0.15)) + moved(beam, Vector3(1.8, 0, 0.15))
	check_near(ray(tip + beam.body.basis.z, tip - beam.body.basis.z).get("position", Vector3.INF), tip, 0.05, "its collider")
	check_equal(moved(tapped, Vector3(1, 0, 0)), Vector3.ZERO, "a light hit")


func test_close_panels_do_not_cross_however_far_it_bends():
	var post = bendable(POST)
	var panel = add_mesh(post.body, box_mesh(Vector3(0.2, 3, 0.004), 0.1))
	panel.position.z = -0.108
	for blow in 6:
		post.denter.blast(Vector3(0, -0.9, 0.2), 0.6, 1.0)
	var faces = TriangleMesh.new()
	faces.create_from_faces(post.instance.mesh.duplicate().get_faces())
	var now = places(panel)
	var indices = attribute(panel, Mesh.ARRAY_INDEX)
	check(moved(post, Vector3(0, 1.5, 0)).length() > 1.2, "bent far")
	check(range(0, indices.size(), 3).all(func(i): return faces.intersect_segment(now[indices[i]], now[indices[i + 1]]).is_empty()), "no edge crosses")


func test_a_bend_is_saved_replayed_and_repaired():
	var post = bendable(POST)
	var copies = [bendable(POST), slab(POST, 0.1)]
	post.denter.hit_taken.connect(copies[1].denter.replay_hit)
	post.denter.blast(Vector3(0, -0.9, 0.2), 0.3, 1.0)
	var lean = moved(post, Vector3(0, 1.5, 0))
	check(lean.length() > 0.5, "it leans")
	check_equal(copies[0].denter.load_state(post.denter.save_state()), OK)
	for copy in copies:
		check_near(longest_move(attribute(post.instance, 0), attribute(copy.instance, 0)), Vector3.ZERO, 0.001)
	post.denter.repair(0.5)
	check_near(moved(post, Vector3(0, 1.5, 0)).length(), lean.length() / 2, 0.03)
	post.denter.repair()
	await physics_frames(4)
	check(post.instance.mesh is BoxMesh and enabled_shapes(post.body) == [post.shape.shape], "whole again")
	post.denter.dent(Vector3(0, 0, 0.1), INWARD * 0.1, 0.15)
	check_near(longest_move(post.rest, attribute(post.instance, 0)), INWARD * 0.1, 1e-5, "no trace of the bend")
	check_equal(post.denter.save_state()[4], 1, "the format of a straight model")


func test_the_version_2_fixture_opens():
	var post = slab(POST, 0.1)
	check_equal(post.denter.load_from_file("res://test/fixtures/dent/version_2.dents"), OK)
	check_near(moved(post, Vector3(0, 1.5, 0)), Vector3(0, -0.2346, -1.137), 0.001)


func test_a_hammer_takes_creases_out_first_and_only_where_it_strikes():
	var box = slab(Vector3.ONE, 1.0 / 16)
	box.denter.dent(FRONT, INWARD, 0.45)
	box.denter.dent(FRONT + INWARD, INWARD * 0.5, 0.03)
	box.denter.dent(-FRONT, -INWARD, 0.3)
	for blow in 2:
		box.denter.repair_at(FRONT + INWARD, 0.5, 0.1)
	var crease = moved(box, FRONT).z - moved(box, FRONT + Vector3(1.0 / 16, 0, 0)).z
	check(absf(crease) < 0.01 and moved(box, FRONT).z < -0.07, "the crease has gone, and the dent has not: %s" % [[crease, moved(box, FRONT)]])
	for blow in 30:
		box.denter.repair_at(FRONT, 0.7, 1.0)
	check_equal(box.denter.get_damage_at(FRONT, 0.5), 0.0)
	check_near(moved(box, -FRONT), -INWARD, 1e-6, "the far dent")
