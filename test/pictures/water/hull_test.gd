extends "stage.gd"
# Dry zones, the surface over a body, and trapped air.

const BELL = [
	"#                  #",
	"#                  #",
	"#                  #",
	"#                  #",
	"#wwwwwwwwwwwwwwwwww#",
	"#wwwwwwwwwwwwwwwwww#",
	"#wwwwwwwwwwwwwwwwww#",
	"#wwwwwww#####wwwwww#",
	"#wwwwwww#   #wwwwww#",
	"#wwwwwww#   #wwwwww#",
	"#wwwwwww#   #wwwwww#",
	"#wwwwwwwwwwwwwwwwww#",
	"####################",
]


func test_a_dry_zone_is_drawn_as_it_is_sensed():
	build(BELL)
	var zone = WaterDryZone.new()
	zone.sealed = true
	zone.size = Vector2(32, 24)
	zone.position = Vector2(32, 60)
	add_child(zone)
	for fill in [0.0, 0.5, 1.0]:
		zone.fill = fill
		var image = await shot("dry_zone_%s" % fill)
		for point in [Vector2i(20, 52), Vector2i(44, 68), Vector2i(12, 60), Vector2i(32, 76)]:
			var sensed = world.get_submersion(Rect2(point, Vector2.ONE))
			check_equal(is_water(image.get_pixelv(point)), sensed > 0.5, "%s at a fill of %s" % [point, fill])
			check_equal(sensed > 0.5, point.x < 16 or point.y > 72 - 24 * fill, "sensed at %s" % point)
	zone.fill = 0.0
	zone.rotation = PI / 2
	var turned = await shot()
	check(is_wall(turned.get_pixel(32, 74)) and is_water(turned.get_pixel(46, 60)), "it turns with its node")
	zone.free()
	check(is_water((await shot()).get_pixel(32, 60)), "and goes with it")


func test_the_surface_over_a_sunk_body_is_drawn_level():
	build(BELL)
	world.step(600)
	var body = RigidBody2D.new()
	body.freeze = true
	body.position = Vector2(32, 80)
	body.add_child(CollisionShape2D.new())
	body.get_child(0).shape = RectangleShape2D.new()
	body.get_child(0).shape.size = Vector2(32, 24)
	body.add_child(WaterBuoyancy.new())
	body.get_child(1).displaces = true
	add_child(body)
	RenderingServer.render_loop_enabled = false
	await physics_frames(120)
	world.step(1500)
	RenderingServer.render_loop_enabled = true
	var image = await shot("displaced")
	for x in [32, 140]:
		var surface = int(world.get_surface_y(Vector2(x, 4)))
		check(is_wall(image.get_pixel(x, surface - 2)) and is_water(image.get_pixel(x, surface + 3)), "the surface at %d" % x)
	check_near(world.get_surface_y(Vector2(32, 4)), world.get_surface_y(Vector2(140, 4)), 0.2)


func test_a_bell_shows_its_air_and_then_its_bubbles():
	build(BELL, {"trapped_air": true})
	world.step(600)
	var before = await shot("bell")
	check(is_wall(before.get_pixel(84, 72)) and is_water(before.get_pixel(84, 90)), "air over water")
	var white = func(color): return color.r > 0.7
	check_equal(count_pixels(before, Rect2i(72, 42, 24, 14), white), 0)
	layer.erase_cell(Vector2i(10, 7))
	world.running = true
	await frames(30)
	check(count_pixels(await shot("bubbles"), Rect2i(72, 42, 24, 14), white) > 5, "bubbles")
