import { _Grid } from './grid';

/** The untouched surface: flat, or a height map resampled so that each of its cells is a whole number of the grid's. */
export class _Hills extends RefCounted {
  /** Null when flat. Heights are in `unit`s, as a physics shape that is scaled evenly needs them. */
  image: Image | null = null;
  unit: float = 1.0;
  /** The grid's cells to one of the map's. A power of two. */
  stride: int = 1;
  lowest: float = 0.0;
  highest: float = 0.0;
  private heights: PackedFloat32Array = PackedFloat32Array();
  private cells: Vector2i = Vector2i.ONE;

  /** Null if a height is NaN or out of range. */
  static create(map: Image, metres: float, grid: _Grid): _Hills | null {
    const hills: _Hills = new _Hills();
    const pixel: float = minf(float(grid.cells.x) / map.get_width(), float(grid.cells.y) / map.get_height());
    const longest: int = maxi(grid.cells.x, grid.cells.y);
    while (hills.stride < _Grid.SIDE && (hills.stride * 2 <= pixel || longest > hills.stride * _Hills.MAX_CELLS))
      hills.stride *= 2;
    hills.cells = Vector2i(gd.ops.div(Vector2(grid.cells), hills.stride));
    hills.unit = grid.cell.x * hills.stride;

    const copy: Image = map.duplicate() as Image;
    if (copy.is_compressed()) copy.decompress();
    copy.clear_mipmaps();
    copy.convert(Image.FORMAT_RF);
    copy.resize(hills.cells.x + 1, hills.cells.y + 1, Image.INTERPOLATE_BILINEAR);
    const values: PackedFloat32Array = copy.get_data().to_float32_array();
    const per_unit: float = 1.0 / hills.unit;
    let low: float = INF;
    let high: float = -INF;
    for (const index of range(values.size())) {
      const height: float = values[index] * metres;
      if (!(absf(height) <= _Hills.MAX_HEIGHT)) return null;
      if (height < low) low = height;
      if (height > high) high = height;
      values[index] = height * per_unit;
    }
    copy.set_data(copy.get_width(), copy.get_height(), false, Image.FORMAT_RF, values.to_byte_array());
    hills.image = copy;
    hills.heights = values;
    hills.lowest = low;
    hills.highest = high;
    return hills;
  }

  /** In metres, at a point of the grid. */
  height_at(point: Vector2): float {
    if (this.image === null) return 0.0;
    const at: Vector2 = gd.ops.div(point, this.stride).clamp(Vector2.ZERO, Vector2(this.cells));
    const corner: Vector2i = Vector2i(mini(int(at.x), this.cells.x - 1), mini(int(at.y), this.cells.y - 1));
    const row: int = this.cells.x + 1;
    const within: Vector2 = gd.ops.sub(at, Vector2(corner));
    return _Grid.on_triangle(this.heights, corner.y * row + corner.x, row, within) * this.unit;
  }

  /** The rise for each metre along x and z. */
  slope_at(point: Vector2, cell: Vector2): Vector2 {
    if (this.image === null) return Vector2.ZERO;
    const x: float = this.height_at(Vector2(point.x + 1.0, point.y)) - this.height_at(Vector2(point.x - 1.0, point.y));
    const z: float = this.height_at(Vector2(point.x, point.y + 1.0)) - this.height_at(Vector2(point.x, point.y - 1.0));
    return Vector2((x * 0.5) / cell.x, (z * 0.5) / cell.y);
  }

  /** In metres, at each of a chunk's points. */
  under_chunk(chunk: Vector2i): PackedFloat32Array {
    const result: PackedFloat32Array = PackedFloat32Array();
    result.resize(_Grid.ROW * _Grid.ROW);
    if (this.image === null) return result;
    // height_at(), without its calls: this runs a thousand times whenever a wheel enters a new chunk.
    const map: PackedFloat32Array = this.heights;
    const row: int = this.cells.x + 1;
    const scale: float = 1.0 / this.stride;
    const columns: PackedInt32Array = PackedInt32Array();
    const shares: PackedFloat64Array = PackedFloat64Array();
    for (const x of range(_Grid.ROW)) {
      const at: float = clampf((chunk.x * _Grid.SIDE + x - 1) * scale, 0.0, this.cells.x);
      columns.append(mini(int(at), this.cells.x - 1));
      shares.append(at - columns[x]);
    }
    for (const z of range(_Grid.ROW)) {
      const at: float = clampf((chunk.y * _Grid.SIDE + z - 1) * scale, 0.0, this.cells.y);
      const line: int = mini(int(at), this.cells.y - 1);
      const v: float = at - line;
      for (const x of range(_Grid.ROW)) {
        const index: int = line * row + columns[x];
        const u: float = shares[x];
        const back: float = 1.0 - u - v;
        const height: float =
          back >= 0.0
            ? map[index] * back + map[index + 1] * u + map[index + row] * v
            : map[index + 1] * (1.0 - v) + map[index + row] * (1.0 - u) - map[index + row + 1] * back;
        result[z * _Grid.ROW + x] = height * this.unit;
      }
    }
    return result;
  }
}

export namespace _Hills {
  /** On a side. Each costs about 12 bytes, in the picture and the collision together. */
  export const MAX_CELLS: int = 1024;
  export const MAX_HEIGHT: float = 10000.0;
}
