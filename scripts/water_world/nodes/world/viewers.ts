import { WaterWorld } from '../water_world';
import { _Extent } from './extent';

/** Works out which cells the viewers see. */
export class _Viewers extends RefCounted {
  /** The camera's view; or, for each listed viewer, a screen around it. */
  static seen_by(world: WaterWorld, grid: Transform2D): Rect2i[] {
    const views: Rect2i[] = [];
    if (!world.is_inside_tree() || grid.determinant() === 0.0) return views;
    const to_cells: Transform2D = grid.affine_inverse();
    const screen: Rect2 = _Viewers._screen(world, to_cells);
    for (const index of range(world.viewers.size())) {
      if (!is_instance_valid(world.viewers[index]) || !world.viewers[index].is_inside_tree()) continue;
      const viewer: Node2D = world.viewers[index];
      if (viewer instanceof Camera2D && viewer.is_current()) _Viewers._add(views, _Viewers._screen(viewer, to_cells));
      else
        _Viewers._add(
          views,
          Rect2(gd.ops.sub(gd.ops.mul(to_cells, viewer.global_position), gd.ops.mul(screen.size, 0.5)), screen.size),
        );
    }
    if (views.is_empty()) _Viewers._add(views, screen);
    return views;
  }

  /** A camera that was moved this frame has not yet moved the view. */
  static update_camera(world: WaterWorld): void {
    const camera: Camera2D | null = world.is_inside_tree() ? world.get_viewport()!.get_camera_2d() : null;
    if (camera !== null) camera.force_update_scroll();
  }

  static centers(views: Rect2i[]): PackedInt32Array {
    const pairs: PackedInt32Array = PackedInt32Array();
    for (const view of views) pairs.append_array(PackedInt32Array([view.get_center().x, view.get_center().y]));
    return pairs;
  }

  // The size comes from the basis alone, so that rounding far from the origin does not make it flicker.
  private static _screen(item: CanvasItem, to_cells: Transform2D): Rect2 {
    const from_screen: Transform2D = gd.ops.mul(to_cells, item.get_canvas_transform().affine_inverse());
    const shown: Vector2 = item.get_viewport_rect().size;
    const pixels: Vector2 = _Viewers._is_stand_in(item.get_viewport()!) ? _Viewers._project_size() : shown;
    const middle: Vector2 = gd.ops.mul(item.get_viewport()!.get_camera_2d() === null ? pixels : shown, 0.5);
    const size: Vector2 = gd.ops.add(
      gd.ops.mul(from_screen.x, pixels.x).abs(),
      gd.ops.mul(from_screen.y, pixels.y).abs(),
    );
    return Rect2(gd.ops.sub(gd.ops.mul(from_screen, middle), gd.ops.mul(size, 0.5)), size);
  }

  // With no display the main window is a token few pixels, but a server should load what its players would see.
  private static _is_stand_in(viewport: Viewport): boolean {
    return viewport instanceof Window && DisplayServer.get_name() === 'headless';
  }

  private static _project_size(): Vector2 {
    const width: int = ProjectSettings.get_setting('display/window/size/viewport_width') as number;
    return Vector2(width, ProjectSettings.get_setting('display/window/size/viewport_height') as number);
  }

  private static _add(views: Rect2i[], seen: Rect2): void {
    if (!seen.is_finite()) return;
    const half: Vector2i = Vector2i(gd.ops.mul(seen.size.minf(_Viewers.MAX_VIEW), 0.5).round());
    const center: Vector2 = seen.get_center();
    const middle: Rect2i = Rect2i(_Extent.coordinate(center.x), _Extent.coordinate(center.y), 1, 1);
    views.append(middle.grow_individual(half.x, half.y, half.x, half.y));
  }
}

export namespace _Viewers {
  /** However far a camera zooms out, it loads no more cells than this across. */
  export const MAX_VIEW: float = 1024.0;
}
