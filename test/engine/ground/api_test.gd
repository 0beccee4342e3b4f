extends "ground_suite.gd"
# A DentGround's calls, properties and limits, and its saves.

const FIXTURE = "res://test/fixtures/dent/version_1.tracks"
const FILE = "user://ground_test.tracks"


func pressed_ground():
	var ground = add_ground(Vector2(30, 12))
	ground.press(Vector3(0, 0, 0), 1.0, 0.2)
	ground.press(Vector3(-14.8, 0, 5.9), 0.5, 0.1)
	return ground


# With its size and checksum put right after a change.
func resealed(body):
	body.encode_u32(8, body.size() + 32)
	var context = HashingContext.new()
	context.start(HashingContext.HASH_SHA256)
	context.update(body)
	return body + context.finish()


func test_a_press_is_as_deep_as_asked_anywhere_and_has_a_rim():
	var ground = add_ground(Vector2(1000, 1000))
	var random = RandomNumberGenerator.new()
	random.seed = 3
	for i in 30:
		var at = Vector3(random.randf_range(-499, 499), random.randf_range(-9, 9), random.randf_range(-499, 499))
		var radius = random.randf_range(0.4, 1.5)
		ground.press(at, radius, 0.2)
		check_near(ground.get_depth(at), 0.2, 0.001, "the middle")
		var outward = depths_along(ground, at, at + Vector3(radius + 0.45, 0, 0))
		check(outward.min() < -0.02 and outward[-1] == 0, "the rim is %s high" % -outward.min())
	check_equal(depth_at(ground, 600, 0), 0.0, "beyond the edge")


func test_a_press_never_adds_to_a_deeper_one_and_stops_at_max_depth():
	var ground = add_ground()
	for depth in [0.2, 0.2, 0.1, 0.0]:
		ground.press(Vector3.ZERO, 1.0, depth)
	check_near(depth_at(ground, 0, 0), 0.2, 0.001)
	ground.press(Vector3.ZERO, 1.0, 1e30)
	check_near(depth_at(ground, 0, 0), 0.3, 0.001)
	ground.max_depth = 0.1
	check_near(depth_at(ground, 0, 0), 0.1, 0.001)
	ground.repair(0.5)
	check_near(depth_at(ground, 0, 0), 0.05, 0.001)
	ground.press(Vector3(5.03, 0, 5.04), 0.001, 0.1)
	check_near(depth_at(ground, 5.03, 5.04), 0.1, 0.02, "a press that is smaller than a cell")


func test_the_surface_has_no_step_where_chunks_meet():
	var ground = add_ground(Vector2(12.8, 12.8))
	var random = RandomNumberGenerator.new()
	random.seed = 5
	for i in 80:
		ground.press(Vector3(random.randf_range(-6, 6), 0, random.randf_range(-6, 6)), random.randf_range(0.1, 1), random.randf() * 0.3)
	var worst = 0.0
	for seam in [-3.2, 0.0, 3.2]:
		for i in range(-63, 64):
			worst = max(worst, abs(depth_at(ground, seam - 0.0001, i * 0.1) - depth_at(ground, seam + 0.0001, i * 0.1)))
			worst = max(worst, abs(depth_at(ground, i * 0.1, seam - 0.0001) - depth_at(ground, i * 0.1, seam + 0.0001)))
	check(worst < 0.001, "a step of %s" % worst)


func test_softer_soil_takes_deeper_tracks():
	var depths = []
	for preset in ["snow", "mud", "sand"]:
		var ground = add_ground(Vector2(4, 4), {soil = load("res://addons/mesh_dent/soils/%s.tres" % preset)})
		var foot = add_body(AnimatableBody3D.new(), shape_of("Sphere"), Vector3(0, 0.5, 0))
		await physics_frames(2)
		depths.append(depth_at(ground, 0, 0))
		ground.free()
		foot.free()
	check(depths[0] > depths[1] and depths[1] > depths[2] and depths[2] > 0.01, str(depths))


func test_a_height_map_lies_with_its_top_towards_minus_z_and_may_come_late():
	var image = Image.create(2, 2, false, Image.FORMAT_L8)
	image.set_pixel(1, 0, Color.WHITE)
	var ground = add_ground(Vector2(20, 20), {height_map = ImageTexture.create_from_image(image), height_scale = 4.0})
	ground.press(Vector3(9.5, 0, -9.5), 0.4, 0.2)
	await physics_frames(2)
	check_near(floor_at(9.5, -9.5), 3.8, 0.01)
	check_near(floor_at(-9.5, -9.5) + floor_at(9.5, 9.5), 0.0, 0.01)
	var noise = NoiseTexture2D.new()
	noise.width = 32
	noise.height = 32
	noise.noise = FastNoiseLite.new()
	ground.height_map = noise
	await noise.changed
	await physics_frames(2)
	check(floor_at(-9.5, -9.5) + floor_at(9.5, 9.5) > 0.1, "the noise shapes it")
	check_near(depth_at(ground, 9.5, -9.5), 0.2, 0.001, "the track stays")


func test_a_bad_height_map_gets_an_error_and_a_flat_ground():
	var image = Image.create(8, 8, false, Image.FORMAT_RF)
	image.set_pixel(3, 3, Color(NAN, 0, 0))
	for map in [ImageTexture.create_from_image(image), PlaceholderTexture2D.new()]:
		var ground = add_ground(Vector2(20, 20), {height_map = map})
		check_error("height_map has")
		await physics_frames(2)
		check_near(floor_at(1, 1), 0.0, 0.001)
		ground.free()


func test_every_number_that_is_bad_is_refused_and_the_old_one_stays():
	for target in [pressed_ground(), DentSoil.new()]:
		for property in target.get_script().get_script_property_list():
			if not property.usage & PROPERTY_USAGE_STORAGE or property.type == TYPE_OBJECT:
				continue
			var before = target.get(property.name)
			var bad = {
				TYPE_FLOAT: [NAN, INF, -1.0],
				TYPE_INT: [-1],
				TYPE_VECTOR2: [Vector2(NAN, 1), Vector2(1, INF), Vector2(0, 5), Vector2(5, 20000)],
				TYPE_COLOR: [Color(NAN, 0, 0)],
			}
			for value in bad[property.type]:
				target.set(property.name, value)
				check_error(property.name)
				check_equal(target.get(property.name), before, property.name)
	check_near(depth_at(get_child(0), 0, 0), 0.2, 0.001, "the tracks stay")


func test_bad_arguments_get_an_error_and_change_nothing():
	var ground = add_ground(Vector2(200, 200))
	var before = ground.save_state()
	for bad in [NAN, INF, -INF]:
		ground.press(Vector3(bad, 0, 0), 1, 0.1)
		check_error("the point")
		check_equal(ground.get_depth(Vector3(0, 0, bad)), 0.0)
		check_error("the point")
	for bad in [NAN, INF, -1.0]:
		ground.press(Vector3.ZERO, bad, 0.1)
		check_error("the radius")
		ground.press(Vector3.ZERO, 1, bad)
		check_error("the depth")
		ground.repair(bad)
		check_error("the fraction")
	ground.press(Vector3.ZERO, 1e8, 0.1)
	check_error("covers over 262144 points")
	ground.press(Vector3(1e8, 0, -1e8), 1, 0.1)
	check_equal(ground.save_state(), before)


func test_another_thread_gets_a_warning_and_changes_nothing():
	var ground = pressed_ground()
	var before = ground.save_state()
	var calls = [ground.press.bind(Vector3.ONE, 1, 0.1), ground.get_depth.bind(Vector3.ZERO), ground.repair, ground.save_state]
	calls += [ground.load_state.bind(before), ground.save_to_file.bind(FILE), ground.load_from_file.bind("user://missing")]
	for property in ground.get_script().get_script_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			calls.append(ground.set.bind(property.name, ground.get(property.name)))
	for action in calls:
		var thread = Thread.new()
		thread.start(action)
		thread.wait_to_finish()
		check_error("another thread")
	check_equal(ground.save_state(), before)


func test_a_side_of_too_many_cells_gets_larger_ones_and_a_warning():
	var ground = add_ground(Vector2(10000, 10000))
	check_error("Raise cell_size")
	ground.press(Vector3(4990, 0, -4990), 2.0, 0.2)
	await physics_frames(2)
	check_near(floor_at(4990, -4990), -0.2, 0.002)


func test_at_the_limit_of_chunks_new_ground_stays_smooth_and_old_tracks_stay():
	var ground = DentGround.new()
	ground.size = Vector2(409.6, 409.6)
	for i in 8193:
		ground.press(Vector3((i & 127) * 3.2 - 203.2, 0, (i >> 7) * 3.2 - 203.2), 0.1, 0.1)
	check_error("8192 chunks")
	check(depth_at(ground, -203.2, -203.2) > 0.09 and depth_at(ground, -203.2, 1.6) == 0)
	ground.free()


func test_a_scene_and_a_duplicate_hold_the_settings_and_no_tiles():
	var ground = pressed_ground()
	var scene = PackedScene.new()
	scene.pack(ground)
	for copy in [scene.instantiate(), ground.duplicate()]:
		check_equal([copy.size, copy.get_child_count(true)], [ground.size, 0])
		copy.free()


func test_a_save_brings_back_the_same_tracks_and_collision():
	var ground = pressed_ground()
	ground.fill_speed = 0.1
	add_car(1000, Vector3(5, 0, 0))
	await physics_frames(20)
	check_equal(ground.save_to_file(FILE), OK)
	var saved = ground.save_state()
	var depths = depths_along(ground, Vector3(-2, 0, 0), Vector3(8, 0, 2))
	for child in get_children():
		child.free()
	var loaded = add_ground(Vector2(30, 12))
	loaded.press(Vector3(9, 0, -4), 1.0, 0.2)
	check_equal(loaded.load_from_file(FILE), OK)
	check_equal(loaded.save_state(), saved)
	check(depths_along(loaded, Vector3(-2, 0, 0), Vector3(8, 0, 2)) == depths, "the same depths")
	await physics_frames(2)
	check_near(floor_at(0, 0), -depth_at(loaded, 0, 0), 0.002)
	check_near(floor_at(9, -4), 0.0, 0.002, "what was not saved is gone")
	DirAccess.remove_absolute(FILE)


func test_version_1_opens():
	var ground = add_ground(Vector2(30, 12))
	check_equal(ground.load_from_file(FIXTURE), OK)
	check_near(depth_at(ground, 0, 0), 0.2, 0.001)
	check_near(depth_at(ground, -14.8, 5.9), 0.1, 0.001)
	check_near(depth_at(ground, 1.1, 0), -0.04, 0.015, "the rim")
	check_equal(depth_at(ground, 5, 0), 0.0)


func test_a_save_that_is_cut_or_changed_anywhere_is_refused_and_nothing_changes():
	var ground = pressed_ground()
	var good = ground.save_state()
	for at in range(0, 48) + range(48, good.size(), 37):
		var changed = good.duplicate()
		changed[at] ^= 0x40
		for bytes in [changed, good.slice(0, at)]:
			check(ground.load_state(bytes) != OK, "at byte %d" % at)
			check_error("cannot load the save")
	check_equal(ground.save_state(), good)


func test_a_save_with_a_right_checksum_and_wrong_contents_is_refused_with_the_cause():
	var ground = pressed_ground()
	var good = ground.save_state()
	var body = good.slice(0, -32)
	for case in [[4, 2, "newer"], [12, 99, "past its end"], [12, 1, "bytes follow"], [12, 9000, "too many"], [32, 500, "outside"], [40, 1 << 31, "past its end"]]:
		var changed = body.duplicate()
		changed.encode_u32(case[0], case[1])
		check(ground.load_state(resealed(changed)) != OK)
		check_error(case[2])
	var heights = PackedFloat32Array()
	heights.resize(35 * 35)
	heights[7] = NAN
	var packed = heights.to_byte_array().compress(FileAccess.COMPRESSION_DEFLATE)
	var single = body.slice(0, 32) + PackedInt32Array([0, 0, packed.size()]).to_byte_array() + packed
	single.encode_u32(12, 1)
	check_equal(ground.load_state(resealed(single)), ERR_FILE_CORRUPT)
	check_error("wrong heights")
	check_equal(add_ground(Vector2(30, 13)).load_state(good), ERR_INVALID_DATA)
	check_error("another size")
	check_equal(ground.load_from_file("res://test/fixtures/dent/version_1.dents"), ERR_FILE_UNRECOGNIZED)
	check_error("not a save of a DentGround")
	check_equal(ground.load_from_file("user://missing.tracks"), ERR_FILE_NOT_FOUND)
	check_error("cannot read")
	check_equal(ground.save_state(), good)
