import { _Grid } from '../../grid';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Pipes } from '../state/pipes';
import { _WaitingRuns } from '../state/waiting_runs';

/**
 * Holds the work of a step to a budget by letting whole regions wait. A waiting run is off every list, so it costs
 * nothing, and keeps its liquid and its momentum. What is on a screen comes first. Most of the budget then goes to the
 * regions nearest a viewer and the rest to those that have waited longest, so far water slows but never stops.
 */
export class _WorkBudget extends RefCounted {
  net: _Network = null!;
  /** The work that the last share gave to what is on a screen. */
  seen_work: int = 0;

  /** In runs of one liquid. */
  work(): int {
    const layered: int = this.net.pipes.counterflows.pipes.size() * _WorkBudget.LAYER_WORK;
    return this.net.activity.awake_runs.size() + layered + (this.net.parcels.moving.size() >> _WorkBudget.PARCEL_SHIFT);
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
    const flying: Dictionary<int, PackedInt32Array> = this._parcels_by_region();
    for (const region of flying.keys())
      work_in.set(region, int(work_in.get(region, 0)) + _WorkBudget._work_of(flying.get(region)));

    const chosen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    const by_distance: PackedInt64Array = _WorkBudget._nearest_first(PackedInt64Array(work_in.keys()), viewers);
    const near_share: int = budget - (budget >> 2);
    this.seen_work = _WorkBudget._choose(this._on_screen(by_distance), work_in, chosen, budget * _WorkBudget.ON_SCREEN);
    let spent: int = this.seen_work;
    if (spent < near_share) spent += _WorkBudget._choose(by_distance, work_in, chosen, near_share - spent);
    spent += _WorkBudget._choose(PackedInt64Array(waiting.regions.keys()), work_in, chosen, budget - spent);
    if (spent < budget) _WorkBudget._choose(by_distance, work_in, chosen, budget - spent);

    const suspended: PackedInt32Array = PackedInt32Array();
    this.net.parcels.moving = PackedInt32Array();
    for (const region of by_distance) {
      if (flying.has(region)) this._fly_or_hold(region, flying.get(region), chosen.has(region));
      if (chosen.has(region) || !active.has(region)) continue;
      const held: PackedInt32Array = active.get(region);
      for (const run of held) waiting.hold(region, run, this._work_in_run(run));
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

  private _on_screen(regions: PackedInt64Array): PackedInt64Array {
    const screens: PackedInt32Array = this.net.grid.screens;
    const seen: PackedInt64Array = PackedInt64Array();
    for (const region of regions) {
      const x: int = _Grid.key_x(region);
      const y: int = _Grid.key_y(region);
      for (const at of range(0, screens.size(), 4)) {
        const across: boolean = x >= screens[at] >> _WorkBudget.SHIFT && x <= screens[at + 2] >> _WorkBudget.SHIFT;
        if (across && y >= screens[at + 1] >> _WorkBudget.SHIFT && y <= screens[at + 3] >> _WorkBudget.SHIFT)
          seen.append(region);
      }
    }
    return seen;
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

  private static _work_of(parcels: PackedInt32Array): int {
    return 1 + (parcels.size() >> _WorkBudget.PARCEL_SHIFT);
  }

  private _work_in_run(run: int): int {
    return this.net.runs.kind[run] < 0 ? 1 + _WorkBudget.LAYER_WORK : 1;
  }

  private _parcels_by_region(): Dictionary<int, PackedInt32Array> {
    const parcels: _Parcels = this.net.parcels;
    const found: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
    for (const parcel of parcels.moving) {
      const region: int = _Grid.key(
        this.net.runs.x[parcels.run[parcel]] >> _WorkBudget.SHIFT,
        floori(-parcels.bottom[parcel]) >> _WorkBudget.SHIFT,
      );
      if (!found.has(region)) found.set(region, PackedInt32Array());
      found.get(region).append(parcel);
    }
    return found;
  }

  private _fly_or_hold(region: int, held: PackedInt32Array, flies: boolean): void {
    const parcels: _Parcels = this.net.parcels;
    if (flies) {
      parcels.moving.append_array(held);
      return;
    }
    for (const parcel of held) parcels.waits_in[parcel] = region;
    parcels.collect_chunks(held, this.net.grid, this.net.grid.changed);
    this.net.waiting.add_work(region, _WorkBudget._work_of(held));
  }

  private _resume(region: int): void {
    for (const run of this.net.waiting.release(region)) this.net.activity.stir(run);
    const before: int = this.net.parcels.moving.size();
    this.net.parcels.resume(region);
    this.net.parcels.collect_chunks(this.net.parcels.moving.slice(before), this.net.grid, this.net.grid.changed);
  }
}

export namespace _WorkBudget {
  /** A region is 32 cells square. */
  export const SHIFT: int = 5;
  /** What layers add to the cost of a run. */
  export const LAYER_WORK: int = 5;
  /**
   * Liquid that hangs in view is worse than a slow frame, so what is on a screen may take this many budgets. At the
   * default that is more than a 1080p screen of 8-pixel caves needs, and it still bounds a camera zoomed far out.
   */
  export const ON_SCREEN: int = 16;
  /** A parcel costs about half as much as a run. */
  export const PARCEL_SHIFT: int = 1;
}
