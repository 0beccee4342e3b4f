import { _TileNumber } from '../../generation/tile_number';
import { _Simulation } from '../../sim/simulation';
import { _LayerChecks } from '../../terrain/tiles/layer_checks';
import { _TileRules } from '../../terrain/tiles/tile_rules';
import { WaterReaction } from '../water_reaction';
import { WaterGenerator } from '../water_generator';
import { _Settings } from '../../world/settings';
import { _CustomData } from '../../terrain/tiles/custom_data';
import { _AreaChecks } from '../../world/area_checks';
import { _Extent } from '../../terrain/extent';
import { _LiquidSet } from '../../world/liquid_set';
import { _Paint } from '../../world/paint';

/** A world's configuration warnings. Each names the property that mends it. */
export class _Warnings extends RefCounted {
  static of(world: _Settings, generator: WaterGenerator | null): PackedStringArray {
    const liquid_set: _LiquidSet = _LiquidSet.create(world);
    const found: PackedStringArray = _LayerChecks.problems(world.terrain_layers);
    found.append_array(liquid_set.problems);
    found.append_array(liquid_set.doubts);
    const streamed: boolean = generator !== null || world.manual_loading;
    if (world.terrain_layers.is_empty() && !world.bounds.has_area() && !world.refused_bounds.has_area() && !streamed) {
      found.append(
        'There are no cells to simulate. Add your TileMapLayer to Terrain Layers, or set Bounds or a Generator.',
      );
    }
    if (!streamed && _Extent.is_too_large(world.bounds)) found.append(_AreaChecks.too_large(world.bounds));
    if (world.refused_bounds.has_area()) found.append(_AreaChecks.too_large(world.refused_bounds));
    if (world.trapped_air && world.flow_rule !== _Simulation.PRESSURE)
      found.append('Trapped Air does nothing under this Flow Rule. Set that to Pressure, or turn Trapped Air off.');
    _Warnings._check_layers(world, generator, found);
    _Warnings._check_liquids(world, generator, liquid_set, found);
    return found;
  }

  /** Those of the swimmers that are drawn over a world. */
  static of_swimmers(node: Node): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    if (!node.is_inside_tree()) return found;
    const swimmers: Node[] = node.get_tree().get_nodes_in_group('_water_swimmers');
    for (const swimmer of swimmers) found.append_array(swimmer.call('_order_warnings', node) as PackedStringArray);
    return found;
  }

  private static _check_layers(world: _Settings, generator: WaterGenerator | null, found: PackedStringArray): void {
    let placement: TileMapLayer | null = is_instance_valid(world.placement_layer) ? world.placement_layer : null;
    let blocks: boolean = false;
    for (const index of range(world.terrain_layers.size())) {
      if (!is_instance_valid(world.terrain_layers[index])) {
        found.append(`Entry ${index} of Terrain Layers is empty. Assign a TileMapLayer, or remove the entry.`);
        continue;
      }
      const layer: TileMapLayer = world.terrain_layers[index];
      if (placement === null) placement = layer;
      if (layer === world.paint_layer)
        found.append('The Paint Layer is also in Terrain Layers. Take it out of that list.');
      const names: PackedStringArray = PackedStringArray([world.blocking_data, world.indestructible_data]);
      found.append_array(_CustomData.problems(layer, names, _CustomData.FLAG));
      if (layer.tile_set === null) found.append(`The layer "${layer.name}" has no TileSet. Set its Tile Set.`);
      else blocks = blocks || _Warnings._rules(world, layer).blocks_any;
    }
    if (placement === null || placement.tile_set === null) return;
    if (!blocks && !world.terrain_layers.is_empty()) {
      found.append(
        'No tile blocks water. Give the tiles collision polygons, or check Collision Mask and Blocking Data.',
      );
    }
    const rules: _TileRules = _Warnings._rules(world, placement);
    if (world.rubble_share > 0.0) {
      _Warnings._check_tile(rules, world.rubble_tile_source, world.rubble_tile_atlas_coords, 'Rubble', found);
    }
    for (const order of range(world.reactions.size())) {
      const reaction: WaterReaction | null = world.reactions[order] as WaterReaction;
      if (reaction === null || reaction.result !== WaterReaction.Result.SOLID) continue;
      _Warnings._check_tile(rules, reaction.tile_source, reaction.tile_atlas_coords, 'A reaction', found);
    }
    if (generator === null) return;
    for (const rule of generator.tile_rules) {
      if (rule === null) continue;
      const last: Vector2i = gd.ops.add(rule.tile_atlas_coords, Vector2i(rule.variants - 1, 0));
      _Warnings._check_tile(rules, rule.tile_source, last, "One of the generator's Tile Rules", found);
    }
  }

  private static _check_liquids(
    world: _Settings,
    generator: WaterGenerator | null,
    liquid_set: _LiquidSet,
    found: PackedStringArray,
  ): void {
    if (liquid_set.held < liquid_set.liquids.size()) {
      found.append('This Flow Rule holds only the first liquid. Set Flow Rule to Pressure to use the others.');
    }
    const names: PackedStringArray = PackedStringArray();
    for (const liquid of liquid_set.liquids) {
      const liquid_name: string = str(liquid.get('liquid_name'));
      if (names.count(liquid_name) === 1) {
        found.append(
          `Several liquids are named "${liquid_name}". Saves know liquids by name: give each its own Liquid Name.`,
        );
      }
      names.append(liquid_name);
    }
    const painted: int = is_instance_valid(world.paint_layer) ? _Paint.last_liquid(world.paint_layer!) : 0;
    if (world.paint() !== null) found.append_array(_Paint.problems(world.paint_layer!));
    if (painted >= liquid_set.held) found.append(_Paint.unknown_liquid(painted));
    if (generator === null) return;
    for (const rule of generator.lake_rules) {
      if (rule !== null && rule.liquid >= liquid_set.held) {
        found.append(`The generator's lakes of liquid ${rule.liquid} will be liquid 0. Add that liquid to Liquids.`);
      }
    }
  }

  private static _check_tile(
    rules: _TileRules,
    source: int,
    coords: Vector2i,
    user: string,
    found: PackedStringArray,
  ): void {
    if (source < 0 || rules.shape_of(_TileNumber.of(source, coords.x, coords.y, 0)).exists) return;
    found.append(
      `${user} places the tile at ${coords} in source ${source}, which the TileSet lacks. Change its Tile Source or Tile Atlas Coords.`,
    );
  }

  private static _rules(world: _Settings, layer: TileMapLayer): _TileRules {
    return _TileRules.create(layer.tile_set!, world.collision_mask, world.blocking_data, world.indestructible_data);
  }
}
