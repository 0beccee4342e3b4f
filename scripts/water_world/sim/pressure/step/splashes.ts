import { _Amount } from '../../amount';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';

/**
 * What a hard landing does. The blow is a pulse of pressure in its run: where the next run got less of one, liquid is
 * driven that way and a share of it flies. So a wide block throws a crown from its sides, and nothing from its middle.
 */
export class _Splashes extends RefCounted {
  net: _Network = null!;

  // By run, what has hit it in this step: the volume, and the volume times its downward speed.
  private readonly _volumes: Dictionary<int, float> = Dictionary<int, float>();
  private readonly _blows: Dictionary<int, float> = Dictionary<int, float>();
  // By pipe. Both its ends may kick it, and a sum of two is the same in either order.
  private readonly _kicks: Dictionary<int, float> = Dictionary<int, float>();
  private readonly _slammed: Dictionary<int, boolean> = Dictionary<int, boolean>();

  /** A block slams. A stream slips in, and throws much less. */
  hit(run: int, volume: float, speed: float, slams: boolean): void {
    if (slams) this._slammed.set(run, true);
    this._volumes.set(run, float(this._volumes.get(run, 0.0)) + volume);
    this._blows.set(run, float(this._blows.get(run, 0.0)) + (volume * speed + _Amount.ROUNDER - _Amount.ROUNDER));
  }

  /** Answers the hits. The caller makes the levels of their runs the heads. */
  throw_crowns(): void {
    if (this._blows.is_empty()) return;
    for (const run of this._blows.keys()) {
      if (this.net.runs.footing[run] !== _Runs.HOLDING) this._answer(run, this._volumes.get(run), this._blows.get(run));
    }
    for (const pipe of this._kicks.keys()) this.net.pipes.speed[pipe] += float(this._kicks.get(pipe));
    this._kicks.clear();
    this.net.layers.close();
    this._volumes.clear();
    this._blows.clear();
    this._slammed.clear();
  }

  /**
   * Throws liquid from the top of a run, as drops on a fan of arcs that are at most this fast. Less than a drop is thrown
   * only now and then. A mirrored or moved scene gets the same drops, since `chance` must come from what is the same there.
   */
  spray(run: int, height: float, amount: float, rightward: float, upward: float, chance: float): void {
    const runs: _Runs = this.net.runs;
    const parcels: _Parcels = this.net.parcels;
    const scale: float = this.net.tuning.throw_scale;
    const wanted: float = (amount * minf(scale, 1.0)) / (1.0 + _Splashes.STICKINESS * runs.drag[run]);
    if (wanted < _Splashes.LEAST_DROP * chance || wanted === 0.0) return;
    const drops: int = mini(ceili(wanted / _Splashes.DROP), _Splashes.MOST_DROPS);
    const volume: float = _Amount.snap(maxf(wanted, _Splashes.LEAST_DROP) / drops);
    if (volume * drops > runs.level[run] - runs.base[run] || volume * 2.0 > height - runs.base[run]) return;
    let luck: float = chance;
    for (const drop of range(drops)) {
      luck = _Splashes.scatter(luck);
      const rank: float = (drop + luck) / drops;
      const stray: float = luck * 16.0 - floorf(luck * 16.0);
      const out: float = rightward * (0.3 + 0.3 * rank + 0.4 * stray) * scale;
      const parcel: int = this.lift_drop(run, volume, height);
      parcels.aim(parcel, signf(rightward) * 0.5 * stray, out, upward * (0.4 + 0.6 * rank) * scale);
    }
  }

  /** Makes a drop of a run's top layer: this much, or all that the layer has. The run must not be dry. */
  lift_drop(run: int, most: float, height: float): int {
    const kind: int = this.net.runs.kind[run];
    const liquid: int = kind >= 0 ? kind : this.net.layers.top_of(run);
    const volume: float = kind >= 0 ? most : minf(most, this.net.layers.volumes[liquid - 1 - kind]);
    this.net.layers.change(run, liquid, -volume);
    return this.net.parcels.create(run, liquid, volume, height, sqrt(volume));
  }

  /** A number from 0 to 1 that looks unrelated to the one given, which must not be negative. */
  static scatter(value: float): float {
    const whole: int = int(value * 1048576.0) % 1048573;
    return ((((whole * whole) % 1048573) * 7919 + whole * 104729 + 12345) % 1048573) / 1048573.0;
  }

  private _answer(run: int, volume: float, blow: float): void {
    const runs: _Runs = this.net.runs;
    const pipes: _Pipes = this.net.pipes;
    const surface: float = runs.level[run];
    const speed: float = blow / volume;
    const slams: boolean = this._slammed.has(run);
    const steps: float = slams ? 1.0 : float(_Splashes.PERIOD);
    const sticky: float = 1.0 + _Splashes.STICKINESS * runs.drag[run];
    // On each side, the share of the blow that nothing balances. A wall sends it all up.
    let leftward: float = -1.0;
    let rightward: float = -1.0;
    let end: int = pipes.first_end[run];
    while (end >= 0) {
      const pipe: int = end >> 1;
      const to_right: boolean = (end & 1) === 0;
      end = pipes.next_end[end];
      if (pipes.wet_above[pipe] >= surface || pipes.sill[pipe] + pipes.height[pipe] < runs.head[run]) continue;
      const other: int = to_right ? pipes.right[pipe] : pipes.left[pipe];
      const excess: float = maxf(
        0.0,
        slams ? this._excess_in_block(run, to_right ? 1 : -1) : blow - float(this._blows.get(other, 0.0)),
      );
      if (to_right) rightward = maxf(rightward, excess / blow);
      else leftward = maxf(leftward, excess / blow);
      if (excess === 0.0) continue;
      const depth: float = surface - runs.base[run] + maxf(0.0, runs.head[other] - pipes.sill[pipe]);
      const kick: float = minf(speed, (_Splashes.KICK * excess * steps) / depth) / sticky;
      this._kicks.set(pipe, float(this._kicks.get(pipe, 0.0)) + (to_right ? kick : -kick));
    }
    const chance: float = _Splashes.scatter(blow + volume * 7.0 + runs.arrived[run] * 3.0 + (surface - runs.base[run]));
    // A crown rises out of a pool. On bare ground the liquid only spreads.
    const pool: float = minf(1.0, runs.head[run] - runs.base[run]);
    const crown: float = pool * volume * steps * (slams ? _Splashes.CROWN_SHARE : _Splashes.SPRAY_SHARE);
    const fastest: float = minf(
      slams ? speed : speed * _Splashes.SPRAY_SPEED,
      this.net.tuning.speed_from(_Splashes.RISE + volume * _Splashes.RISE),
    );
    const out: float = fastest * _Splashes.OUTWARD;
    const up: float = fastest * _Splashes.UPWARD;
    // Most streams throw nothing in most steps.
    if (crown < _Splashes.LEAST_DROP * chance) return;
    const height: float = runs.head[run] + minf(surface - runs.head[run], 1.0);
    const most: float = minf(volume, (surface - runs.base[run]) * 0.5);
    this.spray(run, height, minf(most, crown * absf(leftward)), leftward < 0.0 ? out * 0.2 : -out, up, chance);
    this.spray(run, height, minf(most, crown * absf(rightward)), rightward < 0.0 ? -out * 0.2 : out, up, chance);
  }

  // A block's pulse spreads, so a side is weighed over several columns: its whole half moves outwards, not just its edge.
  private _excess_in_block(run: int, way: int): float {
    const runs: _Runs = this.net.runs;
    const row: int = floori(runs.head[run]);
    let excess: float = 0.0;
    for (const away of range(_Splashes.BLOCK_REACH)) {
      const behind: float = this._blows.get(runs.at(runs.x[run] - way * away, row), 0.0);
      const ahead: float = this._blows.get(runs.at(runs.x[run] + way * (away + 1), row), 0.0);
      excess += (behind - ahead) * (1.0 - float(away) / _Splashes.BLOCK_REACH);
    }
    return excess;
  }
}

export namespace _Splashes {
  /** Liquid that has fallen less than about three cells lands without a splash. */
  export const LEAST_SPEED: float = 0.42;
  /** Smaller drops, and thinner streams, land without one too. So a splash makes no more splashes. */
  export const LEAST_BLOCK: float = 0.75;
  export const LEAST_STREAM: float = 1.0 / 16.0;
  /** A stream's splash is worked out once in this many steps, for all of them. It must divide _Spills.TURNS, which a save keeps. */
  export const PERIOD: int = 3;
  /** How much of a blow drives the liquid aside. At 1, a sheet would leave a floor as fast as its stream came down. */
  export const KICK: float = 0.6;
  /** The share of a block, and of a stream, that flies again on each side. */
  export const CROWN_SHARE: float = 0.25;
  export const SPRAY_SHARE: float = 0.12;
  /** A stream's spray stays near its foot. */
  export const SPRAY_SPEED: float = 0.65;
  /** A splash is no faster than a fall of this many cells, and as many again for each cell that hit: a drip stays in its basin. */
  export const RISE: float = 3.0;
  /** In columns. */
  export const BLOCK_REACH: int = 3;
  /** The fastest drop's speeds, as shares of the landing's. Their squares add up to under 1, so a splash gains no energy. */
  export const OUTWARD: float = 0.5;
  export const UPWARD: float = 0.8;
  /** How much a liquid's drag holds a splash back: oil throws a quarter of what water does, and lava a fiftieth. */
  export const STICKINESS: float = 4.0;
  /** A smaller drop would not be seen. */
  export const LEAST_DROP: float = 1.0 / 8.0;
  /** The size of a crown's drops, until there would be too many. */
  export const DROP: float = 1.0 / 2.0;
  export const MOST_DROPS: int = 6;
}
