import { _Reaction } from './reaction';

/** What the simulation knows of the liquids: how they stack, drag, rise, decay and react. */
export class _Liquids extends RefCounted {
  count: int = 0;
  /** Those that are not gases, from the heaviest to the lightest; of two that weigh the same, the earlier lies lower. */
  readonly order: PackedInt32Array = PackedInt32Array();
  readonly density: PackedFloat64Array = PackedFloat64Array();
  readonly viscosity: PackedFloat64Array = PackedFloat64Array();
  /** By liquid, the loss of speed that grows with speed. Unlike friction, it does not slow the last of the levelling. */
  readonly drag: PackedFloat64Array = PackedFloat64Array();
  /** The liquids that are gases; and by liquid, its place among them or -1. */
  readonly gases: PackedInt32Array = PackedInt32Array();
  readonly gas_of: PackedInt32Array = PackedInt32Array();
  /** By liquid, its seconds, or 0 for ever; and the liquid or NOTHING that it then turns into. */
  readonly lifetimes: PackedFloat64Array = PackedFloat64Array();
  readonly remains: PackedInt32Array = PackedInt32Array();
  readonly reactions: _Reaction[] = [];
  /** At one liquid times `count` plus another, the number of their first reaction, or -1. */
  readonly pairs: PackedInt32Array = PackedInt32Array();

  /** Viscosities run from 0 for water to 1 for a liquid that barely moves. */
  static create(densities: PackedFloat64Array, viscosities: PackedFloat64Array): _Liquids {
    const liquids: _Liquids = new _Liquids();
    liquids.count = densities.size();
    liquids.density.append_array(densities);
    for (const liquid of range(liquids.count)) {
      let rank: int = 0;
      while (rank < liquid && densities[liquids.order[rank]] >= densities[liquid]) rank += 1;
      liquids.order.insert(rank, liquid);
      const thickness: float = clampf(viscosities[liquid], 0.0, 1.0);
      liquids.viscosity.append(thickness);
      liquids.drag.append(_Liquids.WATER_DRAG + _Liquids.MAX_DRAG * thickness * thickness * thickness);
      liquids.gas_of.append(-1);
      liquids.lifetimes.append(0.0);
      liquids.remains.append(_Liquids.NOTHING);
    }
    liquids.pairs.resize(liquids.count * liquids.count);
    liquids.pairs.fill(-1);
    return liquids;
  }

  static water(): _Liquids {
    return _Liquids.create(PackedFloat64Array([1.0]), PackedFloat64Array([0.0]));
  }

  /** The table must be complete before a simulation gets it. */
  set_gas(liquid: int): void {
    this.order.erase(liquid);
    this.gas_of[liquid] = this.gases.size();
    this.gases.append(liquid);
  }

  set_decay(liquid: int, seconds: float, into: int): void {
    this.lifetimes[liquid] = seconds;
    this.remains[liquid] = into;
  }

  /** Reactions are numbered in the order they are added. Returns the new one, for its other fields to be set. */
  add_reaction(first: int, second: int, product: int): _Reaction {
    const reaction: _Reaction = _Reaction.create(first, second, product);
    if (first !== _Reaction.TILES) {
      let last: int = this.pairs[first * this.count + second];
      while (last >= 0 && this.reactions[last].next >= 0) last = this.reactions[last].next;
      if (last >= 0) {
        this.reactions[last].next = this.reactions.size();
      } else {
        this.pairs[first * this.count + second] = this.reactions.size();
        this.pairs[second * this.count + first] = this.reactions.size();
      }
    }
    this.reactions.append(reaction);
    return reaction;
  }

  /** The number of the first reaction of two liquids for which `amount`, the scarcer one's, is enough; or -1. */
  reaction_between(one: int, other: int, amount: float): int {
    let number: int = this.pairs[one * this.count + other];
    while (number >= 0 && amount < this.reactions[number].min_amount) number = this.reactions[number].next;
    return number;
  }

  /** Equal for two tables that flow and react alike. */
  as_numbers(): PackedFloat64Array {
    const numbers: PackedFloat64Array = this.drag.duplicate();
    for (const liquid of this.order) numbers.append(liquid);
    numbers.append_array(this.lifetimes);
    for (const liquid of this.remains) numbers.append(liquid);
    for (const each of this.reactions) {
      numbers.append_array(PackedFloat64Array([each.first, each.second, each.product, each.second_product]));
      numbers.append_array(PackedFloat64Array([each.rate, each.min_amount, each.mark]));
    }
    return numbers;
  }

  is_gas(liquid: int): boolean {
    return liquid >= 0 && this.gas_of[liquid] >= 0;
  }

  /** Whether they do nothing but flow. */
  are_plain(): boolean {
    return this.reactions.is_empty() && this.gases.is_empty() && this.lifetimes.count(0.0) === this.count;
  }
}

export namespace _Liquids {
  /** A liquid's number must fit in four bits of the texture that it is drawn into. */
  export const MAX_COUNT: int = 16;
  /** As in `_Reaction`. */
  export const NOTHING: int = -1;
  export const SOLID: int = -2;
  /** Standing liquid no deeper than this counts in the amounts, but is not drawn or sensed. */
  export const FILM: float = 1.0 / 32.0;
  /** Thinner gas is not sensed. In thicker than STIFLING, one cannot breathe. */
  export const WISP: float = 1.0 / 256.0;
  export const STIFLING: float = 1.0 / 8.0;
  /** Small enough for a dam break to match the laboratory's. */
  export const WATER_DRAG: float = 0.004;
  /** The thickest liquid runs at about two cells a second. */
  export const MAX_DRAG: float = 24.0;
  /** Gases move, and slow changes advance, in every so many steps: a tick. */
  export const TICK: int = 4;
  /** A place decays as if it held this much more, so that the last of it goes too. */
  export const DECAY_FLOOR: float = 1.0 / 32.0;
}
