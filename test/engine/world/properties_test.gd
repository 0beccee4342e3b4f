extends "res://test/engine/world/world_suite.gd"
# Walks the API list, and gives each number of each public class values that make no sense.

# Any whole number is a seed, a row or a mask, and an endless rate or silence is a fair wish.
const ANY_WHOLE = ["world_seed", "from_depth", "to_depth", "collision_mask"]
const FAIR = ["WaterDrain.rate = inf", "WaterSwimmer.splash_volume_db = -inf"]
const BAD = {
	"float": [NAN, INF, -INF], "int": [-100000, 1 << 40], "Vector2": [Vector2(NAN, 1), Vector2(1, INF)],
	"Color": [Color(NAN, 0, 0), Color(0, INF, 0)], "Vector2i": [Vector2i(-100000, 1), Vector2i(1, 1 << 30)],
}


func script_of(kind):
	return load(ProjectSettings.get_global_class_list().filter(func(entry): return entry["class"] == kind)[0].path)


func test_every_number_of_every_class_is_checked():
	var line = RegEx.create_from_string("^(Water\\w+) var (\\w+): ([\\w.]+)")
	var world = make_dam()
	var tried = 0
	for entry in FileAccess.get_file_as_string("res://test/fixtures/public_api.txt").split("\n"):
		var found = line.search(entry)
		if found == null or found.strings[2] in ANY_WHOLE:
			continue
		var kind = found.strings[1].replace("WaterRegion", "WaterSource")
		var is_enum = found.strings[3].get_slice(".", found.strings[3].count(".")) in script_of(kind).get_script_constant_map() and not found.strings[3].begins_with("Water") or "." in found.strings[3]
		for value in BAD.get("int" if is_enum else found.strings[3], []):
			var label = "%s.%s = %s" % [kind, found.strings[2], value]
			var object = script_of(kind).new()
			object.set(found.strings[2], value)
			# A region keeps the value for the inspector's warning, and reports it instead of working.
			if object is WaterPump:
				object.outlet = world
			if object is WaterRegion:
				add_child(object)
				world.step()
			else:
				check(label in FAIR or str(object.get(found.strings[2])) != str(value), label + " was kept")
			check(error_log.take().size() == int(label not in FAIR), label + " gives one error")
			if object is Node:
				object.free()
			tried += 1
	check(tried > 150, "%d were tried" % tried)
	check_balance(world)


func test_numbers_out_of_range_do_not_wreck_a_body():
	for case in [[WaterBuoyancy, "density", 0.0], [WaterBuoyancy, "drag", -4.0], [WaterBuoyancy, "righting", 1e30], [WaterSwimmer, "drag", -1.0]]:
		var part = case[0].new()
		var before = part.get(case[1])
		part.set(case[1], case[2])
		check_error(case[1] + " must be from")
		check_equal(part.get(case[1]), before)
		part.free()


func test_a_call_from_another_thread_is_warned_of_once():
	var world = make_dam()
	var thread = Thread.new()
	thread.start(func(): return [world.get_amount(Vector2i(1, 20)), world.get_total_amount()])
	check_equal(thread.wait_to_finish(), [1.0, 192.0])
	check_equal(error_log.take().map(func(message): return "another thread" in message), [true])
