import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Dam } from './dam';
import { _Nozzle } from './nozzle';

/** Plays the dam for tools/record.mjs. */
export class _DamRecording extends Node {
  @onready private _dam: _Dam = this.get_node('Dam') as _Dam;

  _ready(): void {
    (this._dam.get_node('Controls') as CanvasLayer).hide();
    (this._dam.get_node('Menu') as CanvasLayer).hide();
    this._dam.set_process_unhandled_input(false);
    if (OS.get_cmdline_user_args().has('smooth')) (this._dam.get_node('%Smooth') as Button).button_pressed = true;
    const nozzle: _Nozzle = this._dam.get_node('Nozzle') as _Nozzle;
    const sweep: Tween = this.create_tween()!;
    nozzle.open = true;
    sweep.tween_method(nozzle.aim_at, Vector2(500.0, 20.0), Vector2(420.0, 60.0), 2.2)!.set_trans(Tween.TRANS_SINE);
    sweep.tween_property(nozzle, 'open', false, 0.01);
    const events: Tween = this.create_tween()!;
    events.tween_callback(this._dam.drill)!.set_delay(0.7);
    events.tween_callback(this._dam.drill)!.set_delay(0.8);
    events.tween_callback(this._dam.breach)!.set_delay(1.9);
    events.tween_callback(this._bomb)!.set_delay(3.6);
  }

  private _bomb(): void {
    (this._dam.get_node('WaterWorld') as WaterWorld).explode(Vector2(440.0, 268.0), 48.0);
  }
}
