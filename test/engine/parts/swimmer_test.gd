extends "tank.gd"

const SIGNALS = ["entered", "exited", "head_submerged", "head_surfaced", "liquid_changed"]

var swimmer: WaterSwimmer


class Walker:
	extends CharacterBody2D
	var direction = 0.0
	var dragged = false

	func _physics_process(delta):
		velocity += get_gravity() * delta * $WaterSwimmer.get_gravity_scale()
		velocity.x = direction * 120 * $WaterSwimmer.get_speed_scale()
		if dragged:
			velocity = $WaterSwimmer.apply_drag(velocity, delta)
		move_and_slide()


# A plain CharacterBody2D has no controller, and stays where it is put.
func person(at, body = Walker.new(), height = 24):
	swimmer = WaterSwimmer.new()
	record(swimmer, SIGNALS)
	return add_body(body, box(12, height), at, swimmer)


func walk_and_jump(body):
	await physics_frames(10)
	var start = body.position
	body.direction = 1.0
	await physics_frames(30)
	var speed = (body.position.x - start.x) * 2
	body.direction = 0.0
	body.velocity.y = -250
	var top = start.y
	for i in 40:
		await physics_frames()
		top = minf(top, body.position.y)
	return Vector2(speed, start.y - top)


func test_two_lines_halve_speed_and_double_the_jump():
	tank(20, 12)
	var body = person(Vector2(30, 180))
	var dry = await walk_and_jump(body)
	fill(Rect2i(0, 2, 20, 10))
	var wet = await walk_and_jump(body)
	check_near(dry.x, 120.0, 1.0, "speed in air")
	check_near(wet.x, 60.0, 1.0, "speed in water")
	check_near(wet.y / dry.y, 2.0, 0.15, "jump")


func test_scales_are_adjustable_and_follow_the_liquid():
	tank(6, 12, [WATER, OIL])
	fill(Rect2i(0, 8, 6, 4))
	fill(Rect2i(0, 4, 6, 4), 1)
	var body = person(Vector2(48, 96), CharacterBody2D.new())
	swimmer.speed_scale = 0.75
	swimmer.gravity_scale = -0.25
	await physics_frames(20)
	check_equal(swimmer.get_liquid(), OIL, "liquid")
	check_equal(swimmer.get_speed_scale(), 0.75 * OIL.swim_speed_scale, "speed")
	check_equal(swimmer.get_gravity_scale(), -0.25 * OIL.swim_gravity_scale, "gravity")
	body.position.y = 170
	await physics_frames(20)
	check_equal([swimmer.get_liquid(), swimmer.get_speed_scale()], [WATER, 0.75], "in water")
	check_equal(events, ["entered", "head_submerged", "liquid_changed"])
	check_equal([body.position, body.velocity], [Vector2(48, 170), Vector2.ZERO], "the body is left alone")


func test_a_dive_and_a_leap_out_give_each_signal_once_and_in_order():
	tank(12, 14)
	fill(Rect2i(0, 9, 12, 5))
	var body = person(Vector2(96, 20))
	await physics_frames(90)
	check_equal(swimmer.get_submersion(), 1.0, "submersion")
	check(not world.is_settled(), "made a wave")
	body.velocity.y = -520
	await physics_frames(32)
	check_equal(events, ["entered", "head_submerged", "head_surfaced", "exited"])


func test_signals_do_not_flicker_at_any_depth_in_a_rippling_lake():
	tank(16, 10)
	fill(Rect2i(0, 5, 16, 5))
	var heard = []
	for depth in range(0, 27, 2):
		var body = person(Vector2(128, 68 + depth), CharacterBody2D.new())
		body.collision_layer = 0
		heard.append([])
		for signal_name in SIGNALS:
			swimmer.connect(signal_name, func(_a = null, _b = null): heard[depth / 2].append(signal_name))
	var lowest = -INF
	var highest = INF
	for i in 300:
		if i % 20 == 0:
			world.splash(Vector2(80 + i % 60, 80), 24, 0.15)
		await physics_frames()
		lowest = maxf(lowest, level(8) * 16)
		highest = minf(highest, level(8) * 16)
	check(lowest - highest > 1.5, "the lake rippled by %s pixels" % (lowest - highest))
	for signals in heard:
		check(signals in [[], ["entered"], ["entered", "head_submerged"]], str(signals))


func test_a_body_that_rises_comes_to_rest_with_its_head_out():
	tank(12, 10)
	fill(Rect2i(0, 4, 12, 6))
	var body = person(Vector2(96, 120))
	body.dragged = true
	swimmer.gravity_scale = -0.3
	await physics_frames(400)
	check_near(swimmer.get_submersion(), 0.6, 0.02, "submersion")
	check_equal(events, ["entered", "head_submerged", "head_surfaced"])


func test_a_wet_floor_and_a_waterfall_are_not_swimming():
	tank(20, 8)
	fill(Rect2i(0, 7, 20, 1), 0, 0.1)
	place(WaterSource.new(), Rect2i(6, 0, 1, 1), {"rate": 1.0})
	person(Vector2(20, 116)).direction = 1.0
	await physics_frames(120)
	check_equal([events, swimmer.get_speed_scale()], [[], 1.0])


func test_a_small_body_keeps_swimming_up_a_slope_under_water():
	tank(10, 10)
	for i in 4:
		build(Rect2i(3 + i, 9 - i, 1, 1), SLOPE)
		build(Rect2i(4 + i, 9 - i, 6 - i, 1))
	fill(Rect2i(0, 2, 10, 8))
	var body = person(Vector2(20, 156), Walker.new(), 6)
	body.floor_max_angle = 1.0
	body.direction = 1.0
	await physics_frames(240)
	check(body.position.y < 100, "climbed to %s" % body.position)
	check_equal(events, ["entered", "head_submerged"])


func test_water_behind_a_thin_wall_is_not_swum_in():
	tank(7, 6)
	build(Rect2i(3, 0, 1, 6))
	fill(Rect2i(4, 0, 3, 6))
	var body = person(Vector2(50, 70), CharacterBody2D.new())
	await physics_frames(10)
	check_equal(events, [], "on the dry side")
	body.position.x = 62
	await physics_frames(2)
	check_equal(events, ["entered"], "on the wet side")


func test_submersion_follows_the_shape_as_it_crouches():
	tank(6, 6)
	fill(Rect2i(0, 5, 6, 1))
	var body = person(Vector2(48, 80), CharacterBody2D.new(), 32)
	await physics_frames(2)
	check_near(swimmer.get_submersion(), 0.5, 0.001, "standing")
	body.get_child(0).scale.y = 0.625
	body.get_child(0).position.y = 6
	await physics_frames(2)
	check_near(swimmer.get_submersion(), 0.8, 0.001, "crouched")


func test_the_splash_is_louder_for_a_faster_entry_and_silent_for_none():
	tank(20, 20)
	fill(Rect2i(0, 15, 20, 5))
	var volumes = []
	for start in [Vector2(40, 280), Vector2(140, 220), Vector2(280, 40)]:
		person(start)
		await swimmer.entered
		var players = swimmer.find_children("*", "AudioStreamPlayer2D", false, false)
		volumes.append(players[0].volume_db if players else -INF)
	check(volumes[0] == -INF and is_finite(volumes[1]) and volumes[2] > volumes[1] + 6, str(volumes))


func test_drag_limits_sinking_and_the_current_points_downstream():
	tank(30, 24)
	fill(Rect2i(0, 2, 30, 22))
	var body = person(Vector2(240, 60))
	body.dragged = true
	await physics_frames(90)
	check_near(body.velocity.y, 490 / swimmer.drag, 15.0, "sinking speed")
	place(WaterDrain.new(), Rect2i(29, 0, 1, 24), {"rate": 120.0})
	await physics_frames(100)
	check(swimmer.get_current().x > 5, "current %s" % swimmer.get_current())


func test_it_leaves_the_water_when_the_world_goes():
	tank(6, 6)
	fill(Rect2i(0, 1, 6, 5))
	person(Vector2(48, 80))
	swimmer.world = world
	await physics_frames(20)
	world.free()
	await physics_frames(20)
	check_equal(events, ["entered", "head_submerged", "head_surfaced", "exited"])


func test_a_body_teleported_out_of_lava_leaves_it_at_once():
	tank(6, 6, [WATER, LAVA])
	fill(Rect2i(0, 1, 6, 5), 1)
	var body = person(Vector2(48, 80), CharacterBody2D.new())
	await physics_frames(20)
	body.position.x = 2000
	await physics_frames(2)
	check_equal(swimmer.get_liquid(), null, "liquid")
	check_equal(events, ["entered", "head_submerged", "head_surfaced", "exited"])


func test_warnings_name_the_fix():
	var body = person(Vector2.ZERO)
	check_equal(swimmer._get_configuration_warnings().size(), 0, "warnings")
	body.get_child(0).free()
	check("CollisionShape2D" in swimmer._get_configuration_warnings()[0], "no shape")
	swimmer.reparent(self)
	check("CharacterBody2D" in swimmer._get_configuration_warnings()[0], "no body")


func test_it_touches_shallow_lava_and_a_lavafall_but_not_lava_behind_a_wall():
	tank(30, 12, [WATER, LAVA])
	build(Rect2i(5, 8, 1, 4))
	build(Rect2i(9, 8, 1, 4))
	fill(Rect2i(0, 11, 5, 1), 1, 0.15)
	place(WaterSource.new(), Rect2i(20, 0, 1, 1), {"liquid": 1, "rate": 1.0})
	place(WaterDrain.new(), Rect2i(10, 11, 20, 1))
	var swimmers = []
	var heard = []
	for at in [Vector2(74, 180), Vector2(328, 90), Vector2(102, 180), Vector2(360, 90)]:
		person(at, CharacterBody2D.new())
		swimmers.append(swimmer)
		swimmer.touched.connect(func(liquid): heard.append([at.x, liquid]))
	await physics_frames(180)
	check_equal(heard, [[74.0, LAVA], [328.0, LAVA]], "each once")
	check_equal(swimmers.map(func(each): return each.get_touching()), [[LAVA], [LAVA], [], []])
	check_equal(events, [], "none of it is swimming")
	swimmers[0].get_parent().position.x = 3000
	await physics_frames(2)
	check_equal(swimmers[0].get_touching(), [], "after a teleport")


func test_a_body_drawn_over_the_water_is_warned_of():
	tank(6, 6)
	var body = person(Vector2(48, 80))
	world.z_index = 1
	check_equal(swimmer._get_configuration_warnings().size() + world._get_configuration_warnings().size(), 0)
	body.z_index = 4
	for node in [swimmer, world]:
		check('"Z Index" on the WaterWorld to 5' in node._get_configuration_warnings()[0])
