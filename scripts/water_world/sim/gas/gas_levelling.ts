import { _Amount } from '../amount';
import { _GasCells } from './gas_cells';

/**
 * Spreads gas that lies under a roof or under full cells. A whole stretch of a row levels at once and grows by a cell at
 * each end, since sharing between neighbours would take minutes to cross a wide cave.
 */
export class _GasLevelling extends RefCounted {
  cells: _GasCells = null!;

  /** Levels the stretches around some slots of one row, given from left to right, and empties the list. */
  level_row(resting: PackedInt32Array): void {
    const totals: PackedFloat64Array = this.cells.totals;
    const links: PackedInt32Array = this.cells.links;
    let done_to: int = this.cells.xs[resting[0]] - 1;
    for (const slot of resting) {
      if (this.cells.xs[slot] <= done_to) continue;
      let uneven: boolean = false;
      for (const way of range(_GasCells.LEFT, 4)) {
        const next: int = links[slot * 4 + way] >= 0 ? links[slot * 4 + way] : this.cells.beside(slot, way);
        if (totals[next] > 1.0) continue;
        const step: float = totals[slot] - totals[next];
        if (absf(step) > _GasLevelling.STICK || (step > 0.0 && totals[this.cells.beside(next, _GasCells.UP)] < 1.0))
          uneven = true;
      }
      if (uneven && this._is_held_down(slot)) done_to = this._level(slot);
    }
    resting.clear();
  }

  // Returns the x of the stretch's last cell.
  private _level(inside: int): int {
    const totals: PackedFloat64Array = this.cells.totals;
    let first: int = inside;
    while (this._is_part(this.cells.beside(first, _GasCells.LEFT))) first = this.cells.beside(first, _GasCells.LEFT);
    // The stretch, between the two cells that end it.
    const row: PackedInt32Array = PackedInt32Array([this.cells.beside(first, _GasCells.LEFT)]);
    let sum: float = 0.0;
    let next: int = first;
    while (this._is_part(next)) {
      row.append(next);
      sum += totals[next];
      next = this.cells.beside(next, _GasCells.RIGHT);
    }
    row.append(next);
    const last: int = row.size() - 1;

    // Gas escapes by an end that has room above it, and grows into one that has not, unless it would be too thin.
    const most: float = sum < _GasLevelling.DREGS ? sum : _Amount.snap(sum * _GasLevelling.ESCAPE);
    const to_left: float = minf(this._room_to_rise(row[0]), most);
    const to_right: float = minf(this._room_to_rise(next), minf(most, sum - to_left));
    sum -= to_left + to_right;
    const grows: boolean = sum >= _GasLevelling.SHEET * row.size();
    const from_index: int = grows && this._is_held_down(row[0]) ? 0 : 1;
    const to_index: int = grows && this._is_held_down(next) ? last : last - 1;

    // By cell, what goes from it to the next on the right. Rounding the running total keeps the sum exact.
    const flows: PackedFloat64Array = PackedFloat64Array();
    let held: float = -to_left;
    for (const index of range(last)) {
      if (index > 0) held += totals[row[index]];
      const share: float = float(index + 1 - from_index) / (to_index + 1 - from_index);
      flows.append(held - (sum * share + _Amount.ROUNDER - _Amount.ROUNDER));
    }
    for (const index of range(last)) {
      if (flows[index] > 0.0) this._move(row[index], row[index + 1], flows[index]);
    }
    for (const index of range(last - 1, -1, -1)) {
      if (flows[index] < 0.0) this._move(row[index + 1], row[index], -flows[index]);
    }
    return this.cells.xs[next];
  }

  private _is_part(slot: int): boolean {
    return this.cells.totals[slot] > 0.0 && this._is_held_down(slot);
  }

  private _is_held_down(slot: int): boolean {
    if (this.cells.totals[slot] > 1.0) return false;
    const up: int = this.cells.beside(slot, _GasCells.UP);
    return this.cells.totals[up] >= 1.0 && this.cells.totals[up] < _GasCells.UNLOADED;
  }

  private _room_to_rise(slot: int): float {
    if (this.cells.totals[slot] > 1.0) return 0.0;
    const up: int = this.cells.beside(slot, _GasCells.UP);
    return maxf(0.0, 1.0 - this.cells.totals[up] - this.cells.totals[slot]);
  }

  // Each gas goes in proportion.
  private _move(giver: int, taker: int, amount: float): void {
    const totals: PackedFloat64Array = this.cells.totals;
    const parts: PackedFloat64Array = this.cells.parts;
    const count: int = this.cells.count;
    let running: float = 0.0;
    let given: float = 0.0;
    for (const at of range(giver * count, giver * count + count)) {
      if (parts[at] === 0.0) continue;
      running += parts[at];
      const owed: float = (running / totals[giver]) * amount + _Amount.ROUNDER - _Amount.ROUNDER;
      parts[at] -= owed - given;
      parts[at + (taker - giver) * count] += owed - given;
      given = owed;
    }
    totals[giver] -= amount;
    totals[taker] += amount;
    this.cells.stir(giver);
    if (this.cells.listed[taker] === 0) this.cells.wake(taker);
  }
}

export namespace _GasLevelling {
  /** A difference between neighbours that starts nothing. */
  export const STICK: float = 1.0 / 128.0;
  /** Thinner gas spreads no further. */
  export const SHEET: float = 1.0 / 64.0;
  /** The most of a stretch that leaves by one end in a tick; and the amount under which all of it does. */
  export const ESCAPE: float = 0.125;
  export const DREGS: float = 1.0 / 16.0;
}
