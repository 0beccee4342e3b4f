import { _Amount } from '../amount';
import { _Liquids } from '../liquids';

/**
 * Every run: a vertical stretch of open cells, with the liquid that stands on its floor. A run is an index into these
 * arrays. Heights point up (height = -y), and the cell of `row` spans the heights row to row + 1 (row = -1 - y).
 */
export class _Runs extends RefCounted {
  liquids: _Liquids = new _Liquids();

  x: PackedInt32Array = PackedInt32Array();
  base: PackedFloat64Array = PackedFloat64Array();
  /** Equal to `base` in a free slot. */
  ceiling: PackedFloat64Array = PackedFloat64Array();
  /** The top of the standing liquid. */
  level: PackedFloat64Array = PackedFloat64Array();
  /** The level when the step began. Flows are computed from it, so their order does not matter. */
  head: PackedFloat64Array = PackedFloat64Array();
  /** The ceiling, less the room that liquid falling in this run will need. */
  brim: PackedFloat64Array = PackedFloat64Array();
  /** The one liquid in the run, or -1 - run when it has layers; so equal kinds mean one and the same liquid. */
  kind: PackedInt32Array = PackedInt32Array();
  drag: PackedFloat32Array = PackedFloat32Array();
  /** For each run with a negative kind, its volume of each liquid. They stack in the liquids' order. */
  layers: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
  /** The runs whose layers have changed since the last report of changed chunks. */
  relayered: Dictionary<int, boolean> = Dictionary<int, boolean>();
  /** False while liquid 0 has been the only one, so that a world of plain water does not pay for layers. */
  has_held_others: boolean = false;
  /** Rises whenever a run is made or destroyed, so that others can cache which runs there are. */
  edits: int = 0;

  /** By x, the runs from the bottom up. */
  private _columns: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
  private _free: int[] = [];
  private _opened: Dictionary<int, boolean> = Dictionary<int, boolean>();

  create(column_x: int, from_height: int, to_height: int): int {
    const run: int = this._free.is_empty() ? this._grow() : this._free.pop_back()!;
    this.edits += 1;
    this.x[run] = column_x;
    this.base[run] = from_height;
    this.level[run] = from_height;
    this.head[run] = from_height;
    this.ceiling[run] = to_height;
    this.brim[run] = to_height;
    this.kind[run] = 0;
    this.drag[run] = this.liquids.drag[0];
    if (!this._columns.has(column_x)) this._columns.set(column_x, PackedInt32Array());
    const column: PackedInt32Array = this._columns.get(column_x);
    column.insert(this._first_above(column, from_height), run);
    return run;
  }

  destroy(run: int): void {
    const column: PackedInt32Array = this._columns.get(this.x[run]);
    column.remove_at(column.find(run));
    if (column.is_empty()) this._columns.erase(this.x[run]);
    this.edits += 1;
    this.layers.erase(run);
    this.kind[run] = 0;
    this.ceiling[run] = this.base[run];
    this.level[run] = this.base[run];
    this.head[run] = this.base[run];
    this._free.append(run);
  }

  /** Whether any liquid stands or falls in it. */
  is_wet(run: int): boolean {
    return this.level[run] > this.base[run] || this.brim[run] < this.ceiling[run];
  }

  /** The run that holds a cell, or -1. */
  at(column_x: int, row: int): int {
    if (!this._columns.has(column_x)) return -1;
    const column: PackedInt32Array = this._columns.get(column_x);
    const index: int = this._first_above(column, row);
    return index < column.size() && this.base[column[index]] <= row ? column[index] : -1;
  }

  /** The runs of a column that reach in between two heights, from the bottom up. */
  between(column_x: int, low: float, high: float): PackedInt32Array {
    if (!this._columns.has(column_x)) return PackedInt32Array();
    const column: PackedInt32Array = this._columns.get(column_x);
    const first: int = this._first_above(column, low);
    let end: int = first;
    while (end < column.size() && this.base[column[end]] < high) end += 1;
    return column.slice(first, end);
  }

  /** By liquid, what stands in a run between two heights. */
  parts_between(run: int, low: float, high: float): PackedFloat64Array {
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    let bottom: float = this.base[run];
    if (this.kind[run] >= 0) {
      parts[this.kind[run]] = maxf(0.0, minf(high, this.level[run]) - maxf(low, bottom));
      return parts;
    }
    const volumes: PackedFloat64Array = this.layers.get(run);
    for (const liquid of this.liquids.order) {
      const top: float = bottom + volumes[liquid];
      parts[liquid] = maxf(0.0, minf(high, top) - maxf(low, bottom));
      bottom = top;
    }
    return parts;
  }

  /** A run's volume of each liquid, for reading. */
  volumes_of(run: int): PackedFloat64Array {
    return this.kind[run] < 0 ? this.layers.get(run) : this.parts_between(run, -INF, INF);
  }

  /** Adds to the standing volume of one liquid, or takes from it. Call `close_layers` afterwards. */
  change(run: int, liquid: int, amount: float): void {
    if (amount === 0.0) return;
    if (this.kind[run] !== liquid) {
      const volumes: PackedFloat64Array = this.open_layers(run);
      volumes[liquid] += amount;
    }
    this.level[run] += amount;
  }

  /** Adds `parts` times `factor`, which is 1 or -1. */
  change_all(run: int, parts: PackedFloat64Array, factor: float): void {
    for (const liquid of range(parts.size())) {
      if (parts[liquid] > 0.0) this.change(run, liquid, parts[liquid] * factor);
    }
  }

  /**
   * A run's volume of each liquid, for the caller to change along with its level. The run counts as layered until
   * `close_layers`, so a step that moves liquid in and out of it several times tidies it once.
   */
  open_layers(run: int): PackedFloat64Array {
    if (this.kind[run] >= 0) {
      const volumes: PackedFloat64Array = _Amount.zeros(this.liquids.count);
      volumes[this.kind[run]] = this.level[run] - this.base[run];
      this.layers.set(run, volumes);
      this.kind[run] = -1 - run;
      this.has_held_others = true;
    }
    this._opened.set(run, true);
    return this.layers.get(run);
  }

  close_layers(): void {
    if (this._opened.is_empty()) return;
    for (const run of this._opened.keys()) {
      if (this.kind[run] < 0) this._close(run, this.layers.get(run));
    }
    this._opened.clear();
  }

  /**
   * Takes `amount` from between two heights, or from around them when they hold too little, and adds it to `into`,
   * by liquid. Each layer gives in proportion; rounding the running total makes the parts add up exactly.
   */
  withdraw(run: int, low: float, high: float, amount: float, into: PackedFloat64Array): void {
    const surface: float = this.level[run];
    if (this.kind[run] >= 0) {
      into[this.kind[run]] += amount;
      this.level[run] = surface - amount;
      return;
    }
    const volumes: PackedFloat64Array = this.open_layers(run);
    const bottom: float = minf(low, surface - amount);
    const span: float = clampf(high, bottom + amount, surface) - bottom;
    let reached: float = this.base[run] - bottom;
    let given: float = 0.0;
    for (const liquid of this.liquids.order) {
      reached += volumes[liquid];
      if (reached <= 0.0) continue;
      const owed: float = reached >= span ? amount : (reached / span) * amount + _Amount.ROUNDER - _Amount.ROUNDER;
      volumes[liquid] -= owed - given;
      into[liquid] += owed - given;
      given = owed;
    }
    this.level[run] = surface - amount;
  }

  /** Moves standing liquid to another run, as `withdraw` chooses it. Call `close_layers` afterwards. */
  move(giver: int, taker: int, low: float, high: float, amount: float): void {
    if (this.kind[giver] === this.kind[taker]) this.level[giver] -= amount;
    else this.withdraw(giver, low, high, amount, this.open_layers(taker));
    this.level[taker] += amount;
  }

  private _close(run: int, volumes: PackedFloat64Array): void {
    let thickest: int = 0;
    for (const liquid of range(1, volumes.size())) {
      if (volumes[liquid] > volumes[thickest]) thickest = liquid;
    }
    this.relayered.set(run, true);
    this.drag[run] = this.liquids.drag[thickest];
    if (volumes[thickest] < this.level[run] - this.base[run]) return;
    this.kind[run] = thickest;
    this.layers.erase(run);
  }

  // The place in a column of the lowest run whose ceiling is above `height`.
  private _first_above(column: PackedInt32Array, height: float): int {
    let low: int = 0;
    let high: int = column.size();
    while (low < high) {
      const middle: int = (low + high) >> 1;
      if (this.ceiling[column[middle]] > height) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private _grow(): int {
    this.x.append(0);
    this.base.append(0.0);
    this.ceiling.append(0.0);
    this.level.append(0.0);
    this.head.append(0.0);
    this.brim.append(0.0);
    this.kind.append(0);
    this.drag.append(0.0);
    return this.x.size() - 1;
  }
}
