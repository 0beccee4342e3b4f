/** One reaction, as the simulation knows it. Amounts are in cells. */
export class _Reaction extends RefCounted {
  /** A liquid, or TILES. */
  first: int = 0;
  second: int = 0;
  /** A liquid, NOTHING or SOLID. */
  product: int = _Reaction.NOTHING;
  /** The liquid that `second` turns into; with NOTHING it shares the fate of `first`. */
  second_product: int = _Reaction.NOTHING;
  /** A second, at each place; 0 is at once. */
  rate: float = 0.0;
  min_amount: float = 0.0;
  /** For TILES, the bit of `_Tiles.marks` that they have. */
  mark: int = 0;
  /** The tile of a SOLID. */
  tile: int = 0;
  /** The number of the next reaction of the same pair, which gets its turn where there is too little for this one; or -1. */
  next: int = -1;

  static create(one: int, other: int, made: int): _Reaction {
    const reaction: _Reaction = new _Reaction();
    reaction.first = one;
    reaction.second = other;
    reaction.product = made;
    return reaction;
  }

  /** What `second` turns into: a liquid, NOTHING or SOLID. Beside tiles it has no part in the product. */
  second_becomes(): int {
    return this.second_product >= 0 || this.first === _Reaction.TILES ? this.second_product : this.product;
  }
}

export namespace _Reaction {
  export const NOTHING: int = -1;
  export const SOLID: int = -2;
  export const TILES: int = -3;
}
