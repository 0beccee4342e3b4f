/** An ArrayMesh of quads that a shader places. It finds a corner from VERTEX_ID, and a quad's name in VERTEX. */
export class _Quads extends MeshInstance2D {
  private static _indices: PackedInt32Array = PackedInt32Array();

  static create(parent: Node, shaping: Material | null): _Quads {
    const quads: _Quads = new _Quads();
    quads.mesh = new ArrayMesh();
    quads.material = shaping;
    quads.use_parent_material = shaping === null;
    parent.add_child(quads);
    return quads;
  }

  /** `names` has each quad's name four times. `reach` is where they may be drawn. */
  set_names(names: PackedVector2Array, reach: Rect2): void {
    const quads: ArrayMesh = this.mesh as ArrayMesh;
    const index_count: int = (names.size() >> 2) * 6;
    for (const at of range(roundi(_Quads._indices.size() / 1.5), names.size(), 4)) {
      _Quads._indices.append_array(PackedInt32Array([at, at + 1, at + 2, at + 2, at + 1, at + 3]));
    }
    const arrays: unknown[] = [];
    arrays.resize(Mesh.ARRAY_MAX);
    arrays[Mesh.ARRAY_VERTEX] = names;
    arrays[Mesh.ARRAY_INDEX] = _Quads._indices.slice(0, index_count);
    quads.clear_surfaces();
    if (index_count > 0) quads.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays);
    RenderingServer.canvas_item_set_custom_rect(this.get_canvas_item(), true, reach);
    this._draw();
  }

  /** For quads that are known by their number alone, and may be anywhere in view. */
  set_count(count: int): void {
    const names: PackedVector2Array = PackedVector2Array();
    names.resize(count * 4);
    this.set_names(names, _Quads.ANYWHERE);
  }

  // The node may not redraw until the next frame, and when it does, it adds to what was drawn here.
  _draw(): void {
    RenderingServer.canvas_item_clear(this.get_canvas_item());
    RenderingServer.canvas_item_add_mesh(this.get_canvas_item(), this.mesh!.get_rid());
  }
}

export namespace _Quads {
  /** More than the largest window. */
  export const ANYWHERE: Rect2 = Rect2(-4096.0, -4096.0, 8192.0, 8192.0);
}
