import { _Ledger } from '../../ledger';
import { _Activity } from '../state/activity';
import { _WorkBudget } from './work_budget';
import { _Flight } from './flight';
import { _Gutter } from './gutter';
import { _Merging } from './merging';
import { _Parcels } from '../state/parcels';
import { _Splashes } from './splashes';
import { _FloodedFlow } from './flooded_flow';
import { _LayerFlow } from './layer_flow';
import { _Network } from '../state/network';
import { _OpenFlow } from './open_flow';
import { _Transfers } from './transfers';

/** The phases of a step, in their order. */
export class _Step extends RefCounted {
  net: _Network = null!;
  ledger: _Ledger = null!;
  readonly splashes: _Splashes = new _Splashes();
  private readonly _flight: _Flight = new _Flight();
  private readonly _budget: _WorkBudget = new _WorkBudget();
  private readonly _transfers: _Transfers = new _Transfers();
  private readonly _open_flow: _OpenFlow = new _OpenFlow();
  private readonly _flooded_flow: _FloodedFlow = new _FloodedFlow();
  private readonly _layer_flow: _LayerFlow = new _LayerFlow();

  attach(to_net: _Network, to_ledger: _Ledger): void {
    this.net = to_net;
    this.ledger = to_ledger;
    this.splashes.net = to_net;
    this._flight.net = to_net;
    this._flight.splashes = this.splashes;
    this._budget.net = to_net;
    this._transfers.net = to_net;
    this._transfers.spills.net = to_net;
    this._transfers.splashes = this.splashes;
    this._layer_flow.net = to_net;
    this._layer_flow.ledger = to_ledger;
    this._open_flow.net = to_net;
    this._open_flow.transfers = this._transfers;
    this._flooded_flow.net = to_net;
    this._flooded_flow.air.net = to_net;
    this._flooded_flow.air.sealing.net = to_net;
    this._flooded_flow.transport.net = to_net;
    this._flooded_flow.transport.spills = this._transfers.spills;
    this._flooded_flow.weights.net = to_net;
    this._flooded_flow.weights.liquids = to_net.liquids;
  }

  step(number: int, work_budget: int, viewers: PackedInt32Array): void {
    const activity: _Activity = this.net.activity;
    const sweeps: boolean = number % _Step.SWEEP_PERIOD === 0;
    this.net.groups.update();
    this._keep_to_budget(work_budget, viewers, sweeps);

    this.net.known_air.clear();
    this.net.throats.forget_stale(activity.awake_pipes.size());
    this.net.parcels.clock += 1;
    if ((number & 3) === 0 && this.net.parcels.moving.size() > _Parcels.MOST) _Merging.merge(this.net);
    let moved: boolean = !this.net.parcels.moving.is_empty();
    if (moved) this._flight.step();
    if (this.net.pockets.on && this._flooded_flow.air.prepare()) moved = true;
    if (this._flooded_flow.step()) moved = true;
    this.net.layers.close();
    if (this.net.hulls.any) this.net.hulls.shift_heads(1.0);
    this._open_flow.step();
    if (this.net.hulls.any) this.net.hulls.shift_heads(-1.0);
    if (this._transfers.apply()) moved = true;
    this._transfers.spills.launch_jets();
    if (!this.net.parcels.moving.is_empty()) this.net.flown = true;
    if (this.net.layers.has_held_others && this._layer_flow.step()) moved = true;
    if (this.net.grid.drains) _Gutter.empty(this.net, this.ledger);
    if (activity.commit_levels()) moved = true;
    if (this.net.layers.has_held_others) this.net.layers.close_step(activity.awake_runs, activity.run_state);
    if (this.net.groups.flood_pressed()) moved = true;

    // A step that moved nothing would be followed by the same again.
    if (!moved) {
      this.net.sleep();
    } else if (sweeps) {
      activity.sweep();
      this.net.groups.sweep();
    }
  }

  private _keep_to_budget(work_budget: int, viewers: PackedInt32Array, due: boolean): void {
    if (work_budget <= 0) {
      if (!this.net.waiting.regions.is_empty()) this._budget.resume_all();
      return;
    }
    const work: int = this._budget.work();
    const behind: boolean = work > work_budget || !this.net.waiting.regions.is_empty();
    if ((behind && (due || work === 0)) || work > maxi(work_budget, this._budget.seen_work) * 2 + _Step.SLACK)
      this._budget.share_out(work_budget, viewers);
  }
}

export namespace _Step {
  /** Steps between two looks for what can sleep. */
  export const SWEEP_PERIOD: int = 16;
  /** The smallest share of the budget is a region, so a tiny budget is always exceeded by about this much. */
  export const SLACK: int = 256;
}
