import { WaterWorld } from '../../water_world/nodes/water_world';

/** A hose: a little liquid thrown in every physics tick. */
export class _Nozzle extends Node2D {
  @exports water: WaterWorld | null = null;
  @exports open: boolean = false;
  /** In pixels a second. */
  @exports speed: float = 480.0;

  /** The further the point, the harder it throws. */
  aim_at(point: Vector2): void {
    this.look_at(point);
    this.speed = clampf(sqrt(this.global_position.distance_to(point) * _Nozzle.GRAVITY), 120.0, 720.0);
  }

  _physics_process(delta: float): void {
    if (!this.open) return;
    const velocity: Vector2 = gd.ops.mul(this.global_transform.x, this.speed);
    this.water!.throw_liquid(this.to_global(Vector2(_Nozzle.LENGTH, 0.0)), velocity, _Nozzle.CELLS_A_SECOND * delta);
  }
}

export namespace _Nozzle {
  export const CELLS_A_SECOND: float = 24.0;
  export const LENGTH: float = 13.0;
  /** The liquid's, in pixels a second squared, among tiles of 8 pixels. */
  export const GRAVITY: float = 864.0;
}
