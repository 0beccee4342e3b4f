import { _Falls } from '../sim/pressure/falls';
import { _Network } from '../sim/pressure/network';
import { _ChunkMesh } from './chunk_mesh';
import { _LayerReader } from './layer_reader';
import { _LipReader } from './lip_reader';
import { _Quads } from './quads';

/** Draws the liquid in mid-air under PRESSURE. A quad holds four cells' amounts, which the shader turns into a stream. */
export class _FallReader extends RefCounted {
  private _net: _Network = null!;
  private _falls: _Falls = null!;
  private _quads: _Quads = null!;
  private _lips: _LipReader = null!;

  // Of the fall being read: its run, its column, and the y of its floor.
  private _run: int = 0;
  private _column: int = 0;
  private _floor_y: float = 0.0;

  static create(network: _Network, into: _Quads, layers: _LayerReader): _FallReader {
    const reader: _FallReader = new _FallReader();
    reader._net = network;
    reader._falls = network.falls;
    reader._quads = into;
    reader._lips = _LipReader.create(network, into, layers);
    return reader;
  }

  read(chunk: _ChunkMesh): void {
    const base: PackedFloat64Array = this._net.runs.base;
    const level: PackedFloat64Array = this._net.runs.level;
    const lows: PackedInt32Array = this._falls.low;
    const highs: PackedInt32Array = this._falls.high;
    const slots: PackedInt32Array = chunk.slots;
    const lips: _LipReader = this._lips;
    const top: float = -chunk.corner.y;
    const bottom: float = top - this._quads.chunk_size;
    let index: int = -1;
    for (const run of chunk.runs) {
      index += 1;
      const low: int = lows[run];
      if (highs[run] < low || base[run] + low - _FallReader.LONGEST_GAP > top) continue;
      this._run = run;
      this._column = slots[index] & 31;
      this._floor_y = top - base[run];
      lips.survey(run, low, highs[run]);
      const end: int = lips.first_covered;
      if (base[run] + end > bottom && end > low) this._add_stream(low, end, top - level[run]);
      if (!lips.sources.is_empty()) lips.add_lips(run, this._column, top);
    }
  }

  // Draws the cells from `low` to below `end`.
  private _add_stream(low: int, end: int, pool_y: float): void {
    const quads: _Quads = this._quads;
    const size: int = quads.chunk_size;
    const floor_y: float = this._floor_y;
    const start: int = this._falls.cells.start[this._run];
    const last: int = mini(end, this._falls.high[this._run]);
    const amounts: PackedFloat64Array = this._falls.cells.amounts.slice(start, start + last + 1);
    amounts.resize(end + 5);
    let full_spans: PackedInt32Array = PackedInt32Array();
    for (const cell of range(low, end)) {
      if (amounts[cell] <= _FallReader.FULL) continue;
      full_spans = this._take_lake(amounts, cell, end);
      break;
    }

    // A stream's front is faint, so a thick end has only just been left behind by a pool that sank.
    const gap: float = pool_y - floor_y + low;
    const speed: float = this._falls.cells.speeds[start + low];
    const lands: boolean =
      gap <= 1.0 ||
      (gap < _FallReader.LONGEST_GAP && amounts[low] > 0.15 && speed > this._net.tuning.first_fall_speed * 2.0);
    const first: int = maxi(low - 1, 0) & -4;
    let bottom: float = floor_y - low;
    if (lands) {
      for (const cell of range(first, low)) amounts[cell] = amounts[low];
      bottom = minf(pool_y + 1.0, floor_y);
      quads.note_surface(floor_y - low - 1.0);
    }

    const anchor: int = this._lips.anchor;
    const top_y: int = clampi(int(floor_y) - end, -1, size + 1);
    const place: int = this._column | (anchor << 5) | ((top_y + 1) << 15) | (int(this._lips.curves) << 21);
    const alone: boolean = this._lips.beside.is_empty();
    const kind: int = this._falls.kind[this._run];
    let liquid: int = kind;
    for (const cell of range(first, end, 4)) {
      const y: int = int(floor_y) - cell;
      if (cell > first) bottom = y - 0.5;
      if (bottom < 0.0) break;
      if (y - 4.5 > size) continue;
      const middle: int = clampi(cell + 2, low, end - 1);
      if (kind === _Falls.MIXED) liquid = this._lips.liquid_in(this._run, middle);
      const joins: int = alone ? 0 : this._joins(middle);
      quads.add(
        Vector4(place | (joins << 7) | ((y + 16) << 9), _Quads.FALL + _Quads.STILL + liquid, bottom, amounts[cell + 4]),
        Vector4(amounts[cell], amounts[cell + 1], amounts[cell + 2], amounts[cell + 3]),
      );
    }
    for (const at of range(0, full_spans.size(), 2)) this._add_lake(full_spans[at], full_spans[at + 1], pool_y);
    if (lands && pool_y > 0.0 && pool_y <= size && amounts[low] > _FallReader.LEAST_SPRAY) {
      const width: float = _Quads.stream_width(amounts[low]);
      const foot: Vector2 = Vector2(this._column + 0.5 + (anchor - 1) * 0.5 * (1.0 - width), pool_y);
      if (kind === _Falls.MIXED) liquid = this._lips.liquid_in(this._run, low);
      quads.add_spray(foot, anchor * 0.5, liquid, width * 1.5 * speed + 0.1);
    }
  }

  // Streams side by side would look like a comb, so they join into a ragged sheet: 1 is to the left, and 2 to the right.
  private _joins(cell: int): int {
    const base: PackedFloat64Array = this._net.runs.base;
    const xs: PackedInt32Array = this._net.runs.x;
    const amounts: PackedFloat64Array = this._falls.cells.amounts;
    const starts: PackedInt32Array = this._falls.cells.start;
    const row: float = base[this._run] + cell;
    const least: float = amounts[starts[this._run] + cell] * 0.25;
    let joins: int = 0;
    for (const other of this._lips.beside) {
      const theirs: int = int(row - base[other]);
      if (theirs < 0 || theirs > this._falls.high[other] || amounts[starts[other] + theirs] <= least) continue;
      joins = joins | (xs[other] < xs[this._run] ? 1 : 2);
    }
    return joins;
  }

  // Empties the stretches of full cells that should look like lake, and returns them as first, end pairs.
  private _take_lake(amounts: PackedFloat64Array, from: int, end: int): PackedInt32Array {
    const spans: PackedInt32Array = PackedInt32Array();
    let first: int = -1;
    for (const cell of range(from, end + 1)) {
      if (cell < end && amounts[cell] > _FallReader.FULL) {
        if (first < 0) first = cell;
      } else if (first >= 0) {
        if (this._is_still_lake(cell - 1)) {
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
  private _is_still_lake(cell: int): boolean {
    if (this._falls.speed_at(this._run, cell) <= this._net.tuning.first_fall_speed * 1.01) return true;
    if (this._lips.beside.is_empty()) return false;
    const row: int = int(this._net.runs.base[this._run]) + cell;
    for (const direction of range(-1, 2, 2)) {
      for (const distance of range(1, _FallReader.LAKE_SEARCH)) {
        const other: int = this._net.runs.at(this._net.runs.x[this._run] + direction * distance, row);
        if (other >= 0 && this._net.runs.level[other] > row + 0.5) return true;
        if (other < 0 || this._falls.amount_at(other, this._falls.cell_of(other, row)) < 0.5) break;
      }
    }
    return false;
  }

  private _add_lake(first: int, end: int, pool_y: float): void {
    const run: int = this._run;
    const top: float = this._floor_y - end;
    const reaches_pool: boolean = first === this._falls.low[run] && pool_y - (this._floor_y - first) < 1.0;
    const bottom: float = reaches_pool ? ceilf(pool_y) : this._floor_y - first;
    if (bottom <= 0.0 || top > this._quads.chunk_size) return;
    const under_lip: boolean = end === this._lips.first_covered && end <= this._falls.high[run];
    const under_rock: boolean = this._net.runs.base[run] + end >= this._net.runs.ceiling[run];
    const surface: float = under_lip || under_rock ? _Quads.SUNKEN : maxf(top, _Quads.SUNKEN);
    let liquid: int = -1;
    // From the top down, each liquid covers the one before it.
    for (const cell of range(end - 1, this._falls.kind[run] === _Falls.MIXED ? first - 1 : end - 2, -1)) {
      const here: int = this._lips.liquid_in(run, cell);
      if (here === liquid) continue;
      const y: float = liquid < 0 ? surface : maxf(this._floor_y - cell - 1.0, _Quads.SUNKEN);
      const shape: int = liquid < 0 ? _Quads.SURFACE : _Quads.LAYER;
      this._quads.add_standing(this._quads.slot(this._column, top, bottom), shape + here, Vector3(y, y, y));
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
