import { WaterBarrier } from '../nodes/water_barrier';
import { WaterSensor } from '../nodes/water_sensor';

/** A spring fills a tank, whose gate opens when it is full. Digging is plain tile editing: the water notices. */
export class _Example extends Node2D {
  _ready(): void {
    if (Engine.is_editor_hint()) return;
    // So that it fits the window in any project.
    const window: Window = this.get_window() as Window;
    window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS;
    window.content_scale_size = Vector2i(1152, 648);

    const sensor: WaterSensor = this.get_node('TankSensor') as WaterSensor;
    sensor.flooded.connect(this._shut_gate.bind(false));
    sensor.dried.connect(this._shut_gate.bind(true));
  }

  _process(_delta: float): void {
    if (Engine.is_editor_hint()) return;
    const ground: TileMapLayer = this.get_node('Ground') as TileMapLayer;
    const cell: Vector2i = ground.local_to_map(ground.get_local_mouse_position());
    if (Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_LEFT)) ground.erase_cell(cell);
    if (Input.is_mouse_button_pressed(MouseButton.MOUSE_BUTTON_RIGHT)) ground.set_cell(cell, 0, Vector2i.ZERO);
  }

  private _shut_gate(shut: boolean): void {
    const gate: WaterBarrier = this.get_node('Gate') as WaterBarrier;
    gate.enabled = shut;
    gate.visible = shut;
  }
}
