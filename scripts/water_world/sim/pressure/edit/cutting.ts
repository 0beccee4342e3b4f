import { _Amount } from '../../amount';
import { _Cells } from '../../cells';
import { _Falls } from '../state/falls';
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

  // The lifted liquid from the bottom up, as a bottom, a top, a liquid and a speed for each piece.
  private _pieces: PackedFloat64Array = PackedFloat64Array();
  // By x, the least and the greatest y of the cells that are open but in no run yet.
  private _first_opened: Dictionary<int, int> = Dictionary<int, int>();
  private _last_opened: Dictionary<int, int> = Dictionary<int, int>();

  /** Notes an opened cell. A blast opens several in each column, and they are taken up together. */
  open(x: int, y: int): void {
    this._first_opened.set(x, mini(y, this._first_opened.get(x, y)));
    this._last_opened.set(x, maxi(y, this._last_opened.get(x, y)));
  }

  cut_opened(): void {
    if (this._first_opened.is_empty()) return;
    for (const x of this._first_opened.keys()) {
      for (const run of this._recut(x, -1 - int(this._last_opened.get(x)), -int(this._first_opened.get(x)))) {
        this._put_back(run, this.net.runs.base[run], this.net.runs.ceiling[run]);
        this._touch_if_wet(run);
      }
    }
    this._first_opened.clear();
    this._last_opened.clear();
  }

  read(cells: _Cells): void {
    const low: int = -cells.y - cells.height;
    const high: int = -cells.y;
    for (const x of range(cells.x, cells.x + cells.width)) {
      this._pieces.clear();
      for (const run of this.net.runs.between(x, low, high)) this._lift(run);
      for (const at of range(0, this._pieces.size(), 4)) {
        const bottom: float = maxf(this._pieces[at], low);
        const top: float = minf(this._pieces[at + 1], high);
        if (top <= bottom) continue;
        const plane: PackedFloat64Array = cells.plane(int(this._pieces[at + 2]));
        const first: int = cells.index(x, -1);
        for (const row of range(floori(bottom), ceili(top))) {
          plane[first - row * cells.width] += minf(top, row + 1.0) - maxf(bottom, row);
        }
      }
    }
  }

  /** Returns, by liquid, how much of `cells` went into open cells. */
  replace(cells: _Cells): PackedFloat64Array {
    this.cut_opened();
    const placed: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
    for (const x of range(cells.x, cells.x + cells.width)) this._replace_column(x, cells, placed);
    return placed;
  }

  private _replace_column(x: int, cells: _Cells, placed: PackedFloat64Array): void {
    const runs: _Runs = this.net.runs;
    const low: int = -cells.y - cells.height;
    const high: int = -cells.y;
    for (const run of this._recut(x, low, high)) {
      if (runs.base[run] < low) this._put_back(run, runs.base[run], low);
      if (!cells.amounts.is_empty()) this._put_cells(run, cells, placed);
      if (runs.ceiling[run] > high) this._put_back(run, high, runs.ceiling[run]);
      this._touch_if_wet(run);
    }
  }

  // Replaces the runs that touch the rows from `low` to `high` with empty ones, and returns those.
  private _recut(x: int, low: int, high: int): PackedInt32Array {
    const runs: _Runs = this.net.runs;
    let open_from: int = low;
    let open_to: int = high;
    this._pieces.clear();
    for (const run of runs.between(x, low - 1, high + 1)) {
      open_from = mini(open_from, int(runs.base[run]));
      open_to = maxi(open_to, int(runs.ceiling[run]));
      if (runs.is_wet(run)) {
        this._lift(run);
        // One cell more each way, because what rests on a new floor is drawn differently.
        this.net.activity.report_span(x, low - 1, high + 1);
      }
      this.joining.destroy_run(run);
    }
    return this._cut_runs(x, low, high, open_from, open_to);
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
    const base: float = this.net.runs.base[run];
    this._stack(base, this.net.layers.parts_between(run, -INF, INF), this.net.tuning.first_fall_speed);
    const falls: _Falls = this.net.falls;
    for (const cell of range(falls.low[run], falls.high[run] + 1)) {
      if (falls.amount_at(run, cell) > 0.0)
        this._stack(base + cell, falls.parts_at(run, cell), falls.speed_at(run, cell));
    }
  }

  private _stack(from_height: float, parts: PackedFloat64Array, speed: float): void {
    let bottom: float = from_height;
    for (const liquid of this.net.liquids.order) {
      if (parts[liquid] === 0.0) continue;
      this._pieces.append_array(PackedFloat64Array([bottom, bottom + parts[liquid], liquid, speed]));
      bottom += parts[liquid];
    }
  }

  private _put_back(run: int, low: float, high: float): void {
    for (const at of range(0, this._pieces.size(), 4)) {
      const bottom: float = maxf(this._pieces[at], low);
      const top: float = minf(this._pieces[at + 1], high);
      if (top <= bottom) continue;
      const liquid: int = int(this._pieces[at + 2]);
      if (floorf(bottom) <= this.net.runs.level[run]) {
        this.net.layers.change(run, liquid, top - bottom);
        continue;
      }
      const base: float = this.net.runs.base[run];
      this.net.falls.add_span(run, bottom - base, top - base, liquid, this._pieces[at + 3]);
    }
  }

  private _put_cells(run: int, cells: _Cells, placed: PackedFloat64Array): void {
    const runs: _Runs = this.net.runs;
    const x: int = runs.x[run];
    const low: int = maxi(int(runs.base[run]), -cells.y - cells.height);
    const high: int = mini(int(runs.ceiling[run]), -cells.y);
    const present: PackedInt32Array = cells.present();
    const first: int = cells.index(x, -1);
    const level: PackedFloat64Array = runs.level;
    for (const row of range(low, high)) {
      let room: float = 1.0;
      for (const liquid of present) {
        const offered: float = cells.amounts[liquid][first - row * cells.width];
        if (!(offered > 0.0) || (this.net.grid.drains && !this.net.grid.contains(x, -1 - row))) continue;
        const amount: float = minf(offered, room) + _Amount.ROUNDER - _Amount.ROUNDER;
        room -= amount;
        placed[liquid] += amount;
        if (row <= level[run] && runs.kind[run] === liquid) level[run] += amount;
        else this.net.deposit(run, row, liquid, amount);
      }
    }
  }
}
