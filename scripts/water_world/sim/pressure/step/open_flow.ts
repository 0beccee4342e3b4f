import { _Amount } from '../../amount';
import { _Network } from '../state/network';
import { _Transfers } from './transfers';
import { _Tuning } from '../tuning';

/** The flow through the pipes between runs that have a free surface. */
export class _OpenFlow extends RefCounted {
  net: _Network = null!;
  transfers: _Transfers = null!;

  /**
   * Returns whether anything flowed. This loop is most of a step's cost, and a call costs as much as a tenth of a pass
   * through it, so it stays in one piece. It reads heads and writes levels: the order of the pipes does not matter.
   */
  step(): boolean {
    const left: PackedInt32Array = this.net.pipes.left;
    const right: PackedInt32Array = this.net.pipes.right;
    const sills: PackedFloat64Array = this.net.pipes.sill;
    const heights: PackedFloat32Array = this.net.pipes.height;
    const flows: PackedFloat64Array = this.net.pipes.flow;
    const wet_above: PackedFloat64Array = this.net.pipes.wet_above;
    const shares: PackedFloat32Array = this.net.pipes.share;
    const reaches: PackedFloat32Array = this.net.pipes.reach;
    const head: PackedFloat64Array = this.net.runs.head;
    const level: PackedFloat64Array = this.net.runs.level;
    const brim: PackedFloat64Array = this.net.runs.brim;
    const kind: PackedInt32Array = this.net.runs.kind;
    const drags: PackedFloat32Array = this.net.runs.drag;
    const gravity: float = this.net.tuning.gravity;
    const friction: float = this.net.tuning.friction;
    const downhill_friction: float = this.net.tuning.downhill_friction;
    const smoothing: float = this.net.tuning.smoothing;
    let flowed: boolean = false;

    for (const pipe of this.net.activity.awake_pipes) {
      // Face downhill: from here on, a positive flow goes from the giver to the taker.
      let giver: int = left[pipe];
      let taker: int = right[pipe];
      let upper: float = head[giver];
      let lower: float = head[taker];
      let flow: float = flows[pipe];
      let facing: float = 1.0;
      if (upper < lower || (upper === lower && flow < 0.0)) {
        giver = taker;
        taker = left[pipe];
        lower = upper;
        upper = head[giver];
        flow = -flow;
        facing = -1.0;
      }
      if (upper <= wet_above[pipe]) {
        if (wet_above[pipe] < INF) flows[pipe] = 0.0;
        continue;
      }

      // Accelerate.
      const sill: float = sills[pipe];
      let depth: float = upper - sill;
      const drop: float = lower > sill ? upper - lower : depth;
      if (drop < _Tuning.STICK && flow < _Tuning.STALL && flow > -_Tuning.STALL) {
        flows[pipe] = 0.0;
        continue;
      }
      let loss: float =
        depth > heights[pipe] ? (drags[giver] + _Tuning.ORIFICE_DRAG) / heights[pipe] : drags[giver] / depth;
      loss = flow < 0.0 ? friction - loss * flow : downhill_friction + loss * flow;
      const reach: float = depth + _Tuning.SHALLOW_BOOST;
      const pull: float = (gravity * drop * (reach < reaches[pipe] ? reach : reaches[pipe])) / loss;
      flow = flow / loss + pull;
      let volume: float = flow + pull * smoothing;

      // Momentum can carry it uphill.
      if (volume < 0.0) {
        taker = giver;
        giver = left[pipe] + right[pipe] - taker;
        depth = lower - sill;
        lower = upper;
        upper = head[giver];
        volume = -volume;
        flow = -flow;
        facing = -facing;
      }

      // Limit it to the liquid and the room there is. A pipe that is held back loses its momentum.
      let limit: float = brim[taker] - lower;
      if (volume >= limit) this.net.groups.press(taker, upper);
      depth -= _Tuning.CLING;
      limit = (depth < limit ? depth : limit) * shares[pipe];
      const spills: boolean = lower < sill - _Tuning.SPILL_HEIGHT;
      if (spills) limit = minf(limit, this.net.falls.spill_room(taker, sill, minf(upper, sill + heights[pipe])));
      if (volume > limit) {
        volume = limit;
        flow = limit;
      }
      if (volume < _Tuning.LEAST_MOVE) {
        flows[pipe] = 0.0;
        continue;
      }

      // Move it.
      volume = volume + _Amount.ROUNDER - _Amount.ROUNDER;
      flows[pipe] = flow * facing;
      flowed = true;
      if (spills || kind[giver] !== kind[taker]) {
        this.transfers.queue(pipe, volume * facing);
      } else {
        level[giver] -= volume;
        level[taker] += volume;
      }
    }
    return flowed;
  }
}
