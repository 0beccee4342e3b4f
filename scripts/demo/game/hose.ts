import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { _Aim } from './aim';

/** Squirts any of the world's liquids, gases apart, where it is aimed. */
export class _Hose extends Node {
  @exports aim!: _Aim;

  /** An index into the world's `liquids`. */
  liquid: int = 0;

  @onready private _gush: AudioStreamPlayer = this.get_node('Gush') as AudioStreamPlayer;

  _unhandled_input(event: InputEvent): void {
    if (!event.is_action_pressed('next_liquid')) return;
    this.liquid = (this.liquid + 1) % this.aim.world.liquids.size();
    while (this.get_liquid().is_gas) this.liquid = (this.liquid + 1) % this.aim.world.liquids.size();
  }

  _physics_process(_delta: float): void {
    const open: boolean = Input.is_action_pressed('pour');
    if (this._gush.playing !== open) this._gush.playing = open;
    if (!open) return;
    // Against a wall, the muzzle would be in the rock.
    const distance: float = this.aim.global_position.distance_to(this.aim.target);
    const muzzle: Vector2 = this.aim.point_at(minf(distance, _Aim.MUZZLE));
    const velocity: Vector2 = gd.ops.mul(this.aim.direction, sqrt(distance * _Hose.FORCE));
    this.aim.coop.pour(muzzle, this.liquid, velocity);
  }

  get_liquid(): WaterLiquid {
    return this.aim.world.liquids[this.liquid];
  }
}

export namespace _Hose {
  /** A little over the liquid's gravity, in pixels a second squared, so that a jet aimed upwards comes down near its target. */
  export const FORCE: float = 1100.0;
}
