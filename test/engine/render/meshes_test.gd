extends "res://test/harness/suite.gd"
# Which meshes are rebuilt, and when. The canvas is driven as WaterWorld drives it.

const Canvas = preload("res://addons/water_world/render/water_canvas.gd")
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
	view = Canvas.new()
	screen.add_child(view)
	view.attach(sim, Callable())
	view.style.set_liquids([WaterLiquid.new()])
	view.place(Transform2D(0, Vector2(8, 8), 0, Vector2.ZERO), null, true)
	look_at_cell(Vector2.ZERO)


# These return how many meshes they rebuilt.
func look_at_cell(cell):
	screen.canvas_transform.origin = -cell * 8
	var before = view.meshes_rebuilt()
	view._before_drawing()
	return view.meshes_rebuilt() - before


func run(steps):
	var before = view.meshes_rebuilt()
	for step in steps:
		sim.step()
		view.show_liquid(sim.take_changed(), 1, 1.0, false)
	sim.commit_edits()
	view.show_liquid(sim.take_changed(), 0, 1.0, false)
	return view.meshes_rebuilt() - before


func meshes():
	return view.views[0].shared.meshes.get_children()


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


func test_moving_water_rebuilds_nothing_and_a_dig_rebuilds_its_own_chunk():
	show_scene(Scene.box(64, 32).fill(1, 8, 62, 23))
	sim.add(40, 7, 1.0, 0)
	check_equal(run(20), 0, "for a wave")
	sim.set_solid(20, 20, true)
	check_equal(run(1), 1, "for a new block")


func test_a_chunk_gets_its_mesh_when_water_reaches_it():
	show_scene(Scene.box(48, 16).fill(1, 2, 14, 13))
	check_equal([meshes().size(), run(200), meshes().size()], [1, 2, 3])


func test_what_is_sent_does_not_grow_with_the_world():
	var sizes = []
	for count in [30, 300]:
		show_scene(Scenes.ponds(count))
		sizes.append(view.views[0]._textures.liquid.texture.get_size())
	check_equal(sizes[1], sizes[0])


func test_a_tall_view_that_bobs_keeps_its_rows():
	show_scene(Scenes.lake())
	var strip = view.views[0]._frame.strips[1]
	for y in [4, -4, 5, 0]:
		look_at_cell(Vector2(0, y))
		check(view.views[0]._frame.strips.has(strip), "at %d" % y)


func test_the_shaders_are_told_of_bounds_that_grow():
	show_scene(Scene.box(20, 10))
	sim.set_bounds(0, 0, 30, 10, false)
	sim.set_solid(25, 5, false)
	run(0)
	check_equal(view.views[0].materials.field.get_shader_parameter("bounds"), Vector4i(0, 0, 30, 10))


func test_nothing_is_built_while_hidden_or_drawn_while_dry():
	show_scene(Scene.box(20, 10))
	var viewports = view.find_children("*", "SubViewport", true, false)
	var idle = func(): return viewports.all(func(each): return each.render_target_update_mode == SubViewport.UPDATE_DISABLED)
	check(idle.call(), "dry")
	view.hide()
	sim.add(4, 8, 1.0, 0)
	check(run(2) == 0 and idle.call(), "hidden")
	view.show()
	check(run(0) + look_at_cell(Vector2.ZERO) == 1 and not idle.call(), "shown")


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
		view._before_drawing()
		for viewport in view.find_children("*", "SubViewport", true, false):
			check(maxi(viewport.size.x, viewport.size.y) <= 4096, "%s at zoom %s" % [viewport.size, zoom])
