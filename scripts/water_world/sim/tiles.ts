import { _FlowRule } from './flow_rule';
import { _Gases } from './gas/gases';
import { _Grid } from './grid';
import { _SolidChanges } from './solid_changes';

/**
 * What a step may know of the tiles, and what it has done to them: it may run on a thread, where the layers cannot be
 * touched. A tile is `side` cells square, and is named here by any of its cells.
 */
export class _Tiles extends RefCounted {
  side: int = 1;
  /** For each loaded chunk with a marked tile, by cell: LOOSE and the marks of reactions; and the tile, where it is loose. */
  marks: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
  numbers: Dictionary<int, PackedInt64Array> = Dictionary<int, PackedInt64Array>();
  /** The marks that a tile has when it is placed, if any. */
  marks_of_tile: Dictionary<int, int> = Dictionary<int, int>();
  /** Where no solid may form, as x, y, width and height. */
  kept_open: PackedInt32Array = PackedInt32Array();
  /** By the key of a tile's first cell, its last new tile or GONE. Whoever edits the layers takes them. */
  changes: Dictionary<int, int> = Dictionary<int, int>();
  /** The keys of the first cells of loose tiles that may be free to move. */
  unsteady: Dictionary<int, boolean> = Dictionary<int, boolean>();
  private _grid: _Grid = null!;
  private _rule: _FlowRule = null!;
  private _gases: _Gases | null = null;

  static create(rule: _FlowRule, gases: _Gases | null): _Tiles {
    const tiles: _Tiles = new _Tiles();
    tiles._grid = rule.grid;
    tiles._rule = rule;
    tiles._gases = gases;
    return tiles;
  }

  /** See `_Simulation.set_solids`. */
  set_solids(triples: PackedInt32Array): void {
    _SolidChanges.apply(this._rule, triples);
    if (this._gases !== null) this._gases.follow_solids(triples);
    for (const at of range(0, this.marks.is_empty() ? 0 : triples.size(), 3)) {
      this.shake(triples[at] - this.side, triples[at + 1] - this.side, this.side * 3, this.side * 3);
    }
  }

  /** The key of the first cell of the tile that holds a cell. */
  key_at(x: int, y: int): int {
    return (x & -this.side) * _Grid.KEY_STRIDE + (y & -this.side);
  }

  /** None for a cell that is not solid. */
  marks_at(x: int, y: int): int {
    const key: int = this._grid.key_at(x, y);
    if (!this.marks.has(key)) return 0;
    const plane: PackedInt32Array = this.marks.get(key);
    const found: int = plane[this._grid.index(x, y)];
    return found !== 0 && this._grid.contains(x, y) && this._grid.is_solid(x, y) ? found : 0;
  }

  /** The tile in a cell that is LOOSE. */
  number_at(x: int, y: int): int {
    const plane: PackedInt64Array = this.numbers.get(this._grid.key_at(x, y));
    return plane[this._grid.index(x, y)];
  }

  /** Replaces a loaded chunk's planes, which may be empty. Returns whether any mark has changed. */
  set_marks(key: int, bits: PackedInt32Array, loose: PackedInt64Array): boolean {
    const before: PackedInt32Array = this.marks.get(key, PackedInt32Array());
    const size: int = this._grid.chunk_size;
    let changed: boolean = before.size() !== bits.size();
    this.forget_chunk(key);
    if (bits.is_empty()) return changed;
    this.marks.set(key, bits);
    this.numbers.set(key, loose);
    for (const at of range(bits.size())) {
      if (bits[at] === (before.is_empty() ? 0 : before[at])) continue;
      changed = true;
      if ((bits[at] & _Tiles.LOOSE) === 0) continue;
      const y: int = _Grid.key_y(key) * size + (at >> this._grid.shift);
      this.unsteady.set(this.key_at(_Grid.key_x(key) * size + (at & this._grid.mask), y), true);
    }
    return changed;
  }

  forget_chunk(key: int): void {
    this.marks.erase(key);
    this.numbers.erase(key);
  }

  /** Has the loose tiles of a rectangle of cells looked at. */
  shake(x: int, y: int, width: int, height: int): void {
    const shift: int = this._grid.shift;
    let any_loose: boolean = false;
    for (const cx of range(x >> shift, ((x + width - 1) >> shift) + 1)) {
      for (const cy of range(y >> shift, ((y + height - 1) >> shift) + 1))
        any_loose = any_loose || !this.numbers.get(cx * _Grid.KEY_STRIDE + cy, PackedInt64Array()).is_empty();
    }
    // Most chunks have none, and each dug cell and loaded chunk comes this way.
    for (const row of range(y, any_loose ? y + height : y, this.side)) {
      for (const column of range(x, x + width, this.side)) {
        if ((this.marks_at(column, row) & _Tiles.LOOSE) !== 0) this.unsteady.set(this.key_at(column, row), true);
      }
    }
  }

  is_kept_open(x: int, y: int): boolean {
    const kept: PackedInt32Array = this.kept_open;
    const left: int = x & -this.side;
    const top: int = y & -this.side;
    for (const at of range(0, kept.size(), 4)) {
      const across: boolean = left < kept[at] + kept[at + 2] && kept[at] < left + this.side;
      if (across && top < kept[at + 1] + kept[at + 3] && kept[at + 1] < top + this.side) return true;
    }
    return false;
  }

  /** Puts a tile there, or for GONE takes it away. */
  put(x: int, y: int, tile: int): void {
    this.put_all(PackedInt64Array([this.key_at(x, y)]), tile);
  }

  put_all(keys: PackedInt64Array, tile: int): void {
    const triples: PackedInt32Array = PackedInt32Array();
    for (const key of keys) {
      for (const y of range(_Grid.key_y(key), _Grid.key_y(key) + this.side)) {
        for (const x of range(_Grid.key_x(key), _Grid.key_x(key) + this.side)) {
          triples.append_array(PackedInt32Array([x, y, int(tile !== _Tiles.GONE)]));
          this._mark(x, y, tile);
        }
      }
      this.changes.set(key, tile);
    }
    this.set_solids(triples);
  }

  private _mark(x: int, y: int, tile: int): void {
    const key: int = this._grid.key_at(x, y);
    const bits: int = this.marks_of_tile.get(tile, 0);
    if (!this.marks.has(key)) {
      if (bits === 0) return;
      this.marks.set(key, PackedInt32Array());
      this.numbers.set(key, PackedInt64Array());
    }
    const plane: PackedInt32Array = this.marks.get(key);
    plane.resize(this._grid.chunk_size * this._grid.chunk_size);
    plane[this._grid.index(x, y)] = bits;
    if ((bits & _Tiles.LOOSE) === 0) return;
    const loose: PackedInt64Array = this.numbers.get(key);
    loose.resize(plane.size());
    loose[this._grid.index(x, y)] = tile;
  }
}

export namespace _Tiles {
  export const LOOSE: int = 1;
  /** Bits 1 to 30 are for reactions. */
  export const MOST_MARKS: int = 30;
  export const GONE: int = -1;
}
