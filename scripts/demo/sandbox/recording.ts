import { WaterLook } from '../../water_world/nodes/water_look';
import { WaterWorld } from '../../water_world/nodes/water_world';

/** Shows tools/record.mjs a close-up of the sandbox, in the look that is named after `--`. */
export class _Recording extends Node2D {
  _ready(): void {
    seed(1);
    (this.get_node('Sandbox/Controls') as CanvasLayer).hide();
    (this.get_node('Sandbox/Menu') as CanvasLayer).hide();
    this.get_node('Sandbox')!.set_process_unhandled_input(false);
    const water: WaterWorld = this.get_node('Sandbox/WaterWorld') as WaterWorld;
    water.step(_Recording.WARM_UP_STEPS);
    for (const look of OS.get_cmdline_user_args())
      water.look = load(`res://addons/water_world/looks/${look}.tres`) as WaterLook;
    (this.get_node('CloseUp') as Camera2D).make_current();
  }
}

export namespace _Recording {
  /** Enough for the springs to reach the lake. */
  export const WARM_UP_STEPS: int = 420;
}
