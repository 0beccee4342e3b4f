import { _Amount } from '../sim/amount';
import { _Drain } from '../world/machines/drain';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Removes the liquid that reaches its rectangle.
 *
 * On a floor it empties the basin. Higher up it is an overflow, and leaves what is below it.
 */
@tool
@icon('res://addons/water_world/icons/water_drain.svg')
export class WaterDrain extends WaterRegion {
  /** The liquid to remove, as an index into [member WaterWorld.liquids], or -1 for any. */
  @export_range(-1, 15)
  liquid: int = -1;

  /** The most that it removes, in cells a second. */
  @export_range(0, 100, 0.1, 'or_greater', 'suffix:cells/s')
  rate: float = 8.0;

  /** All that it has removed, in cells. You may reset it. */
  total_drained: float = gd.getset({
    value: 0.0,
    get: (): float => this._idle_machine().moved,
    set: (value: float): void => {
      this._set_moved(value);
    },
  });

  _make_machine(): _Drain {
    return new _Drain();
  }

  _set_up(_water_world: WaterWorld): void {
    this._machine!.liquid = this.liquid;
    // An infinite rate empties it at once.
    this._machine!.rate = minf(this.rate, _Amount.MAX * _Amount.MAX);
  }

  _problem(water: WaterWorld | null): string {
    if (is_nan(this.rate) || this.rate < 0.0) return 'Set "Rate" to a number from 0 up. A WaterSource adds liquid.';
    return this._liquid_problem(water, this.liquid);
  }

  _tint(): Color {
    return Color(1.0, 0.45, 0.4);
  }
}
