import { WaterWorld } from '../../water_world/nodes/water_world';

/** Outlines the loaded chunks, fills those that are awake, and shows what the water costs. */
export class _DebugOverlay extends Node2D {
  @exports world!: WaterWorld;
  @exports label!: Label;

  _unhandled_input(event: InputEvent): void {
    if (!event.is_action_pressed('debug_overlay')) return;
    this.visible = !this.visible;
    this.label.visible = this.visible;
  }

  _process(_delta: float): void {
    if (!this.visible) return;
    const stats: Dictionary<string, float> = this.world.get_stats() as Dictionary<string, float>;
    const lines: PackedStringArray = PackedStringArray();
    lines.append(`Frames a second: ${roundi(Engine.get_frames_per_second())}`);
    lines.append(`Step: ${roundi(stats.get('step_usec')!)} us`);
    lines.append(`Water's whole frame: ${roundi(stats.get('frame_usec')!)} us`);
    lines.append(`Chunks awake: ${stats.get('awake_chunks')} of ${stats.get('loaded_chunks')}`);
    this.label.text = '\n'.join(lines);
    this.queue_redraw();
  }

  _draw(): void {
    for (const chunk of this.world.get_loaded_chunks())
      this.draw_rect(this._area(chunk), Color(1.0, 1.0, 1.0, 0.4), false);
    for (const chunk of this.world.get_awake_chunks()) this.draw_rect(this._area(chunk), Color(1.0, 0.3, 0.2, 0.2));
  }

  private _area(chunk: Vector2i): Rect2 {
    const cells: Rect2i = this.world.get_chunk_rect(chunk);
    const extent: Vector2 = this.world.get_cell_extent();
    return Rect2(gd.ops.mul(Vector2(cells.position), extent), gd.ops.mul(Vector2(cells.size), extent));
  }
}
