import { _Basin } from './basin';

/**
 * Finds where liquid comes to rest in a piece of cave, without simulating it. Rows are added from the bottom up; their
 * liquid runs to the lowest basin under it, and what that cannot hold spills to its neighbours and then rises.
 */
export class _Basins extends RefCounted {
  all: _Basin[] = [];
  // Of the row before, by stretch: first x, end x, basin, and the bottom basin that it drains to.
  private _last: PackedInt32Array = PackedInt32Array();

  /**
   * `stretches` holds triples of first x, end x and the count of wet cells, from left to right. One that reaches
   * `left` or `right` drains.
   */
  add_row(y: int, stretches: PackedInt32Array, left: int, right: int): void {
    const row: PackedInt32Array = PackedInt32Array();
    const first_new: int = this.all.size();
    for (const at of range(0, stretches.size(), 3)) {
      this._add_stretch(row, y, stretches[at], stretches[at + 1], stretches[at] <= left || stretches[at + 1] >= right);
    }
    for (const at of range(0, row.size(), 4)) {
      while (this.all[row[at + 2]].above >= 0) row[at + 2] = this.all[row[at + 2]].above;
    }
    for (const index of range(first_new, this.all.size())) {
      const basin: _Basin = this.all[index];
      basin.spare = this._fill(index, basin.spare);
    }
    for (const stretch of range(row.size() >> 2)) this._pour(row[4 * stretch + 3], stretches[3 * stretch + 2]);
    this._last = row;
  }

  private _add_stretch(row: PackedInt32Array, y: int, left: int, right: int, drains: boolean): void {
    const index: int = this.all.size();
    const basin: _Basin = new _Basin();
    basin.y = y;
    basin.drains = drains;
    basin.spans = PackedInt32Array([left, right]);
    basin.cells = right - left;
    basin.room = basin.cells;
    basin.deepest_x = left;
    basin.deepest_y = y;
    this.all.append(basin);
    const last: PackedInt32Array = this._last;
    let drain: int = index;
    let widest: int = 0;
    for (const at of range(0, last.size(), 4)) {
      const overlap: int = mini(right, last[at + 1]) - maxi(left, last[at]);
      if (overlap <= 0) continue;
      if (overlap > widest) drain = last[at + 3];
      widest = maxi(widest, overlap);
      let joined: int = last[at + 2];
      while (this.all[joined].above >= 0) joined = this.all[joined].above;
      if (joined !== index) this._join(index, joined);
    }
    row.append_array(PackedInt32Array([left, right, index, drain]));
  }

  private _join(index: int, joined: int): void {
    const basin: _Basin = this.all[index];
    const other: _Basin = this.all[joined];
    other.above = index;
    basin.drains = basin.drains || other.drains;
    basin.spare += other.spare;
    other.spare = 0;
    if (other.deepest_y > basin.deepest_y) {
      basin.deepest_x = other.deepest_x;
      basin.deepest_y = other.deepest_y;
    }
    if (other.y !== basin.y) {
      basin.below.append(joined);
      return;
    }
    // A neighbour in the same row hands over all it has, and stays as a pointer.
    for (const lower of other.below) this.all[lower].above = index;
    basin.below.append_array(other.below);
    basin.spans.append_array(other.spans);
    basin.cells += other.cells;
    basin.room += other.room;
    other.spans.clear();
    other.room = 0;
  }

  private _pour(bottom: int, amount: int): void {
    let index: int = bottom;
    let left: int = amount;
    while (left > 0) {
      const basin: _Basin = this.all[index];
      if (basin.room > 0) left = this._fill(index, left);
      if (basin.above < 0) {
        basin.spare += left;
        return;
      }
      index = basin.above;
    }
  }

  // Returns what did not fit.
  private _fill(index: int, amount: int): int {
    const basin: _Basin = this.all[index];
    if (basin.drains) return 0;
    if (amount === 0 || basin.room === 0) return amount;
    let left: int = amount;
    for (const lower of basin.below) left = this._fill(lower, left);
    const used: int = mini(left, basin.room);
    basin.room -= used;
    return left - used;
  }
}
