import { _Cells } from '../sim/cells';
import { _Grid } from '../sim/grid';
import { _Simulation } from '../sim/simulation';

/** Changes of solid cells, held back so that the simulation rebuilds a column once for a crater and not once a cell. */
export class _SolidEdits extends RefCounted {
  private _opening: PackedInt64Array = PackedInt64Array();
  private _closing: Vector2i[] = [];

  add(sim: _Simulation, cell: Vector2i, solid: boolean): void {
    if (!sim.grid.contains(cell.x, cell.y) || sim.grid.is_solid(cell.x, cell.y) === solid) return;
    if (solid) this._closing.append(cell);
    else this._opening.append(_Grid.key(cell.x, cell.y));
  }

  /** Opens first, so that liquid which is pushed aside can use the new room. */
  commit(sim: _Simulation): void {
    if (!this._opening.is_empty()) this._open(sim);
    if (this._closing.is_empty()) return;
    for (const cell of this._closing) sim.set_solid(cell.x, cell.y, true);
    this._closing.clear();
  }

  // Keys sort by x and then by y, so a column's cells are consecutive numbers.
  private _open(sim: _Simulation): void {
    const keys: PackedInt64Array = this._opening;
    keys.sort();
    let first: int = 0;
    for (const at of range(keys.size())) {
      if (at + 1 < keys.size() && keys[at + 1] - keys[at] <= 1) continue;
      const x: int = _Grid.key_x(keys[first]);
      const top: int = _Grid.key_y(keys[first]);
      const height: int = keys[at] - keys[first] + 1;
      for (const y of range(top, top + height)) sim.grid.chunk_at(x, y)!.solid[sim.grid.index(x, y)] = 0;
      sim.rule.replace(_Cells.create(x, top, 1, height));
      first = at + 1;
    }
    keys.clear();
  }
}
