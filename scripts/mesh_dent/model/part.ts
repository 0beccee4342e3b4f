import { _Backlog } from '../geometry/backlog';
import { _DentField } from '../geometry/dent_field';
import { _Press } from '../geometry/press';
import { _Budget } from './budget';
import { _Lattice } from './lattice';
import { _LiveMesh } from './live_mesh';
import { _Source } from './source';

/**
 * One MeshInstance3D that dents. While it is whole it shows its original mesh, and so keeps its LODs and its batching;
 * the copy that it shows while dented is made beforehand.
 *
 * A change of the field reaches the picture in two steps, each of which may take several frames: the vertices are
 * placed, and then shaded.
 */
export class _Part extends RefCounted {
  instance: MeshInstance3D | null = null;
  source: _Source = new _Source();
  field: _DentField = new _DentField();
  /** It takes no new dents and does not bend. It is still a part, so that saves do not depend on what is rigid. */
  is_rigid: boolean = false;
  /** From the mesh's space to the denter's, as last seen in the tree. */
  to_model: Transform3D = Transform3D.IDENTITY;
  private lattice: _Lattice = new _Lattice();
  private live: _LiveMesh = new _LiveMesh();
  private bent_offsets: PackedVector3Array = PackedVector3Array();
  private unplaced: _Backlog = new _Backlog();
  private unshaded: _Backlog = new _Backlog();
  private has_round: boolean = false;
  private must_upload: boolean = false;
  private added_margin: float = 0.0;

  static create(node: MeshInstance3D, prepared: _Source, bend: _Lattice): _Part {
    const part: _Part = new _Part();
    part.instance = node;
    part.source = prepared;
    part.lattice = bend;
    part.field = _DentField.create(prepared.topology!);
    part.live = _LiveMesh.create(prepared);
    return part;
  }

  /** False once the node is gone or has been given another mesh, or its mesh was edited while it had no dents. */
  is_current(): boolean {
    if (!is_instance_valid(this.instance)) return false;
    return this.instance!.mesh === this.live.mesh || (this.instance!.mesh === this.source.mesh && !this.source.stale);
  }

  is_bent(): boolean {
    return this.lattice.is_bent && !this.is_rigid;
  }

  is_dented(): boolean {
    return !this.field.dented.is_empty() || this.is_bent();
  }

  takes_dents(): boolean {
    return !this.is_rigid && this.instance!.is_inside_tree() && absf(this.to_model.basis.determinant()) > _Part.FLAT;
  }

  /** Where each point is drawn, in the mesh's space. */
  places(): PackedVector3Array {
    return this.live.shading.places;
  }

  /** How far bending may have moved a point, in the mesh's space. */
  bend_reach(): float {
    const scale: Vector3 = this.to_model.basis.get_scale().abs();
    return this.is_bent() ? this.lattice.reach / maxf(minf(minf(scale.x, scale.y), scale.z), 0.000001) : 0.0;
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

  /** Moves a round dent from the world into this mesh's space. */
  aim(dent: _Press, point: Vector3, push: Vector3): void {
    const world: Transform3D = this.world_transform();
    const inverse: Basis = world.basis.inverse();
    dent.basis = world.basis;
    dent.center = gd.ops.mul(inverse, gd.ops.sub(point, world.origin));
    dent.push = gd.ops.mul(inverse, push);
  }

  /** Notes points that the field has moved. */
  mark(moved: PackedInt32Array): void {
    this.unplaced.add(moved);
    this.unshaded.add(moved);
    if (moved.is_empty() || this.is_dented()) return;
    // Its copy is put right in later frames, unseen.
    this.restore();
  }

  /** Notes that all that is out of place has moved, as it may again in the next frame. */
  mark_all(): void {
    if (!this.is_dented()) return;
    this.unplaced.add_round(this.out_of_place());
    this.has_round = true;
  }

  needs_placing(): boolean {
    return this.unplaced.size() > 0;
  }

  /** Whether only some of a change is in place. */
  is_torn(): boolean {
    return this.unplaced.is_under_way();
  }

  needs_shading(): boolean {
    return this.unshaded.size() > 0;
  }

  place(budget: _Budget): void {
    while (this.needs_placing() && budget.has_room()) {
      const cost: float = this.is_bent() ? _Part.BEND_COST : _Part.PLACE_COST;
      const points: PackedInt32Array = this.unplaced.take(budget.allows(cost));
      budget.spend(points.size() * cost);
      this.live.move(points, this.is_bent() ? this.bend_points(points) : this.field.shown, this.field);
      this.must_upload = true;
      if (this.unplaced.is_under_way()) continue;
      if (this.has_round) this.unshaded.add_round(this.out_of_place());
      this.has_round = this.has_round && this.needs_placing();
      // What is in place is shown before the next round begins.
      if (budget.is_limited()) return;
    }
  }

  shade(budget: _Budget, max_depth: float): void {
    while (this.needs_shading() && budget.has_room()) {
      const points: PackedInt32Array = this.unshaded.take(budget.allows(_Part.SHADE_COST * 1.5));
      this.live.shade(points, this.field, gd.ops.mul(this.to_model.basis, 1.0 / maxf(max_depth, 0.000001)));
      budget.spend(this.live.shading.vertices.size() * _Part.SHADE_COST);
      this.must_upload = true;
    }
  }

  /** Shows what has been placed and shaded, unless only some of a change is in place, which would look torn. */
  show(): void {
    if (!this.must_upload || !this.is_dented() || this.unplaced.is_under_way()) return;
    this.must_upload = false;
    this.live.upload();
    if (this.instance!.mesh !== this.live.mesh) this.instance!.mesh = this.live.mesh;
    this.cover_bulges();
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

  private out_of_place(): PackedInt32Array {
    return this.is_bent() ? this.field.topology.tree.order : this.field.dented;
  }

  private bend_points(points: PackedInt32Array): PackedVector3Array {
    this.bent_offsets.resize(this.field.shown.size());
    this.lattice.bend_points(points, this.field, this.to_model, this.bent_offsets);
    return this.bent_offsets;
  }

  // Setting the mesh's box also makes lamps redraw the shadows that they have cached.
  private cover_bulges(): void {
    const reach: float = this.field.deepest + this.bend_reach();
    const authored: AABB =
      this.source.mesh!.get('custom_aabb') instanceof AABB ? (this.source.mesh!.get('custom_aabb') as AABB) : AABB();
    if (!this.is_skinned() && !this.instance!.custom_aabb.has_surface()) {
      const covered: AABB = this.live.mesh.get_aabb().grow(reach);
      this.live.mesh.custom_aabb = authored.has_surface() ? covered.merge(authored) : covered;
      return;
    }
    // Bones, or the instance's own box, decide the bounds here, so those are widened instead.
    this.live.mesh.custom_aabb = authored;
    this.set_margin(reach);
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
  /** For each point. */
  export const PLACE_COST: float = 0.5;
  export const BEND_COST: float = 1.2;
  export const SHADE_COST: float = 4.0;
}
