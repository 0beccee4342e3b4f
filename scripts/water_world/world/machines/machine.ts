import { _Simulation } from '../../sim/simulation';
import { _Terrain } from '../../terrain/terrain';

/**
 * What a region does in each step. Its node sets it up before a frame's steps, and it then runs wherever they do, so it
 * touches nothing but the simulation and itself.
 */
export class _Machine extends RefCounted {
  /** The node sets these. A machine that is not active is passed over. */
  active: boolean = false;
  cells: Rect2i = Rect2i();
  /** An index, or -1 for any. */
  liquid: int = -1;
  /** The length of a step. */
  seconds: float = 0.0;
  /** In cells a second. */
  rate: float = 0.0;
  /** See `_Settings.unit`. */
  unit: float = 0.0;

  /** The parts of `cells` that are loaded, one for each chunk, by column and then by row. Only these cost time. */
  parts: Rect2i[] = [];
  /** All that it has moved. */
  moved: float = 0.0;
  /** What it may still move. */
  allowance: float = 0.0;

  /** Returns whether there is anything to work on. */
  fit_to(terrain: _Terrain): boolean {
    this.find_parts(terrain);
    return !this.parts.is_empty();
  }

  find_parts(terrain: _Terrain): void {
    this.parts = terrain.loaded_parts(this.cells);
    if (this.liquid >= terrain.sim.liquids.count) this.parts.clear();
  }

  /** Before the liquid moves. */
  act(_sim: _Simulation): void {}

  /** After it has moved. */
  follow_up(_sim: _Simulation): void {}

  /** Adds a step's amount. STEPPED and BINARY move liquid only in whole units, so under them it saves up for one. */
  renew_allowance(): void {
    this.allowance = minf(this.allowance, this.unit) + this.rate * this.seconds;
  }
}
