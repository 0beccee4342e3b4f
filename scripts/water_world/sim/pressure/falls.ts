import { _Activity } from './activity';
import { _Fall } from './fall';
import { _Runs } from './runs';
import { _Tuning } from './tuning';

/** The liquid in mid-air, by run. */
export class _Falls extends RefCounted {
  runs: _Runs = null!;
  activity: _Activity = null!;
  tuning: _Tuning = null!;

  by_run: Dictionary<int, _Fall> = Dictionary<int, _Fall>();
  /** All of them, less those that wait for the work budget. */
  moving: Dictionary<int, _Fall> = Dictionary<int, _Fall>();

  /** The amount falling through a cell of a run. */
  amount_at(run: int, row: int): float {
    const fall: _Fall | null = this.by_run.get(run);
    return fall === null ? 0.0 : fall.amount_at(row - int(this.runs.base[run]));
  }

  /** A run's fall, made if need be, for adding liquid to. */
  of_run(run: int): _Fall {
    if (!this.by_run.has(run)) this.by_run.set(run, _Fall.create(this.runs, run));
    const fall: _Fall = this.by_run.get(run);
    this.moving.set(run, fall);
    return fall;
  }

  /** Fills the cells from `row` up to below `end_row`, as far as the amount lasts. Returns what is left of it. */
  fill(run: int, row: int, end_row: int, liquid: int, amount: float): float {
    const fall: _Fall = this.of_run(run);
    const base: int = int(this.runs.base[run]);
    let left: float = amount;
    let cell: int = row - base;
    while (left > 0.0 && cell < end_row - base) {
      const fits: float = minf(left, 1.0 - fall.amount_at(cell));
      if (fits > 0.0) fall.add(cell, liquid, fits, this.tuning.first_fall_speed);
      left -= fits;
      cell += 1;
    }
    return left;
  }

  /** What one pipe may spill into the rows below `top`: half their room, since the other side may spill too. */
  spill_room(run: int, sill: float, top: float): float {
    const rows: int = ceili(top - sill);
    let room: float = float(rows);
    const fall: _Fall | null = this.by_run.get(run);
    if (fall !== null) {
      const first: int = int(sill - this.runs.base[run]);
      const amounts: PackedFloat64Array = fall.amounts;
      for (const cell of range(first, mini(first + rows, fall.high + 1))) room -= amounts[cell];
    }
    return room * 0.5;
  }

  advance(): void {
    for (const fall of this.moving.values()) {
      const run: int = fall.run;
      fall.advance(this.tuning);
      this.runs.head[run] = this.runs.level[run];
      this.activity.keep_stirred(run);
    }
  }

  /** Lands what the rising liquid has reached, and forgets the falls that have ended. */
  absorb_all(): void {
    if (this.by_run.size() > this.moving.size()) {
      // A waiting fall moves again as soon as a neighbour can change the level under it.
      for (const run of this.activity.awake_runs) {
        if (this.by_run.has(run)) this.moving.set(run, this.by_run.get(run));
      }
    }
    for (const fall of this.moving.values()) this._absorb(fall);
  }

  absorb(run: int): void {
    if (this.by_run.has(run)) this._absorb(this.by_run.get(run));
  }

  forget(run: int): void {
    const fall: _Fall | null = this.by_run.get(run);
    if (fall === null) return;
    this.report(fall);
    this.by_run.erase(run);
    this.moving.erase(run);
  }

  /** Marks the chunks that a fall has been in since it was last reported. */
  report(fall: _Fall): void {
    const base: float = this.runs.base[fall.run];
    const low: int = maxi(0, mini(fall.low, fall.reported_low) - 1);
    const high: int = maxi(fall.high, fall.reported_high);
    if (low <= high) this.activity.report_span(this.runs.x[fall.run], base + low, base + high + 1.0);
    fall.reported_low = fall.low;
    fall.reported_high = fall.high;
  }

  private _absorb(fall: _Fall): void {
    fall.absorb();
    if (fall.is_empty()) this.forget(fall.run);
  }
}
