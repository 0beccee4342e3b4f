import { _Cells } from '../../sim/cells';
import { _Conduction } from '../../sim/conduction';
import { _TileNumber } from '../../generation/tile_number';
import { _Grid } from '../../sim/grid';
import { _Patch } from '../../save/patch';
import { _ChunkMap } from '../../terrain/chunk_map';
import { _LayerLink } from '../../terrain/tiles/layer_link';
import { _AreaChecks } from '../area_checks';
import { _Checks } from '../checks';
import { _Extent } from '../../terrain/extent';
import { _State } from '../state';
import { _Calls } from './calls';

/** The questions asked about cells. They load nothing: a chunk that is not loaded is looked up where it is stored. */
export class _Queries extends _Calls {
  // The last chunk looked up, and what it was made from, for callers that go cell by cell.
  private _patch: _Patch | null = null;
  private _record: PackedByteArray = PackedByteArray();
  private _patch_state: int = 0;

  is_solid(cell: Vector2i): boolean {
    const state: _State | null = this.world.open();
    if (state === null) return false;
    const one: Rect2i = Rect2i(cell, Vector2i.ONE);
    if (!state.layers.links.is_empty()) state.terrain.catch_up();
    if (!state.terrain.area.has_point(cell)) return _Extent.is_valid(one) && state.layers.blocked(one)[0] !== 0;
    if (!state.terrain.has_cell(cell)) return state.terrain.is_barred(cell) || this._would_be_solid(state, cell);
    if (!state.layers.links.is_empty()) state.terrain.reread_cell(cell);
    return state.sim.grid.is_solid(cell.x, cell.y);
  }

  amount(cell: Vector2i): float {
    const state: _State | null = this.world.open();
    if (state === null || !state.terrain.area.has_point(cell)) return 0.0;
    if (state.terrain.streamed && !state.terrain.has_cell(cell))
      return minf(1.0, this._read(state, Rect2i(cell, Vector2i.ONE)).total());
    const held: float = state.sim.amount_at(cell.x, cell.y);
    return state.sim.gases === null ? held : minf(1.0, held + state.sim.gases.amount_at(cell.x, cell.y));
  }

  liquid(cell: Vector2i): int {
    const state: _State | null = this.world.open();
    if (state === null || !state.terrain.area.has_point(cell)) return -1;
    const loaded: boolean = !state.terrain.streamed || state.terrain.has_cell(cell);
    if (loaded && state.sim.gases === null) return state.sim.liquid_at(cell.x, cell.y);
    const cells: _Cells = this._read(state, Rect2i(cell, Vector2i.ONE));
    let most: int = -1;
    for (const each of cells.present()) {
      if (cells.total(each) > (most < 0 ? 0.0 : cells.total(most))) most = each;
    }
    return most;
  }

  are_connected(one: Vector2i, other: Vector2i): boolean {
    const state: _State | null = this.world.open_fully();
    if (state === null || !state.terrain.area.has_point(one) || !state.terrain.area.has_point(other)) return false;
    return _Conduction.are_connected(state.sim.rule, one.x, one.y, other.x, other.y);
  }

  connected(cell: Vector2i): Rect2i[] {
    const columns: Rect2i[] = [];
    const state: _State | null = this.world.open_fully();
    if (state === null || !state.terrain.area.has_point(cell)) return columns;
    const body: PackedInt32Array = _Conduction.body_at(state.sim.rule, cell.x, cell.y);
    for (const at of range(0, body.size(), 3))
      columns.append(Rect2i(body[at], body[at + 1], 1, body[at + 2] - body[at + 1] + 1));
    return columns;
  }

  total(which: int): float {
    const state: _State | null = this.open_for(which);
    return state === null ? 0.0 : state.total(which);
  }

  amount_in(area: Rect2i, which: int): float {
    const state: _State | null = this.open_for(which);
    if (state === null) return 0.0;
    const part: Rect2i = _Extent.within(area, state.terrain.area);
    return part.has_area() && _AreaChecks.area(part) ? this._read(state, part).total(which) : 0.0;
  }

  amounts_in(area: Rect2i, which: int): PackedFloat32Array {
    const amounts: PackedFloat32Array = PackedFloat32Array();
    const state: _State | null = this.open_for(which);
    if (state === null || !_AreaChecks.area(area) || !area.has_area()) return amounts;
    amounts.resize(area.get_area());
    const plane: PackedFloat64Array = this._read(state, area).summed(which);
    for (const at of range(plane.size())) amounts[at] = plane[at];
    return amounts;
  }

  /** The state, or null after an error when `which` is neither -1 nor a liquid. */
  open_for(which: int): _State | null {
    let state: _State | null = this.world.open();
    if (state !== null && which >= state.liquid_set.liquids.size()) state = this.world.open_fully();
    return state !== null && _Checks.liquid(which, state.liquid_set.liquids.size(), -1) ? state : null;
  }

  statistics(frame_usec: int): Dictionary {
    const stats: Dictionary = Dictionary();
    const state: _State | null = this.world.open();
    if (state === null) return stats;
    stats.set('steps', state.sim.steps);
    stats.set('step_usec', this.world.worker.step_usec);
    stats.set('frame_usec', frame_usec);
    stats.set('loaded_chunks', state.terrain.chunks.size());
    stats.set('awake_chunks', state.sim.awake_chunks().size());
    stats.set('stored_chunks', state.loader.store.records.size());
    stats.set('stored_bytes', state.loader.store.bytes);
    stats.set('polled_cells', state.poller.cells_polled);
    stats.set('meshes_rebuilt', this.world.presenter === null ? 0 : this.world.presenter.canvas.meshes_rebuilt());
    stats.merge(state.accounts() as unknown as Dictionary);
    return stats;
  }

  private _read(state: _State, area: Rect2i): _Cells {
    const cells: _Cells = state.sim.read(area.position.x, area.position.y, area.size.x, area.size.y);
    if (state.loader.store.records.is_empty()) return cells;
    for (const key of state.loader.missing_in(state.terrain.chunks_under(area))) {
      if (!state.loader.store.records.has(key)) continue;
      const stored: _Cells = this._look_up(state, key, false).cells;
      const part: Rect2i = area.intersection(Rect2i(stored.x, stored.y, stored.width, stored.height));
      for (const each of stored.present()) {
        const plane: PackedFloat64Array = cells.plane(each);
        const held: PackedFloat64Array = stored.amounts[each];
        for (const y of range(part.position.y, part.end.y)) {
          for (const x of range(part.position.x, part.end.x)) plane[cells.index(x, y)] = held[stored.index(x, y)];
        }
      }
    }
    return cells;
  }

  private _would_be_solid(state: _State, cell: Vector2i): boolean {
    const patch: _Patch = this._look_up(state, state.terrain.key_at(cell), true);
    const at: int = patch.cells.index(cell.x, cell.y);
    const forced: int = patch.overrides.is_empty() ? _Patch.NO_OVERRIDE : patch.overrides[at];
    if (forced === _Patch.SOLID || forced === _Patch.OPEN) return forced === _Patch.SOLID;
    const fresh: boolean = this._record.is_empty();
    for (const layer of range(state.layers.links.size())) {
      const link: _LayerLink = state.layers.links[layer];
      if (!link.is_usable()) continue;
      const corner: Vector2i = link.corner_of(link.own(cell));
      const recorded: boolean = layer < patch.tiles.size() && !patch.tiles[layer].is_empty();
      const kept: int = recorded ? patch.tiles[layer][patch.cells.index(corner.x, corner.y)] : _TileNumber.KEEP;
      const present: int = link.tile_at(cell);
      const tile: int = kept === _TileNumber.KEEP || (fresh && present !== _TileNumber.EMPTY) ? present : kept;
      if (tile !== _TileNumber.EMPTY && link.rules!.shape_of(tile).blocked.has(gd.ops.sub(cell, corner))) return true;
    }
    return false;
  }

  // `completed` asks the generator for the cells that are not stored.
  private _look_up(state: _State, key: int, completed: boolean): _Patch {
    const record: PackedByteArray = state.loader.store.records.get(key, PackedByteArray());
    const made_from: int = hash([state.get_instance_id(), completed, Engine.get_process_frames()]);
    const last: _Patch | null = this._patch;
    if (
      last !== null &&
      _Grid.key(last.cx, last.cy) === key &&
      record === this._record &&
      made_from === this._patch_state
    )
      return last;
    const stored: _Patch | null = state.loader.store.peek(key);
    const patch: _Patch = completed ? state.loader.complete(_ChunkMap.coords_of(key), stored) : stored!;
    this._patch = patch;
    this._record = record;
    this._patch_state = made_from;
    return patch;
  }
}
