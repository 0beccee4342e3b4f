import { _Subdivision } from '../geometry/subdivision';
import { _Topology } from '../geometry/topology';
import { _Surface } from './surface';

/** The slow part of preparing a mesh: checking, subdividing and linking it. It uses no server, so any thread may run it. */
export class _Preparation extends RefCounted {
  /** The surfaces that dent. */
  surfaces: _Surface[] = [];
  scale: Vector3 = Vector3.ONE;
  max_edge: float = 0.0;
  /** Those of all surfaces, numbered through. */
  positions: PackedVector3Array = PackedVector3Array();
  /** Stays null when the mesh cannot be dented. */
  topology: _Topology | null = null;
  warnings: PackedStringArray = PackedStringArray();
  private indices: PackedInt32Array = PackedInt32Array();
  private edge: float = 0.0;

  /** Returns about how many triangles the mesh will have. */
  examine(): float {
    this.join();
    for (const position of this.positions) {
      if (position.is_finite()) continue;
      this.warnings.append('will not dent: one of its vertices is NaN or infinite.');
      this.surfaces = [];
      return 0.0;
    }
    if (this.max_edge === 0.0) return this.indices.size() / 3.0;
    const size: Vector2 = _Subdivision.measure(this.positions, this.indices, this.scale, this.max_edge);
    this.edge = maxf(this.max_edge, 0.000001);
    while (_Subdivision.most_added(size, this.edge) > _Preparation.MAX_ADDED_TRIANGLES) this.edge *= 1.1;
    if (this.edge > this.max_edge) this.warn_of_edge();
    return this.indices.size() / 3.0 + _Subdivision.most_added(size, this.edge) * 0.75;
  }

  build(): void {
    if (this.surfaces.is_empty()) return;
    if (this.max_edge > 0.0) {
      const planned: float = this.edge;
      while (!this.subdivide()) this.edge *= 1.5;
      if (this.edge > planned) this.warn_of_edge();
      this.join();
    }
    const normals: PackedVector3Array = PackedVector3Array();
    for (const surface of this.surfaces) {
      normals.append_array(_Surface.normals_in(surface.arrays));
      normals.resize(surface.first_vertex + surface.positions().size());
    }
    this.topology = _Topology.create(this.positions, normals, this.indices, this.surfaces.size());
  }

  examine_and_build(): void {
    this.examine();
    this.build();
  }

  private warn_of_edge(): void {
    this.warnings.append(
      `is too large for this max_edge_length, and is subdivided to ${snappedf(this.edge, 0.001)} m instead.`,
    );
  }

  // Changes nothing and returns false if it would add too many triangles.
  private subdivide(): boolean {
    const results: _Subdivision[] = [];
    let budget: int = _Preparation.MAX_ADDED_TRIANGLES;
    for (const surface of this.surfaces) {
      const result: _Subdivision | null = _Subdivision.create(
        surface.positions(),
        surface.triangles,
        this.scale,
        this.edge,
        budget,
      );
      if (result === null) return false;
      budget = result.cuts_left;
      results.append(result);
    }
    for (const index of range(results.size())) this.surfaces[index].subdivide(results[index]);
    return true;
  }

  private join(): void {
    this.positions.clear();
    this.indices.clear();
    for (const surface of this.surfaces) {
      const first: int = this.positions.size();
      surface.first_vertex = first;
      this.positions.append_array(surface.positions());
      if (first === 0) this.indices.append_array(surface.triangles);
      else for (const index of surface.triangles) this.indices.append(first + index);
    }
  }
}

export namespace _Preparation {
  export const MAX_ADDED_TRIANGLES: int = 200000;
}
