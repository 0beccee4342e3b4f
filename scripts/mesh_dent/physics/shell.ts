import { _Subdivision } from '../geometry/subdivision';
import { _Anchor } from '../model/anchor';
import { _Budget } from '../model/budget';
import { _Model } from '../model/model';

/**
 * The surface of a collision shape, or a patch of it, cut finely and tied to the meshes. Each of its vertices moves as
 * the nearest place on them does, so the collider changes only where, and as far as, they have.
 */
export class _Shell extends RefCounted {
  /** In the shape's space. These two are whole once `follow` has been. */
  rest: PackedVector3Array = PackedVector3Array();
  indices: PackedInt32Array = PackedInt32Array();
  /** The first this many vertices are the shape's own. */
  own_vertices: int = 0;
  private cutter: _Subdivision = new _Subdivision();
  private uncut: PackedInt32Array = PackedInt32Array();
  private to_model: Transform3D = Transform3D.IDENTITY;
  // For each vertex: where it is in the model's space, and its anchor once a dent has come near.
  private places: PackedVector3Array = PackedVector3Array();
  private anchors: _Anchor[] = [];
  private cursor: int = 0;

  static create(faces: PackedVector3Array, edge: float, placement: Transform3D): _Shell {
    const shell: _Shell = new _Shell();
    const vertex_at: Dictionary<Vector3, int> = Dictionary<Vector3, int>();
    for (const place of faces) shell.uncut.append(vertex_at.get_or_add(place, vertex_at.size()));
    const corners: PackedVector3Array = PackedVector3Array(vertex_at.keys());
    const size: Vector2 = _Subdivision.measure(corners, shell.uncut, Vector3.ONE, edge);
    let longest: float = edge;
    while (_Subdivision.most_added(size, longest) > _Shell.MOST_ADDED) longest *= 1.1;
    shell.cutter = _Subdivision.create(corners, PackedInt32Array(), Vector3.ONE, longest, 1000000)!;
    shell.rest = shell.cutter.places;
    shell.indices = shell.cutter.indices;
    shell.own_vertices = corners.size();
    shell.to_model = placement;
    return shell;
  }

  /** How far from the meshes a shape still follows them. */
  static reach_in(model: _Model): float {
    return model.bounds(Transform3D.IDENTITY).get_longest_axis_size() * 0.5;
  }

  /**
   * Moves more of the vertices within `change` to where the model is, and returns whether all have been. No vertex is
   * further than `gap` from its place on the meshes. Both are in the model's space.
   */
  follow(change: AABB, gap: float, model: _Model, budget: _Budget): boolean {
    if (!this.cut_some(budget)) return false;
    const reach: float = _Shell.reach_in(model);
    const near_dents: AABB = model.dented_box.grow(gap);
    while (this.cursor < this.rest.size() && budget.has_room()) {
      const end: int = mini(this.cursor + 4, this.rest.size());
      for (const vertex of range(this.cursor, end)) {
        const home: Vector3 = gd.ops.mul(this.to_model, this.rest[vertex]);
        if (!change.has_point(home)) continue;
        if (this.anchors[vertex] === null && near_dents.has_point(home)) {
          this.anchors[vertex] = _Anchor.nearest(home, model.soft_parts, reach);
          budget.spend(this.anchors[vertex].cost + model.soft_parts.size() * _Anchor.READ_COST);
        }
        this.places[vertex] =
          this.anchors[vertex] === null ? model.lattice.moved(home) : model.moved(home, this.anchors[vertex]);
      }
      budget.spend((end - this.cursor) * _Anchor.READ_COST);
      this.cursor = end;
    }
    if (this.cursor < this.rest.size()) return false;
    this.cursor = 0;
    return true;
  }

  /** Where its vertices are now, in the shape's space. */
  dented(): PackedVector3Array {
    return gd.ops.mul(this.to_model.affine_inverse(), this.places);
  }

  private cut_some(budget: _Budget): boolean {
    if (this.uncut.is_empty()) return true;
    while (!this.uncut.is_empty() && budget.has_room()) {
      const last: int = this.uncut.size() - 3;
      const before: int = this.indices.size();
      this.cutter.cut(this.uncut[last], this.uncut[last + 1], this.uncut[last + 2]);
      this.uncut.resize(last);
      budget.spend(((this.indices.size() - before) / 3.0) * _Shell.CUT_COST);
    }
    this.places = gd.ops.mul(this.to_model, this.rest);
    this.anchors.resize(this.rest.size());
    return this.uncut.is_empty();
  }
}

export namespace _Shell {
  /** A shape of slivers would otherwise be cut without end. */
  export const MOST_ADDED: int = 2000;
  /** In metres. A shape that has moved no further stays as it was made. */
  export const UNMOVED: float = 0.003;
  /** For each triangle that it ends with. */
  export const CUT_COST: float = 3.0;
}
