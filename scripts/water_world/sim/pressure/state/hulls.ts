import { _Amount } from '../../amount';
import { _Grid } from '../../grid';
import { _Liquids } from '../../liquids';
import { _Activity } from './activity';
import { _Runs } from './runs';

/**
 * The room that bodies take up. A run under a body has a lift: its surface is that much above its level, for the flow
 * and for the eye. Levels stay true amounts, so the liquid that a body displaces really is in the runs around it. The
 * bodies are an input, like a setting, and are not saved.
 *
 * A moving body's bow wave and wake are shorter than the lake is deep, and the flow has no such waves. They are a swell,
 * which is added to the surface that is drawn and sensed, and moves no liquid.
 */
export class _Hulls extends RefCounted {
  runs: _Runs = null!;
  activity: _Activity = null!;

  /** Whether any run has a lift or a swell. If none has, the arrays may be shorter than the runs. */
  any: boolean = false;
  lift: PackedFloat64Array = PackedFloat64Array();
  /** As `_Simulation.set_hulls` takes them. */
  bodies: PackedFloat64Array = PackedFloat64Array();
  private _lifted: PackedInt32Array = PackedInt32Array();
  private _swell: PackedFloat64Array = PackedFloat64Array();
  private _swollen: PackedInt32Array = PackedInt32Array();

  /** Shares the bodies out among the runs, which must be joined, and wakes those whose lift changes. */
  update(): void {
    const wanted: Dictionary<int, float> = Dictionary<int, float>();
    for (const run of this._lifted) wanted.set(run, 0.0);
    for (const at of range(0, this.bodies.size(), _Hulls.FIELDS)) this._share_out(at, wanted);
    if (this.lift.size() < this.runs.slots) this.lift.resize(this.runs.x.size());
    this._lifted.clear();
    for (const run of wanted.keys()) {
      const now: float = wanted.get(run);
      const before: float = this.lift[run];
      if (now > 0.0) this._lifted.append(run);
      if (now === before) continue;
      this.lift[run] = now;
      if (this.runs.ceiling[run] === this.runs.base[run]) continue;
      this.activity.keep_stirred(run);
      this.activity.report_span(this.runs.x[run], this.runs.level[run], this.runs.level[run] + maxf(now, before));
    }
    this._update_swells();
    this.any = !this._lifted.is_empty() || !this._swollen.is_empty();
  }

  /** Adds the lifts to the heads for 1, and takes them off again for -1. */
  shift_heads(way: float): void {
    const head: PackedFloat64Array = this.runs.head;
    const lifts: PackedFloat64Array = this.lift;
    for (const run of this._lifted) head[run] += lifts[run] * way;
  }

  /** Marks the chunks into which a moving surface has been lifted from another. */
  report_tops(): void {
    const level: PackedFloat64Array = this.runs.level;
    const shift: int = this.activity.grid.shift;
    for (const run of this._lifted) {
      const surface: float = level[run] + this.lift[run];
      if (
        this.activity.run_state[run] !== _Activity.ASLEEP &&
        floori(-surface) >> shift !== floori(-level[run]) >> shift
      )
        this.activity.report_span(this.runs.x[run], level[run], surface);
    }
  }

  /** The height of a run's surface. A film has none to lift. */
  top(run: int): float {
    const level: float = this.runs.level[run];
    if (!this.any) return level;
    const depth: float = level - this.runs.base[run];
    const ceiling: float = this.runs.ceiling[run];
    if (depth <= _Liquids.FILM || level === ceiling) return level;
    return minf(level + this.lift[run] + clampf(this._swell[run], -depth * 0.5, depth), ceiling);
  }

  private _update_swells(): void {
    for (const run of this._swollen) this._swell[run] = 0.0;
    const touched: PackedInt32Array = this._swollen;
    this._swollen = PackedInt32Array();
    this._swell.resize(this.lift.size());
    for (const at of range(0, this.bodies.size(), _Hulls.FIELDS)) {
      if (this.bodies[at + 5] !== 0.0) this._make_wake(at);
    }
    touched.append_array(this._swollen);
    const level: PackedFloat64Array = this.runs.level;
    let last: int = _Grid.KEY_STRIDE >> 1;
    for (const run of touched) {
      // A wake's neighbouring runs are mostly in one chunk.
      const key: int = _Grid.key(this.runs.x[run] >> this.activity.grid.shift, floori(level[run]));
      if (key !== last)
        this.activity.report_span(this.runs.x[run], level[run] - 2.0, level[run] + this.lift[run] + 2.0);
      last = key;
    }
  }

  // A crest at the bow, a trough at the stern, and waves behind that fade. Their length is that of deep water.
  private _make_wake(at: int): void {
    const way: int = this.bodies[at + 5] > 0.0 ? 1 : -1;
    const height: float = minf(absf(this.bodies[at + 5]), _Hulls.TALLEST_WAVE);
    const quarter: float = maxf(_Hulls.SHORTEST_WAVE, _Hulls.LENGTH_PER_HEIGHT * height) * 0.25;
    const bow: float = this.bodies[way > 0 ? at + 1 : at];
    const stern: float = this.bodies[way > 0 ? at : at + 1];
    const row: int = -1 - floori(this.bodies[at + 2]);
    const middle: int = floori((bow + stern) * 0.5);
    for (const side of PackedInt32Array([way, -way])) {
      const end: float = side === way ? bow + way * quarter : stern - way * quarter * _Hulls.QUARTERS;
      for (const x of range(side === way ? middle : middle - way, floori(end) + side, side)) {
        const run: int = this.runs.at(x, row);
        if (run < 0) break;
        const from_bow: float = (x + 0.5 - bow) / quarter;
        const behind: float = ((stern - x - 0.5) * way) / quarter;
        let swell: float = maxf(0.0, 1.0 - from_bow * from_bow);
        if (behind > -1.0 && behind < _Hulls.QUARTERS) {
          const half: int = floori((behind + 1.0) * 0.5);
          const from_peak: float = behind - half * 2.0;
          swell +=
            (1.0 - from_peak * from_peak) *
            ((half & 1) === 0 ? -1.0 : 1.0) *
            (1.0 - (behind + 1.0) / (_Hulls.QUARTERS + 3.0));
        }
        this._swell[run] += swell * height;
        this._swollen.append(run);
      }
    }
  }

  // A body lies on the open columns from its middle to a little beyond its sides, and less on those that are shallow.
  private _share_out(at: int, wanted: Dictionary<int, float>): void {
    const left: float = this.bodies[at] - _Hulls.MARGIN;
    const right: float = this.bodies[at + 1] + _Hulls.MARGIN;
    const row: int = -1 - floori(this.bodies[at + 2]);
    const waterline: float = -this.bodies[at + 3];
    const volume: float = this.bodies[at + 4];
    const draught: float = volume / (right - left - _Hulls.MARGIN);
    const middle: int = floori((left + right) * 0.5);
    const found: PackedInt32Array = PackedInt32Array();
    const weights: PackedFloat64Array = PackedFloat64Array();
    const base: PackedFloat64Array = this.runs.base;
    let total: float = 0.0;
    for (const way of range(-1, 2, 2)) {
      for (const x of range(way < 0 ? middle - 1 : middle, way < 0 ? floori(left) - 1 : ceili(right), way)) {
        const run: int = this.runs.at(x, row);
        if (run < 0) break;
        const weight: float = (minf(right, x + 1.0) - maxf(left, x)) * minf(waterline - base[run], draught);
        if (weight <= 0.0) continue;
        found.append(run);
        weights.append(weight);
        total += weight;
      }
    }
    for (const index of range(found.size())) {
      const run: int = found[index];
      const most: float = (waterline - base[run]) * _Hulls.DEEPEST - 2.0 * _Liquids.FILM;
      const amount: float = minf(float(wanted.get(run, 0.0)) + (volume * weights[index]) / total, most);
      if (amount > 0.0) wanted.set(run, amount + _Amount.ROUNDER - _Amount.ROUNDER);
    }
  }
}

export namespace _Hulls {
  export const FIELDS: int = 6;
  /** In cells. A hull that is spread a little makes waves longer than a cell. */
  export const MARGIN: float = 1.0;
  export const TALLEST_WAVE: float = 1.0;
  /** Four times pi: a wave that keeps up with a body is that much longer than the water at its bow is high. */
  export const LENGTH_PER_HEIGHT: float = 12.5;
  export const SHORTEST_WAVE: float = 6.0;
  /** A wake's length, in quarters of a wave. */
  export const QUARTERS: float = 7.0;
  /** The share of a run's depth that bodies may take, so that liquid is left to be seen and to pass. */
  export const DEEPEST: float = 0.9;
}
