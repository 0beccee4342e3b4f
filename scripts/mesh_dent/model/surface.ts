import { _NormalBuffer } from '../geometry/normal_buffer';
import { _Subdivision } from '../geometry/subdivision';
import { _Midpoints } from './midpoints';

/** One surface of a source mesh, as uncompressed arrays. */
export class _Surface extends RefCounted {
  arrays: unknown[] = [];
  blend_shapes: unknown[][] = [];
  primitive: int = Mesh.PRIMITIVE_TRIANGLES;
  /** Empty when the surface is of lines or points. */
  triangles: PackedInt32Array = PackedInt32Array();
  /** The number of the first vertex among those of the mesh's surfaces that dent. */
  first_vertex: int = 0;
  /** The surface as the rendering server holds it, once a copy has been built. */
  layout: Dictionary = Dictionary();
  /** Whether the last custom channel holds each vertex's damage. */
  holds_damage: boolean = false;
  private format: int = 0;
  private authored_bytes: PackedByteArray = PackedByteArray();

  static read(mesh: Mesh, index: int): _Surface {
    const surface: _Surface = new _Surface();
    const stored: Dictionary = RenderingServer.mesh_get_surface(mesh.get_rid(), index) as Dictionary<string, unknown>;
    surface.format = stored.get('format') as number;
    surface.primitive = stored.get('primitive') as number;
    surface.arrays = mesh.surface_get_arrays(index);
    if (stored.has('blend_shape_data')) surface.blend_shapes.assign(mesh.surface_get_blend_shape_arrays(index));
    if ((surface.format & Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES) === 0) {
      surface.authored_bytes = stored.get('vertex_data') as PackedByteArray;
    }
    if (surface.arrays[Mesh.ARRAY_VERTEX] instanceof PackedVector3Array) surface.list_triangles();
    return surface;
  }

  positions(): PackedVector3Array {
    return this.arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array;
  }

  static normals_in(from: unknown[]): PackedVector3Array {
    return from[Mesh.ARRAY_NORMAL] === null ? PackedVector3Array() : (from[Mesh.ARRAY_NORMAL] as PackedVector3Array);
  }

  subdivide(result: _Subdivision): void {
    if (result.parents.is_empty()) return;
    _Midpoints.add(this.arrays, result.parents);
    for (const shape of this.blend_shapes) _Midpoints.add(shape, result.parents);
    this.triangles = result.indices;
    this.arrays[Mesh.ARRAY_INDEX] = result.indices;
    this.primitive = Mesh.PRIMITIVE_TRIANGLES;
  }

  /** Returns false if the mesh uses that channel itself. */
  make_room_for_damage(): boolean {
    this.holds_damage = this.arrays[Mesh.ARRAY_CUSTOM3] === null;
    return this.holds_damage;
  }

  /** Leaves out the LODs, which would hide dents. */
  add_to(mesh: ArrayMesh): void {
    const custom_formats: int = 0xfff << Mesh.ARRAY_FORMAT_CUSTOM_BASE;
    const flags: int =
      (this.format & (custom_formats | Mesh.ARRAY_FLAG_USE_8_BONE_WEIGHTS)) | Mesh.ARRAY_FLAG_USE_DYNAMIC_UPDATE;
    if (this.holds_damage && this.layout.is_empty()) {
      // As bytes, since the arrays can then make a mesh again without flags.
      const depths: PackedByteArray = PackedByteArray();
      depths.resize(this.positions().size() * 4);
      this.arrays[Mesh.ARRAY_CUSTOM3] = depths;
    }

    mesh.add_surface_from_arrays(this.primitive, this.arrays, this.blend_shapes, {}, flags);
    if (!this.layout.is_empty()) return;
    this.layout = RenderingServer.mesh_get_surface(mesh.get_rid(), mesh.get_surface_count() - 1) as Dictionary<
      string,
      unknown
    >;
    // Decoding and encoding can change a normal's last bit, so the authored bytes are used where they fit.
    if (this.authored_bytes.size() === (this.layout.get('vertex_data') as PackedByteArray).size()) {
      this.layout.set('vertex_data', this.authored_bytes);
    }
  }

  /** A buffer for the surface itself, then one for each blend shape if `with_shapes`. */
  create_buffers(with_shapes: boolean): _NormalBuffer[] {
    const buffers: _NormalBuffer[] = [];
    if (this.triangles.is_empty()) return buffers;
    const bytes: PackedByteArray = this.layout.get('vertex_data') as PackedByteArray;
    buffers.append(this.create_buffer(this.arrays, bytes));
    for (const shape of range(with_shapes ? this.blend_shapes.size() : 0)) {
      const all: PackedByteArray = this.layout.get('blend_shape_data') as PackedByteArray;
      buffers.append(
        this.create_buffer(this.blend_shapes[shape], all.slice(shape * bytes.size(), (shape + 1) * bytes.size())),
      );
    }
    return buffers;
  }

  private create_buffer(from: unknown[], bytes: PackedByteArray): _NormalBuffer {
    const tangents: PackedFloat32Array =
      from[Mesh.ARRAY_TANGENT] === null ? PackedFloat32Array() : (from[Mesh.ARRAY_TANGENT] as PackedFloat32Array);
    const words: PackedInt32Array = bytes.slice(this.positions().size() * 12).to_int32_array();
    return _NormalBuffer.create(words, this.first_vertex, _Surface.normals_in(from), tangents);
  }

  private list_triangles(): void {
    const indexed: boolean = this.arrays[Mesh.ARRAY_INDEX] !== null;
    const indices: PackedInt32Array = indexed
      ? (this.arrays[Mesh.ARRAY_INDEX] as PackedInt32Array)
      : PackedInt32Array(range(this.positions().size()));
    if (this.primitive === Mesh.PRIMITIVE_TRIANGLES)
      this.triangles = indices.slice(0, indices.size() - (indices.size() % 3));
    if (this.primitive !== Mesh.PRIMITIVE_TRIANGLE_STRIP) return;
    for (const first of range(indices.size() - 2)) {
      // Every second triangle of a strip is wound the other way.
      this.triangles.append(indices[first + (first % 2)]);
      this.triangles.append(indices[first + 1 - (first % 2)]);
      this.triangles.append(indices[first + 2]);
    }
  }
}
