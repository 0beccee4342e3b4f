import { _TileNumber } from '../../generation/tile_number';
import { _Patch } from '../../save/patch';
import { _LayerLink } from '../tiles/layer_link';
import { _Terrain } from '../terrain';
import { _TileShape } from '../tiles/tile_shape';

/** One act of destruction, and what it destroyed. */
export class _Crater extends RefCounted {
  /** The cells opened, from the bottom up. */
  cells: Vector2i[] = [];
  /** By opened cell, its tile if that was a small one on the placement layer; otherwise ANY_SOLID. */
  remains: PackedInt64Array = PackedInt64Array();
  /** The tiles erased, and the cells that held them. */
  tiles: TileData[] = [];
  tile_cells: Vector2i[] = [];
  private _opened: Dictionary<Vector2i, int> = Dictionary<Vector2i, int>();
  // By layer, the cells that have lost their tile.
  private _erased: Dictionary<int, Vector2i[]> = Dictionary<int, Vector2i[]>();
  // The cells that have lost an override, which reading the tiles again does not notice.
  private _released: Vector2i[] = [];

  /** Opens the cells of `area`, all loaded, whose centres are within `radius` of the global point `center`. */
  dig(terrain: _Terrain, area: Rect2i, center: Vector2, radius: float): void {
    const grid: Transform2D = terrain.layers.grid;
    terrain.reread(area);
    const ground: PackedByteArray = terrain.ground_in(area);
    for (const y of range(area.end.y - 1, area.position.y - 1, -1)) {
      const row: int = (y - area.position.y) * area.size.x - area.position.x;
      for (const x of range(area.position.x, area.end.x)) {
        if (ground[row + x] !== 0 && gd.ops.mul(grid, Vector2(x + 0.5, y + 0.5)).distance_to(center) <= radius)
          this._dig_cell(terrain, Vector2i(x, y));
      }
    }
    if (this._opened.is_empty()) return;
    for (const layer of this._erased.keys()) terrain.fit_tiles(layer, this._erased.get(layer));
    terrain.read_tiles(area.grow(2 * terrain.layers.reach + (terrain.layers.per_tile - 1)));
    for (const cell of this._released) terrain.apply(cell);
    terrain.commit();
    // A large tile may have reached beyond the loaded cells, or overlapped one that is left.
    const doubtful: boolean = terrain.layers.reach > 0;
    for (const cell of this._opened.keys()) {
      if (doubtful && (!terrain.has_cell(cell) || !terrain.area.has_point(cell) || terrain.is_ground(cell))) continue;
      this.cells.append(cell);
      this.remains.append(this._opened.get(cell));
    }
  }

  private _dig_cell(terrain: _Terrain, cell: Vector2i): void {
    // The x, y, layer and tile of each.
    const holders: PackedInt64Array = PackedInt64Array();
    for (const layer of range(terrain.layers.links.size())) {
      const link: _LayerLink = terrain.layers.links[layer];
      const owners: PackedInt64Array = link.owners_of(cell);
      for (const at of range(0, owners.size(), 3)) {
        if (link.shape_at(Vector2i(owners[at], owners[at + 1]), owners[at + 2]).indestructible) return;
        holders.append_array(PackedInt64Array([owners[at], owners[at + 1], layer, owners[at + 2]]));
      }
    }
    this._opened.get_or_add(cell, _TileNumber.ANY_SOLID);
    if (terrain.edits.set_override(terrain.key_at(cell), terrain.index(cell), _Patch.NO_OVERRIDE))
      this._released.append(cell);
    for (const at of range(0, holders.size(), 4))
      this._erase(terrain, Vector2i(holders[at], holders[at + 1]), holders[at + 2], holders[at + 3]);
  }

  private _erase(terrain: _Terrain, holder: Vector2i, layer: int, tile: int): void {
    const shape: _TileShape = terrain.layers.links[layer].shape_at(holder, tile);
    terrain.edit_tile(layer, holder, _TileNumber.EMPTY);
    const none: Vector2i[] = [];
    const erased: Vector2i[] = this._erased.get_or_add(layer, none);
    erased.append(holder);
    for (const part of shape.blocked) this._opened.get_or_add(gd.ops.add(holder, part), _TileNumber.ANY_SOLID);
    const small: boolean =
      terrain.layers.overhang === 0 || shape.blocked.size() <= terrain.layers.per_tile * terrain.layers.per_tile;
    if (layer === terrain.layers.placement && small) this._opened.set(gd.ops.add(holder, shape.blocked[0]), tile);
    if (shape.data === null) return;
    this.tiles.append(shape.data);
    this.tile_cells.append(holder);
  }
}
