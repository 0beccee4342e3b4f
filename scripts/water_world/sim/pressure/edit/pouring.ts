import { _Amount } from '../../amount';
import { _Grid } from '../../grid';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Spills } from '../step/spills';
import { _AirCells } from './air_cells';

/** Puts liquid into a body and takes it out, nearest runs first. The pipes must be joined. */
export class _Pouring extends RefCounted {
  net: _Network = null!;

  /**
   * Finds room for `parts`, starting at the cells given as x, row pairs and going on through the runs that it fills.
   * What finds none stays in `parts`.
   */
  spread(starts: PackedInt32Array, parts: PackedFloat64Array): void {
    const runs: _Runs = this.net.runs;
    const pipes: _Pipes = this.net.pipes;
    // By run, the row at which the liquid enters it.
    const entries: Dictionary<int, int> = Dictionary<int, int>();
    const queue: PackedInt32Array = PackedInt32Array();
    for (const at of range(0, starts.size(), 2)) {
      const run: int = runs.at(starts[at], starts[at + 1]);
      if (run < 0 || entries.has(run)) continue;
      entries.set(run, starts[at + 1]);
      queue.append(run);
    }
    let index: int = 0;
    while (index < queue.size() && _Amount.sum(parts) > 0.0) {
      const run: int = queue[index];
      index += 1;
      this._fill(run, entries.get(run), parts);
      for (const pipe of pipes.pipes_of(run)) {
        const next: int = pipes.other_end(pipe, run);
        if (entries.has(next)) continue;
        entries.set(next, int(pipes.sill[pipe]));
        queue.append(next);
      }
    }
  }

  /** Takes from the body of standing liquid that a run is part of: one liquid, or for -1 whatever is on top. */
  draw(start: int, amount: float, liquid: int, most_runs: int = 1073741824): PackedFloat64Array {
    const runs: _Runs = this.net.runs;
    const pipes: _Pipes = this.net.pipes;
    const taken: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
    const queue: PackedInt32Array = PackedInt32Array([start]);
    const seen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    seen.set(start, true);
    let left: float = amount;
    let index: int = 0;
    while (index < mini(queue.size(), most_runs) && left > 0.0) {
      const run: int = queue[index];
      index += 1;
      for (const pipe of pipes.pipes_of(run)) {
        const next: int = pipes.other_end(pipe, run);
        if (seen.has(next) || minf(runs.level[run], runs.level[next]) <= pipes.sill[pipe]) continue;
        seen.set(next, true);
        queue.append(next);
      }
      const parts: PackedFloat64Array = this.net.layers.parts_between(
        run,
        liquid < 0 ? runs.level[run] - left : -INF,
        INF,
      );
      for (const each of range(parts.size())) {
        const part: float = liquid < 0 || each === liquid ? minf(parts[each], left) : 0.0;
        if (part === 0.0) continue;
        this.net.layers.change(run, each, -part);
        this.net.touch(run);
        taken[each] += part;
        left -= part;
      }
    }
    return taken;
  }

  /** The nearest runs of the body that a run is part of, in the order in which `draw` comes to them. */
  body_of(start: int, most_runs: int): PackedInt32Array {
    const level: PackedFloat64Array = this.net.runs.level;
    const pipes: _Pipes = this.net.pipes;
    const queue: PackedInt32Array = PackedInt32Array([start]);
    let index: int = 0;
    while (index < queue.size() && queue.size() < most_runs) {
      const run: int = queue[index];
      index += 1;
      for (const pipe of pipes.pipes_of(run)) {
        const next: int = pipes.other_end(pipe, run);
        if (!queue.has(next) && minf(level[run], level[next]) > pipes.sill[pipe]) queue.append(next);
      }
    }
    return queue.slice(0, most_runs);
  }

  /** Takes from what flies in one cell: one liquid, or for -1 all in proportion. */
  catch_flying(run: int, row: int, amount: float, liquid: int): PackedFloat64Array {
    const held: PackedFloat64Array = this.net.air_in(run).parts_at(row);
    for (const each of range(held.size())) {
      if (liquid >= 0 && each !== liquid) held[each] = 0.0;
    }
    const parts: PackedFloat64Array = _Amount.share_out(held, amount);
    if (_Amount.sum(parts) === 0.0) return parts;
    _AirCells.take(this.net, run, row, parts);
    this.net.activity.report_span(this.net.runs.x[run], row, row + 1.0);
    this.net.touch(run);
    return parts;
  }

  private _fill(run: int, row: int, parts: PackedFloat64Array): void {
    for (const liquid of this.net.liquids.order) {
      const amount: float = minf(parts[liquid], this.net.runs.brim[run] - this.net.runs.level[run]);
      if (amount <= 0.0) continue;
      if (row > this.net.runs.level[run]) this._release(run, row, liquid, amount);
      else this.net.layers.change(run, liquid, amount);
      _AirCells.join_surface(this.net, run);
      this.net.touch(run);
      parts[liquid] -= amount;
    }
  }

  // Lets liquid go in mid-air. A little in each step is a stream.
  private _release(run: int, row: int, liquid: int, amount: float): void {
    const source: int = _Grid.key(this.net.runs.x[run], row) * _Spills.SOURCES + 2;
    const last: int = this.net.parcels.latest_from(source, liquid);
    const fits: boolean = last >= 0 && amount + this.net.parcels.volume[last] <= 1.0;
    let parcel: int = fits ? this.net.parcels.feed(source, run, liquid, amount) : -1;
    if (parcel < 0) {
      parcel = _AirCells.place(this.net, run, liquid, amount, row);
      if (this.net.parcels.trail[parcel] > 0) this.net.parcels.start_stream(parcel, source);
    }
    this.net.parcels.collect_chunks(PackedInt32Array([parcel]), this.net.grid, this.net.grid.changed);
  }
}
