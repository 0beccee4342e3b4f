import { _Tank } from './tank';

/** Four flow rules side by side. What the mouse does in one tank it does in all of them. */
export class _Rules extends Node2D {
  @onready private _tanks: Node = this.get_node('Tanks')!;
  private _until_pour: float = 0.0;
  private _pointer: Vector2 = Vector2.ZERO;

  _process(delta: float): void {
    this._until_pour = maxf(0.0, this._until_pour - delta);
    const pours: boolean = this._until_pour === 0.0 && Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_LEFT);
    const digs: boolean = Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_RIGHT);
    if (pours) this._until_pour = _Rules.POUR_INTERVAL;
    if (!pours && !digs) return;
    for (const child of this._tanks.get_children()) {
      const tank: _Tank = child as _Tank;
      if (tank.has_point(this._pointer)) this._act(tank.to_local(this._pointer), pours);
    }
  }

  _unhandled_input(event: InputEvent): void {
    if (event instanceof InputEventMouse) this._pointer = (this.make_input_local(event) as InputEventMouse).position;
    if (event instanceof InputEventKey && event.is_pressed() && (event as InputEventKey).keycode === Key.KEY_R) {
      this.get_tree().reload_current_scene();
    }
  }

  private _act(place: Vector2, pours: boolean): void {
    for (const tank of this._tanks.get_children()) {
      if (pours) (tank as _Tank).pour(place);
      else (tank as _Tank).dig(place);
    }
  }
}

export namespace _Rules {
  export const POUR_INTERVAL: float = 0.06;
}
