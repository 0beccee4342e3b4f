import { _Amount } from './amount';

/** Everything that has entered or left the loaded world, by liquid. Flowing changes none of it. */
export class _Ledger extends RefCounted {
  added: PackedFloat64Array = PackedFloat64Array();
  removed: PackedFloat64Array = PackedFloat64Array();
  /** Over the edge of the bounds. */
  drained: PackedFloat64Array = PackedFloat64Array();
  /** Under a new solid, with nowhere to go. */
  crushed: PackedFloat64Array = PackedFloat64Array();
  /** The traces that CLASSIC deletes, and what a simple rule's coarse levels cannot hold of a loaded chunk. */
  evaporated: PackedFloat64Array = PackedFloat64Array();
  reacted: PackedFloat64Array = PackedFloat64Array();
  produced: PackedFloat64Array = PackedFloat64Array();
  loaded: PackedFloat64Array = PackedFloat64Array();
  unloaded: PackedFloat64Array = PackedFloat64Array();

  static create(count: int): _Ledger {
    const ledger: _Ledger = new _Ledger();
    ledger.added = _Amount.zeros(count);
    ledger.removed = _Amount.zeros(count);
    ledger.drained = _Amount.zeros(count);
    ledger.crushed = _Amount.zeros(count);
    ledger.evaporated = _Amount.zeros(count);
    ledger.reacted = _Amount.zeros(count);
    ledger.produced = _Amount.zeros(count);
    ledger.loaded = _Amount.zeros(count);
    ledger.unloaded = _Amount.zeros(count);
    return ledger;
  }

  /** Adds `parts`, by liquid, to one of the accounts, and returns their sum. */
  static record(account: PackedFloat64Array, parts: PackedFloat64Array): float {
    for (const liquid of range(parts.size())) account[liquid] += parts[liquid];
    return _Amount.sum(parts);
  }

  /** What the accounts say the loaded world holds. The tests hold it equal to the sum of the cells. */
  balance(liquid: int): float {
    const streamed: float = this.loaded[liquid] - this.unloaded[liquid];
    const edited: float = this.added[liquid] - this.removed[liquid];
    const lost: float = this.drained[liquid] + this.crushed[liquid] + this.evaporated[liquid];
    return streamed + edited - lost + (this.produced[liquid] - this.reacted[liquid]);
  }
}
