import { _Partition } from '../geometry/partition';
import { _Subdivision } from '../geometry/subdivision';
import { _Topology } from '../geometry/topology';
import { _Surface } from './surface';

/** All that is prepared from a mesh and never changes. A hundred barrels share one. */
export class _Source extends RefCounted {
  private static in_use: Dictionary<string, WeakRef> = Dictionary<string, WeakRef>();

  mesh: Mesh | null = null;
  surfaces: _Surface[] = [];
  /** Null when the mesh cannot be dented. */
  topology: _Topology | null = null;
  /** What does not work on this mesh, as sentences that follow its name. */
  warnings: PackedStringArray = PackedStringArray();
  /** The mesh has been edited since. */
  stale: boolean = false;
  private key: string = '';
  private partitions: Dictionary<Vector3, _Partition> = Dictionary<Vector3, _Partition>();

  static of(original: Mesh, scale: Vector3, max_edge: float): _Source {
    // Turning a node changes the last digits of its scale.
    const rounded: Vector3 = max_edge > 0.0 ? scale.abs().snappedf(0.0001) : Vector3.ONE;
    const name: string = `${original.get_instance_id()} ${rounded} ${max_edge}`;
    let source: _Source | null = _Source.in_use.has(name) ? (_Source.in_use.get(name).get_ref() as _Source) : null;
    if (source !== null && !source.stale) return source;
    source = new _Source();
    source.mesh = original;
    source.key = name;
    source.prepare(rounded, max_edge);
    original.changed.connect(source.mark_stale);
    _Source.in_use.set(name, weakref(source));
    return source;
  }

  _notification(what: int): void {
    if (what === _Source.NOTIFICATION_PREDELETE && !this.stale) _Source.in_use.erase(this.key);
  }

  /** The mesh in hulls on a grid of `cells`, or in patches of triangles if that is zero. */
  partition(cells: Vector3): _Partition {
    if (!this.partitions.has(cells)) {
      this.partitions.set(
        cells,
        cells.is_zero_approx() ? _Partition.for_triangles(this.topology!) : _Partition.for_hulls(this.topology!, cells),
      );
    }
    return this.partitions.get(cells);
  }

  private mark_stale(): void {
    if (!this.stale) _Source.in_use.erase(this.key);
    this.stale = true;
  }

  private prepare(scale: Vector3, max_edge: float): void {
    const dentable: _Surface[] = [];
    let vertices: int = 0;
    for (const index of range(this.mesh!.get_surface_count())) {
      const surface: _Surface = _Surface.read(this.mesh!, index);
      this.surfaces.append(surface);
      if (surface.triangles.is_empty()) {
        this.warnings.append(`will not dent on surface ${index}, which is not made of 3D triangles.`);
        continue;
      }
      dentable.append(surface);
      vertices += surface.positions().size();
    }
    if (this.surfaces.is_empty()) this.warnings.append('will not dent: its mesh has no surfaces.');
    if (dentable.is_empty()) return;
    if (vertices > _Source.MAX_VERTICES) {
      this.warnings.append(`will not dent: it has ${vertices} vertices, and the limit is ${_Source.MAX_VERTICES}.`);
      return;
    }
    const positions: PackedVector3Array = PackedVector3Array();
    const indices: PackedInt32Array = PackedInt32Array();
    _Source.join(dentable, positions, indices);
    for (const position of positions) {
      if (position.is_finite()) continue;
      this.warnings.append('will not dent: one of its vertices is NaN or infinite.');
      return;
    }
    if (max_edge > 0.0) {
      let edge: float = _Subdivision.affordable_edge(positions, indices, scale, max_edge, _Source.MAX_ADDED_TRIANGLES);
      while (!_Source.subdivide(dentable, scale, edge)) edge *= 1.5;
      if (edge > max_edge) {
        this.warnings.append(
          `is too large for this max_edge_length, and is subdivided to ${snappedf(edge, 0.001)} m instead.`,
        );
      }
      _Source.join(dentable, positions, indices);
    }
    const normals: PackedVector3Array = PackedVector3Array();
    for (const surface of dentable) {
      normals.append_array(_Surface.normals_in(surface.arrays));
      normals.resize(surface.first_vertex + surface.positions().size());
    }
    this.topology = _Topology.create(positions, normals, indices, dentable.size());
  }

  // Changes nothing and returns false if it would add too many triangles.
  private static subdivide(parts: _Surface[], scale: Vector3, edge: float): boolean {
    const results: _Subdivision[] = [];
    let budget: int = _Source.MAX_ADDED_TRIANGLES;
    for (const surface of parts) {
      const result: _Subdivision | null = _Subdivision.create(
        surface.positions(),
        surface.triangles,
        scale,
        edge,
        budget,
      );
      if (result === null) return false;
      budget = result.cuts_left;
      results.append(result);
    }
    for (const index of range(parts.size())) parts[index].subdivide(results[index]);
    return true;
  }

  // Numbers the vertices of all surfaces through.
  private static join(parts: _Surface[], positions: PackedVector3Array, indices: PackedInt32Array): void {
    positions.clear();
    indices.clear();
    for (const surface of parts) {
      const first: int = positions.size();
      surface.first_vertex = first;
      positions.append_array(surface.positions());
      if (first === 0) indices.append_array(surface.triangles);
      else for (const index of surface.triangles) indices.append(first + index);
    }
  }
}

export namespace _Source {
  export const MAX_VERTICES: int = 1000000;
  export const MAX_ADDED_TRIANGLES: int = 200000;
}
