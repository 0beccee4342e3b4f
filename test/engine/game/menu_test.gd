extends "res://test/engine/game/game_suite.gd"


func test_the_menu_pauses_and_resumes():
	await start_game()
	await press(key(KEY_ESCAPE))
	check(get_tree().paused, "Esc pauses")
	var place = astronaut.position
	await pilot.hold("move_right", 10)
	check_equal(astronaut.position, place, "place while paused")
	await press(button(JOY_BUTTON_A))
	check(not get_tree().paused, "A on the first entry resumes")
	await press(button(JOY_BUTTON_START))
	check(get_tree().paused, "Start pauses")
	await press(button(JOY_BUTTON_B))
	check(not get_tree().paused, "B resumes")


func test_each_entry_opens_its_scene_from_the_one_before():
	get_tree().change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await frames(3)
	var scenes = ["game", "sandbox", "rules", "dents", "crash", "dam", "puzzles"]
	for index in [1, 2, 3, 6, 0]:
		await press(button(JOY_BUTTON_START))
		for i in index + 1:
			await press(button(JOY_BUTTON_DPAD_DOWN))
		await press(button(JOY_BUTTON_A))
		await frames(5)
		check_equal(get_tree().current_scene.scene_file_path, "res://scenes/{0}/{0}.tscn".format([scenes[index]]))
		check(not get_tree().paused, "the new scene runs")
	get_tree().unload_current_scene()
