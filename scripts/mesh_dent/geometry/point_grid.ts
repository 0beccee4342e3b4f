/**
 * Finds the points near a place. Each cell holds a linked list, so a point changes cell in constant time.
 * A point outside the grid's box counts to the nearest cell.
 */
export class _PointGrid extends RefCounted {
  private origin: Vector3 = Vector3.ZERO;
  private cells_per_unit: float = 1.0;
  private last_cell: Vector3 = Vector3.ZERO;
  private row: int = 1;
  private layer: int = 1;
  private head: PackedInt32Array = PackedInt32Array();
  private next: PackedInt32Array = PackedInt32Array();
  private previous: PackedInt32Array = PackedInt32Array();
  private cell_of: PackedInt32Array = PackedInt32Array();

  static create(points: PackedVector3Array, low: Vector3, high: Vector3): _PointGrid {
    const grid: _PointGrid = new _PointGrid();
    const size: Vector3 = gd.ops.sub(high, low);
    // The finest grid with no more cells than points, also when the box is flat.
    let cell: float = maxf(size.length() / maxi(points.size(), 1), 0.000001);
    while ((size.x / cell + 1.0) * (size.y / cell + 1.0) * (size.z / cell + 1.0) > points.size() + 8) cell *= 1.1;
    grid.origin = low;
    grid.cells_per_unit = 1.0 / cell;
    grid.last_cell = gd.ops.mul(size, grid.cells_per_unit).floor();
    grid.row = int(grid.last_cell.x) + 1;
    grid.layer = grid.row * (int(grid.last_cell.y) + 1);
    grid.head.resize(grid.layer * (int(grid.last_cell.z) + 1));
    grid.head.fill(-1);
    grid.next.resize(points.size());
    grid.previous.resize(points.size());
    grid.cell_of.resize(points.size());
    grid.cell_of.fill(-1);
    for (const point of range(points.size())) grid.place(point, points[point]);
    return grid;
  }

  /** A grid of its own. It slices, since `duplicate()` would put the copying off until the first hit. */
  copy(): _PointGrid {
    const grid: _PointGrid = new _PointGrid();
    grid.origin = this.origin;
    grid.cells_per_unit = this.cells_per_unit;
    grid.last_cell = this.last_cell;
    grid.row = this.row;
    grid.layer = this.layer;
    grid.head = this.head.slice(0);
    grid.next = this.next.slice(0);
    grid.previous = this.previous.slice(0);
    grid.cell_of = this.cell_of.slice(0);
    return grid;
  }

  place(point: int, at: Vector3): void {
    const index: Vector3 = gd.ops
      .mul(gd.ops.sub(at, this.origin), this.cells_per_unit)
      .clamp(Vector3.ZERO, this.last_cell);
    const cell: int = int(index.x) + int(index.y) * this.row + int(index.z) * this.layer;
    const old_cell: int = this.cell_of[point];
    if (cell === old_cell) return;
    if (old_cell >= 0) {
      const before: int = this.previous[point];
      const after: int = this.next[point];
      if (before >= 0) this.next[before] = after;
      else this.head[old_cell] = after;
      if (after >= 0) this.previous[after] = before;
    }
    const first: int = this.head[cell];
    if (first >= 0) this.previous[first] = point;
    this.next[point] = first;
    this.previous[point] = -1;
    this.head[cell] = point;
    this.cell_of[point] = cell;
  }

  /** Every point within `reach` of `center` along each axis, and some further off. */
  gather(center: Vector3, reach: Vector3): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    const relative: Vector3 = gd.ops.sub(center, this.origin);
    const low: Vector3 = gd.ops
      .mul(gd.ops.sub(relative, reach), this.cells_per_unit)
      .clamp(Vector3.ZERO, this.last_cell);
    const high: Vector3 = gd.ops
      .mul(gd.ops.add(relative, reach), this.cells_per_unit)
      .clamp(Vector3.ZERO, this.last_cell);
    for (const z of range(int(low.z), int(high.z) + 1)) {
      for (const y of range(int(low.y), int(high.y) + 1)) {
        const start: int = y * this.row + z * this.layer;
        for (const cell of range(start + int(low.x), start + int(high.x) + 1)) {
          let point: int = this.head[cell];
          while (point >= 0) {
            found.append(point);
            point = this.next[point];
          }
        }
      }
    }
    return found;
  }
}
