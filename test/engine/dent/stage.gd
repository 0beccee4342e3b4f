extends SubViewport
# A small lit picture of the origin, with shadows.

var camera = Camera3D.new()


func _init():
	size = Vector2i(320, 240)
	render_target_update_mode = UPDATE_ALWAYS
	var sun = DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-35, -50, 0)
	sun.shadow_enabled = true
	sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	sun.directional_shadow_max_distance = 8
	add_child(sun)
	RenderingServer.directional_shadow_atlas_set_size(1024, true)
	camera.fov = 40
	camera.position = Vector3(0, 0, 2.6)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = Color.NAVY_BLUE
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color(0.4, 0.4, 0.4)
	add_child(camera)


# The share of pixels in `area` that differ visibly.
static func difference(one, other, area = Rect2i(0, 0, 320, 240)):
	var different = 0
	for y in range(area.position.y, area.end.y, 2):
		for x in range(area.position.x, area.end.x, 2):
			var change = one.get_pixel(x, y) - other.get_pixel(x, y)
			different += int(maxf(absf(change.r), maxf(absf(change.g), absf(change.b))) > 0.03)
	return different * 4.0 / area.get_area()


# The share of the picture that is not background.
static func coverage(image):
	var empty = Image.create_empty(image.get_width(), image.get_height(), false, image.get_format())
	empty.fill(image.get_pixel(0, 0))
	return difference(image, empty)
