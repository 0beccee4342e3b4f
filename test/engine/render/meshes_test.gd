extends "res://test/harness/suite.gd"
# Which meshes are rebuilt, and when. The view is driven as WaterWorld drives it.

const View = preload("res://addons/water_world/render/water_view.gd")
const Scene = preload("res://test/compiled/shared/scene.gd")
const Scenes = preload("res://test/compiled/shared/scenes.gd")

var sim
var view
var screen


func show_scene(scene, rule = 0):
	screen = SubViewport.new()
	screen.size = Vector2i(1024, 512)
	add_child(screen)
	sim = scene.build(rule, 16)
	view = View.new()
	screen.add_child(view)
	view.attach(sim, Callable())
	view.style.set_liquids([WaterLiquid.new()])
	view.set_grid(Transform2D(0, Vector2(8, 8), 0, Vector2.ZERO), Vector2i(8, 8))
	look_at_cell(Vector2.ZERO)


# These return how many meshes they rebuilt.
func look_at_cell(cell):
	screen.canvas_transform.origin = -cell * 8
	view.follow_camera()
	return run(0)


func run(steps):
	var before = view.meshes_rebuilt
	for step in steps:
		sim.step()
		view.sync(sim.take_changed(), 1)
	view.sync(sim.take_changed(), 0)
	return view.meshes_rebuilt - before


func meshes():
	return view.find_children("*", "MeshInstance2D", true, false)


func test_each_wet_chunk_has_one_array_mesh_in_one_viewport():
	for rule in 4:
		show_scene(Scenes.dam(), rule)
		check_equal(meshes().size(), 3 * 4, "meshes under rule %d" % rule)
		check(meshes().all(func(node): return node.mesh is ArrayMesh and node.get_viewport() == meshes()[0].get_viewport()))
		check(meshes()[0].get_viewport() != screen)


func test_a_resting_lake_rebuilds_nothing_even_as_the_camera_comes_and_goes():
	show_scene(Scenes.lake())
	check_equal(run(100), 0, "at rest")
	check_equal(look_at_cell(Vector2(500, 0)) + look_at_cell(Vector2(3, 2)), 0, "after a round trip")


func test_a_drip_rebuilds_its_own_pond_alone():
	show_scene(Scenes.ponds(8))
	run(30)
	sim.add(40, 8, 0.5, 0)
	check_equal(run(0), 1)
	check_equal(run(10), 10)


func test_a_wave_does_not_rebuild_the_deep():
	show_scene(Scene.box(16, 64).fill(1, 8, 14, 55))
	sim.add(4, 7, 1.0, 0)
	check_equal(run(20), 20)


func test_water_out_of_sight_waits_until_it_is_seen():
	show_scene(Scenes.ponds(30))
	sim.add(408, 8, 0.5, 0)
	check_equal(run(20), 0, "out of sight")
	check(look_at_cell(Vector2(340, 0)) > 0 and run(1) == 1, "in sight")


func test_water_just_off_the_screen_is_rebuilt_less_often_and_ends_up_to_date():
	show_scene(Scenes.ponds(30))
	look_at_cell(Vector2(-3, 0))
	sim.add(136, 8, 0.5, 0)
	check_equal(run(19), 4, "in 20 frames")
	while not sim.is_settled():
		run(10)
	run(10)
	check_equal(look_at_cell(Vector2(30, 0)) > 0 and run(10) == 0, true, "only new chunks are built as it comes on screen")


func test_nothing_is_built_while_hidden_or_drawn_while_dry():
	show_scene(Scene.box(20, 10))
	var viewports = view.find_children("*", "SubViewport", true, false)
	var idle = func(): return viewports.all(func(each): return each.render_target_update_mode == SubViewport.UPDATE_DISABLED)
	check(idle.call(), "dry")
	view.hide()
	sim.add(4, 8, 1.0, 0)
	check(run(2) == 0 and idle.call(), "hidden")
	view.show()
	check(run(0) == 1 and not idle.call(), "shown")


func test_a_long_journey_keeps_a_bounded_number_of_meshes():
	show_scene(Scenes.ponds(400))
	for x in range(0, 6400, 100):
		look_at_cell(Vector2(x, 0))
	check(meshes().size() < 100, "%d meshes" % meshes().size())
	check(look_at_cell(Vector2.ZERO) >= 8, "the first ponds are built again")


func test_the_shared_viewport_stays_within_what_any_gpu_allows():
	show_scene(Scenes.lake())
	for zoom in [0.00001, 0.01, 0.3, 1.0, 500.0]:
		screen.canvas_transform = Transform2D(0.5, Vector2(zoom, zoom), 0, Vector2.ZERO)
		view.follow_camera()
		for viewport in view.find_children("*", "SubViewport", true, false):
			check(maxi(viewport.size.x, viewport.size.y) <= 4096, "%s at zoom %s" % [viewport.size, zoom])
