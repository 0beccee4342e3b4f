/**
 * Says where a [WaterGenerator] fills lakes with another liquid: pockets of oil, say, or lava at depth.
 *
 * List rules in [member WaterGenerator.lake_rules].
 */
@icon('res://addons/water_world/icons/water_generator.svg')
export class WaterLakeRule extends Resource {
  /** The liquid's index in [member WaterWorld.liquids]. */
  @export_range(0, 15) liquid: int = 0;

  /** The highest row of cells in which such a lake has its deepest point. */
  @exports from_depth: int = -16777216;

  /** The row of cells at which it ends. */
  @exports to_depth: int = 16777216;

  /** Roughly what part of the lakes between those depths it fills. */
  @export_range(0, 1, 0.01) share: float = 1.0;
}
