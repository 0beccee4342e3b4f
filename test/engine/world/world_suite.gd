extends "res://test/harness/suite.gd"
# Builds worlds and tile maps the way a game would.

const TILE = 16
# The tiles of make_tile_set(), all in source 0.
const ROCK = Vector2i(0, 0)
const GRASS = Vector2i(1, 0)
const PLATFORM = Vector2i(2, 0)
const SLOPE = Vector2i(3, 0)
const BEDROCK = Vector2i(4, 0)
const GOLD = Vector2i(5, 0)
const STONE = Vector2i(6, 0)

const WATER = preload("res://addons/water_world/liquids/water.tres")
const OIL = preload("res://addons/water_world/liquids/oil.tres")
const LAVA = preload("res://addons/water_world/liquids/lava.tres")


func outline(rect):
	return PackedVector2Array([rect.position, Vector2(rect.end.x, rect.position.y), rect.end, Vector2(rect.position.x, rect.end.y)])


func make_tile_set(tile_size = Vector2i(TILE, TILE), with_physics = true):
	var tile_set = TileSet.new()
	tile_set.tile_size = tile_size
	add_flag(tile_set, "indestructible")
	var atlas = TileSetAtlasSource.new()
	var art = Image.create(tile_size.x * 8, tile_size.y * 4, false, Image.FORMAT_RGBA8)
	art.fill(Color.SADDLE_BROWN)
	atlas.texture = ImageTexture.create_from_image(art)
	atlas.texture_region_size = tile_size
	tile_set.add_source(atlas, 0)
	for x in 7:
		atlas.create_tile(Vector2i(x, 0))
	atlas.get_tile_data(BEDROCK, 0).set_custom_data("indestructible", true)
	if with_physics:
		tile_set.add_physics_layer()
		var square = outline(Rect2(-tile_size / 2.0, tile_size))
		for tile in [ROCK, PLATFORM, BEDROCK, GOLD, STONE]:
			add_polygon(atlas.get_tile_data(tile, 0), square)
		add_polygon(atlas.get_tile_data(SLOPE, 0), square.slice(1))
		atlas.get_tile_data(PLATFORM, 0).set_collision_polygon_one_way(0, 0, true)
	return tile_set


func add_flag(tile_set, flag_name):
	var index = tile_set.get_custom_data_layers_count()
	tile_set.add_custom_data_layer()
	tile_set.set_custom_data_layer_name(index, flag_name)
	tile_set.set_custom_data_layer_type(index, TYPE_BOOL)


func add_polygon(data, points, physics_layer = 0):
	data.add_collision_polygon(physics_layer)
	data.set_collision_polygon_points(physics_layer, 0, points)


func make_layer(tile_set = make_tile_set(), parent = self):
	var layer = TileMapLayer.new()
	layer.tile_set = tile_set
	parent.add_child(layer)
	return layer


func script_from(source):
	var script = GDScript.new()
	script.source_code = source
	# Under test/, where untyped code is allowed.
	script.resource_path = "res://test/script_%d.gd" % script.get_instance_id()
	script.reload()
	return script


func scripted_layer():
	var layer = make_layer()
	layer.set_script(script_from("extends TileMapLayer\nvar level_name = 'caves'\n"))
	return layer


func cells_of(rect):
	var cells = []
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			cells.append(Vector2i(x, y))
	return cells


func paint(layer, rect, tile = ROCK):
	for cell in cells_of(rect):
		layer.set_cell(cell, 0, tile)


# Two walls and a floor on the outermost cells of `rect`.
func paint_basin(layer, rect):
	paint(layer, Rect2i(rect.position, Vector2i(1, rect.size.y)))
	paint(layer, Rect2i(rect.end.x - 1, rect.position.y, 1, rect.size.y))
	paint(layer, Rect2i(rect.position.x, rect.end.y - 1, rect.size.x, 1))


# It does not run unless `settings` says so.
func make_world(settings = {}, layers = []):
	var world = WaterWorld.new()
	world.running = false
	for layer in layers:
		world.terrain_layers.append(layer)
	for setting in settings:
		if settings[setting] is Array:
			world.get(setting).assign(settings[setting])
		else:
			world.set(setting, settings[setting])
	add_child(world)
	return world


func fill(world, rect, liquid = 0):
	var amounts = PackedFloat32Array()
	amounts.resize(rect.get_area())
	amounts.fill(1.0)
	world.set_amounts(rect, amounts, liquid)


# A dam about to break, in a world of 48 x 24 with no tiles.
func make_dam(settings = {}):
	var world = make_world(settings.merged({bounds = Rect2i(0, 0, 48, 24)}))
	fill(world, Rect2i(0, 8, 12, 16))
	return world


# A headless world has no view, so this moves it to a screen of 64 x 32 cells and gives it one.
func show_on_screen(world):
	var screen = SubViewport.new()
	screen.size = Vector2i(64, 32) * TILE
	add_child(screen)
	world.reparent(screen)
	world._world.add_view()
	return world._world.presenter.canvas


# Returns after the world's turn in the last frame, with its worker under way. A headless engine never asks to draw.
func draw_frames(view, count):
	for i in count:
		await frames()
		await get_tree().create_timer(0.0).timeout
		if is_instance_valid(view):
			view._before_drawing()


func settle(world):
	for i in 80:
		if world.is_settled():
			return
		world.step(50)
	check(false, "the world did not settle")


func center_of(cell):
	return (Vector2(cell) + Vector2(0.5, 0.5)) * TILE


func tiles_in(layer, rect):
	return cells_of(rect).map(func(cell): return [layer.get_cell_source_id(cell), layer.get_cell_atlas_coords(cell), layer.get_cell_alternative_tile(cell)])


# The first argument of each emission of a signal from now on.
func record(emitter):
	var seen = []
	emitter.connect(func(first, _second = null): seen.append(first))
	return seen


func check_balance(world):
	var s = world.get_stats()
	var expected = s.generated + s.restored + s.added + s.produced - s.removed - s.drained - s.crushed - s.evaporated - s.reacted
	check_equal(world.get_total_amount(), expected, "the total by the accounts")


func stone_reaction():
	var reaction = WaterReaction.new()
	reaction.first = WATER
	reaction.second = LAVA
	reaction.tile_atlas_coords = STONE
	return reaction


# A viewport of its own, 32 x 20 cells, keeps an endless world small. Returns the world, its layer and its camera.
func make_endless(settings = {}):
	var viewport = SubViewport.new()
	viewport.size = Vector2i(32, 20) * TILE
	add_child(viewport)
	var camera = Camera2D.new()
	viewport.add_child(camera)
	var layer = make_layer(make_tile_set(), viewport)
	var world = make_world(settings.merged({generator = WaterGenerator.new(), load_margin = 12}), [layer])
	world.reparent(viewport)
	return {world = world, layer = layer, camera = camera}


func travel(endless, cell):
	endless.camera.position = center_of(cell)
	await streamed(endless.world)


# Waits until no chunk has come or gone for longer than the generator takes to prepare one at its slowest.
func streamed(world):
	var chunks = []
	var still = 0
	while still < 120:
		await frames()
		var now = world.get_loaded_chunks()
		still = still + 1 if now == chunks else 0
		chunks = now
