import { _Amount } from '../../amount';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';

/** Bounds the number of parcels: those of one liquid in the same stretch of a run become one, with their momentum. */
export class _Merging extends RefCounted {
  static merge(net: _Network): void {
    const parcels: _Parcels = net.parcels;
    const members: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
    for (const parcel of parcels.moving) {
      const run: int = parcels.run[parcel];
      const stretch: int = int(parcels.bottom[parcel] - net.runs.base[run]) >> _Merging.SHIFT;
      const key: int = (stretch * net.runs.slots + run) * net.liquids.count + parcels.liquid[parcel];
      if (!members.has(key)) members.set(key, PackedInt32Array());
      members.get(key).append(parcel);
    }
    parcels.moving = PackedInt32Array();
    for (const group of members.values()) {
      if (group.size() === 1) parcels.moving.append(group[0]);
      else _Merging._unite(net, group);
    }
  }

  private static _unite(net: _Network, group: PackedInt32Array): void {
    const parcels: _Parcels = net.parcels;
    const run: int = parcels.run[group[0]];
    let low: float = INF;
    for (const parcel of group) low = minf(low, parcels.bottom[parcel]);
    let high: float = low;
    let volume: float = 0.0;
    let rightward: float = 0.0;
    let upward: float = 0.0;
    for (const parcel of group) {
      high = maxf(high, parcels.bottom[parcel] + parcels.span[parcel]);
      volume += parcels.volume[parcel];
      rightward += _Amount.snap(parcels.volume[parcel] * parcels.speed_x[parcel]);
      upward += _Amount.snap(parcels.volume[parcel] * parcels.speed_y[parcel]);
    }
    const whole: int = parcels.create(run, parcels.liquid[group[0]], volume, low, high - low);
    parcels.aim(whole, 0.0, rightward / volume, upward / volume);
    parcels.trail[whole] = 1;
    net.runs.brim[run] += volume;
    for (const parcel of group) parcels.forget(parcel);
  }
}

export namespace _Merging {
  /** A stretch is 8 cells tall: short enough that no liquid is seen to jump. */
  export const SHIFT: int = 3;
}
