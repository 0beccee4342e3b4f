import { _VertexBuffer } from '../geometry/vertex_buffer';

/** The buffers of one surface of a dented mesh: its own, then its blend shapes'. None if it does not dent. */
export class _LiveSurface extends RefCounted {
  buffers: _VertexBuffer[] = [];
  layout: Dictionary = Dictionary();

  send_changes(mesh: RID, index: int): void {
    if (this.buffers.is_empty()) return;
    const buffer: _VertexBuffer = this.buffers[0];
    const ranges: PackedInt32Array = buffer.take_changes();
    for (const pair of range(0, ranges.size(), 2)) {
      RenderingServer.mesh_surface_update_vertex_region(
        mesh,
        index,
        ranges[pair],
        buffer.bytes.slice(ranges[pair], ranges[pair + 1]),
      );
    }
  }

  send_whole(mesh: RID, material: Material | null): void {
    const surface: Dictionary = this.layout.duplicate();
    surface.set('material', material === null ? RID() : material.get_rid());
    if (!this.buffers.is_empty()) surface.set('vertex_data', this.buffers[0].bytes);
    if (this.buffers.size() > 1) {
      const shapes: PackedByteArray = PackedByteArray();
      for (const index of range(1, this.buffers.size())) shapes.append_array(this.buffers[index].bytes);
      surface.set('blend_shape_data', shapes);
    }
    RenderingServer.mesh_add_surface(mesh, surface);
  }
}
