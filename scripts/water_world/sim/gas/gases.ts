import { _Amount } from '../amount';
import { _Cells } from '../cells';
import { _Grid } from '../grid';
import { _Ledger } from '../ledger';
import { _Liquids } from '../liquids';
import { _GasCells } from './gas_cells';

/** The edits and queries of gas. Gases are named by their liquid's number, and the caller keeps the ledger. */
export class _Gases extends RefCounted {
  cells: _GasCells = new _GasCells();

  static create(grid: _Grid, liquids: _Liquids, ledger: _Ledger): _Gases {
    const gases: _Gases = new _Gases();
    gases.cells.grid = grid;
    gases.cells.liquids = liquids;
    gases.cells.ledger = ledger;
    gases.cells.count = liquids.gases.size();
    return gases;
  }

  /** Of one gas, or of all for -1. */
  amount_at(x: int, y: int, liquid: int = -1): float {
    const slot: int = this.cells.find(x, y);
    if (!this.cells.has_gas(slot)) return 0.0;
    if (liquid < 0) return this.cells.totals[slot];
    return this.cells.parts[slot * this.cells.count + this.cells.liquids.gas_of[liquid]];
  }

  /** The gas there is most of in the cell, or -1. */
  gas_at(x: int, y: int): int {
    let most: int = -1;
    for (const liquid of this.cells.liquids.gases) {
      if (this.amount_at(x, y, liquid) > (most < 0 ? 0.0 : this.amount_at(x, y, most))) most = liquid;
    }
    return most;
  }

  /** How much of column x between two ys a gas fills, wisps apart. */
  between(x: int, top: float, bottom: float, liquid: int): float {
    let filled: float = 0.0;
    for (const y of range(floori(top), ceili(bottom))) {
      const amount: float = this.amount_at(x, y, liquid);
      if (amount > _Liquids.WISP) filled += amount * (minf(bottom, y + 1.0) - maxf(top, y));
    }
    return filled;
  }

  read(into: _Cells): void {
    for (const slot of this.cells.slots_in(into.x, into.y, into.width, into.height)) {
      for (const gas of range(this.cells.has_gas(slot) ? this.cells.count : 0)) {
        const amount: float = this.cells.parts[slot * this.cells.count + gas];
        if (amount > 0.0)
          into.plane(this.cells.liquids.gases[gas])[into.index(this.cells.xs[slot], this.cells.ys[slot])] = amount;
      }
    }
  }

  /** Takes up the terrain of the rectangle and replaces its gas. Adds what is now there to `placed`. */
  replace(given: _Cells, placed: PackedFloat64Array): void {
    for (const slot of this.cells.slots_in(given.x, given.y, given.width, given.height)) {
      this._empty(slot);
      this.cells.take_up_terrain(slot);
    }
    for (const slot of this.cells.slots_in(given.x - 1, given.y, given.width + 2, given.height + 1)) {
      if (this.cells.has_gas(slot) && this.cells.listed[slot] === 0) this.cells.wake(slot);
    }
    for (const liquid of given.present()) {
      const plane: PackedFloat64Array = given.amounts[liquid];
      for (const at of range(this.cells.liquids.is_gas(liquid) ? plane.size() : 0)) {
        if (!(plane[at] > 0.0)) continue;
        const y: int = given.y + floori(float(at) / given.width);
        placed[liquid] += this.add(given.x + (at % given.width), y, _Amount.snap(minf(plane[at], 1.0)), liquid);
      }
    }
  }

  /** The same rectangle with no gas. It shares the other planes. */
  without_gas(given: _Cells): _Cells {
    const rest: _Cells = _Cells.create(given.x, given.y, given.width, given.height);
    for (const liquid of range(given.amounts.size()))
      rest.amounts.append(this.cells.liquids.is_gas(liquid) ? PackedFloat64Array() : given.amounts[liquid]);
    return rest;
  }

  /** Takes up cells, given as x, y, solid triples, that have been opened or closed. Gas in the way is pushed aside. */
  follow_solids(triples: PackedInt32Array): void {
    const pushed: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
    for (const at of range(0, this.cells.slots.is_empty() ? 0 : triples.size(), 3)) {
      const x: int = triples[at];
      const y: int = triples[at + 1];
      const near: boolean =
        this.cells.find(x, y + 1) >= 0 || this.cells.find(x - 1, y) >= 0 || this.cells.find(x + 1, y) >= 0;
      if (!near && this.cells.find(x, y) < 0) continue;
      const slot: int = this.cells.slot_at(x, y);
      if (this.cells.has_gas(slot) && this.cells.grid.is_open(x, y)) continue;
      if (this.cells.has_gas(slot)) pushed.set(_Grid.key(y, x), this._empty(slot));
      this.cells.take_up_terrain(slot);
      for (const way of range(_GasCells.DOWN, 4)) {
        const next: int = this.cells.links[slot * 4 + way];
        if (this.cells.has_gas(next) && this.cells.listed[next] === 0) this.cells.wake(next);
      }
    }
    const places: PackedInt64Array = PackedInt64Array(pushed.keys());
    places.sort();
    for (const place of places) {
      const held: PackedFloat64Array = pushed.get(place);
      for (const gas of range(this.cells.count)) {
        const liquid: int = this.cells.liquids.gases[gas];
        const moved: float = this._spread(this.cells.slots.get(place), held[gas], gas, _Gases.ANY_DISTANCE, pushed);
        this.cells.ledger.crushed[liquid] += held[gas] - moved;
      }
    }
  }

  /** Adds what fits in the one cell. */
  add(x: int, y: int, amount: float, liquid: int): float {
    return this.cells.grid.is_open(x, y) ? this.pour(x, y, amount, liquid, 1) : 0.0;
  }

  /** Fills the nearest room among so many cells, and returns what found any. With a `liquid` of -1 it only measures. */
  pour(x: int, y: int, amount: float, liquid: int, most_cells: int = 1073741824): float {
    const slot: int = this.cells.slot_at(x, y);
    const gas: int = liquid < 0 ? -1 : this.cells.liquids.gas_of[liquid];
    if (this.cells.totals[slot] + amount > 1.0)
      return this._spread(slot, amount, gas, most_cells, Dictionary<int, PackedFloat64Array>());
    if (gas >= 0) this.cells.change(slot, gas, amount);
    return amount;
  }

  /** Takes one gas, or for -1 all in proportion, from so many cells of the cloud that a cell is in. */
  take(x: int, y: int, amount: float, liquid: int, most_cells: int = 1073741824): PackedFloat64Array {
    const taken: PackedFloat64Array = _Amount.zeros(this.cells.liquids.count);
    let left: float = amount;
    for (const slot of this._cloud(x, y, amount, liquid, most_cells)) {
      const shares: PackedFloat64Array = _Amount.share_out(this._held(slot, liquid), left);
      for (const gas of range(this.cells.count)) {
        this.cells.change(slot, gas, -shares[gas]);
        taken[this.cells.liquids.gases[gas]] += shares[gas];
        left -= shares[gas];
      }
    }
    return taken;
  }

  /** What `take` would find, if that is less than `amount`; otherwise at least `amount`. */
  within_reach(x: int, y: int, amount: float, liquid: int, most_cells: int): float {
    let found: float = 0.0;
    for (const slot of this._cloud(x, y, amount, liquid, most_cells)) found += _Amount.sum(this._held(slot, liquid));
    return found;
  }

  /** What can be seen of a rectangle: for each gas, row by row, 255 times the root of its amount. Empty if there is none. */
  picture(x: int, y: int, width: int, height: int): PackedByteArray {
    const bytes: PackedByteArray = PackedByteArray();
    const totals: PackedFloat64Array = this.cells.totals;
    const parts: PackedFloat64Array = this.cells.parts;
    const xs: PackedInt32Array = this.cells.xs;
    const ys: PackedInt32Array = this.cells.ys;
    const count: int = this.cells.count;
    const area: int = width * height;
    for (const slot of this.cells.slots_in(x, y, width, height)) {
      if (totals[slot] === 0.0 || totals[slot] > 1.0) continue;
      if (bytes.is_empty()) bytes.resize(area * count);
      let at: int = (ys[slot] - y) * width + xs[slot] - x;
      for (const part of range(slot * count, slot * count + count)) {
        if (parts[part] > 0.0) bytes[at] = int(sqrt(parts[part]) * 255.0);
        at += area;
      }
    }
    return bytes;
  }

  /** Makes a rectangle look like a picture, in a simulation that is only shown. */
  show(x: int, y: int, width: int, height: int, bytes: PackedByteArray): void {
    const before: _Cells = _Cells.create(x, y, width, height);
    const after: _Cells = _Cells.create(x, y, width, height);
    this.read(before);
    for (const liquid of before.present()) this.cells.ledger.removed[liquid] += before.total(liquid);
    for (const at of range(mini(bytes.size(), width * height * this.cells.count))) {
      if (bytes[at] === 0) continue;
      const root: float = minf(1.0, (bytes[at] + 0.25) / 255.0);
      after.plane(this.cells.liquids.gases[floori(float(at) / (width * height))])[at % (width * height)] = root * root;
    }
    this.replace(after, this.cells.ledger.added);
    this.cells.edition += 1;
    // No tick comes to put it to sleep and tidy it.
    this.cells.awake.clear();
    this.cells.listed.fill(0);
    this.cells.tidy();
  }

  private _empty(slot: int): PackedFloat64Array {
    const held: PackedFloat64Array = this._held(slot, -1);
    for (const gas of range(held.size())) this.cells.change(slot, gas, -held[gas]);
    return held;
  }

  // By gas, what a slot holds of one, or of all for -1.
  private _held(slot: int, liquid: int): PackedFloat64Array {
    const held: PackedFloat64Array = this.cells.parts.slice(slot * this.cells.count, (slot + 1) * this.cells.count);
    for (const gas of range(liquid < 0 ? 0 : held.size())) {
      if (this.cells.liquids.gases[gas] !== liquid) held[gas] = 0.0;
    }
    return held;
  }

  // The nearest slots with gas, until they hold `amount`.
  private _cloud(x: int, y: int, amount: float, liquid: int, most_cells: int): PackedInt32Array {
    const start: int = this.cells.find(x, y);
    if (!this.cells.has_gas(start)) return PackedInt32Array();
    const queue: PackedInt32Array = PackedInt32Array([start]);
    const seen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    seen.set(start, true);
    let left: float = amount;
    let index: int = 0;
    while (index < mini(queue.size(), most_cells) && left > 0.0) {
      const slot: int = queue[index];
      index += 1;
      left -= _Amount.sum(this._held(slot, liquid));
      for (const at of range(slot * 4, left > 0.0 ? slot * 4 + 4 : 0)) {
        if (!this.cells.has_gas(this.cells.links[at]) || seen.has(this.cells.links[at])) continue;
        seen.set(this.cells.links[at], true);
        queue.append(this.cells.links[at]);
      }
    }
    return queue.slice(0, index);
  }

  // It passes through open cells, and through the places in `closed`.
  private _spread(
    start: int,
    amount: float,
    gas: int,
    most_cells: int,
    closed: Dictionary<int, PackedFloat64Array>,
  ): float {
    const queue: PackedInt32Array = PackedInt32Array([start]);
    const seen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    seen.set(start, true);
    let left: float = amount;
    let index: int = 0;
    while (index < mini(queue.size(), most_cells) && left > 0.0) {
      const slot: int = queue[index];
      index += 1;
      const fits: float = clampf(1.0 - this.cells.totals[slot], 0.0, left);
      if (gas >= 0) this.cells.change(slot, gas, fits);
      left -= fits;
      for (const way of range(left > 0.0 ? 4 : 0)) {
        const next: int = this.cells.beside(slot, way);
        if (
          seen.has(next) ||
          !(this.cells.is_open(next) || closed.has(_Grid.key(this.cells.ys[next], this.cells.xs[next])))
        )
          continue;
        seen.set(next, true);
        queue.append(next);
      }
    }
    return amount - left;
  }
}

export namespace _Gases {
  export const ANY_DISTANCE: int = 1073741824;
}
