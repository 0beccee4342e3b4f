import { WaterGenerator } from '../../water_world/nodes/water_generator';
import { WaterLakeRule } from '../../water_world/nodes/water_lake_rule';
import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { WaterReaction } from '../../water_world/nodes/water_reaction';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _PlainLayer } from '../plain_layer';

/** The soak's world: small caves with water, oil and lava, of which a few chunks are loaded at a time. */
export class _SoakWorld extends RefCounted {
  static create(parent: Node, viewer: Node2D, world_seed: int): WaterWorld {
    const layer: TileMapLayer = new TileMapLayer();
    layer.tile_set = _PlainLayer.make_tile_set(_SoakWorld.TILE);
    const world: WaterWorld = new WaterWorld();
    world.terrain_layers.append(layer);
    world.viewers.append(viewer);
    world.load_margin = 0;
    for (const liquid of ['water', 'oil', 'lava']) {
      world.liquids.append(load(`res://addons/water_world/liquids/${liquid}.tres`) as WaterLiquid);
    }
    world.reactions.append(load('res://addons/water_world/liquids/water_lava_stone.tres') as WaterReaction);
    world.generator = _SoakWorld._generator(world_seed);
    parent.add_child(viewer);
    parent.add_child(layer);
    parent.add_child(world);
    return world;
  }

  private static _generator(world_seed: int): WaterGenerator {
    const generator: WaterGenerator = new WaterGenerator();
    const noise: FastNoiseLite = new FastNoiseLite();
    noise.frequency = 0.05;
    noise.fractal_octaves = 2;
    generator.noise = noise;
    generator.world_seed = world_seed;
    generator.liquid_below = -0.35;
    const lava: WaterLakeRule = new WaterLakeRule();
    lava.liquid = 2;
    lava.from_depth = 15;
    generator.lake_rules.append(lava);
    return generator;
  }
}

export namespace _SoakWorld {
  export const TILE: int = 64;
}
