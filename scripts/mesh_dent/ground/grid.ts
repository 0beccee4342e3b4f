/**
 * The grid of a ground. A point is counted in cells from the corner with the least x and z, and cells are grouped in
 * square chunks. Saves name chunks, so the way a size is divided must never change.
 */
export class _Grid extends RefCounted {
  size: Vector2 = Vector2.ONE;
  chunks: Vector2i = Vector2i.ONE;
  cells: Vector2i = Vector2i.ONE;
  /** In metres. A little under what was asked, so that whole chunks fill the size. */
  cell: Vector2 = Vector2.ONE;
  /** The longer side of a cell. */
  grain: float = 1.0;
  /** The side, in chunks, of the largest squares that fill the ground. A power of two. */
  block: int = 1;

  static create(metres: Vector2, cell_size: float): _Grid {
    const grid: _Grid = new _Grid();
    const least: Vector2i = _Grid.chunks_for(metres, cell_size).clampi(1, _Grid.MAX_CHUNKS);
    grid.chunks = least;
    for (const power of range(1, 7)) {
      const side: int = 1 << power;
      const whole: Vector2i = Vector2i((least.x + side - 1) & -side, (least.y + side - 1) & -side);
      if (whole.x > least.x * _Grid.MAX_EXCESS || whole.y > least.y * _Grid.MAX_EXCESS) break;
      grid.chunks = whole;
      grid.block = side;
    }
    grid.size = metres;
    grid.cells = Vector2i(grid.chunks.x * _Grid.SIDE, grid.chunks.y * _Grid.SIDE);
    grid.cell = gd.ops.div(metres, Vector2(grid.cells));
    grid.grain = maxf(grid.cell.x, grid.cell.y);
    return grid;
  }

  static chunks_for(metres: Vector2, cell_size: float): Vector2i {
    const chunk: float = cell_size * _Grid.SIDE;
    return Vector2i(ceili(metres.x / chunk - 0.001), ceili(metres.y / chunk - 0.001));
  }

  /** The height at `within`, from 0 to 1, of the cell at `index`. It is cut in two as both physics engines cut it. */
  static on_triangle(heights: PackedFloat32Array, index: int, row: int, within: Vector2): float {
    const right: float = heights[index + 1];
    const below: float = heights[index + row];
    const back: float = 1.0 - within.x - within.y;
    if (back >= 0.0) return heights[index] * back + right * within.x + below * within.y;
    return right * (1.0 - within.y) + below * (1.0 - within.x) - heights[index + row + 1] * back;
  }

  /** From the ground's own space to cells. */
  point_at(place: Vector3): Vector2 {
    return Vector2((place.x + this.size.x * 0.5) / this.cell.x, (place.z + this.size.y * 0.5) / this.cell.y);
  }

  place_of(point: Vector2): Vector3 {
    return Vector3(point.x * this.cell.x - this.size.x * 0.5, 0.0, point.y * this.cell.y - this.size.y * 0.5);
  }

  contains(place: Vector3, margin: float): boolean {
    return absf(place.x) <= this.size.x * 0.5 + margin && absf(place.z) <= this.size.y * 0.5 + margin;
  }

  /** The chunks that hold any of `points`, in their own cells or in their ring. */
  chunks_with(points: Rect2i): Vector2i[] {
    const first: Vector2i = Vector2i(
      (points.position.x - 2) >> _Grid.SIDE_BITS,
      (points.position.y - 2) >> _Grid.SIDE_BITS,
    );
    const keys: Vector2i[] = [];
    for (const z of range(maxi(first.y, 0), mini((points.end.y >> _Grid.SIDE_BITS) + 1, this.chunks.y))) {
      for (const x of range(maxi(first.x, 0), mini((points.end.x >> _Grid.SIDE_BITS) + 1, this.chunks.x)))
        keys.append(Vector2i(x, z));
    }
    return keys;
  }

  /** The grid's points between two corners. */
  points_between(low: Vector3, high: Vector3): Rect2i {
    const beyond: Vector2 = Vector2(gd.ops.add(this.cells, Vector2i.ONE));
    const first: Vector2 = this.point_at(low).ceil().clamp(Vector2.ZERO, beyond);
    const end: Vector2 = gd.ops.add(this.point_at(high).floor(), Vector2.ONE).clamp(first, beyond);
    return Rect2i(Vector2i(first), Vector2i(gd.ops.sub(end, first)));
  }
}

export namespace _Grid {
  /** A chunk's side in cells. Larger chunks take Jolt longer to rebuild, and smaller ones need more draw calls. */
  export const SIDE: int = 32;
  export const SIDE_BITS: int = 5;
  /** A chunk's points on a side: its own, and a ring of its neighbours' for normals and collision. */
  export const ROW: int = 35;
  /** On a side. */
  export const MAX_CHUNKS: int = 1024;
  /** How many more chunks than needed a side may get, so that it divides into large blocks. */
  export const MAX_EXCESS: float = 1.15;
}
