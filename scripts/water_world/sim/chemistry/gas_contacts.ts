import { _GasCells } from '../gas/gas_cells';
import { _Grid } from '../grid';
import { _Liquids } from '../liquids';
import { _Parcels } from '../pressure/state/parcels';
import { _Runs } from '../pressure/state/runs';
import { _Reaction } from '../reaction';
import { _Tiles } from '../tiles';
import { _Matter } from './matter';
import { _Reactions } from './reactions';

/** Finds where gases touch each other, liquids and marked tiles. Methods return a verdict of `_Reactions`. */
export class _GasContacts extends RefCounted {
  matter: _Matter = null!;
  reactions: _Reactions = null!;
  tiles: _Tiles = null!;
  cells: _GasCells = null!;
  /** The reactions that involve a gas. */
  numbers: PackedInt32Array = PackedInt32Array();

  /** Whether both sides of any of them are in the world. */
  any_possible(): boolean {
    for (const number of this.numbers) {
      if (this._is_possible(this.matter.liquids.reactions[number])) return true;
    }
    return false;
  }

  /** A tick looks at all the gas. Other steps look only where liquid flies, which could pass through between two ticks. */
  react(): int {
    let verdict: int = _Reactions.IMPOSSIBLE;
    for (const number of this.numbers) {
      const reaction: _Reaction = this.matter.liquids.reactions[number];
      if (!this._is_possible(reaction)) continue;
      const gas: int = this.matter.liquids.is_gas(reaction.first) ? reaction.first : reaction.second;
      const other: int = reaction.first + reaction.second - gas;
      const is_liquid: boolean = other >= 0 && !this.matter.liquids.is_gas(other);
      if (is_liquid && (this.reactions.tick >= 0 || reaction.rate === 0.0)) this._meet_parcels(number, gas, other);
      if (this.reactions.tick < 0) continue;
      if (is_liquid) verdict = maxi(verdict, this._meet_standing(number, gas, other));
      else if (other >= 0) verdict = maxi(verdict, this._meet_gas(number));
      else verdict = maxi(verdict, this._meet_tiles(number));
    }
    return verdict;
  }

  private _is_possible(reaction: _Reaction): boolean {
    if (this.matter.ledger.balance(reaction.second) === 0.0) return false;
    if (reaction.first === _Reaction.TILES) return !this.tiles.marks.is_empty();
    return this.matter.ledger.balance(reaction.first) > 0.0;
  }

  // The slots that have any of a gas, and `least` of it, in the order of their places.
  private _holding(liquid: int, least: float): PackedInt32Array {
    const parts: PackedFloat64Array = this.cells.parts;
    const xs: PackedInt32Array = this.cells.xs;
    const ys: PackedInt32Array = this.cells.ys;
    const places: PackedInt64Array = PackedInt64Array();
    let slot: int = 0;
    for (const at of range(this.matter.liquids.gas_of[liquid], parts.size(), this.cells.count)) {
      if (parts[at] > 0.0 && parts[at] >= least) places.append(ys[slot] * _Grid.KEY_STRIDE + xs[slot]);
      slot += 1;
    }
    return this._slots_at(places);
  }

  private _slots_at(places: PackedInt64Array): PackedInt32Array {
    const slots: Dictionary<int, int> = this.cells.slots;
    const found: PackedInt32Array = PackedInt32Array();
    places.sort();
    for (const place of places) found.append(slots.get(place));
    return found;
  }

  private _amount(slot: int, liquid: int): float {
    return this.cells.parts[slot * this.cells.count + this.matter.liquids.gas_of[liquid]];
  }

  // Gas touches the layers in its cell; and from the two cells at the surface, the top layer and whatever a film covers.
  private _meet_standing(number: int, gas: int, liquid: int): int {
    const runs: _Runs = this.matter.net.runs;
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    const xs: PackedInt32Array = this.cells.xs;
    const ys: PackedInt32Array = this.cells.ys;
    // By column, the run last met there; and the runs whose surface has had its share of a slow reaction.
    const known: Dictionary<int, int> = Dictionary<int, int>();
    const served: Dictionary<int, boolean> = Dictionary<int, boolean>();
    let verdict: int = _Reactions.IMPOSSIBLE;
    for (const slot of this._holding(gas, reaction.min_amount)) {
      const row: int = -1 - ys[slot];
      let run: int = known.get(xs[slot], -1);
      if (run < 0 || row < runs.base[run]) {
        run = runs.at(xs[slot], row);
        known.set(xs[slot], run);
      }
      const level: float = runs.level[run];
      if (row > level + 1.0 || served.has(run)) continue;
      const depth: float = this.matter.layer(run, liquid);
      if (depth === 0.0) continue;
      const low: float = row + 1.0 >= level ? level - _Liquids.FILM : float(row);
      if (runs.kind[run] < 0 && this.matter.net.layers.parts_between(run, low, row + 1.0)[liquid] === 0.0) continue;
      // A solid forms in the liquid, not in the air over it.
      if (reaction.product === _Reaction.SOLID && row >= level) continue;
      verdict = maxi(verdict, this._react(number, slot, gas, depth, false));
      if (reaction.rate > 0.0) served.set(run, true);
    }
    return verdict;
  }

  private _meet_parcels(number: int, gas: int, liquid: int): void {
    if (this.matter.liquids.reactions[number].product === _Reaction.SOLID) return;
    const parcels: _Parcels = this.matter.net.parcels;
    const places: Dictionary<int, boolean> = Dictionary<int, boolean>();
    for (const parcel of parcels.moving) {
      if (parcels.liquid[parcel] !== liquid) continue;
      const x: int = parcels.runs.x[parcels.run[parcel]];
      for (const row of range(floori(parcels.bottom[parcel]), ceili(parcels.bottom[parcel] + parcels.span[parcel]))) {
        const slot: int = this.cells.find(x, -1 - row);
        if (slot >= 0 && this._amount(slot, gas) > 0.0) places.set(_Grid.key(-1 - row, x), true);
      }
    }
    for (const slot of this._slots_at(PackedInt64Array(places.keys()))) {
      const row: int = -1 - this.cells.ys[slot];
      const flying: float = this.matter.net.air_in(parcels.runs.at(this.cells.xs[slot], row)).parts_at(row)[liquid];
      this._react(number, slot, gas, flying, true);
    }
  }

  private _meet_gas(number: int): int {
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    let verdict: int = _Reactions.IMPOSSIBLE;
    for (const slot of this._holding(reaction.first, reaction.min_amount))
      verdict = maxi(verdict, this._react(number, slot, reaction.first, this._amount(slot, reaction.second), false));
    return verdict;
  }

  private _meet_tiles(number: int): int {
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    let verdict: int = _Reactions.IMPOSSIBLE;
    for (const slot of this._holding(reaction.second, 0.0)) {
      for (const way of range(4)) {
        const wall: int =
          this.cells.links[slot * 4 + way] >= 0 ? this.cells.links[slot * 4 + way] : this.cells.beside(slot, way);
        if (this.cells.totals[wall] !== _GasCells.WALL) continue;
        if ((this.tiles.marks_at(this.cells.xs[wall], this.cells.ys[wall]) & reaction.mark) === 0) continue;
        const amount: float = this._amount(slot, reaction.second);
        verdict = maxi(
          verdict,
          this.reactions.erode(
            number,
            this.cells.xs[wall],
            this.cells.ys[wall],
            this.cells.xs[slot],
            this.cells.ys[slot],
            amount,
          ),
        );
      }
    }
    return verdict;
  }

  private _react(number: int, slot: int, gas: int, of_other: float, flies: boolean): int {
    const liquids: _Liquids = this.matter.liquids;
    const reaction: _Reaction = liquids.reactions[number];
    const of_gas: float = this._amount(slot, gas);
    const scarcer: float = minf(of_gas, of_other);
    if (scarcer === 0.0 || liquids.reaction_between(reaction.first, reaction.second, scarcer) !== number)
      return _Reactions.IMPOSSIBLE;
    const of_first: float = reaction.first === gas ? of_gas : of_other;
    const of_second: float = reaction.first === gas ? of_other : of_gas;
    const x: int = this.cells.xs[slot];
    const y: int = this.cells.ys[slot];
    if (reaction.product === _Reaction.SOLID) return this.reactions.solidify(number, x, y, of_first, of_second);
    return this.reactions.mix(number, x, y, of_first, of_second, flies);
  }
}
