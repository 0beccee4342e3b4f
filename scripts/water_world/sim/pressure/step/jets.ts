import { _Amount } from '../../amount';
import { _Falls } from '../state/falls';
import { _Network } from '../state/network';
import { _Runs } from '../state/runs';

/**
 * Throws a deep spill outwards. One column of falling cells carries less than a cell a step, so without this a breached
 * lake would stand as a sheer wall over a thin fall. The deeper a row is under the lake's surface, the further it reaches.
 */
export class _Jets extends RefCounted {
  net: _Network = null!;

  // The moves of this step, as a giving run, a taking run, a row and an amount each.
  private _moves: PackedFloat64Array = PackedFloat64Array();

  /** Plans the jet of a pipe that has spilled. `direction` is 1 to the right and -1 to the left. */
  plan(first_run: int, direction: int, sill: float, depth: float): void {
    const runs: _Runs = this.net.runs;
    const row: int = int(sill);
    let giver: int = first_run;
    let rows: int = floori(depth);
    for (const _column of range(_Jets.MOST_COLUMNS)) {
      const taker: int = runs.at(runs.x[giver] + direction, row);
      if (taker < 0 || runs.level[taker] >= sill - 1.0 || this.net.falls.state[giver] === _Falls.NONE) return;
      rows = mini(rows - _Jets.ROWS_A_COLUMN, int(runs.ceiling[taker]) - row);
      if (rows <= 0) return;
      this._plan_rows(giver, taker, row, rows);
      giver = taker;
    }
  }

  apply(): void {
    const runs: _Runs = this.net.runs;
    const falls: _Falls = this.net.falls;
    let taker: int = -1;
    for (const at of range(0, this._moves.size(), 4)) {
      if (taker !== int(this._moves[at + 1])) {
        taker = int(this._moves[at + 1]);
        falls.set_moving(taker);
        this.net.activity.keep_stirred(taker);
      }
      const amount: float = minf(this._moves[at + 3], runs.brim[taker] - runs.level[taker]);
      if (amount > 0.0) falls.pass_to(int(this._moves[at]), taker, int(this._moves[at + 2]), amount);
    }
    this._moves.clear();
  }

  // Under half the difference, so that jets from both sides can neither overdraw a cell nor overfill it.
  private _plan_rows(giver: int, taker: int, first_row: int, rows: int): void {
    const falls: _Falls = this.net.falls;
    const giver_base: int = int(this.net.runs.base[giver]);
    const taker_base: int = int(this.net.runs.base[taker]);
    for (const row of range(first_row, first_row + rows)) {
      const excess: float = falls.amount_at(giver, row - giver_base) - falls.amount_at(taker, row - taker_base);
      if (excess < _Jets.LEAST_EXCESS) continue;
      this._moves.append_array(PackedFloat64Array([giver, taker, row, _Amount.snap(excess * _Jets.SHARE)]));
    }
  }
}

export namespace _Jets {
  /** Each column further out starts this many rows lower. */
  export const ROWS_A_COLUMN: int = 2;
  export const MOST_COLUMNS: int = 3;
  export const SHARE: float = 0.49;
  export const LEAST_EXCESS: float = 1.0 / 32.0;
}
