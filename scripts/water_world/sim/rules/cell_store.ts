import { _Amount } from '../amount';
import { _Cells } from '../cells';
import { _FlowRule } from '../flow_rule';
import { _FrameReader } from '../frame/frame_reader';
import { _Grid } from '../grid';
import { _Liquids } from '../liquids';
import { _CellReader } from './cell_reader';

/** The edits and queries of the simple rules, which keep one amount of liquid 0 in each cell of `grid.amounts`. */
export class _CellStore extends _FlowRule {
  /** The keys of the chunks that the next step visits. */
  awake: Dictionary<int, boolean> = Dictionary<int, boolean>();

  private _reader: _CellReader | null = null;

  frame_reader(): _FrameReader {
    if (this._reader === null) this._reader = new _CellReader();
    this._reader.grid = this.grid;
    // A rule of whole units looks blocky.
    this._reader.tilts = this.unit() === _Amount.QUANTUM;
    return this._reader;
  }

  /** The smallest amount that a cell can hold. */
  unit(): float {
    return _Amount.QUANTUM;
  }

  is_settled(): boolean {
    return this.awake.is_empty();
  }

  amount_at(x: int, y: int): float {
    const key: int = this.grid.key_at(x, y);
    if (!this.grid.amounts.has(key)) return 0.0;
    const amounts: PackedFloat64Array = this.grid.amounts.get(key);
    return amounts[this.grid.index(x, y)];
  }

  /** Changes a loaded cell without waking anything. */
  change(x: int, y: int, by: float): void {
    const key: int = this.grid.key_at(x, y);
    if (!this.grid.amounts.has(key))
      this.grid.amounts.set(key, _Amount.zeros(this.grid.chunk_size * this.grid.chunk_size));
    const amounts: PackedFloat64Array = this.grid.amounts.get(key);
    amounts[this.grid.index(x, y)] += by;
    this.grid.changed.set(key, true);
  }

  /** Wakes the wet chunks within one cell of a rectangle. */
  wake(x: int, y: int, width: int, height: int): void {
    const shift: int = this.grid.shift;
    for (const cx of range((x - 1) >> shift, ((x + width) >> shift) + 1)) {
      for (const cy of range((y - 1) >> shift, ((y + height) >> shift) + 1)) {
        if (this.grid.amounts.has(_Grid.key(cx, cy))) this.awake.set(_Grid.key(cx, cy), true);
      }
    }
  }

  read(cells: _Cells): void {
    for (const y of range(cells.y, cells.y + cells.height)) {
      for (const x of range(cells.x, cells.x + cells.width)) {
        const amount: float = this.amount_at(x, y);
        if (amount > 0.0) cells.plane(0)[cells.index(x, y)] = amount;
      }
    }
  }

  replace(cells: _Cells): PackedFloat64Array {
    if (this._reader !== null) this._reader.note_edit(cells.x, cells.width);
    const present: PackedInt32Array = cells.present();
    let offered: float = 0.0;
    for (const y of range(cells.y, cells.y + cells.height)) {
      for (const x of range(cells.x, cells.x + cells.width)) {
        let amount: float = 0.0;
        for (const liquid of present) amount += cells.amounts[liquid][cells.index(x, y)];
        amount = amount > 0.0 && this.grid.is_open(x, y) ? _Amount.snap(minf(amount, 1.0)) : 0.0;
        const kept: float = this._whole_units(amount);
        if (kept !== this.amount_at(x, y)) this.change(x, y, kept - this.amount_at(x, y));
        offered += amount;
        this.ledger.evaporated[0] += amount - kept;
      }
    }
    this.wake(cells.x, cells.y, cells.width, cells.height);
    return this._as_parts(offered);
  }

  parts_at(x: int, y: int): PackedFloat64Array {
    return this._as_parts(this.amount_at(x, y));
  }

  add(x: int, y: int, amount: float, liquid: int): float {
    return liquid === 0 ? this._edit(x, y, this._whole_units(minf(amount, 1.0 - this.amount_at(x, y)))) : 0.0;
  }

  remove(x: int, y: int, amount: float): PackedFloat64Array {
    return this._as_parts(this._edit(x, y, -this._whole_units(minf(amount, this.amount_at(x, y)))));
  }

  /** These rules have no bodies of liquid, so a bucket works on one column. */
  pour(x: int, y: int, amount: float, liquid: int): float {
    let poured: float = 0.0;
    let row: int = y;
    while (liquid === 0 && amount - poured >= this.unit() && this.grid.is_open(x, row)) {
      poured += this.add(x, row, amount - poured, 0);
      row -= 1;
    }
    return poured;
  }

  take(x: int, y: int, amount: float, liquid: int): PackedFloat64Array {
    let taken: float = 0.0;
    let row: int = this._top_of_liquid(x, y);
    while (liquid <= 0 && amount - taken >= this.unit() && this.amount_at(x, row) > 0.0) {
      taken += this.remove(x, row, amount - taken)[0];
      row += 1;
    }
    return this._as_parts(taken);
  }

  surface_at(x: int, y: int): float {
    let row: int = y;
    while (this.grid.is_open(x, row) && this.amount_at(x, row) <= _Liquids.FILM) row += 1;
    if (this.amount_at(x, row) === 0.0) return INF;
    while (this.amount_at(x, row - 1) > _Liquids.FILM) row -= 1;
    return row + 1.0 - this.amount_at(x, row);
  }

  standing_between(x: int, top: float, bottom: float, liquid: int): float {
    let wet: float = 0.0;
    if (liquid > 0) return wet;
    for (const y of range(floori(top), ceili(bottom))) {
      const amount: float = this.amount_at(x, y);
      if (amount > _Liquids.FILM) wet += maxf(0.0, minf(bottom, y + 1.0) - maxf(top, y + 1.0 - amount));
    }
    return wet;
  }

  wet_stretches(x: int, first: int, last: int): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    let y: int = first;
    while (y <= last) {
      if (this.amount_at(x, y) > _Liquids.FILM) {
        let top: int = y;
        while (this.amount_at(x, top - 1) > _Liquids.FILM) top -= 1;
        while (this.amount_at(x, y + 1) > _Liquids.FILM) y += 1;
        found.append_array(PackedInt32Array([x, top, y]));
      }
      y += 1;
    }
    return found;
  }

  collect_awake(keys: Dictionary<int, boolean>): void {
    for (const key of this.awake.keys()) keys.set(key, true);
  }

  private _top_of_liquid(x: int, y: int): int {
    let row: int = y;
    while (this.amount_at(x, row) > 0.0 && this.amount_at(x, row - 1) > 0.0) row -= 1;
    return row;
  }

  private _edit(x: int, y: int, by: float): float {
    if (by === 0.0) return 0.0;
    this.change(x, y, by);
    this.wake(x, y, 1, 1);
    return absf(by);
  }

  private _whole_units(amount: float): float {
    return floorf(amount / this.unit()) * this.unit();
  }

  private _as_parts(amount: float): PackedFloat64Array {
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    parts[0] = amount;
    return parts;
  }
}
