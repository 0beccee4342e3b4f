extends "res://test/engine/dent/dent_suite.gd"
# dent(), repair() and the node's life in the tree.


class OwnDenter:
	extends MeshDenter


func test_a_dent_moves_the_centre_by_the_push_and_nothing_beyond_the_radius():
	var box = target()
	var before = places(box.instance)
	var moved = box.denter.dent(FRONT, INWARD, 0.3)
	var after = places(box.instance)
	check_equal(moved, count_moved(before, after), "vertices moved")
	check_equal(moved, Array(before).filter(func(v): return v.distance_to(FRONT) < 0.3).size(), "vertices in reach")
	check_near(longest_move(before, after), INWARD, 1e-6)
	check_equal(box.dents, [{"point": FRONT, "push": INWARD, "radius": 0.3, "by": null}])


func test_the_dent_is_round_in_the_world_however_the_mesh_is_placed():
	for size in [Vector3.ONE, Vector3(3, 0.7, 1.5), Vector3(-1, 2, 1)]:
		var box = target(cube(), Node3D.new())
		box.body.transform = Transform3D(Basis.from_euler(Vector3(0.4, 1.1, -2)).scaled_local(size), Vector3(30, -7, 12))
		var before = places(box.instance)
		var point = box.body.to_global(FRONT)
		var push = Vector3(0.03, -0.05, 0.08)
		var moved = box.denter.dent(point, push, 0.4)
		check_equal(moved, Array(before).filter(func(v): return v.distance_to(point) < 0.4).size(), "vertices")
		check_near(longest_move(before, places(box.instance)), push, 1e-4)
		for i in 9:
			box.denter.dent(point, push, 0.8)
		check_near(longest_move(before, places(box.instance)).length(), 0.25, 1e-4, "depth")


func test_a_dent_spans_parts_without_parting_them():
	var left = target()
	var right = add_mesh(left.body, cube())
	right.transform = Transform3D(Basis(Vector3.UP, PI / 2), Vector3.RIGHT)
	var before = places(left.instance) + places(right)
	left.denter.dent(Vector3(0.5, 0, 0.5), INWARD, 0.4)
	check(left.instance.mesh is ArrayMesh and right.mesh is ArrayMesh, "both are dented")
	check(widest_tear(before, places(left.instance) + places(right)) < 1e-5, "no gap")


func test_only_listed_meshes_dent_and_other_bodies_are_left_out():
	var box = target()
	var inner = RigidBody3D.new()
	var passenger = add_mesh(inner, cube())
	box.body.add_child(inner)
	var listed = add_mesh(box.body, cube())
	box.denter.dent(FRONT, INWARD, 0.3)
	check(passenger.mesh is BoxMesh and listed.mesh is ArrayMesh, "the other body's mesh is whole")
	box.denter.meshes = [listed] as Array[MeshInstance3D]
	box.denter.dent(FRONT, INWARD, 0.3)
	check(box.instance.mesh is BoxMesh and listed.mesh is ArrayMesh, "only the listed mesh is dented")


func test_the_meshes_of_an_inner_denter_are_left_out_whatever_its_script():
	var box = target()
	var door = Node3D.new()
	var panel = add_mesh(door, cube())
	door.add_child(OwnDenter.new())
	box.body.add_child(door)
	door.get_child(1).dent(FRONT, INWARD, 0.3)
	var dented = places(panel)
	box.denter.dent(-FRONT, -INWARD, 0.3)
	check(places(panel) == dented, "the door keeps its own dent and takes no other")


func test_other_instances_and_duplicates_are_unaffected():
	var mesh = cube()
	var one = target(mesh)
	var other = target(mesh)
	var before = places(other.instance)
	other.denter.dent(-FRONT, -INWARD, 0.3)
	var dented = places(other.instance)
	one.denter.dent(FRONT, INWARD, 0.3)
	check_equal(places(other.instance), dented)
	check_equal(mesh.get_mesh_arrays()[Mesh.ARRAY_VERTEX], before)
	var copy = one.body.duplicate(DUPLICATE_SCRIPTS)
	add_child(copy)
	check_equal(copy.get_child(0).mesh, mesh, "a duplicate starts whole")


func test_repair_is_gradual_and_then_exact():
	var mesh = cube()
	var box = target(mesh)
	var before = places(box.instance)
	check_equal(box.denter.get_damage(), 0.0)
	box.denter.dent(FRONT, INWARD, 0.3)
	var damage = box.denter.get_damage()
	check(damage > 0.0 and damage < 0.05, "a little damage")
	box.denter.repair(0.25)
	check_near(longest_move(before, places(box.instance)), INWARD * 0.75, 1e-6)
	check_near(box.denter.get_damage(), damage * 0.75, 1e-7)
	box.denter.repair()
	check_equal(box.instance.mesh, mesh)
	check_equal(box.denter.get_damage(), 0.0)
	box.denter.dent(-FRONT, -INWARD, 0.3)
	check_near(longest_move(before, places(box.instance)), -INWARD, 1e-6, "no trace of the first dent")
	for i in 60:
		box.denter.repair(0.2)
	check_equal(box.instance.mesh, mesh, "repeated small repairs end")


func test_lowering_max_depth_pulls_dents_back():
	var box = target()
	var before = places(box.instance)
	box.denter.dent(FRONT, INWARD * 2, 0.4)
	box.denter.max_depth = 0.05
	check_near(longest_move(before, places(box.instance)).length(), 0.05, 1e-5)


func test_bad_numbers_change_nothing_and_are_reported():
	var box = target()
	box.denter.dent(FRONT, INWARD, 0.3)
	var before = box.denter.save_state()
	var nan = Vector3(0, NAN, 0)
	for bad in [[nan, INWARD, 1], [FRONT, nan, 1], [FRONT, Vector3.INF, 1], [FRONT, Vector3.UP * 1e30, 1]]:
		check_equal(box.denter.dent(bad[0], bad[1], bad[2]), 0)
		check_error("must be finite")
	for bad in [NAN, -1.0, INF]:
		check_equal(box.denter.dent(FRONT, INWARD, bad), 0)
		check_error("radius")
		box.denter.repair(bad)
		check_error("fraction")
		box.denter.max_depth = bad
		check_error("max_depth")
	check_equal(box.denter.dent(FRONT, INWARD, 0.0) + box.denter.dent(FRONT, Vector3.ZERO, 1.0), 0)
	box.denter.material = DentMaterial.new()
	box.denter.material.falloff = NAN
	check_error("falloff")
	check_equal(box.denter.save_state(), before)
	check_equal(box.dents.size(), 1)


func test_an_absurd_radius_moves_everything_once():
	var box = target()
	var before = places(box.instance)
	check_equal(box.denter.dent(FRONT, INWARD * 1e6, 1e300), before.size())
	check_near(longest_move(before, places(box.instance)).length(), 0.25, 1e-5)
	check_near(box.denter.get_damage(), 1.0, 1e-4)


func test_a_flattened_mesh_is_skipped():
	var box = target()
	box.instance.basis = Basis.from_scale(Vector3(1, 0, 1))
	check_equal(box.denter.dent(FRONT, INWARD, 5.0), 0)


func test_calls_outside_the_tree_are_refused_until_it_has_been_in_one():
	var denter = MeshDenter.new()
	check_equal(denter.dent(FRONT, INWARD, 0.3), 0)
	check_error("scene tree")
	denter.free()
	var box = target()
	box.denter.dent(FRONT, INWARD, 0.3)
	var saved = box.denter.save_state()
	remove_child(box.body)
	check_equal(box.denter.save_state(), saved, "a pooled body can be saved")
	add_child(box.body)
	await physics_frames(2)
	check_equal(box.denter.save_state(), saved, "and keeps its dents")


func test_a_new_or_edited_mesh_is_picked_up():
	var box = target()
	box.instance.mesh.size = Vector3(1, 1, 3)
	await frames()
	check(box.denter.dent(FRONT * 3, INWARD, 0.3) > 0, "the edited mesh dents")
	box.instance.mesh = SphereMesh.new()
	check_equal(box.denter.get_damage(), 0.0)
	check(box.denter.dent(FRONT, INWARD, 0.3) > 0, "the new mesh dents")
	box.denter.repair()
	check(box.instance.mesh is SphereMesh, "and is the one restored")


func test_removing_the_denter_undoes_its_work():
	var box = target()
	box.denter.dent(FRONT, INWARD, 0.3)
	await frames(2)
	box.denter.free()
	check(box.instance.mesh is BoxMesh, "the mesh")
	check_equal(box.body.get_shape_owners().size(), 1)
	check_equal(enabled_shapes(box.body), [box.shape.shape])


func test_a_handler_may_free_move_or_change_anything():
	var handlers = [
		func(box): box.body.queue_free(),
		func(box): box.denter.queue_free(),
		func(box): box.instance.free(),
		func(box): box.shape.free(),
		func(box): box.dents[0].by.free(),
		func(box): box.body.reparent(get_child(0)),
		func(box): box.denter.reparent(get_child(0)),
		func(box): box.denter.repair(),
		func(box): box.denter.dent(-FRONT, -INWARD, 0.3),
		func(box): box.denter.max_edge_length = 0.5,
		func(box): box.denter.update_collision = false,
		func(box): box.denter.dent_on_impact = false,
	]
	add_child(Node3D.new())
	var boxes = []
	for handler in handlers:
		var body = RigidBody3D.new() if boxes.size() % 2 else StaticBody3D.new()
		body.position.x = boxes.size() * 10
		body.set("gravity_scale", 0.0)
		var box = target(cube(7), body)
		box.denter.dented.connect(func(_point, _push, _radius, _by): handler.call(box), CONNECT_ONE_SHOT)
		for side in [-0.25, 0.25]:
			ball(body.position + Vector3(side, 0, 2), Vector3(0, 0, -8))
		boxes.append(box)
	await physics_frames(25)
	check(boxes.all(func(box): return not box.dents.is_empty()), "every handler ran")


func test_the_editor_warnings_name_the_fix():
	var denter = MeshDenter.new()
	add_child(denter)
	var warnings = "".join(denter._get_configuration_warnings())
	check("physics body" in warnings and "MeshInstance3D" in warnings, warnings)
	denter.free()
	check("Max Edge Length" in target(BoxMesh.new()).denter._get_configuration_warnings()[0], "coarse")
	check(target().denter._get_configuration_warnings().is_empty(), "none when all is well")
	var jelly = target(BoxMesh.new(), StaticBody3D.new(), {"material": material({"wobble": 1.0})})
	check(jelly.denter._get_configuration_warnings().is_empty(), "none where finer triangles would not help")
