import { _TileNumber } from '../../scripts/water_world/generation/tile_number';
import { _ChunkStore } from '../../scripts/water_world/save/chunk_store';
import { _Fingerprint } from '../../scripts/water_world/save/fingerprint';
import { _Patch } from '../../scripts/water_world/save/patch';
import { _Snapshot } from '../../scripts/water_world/save/snapshot';
import { _Grid } from '../../scripts/water_world/sim/grid';
import { _Simulation } from '../../scripts/water_world/sim/simulation';
import { _Rubble } from '../../scripts/water_world/terrain/destruction/rubble';
import type { Rectangle, Setup } from './settings';

export interface Cell {
  x: number;
  y: number;
}

/** The stand-ins' way to an array that the simulation can take. */
declare function listOf<T>(values: T[]): T[];

/** The keys of the chunks that a world needs: the simulation also works on the cells just outside its bounds. */
export function chunksAround({ x, y, width, height }: Rectangle, size: number): number[] {
  const span = (first: number, count: number): number[] =>
    range(Math.floor((first - 1) / size), Math.floor((first + count) / size) + 1);
  return span(x, width).flatMap((cx) => span(y, height).map((cy) => _Grid.key(cx, cy)));
}

/**
 * A simulation and its terrain. There is no tile map here, so tiles are only carried from a save to the next, and
 * each edit does to the simulation what WaterWorld's does, in the same order. That is what keeps the bits the same.
 */
export class Level {
  readonly rubble: _Rubble = new _Rubble();
  /** Of no area for an endless world. */
  readonly bounds: Rectangle;
  /** The chunks that were not loaded when the save was made. */
  readonly store: _ChunkStore;
  private readonly sim: _Simulation;
  private readonly terrain: Map<number, _Patch> = new Map();
  // Changes of solid cells wait for one another, so that their order does not matter.
  private waiting: PackedInt32Array = PackedInt32Array();

  /** Takes the snapshot over. It is in the setup's chunk size and liquids. */
  constructor(
    private readonly setup: Setup,
    snapshot: _Snapshot,
  ) {
    const { x, y, width, height } = snapshot;
    this.bounds = { x, y, width, height };
    this.store = snapshot.store;
    this.sim = _Simulation.create(setup.chunkSize, setup.rule, setup.table);
    if (width > 0) this.sim.set_bounds(x, y, width, height, setup.drains);
    this.sim.set_flow_speed(setup.flowSpeed);
    this.sim.set_throw_scale(setup.throwScale);
    this.sim.set_trapped_air(setup.trappedAir);
    this.sim.step_seconds = 1 / setup.stepsPerSecond;
    this.sim.tiles.side = snapshot.cells_per_tile;
    this.load([...new Set(snapshot.loaded)].sort((a, b) => a - b));
    this.open().steps = snapshot.steps;
    if (!snapshot.solver.is_empty() && snapshot.fingerprint === _Fingerprint.of(this.sim, this.setup.rule))
      this.sim.restore_solver_state(snapshot.solver);
    this.rubble.pieces = snapshot.rubble;
    this.rubble.wake();
  }

  /** The simulation, with every edit in it. */
  open(): _Simulation {
    if (!this.waiting.is_empty()) this.sim.set_solids(this.waiting);
    this.waiting.clear();
    return this.sim;
  }

  holds(x: number, y: number): boolean {
    return this.sim.grid.contains(x, y) && this.sim.grid.is_loaded(x, y);
  }

  /** `override` is one of `_Patch`'s. */
  setOverride(x: number, y: number, override: number): void {
    const [patch, at] = this.find(x, y);
    patch.override_plane()[at] = override;
    this.waiting.append_array(PackedInt32Array([x, y, Number(Level.isGround(patch, at))]));
  }

  /** In cells. */
  tileSide(): number {
    return this.sim.tiles.side;
  }

  /** Opens a solid cell, and erases the tiles that block it. Returns every cell that this opens. */
  destroy(x: number, y: number): Cell[] {
    const [patch, own] = this.find(x, y);
    if (!Level.isGround(patch, own)) return [];
    const side = patch.is_blocked(own) ? this.tileSide() : 1;
    const cells = range(side * side).map((at) => ({
      x: (x & -side) + (at % side),
      y: (y & -side) + floori(at / side),
    }));
    const opened = cells.filter((cell) => Level.isGround(patch, patch.cells.index(cell.x, cell.y)));
    for (const cell of patch.is_blocked(own) ? cells : []) {
      const at = patch.cells.index(cell.x, cell.y);
      for (const plane of patch.tiles.filter((tiles) => !tiles.is_empty())) plane[at] = _TileNumber.EMPTY;
      if (!patch.blocked.is_empty()) patch.blocked[at] = 0;
    }
    for (const cell of opened) this.setOverride(cell.x, cell.y, _Patch.NO_OVERRIDE);
    return opened;
  }

  /** Runs one step, and returns the reactions in it as x, y, reaction triples. */
  step(): PackedInt32Array {
    const sim = this.open();
    sim.step();
    if (this.rubble.moving) this.rubble.step(sim);
    sim.commit_edits();
    const reacted = sim.take_reactions();
    const { side, changes } = sim.tiles;
    for (const key of changes.keys()) {
      for (const at of range(side * side))
        this.setOverride(_Grid.key_x(key) + (at % side), _Grid.key_y(key) + floori(at / side), _Patch.SOLID);
    }
    changes.clear();
    sim.take_bubbles();
    this.rubble.landed.clear();
    this.open().commit_edits();
    return reacted;
  }

  isSettled(): boolean {
    return !this.rubble.moving && this.open().is_settled();
  }

  capture(): _Snapshot {
    const sim = this.open();
    const snapshot = Object.assign(new _Snapshot(), this.bounds);
    snapshot.store = this.store.copy();
    for (const patch of this.terrain.values()) {
      const cells = sim.read(patch.cx * patch.size, patch.cy * patch.size, patch.size, patch.size);
      snapshot.store.put(Object.assign(new _Patch(), patch, { cells }));
    }
    snapshot.loaded = PackedInt64Array([...this.terrain.keys()]);
    snapshot.loaded.sort();
    snapshot.cells_per_tile = this.tileSide();
    snapshot.steps = sim.steps;
    snapshot.rubble = this.rubble.pieces.duplicate();
    snapshot.fingerprint = _Fingerprint.of(this.sim, this.setup.rule);
    snapshot.solver = sim.solver_state();
    return snapshot;
  }

  private find(x: number, y: number): [_Patch, number] {
    return [this.terrain.get(this.sim.grid.key_at(x, y))!, this.sim.grid.index(x, y)];
  }

  private load(keys: number[]): void {
    const size = this.setup.chunkSize;
    const patches = keys.map((key) => this.store.take(key) ?? _Patch.create(_Grid.key_x(key), _Grid.key_y(key), size));
    for (const [at, patch] of patches.entries()) this.terrain.set(keys[at], patch);
    const [solids, liquids] = [patches.map((patch) => this.solidsOf(patch)), patches.map(({ cells }) => cells)];
    this.sim.load_chunks(listOf(solids), listOf(liquids));
  }

  // Liquid under a solid is loaded, and then pushed aside.
  private solidsOf(patch: _Patch): PackedByteArray {
    const { cells, size } = patch;
    const wet = cells.summed(-1);
    const solid = PackedByteArray();
    solid.resize(size * size);
    for (let at = 0; at < size * size; at++) {
      if (!Level.isGround(patch, at)) continue;
      if (wet[at] > 0)
        this.waiting.append_array(PackedInt32Array([cells.x + (at % size), cells.y + floori(at / size), 1]));
      else solid[at] = 1;
    }
    return solid;
  }

  private static isGround(patch: _Patch, at: number): boolean {
    const override = patch.overrides[at];
    if (override === _Patch.SOLID || override === _Patch.OPEN) return override === _Patch.SOLID;
    return patch.is_blocked(at);
  }
}
