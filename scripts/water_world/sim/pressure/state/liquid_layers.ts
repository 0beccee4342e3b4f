import { _Amount } from '../../amount';
import { _Liquids } from '../../liquids';
import { _Activity } from './activity';
import { _Runs } from './runs';

/** What stands in the runs, liquid by liquid. Layers stack in the liquids' order. */
export class _LiquidLayers extends RefCounted {
  runs: _Runs = null!;
  liquids: _Liquids = null!;

  /** A run whose kind is negative has its volume of each liquid here, from -1 - kind on. */
  readonly volumes: PackedFloat64Array = PackedFloat64Array();
  /** False while liquid 0 has been the only one, so that a world of plain water does not pay for layers. */
  has_held_others: boolean = false;

  // By run, whether it is OPENED and CHANGED: which of the two lists below it is on.
  private readonly _marks: PackedByteArray = PackedByteArray();
  private readonly _opened: PackedInt32Array = PackedInt32Array();
  private _changed: PackedInt32Array = PackedInt32Array();
  private readonly _free: PackedInt32Array = PackedInt32Array();

  /** By liquid, what stands in a run between two heights. */
  parts_between(run: int, low: float, high: float): PackedFloat64Array {
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    const kind: int = this.runs.kind[run];
    let bottom: float = this.runs.base[run];
    if (kind >= 0) {
      parts[kind] = maxf(0.0, minf(high, this.runs.level[run]) - maxf(low, bottom));
      return parts;
    }
    for (const liquid of this.liquids.order) {
      const top: float = bottom + this.volumes[liquid - 1 - kind];
      parts[liquid] = maxf(0.0, minf(high, top) - maxf(low, bottom));
      bottom = top;
    }
    return parts;
  }

  /** The liquid at a run's surface, or -1 when it is dry. */
  top_of(run: int): int {
    const kind: int = this.runs.kind[run];
    if (this.runs.level[run] === this.runs.base[run]) return -1;
    let top: int = kind;
    if (kind >= 0) return top;
    for (const liquid of this.liquids.order) {
      if (this.volumes[liquid - 1 - kind] > 0.0) top = liquid;
    }
    return top;
  }

  floats_on_top(run: int, liquid: int): boolean {
    return this.liquids.order.find(liquid) >= this.liquids.order.find(this.top_of(run));
  }

  /** Adds to the standing volume of one liquid, or takes from it. Call `close` afterwards. */
  change(run: int, liquid: int, amount: float): void {
    if (amount === 0.0) return;
    if (this.runs.kind[run] !== liquid) {
      const first: int = this.open(run);
      this.volumes[first + liquid] += amount;
    }
    this.runs.level[run] += amount;
  }

  /** Adds `parts` times `factor`, which is 1 or -1. */
  change_all(run: int, parts: PackedFloat64Array, factor: float): void {
    for (const liquid of range(parts.size())) {
      if (parts[liquid] > 0.0) this.change(run, liquid, parts[liquid] * factor);
    }
  }

  /**
   * Where a run's volumes start, for the caller to change along with its level. The run counts as layered until
   * `close`, so a step that moves liquid in and out of it several times tidies it once.
   */
  open(run: int): int {
    if (this.runs.kind[run] >= 0) this._give_volumes(run);
    if ((this._marks[run] & _LiquidLayers.OPENED) === 0) {
      this._marks[run] += _LiquidLayers.OPENED;
      this._opened.append(run);
    }
    return -1 - this.runs.kind[run];
  }

  /** Gives each opened run the drag of its thickest layer, and its one kind back if it has no other. */
  close(): void {
    if (this._opened.is_empty()) return;
    const kind: PackedInt32Array = this.runs.kind;
    const level: PackedFloat64Array = this.runs.level;
    const base: PackedFloat64Array = this.runs.base;
    const drag: PackedFloat32Array = this.runs.drag;
    const drags: PackedFloat64Array = this.liquids.drag;
    const count: int = this.liquids.count;
    const held: PackedFloat64Array = this.volumes;
    const listed: PackedByteArray = this._marks;
    const changed: PackedInt32Array = this._changed;
    for (const run of this._opened) {
      if (listed[run] === _LiquidLayers.OPENED) changed.append(run);
      listed[run] = _LiquidLayers.CHANGED;
      const first: int = -1 - kind[run];
      if (first < 0) continue;
      let thickest: int = first;
      for (const at of range(first + 1, first + count)) {
        if (held[at] > held[thickest]) thickest = at;
      }
      drag[run] = drags[thickest - first];
      if (held[thickest] >= level[run] - base[run]) this.set_kind(run, thickest - first);
    }
    this._opened.clear();
  }

  /** Flows change the layers of a run that has some without opening it, which saves a call each. But they stir it. */
  close_step(awake: PackedInt32Array, run_state: PackedByteArray): void {
    for (const run of awake) {
      if (this.runs.kind[run] >= 0) continue;
      if (run_state[run] !== _Activity.STIRRED || (this._marks[run] & _LiquidLayers.OPENED) !== 0) continue;
      this._marks[run] += _LiquidLayers.OPENED;
      this._opened.append(run);
    }
    this.close();
  }

  /** Makes whatever stands in a run one liquid. */
  set_kind(run: int, liquid: int): void {
    if (this.runs.kind[run] < 0) this._free.append(-1 - this.runs.kind[run]);
    this.runs.kind[run] = liquid;
  }

  /** The runs whose layers have changed since the last call. */
  take_changed(): PackedInt32Array {
    const changed: PackedInt32Array = this._changed;
    for (const run of changed) this._marks[run] -= _LiquidLayers.CHANGED;
    this._changed = PackedInt32Array();
    return changed;
  }

  /**
   * Takes `amount` from between two heights, or from around them when they hold too little, and adds it to `into`, by
   * liquid from `offset` on. Each layer gives in proportion; rounding the running total makes the parts add up exactly.
   */
  withdraw(run: int, low: float, high: float, amount: float, into: PackedFloat64Array, offset: int): void {
    const kind: int = this.runs.kind[run];
    const surface: float = this.runs.level[run];
    this.runs.level[run] = surface - amount;
    if (kind >= 0) {
      into[offset + kind] += amount;
      return;
    }
    const first: int = -1 - kind;
    const bottom: float = minf(low, surface - amount);
    const span: float = clampf(high, bottom + amount, surface) - bottom;
    let reached: float = this.runs.base[run] - bottom;
    let given: float = 0.0;
    for (const liquid of this.liquids.order) {
      const volume: float = this.volumes[first + liquid];
      if (volume === 0.0) continue;
      reached += volume;
      if (reached <= 0.0) continue;
      const owed: float = reached >= span ? amount : (reached / span) * amount + _Amount.ROUNDER - _Amount.ROUNDER;
      this.volumes[first + liquid] = volume - (owed - given);
      into[offset + liquid] += owed - given;
      if (owed === amount) return;
      given = owed;
    }
  }

  /** Moves standing liquid to another run, as `withdraw` chooses it. Both are for a step, which ends with `close_step`. */
  move(giver: int, taker: int, low: float, high: float, amount: float): void {
    const kind: int = this.runs.kind[taker];
    if (this.runs.kind[giver] === kind) this.runs.level[giver] -= amount;
    else this.withdraw(giver, low, high, amount, this.volumes, kind < 0 ? -1 - kind : this.open(taker));
    this.runs.level[taker] += amount;
  }

  private _give_volumes(run: int): void {
    const held: PackedFloat64Array = this.volumes;
    const kind: PackedInt32Array = this.runs.kind;
    let first: int = held.size();
    if (this._free.is_empty()) {
      held.resize(first + this.liquids.count);
    } else {
      first = this._free[this._free.size() - 1];
      this._free.remove_at(this._free.size() - 1);
      for (const at of range(first, first + this.liquids.count)) held[at] = 0.0;
    }
    held[first + kind[run]] = this.runs.level[run] - this.runs.base[run];
    kind[run] = -1 - first;
    this._marks.resize(kind.size());
    this.has_held_others = true;
  }
}

export namespace _LiquidLayers {
  export const OPENED: int = 1;
  export const CHANGED: int = 2;
}
