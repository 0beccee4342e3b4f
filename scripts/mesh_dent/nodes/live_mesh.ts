import { _DentField } from '../geometry/dent_field';
import { _Shading } from '../geometry/shading';
import { _LiveSurface } from './live_surface';
import { _Source } from './source';

/** One instance's own copy of its mesh: uncompressed, and without the LODs and shadow mesh, which would go stale. */
export class _LiveMesh extends RefCounted {
  mesh: ArrayMesh = new ArrayMesh();
  private surfaces: _LiveSurface[] = [];
  private shading: _Shading = new _Shading();
  // A blend shape cannot be updated in part, and the headless server ignores partial updates. It only keeps a
  // reference to a whole buffer, so there this is just as cheap.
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
      const surface: _LiveSurface = new _LiveSurface();
      surface.layout = source.surfaces[index].layout;
      surface.buffers = source.surfaces[index].create_buffers(dents_shapes);
      live.surfaces.append(surface);
    }
    // Again, now with the authored bytes.
    RenderingServer.mesh_clear(live.mesh.get_rid());
    live.send_whole();
    return live;
  }

  /** The mesh that a dented one was made from, as on a duplicate of a dented node; any other mesh itself. */
  static original_of(any_mesh: Mesh): Mesh {
    return any_mesh.get_meta(_LiveMesh.ORIGINAL, any_mesh) as Mesh;
  }

  update(field: _DentField, moved: PackedInt32Array): void {
    this.shading.update(moved, field.shown);
    // Before the writing, which would otherwise copy a buffer that the server shares.
    if (this.sends_whole) RenderingServer.mesh_clear(this.mesh.get_rid());
    for (const index of range(this.surfaces.size())) {
      for (const buffer of this.surfaces[index].buffers) buffer.write(field, this.shading);
      if (!this.sends_whole) this.surfaces[index].send_changes(this.mesh.get_rid(), index);
    }
    if (this.sends_whole) this.send_whole();
  }

  private send_whole(): void {
    for (const index of range(this.surfaces.size())) {
      this.surfaces[index].send_whole(this.mesh.get_rid(), this.mesh.surface_get_material(index));
    }
  }
}

export namespace _LiveMesh {
  export const ORIGINAL: string = '_mesh_dent_original';
}
