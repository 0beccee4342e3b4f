import { _Amount } from '../../amount';
import { _Activity } from './activity';
import { _FallCells } from './fall_cells';
import { _FallMixtures } from './fall_mixtures';
import { _Runs } from './runs';
import { _Slots } from './slots';
import { _LiquidLayers } from './liquid_layers';
import { _Tuning } from '../tuning';

/**
 * The liquid in mid-air. A run has at most one fall, and the arrays here are by run; cell 0 is on the run's floor.
 * Between steps every cell that holds some is wholly above the standing liquid.
 */
export class _Falls extends RefCounted {
  runs: _Runs = null!;
  layers: _LiquidLayers = null!;
  activity: _Activity = null!;
  tuning: _Tuning = null!;
  cells: _FallCells = new _FallCells();
  mixtures: _FallMixtures = new _FallMixtures();

  /** NONE, MOVING, or WAITING for the work budget. */
  state: PackedByteArray = PackedByteArray();
  /** The one liquid that falls, or MIXED. */
  kind: PackedByteArray = PackedByteArray();
  /** The first and the last cell that may hold liquid. */
  low: PackedInt32Array = PackedInt32Array();
  high: PackedInt32Array = PackedInt32Array();
  /** The cells held since the last report of changed chunks. */
  reported_low: PackedInt32Array = PackedInt32Array();
  reported_high: PackedInt32Array = PackedInt32Array();

  /** The runs whose falls are MOVING. */
  moving: PackedInt32Array = PackedInt32Array();
  /** How many falls there are, moving or not. */
  count: int = 0;

  /** Makes room for this many runs. */
  fit(size: int): void {
    _Slots.fit([this.state, this.kind, this.low, this.high, this.reported_low, this.reported_high], size);
    _Slots.fit([this.cells.start, this.cells.count], size);
  }

  clear_span(run: int): void {
    this.low[run] = 0;
    this.high[run] = -1;
    this.reported_low[run] = _Falls.NO_CELL;
    this.reported_high[run] = -1;
  }

  /** Makes a run's fall if need be, and ends its wait. Call it before adding liquid. */
  set_moving(run: int): void {
    if (this.state[run] === _Falls.MOVING) return;
    if (this.state[run] === _Falls.NONE) this.count += 1;
    this.state[run] = _Falls.MOVING;
    this.moving.append(run);
  }

  resume(run: int): void {
    if (this.state[run] === _Falls.WAITING) this.set_moving(run);
  }

  suspend(run: int): void {
    if (this.state[run] !== _Falls.MOVING) return;
    this.report(run);
    this.state[run] = _Falls.WAITING;
    this.moving.erase(run);
  }

  forget(run: int): void {
    if (this.state[run] === _Falls.NONE) return;
    this.report(run);
    if (this.state[run] === _Falls.MOVING) this.moving.erase(run);
    this.state[run] = _Falls.NONE;
    this.count -= 1;
    this.clear_span(run);
    this.cells.release(run);
    this.mixtures.forget(run);
  }

  /** Marks the chunks that a fall has been in since it was last reported. */
  report(run: int): void {
    const base: float = this.runs.base[run];
    const first: int = maxi(0, mini(this.low[run], this.reported_low[run]) - 1);
    const last: int = maxi(this.high[run], this.reported_high[run]);
    if (first <= last) this.activity.report_span(this.runs.x[run], base + first, base + last + 1.0);
    this.reported_low[run] = this.low[run];
    this.reported_high[run] = this.high[run];
  }

  cell_of(run: int, row: int): int {
    return row - int(this.runs.base[run]);
  }

  amount_at(run: int, cell: int): float {
    return cell < this.low[run] || cell > this.high[run] ? 0.0 : this.cells.amounts[this.cells.start[run] + cell];
  }

  speed_at(run: int, cell: int): float {
    return this.amount_at(run, cell) === 0.0 ? 0.0 : this.cells.speeds[this.cells.start[run] + cell];
  }

  parts_at(run: int, cell: int): PackedFloat64Array {
    const amount: float = this.amount_at(run, cell);
    if (amount > 0.0 && this.kind[run] === _Falls.MIXED) return this.mixtures.parts_at(run, cell);
    const parts: PackedFloat64Array = _Amount.zeros(this.mixtures.liquid_count);
    if (amount > 0.0) parts[this.kind[run]] = amount;
    return parts;
  }

  /** What one pipe may spill into the rows below `top`: half their room, since the other side may spill too. */
  spill_room(run: int, sill: float, top: float): float {
    const rows: int = ceili(top - sill);
    let room: float = float(rows);
    const first: int = int(sill - this.runs.base[run]);
    const start: int = this.cells.start[run];
    for (const at of range(start + first, start + mini(first + rows, this.high[run] + 1)))
      room -= this.cells.amounts[at];
    return room * 0.5;
  }

  /** The cell must have room. */
  add(run: int, cell: int, liquid: int, amount: float, speed: float): void {
    if (this.high[run] < this.low[run]) {
      this.low[run] = cell;
      this.high[run] = cell;
      this.kind[run] = liquid;
    } else if (cell > this.high[run]) {
      this.high[run] = cell;
    } else if (cell < this.low[run]) {
      this.low[run] = cell;
    }
    if (cell < this.reported_low[run]) this.reported_low[run] = cell;
    if (cell > this.reported_high[run]) this.reported_high[run] = cell;
    if (cell >= this.cells.count[run])
      this.cells.reserve(run, cell + 1, int(this.runs.ceiling[run] - this.runs.base[run]));
    if (this.kind[run] !== liquid) this._mix_in(run, cell, liquid, amount);
    const amounts: PackedFloat64Array = this.cells.amounts;
    const speeds: PackedFloat64Array = this.cells.speeds;
    const brim: PackedFloat64Array = this.runs.brim;
    const at: int = this.cells.start[run] + cell;
    const held: float = amounts[at];
    speeds[at] = (speeds[at] * held + speed * amount) / (held + amount);
    amounts[at] = held + amount;
    brim[run] -= amount;
  }

  /** Fills the cells from `row` up to the ceiling, as far as the amount lasts. Returns what is left of it. */
  fill(run: int, row: int, liquid: int, amount: float): float {
    if (this.state[run] !== _Falls.MOVING) this.set_moving(run);
    const base: int = int(this.runs.base[run]);
    let left: float = amount;
    for (const cell of range(row - base, int(this.runs.ceiling[run]) - base)) {
      const fits: float = minf(left, 1.0 - this.amount_at(run, cell));
      if (fits > 0.0) this.add(run, cell, liquid, fits, this.tuning.first_fall_speed);
      left -= fits;
      if (left <= 0.0) break;
    }
    return left;
  }

  /** Adds liquid that fills the heights from `bottom` to `top` above the run's floor. */
  add_span(run: int, bottom: float, top: float, liquid: int, speed: float): void {
    this.set_moving(run);
    const first: int = floori(bottom);
    const last: int = ceili(top) - 1;
    this.add(run, last, liquid, top - maxf(bottom, last), speed);
    if (first === last) return;
    this.add(run, first, liquid, first + 1.0 - bottom, speed);
    // The cells between are empty, and may be a whole lake deep.
    const start: int = this.cells.start[run];
    this.runs.brim[run] -= last - first - 1;
    for (const cell of range(first + 1, last)) {
      this.cells.amounts[start + cell] = 1.0;
      this.cells.speeds[start + cell] = speed;
      if (this.kind[run] === _Falls.MIXED) this.mixtures.change(run, cell, liquid, 1.0);
    }
  }

  /** Moves some of a cell's liquid to the same row of another run's fall, which must have room. */
  pass_to(giver: int, taker: int, row: int, amount: float): void {
    const cell: int = this.cell_of(giver, row);
    const speed: float = this.speed_at(giver, cell);
    if (this.kind[giver] === _Falls.MIXED) {
      const parts: PackedFloat64Array = _Amount.zeros(this.mixtures.liquid_count);
      this.mixtures.pass_on(giver, cell, amount, this.amount_at(giver, cell), parts, 0);
      for (const liquid of range(parts.size())) {
        if (parts[liquid] > 0.0) this.add(taker, this.cell_of(taker, row), liquid, parts[liquid], speed);
      }
    } else {
      this.add(taker, this.cell_of(taker, row), this.kind[giver], amount, speed);
    }
    this._deduct(giver, cell, amount);
  }

  /** Takes parts that the cell holds. */
  remove(run: int, cell: int, parts: PackedFloat64Array): void {
    const amount: float = _Amount.sum(parts);
    if (amount === 0.0) return;
    this._deduct(run, cell, amount);
    if (this.kind[run] === _Falls.MIXED) {
      for (const liquid of range(parts.size())) this.mixtures.change(run, cell, liquid, -parts[liquid]);
    }
    this._trim(run);
  }

  /** Moves some of a cell's liquid into what stands in the run. */
  land(run: int, cell: int, amount: float): void {
    if (this.kind[run] === _Falls.MIXED) {
      this.mixtures.pass_on(run, cell, amount, this.amount_at(run, cell), this.layers.volumes, this.layers.open(run));
      this.runs.level[run] += amount;
    } else {
      this.layers.change(run, this.kind[run], amount);
    }
    this._deduct(run, cell, amount);
  }

  /** Lands the cells that the standing liquid has reached. Returns whether any liquid is still in the air. */
  absorb(run: int): boolean {
    this._trim(run);
    while (this.low[run] <= this.high[run]) {
      if (this.low[run] > this.runs.level[run] - this.runs.base[run]) return true;
      this.land(run, this.low[run], this.amount_at(run, this.low[run]));
      this._trim(run);
    }
    return false;
  }

  private _deduct(run: int, cell: int, amount: float): void {
    this.cells.amounts[this.cells.start[run] + cell] -= amount;
    this.runs.brim[run] += amount;
  }

  private _trim(run: int): void {
    const amounts: PackedFloat64Array = this.cells.amounts;
    const start: int = this.cells.start[run];
    let first: int = this.low[run];
    let last: int = this.high[run];
    while (first <= last && amounts[start + first] === 0.0) first += 1;
    while (first <= last && amounts[start + last] === 0.0) last -= 1;
    this.low[run] = first;
    this.high[run] = last;
  }

  private _mix_in(run: int, cell: int, liquid: int, amount: float): void {
    if (this.kind[run] !== _Falls.MIXED) {
      for (const held of range(this.high[run], this.low[run] - 1, -1)) {
        this.mixtures.change(run, held, this.kind[run], this.amount_at(run, held));
      }
      this.kind[run] = _Falls.MIXED;
    }
    this.mixtures.change(run, cell, liquid, amount);
  }
}

export namespace _Falls {
  export const NONE: int = 0;
  export const MOVING: int = 1;
  export const WAITING: int = 2;
  /** No liquid has this number. */
  export const MIXED: int = 255;
  export const NO_CELL: int = 1073741824;
}
