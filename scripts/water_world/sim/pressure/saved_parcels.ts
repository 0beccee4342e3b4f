import { _Amount } from '../amount';
import { _Grid } from '../grid';
import { _AirColumn } from './state/air_column';
import { _Network } from './state/network';
import { _Parcels } from './state/parcels';
import { _Pipes } from './state/pipes';
import { _Spills } from './step/spills';

/**
 * Saves parcels, and puts them back. A save's cells already hold their liquid, so a run gets its parcels only if it then
 * reads as it did: a damaged or stale record can lose an arc, but no liquid.
 */
export class _SavedParcels extends RefCounted {
  static save(net: _Network): PackedFloat64Array {
    const parcels: _Parcels = net.parcels;
    const values: PackedFloat64Array = PackedFloat64Array();
    for (const parcel of _SavedParcels._in_order(parcels)) {
      const run: int = parcels.run[parcel];
      const age: int = mini(parcels.clock - parcels.born[parcel], _SavedParcels.OLDEST);
      values.append_array(PackedFloat64Array([net.runs.x[run], parcels.bottom[parcel], parcels.span[parcel]]));
      values.append_array(PackedFloat64Array([parcels.liquid[parcel], parcels.volume[parcel], parcels.offset[parcel]]));
      values.append_array(
        PackedFloat64Array([parcels.speed_x[parcel], parcels.speed_y[parcel], parcels.trail[parcel], age]),
      );
      const kind: int = parcels.is_fed(parcel) ? posmod(parcels.source[parcel], _Spills.SOURCES) : -1;
      const place: int = kind < 0 ? 0 : roundi(float(parcels.source[parcel] - kind) / _Spills.SOURCES);
      values.append_array(PackedFloat64Array([kind, _Grid.key_x(place), _Grid.key_y(place)]));
      const waits: boolean = parcels.waits_in[parcel] !== _Parcels.NOWHERE;
      const region: int = waits ? parcels.waits_in[parcel] : 0;
      values.append_array(PackedFloat64Array([int(waits), _Grid.key_x(region), _Grid.key_y(region)]));
    }
    return values;
  }

  static restore(net: _Network, values: PackedFloat64Array): void {
    const by_run: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
    for (const at of range(0, values.size(), _SavedParcels.RECORD)) {
      const run: int = net.runs.at(int(values[at]), floori(values[at + 1]));
      if (run < 0 || values[at + 3] < 0.0 || values[at + 3] >= net.liquids.count || values[at + 4] < _Amount.QUANTUM)
        continue;
      if (!by_run.has(run)) by_run.set(run, PackedFloat64Array());
      by_run.get(run).append_array(values.slice(at, at + _SavedParcels.RECORD));
    }
    const replaced: PackedInt32Array = PackedInt32Array();
    for (const run of by_run.keys()) replaced.append_array(_SavedParcels._restore_run(net, run, by_run.get(run)));
    for (const parcel of replaced) net.parcels.forget(parcel);
    net.parcels.list_moving();
  }

  /** Call once the waiting regions are known: a parcel that waits in any other would wait for ever. */
  static resume_strays(net: _Network): void {
    const parcels: _Parcels = net.parcels;
    for (const parcel of range(parcels.slots)) {
      if (int(net.waiting.work.get(parcels.waits_in[parcel], 0)) === 0) parcels.waits_in[parcel] = _Parcels.NOWHERE;
    }
    parcels.list_moving();
  }

  // The order of slots comes from history. One that comes from the parcels themselves makes equal worlds save equal bytes.
  private static _in_order(parcels: _Parcels): PackedInt32Array {
    const live: PackedInt32Array = PackedInt32Array();
    const keys: PackedInt64Array = PackedInt64Array();
    for (const parcel of range(parcels.slots)) {
      if (parcels.run[parcel] < 0) continue;
      const place: float =
        parcels.runs.x[parcels.run[parcel]] * 1.37 + parcels.offset[parcel] * 3.0 + parcels.bottom[parcel] * 5.0;
      const size: float = parcels.volume[parcel] * 7.0 + parcels.span[parcel] * 11.0 + parcels.liquid[parcel] * 0.13;
      const motion: float =
        parcels.speed_x[parcel] * 17.0 + parcels.speed_y[parcel] * 19.0 + parcels.trail[parcel] * 0.23;
      const mixed: int = posmod(int((place + size + motion) * _Amount.PER_CELL), _SavedParcels.ORDERS);
      keys.append(mixed * parcels.slots + parcel);
      live.append(parcel);
    }
    return _Pipes.by_keys(live, keys);
  }

  // Returns the parcels that are now in no run: the old ones, or the new if they did not fit.
  private static _restore_run(net: _Network, run: int, records: PackedFloat64Array): PackedInt32Array {
    const parcels: _Parcels = net.parcels;
    const before: PackedFloat64Array = _SavedParcels._cells_of(net, run);
    const old: PackedInt32Array = parcels.in_run(run);
    const left: PackedFloat64Array = net.layers.parts_between(run, -INF, INF);
    for (const parcel of old) left[parcels.liquid[parcel]] += parcels.volume[parcel];
    for (const at of range(0, records.size(), _SavedParcels.RECORD))
      left[int(records[at + 3])] -= _Amount.snap(records[at + 4]);
    for (const amount of left) {
      if (amount < 0.0) return PackedInt32Array();
    }
    _SavedParcels._set_flying(net, run, old, false);
    const made: PackedInt32Array = PackedInt32Array();
    for (const at of range(0, records.size(), _SavedParcels.RECORD))
      made.append(_SavedParcels._create(net, run, records.slice(at, at + _SavedParcels.RECORD)));
    net.touch(run);
    if (_SavedParcels._are_same(before, _SavedParcels._cells_of(net, run))) return old;
    _SavedParcels._set_flying(net, run, made, false);
    _SavedParcels._set_flying(net, run, old, true);
    net.touch(run);
    return made;
  }

  private static _create(net: _Network, run: int, record: PackedFloat64Array): int {
    const parcels: _Parcels = net.parcels;
    const base: float = net.runs.base[run];
    const volume: float = _Amount.snap(record[4]);
    const parcel: int = parcels.create(run, int(record[3]), volume, base + _Amount.snap(record[1] - base), record[2]);
    net.layers.change(run, int(record[3]), -volume);
    parcels.aim(parcel, clampf(record[5], -_SavedParcels.FURTHEST, _SavedParcels.FURTHEST), record[6], record[7]);
    if (record[10] >= 0.0)
      parcels.start_stream(parcel, _Grid.key(int(record[11]), int(record[12])) * _Spills.SOURCES + int(record[10]));
    parcels.trail[parcel] = clampi(int(record[8]), 0, _Parcels.MOST_TRAIL);
    parcels.born[parcel] = parcels.clock - int(record[9]);
    if (record[13] !== 0.0) parcels.waits_in[parcel] = _Grid.key(int(record[14]), int(record[15]));
    return parcel;
  }

  // Moves the liquid of some parcels between them and what stands in their run.
  private static _set_flying(net: _Network, run: int, chosen: PackedInt32Array, flying: boolean): void {
    for (const parcel of chosen) {
      const landed: float = flying ? -net.parcels.volume[parcel] : net.parcels.volume[parcel];
      net.parcels.run[parcel] = flying ? run : -1;
      net.layers.change(run, net.parcels.liquid[parcel], landed);
      net.runs.brim[run] += landed;
    }
    net.air_changed(run);
  }

  // From the floor up, what the cells hold of all liquids: a load has already sorted the layers.
  private static _cells_of(net: _Network, run: int): PackedFloat64Array {
    const air: _AirColumn = net.air_in(run);
    const cells: PackedFloat64Array = PackedFloat64Array();
    for (const row of range(int(net.runs.base[run]), int(net.runs.ceiling[run])))
      cells.append(clampf(net.runs.level[run] - row, 0.0, 1.0) + (air.has_row(row) ? air.held[row - air.first] : 0.0));
    return cells;
  }

  private static _are_same(first: PackedFloat64Array, second: PackedFloat64Array): boolean {
    for (const at of range(first.size())) {
      if (first[at] !== second[at]) return false;
    }
    return true;
  }
}

export namespace _SavedParcels {
  /**
   * Its column, bottom and span; liquid, volume and offset; two speeds, trail and age; the kind of its source or -1, and
   * that place; whether it waits, and the region.
   */
  export const RECORD: int = 16;
  /** A prime, large enough that two parcels are seldom tied. */
  export const ORDERS: int = 1000000007;
  /** Age matters only to the youngest. */
  export const OLDEST: int = 1024;
  /** No parcel starts further from its column. */
  export const FURTHEST: float = 16.0;
}
