import { _Chunk } from './chunk';

/** The loaded chunks and the bounds. A cell that is not loaded is a wall. */
export class _Grid extends RefCounted {
  chunk_size: int = 16;
  shift: int = 4;
  mask: int = 15;
  chunks: Dictionary<int, _Chunk> = Dictionary<int, _Chunk>();
  /** The keys of the chunks whose liquid has changed. */
  changed: Dictionary<int, boolean> = Dictionary<int, boolean>();

  /** The bounds; `right` and `bottom` are just outside them. */
  left: int = -_Grid.MAX_COORDINATE;
  top: int = -_Grid.MAX_COORDINATE;
  right: int = _Grid.MAX_COORDINATE + 1;
  bottom: int = _Grid.MAX_COORDINATE + 1;
  /** Whether the cells just outside the sides and the bottom are an open gutter, emptied every step. */
  drains: boolean = false;

  static create(size: int): _Grid {
    const grid: _Grid = new _Grid();
    grid.chunk_size = size;
    grid.mask = size - 1;
    grid.shift = 0;
    while (1 << grid.shift < size) grid.shift += 1;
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

  chunk(cx: int, cy: int): _Chunk | null {
    return this.chunks.get(cx * _Grid.KEY_STRIDE + cy);
  }

  chunk_at(x: int, y: int): _Chunk | null {
    return this.chunks.get((x >> this.shift) * _Grid.KEY_STRIDE + (y >> this.shift));
  }

  /** Where a cell is in its chunk's arrays. */
  index(x: int, y: int): int {
    return ((y & this.mask) << this.shift) + (x & this.mask);
  }

  contains(x: int, y: int): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }

  is_solid(x: int, y: int): boolean {
    const holder: _Chunk | null = this.chunk_at(x, y);
    return holder === null || holder.solid[this.index(x, y)] !== 0;
  }

  is_open(x: int, y: int): boolean {
    return this.contains(x, y) && !this.is_solid(x, y);
  }

  add_chunk(cx: int, cy: int, solid: PackedByteArray): _Chunk {
    const added: _Chunk = new _Chunk();
    added.cx = cx;
    added.cy = cy;
    added.key = _Grid.key(cx, cy);
    added.solid = solid.duplicate();
    this._apply_bounds(added);
    this.chunks.set(added.key, added);
    return added;
  }

  /** Adds to `keys` the chunks that hold column x from `first_y` down to `last_y`. */
  collect_column(keys: Dictionary<int, boolean>, x: int, first_y: int, last_y: int): void {
    const column: int = (x >> this.shift) * _Grid.KEY_STRIDE;
    for (const cy of range(first_y >> this.shift, (last_y >> this.shift) + 1)) keys.set(column + cy, true);
  }

  private _apply_bounds(added: _Chunk): void {
    const x0: int = added.cx * this.chunk_size;
    const y0: int = added.cy * this.chunk_size;
    if (this.contains(x0, y0) && this.contains(x0 + this.mask, y0 + this.mask)) return;
    for (const y of range(y0, y0 + this.chunk_size)) {
      for (const x of range(x0, x0 + this.chunk_size)) {
        if (this.contains(x, y)) continue;
        const gutter: boolean =
          this.drains && x >= this.left - 1 && x <= this.right && y >= this.top && y <= this.bottom;
        added.solid[this.index(x, y)] = gutter ? 0 : 1;
      }
    }
  }
}

export namespace _Grid {
  /** With 24 bits of fraction, heights this large still fit a float's 53 bits. */
  export const MAX_COORDINATE: int = 16777216;
  export const KEY_STRIDE: int = 67108864;
}
