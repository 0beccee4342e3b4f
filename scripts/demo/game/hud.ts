import { _Astronaut } from './astronaut';
import { _Hose } from './hose';
import { _Minerals } from './minerals';

/** The gauges, the controls of the device in use, and short messages. */
export class _Hud extends CanvasLayer {
  @exports astronaut!: _Astronaut;
  @exports minerals!: _Minerals;

  @onready private _hose: _Hose = this.astronaut.get_node('Hose') as _Hose;
  @onready private _suit: ProgressBar = this.get_node('%Suit') as ProgressBar;
  @onready private _fuel: ProgressBar = this.get_node('%Fuel') as ProgressBar;
  @onready private _liquid: Label = this.get_node('%Liquid') as Label;
  @onready private _haul: Label = this.get_node('%Haul') as Label;
  @onready private _depth: Label = this.get_node('%Depth') as Label;
  @onready private _keys: Control = this.get_node('%Keys') as Control;
  @onready private _buttons: Control = this.get_node('%Buttons') as Control;
  @onready private _message: Label = this.get_node('%Message') as Label;
  private _message_seconds: float = 0.0;

  _input(event: InputEvent): void {
    if (!event.is_pressed()) return;
    this._buttons.visible = event instanceof InputEventJoypadButton || event instanceof InputEventJoypadMotion;
    this._keys.visible = !this._buttons.visible;
  }

  _process(delta: float): void {
    this._suit.value = this.astronaut.suit;
    this._fuel.value = this.astronaut.fuel;
    this._liquid.text = this._hose.get_liquid().liquid_name;
    this._liquid.modulate = this._hose.get_liquid().surface_color;
    this._haul.text = str(this.minerals.haul);
    this._depth.text = `${ceili(this.astronaut.position.y / _Hud.PIXELS_A_METRE)} m`;
    this._message_seconds -= delta;
    this._message.modulate.a = clampf(this._message_seconds * 2.0, 0.0, 1.0);
  }

  say(message: string): void {
    this._message.text = message;
    this._message_seconds = 1.5 + message.length() * 0.06;
  }
}

export namespace _Hud {
  export const PIXELS_A_METRE: float = 8.0;
}
