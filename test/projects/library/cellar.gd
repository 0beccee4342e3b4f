extends SceneTree
# Saves the level of the library's example: a cistern, a gate at (10, 7), and a cellar. Grass does not block water.

const LEVEL = [
	"#         #             #",
	"#~~~~~~~~~#             #",
	"#~~~~~~~~~#             #",
	"#~~~~~~~~~#             #",
	"#~~~~~~~~~#             #",
	"#~~~~~~~~~#             #",
	"#~~~~~~~~~#             #",
	"#~~~~~~~~~#,,,          #",
	"##############   ########",
	"##############         ##",
	"##############         ##",
	"##############         ##",
	"##############         ##",
	"#########################",
]


func _initialize():
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(32, 16, false, Image.FORMAT_RGB8))
	var layer = TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_custom_data_layer()
	layer.tile_set.set_custom_data_layer_name(0, "blocks_water")
	layer.tile_set.set_custom_data_layer_type(0, TYPE_BOOL)
	layer.tile_set.add_source(atlas, 0)
	atlas.create_tile(Vector2i(0, 0))
	atlas.create_tile(Vector2i(1, 0))
	atlas.get_tile_data(Vector2i(0, 0), 0).set_custom_data("blocks_water", true)
	for y in LEVEL.size():
		for x in LEVEL[y].length():
			if LEVEL[y][x] in "#,":
				layer.set_cell(Vector2i(x, y), 0, Vector2i("#,".find(LEVEL[y][x]), 0))
	var water = WaterWorld.new()
	water.terrain_layers.append(layer)
	root.add_child(layer)
	root.add_child(water)
	for y in LEVEL.size():
		for x in LEVEL[y].length():
			if LEVEL[y][x] == "~":
				water.add_liquid(Vector2i(x, y), 1.0)
	water.save_to_file("res://cellar.water")
	quit()
