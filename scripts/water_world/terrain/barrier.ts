/** The cells that one WaterBarrier blocks. */
export class _Barrier extends RefCounted {
  cells: Rect2i = Rect2i();
  /** Row by row, 1 for the cells of the rectangle that it blocks. Empty when it blocks them all. */
  mask: PackedByteArray = PackedByteArray();

  static create(around: Rect2i, blocked: PackedByteArray): _Barrier {
    const barrier: _Barrier = new _Barrier();
    barrier.cells = around;
    barrier.mask = blocked;
    return barrier;
  }

  has_point(cell: Vector2i): boolean {
    if (!this.cells.has_point(cell)) return false;
    const corner: Vector2i = this.cells.position;
    return this.mask.is_empty() || this.mask[(cell.y - corner.y) * this.cells.size.x + cell.x - corner.x] !== 0;
  }
}
