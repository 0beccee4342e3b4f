/** Says what each cell of a new world holds, and turns that into chunks. */
export class _CellSource extends RefCounted {
  /** AIR, a tile number, or -1 minus a liquid. The same cell must always give the same answer. */
  cell_at(_x: int, _y: int): int {
    return _CellSource.AIR;
  }

  /** The source to ask for the next chunk, for one that passes the work on. */
  for_next_chunk(): _CellSource {
    return this;
  }

  /**
   * The cells of a chunk, row by row, with the liquid of each column already dropped onto its floor. No lake then
   * starts in mid-air, where it would be seen to fall and where it costs the most to simulate.
   */
  chunk(cx: int, cy: int, size: int): PackedInt64Array {
    const values: PackedInt64Array = PackedInt64Array();
    values.resize(size * size);
    const top: int = cy * size;
    const band_top: int = top - posmod(top, _CellSource.BAND);
    const column: PackedInt64Array = PackedInt64Array();
    column.resize(_CellSource.BAND);
    const first: int = top - band_top;
    for (const offset of range(size)) {
      const x: int = cx * size + offset;
      for (const row of range(first, first + size)) column[row] = this.cell_at(x, band_top + row);
      // The open stretches that cross the chunk's top and bottom are needed whole.
      let start: int = first;
      while (start > 0 && column[start] <= _CellSource.AIR) {
        start -= 1;
        column[start] = this.cell_at(x, band_top + start);
      }
      let end: int = first + size - 1;
      while (end < _CellSource.BAND - 1 && column[end] <= _CellSource.AIR) {
        end += 1;
        column[end] = this.cell_at(x, band_top + end);
      }
      _CellSource._drop(column, start, end);
      for (const row of range(size)) values[row * size + offset] = column[first + row];
    }
    return values;
  }

  private static _drop(column: PackedInt64Array, start: int, end: int): void {
    let lowest_air: int = end;
    for (const row of range(end, start - 1, -1)) {
      const value: int = column[row];
      if (value > _CellSource.AIR) {
        lowest_air = row - 1;
      } else if (value < _CellSource.AIR) {
        column[row] = _CellSource.AIR;
        column[lowest_air] = value;
        lowest_air -= 1;
      }
    }
  }
}

export namespace _CellSource {
  export const AIR: int = 0;
  /** Liquid drops within bands of this many rows, so an open sky costs a bounded search, alike for every chunk size. */
  export const BAND: int = 64;
}
