import { _TileNumber } from '../sim/generation/tile_number';
import { _Grid } from '../sim/grid';
import { _Patch } from '../sim/save/patch';
import { _Simulation } from '../sim/simulation';
import { _LayerLink } from './layer_link';
import { _Layers } from './layers';
import { _SolidEdits } from './solid_edits';
import { _TerrainChunk } from './terrain_chunk';

/** Keeps the simulation's solid cells equal to what the barriers, the overrides and the tiles say, in that order. */
export class _Terrain extends RefCounted {
  sim!: _Simulation;
  layers!: _Layers;
  size: int = 16;
  /** The cells simulated. */
  area: Rect2i = Rect2i();
  /** Whether chunks come and go. */
  streamed: boolean = false;
  /** The layer whose tiles come and go with the chunks, or -1. */
  generated_layer: int = -1;
  chunks: Dictionary<int, _TerrainChunk> = Dictionary<int, _TerrainChunk>();
  barriers: Dictionary<int, Rect2i> = Dictionary<int, Rect2i>();
  /** By chunk key, the cells in which a tile was seen to change. Whoever draws takes them. */
  retiled: Dictionary<int, Rect2i> = Dictionary<int, Rect2i>();
  /** Set when a layer reports a tile outside `area`. */
  outgrown: boolean = false;

  private _edits: _SolidEdits = new _SolidEdits();

  static create(simulation: _Simulation, terrain_layers: _Layers): _Terrain {
    const terrain: _Terrain = new _Terrain();
    terrain.sim = simulation;
    terrain.layers = terrain_layers;
    terrain.size = simulation.grid.chunk_size;
    return terrain;
  }

  chunk_of(cell: Vector2i): Vector2i {
    return Vector2i(cell.x >> this.sim.grid.shift, cell.y >> this.sim.grid.shift);
  }

  /** The coordinates of the chunks that a rectangle of cells touches. */
  chunks_under(cells: Rect2i): Rect2i {
    if (!cells.has_area()) return Rect2i();
    const first: Vector2i = this.chunk_of(cells.position);
    const last: Vector2i = this.chunk_of(gd.ops.sub(cells.end, Vector2i.ONE));
    return Rect2i(first, gd.ops.sub(last, first)).grow_individual(0, 0, 1, 1);
  }

  /** Every chunk that the simulation may need: it also works on the cells just outside its bounds. */
  chunk_limits(): Rect2i {
    return this.area.has_area() ? this.chunks_under(this.area.grow(1)) : Rect2i();
  }

  chunk_area(coords: Vector2i): Rect2i {
    return Rect2i(Vector2i(coords.x * this.size, coords.y * this.size), Vector2i(this.size, this.size));
  }

  chunk_at(cell: Vector2i): _TerrainChunk | null {
    const shift: int = this.sim.grid.shift;
    return this.chunks.get((cell.x >> shift) * _Grid.KEY_STRIDE + (cell.y >> shift));
  }

  /** The loaded chunks that a rectangle of cells touches, however large it is. */
  loaded_in(cells: Rect2i): _TerrainChunk[] {
    const found: _TerrainChunk[] = [];
    const span: Rect2i = this.chunks_under(cells.intersection(this.area));
    if (span.size.x * span.size.y > this.chunks.size()) {
      for (const each of this.chunks.values()) {
        if (span.has_point(each.coords)) found.append(each);
      }
      return found;
    }
    for (const x of range(span.position.x, span.end.x)) {
      for (const y of range(span.position.y, span.end.y)) {
        const chunk: _TerrainChunk | null = this.chunks.get(x * _Grid.KEY_STRIDE + y);
        if (chunk !== null) found.append(chunk);
      }
    }
    return found;
  }

  /** Whether a cell is solid, barriers apart. */
  is_ground(chunk: _TerrainChunk, at: int): boolean {
    const forced: int = chunk.override_at(at);
    return forced === _Patch.NO_OVERRIDE ? chunk.blocked[at] !== 0 : forced === _Patch.SOLID;
  }

  is_barred(cell: Vector2i): boolean {
    if (this.barriers.is_empty()) return false;
    for (const barrier of this.barriers.values()) {
      if (barrier.has_point(cell)) return true;
    }
    return false;
  }

  /** A chunk's solid cells, for loading it into the simulation. */
  solid_plane(chunk: _TerrainChunk): PackedByteArray {
    const solid: PackedByteArray = chunk.blocked.duplicate();
    for (const at of range(chunk.overrides.size())) {
      if (chunk.overrides[at] !== _Patch.NO_OVERRIDE) solid[at] = chunk.overrides[at] === _Patch.SOLID ? 1 : 0;
    }
    for (const barrier of this.barriers.values()) {
      const part: Rect2i = barrier.intersection(chunk.area);
      for (const y of range(part.position.y, part.end.y)) {
        for (const x of range(part.position.x, part.end.x)) solid[chunk.index(Vector2i(x, y))] = 1;
      }
    }
    return solid;
  }

  /** A cell that closes does so at `commit`. */
  apply(chunk: _TerrainChunk, cell: Vector2i): void {
    this._edits.add(this.sim, cell, this.is_ground(chunk, chunk.index(cell)) || this.is_barred(cell));
  }

  commit(): void {
    this._edits.commit(this.sim);
  }

  /** Reads the tiles of a rectangle again. */
  reread(cells: Rect2i): void {
    if (this.layers.links.is_empty()) return;
    for (const chunk of this.loaded_in(cells)) this._reread_part(chunk, cells.intersection(chunk.area));
    this.commit();
  }

  reread_cell(chunk: _TerrainChunk, cell: Vector2i): void {
    let blocks: boolean = false;
    for (const link of this.layers.links) blocks = blocks || link.is_blocking(cell);
    if (blocks !== (chunk.blocked[chunk.index(cell)] !== 0)) this.reread_part(chunk, Rect2i(cell, Vector2i.ONE));
  }

  reread_part(chunk: _TerrainChunk, part: Rect2i): void {
    this._reread_part(chunk, part);
    this.commit();
  }

  private _reread_part(chunk: _TerrainChunk, part: Rect2i): void {
    const blocked: PackedByteArray = this.layers.blocked(part);
    if (part === chunk.area) {
      if (this.layers.signature !== chunk.signature) this._note_retiled(chunk, part);
      chunk.signature = this.layers.signature;
      if (blocked === chunk.blocked) return;
    }
    let at: int = 0;
    for (const y of range(part.position.y, part.end.y)) {
      const row: int = chunk.index(Vector2i(0, y));
      for (const x of range(part.position.x, part.end.x)) {
        if (chunk.blocked[row + x] !== blocked[at]) {
          chunk.blocked[row + x] = blocked[at];
          this._note_retiled(chunk, Rect2i(x, y, 1, 1));
          this.apply(chunk, Vector2i(x, y));
        }
        at += 1;
      }
    }
  }

  /** Follows what has happened to the layers themselves, and reads the cells that they have reported. */
  catch_up(): void {
    if (this.layers.is_still()) return;
    if (this.layers.update()) this.reread(this.area);
    for (const link of this.layers.links) {
      if (!link.reported.is_empty()) this._take_reported(link);
    }
  }

  set_override(cell: Vector2i, value: int): void {
    const chunk: _TerrainChunk = this.chunk_at(cell)!;
    chunk.set_override(chunk.index(cell), value);
    this.sim.set_solid(cell.x, cell.y, this.is_ground(chunk, chunk.index(cell)) || this.is_barred(cell));
  }

  /** An empty rectangle removes the barrier. New cells close before old ones open, so a sliding door does not leak. */
  set_barrier(id: int, cells: Rect2i): void {
    const before: Rect2i = this.barriers.get(id, Rect2i());
    if (cells.has_area()) this.barriers.set(id, cells);
    else this.barriers.erase(id);
    this._apply_outside(cells, before);
    this._apply_outside(before, cells);
  }

  /** Changes a tile of a loaded chunk. The caller reads the cell again. */
  edit_tile(layer: int, cell: Vector2i, tile: int): void {
    const link: _LayerLink = this.layers.links[layer];
    const chunk: _TerrainChunk | null = this.chunk_at(cell);
    if (this.streamed && layer !== this.generated_layer && chunk !== null) {
      const originals: PackedInt64Array = chunk.original_plane(layer);
      if (originals[chunk.index(cell)] === _TileNumber.KEEP) originals[chunk.index(cell)] = link.tile_at(cell);
    }
    link.write(cell, tile);
  }

  /** Makes a cell solid with a tile, or with an override where there is no tile that blocks. */
  place(cell: Vector2i, tile: int): void {
    const chunk: _TerrainChunk | null = this.chunk_at(cell);
    if (chunk === null) return;
    const chosen: int = this.layers.placeable(tile);
    if (chosen !== _TileNumber.EMPTY) this.edit_tile(this.layers.placement, cell, chosen);
    chunk.set_override(chunk.index(cell), _Patch.SOLID);
    this.reread(Rect2i(cell, Vector2i.ONE).grow(this.layers.reach));
    this.set_override(cell, chunk.blocked[chunk.index(cell)] !== 0 ? _Patch.NO_OVERRIDE : _Patch.SOLID);
  }

  private _take_reported(link: _LayerLink): void {
    const spans: Dictionary<Vector2i, Rect2i> = Dictionary<Vector2i, Rect2i>();
    const shift: int = this.sim.grid.shift;
    for (const own of link.reported) {
      const cell: Rect2i = Rect2i(gd.ops.add(own, link.offset), Vector2i.ONE);
      const coords: Vector2i = Vector2i(cell.position.x >> shift, cell.position.y >> shift);
      const span: Rect2i = spans.get(coords, cell);
      spans.set(coords, span.merge(cell));
    }
    link.reported.clear();
    for (const cells of spans.values()) {
      if (!this.area.encloses(cells)) this.outgrown = true;
      for (const chunk of this.loaded_in(cells)) this._note_retiled(chunk, cells);
      this.reread(cells.grow(this.layers.reach));
    }
  }

  private _apply_outside(cells: Rect2i, except: Rect2i): void {
    for (const chunk of this.loaded_in(cells)) {
      const part: Rect2i = cells.intersection(chunk.area);
      for (const y of range(part.position.y, part.end.y)) {
        for (const x of range(part.position.x, part.end.x)) {
          if (!except.has_point(Vector2i(x, y))) this.apply(chunk, Vector2i(x, y));
        }
      }
    }
    this.commit();
  }

  private _note_retiled(chunk: _TerrainChunk, cells: Rect2i): void {
    const known: Rect2i = this.retiled.get(chunk.key, cells);
    this.retiled.set(chunk.key, known.merge(cells));
  }
}
