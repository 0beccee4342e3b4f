import { _Amount } from '../amount';
import { _Chance } from '../chance';
import { _Grid } from '../grid';
import { _Reaction } from '../reaction';
import { _Tiles } from '../tiles';
import { _Matter } from './matter';

/**
 * Carries out a reaction at a place where it has been found. Tiles change only in `finish`, so until then runs stay as they
 * are. Each method returns DONE, WAITING, KEPT_OPEN or IMPOSSIBLE.
 */
export class _Reactions extends RefCounted {
  matter: _Matter = null!;
  tiles: _Tiles = null!;
  /** An x, y, reaction triple for each cell that reacted. */
  events: PackedInt32Array = PackedInt32Array();
  /** The number of the tick that this step is, or -1; and its length in seconds. */
  tick: int = -1;
  seconds: float = 0.0;

  // By the key of a tile, in order, the reaction that changes it in this step.
  private _claimed: Dictionary<int, _Reaction> = Dictionary<int, _Reaction>();

  /** Equal volumes turn into their products. `flies` says that the one that is a liquid is in the cell's air. */
  mix(number: int, x: int, y: int, of_first: float, of_second: float, flies: boolean): int {
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    if (reaction.rate > 0.0 && this.tick < 0) return _Reactions.WAITING;
    const second_becomes: int = reaction.second_becomes();
    const first_gas: boolean = this.matter.liquids.is_gas(reaction.first);
    const second_gas: boolean = this.matter.liquids.is_gas(reaction.second);
    const first_changes: boolean = reaction.product !== reaction.first;
    const second_changes: boolean = second_becomes !== reaction.second;
    if (!first_changes && !second_changes) return _Reactions.IMPOSSIBLE;
    // What comes out unchanged sets no limit: a spark lights oil. Two liquids that react at once go by the scarcer.
    const by_scarcer: boolean = reaction.rate === 0.0 && !first_gas && !second_gas;
    let amount: float = reaction.rate > 0.0 ? _Amount.snap(minf(reaction.rate * this.seconds, _Amount.MAX)) : 1.0;
    amount = maxf(amount, _Amount.QUANTUM);
    if (first_changes || by_scarcer) amount = minf(amount, of_first);
    if (second_changes || by_scarcer) amount = minf(amount, of_second);
    const new_gas: int =
      int(!first_gas && this.matter.liquids.is_gas(reaction.product)) +
      int(!second_gas && this.matter.liquids.is_gas(second_becomes));
    if (new_gas > 0) {
      const room: float = this.matter.room_for_gas(x, y, amount * new_gas);
      amount = floorf((room / new_gas) * _Amount.PER_CELL) * _Amount.QUANTUM;
      if (amount === 0.0) return _Reactions.IMPOSSIBLE;
    }
    if (first_changes) this._use(x, y, reaction.first, amount, flies);
    if (second_changes) this._use(x, y, reaction.second, amount, flies);
    // Gas from a surface appears there, so that flames follow their oil down.
    const from_surface: boolean = !flies && first_gas !== second_gas;
    const at_y: int = from_surface ? maxi(y, this.matter.surface_y(this.matter.net.runs.at(x, -1 - y))) : y;
    if (first_changes) this._make(x, at_y, reaction.product, amount, !first_gas && !flies);
    if (second_changes) this._make(x, at_y, second_becomes, amount, !second_gas && !flies);
    return this._report(number, x, y);
  }

  /** A tile is made of exactly its own volume of a liquid, which is `first` unless that is a gas. */
  solidify(number: int, x: int, y: int, of_first: float, of_second: float): int {
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    const of_gas: boolean = this.matter.liquids.is_gas(reaction.first) && reaction.second_product < 0;
    const stuff: int = of_gas ? reaction.second : reaction.first;
    const other: int = of_gas ? reaction.first : reaction.second;
    const volume: float = this.tiles.side * this.tiles.side;
    if (!this.matter.has(x, y, stuff, volume, this._reach())) return _Reactions.IMPOSSIBLE;
    const verdict: int = this._may_close(reaction, x, y);
    if (verdict !== _Reactions.DONE) return verdict;
    this.matter.use(x, y, stuff, volume, this._reach());
    if (reaction.second_product !== other) {
      const used: float = this.matter.use(x, y, other, minf(volume, of_gas ? of_first : of_second), 1);
      this._make(x, y, reaction.second_product, used, true);
    }
    this._claimed.set(this.tiles.key_at(x, y), reaction);
    return this._report(number, x, y);
  }

  /** Two layers that meet at a height turn to a tile together, however little there is of them. */
  crust(number: int, run: int, lower: int, upper: int, boundary: float): int {
    const x: int = this.matter.net.runs.x[run];
    const y: int = -ceili(boundary);
    const verdict: int = this._may_close(this.matter.liquids.reactions[number], x, y);
    if (verdict !== _Reactions.DONE) return verdict;
    const lower_is_scarce: boolean = this.matter.layer(run, lower) < this.matter.layer(run, upper);
    const of_lower: float = minf(this.matter.layer(run, lower), boundary + y + 1.0);
    const of_upper: float = minf(this.matter.layer(run, upper), maxf(of_lower, -y - boundary));
    this.matter.use(x, y, lower, of_lower, 1);
    this.matter.use(x, y, upper, of_upper, 1);
    // It takes a whole tile of the scarcer liquid if that much is near. Otherwise a trickle would fill a lake with stone.
    const rest: float = this.tiles.side * this.tiles.side - (lower_is_scarce ? of_lower : of_upper);
    if (rest > 0.0) this.matter.use(x, y, lower_is_scarce ? lower : upper, rest, this._reach());
    this._claimed.set(this.tiles.key_at(x, y), this.matter.liquids.reactions[number]);
    return this._report(number, x, y);
  }

  /** The tile at one cell reacts with the `amount` of the substance at another. */
  erode(number: int, tile_x: int, tile_y: int, x: int, y: int, amount: float): int {
    const reaction: _Reaction = this.matter.liquids.reactions[number];
    const price: float = reaction.min_amount > 0.0 ? _Amount.snap(reaction.min_amount) : 1.0;
    const is_spent: boolean = reaction.second_product !== reaction.second;
    if (is_spent ? !this.matter.has(x, y, reaction.second, price, this._reach()) : amount < reaction.min_amount)
      return _Reactions.IMPOSSIBLE;
    if (
      reaction.product === _Reaction.SOLID &&
      (int(this.tiles.marks_of_tile.get(reaction.tile, 0)) & reaction.mark) !== 0
    )
      return _Reactions.IMPOSSIBLE;
    if (!this._is_turn_of(reaction, tile_x, tile_y)) return _Reactions.WAITING;
    if (is_spent)
      this._make(x, y, reaction.second_product, this.matter.use(x, y, reaction.second, price, this._reach()), false);
    this._claimed.set(this.tiles.key_at(tile_x, tile_y), reaction);
    return this._report(number, tile_x, tile_y);
  }

  /** Changes the tiles that have reacted, and returns their keys. One that melts leaves exactly its own volume. */
  finish(): PackedInt64Array {
    const keys: PackedInt64Array = PackedInt64Array(this._claimed.keys());
    const side: int = this.tiles.side;
    for (const key of keys) {
      const reaction: _Reaction = this._claimed.get(key);
      const x: int = _Grid.key_x(key);
      const y: int = _Grid.key_y(key);
      this.tiles.put(x, y, reaction.product === _Reaction.SOLID ? reaction.tile : _Tiles.GONE);
      this.matter.rule.commit_edits();
      for (const column of range(x, x + side)) this._make(column, y + side - 1, reaction.product, side, false);
    }
    this._claimed.clear();
    return keys;
  }

  private _may_close(reaction: _Reaction, x: int, y: int): int {
    if (this.tiles.is_kept_open(x, y)) return _Reactions.KEPT_OPEN;
    return this._is_turn_of(reaction, x, y) ? _Reactions.DONE : _Reactions.WAITING;
  }

  private _is_turn_of(reaction: _Reaction, x: int, y: int): boolean {
    if (this._claimed.has(this.tiles.key_at(x, y))) return false;
    if (reaction.rate === 0.0) return true;
    const side: int = this.tiles.side;
    return this.tick >= 0 && _Chance.is_due(x & -side, y & -side, this.tick, minf(1.0, reaction.rate * this.seconds));
  }

  private _reach(): int {
    return _Reactions.GATHERED_RUNS * this.tiles.side;
  }

  private _use(x: int, y: int, liquid: int, amount: float, flies: boolean): void {
    if (flies && !this.matter.liquids.is_gas(liquid)) this.matter.use_flying(x, y, liquid, amount);
    else this.matter.use(x, y, liquid, amount, 1);
  }

  // What finds no room is crushed.
  private _make(x: int, y: int, liquid: int, amount: float, stands: boolean): void {
    if (liquid < 0) return;
    const lost: float = amount - this.matter.make(x, y, liquid, amount, stands);
    this.matter.ledger.produced[liquid] += lost;
    this.matter.ledger.crushed[liquid] += lost;
  }

  private _report(number: int, x: int, y: int): int {
    this.events.append_array(PackedInt32Array([x, y, number]));
    return _Reactions.DONE;
  }
}

export namespace _Reactions {
  export const IMPOSSIBLE: int = 0;
  /** It would make a solid where none may form. */
  export const KEPT_OPEN: int = 1;
  /** For a later tick. */
  export const WAITING: int = 2;
  export const DONE: int = 3;
  /** Its own run and two on each side: liquid further off would be seen to vanish. */
  export const GATHERED_RUNS: int = 5;
}
