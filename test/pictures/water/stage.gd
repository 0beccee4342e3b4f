extends "res://test/harness/suite.gd"
# Builds small scenes from rows of characters, on a grey wall, and reads their pictures.
#   # a tile    / \ slopes    _ a half slab    w o l a cell of water, oil or lava    1 to 7 eighths of water

const WINDOW = Vector2i(256, 160)
const WALL = Color(0.5, 0.5, 0.5)
const ROCK = Color(0.2, 0.6, 0.2)
const LIQUIDS = [
	preload("res://addons/water_world/liquids/water.tres"),
	preload("res://addons/water_world/liquids/oil.tres"),
	preload("res://addons/water_world/liquids/lava.tres"),
]
# Rounding can tip a dithered pixel into the next shade.
const ONE_SHADE = 0.05
const EFFECTS = ["line_width", "wall_shadow", "ripples", "shimmer", "foam", "tint", "refraction", "reflection", "glow"]
const POOL = [
	"#            #",
	"#            #",
	"#            #",
	"#wwwwwwwwwwww#",
	"#wwwwwwwwwwww#",
	"#wwwwwwwwwwww#",
	"#wwwwwwwwwwww#",
	"##############",
]

var layer: TileMapLayer
var world: WaterWorld
var wall: Polygon2D


func _ready():
	var window = get_window()
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	window.snap_2d_transforms_to_pixel = false
	window.snap_2d_vertices_to_pixel = false
	window.size = WINDOW
	window.canvas_transform = Transform2D.IDENTITY


# A look with every effect off but those named.
func plain_look(settings = {}):
	var look = WaterLook.new()
	for effect in EFFECTS:
		look.set(effect, 0.0)
	look.droplets = false
	look.steam = false
	for setting in settings:
		look.set(setting, settings[setting])
	return look


func make_tiles(size):
	var image = Image.create(size.x * 4, size.y, false, Image.FORMAT_RGBA8)
	for y in size.y:
		for x in size.x:
			var across = (x + 0.5) / size.x
			var down = (y + 0.5) / size.y
			var opaque = [true, across + down >= 1.0, down >= 0.5, false]
			for tile in 3:
				if opaque[tile]:
					image.set_pixel(tile * size.x + x, y, ROCK)
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.texture_region_size = size
	var tiles = TileSet.new()
	tiles.tile_size = size
	tiles.add_source(atlas, 0)
	for tile in 3:
		atlas.create_tile(Vector2i(tile, 0))
	return tiles


func add_box(area: Rect2, color, parent = self):
	var box = Polygon2D.new()
	box.polygon = [area.position, Vector2(area.end.x, area.position.y), area.end, Vector2(area.position.x, area.end.y)]
	box.color = color
	parent.add_child(box)
	return box


func add_light(at, color):
	var light = PointLight2D.new()
	var image = Image.create(64, 64, false, Image.FORMAT_RGBA8)
	image.fill(Color.WHITE)
	light.texture = ImageTexture.create_from_image(image)
	light.position = at
	light.color = color
	add_child(light)
	return light


# `settings` are the world's. It comes after its layer, so it is drawn over the tiles, and it waits for step().
func build(rows, settings = {}, parent = self, tile_size = Vector2i(8, 8), corner = Vector2i.ZERO):
	if wall == null:
		wall = add_box(Rect2(-300000, -300000, 600000, 600000), WALL, parent)
		wall.z_index = -10
	layer = TileMapLayer.new()
	layer.tile_set = make_tiles(tile_size)
	layer.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	for y in rows.size():
		for x in rows[y].length():
			var tile = "#/_\\".find(rows[y][x])
			if tile == 3:
				layer.set_cell(corner + Vector2i(x, y), 0, Vector2i(1, 0), TileSetAtlasSource.TRANSFORM_FLIP_H)
			elif tile >= 0:
				layer.set_cell(corner + Vector2i(x, y), 0, Vector2i(tile, 0))
	parent.add_child(layer)
	world = WaterWorld.new()
	world.terrain_layers = [layer]
	world.bounds = Rect2i(corner, Vector2i(rows[0].length(), rows.size()))
	world.liquids.assign(LIQUIDS)
	world.running = false
	world.look = plain_look()
	for setting in settings:
		world.set(setting, settings[setting])
	parent.add_child(world)
	for y in range(rows.size() - 1, -1, -1):
		for x in rows[y].length():
			if rows[y][x] in "wol":
				world.add_liquid(corner + Vector2i(x, y), 1.0, "wol".find(rows[y][x]))
			elif rows[y][x].is_valid_int():
				world.add_liquid(corner + Vector2i(x, y), rows[y][x].to_int() / 8.0)


# The frame that is under way keeps its delta.
func stop_time():
	Engine.time_scale = 0.0
	await frames(1)


func clear():
	world.free()
	layer.free()


# The picture once the world has had a frame to hand its changes to the view.
func shot(picture_name = "", viewport = get_viewport()):
	await frames(1)
	return await picture(picture_name, viewport)


func is_water(color):
	return color.b > color.r + 0.08 and color.b > color.g


func is_wall(color):
	return difference(color, WALL) < 0.02


func is_rock(color):
	return difference(color, ROCK) < 0.02


func difference(first, second):
	return maxf(absf(first.r - second.r), maxf(absf(first.g - second.g), absf(first.b - second.b)))


func count_pixels(image, area: Rect2i, test):
	var count = 0
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			count += int(test.call(image.get_pixel(x, y)))
	return count


# How many pixels of an area differ between two pictures, where the second is moved by `shift`.
func count_changes(first, second, area = Rect2i(Vector2i.ZERO, WINDOW), shift = Vector2i.ZERO, least = 0.012):
	var one = first.get_region(area)
	var other = second.get_region(Rect2i(area.position + shift, area.size))
	if one.get_data() == other.get_data():
		return 0
	var count = 0
	for y in area.size.y:
		for x in area.size.x:
			count += int(difference(one.get_pixel(x, y), other.get_pixel(x, y)) > least)
	return count


# The first row of water in a column of pixels.
func water_top(image, x):
	for y in image.get_height():
		if is_water(image.get_pixel(x, y)):
			return y
	return -1
