import { _DentField } from '../geometry/dent_field';
import { _PositionBuffer } from '../geometry/position_buffer';
import { _Shading } from '../geometry/shading';
import { _LiveSurface } from './live_surface';
import { _Source } from './source';

/** One instance's own copy of its mesh: uncompressed, and without the LODs and shadow mesh, which would go stale. */
export class _LiveMesh extends RefCounted {
  mesh: ArrayMesh = new ArrayMesh();
  shading: _Shading = new _Shading();
  private surfaces: _LiveSurface[] = [];
  // The mesh's own, then those of the blend shapes that dent.
  private buffers: _PositionBuffer[] = [];
  // A blend shape cannot be updated in part, and the headless server ignores partial updates.
  private sends_whole: boolean = false;

  static create(source: _Source): _LiveMesh {
    const live: _LiveMesh = new _LiveMesh();
    const original: Mesh = source.mesh!;
    live.shading = _Shading.create(source.topology!);
    live.mesh.set_meta(_LiveMesh.ORIGINAL, original);
    live.mesh.resource_name = original.resource_name;
    live.mesh.lightmap_size_hint = original.lightmap_size_hint;
    if (original instanceof ArrayMesh) {
      live.mesh.blend_shape_mode = original.blend_shape_mode;
      for (const shape of range(original.get_blend_shape_count()))
        live.mesh.add_blend_shape(original.get_blend_shape_name(shape));
    }
    // A normalized blend shape replaces the base as its weight rises, so it needs the dent too.
    const dents_shapes: boolean =
      live.mesh.get_blend_shape_count() > 0 && live.mesh.blend_shape_mode === Mesh.BLEND_SHAPE_MODE_NORMALIZED;
    live.sends_whole = dents_shapes || DisplayServer.get_name() === 'headless';
    for (const index of range(source.surfaces.size())) {
      source.surfaces[index].add_to(live.mesh);
      live.mesh.surface_set_material(index, original.surface_get_material(index)!);
      if (original instanceof ArrayMesh) live.mesh.surface_set_name(index, original.surface_get_name(index));
      live.surfaces.append(_LiveSurface.create(source.surfaces[index], dents_shapes, live.sends_whole));
    }
    live.buffers.append(_PositionBuffer.create(source.positions));
    for (const shape of range(dents_shapes ? live.mesh.get_blend_shape_count() : 0))
      live.buffers.append(_PositionBuffer.create(source.shape_positions(shape)));
    // Again, now with the authored bytes.
    RenderingServer.mesh_clear(live.mesh.get_rid());
    live.send_whole();
    return live;
  }

  /** The mesh that a dented one was made from, as on a duplicate of a dented node; any other mesh itself. */
  static original_of(any_mesh: Mesh): Mesh {
    return any_mesh.get_meta(_LiveMesh.ORIGINAL, any_mesh) as Mesh;
  }

  move(points: PackedInt32Array, offsets: PackedVector3Array, field: _DentField): void {
    this.shading.move(points, offsets);
    for (const buffer of this.buffers) buffer.write(points, offsets, field.topology);
  }

  /** Renews the normals and the damage at and around points that have moved. `scale` makes an offset a damage. */
  shade(points: PackedInt32Array, field: _DentField, scale: Basis): void {
    this.shading.update(points);
    for (const surface of this.surfaces) surface.write(this.shading, field, scale);
  }

  upload(): void {
    // Before the writing, which would otherwise copy the buffers that the server shares.
    if (this.sends_whole) RenderingServer.mesh_clear(this.mesh.get_rid());
    const moved: PackedInt32Array = this.buffers[0].changed.take();
    for (const index of range(this.surfaces.size()))
      this.surfaces[index].send_changes(this.mesh.get_rid(), index, this.buffers[0].positions, moved);
    if (this.sends_whole) this.send_whole();
  }

  private send_whole(): void {
    for (const index of range(this.surfaces.size()))
      this.surfaces[index].send_whole(this.mesh.get_rid(), this.mesh.surface_get_material(index), this.buffers);
  }
}

export namespace _LiveMesh {
  export const ORIGINAL: string = '_mesh_dent_original';
}
