import { _Budget } from '../model/budget';

import { _ShapeFaces } from './shape_faces';
import { _Shell } from './shell';
import { _Stir } from './stir';

/** Neighbouring triangles of a shape that become one shape of their own. They are cut finely once a dent is near. */
export class _Patch extends RefCounted {
  faces: PackedVector3Array = PackedVector3Array();
  box: AABB = AABB();
  shell: _Shell | null = null;
  /** Where the model has changed since it last followed, in the model's space. */
  change: AABB = AABB();
  is_outdated: boolean = false;
  has_moved: boolean = false;
  shape: ConcavePolygonShape3D | null = null;
  private places: PackedVector3Array = PackedVector3Array();

  static create(triangles: PackedVector3Array): _Patch {
    const patch: _Patch = new _Patch();
    patch.faces = triangles;
    patch.box = _ShapeFaces.box_of(triangles);
    return patch;
  }

  /** Takes on the form of its shell. Returns what has changed, in the shape's space, or null. */
  take_over(budget: _Budget): _Stir | null {
    const rest: PackedVector3Array = this.shell!.rest;
    const before: PackedVector3Array = this.places.is_empty() ? rest : this.places;
    const now: PackedVector3Array = this.shell!.dented();
    const stir: _Stir = new _Stir();
    let greatest: float = 0.0;
    this.has_moved = false;
    for (const vertex of range(now.size())) {
      if (now[vertex].distance_to(rest[vertex]) > _Shell.UNMOVED) this.has_moved = true;
      const move: float = now[vertex].distance_to(before[vertex]);
      if (move <= _Shell.UNMOVED * 0.1) continue;
      stir.box = (greatest === 0.0 ? AABB(now[vertex], Vector3.ZERO) : stir.box.expand(now[vertex])).expand(
        before[vertex],
      );
      if (move <= greatest) continue;
      greatest = move;
      stir.from = before[vertex];
      stir.rise = gd.ops.sub(now[vertex], before[vertex]);
    }
    if (greatest === 0.0) return null;
    this.places = now;
    if (this.shape !== null) this.fill_shape(budget);
    return stir;
  }

  make_shape(is_two_sided: boolean, budget: _Budget): void {
    this.shape = new ConcavePolygonShape3D();
    this.shape.backface_collision = is_two_sided;
    this.fill_shape(budget);
  }

  private fill_shape(budget: _Budget): void {
    let triangles: PackedVector3Array = this.faces;
    if (this.has_moved) {
      triangles = PackedVector3Array();
      for (const vertex of this.shell!.indices) triangles.append(this.places[vertex]);
    }
    this.shape!.set_faces(triangles);
    budget.spend(triangles.size() * _Patch.CORNER_COST + _Patch.SHAPE_COST);
  }
}

export namespace _Patch {
  export const CORNER_COST: float = 0.7;
  export const SHAPE_COST: float = 60.0;
}
