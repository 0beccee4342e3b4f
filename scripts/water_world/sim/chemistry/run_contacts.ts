import { _Amount } from '../amount';
import { _Liquids } from '../liquids';
import { _Runs } from '../pressure/state/runs';
import { _Reaction } from '../reaction';
import { _Tiles } from '../tiles';
import { _Matter } from './matter';
import { _Reactions } from './reactions';

/**
 * Finds what changes in a run: layers that lie on each other, layers against marked tiles, and layers that decay. Liquids
 * that meet side by side are layers a step later. Methods return a verdict of `_Reactions`.
 */
export class _RunContacts extends RefCounted {
  matter: _Matter = null!;
  reactions: _Reactions = null!;
  tiles: _Tiles = null!;

  // What `reaction_in` found: the two liquids, and the height at which they meet.
  private _lower: int = 0;
  private _upper: int = 0;
  private _boundary: float = 0.0;

  /** The lowest reaction between two layers thicker than a film, or -1. */
  reaction_in(run: int): int {
    const liquids: _Liquids = this.matter.liquids;
    const volumes: PackedFloat64Array = this.matter.net.layers.volumes;
    const first: int = -1 - this.matter.net.runs.kind[run];
    if (first < 0) return -1;
    let height: float = this.matter.net.runs.base[run];
    let lower: int = -1;
    for (const liquid of liquids.order) {
      const volume: float = volumes[first + liquid];
      height += volume;
      if (volume <= _Liquids.FILM) continue;
      if (lower >= 0 && liquids.pairs[lower * liquids.count + liquid] >= 0) {
        const number: int = liquids.reaction_between(lower, liquid, minf(volume, volumes[first + lower]));
        this._lower = lower;
        this._upper = liquid;
        if (number >= 0) return number;
      }
      lower = liquid;
      this._boundary = height;
    }
    return -1;
  }

  react_layers(run: int): int {
    const number: int = this.reaction_in(run);
    if (number < 0) return _Reactions.IMPOSSIBLE;
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    const x: int = this.matter.net.runs.x[run];
    const y: int = -ceili(this._boundary);
    const of_first: float = this.matter.layer(run, reaction.first);
    const of_second: float = this.matter.layer(run, reaction.second);
    if (reaction.product !== _Reaction.SOLID) return this.reactions.mix(number, x, y, of_first, of_second, false);
    if (reaction.second_product >= 0) return this.reactions.solidify(number, x, y, of_first, of_second);
    return this.reactions.crust(number, run, this._lower, this._upper, this._boundary);
  }

  /** At most one tile reacts with a run in a tick. */
  react_tiles(run: int): int {
    const liquids: _Liquids = this.matter.liquids;
    let verdict: int = _Reactions.IMPOSSIBLE;
    for (const number of range(this.tiles.marks.is_empty() ? 0 : liquids.reactions.size())) {
      const reaction: _Reaction = liquids.reactions[number];
      if (reaction.first !== _Reaction.TILES || this.matter.layer(run, reaction.second) <= _Liquids.FILM) continue;
      verdict = maxi(verdict, this._erode_around(run, number));
      if (verdict === _Reactions.DONE) break;
    }
    return verdict;
  }

  decay(run: int): int {
    const x: int = this.matter.net.runs.x[run];
    let verdict: int = _Reactions.IMPOSSIBLE;
    for (const liquid of this.matter.liquids.order) {
      const lifetime: float = this.matter.liquids.lifetimes[liquid];
      const held: float = lifetime > 0.0 ? this.matter.layer(run, liquid) : 0.0;
      if (held === 0.0) continue;
      const remains: int = this.matter.liquids.remains[liquid];
      const y: int = this.matter.surface_y(run);
      const due: float = (held + _Liquids.DECAY_FLOOR) * minf(1.0, this.reactions.seconds / lifetime);
      let gone: float = minf(held, _Amount.snap(due + _Amount.QUANTUM));
      if (this.matter.liquids.is_gas(remains)) gone = this.matter.room_for_gas(x, y, gone);
      verdict = _Reactions.WAITING;
      if (gone === 0.0) continue;
      this.matter.net.layers.change(run, liquid, -gone);
      this.matter.net.touch(run);
      if (remains < 0) this.matter.ledger.evaporated[liquid] += gone;
      else this.matter.ledger.reacted[liquid] += this.matter.make(x, y, remains, gone, true);
    }
    return verdict;
  }

  // The floor, the walls from the bottom up, and the ceiling, as far as the reaction's layer touches them.
  private _erode_around(run: int, number: int): int {
    const runs: _Runs = this.matter.net.runs;
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    const x: int = runs.x[run];
    const depth: float = this.matter.layer(run, reaction.second);
    let low: float = runs.base[run];
    for (const liquid of this.matter.liquids.order) {
      if (liquid === reaction.second) break;
      low += this.matter.layer(run, liquid);
    }
    const lowest: int = -1 - floori(low + _Liquids.FILM * 0.5);
    const highest: int = -ceili(low + depth - _Liquids.FILM * 0.5);
    const touched: PackedInt32Array = PackedInt32Array();
    if (low - runs.base[run] <= _Liquids.FILM) touched.append_array(PackedInt32Array([x, lowest + 1]));
    // Where the next column is open there is no wall to look at.
    for (const side of range(x - 1, x + 2, 2)) {
      const next: int = runs.at(side, -1 - lowest);
      const open_to: int = next < 0 ? lowest : -1 - int(runs.ceiling[next]);
      for (const y of range(open_to, highest - 1, -1)) touched.append_array(PackedInt32Array([side, y]));
    }
    if (runs.ceiling[run] - low - depth <= _Liquids.FILM) touched.append_array(PackedInt32Array([x, highest - 1]));
    let verdict: int = _Reactions.IMPOSSIBLE;
    for (const at of range(0, touched.size(), 2)) {
      if ((this.tiles.marks_at(touched[at], touched[at + 1]) & reaction.mark) === 0) continue;
      const y: int = clampi(touched[at + 1], highest, lowest);
      verdict = this.reactions.erode(number, touched[at], touched[at + 1], x, y, depth);
      if (verdict !== _Reactions.WAITING) break;
    }
    return verdict;
  }
}
