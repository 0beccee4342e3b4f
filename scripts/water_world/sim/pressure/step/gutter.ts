import { _Amount } from '../../amount';
import { _Ledger } from '../../ledger';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';
import { _Runs } from '../state/runs';

/** Drains what has gone over the edge of the bounds, into the open cells just outside them. */
export class _Gutter extends RefCounted {
  static empty(net: _Network, ledger: _Ledger): void {
    const runs: _Runs = net.runs;
    const parcels: _Parcels = net.parcels;
    const edge: float = -net.grid.bottom;
    for (const run of net.activity.awake_runs) {
      // Every run in the gutter stands on its floor.
      if (runs.base[run] >= edge || runs.level[run] === runs.base[run]) continue;
      const standing: PackedFloat64Array = net.layers.parts_between(run, -INF, INF);
      net.layers.change_all(run, standing, -1.0);
      _Ledger.record(ledger.drained, standing);
    }
    for (const parcel of parcels.moving.duplicate()) {
      const run: int = parcels.run[parcel];
      if (runs.base[run] >= edge) continue;
      const span: float = parcels.span[parcel];
      const beside: boolean = !net.grid.contains(runs.x[run], net.grid.top);
      const under: float = beside ? span : clampf(edge - parcels.bottom[parcel], 0.0, span);
      const amount: float = _Amount.snap((parcels.volume[parcel] * under) / span);
      ledger.drained[parcels.liquid[parcel]] += amount;
      runs.brim[run] += amount;
      parcels.volume[parcel] -= amount;
      parcels.bottom[parcel] += under;
      parcels.span[parcel] -= under;
      if (parcels.volume[parcel] === 0.0) parcels.destroy(parcel);
    }
  }
}
