import { _Aim } from './aim';
import { _Astronaut } from './astronaut';

/** The astronaut's animation, flame, bubbles and sounds. */
export class _AstronautLook extends Node2D {
  @exports astronaut!: _Astronaut;
  @exports aim!: _Aim;

  @onready private _sprite: Sprite2D = this.get_node('Sprite') as Sprite2D;
  @onready private _ghost: Sprite2D = this.get_node('Sprite/Ghost') as Sprite2D;
  @onready private _flame: CPUParticles2D = this.get_node('Flame') as CPUParticles2D;
  @onready private _glow: PointLight2D = this.get_node('Glow') as PointLight2D;
  @onready private _bubbles: CPUParticles2D = this.get_node('Bubbles') as CPUParticles2D;
  @onready private _jet: AudioStreamPlayer = this.get_node('Jet') as AudioStreamPlayer;
  @onready private _step: AudioStreamPlayer = this.get_node('Step') as AudioStreamPlayer;
  @onready private _hurt: AudioStreamPlayer = this.get_node('Hurt') as AudioStreamPlayer;
  private _stride: float = 0.0;

  _ready(): void {
    this.astronaut.hurt.connect(this._on_hurt);
    this.astronaut.climbed.connect(this._on_climbed);
  }

  _physics_process(delta: float): void {
    const under: boolean = this.astronaut.swimmer.is_head_under();
    this.scale.x = this.aim.facing;
    this.position.y = move_toward(this.position.y, 0.0, 90.0 * delta);
    this._sprite.modulate = this._sprite.modulate.lerp(Color.WHITE, 8.0 * delta);
    this._flame.emitting = this.astronaut.is_flying && !under;
    this._bubbles.emitting = under;
    this._glow.energy = move_toward(this._glow.energy, this._flame.emitting ? randf_range(0.7, 1.1) : 0.0, 8.0 * delta);
    this._glow.enabled = this._glow.energy > 0.0;
    this._jet.pitch_scale = under ? 0.5 : 1.0;
    if (this._jet.playing !== this.astronaut.is_flying) this._jet.playing = this.astronaut.is_flying;

    this._stride += (absf(this.astronaut.velocity.x) * delta) / 7.0;
    const pose: int = this._pose();
    if (pose !== this._sprite.frame && (pose === _AstronautLook.WALK || pose === _AstronautLook.WALK + 2))
      this._step.play();
    this._sprite.frame = pose;
    this._ghost.frame = pose;
  }

  private _pose(): int {
    if (this.astronaut.is_on_floor()) {
      return absf(this.astronaut.velocity.x) > 5.0 ? _AstronautLook.WALK + (floori(this._stride) % 4) : 0;
    }
    return this.astronaut.swimmer.is_swimming() ? _AstronautLook.SWIM + (floori(this._stride) % 2) : _AstronautLook.FLY;
  }

  private _on_hurt(): void {
    this._sprite.modulate = Color(2.0, 0.4, 0.3);
    if (!this._hurt.playing) this._hurt.play();
  }

  // The picture catches up with the body, which makes a step a slope.
  private _on_climbed(height: float): void {
    this.position.y = height;
  }
}

// The first frame of each animation.
export namespace _AstronautLook {
  export const WALK: int = 1;
  export const FLY: int = 5;
  export const SWIM: int = 6;
}
