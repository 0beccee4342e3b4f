import { _Grid } from '../../grid';
import { _Liquids } from '../../liquids';
import { _Activity } from './activity';
import { _Falls } from './falls';
import { _FloodedGroups } from './flooded_groups';
import { _Pipes } from './pipes';
import { _Runs } from './runs';
import { _Slots } from './slots';
import { _LiquidLayers } from './liquid_layers';
import { _Tuning } from '../tuning';
import { _WaitingRuns } from './waiting_runs';

/** The whole state of the PRESSURE rule. The other classes in this folder each do one job on it. */
export class _Network extends RefCounted {
  grid: _Grid = null!;
  liquids: _Liquids = null!;
  tuning: _Tuning = new _Tuning();
  runs: _Runs = new _Runs();
  layers: _LiquidLayers = new _LiquidLayers();
  pipes: _Pipes = new _Pipes();
  activity: _Activity = new _Activity();
  falls: _Falls = new _Falls();
  groups: _FloodedGroups = new _FloodedGroups();
  waiting: _WaitingRuns = new _WaitingRuns();

  static create(on_grid: _Grid, known_liquids: _Liquids): _Network {
    const net: _Network = new _Network();
    net.grid = on_grid;
    net.liquids = known_liquids;
    net.runs.liquids = known_liquids;
    net.layers.runs = net.runs;
    net.layers.liquids = known_liquids;
    net.pipes.runs = net.runs;
    net.pipes.counterflows.boundaries = known_liquids.count - 1;
    net.activity.grid = on_grid;
    net.activity.runs = net.runs;
    net.activity.pipes = net.pipes;
    net.falls.runs = net.runs;
    net.falls.layers = net.layers;
    net.falls.activity = net.activity;
    net.falls.tuning = net.tuning;
    net.falls.mixtures.liquid_count = known_liquids.count;
    net.groups.runs = net.runs;
    net.groups.pipes = net.pipes;
    net.groups.activity = net.activity;
    net.groups.trees.pipes = net.pipes;
    return net;
  }

  create_run(x: int, base: int, ceiling: int): int {
    const run: int = this.runs.create(x, base, ceiling);
    const size: int = this.runs.x.size();
    if (size > this.pipes.count.size()) {
      _Slots.fit([this.pipes.first_end, this.pipes.count, this.groups.flooded, this.groups.group_of], size);
      this.falls.fit(size);
      this.activity.fit();
    }
    this.pipes.first_end[run] = -1;
    this.groups.group_of[run] = -1;
    this.falls.clear_span(run);
    this.activity.reported[run] = base;
    return run;
  }

  /** Call after changing a run's liquid outside the step. */
  touch(run: int): void {
    if (this.falls.state[run] !== _Falls.NONE) {
      if (this.falls.absorb(run)) this.falls.report(run);
      else this.falls.forget(run);
    }
    this.layers.close();
    this.groups.release(run);
    this.runs.head[run] = this.runs.level[run];
    this.activity.stir(run);
  }

  sleep(): void {
    this.groups.update();
    this.activity.sleep_all();
    this.groups.sweep();
  }

  /** Puts liquid into a run that has room for it: in mid-air from `row` up, or else with what stands there. */
  deposit(run: int, row: int, liquid: int, amount: float): void {
    let left: float = amount;
    if (row > this.runs.level[run]) left = this.falls.fill(run, row, liquid, amount);
    this.layers.change(run, liquid, left);
  }
}
