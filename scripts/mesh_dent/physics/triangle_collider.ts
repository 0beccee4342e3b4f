import { _Budget } from '../model/budget';
import { _Model } from '../model/model';
import { _Collider } from './collider';
import { _Patch } from './patch';
import { _Patchwork } from './patchwork';
import { _ShapeFaces } from './shape_faces';
import { _Shell } from './shell';
import { _Stir } from './stir';

/** A shape of a static body, or a concave one. It becomes patches of triangles, and a dent rebuilds those under it. */
export class _TriangleCollider extends _Collider {
  private patchwork: _Patchwork | null = null;
  private task: int = -1;
  private changes: AABB[] = [];
  private is_working: boolean = false;
  // How far from a dent the shape may lie, in the model's space.
  private gap: float = 0.0;
  // Those of the patches that are on the body.
  private shapes: Shape3D[] = [];

  _notification(what: int): void {
    if (what === _TriangleCollider.NOTIFICATION_PREDELETE && this.task >= 0)
      WorkerThreadPool.wait_for_task_completion(this.task);
  }

  mark(box: AABB): void {
    this.changes.append(box);
  }

  is_busy(): boolean {
    return this.is_working || !this.changes.is_empty() || this.slots.is_changing();
  }

  advance(model: _Model, budget: _Budget): void {
    if (this.patchwork === null && !model.lattice.is_bent && model.deepest() <= _Shell.UNMOVED) this.changes = [];
    if (!this.is_busy() || !this.has_patches(model, budget)) return;
    // One round at a time, or a gradual repair would never get past the first patches.
    if (!this.is_working) this.begin_round();
    let has_moved: boolean = false;
    for (const patch of this.patchwork!.patches) {
      if (patch.is_outdated && !this.update(patch, model, budget)) return;
      has_moved = has_moved || patch.has_moved;
    }
    if (has_moved) this.add_shapes(budget);
    else if (!this.shapes.is_empty()) this.slots.keep_only([]);
    if (!has_moved) this.shapes = [];
    this.is_working = has_moved && this.shapes.size() < this.patchwork!.patches.size();
  }

  private has_patches(model: _Model, budget: _Budget): boolean {
    if (this.patchwork === null) this.plan(model, budget);
    if (this.task >= 0 && WorkerThreadPool.is_task_completed(this.task)) {
      WorkerThreadPool.wait_for_task_completion(this.task);
      this.task = -1;
    }
    return this.task < 0;
  }

  private plan(model: _Model, budget: _Budget): void {
    const work: _Patchwork = new _Patchwork();
    this.patchwork = work;
    work.faces = _ShapeFaces.of(this.slots.authored!, 32);
    work.edge = INF;
    for (const part of model.soft_parts) {
      const scale: float = pow(absf(part.to_model.basis.determinant() / this.to_model.basis.determinant()), 1.0 / 3.0);
      work.edge = minf(work.edge, part.field.topology.typical_edge * scale * 1.1);
    }
    this.gap = _Shell.reach_in(model);
    // A concave shape was made to be as fine as the mesh.
    if (!(this.slots.authored instanceof ConcavePolygonShape3D))
      work.edge = maxf(work.edge, minf(_TriangleCollider.FINEST_EDGE, this.gap * 0.1));
    if (work.faces.size() > _TriangleCollider.MOST_AT_ONCE) {
      // So large a shape was made from the mesh.
      this.gap *= 0.05;
      this.task = WorkerThreadPool.add_task(work.cut, true);
      return;
    }
    this.gap = this.gap_to(model, _ShapeFaces.box_of(work.faces));
    budget.spend(work.faces.size() * _Shell.CUT_COST);
    work.cut();
  }

  private begin_round(): void {
    for (const change of this.changes) {
      const box: AABB = gd.ops.mul(this.to_model.affine_inverse(), change.grow(this.gap));
      for (const patch of this.patchwork!.patches) {
        if (!patch.box.grow(0.001).intersects(box)) continue;
        patch.change = change.grow(this.gap).merge(patch.is_outdated ? patch.change : change);
        patch.is_outdated = true;
      }
    }
    this.changes = [];
    this.is_working = true;
  }

  // Returns false if the budget did not last.
  private update(patch: _Patch, model: _Model, budget: _Budget): boolean {
    if (!budget.has_room()) return false;
    if (patch.shell === null) {
      budget.spend(_TriangleCollider.LOOK_COST);
      patch.is_outdated =
        model.lattice.is_bent || model.has_dent_in(gd.ops.mul(this.to_model, patch.box).grow(this.gap));
      if (!patch.is_outdated) return true;
      patch.shell = _Shell.create(patch.faces, this.patchwork!.edge, this.to_model);
    }
    if (!patch.shell.follow(patch.change, this.gap, model, budget)) return false;
    patch.is_outdated = false;
    const stir: _Stir | null = patch.take_over(budget);
    if (stir === null) return true;
    stir.box = gd.ops.mul(this.to_body, stir.box);
    stir.from = gd.ops.mul(this.to_body, stir.from);
    stir.rise = gd.ops.mul(this.to_body.basis, stir.rise);
    this.stirs.append(stir);
    return true;
  }

  private add_shapes(budget: _Budget): void {
    const patches: _Patch[] = this.patchwork!.patches;
    if (this.shapes.size() === patches.size()) return;
    // A repair was just about to take the last ones off.
    if (this.shapes.is_empty()) this.slots.restore();
    while (this.shapes.size() < patches.size() && budget.has_room()) {
      const patch: _Patch = patches[this.shapes.size()];
      patch.make_shape(this.slots.authored!.get('backface_collision') === true, budget);
      this.slots.add(patch.shape!);
      this.shapes.append(patch.shape!);
    }
    if (this.shapes.size() === patches.size()) this.slots.keep_only(this.shapes);
  }
}

export namespace _TriangleCollider {
  /** A shape with more corners than this is cut on another thread. */
  export const MOST_AT_ONCE: int = 30000;
  /** In metres. Finer triangles would stop nothing that these do not. */
  export const FINEST_EDGE: float = 0.05;
  export const LOOK_COST: float = 15.0;
}
