/**
 * Says where a [WaterGenerator] uses a tile: as the ground between two depths, or in veins of a mineral.
 *
 * List rules in [member WaterGenerator.tile_rules], ground first and minerals after.
 */
@icon('res://addons/water_world/icons/water_generator.svg')
export class WaterTileRule extends Resource {
  /** The source ID of the tile in the layer's [TileSet]. */
  @exports tile_source: int = 0;

  /** The atlas coordinates of the tile. */
  @exports tile_atlas_coords: Vector2i = Vector2i(0, 0);

  /** How many look-alike tiles to choose from: this one and those to its right in the atlas. */
  @export_range(1, 16) variants: int = 1;

  /** The highest row of cells in which it is found. The border wanders by a few cells. */
  @exports from_depth: int = -16777216;

  /** The row of cells at which it ends. */
  @exports to_depth: int = 16777216;

  /** Roughly what part of the ground between those depths it makes up. */
  @export_range(0, 1, 0.01) share: float = 1.0;

  /** About how many cells wide a vein is, when [member share] is below 1. */
  @export_range(1, 64, 0.5, 'or_greater') vein_size: float = 6.0;
}
