import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';

/**
 * The leg of a siphon that hangs in the air. It is one run with the space under its mouth, so it is never flooded, and
 * its liquid falls as parcels. While there is enough of that, it keeps the air out and pulls as a full tube would.
 */
export class _Downpipes extends RefCounted {
  /** How far under a gate's middle the mouth of such a leg is; 0 if the gate leads into none, or that has drawn air. */
  static drop_at(net: _Network, gate: int, outer: int): float {
    const runs: _Runs = net.runs;
    const pipes: _Pipes = net.pipes;
    const sill: float = pipes.sill[gate];
    if (net.parcels.count === 0 || runs.head[outer] >= sill || net.pockets.of.has(outer)) return 0.0;
    let mouth: float = -INF;
    let flying: float = 0.0;
    let room: float = 0.0;
    let run: int = outer;
    let entry: int = gate;
    for (const _column of range(_Downpipes.WIDEST)) {
      if (runs.ceiling[run] > pipes.lintel(gate) || net.groups.flooded[run] !== 0) return 0.0;
      flying += runs.ceiling[run] - runs.brim[run];
      room += sill - runs.head[run];
      let onward: int = -1;
      for (const pipe of pipes.pipes_of(run)) {
        if (pipe === entry) continue;
        if (pipes.lintel(pipe) < sill) mouth = maxf(mouth, pipes.lintel(pipe));
        else if (onward < 0) onward = pipe;
        else return 0.0;
      }
      if (onward < 0) {
        const hangs: boolean = mouth > -INF && flying >= room * _Downpipes.PRIMED;
        return hangs ? sill + pipes.height[gate] * 0.5 - maxf(mouth, runs.head[outer]) : 0.0;
      }
      entry = onward;
      run = pipes.other_end(onward, run);
    }
    return 0.0;
  }
}

export namespace _Downpipes {
  /** In cells. Air gets past the liquid in a wider one. */
  export const WIDEST: int = 8;
  /** The share of it that must be liquid. A siphon's flow fills about twice this, and a trickle far less. */
  export const PRIMED: float = 0.2;
}
