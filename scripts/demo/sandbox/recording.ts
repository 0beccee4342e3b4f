import { _Brush } from './brush';

/** Plays the sandbox for tools/record.mjs: each child marks where a brush stroke starts, and says what it does. */
export class _Recording extends Node2D {
  @onready private _brush: _Brush = this.get_node('Sandbox/Brush') as _Brush;
  private _time: float = 0.0;

  _ready(): void {
    seed(1);
    (this.get_node('Sandbox/Controls') as CanvasLayer).hide();
    (this.get_node('Sandbox/Menu') as CanvasLayer).hide();
    this.get_node('Sandbox')!.set_process_unhandled_input(false);
  }

  _process(delta: float): void {
    this._brush.hide();
    for (const stroke of this.get_node('Strokes')!.get_children()) {
      const seconds: Vector2 = stroke.get_meta('seconds') as Vector2;
      if (this._time < seconds.x || this._time >= seconds.y) continue;
      const way: Vector2 = gd.ops.mul(
        stroke.get_meta('way') as Vector2,
        inverse_lerp(seconds.x, seconds.y, this._time),
      );
      this._brush.position = gd.ops.add((stroke as Node2D).position, way);
      this._brush.show();
      this._brush.apply(stroke.get_meta('job') as _Brush.Job, delta);
    }
    this._time += delta;
  }
}
