extends "res://test/engine/dent/dent_suite.gd"
# Every kind of mesh.


func without(arrays, slots):
	for slot in slots:
		arrays[slot] = null
	return arrays


func unindexed(mesh):
	var tool = SurfaceTool.new()
	tool.create_from(mesh, 0)
	tool.deindex()
	return tool.commit()


func test_all_kinds_dent_without_tearing_and_keep_their_other_arrays():
	var sphere = SphereMesh.new()
	sphere.radial_segments = 24
	sphere.rings = 12
	var custom = sphere.get_mesh_arrays()
	custom[Mesh.ARRAY_CUSTOM0] = PackedFloat32Array(range(custom[0].size() * 2))
	var meshes = [
		sphere,
		cube(7),
		CapsuleMesh.new(),
		CylinderMesh.new(),
		unindexed(sphere),
		array_mesh(without(sphere.get_mesh_arrays(), [Mesh.ARRAY_TANGENT])),
		array_mesh(without(sphere.get_mesh_arrays(), [Mesh.ARRAY_NORMAL, Mesh.ARRAY_TANGENT])),
		array_mesh(sphere.get_mesh_arrays(), Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES),
		array_mesh(custom, Mesh.ARRAY_CUSTOM_RG_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT),
	]
	for mesh in meshes:
		var thing = target(mesh, Node3D.new())
		var slots = [Mesh.ARRAY_TEX_UV, Mesh.ARRAY_INDEX, Mesh.ARRAY_CUSTOM0]
		var others = slots.map(func(slot): return attribute(thing.instance, slot))
		var before = places(thing.instance)
		var moved = thing.denter.dent(FRONT, INWARD, 0.8)
		var after = places(thing.instance)
		check(moved > 0 and moved == count_moved(before, after), "%s moved %d" % [mesh, moved])
		check(widest_tear(before, after) < 2e-5, "%s is not torn" % mesh)
		check(slots.map(func(slot): return attribute(thing.instance, slot)) == others, "%s keeps its arrays" % mesh)


func test_normals_and_tangents_follow_inside_and_are_untouched_outside():
	var thing = target(SphereMesh.new())
	var before = thing.instance.mesh.surface_get_arrays(0)
	thing.denter.dent(FRONT, INWARD * 1.5, 0.35)
	var after = thing.instance.mesh.surface_get_arrays(0)
	var tool = SurfaceTool.new()
	tool.create_from(array_mesh(without(after.duplicate(), [Mesh.ARRAY_NORMAL, Mesh.ARRAY_TANGENT])), 0)
	tool.generate_normals()
	var reference = tool.commit_to_arrays()
	var expected = {}
	for i in reference[0].size():
		expected[reference[0][i]] = reference[Mesh.ARRAY_NORMAL][i]
	var most_turned = 0.0
	for i in before[0].size():
		var normal = after[Mesh.ARRAY_NORMAL][i]
		var tangent = after[Mesh.ARRAY_TANGENT].slice(i * 4, i * 4 + 4)
		if before[0][i].distance_to(FRONT) > 0.43:
			check(normal == before[Mesh.ARRAY_NORMAL][i], "normal outside")
			check(tangent == before[Mesh.ARRAY_TANGENT].slice(i * 4, i * 4 + 4), "tangent outside")
			continue
		most_turned = maxf(most_turned, normal.angle_to(before[Mesh.ARRAY_NORMAL][i]))
		check_near(normal, expected[after[0][i]], 0.06, "normal")
		check_near(normal.dot(Vector3(tangent[0], tangent[1], tangent[2])), 0.0, 0.002, "tangent")
		check_equal(tangent[3], before[Mesh.ARRAY_TANGENT][i * 4 + 3], "handedness")
	check(most_turned > 0.4, "the normals turned")


func test_surfaces_keep_their_materials_and_names():
	var mesh = array_mesh(cube().get_mesh_arrays())
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, SphereMesh.new().get_mesh_arrays())
	mesh.surface_set_material(0, StandardMaterial3D.new())
	mesh.surface_set_name(1, "ball")
	var thing = target(mesh)
	var override = StandardMaterial3D.new()
	thing.instance.set_surface_override_material(1, override)
	var late = StandardMaterial3D.new()
	var before = places(thing.instance)
	check_equal(thing.denter.dent(FRONT, INWARD, 0.3), count_moved(before, places(thing.instance)))
	check_equal(thing.instance.get_active_material(0), mesh.surface_get_material(0))
	check_equal(thing.instance.get_active_material(1), override)
	check_equal(thing.instance.mesh.surface_get_name(1), "ball")
	thing.denter.repair()
	mesh.surface_set_material(0, late)
	thing.denter.dent(FRONT, INWARD, 0.3)
	check_equal(thing.instance.get_active_material(0), late, "a material set while whole")


func test_a_triangle_strip_dents():
	var arrays = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[0] = PackedVector3Array(range(40).map(func(i): return Vector3((i >> 1) * 0.05 - 0.5, (i & 1) * 0.05, 0.5)))
	arrays[Mesh.ARRAY_NORMAL] = PackedVector3Array(range(40).map(func(_i): return Vector3.BACK))
	var strip = target(array_mesh(arrays, 0, Mesh.PRIMITIVE_TRIANGLE_STRIP))
	strip.denter.dent(FRONT, INWARD, 0.3)
	check(attribute(strip.instance, Mesh.ARRAY_NORMAL)[26].x < -0.2, "the wall faces the middle")


func test_what_cannot_dent_gets_a_warning_with_the_cause():
	target(PointMesh.new())
	check_error("not made of 3D triangles")
	target(ArrayMesh.new())
	check_error("no surfaces")
	var mixed = array_mesh(cube().get_mesh_arrays(), 0, Mesh.PRIMITIVE_LINES)
	mixed.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, cube().get_mesh_arrays())
	var thing = target(mixed)
	check_error("surface 0")
	check(thing.denter.dent(FRONT, INWARD, 0.3) > 0, "the triangles dent")
	check_equal(thing.instance.mesh.surface_get_arrays(0), mixed.surface_get_arrays(0), "the lines")
	await frames(2)


func test_a_plain_box_dents_when_subdivided():
	check_equal(target(BoxMesh.new()).denter.dent(FRONT, INWARD, 0.3), 0)
	var box = target(BoxMesh.new(), StaticBody3D.new(), {"max_edge_length": 0.1})
	check(box.denter.dent(FRONT, INWARD, 0.3) > 40, "it dents")
	var arrays = box.instance.mesh.surface_get_arrays(0)
	var middle = arrays[0].find(FRONT + INWARD)
	check_near(arrays[Mesh.ARRAY_TEX_UV][middle], Vector2(1.0 / 6, 0.25), 1e-5, "UV in the middle of the face")
	box.denter.repair()
	check(box.instance.mesh is BoxMesh, "the plain box is back")


func test_blend_shapes_are_kept_and_carry_the_dent():
	for mode in [Mesh.BLEND_SHAPE_MODE_NORMALIZED, Mesh.BLEND_SHAPE_MODE_RELATIVE]:
		var thing = target(morphing_cube(mode))
		thing.instance.set_blend_shape_value(0, 0.7)
		var before = thing.instance.mesh.surface_get_blend_shape_arrays(0)[0][0]
		thing.denter.dent(FRONT, INWARD, 0.3)
		var after = thing.instance.mesh.surface_get_blend_shape_arrays(0)[0][0]
		check_near(longest_move(before, after), INWARD if mode == Mesh.BLEND_SHAPE_MODE_NORMALIZED else Vector3.ZERO, 1e-6)
		check_near(thing.instance.get("blend_shapes/wide"), 0.7, 1e-6)


func test_skin_is_kept_and_the_character_keeps_its_shape():
	var thing = skinned_target()
	var bones = attribute(thing.instance, Mesh.ARRAY_BONES)
	check(thing.denter.dent(FRONT, INWARD, 0.3) > 0, "it dents")
	check(attribute(thing.instance, Mesh.ARRAY_BONES) == bones, "bones")
	await frames(2)
	check_equal(enabled_shapes(thing.body), [thing.shape.shape])


func test_subdivision_blends_skin_weights():
	var thing = skinned_target(0, {"max_edge_length": 0.3})
	thing.denter.dent(FRONT, INWARD, 0.3)
	var arrays = thing.instance.mesh.surface_get_arrays(0)
	for i in arrays[0].size():
		var high = 0.0
		for slot in range(i * 4, i * 4 + 4):
			high += arrays[Mesh.ARRAY_WEIGHTS][slot] * arrays[Mesh.ARRAY_BONES][slot]
		check_near(high, arrays[0][i].y + 0.5, 0.001, "weight of the upper bone")


func test_past_the_limits_there_is_a_warning():
	var arrays = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[0] = PackedVector3Array()
	arrays[0].resize(1000002)
	check_equal(target(array_mesh(arrays), Node3D.new()).denter.dent(Vector3.ZERO, INWARD, 1.0), 0)
	check_error("the limit is 1000000")
	arrays[0] = PackedVector3Array([Vector3.ZERO, Vector3.UP, Vector3(NAN, 0, 0)])
	target(array_mesh(arrays), Node3D.new()).body.free()
	check_error("NaN")
	var box = target(BoxMesh.new(), Node3D.new(), {"max_edge_length": 1e-9})
	check_error("too large for this max_edge_length")
	check(box.denter.dent(FRONT, INWARD, 0.05) > 0, "it still dents")


func test_what_only_looks_like_a_mesh_gets_a_warning():
	for case in [[CSGBox3D.new(), "is CSG"], [GridMap.new(), "GridMap"]]:
		case[0].add_child(MeshDenter.new())
		add_child(case[0])
		await frames(2)
		check_error(case[1])
	target(PlaceholderMesh.new())
	check_error("stripped")


func test_a_big_mesh_is_prepared_on_another_thread_and_a_call_waits_for_it():
	var box = target(cube(70))
	check_equal(box.denter.get_damage(), 0.0)
	check(box.denter._model.parts.is_empty(), "not ready when it enters the tree")
	check(box.denter.dent(FRONT, INWARD, 0.1) > 100, "it dents")
	target(cube(71)).body.free()


func test_a_place_on_a_large_triangle_beside_small_ones_has_its_own_displacement():
	var detail = cube(3).get_mesh_arrays()
	detail[Mesh.ARRAY_VERTEX] = Transform3D(Basis.from_scale(Vector3.ONE * 0.05), Vector3(0, 0, 0.1)) * detail[Mesh.ARRAY_VERTEX]
	var mesh = array_mesh(QuadMesh.new().get_mesh_arrays())
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, detail)
	var thing = target(mesh)
	thing.denter.dent(Vector3(0, 0, 0.1), Vector3(0.05, 0, 0), 0.2)
	check_equal(thing.denter.get_displacement(Vector3(0.05, 0, 0)), Vector3.ZERO)
