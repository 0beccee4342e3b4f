# Generated from scripts/testing/soak/soak_world.ts by `npm run build`. Do not edit.
extends RefCounted
## The soak's world: small caves with water, oil and lava, of which a few chunks are loaded at a time.

const _PlainLayer = preload("res://test/compiled/plain_layer.gd")

const TILE: int = 64

static func create(parent: Node, viewer: Node2D, world_seed: int) -> WaterWorld:
	var layer: TileMapLayer = TileMapLayer.new()
	layer.tile_set = _PlainLayer.make_tile_set(TILE)
	var world: WaterWorld = WaterWorld.new()
	world.terrain_layers.append(layer)
	world.viewers.append(viewer)
	world.load_margin = 0
	for liquid: String in ["water", "oil", "lava"]:
		world.liquids.append(load("res://addons/water_world/liquids/" + str(liquid) + ".tres"))
	world.reactions.append(load("res://addons/water_world/liquids/water_lava_stone.tres"))
	world.generator = _generator(world_seed)
	parent.add_child(viewer)
	parent.add_child(layer)
	parent.add_child(world)
	return world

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
