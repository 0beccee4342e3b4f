import { WaterLook } from '../../water_world/nodes/water_look';
import { WaterSource } from '../../water_world/nodes/water_source';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Brush } from './brush';

/** One screen of terrain to dig, build on and flood with the mouse. */
export class _Sandbox extends Node2D {
  @exports pixel_look: WaterLook | null = null;
  @exports smooth_look: WaterLook | null = null;
  @exports night_color: Color = Color(0.2, 0.22, 0.38);

  @onready private _water: WaterWorld = this.get_node('WaterWorld') as WaterWorld;
  @onready private _brush: _Brush = this.get_node('Brush') as _Brush;
  @onready private _daylight: CanvasModulate = this.get_node('Daylight') as CanvasModulate;
  @onready private _day_color: Color = this._daylight.color;
  @onready private _jobs: Node[] = gd.ops.add(
    this.get_node('%Jobs')!.get_children(),
    this.get_node('%Materials')!.get_children(),
  );
  @onready private _status: Label = this.get_node('%Status') as Label;
  // The mouse buttons that went down on the world rather than on a control.
  private _held: int = 0;

  _ready(): void {
    for (const job of range(this._jobs.size())) {
      (this._jobs[job] as Button).pressed.connect((): void => this._choose(job));
    }
    (this.get_node('%Springs') as Button).toggled.connect(this._set_springs);
    (this.get_node('%Night') as Button).toggled.connect(this._set_night);
    (this.get_node('%Smooth') as Button).toggled.connect(this._set_smooth);
    (this.get_node('%Reset') as Button).pressed.connect(this._reset);
    this._choose(this._brush.job);
  }

  _process(delta: float): void {
    this._held = this._held & Input.get_mouse_button_mask();
    if ((this._held & MouseButtonMask.MOUSE_BUTTON_MASK_RIGHT) !== 0) this._brush.apply(_Brush.Job.DIG, delta);
    else if ((this._held & MouseButtonMask.MOUSE_BUTTON_MASK_LEFT) !== 0) this._brush.apply(this._brush.job, delta);
    this._status.text = this._water.is_settled() ? 'Asleep' : 'Flowing';
  }

  _unhandled_input(event: InputEvent): void {
    if (event instanceof InputEventMouse) {
      this._brush.position = (this.make_input_local(event) as InputEventMouse).position;
      this._brush.show();
    }
    if (!event.is_pressed() || event.is_echo()) return;
    if (event instanceof InputEventMouseButton) this._click((event as InputEventMouseButton).button_index);
    if (event instanceof InputEventKey) {
      const job: int = (event as InputEventKey).physical_keycode - Key.KEY_1;
      if (job >= 0 && job <= _Brush.Job.CRATE) this._choose(job);
    }
  }

  private _click(button: MouseButton): void {
    if (button === MouseButton.MOUSE_BUTTON_WHEEL_UP) this._brush.resize(0.5);
    else if (button === MouseButton.MOUSE_BUTTON_WHEEL_DOWN) this._brush.resize(-0.5);
    else this._held = this._held | (1 << (button - 1));
    if (button === MouseButton.MOUSE_BUTTON_LEFT) this._brush.click(this._brush.job);
  }

  private _choose(job: _Brush.Job): void {
    this._brush.job = job;
    (this._jobs[job] as Button).button_pressed = true;
  }

  private _reset(): void {
    this.get_tree().reload_current_scene();
  }

  private _set_springs(flowing: boolean): void {
    for (const spring of this.get_node('Springs')!.get_children()) (spring as WaterSource).enabled = flowing;
  }

  private _set_night(night: boolean): void {
    this.create_tween()!.tween_property(this._daylight, 'color', night ? this.night_color : this._day_color, 0.6);
  }

  private _set_smooth(smooth: boolean): void {
    this._water.look = smooth ? this.smooth_look : this.pixel_look;
  }
}
