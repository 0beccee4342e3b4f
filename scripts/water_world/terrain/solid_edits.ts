import { _Simulation } from '../sim/simulation';

/** Changes of solid cells that belong together. Cells open first, so that liquid pushed aside can use the new room. */
export class _SolidEdits extends RefCounted {
  private _closing: Vector2i[] = [];

  add(sim: _Simulation, cell: Vector2i, solid: boolean): void {
    if (solid) this._closing.append(cell);
    else sim.set_solid(cell.x, cell.y, false);
  }

  commit(sim: _Simulation): void {
    for (const cell of this._closing) sim.set_solid(cell.x, cell.y, true);
    this._closing.clear();
  }
}
