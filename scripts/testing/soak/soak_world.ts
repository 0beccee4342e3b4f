import { WaterGenerator } from '../../water_world/nodes/water_generator';
import { WaterLakeRule } from '../../water_world/nodes/water_lake_rule';
import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { WaterReaction } from '../../water_world/nodes/water_reaction';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _PlainLayer } from '../plain_layer';

/** The soak's world: small caves with every material, of which a few chunks are loaded at a time. */
export class _SoakWorld extends RefCounted {
  static create(parent: Node, viewer: Node2D, world_seed: int): WaterWorld {
    const layer: TileMapLayer = new TileMapLayer();
    layer.tile_set = _PlainLayer.make_tile_set(_SoakWorld.TILE);
    _SoakWorld._add_marked_tiles(layer.tile_set);
    const world: WaterWorld = new WaterWorld();
    world.terrain_layers.append(layer);
    world.viewers.append(viewer);
    world.load_margin = 0;
    for (const liquid of _SoakWorld.LIQUIDS) {
      world.liquids.append(load(`res://addons/water_world/liquids/${liquid}.tres`) as WaterLiquid);
    }
    for (const file of _SoakWorld.REACTIONS) {
      const reaction: WaterReaction = load(
        `res://addons/water_world/liquids/${file}.tres`,
      ).duplicate() as WaterReaction;
      if (file === 'frost_freezes_water') reaction.tile_atlas_coords = Vector2i(_SoakWorld.MARKS.find('ice') + 1, 0);
      world.reactions.append(reaction);
    }
    world.loose_data = 'loose';
    world.generator = _SoakWorld._generator(world_seed);
    parent.add_child(viewer);
    parent.add_child(layer);
    parent.add_child(world);
    return world;
  }

  // One for each mark, after the plain tile.
  private static _add_marked_tiles(tiles: TileSet): void {
    const atlas: TileSetAtlasSource = tiles.get_source(0) as TileSetAtlasSource;
    const width: int = _SoakWorld.TILE * (_SoakWorld.MARKS.size() + 1);
    atlas.texture = ImageTexture.create_from_image(Image.create_empty(width, _SoakWorld.TILE, false, Image.FORMAT_L8));
    for (const index of range(_SoakWorld.MARKS.size())) {
      tiles.add_custom_data_layer();
      tiles.set_custom_data_layer_name(index, _SoakWorld.MARKS[index]);
      tiles.set_custom_data_layer_type(index, Variant.Type.TYPE_BOOL);
      atlas.create_tile(Vector2i(index + 1, 0));
      atlas.get_tile_data(Vector2i(index + 1, 0), 0)!.set_custom_data_by_layer_id(index, true);
    }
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
  export const MARKS: string[] = ['soluble', 'ice', 'loose'];
  export const LIQUIDS: string[] = ['water', 'oil', 'lava', 'steam', 'fire', 'smoke', 'acid', 'frost', 'mist'];
  export const REACTIONS: string[] = [
    'lava_boils_water',
    'oil_burns',
    'lava_lights_oil',
    'acid_eats_tiles',
    'frost_freezes_water',
    'fire_melts_ice',
    'lava_melts_ice',
    'water_douses_fire',
  ];
}
