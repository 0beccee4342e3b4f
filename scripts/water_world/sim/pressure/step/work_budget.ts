import { _Grid } from '../../grid';
import { _Activity } from '../state/activity';
import { _Falls } from '../state/falls';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _WaitingRuns } from '../state/waiting_runs';

/**
 * Holds the work of a step to a budget by letting whole regions wait. A waiting run is off every list, so it costs
 * nothing, and keeps its liquid and its momentum. Most of the budget goes to the regions nearest a viewer and the rest to
 * those that have waited longest, so far water slows but never stops.
 */
export class _WorkBudget extends RefCounted {
  net: _Network = null!;

  /** In runs of one liquid. */
  work(): int {
    let sum: int =
      this.net.activity.awake_runs.size() + this.net.pipes.counterflows.pipes.size() * _WorkBudget.LAYER_WORK;
    const low: PackedInt32Array = this.net.falls.low;
    const high: PackedInt32Array = this.net.falls.high;
    for (const run of this.net.falls.moving)
      sum += _WorkBudget.FALL_WORK + ((high[run] - low[run]) >> _WorkBudget.CELL_SHIFT);
    return sum;
  }

  resume_all(): void {
    for (const region of this.net.waiting.regions.keys()) this._resume(region);
  }

  /** Chooses the regions that move until the next call. */
  share_out(budget: int, viewers: PackedInt32Array): void {
    const active: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
    const waiting: _WaitingRuns = this.net.waiting;
    const work_in: Dictionary<int, int> = waiting.work.duplicate();
    for (const run of this.net.activity.awake_runs) {
      const region: int = _Grid.key(
        this.net.runs.x[run] >> _WorkBudget.SHIFT,
        floori(-this.net.runs.level[run]) >> _WorkBudget.SHIFT,
      );
      if (!active.has(region)) active.set(region, PackedInt32Array());
      active.get(region).append(run);
      if (!waiting.region_of.has(run)) work_in.set(region, int(work_in.get(region, 0)) + this._work_in_run(run));
    }

    const chosen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    const by_distance: PackedInt64Array = _WorkBudget._nearest_first(PackedInt64Array(work_in.keys()), viewers);
    let spent: int = _WorkBudget._choose(by_distance, work_in, chosen, budget - (budget >> 2));
    spent += _WorkBudget._choose(PackedInt64Array(waiting.regions.keys()), work_in, chosen, budget - spent);
    if (spent < budget) _WorkBudget._choose(by_distance, work_in, chosen, budget - spent);

    const suspended: PackedInt32Array = PackedInt32Array();
    for (const region of by_distance) {
      if (chosen.has(region) || !active.has(region)) continue;
      const held: PackedInt32Array = active.get(region);
      for (const run of held) this._hold(region, run);
      suspended.append_array(held);
    }
    this.net.activity.suspend(suspended);
    this.net.groups.sweep();
    for (const region of chosen.keys()) {
      if (waiting.regions.has(region)) this._resume(region);
    }
  }

  // Takes regions in order until the allowance is used, and always at least one. Returns their work.
  private static _choose(
    regions: PackedInt64Array,
    work_in: Dictionary<int, int>,
    chosen: Dictionary<int, boolean>,
    allowance: int,
  ): int {
    let spent: int = 0;
    for (const region of regions) {
      if (chosen.has(region)) continue;
      chosen.set(region, true);
      spent += int(work_in.get(region));
      if (spent >= allowance) break;
    }
    return spent;
  }

  private static _nearest_first(regions: PackedInt64Array, viewers: PackedInt32Array): PackedInt64Array {
    regions.sort();
    const places: PackedInt32Array = PackedInt32Array();
    const keys: PackedInt64Array = PackedInt64Array();
    for (const place of range(regions.size())) {
      let distance: int = _Grid.MAX_COORDINATE;
      for (const at of range(0, viewers.size(), 2)) {
        const across: int = absi(_Grid.key_x(regions[place]) - (viewers[at] >> _WorkBudget.SHIFT));
        distance = mini(distance, across + absi(_Grid.key_y(regions[place]) - (viewers[at + 1] >> _WorkBudget.SHIFT)));
      }
      places.append(place);
      keys.append(_Grid.key(distance, place));
    }
    const ordered: PackedInt64Array = PackedInt64Array();
    for (const place of _Pipes.by_keys(places, keys)) ordered.append(regions[place]);
    return ordered;
  }

  private _work_in_run(run: int): int {
    const falls: _Falls = this.net.falls;
    const standing: int = this.net.runs.kind[run] < 0 ? 1 + _WorkBudget.LAYER_WORK : 1;
    if (falls.state[run] === _Falls.NONE) return standing;
    return standing + _WorkBudget.FALL_WORK + ((falls.high[run] - falls.low[run]) >> _WorkBudget.CELL_SHIFT);
  }

  private _hold(region: int, run: int): void {
    this.net.waiting.hold(region, run, this._work_in_run(run));
    this.net.falls.suspend(run);
  }

  private _resume(region: int): void {
    const activity: _Activity = this.net.activity;
    for (const run of this.net.waiting.release(region)) {
      activity.stir(run);
      this.net.falls.resume(run);
    }
  }
}

export namespace _WorkBudget {
  /** A region is 32 cells square. */
  export const SHIFT: int = 5;
  /** What layers add to the cost of a run. */
  export const LAYER_WORK: int = 5;
  /** What a fall adds, and how its length is shifted to add to that: a falling cell costs about a quarter of a run. */
  export const FALL_WORK: int = 2;
  export const CELL_SHIFT: int = 2;
}
