import { WaterReaction } from '../../water_world/nodes/water_reaction';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Astronaut } from './astronaut';

/** The light and sound of the place: darker with depth, a hiss where lava meets water, a thud where rubble lands. */
export class _Ambience extends CanvasModulate {
  @exports world!: WaterWorld;
  @exports astronaut!: _Astronaut;
  /** The ambient light, from the surface down to DEEP. */
  @exports light!: Gradient;

  @onready private _hiss: AudioStreamPlayer2D = this.get_node('Hiss') as AudioStreamPlayer2D;
  @onready private _thud: AudioStreamPlayer2D = this.get_node('Thud') as AudioStreamPlayer2D;

  _ready(): void {
    this.world.reacted.connect(this._on_reacted);
    this.world.rubble_landed.connect(this._on_rubble_landed);
  }

  _process(_delta: float): void {
    this.color = this.light.sample(clampf(this.astronaut.position.y / _Ambience.DEEP, 0.0, 1.0));
  }

  private _on_reacted(cell: Vector2i, _reaction: WaterReaction): void {
    if (!this._hiss.playing || this._hiss.get_playback_position() > 0.2) this._play_at(this._hiss, cell);
  }

  private _on_rubble_landed(cell: Vector2i): void {
    this._play_at(this._thud, cell);
  }

  private _play_at(sound: AudioStreamPlayer2D, cell: Vector2i): void {
    sound.global_position = this.world.cell_to_point(cell);
    sound.play();
  }
}

export namespace _Ambience {
  /** In pixels. */
  export const DEEP: float = 1200.0;
}
