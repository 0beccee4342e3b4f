import { _Checks } from '../world/checks';
import { WaterLiquid } from './water_liquid';

/**
 * What happens where two liquids touch.
 *
 * List reactions in [member WaterWorld.reactions], and their liquids in [member WaterWorld.liquids].
 * [signal WaterWorld.reacted] reports each cell that reacts.
 */
@tool
@icon('res://addons/water_world/icons/water_reaction.svg')
export class WaterReaction extends Resource {
  /** One of the two liquids. */
  // @gd.eval: @export
  first: WaterLiquid | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterLiquid | null): void => {
      this.first = value;
      this.emit_changed();
    },
  });

  /** The other liquid. */
  // @gd.eval: @export
  second: WaterLiquid | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterLiquid | null): void => {
      this.second = value;
      this.emit_changed();
    },
  });

  /** What they turn into. */
  // @gd.eval: @export
  result: WaterReaction.Result = gd.getset({
    value: WaterReaction.Result.SOLID,
    get: null,
    set: (value: WaterReaction.Result): void => {
      if (!_Checks.whole('result', value, 0, WaterReaction.Result.NOTHING)) return;
      this.result = value;
      this.emit_changed();
      this.notify_property_list_changed();
    },
  });

  /** The liquid made, when [member result] is [constant LIQUID]. */
  // @gd.eval: @export
  product: WaterLiquid | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterLiquid | null): void => {
      this.product = value;
      this.emit_changed();
    },
  });

  /** Whether steam rises from a cell that reacts. */
  @exports steam: boolean = true;

  /** The source ID of the tile placed, when [member result] is [constant SOLID]. Pick a tile that blocks water. */
  // @gd.eval: @export_group("Tile", "tile_")
  // @gd.eval: @export
  tile_source: int = gd.getset({
    value: 0,
    get: null,
    set: (value: int): void => {
      if (_Checks.whole('tile_source', value, -1, 65535)) this.tile_source = value;
    },
  });

  /** The atlas coordinates of the tile placed. */
  // @gd.eval: @export
  tile_atlas_coords: Vector2i = gd.getset({
    value: Vector2i(0, 0),
    get: null,
    set: (value: Vector2i): void => {
      if (_Checks.atlas_coords('tile_atlas_coords', value)) this.tile_atlas_coords = value;
    },
  });

  /** The alternative ID of the tile placed. */
  // @gd.eval: @export
  tile_alternative: int = gd.getset({
    value: 0,
    get: null,
    set: (value: int): void => {
      if (_Checks.whole('tile_alternative', value, 0, 32767)) this.tile_alternative = value;
    },
  });

  _validate_property(property: Dictionary): void {
    const key: string = str(property.get('name'));
    const unused_tile: boolean = key.begins_with('tile_') && this.result !== WaterReaction.Result.SOLID;
    const unused_product: boolean = key === 'product' && this.result !== WaterReaction.Result.LIQUID;
    if (unused_tile || unused_product) property.set('usage', PropertyUsageFlags.PROPERTY_USAGE_STORAGE);
  }
}

export namespace WaterReaction {
  /** What two liquids turn into. */
  export enum Result {
    /** A solid cell, with a tile. */
    SOLID,
    /** The liquid in [member product]. */
    LIQUID,
    /** Both disappear. */
    NOTHING,
  }
}
