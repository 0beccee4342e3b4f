import { _Checks } from '../world/checks';

/**
 * Says where a [WaterGenerator] uses a tile: as the ground between two depths, or in veins of a mineral.
 *
 * List rules in [member WaterGenerator.tile_rules], ground first and minerals after.
 */
@icon('res://addons/water_world/icons/water_generator.svg')
export class WaterTileRule extends Resource {
  /** The source ID of the tile in the layer's [TileSet]. */
  // @gd.eval: @export
  tile_source: int = gd.getset({
    value: 0,
    get: null,
    set: (value: int): void => {
      if (_Checks.whole('tile_source', value, -1, 65535)) this.tile_source = value;
    },
  });

  /** The atlas coordinates of the tile. */
  // @gd.eval: @export
  tile_atlas_coords: Vector2i = gd.getset({
    value: Vector2i(0, 0),
    get: null,
    set: (value: Vector2i): void => {
      if (_Checks.atlas_coords('tile_atlas_coords', value)) this.tile_atlas_coords = value;
    },
  });

  /** How many look-alike tiles to choose from: this one and those to its right in the atlas. */
  // @gd.eval: @export_range(1, 16)
  variants: int = gd.getset({
    value: 1,
    get: null,
    set: (value: int): void => {
      if (_Checks.whole('variants', value, 1, 2048)) this.variants = value;
    },
  });

  /** The highest row of cells in which it is found. The border wanders by a few cells. */
  @exports from_depth: int = -16777216;

  /** The row of cells at which it ends. */
  @exports to_depth: int = 16777216;

  /** Roughly what part of the ground between those depths it makes up. */
  // @gd.eval: @export_range(0, 1, 0.01)
  share: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('share', value, 0.0, _Checks.LARGE)) this.share = value;
    },
  });

  /** About how many cells wide a vein is, when [member share] is below 1. */
  // @gd.eval: @export_range(1, 64, 0.5, "or_greater")
  vein_size: float = gd.getset({
    value: 6.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('vein_size', value, 0.01, _Checks.LARGE)) this.vein_size = value;
    },
  });
}
