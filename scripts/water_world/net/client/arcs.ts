import { _FrameReader } from '../../sim/frame/frame_reader';
import { _Wire } from '../wire';
import { _News } from './news';
import { _Pools } from './pools';

/** The liquid in the air on a client. A parcel's place follows from its launch and the clock, so nothing is stepped. */
export class _Arcs extends RefCounted {
  pools!: _Pools;
  /** The server's step that is being shown. */
  clock: int = 0;
  gravity: float = 0.0;
  /** If not, a parcel stays as it was sent. */
  glides: boolean = false;

  // FIELDS numbers each: those that the server still has, in its order, and those that are shown to their end.
  private _flying: PackedFloat64Array = PackedFloat64Array();
  private _ending: PackedFloat64Array = PackedFloat64Array();
  // For questions: by column, the parcels that are in it, as a frame has them but placed from (x, `_columns_y`).
  private _columns: Dictionary<int, PackedFloat32Array> = Dictionary<int, PackedFloat32Array>();
  private _columns_y: int = 0;
  private _columns_at: int = -1;

  is_empty(): boolean {
    return this._flying.is_empty() && this._ending.is_empty();
  }

  /** Call with the clock at the first step of the news, after the pools have taken it. */
  take(news: _News): void {
    this._columns_at = -1;
    if (news.starts) this._flying = PackedFloat64Array();
    const ending: PackedFloat64Array = this._ending;
    this._ending = PackedFloat64Array();
    for (const at of range(0, news.starts ? 0 : ending.size(), _Arcs.FIELDS)) {
      if (ending[at + _Arcs.UNTIL] > this.clock) this._ending.append_array(ending.slice(at, at + _Arcs.FIELDS));
    }
    if (!news.has_parcels) return;
    this.gravity = news.gravity;
    // When in these steps a parcel was turned aside is not known.
    const turn: float = this.glides ? float(news.step - (news.steps >> 1)) : -INF;
    const before: PackedFloat64Array = this._flying;
    this._flying = PackedFloat64Array();
    for (const index of range(news.gone.size())) {
      const parcel: PackedFloat64Array = before.slice(index * _Arcs.FIELDS, (index + 1) * _Arcs.FIELDS);
      if (news.gone[index] === 0) this._flying.append_array(parcel);
      else if (this.glides && news.steps > 0) this._end(parcel, news.step, turn);
    }
    this._launch(news, turn);
  }

  /** Once no more news is on its way, nothing is left hanging. */
  drop_ending(): void {
    this._ending.clear();
    this._columns_at = -1;
  }

  /** As `_FrameReader.read_parcels`, for a rectangle of cells. */
  read(area: Rect2i): PackedFloat32Array {
    const found: PackedFloat32Array = PackedFloat32Array();
    this._read_list(this._flying, area, found);
    this._read_list(this._ending, area, found);
    return found;
  }

  /** Adds to `parts`, by liquid, what flies through a cell, and returns how fast that falls. */
  add_at(x: int, y: int, parts: PackedFloat64Array): float {
    if (this.is_empty()) return 0.0;
    const near: PackedFloat32Array = this._in_column(x, y);
    let speed: float = 0.0;
    for (const at of range(0, near.size(), _FrameReader.PARCEL_FIELDS)) {
      const swept: float = near[at + 3] * near[at + 8];
      const top: float = near[at + 1] - near[at + 5] * 0.5 - maxf(swept, 0.0) + (this._columns_y - y);
      const height: float = maxf(near[at + 5] + absf(swept), _Arcs.THINNEST);
      const share: float = (minf(top + height, 1.0) - maxf(top, 0.0)) / height;
      if (share <= 0.0) continue;
      parts[int(near[at + 6])] += near[at + 4] * share;
      speed = near[at + 3];
    }
    return speed;
  }

  /** As `_Simulation.flying_in`. `densities` are by liquid. */
  flying_in(first_x: int, end_x: int, top: float, bottom: float, densities: PackedFloat64Array): PackedFloat64Array {
    const found: PackedFloat64Array = PackedFloat64Array();
    for (const x of range(first_x, this.is_empty() || !this.glides ? first_x : end_x)) {
      const near: PackedFloat32Array = this._in_column(x, floori(top));
      for (const at of range(0, near.size(), _FrameReader.PARCEL_FIELDS)) {
        const foot: float = this._columns_y + near[at + 1] + near[at + 5] * 0.5;
        const swept: float = absf(near[at + 3]) * near[at + 8];
        if (foot + swept < top || foot - near[at + 5] - swept > bottom) continue;
        if (near[at + 8] === 0.0 && near[at + 4] < _Arcs.LARGEST_DROP) continue;
        found.append_array(PackedFloat64Array([x + fmod(near[at], 1.0), foot, near[at + 5], near[at + 8]]));
        found.append_array(
          PackedFloat64Array([near[at + 2], near[at + 3], near[at + 4] * densities[int(near[at + 6])]]),
        );
      }
    }
    return found;
  }

  /** Of one liquid, or of all for -1. */
  total(liquid: int): float {
    let sum: float = 0.0;
    for (const at of range(0, this._flying.size(), _Arcs.FIELDS)) {
      if (liquid < 0 || this._flying[at + 6] === liquid) sum += this._flying[at + 4];
    }
    return sum;
  }

  private _launch(news: _News, turn: float): void {
    const fields: PackedInt32Array = news.launches;
    const count: int = floori(float(fields.size()) / _Wire.PARCEL_FIELDS);
    const now: int = this.glides ? news.step : 0;
    for (const at of range(count)) {
      const root: float = fields[at + 4 * count] / _Wire.ROOT_UNITS;
      let height: float = fields[at + 5 * count] / _Wire.PLACE_UNITS;
      if (height < 0.0) height = fields[at + 5 * count] === _Wire.ROUND ? root : root * root;
      const born: int = now - fields[at + 8 * count];
      this._flying.append_array(
        PackedFloat64Array([
          fields[at] / _Wire.PLACE_UNITS,
          fields[at + count] / _Wire.PLACE_UNITS,
          fields[at + 2 * count] / _Wire.FLIGHT_UNITS,
          fields[at + 3 * count] / _Wire.FLIGHT_UNITS,
          root * root,
          height,
          fields[at + 6 * count],
          born,
          fields[at + 7 * count],
          born < this.clock || !this.glides ? turn : float(born),
          INF,
          INF,
        ]),
      );
    }
  }

  // One that meets rock or a surface by `last` stays there while its trail comes in.
  private _end(parcel: PackedFloat64Array, last: int, turn: float): void {
    parcel[_Arcs.UNTIL] = turn;
    for (const step of range(this.clock + 1, last + 1)) {
      const age: float = step - parcel[7];
      const y: float = parcel[1] + (parcel[3] + this.gravity * (age + 1.0) * 0.5) * age;
      if (!this.pools.stops(parcel[0] + parcel[2] * age, y + minf(parcel[5] * 0.5, 0.5))) continue;
      if (parcel[5] > _Arcs.THIN) break;
      parcel[_Arcs.LANDS] = step - 1;
      parcel[_Arcs.UNTIL] = step + maxf(parcel[8] - 1.0, 0.0);
      break;
    }
    this._ending.append_array(parcel);
  }

  // It runs in every step that is drawn, so it makes no call.
  private _read_list(list: PackedFloat64Array, area: Rect2i, found: PackedFloat32Array): void {
    const now: float = this.glides ? this.clock : 0;
    const pull: float = this.gravity;
    const left: float = area.position.x;
    const top: float = area.position.y;
    const width: float = area.size.x;
    const height: float = area.size.y;
    let to: int = found.size();
    found.resize(to + ceili(float(list.size()) / _Arcs.FIELDS) * _FrameReader.PARCEL_FIELDS);
    for (const at of range(0, list.size(), _Arcs.FIELDS)) {
      if (now < list[at + _Arcs.FROM] || now >= list[at + _Arcs.UNTIL]) continue;
      const age: float = now - list[at + 7];
      const landed: float = maxf(now - list[at + _Arcs.LANDS], 0.0);
      const flown: float = this.glides ? age - landed : 0.0;
      const x: float = list[at] + list[at + 2] * flown - left;
      const y: float = list[at + 1] + (list[at + 3] + pull * (flown + 1.0) * 0.5) * flown - top;
      if (x < 0.0 || x >= width || y + list[at + 5] < 0.0 || y - list[at + 5] > height) continue;
      const whole: float = list[at + 8];
      const trail: float = whole > 1.0 ? minf(whole - landed, age + 1.0) : whole;
      found[to] = x;
      found[to + 1] = y;
      found[to + 2] = list[at + 2];
      found[to + 3] = list[at + 3] + pull * flown;
      found[to + 4] = whole > 1.0 ? (list[at + 4] * trail) / whole : list[at + 4];
      found[to + 5] = list[at + 5];
      found[to + 6] = list[at + 6];
      found[to + 7] = age;
      found[to + 8] = trail;
      to += _FrameReader.PARCEL_FIELDS;
    }
    found.resize(to);
  }

  private _in_column(x: int, near_y: int): PackedFloat32Array {
    if (this._columns_at !== this.clock) this._sort_by_column(x, near_y);
    return this._columns.get(x, PackedFloat32Array());
  }

  private _sort_by_column(near_x: int, near_y: int): void {
    const around: Rect2i = Rect2i(near_x, near_y, 0, 0).grow(_Arcs.REACH);
    const all: PackedFloat32Array = this.read(around);
    this._columns_at = this.clock;
    this._columns_y = around.position.y;
    this._columns.clear();
    for (const at of range(0, all.size(), _FrameReader.PARCEL_FIELDS)) {
      const column: PackedFloat32Array = this._columns.get_or_add(
        around.position.x + int(all[at]),
        PackedFloat32Array(),
      );
      column.append_array(all.slice(at, at + _FrameReader.PARCEL_FIELDS));
    }
  }
}

export namespace _Arcs {
  /**
   * A parcel's fields are a frame's as they were at its launch, with that step for its age. Three steps follow: the
   * first in which it is shown, the last in which it moves, and the first in which it is gone.
   */
  export const FIELDS: int = 12;
  export const FROM: int = 9;
  export const LANDS: int = 10;
  export const UNTIL: int = 11;
  /** A taller bar is a sheet, whose landing the server tells. */
  export const THIN: float = 1.5;
  /** In cells: the least height over which a parcel's amount is spread. */
  export const THINNEST: float = 1.0 / 16.0;
  /** As in the solver, spray pushes no body. */
  export const LARGEST_DROP: float = 0.5;
  /** From any cell that a client holds, this takes in all of its parcels. */
  export const REACH: int = 16384;
}
