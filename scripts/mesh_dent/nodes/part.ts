import { _DentField } from '../geometry/dent_field';
import { _Press } from '../geometry/press';
import { _LiveMesh } from './live_mesh';
import { _Source } from './source';

/**
 * One MeshInstance3D that dents. While it is whole it shows its original mesh, and so keeps its LODs and its batching;
 * the copy that it shows while dented is made beforehand.
 */
export class _Part extends RefCounted {
  instance: MeshInstance3D | null = null;
  source: _Source = new _Source();
  field: _DentField = new _DentField();
  private live: _LiveMesh = new _LiveMesh();
  private added_margin: float = 0.0;

  static create(node: MeshInstance3D, prepared: _Source): _Part {
    const part: _Part = new _Part();
    part.instance = node;
    part.source = prepared;
    part.field = _DentField.create(prepared.topology!);
    part.live = _LiveMesh.create(prepared);
    return part;
  }

  /** False once the node is gone or has been given another mesh, or its mesh was edited while it had no dents. */
  is_current(): boolean {
    if (!is_instance_valid(this.instance)) return false;
    return this.instance!.mesh === this.live.mesh || (this.instance!.mesh === this.source.mesh && !this.source.stale);
  }

  is_dented(): boolean {
    return !this.field.dented.is_empty();
  }

  /** Also outside the tree, where only the scale matters. */
  world_transform(): Transform3D {
    return this.instance!.is_inside_tree() ? this.instance!.global_transform : this.instance!.transform;
  }

  bounds(): AABB {
    return AABB(this.field.topology.low, gd.ops.sub(this.field.topology.high, this.field.topology.low));
  }

  is_skinned(): boolean {
    return (
      this.instance!.get_skin_reference() !== null &&
      (this.live.mesh.surface_get_format(0) & Mesh.ARRAY_FORMAT_BONES) !== 0
    );
  }

  /** Moves a dent into this mesh's space. False if it cannot come within `distance` of the mesh. */
  aim(dent: _Press, point: Vector3, push: Vector3, distance: float): boolean {
    const world: Transform3D = this.world_transform();
    if (!this.instance!.is_inside_tree() || !(absf(world.basis.determinant()) > _Part.FLAT)) return false;
    const inverse: Basis = world.basis.inverse();
    dent.basis = world.basis;
    dent.center = gd.ops.mul(inverse, gd.ops.sub(point, world.origin));
    dent.push = gd.ops.mul(inverse, push);
    const outside: Vector3 = gd.ops.sub(dent.center, dent.center.clamp(this.field.low, this.field.high)).abs();
    const reach: Vector3 = dent.reach(distance);
    return outside.x <= reach.x && outside.y <= reach.y && outside.z <= reach.z;
  }

  /** Shows a change of the field. */
  show(moved: PackedInt32Array): void {
    this.live.update(this.field, moved);
    if (!this.is_dented()) {
      this.restore();
      return;
    }
    if (this.instance!.mesh !== this.live.mesh) this.instance!.mesh = this.live.mesh;
    this.cover_bulges(moved);
    // A posed mesh is drawn from a buffer that the server fills again only when the pose changes.
    for (const shape of range(this.live.mesh.get_blend_shape_count())) {
      this.instance!.set_blend_shape_value(shape, this.instance!.get_blend_shape_value(shape));
    }
    if (this.is_skinned()) {
      RenderingServer.instance_attach_skeleton(this.instance!.get_instance(), RID());
      RenderingServer.instance_attach_skeleton(
        this.instance!.get_instance(),
        this.instance!.get_skin_reference()!.get_skeleton(),
      );
    }
  }

  restore(): void {
    if (!is_instance_valid(this.instance)) return;
    if (this.instance!.mesh === this.live.mesh) this.instance!.mesh = this.source.mesh!;
    this.set_margin(0.0);
  }

  // Setting the mesh's box also makes lamps redraw the shadows that they have cached.
  private cover_bulges(moved: PackedInt32Array): void {
    const box: AABB = AABB(this.field.low, gd.ops.sub(this.field.high, this.field.low));
    const authored: AABB =
      this.source.mesh!.get('custom_aabb') instanceof AABB ? (this.source.mesh!.get('custom_aabb') as AABB) : AABB();
    if (!this.is_skinned() && !this.instance!.custom_aabb.has_surface()) {
      const covered: AABB = box.merge(this.live.mesh.get_aabb());
      this.live.mesh.custom_aabb = authored.has_surface() ? covered.merge(authored) : covered;
      return;
    }
    // Bones, or the instance's own box, decide the bounds here, so those are widened instead.
    this.live.mesh.custom_aabb = authored;
    let margin: float = this.added_margin;
    for (const point of moved) margin = maxf(margin, this.field.shown[point].length());
    this.set_margin(margin);
  }

  private set_margin(margin: float): void {
    if (margin === this.added_margin) return;
    this.instance!.extra_cull_margin = maxf(this.instance!.extra_cull_margin - this.added_margin + margin, 0.0);
    this.added_margin = margin;
  }
}

export namespace _Part {
  /** A transform with a smaller determinant cannot be inverted. */
  export const FLAT: float = 1e-20;
}
