import { _Checks } from '../world/checks';
import { WaterLiquid } from './water_liquid';

/**
 * What happens where two liquids touch, or a liquid and marked tiles.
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

  /** The name of a bool custom data layer. If it is set, the tiles for which it is true take the place of [member first]. */
  // @gd.eval: @export
  first_data: string = gd.getset({
    value: '',
    get: null,
    set: (value: string): void => {
      this.first_data = value;
      this.notify_property_list_changed();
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

  /** What [member second] turns into, volume for volume, in place of [member result]. Name [member second] to leave it as it is. */
  // @gd.eval: @export
  second_product: WaterLiquid | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterLiquid | null): void => {
      this.second_product = value;
      this.emit_changed();
    },
  });

  /** The cells of each liquid, or the tiles, that react in a second at each place. 0 is at once. */
  // @gd.eval: @export_range(0, 15, 0.01, "or_greater", "suffix:cells/s")
  rate: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('rate', value, 0.0, _Checks.LARGE)) this.rate = value;
      this.emit_changed();
    },
  });

  /** Nothing happens where there is less than this of either liquid. With [member first_data], it is what a tile uses up. */
  // @gd.eval: @export_range(0, 1, 0.001, "or_greater", "suffix:cells")
  min_amount: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('min_amount', value, 0.0, _Checks.LARGE)) this.min_amount = value;
      this.emit_changed();
    },
  });

  /** Whether puffs of steam are drawn at a cell that reacts. They are only a picture. */
  @exports steam: boolean = true;

  /** The source ID of the tile placed, when [member result] is [constant SOLID]. Pick a tile that blocks water. */
  // @gd.eval: @export_group("Tile", "tile_")
  // @gd.eval: @export
  tile_source: int = gd.getset({
    value: 0,
    get: null,
    set: (value: int): void => {
      if (_Checks.whole('tile_source', value, -1, 65535)) this.tile_source = value;
      this.emit_changed();
    },
  });

  /** The atlas coordinates of the tile placed. */
  // @gd.eval: @export
  tile_atlas_coords: Vector2i = gd.getset({
    value: Vector2i(0, 0),
    get: null,
    set: (value: Vector2i): void => {
      if (_Checks.atlas_coords('tile_atlas_coords', value)) this.tile_atlas_coords = value;
      this.emit_changed();
    },
  });

  /** The alternative ID of the tile placed. */
  // @gd.eval: @export
  tile_alternative: int = gd.getset({
    value: 0,
    get: null,
    set: (value: int): void => {
      if (_Checks.whole('tile_alternative', value, 0, 32767)) this.tile_alternative = value;
      this.emit_changed();
    },
  });

  _validate_property(property: Dictionary): void {
    const key: string = str(property.get('name'));
    const unused_tile: boolean = key.begins_with('tile_') && this.result !== WaterReaction.Result.SOLID;
    const unused_product: boolean = key === 'product' && this.result !== WaterReaction.Result.LIQUID;
    if (unused_tile || unused_product || (key === 'first' && this.first_data !== ''))
      property.set('usage', PropertyUsageFlags.PROPERTY_USAGE_STORAGE);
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
