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
  net: _Network = null!;

  // For each sliding pipe of this step, in the order they were found: the volume to swap at each boundary.
  private _wanted: PackedFloat64Array = PackedFloat64Array();

  /** Returns whether anything moved. */
  step(): boolean {
    const pipes: _Pipes = this.net.pipes;
    const kind: PackedInt32Array = this.net.runs.kind;
    const left: PackedInt32Array = pipes.left;
    const right: PackedInt32Array = pipes.right;
    const before: Dictionary<int, PackedFloat64Array> = pipes.counterflow;
    const boundaries: int = this.net.liquids.count - 1;
    const sliding: PackedInt32Array = PackedInt32Array();
    const keys: PackedInt64Array = PackedInt64Array();
    pipes.counterflow = Dictionary<int, PackedFloat64Array>();
    this._wanted.resize(this.net.activity.awake_pipes.size() * boundaries);
    for (const pipe of this.net.activity.awake_pipes) {
      if (kind[left[pipe]] === kind[right[pipe]]) continue;
      const flows: PackedFloat64Array = before.has(pipe) ? before.get(pipe) : _Amount.zeros(boundaries);
      if (!this._accelerate(pipe, flows, sliding.size() * boundaries)) continue;
      pipes.counterflow.set(pipe, flows);
      sliding.append(pipe);
      keys.append(pipes.key[pipe]);
    }

    let moved: boolean = false;
    for (const place of _Pipes.by_keys(PackedInt32Array(range(sliding.size())), keys)) {
      if (this._exchange(sliding[place], place * boundaries)) moved = true;
    }
    return moved;
  }

  // Boundary n lies on top of the n + 1 heaviest liquids. Returns whether any wants to move.
  private _accelerate(pipe: int, flows: PackedFloat64Array, first: int): boolean {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const left: int = pipes.left[pipe];
    const right: int = pipes.right[pipe];
    const sill: float = pipes.sill[pipe];
    const depth: float = minf(minf(runs.level[left], runs.level[right]) - sill, pipes.height[pipe]);
    if (depth <= _Tuning.SHEET) return false;
    const tuning: _Tuning = this.net.tuning;
    const order: PackedInt32Array = this.net.liquids.order;
    const on_left: PackedFloat64Array = runs.volumes_of(left);
    const on_right: PackedFloat64Array = runs.volumes_of(right);
    const gain: float = tuning.gravity * minf(pipes.reach[pipe], depth + _Tuning.SHALLOW_BOOST) * _Layering.BUOYANCY;
    const drag: float = (maxf(runs.drag[left], runs.drag[right]) + _Tuning.ORIFICE_DRAG) / depth;
    let left_height: float = runs.base[left] - sill;
    let right_height: float = runs.base[right] - sill;
    let left_below: float = 0.0;
    let right_below: float = 0.0;
    let any: boolean = false;
    for (const boundary of range(flows.size())) {
      const last_sum: float = left_below + right_below;
      left_height += on_left[order[boundary]];
      right_height += on_right[order[boundary]];
      left_below = clampf(left_height, 0.0, depth);
      right_below = clampf(right_height, 0.0, depth);
      const drop: float = left_below - right_below;
      let flow: float = flows[boundary];
      let volume: float = 0.0;
      // A liquid that is on neither side has no boundary of its own, and a sheet of either liquid stays put.
      if (
        left_below + right_below > last_sum &&
        (left_below > _Tuning.SHEET || right_below > _Tuning.SHEET) &&
        depth - minf(left_below, right_below) > _Tuning.SHEET &&
        (absf(drop) >= _Layering.STICK || absf(flow) >= _Tuning.STALL)
      ) {
        const friction: float = flow * drop < 0.0 ? tuning.friction : tuning.downhill_friction;
        flow = (flow + gain * drop) / (friction + drag * absf(flow));
        volume = flow + gain * drop * _Layering.SMOOTHING + _Amount.ROUNDER - _Amount.ROUNDER;
      }
      flows[boundary] = volume === 0.0 ? 0.0 : flow;
      this._wanted[first + boundary] = volume;
      any = any || volume !== 0.0;
    }
    return any;
  }

  // Swaps liquid from under each boundary for liquid from over it. Returns whether any moved.
  private _exchange(pipe: int, first: int): boolean {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const order: PackedInt32Array = this.net.liquids.order;
    const left: int = pipes.left[pipe];
    const right: int = pipes.right[pipe];
    const on_left: PackedFloat64Array = runs.open_layers(left);
    const on_right: PackedFloat64Array = runs.open_layers(right);
    const sill: float = pipes.sill[pipe];
    const depth: float = minf(minf(runs.level[left], runs.level[right]) - sill, pipes.height[pipe]);
    let moved: boolean = false;
    for (const boundary of range(order.size() - 1)) {
      const wanted: float = this._wanted[first + boundary];
      if (wanted === 0.0) continue;
      const given: PackedFloat64Array = wanted > 0.0 ? on_left : on_right;
      const returned: PackedFloat64Array = wanted > 0.0 ? on_right : on_left;
      let heavy: float = runs.base[wanted > 0.0 ? left : right] - sill;
      let light: float = depth + (sill - runs.base[wanted > 0.0 ? right : left]);
      for (const rank of range(boundary + 1)) {
        heavy += given[order[rank]];
        light -= returned[order[rank]];
      }
      let volume: float = absf(wanted);
      const limit: float = (minf(minf(heavy, light), depth) - _Tuning.CLING) * 0.5;
      if (volume > limit || volume < _Tuning.LEAST_MOVE) {
        // Layers that are held back lose their momentum.
        volume = minf(volume, limit) < _Tuning.LEAST_MOVE ? 0.0 : _Amount.snap(limit);
        const flows: PackedFloat64Array = pipes.counterflow.get(pipe);
        flows[boundary] = volume * signf(wanted);
      }
      if (volume === 0.0) continue;
      moved = true;
      _Layering._hand_over(given, returned, volume, order, boundary, -1);
      _Layering._hand_over(returned, given, volume, order, boundary + 1, 1);
    }
    if (!moved) return false;
    this.net.activity.keep_stirred(left);
    this.net.activity.keep_stirred(right);
    return true;
  }

  // Takes the layers nearest the boundary first: any other choice moves other boundaries too, and they never settle.
  private static _hand_over(
    giver: PackedFloat64Array,
    taker: PackedFloat64Array,
    volume: float,
    order: PackedInt32Array,
    first_rank: int,
    direction: int,
  ): void {
    let owed: float = volume;
    let rank: int = first_rank;
    while (owed > 0.0) {
      const liquid: int = order[rank];
      const amount: float = minf(owed, giver[liquid]);
      giver[liquid] -= amount;
      taker[liquid] += amount;
      owed -= amount;
      rank += direction;
    }
  }
}

export namespace _Layering {
  /** How hard a boundary is pulled level, beside a free surface. */
  export const BUOYANCY: float = 0.6;
  export const SMOOTHING: float = 0.8;
  export const STICK: float = 1.0 / 1024.0;
}
