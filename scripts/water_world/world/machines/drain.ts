import { _Amount } from '../../sim/amount';
import { _Cells } from '../../sim/cells';
import { _Simulation } from '../../sim/simulation';
import { _Machine } from './machine';

/** Takes liquid from the top row down, and evenly along a row. */
export class _Drain extends _Machine {
  /** Set by `take_from` when there is no use in trying the other cells in this step. */
  blocked: boolean = false;

  act(sim: _Simulation): void {
    this.renew_allowance();
    this.blocked = false;
    const rows: Dictionary<int, PackedFloat64Array> = this._wet_rows(sim);
    const order: PackedInt64Array = PackedInt64Array(rows.keys());
    order.sort();
    for (const y of order) {
      if (this.allowance < _Drain.TRACE) return;
      const row: PackedFloat64Array = rows.get(y);
      let in_row: float = 0.0;
      for (const at of range(1, row.size(), 2)) in_row += row[at];
      for (const at of range(0, row.size(), 2)) {
        const share: float = row[at + 1] * clampf(this.allowance / in_row, 0.0, 1.0);
        const taken: float = this.take_from(sim, int(row[at]), y, share);
        if (this.blocked) return;
        in_row -= row[at + 1];
        this.allowance -= taken;
        this.moved += taken;
      }
    }
  }

  take_from(sim: _Simulation, x: int, y: int, amount: float): float {
    return sim.take(x, y, amount, this.liquid);
  }

  // By row, pairs of x and amount.
  private _wet_rows(sim: _Simulation): Dictionary<int, PackedFloat64Array> {
    const rows: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
    for (const part of this.parts) {
      const held: _Cells = sim.read(part.position.x, part.position.y, part.size.x, part.size.y);
      const amounts: PackedFloat64Array = held.summed(this.liquid);
      for (const at of range(amounts.size())) {
        if (amounts[at] === 0.0) continue;
        const row: PackedFloat64Array = rows.get_or_add(held.y + floori(float(at) / held.width), PackedFloat64Array());
        row.append(held.x + (at % held.width));
        row.append(amounts[at]);
      }
    }
    return rows;
  }
}

export namespace _Drain {
  /** Amounts are rounded, so about this much of an allowance is always left over. */
  export const TRACE: float = 16.0 * _Amount.QUANTUM;
}
