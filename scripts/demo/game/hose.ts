import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { _Aim } from './aim';

/** Pours any of the world's liquids where it is aimed. */
export class _Hose extends CPUParticles2D {
  @exports aim!: _Aim;

  /** An index into the world's `liquids`. */
  liquid: int = 0;

  @onready private _gush: AudioStreamPlayer = this.get_node('Gush') as AudioStreamPlayer;

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('next_liquid')) this.liquid = (this.liquid + 1) % this.aim.world.liquids.size();
  }

  _physics_process(_delta: float): void {
    this.emitting = Input.is_action_pressed('pour');
    if (this._gush.playing !== this.emitting) this._gush.playing = this.emitting;
    if (!this.emitting) return;
    this.aim.coop.pour(this.aim.target, this.liquid);

    // The jet is only a picture: its drops end where the real liquid starts.
    this.position = gd.ops.mul(this.aim.direction, _Aim.MUZZLE);
    this.direction = this.aim.direction;
    this.initial_velocity_max = this.global_position.distance_to(this.aim.target) / this.lifetime;
    this.initial_velocity_min = this.initial_velocity_max * 0.9;
    this.color = this.get_liquid().shallow_color.lightened(0.2);
  }

  get_liquid(): WaterLiquid {
    return this.aim.world.liquids[this.liquid];
  }
}
