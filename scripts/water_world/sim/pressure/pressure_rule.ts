import { _Amount } from '../amount';
import { _Cells } from '../cells';
import { _FlowRule } from '../flow_rule';
import { _FrameReader } from '../frame/frame_reader';
import { _Grid } from '../grid';
import { _Ledger } from '../ledger';
import { _Liquids } from '../liquids';
import { _Spot } from '../spot';
import { _Pouring } from './edit/pouring';
import { _Cutting } from './edit/cutting';
import { _Currents } from './edit/currents';
import { _Driving } from './edit/driving';
import { _Strikes } from './edit/strikes';
import { _Pockets } from './state/pockets';
import { _AirCells } from './edit/air_cells';
import { _Throwing } from './edit/throwing';
import { _FirstCut } from './edit/first_cut';
import { _Joining } from './edit/joining';
import { _RunReader } from './run_reader';
import { _SavedMotion } from './saved_motion';
import { _Network } from './state/network';
import { _Runs } from './state/runs';
import { _Validator } from './validator';
import { _Step } from './step/step';

/**
 * The default rule, described in docs/how-it-works.md. This class turns calls about cells into work on runs. Changes of
 * terrain are batched, and `committed` is the one door to the state: it takes them up first.
 */
export class _PressureRule extends _FlowRule {
  private _net: _Network = null!;
  private readonly _joining: _Joining = new _Joining();
  private readonly _cutting: _Cutting = new _Cutting();
  private readonly _step: _Step = new _Step();
  private readonly _pouring: _Pouring = new _Pouring();
  private readonly _currents: _Currents = new _Currents();
  private readonly _throwing: _Throwing = new _Throwing();

  attach(to_grid: _Grid, to_liquids: _Liquids, to_ledger: _Ledger): void {
    this.grid = to_grid;
    this.liquids = to_liquids;
    this.ledger = to_ledger;
    this._net = _Network.create(to_grid, to_liquids);
    this._joining.net = this._net;
    this._cutting.net = this._net;
    this._cutting.joining = this._joining;
    this._pouring.net = this._net;
    this._currents.net = this._net;
    this._throwing.net = this._net;
    this._throwing.splashes = this._step.splashes;
    this._step.attach(this._net, to_ledger);
  }

  committed(): _Network {
    // Every query comes this way, and calls are dear.
    if (this._cutting.first_opened.size() + this._joining.unjoined.size() + this._joining.untuned.size() > 0)
      this.commit_edits();
    return this._net;
  }

  step(number: int, budget: int, viewers: PackedInt32Array): void {
    this.committed();
    this._step.step(number, budget, viewers);
  }

  is_settled(): boolean {
    const net: _Network = this.committed();
    if (net.pockets.on && !net.pockets.notes.is_empty()) return false;
    return net.activity.awake_runs.is_empty() && net.parcels.moving.is_empty() && net.waiting.regions.is_empty();
  }

  set_flow_speed(speed: float): void {
    this._net.tuning.set_speed(speed);
  }

  read(cells: _Cells): void {
    this.committed();
    this._cutting.read(cells);
  }

  replace(cells: _Cells): PackedFloat64Array {
    return this._cutting.replace(cells);
  }

  write(cells: _Cells): PackedFloat64Array {
    this.committed();
    return this._cutting.write(cells);
  }

  start_with(x: int, y: int, width: int, height: int): boolean {
    if (this._net.runs.slots > 0) return false;
    _FirstCut.cut(this._net, x, y, width, height);
    this._joining.fit();
    return true;
  }

  open(x: int, y: int): void {
    this._cutting.open(x, y);
    if (this._net.pockets.on) this._net.pockets.note_dug(x, -1 - y);
  }

  commit_edits(): void {
    this._cutting.cut_opened();
    this._joining.join();
  }

  validate(): PackedStringArray {
    return _Validator.problems(this.committed(), this.ledger);
  }

  displace(cells: PackedInt32Array, parts: PackedFloat64Array): void {
    const starts: PackedInt32Array = cells.duplicate();
    for (const at of range(1, starts.size(), 2)) starts[at] = -1 - starts[at];
    this.committed();
    this._pouring.spread(starts, parts);
  }

  parts_at(x: int, y: int): PackedFloat64Array {
    const net: _Network = this.committed();
    const row: int = -1 - y;
    const run: int = net.runs.at(x, row);
    if (run < 0) return _Amount.zeros(this.liquids.count);
    const parts: PackedFloat64Array = net.layers.parts_between(run, row, row + 1);
    if (net.runs.brim[run] < net.runs.ceiling[run]) _Ledger.record(parts, net.air_in(run).parts_at(row));
    return parts;
  }

  add(x: int, y: int, amount: float, liquid: int): float {
    const fits: float = minf(amount, 1.0 - _Amount.sum(this.parts_at(x, y)));
    if (fits === 0.0) return 0.0;
    const net: _Network = this.committed();
    const row: int = -1 - y;
    const run: int = net.runs.at(x, row);
    if (row > net.runs.level[run]) {
      _AirCells.add(net, run, row, liquid, fits);
    } else {
      // A rising surface would push the parcels that are read in its cell into the next.
      if (net.runs.brim[run] < net.runs.ceiling[run]) _AirCells.land(net, run, row);
      net.layers.change(run, liquid, fits);
      _AirCells.join_surface(net, run);
      net.touch(run);
    }
    return fits;
  }

  remove(x: int, y: int, amount: float): PackedFloat64Array {
    const held: PackedFloat64Array = this.parts_at(x, y);
    const parts: PackedFloat64Array = _Amount.share_out(held, amount);
    if (_Amount.sum(parts) === 0.0) return parts;
    const net: _Network = this.committed();
    const row: int = -1 - y;
    const run: int = net.runs.at(x, row);
    if (net.runs.level[run] <= row) return this._pouring.catch_flying(run, row, amount, -1);
    if (net.runs.level[run] <= row + 1 && net.runs.brim[run] === net.runs.ceiling[run]) {
      net.layers.change_all(run, parts, -1.0);
      net.touch(run);
      return parts;
    }
    // The liquid above the cell keeps its place, and starts to fall.
    const cell: _Cells = _Cells.create(x, y, 1, 1);
    for (const liquid of range(held.size())) cell.plane(liquid)[0] = held[liquid] - parts[liquid];
    this._cutting.replace(cell);
    return parts;
  }

  pour(x: int, y: int, amount: float, liquid: int): float {
    this.committed();
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    parts[liquid] = amount;
    this._pouring.spread(PackedInt32Array([x, -1 - y]), parts);
    return amount - parts[liquid];
  }

  take(x: int, y: int, amount: float, liquid: int): PackedFloat64Array {
    const net: _Network = this.committed();
    const row: int = -1 - y;
    const run: int = net.runs.at(x, row);
    if (net.runs.level[run] <= row) return this._pouring.catch_flying(run, row, amount, liquid);
    return this._pouring.draw(run, amount, liquid);
  }

  surface_at(x: int, y: int): float {
    const net: _Network = this.committed();
    const runs: _Runs = net.runs;
    const run: int = runs.at(x, -1 - y);
    return run < 0 || runs.level[run] - runs.base[run] <= _Liquids.FILM ? INF : -net.hulls.top(run);
  }

  standing_between(x: int, top: float, bottom: float, liquid: int): float {
    const net: _Network = this.committed();
    const runs: _Runs = net.runs;
    let wet: float = 0.0;
    for (const run of runs.between(x, -bottom, -top)) {
      if (runs.level[run] - runs.base[run] <= _Liquids.FILM) continue;
      const surface: float = net.hulls.any ? net.hulls.top(run) : runs.level[run];
      if (liquid < 0) wet += maxf(0.0, minf(-top, surface) - maxf(-bottom, runs.base[run]));
      else wet += net.layers.parts_between(run, -bottom, minf(-top, surface))[liquid];
      if (liquid >= 0 && surface > runs.level[run] && liquid === this._top_liquid(run))
        wet += maxf(0.0, minf(-top, surface) - maxf(-bottom, runs.level[run]));
    }
    return wet;
  }

  wet_stretches(x: int, first: int, last: int): PackedInt32Array {
    const runs: _Runs = this.committed().runs;
    const found: PackedInt32Array = PackedInt32Array();
    for (const run of runs.between(x, -1 - last, -first)) {
      const top: int = -ceili(runs.level[run] - _Liquids.FILM);
      const bottom: int = -1 - int(runs.base[run]);
      if (top <= mini(bottom, last)) found.append_array(PackedInt32Array([x, top, bottom]));
    }
    return found;
  }

  flow_x(x: int, y: int): float {
    this.committed();
    return this._currents.sideways(x, -1 - y);
  }

  flow_y(x: int, y: int): float {
    this.committed();
    return this._currents.downward(x, -1 - y);
  }

  push(x: float, y: float, radius: float, strength: float): void {
    this.committed();
    this._currents.push(x, -y, radius, strength);
  }

  set_throw_scale(scale: float): void {
    this._net.tuning.throw_scale = scale;
  }

  throw_liquid(x: float, y: float, speed_x: float, speed_y: float, amount: float, liquid: int): float {
    this.committed();
    return this._throwing.launch(x, -y, speed_x, -speed_y, amount, liquid);
  }

  blast(x: float, y: float, radius: float, strength: float): void {
    this.committed();
    // Its rim must move outwards for a moment, before the crater draws it back.
    this._currents.push(x, -y, radius * 2.0, strength);
    this._throwing.blast(x, -y, radius, strength);
  }

  plunge(x: int, y: int, speed: float): void {
    const runs: _Runs = this.committed().runs;
    this._throwing.plunge(runs.at(x, -1 - y), speed);
  }

  frame_reader(): _FrameReader {
    return _RunReader.create(this._net);
  }

  read_plain_spot(x: int, y: int, spot: _Spot): boolean {
    this.committed();
    return this._currents.read_plain_spot(x, -1 - y, spot);
  }

  drive(x: int, y: int, width: int, height: int, speed: float): void {
    _Driving.drive(this.committed(), x, x + width, -y - height, -y, speed);
  }

  flying_in(first_x: int, end_x: int, top: float, bottom: float): PackedFloat64Array {
    this.committed();
    if (this._net.parcels.moving.is_empty()) return PackedFloat64Array();
    return _Strikes.find(this._net, first_x, end_x, -bottom, -top);
  }

  set_hulls(bodies: PackedFloat64Array): void {
    this.committed().hulls.bodies = bodies;
    this._net.hulls.update();
  }

  lifted_liquid_at(x: int, y: int): int {
    const run: int = this._net.hulls.any ? this.committed().runs.at(x, -1 - y) : -1;
    return run >= 0 && this._net.hulls.top(run) > -1 - y ? this._top_liquid(run) : -1;
  }

  set_trapped_air(on: boolean): void {
    if (on === this._net.pockets.on) return;
    const net: _Network = this.committed();
    net.pockets.on = on;
    net.pockets.of.clear();
    net.pockets.notes.clear();
    for (const run of range(net.runs.slots)) {
      if (net.groups.flooded[run] !== 0) net.activity.stir(run);
      else if (on && net.runs.is_wet(run)) net.pockets.note(run, _Pockets.EDITED);
      if (on && net.groups.flooded[run] !== 0) net.pockets.note_flooded(run);
    }
  }

  take_bubbles(): PackedFloat64Array {
    const bubbles: PackedFloat64Array = this._net.pockets.bubbles;
    this._net.pockets.bubbles = PackedFloat64Array();
    return bubbles;
  }

  report_changes(): void {
    const net: _Network = this.committed();
    net.activity.report_levels(net.layers.take_changed());
    if (net.hulls.any) net.hulls.report_tops();
  }

  report_flight(): void {
    this.committed().report_air();
  }

  collect_awake(keys: Dictionary<int, boolean>): void {
    const net: _Network = this.committed();
    const runs: _Runs = net.runs;
    const shift: int = this.grid.shift;
    const level: PackedFloat64Array = runs.level;
    const base: PackedFloat64Array = runs.base;
    for (const run of net.activity.awake_runs) {
      if (level[run] > base[run])
        keys.set((runs.x[run] >> shift) * _Grid.KEY_STRIDE + (floori(-level[run]) >> shift), true);
    }
    net.parcels.collect_chunks(net.parcels.moving, this.grid, keys);
  }

  save_motion(): PackedFloat64Array {
    const net: _Network = this.committed();
    return _SavedMotion.save(net);
  }

  restore_motion(values: PackedFloat64Array): boolean {
    const net: _Network = this.committed();
    return _SavedMotion.restore(net, values);
  }

  // The lightest that is more than a film, as it is drawn.
  private _top_liquid(run: int): int {
    if (this._net.runs.kind[run] >= 0) return this._net.runs.kind[run];
    const parts: PackedFloat64Array = this._net.layers.parts_between(run, -INF, INF);
    let found: int = -1;
    for (const liquid of this.liquids.order) {
      if (parts[liquid] > (found < 0 ? 0.0 : _Liquids.FILM)) found = liquid;
    }
    return found;
  }
}
