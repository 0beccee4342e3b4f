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
   * Returns whether anything flowed. This loop is most of a step's cost, and a call costs as much as a tenth of a pass
   * through it, so it stays in one piece. It reads heads and writes levels: the order of the pipes does not matter.
   */
  step(): boolean {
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
    let flowed: boolean = false;

    for (const pipe of this.net.activity.awake_pipes) {
      // Face downhill: from here on, a positive speed goes from the giver to the taker.
      let giver: int = lefts[pipe];
      let taker: int = rights[pipe];
      let upper: float = head[giver];
      let lower: float = head[taker];
      let speed: float = speeds[pipe];
      let facing: float = 1.0;
      if (upper < lower || (upper === lower && speed < 0.0)) {
        giver = taker;
        taker = lefts[pipe];
        lower = upper;
        upper = head[giver];
        speed = -speed;
        facing = -1.0;
      }
      if (upper <= wet_above[pipe]) {
        if (speed !== 0.0 && wet_above[pipe] < INF) {
          speeds[pipe] = 0.0;
          flows[pipe] = 0.0;
        }
        continue;
      }
      const sill: float = sills[pipe];
      let depth: float = upper - sill;
      let drop: float = depth;

      // Liquid that has arrived brings its speed, in proportion to its share of what is here.
      let here: float = upper - base[giver];
      let newcomers: float = arrived[giver];
      let momentum: float = arrived_momentum[giver];
      if (lower > sill) {
        drop = upper - lower;
        here += lower - base[taker];
        newcomers += arrived[taker];
        momentum += arrived_momentum[taker];
      }
      let pace_now: float = speed < 0.0 ? -speed : speed;
      if (
        (drop < _Tuning.STICK && pace_now * (depth + 1.0) < _Tuning.STALL) ||
        (depth - drop <= _Tuning.SHEET && footing[giver] === _Runs.HOLDING)
      ) {
        speeds[pipe] = 0.0;
        flows[pipe] = 0.0;
        continue;
      }
      const others: float = newcomers - (2.0 * flows[pipe] * speed * facing) / (pace_now + _Amount.QUANTUM);
      speed += (momentum * facing - speed * newcomers) / (others > here ? others : here);

      // Gravity pulls, and friction holds back.
      const share: float = shares[pipe];
      let pull: float = pace_now < creep ? depth + _Tuning.SHALLOW_BOOST * (1.0 - pace_now / creep) : depth;
      let most_pull: float = fast_reach * (1.0 - pace_now) * (1.0 - pace_now);
      most_pull = (most_pull < reach ? most_pull : reach) * share;
      pull = (gravity * drop * (pull < most_pull ? pull : most_pull)) / depth;
      let loss: float = downhill_friction + drags[giver] * pace_now;
      if (speed < 0.0) {
        const steepness: float = drop / (_Tuning.CREST_SLOPE + _Tuning.CREST_SPEED * pace_now);
        loss += uphill_friction / (1.0 + steepness * steepness);
      }
      // However steep the surface, it speeds nothing up faster than a fall would. Braking and pressure have no such limit.
      const fastest: float = speed > 0.0 ? speed + most_gain : most_gain;
      speed = (speed + pull) / loss;
      if (speed > fastest && depth <= heights[pipe]) speed = fastest;
      speed /= 1.0 + (_Tuning.FLOOR_DRAG * pace_now) / depth;
      if (speed > top_speed) speed = top_speed;
      else if (speed < -top_speed) speed = -top_speed;
      let volume: float = speed;
      if (pace_now < _Tuning.SMOOTHED_SPEED) {
        pull /= loss;
        volume += (pull < gravity ? pull : gravity) * smoothing * (1.0 - pace_now / _Tuning.SMOOTHED_SPEED);
      }
      if (depth > heights[pipe]) {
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
      speeds[pipe] = speed * facing;
      flows[pipe] = volume * facing;
      depth -= _Tuning.CLING;
      if (volume > (depth < room ? depth : room) * share) {
        this.transfers.greedy.append(pipe);
      } else if (lower < sill - _Tuning.SPILL_HEIGHT || kind[giver] !== kind[taker]) {
        this.transfers.queued.append(pipe);
      } else {
        flowed = true;
        level[giver] -= volume;
        level[taker] += volume;
        arriving[taker] += volume;
        arriving_momentum[taker] += volume * speed * facing + _Amount.ROUNDER - _Amount.ROUNDER;
      }
    }
    return flowed;
  }
}
