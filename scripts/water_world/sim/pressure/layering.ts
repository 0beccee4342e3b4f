import { _Amount } from '../amount';
import { _Network } from './network';
import { _Pipes } from './pipes';
import { _Runs } from './runs';
import { _Tuning } from './tuning';

/**
 * Levels the boundaries between liquids. Where a boundary is higher on one side of a pipe, the heavier liquid slides
 * across under an equal volume of the lighter coming back. No level changes, so it needs neither room nor pressure.
 */
export class _Layering extends RefCounted {
  net: _Network = new _Network();
  // By pipe and boundary, the volume to swap in this step.
  private _wanted: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();

  /** Returns whether anything moved. */
  step(): boolean {
    const pipes: _Pipes = this.net.pipes;
    const kind: PackedInt32Array = this.net.runs.kind;
    const level: PackedFloat64Array = this.net.runs.level;
    const left: PackedInt32Array = pipes.left;
    const right: PackedInt32Array = pipes.right;
    const before: Dictionary<int, PackedFloat64Array> = pipes.counterflow;
    pipes.counterflow = Dictionary<int, PackedFloat64Array>();
    for (const pipe of this.net.activity.awake_pipes) {
      if (kind[left[pipe]] === kind[right[pipe]] || !pipes.exists(pipe)) continue;
      const top: float = minf(minf(level[left[pipe]], level[right[pipe]]), pipes.lintel(pipe));
      if (top > pipes.sill[pipe] + _Tuning.SHEET) this._accelerate(pipe, top, before.get(pipe, PackedFloat64Array()));
    }
    let moved: boolean = false;
    for (const pipe of pipes.sorted(PackedInt32Array(pipes.counterflow.keys()))) {
      const flows: PackedFloat64Array = pipes.counterflow.get(pipe);
      const volumes: PackedFloat64Array = this._wanted.get(pipe);
      for (const boundary of range(flows.size())) {
        if (volumes[boundary] === 0.0) continue;
        const swapped: float = this._exchange(pipe, boundary, volumes[boundary]);
        // Layers that are held back lose their momentum.
        if (swapped !== volumes[boundary]) flows[boundary] = swapped;
        if (swapped !== 0.0) moved = true;
      }
    }
    this._wanted.clear();
    return moved;
  }

  // Boundary n lies on top of the n + 1 heaviest liquids.
  private _accelerate(pipe: int, top: float, before: PackedFloat64Array): void {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const order: PackedInt32Array = this.net.liquids.order;
    const on_left: PackedFloat64Array = runs.parts_between(pipes.left[pipe], pipes.sill[pipe], top);
    const on_right: PackedFloat64Array = runs.parts_between(pipes.right[pipe], pipes.sill[pipe], top);
    const depth: float = top - pipes.sill[pipe];
    const gain: float =
      this.net.tuning.gravity * minf(pipes.reach[pipe], depth + _Tuning.SHALLOW_BOOST) * _Layering.BUOYANCY;
    const flows: PackedFloat64Array = _Amount.zeros(order.size() - 1);
    const volumes: PackedFloat64Array = flows.duplicate();
    let left_below: float = 0.0;
    let right_below: float = 0.0;
    let any: boolean = false;
    for (const boundary of range(flows.size())) {
      const liquid: int = order[boundary];
      left_below += on_left[liquid];
      right_below += on_right[liquid];
      // A liquid that is on neither side has no boundary of its own.
      if (on_left[liquid] + on_right[liquid] === 0.0) continue;
      const flow: float = before.is_empty() ? 0.0 : before[boundary];
      const drop: float = left_below - right_below;
      const film_below: boolean = maxf(left_below, right_below) <= _Tuning.SHEET;
      const film_above: boolean = depth - minf(left_below, right_below) <= _Tuning.SHEET;
      if (film_below || film_above || (absf(drop) < _Layering.STICK && absf(flow) < _Tuning.STALL)) continue;
      const friction: float = flow * drop < 0.0 ? this.net.tuning.friction : this.net.tuning.downhill_friction;
      const drag: float = maxf(runs.drag[pipes.left[pipe]], runs.drag[pipes.right[pipe]]) + _Tuning.ORIFICE_DRAG;
      flows[boundary] = (flow + gain * drop) / (friction + (drag * absf(flow)) / depth);
      volumes[boundary] = _Amount.snap(flows[boundary] + gain * drop * _Layering.SMOOTHING);
      if (volumes[boundary] === 0.0) flows[boundary] = 0.0;
      any = true;
    }
    if (!any) return;
    pipes.counterflow.set(pipe, flows);
    this._wanted.set(pipe, volumes);
  }

  // Swaps liquid from under a boundary for liquid from over it, and returns the volume of the heavier that went to the right.
  private _exchange(pipe: int, boundary: int, flow: float): float {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const order: PackedInt32Array = this.net.liquids.order;
    const giver: int = flow > 0.0 ? pipes.left[pipe] : pipes.right[pipe];
    const taker: int = pipes.other_end(pipe, giver);
    const given: PackedFloat64Array = runs.parts_between(giver, pipes.sill[pipe], pipes.lintel(pipe));
    const returned: PackedFloat64Array = runs.parts_between(taker, pipes.sill[pipe], pipes.lintel(pipe));
    let heavy: float = 0.0;
    let light: float = 0.0;
    for (const rank of range(order.size())) {
      if (rank <= boundary) heavy += given[order[rank]];
      else light += returned[order[rank]];
    }
    const volume: float = _Amount.snap(minf(absf(flow), (minf(heavy, light) - _Tuning.CLING) * 0.5));
    if (volume < _Tuning.LEAST_MOVE) return 0.0;
    this._hand_over(giver, taker, given, volume, boundary, -1);
    this._hand_over(taker, giver, returned, volume, boundary + 1, 1);
    return volume * signf(flow);
  }

  // Takes the layers nearest the boundary first: any other choice moves other boundaries too, and they never settle.
  private _hand_over(
    giver: int,
    taker: int,
    parts: PackedFloat64Array,
    volume: float,
    first_rank: int,
    direction: int,
  ): void {
    let left: float = volume;
    let rank: int = first_rank;
    while (left > 0.0) {
      const liquid: int = this.net.liquids.order[rank];
      const amount: float = minf(left, parts[liquid]);
      this.net.runs.change(taker, liquid, amount);
      this.net.runs.change(giver, liquid, -amount);
      left -= amount;
      rank += direction;
    }
    this.net.activity.keep_stirred(giver);
  }
}

export namespace _Layering {
  /** How hard a boundary is pulled level, beside a free surface. */
  export const BUOYANCY: float = 0.6;
  export const SMOOTHING: float = 0.8;
  export const STICK: float = 1.0 / 1024.0;
}
