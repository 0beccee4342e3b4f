import { _Amount } from '../../amount';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Throats } from '../state/throats';
import { _Tuning } from '../tuning';

/** Turns what a pipe carries into parcels: a sheet over a brink, a column down a hole in a floor, or a jet from a wall. */
export class _Spills extends RefCounted {
  net: _Network = null!;

  // The jets of this step, which wait until all flows have been fitted to the room: by gate, the parts that left by it.
  private readonly _jets: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();

  /** Takes a pipe's flow from its giver, or as much of it as a hole below can pass. */
  over_brink(pipe: int, giver: int, taker: int): void {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const sill: float = pipes.sill[pipe];
    const depth: float = runs.head[giver] - sill;
    let volume: float = absf(pipes.flow[pipe]);
    // What crosses a hole must clear its far lip.
    let raised: float = 0.0;
    if (depth > _Spills.CHOKING_DEPTH && runs.head[taker] < sill - _Spills.PIT) {
      volume = this._sink(pipe, giver, taker, depth, volume);
      const far: int = this.net.throats.far_run;
      if (far >= 0 && runs.base[far] > sill) raised = runs.base[far] - sill;
    }
    if (volume === 0.0) return;
    const source: int = pipes.key[pipe] * _Spills.SOURCES;
    const liquid: int = runs.kind[giver];
    if (liquid >= 0) {
      runs.level[giver] -= volume;
      if (this.net.parcels.feed(source, taker, liquid, volume) >= 0) return;
    }
    const wetted: float = minf(depth, pipes.height[pipe]);
    const least: float =
      (_Spills.LIP_SPEED * sqrt(this.net.tuning.gravity * minf(wetted, 1.0))) / (1.0 + runs.drag[giver]);
    const speed: float = maxf(absf(pipes.speed[pipe]), least) * this.net.tuning.throw_scale;
    if (raised >= wetted) raised = 0.0;
    const bottom: float = sill + raised;
    if (liquid < 0) this._launch(pipe, source, this._draw(pipe, giver, volume), bottom, wetted - raised, speed, -1.0);
    else
      this._start(this.net.parcels.create(taker, liquid, volume, bottom, wetted - raised), pipe, source, speed, -1.0);
  }

  /** Notes what a flooded group has sent out of a gate into the air. */
  queue_jet(gate: int, parts: PackedFloat64Array): void {
    this._jets.set(gate, parts);
  }

  launch_jets(): void {
    if (this._jets.is_empty()) return;
    const pipes: _Pipes = this.net.pipes;
    for (const gate of this._jets.keys()) {
      const parts: PackedFloat64Array = this._jets.get(gate);
      const thickness: float = pipes.height[gate] * _Tuning.CONTRACTION;
      const bottom: float = pipes.sill[gate] + _Amount.snap((pipes.height[gate] - thickness) * 0.5);
      const speed: float = (_Amount.sum(parts) / thickness) * this.net.tuning.throw_scale;
      this._launch(gate, pipes.key[gate] * _Spills.SOURCES, parts, bottom, thickness, speed, -1.0);
    }
    this._jets.clear();
  }

  // Sends down a hole what Torricelli's law allows. Returns what is left to fly across it, to a lower far side.
  private _sink(pipe: int, giver: int, taker: int, depth: float, wanted: float): float {
    const pipes: _Pipes = this.net.pipes;
    const tuning: _Tuning = this.net.tuning;
    let width: float = float(this.net.throats.find_below(pipe));
    let far_depth: float = depth;
    if (width < _Throats.OPEN && this.net.throats.far_run >= 0) {
      far_depth = clampf(this.net.runs.head[this.net.throats.far_run] - pipes.sill[pipe], 0.0, depth);
      width *= 0.5;
    }
    if (tuning.throw_scale === 0.0) {
      width = minf(width, clampf(floorf((minf(depth, pipes.height[pipe]) + 1.0) * 0.5), 1.0, _Spills.WIDEST_FALL));
      far_depth = depth;
    } else if (width >= _Throats.OPEN || depth < width * _Spills.DROWNING) {
      return wanted;
    }
    const twice_gravity: float = 2.0 * tuning.gravity;
    const passed: float = (_Tuning.CONTRACTION * width * sqrt(twice_gravity * depth) * far_depth) / depth;
    const down: float = minf(wanted, passed) + _Amount.ROUNDER - _Amount.ROUNDER;
    const across: float =
      minf(wanted - down, depth * sqrt(twice_gravity * (depth - far_depth))) + _Amount.ROUNDER - _Amount.ROUNDER;
    if (down > 0.0) {
      // It takes the places across the hole in turn. Those in the first column make one stream, which is fewer parcels.
      const place: float = (((this.net.parcels.clock % _Spills.TURNS) + 0.5) / _Spills.TURNS) * width;
      const reach: float = place < 1.0 ? minf(width, 1.0) * 0.5 : place;
      const wetted: float = minf(depth, pipes.height[pipe]);
      const source: int = pipes.key[pipe] * _Spills.SOURCES + 1;
      const liquid: int = this.net.runs.kind[giver];
      if (liquid < 0) {
        this._launch(pipe, source, this._draw(pipe, giver, down), pipes.sill[pipe], wetted, 0.0, reach);
      } else {
        this.net.runs.level[giver] -= down;
        if (reach >= 1.0 || this.net.parcels.feed(source, taker, liquid, down) < 0)
          this._start(this.net.parcels.create(taker, liquid, down, pipes.sill[pipe], wetted), pipe, source, 0.0, reach);
      }
    }
    const kept: float = (down + across) / wanted;
    pipes.speed[pipe] *= kept;
    pipes.flow[pipe] = (down + across) * signf(this.net.runs.x[taker] - this.net.runs.x[giver]);
    return across;
  }

  private _draw(pipe: int, giver: int, volume: float): PackedFloat64Array {
    const parts: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
    this.net.layers.withdraw(giver, this.net.pipes.sill[pipe], this.net.pipes.lintel(pipe), volume, parts, 0);
    return parts;
  }

  // Stacks the parts in a sheet that leaves from the pipe, or for a `reach` from 0 up, from that far beyond it.
  private _launch(
    pipe: int,
    source: int,
    parts: PackedFloat64Array,
    bottom: float,
    thickness: float,
    speed: float,
    reach: float,
  ): void {
    const parcels: _Parcels = this.net.parcels;
    const taker: int = this.net.pipes.flow[pipe] > 0.0 ? this.net.pipes.right[pipe] : this.net.pipes.left[pipe];
    const whole: float = _Amount.sum(parts);
    let height: float = bottom;
    for (const liquid of this.net.liquids.order) {
      if (parts[liquid] === 0.0) continue;
      const span: float = (thickness * parts[liquid]) / whole + _Amount.ROUNDER - _Amount.ROUNDER;
      if (reach >= 1.0 || parcels.feed(source, taker, liquid, parts[liquid]) < 0)
        this._start(parcels.create(taker, liquid, parts[liquid], height, span), pipe, source, speed, reach);
      height += span;
    }
  }

  private _start(parcel: int, pipe: int, source: int, speed: float, reach: float): void {
    const way: float = signf(this.net.pipes.flow[pipe]);
    const edge: float = speed > 0.0 ? -0.5 : _Spills.AT_WALL;
    this.net.parcels.aim(parcel, (reach < 0.0 ? edge : reach - 0.5) * way, speed * way, 0.0);
    this.net.parcels.start_stream(parcel, source);
  }
}

export namespace _Spills {
  /** A place may be the source of a sheet, of a column down a hole, of a pour and of a hose. */
  export const SOURCES: int = 4;
  /** The least speed over a brink, as a share of a wave's there, so that even a slow sheet clears its wall. */
  export const LIP_SPEED: float = 0.8;
  /** Where a fall with no sideways speed hangs, from the middle of its column. */
  export const AT_WALL: float = -0.25;
  /** A hole is drowned under liquid this many times as deep as its share is wide: there a weir would pass more than it. */
  export const DROWNING: float = 1.6;
  /** So no hole is drowned under less. */
  export const CHOKING_DEPTH: float = 0.8;
  /** A shallower pit is full before its width matters. */
  export const PIT: float = 1.5;
  /** With `throw_scale` at 0, a deep spill falls in at most this many columns. */
  export const WIDEST_FALL: float = 4.0;
  /** The steps in which the places across a hole all have their turn. */
  export const TURNS: int = 6;
}
