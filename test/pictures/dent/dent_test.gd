extends "res://test/engine/dent/dent_suite.gd"

const Stage = preload("res://test/engine/dent/stage.gd")
const MIDDLE = Rect2i(130, 90, 60, 60)
var stage = Stage.new()


func _ready():
	# Only the stage is looked at.
	get_viewport().disable_3d = true
	add_child(stage)


func shot(picture_name = ""):
	await frames()
	return await picture("dent_" + picture_name if picture_name else "", stage)


# A compressed, normal-mapped ball with a LOD and a shadow mesh, as the importer makes them.
func imported_ball():
	var importer = ImporterMesh.new()
	var material = StandardMaterial3D.new()
	var tilt = Image.create_empty(1, 1, false, Image.FORMAT_RGB8)
	tilt.fill(Color(0.7, 0.3, 0.9))
	material.normal_enabled = true
	material.normal_texture = ImageTexture.create_from_image(tilt)
	var arrays = SphereMesh.new().get_mesh_arrays()
	importer.add_surface(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, material, "", Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES)
	importer.generate_lods(60, 60, [])
	var mesh = importer.get_mesh()
	var positions_only = []
	positions_only.resize(Mesh.ARRAY_MAX)
	positions_only[Mesh.ARRAY_VERTEX] = importer.get_surface_arrays(0)[Mesh.ARRAY_VERTEX]
	positions_only[Mesh.ARRAY_INDEX] = importer.get_surface_arrays(0)[Mesh.ARRAY_INDEX]
	mesh.shadow_mesh = array_mesh(positions_only, Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES)
	return mesh


func test_a_dent_shows_only_where_it_is_and_a_repair_restores_the_picture():
	stage.mesh_lod_threshold = 0.0
	for mesh in [cube(31), imported_ball()]:
		var thing = target(mesh)
		var whole = await shot()
		thing.denter.dent(FRONT, Vector3.ZERO, 0.3)
		check_equal((await shot()).get_data(), whole.get_data(), "a dent of no depth")
		thing.denter.dent(FRONT, INWARD * 0.001, 0.3)
		check_near(Stage.difference(await shot(), whole), 0.0, 0.001, "a dent too shallow to see")
		thing.denter.dent(FRONT, INWARD, 0.25)
		var dented = await shot(mesh.get_class())
		check(Stage.difference(dented, whole, MIDDLE) > 0.5, "the dent shows")
		check_near(Stage.difference(dented, whole, Rect2i(0, 0, 105, 240)), 0.0, 0.002, "beside the dent")
		check_near(Stage.coverage(dented), Stage.coverage(whole), 0.002, "the outline")
		thing.denter.repair()
		check((await shot()).get_data() == whole.get_data(), "repaired")
		thing.body.free()


func test_partial_uploads_leave_the_same_mesh_as_one_whole_upload():
	var thing = target(SphereMesh.new())
	for i in 12:
		var point = Vector3(sin(i), cos(i * 2.3), cos(i)).normalized() * 0.5
		thing.denter.dent(point, -point * 0.1, 0.15)
	var twin = target(SphereMesh.new())
	twin.denter.load_state(thing.denter.save_state())
	check(thing.instance.mesh.surface_get_arrays(0) == twin.instance.mesh.surface_get_arrays(0), "the arrays")


func test_a_bulge_is_drawn_when_the_rest_is_out_of_view():
	stage.camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	stage.camera.size = 0.75
	stage.camera.position.x = 1.1
	for make in [target, skinned_target]:
		var thing = make.call()
		await frames()
		check_equal(Stage.coverage(await shot()), 0.0, "out of view")
		thing.denter.dent(Vector3(0.5, 0, 0), Vector3(0.24, 0, 0), 0.4)
		check(Stage.coverage(await shot("bulge")) > 0.01, "the bulge")
		thing.denter.repair()
		check_equal(thing.instance.extra_cull_margin, 0.0)
		thing.body.free()


func test_dents_show_on_a_still_pose_and_a_full_blend_shape():
	for kind in ["skinned", "normalized", "relative"]:
		var thing
		if kind == "skinned":
			thing = skinned_target()
			thing.skeleton.set_bone_pose_position(1, Vector3(0.1, 0, 0))
		else:
			thing = target(morphing_cube(Mesh.BLEND_SHAPE_MODE_RELATIVE if kind == "relative" else Mesh.BLEND_SHAPE_MODE_NORMALIZED))
			thing.instance.set_blend_shape_value(0, 1.0)
		var red = StandardMaterial3D.new()
		red.albedo_color = Color(0.7, 0.1, 0.1)
		thing.instance.set_surface_override_material(0, red)
		var before = await shot()
		for step in 2:
			thing.denter.dent(FRONT, INWARD * 1.2, 0.25)
			var after = await shot(kind)
			check(Stage.difference(after, before, MIDDLE) > 0.2, "%s: dent %d shows" % [kind, step])
			check_near(Stage.coverage(after), Stage.coverage(before), 0.003, kind + " keeps its pose")
			check(after.get_pixel(160, 50).g < 0.3, kind + " keeps its material")
			before = after
		thing.body.free()
