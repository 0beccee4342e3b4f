import { _Amount } from '../../amount';
import { _LiquidLayers } from '../state/liquid_layers';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Tuning } from '../tuning';
import { _Spills } from './spills';
import { _Splashes } from './splashes';

/** The flows that the open flow's loop has no time for: through holes, near a limit, into the air, and between liquids. */
export class _Transfers extends RefCounted {
  net: _Network = null!;
  readonly spills: _Spills = new _Spills();
  splashes: _Splashes = null!;

  /** Pipes that want more than their share of a run's liquid or room. What they want is in their flows. */
  readonly greedy: PackedInt32Array = PackedInt32Array();
  /** Pipes whose flows are fixed, but not yet moved. */
  readonly queued: PackedInt32Array = PackedInt32Array();

  private readonly _holes: PackedInt32Array = PackedInt32Array();
  private readonly _hole_speeds: PackedFloat64Array = PackedFloat64Array();
  private readonly _breaking: PackedInt32Array = PackedInt32Array();

  /** Notes a pipe whose lintel is under the surface, with the speed at which it would carry liquid. */
  under_lintel(pipe: int, rightward: float): void {
    this._holes.append(pipe);
    this._hole_speeds.append(rightward);
  }

  /** Returns whether anything moved. */
  apply(): boolean {
    if (!this._holes.is_empty()) this._limit_holes();
    if (!this.greedy.is_empty()) this._share_out();
    if (this.queued.is_empty()) return false;
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const kind: PackedInt32Array = runs.kind;
    const level: PackedFloat64Array = runs.level;
    const head: PackedFloat64Array = runs.head;
    const arriving: PackedFloat64Array = runs.arriving;
    const momentum: PackedFloat64Array = runs.arriving_momentum;
    const lefts: PackedInt32Array = pipes.left;
    const rights: PackedInt32Array = pipes.right;
    const sills: PackedFloat64Array = pipes.sill;
    const flows: PackedFloat64Array = pipes.flow;
    const speeds: PackedFloat64Array = pipes.speed;
    const mixed: PackedInt32Array = PackedInt32Array();
    for (const pipe of this.queued) {
      let volume: float = flows[pipe];
      let giver: int = lefts[pipe];
      let taker: int = rights[pipe];
      if (volume < 0.0) {
        volume = -volume;
        giver = taker;
        taker = lefts[pipe];
      }
      if (head[taker] < sills[pipe] - _Tuning.SPILL_HEIGHT) {
        if (kind[giver] >= 0) this.spills.over_brink(pipe, giver, taker);
        else mixed.append(pipe);
        continue;
      }
      arriving[taker] += volume;
      momentum[taker] += volume * speeds[pipe] + _Amount.ROUNDER - _Amount.ROUNDER;
      if (kind[giver] === kind[taker]) {
        level[giver] -= volume;
        level[taker] += volume;
      } else {
        mixed.append(pipe);
      }
    }
    // The volumes are already fixed; the order only decides which layer each pipe gets.
    if (!mixed.is_empty()) this._move_layers(pipes.sorted(mixed));
    if (!this._breaking.is_empty()) this._break_on_walls();
    this.queued.clear();
    return true;
  }

  // A hole passes no more than Torricelli's law allows. Holes look at each other's last flows, so all are written after.
  private _limit_holes(): void {
    const pipes: _Pipes = this.net.pipes;
    const head: PackedFloat64Array = this.net.runs.head;
    const flows: PackedFloat64Array = pipes.flow;
    const speeds: PackedFloat64Array = pipes.speed;
    const heights: PackedFloat32Array = pipes.height;
    const wanted: PackedFloat64Array = this._hole_speeds;
    const twice_gravity: float = 2.0 * this.net.tuning.gravity;
    for (const index of range(wanted.size())) {
      const pipe: int = this._holes[index];
      const speed: float = wanted[index];
      const left: float = head[pipes.left[pipe]] - pipes.sill[pipe];
      const right: float = head[pipes.right[pipe]] - pipes.sill[pipe];
      const from_level: float = speed > 0.0 ? left : right;
      const height: float = heights[pipe];
      let volume: float = absf(speed) * clampf(from_level, 0.0, height);
      if (from_level > height) {
        const throat: float = this.net.throats.area_above(pipe);
        const drop: float = from_level - (throat < height ? height : maxf(minf(left, right), height * 0.5));
        volume = minf(volume, _Tuning.CONTRACTION * minf(height, throat) * sqrt(twice_gravity * drop));
      }
      wanted[index] = (volume + _Amount.ROUNDER - _Amount.ROUNDER) * signf(speed);
    }
    for (const index of range(wanted.size())) {
      const pipe: int = this._holes[index];
      flows[pipe] = wanted[index];
      const most: float = absf(wanted[index]) / (heights[pipe] * _Tuning.CONTRACTION);
      speeds[pipe] = clampf(speeds[pipe], -most, most);
    }
    this.greedy.append_array(this._holes);
    this._holes.clear();
    this._hole_speeds.clear();
  }

  // A pipe may always use its share, and beyond that whatever its rivals do not want. So together they never overdraw.
  private _share_out(): void {
    const pipes: _Pipes = this.net.pipes;
    const flows: PackedFloat64Array = pipes.flow;
    const first_end: PackedInt32Array = pipes.first_end;
    const next_end: PackedInt32Array = pipes.next_end;
    const head: PackedFloat64Array = this.net.runs.head;
    const brim: PackedFloat64Array = this.net.runs.brim;
    const speeds: PackedFloat64Array = pipes.speed;
    const lefts: PackedInt32Array = pipes.left;
    const rights: PackedInt32Array = pipes.right;
    const sills: PackedFloat64Array = pipes.sill;
    const shares: PackedFloat32Array = pipes.share;
    const surging: float = _Splashes.LEAST_SPEED * this.net.tuning.pace;
    // The pipes that get less than they want, and what they get. Their flows change only once all have been read.
    const held: PackedInt32Array = PackedInt32Array();
    const granted: PackedFloat64Array = PackedFloat64Array();
    for (const pipe of this.greedy) {
      let wanted: float = flows[pipe];
      let giver: int = lefts[pipe];
      let taker: int = rights[pipe];
      let side: int = 0;
      if (wanted < 0.0) {
        wanted = -wanted;
        giver = taker;
        taker = lefts[pipe];
        side = 1;
      }
      const liquid: float = head[giver] - sills[pipe] - _Tuning.CLING;
      const room: float = brim[taker] - head[taker];
      let spare: float = liquid;
      let end: int = first_end[giver];
      while (end >= 0) {
        spare -= maxf(0.0, (end & 1) === 0 ? flows[end >> 1] : -flows[end >> 1]);
        end = next_end[end];
      }
      if (wanted > room * shares[pipe]) spare = minf(spare, this._spare_room(taker, room, head[giver]));
      if (spare < 0.0 || wanted < _Tuning.LEAST_MOVE) {
        held.append(pipe);
        granted.append(minf(wanted, maxf(minf(liquid, room) * shares[pipe], wanted + spare)));
        continue;
      }
      this.queued.append(pipe);
      if (wanted < _Transfers.LEAST_SURGE || absf(speeds[pipe]) <= surging) continue;
      end = first_end[taker];
      while (end >= 0 && ((end & 1) !== side || sills[end >> 1] > head[taker] + wanted)) end = next_end[end];
      if (end < 0 && head[taker] >= sills[pipe]) this._breaking.append(pipe);
    }
    for (const index of range(held.size())) this._hold_back(held[index], granted[index]);
    this.greedy.clear();
  }

  // A pipe that is held back loses its momentum.
  private _hold_back(pipe: int, volume: float): void {
    const pipes: _Pipes = this.net.pipes;
    const moves: boolean = volume >= _Tuning.LEAST_MOVE;
    pipes.speed[pipe] = moves ? (pipes.speed[pipe] * volume) / absf(pipes.flow[pipe]) : 0.0;
    pipes.flow[pipe] = moves ? _Amount.snap(volume) * signf(pipes.flow[pipe]) : 0.0;
    if (moves) this.queued.append(pipe);
  }

  // The room that is left if every pipe has its way. With none, the run is under pressure.
  private _spare_room(run: int, room: float, head: float): float {
    const pipes: _Pipes = this.net.pipes;
    let spare: float = room;
    let end: int = pipes.first_end[run];
    while (end >= 0) {
      spare += minf(0.0, (end & 1) === 0 ? pipes.flow[end >> 1] : -pipes.flow[end >> 1]);
      end = pipes.next_end[end];
    }
    if (spare > 0.0) return spare;
    this.net.groups.press(run, head);
    // Parcels may be what fills it, and they wake nothing when they fly on.
    if (this.net.runs.brim[run] < this.net.runs.ceiling[run]) this.net.activity.keep_stirred(run);
    return spare;
  }

  private _move_layers(mixed: PackedInt32Array): void {
    const layers: _LiquidLayers = this.net.layers;
    const lefts: PackedInt32Array = this.net.pipes.left;
    const rights: PackedInt32Array = this.net.pipes.right;
    const flows: PackedFloat64Array = this.net.pipes.flow;
    const sills: PackedFloat64Array = this.net.pipes.sill;
    const heights: PackedFloat32Array = this.net.pipes.height;
    const head: PackedFloat64Array = this.net.runs.head;
    const kind: PackedInt32Array = this.net.runs.kind;
    for (const pipe of mixed) {
      let volume: float = flows[pipe];
      let giver: int = lefts[pipe];
      let taker: int = rights[pipe];
      if (volume < 0.0) {
        volume = -volume;
        giver = taker;
        taker = lefts[pipe];
      }
      const sill: float = sills[pipe];
      if (head[taker] < sill - _Tuning.SPILL_HEIGHT) {
        this.spills.over_brink(pipe, giver, taker);
      } else if (kind[taker] < 0) {
        // What `move` does for a run that has layers, as most here have, without the call.
        layers.withdraw(giver, sill, sill + heights[pipe], volume, layers.volumes, -1 - kind[taker]);
        this.net.runs.level[taker] += volume;
      } else {
        layers.move(giver, taker, sill, sill + heights[pipe], volume);
      }
    }
  }

  // A surge that meets a wall runs up it as spray.
  private _break_on_walls(): void {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    for (const pipe of pipes.sorted(this._breaking)) {
      const taker: int = pipes.flow[pipe] > 0.0 ? pipes.right[pipe] : pipes.left[pipe];
      const volume: float = absf(pipes.flow[pipe]);
      const speed: float = pipes.speed[pipe];
      const chance: float = _Splashes.scatter(volume);
      const back: float = -speed * _Transfers.REBOUND;
      this.splashes.spray(taker, runs.level[taker], volume * _Transfers.SPRAYED, back, absf(speed), chance);
    }
    this._breaking.clear();
  }
}

export namespace _Transfers {
  /** In cells a step. A thinner sheet just stops at a wall. */
  export const LEAST_SURGE: float = 0.5;
  /** The share of a surge that flies up a wall. The rest heaps up there, and comes back as a bore. */
  export const SPRAYED: float = 0.5;
  /** The share of its speed with which that spray curls back. */
  export const REBOUND: float = 0.3;
}
