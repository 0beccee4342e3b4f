import { _DentField } from '../geometry/dent_field';
import { _Press } from '../geometry/press';
import { _SavedDents } from '../geometry/saved_dents';
import { _Collision } from './collision';
import { _LiveMesh } from './live_mesh';
import { _Part } from './part';
import { _Pose } from './pose';
import { _Source } from './source';
import { _Touch } from './touch';

/** All the parts of one denter, changed as one. Each change reaches the picture at once and marks the collision. */
export class _Model extends RefCounted {
  parts: _Part[] = [];
  collision: _Collision | null = null;
  /** The last press came within a mesh's box, but had no vertex within its radius. */
  missed: boolean = false;
  private spring_time_left: float = 0.0;
  // Kept, so that each is prepared and warned about only once.
  private refused: _Source[] = [];

  /** Keeps the parts that are still right, with their dents, and prepares the others. Returns whether any changed. */
  set_instances(instances: MeshInstance3D[], max_edge: float): boolean {
    const known: Dictionary<MeshInstance3D, _Part> = Dictionary<MeshInstance3D, _Part>();
    for (const part of this.parts) {
      if (part.is_current() && instances.has(part.instance!)) known.set(part.instance!, part);
      else part.restore();
    }
    const wanted: _Part[] = [];
    for (const instance of instances) {
      const part: _Part | null = known.has(instance) ? known.get(instance) : this.prepare(instance, max_edge);
      if (part !== null) wanted.append(part);
    }
    const changed: boolean = wanted !== this.parts;
    this.parts = wanted;
    return changed;
  }

  is_current(): boolean {
    for (const part of this.parts) {
      if (!part.is_current()) return false;
    }
    return !this.parts.is_empty();
  }

  fields(): _DentField[] {
    const all: _DentField[] = [];
    for (const part of this.parts) all.append(part.field);
    return all;
  }

  bounds_in(space: Transform3D): AABB {
    let whole: AABB = AABB();
    for (const part of this.parts) {
      const box: AABB = gd.ops.mul(gd.ops.mul(space.affine_inverse(), part.world_transform()), part.bounds());
      whole = part === this.parts[0] ? box : whole.merge(box);
    }
    return whole;
  }

  /** Returns the number of vertices moved. */
  press(dent: _Press, point: Vector3, push: Vector3): int {
    let vertices: int = 0;
    let aimed: boolean = false;
    let reached: int = 0;
    for (const part of this.parts) {
      if (!part.aim(dent, point, push, dent.radius)) continue;
      const moved: PackedInt32Array = part.field.press(dent);
      const counts: PackedInt32Array = part.field.topology.vertex_counts;
      for (const index of moved) vertices += counts[index];
      aimed = true;
      reached += part.field.points_reached;
      this.apply(part, moved);
    }
    this.missed = aimed && reached === 0;
    return vertices;
  }

  /** Presses a hit in, and moves its point to where that was. Returns the number of vertices moved. */
  take_hit(dent: _Press, hit: _Touch, depth: float, spring_time: float): int {
    const unpose: Transform3D = _Pose.at(hit.point, this.parts).to_bind_pose;
    const direction: Vector3 = gd.ops.mul(unpose.basis, hit.direction).normalized();
    const point: Vector3 = this.onto_surface(gd.ops.mul(unpose, hit.point), direction, dent.radius);
    hit.point = gd.ops.mul(unpose.affine_inverse(), point);
    if (dent.spring_back > 0.0) this.spring_time_left = maxf(spring_time, 0.001);
    return this.press(dent, point, gd.ops.mul(direction, depth));
  }

  /** Advances the spring-back, and returns whether there is more to come. */
  relax(delta: float): boolean {
    if (this.spring_time_left <= 0.0) return false;
    // What remains goes with the square of the time left: quick at first, then easing in.
    const left: float = maxf(1.0 - delta / this.spring_time_left, 0.0);
    this.spring_time_left *= left;
    for (const part of this.parts) {
      if (part.is_current() && part.field.is_springing()) part.show(part.field.relax(1.0 - left * left));
    }
    return left > 0.0;
  }

  repair(share: float): void {
    for (const part of this.parts) this.apply(part, part.field.repair(share));
  }

  limit(max_depth: float): void {
    for (const part of this.parts) this.apply(part, part.field.limit(part.world_transform().basis, max_depth));
  }

  replace(saved: _SavedDents[], max_depth: float): void {
    for (const index of range(this.parts.size())) {
      const part: _Part = this.parts[index];
      const moved: PackedInt32Array = part.field.replace(saved[index].points, saved[index].offsets);
      part.field.limit(part.world_transform().basis, max_depth);
      this.apply(part, moved);
    }
  }

  /** The mean lasting depth over the surface of all parts. */
  mean_depth(): float {
    let sum: float = 0.0;
    let total_area: float = 0.0;
    for (const part of this.parts) {
      const basis: Basis = part.world_transform().basis;
      const area: float = part.field.topology.total_area * pow(absf(basis.determinant()), 2.0 / 3.0);
      sum += area * part.field.mean_depth(basis);
      total_area += area;
    }
    return sum > 0.0 ? sum / total_area : 0.0;
  }

  remove_collision(): void {
    if (this.collision !== null) this.collision.remove();
    this.collision = null;
  }

  /** Gives every instance its original mesh back, and the body its shapes. */
  release(): void {
    this.remove_collision();
    for (const part of this.parts) part.restore();
    this.parts = [];
  }

  // Slides a contact point along `direction` to the meshes, since a collision shape only roughly matches them.
  private onto_surface(point: Vector3, direction: Vector3, radius: float): Vector3 {
    const probe: _Press = new _Press();
    for (const distance of PackedFloat64Array([radius * 0.3, radius, radius * 3.0])) {
      let nearest: Vector3 = Vector3.INF;
      for (const part of this.parts) {
        if (!part.aim(probe, point, direction, distance)) continue;
        const way: Vector3 = part.field.way_to_nearest(probe, distance);
        if (way.length() < nearest.length()) nearest = way;
      }
      if (nearest.is_finite()) return gd.ops.add(point, nearest.project(direction));
    }
    return point;
  }

  private apply(part: _Part, moved: PackedInt32Array): void {
    if (moved.is_empty()) return;
    part.show(moved);
    if (this.collision !== null) this.collision.mark(part, moved);
  }

  private prepare(instance: MeshInstance3D, max_edge: float): _Part | null {
    if (instance.mesh === null || !instance.is_inside_tree()) return null;
    if (instance instanceof SoftBody3D) return null;
    const original: Mesh = _LiveMesh.original_of(instance.mesh);
    if (instance.mesh !== original) instance.mesh = original;
    const source: _Source = _Source.of(original, instance.global_basis.get_scale(), max_edge);
    if (this.refused.has(source)) return null;
    for (const warning of source.warnings) push_warning(`MeshDenter: ${instance.get_path()} ${warning}`);
    if (source.topology !== null) return _Part.create(instance, source);
    this.refused.append(source);
    return null;
  }
}
