extends "res://test/engine/dent/dent_suite.gd"
# Checks every model under res://models. tools/check-models.mjs puts them there.

const Stage = preload("res://test/engine/dent/stage.gd")
const MAX_DEPTH = 0.1
var stage


func test_every_model():
	if DisplayServer.get_name() != "headless":
		get_viewport().disable_3d = true
		stage = Stage.new()
		stage.mesh_lod_threshold = 0.0
		add_child(stage)
	for path in OS.get_environment("DENT_MODELS").split("\n"):
		var failed_before = failures.size()
		var scene = load(path)
		if check(scene != null, "it does not import"):
			await check_model(scene, path.get_file().get_basename(), 0.0)
			if stage == null:
				await check_model(scene, "", 0.04)
				await check_model(scene, "", 0.0, CharacterBody3D.new())
		for message in error_log.take():
			check(false, message)
		print("MODEL ", "ok   " if failures.size() == failed_before else "FAIL ", path.trim_prefix("res://models/"))


# The model, turned and scaled to be a metre across.
func place(scene, max_edge_length, body):
	var model = scene.instantiate() if scene is PackedScene else add_mesh(body, scene)
	if scene is PackedScene:
		body.add_child(model)
	add_child(body)
	var parts = body.find_children("*", "MeshInstance3D", true, false).filter(func(part): return part.mesh != null)
	var boxes = parts.map(func(part): return part.global_transform * part.mesh.get_aabb())
	var bounds = boxes.reduce(func(whole, box): return whole.merge(box))
	var basis = Basis.from_euler(Vector3(0.2, 0.6, 0)).scaled(Vector3.ONE / bounds.get_longest_axis_size())
	model.transform = Transform3D(basis, basis * -bounds.get_center()) * model.transform
	for part in parts:
		var shape = part.mesh.create_trimesh_shape() if body is StaticBody3D else part.mesh.create_convex_shape()
		var placed = Transform3D(part.global_transform)
		shape.set("data" if body is StaticBody3D else "points", placed * shape.get("data" if body is StaticBody3D else "points"))
		add_shape(body, shape)
	var denter = MeshDenter.new()
	denter.max_depth = MAX_DEPTH
	denter.max_edge_length = max_edge_length
	body.add_child(denter)
	return {"body": body, "parts": parts, "denter": denter}


func all_places(model):
	return model.parts.reduce(func(all, part): return all + places(part), PackedVector3Array())


func all_of(model, slot):
	return model.parts.reduce(func(all, part): return all + attribute(part, slot), [])


func check_model(scene, title, max_edge_length, body = StaticBody3D.new()):
	var model = place(scene, max_edge_length, body)
	await aim_camera(model)
	var originals = model.parts.map(func(part): return part.mesh)
	var whole = await shot(title + "_whole")
	if max_edge_length > 0:
		# A nudge, to bring the subdivided meshes in.
		model.denter.dent(Vector3.ZERO, Vector3.UP * 1e-6, 1000.0)
	var before = all_places(model)
	var untouched = [Mesh.ARRAY_INDEX, Mesh.ARRAY_BONES].map(func(slot): return all_of(model, slot))
	var random = RandomNumberGenerator.new()
	random.seed = 6
	var front = Array(before).reduce(func(best, v): return v if v.z - v.length() / 2 > best.z - best.length() / 2 else best)
	var moved = model.denter.dent(front, Vector3(0, 0, -0.05), 0.15)
	check(moved > 0, "the first dent moves vertices")
	check_near(longest_move(before, all_places(model)), Vector3(0, 0, -0.05), 1e-4, "the move at the centre")
	for hit in 25:
		var point = before[random.randi() % before.size()]
		model.denter.dent(point, -point.normalized() * 0.04, 0.15)
	var after = all_places(model)
	check(longest_move(before, after).length() <= MAX_DEPTH + 1e-5, "max_depth holds")
	check(widest_tear(before, after) < 1e-4, "nothing tears")
	check(all_of(model, Mesh.ARRAY_NORMAL).all(func(normal): return normal.is_normalized()), "normals are unit vectors")
	check([Mesh.ARRAY_INDEX, Mesh.ARRAY_BONES].map(func(slot): return all_of(model, slot)) == untouched, "triangles and bones")
	await check_collision(model)
	var dented = await shot(title + "_dented")

	var saved = model.denter.save_state()
	model.denter.repair()
	check_equal(model.parts.map(func(part): return part.mesh), originals, "the meshes after a repair")
	if stage:
		check(Stage.difference(whole, dented) > 0.005, "the dents show")
		check_near(Stage.coverage(dented) / Stage.coverage(whole), 1.0, 0.3, "the model is still drawn")
		model.denter.dent(Vector3.ZERO, Vector3.UP * 1e-6, 1000.0)
		check_near(Stage.difference(whole, await shot("")), 0.0, 0.002, "a dent too shallow to see")
	check_equal(model.denter.load_state(saved), OK)
	check_near(longest_move(after, all_places(model)), Vector3.ZERO, 1e-5, "after saving and loading")
	model.body.free()


# Rays must stop where they meet the dented triangles.
func check_collision(model):
	if model.parts.any(func(part): return part.skin != null):
		return
	await physics_frames(2)
	while model.denter._flow.is_busy():
		await physics_frames()
	var faces = PackedVector3Array()
	for part in model.parts:
		faces += part.global_transform * part.mesh.duplicate().get_faces()
	var triangles = TriangleMesh.new()
	triangles.create_from_faces(faces)
	for i in 30:
		var from = Vector3(sin(i), cos(i * 2.3), cos(i)).normalized() * 2
		var expected = triangles.intersect_segment(from, -from)
		if not expected.is_empty() and expected.normal.dot(from) > 0.2:
			var hit = ray(from, -from).get("position", Vector3.INF)
			# Hulls bridge hollows, and cut fine detail off.
			if model.body is StaticBody3D:
				check_near(hit, expected.position, 0.025, "a ray at %s with edges of %s" % [model.parts[0].name, model.denter.max_edge_length])
			else:
				check(hit.distance_to(from) < expected.position.distance_to(from) + 0.05, "a ray at the hulls")


# A pose can put a skinned model far from its vertices.
func aim_camera(model):
	if stage:
		await frames(2)
		var part = model.parts[0]
		var center = part.to_global(part.bake_mesh_from_current_skeleton_pose().get_aabb().get_center()) if part.skin else Vector3.ZERO
		stage.camera.position = center + Vector3(0, 0, 2)


func shot(title):
	if stage == null:
		return null
	await frames()
	return await picture(title, stage)
