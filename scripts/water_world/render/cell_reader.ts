import { _Grid } from '../sim/grid';
import { _Liquids } from '../sim/liquids';
import { _ChunkMesh } from './chunk_mesh';
import { _Quads } from './quads';
import { _Reader } from './reader';

/** Reads the simple rules, which keep an amount in each cell. A stack of nearly full cells becomes one quad. */
export class _CellReader extends _Reader {
  private _grid: _Grid = null!;
  private _tilts: boolean = false;

  /** Without `tilts` each column is flat, which is the look of the blocky rules. */
  static create(grid: _Grid, tilts: boolean): _CellReader {
    const reader: _CellReader = new _CellReader();
    reader._grid = grid;
    reader._tilts = tilts;
    return reader;
  }

  read(chunk: _ChunkMesh): void {
    if (!this._grid.amounts.has(chunk.key)) return;
    const size: int = this._grid.chunk_size;
    const columns: PackedFloat64Array[] = [];
    const pools: PackedVector3Array[] = [];
    for (const column of range(-1, size + 1)) {
      columns.append(this._column(chunk.corner.x + column, chunk.corner.y));
      pools.append(_CellReader._pools_in(columns[column + 1]));
    }
    for (const column of range(size)) {
      this._add_streams(column, columns);
      for (const pool of pools[column + 1]) {
        if (pool.y <= 0.0 || pool.x >= size + 1.0) continue;
        let tops: Vector3 = Vector3(pool.x, pool.x, pool.x);
        if (pool.x - pool.z < _CellReader.AIR_GAP) {
          tops = Vector3(_Quads.SUNKEN, _Quads.SUNKEN, _Quads.SUNKEN);
        } else if (this._tilts) {
          tops.x = _CellReader._top_beside(pool, pools[column]);
          tops.z = _CellReader._top_beside(pool, pools[column + 2]);
        }
        this.quads.add_standing(this.quads.slot(column, pool.z, pool.y), _Quads.SURFACE, tops);
      }
    }
  }

  // The amounts in a column, from PADDING cells above a row of chunks to as many below it. SOLID marks a wall.
  private _column(x: int, top: int): PackedFloat64Array {
    const size: int = this._grid.chunk_size;
    const cells: PackedFloat64Array = PackedFloat64Array();
    cells.resize(size + _CellReader.PADDING * 2);
    for (const dy of range(-1, 2)) {
      const y: int = top + dy * size;
      const offset: int = dy * size + _CellReader.PADDING;
      const solid: PackedByteArray = this._grid.solid_plane_at(x, y);
      const amounts: PackedFloat64Array = this._grid.amounts.get(this._grid.key_at(x, y), PackedFloat64Array());
      const holds_any: boolean = !amounts.is_empty();
      const column: int = x & this._grid.mask;
      for (const row of range(maxi(0, -offset), mini(size, cells.size() - offset))) {
        if (solid[row * size + column] !== 0) cells[row + offset] = _CellReader.SOLID;
        else if (holds_any) cells[row + offset] = amounts[row * size + column];
      }
    }
    return cells;
  }

  // Each stretch of standing liquid in a column, as its top, its floor and its ceiling.
  private static _pools_in(cells: PackedFloat64Array): PackedVector3Array {
    const pools: PackedVector3Array = PackedVector3Array();
    const last: int = cells.size() - 1;
    let ceiling: float = _Quads.SUNKEN;
    let top: float = INF;
    for (const row of range(last + 1)) {
      const amount: float = cells[row];
      if (amount <= _Liquids.FILM) {
        if (amount < 0.0) ceiling = row + 1.0 - _CellReader.PADDING;
        continue;
      }
      const below: float = row < last ? cells[row + 1] : _CellReader.SOLID;
      if (amount < _CellReader.FULL && below >= 0.0 && below < _CellReader.FULL) continue;
      const bottom: float = row + 1.0 - _CellReader.PADDING;
      if (top === INF) top = bottom - amount;
      if (below >= _CellReader.FULL) continue;
      pools.append(Vector3(top, bottom, ceiling));
      top = INF;
    }
    return pools;
  }

  private static _top_beside(pool: Vector3, others: PackedVector3Array): float {
    for (const other of others) {
      if (other.x - other.z < _CellReader.AIR_GAP) continue;
      if (other.x < pool.y && other.y > pool.x && absf(other.x - pool.x) < 2.0) return other.x;
    }
    return pool.x;
  }

  // A heap keeps shedding traces just above its surface. Drawn as streams, they would look like spikes.
  private static _is_trace(row: int, column: int, columns: PackedFloat64Array[]): boolean {
    const cells: PackedFloat64Array = columns[column + 1];
    let first: int = row;
    let last: int = row;
    while (last - first < 3 && cells[first - 1] > 0.0) first -= 1;
    while (last - first < 3 && cells[last + 1] > 0.0 && cells[last + 1] < _CellReader.FULL) last += 1;
    const off_a_ledge: boolean = columns[column][first + 1] < 0.0 || columns[column + 2][first + 1] < 0.0;
    return last - first < 3 && cells[last + 1] >= _CellReader.FULL && !off_a_ledge;
  }

  private _add_streams(column: int, columns: PackedFloat64Array[]): void {
    const cells: PackedFloat64Array = columns[column + 1];
    for (const row of range(_CellReader.PADDING, cells.size() - _CellReader.PADDING)) {
      const amount: float = cells[row];
      const above: float = cells[row - 1];
      if (amount < 0.0 || amount >= _CellReader.FULL || (amount === 0.0 && above <= 0.0)) continue;
      const below: float = cells[row + 1];
      const lands: boolean = below < 0.0 || below >= _CellReader.FULL;
      if ((lands ? above <= 0.0 : amount === 0.0) || _CellReader._is_trace(row, column, columns)) continue;
      const y: float = row - _CellReader.PADDING;
      const upper: float = _Quads.stream_width(lands ? above : (amount + maxf(above, 0.0)) * 0.5);
      const lower: float = lands ? upper : _Quads.stream_width((amount + below) * 0.5);
      this.quads.add_stream(column, 0.5, 0, Vector2(y, y + 1.0), Vector2(upper, lower));
      if (lands && above > _Liquids.FILM)
        this.quads.add_spray(Vector2(column + 0.5, y + 1.0 - amount), 0.5, 0, upper * 0.6);
    }
  }
}

export namespace _CellReader {
  export const PADDING: int = 4;
  export const SOLID: float = -1.0;
  /** A cell with this much bears the one above it. */
  export const FULL: float = 0.6;
  /** Liquid that comes nearer to its ceiling has no surface. */
  export const AIR_GAP: float = 0.1;
}
