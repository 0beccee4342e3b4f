import { _TileNumber } from '../../generation/tile_number';
import { _Autotiles } from './autotiles';
import { _CustomData } from './custom_data';
import { _LayerChecks } from './layer_checks';
import { _LayerLink } from './layer_link';
import { _RuntimeTiles } from './runtime_tiles';
import { _TileRules } from './tile_rules';
import { _TileShape } from './tile_shape';

/** The terrain layers together: the grid they share, and the cells they block. */
export class _Layers extends RefCounted {
  /** One for each entry of the user's list, because saves know layers by their place in it. */
  links: _LayerLink[] = [];
  /** The link that gets generated tiles, rubble and stone; -1 for none. */
  placement: int = -1;
  /** The cells along a tile's side. */
  per_tile: int = 1;
  /** How many cells beyond its own the largest tile blocks. */
  overhang: int = 0;
  /** How far from any of its cells a tile may block. */
  reach: int = 0;
  /** Whether some tile may leave part of its cell open. */
  has_gaps: boolean = false;
  /** Whether some layer cannot report its edits. */
  polled: boolean = false;
  /** Goes up when a layer comes, goes or changes its TileSet. */
  revision: int = 0;
  /** Maps cell space, in which cell (x, y) spans x to x + 1, to global space. */
  grid: Transform2D = Transform2D.IDENTITY;
  /** In pixels. With no layer a tile is `per_tile` cells of the world's `cell_size`. */
  tile_size: Vector2i = Vector2i(16, 16);
  /** A hash of the tiles that the last call of `blocked` read. */
  signature: int = 0;

  collision_mask: int = _TileRules.EVERY_LAYER;
  blocking_data: string = '';
  indestructible_data: string = '';
  /** Gives the grid while there has never been a layer. */
  fallback: Node2D | null = null;

  private _anchor: _LayerLink | null = null;
  private _fallback_placed: Transform2D = Transform2D.IDENTITY;
  private _grid_made_for: Transform2D = _Layers.NOWHERE;
  private _open_cells: PackedByteArray = PackedByteArray();
  private _errors: Dictionary<string, boolean> = Dictionary<string, boolean>();

  /** Entries may be null. In the editor layers are only read, so that nothing of ours is saved with them. */
  link(list: TileMapLayer[]): void {
    for (const layer of list) {
      const added: _LayerLink = new _LayerLink();
      added.layer = layer;
      while (1 << added.shift < this.per_tile) added.shift += 1;
      this.links.append(added);
      if (layer !== null && !Engine.is_editor_hint()) added.watch();
    }
    this._relink();
  }

  release(): void {
    for (const each of this.links) each.release();
  }

  /** Has the layers that report their edits do so now. */
  flush(): void {
    for (const each of this.links) {
      if (each.watched) each.flush();
    }
  }

  /** Whether `flush` makes every edit known. */
  all_report(): boolean {
    for (const each of this.links) {
      if (each.is_usable() && !(each.watched && each.layer!.is_inside_tree())) return false;
    }
    return true;
  }

  /** See `_LayerLink.hold`. */
  hold(area: Rect2i): void {
    for (const each of this.links) each.hold(area);
  }

  forget_runtime_tiles(): void {
    for (const each of this.links) {
      if (each.runtime !== null) each.runtime.forget();
    }
  }

  /** A quick test that `update` would find nothing, and that no layer has reported an edit. */
  is_still(): boolean {
    for (const each of this.links) {
      if (!is_instance_valid(each.layer)) {
        if (each.rules !== null) return false;
      } else if (
        each.disturbed ||
        each.layer!.get_global_transform() !== each.placed ||
        each.layer!.get_tile_set() !== each.tile_set
      ) {
        return false;
      }
    }
    return this._anchor !== null || this.fallback!.get_global_transform() === this._fallback_placed;
  }

  /** Follows layers that have moved, been freed or changed their TileSet. Returns whether all tiles need reading. */
  update(): boolean {
    let changed: boolean = false;
    this.polled = false;
    this._fallback_placed = this.fallback!.global_transform;
    for (const each of this.links) {
      each.disturbed = false;
      if (is_instance_valid(each.layer)) each.placed = each.layer!.global_transform;
      if (!each.watched && each.rules !== null) this.polled = true;
      if (!is_instance_valid(each.layer)) changed = changed || each.rules !== null;
      else if (each.tile_set_changed || each.layer!.get_tile_set() !== each.tile_set) changed = true;
      else if (each !== this._anchor && each.rules !== null) changed = changed || this._has_shifted(each);
    }
    if (changed) this._relink();
    else this.update_grid();
    return changed;
  }

  update_grid(): Transform2D {
    const anchored: boolean = this._anchor !== null && is_instance_valid(this._anchor.layer);
    if (anchored && this._anchor!.layer!.get_global_transform() === this._grid_made_for) return this.grid;
    if (this._anchor === null) {
      this.grid = this.fallback!.get_global_transform().scaled_local(
        gd.ops.div(Vector2(this.tile_size), this.per_tile),
      );
    } else if (anchored) {
      this._grid_made_for = this._anchor.layer!.global_transform;
      const tiles: Transform2D = this._grid_made_for.scaled_local(gd.ops.div(Vector2(this.tile_size), this.per_tile));
      this.grid = tiles.translated_local(Vector2(gd.ops.minus(this._anchor.offset)));
    }
    return this.grid;
  }

  usable(): TileMapLayer[] {
    const found: TileMapLayer[] = [];
    for (const each of this.links) {
      if (each.is_usable()) found.append(each.layer!);
    }
    return found;
  }

  placement_link(): _LayerLink | null {
    return this.placement >= 0 && this.links[this.placement].is_usable() ? this.links[this.placement] : null;
  }

  /** The tile to put on the placement layer for `tile`, or EMPTY when it has none, and the cell needs an override. */
  placeable(tile: int): int {
    const target: _LayerLink | null = this.placement_link();
    if (target === null) return _TileNumber.EMPTY;
    const chosen: int = _TileNumber.source_id(tile) === 65535 ? target.rules!.first_solid : tile;
    if (target.rules!.shape_of(chosen).exists) return chosen;
    this.report_lacking(target, chosen);
    return _TileNumber.EMPTY;
  }

  report_lacking(target: _LayerLink, tile: int): void {
    const coords: Vector2i = Vector2i(_TileNumber.atlas_x(tile), _TileNumber.atlas_y(tile));
    let lacking: string = `no tile at ${coords} in source ${_TileNumber.source_id(tile)}`;
    if (tile === _TileNumber.ANY_SOLID) lacking = 'no tile that blocks water';
    this._report(`The layer "${target.layer!.name}" has ${lacking}, so such cells are solid but not drawn.`);
  }

  /** For each cell of an area, row by row, 1 where a tile blocks it. */
  blocked(area: Rect2i): PackedByteArray {
    // Godot shares a copy until it is written to, so all the chunks with no tiles have one plane.
    this._open_cells.resize(area.get_area());
    const cells: PackedByteArray = this._open_cells.duplicate();
    let sum: int = 0;
    for (const each of this.links) sum += each.mark_blocked(area, cells);
    this.signature = sum;
    return cells.has(1) ? cells : this._open_cells.duplicate();
  }

  /** As `_TileShape.open_rows`, for all the tiles that block a cell; empty when they leave nothing open. */
  open_rows(cell: Vector2i): PackedByteArray {
    const rows: PackedByteArray = PackedByteArray();
    rows.resize(_TileShape.BITS);
    rows.fill(255);
    for (const each of this.links) {
      const owners: PackedInt64Array = each.owners_of(cell);
      for (const at of range(0, owners.size(), 3)) {
        const owner: Vector2i = Vector2i(owners[at], owners[at + 1]);
        const own: PackedByteArray = each.shape_at(owner, owners[at + 2]).open_rows(gd.ops.sub(cell, owner));
        for (const row of range(rows.size())) rows[row] = rows[row] & own[row];
      }
    }
    return rows.count(0) === rows.size() ? PackedByteArray() : rows;
  }

  /** The outlines of the tiles that block a cell, from its top left corner. */
  outlines_in(cell: Vector2i): PackedVector2Array[] {
    const found: PackedVector2Array[] = [];
    for (const each of this.links) {
      const owners: PackedInt64Array = each.owners_of(cell);
      for (const at of range(0, owners.size(), 3)) {
        const owner: Vector2i = Vector2i(owners[at], owners[at + 1]);
        const shift: Transform2D = Transform2D(0.0, Vector2(gd.ops.sub(owner, cell)));
        for (const outline of each.shape_at(owner, owners[at + 2]).outlines) found.append(gd.ops.mul(shift, outline));
      }
    }
    return found;
  }

  /** The cells that tiles may block; empty when there are no tiles. */
  used_area(): Rect2i {
    let area: Rect2i = Rect2i();
    for (const each of this.links) {
      const used: Rect2i = each.is_usable() ? each.layer!.get_used_rect() : Rect2i();
      if (!used.has_area()) continue;
      const placed: Rect2i = each.cells_of(used);
      area = area.has_area() ? area.merge(placed) : placed;
    }
    return area;
  }

  private _relink(): void {
    // The grid stays where it was when the layer that gave it goes.
    const first_time: boolean = this._anchor === null;
    this.update_grid();
    let first: TileMapLayer | null = null;
    this.overhang = 0;
    this.reach = this.per_tile - 1;
    this.has_gaps = false;
    this.revision += 1;
    for (const each of this.links) {
      each.rules = null;
      each.autotiles = null;
      if (!is_instance_valid(each.layer)) continue;
      const layer: TileMapLayer = each.layer!;
      each.follow(layer.tile_set);
      if (layer.tile_set === null) continue;

      const problem: string = _LayerChecks.problem(layer, first);
      if (problem !== '') {
        this._report(problem);
        continue;
      }
      each.rules = _TileRules.create(
        layer.tile_set,
        this.collision_mask,
        this.blocking_data,
        this.indestructible_data,
        this.per_tile,
      );
      each.runtime = _RuntimeTiles.is_needed(layer) ? _RuntimeTiles.create(layer, each.rules) : null;
      const names: PackedStringArray = PackedStringArray([this.blocking_data, this.indestructible_data]);
      for (const doubt of _CustomData.problems(layer, names, _CustomData.FLAG)) this._report(doubt, true);
      each.autotiles = _Autotiles.create(layer.tile_set, each.rules);
      this.has_gaps = this.has_gaps || each.rules.has_gaps || each.runtime !== null;
      this.polled = this.polled || !each.watched;
      this.overhang = maxi(this.overhang, each.rules.reach * this.per_tile);
      this.reach = this.overhang + this.per_tile - 1;
      if (first !== null || (!first_time && each !== this._anchor)) each.offset = this._offset_of(layer);
      if (first !== null) continue;
      first = layer;
      this._anchor = each;
      this._grid_made_for = _Layers.NOWHERE;
      this.tile_size = layer.tile_set.tile_size;
      this.update_grid();
    }
  }

  private _has_shifted(moved: _LayerLink): boolean {
    this.update_grid();
    return this._offset_of(moved.layer!) !== moved.offset;
  }

  private _offset_of(layer: TileMapLayer): Vector2i {
    if (this.grid.determinant() === 0.0) return Vector2i.ZERO;
    const cells: Vector2 = gd.ops.mul(this.grid.affine_inverse(), layer.global_position);
    return Vector2i(cells.snappedf(this.per_tile));
  }

  private _report(problem: string, as_warning: boolean = false): void {
    if (this._errors.has(problem) || Engine.is_editor_hint()) return;
    this._errors.set(problem, true);
    if (as_warning) push_warning(`WaterWorld: ${problem}`);
    else push_error(`WaterWorld: ${problem}`);
  }
}

export namespace _Layers {
  /** Equal to no layer's transform. */
  export const NOWHERE: Transform2D = Transform2D(Vector2.INF, Vector2.INF, Vector2.INF);
}
