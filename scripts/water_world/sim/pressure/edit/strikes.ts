import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';

/** Finds the parcels that may be hitting a body. */
export class _Strikes extends RefCounted {
  /** As `_Simulation.flying_in`, between two heights. Spray is left out: a body's own splash would push it about. */
  static find(net: _Network, first_x: int, end_x: int, low: float, high: float): PackedFloat64Array {
    const found: PackedFloat64Array = PackedFloat64Array();
    const parcels: _Parcels = net.parcels;
    const columns: PackedInt32Array = net.runs.x;
    const run_of: PackedInt32Array = parcels.run;
    const few: boolean = parcels.moving.size() < (end_x - first_x) * _Strikes.PARCELS_PER_COLUMN;
    for (const parcel of few ? parcels.moving : _Strikes._in_columns(net, first_x, end_x, low, high)) {
      const x: int = columns[run_of[parcel]];
      if (x < first_x || x >= end_x || parcels.waits_in[parcel] !== _Parcels.NOWHERE) continue;
      const steps: int = parcels.trail[parcel];
      const bottom: float = parcels.bottom[parcel];
      const span: float = parcels.span[parcel];
      const swept: float = absf(parcels.speed_y[parcel]) * steps;
      if (bottom - swept > high || bottom + span + swept < low) continue;
      if (steps === 0 && parcels.volume[parcel] < _Strikes.LARGEST_DROP) continue;
      found.append_array(PackedFloat64Array([x + 0.5 + parcels.offset[parcel], -bottom, span, steps]));
      found.append_array(PackedFloat64Array([parcels.speed_x[parcel], -parcels.speed_y[parcel]]));
      found.append(parcels.volume[parcel] * net.liquids.density[parcels.liquid[parcel]]);
    }
    return found;
  }

  private static _in_columns(net: _Network, first_x: int, end_x: int, low: float, high: float): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    for (const x of range(first_x, end_x)) {
      for (const run of net.runs.between(x, low, high)) {
        if (net.runs.brim[run] < net.runs.ceiling[run]) found.append_array(net.parcels.in_run(run));
      }
    }
    return found;
  }
}

export namespace _Strikes {
  /** In cells. A splash's drops are about half of this. */
  export const LARGEST_DROP: float = 0.5;
  /** Looking at this many parcels costs as much as looking into a column. */
  export const PARCELS_PER_COLUMN: int = 16;
}
