import { _Topology } from './topology';

/** A patch of neighbouring triangles that becomes one collision shape. */
export class _Piece extends RefCounted {
  /** The points that the shape is made from: three to a triangle, or those of a hull. */
  points: PackedInt32Array = PackedInt32Array();

  /** Keeps a bounded number of the points: the outermost, then an even spread of the rest. */
  reduce_to_hull(topology: _Topology): void {
    const all: PackedInt32Array = PackedInt32Array();
    this.points.sort();
    for (const point of this.points) {
      if (all.is_empty() || all[all.size() - 1] !== point) all.append(point);
    }
    this.points = all;
    if (all.size() <= _Piece.HULL_POINTS) return;
    this.points = PackedInt32Array();
    // Half of the 26 directions to a cube's faces, edges and corners; each gives two points.
    for (const code of range(13)) {
      const direction: Vector3 = Vector3((code % 3) - 1, (floori(code / 3.0) % 3) - 1, floori(code / 9.0) - 1);
      this.keep_extremes(all, topology.points, direction);
    }
    const spare: int = _Piece.HULL_POINTS - this.points.size();
    for (const index of range(spare)) this.keep(all[floori(((index + 0.5) * all.size()) / spare)]);
  }

  places(topology: _Topology, offsets: PackedVector3Array): PackedVector3Array {
    const rest: PackedVector3Array = topology.points;
    const result: PackedVector3Array = PackedVector3Array();
    for (const point of this.points) result.append(gd.ops.add(rest[point], offsets[point]));
    return result;
  }

  private keep_extremes(all: PackedInt32Array, rest: PackedVector3Array, direction: Vector3): void {
    let lowest: int = 0;
    let highest: int = 0;
    let low: float = INF;
    let high: float = -INF;
    for (const point of all) {
      const along: float = rest[point].dot(direction);
      if (along < low) {
        low = along;
        lowest = point;
      }
      if (along > high) {
        high = along;
        highest = point;
      }
    }
    this.keep(lowest);
    this.keep(highest);
  }

  private keep(point: int): void {
    if (!this.points.has(point)) this.points.append(point);
  }
}

export namespace _Piece {
  export const HULL_POINTS: int = 47;
}
