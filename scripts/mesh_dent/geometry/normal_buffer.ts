import { _ChangedBlocks } from './changed_blocks';
import { _Shading } from './shading';

/**
 * What follows the positions in the uncompressed vertex buffer of one surface or blend shape: for each vertex an
 * octahedral normal and tangent of one 32-bit word each, where the surface has them.
 */
export class _NormalBuffer extends RefCounted {
  words: PackedInt32Array = PackedInt32Array();
  /** Words for each vertex. */
  stride: int = 0;
  changed: _ChangedBlocks = new _ChangedBlocks();
  private rest_words: PackedInt32Array = PackedInt32Array();
  private normals: PackedVector3Array = PackedVector3Array();
  private tangents: PackedFloat32Array = PackedFloat32Array();
  // The number of this surface's first vertex in the whole mesh.
  private first_vertex: int = 0;

  static create(
    at_rest: PackedInt32Array,
    first: int,
    rest_normals: PackedVector3Array,
    rest_tangents: PackedFloat32Array,
  ): _NormalBuffer {
    const buffer: _NormalBuffer = new _NormalBuffer();
    buffer.rest_words = at_rest;
    buffer.words = at_rest.slice(0);
    buffer.first_vertex = first;
    buffer.normals = rest_normals;
    buffer.tangents = rest_tangents;
    buffer.stride = roundi(float(at_rest.size()) / maxi(rest_normals.size(), 1));
    buffer.changed = _ChangedBlocks.create(rest_normals.size());
    return buffer;
  }

  /** Writes those of the vertices last shaded that belong to this surface. */
  write(shading: _Shading): void {
    const vertices: PackedInt32Array = shading.vertices;
    const turns: Quaternion[] = shading.turns;
    const now: PackedInt32Array = this.words;
    const ups: PackedVector3Array = this.normals;
    const alongs: PackedFloat32Array = this.tangents;
    const marks: PackedByteArray = this.changed.marks;
    const shift: int = this.changed.shift;
    const count: int = ups.size();
    const has_tangents: boolean = !alongs.is_empty();
    for (const index of range(vertices.size())) {
      const vertex: int = vertices[index] - this.first_vertex;
      if (vertex < 0 || vertex >= count) continue;
      marks[vertex >> shift] = 1;
      const at: int = vertex * this.stride;
      const turn: Quaternion = turns[index];
      if (turn.w >= 1.0) {
        // Encoding again could change the last bit.
        now[at] = this.rest_words[at];
        if (has_tangents) now[at + 1] = this.rest_words[at + 1];
        continue;
      }
      const normal: Vector2 = gd.ops.mul(turn, ups[vertex]).octahedron_encode();
      now[at] = int(normal.x * 65535.0) + int(normal.y * 65535.0) * 65536;
      if (!has_tangents) continue;

      const first: int = vertex * 4;
      const along: Vector3 = Vector3(alongs[first], alongs[first + 1], alongs[first + 2]);
      const tangent: Vector2 = gd.ops.mul(turn, along).octahedron_encode();
      // The half of its range that y lies in holds the handedness. (0, 65535) would mark the surface as compressed.
      const y: int = 32768 + clampi(int(tangent.y * 32767.0), 1, 32766);
      now[at + 1] = int(tangent.x * 65535.0) + (alongs[first + 3] < 0.0 ? 65535 - y : y) * 65536;
    }
  }
}
