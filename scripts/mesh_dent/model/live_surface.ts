import { _DentField } from '../geometry/dent_field';
import { _NormalBuffer } from '../geometry/normal_buffer';
import { _PositionBuffer } from '../geometry/position_buffer';
import { _Shading } from '../geometry/shading';
import { _Surface } from './surface';

/** One surface of a dented mesh, and its uploads. Godot keeps all its positions first, then all its normals. */
export class _LiveSurface extends RefCounted {
  // Its own, then its blend shapes'. None if it does not dent.
  private buffers: _NormalBuffer[] = [];
  private layout: Dictionary = Dictionary();
  private first: int = 0;
  private count: int = 0;
  // Each vertex's colour, UVs and custom channels, of which the last is its damage. Empty if shaders get none.
  private attributes: PackedByteArray = PackedByteArray();
  private attribute_stride: int = 0;
  // For a server that takes only whole surfaces, these stand in for its two buffers. They can be written to in part.
  private vertex_copy: StreamPeerBuffer | null = null;
  private attribute_copy: StreamPeerBuffer | null = null;

  static create(of: _Surface, with_shapes: boolean, sends_whole: boolean): _LiveSurface {
    const surface: _LiveSurface = new _LiveSurface();
    surface.layout = of.layout;
    surface.buffers = of.create_buffers(with_shapes);
    surface.first = of.first_vertex;
    surface.count = of.layout.get('vertex_count') as number;
    if (of.holds_damage) surface.attributes = (of.layout.get('attribute_data') as PackedByteArray).slice(0);
    surface.attribute_stride = roundi(float(surface.attributes.size()) / surface.count);
    if (!sends_whole) return surface;
    surface.attribute_copy = new StreamPeerBuffer();
    surface.attribute_copy.data_array = surface.attributes.slice(0);
    surface.vertex_copy = new StreamPeerBuffer();
    surface.vertex_copy.data_array = (of.layout.get('vertex_data') as PackedByteArray).slice(0);
    return surface;
  }

  write(shading: _Shading, field: _DentField, scale: Basis): void {
    for (const buffer of this.buffers) buffer.write(shading);
    if (this.attributes.is_empty()) return;
    const bytes: PackedByteArray = this.attributes;
    const point_of: PackedInt32Array = field.topology.point_of_vertex;
    const offsets: PackedVector3Array = field.kept;
    for (const vertex of shading.vertices) {
      const own: int = vertex - this.first;
      if (own < 0 || own >= this.count) continue;
      // Rounded up, so that the faintest scratch counts.
      const damage: float = minf(gd.ops.mul(scale, offsets[point_of[vertex]]).length(), 1.0);
      bytes[(own + 1) * this.attribute_stride - 4] = int(damage * 255.0 + 0.9);
    }
  }

  /** `moved` has ranges of the whole mesh's `positions`. */
  send_changes(mesh: RID, index: int, positions: PackedVector3Array, moved: PackedInt32Array): void {
    if (this.buffers.is_empty()) return;
    for (const pair of range(0, moved.size(), 2)) {
      const start: int = maxi(moved[pair], this.first);
      const end: int = mini(moved[pair + 1], this.first + this.count);
      if (start >= end) continue;
      const bytes: PackedByteArray = positions.slice(start, end).to_byte_array();
      this.send_region(mesh, index, (start - this.first) * 12, bytes);
    }
    const normals: _NormalBuffer = this.buffers[0];
    const shaded: PackedInt32Array = normals.stride > 0 ? normals.changed.take() : PackedInt32Array([0, this.count]);
    for (const pair of range(0, shaded.size(), 2)) {
      const words: PackedInt32Array = normals.words.slice(
        shaded[pair] * normals.stride,
        shaded[pair + 1] * normals.stride,
      );
      const at: int = this.count * 12 + shaded[pair] * normals.stride * 4;
      if (!words.is_empty()) this.send_region(mesh, index, at, words.to_byte_array());
      if (this.attributes.is_empty()) continue;
      const from: int = shaded[pair] * this.attribute_stride;
      const bytes: PackedByteArray = this.attributes.slice(from, shaded[pair + 1] * this.attribute_stride);
      if (this.attribute_copy === null) RenderingServer.mesh_surface_update_attribute_region(mesh, index, from, bytes);
      else _LiveSurface.patch(this.attribute_copy, from, bytes);
    }
  }

  send_whole(mesh: RID, material: Material | null, positions: _PositionBuffer[]): void {
    const surface: Dictionary = this.layout.duplicate();
    surface.set('material', material === null ? RID() : material.get_rid());
    if (this.attribute_copy !== null && !this.attributes.is_empty())
      surface.set('attribute_data', this.attribute_copy.data_array);
    if (this.vertex_copy !== null) surface.set('vertex_data', this.vertex_copy.data_array);
    if (this.buffers.size() > 1) {
      const shapes: PackedByteArray = PackedByteArray();
      for (const index of range(1, this.buffers.size())) {
        shapes.append_array(positions[index].positions.slice(this.first, this.first + this.count).to_byte_array());
        shapes.append_array(this.buffers[index].words.to_byte_array());
      }
      surface.set('blend_shape_data', shapes);
    }
    RenderingServer.mesh_add_surface(mesh, surface);
  }

  private send_region(mesh: RID, index: int, at: int, bytes: PackedByteArray): void {
    if (this.vertex_copy === null) RenderingServer.mesh_surface_update_vertex_region(mesh, index, at, bytes);
    else _LiveSurface.patch(this.vertex_copy, at, bytes);
  }

  private static patch(copy: StreamPeerBuffer, at: int, bytes: PackedByteArray): void {
    copy.seek(at);
    copy.put_data(bytes);
  }
}
