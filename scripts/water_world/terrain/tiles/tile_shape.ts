/** What one tile of a TileSet means to the water. */
export class _TileShape extends RefCounted {
  /** False for a tile that the TileSet lacks. */
  exists: boolean = false;
  /** Null for a scene tile. */
  data: TileData | null = null;
  /** The cells it blocks, from its top left one. */
  blocked: Vector2i[] = [];
  /** The part that blocks, in cells from its top left corner. */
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

  /** Takes the part that blocks, in tiles from its top left corner. */
  cover(in_tiles: PackedVector2Array[], per_tile: int): void {
    let box: Rect2 = Rect2(0.5, 0.5, 0.0, 0.0);
    for (const outline of in_tiles) {
      this.outlines.append(gd.ops.mul(Transform2D.IDENTITY.scaled(Vector2(per_tile, per_tile)), outline));
      for (const point of outline) box = box.expand(point);
    }
    // A polygon that was drawn a little past its tile's edge reaches no neighbour.
    const limit: int = Rect2(-0.1, -0.1, 1.2, 1.2).encloses(box) ? 0 : _TileShape.MAX_REACH;
    const first: Vector2i = Vector2i(box.position.floor()).maxi(-limit);
    const end: Vector2i = Vector2i(box.end.ceil()).mini(limit + 1);
    for (const y of range(first.y * per_tile, end.y * per_tile)) {
      for (const x of range(first.x * per_tile, end.x * per_tile)) {
        const cell: Vector2i = Vector2i(x, y);
        const least: float = cell === Vector2i.ZERO ? 0.0 : _TileShape.MIN_COVERAGE;
        if (per_tile === 1 ? this._share_of(cell) > least : this._blocks_part(cell)) this.blocked.append(cell);
      }
    }
    if (this.blocked.is_empty()) this.blocked.append(Vector2i(per_tile >> 1, per_tile >> 1));
  }

  /** Whether it leaves part of a cell that it blocks open. */
  has_gap(): boolean {
    for (const cell of this.blocked) {
      if (this._share_of(cell) < 0.99) return true;
    }
    return false;
  }

  /** One of the cells that it blocks as BITS rows, with a bit set for each column that it leaves open. */
  open_rows(cell: Vector2i): PackedByteArray {
    if (this._rows.has(cell)) return this._rows.get(cell);
    const rows: PackedByteArray = PackedByteArray();
    rows.resize(_TileShape.BITS);
    const side: float = 1.0 / _TileShape.BITS;
    for (const row of range(_TileShape.BITS)) {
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

  private _share_of(cell: Vector2i): float {
    return _TileShape.area_in(this.outlines, Rect2(Vector2(cell), Vector2.ONE));
  }

  // A cell of a tile that is cut up blocks when half of it is covered. With less it is open, unless what covers it is
  // not the rim of a solid neighbour but a thin floor or wall, which must hold water.
  private _blocks_part(cell: Vector2i): boolean {
    const share: float = this._share_of(cell);
    if (share > 0.499 || share < 0.02) return share > 0.499;
    const ways: Vector2i[] = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT];
    let most: float = 0.0;
    let leans_to: Vector2i = Vector2i.ZERO;
    for (const way of ways) {
      const half: Rect2 = Rect2(gd.ops.add(Vector2(cell), gd.ops.mul(Vector2(way), 0.5)), Vector2.ONE);
      const covered: float = _TileShape.area_in(this.outlines, half.intersection(Rect2(Vector2(cell), Vector2.ONE)));
      const backed: float = covered + 0.001 * this._share_of(gd.ops.add(cell, way));
      if (backed > most) leans_to = way;
      most = maxf(most, backed);
    }
    return this._share_of(gd.ops.add(cell, leans_to)) < 0.5;
  }
}

export namespace _TileShape {
  /** A row fits in a byte. */
  export const BITS: int = 8;
  /** A large tile blocks another cell when it covers more than this: a 2 x 2 tile covers a quarter of its corners. */
  export const MIN_COVERAGE: float = 0.2;
  /** Every read of tiles takes in this many tiles around it when such a tile exists, so it is kept small. */
  export const MAX_REACH: int = 8;
}
