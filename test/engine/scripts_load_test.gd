extends "res://test/harness/suite.gd"
# project.godot makes every default warning an error in these folders, so loading cleanly means no warning.


func scripts_in(folder):
	if not DirAccess.dir_exists_absolute(folder):
		return []
	var found = []
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found.append_array(scripts_in(folder.path_join(entry)))
		elif entry.ends_with(".gd"):
			found.append(folder.path_join(entry))
	return found


func test_every_compiled_script_loads_without_a_warning():
	for folder in ["res://addons", "res://scenes", "res://test/compiled"]:
		for path in scripts_in(folder):
			var script = load(path)
			check(script != null and script.can_instantiate(), path + " does not compile")


func test_only_public_classes_have_global_names():
	var misnamed = ProjectSettings.get_global_class_list().filter(func(entry):
		var public = ["Water", "MeshDent", "Dent"].any(func(prefix): return entry["class"].begins_with(prefix))
		return not (public and entry.path.begins_with("res://addons/")))
	check_equal(misnamed, [], "classes that should have no global name")
