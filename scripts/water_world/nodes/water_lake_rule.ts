import { _Checks } from '../world/checks';

/**
 * Says where a [WaterGenerator] fills lakes with another liquid: pockets of oil, say, or lava at depth.
 *
 * List rules in [member WaterGenerator.lake_rules].
 */
@icon('res://addons/water_world/icons/water_generator.svg')
export class WaterLakeRule extends Resource {
  /** The liquid's index in [member WaterWorld.liquids]. */
  // @gd.eval: @export_range(0, 15)
  liquid: int = gd.getset({
    value: 0,
    get: null,
    set: (value: int): void => {
      if (_Checks.whole('liquid', value, 0, 15)) this.liquid = value;
    },
  });

  /** The highest row of cells in which such a lake has its deepest point. */
  @exports from_depth: int = -16777216;

  /** The row of cells at which it ends. */
  @exports to_depth: int = 16777216;

  /** Roughly what part of the lakes between those depths it fills. */
  // @gd.eval: @export_range(0, 1, 0.01)
  share: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('share', value, 0.0, _Checks.LARGE)) this.share = value;
    },
  });
}
