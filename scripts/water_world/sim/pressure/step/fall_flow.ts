import { _Amount } from '../../amount';
import { _Grid } from '../../grid';
import { _Activity } from '../state/activity';
import { _Falls } from '../state/falls';
import { _Network } from '../state/network';
import { _Tuning } from '../tuning';

/** The passes over all the moving falls. A cave may have thousands, so the common case in each makes no call. */
export class _FallFlow extends RefCounted {
  net: _Network = null!;

  private _advanced_since_report: boolean = false;

  /** Each cell passes on the share of its liquid that its speed carries out, which keeps a stream unbroken. */
  advance(): void {
    const falls: _Falls = this.net.falls;
    const amounts: PackedFloat64Array = falls.cells.amounts;
    const speeds: PackedFloat64Array = falls.cells.speeds;
    const starts: PackedInt32Array = falls.cells.start;
    const low: PackedInt32Array = falls.low;
    const high: PackedInt32Array = falls.high;
    const kind: PackedByteArray = falls.kind;
    const standing_kind: PackedInt32Array = this.net.runs.kind;
    const base: PackedFloat64Array = this.net.runs.base;
    const level: PackedFloat64Array = this.net.runs.level;
    const head: PackedFloat64Array = this.net.runs.head;
    const brim: PackedFloat64Array = this.net.runs.brim;
    const run_state: PackedByteArray = this.net.activity.run_state;
    const gravity: float = this.net.tuning.gravity;
    const top_speed: float = this.net.tuning.top_fall_speed;
    this._advanced_since_report = true;

    for (const run of falls.moving) {
      const start: int = starts[run];
      const mixed: boolean = kind[run] === _Falls.MIXED;
      const last_to_land: int = start + 1 + int(level[run] - base[run]);
      let first: int = start + low[run];
      let last: int = start + high[run];
      for (const at of range(first, last + 1)) {
        const amount: float = amounts[at];
        if (amount === 0.0) continue;
        let speed: float = speeds[at] + gravity;
        if (speed > top_speed) speed = top_speed;
        speeds[at] = speed;
        let leaving: float = amount < _Tuning.FALL_TAIL ? amount : amount * speed + _Amount.ROUNDER - _Amount.ROUNDER;
        if (at > last_to_land) {
          const below: float = amounts[at - 1];
          if (leaving > 1.0 - below) leaving = 1.0 - below;
          if (mixed) this._lower_mixture(run, at - start, leaving, amount);
          amounts[at] = amount - leaving;
          amounts[at - 1] = below + leaving;
          speeds[at - 1] = (speeds[at - 1] * below + speed * leaving) / (below + leaving);
        } else if (kind[run] === standing_kind[run]) {
          amounts[at] = amount - leaving;
          level[run] += leaving;
          brim[run] += leaving;
        } else {
          falls.land(run, at - start, leaving);
        }
      }

      // Follow its two ends.
      if (first > start) first -= 1;
      while (first <= last && amounts[first] === 0.0) first += 1;
      while (first <= last && amounts[last] === 0.0) last -= 1;
      low[run] = first - start;
      high[run] = last - start;
      if (first - start <= level[run] - base[run]) falls.absorb(run);
      head[run] = level[run];
      if (run_state[run] < _Activity.OPEN) this.net.activity.stir(run);
      else run_state[run] = _Activity.STIRRED;
    }
  }

  /** Lands what the rising liquid has reached, and forgets the falls that have ended. */
  absorb(): void {
    const falls: _Falls = this.net.falls;
    if (falls.count > falls.moving.size()) {
      // A waiting fall moves again as soon as a neighbour can change the level under it.
      const state: PackedByteArray = falls.state;
      for (const awake of this.net.activity.awake_runs) {
        if (state[awake] === _Falls.WAITING) falls.set_moving(awake);
      }
    }
    const amounts: PackedFloat64Array = falls.cells.amounts;
    const starts: PackedInt32Array = falls.cells.start;
    const low: PackedInt32Array = falls.low;
    const high: PackedInt32Array = falls.high;
    const base: PackedFloat64Array = this.net.runs.base;
    const level: PackedFloat64Array = this.net.runs.level;
    this._advanced_since_report = true;
    for (const run of falls.moving.duplicate()) {
      const first: int = low[run];
      const clear: boolean = first <= high[run] && first > level[run] - base[run];
      if (clear && amounts[starts[run] + first] !== 0.0 && amounts[starts[run] + high[run]] !== 0.0) continue;
      if (!falls.absorb(run)) falls.forget(run);
    }
  }

  /** `_Falls.report` for every fall that a step has moved. An edit reports its own. */
  report(): void {
    if (!this._advanced_since_report) return;
    this._advanced_since_report = false;
    const falls: _Falls = this.net.falls;
    const low: PackedInt32Array = falls.low;
    const high: PackedInt32Array = falls.high;
    const reported_low: PackedInt32Array = falls.reported_low;
    const reported_high: PackedInt32Array = falls.reported_high;
    const base: PackedFloat64Array = this.net.runs.base;
    const columns: PackedInt32Array = this.net.runs.x;
    const changed: Dictionary<int, boolean> = this.net.grid.changed;
    const shift: int = this.net.grid.shift;
    for (const run of falls.moving) {
      const first: int = maxi(0, mini(low[run], reported_low[run]) - 1);
      const last: int = maxi(high[run], reported_high[run]);
      reported_low[run] = low[run];
      reported_high[run] = high[run];
      const floor_y: int = -1 - int(base[run]);
      const column: int = (columns[run] >> shift) * _Grid.KEY_STRIDE;
      for (const cy of range((floor_y - last) >> shift, ((floor_y - first) >> shift) + 1))
        changed.set(column + cy, true);
    }
  }

  private _lower_mixture(run: int, cell: int, amount: float, whole: float): void {
    const offset: int = (cell - 1) * this.net.liquids.count;
    this.net.falls.mixtures.pass_on(run, cell, amount, whole, this.net.falls.mixtures.of_run(run), offset);
  }
}
