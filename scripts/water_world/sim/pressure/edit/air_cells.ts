import { _Amount } from '../../amount';
import { _AirColumn } from '../state/air_column';
import { _Network } from '../state/network';
import { _Parcels } from '../state/parcels';

/** Puts liquid into the cells of a run's air and takes it out, so that every other cell goes on reading the same. */
export class _AirCells extends RefCounted {
  /** Adds a block at rest, or lengthens those that it touches: a body of liquid falls as one, however it was put there. */
  static place(net: _Network, run: int, liquid: int, amount: float, height: float): int {
    const parcels: _Parcels = net.parcels;
    let bottom: float = height;
    let volume: float = amount;
    let steps: int = 1;
    let touched: int = _AirCells._block_touching(parcels, run, liquid, bottom, volume);
    while (touched >= 0) {
      bottom = minf(bottom, parcels.bottom[touched]);
      volume += parcels.volume[touched];
      steps += parcels.trail[touched];
      parcels.destroy(touched);
      touched = _AirCells._block_touching(parcels, run, liquid, bottom, volume);
    }
    const parcel: int = parcels.create(run, liquid, volume, bottom, volume);
    // Less than a cell is most likely a tap, with one step's flow in each call.
    if (volume < 1.0) parcels.trail[parcel] = mini(steps, _Parcels.MOST_TRAIL);
    return parcel;
  }

  /** Adds to a cell that has room. */
  static add(net: _Network, run: int, row: int, liquid: int, amount: float): void {
    const column: _AirColumn = net.air_in(run);
    const held: float = _Amount.sum(column.parts_at(row));
    const was_empty: boolean = held === 0.0;
    _AirCells.place(net, run, liquid, amount, row);
    net.activity.report_span(net.runs.x[run], row, row + 1.0);
    net.touch(run);
    // A block is often filled cell by cell, and need not be read anew for each.
    if (!column.has_row(row) || column.crowded || !was_empty) return;
    const parts: PackedFloat64Array = _Amount.zeros(net.liquids.count);
    parts[liquid] = amount;
    column.change(row, parts, 1.0);
    net.known_air.set(run, column);
  }

  /** Makes what flies in the cell of the surface stand. */
  static land(net: _Network, run: int, row: int): void {
    const parts: PackedFloat64Array = net.air_in(run).parts_at(row);
    if (_Amount.sum(parts) === 0.0) return;
    _AirCells.clear(net, run, row, row + 1);
    net.layers.change_all(run, parts, 1.0);
  }

  /** Takes parts that the cell holds. */
  static take(net: _Network, run: int, row: int, parts: PackedFloat64Array): void {
    if (_Amount.sum(parts) === 0.0) return;
    const column: _AirColumn = _AirCells._lift(net, run, row, row + 1);
    column.change(row, parts, -1.0);
    _AirCells._put_back(net, run, column, row, row);
  }

  /** Empties the rows from `low` to before `high`. Afterwards no parcel reaches into them, and no cell is crowded. */
  static clear(net: _Network, run: int, low: int, high: int): void {
    _AirCells._put_back(net, run, _AirCells._lift(net, run, low, high), low, high);
  }

  /** Turns the parcels that reach into a row into blocks, which are read where they are. */
  static pin(net: _Network, run: int, row: int): void {
    _AirCells._put_back(net, run, _AirCells._lift(net, run, row, row + 1), row, row);
  }

  /** Makes the blocks that rest on the surface stand: a pool may be filled from the top down. */
  static join_surface(net: _Network, run: int): void {
    const parcels: _Parcels = net.parcels;
    let joined: boolean = net.runs.brim[run] < net.runs.ceiling[run];
    while (joined) {
      const level: float = net.runs.level[run];
      for (const parcel of parcels.in_run(run)) {
        if (!_AirCells._rests(parcels, parcel) || parcels.bottom[parcel] > level) continue;
        net.layers.change(run, parcels.liquid[parcel], parcels.volume[parcel]);
        parcels.destroy(parcel);
        net.air_changed(run);
      }
      joined = net.runs.level[run] > level;
    }
  }

  private static _rests(parcels: _Parcels, parcel: int): boolean {
    if (parcels.span[parcel] !== parcels.volume[parcel]) return false;
    return parcels.speed_y[parcel] === 0.0 && parcels.speed_x[parcel] === 0.0 && parcels.offset[parcel] === 0.0;
  }

  private static _block_touching(parcels: _Parcels, run: int, liquid: int, bottom: float, volume: float): int {
    for (const parcel of parcels.in_run(run)) {
      if (parcels.liquid[parcel] !== liquid || !_AirCells._rests(parcels, parcel)) continue;
      if (parcels.bottom[parcel] <= bottom + volume && bottom <= parcels.bottom[parcel] + parcels.span[parcel])
        return parcel;
    }
    return -1;
  }

  // Turns the parcels that reach into some rows into cells. In a crowded run any parcel may, so all are.
  private static _lift(net: _Network, run: int, low: int, high: int): _AirColumn {
    let chosen: PackedInt32Array = net.parcels.in_run(run);
    let column: _AirColumn = net.air_in(run);
    if (!column.crowded) {
      const all: PackedInt32Array = chosen;
      const extents: PackedFloat64Array = _AirColumn.extents_of(net.parcels, all, net.air_floor(run));
      chosen = PackedInt32Array();
      for (const index of range(all.size())) {
        if (extents[index * 2] < high && extents[index * 2 + 1] > low) chosen.append(all[index]);
      }
      column = _AirColumn.create(net.parcels, chosen, net.liquids.count, net.air_floor(run));
    }
    for (const parcel of chosen) net.parcels.destroy(parcel);
    net.air_changed(run);
    return column;
  }

  // Makes parcels of the cells, but for those from `low` to before `high`.
  private static _put_back(net: _Network, run: int, column: _AirColumn, low: int, high: int): void {
    const parcels: _Parcels = net.parcels;
    let last: int = -1;
    for (const cell of range(column.held.size())) {
      const row: int = column.first + cell;
      if (column.held[cell] === 0.0 || (row >= low && row < high)) continue;
      let height: float = maxf(row, net.runs.level[run]);
      for (const liquid of net.liquids.order) {
        const amount: float = column.parts[cell * net.liquids.count + liquid];
        if (amount === 0.0) continue;
        if (last >= 0 && parcels.liquid[last] === liquid && parcels.bottom[last] + parcels.span[last] === height) {
          parcels.span[last] += amount;
          parcels.volume[last] += amount;
          net.runs.brim[run] -= amount;
        } else {
          last = parcels.create(run, liquid, amount, height, amount);
          parcels.aim(last, 0.0, column.speed_x[cell], column.speed_y[cell]);
        }
        height += amount;
      }
    }
  }
}
