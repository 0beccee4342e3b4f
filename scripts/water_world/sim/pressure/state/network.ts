import { _Grid } from '../../grid';
import { _Liquids } from '../../liquids';
import { _Tuning } from '../tuning';
import { _Activity } from './activity';
import { _AirColumn } from './air_column';
import { _FloodedGroups } from './flooded_groups';
import { _Hulls } from './hulls';
import { _LiquidLayers } from './liquid_layers';
import { _Parcels } from './parcels';
import { _Pipes } from './pipes';
import { _Pockets } from './pockets';
import { _Runs } from './runs';
import { _Slots } from './slots';
import { _Throats } from './throats';
import { _WaitingRuns } from './waiting_runs';

/** The whole state of the PRESSURE rule. The classes in step/ and edit/ each do one job on it. */
export class _Network extends RefCounted {
  grid: _Grid = null!;
  liquids: _Liquids = null!;
  readonly tuning: _Tuning = new _Tuning();
  readonly runs: _Runs = new _Runs();
  readonly layers: _LiquidLayers = new _LiquidLayers();
  readonly pipes: _Pipes = new _Pipes();
  readonly throats: _Throats = new _Throats();
  readonly parcels: _Parcels = new _Parcels();
  readonly activity: _Activity = new _Activity();
  readonly groups: _FloodedGroups = new _FloodedGroups();
  readonly waiting: _WaitingRuns = new _WaitingRuns();
  readonly hulls: _Hulls = new _Hulls();
  readonly pockets: _Pockets = new _Pockets();

  /** By run, its air as cells, once a query has asked. A step clears it. */
  readonly known_air: Dictionary<int, _AirColumn> = Dictionary<int, _AirColumn>();
  /** Whether parcels have flown, and whether they have been edited, since the last report of changed chunks. */
  flown: boolean = false;
  private _air_edited: boolean = false;
  private readonly _air_chunks: Dictionary<int, boolean> = Dictionary<int, boolean>();

  static create(on_grid: _Grid, known_liquids: _Liquids): _Network {
    const net: _Network = new _Network();
    net.grid = on_grid;
    net.liquids = known_liquids;
    net.runs.liquids = known_liquids;
    net.layers.runs = net.runs;
    net.layers.liquids = known_liquids;
    net.pipes.runs = net.runs;
    net.pipes.counterflows.boundaries = maxi(0, known_liquids.order.size() - 1);
    net.throats.runs = net.runs;
    net.throats.pipes = net.pipes;
    net.parcels.runs = net.runs;
    net.activity.grid = on_grid;
    net.activity.runs = net.runs;
    net.activity.pipes = net.pipes;
    net.groups.runs = net.runs;
    net.groups.pipes = net.pipes;
    net.groups.activity = net.activity;
    net.groups.trees.pipes = net.pipes;
    net.groups.pockets = net.pockets;
    net.pockets.runs = net.runs;
    net.pockets.pipes = net.pipes;
    net.hulls.runs = net.runs;
    net.hulls.pipes = net.pipes;
    net.hulls.activity = net.activity;
    return net;
  }

  create_run(x: int, base: int, ceiling: int): int {
    const run: int = this.runs.create(x, base, ceiling);
    if (run >= this.pipes.count.size()) this.fit();
    const unloaded: boolean = (base & this.grid.mask) === 0 && !this.grid.is_loaded(x, -base);
    this.runs.footing[run] = unloaded && this.grid.contains(x, -base) ? _Runs.UNLOADED : _Runs.FIRM;
    this.pipes.first_end[run] = -1;
    this.groups.group_of[run] = -1;
    this.activity.reported[run] = base;
    if (this.pockets.on) this.pockets.note_created(run);
    return run;
  }

  /** Makes room for the slots that the runs have gained. */
  fit(): void {
    const size: int = this.runs.x.size();
    _Slots.fit([this.pipes.first_end, this.pipes.count, this.groups.flooded, this.groups.group_of], size);
    this.activity.fit();
  }

  /** Call after changing a run's liquid outside the step. */
  touch(run: int): void {
    if (this.runs.brim[run] < this.runs.ceiling[run]) {
      // The surface may have moved the parcels that it covers.
      const level: float = this.runs.level[run];
      if (level !== this.runs.head[run]) this.activity.report_span(this.runs.x[run], level, this.runs.ceiling[run]);
      this.air_changed(run);
    }
    this.layers.close();
    this.groups.release(run);
    if (this.pockets.on && this.runs.level[run] === this.runs.brim[run]) this.pockets.note(run, _Pockets.EDITED);
    this.runs.head[run] = this.runs.level[run];
    this.activity.stir(run);
  }

  sleep(): void {
    this.groups.update();
    this.activity.sleep_all();
    this.groups.sweep();
  }

  air_in(run: int): _AirColumn {
    if (!this.known_air.has(run)) {
      const flying: PackedInt32Array = this.parcels.in_run(run);
      this.known_air.set(run, _AirColumn.create(this.parcels, flying, this.liquids.count, this.air_floor(run)));
    }
    return this.known_air.get(run);
  }

  /** The height above which a run's parcels are read: its surface, and not in the gutter under the bounds. */
  air_floor(run: int): float {
    return maxf(this.runs.level[run], minf(-this.grid.bottom, this.runs.brim[run]));
  }

  air_changed(run: int): void {
    this.known_air.erase(run);
    this._air_edited = true;
  }

  /** Marks the chunks that parcels have left or are in. An edit marks its own. */
  report_air(): void {
    if (!this.flown && !this._air_edited) return;
    if (this.flown) this.grid.changed.merge(this._air_chunks);
    this._air_chunks.clear();
    this.parcels.collect_chunks(this.parcels.moving, this.grid, this._air_chunks);
    if (this.flown) this.grid.changed.merge(this._air_chunks);
    this.flown = false;
    this._air_edited = false;
  }
}
