import { _TileNumber } from '../generation/tile_number';
import { _Grid } from '../sim/grid';
import { _Patch } from '../save/patch';
import { _Simulation } from '../sim/simulation';
import { _Barrier } from './barrier';
import { _ChunkEdits } from './chunk_edits';
import { _ChunkMap } from './chunk_map';
import { _Extent } from './extent';
import { _LayerLink } from './tiles/layer_link';
import { _Layers } from './tiles/layers';

/** Keeps the simulation's solid cells equal to what the barriers, the overrides and the tiles say, in that order. */
export class _Terrain extends _ChunkMap {
  sim!: _Simulation;
  layers!: _Layers;
  /** Whether chunks come and go. */
  streamed: boolean = false;
  /** The layer whose tiles come and go with the chunks, or -1. */
  generated_layer: int = -1;
  /** For each loaded chunk, by key, 1 where a tile blocked the cell when it was last read. */
  chunks: Dictionary<int, PackedByteArray> = Dictionary<int, PackedByteArray>();
  edits: _ChunkEdits = new _ChunkEdits();
  barriers: Dictionary<int, _Barrier> = Dictionary<int, _Barrier>();
  /** By chunk key, the cells in which a tile was seen to change. Whoever draws takes them. */
  retiled: Dictionary<int, Rect2i> = Dictionary<int, Rect2i>();
  /** The loaded chunks as they were last saved, and those that have changed since; see `_Records`. */
  records: Dictionary<int, PackedByteArray> = Dictionary<int, PackedByteArray>();
  digests: Dictionary<int, int> = Dictionary<int, int>();
  unsaved: Dictionary<int, boolean> = Dictionary<int, boolean>();
  /** Whether custom data marks any tiles for the simulation, and by chunk key the cells whose marks are out of date. */
  is_marked: boolean = false;
  unmarked: Dictionary<int, Rect2i> = Dictionary<int, Rect2i>();
  /** Goes up whenever a tile is seen to change. */
  edition: int = 0;
  /** Set when a layer reports a tile outside `area`. */
  outgrown: boolean = false;
  /** Whether any change of a solid cell waits for `commit`. */
  has_waiting: boolean = false;

  private _waiting: Dictionary<Vector2i, boolean> = Dictionary<Vector2i, boolean>();
  // For each chunk that had tiles when it was last read whole, their hash.
  private _signatures: Dictionary<int, int> = Dictionary<int, int>();

  static create(simulation: _Simulation, terrain_layers: _Layers): _Terrain {
    const terrain: _Terrain = new _Terrain();
    terrain.sim = simulation;
    terrain.layers = terrain_layers;
    terrain.size = simulation.grid.chunk_size;
    terrain.shift = simulation.grid.shift;
    terrain.edits.cell_count = terrain.size * terrain.size;
    return terrain;
  }

  has_cell(cell: Vector2i): boolean {
    return this.chunks.has(this.key_at(cell));
  }

  /** The keys of the loaded chunks that a rectangle of cells touches, however large it is. */
  loaded_in(cells: Rect2i): PackedInt64Array {
    const found: PackedInt64Array = PackedInt64Array();
    const span: Rect2i = this.chunks_under(cells.intersection(this.area.grow(this.size + 1)));
    if (span.size.x * span.size.y > this.chunks.size()) {
      for (const key of this.chunks.keys()) {
        if (span.has_point(_ChunkMap.coords_of(key))) found.append(key);
      }
      return found;
    }
    for (const x of range(span.position.x, span.end.x)) {
      for (const y of range(span.position.y, span.end.y)) {
        if (this.chunks.has(x * _Grid.KEY_STRIDE + y)) found.append(x * _Grid.KEY_STRIDE + y);
      }
    }
    return found;
  }

  /** The loaded cells of a rectangle, as one rectangle for each chunk, by column and then by row. */
  loaded_parts(cells: Rect2i): Rect2i[] {
    const within: Rect2i = _Extent.within(cells, this.area);
    const keys: PackedInt64Array = this.loaded_in(within);
    keys.sort();
    const parts: Rect2i[] = [];
    for (const key of keys) parts.append(within.intersection(this.area_of(key)));
    return parts;
  }

  /** Whether a loaded cell is solid, barriers apart. */
  is_ground(cell: Vector2i): boolean {
    const forced: int = this.edits.override_at(this.key_at(cell), this.index(cell));
    return forced === _Patch.NO_OVERRIDE ? this._is_blocked(cell) : forced === _Patch.SOLID;
  }

  /** Row by row, 1 for the cells of a rectangle that are loaded and ground. */
  ground_in(cells: Rect2i): PackedByteArray {
    const ground: PackedByteArray = PackedByteArray();
    ground.resize(cells.get_area());
    for (const key of this.loaded_in(cells)) {
      const plane: PackedByteArray = this._ground_plane(key);
      const part: Rect2i = cells.intersection(this.area_of(key));
      for (const y of range(part.position.y, part.end.y)) {
        const source: int = this.index(Vector2i(part.position.x, y));
        const target: int = (y - cells.position.y) * cells.size.x + part.position.x - cells.position.x;
        for (const x of range(part.size.x)) ground[target + x] = plane[source + x];
      }
    }
    return ground;
  }

  /** Whether nothing but its tiles makes a cell solid. */
  is_solid_by_tiles(cell: Vector2i): boolean {
    if (!this.area.has_point(cell) || !this.has_cell(cell) || !this._is_blocked(cell) || this.is_barred(cell))
      return false;
    return this.edits.override_at(this.key_at(cell), this.index(cell)) === _Patch.NO_OVERRIDE;
  }

  is_barred(cell: Vector2i): boolean {
    if (this.barriers.is_empty()) return false;
    for (const barrier of this.barriers.values()) {
      if (barrier.has_point(cell)) return true;
    }
    return false;
  }

  /** Reads a chunk's tiles and counts it as loaded. Returns its solid cells, for the simulation. */
  add_chunk(key: int): PackedByteArray {
    const cells: Rect2i = this.area_of(key);
    const blocked: PackedByteArray = this.layers.blocked(cells);
    this.chunks.set(key, blocked);
    this.unsaved.set(key, true);
    if (this.layers.signature !== 0) this._signatures.set(key, this.layers.signature);
    if (this.streamed) this._note_retiled(key, cells);
    if (this.is_marked) this.unmarked.set(key, cells);
    const solid: PackedByteArray = this._ground_plane(key);
    for (const barrier of this.barriers.values()) {
      const part: Rect2i = barrier.cells.intersection(cells);
      for (const y of range(part.position.y, part.end.y)) {
        for (const x of range(part.position.x, part.end.x)) {
          if (barrier.has_point(Vector2i(x, y))) solid[this.index(Vector2i(x, y))] = 1;
        }
      }
    }
    return solid;
  }

  remove_chunk(key: int): void {
    this.chunks.erase(key);
    this._signatures.erase(key);
    this.retiled.erase(key);
    this.records.erase(key);
    this.digests.erase(key);
    this.unsaved.erase(key);
    this.edits.forget_overrides(key);
  }

  /** Brings a loaded cell of the simulation up to date, at the next `commit`. */
  apply(cell: Vector2i): void {
    this._waiting.set(cell, this.is_ground(cell) || this.is_barred(cell));
    this.has_waiting = true;
  }

  /** Gives the simulation the waiting changes as one, so that liquid pushed aside can use the room that others make. */
  commit(): void {
    if (!this.has_waiting) return;
    if (!this.layers.links.is_empty()) this._read_around_flooded();
    const triples: PackedInt32Array = PackedInt32Array();
    for (const cell of this._waiting.keys()) {
      this.unsaved.set(this.key_at(cell), true);
      triples.append(cell.x);
      triples.append(cell.y);
      triples.append(int(this._waiting.get(cell)));
    }
    // Clearing it would keep the room of the largest edit.
    this._waiting = Dictionary<Vector2i, boolean>();
    this.has_waiting = false;
    this.sim.set_solids(triples);
  }

  /** Reads the tiles of a rectangle again. What has changed waits for `commit`. */
  read_tiles(cells: Rect2i): void {
    if (this.layers.links.is_empty()) return;
    for (const key of this.loaded_in(cells)) this._reread_part(key, cells.intersection(this.area_of(key)));
  }

  read_all_tiles(): void {
    this.edition += 1;
    if (this.layers.links.is_empty()) return;
    if (!this.streamed) this.layers.hold(this.chunks_area());
    for (const key of this.chunks.keys()) {
      this.unsaved.set(key, true);
      this._reread_part(key, this.area_of(key));
    }
    this.layers.hold(Rect2i());
  }

  /** Takes in the cells of larger bounds that lie in the chunks already loaded. The simulation has them already. */
  grow(larger: Rect2i): void {
    const strips: Rect2i[] = _Extent.between(larger, this.area);
    this.area = larger;
    for (const strip of strips) {
      this.read_tiles(strip);
      // The gutter has moved, too.
      for (const key of this.loaded_in(strip.grow(1))) this.unsaved.set(key, true);
    }
    for (const strip of strips) this._apply_changed(_Barrier.create(strip, PackedByteArray()), new _Barrier());
  }

  reread(cells: Rect2i): void {
    this.read_tiles(cells);
    this.commit();
  }

  /** A quicker `reread`, for one loaded cell. */
  reread_cell(cell: Vector2i): void {
    let blocks: boolean = false;
    for (const link of this.layers.links) blocks = blocks || link.is_blocking(cell);
    if (blocks !== this._is_blocked(cell)) this.reread(Rect2i(cell, Vector2i.ONE));
  }

  /** Follows what has happened to the layers themselves, and takes up the cells that they have reported. */
  catch_up(): void {
    if (!this.layers.is_still()) {
      if (this.layers.update()) {
        this.read_all_tiles();
      }
      for (const link of this.layers.links) {
        if (!link.reported.is_empty()) this._take_reported(link);
      }
    }
    this.commit();
  }

  set_override(cell: Vector2i, value: int): void {
    this.edits.set_override(this.key_at(cell), this.index(cell), value);
    this.apply(cell);
  }

  /** One with no cells removes the barrier. New cells close before old ones open, so a sliding door does not leak. */
  set_barrier(id: int, barrier: _Barrier): void {
    const before: _Barrier = this.barriers.get(id, new _Barrier());
    if (barrier.cells.has_area()) this.barriers.set(id, barrier);
    else this.barriers.erase(id);
    this._apply_changed(barrier, before);
    this._apply_changed(before, barrier);
  }

  /** Changes a tile of a loaded chunk. The caller reads the cell again. */
  edit_tile(layer: int, cell: Vector2i, tile: int): void {
    const link: _LayerLink = this.layers.links[layer];
    const corner: Vector2i = link.corner_of(link.own(cell));
    if (this.has_cell(corner)) this._note_retiled(this.key_at(corner), Rect2i(corner, Vector2i.ONE));
    if (this.streamed && layer !== this.generated_layer && this.has_cell(corner)) {
      const originals: PackedInt64Array = this.edits.original_plane(this.key_at(corner), layer);
      if (originals[this.index(corner)] === _TileNumber.KEEP) originals[this.index(corner)] = link.tile_at(corner);
    }
    link.write(cell, tile);
  }

  /** Fits the tiles in and around cells that have changed to the layer's terrains. The caller reads them again. */
  fit_tiles(layer: int, changed: Vector2i[]): void {
    const link: _LayerLink = this.layers.links[layer];
    if (link.autotiles === null || changed.is_empty()) return;
    let around: Rect2i = Rect2i(link.own(changed[0]), Vector2i.ONE);
    for (const cell of changed) around = around.merge(Rect2i(link.own(cell), Vector2i.ONE));
    around = around.grow(2);
    const width: int = around.size.x;
    const tiles: PackedInt64Array = link.read_own(around);
    const near: PackedByteArray = PackedByteArray();
    near.resize(tiles.size());
    for (const cell of changed) {
      const middle: int = (link.own(cell).y - around.position.y) * width + link.own(cell).x - around.position.x;
      for (const row of range(middle - width, middle + width + 1, width)) {
        for (const at of range(row - 1, row + 2)) near[at] = 1;
      }
    }
    // What lies in a chunk that is not loaded is not known to be empty.
    for (const at of range(this.streamed ? tiles.size() : 0)) {
      if (!this.has_cell(link.corner_of(_Terrain._cell_in(around, at)))) tiles[at] = _TileNumber.KEEP;
    }
    for (const at of range(tiles.size())) {
      if (near[at] === 0 || tiles[at] < _TileNumber.FIRST) continue;
      const own: Vector2i = _Terrain._cell_in(around, at);
      const fitting: int = link.autotiles.fit(tiles, width, at, own);
      if (fitting !== tiles[at]) this.edit_tile(layer, link.corner_of(own), fitting);
    }
  }

  /** Makes a cell solid with a tile, which fills its whole place; or with an override, where no tile can do it. */
  place(cell: Vector2i, tile: int): void {
    if (!this.has_cell(cell)) return;
    const chosen: int = this.layers.placeable(tile);
    if (chosen !== _TileNumber.EMPTY && !this._holds_indestructible(cell)) {
      this.edit_tile(this.layers.placement, cell, chosen);
      this.fit_tiles(this.layers.placement, [cell]);
    }
    this.edits.set_override(this.key_at(cell), this.index(cell), _Patch.SOLID);
    this.reread(Rect2i(cell, Vector2i.ONE).grow(this.layers.reach));
    this.set_override(cell, this._is_blocked(cell) ? _Patch.NO_OVERRIDE : _Patch.SOLID);
    this.commit();
  }

  private _holds_indestructible(cell: Vector2i): boolean {
    const link: _LayerLink = this.layers.placement_link()!;
    return this.layers.per_tile > 1 && link.shape_at(cell, link.tile_at(cell)).indestructible;
  }

  private static _cell_in(cells: Rect2i, at: int): Vector2i {
    return Vector2i(cells.position.x + (at % cells.size.x), cells.position.y + floori(float(at) / cells.size.x));
  }

  private _ground_plane(key: int): PackedByteArray {
    const blocked: PackedByteArray = this.chunks.get(key);
    const solid: PackedByteArray = blocked.duplicate();
    const overrides: PackedByteArray = this.edits.overrides(key);
    for (const at of range(overrides.size())) {
      if (overrides[at] !== _Patch.NO_OVERRIDE) solid[at] = overrides[at] === _Patch.SOLID ? 1 : 0;
    }
    return solid;
  }

  private _is_blocked(cell: Vector2i): boolean {
    const blocked: PackedByteArray = this.chunks.get(this.key_at(cell));
    return blocked[this.index(cell)] !== 0;
  }

  private _reread_part(key: int, part: Rect2i): void {
    const known: PackedByteArray = this.chunks.get(key);
    const blocked: PackedByteArray = this.layers.blocked(part);
    if (blocked.size() === known.size()) {
      if (this.layers.signature !== this._signatures.get(key, 0)) {
        this._note_retiled(key, part);
        this._signatures.set(key, this.layers.signature);
      }
      if (blocked === known) return;
    }
    const plain: boolean = this.barriers.is_empty() && this.edits.overrides(key).is_empty();
    let changed: Rect2i = Rect2i();
    let at: int = 0;
    for (const y of range(part.position.y, part.end.y)) {
      const row: int = this.index(Vector2i(part.position.x, y)) - part.position.x;
      for (const x of range(part.position.x, part.end.x)) {
        if (known[row + x] !== blocked[at]) {
          known[row + x] = blocked[at];
          changed = changed.has_area() ? changed.merge(Rect2i(x, y, 1, 1)) : Rect2i(x, y, 1, 1);
          if (plain) this._waiting.set(Vector2i(x, y), blocked[at] !== 0);
          else this.apply(Vector2i(x, y));
        }
        at += 1;
      }
    }
    if (!changed.has_area()) return;
    this.has_waiting = true;
    this._note_retiled(key, changed);
  }

  private _take_reported(link: _LayerLink): void {
    const reported: Vector2i[] = link.reported;
    link.reported = [];
    // A level that has just been built or loaded reports every tile, and reading them all at once is quicker.
    if (!this.streamed && reported.size() > maxi(4 * this.size * this.size, 32 * this.chunks.size())) {
      this.outgrown = true;
      this.read_all_tiles();
      return;
    }
    const spans: Dictionary<int, Rect2i> = Dictionary<int, Rect2i>();
    for (const own of reported) {
      const cells: Rect2i = link.cells_of(Rect2i(own, Vector2i.ONE));
      const span: Rect2i = spans.get(this.key_at(cells.position), cells);
      spans.set(this.key_at(cells.position), span.merge(cells));
    }
    for (const key of spans.keys()) {
      const changed: Rect2i = spans.get(key);
      if (!this.area.encloses(changed)) this.outgrown = true;
      if (this.chunks.has(key)) this._note_retiled(key, changed);
      this.read_tiles(changed.grow(this.layers.overhang));
    }
  }

  // A tile that closes on liquid may have been moved there from a cell whose edit has not been reported or polled yet.
  private _read_around_flooded(): void {
    const blocks: Dictionary<Vector2i, boolean> = Dictionary<Vector2i, boolean>();
    for (const cell of this._waiting.keys()) {
      if (this._waiting.get(cell) && this.sim.amount_at(cell.x, cell.y) > 0.0)
        blocks.set(Vector2i(cell.x & -_Terrain.NEAR, cell.y & -_Terrain.NEAR), true);
    }
    for (const corner of blocks.keys())
      this.read_tiles(Rect2i(corner.x, corner.y, _Terrain.NEAR, _Terrain.NEAR).grow(_Terrain.NEAR));
  }

  private _apply_changed(barrier: _Barrier, except: _Barrier): void {
    for (const part of this.loaded_parts(barrier.cells)) {
      for (const y of range(part.position.y, part.end.y)) {
        for (const x of range(part.position.x, part.end.x)) {
          if (barrier.has_point(Vector2i(x, y)) && !except.has_point(Vector2i(x, y))) this.apply(Vector2i(x, y));
        }
      }
    }
    this.commit();
  }

  private _note_retiled(key: int, cells: Rect2i): void {
    this.edition += 1;
    this.unsaved.set(key, true);
    if (this.is_marked) this.unmarked.set(key, cells.merge(this.unmarked.get(key, cells)));
    const known: Rect2i = this.retiled.get(key, cells);
    this.retiled.set(key, known.merge(cells));
  }
}

export namespace _Terrain {
  /** How far from such a tile edits are looked for: the smallest chunk's side, so that the chunk size plays no part. */
  export const NEAR: int = 8;
}
