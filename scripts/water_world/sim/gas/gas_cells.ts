import { _Amount } from '../amount';
import { _Grid } from '../grid';
import { _Ledger } from '../ledger';
import { _Liquids } from '../liquids';

/**
 * The cells that hold gas and those beside them, each in a slot that knows its neighbours. A cell holds up to 1 of gas,
 * whatever liquid it holds too. Which empty cells have a slot never changes a result.
 */
export class _GasCells extends RefCounted {
  grid: _Grid = null!;
  liquids: _Liquids = null!;
  ledger: _Ledger = null!;
  /** How many gases there are. */
  count: int = 0;

  /** By place, which is `_Grid.key(y, x)`: places sort in rows from the top. */
  slots: Dictionary<int, int> = Dictionary<int, int>();
  xs: PackedInt32Array = PackedInt32Array();
  ys: PackedInt32Array = PackedInt32Array();
  /** All its gas; or WALL, UNLOADED or FREE. */
  totals: PackedFloat64Array = PackedFloat64Array();
  /** From slot times `count` on, each gas. */
  parts: PackedFloat64Array = PackedFloat64Array();
  /** From slot times 4 on, the slots UP, DOWN, LEFT and RIGHT of it; -1 where that cell has none. */
  links: PackedInt32Array = PackedInt32Array();
  /** The places that the next tick visits; and by slot, whether it is one of them. */
  awake: PackedInt64Array = PackedInt64Array();
  listed: PackedByteArray = PackedByteArray();
  /** The slots outside the bounds that have been given gas in this tick. */
  escaped: PackedInt32Array = PackedInt32Array();
  /** Rises whenever any gas changes. */
  edition: int = 0;

  private _outside: PackedByteArray = PackedByteArray();
  private _free: int[] = [];
  private _next_to_tidy: int = 0;

  /** The slot of a cell, or -1. */
  find(x: int, y: int): int {
    return this.slots.get(y * _Grid.KEY_STRIDE + x, -1);
  }

  /** The slot of a cell, which is made if need be. */
  slot_at(x: int, y: int): int {
    const place: int = y * _Grid.KEY_STRIDE + x;
    if (this.slots.has(place)) return this.slots.get(place);
    const slot: int = this._free.is_empty() ? this._grow() : this._free.pop_back()!;
    this.slots.set(place, slot);
    this.xs[slot] = x;
    this.ys[slot] = y;
    this.take_up_terrain(slot);
    this._link(slot, _GasCells.UP, place - _Grid.KEY_STRIDE);
    this._link(slot, _GasCells.DOWN, place + _Grid.KEY_STRIDE);
    this._link(slot, _GasCells.LEFT, place - 1);
    this._link(slot, _GasCells.RIGHT, place + 1);
    return slot;
  }

  beside(slot: int, way: int): int {
    if (this.links[slot * 4 + way] >= 0) return this.links[slot * 4 + way];
    const along: int = (way & 1) * 2 - 1;
    if (way >= _GasCells.LEFT) return this.slot_at(this.xs[slot] + along, this.ys[slot]);
    return this.slot_at(this.xs[slot], this.ys[slot] + along);
  }

  /** For a slot with no gas. The sky over the bounds is open, and so are sides that drain. */
  take_up_terrain(slot: int): void {
    const x: int = this.xs[slot];
    const y: int = this.ys[slot];
    const outside: boolean = !this.grid.contains(x, y);
    this._outside[slot] = int(outside);
    if (outside) this.totals[slot] = y < this.grid.top || this.grid.drains ? 0.0 : _GasCells.WALL;
    else if (!this.grid.is_solid(x, y)) this.totals[slot] = 0.0;
    else this.totals[slot] = this.grid.is_loaded(x, y) ? _GasCells.WALL : _GasCells.UNLOADED;
  }

  has_gas(slot: int): boolean {
    return slot >= 0 && this.totals[slot] > 0.0 && this.totals[slot] <= 1.0;
  }

  is_open(slot: int): boolean {
    return this.totals[slot] <= 1.0 && this._outside[slot] === 0;
  }

  /** For a slot that is not listed. */
  wake(slot: int): void {
    const x: int = this.xs[slot];
    const y: int = this.ys[slot];
    const shift: int = this.grid.shift;
    this.listed[slot] = 1;
    this.awake.append(y * _Grid.KEY_STRIDE + x);
    this.grid.changed.set((x >> shift) * _Grid.KEY_STRIDE + (y >> shift), true);
    if (this._outside[slot] !== 0) this.escaped.append(slot);
  }

  /** Wakes a slot, and the gas that may now move into it. */
  stir(slot: int): void {
    if (this.listed[slot] === 0) this.wake(slot);
    for (const at of range(slot * 4 + _GasCells.DOWN, slot * 4 + 4)) {
      const next: int = this.links[at];
      if (next >= 0 && this.listed[next] === 0 && this.totals[next] > 0.0 && this.totals[next] <= 1.0) this.wake(next);
    }
  }

  /** Adds to one gas of a slot, or takes from it, outside a tick. */
  change(slot: int, gas: int, amount: float): void {
    if (amount === 0.0) return;
    this.parts[slot * this.count + gas] += amount;
    this.totals[slot] += amount;
    this.grid.changed.set(this.grid.key_at(this.xs[slot], this.ys[slot]), true);
    this.edition += 1;
    this.stir(slot);
  }

  /** The slots of a rectangle, in no order. */
  slots_in(x: int, y: int, width: int, height: int): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    if (width * height < this.slots.size()) {
      for (const row of range(y, y + height)) {
        for (const place of range(row * _Grid.KEY_STRIDE + x, row * _Grid.KEY_STRIDE + x + width)) {
          if (this.slots.has(place)) found.append(this.slots.get(place));
        }
      }
      return found;
    }
    const columns: PackedInt32Array = this.xs;
    const rows: PackedInt32Array = this.ys;
    for (const slot of range(columns.size())) {
      if (columns[slot] < x || columns[slot] >= x + width || rows[slot] < y || rows[slot] >= y + height) continue;
      if (this.totals[slot] !== _GasCells.FREE) found.append(slot);
    }
    return found;
  }

  /** Frees a few of the slots that gas has left, and all of them when there is no gas. */
  tidy(): void {
    if (this.awake.is_empty() && this.total() === 0.0) {
      this.slots.clear();
      this._free.clear();
      this._resize(0);
      return;
    }
    for (const _turn of range(1 + (this.xs.size() >> _GasCells.TIDY_SHIFT))) {
      this._next_to_tidy = (this._next_to_tidy + 1) % this.xs.size();
      if (this._is_needless(this._next_to_tidy)) this._release(this._next_to_tidy);
    }
  }

  /** All the gas, by the ledger. */
  total(): float {
    let sum: float = 0.0;
    for (const liquid of this.liquids.gases) sum += this.ledger.balance(liquid);
    return sum;
  }

  /** The invariants that do not hold. */
  validate(): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    const sums: PackedFloat64Array = _Amount.zeros(this.count);
    for (const slot of this.slots.values()) {
      const held: float = _Ledger.record(sums, this.parts.slice(slot * this.count, (slot + 1) * this.count));
      const open: boolean = this.grid.is_open(this.xs[slot], this.ys[slot]);
      if (open !== this.is_open(slot) || held !== (open ? this.totals[slot] : 0.0))
        found.append(`the gas at ${this.xs[slot]}, ${this.ys[slot]} does not fit its cell`);
    }
    for (const gas of range(this.count)) {
      const balance: float = this.ledger.balance(this.liquids.gases[gas]);
      if (sums[gas] !== balance) found.append(`there is ${sums[gas]} of gas ${gas}, and the ledger says ${balance}`);
    }
    return found;
  }

  private _is_needless(slot: int): boolean {
    if (this.listed[slot] !== 0 || this.totals[slot] === _GasCells.FREE || this.has_gas(slot)) return false;
    for (const at of range(slot * 4, slot * 4 + 4)) {
      if (this.has_gas(this.links[at])) return false;
    }
    return true;
  }

  private _release(slot: int): void {
    for (const way of range(4)) {
      if (this.links[slot * 4 + way] >= 0) this.links[this.links[slot * 4 + way] * 4 + (way ^ 1)] = -1;
    }
    this.slots.erase(this.ys[slot] * _Grid.KEY_STRIDE + this.xs[slot]);
    this.totals[slot] = _GasCells.FREE;
    this._free.append(slot);
  }

  private _link(slot: int, way: int, place: int): void {
    const next: int = this.slots.get(place, -1);
    this.links[slot * 4 + way] = next;
    if (next >= 0) this.links[next * 4 + (way ^ 1)] = slot;
  }

  private _grow(): int {
    this._resize(this.xs.size() + 1);
    return this.xs.size() - 1;
  }

  private _resize(size: int): void {
    this.xs.resize(size);
    this.ys.resize(size);
    this.totals.resize(size);
    this.listed.resize(size);
    this._outside.resize(size);
    this.parts.resize(size * this.count);
    this.links.resize(size * 4);
  }
}

export namespace _GasCells {
  /** Opposite ways differ in their lowest bit. */
  export const UP: int = 0;
  export const DOWN: int = 1;
  export const LEFT: int = 2;
  export const RIGHT: int = 3;
  /** More than full, so that nothing fits. Gas waits under a chunk that is not loaded, instead of spreading. */
  export const WALL: float = 2.0;
  export const UNLOADED: float = 3.0;
  export const FREE: float = 4.0;
  /** A tick looks over a 128th of the slots. */
  export const TIDY_SHIFT: int = 7;
}
