# Generated from scripts/testing/soak/soak_world.ts by `npm run build`. Do not edit.
extends RefCounted
## The soak's world: small caves with every material, of which a few chunks are loaded at a time.

const _PlainLayer = preload("res://test/compiled/plain_layer.gd")

const TILE: int = 64
const MARKS: Array[String] = ["soluble", "ice", "loose"]
const LIQUIDS: Array[String] = ["water", "oil", "lava", "steam", "fire", "smoke", "acid", "frost", "mist"]
const REACTIONS: Array[String] = ["lava_boils_water", "oil_burns", "lava_lights_oil", "acid_eats_tiles", "frost_freezes_water", "fire_melts_ice", "lava_melts_ice", "water_douses_fire"]

static func create(parent: Node, viewer: Node2D, world_seed: int) -> WaterWorld:
	var layer: TileMapLayer = TileMapLayer.new()
	layer.tile_set = _PlainLayer.make_tile_set(TILE)
	_add_marked_tiles(layer.tile_set)
	var world: WaterWorld = WaterWorld.new()
	world.terrain_layers.append(layer)
	world.viewers.append(viewer)
	world.load_margin = 0
	for liquid in LIQUIDS:
		world.liquids.append(load("res://addons/water_world/liquids/" + str(liquid) + ".tres"))
	for file in REACTIONS:
		var reaction: WaterReaction = load("res://addons/water_world/liquids/" + str(file) + ".tres").duplicate()
		if file == "frost_freezes_water":
			reaction.tile_atlas_coords = Vector2i(MARKS.find("ice") + 1, 0)
		world.reactions.append(reaction)
	world.loose_data = "loose"
	world.generator = _generator(world_seed)
	parent.add_child(viewer)
	parent.add_child(layer)
	parent.add_child(world)
	return world

# One for each mark, after the plain tile.
static func _add_marked_tiles(tiles: TileSet) -> void:
	var atlas: TileSetAtlasSource = tiles.get_source(0)
	var width: int = TILE * (MARKS.size() + 1)
	atlas.texture = ImageTexture.create_from_image(Image.create_empty(width, TILE, false, Image.FORMAT_L8))
	for index in range(MARKS.size()):
		tiles.add_custom_data_layer()
		tiles.set_custom_data_layer_name(index, MARKS[index])
		tiles.set_custom_data_layer_type(index, Variant.Type.TYPE_BOOL)
		atlas.create_tile(Vector2i(index + 1, 0))
		atlas.get_tile_data(Vector2i(index + 1, 0), 0).set_custom_data_by_layer_id(index, true)

static func _generator(world_seed: int) -> WaterGenerator:
	var generator: WaterGenerator = WaterGenerator.new()
	var noise: FastNoiseLite = FastNoiseLite.new()
	noise.frequency = 0.05
	noise.fractal_octaves = 2
	generator.noise = noise
	generator.world_seed = world_seed
	generator.liquid_below = -0.35
	var lava: WaterLakeRule = WaterLakeRule.new()
	lava.liquid = 2
	lava.from_depth = 15
	generator.lake_rules.append(lava)
	return generator
