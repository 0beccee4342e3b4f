extends "res://test/harness/suite.gd"
# Builds grounds and the bodies that cross them, as a user would.


func add_ground(size = Vector2(20, 20), settings = {}):
	var ground = DentGround.new()
	ground.size = size
	for key in settings:
		ground.set(key, settings[key])
	add_child(ground)
	return ground


func shape_of(kind, settings = {}):
	var shape = ClassDB.instantiate(kind + "Shape3D")
	for key in settings:
		shape.set(key, settings[key])
	return shape


func add_body(body, shape, at):
	var collider = CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = at
	add_child(body)
	return body


func add_rigid(shape, mass, at):
	var body = RigidBody3D.new()
	body.mass = mass
	return add_body(body, shape, at)


# It faces +z, and its wheels are 0.8 m to each side.
func add_car(mass, at):
	var car = VehicleBody3D.new()
	car.mass = mass
	for place in [Vector3(-0.8, -0.2, 1.3), Vector3(0.8, -0.2, 1.3), Vector3(-0.8, -0.2, -1.3), Vector3(0.8, -0.2, -1.3)]:
		var wheel = VehicleWheel3D.new()
		wheel.position = place
		wheel.wheel_radius = 0.35
		wheel.suspension_stiffness = 50.0
		wheel.suspension_max_force = mass * 20.0
		wheel.damping_compression = 1.0
		wheel.damping_relaxation = 1.2
		wheel.use_as_traction = true
		wheel.use_as_steering = place.z > 0
		car.add_child(wheel)
	return add_body(car, shape_of("Box", {size = Vector3(1.6, 0.5, 3.6)}), at + Vector3(0, 0.68, 0))


# A map of rolling hills, from 0 to 1.
func hills(pixels = 64, waves = 1.5):
	var image = Image.create(pixels, pixels, false, Image.FORMAT_RF)
	for y in pixels:
		for x in pixels:
			image.set_pixel(x, y, Color(0.5 + 0.5 * sin(x * waves * TAU / pixels) * cos(y * TAU / pixels), 0, 0))
	return ImageTexture.create_from_image(image)


func ray_at(x, z, exclude = []):
	var query = PhysicsRayQueryParameters3D.create(Vector3(x, 60, z), Vector3(x, -60, z))
	query.exclude = exclude
	return get_viewport().world_3d.direct_space_state.intersect_ray(query)


# NaN where a ray finds nothing.
func floor_at(x, z, exclude = []):
	var hit = ray_at(x, z, exclude)
	return hit.position.y if hit else NAN


func depth_at(ground, x, z):
	return ground.get_depth(Vector3(x, 0, z))


# The depths at every 2 cm from one point to another.
func depths_along(ground, from, to):
	var count = ceili(from.distance_to(to) / 0.02)
	return range(count + 1).map(func(index): return ground.get_depth(from.lerp(to, float(index) / count)))
