extends "res://test/engine/dent/dent_suite.gd"
# Walks the list of promises, so that whatever is added to the addon's public classes is held to the same.

const WITH_NUMBER = {TYPE_FLOAT: 1.0, TYPE_VECTOR2: Vector2.ONE, TYPE_VECTOR3: Vector3.ONE}


# The promised members of one kind, "var" or "func", as [a new object, the member's description].
func members(kind):
	var found = []
	var promises = FileAccess.get_file_as_string("res://test/fixtures/public_api.txt")
	for entry in ProjectSettings.get_global_class_list():
		if not entry.path.begins_with("res://addons/mesh_dent/"):
			continue
		var script = load(entry.path)
		for member in script.get_script_property_list() if kind == "var" else script.get_script_method_list():
			if "%s %s %s%s" % [entry.class, kind, member.name, ":" if kind == "var" else "("] in promises:
				found.append([make(script), member])
	return found


func make(script):
	var object = script.new()
	if object is MeshDenter:
		var body = StaticBody3D.new()
		add_mesh(body, cube(1))
		body.add_child(object)
		add_child(body)
	elif object is Node:
		add_child(object)
	return object


func test_every_property_refuses_bad_numbers():
	var tried = 0
	for member in members("var"):
		var property = member[1]
		var bad = [NAN, INF, -INF] if property.type in WITH_NUMBER else []
		if property.hint == PROPERTY_HINT_RANGE:
			var limits = property.hint_string.split(",")
			if not "or_less" in property.hint_string:
				bad.append(minf(float(limits[0]), 0.0) - 1.0)
			if not "or_greater" in property.hint_string:
				bad.append(float(limits[1]) * 1000.0)
		var before = member[0].get(property.name)
		for number in bad:
			member[0].set(property.name, WITH_NUMBER.get(property.type, 1) * number)
			check_error(property.name)
			check_equal(member[0].get(property.name), before, property.name)
			tried += 1
	check(tried >= 48, "the properties were found")


func test_every_argument_refuses_nan_and_infinity():
	for member in members("func"):
		var types = member[1].args.map(func(argument): return argument.type)
		for index in types.size():
			for number in [NAN, INF] if types[index] in WITH_NUMBER else []:
				var arguments = types.map(func(type): return WITH_NUMBER.get(type, type_convert(null, type)))
				arguments[index] *= number
				member[0].callv(member[1].name, arguments)
				check_error(member[1].args[index].name)


func test_every_call_from_another_thread_gets_a_warning():
	var path = OS.get_temp_dir().path_join("dent_api_test_%d" % OS.get_process_id())
	FileAccess.open(path, FileAccess.WRITE).store_8(0)
	for member in members("func"):
		if not member[0] is Node:
			continue
		var arguments = member[1].args.map(
			func(argument): return path if argument.type == TYPE_STRING else WITH_NUMBER.get(argument.type, type_convert(null, argument.type))
		)
		var thread = Thread.new()
		thread.start(member[0].callv.bind(member[1].name, arguments))
		thread.wait_to_finish()
		check(error_log.take().any(func(message): return "another thread" in message), member[1].name)
	DirAccess.remove_absolute(path)


func test_a_scene_may_be_set_up_on_another_thread():
	var denter = MeshDenter.new()
	var thread = Thread.new()
	thread.start(denter.set.bind("max_edge_length", 0.1))
	thread.wait_to_finish()
	check_equal(denter.max_edge_length, 0.1)
	denter.free()
