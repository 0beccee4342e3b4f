import { _Amount } from './amount';
import { _Cells } from './cells';
import { _Chemistry } from './chemistry/chemistry';
import { _FlowRule } from './flow_rule';
import { _Gases } from './gas/gases';
import { _Grid } from './grid';
import { _Ledger } from './ledger';
import { _Liquids } from './liquids';
import { _PressureRule } from './pressure/pressure_rule';
import { _BinaryRule } from './rules/binary_rule';
import { _ClassicRule } from './rules/classic_rule';
import { _SourceRule } from './rules/source_rule';
import { _SteppedRule } from './rules/stepped_rule';
import { _SolverState } from './solver_state';
import { _Tiles } from './tiles';
import { _Spot } from './spot';

/**
 * The liquid of one world: a grid of chunks, a flow rule, and the ledger that accounts for every drop.
 * Cells have y down. A liquid of -1 means gases too where amounts are moved or summed, but not where a cell is sensed.
 * It trusts its caller to pass finite amounts and known liquids.
 */
export class _Simulation extends RefCounted {
  grid: _Grid = null!;
  liquids: _Liquids = null!;
  ledger: _Ledger = null!;
  rule: _FlowRule = null!;
  tiles: _Tiles = null!;
  /** Null unless some liquid is a gas; and unless some liquid does more than flow. Both need PRESSURE. */
  gases: _Gases | null = null;
  chemistry: _Chemistry | null = null;
  steps: int = 0;
  /** Lifetimes and rates go by it. */
  step_seconds: float = 1.0 / 60.0;
  /** About one unit for each moving column in a step; 0 for no limit. */
  work_budget: int = 0;
  /** The cells, as x, y pairs, near which the budget is spent first. */
  viewers: PackedInt32Array = PackedInt32Array();

  static create(chunk_size: int, rule_number: int, known_liquids: _Liquids): _Simulation {
    const simulation: _Simulation = new _Simulation();
    simulation.grid = _Grid.create(chunk_size);
    simulation.liquids = known_liquids;
    simulation.ledger = _Ledger.create(known_liquids.count);
    if (rule_number === _Simulation.CLASSIC) simulation.rule = new _ClassicRule();
    else if (rule_number === _Simulation.STEPPED) simulation.rule = new _SteppedRule();
    else if (rule_number === _Simulation.BINARY) simulation.rule = new _BinaryRule();
    else if (rule_number === _Simulation.SOURCE_BLOCKS) simulation.rule = new _SourceRule();
    else simulation.rule = new _PressureRule();
    simulation.rule.attach(simulation.grid, known_liquids, simulation.ledger);
    const reacts: boolean = simulation.rule instanceof _PressureRule && !known_liquids.are_plain();
    if (reacts && !known_liquids.gases.is_empty())
      simulation.gases = _Gases.create(simulation.grid, known_liquids, simulation.ledger);
    simulation.tiles = _Tiles.create(simulation.rule, simulation.gases);
    if (reacts)
      simulation.chemistry = _Chemistry.create(simulation.rule as _PressureRule, simulation.gases, simulation.tiles);
    return simulation;
  }

  /** Then load every chunk within one cell of the bounds. They may grow later; the new cells start solid. */
  set_bounds(x: int, y: int, width: int, height: int, drains: boolean): void {
    this.grid.left = x;
    this.grid.top = y;
    this.grid.right = x + width;
    this.grid.bottom = y + height;
    this.grid.drains = drains;
    if (!drains || this.grid.chunks.size() === 0) return;
    for (const row of range(y, y + height + 1)) {
      this._open_gutter(x - 1, row);
      this._open_gutter(x + width, row);
    }
    for (const column of range(x, x + width)) this._open_gutter(column, y + height);
  }

  set_flow_speed(speed: float): void {
    this.rule.set_flow_speed(speed);
  }

  /** How far liquid is thrown sideways and up. At 0 it only falls straight. */
  set_throw_scale(scale: float): void {
    this.rule.set_throw_scale(scale);
  }

  /** Load a column of chunks from the bottom up, so that liquid in mid-air does not land on the missing ones. */
  load_chunk(cx: int, cy: int, solid: PackedByteArray, cells: _Cells | null): void {
    if (this.grid.chunks.has(_Grid.key(cx, cy))) return;
    this.grid.add_chunk(cx, cy, solid);
    _Ledger.record(this.ledger.loaded, this._replace(cells === null ? this._dry_chunk(cx, cy) : cells));
  }

  /** Loads many chunks, cutting each column once. They are not loaded yet, and come in the order of their keys. */
  load_chunks(solids: PackedByteArray[], liquids_held: _Cells[]): void {
    const shift: int = this.grid.shift;
    for (const at of range(solids.size()))
      this.grid.add_chunk(liquids_held[at].x >> shift, liquids_held[at].y >> shift, solids[at]);
    const first: _Cells = liquids_held[0];
    const last: _Cells = liquids_held[solids.size() - 1];
    const width: int = last.x + last.width - first.x;
    const height: int = last.y + last.height - first.y;
    let whole: boolean = width * height === this.grid.chunks.size() * first.width * first.height;
    for (const each of liquids_held) whole = whole && each.y >= first.y && each.y <= last.y;
    const cut: boolean =
      whole && this.grid.chunks.size() === solids.size() && this.rule.start_with(first.x, first.y, width, height);
    let column: _Cells[] = [];
    for (const at of range(solids.size())) {
      const cells: _Cells = liquids_held[at];
      // Where the terrain has been taken up, only the chunks from the first wet one to the last are of interest.
      if (!cut || !column.is_empty() || !cells.amounts.is_empty()) column.append(cells);
      const next: _Cells = liquids_held[mini(at + 1, solids.size() - 1)];
      if (next.x === cells.x && next.y === cells.y + cells.height) continue;
      while (cut && !column.is_empty() && column[column.size() - 1].amounts.is_empty()) column.pop_back();
      if (column.is_empty()) continue;
      const stack: _Cells = _Cells.stacked(column);
      _Ledger.record(this.ledger.loaded, this._replace(stack, !cut));
      column = [];
    }
  }

  unload_chunk(cx: int, cy: int): _Cells {
    const size: int = this.grid.chunk_size;
    const cells: _Cells = this.read(cx * size, cy * size, size, size);
    this.tiles.forget_chunk(_Grid.key(cx, cy));
    for (const liquid of cells.present()) this.ledger.unloaded[liquid] += cells.total(liquid);
    if (this.grid.remove_chunk(cx, cy)) this._replace(this._dry_chunk(cx, cy));
    return cells;
  }

  read(x: int, y: int, width: int, height: int): _Cells {
    const cells: _Cells = _Cells.create(x, y, width, height);
    this.rule.read(cells);
    if (this.gases !== null) this.gases.read(cells);
    return cells;
  }

  /** Replaces the liquid in the rectangle's open cells. */
  write(cells: _Cells): void {
    // A level's first lake has nothing to replace.
    if (this.total() > 0.0) {
      const before: _Cells = this.read(cells.x, cells.y, cells.width, cells.height);
      for (const liquid of before.present()) this.ledger.removed[liquid] += before.total(liquid);
    }
    _Ledger.record(this.ledger.added, this._replace(cells, false));
  }

  step(): void {
    this.steps += 1;
    if (this.is_settled()) return;
    const were_awake: PackedInt32Array = this.chemistry === null ? PackedInt32Array() : this.chemistry.awake_runs();
    if (!this.rule.is_settled()) this.rule.step(this.steps, this.work_budget, this.viewers);
    if (this.chemistry !== null) this.chemistry.step(this.steps, this.step_seconds, were_awake);
  }

  is_settled(): boolean {
    return this.rule.is_settled() && (this.chemistry === null || this.chemistry.is_settled());
  }

  /** Where a burst of edits ends can change the flow. Ending it here leaves nothing to a reader, which may come or not. */
  commit_edits(): void {
    this.rule.commit_edits();
  }

  set_solid(x: int, y: int, solid: boolean): void {
    this.set_solids(PackedInt32Array([x, y, int(solid)]));
  }

  /** Changes many cells at once, given as x, y, solid triples. Of two for one cell the later counts; otherwise order is nothing. */
  set_solids(triples: PackedInt32Array): void {
    this.tiles.set_solids(triples);
  }

  /** See `_Tiles.marks`. */
  set_marks(key: int, marks: PackedInt32Array, loose: PackedInt64Array): void {
    const size: int = this.grid.chunk_size;
    if (this.tiles.set_marks(key, marks, loose) && this.chemistry !== null)
      this.chemistry.note_marks(_Grid.key_x(key) * size, _Grid.key_y(key) * size, size);
  }

  /** Forbids new solids in rectangles of cells, given as x, y, width and height, and nowhere else. */
  keep_open(rectangles: PackedInt32Array): void {
    this.tiles.kept_open = rectangles;
    if (this.chemistry !== null) this.chemistry.retry();
  }

  /** The solver's invariants that do not hold: none, unless it has a fault. It visits everything, so it is for tests. */
  validate(): PackedStringArray {
    const found: PackedStringArray = this.rule.validate();
    if (this.gases !== null) found.append_array(this.gases.cells.validate());
    return found;
  }

  /** Adds what fits in the one cell, and returns that. */
  add(x: int, y: int, amount: float, liquid: int): float {
    const wanted: float = this._movable(x, y, amount);
    if (wanted === 0.0) return 0.0;
    const added: float = this._is_gas(liquid)
      ? this.gases!.add(x, y, wanted, liquid)
      : this.rule.add(x, y, wanted, liquid);
    this.ledger.added[liquid] += added;
    return added;
  }

  remove(x: int, y: int, amount: float): float {
    const wanted: float = this._movable(x, y, amount);
    if (wanted === 0.0) return 0.0;
    const removed: float = _Ledger.record(this.ledger.removed, this.rule.remove(x, y, wanted));
    if (this.gases === null) return removed;
    return removed + _Ledger.record(this.ledger.removed, this.gases.take(x, y, wanted - removed, -1, 1));
  }

  /** Like `add`, but what does not fit in the cell goes to the nearest room. */
  pour(x: int, y: int, amount: float, liquid: int): float {
    const wanted: float = this._movable(x, y, amount);
    if (wanted === 0.0) return 0.0;
    const poured: float = this._is_gas(liquid)
      ? this.gases!.pour(x, y, wanted, liquid)
      : this.rule.pour(x, y, wanted, liquid);
    this.ledger.added[liquid] += poured;
    return poured;
  }

  /** Like `remove`, but draws on the body of liquid that the cell is in; or else on its cloud of gas. */
  take(x: int, y: int, amount: float, liquid: int = -1): float {
    const wanted: float = this._movable(x, y, amount);
    if (wanted === 0.0) return 0.0;
    const taken: float = this._is_gas(liquid)
      ? 0.0
      : _Ledger.record(this.ledger.removed, this.rule.take(x, y, wanted, liquid));
    if (taken > 0.0 || this.gases === null || (liquid >= 0 && !this._is_gas(liquid))) return taken;
    return _Ledger.record(this.ledger.removed, this.gases.take(x, y, wanted, liquid));
  }

  amount_at(x: int, y: int, liquid: int = -1): float {
    if (this._is_gas(liquid)) return this.gases!.amount_at(x, y, liquid);
    const parts: PackedFloat64Array = this.rule.parts_at(x, y);
    return liquid < 0 ? _Amount.sum(parts) : parts[liquid];
  }

  /** The liquid there is most of in the cell, or -1. */
  liquid_at(x: int, y: int): int {
    const parts: PackedFloat64Array = this.rule.parts_at(x, y);
    let most: int = 0;
    for (const liquid of range(parts.size())) {
      if (parts[liquid] > parts[most]) most = liquid;
    }
    return parts[most] > 0.0 ? most : this.rule.lifted_liquid_at(x, y);
  }

  /** The amount in the loaded chunks. */
  total(liquid: int = -1): float {
    if (liquid >= 0) return this.ledger.balance(liquid);
    let sum: float = 0.0;
    for (const each of range(this.liquids.count)) sum += this.ledger.balance(each);
    return sum;
  }

  /** The y of the top of the standing liquid in the open column through a cell; INF for none, or a film. */
  surface_at(x: int, y: int): float {
    return this.rule.surface_at(x, y);
  }

  /** How much of column x between two ys is in standing liquid, films apart. */
  standing_between(x: int, top: float, bottom: float, liquid: int = -1): float {
    if (this._is_gas(liquid)) return this.gases!.between(x, top, bottom, liquid);
    return this.rule.standing_between(x, top, bottom, liquid);
  }

  /** In cells a step. */
  flow_x(x: int, y: int): float {
    return this.rule.flow_x(x, y);
  }

  flow_y(x: int, y: int): float {
    return this.rule.flow_y(x, y);
  }

  /** Shoves the liquid away from a point. A strength of 1 is a blast. */
  push(x: float, y: float, radius: float, strength: float): void {
    this.rule.push(x, y, minf(radius, _Simulation.MAX_PUSH_RADIUS), clampf(strength, 0.0, _Simulation.MAX_PUSH));
  }

  /** Adds liquid in flight at a point, with a velocity in cells a step. Returns how much there was room for. */
  throw_liquid(x: float, y: float, speed_x: float, speed_y: float, amount: float, liquid: int): float {
    if (this._is_gas(liquid)) return this.pour(floori(x), floori(y), amount, liquid);
    const wanted: float = this._movable(floori(x), floori(y), amount);
    const thrown: float = wanted > 0.0 ? this.rule.throw_liquid(x, y, speed_x, speed_y, wanted, liquid) : 0.0;
    this.ledger.added[liquid] += thrown;
    return thrown;
  }

  /** Throws the liquid within a circle into the air. */
  blast(x: float, y: float, radius: float, strength: float): void {
    this.rule.blast(x, y, minf(radius, _Simulation.MAX_PUSH_RADIUS), clampf(strength, 0.0, _Simulation.MAX_PUSH));
  }

  /** Splashes as a block does that falls into the liquid at a cell, at so many cells a step. */
  plunge(x: int, y: int, speed: float): void {
    if (speed > 0.0 && this.grid.is_open(x, y)) this.rule.plunge(x, y, speed);
  }

  /** `liquid_at`, `flow_x` and `flow_y` in one call. */
  read_spot(x: int, y: int, spot: _Spot): void {
    if (this.rule.read_plain_spot(x, y, spot)) return;
    spot.liquid = this.liquid_at(x, y);
    spot.flow_x = this.flow_x(x, y);
    spot.flow_y = this.flow_y(x, y);
  }

  /** Pulls the liquid in a rectangle towards a speed to the right, in cells a step. Call it before each step. */
  drive(x: int, y: int, width: int, height: int, speed: float): void {
    if (speed !== 0.0) this.rule.drive(x, y, width, height, speed);
  }

  /**
   * The streams and blocks in flight in some columns that may reach in between two ys. Each is an upright bar: the x and
   * y of its foot, its height, the steps for which it trails back, its speed along x and y, and its mass.
   */
  flying_in(first_x: int, end_x: int, top: float, bottom: float): PackedFloat64Array {
    return this.rule.flying_in(first_x, end_x, top, bottom);
  }

  /**
   * The bodies that take up room, from now on. Each is its left and right x, a y in its wet part, its waterline's y, its
   * wet area, and the height of its bow wave, which is negative when it goes left.
   */
  set_hulls(bodies: PackedFloat64Array): void {
    this.rule.set_hulls(bodies);
  }

  set_trapped_air(on: boolean): void {
    this.rule.set_trapped_air(on);
  }

  /** Where trapped air has escaped since the last call, as an x, a y and an amount each. */
  take_bubbles(): PackedFloat64Array {
    return this.rule.take_bubbles();
  }

  /** The keys of the loaded chunks whose liquid has changed since the last call. Flight may be left for a later one. */
  take_changed(with_flight: boolean = true): PackedInt64Array {
    this.rule.report_changes();
    if (with_flight) this.rule.report_flight();
    if (this.grid.changed.is_empty()) return PackedInt64Array();
    const keys: PackedInt64Array = this._loaded_keys(this.grid.changed);
    this.grid.changed.clear();
    return keys;
  }

  awake_chunks(): PackedInt64Array {
    const keys: Dictionary<int, boolean> = Dictionary<int, boolean>();
    this.rule.collect_awake(keys);
    for (const place of this.gases === null ? PackedInt64Array() : this.gases.cells.awake)
      keys.set(this.grid.key_at(_Grid.key_y(place), _Grid.key_x(place)), true);
    return this._loaded_keys(keys);
  }

  /** The reactions since the last call, as x, y, reaction triples. */
  take_reactions(): PackedInt32Array {
    if (this.chemistry === null) return PackedInt32Array();
    const events: PackedInt32Array = this.chemistry.reactions.events;
    this.chemistry.reactions.events = PackedInt32Array();
    return events;
  }

  solver_state(): PackedByteArray {
    return _SolverState.encode(this.rule, this.chemistry);
  }

  /** Call once every chunk is loaded. On false nothing has changed, and the liquid starts from rest. */
  restore_solver_state(bytes: PackedByteArray): boolean {
    return _SolverState.restore(this.rule, this.chemistry, bytes);
  }

  private _is_gas(liquid: int): boolean {
    return this.gases !== null && this.liquids.is_gas(liquid);
  }

  // `recuts` says that the terrain there has changed too.
  private _replace(cells: _Cells, recuts: boolean = true): PackedFloat64Array {
    const side: int = this.tiles.side;
    if (recuts && !this.tiles.marks.is_empty())
      this.tiles.shake(cells.x - side, cells.y - side, cells.width + 2 * side, cells.height + 2 * side);
    const rest: _Cells = this.gases === null ? cells : this.gases.without_gas(cells);
    const placed: PackedFloat64Array = recuts ? this.rule.replace(rest) : this.rule.write(rest);
    if (this.gases !== null) this.gases.replace(cells, placed);
    return placed;
  }

  private _movable(x: int, y: int, amount: float): float {
    return this.grid.is_open(x, y) ? _Amount.snap(minf(amount, _Amount.MAX)) : 0.0;
  }

  private _open_gutter(x: int, y: int): void {
    if (!this.grid.is_loaded(x, y) || !this.grid.is_solid(x, y)) return;
    const plane: PackedByteArray = this.grid.solid_plane_at(x, y);
    plane[this.grid.index(x, y)] = 0;
    this.rule.open(x, y);
  }

  private _dry_chunk(cx: int, cy: int): _Cells {
    const size: int = this.grid.chunk_size;
    return _Cells.create(cx * size, cy * size, size, size);
  }

  private _loaded_keys(keys: Dictionary<int, boolean>): PackedInt64Array {
    const loaded: PackedInt64Array = PackedInt64Array();
    for (const key of keys.keys()) {
      if (this.grid.chunks.has(key)) loaded.append(key);
    }
    loaded.sort();
    return loaded;
  }
}

export namespace _Simulation {
  export const PRESSURE: int = 0;
  export const CLASSIC: int = 1;
  export const STEPPED: int = 2;
  export const BINARY: int = 3;
  export const SOURCE_BLOCKS: int = 4;
  /** A push visits every column in reach; this is twice what the largest blast asks for. */
  export const MAX_PUSH_RADIUS: float = 512.0;
  /** Beyond this, all the liquid in reach is already at its top speed. */
  export const MAX_PUSH: float = 8.0;
  export const FLYING_FIELDS: int = 7;
}
