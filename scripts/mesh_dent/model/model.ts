import { _DentField } from '../geometry/dent_field';
import { _Press } from '../geometry/press';
import { _SaveFormat } from '../geometry/save_format';
import { _SaveReader } from '../geometry/save_reader';
import { _Anchor } from './anchor';
import { _Budget } from './budget';
import { _Hit } from './hit';
import { _Imprint } from './imprint';
import { _Lattice } from './lattice';
import { _Part } from './part';

/**
 * All the parts of one denter, changed as one. Its space is the denter's, without scale. A place is first dented and
 * then bent, so dents are made and stored as if the model were straight.
 */
export class _Model extends RefCounted {
  parts: _Part[] = [];
  /** Those that can take dents, as last seen in the tree. */
  soft_parts: _Part[] = [];
  /** Meshes that are still being prepared, and are not parts yet. */
  awaited: MeshInstance3D[] = [];
  lattice: _Lattice = new _Lattice();
  /** From the model's space to the world. */
  space: Transform3D = Transform3D.IDENTITY;
  max_depth: float = 0.25;
  /** The hits that have been pressed in, for the denter to announce. */
  finished: _Hit[] = [];
  /** Boxes around the places at rest whose lasting offsets have changed, for the denter to pass on. */
  changes: AABB[] = [];
  /** A box around all such places. It is far off while there is no dent. */
  dented_box: AABB = _Model.NOWHERE;
  private waiting: _Hit[] = [];
  private imprint: _Imprint | null = null;
  private spring_time_left: float = 0.0;

  /** Takes other parts. A hit that is under way is dropped, since it may have found points of one that has gone. */
  set_parts(wanted: _Part[]): void {
    if (this.imprint !== null) this.mark_imprint();
    this.imprint = null;
    this.parts = wanted;
    if (wanted.is_empty()) this.lattice.repair(1.0);
    if (wanted.is_empty()) this.waiting = [];
  }

  /** Looks where the denter and its parts are now. */
  locate(denter: Transform3D): void {
    this.soft_parts = [];
    if (!(absf(denter.basis.determinant()) > _Part.FLAT)) return;
    this.space = denter.orthonormalized();
    const inverse: Transform3D = this.space.affine_inverse();
    for (const part of this.parts) {
      if (part.instance!.is_inside_tree()) part.to_model = gd.ops.mul(inverse, part.instance!.global_transform);
      if (part.takes_dents()) this.soft_parts.append(part);
    }
  }

  is_current(): boolean {
    for (const part of this.parts) {
      if (!part.is_current()) return false;
    }
    return !this.parts.is_empty();
  }

  is_dented(): boolean {
    for (const part of this.parts) {
      if (part.is_dented()) return true;
    }
    return false;
  }

  count_vertices(): int {
    let count: int = 0;
    for (const part of this.soft_parts) count += part.source.positions.size();
    return count;
  }

  count_dented(): int {
    let count: int = 0;
    for (const part of this.parts) count += part.field.dented.size();
    return count;
  }

  /** A box around the parts that dent, as they are at rest, in a space that `into` leads to from the model's. */
  bounds(into: Transform3D): AABB {
    let whole: AABB = AABB();
    for (const part of this.soft_parts) {
      const box: AABB = gd.ops.mul(gd.ops.mul(into, part.to_model), part.bounds());
      whole = part === this.soft_parts[0] ? box : whole.merge(box);
    }
    return whole;
  }

  /** How far any dent may reach. */
  deepest(): float {
    let most: float = 0.0;
    for (const part of this.soft_parts) {
      const scale: Vector3 = part.to_model.basis.get_scale().abs();
      most = maxf(most, part.field.deepest * maxf(maxf(scale.x, scale.y), scale.z));
    }
    return most;
  }

  /** Whether there may be a dent in a box. */
  has_dent_in(box: AABB): boolean {
    for (const part of this.soft_parts) {
      const local: AABB = gd.ops.mul(part.to_model.affine_inverse(), box);
      if (part.field.topology.tree.has_moved(local.position, local.end, part.field.slack)) return true;
    }
    return false;
  }

  /** Where a place at rest is now, if it shares the dent at `anchor`. */
  moved(place: Vector3, anchor: _Anchor): Vector3 {
    return this.lattice.moved(gd.ops.add(place, anchor.offset()));
  }

  /** Makes a round dent at a point of the world. Returns the number of vertices moved. */
  press(dent: _Press, point: Vector3, push: Vector3): int {
    const unbend: Transform3D = this.unbending_at(point);
    let vertices: int = 0;
    dent.max_depth = this.max_depth;
    for (const part of this.soft_parts) {
      part.aim(dent, gd.ops.mul(unbend, point), gd.ops.mul(unbend.basis, push));
      const points: PackedInt32Array = part.field.press(dent);
      vertices += _Model.vertices_at(part, points);
      part.mark(points);
    }
    if (vertices > 0) this.note_change(gd.ops.mul(unbend, point), dent.radius);
    return vertices;
  }

  /** Smooths the dents around a point of the world. */
  hammer(area: _Press, point: Vector3, share: float): void {
    const center: Vector3 = gd.ops.mul(this.unbending_at(point), point);
    this.note_change(center, area.radius);
    for (const part of this.soft_parts) {
      part.aim(area, center, Vector3.ZERO);
      part.mark(part.field.hammer(area, share));
    }
  }

  /** Adds a stamp to those that `press_hits` presses in. */
  add_hit(hit: _Hit): void {
    this.waiting.append(hit);
  }

  has_hits(): boolean {
    return this.imprint !== null || !this.waiting.is_empty();
  }

  press_hits(budget: _Budget): void {
    while (this.has_hits() && budget.has_room()) {
      if (this.imprint === null) this.imprint = _Imprint.create(this.waiting.pop_front()!, this.soft_parts);
      this.imprint.advance(budget, this.max_depth);
      if (!this.imprint.is_done) return;
      this.finish_hit();
    }
  }

  place_vertices(budget: _Budget): void {
    for (const part of this.parts) part.place(budget);
  }

  shade(budget: _Budget): void {
    for (const part of this.parts) part.shade(budget, this.max_depth);
  }

  show(): void {
    for (const part of this.parts) part.show();
  }

  is_torn(): boolean {
    for (const part of this.parts) {
      if (part.is_torn()) return true;
    }
    return false;
  }

  is_placed(): boolean {
    for (const part of this.parts) {
      if (part.needs_placing()) return false;
    }
    return true;
  }

  is_shown(): boolean {
    for (const part of this.parts) {
      if (part.needs_placing() || part.needs_shading()) return false;
    }
    return true;
  }

  is_springing(): boolean {
    return this.spring_time_left > 0.0;
  }

  relax(delta: float): void {
    // What remains goes with the square of the time left: quick at first, then easing in.
    const left: float = maxf(1.0 - delta / this.spring_time_left, 0.0);
    this.spring_time_left *= left;
    for (const part of this.parts) {
      if (!part.field.is_springing) continue;
      const points: PackedInt32Array = part.field.relax(1.0 - left * left);
      if (part.field.is_springing) part.mark_all();
      else part.mark(points);
    }
  }

  repair(share: float): void {
    if (!this.is_dented()) return;
    const was_bent: boolean = this.lattice.is_bent;
    this.lattice.repair(share);
    for (const part of this.parts) {
      const points: PackedInt32Array = part.field.repair(share);
      if (was_bent && !this.lattice.is_bent && !part.is_rigid) part.mark(part.field.topology.tree.order);
      else if (part.field.dented.is_empty()) part.mark(points);
      part.mark_all();
    }
    if (!this.is_dented()) this.dented_box = _Model.NOWHERE;
    this.note_change_everywhere();
  }

  limit(): void {
    for (const part of this.parts) {
      // The damage that shaders read is a share of the limit, so it changes for all.
      const points: PackedInt32Array = part.field.dented.slice(0);
      part.field.limit(part.to_model.basis, this.max_depth);
      part.mark(points);
    }
    this.note_change_everywhere();
  }

  save(): PackedByteArray {
    return _SaveFormat.write(this.fields(), this.lattice.save());
  }

  fields(): _DentField[] {
    const all: _DentField[] = [];
    for (const part of this.parts) all.append(part.field);
    return all;
  }

  replace(saved: _SaveReader): void {
    this.repair(1.0);
    this.dented_box = _Model.EVERYWHERE;
    if (!saved.bend.is_empty()) {
      this.lay_out(_Lattice.saved_layout(saved.bend));
      this.lattice.load_turns(saved.bend);
    }
    for (const index of range(this.parts.size())) {
      const part: _Part = this.parts[index];
      const points: PackedInt32Array = part.field.replace(saved.meshes[index].points, saved.meshes[index].offsets);
      part.field.limit(part.to_model.basis, this.max_depth);
      part.mark(part.is_bent() ? part.field.topology.tree.order : points);
    }
    this.note_change_everywhere();
  }

  /** The mean lasting depth over the surface that began within `radius` of a place; over all of it if that is INF. */
  mean_depth(place: Vector3, radius: float): float {
    let sum: float = 0.0;
    let total_area: float = 0.0;
    for (const part of this.parts) {
      if (part.is_rigid) continue;
      const scale: float = pow(absf(part.to_model.basis.determinant()), 2.0 / 3.0);
      const points: PackedInt32Array = radius === INF ? part.field.dented : _Model.within(part, place, radius);
      sum += scale * part.field.weighted_depth(points, part.to_model.basis);
      if (radius === INF) total_area += scale * part.field.topology.total_area;
      else for (const point of points) total_area += scale * part.field.topology.areas[point];
    }
    return sum > 0.0 ? sum / total_area : 0.0;
  }

  /** Gives a straight model a lattice. A bent one keeps its own. */
  lay_out(layout: int): void {
    if (this.lattice.is_bent || this.lattice.layout === layout) return;
    const sample: PackedVector3Array = PackedVector3Array();
    for (const part of this.soft_parts) {
      const order: PackedInt32Array = part.field.topology.tree.order;
      for (const index of range(0, order.size(), ceili(order.size() / _Model.LATTICE_SAMPLE)))
        sample.append(gd.ops.mul(part.to_model, part.field.topology.points[order[index]]));
    }
    this.lattice.lay_out(layout, this.bounds(Transform3D.IDENTITY), sample);
  }

  // In the world: from the bent model around a point to the straight one.
  private unbending_at(point: Vector3): Transform3D {
    if (!this.lattice.is_bent) return Transform3D.IDENTITY;
    const inverse: Transform3D = this.space.affine_inverse();
    const motion: Transform3D = this.lattice.motion_to(gd.ops.mul(inverse, point));
    return gd.ops.mul(gd.ops.mul(this.space, motion.affine_inverse()), inverse);
  }

  private finish_hit(): void {
    const hit: _Hit = this.imprint!.hit;
    this.mark_imprint();
    this.imprint = null;
    this.finished.append(hit);
    if (hit.spring_back > 0.0) this.spring_time_left = maxf(hit.spring_time, 0.001);
    if (!(hit.bend > 0.0) || this.soft_parts.is_empty()) return;
    this.lay_out(hit.layout);
    if (!this.lattice.yield_to(hit.point, gd.ops.mul(hit.push.normalized(), hit.bend))) return;
    hit.moved = 0;
    for (const part of this.soft_parts) {
      part.mark_all();
      hit.moved += part.field.topology.point_of_vertex.size();
    }
    this.note_change_everywhere();
  }

  private mark_imprint(): void {
    const hit: _Hit = this.imprint!.hit;
    for (const index of range(this.imprint!.moved.size())) {
      this.imprint!.parts[index].mark(this.imprint!.moved[index]);
      hit.moved += this.imprint!.moved[index].size();
    }
    if (hit.moved === 0 || hit.spring_back === 1.0) return;
    const corner: Vector3 = Vector3(hit.area.position.x, hit.area.position.y, hit.found_at - hit.zone);
    const box: AABB = AABB(corner, Vector3(hit.area.size.x, hit.area.size.y, hit.zone * 2.0));
    this.note_dent(gd.ops.mul(hit.frame(), box));
  }

  private note_change(point: Vector3, radius: float): void {
    this.note_dent(AABB(gd.ops.mul(this.space.affine_inverse(), point), Vector3.ZERO).grow(radius));
  }

  // The box is around places as they are now, which may have begun outside it.
  private note_dent(box: AABB): void {
    const at_rest: AABB = box.grow(this.deepest());
    this.changes.append(at_rest);
    this.dented_box = this.dented_box === _Model.NOWHERE ? at_rest : this.dented_box.merge(at_rest);
  }

  note_change_everywhere(): void {
    this.changes = [_Model.EVERYWHERE];
  }

  private static vertices_at(part: _Part, points: PackedInt32Array): int {
    const counts: PackedInt32Array = part.field.topology.vertex_counts;
    let vertices: int = 0;
    for (const point of points) vertices += counts[point];
    return vertices;
  }

  private static within(part: _Part, place: Vector3, radius: float): PackedInt32Array {
    const points: PackedInt32Array = PackedInt32Array();
    if (!part.takes_dents()) return points;
    const box: AABB = gd.ops.mul(part.to_model.affine_inverse(), AABB(place, Vector3.ZERO).grow(radius));
    for (const point of part.field.near(box.get_center(), gd.ops.mul(box.size, 0.5))) {
      if (gd.ops.mul(part.to_model, part.field.topology.points[point]).distance_to(place) <= radius)
        points.append(point);
    }
    return points;
  }
}

export namespace _Model {
  export const NOWHERE: AABB = AABB(Vector3(1e9, 1e9, 1e9), Vector3.ZERO);
  export const EVERYWHERE: AABB = AABB(Vector3(-1e9, -1e9, -1e9), Vector3(2e9, 2e9, 2e9));
  /** This many points of each part show the lattice how thick the model is. */
  export const LATTICE_SAMPLE: float = 600.0;
}
