import { WaterLook } from '../../water_world/nodes/water_look';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Brush } from './brush';

/**
 * Plays the sandbox for tools/record.mjs. Each child of Strokes marks where a brush stroke starts, and says what it does.
 * Given the name of a look after `--`, it shows a close-up in that look instead.
 */
export class _Recording extends Node2D {
  @onready private _brush: _Brush = this.get_node('Sandbox/Brush') as _Brush;
  private _time: float = 0.0;

  _ready(): void {
    seed(1);
    (this.get_node('Sandbox/Controls') as CanvasLayer).hide();
    (this.get_node('Sandbox/Menu') as CanvasLayer).hide();
    this.get_node('Sandbox')!.set_process_unhandled_input(false);
    const water: WaterWorld = this.get_node('Sandbox/WaterWorld') as WaterWorld;
    water.step(_Recording.WARM_UP_STEPS);
    for (const look of OS.get_cmdline_user_args()) {
      water.look = load(`res://addons/water_world/looks/${look}.tres`) as WaterLook;
      (this.get_node('CloseUp') as Camera2D).make_current();
    }
  }

  _process(delta: float): void {
    this._brush.hide();
    for (const stroke of this.get_node('Strokes')!.get_children()) {
      const seconds: Vector2 = stroke.get_meta('seconds') as Vector2;
      if (this._time < seconds.x || this._time >= seconds.y) continue;
      const job: _Brush.Job = stroke.get_meta('job') as _Brush.Job;
      const way: Vector2 = gd.ops.mul(
        stroke.get_meta('way') as Vector2,
        inverse_lerp(seconds.x, seconds.y, this._time),
      );
      this._brush.position = gd.ops.add((stroke as Node2D).position, way);
      this._brush.resize((stroke.get_meta('radius') as number) - this._brush.radius);
      this._brush.show();
      if (this._time - delta < seconds.x) this._brush.click(job);
      this._brush.apply(job, delta);
    }
    this._time += delta;
  }
}

export namespace _Recording {
  /** Enough for the springs to reach the lake. */
  export const WARM_UP_STEPS: int = 420;
}
