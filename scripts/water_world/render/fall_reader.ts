import { _Fall } from '../sim/pressure/fall';
import { _Network } from '../sim/pressure/network';
import { _ChunkMesh } from './chunk_mesh';
import { _LipReader } from './lip_reader';
import { _Quads } from './quads';

/** Draws the liquid in mid-air under PRESSURE. A quad holds four cells' amounts, which the shader turns into a stream. */
export class _FallReader extends RefCounted {
  net: _Network = new _Network();
  quads: _Quads = new _Quads();
  lips: _LipReader = new _LipReader();

  // Of the fall being read: its column, and the y of its floor.
  private _column: int = 0;
  private _floor_y: float = 0.0;

  read(memory: _ChunkMesh): void {
    const falls: Dictionary<int, _Fall> = this.net.falls.by_run;
    const base: PackedFloat64Array = this.net.runs.base;
    const brim: PackedFloat64Array = this.net.runs.brim;
    const ceiling: PackedFloat64Array = this.net.runs.ceiling;
    const top: float = -memory.corner.y;
    const bottom: float = top - this.quads.chunk_size;
    let index: int = -1;
    for (const run of memory.runs) {
      index += 1;
      // Falling liquid lowers a run's brim, which is quicker to see than a key.
      if (brim[run] === ceiling[run] || !falls.has(run)) continue;
      const fall: _Fall = falls.get(run);
      if (base[run] + fall.low - _FallReader.LONGEST_GAP > top) continue;
      this._column = memory.slots[index] & 31;
      this._floor_y = top - base[run];
      this.lips.survey(fall);
      if (base[run] + this.lips.first_covered > bottom && this.lips.first_covered > fall.low)
        this._add_stream(fall, top);
      this.lips.add_lips(fall, this._column, top);
    }
  }

  private _add_stream(fall: _Fall, top: float): void {
    const low: int = fall.low;
    const end: int = this.lips.first_covered;
    const size: int = this.quads.chunk_size;
    const floor_y: float = this._floor_y;
    const amounts: PackedFloat64Array = fall.amounts.slice(0, end + 1);
    amounts.resize(end + 5);
    let full_spans: PackedInt32Array = PackedInt32Array();
    for (const cell of range(low, end)) {
      if (amounts[cell] <= _FallReader.FULL) continue;
      full_spans = this._take_lake(fall, amounts, cell, end);
      break;
    }

    // A stream's front is faint, so a thick end has only just been left behind by a pool that sank.
    const pool_y: float = top - this.net.runs.level[fall.run];
    const gap: float = pool_y - floor_y + low;
    const lands: boolean =
      gap <= 1.0 ||
      (gap < _FallReader.LONGEST_GAP &&
        amounts[low] > 0.15 &&
        fall.speeds[low] > this.net.tuning.first_fall_speed * 2.0);
    const first: int = maxi(low - 1, 0) & -4;
    let bottom: float = floor_y - low;
    if (lands) {
      for (const cell of range(first, low)) amounts[cell] = amounts[low];
      bottom = minf(pool_y + 1.0, floor_y);
      this.quads.note_surface(floor_y - low - 1.0);
    }

    const top_y: int = clampi(int(floor_y) - end, -1, size + 1);
    const place: int = this._column | (this.lips.anchor << 5) | ((top_y + 1) << 15) | (int(this.lips.curves) << 21);
    const beside: _Fall[] = this.lips.beside;
    let liquid: int = fall.kind;
    for (const cell of range(first, end, 4)) {
      const y: int = int(floor_y) - cell;
      if (cell > first) bottom = y - 0.5;
      if (bottom < 0.0) break;
      if (y - 4.5 > size) continue;
      if (fall.kind === _Fall.MIXED) liquid = _LipReader.liquid_in(fall, clampi(cell + 2, low, end - 1));
      const joins: int = beside.is_empty() ? 0 : this._joins(fall, clampi(cell + 2, low, end - 1));
      this.quads.add(
        Vector4(place | (joins << 7) | ((y + 16) << 9), _Quads.FALL + _Quads.STILL + liquid, bottom, amounts[cell + 4]),
        Vector4(amounts[cell], amounts[cell + 1], amounts[cell + 2], amounts[cell + 3]),
      );
    }
    for (const at of range(0, full_spans.size(), 2)) this._add_lake(fall, full_spans[at], full_spans[at + 1], pool_y);
    if (lands && pool_y > 0.0 && pool_y <= size && amounts[low] > _FallReader.LEAST_SPRAY) {
      const width: float = _Quads.stream_width(amounts[low]);
      const middle: float = this._column + 0.5 + (this.lips.anchor - 1) * 0.5 * (1.0 - width);
      const strength: float = width * 1.5 * fall.speeds[low] + 0.1;
      this.quads.add_spray(Vector2(middle, pool_y), this.lips.anchor * 0.5, _LipReader.liquid_in(fall, low), strength);
    }
  }

  // Streams side by side would look like a comb, so they join into a ragged sheet: 1 is to the left, and 2 to the right.
  private _joins(fall: _Fall, cell: int): int {
    const base: PackedFloat64Array = this.net.runs.base;
    const xs: PackedInt32Array = this.net.runs.x;
    let joins: int = 0;
    for (const other of this.lips.beside) {
      if (other.amount_at(cell + int(base[fall.run] - base[other.run])) <= fall.amounts[cell] * 0.25) continue;
      joins = joins | (xs[other.run] < xs[fall.run] ? 1 : 2);
    }
    return joins;
  }

  // Empties the stretches of full cells that should look like lake, and returns them as first, end pairs.
  private _take_lake(fall: _Fall, amounts: PackedFloat64Array, from: int, end: int): PackedInt32Array {
    const spans: PackedInt32Array = PackedInt32Array();
    let first: int = -1;
    for (const cell of range(from, end + 1)) {
      if (cell < end && amounts[cell] > _FallReader.FULL) {
        if (first < 0) first = cell;
      } else if (first >= 0) {
        if (this._is_still_lake(fall, cell - 1)) {
          spans.append(first);
          spans.append(cell);
          for (const taken of range(first, cell)) amounts[taken] = 0.0;
        }
        first = -1;
      }
    }
    return spans;
  }

  // Whether a full cell has not begun to move, or has only full cells between it and a lake.
  private _is_still_lake(fall: _Fall, cell: int): boolean {
    if (fall.speeds[cell] <= this.net.tuning.first_fall_speed * 1.01) return true;
    if (this.lips.beside.is_empty()) return false;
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

  private _add_lake(fall: _Fall, first: int, end: int, pool_y: float): void {
    const top: float = this._floor_y - end;
    const bottom: float =
      first === fall.low && pool_y - (this._floor_y - first) < 1.0 ? ceilf(pool_y) : this._floor_y - first;
    if (bottom <= 0.0 || top > this.quads.chunk_size) return;
    const under_lip: boolean = end === this.lips.first_covered && end <= fall.high;
    const under_rock: boolean = this.net.runs.base[fall.run] + end >= this.net.runs.ceiling[fall.run];
    const surface: float = under_lip || under_rock ? _Quads.SUNKEN : maxf(top, _Quads.SUNKEN);
    let liquid: int = -1;
    // From the top down, each liquid covers the one before it.
    for (const cell of range(end - 1, fall.kind === _Fall.MIXED ? first - 1 : end - 2, -1)) {
      const here: int = _LipReader.liquid_in(fall, cell);
      if (here === liquid) continue;
      const y: float = liquid < 0 ? surface : maxf(this._floor_y - cell - 1.0, _Quads.SUNKEN);
      const shape: int = liquid < 0 ? _Quads.SURFACE : _Quads.LAYER;
      this.quads.add_standing(this.quads.slot(this._column, top, bottom), shape + here, Vector3(y, y, y));
      liquid = here;
    }
  }
}

export namespace _FallReader {
  export const FULL: float = 0.9;
  export const LEAST_SPRAY: float = 0.002;
  /** The most cells that a stream is stretched to reach its pool. */
  export const LONGEST_GAP: float = 4.0;
  /** How many columns are searched for the lake that a full cell belongs to. */
  export const LAKE_SEARCH: int = 4;
}
