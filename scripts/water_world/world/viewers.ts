import { _Simulation } from '../sim/simulation';
import { _Extent } from '../terrain/extent';

/** Works out which cells the viewers see. */
export class _Viewers extends RefCounted {
  /** The camera's view; or, for each listed viewer, a screen around it. */
  static seen_by(world: Node2D, viewers: Node2D[], grid: Transform2D): Rect2i[] {
    const views: Rect2i[] = [];
    if (!world.is_inside_tree() || grid.determinant() === 0.0) return views;
    const to_cells: Transform2D = grid.affine_inverse();
    const screen: Rect2 = _Viewers._screen(world.get_viewport()!, world.get_canvas_transform(), to_cells);
    for (const index of range(viewers.size())) {
      if (!is_instance_valid(viewers[index]) || !viewers[index].is_inside_tree()) continue;
      const viewer: Node2D = viewers[index];
      if (viewer instanceof Camera2D && viewer.is_current())
        _Viewers._add(views, _Viewers._screen(viewer.get_viewport()!, viewer.get_canvas_transform(), to_cells));
      else
        _Viewers._add(
          views,
          Rect2(gd.ops.sub(gd.ops.mul(to_cells, viewer.global_position), gd.ops.mul(screen.size, 0.5)), screen.size),
        );
    }
    if (views.is_empty()) _Viewers._add(views, screen);
    // Each WaterView is another screen.
    const others: Node[] = world.get_tree().get_nodes_in_group('_water_views');
    for (const other of others) {
      if (other.get_viewport()!.find_world_2d() === world.get_world_2d())
        _Viewers._add(views, _Viewers._screen(other.get_viewport()!, other.get_viewport()!.canvas_transform, to_cells));
    }
    return views;
  }

  /** A camera that was moved this frame has not yet moved the view. */
  static update_camera(world: Node2D): void {
    const camera: Camera2D | null = world.is_inside_tree() ? world.get_viewport()!.get_camera_2d() : null;
    if (camera !== null) camera.force_update_scroll();
  }

  /** For the work budget. */
  static tell(sim: _Simulation, views: Rect2i[]): void {
    sim.viewers = PackedInt32Array();
    sim.grid.screens = PackedInt32Array();
    for (const view of views) {
      sim.viewers.append_array(PackedInt32Array([view.get_center().x, view.get_center().y]));
      sim.grid.screens.append_array(PackedInt32Array([view.position.x, view.position.y, view.end.x, view.end.y]));
    }
  }

  // The size comes from the basis alone, so that rounding far from the origin does not make it flicker.
  private static _screen(viewport: Viewport, canvas: Transform2D, to_cells: Transform2D): Rect2 {
    const from_screen: Transform2D = gd.ops.mul(to_cells, canvas.affine_inverse());
    const shown: Vector2 = viewport.get_visible_rect().size;
    const pixels: Vector2 = _Viewers._is_stand_in(viewport) ? _Viewers._project_size() : shown;
    const middle: Vector2 = gd.ops.mul(viewport.get_camera_2d() === null ? pixels : shown, 0.5);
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
