import { _Quads } from './quads';

/** One chunk's ArrayMesh, made when the chunk is first wet. Its quads are rewritten in place. */
export class _ChunkMesh extends RefCounted {
  key: int = 0;
  /** Where it is in chunks, and in cells. */
  place: Vector2i = Vector2i();
  corner: Vector2i = Vector2i();
  instance: MeshInstance2D | null = null;
  /** As of the last upload. */
  wet: boolean = false;
  stale: boolean = true;
  queued: boolean = false;
  /** The pass in which it was last read. */
  visit: int = -1;
  /** The first and the last row of chunks, from -1 to 1, that show its surface or did before the last read. */
  reach: Vector2i = Vector2i();
  /** The runs that cross the chunk, their slots, and the count of run edits that they are good for. */
  runs: PackedInt32Array = PackedInt32Array();
  slots: PackedInt32Array = PackedInt32Array();
  run_edits: int = -1;

  private _last_reach: Vector2i = Vector2i();
  private _quads: PackedVector4Array = PackedVector4Array();
  // How many vectors the mesh holds, and has room for.
  private _uploaded: int = 0;
  private _capacity: int = 0;
  private _mesh: RID = RID();

  static create(chunk_key: int, coords: Vector2i, chunk_size: int): _ChunkMesh {
    const mesh: _ChunkMesh = new _ChunkMesh();
    mesh.key = chunk_key;
    mesh.place = coords;
    mesh.corner = Vector2i(coords.x * chunk_size, coords.y * chunk_size);
    return mesh;
  }

  /** Keeps the quads for `upload`, and returns whether they differ from the last. Any thread may call it. */
  take_quads(quads: _Quads): boolean {
    const up: boolean = quads.highest < _Quads.MAX_TILT + 0.5;
    const down: boolean = quads.lowest > quads.chunk_size - _Quads.SURFACE_REACH;
    this.reach = Vector2i(up ? -1 : this._last_reach.x, down ? 1 : this._last_reach.y);
    this._last_reach = Vector2i(-int(up), int(down));
    const wanted: PackedVector4Array = quads.data.slice(0, quads.used);
    if (wanted === this._quads) return false;
    this._quads = wanted;
    return true;
  }

  upload(parent: Node2D, chunk_size: int): void {
    const used: int = this._quads.size();
    if (used > this._capacity) this._grow(parent, chunk_size);
    const bytes: PackedByteArray = this._quads.to_byte_array();
    // Quads that are all zero have no area.
    if (used < this._uploaded) bytes.resize(this._uploaded * _ChunkMesh.VECTOR_BYTES);
    if (!bytes.is_empty()) RenderingServer.mesh_surface_update_attribute_region(this._mesh, 0, 0, bytes);
    this._uploaded = used;
    this.wet = used > 0;
  }

  /** A builder may still list it, and must find nothing to show. */
  release(): void {
    if (this.instance !== null) this.instance.free();
    this.instance = null;
    this.place = Vector2i.MAX;
  }

  private _grow(parent: Node2D, chunk_size: int): void {
    if (this.instance === null) {
      this.instance = new MeshInstance2D();
      this.instance.position = Vector2(this.corner);
      this.instance.use_parent_material = true;
      this.instance.draw.connect(this._draw_once);
      parent.add_child(this.instance);
    }
    this._capacity = nearest_po2(this._quads.size() + (this._quads.size() >> 2));
    const mesh: ArrayMesh = _ChunkMesh._blank_mesh(this._capacity >> 3);
    // The shader places the vertices, and spray leaps a little out of the chunk.
    mesh.custom_aabb = AABB(Vector3(-2.0, -2.0, 0.0), Vector3(chunk_size + 4.0, chunk_size + 4.0, 1.0));
    this._mesh = mesh.get_rid();
    this.instance.mesh = mesh;
    this._draw_once();
  }

  // The node may not redraw until the next frame, and when it does, it adds to what was drawn here.
  private _draw_once(): void {
    RenderingServer.canvas_item_clear(this.instance!.get_canvas_item());
    RenderingServer.canvas_item_add_mesh(this.instance!.get_canvas_item(), this._mesh);
  }

  // `count` is a power of two.
  private static _blank_mesh(count: int): ArrayMesh {
    const corners: PackedVector2Array = PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]);
    while (corners.size() < count * 4) corners.append_array(corners.duplicate());
    const indices: PackedInt32Array = PackedInt32Array();
    for (const at of range(0, count * 4, 4)) {
      indices.append_array(PackedInt32Array([at, at + 1, at + 2, at, at + 2, at + 3]));
    }
    const zeros: PackedFloat32Array = PackedFloat32Array();
    zeros.resize(count * 16);
    const arrays: unknown[] = [];
    arrays.resize(Mesh.ARRAY_MAX);
    arrays[Mesh.ARRAY_VERTEX] = corners;
    arrays[Mesh.ARRAY_CUSTOM0] = zeros;
    arrays[Mesh.ARRAY_CUSTOM1] = zeros;
    arrays[Mesh.ARRAY_INDEX] = indices;
    const format: int =
      (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT) |
      (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT) |
      Mesh.ARRAY_FLAG_USE_DYNAMIC_UPDATE;
    const mesh: ArrayMesh = new ArrayMesh();
    mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], Dictionary(), format);
    return mesh;
  }
}

export namespace _ChunkMesh {
  export const VECTOR_BYTES: int = 16;
}
