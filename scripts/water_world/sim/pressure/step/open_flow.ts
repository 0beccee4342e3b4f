import { _Amount } from '../../amount';
import { _Network } from '../state/network';
import { _Runs } from '../state/runs';
import { _Tuning } from '../tuning';
import { _Transfers } from './transfers';

/** The shallow-water equations, on the pipes between runs that have a free surface. */
export class _OpenFlow extends RefCounted {
  net: _Network = null!;
  transfers: _Transfers = null!;

  /**
   * This loop is most of a step's cost. A call costs a tenth of a pass through it, so it stays in one piece, and `and`
   * and `or` cost more than two `if`s. It reads heads and writes levels: the order of the pipes does not matter.
   */
  step(): void {
    const lefts: PackedInt32Array = this.net.pipes.left;
    const rights: PackedInt32Array = this.net.pipes.right;
    const sills: PackedFloat64Array = this.net.pipes.sill;
    const heights: PackedFloat32Array = this.net.pipes.height;
    const speeds: PackedFloat64Array = this.net.pipes.speed;
    const flows: PackedFloat64Array = this.net.pipes.flow;
    const wet_above: PackedFloat64Array = this.net.pipes.wet_above;
    const shares: PackedFloat32Array = this.net.pipes.share;
    const head: PackedFloat64Array = this.net.runs.head;
    const level: PackedFloat64Array = this.net.runs.level;
    const base: PackedFloat64Array = this.net.runs.base;
    const brim: PackedFloat64Array = this.net.runs.brim;
    const kind: PackedInt32Array = this.net.runs.kind;
    const drags: PackedFloat32Array = this.net.runs.drag;
    const footing: PackedByteArray = this.net.runs.footing;
    const arrived: PackedFloat64Array = this.net.runs.arrived;
    const arrived_momentum: PackedFloat64Array = this.net.runs.arrived_momentum;
    const arriving: PackedFloat64Array = this.net.runs.arriving;
    const arriving_momentum: PackedFloat64Array = this.net.runs.arriving_momentum;
    const pace: float = this.net.tuning.pace;
    const gravity: float = this.net.tuning.gravity;
    const most_gain: float = gravity * _Tuning.MOST_GAIN;
    const reach: float = _Tuning.MAX_REACH * 2.0 * this.net.tuning.reach_scale;
    const top_speed: float = _Tuning.TOP_SPEED * minf(1.0, pace);
    const creep: float = _Tuning.CREEP * pace;
    const downhill_friction: float = 1.0 + _Tuning.DOWNHILL_FRICTION * pace;
    const uphill_friction: float = _Tuning.UPHILL_FRICTION * pace;
    const fast_reach: float = _Tuning.FAST_REACH * 2.0 * this.net.tuning.reach_scale;
    const smoothing: float = _Tuning.SMOOTHING / pace;
    const smoothing_fading: float = smoothing / _Tuning.SMOOTHED_SPEED;
    const boost_fading: float = _Tuning.SHALLOW_BOOST / creep;
    const top_backward: float = -top_speed;
    const lifted: boolean = this.net.hulls.any;

    for (const pipe of this.net.activity.awake_pipes) {
      const wet: float = wet_above[pipe];
      if (wet === INF) continue;
      // Face downhill: from here on, a positive speed goes from the giver to the taker.
      let giver: int = lefts[pipe];
      let taker: int = rights[pipe];
      let upper: float = head[giver];
      let lower: float = head[taker];
      let speed: float = speeds[pipe];
      let facing: float = 1.0;
      if (upper - lower < speed * _OpenFlow.TIE) {
        giver = taker;
        taker = lefts[pipe];
        lower = upper;
        upper = head[giver];
        speed = -speed;
        facing = -1.0;
      }
      if (upper <= wet) {
        if (speed !== 0.0) {
          speeds[pipe] = 0.0;
          flows[pipe] = 0.0;
        }
        continue;
      }
      const sill: float = sills[pipe];
      let depth: float = upper - sill;
      let drop: float = upper - lower;

      // Liquid that has arrived brings its speed, in proportion to its share of what is here.
      let here: float = upper - base[giver];
      let newcomers: float = arrived[giver];
      let momentum: float = arrived_momentum[giver];
      const pace_now: float = absf(speed);
      if (lower > wet) {
        if (drop < _Tuning.STICK) {
          if (pace_now * (depth + 1.0) < _Tuning.STALL) {
            speeds[pipe] = 0.0;
            flows[pipe] = 0.0;
            continue;
          }
        }
        here += lower - base[taker];
        newcomers += arrived[taker];
        momentum += arrived_momentum[taker];
      } else {
        if (lower <= sill) drop = depth;
        if (footing[giver] === _Runs.HOLDING || (drop < _Tuning.STICK && pace_now < _Tuning.STALL)) {
          speeds[pipe] = 0.0;
          flows[pipe] = 0.0;
          continue;
        }
      }
      if (newcomers > here) here = maxf(here, newcomers - 2.0 * absf(flows[pipe]));
      speed += (momentum * facing - speed * newcomers) / here;

      // Gravity pulls, and friction holds back.
      const share: float = shares[pipe];
      let loss: float = downhill_friction + drags[giver] * pace_now;
      const fastest: float = most_gain + maxf(speed, 0.0);
      if (speed < 0.0) {
        const steepness: float = drop / (_Tuning.CREST_SLOPE + _Tuning.CREST_SPEED * pace_now);
        loss += uphill_friction / (1.0 + steepness * steepness);
      }
      let pull: float = depth;
      let smoothed: float = 0.0;
      if (pace_now < _Tuning.SMOOTHED_SPEED) {
        if (pace_now < creep) pull += _Tuning.SHALLOW_BOOST - boost_fading * pace_now;
        pull = (gravity * drop * minf(pull, reach * share)) / (depth * loss);
        smoothed = minf(pull, gravity) * (smoothing - smoothing_fading * pace_now);
      } else {
        pull = (gravity * drop * minf(pull, fast_reach * share * (1.0 - pace_now) * (1.0 - pace_now))) / (depth * loss);
      }
      speed = speed / loss + pull;
      // However steep the surface, it speeds nothing up faster than a fall would. Braking and pressure have no such limit.
      const drowned: boolean = depth > heights[pipe];
      if (speed > fastest) speed = drowned ? speed : fastest;
      speed = clampf((speed * depth) / (depth + _Tuning.FLOOR_DRAG * pace_now), top_backward, top_speed);
      let volume: float = speed + smoothed;
      if (drowned) {
        speeds[pipe] = speed * facing;
        this.transfers.under_lintel(pipe, volume * facing);
        continue;
      }

      // Momentum can carry it uphill.
      let room: float = brim[taker] - lower;
      if (volume < 0.0) {
        room = brim[giver] - upper;
        taker = giver;
        giver = lefts[pipe] + rights[pipe] - taker;
        depth = depth - drop;
        lower = upper;
        volume = -volume;
        speed = -speed;
        facing = -facing;
      }
      volume = volume * depth + _Amount.ROUNDER - _Amount.ROUNDER;
      if (volume < _Tuning.LEAST_MOVE) {
        speeds[pipe] = 0.0;
        flows[pipe] = 0.0;
        continue;
      }

      // Move it, if it is within this pipe's share of the liquid and the room, and stays on the ground.
      speed *= facing;
      speeds[pipe] = speed;
      flows[pipe] = volume * facing;
      if (lifted) depth -= this.net.hulls.lift[giver];
      if (volume > minf(depth - _Tuning.CLING, room) * share) {
        this.transfers.greedy.append(pipe);
      } else if (kind[giver] !== kind[taker]) {
        this.transfers.queued.append(pipe);
      } else if (lower < sill - _Tuning.SPILL_HEIGHT) {
        this.transfers.queued.append(pipe);
      } else {
        level[giver] -= volume;
        level[taker] += volume;
        arriving[taker] += volume;
        arriving_momentum[taker] += volume * speed + _Amount.ROUNDER - _Amount.ROUNDER;
      }
    }
  }
}

export namespace _OpenFlow {
  /** Far under a quantum, so that a speed decides which way is downhill only between equal heads. */
  export const TIE: float = -1e-30;
}
