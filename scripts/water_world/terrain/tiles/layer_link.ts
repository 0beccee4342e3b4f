import { _TileNumber } from '../../generation/tile_number';
import { _LayerWatcher } from '../layer_watcher';
import { _Autotiles } from './autotiles';
import { _RuntimeTiles } from './runtime_tiles';
import { _TileBlock } from './tile_block';
import { _TileRules } from './tile_rules';
import { _TileShape } from './tile_shape';

/** Reads and writes one TileMapLayer in the world's cells. A layer that is freed or unusable has no tiles. */
export class _LayerLink extends RefCounted {
  layer: TileMapLayer | null = null;
  /** Null while the layer cannot be used. */
  rules: _TileRules | null = null;
  /** Null unless the layer's script changes its tiles' data cell by cell. */
  runtime: _RuntimeTiles | null = null;
  /** Null unless the TileSet has terrains. */
  autotiles: _Autotiles | null = null;
  /** The TileSet that the rules are for, and whether it has changed since. */
  tile_set: TileSet | null = null;
  tile_set_changed: boolean = false;
  /** The world's cell at the layer's (0, 0). */
  offset: Vector2i = Vector2i.ZERO;
  /** A tile is 1 << `shift` cells a side. */
  shift: int = 0;
  /** Where the layer was at the last update. */
  placed: Transform2D = Transform2D.IDENTITY;
  /** Set when the layer or its TileSet has had anything to say since the last update. */
  disturbed: boolean = true;
  /** Whether the layer reports its own edits. */
  watched: boolean = false;
  /** The layer's cells that it has reported since they were last taken. */
  reported: Vector2i[] = [];

  // While many chunks are read, all their tiles.
  private _held: _TileBlock | null = null;

  is_usable(): boolean {
    return this.rules !== null && is_instance_valid(this.layer);
  }

  watch(): void {
    const target: TileMapLayer = this.layer!;
    if (target.get_script() === null) target.set_script(_LayerWatcher);
    this.watched = target instanceof _LayerWatcher;
    if (!(target instanceof _LayerWatcher)) return;
    const watcher: _LayerWatcher = gd.as(target, _LayerWatcher);
    watcher.cells_updated.connect(this._on_cells_updated);
    watcher.script_changed.connect(this._on_script_changed);
  }

  /** Takes the lent script back, unless another world still listens. */
  release(): void {
    this.follow(null);
    if (!this.watched || !is_instance_valid(this.layer)) return;
    const watcher: _LayerWatcher = gd.as(this.layer, _LayerWatcher)!;
    this.watched = false;
    watcher.script_changed.disconnect(this._on_script_changed);
    watcher.cells_updated.disconnect(this._on_cells_updated);
    if (!watcher.cells_updated.has_connections()) watcher.set_script(null);
  }

  /** Does now what the layer would do at the end of the frame: rebuild its collision and report its edits. */
  flush(): void {
    if (this.is_usable() && this.layer!.is_inside_tree()) this.layer!.update_internals();
  }

  /** The layer's coordinates of the tile that holds a cell. */
  own(cell: Vector2i): Vector2i {
    return Vector2i((cell.x - this.offset.x) >> this.shift, (cell.y - this.offset.y) >> this.shift);
  }

  /** The cells of a rectangle of the layer's tiles. */
  cells_of(tiles: Rect2i): Rect2i {
    const side: int = 1 << this.shift;
    return Rect2i(this.corner_of(tiles.position), Vector2i(tiles.size.x * side, tiles.size.y * side));
  }

  /** The top left cell of one of the layer's tiles. */
  corner_of(place: Vector2i): Vector2i {
    const side: int = 1 << this.shift;
    return Vector2i(place.x * side + this.offset.x, place.y * side + this.offset.y);
  }

  tiles_under(cells: Rect2i): Rect2i {
    const first: Vector2i = this.own(cells.position);
    return Rect2i(first, gd.ops.sub(this.own(gd.ops.sub(cells.end, Vector2i.ONE)), first)).grow_individual(0, 0, 1, 1);
  }

  tile_at(cell: Vector2i): int {
    if (this.rules === null || !is_instance_valid(this.layer)) return _TileNumber.EMPTY;
    const place: Vector2i = this.own(cell);
    const source_id: int = this.layer!.get_cell_source_id(place);
    if (source_id < 0) return _TileNumber.EMPTY;
    const coords: Vector2i = this.layer!.get_cell_atlas_coords(place);
    return _TileNumber.of(source_id, coords.x, coords.y, this.layer!.get_cell_alternative_tile(place));
  }

  /** Makes reading an area fast until it is called with an empty one. Only `write` may change the layer meanwhile. */
  hold(area: Rect2i): void {
    this._held = null;
    if (area.has_area() && this.is_usable())
      this._held = _TileBlock.unpack(this.layer!, this.tiles_under(area).grow(this.rules!.reach), this.rules!);
  }

  /** The numbers of a rectangle of the layer's tiles, row by row. */
  read_own(tiles: Rect2i): PackedInt64Array {
    if (!this.is_usable()) return _TileBlock.empty(tiles);
    return this._held !== null && this._held.area.encloses(tiles)
      ? this._held.part(tiles)
      : _TileBlock.read(this.layer!, tiles);
  }

  /** For each cell of an area of whole tiles, the number of its tile. */
  read(area: Rect2i): PackedInt64Array {
    const tiles: Rect2i = this.tiles_under(area);
    return _TileBlock.spread(this.read_own(tiles), tiles.size.x, 1 << this.shift);
  }

  /** Sets the tile that holds a cell. */
  write(cell: Vector2i, tile: int): void {
    if (!this.is_usable()) return;
    const place: Vector2i = Vector2i((cell.x - this.offset.x) >> this.shift, (cell.y - this.offset.y) >> this.shift);
    if (this._held !== null) this._held.put(place, maxi(tile, _TileNumber.EMPTY), this.rules!);
    if (tile < _TileNumber.FIRST) {
      this.layer!.erase_cell(place);
      return;
    }
    // The parts of a tile number, without four calls: streaming spends its time here.
    const bits: int = tile - _TileNumber.FIRST;
    this.layer!.set_cell(place, (bits >> 22) & 65535, Vector2i(bits & 2047, (bits >> 11) & 2047), bits >> 38);
  }

  /**
   * Godot merges the collision of neighbouring tiles in 32-bit floats measured from the origin. Far out that fails and
   * leaves holes, so there each tile keeps its own.
   */
  prepare_for(area: Rect2i): void {
    const pixels: Vector2 = gd.ops.mul(Vector2(this.own(area.position)), Vector2(this.tile_set!.tile_size)).abs();
    if (maxf(pixels.x, pixels.y) > _LayerLink.MERGING_LIMIT && this.layer!.physics_quadrant_size > 1)
      this.layer!.physics_quadrant_size = 1;
  }

  erase(area: Rect2i): void {
    if (!this.is_usable()) return;
    const target: TileMapLayer = this.layer!;
    const tiles: Rect2i = this.tiles_under(area);
    for (const y of range(tiles.position.y, tiles.end.y)) {
      for (const x of range(tiles.position.x, tiles.end.x)) target.erase_cell(Vector2i(x, y));
    }
  }

  /** Sets to 1 the cells of `blocked`, which covers `area`, that this layer blocks. Returns a hash of the tiles, if it read them. */
  mark_blocked(area: Rect2i, blocked: PackedByteArray): int {
    if (!this.is_usable()) return 0;
    const around: Rect2i = this.tiles_under(area).grow(this.rules!.reach);
    const plain: boolean = around.size === area.size && this.shift === 0 && this.runtime === null;
    if (plain && this._held !== null && this._held.area.encloses(around) && !blocked.has(1)) {
      blocked.clear();
      this._held.copy_blocking(around, blocked);
      return 0;
    }
    const tiles: PackedInt64Array = this.read_own(around);
    if (tiles.count(_TileNumber.EMPTY) === tiles.size()) return 0;
    if (plain) this._mark_each(tiles, blocked);
    else this._mark_shapes(tiles, around, area, blocked);
    return hash(tiles);
  }

  /** What the tile in a cell means to the water. */
  shape_at(cell: Vector2i, tile: int): _TileShape {
    return this.runtime === null ? this.rules!.shape_of(tile) : this.runtime.shape_at(this.own(cell), tile);
  }

  is_blocking(cell: Vector2i): boolean {
    return !this.owners_of(cell).is_empty();
  }

  /** For the tiles that block `cell`, its own or a neighbour's large one: the x and y of the top left cell, and the tile. */
  owners_of(cell: Vector2i): PackedInt64Array {
    const owners: PackedInt64Array = PackedInt64Array();
    // A blast asks for each of its cells, and usually only the cell's own tile can block it.
    if (this.rules !== null && this.rules.reach === 0 && this.shift === 0) {
      const own_tile: int = this.tile_at(cell);
      const blocks: boolean = own_tile !== _TileNumber.EMPTY && !this.shape_at(cell, own_tile).blocked.is_empty();
      return blocks ? PackedInt64Array([cell.x, cell.y, own_tile]) : owners;
    }
    const near: Rect2i = Rect2i(this.own(cell), Vector2i.ONE).grow(this.rules === null ? 0 : this.rules.reach);
    for (const y of range(near.position.y, near.end.y)) {
      for (const x of range(near.position.x, near.end.x)) {
        const corner: Vector2i = this.corner_of(Vector2i(x, y));
        const tile: int = this.tile_at(corner);
        if (tile !== _TileNumber.EMPTY && this.shape_at(corner, tile).blocked.has(gd.ops.sub(cell, corner)))
          owners.append_array(PackedInt64Array([corner.x, corner.y, tile]));
      }
    }
    return owners;
  }

  forget_reports_in(area: Rect2i): void {
    const tiles: Rect2i = this.tiles_under(area);
    const kept: Vector2i[] = [];
    for (const cell of this.reported) {
      if (!tiles.has_point(cell)) kept.append(cell);
    }
    this.reported = kept;
  }

  follow(next: TileSet | null): void {
    if (this.tile_set !== null) this.tile_set.changed.disconnect(this._on_tile_set_changed);
    this.tile_set = next;
    this.tile_set_changed = false;
    if (next !== null) next.changed.connect(this._on_tile_set_changed);
  }

  // Where each tile is one cell and reaches no other: the usual case.
  private _mark_each(tiles: PackedInt64Array, blocked: PackedByteArray): void {
    let last: int = _TileNumber.EMPTY;
    let blocks: boolean = false;
    for (const at of range(tiles.size())) {
      const tile: int = tiles[at];
      if (tile === _TileNumber.EMPTY) continue;
      if (tile !== last) {
        last = tile;
        blocks = !this.rules!.shape_of(tile).blocked.is_empty();
      }
      if (blocks) blocked[at] = 1;
    }
  }

  private _mark_shapes(tiles: PackedInt64Array, around: Rect2i, area: Rect2i, blocked: PackedByteArray): void {
    const side: int = 1 << this.shift;
    const start: Vector2i = gd.ops.sub(this.corner_of(around.position), area.position);
    const size: Vector2i = area.size;
    let last: int = _TileNumber.EMPTY;
    let parts: Vector2i[] = [];
    let at: int = -1;
    for (const y of range(start.y, start.y + around.size.y * side, side)) {
      for (const x of range(start.x, start.x + around.size.x * side, side)) {
        at += 1;
        if (tiles[at] === _TileNumber.EMPTY) continue;
        if (tiles[at] !== last || this.runtime !== null) {
          last = tiles[at];
          parts = this.shape_at(Vector2i(area.position.x + x, area.position.y + y), last).blocked;
        }
        for (const part of parts) {
          const column: int = x + part.x;
          const row: int = y + part.y;
          if (column >= 0 && column < size.x && row >= 0 && row < size.y) blocked[row * size.x + column] = 1;
        }
      }
    }
  }

  private _on_tile_set_changed(): void {
    this.tile_set_changed = true;
    this.disturbed = true;
  }

  private _on_cells_updated(cells: Vector2i[]): void {
    this.reported.append_array(cells);
    this.disturbed = true;
  }

  // The game has given the layer a script of its own.
  private _on_script_changed(): void {
    this.disturbed = true;
    this.watched = false;
    this.layer!.script_changed.disconnect(this._on_script_changed);
  }
}

export namespace _LayerLink {
  /** In pixels. Merged polygons start to fail some way past this. */
  export const MERGING_LIMIT: float = 262144.0;
}
