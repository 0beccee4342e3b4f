/**
 * The loaded chunks and the bounds. A cell that is not loaded is a wall. A chunk is a key and some planes that go row by
 * row: an object for each would take more than its planes do.
 */
export class _Grid extends RefCounted {
  chunk_size: int = 16;
  shift: int = 4;
  mask: int = 15;
  /** For each loaded chunk, 1 where liquid cannot be, which includes the cells outside the bounds. */
  readonly chunks: Dictionary<int, PackedByteArray> = Dictionary<int, PackedByteArray>();
  /** Under the simple rules, the liquid in the chunks that have had any. */
  readonly amounts: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
  /** The keys of the chunks whose liquid has changed. */
  readonly changed: Dictionary<int, boolean> = Dictionary<int, boolean>();

  /** The bounds; `right` and `bottom` are just outside them. */
  left: int = -_Grid.MAX_COORDINATE;
  top: int = -_Grid.MAX_COORDINATE;
  right: int = _Grid.MAX_COORDINATE + 1;
  bottom: int = _Grid.MAX_COORDINATE + 1;
  /** Whether the cells just outside the sides and the bottom are an open gutter, emptied every step. */
  drains: boolean = false;

  /** The left, top, right and bottom of the cells on each viewer's screen. */
  screens: PackedInt32Array = PackedInt32Array();

  private readonly _wall: PackedByteArray = PackedByteArray();

  static create(size: int): _Grid {
    const grid: _Grid = new _Grid();
    grid.chunk_size = size;
    grid.mask = size - 1;
    grid.shift = 0;
    while (1 << grid.shift < size) grid.shift += 1;
    grid._wall.resize(size * size);
    grid._wall.fill(1);
    return grid;
  }

  /** One number for a pair of chunk or cell coordinates. Keys sort by x, then by y. */
  static key(x: int, y: int): int {
    return x * _Grid.KEY_STRIDE + y;
  }

  static key_x(packed: int): int {
    return roundi(float(packed) / _Grid.KEY_STRIDE);
  }

  static key_y(packed: int): int {
    return packed - _Grid.key_x(packed) * _Grid.KEY_STRIDE;
  }

  /** The key of the chunk that holds a cell. */
  key_at(x: int, y: int): int {
    return (x >> this.shift) * _Grid.KEY_STRIDE + (y >> this.shift);
  }

  is_loaded(x: int, y: int): boolean {
    return this.chunks.has(this.key_at(x, y));
  }

  /** The solid cells of the chunk that holds a cell. Write to them only if it is loaded. */
  solid_plane_at(x: int, y: int): PackedByteArray {
    return this.chunks.get((x >> this.shift) * _Grid.KEY_STRIDE + (y >> this.shift), this._wall);
  }

  /** Where a cell is in its chunk's arrays. */
  index(x: int, y: int): int {
    return ((y & this.mask) << this.shift) + (x & this.mask);
  }

  contains(x: int, y: int): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }

  is_solid(x: int, y: int): boolean {
    return this.solid_plane_at(x, y)[this.index(x, y)] !== 0;
  }

  is_open(x: int, y: int): boolean {
    return this.contains(x, y) && !this.is_solid(x, y);
  }

  add_chunk(cx: int, cy: int, solid: PackedByteArray): void {
    const plane: PackedByteArray = solid.duplicate();
    this._apply_bounds(plane, cx * this.chunk_size, cy * this.chunk_size);
    this.chunks.set(_Grid.key(cx, cy), plane);
  }

  /** Returns whether it was loaded. */
  remove_chunk(cx: int, cy: int): boolean {
    this.amounts.erase(_Grid.key(cx, cy));
    return this.chunks.erase(_Grid.key(cx, cy));
  }

  /** Adds to `keys` the chunks that hold column x from `first_y` down to `last_y`. */
  collect_column(keys: Dictionary<int, boolean>, x: int, first_y: int, last_y: int): void {
    const column: int = (x >> this.shift) * _Grid.KEY_STRIDE;
    for (const cy of range(first_y >> this.shift, (last_y >> this.shift) + 1)) keys.set(column + cy, true);
  }

  private _apply_bounds(solid: PackedByteArray, x0: int, y0: int): void {
    if (this.contains(x0, y0) && this.contains(x0 + this.mask, y0 + this.mask)) return;
    const size: int = this.chunk_size;
    const gutter: int = int(this.drains);
    for (const y of range(y0, y0 + size)) {
      const row: int = (y - y0) * size - x0;
      const inside: boolean = y >= this.top && y < this.bottom;
      const first: int = inside ? clampi(this.left, x0, x0 + size) : x0;
      const end: int = inside ? clampi(this.right, x0, x0 + size) : x0;
      for (const at of range(row + x0, row + first)) solid[at] = 1;
      for (const at of range(row + end, row + x0 + size)) solid[at] = 1;
      if (y < this.top || y >= this.bottom + gutter || gutter === 0) continue;
      for (const x of range(maxi(x0, this.left - 1), mini(x0 + size, this.right + 1))) {
        if (x < first || x >= end) solid[row + x] = 0;
      }
    }
  }
}

export namespace _Grid {
  /** With 24 bits of fraction, heights this large still fit a float's 53 bits. */
  export const MAX_COORDINATE: int = 16777216;
  /** Four times the coordinate limit, so that a y of either sign never reaches the next x. */
  export const KEY_STRIDE: int = 67108864;
}
