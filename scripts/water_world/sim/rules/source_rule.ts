import { _Amount } from '../amount';
import { _Grid } from '../grid';
import { _CellStore } from './cell_store';

/**
 * A full cell is a source, and stays. Every other cell is worked out anew from its neighbours, so flow spreads from a
 * source and dries without one. Flow is made and lost, and the ledger counts both.
 */
export class _SourceRule extends _CellStore {
  // The keys of the cells that the next step works out.
  private _doubtful: Dictionary<int, boolean> = Dictionary<int, boolean>();

  step(_number: int, _budget: int, _viewers: PackedInt32Array): void {
    const changes: PackedFloat64Array = PackedFloat64Array();
    for (const key of this._doubtful.keys()) {
      const x: int = _Grid.key_x(key);
      const y: int = _Grid.key_y(key);
      const by: float = this.grid.is_open(x, y) ? this._next_amount(x, y) - this.amount_at(x, y) : 0.0;
      if (by !== 0.0) changes.append_array(PackedFloat64Array([x, y, by]));
    }
    this._doubtful.clear();
    this.awake.clear();
    for (const at of range(0, changes.size(), 3)) {
      this.change(int(changes[at]), int(changes[at + 1]), changes[at + 2]);
      this.wake(int(changes[at]), int(changes[at + 1]), 1, 1);
      this.ledger.produced[0] += maxf(changes[at + 2], 0.0);
      this.ledger.evaporated[0] -= minf(changes[at + 2], 0.0);
    }
  }

  /** Only a wet cell, and the cells under and beside one, can change. */
  wake(x: int, y: int, width: int, height: int): void {
    for (const row of range(y - 1, y + height + 1)) {
      for (const column of range(x - 1, x + width + 1)) {
        if (this.amount_at(column, row) === 0.0) continue;
        this.awake.set(this.grid.key_at(column, row), true);
        for (const offset of PackedInt64Array([0, 1, -_Grid.KEY_STRIDE, _Grid.KEY_STRIDE]))
          this._doubtful.set(_Grid.key(column, row) + offset, true);
      }
    }
  }

  /** A source counts as a whole cell, also where it replaces flow. */
  add(x: int, y: int, amount: float, liquid: int): float {
    const held: float = this.amount_at(x, y);
    if (liquid !== 0 || amount < 1.0 || held === 1.0) return 0.0;
    this.ledger.evaporated[0] += held;
    this.change(x, y, 1.0 - held);
    this.wake(x, y, 1, 1);
    return 1.0;
  }

  remove(x: int, y: int, amount: float): PackedFloat64Array {
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    if (amount < 1.0 || this.amount_at(x, y) < 1.0) return parts;
    this.change(x, y, -1.0);
    this.wake(x, y, 1, 1);
    parts[0] = 1.0;
    return parts;
  }

  private _next_amount(x: int, y: int): float {
    const left: float = this.amount_at(x - 1, y);
    const right: float = this.amount_at(x + 1, y);
    if (this.amount_at(x, y) === 1.0 || left + right === 2.0) return 1.0;
    if (this.amount_at(x, y - 1) > 0.0) return _SourceRule.FALLING;
    const highest: float = maxf(this._is_floor(x - 1, y + 1) ? left : 0.0, this._is_floor(x + 1, y + 1) ? right : 0.0);
    return maxf(0.0, ceilf(highest * _SourceRule.LEVELS) - 1.0) / _SourceRule.LEVELS;
  }

  private _is_floor(x: int, y: int): boolean {
    return this.grid.is_solid(x, y) || this.amount_at(x, y) === 1.0;
  }
}

export namespace _SourceRule {
  export const LEVELS: float = 8.0;
  /** As high as a source, but told from one by its amount alone, which is all that a save holds. */
  export const FALLING: float = 1.0 - 1.0 / 16777216.0;
}
