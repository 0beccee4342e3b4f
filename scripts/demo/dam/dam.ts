import { WaterLook } from '../../water_world/nodes/water_look';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Nozzle } from './nozzle';

/** A reservoir to hole and to breach, a hose and a fountain. */
export class _Dam extends Node2D {
  @exports pixel_look: WaterLook | null = null;
  @exports smooth_look: WaterLook | null = null;

  @onready private _water: WaterWorld = this.get_node('WaterWorld') as WaterWorld;
  @onready private _nozzle: _Nozzle = this.get_node('Nozzle') as _Nozzle;
  @onready private _holes: Node[] = this.get_node('Holes')!.get_children();

  _ready(): void {
    (this.get_node('%Hole') as Button).pressed.connect(this.drill);
    (this.get_node('%Breach') as Button).pressed.connect(this.breach);
    (this.get_node('%Smooth') as Button).toggled.connect(this._set_smooth);
    (this.get_node('%Reset') as Button).pressed.connect(this.get_tree().reload_current_scene);
  }

  _unhandled_input(event: InputEvent): void {
    if (!(event instanceof InputEventMouse)) return;
    const point: Vector2 = (this.make_input_local(event) as InputEventMouse).position;
    this._nozzle.aim_at(point);
    if (!(event instanceof InputEventMouseButton)) return;
    const button: MouseButton = (event as InputEventMouseButton).button_index;
    if (button === MouseButton.MOUSE_BUTTON_LEFT) this._nozzle.open = event.is_pressed();
    if (button === MouseButton.MOUSE_BUTTON_RIGHT && event.is_pressed()) this._water.explode(point, _Dam.BOMB);
  }

  /** Opens the next hole through the dam. Each is lower, so its jet is faster. */
  drill(): void {
    if (this._holes.is_empty()) return;
    const hole: Node2D = this._holes.pop_front() as Node2D;
    this._water.destroy_terrain(hole.global_position, _Dam.DRILL);
  }

  breach(): void {
    for (const charge of this.get_node('Charges')!.get_children())
      this._water.explode((charge as Node2D).global_position, _Dam.BOMB);
  }

  private _set_smooth(smooth: boolean): void {
    this._water.look = smooth ? this.smooth_look : this.pixel_look;
  }
}

// In pixels.
export namespace _Dam {
  export const BOMB: float = 32.0;
  /** Takes the two tiles on either side of a marker. */
  export const DRILL: float = 6.0;
}
