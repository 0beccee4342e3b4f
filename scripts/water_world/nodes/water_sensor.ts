import { _Sensor } from '../world/machines/sensor';
import { _State } from '../world/state';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Signals when its rectangle floods and dries.
 *
 * It measures standing liquid in its open cells. A leftover film and a falling stream do not count.
 */
@tool
@icon('res://addons/water_world/icons/water_sensor.svg')
export class WaterSensor extends WaterRegion {
  /** Emitted when the fill has reached [member flooded_at], also when the game starts that way. */
  flooded = gd.signal();
  /** Emitted when the fill of a flooded sensor has fallen to [member dry_at]. */
  dried = gd.signal();

  /** The liquid to sense, as an index into [member WaterWorld.liquids], or -1 for any. */
  @export_range(-1, 15)
  liquid: int = -1;

  /** The fill, from 0 to 1, at which it floods. */
  @export_range(0, 1, 0.01)
  flooded_at: float = 0.5;

  /** The fill at which it dries again. Keep it well below [member flooded_at], so that waves do not cross both. */
  @export_range(0, 1, 0.01)
  dry_at: float = 0.1;

  /** How long the fill must stay past a threshold before the signal. */
  @export_range(0, 5, 0.01, 'or_greater', 'suffix:s')
  delay: float = 0.1;

  private _flooded: boolean = false;

  /** Whether it is between [signal flooded] and [signal dried]. */
  is_flooded(): boolean {
    return this._flooded;
  }

  /** The share of its open cells that is filled now, from 0 to 1. */
  get_fill(): float {
    const water: WaterWorld | null = this._joined();
    const state: _State | null = water === null || this._problem(water) !== '' ? null : water._world.open_fully();
    if (state === null) return 0.0;
    const sensor: _Sensor = this._machine as _Sensor;
    sensor.cells = this.get_cells();
    sensor.liquid = this.liquid;
    sensor.find_parts(state.terrain);
    return sensor.fill(state.sim);
  }

  _make_machine(): _Sensor {
    return new _Sensor();
  }

  _set_up(water: WaterWorld): void {
    const sensor: _Sensor = this._machine as _Sensor;
    sensor.liquid = this.liquid;
    sensor.flooded_at = this.flooded_at;
    sensor.dry_at = this.dry_at;
    sensor.delay = this.delay;
    // Liquid that is not loaded cannot be measured, and has not gone.
    const state: _State = water._world.state!;
    sensor.active = !state.terrain.streamed || state.terrain.has_cell(sensor.cells.get_center());
  }

  _after_steps(_count: int): void {
    const sensor: _Sensor = this._machine as _Sensor;
    while (sensor.changes > 0) {
      sensor.changes -= 1;
      this._flooded = !this._flooded;
      if (this._flooded) this.flooded.emit();
      else this.dried.emit();
    }
  }

  _problem(water: WaterWorld | null): string {
    if (!(this.flooded_at >= 0.0 && this.flooded_at <= 1.0)) return 'Set "Flooded At" to a number from 0 to 1.';
    if (!(this.dry_at >= 0.0 && this.dry_at <= 1.0)) return 'Set "Dry At" to a number from 0 to 1.';
    if (!is_finite(this.delay) || this.delay < 0.0) return 'Set "Delay" to a number from 0 up.';
    return this._liquid_problem(water, this.liquid);
  }

  _advice(): string {
    return this.dry_at < this.flooded_at ? '' : 'Waves will switch this on and off. Set "Dry At" below "Flooded At".';
  }

  _tint(): Color {
    return Color(1.0, 0.9, 0.3);
  }
}
