import { _Basin } from './basin';
import { _Basins } from './basins';
import { _Lake } from './lake';

/**
 * A square of cave, and the lakes whose deepest cell is in it. They may reach HALF cells past its sides and its top;
 * liquid that would run farther is left out. So each lake is decided once, by one block, and is at rest.
 * A block is surveyed in slices of rows, from the bottom up.
 */
export class _CaveBlock extends RefCounted {
  x: int = 0;
  y: int = 0;
  /** Row by row: SOLID, AIR, or FIRST_LIQUID plus a liquid once the lakes have been painted in. */
  cells: PackedByteArray = PackedByteArray();
  lakes: _Lake[] = [];
  surveyed: boolean = false;
  /** A bit for each quarter whose lakes have been painted in. */
  painted: int = 0;
  private _next_row: int = 0;
  private _basins: _Basins = new _Basins();

  static create(left: int, top: int): _CaveBlock {
    const block: _CaveBlock = new _CaveBlock();
    block.x = left;
    block.y = top;
    block.cells.resize(_CaveBlock.SIZE * _CaveBlock.SIZE);
    block._next_row = top + _CaveBlock.SIZE;
    return block;
  }

  advance(shape: Noise, solid_above: float, liquid_below: float): void {
    const last_row: int = this.y - _CaveBlock.HALF;
    if (this._next_row < last_row) {
      this._collect_lakes();
      return;
    }
    const left: int = this.x - _CaveBlock.HALF;
    const right: int = this.x + _CaveBlock.SIZE + _CaveBlock.HALF;
    for (const row of range(this._next_row, maxi(this._next_row - _CaveBlock.SLICE, last_row - 1), -1)) {
      const stretches: PackedInt32Array = _CaveBlock._scan(shape, row, left, right, solid_above, liquid_below);
      // What reaches the row under the block is a lower block's business.
      if (row === this.y + _CaveBlock.SIZE) this._basins.add_row(row, stretches, right, left);
      else this._basins.add_row(row, stretches, left, right);
      if (row < this.y || row >= this.y + _CaveBlock.SIZE) continue;
      for (const at of range(0, stretches.size(), 3)) {
        this.paint(row, maxi(stretches[at], this.x), mini(stretches[at + 1], this.x + _CaveBlock.SIZE), _CaveBlock.AIR);
      }
    }
    this._next_row -= _CaveBlock.SLICE;
  }

  paint(row: int, left: int, right: int, value: int): void {
    const target: PackedByteArray = this.cells;
    const offset: int = (row - this.y) * _CaveBlock.SIZE - this.x;
    for (const at of range(offset + left, offset + right)) target[at] = value;
  }

  private static _scan(
    shape: Noise,
    row: int,
    left: int,
    right: int,
    solid_above: float,
    liquid_below: float,
  ): PackedInt32Array {
    const stretches: PackedInt32Array = PackedInt32Array();
    let start: int = left;
    let wet: int = 0;
    for (const column of range(left, right)) {
      const sample: float = shape.get_noise_2d(column, row);
      if (sample > solid_above) {
        if (column > start) stretches.append_array(PackedInt32Array([start, column, wet]));
        start = column + 1;
        wet = 0;
      } else if (sample < liquid_below) {
        wet += 1;
      }
    }
    if (right > start) stretches.append_array(PackedInt32Array([start, right, wet]));
    return stretches;
  }

  // From the top down, so that a lake's lower rows join it. Its top row is filled whole, or not at all.
  private _collect_lakes(): void {
    const all: _Basin[] = this._basins.all;
    const lake_of: PackedInt32Array = PackedInt32Array();
    lake_of.resize(all.size());
    lake_of.fill(-1);
    for (const index of range(all.size() - 1, -1, -1)) {
      const basin: _Basin = all[index];
      if (basin.drains || 2 * basin.room > basin.cells || basin.spans.is_empty()) continue;
      if (basin.above >= 0) lake_of[index] = lake_of[basin.above];
      if (lake_of[index] < 0) lake_of[index] = this._start_lake(basin);
      if (lake_of[index] < 0) continue;
      const rows: PackedInt32Array = this.lakes[lake_of[index]].rows;
      for (const at of range(0, basin.spans.size(), 2))
        rows.append_array(PackedInt32Array([basin.y, basin.spans[at], basin.spans[at + 1]]));
    }
    this._basins = new _Basins();
    this.surveyed = true;
  }

  // Returns its number, or -1 when it is another block's.
  private _start_lake(basin: _Basin): int {
    if (basin.deepest_x < this.x || basin.deepest_x >= this.x + _CaveBlock.SIZE || basin.deepest_y < this.y) return -1;
    const lake: _Lake = new _Lake();
    lake.top = basin.y;
    lake.deepest_x = basin.deepest_x;
    lake.deepest_y = basin.deepest_y;
    this.lakes.append(lake);
    return this.lakes.size() - 1;
  }
}

export namespace _CaveBlock {
  /** Large enough to hold most basins whole. It is part of what a seed gives, so it cannot change. */
  export const SIZE: int = 64;
  export const HALF: int = 32;
  /** The rows that one call of `advance` surveys. */
  export const SLICE: int = 4;

  export const SOLID: int = 0;
  export const AIR: int = 1;
  export const FIRST_LIQUID: int = 2;
}
