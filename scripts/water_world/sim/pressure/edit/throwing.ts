import { _Amount } from '../../amount';
import { _Grid } from '../../grid';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Runs } from '../state/runs';
import { _Spills } from '../step/spills';
import { _Splashes } from '../step/splashes';

/** Sends liquid flying at a game's word: new liquid from a hose, and standing liquid from a blast or a falling block. */
export class _Throwing extends RefCounted {
  net: _Network = null!;
  splashes: _Splashes = null!;

  /** Returns how much the run at the point had room for. */
  launch(x: float, height: float, rightward: float, upward: float, amount: float, liquid: int): float {
    const runs: _Runs = this.net.runs;
    const parcels: _Parcels = this.net.parcels;
    const run: int = runs.at(floori(x), ceili(height) - 1);
    const thrown: float = minf(amount, runs.brim[run] - runs.level[run]);
    if (thrown <= 0.0) return 0.0;
    const scale: float = this.net.tuning.throw_scale;
    const across: float = rightward * scale;
    let up: float = upward > 0.0 ? upward * scale : upward;
    let start: float = runs.base[run] + _Amount.snap(height - runs.base[run]);
    // A fountain whose basin has covered it breaks the surface with the speed that it has left.
    if (up > 0.0 && start < runs.level[run]) {
      up = sqrt(maxf(0.0, up * up - _Throwing.WATER_BRAKE * this.net.tuning.gravity * (runs.level[run] - start)));
      start = runs.level[run];
    }
    const source: int = _Grid.key(floori(x), floori(height)) * _Spills.SOURCES + 3;
    const last: int = parcels.latest_from(source, liquid);
    if (last >= 0 && parcels.born[last] === parcels.clock && thrown <= _Throwing.PIECE) {
      const same_way: boolean =
        absf(parcels.speed_x[last] - across) + absf(parcels.speed_y[last] - up) < _Throwing.SAME_WAY;
      if (same_way && parcels.feed(source, run, liquid, thrown) >= 0) {
        this._finish(run, PackedInt32Array([last]));
        return thrown;
      }
    }
    // A bucketful leaves as a fan, so that it does not fly as one tall bar.
    const pieces: int = mini(ceili(thrown / _Throwing.PIECE), _Throwing.MOST_PIECES);
    const made: PackedInt32Array = PackedInt32Array();
    let given: float = 0.0;
    for (const piece of range(pieces)) {
      const volume: float = _Amount.snap((thrown * (piece + 1)) / pieces) - given;
      given += volume;
      const turn: float = ((piece + 0.5) / pieces - 0.5) * _Throwing.FAN;
      const span: float = _Amount.snap(volume / maxf(absf(across), sqrt(volume)));
      const parcel: int = parcels.create(run, liquid, volume, start - _Amount.snap(span * 0.5), span);
      parcels.aim(parcel, x - floorf(x) - 0.5, across - up * turn, up + across * turn);
      parcels.start_stream(parcel, source);
      made.append(parcel);
    }
    this._finish(run, made);
    return thrown;
  }

  /** Throws the liquid within a circle out of it, and whatever stands on that, unless the circle is far under the surface. */
  blast(x: float, height: float, radius: float, strength: float): void {
    const runs: _Runs = this.net.runs;
    const speed: float = this.net.tuning.speed_from(radius * strength) * this.net.tuning.throw_scale;
    if (speed === 0.0) return;
    // Larger drops keep the number of a large blast's within bounds.
    const drop: float = maxf(_Throwing.BLAST_DROP, (radius * radius) / _Throwing.BLAST_DROPS);
    for (const column of range(floori(x - radius), ceili(x + radius))) {
      const across: float = column + 0.5 - x;
      const half: float = sqrt(maxf(0.0, radius * radius - across * across));
      for (const run of runs.between(column, height - radius, height + radius)) {
        const cover: float = runs.level[run] - height;
        if (this.net.groups.flooded[run] !== 0 || cover > radius * _Throwing.DEEPEST) continue;
        const reached: float = minf(cover + half, runs.level[run] - runs.base[run]);
        const muffled: float = minf(1.0, _Throwing.DEEPEST - cover / radius) * minf(1.0, strength);
        if (runs.base[run] - height < half) this._blow_out(run, reached * muffled, drop, across, radius, speed);
      }
    }
  }

  /** A cell-sized block enters the liquid of a run. */
  plunge(run: int, speed: float): void {
    if (this.net.runs.level[run] === this.net.runs.base[run] || this.net.groups.flooded[run] !== 0) return;
    this.splashes.hit(run, _Throwing.PLUNGED, speed, true);
    this.splashes.throw_crowns();
    this._finish(run, this.net.parcels.in_run(run));
  }

  private _blow_out(run: int, amount: float, drop: float, across: float, radius: float, speed: float): void {
    const runs: _Runs = this.net.runs;
    // They come in pairs that scatter opposite ways, so that neither side is favoured.
    const drops: int = floori((amount * 0.5) / drop) * 2;
    if (drops <= 0) return;
    const made: PackedInt32Array = PackedInt32Array();
    let start: float = 0.0;
    let luck: float = _Splashes.scatter(absf(across) + amount);
    for (const index of range(drops)) {
      const volume: float = minf(_Amount.snap(drop), runs.level[run] - runs.base[run]);
      if ((index & 1) === 0) start = runs.level[run] - volume;
      const runny: float = 1.0 / sqrt(1.0 + runs.drag[run] * _Throwing.STICKINESS);
      if (volume === 0.0) break;
      if ((index & 1) === 0) luck = _Splashes.scatter(luck);
      const out: float = across + _Splashes.scatter(luck + 1.0) * ((index & 1) - 0.5) * _Throwing.BLAST_SCATTER;
      const up: float = radius * _Throwing.BLAST_LIFT + ((drops - 1 - index) >> 1) * drop;
      const fast: float = (speed * runny * (1.0 + luck)) / sqrt(out * out + up * up);
      made.append(this.splashes.lift_drop(run, volume, start));
      this.net.parcels.aim(made[index], 0.0, out * fast, up * fast);
    }
    this._finish(run, made);
  }

  private _finish(run: int, made: PackedInt32Array): void {
    this.net.touch(run);
    this.net.parcels.collect_chunks(made, this.net.grid, this.net.grid.changed);
  }
}

export namespace _Throwing {
  /** Rising through liquid costs twice the speed squared that rising through air does. */
  export const WATER_BRAKE: float = 4.0;
  /** More than this in one throw leaves in several pieces: one bar of it would look like a plank. */
  export const PIECE: float = 1.5;
  /** Bounds the parcels that one call makes. */
  export const MOST_PIECES: int = 32;
  /** About 20 degrees, as water leaves a bucket. */
  export const FAN: float = 0.35;
  /** Throws of one frame whose velocities differ by less are one hose, which a slow frame must not break into beads. */
  export const SAME_WAY: float = 0.125;
  /** Small enough to look like spray, and large enough that a pond's worth is a few hundred. */
  export const BLAST_DROP: float = 1.0 / 3.0;
  /** A blast makes about twice this many drops at most. */
  export const BLAST_DROPS: float = 400.0;
  /** A blast more than this many radii under the surface only makes waves. */
  export const DEEPEST: float = 2.0;
  /** Liquid cannot go down, so it leaves as if the blast were this many radii deeper. */
  export const BLAST_LIFT: float = 0.6;
  /** In cells: hides the columns that the drops come from. */
  export const BLAST_SCATTER: float = 2.0;
  /** Lava flies half as fast as water. */
  export const STICKINESS: float = 0.25;
  /** A solid block splashes as this much liquid would, since none of it gives way. */
  export const PLUNGED: float = 2.5;
}
