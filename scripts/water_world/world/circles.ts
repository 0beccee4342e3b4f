import { _Liquids } from '../sim/liquids';
import { _Reaction } from '../sim/reaction';

/** Finds the circles of decays and reactions that never end. Only tiles can make matter: all else keeps its volume. */
export class _Circles extends RefCounted {
  /** The liquids of the first circle of decays, in order; none if there is no such circle. */
  static of_decays(table: _Liquids): PackedInt32Array {
    for (const start of range(table.count)) {
      const path: PackedInt32Array = PackedInt32Array();
      let liquid: int = start;
      while (liquid >= 0 && table.lifetimes[liquid] > 0.0 && !path.has(liquid)) {
        path.append(liquid);
        liquid = table.remains[liquid];
      }
      if (liquid === start && !path.is_empty()) return path;
    }
    return PackedInt32Array();
  }

  /**
   * The number of a reaction that makes a whole tile of a film, when that tile melts into something that comes back to
   * it; or -1. `marks` has, by reaction, the marks of the tile that it places.
   */
  static that_make_matter(table: _Liquids, marks: PackedInt32Array): int {
    for (const number of range(table.reactions.size())) {
      const reaction: _Reaction = table.reactions[number];
      const exact: boolean =
        reaction.second_product >= 0 || table.is_gas(reaction.first) || table.is_gas(reaction.second);
      if (reaction.product !== _Reaction.SOLID || reaction.first === _Reaction.TILES || exact) continue;
      const reached: int = _Circles._made_from(table, marks, marks[number]);
      if ((reached & ((1 << reaction.first) | (1 << reaction.second))) !== 0) return number;
    }
    return -1;
  }

  // A bit for each liquid that tiles with these marks can end up as.
  private static _made_from(table: _Liquids, marks: PackedInt32Array, first_marks: int): int {
    let tiles: int = first_marks;
    let liquids: int = 0;
    for (const _round of range(table.count + table.reactions.size())) {
      for (const liquid of range(table.count)) {
        if ((liquids & (1 << liquid)) !== 0 && table.lifetimes[liquid] > 0.0 && table.remains[liquid] >= 0)
          liquids = liquids | (1 << table.remains[liquid]);
      }
      for (const number of range(table.reactions.size())) {
        const reaction: _Reaction = table.reactions[number];
        const from_tiles: boolean = reaction.first === _Reaction.TILES;
        const has_first: boolean = from_tiles ? (tiles & reaction.mark) !== 0 : (liquids & (1 << reaction.first)) !== 0;
        for (const product of PackedInt32Array([
          has_first ? reaction.product : _Reaction.NOTHING,
          (liquids & (1 << reaction.second)) !== 0 ? reaction.second_becomes() : _Reaction.NOTHING,
        ])) {
          if (product >= 0) liquids = liquids | (1 << product);
          else if (product === _Reaction.SOLID) tiles = tiles | marks[number];
        }
      }
    }
    return liquids;
  }
}
