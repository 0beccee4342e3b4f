import { _Grid } from '../../sim/grid';
import { _Simulation } from '../../sim/simulation';
import { _Terrain } from '../../terrain/terrain';
import { _Latch } from './latch';
import { _Machine } from './machine';

/** Notes when its open cells flood and dry. */
export class _Sensor extends _Machine {
  flooded_at: float = 0.0;
  dry_at: float = 0.0;
  delay: float = 0.0;
  /** How often it has changed between dry and flooded. Whoever signals clears it. */
  changes: int = 0;
  private _flood: _Latch = new _Latch();

  // With no cell to measure it is dry.
  fit_to(terrain: _Terrain): boolean {
    this.find_parts(terrain);
    return true;
  }

  act(sim: _Simulation): void {
    const filled: float = this.fill(sim);
    // A level lake can end a hair short of a full cell.
    const is_high: boolean = filled > 0.0 && filled >= this.flooded_at * 0.995;
    const change: boolean = this._flood.on ? filled <= this.dry_at && !is_high : is_high;
    if (this._flood.update(change, this.delay, this.seconds)) this.changes += 1;
  }

  /** The share of the open cells that holds standing liquid. */
  fill(sim: _Simulation): float {
    let wet: float = 0.0;
    for (const part of this.parts) {
      for (const x of range(part.position.x, part.end.x))
        wet += sim.standing_between(x, part.position.y, part.end.y, this.liquid);
    }
    return wet > 0.0 ? minf(1.0, wet / this._count_open(sim.grid)) : 0.0;
  }

  private _count_open(grid: _Grid): int {
    let open: int = 0;
    for (const part of this.parts) {
      const solid: PackedByteArray = grid.solid_plane_at(part.position.x, part.position.y);
      const first: int = grid.index(part.position.x, part.position.y);
      for (const start of range(first, first + part.size.y * grid.chunk_size, grid.chunk_size))
        open += solid.slice(start, start + part.size.x).count(0);
    }
    return open;
  }
}
