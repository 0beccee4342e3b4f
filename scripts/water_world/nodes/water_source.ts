import { _Source } from '../world/machines/source';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Pours liquid into its rectangle, as a tap, a spring or a sea does.
 *
 * The liquid appears in the lowest open cell of each column. A source also works under water. In an endless world it waits
 * while its cells are not loaded.
 */
@tool
@icon('res://addons/water_world/icons/water_source.svg')
export class WaterSource extends WaterRegion {
  /** Whether it pours steadily or holds a level. */
  @exports mode: WaterSource.Mode = WaterSource.Mode.RATE;

  /** The liquid to pour, as an index into [member WaterWorld.liquids]. */
  @export_range(0, 15)
  liquid: int = 0;

  /** Cells of liquid a second. When holding a level, this is the most that it adds or removes. */
  @export_range(0, 100, 0.1, 'or_greater', 'suffix:cells/s')
  rate: float = 8.0;

  /**
   * The global velocity with which a steady pour leaves, in pixels a second: it makes a spout, a hose or a fountain. It
   * needs [constant WaterWorld.PRESSURE].
   */
  // @gd.eval: @export_custom(PROPERTY_HINT_NONE, "suffix:px/s")
  velocity: Vector2 = Vector2.ZERO;

  /** All that it has poured, less what it has taken back, in cells. You may reset it. */
  total_poured: float = gd.getset({
    value: 0.0,
    get: (): float => this._idle_machine().moved,
    set: (value: float): void => {
      this._set_moved(value);
    },
  });

  _make_machine(): _Source {
    return new _Source();
  }

  _set_up(water: WaterWorld): void {
    const source: _Source = this._machine as _Source;
    source.liquid = this.liquid;
    source.rate = this.rate;
    source.velocity = this.velocity.is_finite() ? water._probes.to_cell_speed(this.velocity) : Vector2.ZERO;
    const rect: Rect2 = this._global_rect();
    const top: Vector2 = Vector2(rect.get_center().x, rect.position.y);
    source.level = this.mode === WaterSource.Mode.LEVEL ? water._probes.to_cells(top).y : NAN;
  }

  _problem(water: WaterWorld | null): string {
    if (!is_finite(this.rate) || this.rate < 0.0)
      return 'Set "Rate" to a number from 0 up. A WaterDrain removes liquid.';
    if (!this.velocity.is_finite()) return 'Set "Velocity" to finite numbers.';
    if (this.mode !== WaterSource.Mode.RATE && this.mode !== WaterSource.Mode.LEVEL)
      return 'Set "Mode" to Rate or Level.';
    return this._liquid_problem(water, this.liquid);
  }

  _takes_any_liquid(): boolean {
    return false;
  }

  _tint(): Color {
    return Color(0.1, 0.8, 0.35);
  }
}

export namespace WaterSource {
  /** How a source decides what to pour. */
  export enum Mode {
    /** Pours [member rate] for as long as there is room. */
    RATE,
    /** Adds and removes liquid to hold the surface at the top edge of the rectangle. */
    LEVEL,
  }
}
