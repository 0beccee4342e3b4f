import { _Amount } from '../../sim/amount';
import { _Cells } from '../../sim/cells';
import { _Liquids } from '../../sim/liquids';
import { _Patch } from '../../save/patch';
import { _Simulation } from '../../sim/simulation';
import { _AreaChecks } from '../area_checks';
import { _Checks } from '../checks';
import { _Barrier } from '../../terrain/barrier';
import { _Extent } from '../../terrain/extent';
import { _State } from '../state';
import { _Calls } from './calls';

/** The calls that change cells, with their checks. */
export class _Edits extends _Calls {
  set_override(cell: Vector2i, value: int): void {
    const state: _State | null = this._reach(Rect2i(cell, Vector2i.ONE), 0, true);
    if (state === null) return;
    if (value === _Patch.NO_OVERRIDE) state.terrain.read_tiles(Rect2i(cell, Vector2i.ONE));
    state.terrain.set_override(cell, value);
  }

  /** `spills` lets what does not fit in the cell go to the nearest room. */
  add(cell: Vector2i, amount: float, liquid: int, spills: boolean): float {
    if (!_Checks.amount(amount) || !this._holds(liquid)) return 0.0;
    const state: _State | null = this._reach(Rect2i(cell, Vector2i.ONE), spills ? _Edits.SPILL_REACH : 1);
    if (state === null) return 0.0;
    this._reread(state, Rect2i(cell, Vector2i.ONE));
    return spills ? state.sim.pour(cell.x, cell.y, amount, liquid) : state.sim.add(cell.x, cell.y, amount, liquid);
  }

  /** The point is in cells, and the velocity in cells a step. */
  launch(at: Vector2, velocity: Vector2, amount: float, liquid: int): float {
    if (!_Checks.amount(amount) || !this._holds(liquid)) return 0.0;
    const cell: Rect2i = Rect2i(_Extent.coordinate(at.x), _Extent.coordinate(at.y), 1, 1);
    const state: _State | null = this._reach(cell, _Edits.SPILL_REACH);
    if (state === null) return 0.0;
    this._reread(state, cell);
    return state.sim.throw_liquid(at.x, at.y, velocity.x, velocity.y, amount, liquid);
  }

  remove(cell: Vector2i, amount: float): float {
    const state: _State | null = _Checks.amount(amount) ? this._reach(Rect2i(cell, Vector2i.ONE), 0) : null;
    return state === null ? 0.0 : state.sim.remove(cell.x, cell.y, amount);
  }

  take(cell: Vector2i, amount: float, liquid: int): float {
    if (!_Checks.amount(amount) || (liquid !== -1 && !this._holds(liquid))) return 0.0;
    const state: _State | null = this._reach(Rect2i(cell, Vector2i.ONE), _Edits.SPILL_REACH);
    return state === null ? 0.0 : state.sim.take(cell.x, cell.y, amount, liquid);
  }

  set_amounts(area: Rect2i, amounts: PackedFloat32Array, liquid: int): Error {
    if (!_AreaChecks.area(area) || !this._holds(liquid) || !_Edits._are_amounts(amounts, area))
      return Error.ERR_INVALID_PARAMETER;
    const needed: Rect2i = this._needed_part(area, amounts);
    if (!needed.has_area()) return Error.OK;
    const state: _State | null = this._reach(needed, 1);
    if (state === null) return Error.ERR_PARAMETER_RANGE_ERROR;
    this._reread(state, needed);
    const several: boolean = state.total(-1) > state.total(liquid);
    let cells: _Cells = _Cells.create(area.position.x, area.position.y, area.size.x, area.size.y);
    if (several) cells = state.sim.read(cells.x, cells.y, cells.width, cells.height);
    while (cells.amounts.size() <= liquid) cells.amounts.append(PackedFloat64Array());
    cells.amounts[liquid] = PackedFloat64Array(Array(amounts));
    if (several) _Edits._make_room(cells, liquid, state.sim.liquids);
    state.sim.write(cells);
    return Error.OK;
  }

  refresh_tiles(cells: Rect2i): void {
    let state: _State | null = this.world.open_fully();
    if (state === null) return;
    if (!cells.has_area() || !state.terrain.area.encloses(_Extent.within(cells, _Extent.everywhere()))) {
      state = this.world.grow_bounds();
    }
    const area: Rect2i = cells.has_area() ? _Extent.within(cells, _Extent.everywhere()) : state.terrain.area;
    state.layers.forget_runtime_tiles();
    if (!cells.has_area()) state.terrain.read_all_tiles();
    for (const key of cells.has_area() ? state.terrain.loaded_in(area.grow(state.layers.reach)) : PackedInt64Array())
      state.terrain.read_tiles(state.terrain.area_of(key));
    state.terrain.commit();
  }

  /** Works before the state is built, so that a barrier is in place when the water first settles. */
  set_barrier(id: int, cells: Rect2i, mask: PackedByteArray): void {
    const area: Rect2i = _Extent.within(cells, _Extent.everywhere());
    const barrier: _Barrier = _Barrier.create(mask.is_empty() || !area.has_area() ? area : cells, mask);
    const state: _State | null = this.world.state === null ? null : this.world.open();
    if (state !== null) state.terrain.set_barrier(id, barrier);
    else if (area.has_area()) this.world.maker.barriers.set(id, barrier);
    else this.world.maker.barriers.erase(id);
  }

  allows_rule(rule: int): boolean {
    if (!_Checks.whole('flow_rule', rule, 0, _Simulation.SOURCE_BLOCKS)) return false;
    const state: _State | null = this.world.state === null || Engine.is_editor_hint() ? null : this.world.open();
    if (state === null || rule === _Simulation.PRESSURE || state.total(-1) === state.total(0)) return true;
    return _Checks.fail('flow_rule stays PRESSURE: the others hold only liquid 0, and this world has more.');
  }

  allows_cells_per_tile(count: int, present: int): boolean {
    if (count !== 1 && count !== 2 && count !== 4 && count !== 8)
      return _Checks.fail(`cells_per_tile must be 1, 2, 4 or 8, but is ${count}.`);
    const state: _State | null = this.world.state === null || Engine.is_editor_hint() ? null : this.world.open();
    if (state === null || count === present) return true;
    const empty: boolean =
      state.total(-1) === 0.0 && state.loader.store.records.is_empty() && state.terrain.edits.is_empty();
    return (
      empty || _Checks.fail(`cells_per_tile stays ${present}: set it before the world has liquid or has been edited.`)
    );
  }

  // A chunk at the edge reaches past the bounds, and may be written whole as long as it is dry there.
  private _needed_part(area: Rect2i, amounts: PackedFloat32Array): Rect2i {
    const within: Rect2i = area.intersection(this.world.state!.terrain.area);
    if (within === area) return area;
    for (const at of range(amounts.size())) {
      const cell: Vector2i = Vector2i(at % area.size.x, floori(float(at) / area.size.x));
      if (amounts[at] > 0.0 && !within.has_point(gd.ops.add(area.position, cell))) return area;
    }
    return within;
  }

  private _holds(liquid: int): boolean {
    let state: _State | null = this.world.open();
    if (state !== null && liquid >= state.liquid_set.held) state = this.world.open_fully();
    if (state === null || !_Checks.liquid(liquid, state.liquid_set.liquids.size(), 0)) return false;
    return liquid < state.liquid_set.held || _Checks.fail(`Only the PRESSURE flow rule holds liquid ${liquid}.`);
  }

  // The state, with the cells and `margin` around them loaded; null, after an error, when they cannot be.
  private _reach(cells: Rect2i, margin: int, adds_solids: boolean = false): _State | null {
    let state: _State | null = this.world.is_own() ? this.world.open(adds_solids) : null;
    if (state === null) return null;
    if (!state.terrain.area.has_point(cells.position) || !state.terrain.area.encloses(cells)) {
      this.world.open_fully();
      state = this.world.grow_bounds();
      if (!state.terrain.area.has_point(cells.position) || !state.terrain.area.encloses(cells)) {
        _AreaChecks.outside(_Edits._describe(cells), state.bounds, state.terrain.streamed);
        return null;
      }
    }
    if (!state.terrain.streamed) return state;
    if (state.streamer !== null) state.streamer.demand(cells.grow(margin));
    if (state.loader.missing_in(state.terrain.chunks_under(cells)).is_empty()) return state;
    const remedy: string = state.streamer === null ? 'Call load_chunk() first' : 'Its saved chunk was refused';
    _Checks.fail(`${_Edits._describe(cells)} is not loaded. ${remedy}.`);
    return null;
  }

  // Liquid must not be added to, or start to flow through, tiles that were placed a moment ago.
  private _reread(state: _State, cells: Rect2i): void {
    if (state.layers.links.is_empty()) return;
    const reported: boolean = cells.get_area() > _Edits.MANY_CELLS && this.world.flush_layers();
    state.terrain.catch_up();
    if (cells.size === Vector2i.ONE) state.terrain.reread_cell(cells.position);
    else if (!reported) state.terrain.reread(cells);
    if (state.layers.polled && this.world.settings.poll_budget > 0)
      state.poller.read_around(state.terrain.key_at(cells.position));
  }

  // The other liquids keep what room is left.
  private static _make_room(cells: _Cells, liquid: int, table: _Liquids): void {
    const room: PackedFloat64Array = cells.amounts[liquid].duplicate();
    for (const at of range(room.size())) room[at] = 1.0 - _Amount.snap(room[at]);
    for (const other of cells.present()) {
      const kept: PackedFloat64Array = cells.amounts[other];
      for (const at of range(other === liquid || table.is_gas(other) !== table.is_gas(liquid) ? 0 : kept.size())) {
        kept[at] = minf(kept[at], room[at]);
        room[at] -= kept[at];
      }
    }
  }

  private static _describe(cells: Rect2i): string {
    return cells.size === Vector2i.ONE ? `The cell ${cells.position}` : `The rectangle ${cells}`;
  }

  private static _are_amounts(amounts: PackedFloat32Array, area: Rect2i): boolean {
    if (amounts.size() !== area.get_area()) {
      return _Checks.fail(`The rectangle has ${area.get_area()} cells, but there are ${amounts.size()} amounts.`);
    }
    if (amounts.count(1.0) + amounts.count(0.0) === amounts.size()) return true;
    for (const amount of amounts) {
      if (!(amount >= 0.0 && amount <= 1.0))
        return _Checks.fail(`A cell's amount must be from 0 to 1, but is ${amount}.`);
    }
    return true;
  }
}

export namespace _Edits {
  /** A bucket loads this many cells around it, so that a chunk's border is not in its way. */
  export const SPILL_REACH: int = 8;
  /** For more cells than this, having the layers report their edits early is cheaper than reading the tiles. */
  export const MANY_CELLS: int = 4096;
}
