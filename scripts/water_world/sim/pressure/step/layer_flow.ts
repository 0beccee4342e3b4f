import { _Amount } from '../../amount';
import { _Ledger } from '../../ledger';
import { _Activity } from '../state/activity';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _LiquidLayers } from '../state/liquid_layers';
import { _Tuning } from '../tuning';

/**
 * Levels the boundaries between liquids. Where a boundary is higher on one side of a pipe, the heavier liquid slides
 * across under an equal volume of the lighter coming back. No level changes, so it needs neither room nor pressure.
 */
export class _LayerFlow extends RefCounted {
  net: _Network = null!;
  ledger: _Ledger = null!;

  // For each sliding pipe of this step, in the order they were found: the volume to swap at each boundary.
  private _wanted: PackedFloat64Array = PackedFloat64Array();

  /** Returns whether anything moved. */
  step(): boolean {
    this._accelerate();
    const sliding: PackedInt32Array = this.net.pipes.counterflows.pipes;
    return !sliding.is_empty() && this._exchange(this.net.pipes.sorted(sliding));
  }

  // Finds the counterflows. Boundary n lies on top of the n + 1 heaviest liquids. Like the open flow, it makes no call.
  private _accelerate(): void {
    const pipes: _Pipes = this.net.pipes;
    const lefts: PackedInt32Array = pipes.left;
    const rights: PackedInt32Array = pipes.right;
    const sills: PackedFloat64Array = pipes.sill;
    const heights: PackedFloat32Array = pipes.height;
    const shares: PackedFloat32Array = pipes.share;
    const earlier: PackedFloat64Array = pipes.counterflows.flows;
    const earlier_starts: PackedInt32Array = pipes.counterflows.start;
    const kind: PackedInt32Array = this.net.runs.kind;
    const base: PackedFloat64Array = this.net.runs.base;
    const level: PackedFloat64Array = this.net.runs.level;
    const drags: PackedFloat32Array = this.net.runs.drag;
    const volumes: PackedFloat64Array = this.net.layers.volumes;
    const order: PackedInt32Array = this.net.liquids.order;
    const buoyancy: float = this.net.tuning.gravity * _LayerFlow.BUOYANCY;
    const uphill_friction: float = 1.0 + _Tuning.UPHILL_FRICTION * this.net.tuning.pace;
    const downhill_friction: float = 1.0 + _Tuning.DOWNHILL_FRICTION * this.net.tuning.pace;
    const boundaries: int = order.size() - 1;
    const sliding: PackedInt32Array = PackedInt32Array();
    const flows: PackedFloat64Array = _Amount.zeros(this.net.activity.awake_pipes.size() * boundaries);
    const wanted: PackedFloat64Array = flows.duplicate();
    // A liquid that the world has none of has no boundary, and neither has the lightest of the others.
    const live: PackedInt32Array = PackedInt32Array();
    for (const rank of range(order.size())) {
      if (this.ledger.balance(order[rank]) > 0.0) live.append(rank);
    }
    live.resize(maxi(0, live.size() - 1));
    let first: int = 0;

    for (const pipe of this.net.activity.awake_pipes) {
      const left: int = lefts[pipe];
      const right: int = rights[pipe];
      const left_kind: int = kind[left];
      const right_kind: int = kind[right];
      if (left_kind === right_kind) continue;
      const sill: float = sills[pipe];
      const depth: float = minf(minf(level[left], level[right]) - sill, heights[pipe]);
      if (depth <= _Tuning.SHEET) continue;
      const earlier_start: int = earlier_starts[pipe];
      let left_height: float = base[left] - sill;
      let right_height: float = base[right] - sill;
      let sum_below: float = 0.0;
      let any: boolean = false;
      for (const boundary of live) {
        const liquid: int = order[boundary];
        if (left_kind < 0) left_height += volumes[liquid - 1 - left_kind];
        else if (left_kind === liquid) left_height = level[left] - sill;
        if (right_kind < 0) right_height += volumes[liquid - 1 - right_kind];
        else if (right_kind === liquid) right_height = level[right] - sill;
        const left_below: float = clampf(left_height, 0.0, depth);
        const right_below: float = clampf(right_height, 0.0, depth);
        // A liquid that is on neither side has no boundary of its own, and a sheet of either liquid stays put.
        if (left_below + right_below <= sum_below) continue;
        sum_below = left_below + right_below;
        if (depth - minf(left_below, right_below) <= _Tuning.SHEET) break;
        if (maxf(left_below, right_below) <= _Tuning.SHEET) continue;
        const drop: float = left_below - right_below;
        let flow: float = earlier_start < 0 ? 0.0 : earlier[earlier_start + boundary];
        if (absf(drop) < _LayerFlow.STICK && absf(flow) < _Tuning.STALL) continue;
        const reach: float = minf(_LayerFlow.MAX_REACH * 2.0 * shares[pipe], depth + _Tuning.SHALLOW_BOOST);
        const pull: float = buoyancy * reach * drop;
        const drag: float = (maxf(drags[left], drags[right]) + _LayerFlow.SHEAR) / depth;
        flow = (flow + pull) / ((flow * drop < 0.0 ? uphill_friction : downhill_friction) + drag * absf(flow));
        const volume: float = flow + pull * _LayerFlow.SMOOTHING + _Amount.ROUNDER - _Amount.ROUNDER;
        if (volume === 0.0) continue;
        flows[first + boundary] = flow;
        wanted[first + boundary] = volume;
        any = true;
      }
      if (!any) continue;
      sliding.append(pipe);
      first += boundaries;
    }
    pipes.counterflows.replace(sliding, flows.slice(0, first));
    this._wanted = wanted.slice(0, first);
  }

  // Swaps liquid from under each boundary for liquid from over it. Returns whether any moved.
  private _exchange(sliding: PackedInt32Array): boolean {
    const pipes: _Pipes = this.net.pipes;
    const layers: _LiquidLayers = this.net.layers;
    const activity: _Activity = this.net.activity;
    const starts: PackedInt32Array = pipes.counterflows.start;
    const flows: PackedFloat64Array = pipes.counterflows.flows;
    const base: PackedFloat64Array = this.net.runs.base;
    const level: PackedFloat64Array = this.net.runs.level;
    const run_state: PackedByteArray = activity.run_state;
    const volumes: PackedFloat64Array = layers.volumes;
    const order: PackedInt32Array = this.net.liquids.order;
    const boundaries: int = order.size() - 1;
    const lefts: PackedInt32Array = pipes.left;
    const rights: PackedInt32Array = pipes.right;
    const sills: PackedFloat64Array = pipes.sill;
    const heights: PackedFloat32Array = pipes.height;
    const kind: PackedInt32Array = this.net.runs.kind;
    const wishes: PackedFloat64Array = this._wanted;
    let any: boolean = false;
    for (const pipe of sliding) {
      const left: int = lefts[pipe];
      const right: int = rights[pipe];
      if (kind[left] >= 0) layers.open(left);
      if (kind[right] >= 0) layers.open(right);
      const sill: float = sills[pipe];
      const depth: float = minf(minf(level[left], level[right]) - sill, heights[pipe]);
      const start: int = starts[pipe];
      let moved: boolean = false;
      for (const boundary of range(boundaries)) {
        const wanted: float = wishes[start + boundary];
        if (wanted === 0.0) continue;
        const giver: int = wanted > 0.0 ? left : right;
        const taker: int = left + right - giver;
        const given: int = -1 - kind[giver];
        const returned: int = -1 - kind[taker];
        const lower: int = order[boundary];
        const held: float = volumes[given + lower];
        let heavy: float = base[giver] - sill + held;
        let light: float = depth + (sill - base[taker]) - volumes[returned + lower];
        for (const rank of range(boundary)) {
          heavy += volumes[given + order[rank]];
          light -= volumes[returned + order[rank]];
        }
        let volume: float = absf(wanted);
        const limit: float = (minf(minf(heavy, light), depth) - _Tuning.CLING) * 0.5;
        if (volume > limit || volume < _Tuning.LEAST_MOVE) {
          // Layers that are held back lose their momentum.
          volume = minf(volume, limit) < _Tuning.LEAST_MOVE ? 0.0 : _Amount.snap(limit);
          flows[start + boundary] = volume * signf(wanted);
          if (volume === 0.0) continue;
        }
        moved = true;
        const upper: int = order[boundary + 1];
        if (held >= volume) {
          volumes[given + lower] = held - volume;
          volumes[returned + lower] += volume;
        } else {
          _LayerFlow._hand_over(volumes, given, returned, volume, order, boundary, -1);
        }
        if (volumes[returned + upper] >= volume) {
          volumes[returned + upper] -= volume;
          volumes[given + upper] += volume;
        } else {
          _LayerFlow._hand_over(volumes, returned, given, volume, order, boundary + 1, 1);
        }
      }
      if (!moved) continue;
      any = true;
      if (run_state[left] !== _Activity.STIRRED) activity.keep_stirred(left);
      if (run_state[right] !== _Activity.STIRRED) activity.keep_stirred(right);
    }
    return any;
  }

  // Takes the layers nearest the boundary first: any other choice moves other boundaries too, and they never settle.
  private static _hand_over(
    volumes: PackedFloat64Array,
    giver: int,
    taker: int,
    volume: float,
    order: PackedInt32Array,
    first_rank: int,
    direction: int,
  ): void {
    let owed: float = volume;
    let rank: int = first_rank;
    while (owed > 0.0) {
      const liquid: int = order[rank];
      const amount: float = minf(owed, volumes[giver + liquid]);
      volumes[giver + liquid] -= amount;
      volumes[taker + liquid] += amount;
      owed -= amount;
      rank += direction;
    }
  }
}

export namespace _LayerFlow {
  /** How hard a boundary is pulled level, beside a free surface. */
  export const BUOYANCY: float = 0.6;
  /** Deeper layers are pulled no harder, which keeps the step stable. */
  export const MAX_REACH: float = 9.0;
  /** The drag between layers that slide past each other. */
  export const SHEAR: float = 1.0;
  /** As for a free surface, but more: nobody misses the ripples on a boundary, and they are slow to sleep. */
  export const SMOOTHING: float = 0.8;
  export const STICK: float = 1.0 / 1024.0;
}
