import { _DentField } from './dent_field';
import { _Shading } from './shading';

/**
 * A copy of the vertex buffer of one surface or blend shape, in Godot's uncompressed layout: all positions, 12 bytes
 * each, then for each vertex an octahedral normal and tangent of 4 bytes each, where the surface has them.
 */
export class _VertexBuffer extends RefCounted {
  bytes: PackedByteArray = PackedByteArray();
  private rest_bytes: PackedByteArray = PackedByteArray();
  private positions: PackedVector3Array = PackedVector3Array();
  private normals: PackedVector3Array = PackedVector3Array();
  private tangents: PackedFloat32Array = PackedFloat32Array();
  // The number of this surface's first vertex in the whole mesh.
  private first_vertex: int = 0;
  private stride: int = 0;
  private changed_blocks: PackedByteArray = PackedByteArray();
  private block_shift: int = 6;

  static create(
    at_rest: PackedByteArray,
    first: int,
    rest_positions: PackedVector3Array,
    rest_normals: PackedVector3Array,
    rest_tangents: PackedFloat32Array,
  ): _VertexBuffer {
    const buffer: _VertexBuffer = new _VertexBuffer();
    buffer.rest_bytes = at_rest;
    buffer.bytes = at_rest.slice(0);
    buffer.first_vertex = first;
    buffer.positions = rest_positions;
    buffer.normals = rest_normals;
    buffer.tangents = rest_tangents;
    buffer.stride = floori(float(at_rest.size()) / rest_positions.size()) - 12;
    while (rest_positions.size() >> buffer.block_shift >= _VertexBuffer.MOST_BLOCKS) buffer.block_shift += 1;
    buffer.changed_blocks.resize((rest_positions.size() >> buffer.block_shift) + 1);
    return buffer;
  }

  /** Writes those of the vertices last shaded that belong to this surface. */
  write(field: _DentField, shading: _Shading): void {
    const point_of_vertex: PackedInt32Array = field.topology.point_of_vertex;
    const offsets: PackedVector3Array = field.shown;
    const vertices: PackedInt32Array = shading.vertices;
    const turns: Quaternion[] = shading.turns;
    const count: int = this.positions.size();
    const has_normals: boolean = !this.normals.is_empty();
    const has_tangents: boolean = !this.tangents.is_empty();
    for (const index of range(vertices.size())) {
      const vertex: int = vertices[index] - this.first_vertex;
      if (vertex < 0 || vertex >= count) continue;
      this.changed_blocks[vertex >> this.block_shift] = 1;
      const place: Vector3 = gd.ops.add(this.positions[vertex], offsets[point_of_vertex[vertices[index]]]);
      this.bytes.encode_float(vertex * 12, place.x);
      this.bytes.encode_float(vertex * 12 + 4, place.y);
      this.bytes.encode_float(vertex * 12 + 8, place.z);
      if (!has_normals) continue;

      const at: int = count * 12 + vertex * this.stride;
      const turn: Quaternion = turns[index];
      if (turn.w >= 1.0) {
        // Encoding again could change the last bit.
        this.bytes.encode_u32(at, this.rest_bytes.decode_u32(at));
        if (has_tangents) this.bytes.encode_u32(at + 4, this.rest_bytes.decode_u32(at + 4));
        continue;
      }
      const normal: Vector2 = gd.ops.mul(turn, this.normals[vertex]).octahedron_encode();
      this.bytes.encode_u16(at, int(normal.x * 65535.0));
      this.bytes.encode_u16(at + 2, int(normal.y * 65535.0));
      if (!has_tangents) continue;

      const along: Vector3 = Vector3(
        this.tangents[vertex * 4],
        this.tangents[vertex * 4 + 1],
        this.tangents[vertex * 4 + 2],
      );
      const tangent: Vector2 = gd.ops.mul(turn, along).octahedron_encode();
      // The half of its range that y lies in holds the handedness. (0, 65535) would mark the surface as compressed.
      const y: int = 32768 + clampi(int(tangent.y * 32767.0), 1, 32766);
      this.bytes.encode_u16(at + 4, int(tangent.x * 65535.0));
      this.bytes.encode_u16(at + 6, this.tangents[vertex * 4 + 3] < 0.0 ? 65535 - y : y);
    }
  }

  /** The byte ranges written since the last call, as pairs of start and end. Near ones merge: each upload has a fixed cost. */
  take_changes(): PackedInt32Array {
    const ranges: PackedInt32Array = PackedInt32Array();
    const count: int = this.positions.size();
    let block: int = this.changed_blocks.find(1);
    while (block >= 0) {
      const start: int = block << this.block_shift;
      let last: int = block;
      while (block >= 0 && block - last <= _VertexBuffer.MERGED_GAP) {
        last = block;
        block = this.changed_blocks.find(1, block + 1);
      }
      const end: int = mini((last + 1) << this.block_shift, count);
      ranges.append(start * 12);
      ranges.append(end * 12);
      if (this.stride === 0) continue;
      ranges.append(count * 12 + start * this.stride);
      ranges.append(count * 12 + end * this.stride);
    }
    this.changed_blocks.fill(0);
    return ranges;
  }
}

export namespace _VertexBuffer {
  export const MOST_BLOCKS: int = 256;
  export const MERGED_GAP: int = 4;
}
