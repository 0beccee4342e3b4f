import { _Simulation } from '../../sim/simulation';
import { _Machine } from './machine';

/** Pours into the lowest open cell of each column, steadily or to hold a level. */
export class _Source extends _Machine {
  /** The y to hold the surface at, in cells; NAN to pour steadily. */
  level: float = NAN;
  /** In cells a step. A steady pour with one is thrown from the middle of its cells. */
  velocity: Vector2 = Vector2.ZERO;

  act(sim: _Simulation): void {
    if (is_nan(this.level)) this._serve_all(sim);
  }

  /** A level is restored after the step, or the step's outflow would show as a notch in a river. */
  follow_up(sim: _Simulation): void {
    if (!is_nan(this.level)) this._serve_all(sim);
  }

  // What one column cannot take passes to the next, and the columns take turns at being first.
  private _serve_all(sim: _Simulation): void {
    this.renew_allowance();
    const spouts: Vector2i[] = this._spouts(sim);
    const count: int = spouts.size();
    for (const index of range(count)) {
      const share: float = maxf(0.0, this.allowance) / (count - index);
      const done: float = this._serve(sim, spouts[(sim.steps + index) % count], share);
      this.allowance -= absf(done);
      this.moved += done;
    }
  }

  private _spouts(sim: _Simulation): Vector2i[] {
    const found: Vector2i[] = [];
    const served: Dictionary<int, boolean> = Dictionary<int, boolean>();
    for (const index of range(this.parts.size() - 1, -1, -1)) {
      const part: Rect2i = this.parts[index];
      for (const x of range(part.position.x, part.end.x)) {
        let y: int = served.has(x) ? part.position.y - 1 : part.end.y - 1;
        while (y >= part.position.y && sim.grid.is_solid(x, y)) y -= 1;
        if (y < part.position.y) continue;
        served.set(x, true);
        found.append(Vector2i(x, y));
      }
    }
    found.sort();
    return found;
  }

  // Moves at most `share`. Returns what was poured, or less than 0 for what was taken.
  private _serve(sim: _Simulation, cell: Vector2i, share: float): float {
    if (is_nan(this.level)) {
      if (this.velocity === Vector2.ZERO) return sim.pour(cell.x, cell.y, share, this.liquid);
      return sim.throw_liquid(cell.x + 0.5, cell.y + 0.5, this.velocity.x, this.velocity.y, share, this.liquid);
    }
    const lack: float = sim.surface_at(cell.x, cell.y) - this.level;
    if (absf(lack) < _Source.NEAR_ENOUGH) return 0.0;
    const amount: float = minf(share, lack === INF ? 1.0 : absf(lack));
    return lack > 0.0 ? sim.pour(cell.x, cell.y, amount, this.liquid) : -sim.take(cell.x, cell.y, amount, this.liquid);
  }
}

export namespace _Source {
  /** A surface this many cells from the level is left alone, so that the lake can sleep. */
  export const NEAR_ENOUGH: float = 0.02;
}
