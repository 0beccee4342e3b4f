import { WaterRegion } from '../nodes/water_region';
import { _RegionHandles } from './region_handles';

/**
 * Adds resize handles to every kind of WaterRegion. Everything else works with the plugin off.
 * Its plugin.cfg stays in this folder: Godot's Create Node dialog hides every class below that of a disabled plugin.
 */
export class _Plugin extends EditorPlugin {
  private _handle_tool: _RegionHandles = new _RegionHandles();

  // The converter has no name for Godot's Object.
  @warning_ignore('untyped_declaration')
  _handles(object: unknown): boolean {
    return object instanceof WaterRegion;
  }

  @warning_ignore('untyped_declaration')
  _edit(object: unknown): void {
    this._handle_tool.cancel();
    this._handle_tool.edited = object instanceof WaterRegion ? object : null;
    this.update_overlays();
  }

  _forward_canvas_draw_over_viewport(overlay: Control): void {
    this._handle_tool.draw(overlay);
  }

  _forward_canvas_gui_input(event: InputEvent): boolean {
    const used: boolean = this._handle_tool.input(event, this.get_undo_redo() as EditorUndoRedoManager);
    if (used) this.update_overlays();
    return used;
  }
}
