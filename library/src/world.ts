import { _Caves } from '../../scripts/water_world/generation/caves';
import { _CellSource } from '../../scripts/water_world/generation/cell_source';
import { _TileNumber } from '../../scripts/water_world/generation/tile_number';
import { _ChunkStore } from '../../scripts/water_world/save/chunk_store';
import { _Patch } from '../../scripts/water_world/save/patch';
import { _Snapshot } from '../../scripts/water_world/save/snapshot';
import { _Conduction } from '../../scripts/water_world/sim/conduction';
import { _Grid } from '../../scripts/water_world/sim/grid';
import { _Simulation } from '../../scripts/water_world/sim/simulation';
import { makeCaves } from './caves';
import type { CaveOptions } from './caves';
import { checkNumber, checkType, checkWhole } from './checks';
import { chunksAround, Level } from './level';
import type { Cell } from './level';
import { readSave, writeSave } from './saves';
import { checkedOptions, checkedRectangle } from './settings';
import type { Rectangle, Settings, Setup, Size } from './settings';

const MAX_STEPS = 10_000_000;
const MAX_RADIUS = 128;
/** An explosion pushes liquid this many times as far as it destroys. */
const PUSH_REACH = 2;

/**
 * The addon's simulation, with no Godot. The same calls give the same bits as on a WaterWorld.
 *
 * Places and lengths are in cells, and y points down. An amount of 1 fills a cell. A liquid is its index in `liquids`.
 * Bad input throws, and changes nothing. Outside the bounds a question finds a dry wall, and an edit throws.
 */
export class World {
  private readonly setup: Setup;
  private level: Level;

  constructor(options: Size & Settings) {
    const { bounds, setup } = checkedOptions(options);
    this.setup = setup;
    this.level = new Level(setup, this.emptySnapshot(bounds));
  }

  /** A world of whatever size a save has. `settings` must list the liquids that it holds. */
  static fromSave(bytes: Uint8Array | ArrayBuffer, settings: Settings = {}): World {
    const world = new World({ ...settings, width: 1, height: 1 });
    world.loadState(bytes);
    return world;
  }

  /** The cells simulated. A load replaces them with the save's. Of no area after loading an endless world. */
  get bounds(): Rectangle {
    return { ...this.level.bounds };
  }

  /** The steps run. Godot runs 60 in a second. */
  get steps(): number {
    return this.level.open().steps;
  }

  step(count: number = 1): void {
    checkWhole('The count of steps', count, 0, MAX_STEPS);
    const idle = count - this.run(count);
    this.level.open().steps += idle;
  }

  /** Steps until the liquid rests, but at most `limit` times. Returns whether it rests. */
  settle(limit: number = 4000): boolean {
    checkWhole('The limit of steps', limit, 0, MAX_STEPS);
    this.run(limit);
    return this.isSettled();
  }

  /** Whether all liquid is at rest, and no rubble is falling. */
  isSettled(): boolean {
    return this.level.isSettled();
  }

  /** Makes a cell solid or open, whatever its tile. Liquid in the cell is pushed aside. */
  setSolid(x: number, y: number, solid: boolean): void {
    this.checkCell(x, y);
    checkType('solid', solid, 'boolean');
    this.level.setOverride(x, y, solid ? _Patch.SOLID : _Patch.OPEN);
  }

  isSolid(x: number, y: number): boolean {
    return !this.holds(x, y) || this.level.open().grid.is_solid(x, y);
  }

  /** Adds what fits in one cell, and returns that. */
  addLiquid(x: number, y: number, amount: number, liquid: number = 0): number {
    return this.openToMove(x, y, amount, liquid, 0).add(x, y, amount, liquid);
  }

  /** Removes up to `amount` from one cell, and returns what was removed. */
  removeLiquid(x: number, y: number, amount: number): number {
    return this.openToMove(x, y, amount, 0, 0).remove(x, y, amount);
  }

  /** Empties a bucket: what does not fit in the cell goes to the nearest room. Returns what was poured. */
  pour(x: number, y: number, amount: number, liquid: number = 0): number {
    return this.openToMove(x, y, amount, liquid, 0).pour(x, y, amount, liquid);
  }

  /** Adds liquid in flight at a point, with a velocity in cells a step. Returns how much there was room for. */
  throwLiquid(x: number, y: number, speedX: number, speedY: number, amount: number, liquid: number = 0): number {
    for (const [name, value] of Object.entries({ x, y, speedX, speedY })) checkNumber(name, value);
    return this.openToMove(floori(x), floori(y), amount, liquid, 0).throw_liquid(x, y, speedX, speedY, amount, liquid);
  }

  /** Fills a bucket from the body of liquid that the cell is in; -1 takes any liquid. Returns what was taken. */
  take(x: number, y: number, amount: number, liquid: number = -1): number {
    return this.openToMove(x, y, amount, liquid, -1).take(x, y, amount, liquid);
  }

  /** From 0 to 1: one liquid in a cell, or all of them for -1. Films and falling liquid count. */
  getAmount(x: number, y: number, liquid: number = -1): number {
    this.checkLiquid(liquid, -1);
    if (!this.holds(x, y)) return 0;
    const sim = this.level.open();
    const gas = liquid < 0 && sim.gases !== null ? sim.gases.amount_at(x, y) : 0;
    return Math.min(1, sim.amount_at(x, y, liquid) + gas);
  }

  /** The liquid that there is most of in a cell, or -1 when there is none. */
  getLiquid(x: number, y: number): number {
    const amounts = range(this.setup.names.length).map((liquid: number) => this.getAmount(x, y, liquid));
    const most = Math.max(...amounts);
    return most > 0 ? amounts.indexOf(most) : -1;
  }

  /** The exact amount of a liquid, or of all for -1. */
  getTotalAmount(liquid: number = -1): number {
    this.checkLiquid(liquid, -1);
    return this.level.open().total(liquid) + this.level.store.total(liquid);
  }

  /** The amount of a liquid, or of all for -1, in a rectangle. */
  getAmountIn(cells: Rectangle, liquid: number = -1): number {
    return this.getAmounts(cells, liquid).reduce((sum, amount) => sum + amount, 0);
  }

  /** The amount of a liquid, or of all for -1, in each cell of a rectangle, row by row. */
  getAmounts(cells: Rectangle, liquid: number = -1): Float64Array {
    const { x, y, width, height } = checkedRectangle({ ...cells }, 0);
    this.checkLiquid(liquid, -1);
    const amounts = new Float64Array(width * height);
    if (amounts.length > 0) amounts.set([...this.level.open().read(x, y, width, height).summed(liquid)]);
    return amounts;
  }

  /** Whether standing liquid joins two cells. */
  areConnected(x: number, y: number, otherX: number, otherY: number): boolean {
    const inside = [this.holds(x, y), this.holds(otherX, otherY)];
    return !inside.includes(false) && _Conduction.are_connected(this.level.open().rule, x, y, otherX, otherY);
  }

  /** The y of the surface above or below a cell, with no solid between. Infinity when there is none. */
  getSurfaceY(x: number, y: number): number {
    return this.holds(x, y) ? this.level.open().surface_at(x, y) : Infinity;
  }

  /** The velocity of the liquid in a cell, in cells a step. */
  getFlow(x: number, y: number): { x: number; y: number } {
    const sim = this.level.open();
    return this.holds(x, y) ? { x: sim.flow_x(x, y), y: sim.flow_y(x, y) } : { x: 0, y: 0 };
  }

  /** Opens the solid cells whose centres are within `radius`, up to 128, of a point. Returns how many. */
  destroyTerrain(x: number, y: number, radius: number): number {
    return this.dig(x, y, radius).length;
  }

  /** Like `destroyTerrain`, and also throws the liquid and leaves rubble. */
  explode(x: number, y: number, radius: number, strength: number = 1): number {
    checkNumber('strength', strength, 0);
    const opened = this.dig(x, y, radius);
    const side = this.level.tileSide();
    for (const cell of opened.filter((each) => each.x % side === 0 && each.y % side === 0)) {
      const place = { x: cell.x / side, y: cell.y / side };
      if (_Caves.scatter(place.x + this.steps, place.y) < this.setup.rubbleShare * 65521)
        this.level.rubble.add(place as Vector2i, _TileNumber.ANY_SOLID);
    }
    if (radius > 0 && strength > 0) this.level.open().push(x, y, PUSH_REACH * radius, strength);
    this.level.open().blast(x, y, radius, strength);
    return opened.length;
  }

  /** Makes a wave. A `strength` of 1 is that of a blast. */
  splash(x: number, y: number, radius: number, strength: number): void {
    this.checkCircle(x, y, radius);
    checkNumber('strength', strength, 0);
    if (radius > 0 && strength > 0) this.level.open().push(x, y, radius, strength);
  }

  /** Replaces all terrain and liquid with caves and lakes, as a WaterGenerator makes them. */
  generate(options: CaveOptions = {}): void {
    const caves = makeCaves(options, this.setup.names.length);
    const { x, y, width, height } = checkedRectangle(this.bounds, 1);
    const snapshot = this.emptySnapshot(this.bounds);
    const size = this.setup.chunkSize;
    for (const key of snapshot.loaded) {
      const patch = _Patch.create(_Grid.key_x(key), _Grid.key_y(key), size);
      const { cells } = patch;
      for (const row of range(Math.max(y, cells.y), Math.min(y + height, cells.y + size))) {
        for (const column of range(Math.max(x, cells.x), Math.min(x + width, cells.x + size))) {
          const value = caves.cell_at(column, row);
          if (value > _CellSource.AIR) patch.override_plane()[cells.index(column, row)] = _Patch.SOLID;
          else if (value < _CellSource.AIR) cells.plane(-1 - value)[cells.index(column, row)] = 1;
        }
      }
      snapshot.store.put(patch);
    }
    this.level = new Level(this.setup, snapshot);
  }

  /** A save that `WaterWorld.load_state` opens. The tiles of a save that was loaded are still in it. */
  saveState(): Uint8Array {
    return writeSave(this.level.capture(), this.setup);
  }

  /** Opens what `saveState` or `WaterWorld.save_state` wrote, and takes its bounds. */
  loadState(bytes: Uint8Array | ArrayBuffer): void {
    this.level = new Level(this.setup, readSave(bytes, this.setup));
  }

  // Returns how many steps it ran before the world came to rest.
  private run(most: number): number {
    let done = 0;
    for (; done < most && !this.isSettled(); done++) {
      const reacted = this.level.step();
      for (const at of range(0, reacted.size(), 3)) this.setup.onReacted(reacted[at], reacted[at + 1], reacted[at + 2]);
    }
    return done;
  }

  // Returns the cells opened, from the bottom up.
  private dig(x: number, y: number, radius: number): Cell[] {
    this.checkCircle(x, y, radius);
    this.level.open();
    const opened: Cell[] = [];
    for (const row of range(floori(y + radius), floori(y - radius) - 1, -1)) {
      for (const column of range(floori(x - radius), floori(x + radius) + 1)) {
        const near = Math.hypot(column + 0.5 - x, row + 0.5 - y) <= radius;
        if (near && this.level.holds(column, row)) opened.push(...this.level.destroy(column, row));
      }
    }
    this.level.open();
    return opened;
  }

  private emptySnapshot(bounds: Rectangle): _Snapshot {
    const snapshot = Object.assign(new _Snapshot(), bounds);
    snapshot.store = _ChunkStore.create(this.setup.chunkSize);
    snapshot.loaded = PackedInt64Array(chunksAround(bounds, this.setup.chunkSize));
    return snapshot;
  }

  private holds(x: number, y: number): boolean {
    checkWhole('x', x);
    checkWhole('y', y);
    return this.level.holds(x, y);
  }

  private checkCell(x: number, y: number): void {
    if (this.holds(x, y)) return;
    const { x: left, y: top, width, height } = this.bounds;
    const inside = x >= left && y >= top && x < left + width && y < top + height;
    if (inside || width === 0) throw new RangeError(`The cell (${x}, ${y}) was not loaded when the save was made.`);
    const corners = `(${left}, ${top}) to (${left + width - 1}, ${top + height - 1})`;
    throw new RangeError(`The cell (${x}, ${y}) is out of bounds: the cells are ${corners}.`);
  }

  private checkLiquid(liquid: number, lowest: number): void {
    checkWhole('liquid', liquid, lowest, this.setup.names.length - 1);
  }

  private checkCircle(x: number, y: number, radius: number): void {
    checkNumber('x', x, -_Grid.MAX_COORDINATE, _Grid.MAX_COORDINATE);
    checkNumber('y', y, -_Grid.MAX_COORDINATE, _Grid.MAX_COORDINATE);
    checkNumber('radius', radius, 0, MAX_RADIUS);
  }

  private openToMove(x: number, y: number, amount: number, liquid: number, lowest: number): _Simulation {
    this.checkCell(x, y);
    checkNumber('amount', amount, 0);
    this.checkLiquid(liquid, lowest);
    return this.level.open();
  }
}
