import { _Ledger } from '../../ledger';
import { _Liquids } from '../../liquids';
import { _Pouring } from '../edit/pouring';
import { _AirColumn } from '../state/air_column';
import { _Network } from '../state/network';

/** Reactions between layers that lie on each other. Liquids that meet side by side are layers a step later. */
export class _Reactions extends RefCounted {
  net: _Network = null!;
  ledger: _Ledger = null!;
  pouring: _Pouring = new _Pouring();

  // What `_reaction_in` found: the two liquids, and the height at which they meet.
  private _lower: int = 0;
  private _upper: int = 0;
  private _boundary: float = 0.0;

  /** Returns an x, y, reaction triple for each cell that reacted: at most one a run. */
  react(): PackedInt32Array {
    const events: PackedInt32Array = PackedInt32Array();
    if (!this.net.layers.has_held_others || this.net.liquids.products.is_empty()) return events;
    const layered: PackedInt32Array = PackedInt32Array();
    const kind: PackedInt32Array = this.net.runs.kind;
    for (const run of this.net.activity.awake_runs) {
      if (kind[run] < 0 && this._reaction_in(run) >= 0) layered.append(run);
    }
    for (const run of this.net.pipes.sorted_runs(layered)) this._react_in(run, events);
    return events;
  }

  // The lowest reaction between two layers thicker than a film, or -1.
  private _reaction_in(run: int): int {
    const volumes: PackedFloat64Array = this.net.layers.volumes;
    const first: int = -1 - this.net.runs.kind[run];
    let height: float = this.net.runs.base[run];
    this._lower = -1;
    for (const liquid of this.net.liquids.order) {
      height += volumes[first + liquid];
      if (volumes[first + liquid] <= _Liquids.FILM) continue;
      this._upper = liquid;
      const reaction: int = this._lower < 0 ? -1 : this.net.liquids.reaction_between(this._lower, liquid);
      if (reaction >= 0) return reaction;
      this._lower = liquid;
      this._boundary = height;
    }
    return -1;
  }

  private _react_in(run: int, events: PackedInt32Array): void {
    // An earlier reaction of this step may have drawn on this run.
    const reaction: int = this.net.runs.kind[run] < 0 ? this._reaction_in(run) : -1;
    if (reaction < 0) return;
    const volumes: PackedFloat64Array = this.net.layers.parts_between(run, -INF, INF);
    const product: int = this.net.liquids.products[reaction];
    const row: int = ceili(this._boundary) - 1;
    // Equal volumes react, except that a solid uses up what is in its cell.
    let lower: float = minf(minf(volumes[this._lower], volumes[this._upper]), 1.0);
    let upper: float = lower;
    if (product === _Liquids.SOLID) {
      lower = minf(volumes[this._lower], this._boundary - row);
      upper = minf(volumes[this._upper], maxf(lower, row + 1.0 - this._boundary));
    }
    const lower_is_scarce: boolean = volumes[this._lower] < volumes[this._upper];
    this._use(run, this._lower, lower, product);
    this._use(run, this._upper, upper, product);
    this.net.touch(run);
    if (product === _Liquids.SOLID)
      this._gather(run, lower_is_scarce ? this._lower : this._upper, 1.0 - (lower_is_scarce ? lower : upper));
    events.append_array(PackedInt32Array([this.net.runs.x[run], -1 - row, reaction]));
  }

  // A solid takes a whole cell of the scarcer liquid if that much is near. Otherwise a trickle would fill a lake with stone.
  private _gather(run: int, liquid: int, amount: float): void {
    let gathered: float = this.pouring.draw(run, amount, liquid, _Reactions.GATHERED_RUNS)[liquid];
    const air: _AirColumn = this.net.air_in(run);
    for (const row of range(air.first, air.first + air.held.size())) {
      if (gathered < amount) gathered += this.pouring.catch_flying(run, row, amount - gathered, liquid)[liquid];
    }
    this.ledger.reacted[liquid] += gathered;
  }

  private _use(run: int, liquid: int, amount: float, product: int): void {
    this.net.layers.change(run, liquid, -amount);
    this.ledger.reacted[liquid] += amount;
    if (product < 0) return;
    this.net.layers.change(run, product, amount);
    this.ledger.produced[product] += amount;
  }
}

export namespace _Reactions {
  /** Its own run and two on each side: liquid further off would be seen to vanish. */
  export const GATHERED_RUNS: int = 5;
}
