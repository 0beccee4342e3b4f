import { WaterRegion } from '../nodes/water_region';
import { WaterWorld } from '../nodes/water_world';

/** The handles that resize a WaterRegion in the 2D editor. They snap to cells unless Shift is held. */
export class _RegionHandles extends RefCounted {
  edited: WaterRegion | null = null;
  // The side being dragged, as -1, 0 or 1 on each axis.
  private _side: Vector2 = Vector2.ZERO;
  private _start_size: Vector2 = Vector2.ZERO;
  private _start: Transform2D = Transform2D.IDENTITY;

  draw(overlay: Control): void {
    if (!this._is_shown()) return;
    const picture: Texture2D = overlay.get_theme_icon('EditorHandle', 'EditorIcons') as Texture2D;
    for (const side of _RegionHandles._sides()) {
      overlay.draw_texture(picture, gd.ops.sub(this._on_screen(side), gd.ops.mul(picture.get_size(), 0.5)));
    }
  }

  /** Returns whether the event was for a handle. */
  input(event: InputEvent, history: EditorUndoRedoManager): boolean {
    if (!this._is_shown()) return false;
    const region: WaterRegion = this.edited as WaterRegion;
    const clicked: boolean =
      event instanceof InputEventMouseButton && event.button_index === MouseButton.MOUSE_BUTTON_LEFT;
    if (this._side === Vector2.ZERO) {
      return clicked && event.is_pressed() && this._grab(region, (event as InputEventMouse).position);
    }
    if (event instanceof InputEventMouseMotion) this._drag(region, event.position, !event.shift_pressed);
    else if (clicked && !event.is_pressed()) this._release(region, history);
    else if (event.is_action_pressed('ui_cancel')) this.cancel();
    else return false;
    return true;
  }

  cancel(): void {
    if (this._side !== Vector2.ZERO && is_instance_valid(this.edited)) {
      (this.edited as WaterRegion).size = this._start_size;
      (this.edited as WaterRegion).transform = this._start;
    }
    this._side = Vector2.ZERO;
  }

  private _grab(region: WaterRegion, mouse: Vector2): boolean {
    let nearest: float = 8.0 * EditorInterface.get_editor_scale();
    // On a region that is small on screen, a press nearer its middle moves it instead.
    nearest = minf(nearest, this._on_screen(Vector2.ZERO).distance_to(mouse));
    for (const side of _RegionHandles._sides()) {
      if (this._on_screen(side).distance_to(mouse) >= nearest) continue;
      nearest = this._on_screen(side).distance_to(mouse);
      this._side = side;
    }
    this._start_size = region.size;
    this._start = region.transform;
    return this._side !== Vector2.ZERO;
  }

  private _drag(region: WaterRegion, mouse: Vector2, snap: boolean): void {
    region.transform = this._start;
    let point: Vector2 = gd.ops.mul(this._to_screen().affine_inverse(), mouse);
    const water: WaterWorld | null = region._joined();
    if (snap && water !== null) {
      const half: Vector2 = gd.ops.mul(water.get_cell_extent(), 0.5);
      point = gd.ops.sub(water.cell_to_point(water.point_to_cell(gd.ops.add(point, half))), half);
    }
    // How far the dragged sides move outwards. The opposite ones stay where they are.
    const reach: Vector2 = gd.ops.sub(
      gd.ops.mul(region.to_local(point), this._side),
      gd.ops.mul(this._start_size, 0.5),
    );
    const growth: Vector2 = gd.ops.mul(reach.max(gd.ops.sub(Vector2.ONE, this._start_size)), this._side.abs());
    region.size = gd.ops.add(this._start_size, growth);
    region.position = gd.ops.mul(this._start, gd.ops.mul(gd.ops.mul(growth, this._side), 0.5));
  }

  private _release(region: WaterRegion, history: EditorUndoRedoManager): void {
    this._side = Vector2.ZERO;
    if (region.size === this._start_size) return;
    history.create_action(`Resize ${region.name}`, UndoRedo.MERGE_DISABLE);
    history.add_do_property(region, 'size', region.size);
    history.add_do_property(region, 'position', region.position);
    history.add_undo_property(region, 'size', this._start_size);
    history.add_undo_property(region, 'position', this._start.origin);
    history.commit_action();
  }

  private _is_shown(): boolean {
    return is_instance_valid(this.edited) && (this.edited as WaterRegion).is_visible_in_tree();
  }

  private _to_screen(): Transform2D {
    return (this.edited as WaterRegion).get_viewport_transform();
  }

  private _on_screen(side: Vector2): Vector2 {
    const region: WaterRegion = this.edited as WaterRegion;
    return gd.ops.mul(this._to_screen(), region.to_global(gd.ops.mul(gd.ops.mul(region.size, side), 0.5)));
  }

  private static _sides(): PackedVector2Array {
    const sides: PackedVector2Array = PackedVector2Array();
    for (const index of range(8)) sides.append(Vector2.from_angle((index * TAU) / 8.0).round());
    return sides;
  }
}
