import { _Aim } from './aim';
import { _Astronaut } from './astronaut';
import { _Bomb } from './bomb';

/** Throws bombs. */
export class _Launcher extends Node {
  @exports astronaut!: _Astronaut;
  @exports aim!: _Aim;
  @exports bomb_scene!: PackedScene;

  @onready private _whoosh: AudioStreamPlayer = this.get_node('Whoosh') as AudioStreamPlayer;
  private _wait: float = 0.0;

  _physics_process(delta: float): void {
    this._wait -= delta;
    if (this._wait > 0.0 || !Input.is_action_pressed('bomb')) return;
    this._wait = _Launcher.RELOAD_SECONDS;
    const bomb: _Bomb = this.bomb_scene.instantiate() as _Bomb;
    bomb.coop = this.aim.coop;
    bomb.position = this.astronaut.position;
    const thrown: Vector2 = gd.ops.add(gd.ops.mul(this.aim.direction, _Launcher.SPEED), Vector2(0.0, -_Launcher.LOB));
    bomb.linear_velocity = gd.ops.add(thrown, gd.ops.mul(this.astronaut.velocity, 0.5));
    bomb.angular_velocity = this.aim.facing * 8.0;
    this.astronaut.add_sibling(bomb);
    this._whoosh.play();
  }
}

export namespace _Launcher {
  export const RELOAD_SECONDS: float = 0.5;
  export const SPEED: float = 170.0;
  export const LOB: float = 50.0;
}
