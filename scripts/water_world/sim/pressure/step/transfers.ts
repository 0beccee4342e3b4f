import { _Amount } from '../../amount';
import { _Jets } from './jets';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Tuning } from '../tuning';

/** The moves of a step that are more than a change of two levels: spills into mid-air, and moves between liquids. */
export class _Transfers extends RefCounted {
  net: _Network = null!;
  jets: _Jets = new _Jets();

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
    const runs: _Runs = this.net.runs;
    const deep_spills: PackedInt32Array = PackedInt32Array();
    for (const pipe of pipes.sorted(PackedInt32Array(this._volumes.keys()))) {
      const rightward: float = this._volumes.get(pipe);
      const volume: float = absf(rightward);
      const giver: int = rightward > 0.0 ? pipes.left[pipe] : pipes.right[pipe];
      const taker: int = rightward > 0.0 ? pipes.right[pipe] : pipes.left[pipe];
      const sill: float = pipes.sill[pipe];
      const spills: boolean = runs.head[taker] < sill - _Tuning.SPILL_HEIGHT;
      if (spills && runs.head[giver] - sill > _Jets.ROWS_A_COLUMN + 1) deep_spills.append(pipe);
      // Whatever goes in at the floor joins the standing liquid.
      const row: int = int(spills ? sill : runs.base[taker]);
      if (this._parts.has(pipe)) {
        this._deliver(taker, row, this._parts.get(pipe));
      } else if (!spills) {
        this.net.layers.move(giver, taker, sill, sill + pipes.height[pipe], volume);
      } else if (runs.kind[giver] >= 0) {
        runs.level[giver] -= volume;
        this.net.deposit(taker, row, runs.kind[giver], volume);
      } else {
        const parts: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
        this.net.layers.withdraw(giver, sill, sill + pipes.height[pipe], volume, parts, 0);
        this._deliver(taker, row, parts);
      }
    }
    for (const pipe of deep_spills) this._plan_jet(pipe);
    if (!deep_spills.is_empty()) this.jets.apply();
    this._volumes.clear();
    this._parts.clear();
  }

  private _plan_jet(pipe: int): void {
    const pipes: _Pipes = this.net.pipes;
    const rightward: boolean = this._volumes.get(pipe) > 0.0;
    const taker: int = rightward ? pipes.right[pipe] : pipes.left[pipe];
    const depth: float = minf(this.net.runs.head[pipes.other_end(pipe, taker)] - pipes.sill[pipe], pipes.height[pipe]);
    this.jets.plan(taker, rightward ? 1 : -1, pipes.sill[pipe], depth);
  }

  private _deliver(taker: int, row: int, parts: PackedFloat64Array): void {
    for (const liquid of this.net.liquids.order) {
      if (parts[liquid] > 0.0) this.net.deposit(taker, row, liquid, parts[liquid]);
    }
  }
}
