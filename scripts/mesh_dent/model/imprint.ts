import { _Budget } from './budget';
import { _Hit } from './hit';
import { _Part } from './part';
import { _Stamp } from './stamp';

/**
 * Presses one hit's stamp into a model, a slice of the work at a time. It first finds the points under the stamp and
 * where the stamp meets the foremost of them, since a collision shape only roughly matches the meshes. It then pushes
 * each by the stamp's depth there, fading as t² through the crushed zone behind, and folds that zone.
 *
 * Every move depends on a point's place alone, never on its normal, so panels that lie close stay in their order.
 */
export class _Imprint extends RefCounted {
  hit: _Hit = new _Hit();
  is_done: boolean = false;
  /** For each of `parts`, the points that have moved. */
  moved: PackedInt32Array[] = [];
  parts: _Part[] = [];
  private stamp: _Stamp | null = null;
  private noise: FastNoiseLite = new FastNoiseLite();
  private is_pushing: boolean = false;
  private part_index: int = 0;
  private cursor: int = 0;
  private candidates: PackedInt32Array = PackedInt32Array();
  // The points under the stamp, part after part: each with its place in the map's space and the stamp's cell there.
  private points: PackedInt32Array = PackedInt32Array();
  private places: PackedVector3Array = PackedVector3Array();
  private cells: PackedVector2Array = PackedVector2Array();
  private part_ends: PackedInt32Array = PackedInt32Array();
  // The z at which the hitter first touches a point, and the least and greatest z of any.
  private first_touch: float = INF;
  private nearest: float = INF;
  private furthest: float = -INF;
  private slide: float = 0.0;

  static create(of: _Hit, all_parts: _Part[]): _Imprint {
    const imprint: _Imprint = new _Imprint();
    imprint.hit = of;
    imprint.parts = all_parts;
    imprint.noise.fractal_octaves = 1;
    imprint.noise.noise_type = FastNoiseLite.TYPE_SIMPLEX;
    imprint.noise.frequency = 1.0;
    imprint.noise.seed = of.folds_seed;
    if (of.kind === _Hit.Kind.BLAST) imprint.first_touch = 0.0;
    imprint.is_done = all_parts.is_empty();
    return imprint;
  }

  advance(budget: _Budget, max_depth: float): void {
    while (!this.is_done && budget.has_room()) {
      if (this.stamp === null) {
        if (!budget.fits(this.hit.heights.size() * _Stamp.CELL_COST)) return;
        this.stamp = _Stamp.create(this.hit);
        budget.spend(this.stamp.cells.size() * _Stamp.CELL_COST + _Imprint.START_COST);
        this.gather();
      } else if (this.is_pushing) {
        this.push_some(budget, max_depth);
      } else {
        this.search_some(budget);
      }
    }
  }

  private to_map(part: _Part): Transform3D {
    return gd.ops.mul(this.hit.frame().affine_inverse(), part.to_model);
  }

  private gather(): void {
    const part: _Part = this.parts[this.part_index];
    const area: Rect2 = this.hit.area;
    const front: float = _Imprint.PROTRUSION + this.hit.push.length() * 2.0;
    const length: float = front + maxf(_Imprint.RECESS, this.hit.radius) + this.hit.zone;
    const box: AABB = gd.ops.mul(
      this.to_map(part).affine_inverse(),
      AABB(Vector3(area.position.x, area.position.y, -front), Vector3(area.size.x, area.size.y, length)),
    );
    this.candidates = part.field.near(box.get_center(), gd.ops.mul(box.size, 0.5));
    this.cursor = 0;
  }

  private search_some(budget: _Budget): void {
    const end: int = mini(
      this.cursor + budget.allows(_Imprint.SEARCH_COST + _Imprint.KEEP_COST),
      this.candidates.size(),
    );
    const kept: int = this.points.size();
    this.search(this.parts[this.part_index], this.candidates.slice(this.cursor, end));
    budget.spend((end - this.cursor) * _Imprint.SEARCH_COST + (this.points.size() - kept) * _Imprint.KEEP_COST);
    this.cursor = end;
    if (end < this.candidates.size()) return;
    this.part_ends.append(this.points.size());
    this.moved.append(PackedInt32Array());
    this.part_index += 1;
    if (this.part_index < this.parts.size()) this.gather();
    else this.begin_pushing();
  }

  private search(part: _Part, some: PackedInt32Array): void {
    const rest: PackedVector3Array = part.field.topology.points;
    const offsets: PackedVector3Array = part.field.kept;
    const map: PackedVector2Array = this.stamp!.cells;
    const side: int = this.stamp!.side;
    const last: float = side - 1.0;
    const into_map: Transform3D = this.to_map(part);
    const corner: Vector2 = this.hit.area.position;
    const density: Vector2 = gd.ops.div(Vector2(last, last), this.hit.area.size);
    const reach: float = this.hit.zone + _Imprint.SKIN;
    const miss: float = this.hit.kind === _Hit.Kind.BLAST ? 0.0 : this.hit.push.length() * 1.99;
    let touch: float = this.first_touch;
    for (const point of some) {
      const place: Vector3 = gd.ops.mul(into_map, gd.ops.add(rest[point], offsets[point]));
      if (place.z > touch + reach) continue;
      const x: float = (place.x - corner.x) * density.x;
      const y: float = (place.y - corner.y) * density.y;
      if (x < 0.0 || y < 0.0 || x >= last || y >= last) continue;
      const at: int = int(y) * side + int(x);
      const across: float = x - int(x);
      const cell: Vector2 = map[at]
        .lerp(map[at + 1], across)
        .lerp(map[at + side].lerp(map[at + side + 1], across), y - int(y));
      if (cell.y < miss) {
        const gap: float = place.z + cell.y;
        if (gap < touch && gap > -_Imprint.PROTRUSION) touch = gap;
      } else if (cell.x <= 0.0) {
        continue;
      }
      if (place.z > this.furthest) this.furthest = place.z;
      if (absf(place.z) < absf(this.nearest)) this.nearest = place.z;
      this.points.append(point);
      this.places.append(place);
      this.cells.append(cell);
    }
    this.first_touch = touch;
  }

  private begin_pushing(): void {
    this.is_pushing = true;
    this.part_index = 0;
    this.cursor = 0;
    // A small hitter can land between the vertices of a coarse mesh.
    if (this.first_touch === INF) this.first_touch = this.nearest;
    this.is_done = !(this.first_touch <= maxf(_Imprint.RECESS, this.hit.radius));
    if (this.is_done) return;
    this.hit.found_at = this.first_touch;
    let all: int = 0;
    for (const part of this.parts) all += part.field.kept.size();
    // A model thinner than the zone would slide away whole, so what all its points would move is taken off.
    const t: float = clampf(1.0 - (this.furthest - this.first_touch - this.skin()) / this.hit.zone, 0.0, 1.0);
    if (this.points.size() === all) this.slide = this.stamp!.shallowest * t * t;
  }

  // A panel's two faces move as one, unless a flat hitter presses all that it meets into its plane.
  private skin(): float {
    return this.stamp!.side > 2 ? minf(this.hit.push.length() * 0.3, _Imprint.SKIN) : 0.0;
  }

  private push_some(budget: _Budget, max_depth: float): void {
    const part: _Part = this.parts[this.part_index];
    const end: int = mini(this.cursor + budget.allows(_Imprint.PUSH_COST), this.part_ends[this.part_index]);
    const pushed: PackedInt32Array = PackedInt32Array();
    const steps: PackedVector3Array = PackedVector3Array();
    this.find_steps(part, end, pushed, steps);
    const from_map: Transform3D = Transform3D(this.to_map(part).basis.inverse(), Vector3.ZERO);
    this.moved[this.part_index].append_array(
      part.field.push(pushed, gd.ops.mul(from_map, steps), part.to_model.basis, max_depth, this.hit.spring_back),
    );
    budget.spend(pushed.size() * _Imprint.PUSH_COST + (end - this.cursor) * _Imprint.SEARCH_COST * 0.3);
    this.cursor = end;
    if (end === this.part_ends[this.part_index]) this.part_index += 1;
    this.is_done = this.part_index === this.parts.size();
  }

  private find_steps(part: _Part, end: int, pushed: PackedInt32Array, steps: PackedVector3Array): void {
    const depth: float = this.hit.push.length();
    const zone: float = this.hit.zone;
    const rigid_depth: float = this.skin();
    const is_solid: boolean = this.hit.kind === _Hit.Kind.IMPACT;
    const crumple: float = this.hit.crumple;
    const middle: Vector2 = this.hit.area.get_center();
    const width: Vector2 = this.hit.area.size;
    // Folds lie across the push. The mesh needs a few vertices to each, or they come out as spikes.
    const edge: float = part.field.topology.typical_edge * pow(absf(part.to_model.basis.determinant()), 1.0 / 3.0);
    const fold: float = maxf(zone * _Imprint.FOLD_LENGTH, edge * 2.5);
    const creases: float = 1.0 / maxf(this.hit.radius * _Imprint.CREASE_LENGTH, edge * 3.0);
    const frequency: Vector3 = Vector3(creases * 0.6, creases * 0.6, 1.0 / fold);
    for (const index of range(this.cursor, end)) {
      const place: Vector3 = this.places[index];
      const cell: Vector2 = this.cells[index];
      const z: float = place.z - this.first_touch;
      const t: float = minf(1.0 - (absf(z) - rigid_depth) / zone, 1.0);
      let move: float = t > 0.0 ? cell.x * t * t : 0.0;
      if (z < 0.0 && is_solid && cell.y < depth * 1.99) {
        // The surface rises to meet the hitter's flank here. What lies beyond the hitter is left alone.
        const flank: float = depth - cell.y - z * _Imprint.CRUSH;
        move = maxf(move, flank) * clampf(1.0 + (z + cell.y) / _Imprint.PROTRUSION, 0.0, 1.0);
      }
      if (move <= this.slide) continue;
      let step: Vector3 = Vector3(0.0, 0.0, move - this.slide);
      if (crumple > 0.0) {
        // The absolute value folds the noise into creases. They fade where the hitter presses the surface smooth, and
        // are the same at every z, or one panel could be pushed past the next.
        const loose: float = is_solid ? minf(((cell.y + cell.x - depth) / depth) * 3.0, 1.0) : 1.0 - cell.x / depth;
        if (loose > 0.02)
          step = gd.ops.mul(
            step,
            1.0 - crumple * loose * absf(this.noise.get_noise_2d(place.x * creases, place.y * creases)),
          );
        // Folds rise away from the stamp's middle, behind the surface that it touches.
        const height: float = crumple * cell.x * _Imprint.FOLD_HEIGHT * clampf(minf(5.0 - 5.0 * t, 2.0 * t), 0.0, 1.0);
        if (height > 0.0) {
          const outward: Vector2 = gd.ops.div(gd.ops.sub(Vector2(place.x, place.y), middle), width);
          const ridge: float = 0.42 - absf(this.noise.get_noise_3dv(gd.ops.mul(place, frequency)));
          const bulge: float = (height * ridge) / (outward.length() + 0.05);
          step = Vector3(outward.x * bulge, outward.y * bulge, step.z);
        }
      }
      pushed.append(this.points[index]);
      steps.append(step);
    }
  }
}

export namespace _Imprint {
  /** In metres: how far the meshes may stick out of their collision shape, and lie within it, and still be hit. */
  export const PROTRUSION: float = 0.25;
  export const RECESS: float = 0.5;
  /** In metres: the thickest panel that keeps its thickness. */
  export const SKIN: float = 0.03;
  /** The share of its length that metal loses at the hitter, which is the slope of t² there. */
  export const CRUSH: float = 0.77;
  /** As shares of the zone, of the hit's radius, and of the stamp's depth. */
  export const FOLD_LENGTH: float = 0.45;
  export const CREASE_LENGTH: float = 0.85;
  export const FOLD_HEIGHT: float = 0.8;
  /** For each hit, and then for each point that is looked at, kept and moved. */
  export const START_COST: float = 400.0;
  export const SEARCH_COST: float = 0.7;
  export const KEEP_COST: float = 0.9;
  export const PUSH_COST: float = 2.2;
}
