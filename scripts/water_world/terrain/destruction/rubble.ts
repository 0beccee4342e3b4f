import { _Snapshot } from '../../save/snapshot';
import { _Simulation } from '../../sim/simulation';

/** Blocks that fall straight down and land as solids. It touches only the simulation, so a worker thread may step it. */
export class _Rubble extends RefCounted {
  /** As `_Snapshot.rubble`. Whole numbers, so that a save resumes exactly. */
  pieces: PackedInt64Array = PackedInt64Array();
  /** Triples of x, y and tile for the cells that it has made solid. Whoever places tiles takes them. */
  landed: PackedInt64Array = PackedInt64Array();
  /** False when there is none, or all of it waits over chunks that are not loaded. */
  moving: boolean = false;

  add(cell: Vector2i, tile: int): void {
    if (this.pieces.size() >= _Snapshot.MAX_RUBBLE * _Snapshot.RUBBLE_FIELDS) return;
    this.pieces.append_array(PackedInt64Array([cell.x, cell.y, 0, 0, tile]));
    this.moving = true;
  }

  /** Call when chunks have loaded, for the pieces that wait. */
  wake(): void {
    this.moving = !this.pieces.is_empty();
  }

  step(sim: _Simulation): void {
    const before: PackedInt64Array = this.pieces;
    this.pieces = PackedInt64Array();
    this.moving = false;
    for (const at of range(0, before.size(), _Snapshot.RUBBLE_FIELDS)) {
      const piece: PackedInt64Array = before.slice(at, at + _Snapshot.RUBBLE_FIELDS);
      if (this._fall(sim, piece)) this.pieces.append_array(piece);
    }
    this.moving = this.moving && !this.pieces.is_empty();
  }

  // Returns whether the piece is still in the air.
  private _fall(sim: _Simulation, piece: PackedInt64Array): boolean {
    const x: int = piece[0];
    if (!sim.grid.contains(x, piece[1])) return false;
    if (!sim.grid.is_loaded(x, piece[1]) || !sim.grid.is_loaded(x, piece[1] + 1)) return true;
    this.moving = true;
    if (!sim.grid.is_solid(x, piece[1] + 1)) {
      const wet: boolean = sim.amount_at(x, piece[1] + 1) > 0.5;
      if (wet && piece[3] > _Rubble.SINKING_SPEED) sim.plunge(x, piece[1] + 1, piece[3] / 256.0);
      piece[3] = mini(piece[3] + _Rubble.GRAVITY, wet ? _Rubble.SINKING_SPEED : _Rubble.FALLING_SPEED);
      piece[2] += piece[3];
      if (piece[2] < 256) return true;
      piece[1] += 1;
      piece[2] -= 256;
      if (!sim.grid.is_loaded(x, piece[1] + 1) || !sim.grid.is_solid(x, piece[1] + 1)) return true;
    }
    // Another piece may have landed in this cell first.
    const y: int = sim.grid.is_open(x, piece[1]) ? piece[1] : piece[1] - 1;
    if (!sim.grid.contains(x, piece[1]) || !sim.grid.is_open(x, y)) return false;
    sim.set_solid(x, y, true);
    this.landed.append_array(PackedInt64Array([x, y, piece[4]]));
    return false;
  }
}

export namespace _Rubble {
  /** In 256ths of a cell, a step. */
  export const GRAVITY: int = 4;
  export const FALLING_SPEED: int = 160;
  export const SINKING_SPEED: int = 48;
}
