import { _Current } from '../world/machines/current';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Makes the liquid in its rectangle flow, as a river or a conveyor.
 *
 * It drives the liquid sideways, and heaps it up by at most two cells where it has nowhere to go. Floating bodies,
 * swimmers and [method WaterWorld.get_flow] feel all of [member velocity], also in a closed pool.
 */
@tool
@icon('res://addons/water_world/icons/water_current.svg')
export class WaterCurrent extends WaterRegion {
  /** The global velocity of the flow. Its y carries bodies up or down, and moves no liquid. */
  // @gd.eval: @export_custom(PROPERTY_HINT_NONE, "suffix:px/s")
  velocity: Vector2 = gd.getset({
    value: Vector2(64, 0),
    get: null,
    set: (value: Vector2): void => {
      this.velocity = value;
      this._refresh();
    },
  });

  _make_machine(): _Current {
    return new _Current();
  }

  _set_up(water: WaterWorld): void {
    const current: _Current = this._machine as _Current;
    const grid: Transform2D = water._probes.grid();
    current.speed = grid.determinant() === 0.0 ? 0.0 : grid.affine_inverse().basis_xform(this.velocity).x;
    current.speed *= current.seconds;
    current.active = current.speed !== 0.0;
  }

  _claim(water: WaterWorld, active: boolean): void {
    const works: boolean = active && this._problem(water) === '';
    water._world.machines.set_current(this.get_instance_id(), works ? this.get_cells() : Rect2i(), this.velocity);
  }

  _problem(_water_world: WaterWorld | null): string {
    return this.velocity.length() <= _Current.FASTEST ? '' : 'Set "Velocity" to at most a million pixels a second.';
  }

  _advice(): string {
    const water: WaterWorld | null = this._joined();
    if (water === null || water.flow_rule === WaterWorld.FlowRule.PRESSURE) return '';
    return 'Under this flow rule it carries bodies and moves no liquid. Set "Flow Rule" on the WaterWorld to Pressure.';
  }

  _guide_arrow(): Vector2 {
    return this.velocity.limit_length(this.size.length() * 0.4);
  }

  _tint(): Color {
    return Color(0.3, 0.75, 1.0);
  }
}
