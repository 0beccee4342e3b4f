import { _Amount } from '../amount';
import { _GasCells } from '../gas/gas_cells';
import { _GasFlow } from '../gas/gas_flow';
import { _Gases } from '../gas/gases';
import { _Grid } from '../grid';
import { _Liquids } from '../liquids';
import { _PressureRule } from '../pressure/pressure_rule';
import { _Network } from '../pressure/state/network';
import { _Reaction } from '../reaction';
import { _Tiles } from '../tiles';
import { _GasContacts } from './gas_contacts';
import { _Matter } from './matter';
import { _Reactions } from './reactions';
import { _RunContacts } from './run_contacts';

/**
 * All that follows the flow in a step: gases, decay and reactions. A world of plain liquids has none. Runs that change
 * slowly are watched here, by place, so the solver may let them sleep.
 */
export class _Chemistry extends RefCounted {
  reactions: _Reactions = new _Reactions();
  /** The keys of a column and a floor's height: runs for the next tick, and runs in which a solid may not form. */
  watched: Dictionary<int, boolean> = Dictionary<int, boolean>();
  held_back: Dictionary<int, boolean> = Dictionary<int, boolean>();
  /** Whether the next tick must look for what the gases touch. */
  gas_disturbed: boolean = false;

  private _rule: _PressureRule = null!;
  private _matter: _Matter = new _Matter();
  private _runs: _RunContacts = new _RunContacts();
  private _gas: _GasContacts = new _GasContacts();
  private _gas_flow: _GasFlow | null = null;
  // The liquids that decay or react with tiles, and whether any two liquids react with each other.
  private _lively: PackedInt32Array = PackedInt32Array();
  private _layers_react: boolean = false;

  static create(rule: _PressureRule, gases: _Gases | null, tiles: _Tiles): _Chemistry {
    const made: _Chemistry = new _Chemistry();
    const matter: _Matter = made._matter;
    made._rule = rule;
    matter.rule = rule;
    matter.net = rule.committed();
    matter.pouring.net = matter.net;
    matter.liquids = rule.liquids;
    matter.ledger = rule.ledger;
    matter.gases = gases;
    made.reactions.matter = matter;
    made.reactions.tiles = tiles;
    made._runs.matter = matter;
    made._runs.reactions = made.reactions;
    made._runs.tiles = tiles;
    made._gas.matter = matter;
    made._gas.reactions = made.reactions;
    made._gas.tiles = tiles;
    if (gases !== null) {
      made._gas.cells = gases.cells;
      made._gas_flow = _GasFlow.create(gases.cells);
    }
    made._sort_out(rule.liquids);
    return made;
  }

  is_settled(): boolean {
    if (!this.watched.is_empty()) return false;
    return this._gas_flow === null || (this._gas.cells.awake.is_empty() && !this.gas_disturbed);
  }

  /** The runs that a step is about to visit. */
  awake_runs(): PackedInt32Array {
    return this._rule.committed().activity.awake_runs.duplicate();
  }

  /** `were_awake` is what `awake_runs` gave before the liquid flowed, which may have put them to sleep. */
  step(number: int, step_seconds: float, were_awake: PackedInt32Array): void {
    const net: _Network = this._rule.committed();
    const ticks: boolean = number % _Liquids.TICK === 0;
    const asleep: boolean = net.activity.awake_runs.is_empty();
    const awake: PackedInt32Array = asleep ? were_awake : net.activity.awake_runs;
    const flowed: boolean = !awake.is_empty() || !net.parcels.moving.is_empty();
    this.reactions.tick = ticks ? floori(float(number) / _Liquids.TICK) : -1;
    this.reactions.seconds = step_seconds * _Liquids.TICK;
    if (ticks || asleep) this._watch_lively(awake);
    const layered: PackedInt32Array = this._reacting(awake);
    if (ticks && !this.watched.is_empty()) this._visit_watched(layered);
    else for (const run of net.pipes.sorted_runs(layered)) this._note(run, this._runs.react_layers(run));
    if (this._gas_flow !== null && !this._gas.cells.slots.is_empty()) this._step_gases(ticks, flowed);
    for (const key of this.reactions.finish())
      this.note_marks(_Grid.key_x(key), _Grid.key_y(key), this.reactions.tiles.side);
  }

  /** For a square of cells whose marks have changed, in or beside which liquid may sleep. */
  note_marks(x: int, y: int, side: int): void {
    if (this._gas_flow !== null && !this.gas_disturbed) this.gas_disturbed = this._gas.any_possible();
    for (const column of range(x - 1, this._lively.is_empty() ? x - 1 : x + side + 1))
      this._watch_lively(this._rule.committed().runs.between(column, -y - side - 1, 1 - y));
  }

  /** For when the cells that are kept open have changed. */
  retry(): void {
    this.watched.merge(this.held_back);
    this.held_back.clear();
    if (this._gas_flow !== null && !this.gas_disturbed) this.gas_disturbed = this._gas.any_possible();
  }

  private _sort_out(liquids: _Liquids): void {
    for (const liquid of liquids.order) {
      if (liquids.lifetimes[liquid] > 0.0) this._lively.append(liquid);
    }
    for (const number of range(liquids.reactions.size())) {
      const reaction: _Reaction = liquids.reactions[number];
      if (liquids.is_gas(reaction.first) || liquids.is_gas(reaction.second)) this._gas.numbers.append(number);
      else if (reaction.first === _Reaction.TILES) this._lively.append(reaction.second);
      else this._layers_react = true;
    }
  }

  private _watch_lively(among: PackedInt32Array): void {
    const net: _Network = this._matter.net;
    const kinds: PackedInt32Array = net.runs.kind;
    for (const liquid of this._lively) {
      if (this._matter.ledger.balance(liquid) === 0.0) continue;
      for (const run of among) {
        if ((kinds[run] === liquid || kinds[run] < 0) && this._matter.layer(run, liquid) > 0.0)
          this.watched.set(this._place_of(run), true);
      }
    }
  }

  private _reacting(among: PackedInt32Array): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    if (!this._layers_react || !this._matter.net.layers.has_held_others) return found;
    const kinds: PackedInt32Array = this._matter.net.runs.kind;
    for (const run of among) {
      if (kinds[run] < 0 && this._runs.reaction_in(run) >= 0) found.append(run);
    }
    return found;
  }

  private _visit_watched(layered: PackedInt32Array): void {
    for (const run of layered) this.watched.set(this._place_of(run), true);
    const places: PackedInt64Array = PackedInt64Array(this.watched.keys());
    places.sort();
    this.watched.clear();
    for (const place of places) {
      const run: int = this._matter.net.runs.at(_Grid.key_x(place), _Grid.key_y(place));
      // A run that has been cut anew since is awake, and is found again under its new place.
      if (run < 0 || this._place_of(run) !== place) continue;
      this._note(run, this._runs.react_layers(run));
      if (maxi(this._runs.react_tiles(run), this._runs.decay(run)) >= _Reactions.WAITING) this.watched.set(place, true);
    }
  }

  private _note(run: int, verdict: int): void {
    if (verdict === _Reactions.WAITING) this.watched.set(this._place_of(run), true);
    else if (verdict === _Reactions.KEPT_OPEN) this.held_back.set(this._place_of(run), true);
  }

  private _step_gases(ticks: boolean, flowed: boolean): void {
    const cells: _GasCells = this._gas.cells;
    if (flowed || this.gas_disturbed || !cells.awake.is_empty()) {
      const verdict: int = this._gas.react();
      this.gas_disturbed = ticks ? verdict >= _Reactions.WAITING : this._gas.any_possible();
    }
    if (!ticks) return;
    if (!cells.awake.is_empty()) {
      this._gas_flow!.tick(this.reactions.tick, this.reactions.seconds);
      this._condense(this._gas_flow!.drops);
    }
    cells.tidy();
    if (cells.slots.is_empty()) this.gas_disturbed = false;
  }

  private _condense(drops: PackedFloat64Array): void {
    const cells: _GasCells = this._gas.cells;
    for (const at of range(0, drops.size(), 3)) {
      const gas: int = int(drops[at + 1]);
      const liquid: int = cells.liquids.gases[gas];
      let slot: int = int(drops[at]);
      // Since the drop was chosen, most of the cell's gas may have risen.
      const up: int = cells.links[slot * 4];
      if (cells.is_open(up) && cells.parts[up * cells.count + gas] > cells.parts[slot * cells.count + gas]) slot = up;
      const amount: float = minf(_Amount.snap(drops[at + 2]), cells.parts[slot * cells.count + gas]);
      cells.change(slot, gas, -amount);
      cells.ledger.reacted[liquid] += amount;
      this._rain(cells.xs[slot], cells.ys[slot], cells.liquids.remains[liquid], amount);
    }
    drops.clear();
  }

  // From a sealed pocket that is full it seeps to the next room above, or the pocket could never rest. With none it is crushed.
  private _rain(x: int, y: int, liquid: int, amount: float): void {
    const net: _Network = this._matter.net;
    let left: float = amount - this._matter.make(x, y, liquid, amount, false);
    if (left === 0.0) return;
    for (const run of net.runs.between(x, -y, INF)) {
      if (left > 0.0) left -= this._matter.make(x, -1 - int(net.runs.base[run]), liquid, left, true);
    }
    this._matter.ledger.produced[liquid] += left;
    this._matter.ledger.crushed[liquid] += left;
  }

  private _place_of(run: int): int {
    return this._matter.net.runs.x[run] * _Grid.KEY_STRIDE + int(this._matter.net.runs.base[run]);
  }
}
