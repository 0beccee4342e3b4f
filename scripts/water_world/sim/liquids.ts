/** What the simulation knows of the liquids: how they stack, how they drag and how they react. */
export class _Liquids extends RefCounted {
  count: int = 0;
  /** The liquids from the heaviest to the lightest; of two that weigh the same, the earlier lies lower. */
  order: PackedInt32Array = PackedInt32Array();
  density: PackedFloat64Array = PackedFloat64Array();
  /** By liquid, the loss of speed that grows with speed. Unlike friction, it does not slow the last of the levelling. */
  drag: PackedFloat64Array = PackedFloat64Array();
  /** By reaction: a liquid, NOTHING or SOLID. */
  products: PackedInt32Array = PackedInt32Array();
  private _reactions: Dictionary<int, int> = Dictionary<int, int>();

  /** Viscosities run from 0 for water to 1 for a liquid that barely moves. */
  static create(densities: PackedFloat64Array, viscosities: PackedFloat64Array): _Liquids {
    const liquids: _Liquids = new _Liquids();
    liquids.count = densities.size();
    liquids.density = densities.duplicate();
    for (const liquid of range(liquids.count)) {
      let rank: int = 0;
      while (rank < liquid && densities[liquids.order[rank]] >= densities[liquid]) rank += 1;
      liquids.order.insert(rank, liquid);
      const viscosity: float = clampf(viscosities[liquid], 0.0, 1.0);
      liquids.drag.append(_Liquids.WATER_DRAG + _Liquids.MAX_DRAG * viscosity * viscosity * viscosity);
    }
    return liquids;
  }

  static water(): _Liquids {
    return _Liquids.create(PackedFloat64Array([1.0]), PackedFloat64Array([0.0]));
  }

  /** Reactions are numbered in the order they are added. The first one given for a pair is the one that happens. */
  add_reaction(first: int, second: int, product: int): void {
    if (this.reaction_between(first, second) < 0) {
      this._reactions.set(first * _Liquids.MAX_COUNT + second, this.products.size());
      this._reactions.set(second * _Liquids.MAX_COUNT + first, this.products.size());
    }
    this.products.append(product);
  }

  /** Equal for two tables that flow and react alike. */
  as_numbers(): PackedFloat64Array {
    const numbers: PackedFloat64Array = this.drag.duplicate();
    for (const liquid of this.order) numbers.append(liquid);
    for (const pair of this._reactions.keys()) {
      numbers.append(pair);
      numbers.append(this.products[this._reactions.get(pair)]);
    }
    return numbers;
  }

  /** The number of the reaction, or -1. */
  reaction_between(first: int, second: int): int {
    return this._reactions.get(first * _Liquids.MAX_COUNT + second, -1);
  }
}

export namespace _Liquids {
  /** A liquid's number must fit in four bits of the texture that it is drawn into. */
  export const MAX_COUNT: int = 16;
  export const NOTHING: int = -1;
  export const SOLID: int = -2;
  /** Standing liquid no deeper than this counts in the amounts, but is not drawn or sensed. */
  export const FILM: float = 1.0 / 32.0;
  /** Small enough for a dam break to match the laboratory's. */
  export const WATER_DRAG: float = 0.004;
  /** The thickest liquid runs at about two cells a second. */
  export const MAX_DRAG: float = 24.0;
}
