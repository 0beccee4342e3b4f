import { _Snapshot } from '../../save/snapshot';
import { _Chance } from '../../sim/chance';
import { _Grid } from '../../sim/grid';
import { _Simulation } from '../../sim/simulation';
import { _Tiles } from '../../sim/tiles';

/**
 * Tiles that fall and land as solids: what a blast leaves, and loose tiles, which also slide into heaps. Places are in
 * tiles. It touches only the simulation, so a worker thread may step it.
 */
export class _Rubble extends RefCounted {
  /** As `_Snapshot.rubble`. Whole numbers, so that a save resumes exactly. */
  pieces: PackedInt64Array = PackedInt64Array();
  /** The x and y of each cell in which a piece has landed. Whoever signals takes them. */
  landed: PackedInt32Array = PackedInt32Array();
  /** False when there is none, or all of it waits over chunks that are not loaded. */
  moving: boolean = false;

  // By column, the pieces that are coming down it. A heap that slid regardless of them would end flat.
  private _coming: Dictionary<int, int> = Dictionary<int, int>();

  add(place: Vector2i, tile: int): void {
    this._add(place.x, place.y, tile);
  }

  /** Call when chunks have loaded, for the pieces that wait. */
  wake(): void {
    this.moving = !this.pieces.is_empty();
  }

  has_work(sim: _Simulation): boolean {
    return this.moving || !sim.tiles.unsteady.is_empty();
  }

  step(sim: _Simulation): void {
    this._coming.clear();
    for (const at of range(0, sim.tiles.marks_of_tile.is_empty() ? 0 : this.pieces.size(), _Snapshot.RUBBLE_FIELDS)) {
      if (sim.grid.is_loaded(this.pieces[at] * sim.tiles.side, (this.pieces[at + 1] + 1) * sim.tiles.side))
        this._count(this.pieces[at], 1);
    }
    if (!sim.tiles.unsteady.is_empty()) this._loosen(sim);
    const before: PackedInt64Array = this.pieces;
    this.pieces = PackedInt64Array();
    this.moving = false;
    for (const at of range(0, before.size(), _Snapshot.RUBBLE_FIELDS)) {
      const piece: PackedInt64Array = before.slice(at, at + _Snapshot.RUBBLE_FIELDS);
      if (this._fall(sim, piece)) this.pieces.append_array(piece);
    }
    this.moving = this.moving && !this.pieces.is_empty();
  }

  private _add(x: int, y: int, tile: int): boolean {
    if (this.pieces.size() >= _Snapshot.MAX_RUBBLE * _Snapshot.RUBBLE_FIELDS) return false;
    this.pieces.append_array(PackedInt64Array([x, y, 0, 0, tile]));
    this.moving = true;
    return true;
  }

  private _count(x: int, more: int): void {
    this._coming.set(x, int(this._coming.get(x, 0)) + more);
  }

  // All are judged before any moves, so it makes no difference which steady tiles were looked at too.
  private _loosen(sim: _Simulation): void {
    const tiles: _Tiles = sim.tiles;
    const keys: PackedInt64Array = PackedInt64Array(tiles.unsteady.keys());
    const lifted: PackedInt64Array = PackedInt64Array();
    keys.sort();
    tiles.unsteady.clear();
    for (const key of keys) {
      const x: int = floori(float(_Grid.key_x(key)) / tiles.side);
      const y: int = floori(float(_Grid.key_y(key)) / tiles.side);
      if (!_Rubble._is_loose_at(sim, x, y)) continue;
      if (!_Rubble._is_blocked(sim, x, y + 1)) {
        // A stack falls as one.
        let row: int = y;
        while (_Rubble._is_loose_at(sim, x, row) && this._lift(sim, x, row, 0, true, lifted)) row -= 1;
      } else if (!_Rubble._is_loose_at(sim, x, y - 1)) {
        // A heap slides from its top, a layer at a time.
        if (this._way_down(sim, x, y, false) === 0) continue;
        let under: int = y + 1;
        while (_Rubble._is_loose_at(sim, x, under)) under += 1;
        const slide: int = sim.steps % _Rubble.SLIDE_PERIOD === 0 ? this._way_down(sim, x, y, true) : 0;
        if (_Rubble._is_blocked(sim, x, under)) this._lift(sim, x, y, slide, slide !== 0, lifted);
      }
    }
    tiles.put_all(lifted, _Tiles.GONE);
  }

  // Makes a piece of a tile and notes it in `lifted`; or has it wait for its turn, or for there to be fewer pieces.
  private _lift(sim: _Simulation, x: int, y: int, slide: int, now: boolean, lifted: PackedInt64Array): boolean {
    const side: int = sim.tiles.side;
    const goes: boolean = now && this._add(x + slide, y, sim.tiles.number_at(x * side, y * side));
    if (goes) lifted.append(_Grid.key(x * side, y * side));
    if (goes) this._count(x + slide, 1);
    else sim.tiles.unsteady.set(_Grid.key(x * side, y * side), true);
    return goes;
  }

  // Returns whether the piece is still in the air.
  private _fall(sim: _Simulation, piece: PackedInt64Array): boolean {
    const side: int = sim.tiles.side;
    const x: int = piece[0];
    if (!sim.grid.contains(x * side, piece[1] * side)) return false;
    if (!sim.grid.is_loaded(x * side, piece[1] * side) || !sim.grid.is_loaded(x * side, (piece[1] + 1) * side))
      return true;
    this.moving = true;
    if (_Rubble._is_blocked(sim, x, piece[1])) return this._land_nearby(sim, piece);
    if (!_Rubble._is_blocked(sim, x, piece[1] + 1)) {
      const below: int = (piece[1] + 1) * side;
      const wet: boolean = sim.amount_at(x * side, below) > 0.5;
      if (wet && piece[3] > _Rubble.SINKING_SPEED) sim.plunge(x * side + (side >> 1), below, piece[3] / 256.0);
      piece[3] = mini(piece[3] + _Rubble.GRAVITY, wet ? _Rubble.SINKING_SPEED : _Rubble.FALLING_SPEED);
      piece[2] += piece[3];
      if (piece[2] < 256) return true;
      piece[1] += 1;
      piece[2] -= 256;
      if (!sim.grid.contains(x * side, below)) return false;
      if (!sim.grid.is_loaded(x * side, below + side) || !_Rubble._is_blocked(sim, x, piece[1] + 1)) return true;
    }
    const slide: int = _Rubble._is_loose(sim, piece) ? this._way_down(sim, x, piece[1], true) : 0;
    this._count(x, -1);
    if (slide !== 0) this._count(x + slide, 1);
    piece[0] += slide;
    piece[2] = 0;
    piece[3] = mini(piece[3], _Rubble.SINKING_SPEED);
    return slide !== 0 || !this._land(sim, x, piece[1], piece[4]);
  }

  // Another piece has landed in its place first. Rubble may be lost; a loose tile finds the nearest room around its heap.
  private _land_nearby(sim: _Simulation, piece: PackedInt64Array): boolean {
    const side: int = sim.tiles.side;
    const loose: boolean = _Rubble._is_loose(sim, piece);
    const queue: PackedInt64Array = PackedInt64Array([_Grid.key(piece[0], piece[1])]);
    const seen: Dictionary<int, boolean> = Dictionary<int, boolean>();
    let index: int = 0;
    while (index < queue.size()) {
      for (const offset of PackedInt64Array(loose ? [-1, -_Grid.KEY_STRIDE, _Grid.KEY_STRIDE, 1] : [-1])) {
        const key: int = queue[index] + offset;
        const x: int = _Grid.key_x(key);
        const y: int = _Grid.key_y(key);
        if (seen.has(key) || !sim.grid.contains(x * side, y * side)) continue;
        seen.set(key, true);
        if (!_Rubble._is_blocked(sim, x, y)) return !this._land(sim, x, y, piece[4]);
        if (loose && _Rubble._is_loose_at(sim, x, y)) queue.append(key);
      }
      index += 1;
    }
    return false;
  }

  // Returns false where no solid may form. The piece then waits.
  private _land(sim: _Simulation, x: int, y: int, tile: int): boolean {
    const side: int = sim.tiles.side;
    if (sim.tiles.is_kept_open(x * side, y * side)) return false;
    sim.tiles.put(x * side, y * side, tile);
    if (sim.chemistry !== null && sim.tiles.marks_of_tile.has(tile)) sim.chemistry.note_marks(x * side, y * side, side);
    this.landed.append_array(PackedInt32Array([x * side, y * side]));
    return true;
  }

  // The side, -1 or 1, to which a tile can slide off what it rests on; or 0.
  private _way_down(sim: _Simulation, x: int, y: int, heeds_pieces: boolean): int {
    const first: int = _Chance.at(x, y, sim.steps) < 0.5 ? -1 : 1;
    for (const way of PackedInt32Array([first, -first])) {
      const end: int = y + 2 + (heeds_pieces ? maxi(0, int(this._coming.get(x + way, 0))) : 0);
      let row: int = y;
      while (row < end && !_Rubble._is_blocked(sim, x + way, row)) row += 1;
      if (row === end) return way;
    }
    return 0;
  }

  private static _is_loose_at(sim: _Simulation, x: int, y: int): boolean {
    return (sim.tiles.marks_at(x * sim.tiles.side, y * sim.tiles.side) & _Tiles.LOOSE) !== 0;
  }

  private static _is_loose(sim: _Simulation, piece: PackedInt64Array): boolean {
    return (int(sim.tiles.marks_of_tile.get(piece[4], 0)) & _Tiles.LOOSE) !== 0;
  }

  private static _is_blocked(sim: _Simulation, x: int, y: int): boolean {
    const side: int = sim.tiles.side;
    if (side === 1) return sim.grid.is_solid(x, y);
    for (const row of range(y * side, (y + 1) * side)) {
      for (const column of range(x * side, (x + 1) * side)) {
        // Under a draining edge only the first row is open.
        if (sim.grid.is_solid(column, row) && (!sim.grid.drains || sim.grid.contains(column, row))) return true;
      }
    }
    return false;
  }
}

export namespace _Rubble {
  /** In 256ths of a tile, a step. Half the liquid's gravity, so that a fall can be seen and dodged. */
  export const GRAVITY: int = 4;
  /** Under a tile a step, so that no floor is missed. */
  export const FALLING_SPEED: int = 160;
  /** Slow enough to read as sinking. */
  export const SINKING_SPEED: int = 48;
  /** The steps between two layers of a heap that slides, so that it is seen to crumble. */
  export const SLIDE_PERIOD: int = 6;
}
