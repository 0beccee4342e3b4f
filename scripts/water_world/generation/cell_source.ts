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

  /** Does a little of the work that a cell will need. Returns false when there was none left, so streaming can pace it. */
  prepare(_x: int, _y: int): boolean {
    return false;
  }

  /** The cells of a chunk, row by row. */
  chunk(cx: int, cy: int, size: int): PackedInt64Array {
    const values: PackedInt64Array = PackedInt64Array();
    for (const y of range(cy * size, (cy + 1) * size)) {
      for (const x of range(cx * size, (cx + 1) * size)) values.append(this.cell_at(x, y));
    }
    return values;
  }
}

export namespace _CellSource {
  export const AIR: int = 0;
}
