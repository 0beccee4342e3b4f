import { _Astronaut } from './astronaut';
import { _Coop } from './coop';

/** Bounces, sinks, and explodes when its fuse runs out. */
export class _Bomb extends RigidBody2D {
  /** Set by the thrower. */
  coop!: _Coop;

  @onready private _sprite: Sprite2D = this.get_node('Sprite') as Sprite2D;
  @onready private _range: Area2D = this.get_node('Range') as Area2D;
  private _age: float = 0.0;

  _physics_process(delta: float): void {
    this._age += delta;
    this._sprite.frame = floori(this._age * this._age * 7.0) % 2;
    if (this._age >= _Bomb.FUSE_SECONDS) this._explode();
  }

  private _explode(): void {
    this.coop.blast(this.global_position);
    for (const body of this._range.get_overlapping_bodies()) this._knock_back(body);
    this.queue_free();
  }

  private _knock_back(body: Node2D): void {
    const away: Vector2 = gd.ops.sub(body.global_position, this.global_position);
    const force: float = maxf(1.0 - away.length() / _Bomb.SHOCK_RADIUS, 0.0);
    const kick: Vector2 = gd.ops.mul(away.normalized(), force * _Bomb.KICK);
    if (body instanceof RigidBody2D) body.apply_central_impulse(gd.ops.mul(kick, body.mass));
    if (body instanceof _Astronaut) {
      body.velocity = gd.ops.add(body.velocity, kick);
      if (away.length() < _Coop.CRATER_RADIUS) body.damage(force * 0.5);
    }
  }
}

export namespace _Bomb {
  export const FUSE_SECONDS: float = 1.4;
  export const SHOCK_RADIUS: float = 60.0;
  export const KICK: float = 380.0;
}
