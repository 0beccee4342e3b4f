import { _Hollow } from '../../terrain/hollow';

/** The cells whose centres lie in some convex outlines. A part thinner than a cell still gets an unbroken line of them. */
export class _Stencil extends RefCounted {
  cells: Rect2i = Rect2i();
  /** Row by row, 1 for those cells. */
  mask: PackedByteArray = PackedByteArray();

  /** The outlines are in cells. The stencil is empty if there are none, and null if they cover more than MAX_CELLS. */
  static create(outlines: PackedVector2Array[]): _Stencil | null {
    const stencil: _Stencil = new _Stencil();
    if (outlines.is_empty()) return stencil;
    let box: Rect2 = _Hollow.box_of(outlines[0]);
    for (const outline of outlines) box = box.merge(_Hollow.box_of(outline));
    if (!((box.size.x + 1.0) * (box.size.y + 1.0) <= _Stencil.MAX_CELLS)) return null;
    const corner: Vector2 = box.position.floor();
    const end: Vector2 = gd.ops.add(box.end.floor(), Vector2.ONE);
    stencil.cells = Rect2i(Vector2i(corner), Vector2i(gd.ops.sub(end, corner)));
    stencil.mask.resize(stencil.cells.get_area());
    const to_corner: Transform2D = Transform2D(0.0, gd.ops.minus(corner));
    const mirror: Transform2D = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO);
    for (const outline of outlines) {
      const near: PackedVector2Array = gd.ops.mul(to_corner, outline);
      stencil._scan(near, 1, stencil.cells.size.x, stencil.cells.size.x);
      stencil._scan(gd.ops.mul(mirror, near), stencil.cells.size.x, 1, stencil.cells.size.y);
    }
    return stencil;
  }

  /** Each row's stretches of cells. */
  stretches(): Rect2i[] {
    const found: Rect2i[] = [];
    const width: int = this.cells.size.x;
    for (const y of range(this.cells.size.y)) {
      const row: PackedByteArray = this.mask.slice(y * width, (y + 1) * width);
      row.append(0);
      let first: int = row.find(1);
      while (first >= 0) {
        const end: int = row.find(0, first);
        found.append(Rect2i(this.cells.position.x + first, this.cells.position.y + y, end - first, 1));
        first = row.find(1, end);
      }
    }
    return found;
  }

  // Marks the outline along the middle of each row. The strides say how rows lie in the mask, so columns are done alike.
  private _scan(outline: PackedVector2Array, along: int, across: int, length: int): void {
    const box: Rect2 = _Hollow.box_of(outline);
    for (const row of range(ceili(box.position.y - 0.5), ceili(box.end.y - 0.5))) {
      const middle: float = row + 0.5;
      let low: float = INF;
      let high: float = -INF;
      let previous: Vector2 = outline[outline.size() - 1];
      for (const point of outline) {
        if ((point.y - middle) * (previous.y - middle) <= 0.0 && point.y !== previous.y) {
          const x: float = lerpf(previous.x, point.x, (middle - previous.y) / (point.y - previous.y));
          low = minf(low, x);
          high = maxf(high, x);
        }
        previous = point;
      }
      if (low > high) continue;
      let first: int = ceili(low - 0.5);
      let end: int = ceili(high - 0.5);
      if (end <= first) {
        first = clampi(floori((low + high) * 0.5), 0, length - 1);
        end = first + 1;
      }
      for (const cell of range(first, end)) this.mask[row * across + cell * along] = 1;
    }
  }
}

export namespace _Stencil {
  /** 512 by 512. Every move of a cell costs a pass over them. */
  export const MAX_CELLS: float = 262144.0;
}
