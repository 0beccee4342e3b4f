/** What one tile of a TileSet means to the water. */
export class _TileShape extends RefCounted {
  /** False for a tile that the TileSet lacks. */
  exists: boolean = false;
  /** Null for a scene tile. */
  data: TileData | null = null;
  /** The cells it blocks, relative to its own. */
  blocked: Vector2i[] = [];
  /** The part that blocks, in cells from the top left corner of its own. None means the whole cell. */
  outlines: PackedVector2Array[] = [];
  indestructible: boolean = false;
  private _rows: Dictionary<Vector2i, PackedByteArray> = Dictionary<Vector2i, PackedByteArray>();

  /** The area that outlines share with a rectangle. */
  static area_in(shapes: PackedVector2Array[], rect: Rect2): float {
    let area: float = 0.0;
    for (const outline of shapes) {
      for (const piece of Geometry2D.intersect_polygons(outline, _TileShape.corners(rect))) {
        for (const at of range(piece.size())) area += 0.5 * piece[at].cross(piece[(at + 1) % piece.size()]);
      }
    }
    return area;
  }

  static corners(rect: Rect2): PackedVector2Array {
    const start: Vector2 = rect.position;
    return PackedVector2Array([start, Vector2(rect.end.x, start.y), rect.end, Vector2(start.x, rect.end.y)]);
  }

  /** Whether it leaves part of a cell that it blocks open. */
  has_gap(): boolean {
    for (const cell of this.blocked) {
      if (!this.outlines.is_empty() && _TileShape.area_in(this.outlines, Rect2(Vector2(cell), Vector2.ONE)) < 0.99)
        return true;
    }
    return false;
  }

  /** One of the cells that it blocks as BITS rows, with a bit set for each column that it leaves open. */
  open_rows(cell: Vector2i): PackedByteArray {
    if (this._rows.has(cell)) return this._rows.get(cell);
    const rows: PackedByteArray = PackedByteArray();
    rows.resize(_TileShape.BITS);
    const side: float = 1.0 / _TileShape.BITS;
    for (const row of range(this.outlines.is_empty() ? 0 : _TileShape.BITS)) {
      for (const column of range(_TileShape.BITS)) {
        // A fifth of a bit closes it, so that even a thin floor holds.
        const covered: float = _TileShape.area_in(
          this.outlines,
          Rect2(cell.x + column * side, cell.y + row * side, side, side),
        );
        if (covered < 0.2 * side * side) rows[row] += 1 << column;
      }
    }
    this._rows.set(cell, rows);
    return rows;
  }
}

export namespace _TileShape {
  /** A row fits in a byte. */
  export const BITS: int = 8;
}
