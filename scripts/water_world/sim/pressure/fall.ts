import { _Amount } from '../amount';
import { _Runs } from './runs';
import { _Tuning } from './tuning';

/**
 * The liquid in mid-air in one run, cell by cell: index 0 is the cell on the run's floor.
 * Between steps every cell that holds some is wholly above the standing liquid.
 */
export class _Fall extends RefCounted {
  runs: _Runs = null!;
  run: int = 0;
  amounts: PackedFloat64Array = PackedFloat64Array();
  /** In cells a step. */
  speeds: PackedFloat64Array = PackedFloat64Array();
  /** The first and the last cell that may hold liquid. */
  low: int = 0;
  high: int = -1;
  /** The cells that it has held since the last report of changed chunks. */
  reported_low: int = _Fall.NO_CELL;
  reported_high: int = -1;
  /** The one liquid that falls here, or MIXED. */
  kind: int = 0;
  // When MIXED: by cell, the amount of each of the `_count` liquids.
  private _mixtures: PackedFloat64Array = PackedFloat64Array();
  private _count: int = 0;

  static create(all_runs: _Runs, in_run: int): _Fall {
    const fall: _Fall = new _Fall();
    fall.runs = all_runs;
    fall.run = in_run;
    fall._count = all_runs.liquids.count;
    return fall;
  }

  is_empty(): boolean {
    return this.high < this.low;
  }

  amount_at(cell: int): float {
    return cell < this.low || cell > this.high ? 0.0 : this.amounts[cell];
  }

  parts_at(cell: int): PackedFloat64Array {
    if (this.kind === _Fall.MIXED && this.amount_at(cell) > 0.0)
      return this._mixtures.slice(cell * this._count, (cell + 1) * this._count);
    const parts: PackedFloat64Array = _Amount.zeros(this._count);
    if (this.kind !== _Fall.MIXED) parts[this.kind] = this.amount_at(cell);
    return parts;
  }

  /** The cell must have room. */
  add(cell: int, liquid: int, amount: float, speed: float): void {
    if (this.is_empty()) {
      this.low = cell;
      this.high = cell;
      this.kind = liquid;
    }
    if (this.kind !== liquid && this.kind !== _Fall.MIXED) this._become_mixed();
    if (cell >= this.amounts.size()) {
      this.amounts.resize(cell + 1);
      this.speeds.resize(cell + 1);
      if (this.kind === _Fall.MIXED) this._mixtures.resize((cell + 1) * this._count);
    }
    this.low = mini(this.low, cell);
    this.high = maxi(this.high, cell);
    this.reported_low = mini(this.reported_low, cell);
    this.reported_high = maxi(this.reported_high, cell);
    const held: float = this.amounts[cell];
    this.speeds[cell] = (this.speeds[cell] * held + speed * amount) / (held + amount);
    this.amounts[cell] = held + amount;
    this.runs.brim[this.run] -= amount;
    if (this.kind === _Fall.MIXED) this._mixtures[cell * this._count + liquid] += amount;
  }

  /** Adds liquid that fills the heights from `bottom` to `top` above the run's floor. */
  add_span(bottom: float, top: float, liquid: int, speed: float): void {
    const first: int = floori(bottom);
    const last: int = ceili(top) - 1;
    this.add(last, liquid, top - maxf(bottom, last), speed);
    if (first === last) return;
    this.add(first, liquid, first + 1.0 - bottom, speed);
    this.runs.brim[this.run] -= last - first - 1;
    for (const cell of range(first + 1, last)) {
      this.amounts[cell] = 1.0;
      this.speeds[cell] = speed;
      if (this.kind === _Fall.MIXED) this._mixtures[cell * this._count + liquid] = 1.0;
    }
  }

  /** Moves some of a cell's liquid into a cell of another fall, which must have room. */
  pass_to(cell: int, other: _Fall, other_cell: int, amount: float): void {
    if (this.kind === _Fall.MIXED) {
      const parts: PackedFloat64Array = _Amount.zeros(this._count);
      this._pass_mixture(cell, amount, parts, 0);
      for (const liquid of range(this._count)) {
        if (parts[liquid] > 0.0) other.add(other_cell, liquid, parts[liquid], this.speeds[cell]);
      }
    } else {
      other.add(other_cell, this.kind, amount, this.speeds[cell]);
    }
    this.amounts[cell] -= amount;
    this.runs.brim[this.run] += amount;
  }

  /** Takes parts that the cell holds. */
  remove(cell: int, parts: PackedFloat64Array): void {
    const amount: float = _Amount.sum(parts);
    if (amount === 0.0) return;
    this.amounts[cell] -= amount;
    this.runs.brim[this.run] += amount;
    if (this.kind === _Fall.MIXED) {
      for (const liquid of range(this._count)) this._mixtures[cell * this._count + liquid] -= parts[liquid];
    }
    this._trim();
  }

  /** Each cell passes on the share of its liquid that its speed carries out, which keeps a stream unbroken. */
  advance(tuning: _Tuning): void {
    const gravity: float = tuning.gravity;
    const top_speed: float = tuning.top_fall_speed;
    const depth: float = this.runs.level[this.run] - this.runs.base[this.run];
    for (const cell of range(this.low, this.high + 1)) {
      const amount: float = this.amounts[cell];
      if (amount === 0.0) continue;
      let speed: float = this.speeds[cell] + gravity;
      if (speed > top_speed) speed = top_speed;
      this.speeds[cell] = speed;
      let leaving: float = amount < _Tuning.FALL_TAIL ? amount : amount * speed + _Amount.ROUNDER - _Amount.ROUNDER;
      if (cell - 1 <= depth) {
        this._land(cell, leaving);
        continue;
      }
      const below: float = this.amounts[cell - 1];
      if (leaving > 1.0 - below) leaving = 1.0 - below;
      if (this.kind === _Fall.MIXED) this._pass_mixture(cell, leaving, this._mixtures, (cell - 1) * this._count);
      this.amounts[cell] = amount - leaving;
      this.amounts[cell - 1] = below + leaving;
      this.speeds[cell - 1] = (this.speeds[cell - 1] * below + speed * leaving) / (below + leaving);
    }
    this.low = maxi(0, this.low - 1);
    this.absorb();
  }

  /** Lands the cells that the standing liquid has reached. */
  absorb(): void {
    this._trim();
    while (this.low <= this.high && this.low <= this.runs.level[this.run] - this.runs.base[this.run]) {
      this._land(this.low, this.amounts[this.low]);
      this._trim();
    }
  }

  private _land(cell: int, amount: float): void {
    if (this.kind === _Fall.MIXED) {
      this._pass_mixture(cell, amount, this.runs.open_layers(this.run), 0);
      this.runs.level[this.run] += amount;
    } else {
      this.runs.change(this.run, this.kind, amount);
    }
    this.amounts[cell] -= amount;
    this.runs.brim[this.run] += amount;
  }

  private _trim(): void {
    while (this.low <= this.high && this.amounts[this.low] === 0.0) this.low += 1;
    while (this.low <= this.high && this.amounts[this.high] === 0.0) this.high -= 1;
  }

  private _become_mixed(): void {
    this._mixtures.resize(this.amounts.size() * this._count);
    for (const cell of range(this.low, this.high + 1))
      this._mixtures[cell * this._count + this.kind] = this.amounts[cell];
    this.kind = _Fall.MIXED;
  }

  // Moves a share of each of a cell's liquids to `into`, from `offset` on. The caller changes the cell's amount after.
  private _pass_mixture(cell: int, amount: float, into: PackedFloat64Array, offset: int): void {
    const whole: float = this.amounts[cell];
    const first: int = cell * this._count;
    let running: float = 0.0;
    let given: float = 0.0;
    for (const liquid of range(this._count)) {
      running += this._mixtures[first + liquid];
      const owed: float = (running / whole) * amount + _Amount.ROUNDER - _Amount.ROUNDER;
      this._mixtures[first + liquid] -= owed - given;
      into[offset + liquid] += owed - given;
      given = owed;
    }
  }
}

export namespace _Fall {
  export const MIXED: int = -1;
  export const NO_CELL: int = 1073741824;
}
