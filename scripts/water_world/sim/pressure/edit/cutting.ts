import { _Amount } from '../../amount';
import { _Cells } from '../../cells';
import { _AirColumn } from '../state/air_column';
import { _Parcels } from '../state/parcels';
import { _AirCells } from './air_cells';
import { _Joining } from './joining';
import { _Network } from '../state/network';
import { _Runs } from '../state/runs';

/**
 * Turns cells into runs and back. Every change of terrain or chunks, and every bulk write, is the same act: lift the
 * liquid out of the runs that a stretch of a column touches, cut them anew, and put the liquid back at its heights.
 */
export class _Cutting extends RefCounted {
  net: _Network = null!;
  joining: _Joining = null!;

  // The lifted liquid from the bottom up, as a bottom, a top and a liquid for each piece.
  private readonly _pieces: PackedFloat64Array = PackedFloat64Array();
  // The lifted parcels, each followed by a row that it is in.
  private readonly _flying: PackedInt32Array = PackedInt32Array();
  // By x, the least and the greatest y of the cells that are open but in no run yet.
  readonly first_opened: Dictionary<int, int> = Dictionary<int, int>();
  private readonly _last_opened: Dictionary<int, int> = Dictionary<int, int>();

  /** Notes an opened cell. A blast opens several in each column, and they are taken up together. */
  open(x: int, y: int): void {
    this.first_opened.set(x, mini(y, this.first_opened.get(x, y)));
    this._last_opened.set(x, maxi(y, this._last_opened.get(x, y)));
  }

  cut_opened(): void {
    if (this.first_opened.is_empty()) return;
    for (const x of this.first_opened.keys()) {
      for (const run of this._recut(x, -1 - int(this._last_opened.get(x)), -int(this.first_opened.get(x)), false)) {
        this._put_back(run, this.net.runs.base[run], this.net.runs.ceiling[run]);
        this._touch_if_wet(run);
      }
    }
    this.first_opened.clear();
    this._last_opened.clear();
  }

  read(cells: _Cells): void {
    const low: int = -cells.y - cells.height;
    const high: int = -cells.y;
    const runs: _Runs = this.net.runs;
    const levels: PackedFloat64Array = runs.level;
    const bases: PackedFloat64Array = runs.base;
    const brims: PackedFloat64Array = runs.brim;
    const ceilings: PackedFloat64Array = runs.ceiling;
    for (const x of range(cells.x, cells.x + cells.width)) {
      this._pieces.clear();
      for (const run of runs.between(x, low, high)) {
        if (levels[run] > bases[run]) this._lift(run);
        if (brims[run] < ceilings[run]) this._read_air(this.net.air_in(run), x, cells);
      }
      for (const at of range(0, this._pieces.size(), 3)) {
        const bottom: float = maxf(this._pieces[at], low);
        const top: float = minf(this._pieces[at + 1], high);
        if (top <= bottom) continue;
        const plane: PackedFloat64Array = cells.plane(int(this._pieces[at + 2]));
        const first: int = cells.index(x, -1);
        const lowest: int = floori(bottom);
        const highest: int = ceili(top) - 1;
        const width: int = cells.width;
        plane[first - lowest * width] += minf(top, lowest + 1.0) - bottom;
        if (highest > lowest) plane[first - highest * width] += top - highest;
        for (const full of range(first - (highest - 1) * width, first - lowest * width, width)) plane[full] += 1.0;
      }
    }
  }

  /** Returns, by liquid, how much of `cells` went into open cells. */
  replace(cells: _Cells): PackedFloat64Array {
    this.cut_opened();
    const placed: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
    const present: PackedInt32Array = this._heaviest_first(cells);
    for (const x of range(cells.x, cells.x + cells.width)) this._replace_column(x, cells, present, placed);
    return placed;
  }

  /** Like `replace`, where the terrain has not changed: a column that is dry there need not be cut again. */
  write(cells: _Cells): PackedFloat64Array {
    const runs: _Runs = this.net.runs;
    const placed: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
    const present: PackedInt32Array = this._heaviest_first(cells);
    const low: float = -cells.y - cells.height;
    const high: float = -cells.y;
    // A sea need not be looked at cell by cell.
    const full: boolean = present.size() === 1 && cells.amounts[present[0]].count(1.0) === cells.width * cells.height;
    for (const x of range(cells.x, cells.x + cells.width)) {
      const found: PackedInt32Array = runs.between(x, low, high);
      let dry: boolean = true;
      for (const run of found) dry = dry && !runs.is_wet(run);
      if (!dry) this._replace_column(x, cells, present, placed);
      if (!dry || present.is_empty()) continue;
      for (const run of found) {
        if (full) {
          placed[present[0]] += minf(runs.ceiling[run], high) - maxf(runs.base[run], low);
          this._put(run, maxf(runs.base[run], low), minf(runs.ceiling[run], high), present[0]);
        } else {
          this._put_cells(run, cells, present, placed);
        }
        this._touch_if_wet(run);
      }
    }
    return placed;
  }

  private _heaviest_first(cells: _Cells): PackedInt32Array {
    const present: PackedInt32Array = PackedInt32Array();
    for (const liquid of this.net.liquids.order) {
      if (liquid < cells.amounts.size() && !cells.amounts[liquid].is_empty()) present.append(liquid);
    }
    return present;
  }

  private _read_air(air: _AirColumn, x: int, cells: _Cells): void {
    const count: int = this.net.liquids.count;
    for (const row of range(maxi(air.first, -cells.y - cells.height), mini(air.first + air.held.size(), -cells.y))) {
      if (air.held[row - air.first] === 0.0) continue;
      for (const liquid of range(count)) {
        const amount: float = air.parts[(row - air.first) * count + liquid];
        if (amount > 0.0) cells.plane(liquid)[cells.index(x, -1 - row)] += amount;
      }
    }
  }

  private _replace_column(x: int, cells: _Cells, present: PackedInt32Array, placed: PackedFloat64Array): void {
    const runs: _Runs = this.net.runs;
    const low: int = -cells.y - cells.height;
    const high: int = -cells.y;
    for (const run of this._recut(x, low, high, true)) {
      if (runs.base[run] < low) this._put_back(run, runs.base[run], low);
      if (!present.is_empty()) this._put_cells(run, cells, present, placed);
      if (runs.ceiling[run] > high) this._put_back(run, high, runs.ceiling[run]);
      this._touch_if_wet(run);
    }
  }

  // Replaces the runs that touch the rows from `low` to `high` with new ones, and returns those. Parcels fly on in them.
  private _recut(x: int, low: int, high: int, empties: boolean): PackedInt32Array {
    const runs: _Runs = this.net.runs;
    let open_from: int = low;
    let open_to: int = high;
    let holding: boolean = false;
    // What had just arrived in each run, after the row of its floor.
    const arrivals: PackedFloat64Array = PackedFloat64Array();
    this._pieces.clear();
    for (const run of runs.between(x, low - 1, high + 1)) {
      open_from = mini(open_from, int(runs.base[run]));
      open_to = maxi(open_to, int(runs.ceiling[run]));
      holding = holding || (runs.footing[run] === _Runs.HOLDING && runs.base[run] <= low);
      if (runs.is_wet(run)) {
        this._lift(run);
        // One cell more each way, because what rests on a new floor is drawn differently.
        this.net.activity.report_span(x, low - 1, high + 1);
      }
      if (runs.arrived[run] > 0.0)
        arrivals.append_array(PackedFloat64Array([runs.base[run], runs.arrived[run], runs.arrived_momentum[run]]));
      if (runs.brim[run] < runs.ceiling[run]) this._lift_parcels(run, low, high, empties);
      this.joining.destroy_run(run);
    }
    const made: PackedInt32Array = this._cut_runs(x, low, high, open_from, open_to);
    if (holding && !made.is_empty() && runs.footing[made[0]] === _Runs.UNLOADED) runs.footing[made[0]] = _Runs.HOLDING;
    if (!this._flying.is_empty()) this._put_parcels_back(x);
    for (const at of range(0, arrivals.size(), 3)) {
      const run: int = runs.at(x, int(arrivals[at]));
      if (run < 0 || runs.base[run] !== arrivals[at]) continue;
      runs.arrived[run] = arrivals[at + 1];
      runs.arrived_momentum[run] = arrivals[at + 2];
      this.net.activity.list_run(run);
    }
    return made;
  }

  private _lift_parcels(run: int, low: int, high: int, empties: boolean): void {
    this.net.activity.report_span(this.net.runs.x[run], this.net.runs.level[run], this.net.runs.ceiling[run]);
    if (empties) _AirCells.clear(this.net, run, low, high);
    // What the surface holds up must go on being read there if the surface goes.
    if (empties && low < this.net.runs.level[run]) _AirCells.pin(this.net, run, floori(this.net.air_floor(run)));
    const flying: PackedInt32Array = this.net.parcels.in_run(run);
    const extents: PackedFloat64Array = _AirColumn.extents_of(this.net.parcels, flying, this.net.air_floor(run));
    for (const index of range(flying.size()))
      this._flying.append_array(PackedInt32Array([flying[index], floori(extents[index * 2])]));
  }

  private _put_parcels_back(x: int): void {
    const runs: _Runs = this.net.runs;
    const parcels: _Parcels = this.net.parcels;
    for (const at of range(0, this._flying.size(), 2)) {
      const parcel: int = this._flying[at];
      const run: int = runs.at(x, this._flying[at + 1]);
      parcels.run[parcel] = run;
      parcels.span[parcel] = minf(parcels.span[parcel], runs.ceiling[run] - runs.base[run]);
      parcels.bottom[parcel] = clampf(parcels.bottom[parcel], runs.base[run], runs.ceiling[run] - parcels.span[parcel]);
      runs.brim[run] -= parcels.volume[parcel];
    }
    this._flying.clear();
  }

  private _touch_if_wet(run: int): void {
    if (this.net.runs.is_wet(run)) this.net.touch(run);
  }

  // Makes the runs from `open_from` to `open_to`. Only the rows from `low` to `high` need looking at: the rest is open.
  private _cut_runs(x: int, low: int, high: int, open_from: int, open_to: int): PackedInt32Array {
    const made: PackedInt32Array = PackedInt32Array();
    const size: int = this.net.grid.chunk_size;
    let base: int = open_from;
    let row: int = low;
    while (row < high) {
      const end: int = mini(high, (row | (size - 1)) + 1);
      const solid: PackedByteArray = this.net.grid.solid_plane_at(x, -1 - row);
      let index: int = this.net.grid.index(x, -1 - row);
      for (const each of range(row, end)) {
        if (solid[index] !== 0) {
          if (each > base) made.append(this.joining.create_run(x, base, each));
          base = each + 1;
        }
        index -= size;
      }
      row = end;
    }
    if (open_to > base) made.append(this.joining.create_run(x, base, open_to));
    return made;
  }

  private _lift(run: int): void {
    const parts: PackedFloat64Array = this.net.layers.parts_between(run, -INF, INF);
    let bottom: float = this.net.runs.base[run];
    for (const liquid of this.net.liquids.order) {
      if (parts[liquid] === 0.0) continue;
      this._pieces.append_array(PackedFloat64Array([bottom, bottom + parts[liquid], liquid]));
      bottom += parts[liquid];
    }
  }

  private _put_back(run: int, low: float, high: float): void {
    for (const at of range(0, this._pieces.size(), 3))
      this._put(run, maxf(this._pieces[at], low), minf(this._pieces[at + 1], high), int(this._pieces[at + 2]));
  }

  // What is in or under the cell of the surface stands, unless it would sink. The rest starts to fall from where it is.
  private _put(run: int, from_height: float, top: float, liquid: int): void {
    const level: float = this.net.runs.level[run];
    let bottom: float = from_height;
    if (top > bottom && floorf(bottom) <= level && this.net.layers.floats_on_top(run, liquid)) {
      const standing: float = bottom <= level ? top : minf(top, floorf(bottom) + 1.0);
      this.net.layers.change(run, liquid, standing - bottom);
      bottom = standing;
    }
    if (top <= bottom) return;
    _AirCells.place(this.net, run, liquid, top - bottom, bottom);
    this.net.activity.report_span(this.net.runs.x[run], bottom, top);
  }

  private _put_cells(run: int, cells: _Cells, present: PackedInt32Array, placed: PackedFloat64Array): void {
    const runs: _Runs = this.net.runs;
    const x: int = runs.x[run];
    const low: int = maxi(int(runs.base[run]), -cells.y - cells.height);
    const high: int = mini(int(runs.ceiling[run]), -cells.y);
    if (present.size() === 1) {
      placed[present[0]] += this._put_one_liquid(run, cells, present[0], low, high);
      return;
    }
    const first: int = cells.index(x, -1);
    // The stretch of one liquid that is being gathered.
    let kind: int = 0;
    let bottom: float = low;
    let top: float = low;
    for (const row of range(low, high)) {
      let height: float = row;
      for (const liquid of present) {
        const offered: float = cells.amounts[liquid][first - row * cells.width];
        if (!(offered > 0.0)) continue;
        const amount: float = minf(offered, row + 1.0 - height) + _Amount.ROUNDER - _Amount.ROUNDER;
        placed[liquid] += amount;
        if (liquid !== kind || height !== top) {
          this._put(run, bottom, top, kind);
          kind = liquid;
          bottom = height;
        }
        height += amount;
        top = height;
      }
    }
    this._put(run, bottom, top, kind);
  }

  // The same for one liquid. It passes quickly over full and empty cells, which are nearly all of a large world's.
  private _put_one_liquid(run: int, cells: _Cells, liquid: int, low: int, high: int): float {
    const plane: PackedFloat64Array = cells.amounts[liquid];
    const width: int = cells.width;
    const first: int = cells.index(this.net.runs.x[run], -1);
    let placed: float = 0.0;
    let bottom: float = low;
    let top: float = low;
    // What each cell has held since the last that differed: 1 or 0.
    let usual: float = 0.0;
    for (const at of range(first - low * width, first - high * width, -width)) {
      if (plane[at] === usual) continue;
      const row: float = float(first - at) / width;
      const amount: float = plane[at] > 0.0 ? _Amount.snap(minf(plane[at], 1.0)) : 0.0;
      if (usual === 1.0) top = row;
      usual = floorf(amount);
      if (amount === 0.0) continue;
      if (top !== row) {
        if (top > bottom) this._put(run, bottom, top, liquid);
        placed += top - bottom;
        bottom = row;
      }
      top = row + amount;
    }
    if (usual === 1.0) top = high;
    this._put(run, bottom, top, liquid);
    return placed + top - bottom;
  }
}
