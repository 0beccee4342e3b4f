extends "res://test/engine/ground/ground_suite.gd"
# What a DentGround and jelly look like, against a background of pure red.

var stage = SubViewport.new()
var camera = Camera3D.new()


func set_stage(from, to = Vector3.ZERO):
	get_viewport().disable_3d = true
	stage.size = Vector2i(240, 160)
	stage.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = Color.RED
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color(0.3, 0.3, 0.3)
	var sun = DirectionalLight3D.new()
	# It shines towards +x.
	sun.rotation_degrees = Vector3(-35, -90, 0)
	add_child(sun)
	add_child(stage)
	stage.add_child(camera)
	camera.look_at_from_position(from, to)


func shot(picture_name = ""):
	await frames(2)
	return await picture("ground_" + picture_name if picture_name else "", stage)


func color_at(image, place):
	return image.get_pixelv(camera.unproject_position(place))


func pixels(image):
	return range(240 * 160).map(func(index): return image.get_pixel(index % 240, int(index / 240.0)))


func test_a_hollow_is_lit_by_its_own_normals_and_a_repair_restores_the_picture():
	set_stage(Vector3(0, 2.5, 0.8))
	var ground = add_ground()
	var smooth = await shot()
	ground.press(Vector3.ZERO, 1.0, 0.25)
	var pressed = await shot("hollow")
	var level = color_at(smooth, Vector3.ZERO).g
	check(color_at(pressed, Vector3(-0.8, -0.14, 0)).g < level * 0.75, "the wall that faces away from the sun is dark")
	check(color_at(pressed, Vector3(0.8, -0.14, 0)).g > color_at(pressed, Vector3(0, -0.25, 0)).g + 0.05, "the other is bright")
	check_near(color_at(pressed, Vector3(2, 0, 0)).g, color_at(smooth, Vector3(2, 0, 0)).g, 0.005, "the rest of its chunk")
	ground.repair()
	check_equal((await shot()).get_data(), smooth.get_data())


func test_the_picture_has_the_height_of_the_collision_on_hills():
	set_stage(Vector3(53, 9, 23), Vector3(52, 1, 21))
	var ground = add_ground(Vector2(30, 30), {height_map = hills(), height_scale = 2.0, position = Vector3(50, 0, 20), rotation = Vector3(0, 0.7, 0)})
	ground.press(Vector3(52, 0, 21), 1.5, 0.3)
	await physics_frames(2)
	var markers = []
	for at in [Vector2(52, 21), Vector2(56, 20), Vector2(47, 19)]:
		var marker = MeshInstance3D.new()
		marker.mesh = SphereMesh.new()
		marker.scale = Vector3(0.3, 0.02, 0.3)
		marker.material_override = StandardMaterial3D.new()
		marker.material_override.albedo_color = Color.BLUE
		marker.position = Vector3(at.x, floor_at(at.x, at.y) + 0.05, at.y)
		add_child(marker)
		markers.append(marker)
	var above = await shot("hills")
	for marker in markers:
		check(color_at(above, marker.position).g < 0.2, "5 cm above the floor, it shows")
		marker.position.y -= 0.1
	var below = await shot()
	for marker in markers:
		check(color_at(below, marker.position).g > 0.3, "5 cm below, it is hidden")


func test_no_crack_shows_between_tiles_near_or_far():
	set_stage(Vector3(0, 6, 7))
	var ground = add_ground(Vector2(200, 200), {height_map = hills(64, 6), height_scale = 2.0})
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for i in 25:
		ground.press(Vector3(random.randf_range(-15, 15), 0, random.randf_range(-25, 5)), 1.2, 0.3)
	camera.fov = 40
	for from in [Vector3(0.3, 9, 9), Vector3(7, 60, 30)]:
		camera.look_at_from_position(from, Vector3.ZERO)
		check(pixels(await shot("tiles_%d" % from.y)).all(func(color): return color.g > 0.1), "no background from %s" % from)


func test_a_body_leaves_a_print_that_shows():
	set_stage(Vector3(0, 3, 1))
	add_ground()
	var smooth = await shot()
	add_body(AnimatableBody3D.new(), shape_of("Sphere"), Vector3(0, 0.5, 0))
	await physics_frames(5)
	check(color_at(await shot("print"), Vector3.ZERO).r < color_at(smooth, Vector3.ZERO).r - 0.05)


func test_a_soil_colours_it_at_once_tracks_too():
	set_stage(Vector3(0, 5, 1))
	var ground = add_ground(Vector2(20, 20), {soil = load("res://addons/mesh_dent/soils/mud.tres").duplicate()})
	ground.press(Vector3.ZERO, 1.0, 0.2)
	var mud = await shot("mud")
	var open = color_at(mud, Vector3(4, 0, 0))
	check(open.r > open.b + 0.05 and color_at(mud, Vector3.ZERO).r < open.r - 0.05, "brown, and darker in the track")
	ground.soil.color = Color.GREEN
	ground.soil.track_color = Color.BLUE
	var changed = await shot()
	check_near(color_at(changed, Vector3(4, 0, 0)).h, Color.GREEN.h, 0.03)
	check_near(color_at(changed, Vector3.ZERO).h, Color.BLUE.h, 0.03)
	ground.hide()
	check_near(color_at(await shot(), Vector3.ZERO).g, 0.0, 0.01, "hidden")


func test_jelly_is_drawn_where_it_has_swung_in_its_own_material_and_comes_back():
	set_stage(Vector3(0, 0, 1.8))
	var material = ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = "shader_type spatial; render_mode unshaded; void fragment() { ALBEDO = vec3(0.0, 1.0, 0.0); }"
	var instance = MeshInstance3D.new()
	instance.mesh = BoxMesh.new()
	instance.material_override = material
	var denter = MeshDenter.new()
	denter.material = load("res://addons/mesh_dent/materials/jelly.tres")
	var body = add_body(AnimatableBody3D.new(), shape_of("Box"), Vector3.ZERO)
	body.add_child(instance)
	body.add_child(denter)
	var whole = await shot()
	denter.shoot(Vector3(-2, 0.4, 0), Vector3.RIGHT, 0.25, 0.2)
	await frames(3)
	# A move of the node must not undo the swing.
	instance.position = Vector3.ZERO
	var swung = await shot("jelly")
	var corner = Vector3(0.5, 0.5, 0.5)
	var shown = corner + denter.get_displacement(corner)
	check(shown.x > 0.6 and color_at(swung, shown - Vector3(0.06, 0.05, 0)).g > 0.9, "the top has swung to %s" % shown)
	check(color_at(swung, shown + Vector3(0.06, -0.05, 0)).g < 0.1, "and no further")
	check_equal(instance.global_transform, Transform3D.IDENTITY, "the node")
	Engine.time_scale = 60
	await frames(8)
	Engine.time_scale = 1
	check_equal((await shot()).get_data(), whole.get_data(), "at rest")
