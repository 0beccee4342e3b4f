import { _Hollow } from '../terrain/hollow';

/** Wipes the dry zones from the shared viewport, after all liquid has been drawn into it. */
export class _DryMasks extends Node2D {
  private _polygons: PackedVector2Array[] = [];

  /** The dry parts as their nodes are about to be drawn, in cells. */
  static polygons_of(hollows: _Hollow[], to_cells: Transform2D): PackedVector2Array[] {
    const found: PackedVector2Array[] = [];
    for (const hollow of hollows) {
      if (!hollow.node.is_visible_in_tree()) continue;
      let place: Transform2D = hollow.node.global_transform;
      if (hollow.node.is_physics_interpolated_and_enabled())
        place = hollow.earlier.interpolate_with(place, Engine.get_physics_interpolation_fraction());
      const dry: PackedVector2Array = hollow.dry_part(place);
      if (dry.size() >= 3) found.append(gd.ops.mul(to_cells, dry));
    }
    return found;
  }

  cover(polygons: PackedVector2Array[]): void {
    if (polygons === this._polygons) return;
    this._polygons = polygons;
    this._draw();
  }

  // As fans, since Godot refuses to triangulate a sliver.
  _draw(): void {
    const item: RID = this.get_canvas_item();
    RenderingServer.canvas_item_clear(item);
    for (const polygon of this._polygons) {
      const fan: PackedInt32Array = PackedInt32Array();
      for (const index of range(2, polygon.size())) fan.append_array(PackedInt32Array([0, index - 1, index]));
      RenderingServer.canvas_item_add_triangle_array(item, fan, polygon, PackedColorArray([Color.WHITE]));
    }
  }
}
