import { _Amount } from '../sim/amount';
import { _Pump } from '../world/machines/pump';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Moves liquid from its rectangle to an outlet, however far or high that is.
 *
 * None is lost or made. It waits while its rectangle is dry, and stalls while there is no room at the outlet.
 */
@tool
@icon('res://addons/water_world/icons/water_pump.svg')
export class WaterPump extends WaterRegion {
  /** Where the liquid comes out, such as a [Marker2D]. It may move, and may be under the surface. */
  @exports outlet: Node2D | null = null;

  /** The most that it moves, in cells a second. */
  @export_range(0, 100, 0.1, 'or_greater', 'suffix:cells/s')
  rate: float = 8.0;

  /** The liquid to move, as an index into [member WaterWorld.liquids], or -1 for any. */
  @export_range(-1, 15)
  liquid: int = -1;

  /** All that it has moved, in cells. You may reset it. */
  total_pumped: float = gd.getset({
    value: 0.0,
    get: (): float => this._idle_machine().moved,
    set: (value: float): void => {
      this._set_moved(value);
    },
  });

  /** Whether the outlet had no room when it last had liquid to move: it is full, in rock, or not loaded. */
  is_stalled(): boolean {
    return (this._idle_machine() as _Pump).stalled;
  }

  _make_machine(): _Pump {
    return new _Pump();
  }

  _set_up(water: WaterWorld): void {
    const pump: _Pump = this._machine as _Pump;
    pump.liquid = this.liquid;
    pump.rate = minf(this.rate, _Amount.MAX * _Amount.MAX);
    pump.outlet = water.point_to_cell(this.outlet!.global_position);
  }

  _problem(water: WaterWorld | null): string {
    if (!is_finite(this.rate) || this.rate < 0.0) return 'Set "Rate" to a number from 0 up.';
    if (!this._has_outlet()) return 'Add a Marker2D where the liquid should come out, and choose it as "Outlet".';
    return this._liquid_problem(water, this.liquid);
  }

  _advice(): string {
    const water: WaterWorld | null = this._joined();
    if (water === null || !this._has_outlet()) return '';
    const cell: Vector2i = water.point_to_cell(this.outlet!.global_position);
    if (this.get_cells().has_point(cell)) return `The liquid comes out where it goes in. Move "${this.outlet!.name}".`;
    return this._is_open(water, cell) ? '' : `The outlet is in rock or out of bounds. Move "${this.outlet!.name}".`;
  }

  _guide_arrow(): Vector2 {
    return this._has_outlet() ? gd.ops.sub(this.outlet!.global_position, this.global_position) : Vector2.ZERO;
  }

  _tint(): Color {
    return Color(1.0, 0.65, 0.2);
  }

  private _has_outlet(): boolean {
    return is_instance_valid(this.outlet) && this.outlet!.is_inside_tree();
  }
}
