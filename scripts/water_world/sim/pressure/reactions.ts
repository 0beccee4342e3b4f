import { _Ledger } from '../ledger';
import { _Liquids } from '../liquids';
import { _Network } from './network';
import { _Runs } from './runs';

/** Reactions between layers that lie on each other. Liquids that meet side by side are layers a step later. */
export class _Reactions extends RefCounted {
  net: _Network = new _Network();
  ledger: _Ledger = new _Ledger();

  /** Returns an x, y, reaction triple for each cell that reacted: at most one a run. */
  react(): PackedInt32Array {
    const events: PackedInt32Array = PackedInt32Array();
    if (this.net.runs.layers.is_empty() || this.net.liquids.products.is_empty()) return events;
    const layered: PackedInt32Array = PackedInt32Array();
    const kind: PackedInt32Array = this.net.runs.kind;
    for (const run of this.net.activity.awake_runs) {
      if (kind[run] < 0) layered.append(run);
    }
    for (const run of this.net.pipes.sorted_runs(layered)) this._react_in(run, events);
    return events;
  }

  private _react_in(run: int, events: PackedInt32Array): void {
    const runs: _Runs = this.net.runs;
    const volumes: PackedFloat64Array = runs.layers.get(run);
    let below: int = -1;
    let boundary: float = 0.0;
    let height: float = runs.base[run];
    for (const liquid of this.net.liquids.order) {
      height += volumes[liquid];
      if (volumes[liquid] <= _Liquids.FILM) continue;
      const reaction: int = below < 0 ? -1 : this.net.liquids.reaction_between(below, liquid);
      if (reaction >= 0) {
        const row: int = ceili(boundary) - 1;
        const product: int = this.net.liquids.products[reaction];
        const lower: float = minf(
          volumes[below],
          product === _Liquids.SOLID ? boundary - row : minf(volumes[liquid], 1.0),
        );
        // A solid uses up what is in its cell; otherwise equal volumes react.
        const upper: float = minf(
          volumes[liquid],
          product === _Liquids.SOLID ? maxf(lower, row + 1.0 - boundary) : lower,
        );
        this._use(run, below, lower, product);
        this._use(run, liquid, upper, product);
        this.net.touch(run);
        events.append_array(PackedInt32Array([runs.x[run], -1 - row, reaction]));
        return;
      }
      below = liquid;
      boundary = height;
    }
  }

  private _use(run: int, liquid: int, amount: float, product: int): void {
    this.net.runs.change(run, liquid, -amount);
    this.ledger.reacted[liquid] += amount;
    if (product < 0) return;
    this.net.runs.change(run, product, amount);
    this.ledger.produced[product] += amount;
  }
}
