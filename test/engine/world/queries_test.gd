extends "res://test/engine/world/world_suite.gd"
# Queries, buckets, bulk access, barriers and painted water.

const PAINT = preload("res://addons/water_world/paint/water_paint.tres")


func make_pool(settings = {}):
	var world = make_world(settings.merged({bounds = Rect2i(0, 0, 40, 20)}))
	fill(world, Rect2i(0, 15, 40, 5))
	settle(world)
	return world


func test_surface_amount_and_submersion():
	var world = make_pool()
	check_equal(world.get_surface_y(Vector2(100, 10)), 240.0, "from above")
	check_equal(world.get_surface_y(Vector2(100, 300)), 240.0, "from within")
	check_equal(world.get_surface_y(Vector2(-100, 300)), INF)
	check_equal(world.get_amount_in(Rect2i(-5, 14, 8, 3)), 6.0)
	check_equal(world.get_amount_in(Rect2i(-2000000000, -2000000000, 2147483647, 2147483647)), 200.0)
	check_near(world.get_submersion(Rect2(37, 230, 21, 40)), 0.75, 1e-5)
	check_near(world.get_submersion(Rect2(-10, 250, 20, 10)), 0.5, 1e-5, "half outside")
	check_equal(world.get_submersion(Rect2(50, 250, 0, 0)), 1.0, "a point")
	check_near(world.get_submersion(Rect2(-1e30, -1e30, 2e30, 2e30)), 0.0, 1e-9)
	check_equal(world.get_flow(Vector2(100, 300)), Vector2.ZERO)


func test_flow_is_in_pixels_a_second():
	var world = make_world({bounds = Rect2i(0, 0, 48, 24), steps_per_second = 30})
	fill(world, Rect2i(0, 8, 12, 16))
	world.step(20)
	var passed = world.get_amount_in(Rect2i(12, 0, 36, 24))
	var depth = world.get_amount_in(Rect2i(12, 0, 1, 24))
	var speed = world.get_flow(center_of(Vector2i(12, 23))).x
	world.step()
	var measured = (world.get_amount_in(Rect2i(12, 0, 36, 24)) - passed) / depth * TILE * 30
	check_near(speed / measured, 1.0, 0.35, "against the liquid that passes")


func test_buckets_move_exact_amounts():
	var world = make_pool({liquids = [WATER, OIL]})
	check_equal(world.take(Vector2i(5, 17), 12.5), 12.5)
	check_equal(world.pour(Vector2i(30, 18), 7.25, 1), 7.25)
	check_equal(world.take(Vector2i(5, 2), 0.0), 0.0)
	settle(world)
	check_equal(world.take(Vector2i(20, 17), 2.0, 1), 2.0, "only the oil")
	check_equal([world.get_total_amount(0), world.get_total_amount(1)], [187.5, 5.25])
	check_balance(world)


func test_bulk_reads_and_writes():
	var world = make_world({bounds = Rect2i(-20, -20, 40, 40), liquids = [WATER, OIL]})
	world.set_solid(Vector2i(0, 0), true)
	var area = Rect2i(-1, -1, 2, 2)
	check_equal(world.set_amounts(area, [0.25, 0.5, 1.0, 1.0]), OK)
	check_equal(world.set_amounts(area, [0.25, 0.75, 0.0, 1.0], 1), OK)
	check_equal(world.get_amounts(area, 0), PackedFloat32Array([0.25, 0.25, 1.0, 0.0]))
	check_equal(world.get_amounts(area), PackedFloat32Array([0.5, 1.0, 1.0, 0.0]))
	check_equal(world.get_amounts(Rect2i(100, 100, 2, 1)), PackedFloat32Array([0.0, 0.0]))
	check_balance(world)
	var before = world.save_state()
	for bad in [[area, [1.0], "4 cells"], [area, [0, 0, NAN, 0], "from 0 to 1"], [area, [0, 0, 1.5, 0], "from 0 to 1"], [Rect2i(19, 0, 2, 1), [1, 1], "out of bounds"], [Rect2i(0, 0, -1, -1), [1], "negative"]]:
		check(world.set_amounts(bad[0], bad[1]) != OK)
		check_error(bad[2])
	check(world.get_amounts(Rect2i(0, 0, 60000, 60000)).is_empty())
	check_error("too large")
	check(world.save_state() == before)


func test_chunks_changed_is_enough_to_keep_a_copy():
	var world = make_dam({running = true})
	var copy = make_world({bounds = world.bounds})
	var calls = record(world.chunks_changed)
	world.chunks_changed.connect(func(chunks):
		for chunk in chunks:
			var cells = world.get_chunk_rect(chunk)
			copy.set_amounts(cells, world.get_amounts(cells)))
	await frames(40)
	settle(world)
	await frames(3)
	check(copy.get_amounts(world.bounds) == world.get_amounts(world.bounds))
	calls.clear()
	await frames(10)
	check(calls.is_empty(), "quiet at rest")
	world.load_state(make_world({bounds = world.bounds}).save_state())
	await frames(3)
	check_equal(copy.get_total_amount(), 0.0, "after a load that empties it")


func test_a_barrier_holds_moves_and_goes():
	var world = make_world({bounds = Rect2i(0, 0, 20, 10)})
	world._set_barrier(7, Rect2i(5, -100, 1, 200))
	fill(world, Rect2i(0, 6, 5, 4))
	settle(world)
	check_equal(world.get_amount_in(Rect2i(0, 0, 5, 10)), 20.0)
	world._set_barrier(7, Rect2i(4, -100, 1, 200))
	settle(world)
	check_equal(world.get_amount_in(Rect2i(0, 0, 4, 10)), 20.0, "pushed along")
	world.chunk_size = 8
	check(world.is_solid(Vector2i(4, 9)), "it outlasts a rebuild")
	var saved = world.save_state()
	world._set_barrier(7, Rect2i())
	world.load_state(saved)
	settle(world)
	check_near(world.get_amount(Vector2i(19, 9)), 1.0, 0.1, "and is not saved")


func painted_world(settings):
	var layer = make_layer(make_tile_set(Vector2i(8, 8)))
	paint_basin(layer, Rect2i(0, 0, 6, 12))
	var paint_layer = make_layer(PAINT)
	paint(paint_layer, Rect2i(0, -40, 3, 2), Vector2i(0, 0))
	paint_layer.set_cell(Vector2i(0, -40), -1)
	paint_layer.set_cell(Vector2i(0, -39), -1)
	paint_layer.set_cell(Vector2i(0, 5), 0, Vector2i(0, 0))
	paint_layer.set_cell(Vector2i(3, 2), 0, Vector2i(1, 2))
	return make_world(settings.merged({paint_layer = paint_layer, liquids = [WATER, OIL]}), [layer])


func test_painted_water_starts_where_it_is_painted_and_only_once():
	var world = painted_world({})
	check_equal([world.get_total_amount(0), world.get_total_amount(1)], [4.0, 0.5])
	check_equal([world.get_amount(Vector2i(1, -40)), world.get_liquid(Vector2i(3, 2))], [1.0, 1])
	check(not world.paint_layer.visible)
	world.step(100)
	world.chunk_size = 32
	check_equal(world.get_total_amount(), 4.5)


func test_start_settled():
	var world = painted_world({start_settled = true})
	check(world.is_settled())
	check_equal(world.get_amount_in(Rect2i(1, 9, 4, 2)), 4.5)


func test_start_settled_covers_water_poured_before_the_first_frame_but_not_a_load():
	var world = make_dam({start_settled = true})
	var loaded = make_world({start_settled = true})
	loaded.load_state(world.save_state())
	await frames(2)
	check(world.is_settled() and not loaded.is_settled())


func test_paint_of_an_unknown_liquid_is_reported():
	var world = painted_world({liquids = []})
	check("liquid 1" in "".join(world._get_configuration_warnings()))
	check_equal(world.get_total_amount(), 4.0)
	check_error("liquid 1")
