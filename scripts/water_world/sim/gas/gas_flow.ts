import { _Amount } from '../amount';
import { _Chance } from '../chance';
import { _Liquids } from '../liquids';
import { _GasCells } from './gas_cells';
import { _GasLevelling } from './gas_levelling';

/** A tick of the gases. Row by row from the top, each awake cell decays and rises, and what cannot rise levels. */
export class _GasFlow extends RefCounted {
  /** The slot, the gas and the amount of each drop that is ready to condense. The caller takes them. */
  drops: PackedFloat64Array = PackedFloat64Array();
  private _cells: _GasCells = null!;
  private _levelling: _GasLevelling = new _GasLevelling();

  static create(cells: _GasCells): _GasFlow {
    const flow: _GasFlow = new _GasFlow();
    flow._cells = cells;
    flow._levelling.cells = cells;
    return flow;
  }

  /** `seconds` is the tick's length. */
  tick(number: int, seconds: float): void {
    const cells: _GasCells = this._cells;
    const places: PackedInt64Array = cells.awake;
    places.sort();
    cells.awake = PackedInt64Array();
    cells.listed.fill(0);
    cells.edition += 1;
    const liquids: _Liquids = cells.liquids;
    const decayed: PackedFloat64Array = this._visit(places, number, seconds);
    for (const gas of range(cells.count)) {
      const liquid: int = liquids.gases[gas];
      if (liquids.remains[liquid] < 0) {
        cells.ledger.evaporated[liquid] += decayed[gas];
      } else {
        cells.ledger.reacted[liquid] += decayed[gas];
        cells.ledger.produced[liquids.remains[liquid]] += decayed[gas];
      }
      for (const slot of cells.escaped) {
        cells.ledger.drained[liquid] += cells.parts[slot * cells.count + gas];
        cells.parts[slot * cells.count + gas] = 0.0;
        cells.totals[slot] = 0.0;
      }
    }
    cells.escaped.clear();
  }

  // Returns, by gas, what has turned into another gas or nothing. A cell in mid-air makes one call, to stay awake.
  private _visit(places: PackedInt64Array, number: int, seconds: float): PackedFloat64Array {
    const cells: _GasCells = this._cells;
    const slots: Dictionary<int, int> = cells.slots;
    const totals: PackedFloat64Array = cells.totals;
    const parts: PackedFloat64Array = cells.parts;
    const links: PackedInt32Array = cells.links;
    const listed: PackedByteArray = cells.listed;
    const ys: PackedInt32Array = cells.ys;
    const count: int = cells.count;
    const decayed: PackedFloat64Array = _Amount.zeros(count);
    // By gas: the shares that rise and decay in a tick, and the gas that it turns into, or VANISHES or CONDENSES.
    const rising: PackedFloat64Array = PackedFloat64Array();
    const decaying: PackedFloat64Array = PackedFloat64Array();
    const fates: PackedInt32Array = PackedInt32Array();
    for (const liquid of cells.liquids.gases) {
      const lifetime: float = cells.liquids.lifetimes[liquid];
      const remains: int = cells.liquids.remains[liquid];
      rising.append(lerpf(_GasFlow.FASTEST, _GasFlow.SLOWEST, cells.liquids.viscosity[liquid]));
      decaying.append(lifetime > 0.0 ? minf(1.0, seconds / lifetime) : 0.0);
      fates.append(remains < 0 ? _GasFlow.VANISHES : cells.liquids.gas_of[remains]);
    }
    const resting: PackedInt32Array = PackedInt32Array();
    let row: int = 0;

    for (const place of places) {
      const slot: int = slots.get(place);
      if (ys[slot] !== row) {
        if (!resting.is_empty()) this._levelling.level_row(resting);
        row = ys[slot];
      }
      const before: float = totals[slot];
      if (before === 0.0 || before > 1.0) continue;
      const up: int = links[slot * 4] >= 0 ? links[slot * 4] : cells.beside(slot, _GasCells.UP);
      let total: float = before;
      let room: float = 1.0 - totals[up];
      let lively: boolean = false;
      for (const gas of range(count)) {
        const at: int = slot * count + gas;
        let amount: float = parts[at];
        if (amount === 0.0) continue;

        if (decaying[gas] > 0.0) {
          lively = true;
          const due: float = (amount + _Liquids.DECAY_FLOOR) * decaying[gas];
          const fate: int = fates[gas];
          if (fate === _GasFlow.CONDENSES) {
            // Whole drops now and then, instead of a mist of tiny parcels.
            // A wisp on its way up is not hurried, so most of it reaches the roof.
            const owed: float = room > 0.0 ? amount * decaying[gas] : due;
            const drop: float = minf(amount, maxf(_GasFlow.DROP, owed));
            if (_Chance.at(cells.xs[slot], row, number) * drop < owed)
              this.drops.append_array(PackedFloat64Array([slot, gas, drop]));
          } else {
            const gone: float = minf(amount, due + _Amount.QUANTUM + _Amount.ROUNDER - _Amount.ROUNDER);
            amount -= gone;
            decayed[gas] += gone;
            if (fate >= 0) parts[at - gas + fate] += gone;
            else total -= gone;
          }
        }

        if (room > 0.0 && amount > 0.0) {
          // A trace moves whole, so that a cloud has an end.
          const share: float = amount * rising[gas] + _Amount.ROUNDER - _Amount.ROUNDER;
          let lifted: float = minf(room, amount < _GasFlow.TRACE ? amount : share);
          amount -= lifted;
          total -= lifted;
          const aside: float = lifted * _GasFlow.SPREAD + _Amount.ROUNDER - _Amount.ROUNDER;
          for (const way of range(_GasCells.LEFT, aside >= _GasFlow.LEAST_ASIDE ? 4 : 0)) {
            const next: int = links[up * 4 + way] >= 0 ? links[up * 4 + way] : cells.beside(up, way);
            if (totals[next] + aside > 1.0) continue;
            lifted -= aside;
            totals[next] += aside;
            parts[next * count + gas] += aside;
            if (listed[next] === 0) cells.wake(next);
          }
          room -= lifted;
          totals[up] += lifted;
          parts[up * count + gas] += lifted;
          if (listed[up] === 0) cells.wake(up);
        }
        parts[at] = amount;
      }
      totals[slot] = total;
      if (total !== before) cells.stir(slot);
      else if (lively && listed[slot] === 0) cells.wake(slot);
      if (room <= 0.0 && total > 0.0) resting.append(slot);
    }
    if (!resting.is_empty()) this._levelling.level_row(resting);
    return decayed;
  }
}

export namespace _GasFlow {
  /** The share of a cell's gas that rises in a tick, at the least and the most viscosity: 9 cells a second, and 1. */
  export const FASTEST: float = 0.6;
  export const SLOWEST: float = 0.07;
  /** The share of that which goes to each side. */
  export const SPREAD: float = 0.17;
  export const LEAST_ASIDE: float = 1.0 / 1024.0;
  export const TRACE: float = 1.0 / 256.0;
  export const DROP: float = 1.0 / 8.0;
  /** As `_Liquids.gas_of` has it for a liquid. */
  export const CONDENSES: int = -1;
  export const VANISHES: int = -2;
}
