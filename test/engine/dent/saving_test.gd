extends "res://test/engine/dent/dent_suite.gd"

const FIXTURE = "res://test/fixtures/dent/version_1.dents"
var path = OS.get_temp_dir().path_join("dent_test_%d.dents" % OS.get_process_id())


func dented_box():
	var box = target(cube(7))
	box.denter.dent(FRONT, INWARD, 0.3)
	box.denter.dent(Vector3(0.5, 0.5, 0.5), Vector3(-0.05, -0.05, 0), 0.2)
	return box


func with_right_checksum(bytes):
	var body = bytes.slice(0, -32)
	var context = HashingContext.new()
	context.start(HashingContext.HASH_SHA256)
	context.update(body)
	return body + context.finish()


func test_a_save_restores_mesh_damage_and_collision():
	var box = dented_box()
	var other = target(cube(7))
	other.body.position.y = 10
	other.denter.dent(other.body.position - FRONT, -INWARD, 0.4)
	check_equal(other.denter.load_state(box.denter.save_state()), OK)
	check(other.instance.mesh.surface_get_arrays(0) == box.instance.mesh.surface_get_arrays(0), "the same arrays")
	check_near(other.denter.get_damage(), box.denter.get_damage(), 1e-9)
	await physics_frames(2)
	check_near(ray(Vector3(0.001, 10.002, 2), Vector3(0, 10, 0)).position.z, 0.4, 0.003)
	check_equal(other.denter.load_state(target(cube(7)).denter.save_state()), OK)
	check(other.instance.mesh is BoxMesh, "a save of a whole mesh repairs")


func test_dents_at_the_limit_come_back_exactly_and_a_lower_limit_holds():
	var box = target()
	box.body.rotation = Vector3(1, 2, 3)
	box.denter.dent(FRONT, Vector3(1, 2, 3), 1.0)
	var other = target()
	var before = places(other.instance)
	other.denter.load_state(box.denter.save_state())
	check(other.denter.save_state() == box.denter.save_state(), "the same bytes")
	other.denter.max_depth = 0.1
	other.denter.load_state(box.denter.save_state())
	check_near(longest_move(before, places(other.instance)).length(), 0.1, 1e-5)


func test_the_version_1_fixture_opens():
	var box = target(cube(7))
	check_equal(box.denter.load_from_file(FIXTURE), OK)
	check_near(longest_move(places(dented_box().instance), places(box.instance)), Vector3.ZERO, 1e-6)


func test_a_bad_save_is_refused_with_its_cause_and_changes_nothing():
	var box = dented_box()
	var good = box.denter.save_state()
	var altered = good.duplicate()
	altered[40] ^= 1
	var newer = good.duplicate()
	newer[4] = 3
	var huge = good.duplicate()
	huge.resize(64 * 1024 * 1024 + 1)
	var cases = [
		[PackedByteArray(), ERR_FILE_UNRECOGNIZED, "not a dent save"],
		[var_to_bytes_with_objects(RefCounted.new()), ERR_FILE_UNRECOGNIZED, "not a dent save"],
		[good.slice(0, -1), ERR_FILE_CORRUPT, "truncated"],
		[altered, ERR_FILE_CORRUPT, "checksum"],
		[newer, ERR_FILE_UNRECOGNIZED, "newer"],
		[huge, ERR_OUT_OF_MEMORY, "64 MiB"],
		[target(cube(3)).denter.save_state(), ERR_INVALID_DATA, "triangles"],
	]
	for case in cases:
		check_equal(box.denter.load_state(case[0]), case[1])
		check_error(case[2])
	check_equal(box.denter.save_state(), good)


func test_fuzzed_saves_load_within_the_limit_or_change_nothing():
	var box = dented_box()
	var rest = cube(7).get_mesh_arrays()[Mesh.ARRAY_VERTEX]
	var good = box.denter.save_state()
	var random = RandomNumberGenerator.new()
	random.seed = 6
	var loaded = 0
	for attempt in 400:
		var bytes = good.duplicate()
		for change in random.randi_range(1, 3):
			var word = [0, 1, 0x7fc00000, 0x7f800000, 0x7f7fffff, 0xffffffff, random.randi()][random.randi() % 7]
			bytes.encode_u32(4 * random.randi_range(1, 12 if attempt % 2 else (bytes.size() - 36) / 4), word)
		var before = box.denter.save_state()
		if box.denter.load_state(with_right_checksum(bytes)) == OK:
			loaded += 1
			var now = places(box.instance)
			check(range(now.size()).all(func(i): return now[i].distance_to(rest[i]) <= 0.25), "within the limit")
		else:
			check_error("cannot load")
			check(box.denter.save_state() == before, "unchanged")
	check(loaded > 20 and loaded < 380, "both outcomes were reached: %d" % loaded)


func test_files_are_replaced_whole_or_not_at_all():
	var box = dented_box()
	check_equal(target(cube(7)).denter.save_to_file(path), OK)
	check_equal(box.denter.save_to_file(path), OK)
	check(not FileAccess.file_exists(path + ".tmp"), "no temporary file is left")
	var saved = box.denter.save_state()
	box.denter.repair()
	DirAccess.make_dir_absolute(path + ".tmp")
	check(box.denter.save_to_file(path) != OK, "the write is blocked")
	check_error("cannot write")
	check_equal(box.denter.load_from_file(path), OK)
	check_equal(box.denter.save_state(), saved)
	DirAccess.remove_absolute(path + ".tmp")
	DirAccess.remove_absolute(path)
	check_equal(box.denter.load_from_file(path), ERR_FILE_NOT_FOUND)
	check_error("not found")
