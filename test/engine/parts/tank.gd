extends "res://test/harness/suite.gd"
# The base of the suites for the nodes that go with a WaterWorld: a tiled tank, and bodies to put in it.

const WATER = preload("res://addons/water_world/liquids/water.tres")
const OIL = preload("res://addons/water_world/liquids/oil.tres")
const LAVA = preload("res://addons/water_world/liquids/lava.tres")
const BLOCK = Vector2i(0, 0)
const SLOPE = Vector2i(1, 0)

var world: WaterWorld
var ground: TileMapLayer
var events = []


# Open cells run from (0, 0) to (width - 1, height - 1), and are 16 pixels wide.
func tank(width, height, liquids = [], origin = Vector2.ZERO):
	var tiles = TileSet.new()
	tiles.add_physics_layer()
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(32, 16, false, Image.FORMAT_RGBA8))
	tiles.add_source(atlas)
	var corners = [Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8), Vector2(-8, -8)]
	for tile in [BLOCK, SLOPE]:
		atlas.create_tile(tile)
		atlas.get_tile_data(tile, 0).add_collision_polygon(0)
		atlas.get_tile_data(tile, 0).set_collision_polygon_points(0, 0, corners.slice(0, 4 if tile == BLOCK else 3))
	ground = TileMapLayer.new()
	ground.tile_set = tiles
	ground.position = origin
	for cell in cells_in(Rect2i(-1, 0, width + 2, height + 1)):
		if not Rect2i(0, 0, width, height).has_point(cell):
			ground.set_cell(cell, 0, BLOCK)
	add_child(ground)
	world = WaterWorld.new()
	world.terrain_layers.append(ground)
	world.liquids.assign(liquids)
	add_child(world)
	return world


func cells_in(rect):
	var cells = []
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			cells.append(Vector2i(x, y))
	return cells


func fill(rect, liquid = 0, amount = 1.0):
	for cell in cells_in(rect):
		world.add_liquid(cell, amount, liquid)


func build(rect, tile = BLOCK):
	for cell in cells_in(rect):
		ground.set_cell(cell, 0, tile)
	world.refresh_tiles()


# Lays a region over cells, sets its properties and adds it to `parent`.
func place(region, cells, properties = {}, parent = self):
	region.position = Rect2(cells).get_center() * 16 + ground.position
	region.size = Vector2(cells.size) * 16
	for key in properties:
		region.set(key, properties[key])
	parent.add_child(region)
	return region


func box(width, height):
	var shape = RectangleShape2D.new()
	shape.size = Vector2(width, height)
	return shape


# Gives a body a shape and `part` as children, and adds it to the scene.
func add_body(body, shape, at, part):
	var collision = CollisionShape2D.new()
	collision.shape = shape
	body.add_child(collision)
	part.name = part.get_script().get_global_name()
	body.add_child(part)
	body.position = at
	add_child(body)
	return body


# Notes in `events` the name of each signal as it is emitted.
func record(object, signal_names):
	for signal_name in signal_names:
		object.connect(signal_name, func(_a = null, _b = null): events.append(signal_name))


func level(column):
	return (world.get_surface_y(world.cell_to_point(Vector2i(column, 0))) - ground.position.y) / 16
