import { _Grid } from '../sim/grid';
import { _Extent } from './extent';

/** Where a world's chunks are: between cells, the coordinates of chunks and their keys. */
export class _ChunkMap extends RefCounted {
  size: int = 16;
  shift: int = 4;
  /** The cells simulated. */
  area: Rect2i = Rect2i();

  static coords_of(key: int): Vector2i {
    return Vector2i(_Grid.key_x(key), _Grid.key_y(key));
  }

  static coords_of_all(keys: PackedInt64Array): Vector2i[] {
    const coords: Vector2i[] = [];
    for (const key of keys) coords.append(_ChunkMap.coords_of(key));
    return coords;
  }

  chunk_of(cell: Vector2i): Vector2i {
    return Vector2i(cell.x >> this.shift, cell.y >> this.shift);
  }

  key_at(cell: Vector2i): int {
    return (cell.x >> this.shift) * _Grid.KEY_STRIDE + (cell.y >> this.shift);
  }

  /** Where a cell is in its chunk's planes. */
  index(cell: Vector2i): int {
    return ((cell.y & (this.size - 1)) << this.shift) + (cell.x & (this.size - 1));
  }

  cell_at(key: int, at: int): Vector2i {
    return gd.ops.add(this.area_of(key).position, Vector2i(at & (this.size - 1), at >> this.shift));
  }

  /** The coordinates of the chunks that a rectangle of cells touches. */
  chunks_under(cells: Rect2i): Rect2i {
    if (!cells.has_area()) return Rect2i();
    const first: Vector2i = this.chunk_of(cells.position);
    const last: Vector2i = this.chunk_of(gd.ops.sub(cells.end, Vector2i.ONE));
    return Rect2i(first, gd.ops.sub(last, first)).grow_individual(0, 0, 1, 1);
  }

  /** Every chunk that the simulation may need: it also works on the cells just outside its bounds. */
  chunk_limits(): Rect2i {
    return this.area.has_area() ? this.chunks_under(this.area.grow(1)) : Rect2i();
  }

  /** The cells of all those chunks, in a bounded world. */
  chunks_area(): Rect2i {
    return _Extent.scaled(this.chunk_limits(), this.size);
  }

  chunk_area(coords: Vector2i): Rect2i {
    return Rect2i(coords.x * this.size, coords.y * this.size, this.size, this.size);
  }

  /** The cells of a rectangle of chunks. */
  cells_of(span: Rect2i): Rect2i {
    const corner: Vector2i = this.chunk_area(span.position).position;
    return Rect2i(corner.x, corner.y, span.size.x * this.size, span.size.y * this.size);
  }

  area_of(key: int): Rect2i {
    return this.chunk_area(_ChunkMap.coords_of(key));
  }
}
