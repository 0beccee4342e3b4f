import { _Network } from './network';
import { _Pipes } from './pipes';
import { _Tuning } from './tuning';

/** The moves of a step that are more than a change of two levels: spills into mid-air, and moves between liquids. */
export class _Transfers extends RefCounted {
  net: _Network = new _Network();

  // By pipe: the volume moved to the right, and its parts where the giver has already handed them over.
  private _volumes: Dictionary<int, float> = Dictionary<int, float>();
  private _parts: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();

  queue(pipe: int, rightward: float): void {
    this._volumes.set(pipe, rightward);
  }

  queue_parts(pipe: int, rightward: float, parts: PackedFloat64Array): void {
    this._volumes.set(pipe, rightward);
    this._parts.set(pipe, parts);
  }

  /** The volumes are already fixed; the order only decides which layer each pipe gets. */
  apply(): void {
    if (this._volumes.is_empty()) return;
    const pipes: _Pipes = this.net.pipes;
    for (const pipe of pipes.sorted(PackedInt32Array(this._volumes.keys()))) {
      const rightward: float = this._volumes.get(pipe);
      const giver: int = rightward > 0.0 ? pipes.left[pipe] : pipes.right[pipe];
      const taker: int = rightward > 0.0 ? pipes.right[pipe] : pipes.left[pipe];
      const kind: int = this.net.runs.kind[giver];
      if (this._parts.has(pipe)) {
        this._deliver_parts(pipe, taker, this._parts.get(pipe));
      } else if (kind < 0) {
        this._deliver_parts(
          pipe,
          taker,
          this.net.runs.withdraw(giver, pipes.sill[pipe], pipes.lintel(pipe), absf(rightward)),
        );
      } else {
        this.net.runs.level[giver] -= absf(rightward);
        this._deliver(pipe, taker, kind, absf(rightward));
      }
    }
    this._volumes.clear();
    this._parts.clear();
  }

  private _deliver_parts(pipe: int, taker: int, parts: PackedFloat64Array): void {
    for (const liquid of this.net.liquids.order) {
      if (parts[liquid] > 0.0) this._deliver(pipe, taker, liquid, parts[liquid]);
    }
  }

  private _deliver(pipe: int, taker: int, liquid: int, amount: float): void {
    const sill: float = this.net.pipes.sill[pipe];
    if (this.net.runs.head[taker] < sill - _Tuning.SPILL_HEIGHT) this.net.deposit(taker, int(sill), liquid, amount);
    else this.net.runs.change(taker, liquid, amount);
  }
}
