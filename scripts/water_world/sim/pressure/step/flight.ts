import { _Amount } from '../../amount';
import { _Activity } from '../state/activity';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Tuning } from '../tuning';
import { _Splashes } from './splashes';

/**
 * Moves the parcels: sideways through pipes, and then up or down inside a run, so none can pass through rock. A cave may
 * have thousands, so the common case in each loop makes no call.
 */
export class _Flight extends RefCounted {
  net: _Network = null!;
  splashes: _Splashes = null!;

  // Those that have left their columns in this step, the runs that they were in, and those that have met a surface.
  private readonly _crossing: PackedInt32Array = PackedInt32Array();
  private readonly _origins: PackedInt32Array = PackedInt32Array();
  private readonly _touching: PackedInt32Array = PackedInt32Array();

  step(): void {
    this.net.flown = true;
    this._move_sideways();
    if (!this._crossing.is_empty()) this._cross();
    this._move_vertically();
    if (!this._touching.is_empty()) this._land();
  }

  private _move_sideways(): void {
    const offset: PackedFloat64Array = this.net.parcels.offset;
    const speed_x: PackedFloat64Array = this.net.parcels.speed_x;
    const crossing: PackedInt32Array = this._crossing;
    crossing.clear();
    for (const parcel of this.net.parcels.moving) {
      const across: float = offset[parcel] + speed_x[parcel];
      offset[parcel] = across;
      if (absf(across) > 0.5) crossing.append(parcel);
    }
  }

  // A parcel passes where its middle meets a pipe.
  private _cross(): void {
    const parcels: _Parcels = this.net.parcels;
    const pipes: _Pipes = this.net.pipes;
    const run_of: PackedInt32Array = parcels.run;
    const offset: PackedFloat64Array = parcels.offset;
    const bottom: PackedFloat64Array = parcels.bottom;
    const span: PackedFloat64Array = parcels.span;
    const volume: PackedFloat64Array = parcels.volume;
    const first_end: PackedInt32Array = pipes.first_end;
    const next_end: PackedInt32Array = pipes.next_end;
    const sills: PackedFloat64Array = pipes.sill;
    const heights: PackedFloat32Array = pipes.height;
    const lefts: PackedInt32Array = pipes.left;
    const rights: PackedInt32Array = pipes.right;
    const brim: PackedFloat64Array = this.net.runs.brim;
    const level: PackedFloat64Array = this.net.runs.level;
    const flooded: PackedByteArray = this.net.groups.flooded;
    const origins: PackedInt32Array = this._origins;
    const ceiling: PackedFloat64Array = this.net.runs.ceiling;
    const cramped: PackedInt32Array = PackedInt32Array();
    let overfull: boolean = false;
    origins.clear();
    for (const parcel of this._crossing) {
      const origin: int = run_of[parcel];
      const middle: float = bottom[parcel] + span[parcel] * 0.5;
      let across: float = offset[parcel];
      let run: int = origin;
      const side: int = across > 0.0 ? 0 : 1;
      origins.append(origin);
      while (absf(across) > 0.5) {
        let end: int = first_end[run];
        while (end >= 0) {
          if ((end & 1) === side) {
            const over_sill: float = middle - sills[end >> 1];
            if (over_sill >= 0.0 && over_sill < heights[end >> 1]) break;
          }
          end = next_end[end];
        }
        const next: int = end < 0 ? run : lefts[end >> 1] + rights[end >> 1] - run;
        if (next === run || flooded[next] !== 0) {
          this._hit_wall(parcel, across);
          across = offset[parcel];
        } else {
          run = next;
          across += side === 0 ? -1.0 : 1.0;
        }
      }
      offset[parcel] = across;
      run_of[parcel] = run;
      brim[origin] += volume[parcel];
      brim[run] -= volume[parcel];
      if (brim[run] < level[run]) overfull = true;
      if (bottom[parcel] + span[parcel] > ceiling[run]) cramped.append(parcel);
    }
    if (overfull) this._turn_back();
    for (const parcel of cramped) this._duck(parcel);
  }

  // A run without room for all that came takes none of it. That may overfill where they came from, and so on.
  private _turn_back(): void {
    const parcels: _Parcels = this.net.parcels;
    const brim: PackedFloat64Array = this.net.runs.brim;
    const level: PackedFloat64Array = this.net.runs.level;
    const refused: PackedInt32Array = PackedInt32Array([0]);
    while (!refused.is_empty()) {
      refused.clear();
      for (const index of range(this._crossing.size())) {
        const run: int = parcels.run[this._crossing[index]];
        if (brim[run] < level[run] && run !== this._origins[index]) refused.append(index);
      }
      for (const index of refused) {
        const parcel: int = this._crossing[index];
        const origin: int = this._origins[index];
        brim[parcels.run[parcel]] += parcels.volume[parcel];
        brim[origin] -= parcels.volume[parcel];
        this._hit_wall(parcel, this.net.runs.x[parcels.run[parcel]] - this.net.runs.x[origin]);
        parcels.run[parcel] = origin;
      }
    }
  }

  // A stream runs down the wall, and a drop glances off it.
  private _hit_wall(parcel: int, way: float): void {
    const parcels: _Parcels = this.net.parcels;
    const back: float = parcels.trail[parcel] === 0 ? -parcels.speed_x[parcel] * _Flight.BOUNCE : 0.0;
    parcels.aim(parcel, signf(way) * _Flight.AT_WALL, back, parcels.speed_y[parcel]);
  }

  private _duck(parcel: int): void {
    const parcels: _Parcels = this.net.parcels;
    const ceiling: float = this.net.runs.ceiling[parcels.run[parcel]];
    parcels.span[parcel] = minf(parcels.span[parcel], ceiling - this.net.runs.base[parcels.run[parcel]]);
    parcels.bottom[parcel] = minf(parcels.bottom[parcel], ceiling - parcels.span[parcel]);
  }

  private _move_vertically(): void {
    const run_of: PackedInt32Array = this.net.parcels.run;
    const bottom: PackedFloat64Array = this.net.parcels.bottom;
    const span: PackedFloat64Array = this.net.parcels.span;
    const speed_y: PackedFloat64Array = this.net.parcels.speed_y;
    const level: PackedFloat64Array = this.net.runs.level;
    const base: PackedFloat64Array = this.net.runs.base;
    const ceiling: PackedFloat64Array = this.net.runs.ceiling;
    const gravity: float = this.net.tuning.gravity;
    const fastest: float = -_Amount.snap(_Tuning.TOP_AIR_SPEED * minf(1.0, this.net.tuning.pace));
    const touching: PackedInt32Array = this._touching;
    touching.clear();
    for (const parcel of this.net.parcels.moving) {
      let speed: float = maxf(speed_y[parcel] - gravity, fastest);
      let height: float = bottom[parcel] + speed;
      if (speed > 0.0) {
        const run: int = run_of[parcel];
        if (height < base[run]) height = base[run];
        if (height + span[parcel] > ceiling[run]) {
          span[parcel] = minf(span[parcel], ceiling[run] - base[run]);
          height = ceiling[run] - span[parcel];
          speed = 0.0;
        }
      } else if (height <= level[run_of[parcel]]) {
        touching.append(parcel);
      }
      speed_y[parcel] = speed;
      bottom[parcel] = height;
    }
  }

  // What lands gives its sideways speed to the run. Heads are read and levels written, so the order does not matter.
  private _land(): void {
    const parcels: _Parcels = this.net.parcels;
    const runs: _Runs = this.net.runs;
    const run_of: PackedInt32Array = parcels.run;
    const volume: PackedFloat64Array = parcels.volume;
    const head: PackedFloat64Array = runs.head;
    const level: PackedFloat64Array = runs.level;
    const brim: PackedFloat64Array = runs.brim;
    const arrived: PackedFloat64Array = runs.arrived;
    const momentum: PackedFloat64Array = runs.arrived_momentum;
    const base: PackedFloat64Array = runs.base;
    const kind: PackedInt32Array = runs.kind;
    const liquids: PackedByteArray = parcels.liquid;
    const trail: PackedByteArray = parcels.trail;
    const speed_x: PackedFloat64Array = parcels.speed_x;
    const speed_y: PackedFloat64Array = parcels.speed_y;
    const gutter: float = -this.net.grid.bottom;
    const hard: float = -_Splashes.LEAST_SPEED * this.net.tuning.pace;
    const thinnest: float = parcels.clock % _Splashes.PERIOD === 0 ? _Splashes.LEAST_STREAM : INF;
    const wetted: PackedInt32Array = PackedInt32Array();
    const landed: PackedInt32Array = PackedInt32Array();
    for (const parcel of this._touching) {
      const run: int = run_of[parcel];
      if (base[run] < gutter) continue;
      const speed: float = speed_y[parcel];
      const lone: boolean = trail[parcel] === 0;
      const amount: float = lone ? volume[parcel] : this._shorten(parcel, head[run]);
      if (amount === 0.0) continue;
      if (level[run] === head[run]) wetted.append(run);
      if (kind[run] === liquids[parcel]) level[run] += amount;
      else this.net.layers.change(run, liquids[parcel], amount);
      brim[run] += amount;
      arrived[run] += amount;
      momentum[run] += amount * speed_x[parcel] + _Amount.ROUNDER - _Amount.ROUNDER;
      if (speed < hard && amount > (lone ? _Splashes.LEAST_BLOCK : thinnest))
        this.splashes.hit(run, amount, -speed, lone);
      if (amount === volume[parcel]) landed.append(parcel);
      volume[parcel] -= amount;
    }
    if (!landed.is_empty()) this._drop(landed);
    this.net.layers.close();
    const footing: PackedByteArray = runs.footing;
    for (const run of wetted) {
      if (footing[run] === _Runs.UNLOADED && head[run] - base[run] <= _Tuning.SHEET) footing[run] = _Runs.HOLDING;
    }
    this.splashes.throw_crowns();
    const run_state: PackedByteArray = this.net.activity.run_state;
    for (const run of wetted) {
      head[run] = level[run];
      if (run_state[run] < _Activity.OPEN) this.net.activity.stir(run);
      else run_state[run] = _Activity.STIRRED;
    }
  }

  // How much of a stretch of stream lands in this step. The rest comes later, so a stream lands evenly and over its width.
  private _shorten(parcel: int, surface: float): float {
    const parcels: _Parcels = this.net.parcels;
    const under: float = surface - parcels.bottom[parcel];
    const span: float = parcels.span[parcel];
    const steps: int = parcels.trail[parcel];
    if (span - under > _Flight.THICK) {
      parcels.bottom[parcel] = surface;
      parcels.span[parcel] = span - under;
      return (parcels.volume[parcel] * under) / span + _Amount.ROUNDER - _Amount.ROUNDER;
    }
    if (steps === 1) return parcels.volume[parcel];
    // The liquid one step behind is now where this was a step ago.
    const run: int = parcels.run[parcel];
    const height: float = parcels.bottom[parcel] - parcels.speed_y[parcel];
    parcels.bottom[parcel] = maxf(height, this.net.runs.base[run]);
    if (parcels.bottom[parcel] + span > this.net.runs.ceiling[run]) this._duck(parcel);
    parcels.offset[parcel] = clampf(parcels.offset[parcel] - parcels.speed_x[parcel], -0.5, 0.5);
    parcels.speed_y[parcel] += this.net.tuning.gravity;
    parcels.trail[parcel] = steps - 1;
    return parcels.volume[parcel] / steps + _Amount.ROUNDER - _Amount.ROUNDER;
  }

  private _drop(landed: PackedInt32Array): void {
    const parcels: _Parcels = this.net.parcels;
    for (const parcel of landed) parcels.forget(parcel);
    // The engine erases a few faster than a script can list the rest.
    if (landed.size() > _Flight.FEW) {
      const kept: PackedInt32Array = PackedInt32Array();
      for (const parcel of parcels.moving) {
        if (parcels.count > 0 && parcels.run[parcel] >= 0) kept.append(parcel);
      }
      parcels.moving = kept;
      return;
    }
    for (const parcel of landed) parcels.moving.erase(parcel);
  }
}

export namespace _Flight {
  /** The share of its sideways speed that a drop keeps off a wall. */
  export const BOUNCE: float = 0.2;
  /** How far from the middle of its column a parcel is left by a wall: near enough to cling to it. */
  export const AT_WALL: float = 0.375;
  /** Beyond this many, erasing each would cost more than one pass. */
  export const FEW: int = 128;
  /** A sheet with more than this left above the surface lands only its lower part. */
  export const THICK: float = 0.75;
}
