import { _Piece } from './piece';
import { _Topology } from './topology';

/** A mesh cut into pieces, so that a dent rebuilds only the collision shapes under it. Instances share it. */
export class _Partition extends RefCounted {
  pieces: _Piece[] = [];
  // The pieces that use each point, as lists linked through `next_use`.
  private first_use: PackedInt32Array = PackedInt32Array();
  private next_use: PackedInt32Array = PackedInt32Array();
  private piece_of_use: PackedInt32Array = PackedInt32Array();

  /** Pieces of a few hundred triangles each, however unevenly the mesh is detailed. */
  static for_triangles(topology: _Topology): _Partition {
    const partition: _Partition = new _Partition();
    const centers: PackedVector3Array = _Partition.face_centers(topology);
    const most: int = maxi(_Partition.PIECE_TRIANGLES, centers.size() >> 8);
    partition.split(topology, centers, PackedInt32Array(range(centers.size())), most);
    partition.link(topology);
    return partition;
  }

  /** One piece for each occupied cell of a grid with `cells` along each axis. */
  static for_hulls(topology: _Topology, cells: Vector3): _Partition {
    const partition: _Partition = new _Partition();
    const centers: PackedVector3Array = _Partition.face_centers(topology);
    const size: Vector3 = gd.ops.sub(topology.high, topology.low).maxf(topology.tolerance);
    const last: Vector3 = gd.ops.sub(cells, Vector3.ONE);
    const piece_in_cell: Dictionary<int, _Piece> = Dictionary<int, _Piece>();
    for (const face of range(centers.size())) {
      const at: Vector3 = gd.ops
        .mul(gd.ops.div(gd.ops.sub(centers[face], topology.low), size), cells)
        .clamp(Vector3.ZERO, last);
      const cell: int = (int(at.z) * int(cells.y) + int(at.y)) * int(cells.x) + int(at.x);
      if (!piece_in_cell.has(cell)) piece_in_cell.set(cell, new _Piece());
      const piece: _Piece = piece_in_cell.get(cell);
      for (const corner of range(face * 3, face * 3 + 3)) piece.points.append(topology.corners[corner]);
    }
    for (const piece of piece_in_cell.values()) {
      piece.reduce_to_hull(topology);
      partition.pieces.append(piece);
    }
    partition.link(topology);
    return partition;
  }

  /** Sets `marks` to 1 for each piece that uses one of the points. */
  mark(points: PackedInt32Array, marks: PackedByteArray): void {
    for (const point of points) {
      let use: int = this.first_use[point];
      while (use >= 0) {
        marks[this.piece_of_use[use]] = 1;
        use = this.next_use[use];
      }
    }
  }

  private static face_centers(topology: _Topology): PackedVector3Array {
    const rest: PackedVector3Array = topology.points;
    const corners: PackedInt32Array = topology.corners;
    const centers: PackedVector3Array = PackedVector3Array();
    for (const first of range(0, corners.size(), 3)) {
      const sum: Vector3 = gd.ops.add(
        gd.ops.add(rest[corners[first]], rest[corners[first + 1]]),
        rest[corners[first + 2]],
      );
      centers.append(gd.ops.div(sum, 3.0));
    }
    return centers;
  }

  // Halves the faces across their longest side, which a sample of them shows well enough.
  private split(topology: _Topology, centers: PackedVector3Array, faces: PackedInt32Array, most: int): void {
    if (faces.size() <= most) {
      const piece: _Piece = new _Piece();
      for (const face of faces) {
        // A triangle with no area stops nothing, and physics engines complain of it.
        if (topology.faces[face].length() === 0.0) continue;
        for (const corner of range(face * 3, face * 3 + 3)) piece.points.append(topology.corners[corner]);
      }
      if (!piece.points.is_empty()) this.pieces.append(piece);
      return;
    }
    let low: Vector3 = centers[faces[0]];
    let high: Vector3 = low;
    for (const index of range(0, faces.size(), 7)) {
      low = low.min(centers[faces[index]]);
      high = high.max(centers[faces[index]]);
    }
    const size: Vector3 = gd.ops.sub(high, low);
    let axis: Vector3 = size.y > size.z ? Vector3(0.0, 1.0, 0.0) : Vector3(0.0, 0.0, 1.0);
    if (size.x > size.dot(axis)) axis = Vector3(1.0, 0.0, 0.0);
    const middle: float = low.lerp(high, 0.5).dot(axis);
    let below: PackedInt32Array = PackedInt32Array();
    let above: PackedInt32Array = PackedInt32Array();
    for (const face of faces) {
      if (centers[face].dot(axis) < middle) below.append(face);
      else above.append(face);
    }
    if (below.is_empty() || above.is_empty()) {
      below = faces.slice(0, faces.size() >> 1);
      above = faces.slice(faces.size() >> 1);
    }
    this.split(topology, centers, below, most);
    this.split(topology, centers, above, most);
  }

  private link(topology: _Topology): void {
    this.first_use.resize(topology.points.size());
    this.first_use.fill(-1);
    for (const piece of range(this.pieces.size())) {
      for (const point of this.pieces[piece].points) {
        const use: int = this.first_use[point];
        if (use >= 0 && this.piece_of_use[use] === piece) continue;
        this.first_use[point] = this.next_use.size();
        this.next_use.append(use);
        this.piece_of_use.append(piece);
      }
    }
  }
}

export namespace _Partition {
  export const PIECE_TRIANGLES: int = 256;
}
