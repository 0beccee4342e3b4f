import { _Budget } from '../model/budget';
import { _Model } from '../model/model';
import { _Collider } from './collider';
import { _Lump } from './lump';
import { _ShapeFaces } from './shape_faces';
import { _Shell } from './shell';

/**
 * A convex shape of a moving body. It becomes the hull of its dented shell, which is cut up only where a deep hollow
 * calls for it: every further hull makes the body cost as much again to simulate.
 */
export class _HullCollider extends _Collider {
  private shell: _Shell | null = null;
  private box: AABB = AABB();
  private is_outdated: boolean = false;
  private is_following: boolean = false;
  // The pieces of the rebuild that is under way.
  private lumps: _Lump[] = [];
  private greatest_move: float = 0.0;

  mark(_box: AABB): void {
    this.is_outdated = true;
  }

  is_busy(): boolean {
    return this.is_outdated || this.is_following || !this.lumps.is_empty() || this.slots.is_changing();
  }

  advance(model: _Model, budget: _Budget): void {
    if (this.is_outdated && !model.lattice.is_bent && model.deepest() <= _Shell.UNMOVED) {
      this.is_outdated = false;
      this.is_following = false;
      this.lumps = [];
      if (this.slots.is_replaced()) this.show([]);
    }
    if (this.is_outdated && this.lumps.is_empty() && !this.is_following) {
      this.is_outdated = false;
      this.is_following = true;
    }
    if (this.is_following && this.shell_has_followed(model, budget)) this.begin(model, budget);
    while (!this.lumps.is_empty() && budget.fits(_HullCollider.STEP_COST)) {
      if (this.refine(budget)) continue;
      if (!this.slots.is_changing()) this.finish(budget);
      return;
    }
  }

  private shell_has_followed(model: _Model, budget: _Budget): boolean {
    if (this.shell === null) {
      if (!budget.fits(_HullCollider.STEP_COST)) return false;
      const faces: PackedVector3Array = _ShapeFaces.of(this.slots.authored!, 16);
      const edge: float = sqrt((4.0 * _ShapeFaces.area_of(faces)) / _HullCollider.SHELL_TRIANGLES);
      this.shell = _Shell.create(faces, maxf(edge, 0.001), this.to_model);
      this.box = _ShapeFaces.box_of(faces);
      budget.spend(faces.size() * _Shell.CUT_COST);
    }
    return this.shell.follow(_Model.EVERYWHERE, this.gap_to(model, this.box), model, budget);
  }

  private slack(): float {
    return maxf(this.box.size.length() * _HullCollider.SLACK, _Shell.UNMOVED);
  }

  private allowed_hollow(): float {
    const size: Vector3 = this.box.size;
    const middle_side: float =
      size.x + size.y + size.z - this.box.get_longest_axis_size() - this.box.get_shortest_axis_size();
    return maxf(middle_side * _HullCollider.HOLLOW, this.slack() * 2.0);
  }

  private begin(model: _Model, budget: _Budget): void {
    const lump: _Lump = new _Lump();
    const rest: PackedVector3Array = this.shell!.rest;
    const now: PackedVector3Array = this.shell!.dented();
    const fold: float = model.lattice.is_bent ? 0.0 : this.allowed_hollow() * 0.5;
    const low: Vector3 = this.box.position;
    const high: Vector3 = this.box.end;
    this.greatest_move = 0.0;
    for (const vertex of range(now.size())) {
      // Folds that stick out would each cost a corner, and make the body rock.
      const within: Vector3 = now[vertex].clamp(low, high);
      if (within.distance_to(now[vertex]) < fold) now[vertex] = within;
      const move: float = now[vertex].distance_to(rest[vertex]);
      if (move > this.greatest_move) this.greatest_move = move;
      lump.has_moved.append(int(move > _Shell.UNMOVED));
    }
    lump.places = now;
    lump.points = PackedInt32Array(range(now.size()));
    lump.triangles = this.shell!.indices;
    this.lumps = [lump];
    this.is_following = false;
    budget.spend(now.size());
  }

  // Wraps one lump or cuts one in two. Returns false when there is nothing left to do.
  private refine(budget: _Budget): boolean {
    let worst: _Lump = this.lumps[0];
    for (const lump of this.lumps) {
      if (lump.hull === null) {
        lump.wrap(this.slack(), this.allowed_hollow());
        budget.spend(lump.points.size() * _Lump.WRAP_COST);
        return true;
      }
      if (lump.hollow > worst.hollow) worst = lump;
    }
    if (worst.hollow === 0.0 || this.lumps.size() >= _HullCollider.MOST_HULLS) return false;
    this.lumps.erase(worst);
    this.lumps.append_array(worst.halves());
    budget.spend((worst.triangles.size() / 3.0) * _Lump.HALVE_COST);
    return true;
  }

  private finish(budget: _Budget): void {
    const shapes: Shape3D[] = [];
    for (const lump of this.is_as_authored() ? [] : this.lumps) {
      if (lump.hull!.corners.is_empty()) continue;
      const shape: ConvexPolygonShape3D = new ConvexPolygonShape3D();
      shape.margin = _Shell.UNMOVED;
      shape.points = lump.hull!.corners;
      shapes.append(shape);
    }
    budget.spend(shapes.size() * _HullCollider.SHAPE_COST);
    this.lumps = [];
    if (!shapes.is_empty() || this.slots.is_replaced()) this.show(shapes);
  }

  // Whether one hull would be no truer than the user's shape, which is cheaper, and round if it should be.
  private is_as_authored(): boolean {
    const lump: _Lump = this.lumps[0];
    if (this.lumps.size() > 1) return false;
    if (this.greatest_move <= maxf(lump.hull!.error * 2.0, this.slack())) return true;
    if (lump.has_moved.slice(0, this.shell!.own_vertices).has(1)) return false;
    for (const corner of lump.hull!.corners) {
      if (lump.has_moved[lump.places.find(corner)] === 1 && !this.box.grow(this.slack()).has_point(corner))
        return false;
    }
    return true;
  }

  private show(shapes: Shape3D[]): void {
    for (const shape of shapes) this.slots.add(shape);
    this.slots.keep_only(shapes);
  }
}

export namespace _HullCollider {
  /** Four hold one round dent. The shell has about eight squares along each side of a cube. */
  export const MOST_HULLS: int = 6;
  export const SHELL_TRIANGLES: float = 700.0;
  /** A hull may cut off this share of the shape's diagonal, and bridge this share of its middle side. */
  export const SLACK: float = 0.005;
  export const HOLLOW: float = 0.11;
  /** For each shape that is made, and the most that wrapping or halving a lump takes. */
  export const SHAPE_COST: float = 200.0;
  export const STEP_COST: float = 1600.0;
}
