import { _Amount } from '../amount';
import { _Cells } from '../cells';
import { _FlowRule } from '../flow_rule';
import { _Grid } from '../grid';
import { _Ledger } from '../ledger';
import { _Liquids } from '../liquids';
import { _Buckets } from './buckets';
import { _Columns } from './columns';
import { _Currents } from './currents';
import { _Falls } from './falls';
import { _Links } from './links';
import { _Motion } from './motion';
import { _Network } from './network';
import { _Runs } from './runs';
import { _Phases } from './phases';

/**
 * The default rule, described in docs/how-it-works.md. This class turns calls about cells into work on runs. Edits are
 * batched, so reading runs needs `cut_opened` first, and reading pipes `commit_edits`.
 */
export class _PressureRule extends _FlowRule {
  net: _Network = null!;
  private _links: _Links = new _Links();
  private _columns: _Columns = new _Columns();
  private _phases: _Phases = new _Phases();
  private _buckets: _Buckets = new _Buckets();
  private _currents: _Currents = new _Currents();

  attach(to_grid: _Grid, to_liquids: _Liquids, to_ledger: _Ledger): void {
    this.grid = to_grid;
    this.liquids = to_liquids;
    this.ledger = to_ledger;
    this.net = _Network.create(to_grid, to_liquids);
    this._links.net = this.net;
    this._columns.net = this.net;
    this._columns.links = this._links;
    this._buckets.net = this.net;
    this._currents.net = this.net;
    this._phases.attach(this.net, to_ledger);
  }

  step(number: int, budget: int, viewers: PackedInt32Array): PackedInt32Array {
    this.commit_edits();
    return this._phases.step(number, budget, viewers);
  }

  is_settled(): boolean {
    this.commit_edits();
    return (
      this.net.activity.awake_runs.is_empty() && this.net.falls.moving.is_empty() && this.net.waiting.regions.is_empty()
    );
  }

  set_flow_speed(speed: float): void {
    this.net.tuning.set_speed(speed);
  }

  read(cells: _Cells): void {
    this._columns.cut_opened();
    this._columns.read(cells);
  }

  replace(cells: _Cells): PackedFloat64Array {
    this._columns.cut_opened();
    return this._columns.replace(cells);
  }

  open(x: int, y: int): void {
    this._columns.open(x, y);
  }

  commit_edits(): void {
    this._columns.cut_opened();
    this._links.join();
  }

  displace(x: int, y: int, parts: PackedFloat64Array): PackedFloat64Array {
    const row: int = -1 - y;
    this.commit_edits();
    this._buckets.spread(PackedInt32Array([x, row + 1, x - 1, row, x + 1, row, x, row - 1]), parts);
    return parts;
  }

  parts_at(x: int, y: int): PackedFloat64Array {
    this._columns.cut_opened();
    const row: int = -1 - y;
    const run: int = this.net.runs.at(x, row);
    if (run < 0) return _Amount.zeros(this.liquids.count);
    if (this._is_in_fall(run, row)) return this.net.falls.parts_at(run, this.net.falls.cell_of(run, row));
    return this.net.strata.parts_between(run, row, row + 1);
  }

  add(x: int, y: int, amount: float, liquid: int): float {
    this._columns.cut_opened();
    const row: int = -1 - y;
    const run: int = this.net.runs.at(x, row);
    const falling: float = this.net.falls.amount_at(run, this.net.falls.cell_of(run, row));
    const held: float = clampf(this.net.runs.level[run] - row, 0.0, 1.0) + falling;
    const fits: float = minf(amount, 1.0 - held);
    if (fits === 0.0) return 0.0;
    this.net.deposit(run, row, liquid, fits);
    this.net.touch(run);
    return fits;
  }

  remove(x: int, y: int, amount: float): PackedFloat64Array {
    const held: PackedFloat64Array = this.parts_at(x, y);
    const parts: PackedFloat64Array = _Amount.share_out(held, amount);
    if (_Amount.sum(parts) === 0.0) return parts;
    const row: int = -1 - y;
    const run: int = this.net.runs.at(x, row);
    if (this._is_in_fall(run, row))
      return this._buckets.catch_falling(run, this.net.falls.cell_of(run, row), amount, -1);
    if (this.net.runs.level[run] <= row + 1) {
      this.net.strata.change_all(run, parts, -1.0);
      this.net.touch(run);
      return parts;
    }
    // The liquid above the cell keeps its place, and starts to fall.
    const cell: _Cells = _Cells.create(x, y, 1, 1);
    for (const liquid of range(held.size())) cell.plane(liquid)[0] = held[liquid] - parts[liquid];
    this._columns.replace(cell);
    return parts;
  }

  pour(x: int, y: int, amount: float, liquid: int): float {
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    parts[liquid] = amount;
    this.commit_edits();
    this._buckets.spread(PackedInt32Array([x, -1 - y]), parts);
    return amount - parts[liquid];
  }

  take(x: int, y: int, amount: float, liquid: int): PackedFloat64Array {
    this._columns.cut_opened();
    const row: int = -1 - y;
    const run: int = this.net.runs.at(x, row);
    if (this._is_in_fall(run, row))
      return this._buckets.catch_falling(run, this.net.falls.cell_of(run, row), amount, liquid);
    this.commit_edits();
    return this._buckets.draw(run, this.net.runs.level[run] > row ? amount : 0.0, liquid);
  }

  surface_at(x: int, y: int): float {
    this._columns.cut_opened();
    const runs: _Runs = this.net.runs;
    const run: int = runs.at(x, -1 - y);
    return run < 0 || runs.level[run] - runs.base[run] <= _Liquids.FILM ? INF : -runs.level[run];
  }

  standing_between(x: int, top: float, bottom: float, liquid: int): float {
    this._columns.cut_opened();
    const runs: _Runs = this.net.runs;
    let wet: float = 0.0;
    for (const run of runs.between(x, -bottom, -top)) {
      if (runs.level[run] - runs.base[run] <= _Liquids.FILM) continue;
      if (liquid < 0) wet += maxf(0.0, minf(-top, runs.level[run]) - maxf(-bottom, runs.base[run]));
      else wet += this.net.strata.parts_between(run, -bottom, -top)[liquid];
    }
    return wet;
  }

  flow_x(x: int, y: int): float {
    this.commit_edits();
    return this._currents.sideways(x, -1 - y);
  }

  flow_y(x: int, y: int): float {
    this._columns.cut_opened();
    return this._currents.downward(x, -1 - y);
  }

  push(x: float, y: float, radius: float, strength: float): void {
    this.commit_edits();
    this._currents.push(x, -y, radius, strength);
  }

  report_changes(): void {
    this._columns.cut_opened();
    this.net.activity.report_levels(this.net.strata.take_changed());
    this._phases.fall_flow.report();
  }

  collect_awake(keys: Dictionary<int, boolean>): void {
    const runs: _Runs = this.net.runs;
    this.commit_edits();
    const shift: int = this.grid.shift;
    const level: PackedFloat64Array = runs.level;
    const base: PackedFloat64Array = runs.base;
    for (const run of this.net.activity.awake_runs) {
      if (level[run] > base[run])
        keys.set((runs.x[run] >> shift) * _Grid.KEY_STRIDE + (floori(-level[run]) >> shift), true);
    }
    for (const run of this.net.falls.moving) {
      const lowest: int = -1 - int(base[run]);
      this.grid.collect_column(keys, runs.x[run], lowest - this.net.falls.high[run], lowest - this.net.falls.low[run]);
    }
  }

  save_motion(): PackedFloat64Array {
    this.commit_edits();
    return _Motion.save(this.net);
  }

  restore_motion(values: PackedFloat64Array): boolean {
    this.commit_edits();
    return _Motion.restore(this.net, values);
  }

  private _is_in_fall(run: int, row: int): boolean {
    return row > this.net.runs.level[run] && this.net.falls.state[run] !== _Falls.NONE;
  }
}
