import { _Aim } from './aim';

/** A beam that digs out the rock it is aimed at. */
export class _Drill extends Line2D {
  @exports aim!: _Aim;

  @onready private _tip: Node2D = this.get_node('Tip') as Node2D;
  @onready private _sparks: CPUParticles2D = this.get_node('Tip/Sparks') as CPUParticles2D;
  @onready private _hum: AudioStreamPlayer = this.get_node('Hum') as AudioStreamPlayer;
  @onready private _crunch: AudioStreamPlayer = this.get_node('Crunch') as AudioStreamPlayer;
  @onready private _clink: AudioStreamPlayer = this.get_node('Clink') as AudioStreamPlayer;
  private _heat: float = 0.0;

  _physics_process(delta: float): void {
    this.visible = Input.is_action_pressed('dig');
    if (this._hum.playing !== this.visible) this._hum.playing = this.visible;
    this._sparks.emitting = this.visible && this.aim.is_colliding();
    this._tip.global_position = this.aim.target;
    if (!this.visible) return;

    this.set_point_position(0, gd.ops.mul(this.aim.direction, _Aim.MUZZLE).limit_length(this._tip.position.length()));
    this.set_point_position(1, this._tip.position);
    this.width = randf_range(1.0, 2.0);
    if (this.aim.is_colliding()) this._heat += delta;
    if (this._heat < _Drill.BITE_SECONDS) return;
    this._heat = 0.0;
    const bite: Vector2 = this.aim.point_at(this._tip.position.length() + _Drill.BITE_DEPTH);
    if (this.aim.coop.dig(bite)) this._crunch.play();
    else this._clink.play();
  }
}

export namespace _Drill {
  export const BITE_SECONDS: float = 0.12;
  export const BITE_DEPTH: float = 4.0;
}
