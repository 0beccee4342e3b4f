import { _Mirror } from '../net/client/mirror';
import { _ChunkStore } from '../save/chunk_store';
import { _Fingerprint } from '../save/fingerprint';
import { _Snapshot } from '../save/snapshot';
import { _Amount } from '../sim/amount';
import { _Grid } from '../sim/grid';
import { _Simulation } from '../sim/simulation';
import { _Rubble } from '../terrain/destruction/rubble';
import { _Extent } from '../terrain/extent';
import { _Gaps } from '../terrain/gaps';
import { _ChunkLoader } from '../terrain/streaming/chunk_loader';
import { _ChunkTiles } from '../terrain/streaming/chunk_tiles';
import { _Records } from '../terrain/streaming/records';
import { _Streamer } from '../terrain/streaming/streamer';
import { _Terrain } from '../terrain/terrain';
import { _TileMarks } from '../terrain/tile_marks';
import { _TilePoller } from '../terrain/tile_poller';
import { _Layers } from '../terrain/tiles/layers';
import { _LiquidSet } from './liquid_set';
import { _Settings } from './settings';

/** A simulation and the terrain around it, for one choice of settings. Other settings, or a load, make a new one. */
export class _State extends RefCounted {
  liquid_set!: _LiquidSet;
  layers!: _Layers;
  sim!: _Simulation;
  terrain!: _Terrain;
  loader!: _ChunkLoader;
  poller!: _TilePoller;
  gaps!: _Gaps;
  marks!: _TileMarks;
  /** Null unless chunks follow the viewers. */
  streamer: _Streamer | null = null;
  rubble: _Rubble = new _Rubble();
  /** Empty when the world is endless, or has no cells. */
  bounds: Rect2i = Rect2i();
  /** The accounts of the states before this one. */
  carried: Dictionary<string, float> = Dictionary<string, float>();

  private _rule: int = 0;

  static create(settings: _Settings, liquids: _LiquidSet, terrain_layers: _Layers, cells: Rect2i): _State {
    const state: _State = new _State();
    state.liquid_set = liquids;
    state.layers = terrain_layers;
    state.bounds = cells;
    state._rule = settings.flow_rule;
    if (settings.mirrored) state.sim = _Mirror.empty(settings.chunk_size, liquids.table);
    else state.sim = _Simulation.create(settings.chunk_size, settings.flow_rule, liquids.table);
    state.sim.tiles.side = terrain_layers.per_tile;
    state.terrain = _Terrain.create(state.sim, terrain_layers);
    state.terrain.streamed = settings.is_streamed();
    state.terrain.area = state.terrain.streamed && !cells.has_area() ? _Extent.everywhere() : cells;
    if (cells.has_area())
      state.sim.set_bounds(cells.position.x, cells.position.y, cells.size.x, cells.size.y, settings.drains());
    state.loader = _ChunkLoader.create(state.terrain);
    state.loader.store = _ChunkStore.create(settings.chunk_size);
    state.loader.liquid_count = liquids.held;
    state.gaps = _Gaps.create(state.terrain);
    state.marks = _TileMarks.create(state.terrain, settings.mirrored ? PackedStringArray() : liquids.marks);
    state.poller = _TilePoller.create(state.terrain);
    if (state.terrain.streamed && settings.cell_source !== null) {
      state.loader.source = settings.cell_source;
      state.terrain.generated_layer = terrain_layers.placement;
      if (!settings.manual_loading && !settings.mirrored)
        state.streamer = _Streamer.create(state.terrain, state.loader);
    }
    state.tune(settings);
    return state;
  }

  /** Takes up the settings that need no new state. */
  tune(settings: _Settings): void {
    this.sim.set_flow_speed(settings.flow_speed);
    this.liquid_set.give_tiles(this.sim.liquids);
    this.sim.step_seconds = 1.0 / settings.steps_per_second;
    this.sim.set_throw_scale(settings.throw_scale);
    this.sim.set_trapped_air(settings.trapped_air);
    if (this.streamer === null) return;
    this.streamer.margin = settings.load_margin;
    this.streamer.budget = settings.load_budget;
  }

  /** Fills a new state. The snapshot is already in this state's chunk size and liquids. */
  restore(snapshot: _Snapshot): void {
    const streamed: boolean = this.terrain.streamed;
    this.loader.store = snapshot.store;
    this.loader.load_all(streamed ? snapshot.loaded : this.loader.missing_in(this.terrain.chunk_limits()));
    this.loader.store.decoded.clear();
    if (!streamed) this.loader.store = _ChunkStore.create(this.terrain.size);
    this.sim.steps = snapshot.steps;
    this.marks.refresh();
    if (!snapshot.solver.is_empty() && snapshot.fingerprint === _Fingerprint.of(this.sim, this._rule))
      this.sim.restore_solver_state(snapshot.solver);
    this.rubble.pieces = snapshot.rubble;
    this.rubble.wake();
  }

  /** For the next state of this world, whose layers keep their tiles. */
  capture(): _Snapshot {
    this.loader.finish();
    const taken: _Snapshot = this._snapshot(_Fingerprint.of(this.sim, this._rule));
    for (const key of this.terrain.chunks.keys()) taken.store.put(this.loader.capture(key, false));
    return taken;
  }

  /** For a save. The store's totals are not kept, and nothing in it is shared with the world. */
  capture_records(): _Snapshot {
    this.loader.finish();
    _Records.renew(this.terrain, _Records.due(this.terrain));
    const digests: PackedInt64Array = PackedInt64Array(this.terrain.digests.values());
    const taken: _Snapshot = this._snapshot(_Fingerprint.from_digests(this.sim, this._rule, digests));
    taken.live_keys = PackedInt64Array(this.terrain.records.keys());
    taken.live_records.assign(this.terrain.records.values());
    return taken;
  }

  /** Makes a bounded world larger, and leaves what it has as it is. */
  grow(larger: Rect2i): void {
    const strips: Rect2i[] = _Extent.between(larger.grow(1), this.bounds.grow(1));
    this.bounds = larger;
    this.sim.set_bounds(larger.position.x, larger.position.y, larger.size.x, larger.size.y, this.sim.grid.drains);
    this.terrain.grow(larger);
    const keys: PackedInt64Array = PackedInt64Array();
    for (const strip of strips) keys.append_array(this.loader.missing_in(this.terrain.chunks_under(strip)));
    this.loader.load_all(keys);
  }

  /** Leaves the layers as the user made them, ready for the next state. */
  close(): void {
    this.loader.finish();
    for (const key of this.terrain.chunks.keys()) {
      if (this.terrain.streamed) _ChunkTiles.take_back(this.terrain, key);
      this.loader.events.append_array(PackedInt32Array([_Grid.key_x(key), _Grid.key_y(key), _ChunkLoader.UNLOADED]));
    }
    this.layers.release();
  }

  loaded_keys(): PackedInt64Array {
    const keys: PackedInt64Array = PackedInt64Array(this.terrain.chunks.keys());
    keys.sort();
    return keys;
  }

  is_settled(): boolean {
    this.marks.refresh();
    return !this.rubble.has_work(this.sim) && this.sim.is_settled();
  }

  total(liquid: int): float {
    return liquid < this.liquid_set.held ? this.sim.total(liquid) + this.loader.store.total(liquid) : 0.0;
  }

  /** Everything that has entered or left the world, all liquids together. */
  accounts(): Dictionary<string, float> {
    const sums: Dictionary<string, float> = Dictionary<string, float>();
    sums.set('generated', this.loader.generated);
    sums.set('restored', 0.0);
    for (const account of _State.LEDGER)
      sums.set(account, _Amount.sum(this.sim.ledger.get(account) as PackedFloat64Array));
    for (const earlier of this.carried.keys()) sums.set(earlier, sums.get(earlier) + this.carried.get(earlier));
    return sums;
  }

  carry(account: string, amount: float): void {
    this.carried.set(account, this.carried.get(account, 0.0) + amount);
  }

  private _snapshot(fingerprint: int): _Snapshot {
    this.marks.refresh();
    const taken: _Snapshot = new _Snapshot();
    taken.store = this.loader.store.copy();
    taken.cells_per_tile = this.layers.per_tile;
    taken.loaded = this.loaded_keys();
    taken.names = this.liquid_set.names();
    taken.x = this.bounds.position.x;
    taken.y = this.bounds.position.y;
    taken.width = this.bounds.size.x;
    taken.height = this.bounds.size.y;
    taken.steps = this.sim.steps;
    taken.rubble = this.rubble.pieces.duplicate();
    taken.fingerprint = fingerprint;
    taken.solver = this.sim.solver_state();
    return taken;
  }
}

export namespace _State {
  export const LEDGER: string[] = ['added', 'produced', 'removed', 'drained', 'crushed', 'evaporated', 'reacted'];
}
