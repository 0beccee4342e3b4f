import { _Amount } from '../../sim/amount';
import { _TileNumber } from '../../generation/tile_number';
import { _Grid } from '../../sim/grid';
import { _Ledger } from '../../sim/ledger';
import { _ChunkStore } from '../../save/chunk_store';
import { _Snapshot } from '../../save/snapshot';
import { _Simulation } from '../../sim/simulation';
import { _ChunkLoader } from '../../terrain/chunk_loader';
import { _ChunkMap } from '../../terrain/chunk_map';
import { _ChunkTiles } from '../../terrain/chunk_tiles';
import { _Layers } from '../../terrain/layers';
import { _Rubble } from '../../terrain/rubble';
import { _Streamer } from '../../terrain/streamer';
import { _Terrain } from '../../terrain/terrain';
import { _TilePoller } from '../../terrain/tile_poller';
import { WaterReaction } from '../water_reaction';
import { WaterWorld } from '../water_world';
import { _Extent } from './extent';
import { _GeneratorSource } from './generator_source';
import { _Mixture } from './mixture';

/** A simulation and the terrain around it, for one choice of settings. Other settings, or a load, make a new one. */
export class _State extends RefCounted {
  mixture!: _Mixture;
  layers!: _Layers;
  sim!: _Simulation;
  terrain!: _Terrain;
  loader!: _ChunkLoader;
  poller!: _TilePoller;
  /** Null unless chunks follow the viewers. */
  streamer: _Streamer | null = null;
  rubble: _Rubble = new _Rubble();
  /** Empty when the world is endless, or has no cells. */
  bounds: Rect2i = Rect2i();
  /** The accounts of the states before this one. */
  carried: Dictionary<string, float> = Dictionary<string, float>();

  private _rule: int = 0;

  static create(world: WaterWorld, liquids: _Mixture, terrain_layers: _Layers, cells: Rect2i): _State {
    const state: _State = new _State();
    state.mixture = liquids;
    state.layers = terrain_layers;
    state.bounds = cells;
    state._rule = world.flow_rule;
    state.sim = _Simulation.create(world.chunk_size, world.flow_rule, liquids.table);
    state.sim.set_flow_speed(world.flow_speed);
    state.terrain = _Terrain.create(state.sim, terrain_layers);
    state.terrain.streamed = _State.is_streamed(world);
    state.terrain.area = state.terrain.streamed && !cells.has_area() ? _Extent.everywhere() : cells;
    if (cells.has_area()) {
      state.sim.set_bounds(
        cells.position.x,
        cells.position.y,
        cells.size.x,
        cells.size.y,
        world.edges === WaterWorld.Edges.DRAIN,
      );
    }
    state.loader = _ChunkLoader.create(state.terrain);
    state.loader.store = _ChunkStore.create(world.chunk_size);
    state.loader.liquid_count = liquids.held;
    state.poller = _TilePoller.create(state.terrain);
    if (!state.terrain.streamed || world.generator === null) return state;
    const source: _GeneratorSource = new _GeneratorSource();
    source.generator = world.generator;
    state.loader.source = source;
    state.terrain.generated_layer = terrain_layers.placement;
    if (!world.manual_loading) state.streamer = _Streamer.create(state.terrain, state.loader);
    return state;
  }

  /** The editor previews only what is painted. */
  static is_streamed(world: WaterWorld): boolean {
    return (world.generator !== null || world.manual_loading) && !Engine.is_editor_hint();
  }

  /** Fills a new state. The snapshot's store is already in this state's chunk size and liquids; `keys` are to be loaded. */
  restore(snapshot: _Snapshot, keys: PackedInt64Array): void {
    this.loader.store = snapshot.store;
    this.loader.load_all(this.terrain.streamed ? keys : this.loader.missing_in(this.terrain.chunk_limits()));
    if (!this.terrain.streamed) this.loader.store = _ChunkStore.create(this.terrain.size);
    this.sim.steps = snapshot.steps;
    if (!snapshot.solver.is_empty() && snapshot.fingerprint === this._fingerprint())
      this.sim.restore_solver_state(snapshot.solver);
    this.rubble.pieces = snapshot.rubble;
    this.rubble.wake();
  }

  /** `all_tiles` also records the tiles that stay on their layers, as a save of a painted world needs. */
  capture(all_tiles: boolean): _Snapshot {
    this.loader.finish();
    const taken: _Snapshot = new _Snapshot();
    taken.store = this.loader.store.copy();
    for (const key of this.terrain.chunks.keys()) {
      taken.store.put(this.loader.capture(key, all_tiles && !this.terrain.streamed));
    }
    taken.loaded = this.loaded_keys();
    taken.names = this.mixture.names();
    taken.x = this.bounds.position.x;
    taken.y = this.bounds.position.y;
    taken.width = this.bounds.size.x;
    taken.height = this.bounds.size.y;
    taken.steps = this.sim.steps;
    taken.rubble = this.rubble.pieces.duplicate();
    taken.fingerprint = this._fingerprint();
    taken.solver = this.sim.solver_state();
    return taken;
  }

  /** Leaves the layers as the user made them, ready for the next state. */
  close(): void {
    this.loader.finish();
    for (const key of this.terrain.chunks.keys()) {
      if (this.terrain.streamed) _ChunkTiles.take_back(this.terrain, key);
      this.loader.events.append_array(PackedInt32Array([_Grid.key_x(key), _Grid.key_y(key), 0]));
    }
    this.layers.release();
  }

  loaded_keys(): PackedInt64Array {
    const keys: PackedInt64Array = PackedInt64Array(this.terrain.chunks.keys());
    keys.sort();
    return keys;
  }

  is_settled(): boolean {
    return !this.rubble.moving && this.sim.is_settled();
  }

  total(liquid: int): float {
    return liquid < this.mixture.held ? this.sim.total(liquid) + this.loader.store.total(liquid) : 0.0;
  }

  /** Everything that has entered or left the world, all liquids together. */
  accounts(): Dictionary<string, float> {
    const ledger: _Ledger = this.sim.ledger;
    const sums: Dictionary<string, float> = Dictionary<string, float>();
    sums.set('generated', this.loader.generated);
    sums.set('restored', 0.0);
    for (const account of _State.LEDGER) sums.set(account, _Amount.sum(ledger.get(account) as PackedFloat64Array));
    for (const earlier of this.carried.keys()) sums.set(earlier, sums.get(earlier) + this.carried.get(earlier));
    return sums;
  }

  carry(account: string, amount: float): void {
    this.carried.set(account, this.carried.get(account, 0.0) + amount);
  }

  /** The simulation has already made the cell solid. */
  place_stone(cell: Vector2i, reaction: WaterReaction): void {
    const coords: Vector2i = reaction.tile_atlas_coords;
    this.terrain.place(
      cell,
      _TileNumber.of(reaction.tile_source, coords.x, coords.y, reaction.tile_alternative & 0x7fff),
    );
  }

  // Water that slept behind a door must not sleep on in a world where the door is open.
  private _fingerprint(): int {
    let sum: int = hash([this._rule, this.mixture.physics, this.bounds, this.sim.grid.drains]);
    for (const key of this.loaded_keys()) sum = hash([sum, key, this.sim.grid.chunks.get(key)]);
    return sum;
  }

  static coords_of(keys: PackedInt64Array): Vector2i[] {
    const coords: Vector2i[] = [];
    for (const key of keys) coords.append(_ChunkMap.coords_of(key));
    return coords;
  }
}

export namespace _State {
  export const LEDGER: string[] = ['added', 'produced', 'removed', 'drained', 'crushed', 'evaporated', 'reacted'];
}
