import { _TileNumber } from '../../generation/tile_number';
import { _LayerWatcher } from '../layer_watcher';
import { _Autotiles } from './autotiles';
import { _RuntimeTiles } from './runtime_tiles';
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
  /** Where the layer was at the last update. */
  placed: Transform2D = Transform2D.IDENTITY;
  /** Set when the layer or its TileSet has had anything to say since the last update. */
  disturbed: boolean = true;
  /** Whether the layer reports its own edits. */
  watched: boolean = false;
  /** The layer's cells that it has reported since they were last taken. */
  reported: Vector2i[] = [];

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

  tile_at(cell: Vector2i): int {
    if (this.rules === null || !is_instance_valid(this.layer)) return _TileNumber.EMPTY;
    const own: Vector2i = gd.ops.sub(cell, this.offset);
    const source_id: int = this.layer!.get_cell_source_id(own);
    if (source_id < 0) return _TileNumber.EMPTY;
    const coords: Vector2i = this.layer!.get_cell_atlas_coords(own);
    return _TileNumber.of(source_id, coords.x, coords.y, this.layer!.get_cell_alternative_tile(own));
  }

  /** The tile numbers of an area, row by row. */
  read(area: Rect2i): PackedInt64Array {
    const tiles: PackedInt64Array = PackedInt64Array();
    tiles.resize(area.get_area());
    tiles.fill(_TileNumber.EMPTY);
    if (!this.is_usable()) return tiles;
    const source: TileMapLayer = this.layer!;
    const start: Vector2i = gd.ops.sub(area.position, this.offset);
    let at: int = -1;
    for (const y of range(start.y, start.y + area.size.y)) {
      for (const x of range(start.x, start.x + area.size.x)) {
        at += 1;
        const cell: Vector2i = Vector2i(x, y);
        const source_id: int = source.get_cell_source_id(cell);
        if (source_id < 0) continue;
        const coords: Vector2i = source.get_cell_atlas_coords(cell);
        // _TileNumber.of(), without the call: polling spends its time here.
        const rest: int = source_id + 65536 * source.get_cell_alternative_tile(cell);
        tiles[at] = _TileNumber.FIRST + (coords.x & 2047) + 2048 * (coords.y & 2047) + 4194304 * rest;
      }
    }
    return tiles;
  }

  write(cell: Vector2i, tile: int): void {
    if (!this.is_usable()) return;
    const own: Vector2i = gd.ops.sub(cell, this.offset);
    if (tile < _TileNumber.FIRST) {
      this.layer!.erase_cell(own);
      return;
    }
    // The parts of a tile number, without four calls: streaming spends its time here.
    const bits: int = tile - _TileNumber.FIRST;
    this.layer!.set_cell(own, (bits >> 22) & 65535, Vector2i(bits & 2047, (bits >> 11) & 2047), bits >> 38);
  }

  /**
   * Godot merges the collision of neighbouring tiles in 32-bit floats measured from the origin. Far out that fails and
   * leaves holes, so there each tile keeps its own.
   */
  prepare_for(area: Rect2i): void {
    const pixels: Vector2 = gd.ops
      .mul(Vector2(gd.ops.sub(area.position, this.offset)), Vector2(this.tile_set!.tile_size))
      .abs();
    if (maxf(pixels.x, pixels.y) > _LayerLink.MERGING_LIMIT && this.layer!.physics_quadrant_size > 1)
      this.layer!.physics_quadrant_size = 1;
  }

  erase(area: Rect2i): void {
    if (!this.is_usable()) return;
    const target: TileMapLayer = this.layer!;
    const start: Vector2i = gd.ops.sub(area.position, this.offset);
    for (const y of range(start.y, start.y + area.size.y)) {
      for (const x of range(start.x, start.x + area.size.x)) target.erase_cell(Vector2i(x, y));
    }
  }

  /** Sets to 1 the cells of `blocked`, which covers `area`, that this layer blocks. Returns a hash of the tiles read. */
  mark_blocked(area: Rect2i, blocked: PackedByteArray): int {
    if (!this.is_usable()) return 0;
    const reach: int = this.rules!.reach;
    const around: Rect2i = area.grow(reach);
    const tiles: PackedInt64Array = this.read(around);
    if (tiles.count(_TileNumber.EMPTY) === tiles.size()) return 0;
    let last: int = _TileNumber.EMPTY;
    let shape: _TileShape = new _TileShape();
    let blocks: boolean = false;
    for (const at of range(tiles.size())) {
      const tile: int = tiles[at];
      if (tile === _TileNumber.EMPTY) continue;
      if (tile !== last || this.runtime !== null) {
        last = tile;
        shape = this.shape_at(
          gd.ops.add(around.position, Vector2i(at % around.size.x, floori(float(at) / around.size.x))),
          tile,
        );
        blocks = !shape.blocked.is_empty();
      }
      if (!blocks) continue;
      if (reach === 0) {
        blocked[at] = 1;
        continue;
      }
      const own: Vector2i = Vector2i((at % around.size.x) - reach, floori(float(at) / around.size.x) - reach);
      for (const part of shape.blocked) {
        const cell: Vector2i = gd.ops.add(own, part);
        if (Rect2i(Vector2i.ZERO, area.size).has_point(cell)) blocked[cell.y * area.size.x + cell.x] = 1;
      }
    }
    return hash(tiles);
  }

  /** What the tile in a cell means to the water. */
  shape_at(cell: Vector2i, tile: int): _TileShape {
    return this.runtime === null
      ? this.rules!.shape_of(tile)
      : this.runtime.shape_at(gd.ops.sub(cell, this.offset), tile);
  }

  is_blocking(cell: Vector2i): boolean {
    if (this.rules !== null && this.rules.reach > 0) return !this.owners_of(cell).is_empty();
    const tile: int = this.tile_at(cell);
    return tile !== _TileNumber.EMPTY && !this.shape_at(cell, tile).blocked.is_empty();
  }

  /** Triples of x, y and tile for the tiles that block `cell`: its own, or a neighbour's large one. */
  owners_of(cell: Vector2i): PackedInt64Array {
    const owners: PackedInt64Array = PackedInt64Array();
    const reach: int = this.rules === null ? 0 : this.rules.reach;
    for (const y of range(-reach, reach + 1)) {
      for (const x of range(-reach, reach + 1)) {
        const tile: int = this.tile_at(Vector2i(cell.x - x, cell.y - y));
        if (
          tile !== _TileNumber.EMPTY &&
          this.shape_at(Vector2i(cell.x - x, cell.y - y), tile).blocked.has(Vector2i(x, y))
        )
          owners.append_array(PackedInt64Array([cell.x - x, cell.y - y, tile]));
      }
    }
    return owners;
  }

  forget_reports_in(area: Rect2i): void {
    const own: Rect2i = Rect2i(gd.ops.sub(area.position, this.offset), area.size);
    const kept: Vector2i[] = [];
    for (const cell of this.reported) {
      if (!own.has_point(cell)) kept.append(cell);
    }
    this.reported = kept;
  }

  follow(next: TileSet | null): void {
    if (this.tile_set !== null) this.tile_set.changed.disconnect(this._on_tile_set_changed);
    this.tile_set = next;
    this.tile_set_changed = false;
    if (next !== null) next.changed.connect(this._on_tile_set_changed);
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
