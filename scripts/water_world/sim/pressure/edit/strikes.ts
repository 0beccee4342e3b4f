import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Runs } from '../state/runs';

/** Finds the parcels that may be hitting a body. */
export class _Strikes extends RefCounted {
  /** As `_Simulation.flying_in`, between two heights. Spray is left out: a body's own splash would push it about. */
  static find(net: _Network, first_x: int, end_x: int, low: float, high: float): PackedFloat64Array {
    const found: PackedFloat64Array = PackedFloat64Array();
    const runs: _Runs = net.runs;
    const parcels: _Parcels = net.parcels;
    if (parcels.moving.is_empty()) return found;
    for (const x of range(first_x, end_x)) {
      for (const run of runs.between(x, low, high)) {
        if (runs.brim[run] === runs.ceiling[run]) continue;
        for (const parcel of parcels.in_run(run)) {
          const steps: int = parcels.trail[parcel];
          const bottom: float = parcels.bottom[parcel];
          const span: float = parcels.span[parcel];
          const swept: float = absf(parcels.speed_y[parcel]) * steps;
          if (bottom - swept > high || bottom + span + swept < low) continue;
          if (steps === 0 && parcels.volume[parcel] < _Strikes.LARGEST_DROP) continue;
          if (parcels.waits_in[parcel] !== _Parcels.NOWHERE) continue;
          found.append_array(PackedFloat64Array([x + 0.5 + parcels.offset[parcel], -bottom, span, steps]));
          found.append_array(PackedFloat64Array([parcels.speed_x[parcel], -parcels.speed_y[parcel]]));
          found.append(parcels.volume[parcel] * net.liquids.density[parcels.liquid[parcel]]);
        }
      }
    }
    return found;
  }
}

export namespace _Strikes {
  export const LARGEST_DROP: float = 0.5;
}
