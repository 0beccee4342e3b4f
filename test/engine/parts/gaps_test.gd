extends "tank.gd"
# The open part of slabs and slopes, which is sensed as it is drawn.

const LOW_SLAB = 1
const HIGH_SLAB = 2
const THIN_FLOOR = 3
const POST = 4


func slabs(cells, kind):
	var atlas = ground.tile_set.get_source(0)
	if not atlas.has_alternative_tile(BLOCK, kind):
		var rect = [null, Rect2(-8, 0, 16, 8), Rect2(-8, -8, 16, 8), Rect2(-8, -8, 16, 1), Rect2(-2, -8, 4, 16)][kind]
		var data = atlas.get_tile_data(BLOCK, atlas.create_alternative_tile(BLOCK, kind))
		data.add_collision_polygon(0)
		data.set_collision_polygon_points(0, 0, [rect.position, Vector2(rect.end.x, rect.position.y), rect.end, Vector2(rect.position.x, rect.end.y)])
	for cell in cells_in(cells):
		ground.set_cell(cell, 0, BLOCK, kind)
	world.refresh_tiles()


func swimmer_at(at, height):
	var swimmer = WaterSwimmer.new()
	add_body(CharacterBody2D.new(), box(4, height), at, swimmer)
	return swimmer


func test_the_top_of_a_slab_under_water_is_wet():
	tank(20, 10)
	slabs(Rect2i(0, 9, 20, 1), LOW_SLAB)
	fill(Rect2i(0, 3, 20, 6))
	var swimmer = swimmer_at(Vector2(160, 149), 6)
	await physics_frames(20)
	check_equal(world.get_surface_y(Vector2(160, 150)), 48.0, "the surface from the gap")
	check_equal(world.get_surface_y(Vector2(160, 156)), INF, "from inside the slab")
	check_near(world.get_submersion(Rect2(150, 140, 20, 20)), 0.6, 0.001, "submersion")
	check(swimmer.is_head_under() and swimmer.get_touching() == [world.get_liquid_resource(0)])


func test_there_is_no_air_under_a_slab_deep_in_a_lake():
	for width in [1, 4, 16]:
		tank(20, 14, [], Vector2(width * 400, 0))
		slabs(Rect2i(2, 7, width, 1), HIGH_SLAB)
		fill(Rect2i(0, 2, 20, 12))
		var swimmer = swimmer_at(ground.position + Vector2(32 + width * 8, 130), 20)
		await physics_frames(20)
		check_equal(swimmer.get_submersion(), 1.0, "under %d slabs" % width)


func test_a_room_under_a_thin_floor_is_dry():
	tank(20, 14)
	slabs(Rect2i(0, 5, 20, 1), THIN_FLOOR)
	fill(Rect2i(0, 1, 20, 4))
	fill(Rect2i(0, 13, 20, 1))
	var swimmer = swimmer_at(Vector2(100, 88), 14)
	var crate = add_body(RigidBody2D.new(), box(8, 8), Vector2(200, 88), WaterBuoyancy.new())
	await physics_frames(10)
	check_equal([swimmer.get_submersion(), swimmer.get_touching(), crate.get_child(1).get_submersion()], [0.0, [], 0.0])
	check_equal(world.get_surface_y(Vector2(100, 88)), 208.0, "the puddle below")
	check_equal(world.get_submersion(Rect2(90, 81, 20, 14)), 0.0)


func test_a_post_is_wet_on_the_side_of_the_lake_only():
	tank(12, 8)
	slabs(Rect2i(6, 0, 1, 8), POST)
	fill(Rect2i(0, 3, 6, 5))
	check_equal([98, 110].map(func(x): return world.get_surface_y(Vector2(x, 100))), [48.0, INF])


func test_a_slope_at_the_shore_is_wet_up_to_the_level():
	tank(8, 4)
	build(Rect2i(4, 3, 1, 1), SLOPE)
	build(Rect2i(5, 3, 3, 1))
	fill(Rect2i(0, 3, 4, 1), 0, 0.7)
	for y in [20, 50, 58]:
		check_near(world.get_surface_y(Vector2(66, y)), 52.8, 0.01, "from y = %d" % y)
	check_equal(world.get_surface_y(Vector2(78, 62)), INF, "inside the slope")
	check_near(world.get_submersion(Rect2(64, 48, 16, 16)), 0.245, 0.06, "the wet triangle")
