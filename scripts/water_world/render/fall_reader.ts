import { _Fall } from '../sim/pressure/fall';
import { _Network } from '../sim/pressure/network';
import { _ChunkMesh } from './chunk_mesh';
import { _LipReader } from './lip_reader';
import { _Quads } from './quads';

/** Draws the liquid in mid-air under PRESSURE: a stream, or part of a wider sheet, and spray where it lands. */
export class _FallReader extends RefCounted {
  net: _Network = new _Network();
  quads: _Quads = new _Quads();
  lips: _LipReader = new _LipReader();

  // Of the fall being read: its column, and the ys of its floor and of the pool that it lands in.
  private _column: int = 0;
  private _floor_y: float = 0.0;
  private _pool_y: float = 0.0;
  private _neighbours: _Fall[] = [];

  read(memory: _ChunkMesh): void {
    const falls: Dictionary<int, _Fall> = this.net.falls.by_run;
    const top: float = -memory.corner.y;
    for (const run of memory.runs) {
      if (!falls.has(run)) continue;
      const fall: _Fall = falls.get(run);
      this._column = this.net.runs.x[run] - memory.corner.x;
      this._floor_y = top - this.net.runs.base[run];
      this._pool_y = top - this.net.runs.level[run];
      this._neighbours.clear();
      for (const pipe of this.net.pipes.of_run[run]) {
        const beside: _Fall | null = falls.get(this.net.pipes.other_end(pipe, run));
        if (beside !== null) this._neighbours.append(beside);
      }
      this.lips.survey(fall);
      this._add_cells(fall);
      this.lips.add_lips(fall, this._column, top);
    }
  }

  private _add_cells(fall: _Fall): void {
    const first: int = maxi(fall.low, int(this._floor_y) - this.quads.chunk_size - 1);
    for (const cell of range(first, mini(this.lips.first_covered, int(this._floor_y) + _FallReader.LONGEST_GAP))) {
      const amount: float = fall.amounts[cell];
      if (amount < _FallReader.FAINTEST) continue;
      const y: float = this._floor_y - cell - 1.0;
      const liquid: int = _LipReader.liquid_in(fall, cell);
      // A stream's front is faint, so a thick end has only just been left behind by a pool that sank.
      const cut_short: boolean =
        cell === fall.low && amount > 0.15 && fall.speeds[cell] > this.net.tuning.first_fall_speed * 2.0;
      const lands: boolean = y + (cut_short ? _FallReader.LONGEST_GAP : 2) >= this._pool_y;
      if (lands) this.quads.note_surface(y);
      const rows: Vector2 = Vector2(y, lands ? minf(this._pool_y + 1.0, this._floor_y) : y + 1.0);
      if (amount > _FallReader.FULL && this._is_still_lake(fall, cell)) {
        this._add_lake(fall, cell, liquid, rows);
        continue;
      }
      const width: float = _Quads.stream_width(amount);
      const anchor: float = this.lips.anchor;
      if (this._neighbours.is_empty() || !this._add_sheet(fall, cell, liquid, rows)) {
        const upper: float = (width + _Quads.stream_width(fall.amount_at(cell + 1))) * 0.5;
        const lower: float = lands ? width : (width + _Quads.stream_width(fall.amount_at(cell - 1))) * 0.5;
        this.quads.add_stream(this._column, anchor, liquid, rows, Vector2(upper, lower));
      }
      if (lands && this._pool_y > 0.0 && this._pool_y <= this.quads.chunk_size) {
        const middle: float = this._column + 0.5 + (anchor - 0.5) * (1.0 - width);
        this.quads.add_spray(middle, this._pool_y, liquid, width * 1.5 * fall.speeds[cell] + 0.1);
      }
    }
  }

  // Streams side by side would look like a comb, so they are spread into one ragged sheet. Returns whether this one was.
  private _add_sheet(fall: _Fall, cell: int, liquid: int, rows: Vector2): boolean {
    const base: PackedFloat64Array = this.net.runs.base;
    const width: float = _Quads.stream_width(fall.amounts[cell]);
    const alone: Vector2 = Vector2((1.0 - width) * this.lips.anchor, (1.0 - width) * this.lips.anchor + width);
    const sides: Vector2 = Vector2(alone);
    for (const beside of this._neighbours) {
      if (beside.amount_at(cell + int(base[fall.run] - base[beside.run])) < fall.amounts[cell] * 0.25) continue;
      if (this.net.runs.x[beside.run] < this.net.runs.x[fall.run]) sides.x = 0.0;
      else sides.y = 1.0;
    }
    if (sides === alone) return false;
    this.quads.add_sheet(Vector2(this._column + sides.x, this._column + sides.y), liquid, rows, width);
    return true;
  }

  // Whether a full cell has not begun to move, or has only full cells between it and a lake.
  private _is_still_lake(fall: _Fall, cell: int): boolean {
    if (fall.speeds[cell] <= this.net.tuning.first_fall_speed * 1.01) return true;
    const row: int = int(this.net.runs.base[fall.run]) + cell;
    for (const direction of range(-1, 2, 2)) {
      for (const distance of range(1, _FallReader.LAKE_SEARCH)) {
        const run: int = this.net.runs.at(this.net.runs.x[fall.run] + direction * distance, row);
        if (run >= 0 && this.net.runs.level[run] > row + 0.5) return true;
        if (run < 0 || this.net.falls.amount_at(run, row) < 0.5) break;
      }
    }
    return false;
  }

  private _add_lake(fall: _Fall, cell: int, liquid: int, rows: Vector2): void {
    let above: int = 0;
    while (above < 3 && fall.amount_at(cell + 1 + above) > _FallReader.FULL) above += 1;
    const covered: boolean = this.net.runs.base[fall.run] + cell + 1 + above >= this.net.runs.ceiling[fall.run];
    const surface: float = covered || above === 3 ? _Quads.SUNKEN : rows.x - above;
    const slot: int = this.quads.slot(this._column, rows.x, ceilf(rows.y));
    this.quads.add_standing(slot, _Quads.SURFACE + liquid, Vector3(surface, surface, surface));
  }
}

export namespace _FallReader {
  /** Less than this, falling through a cell, is not drawn. */
  export const FAINTEST: float = 0.0005;
  /** The most cells that a stream is stretched to reach its pool. */
  export const LONGEST_GAP: int = 5;
  export const FULL: float = 0.9;
  /** How many columns are searched for the lake that a full cell belongs to. */
  export const LAKE_SEARCH: int = 6;
}
