import { _TileNumber } from '../sim/generation/tile_number';
import { _Patch } from '../sim/save/patch';
import { _LayerLink } from './layer_link';
import { _Terrain } from './terrain';
import { _TileShape } from './tile_shape';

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

  /** Opens the cells of `area`, all loaded, whose centres are within `radius` of the global point `center`. */
  dig(terrain: _Terrain, area: Rect2i, center: Vector2, radius: float): void {
    const grid: Transform2D = terrain.layers.grid;
    terrain.reread(area);
    for (const y of range(area.end.y - 1, area.position.y - 1, -1)) {
      for (const x of range(area.position.x, area.end.x)) {
        if (gd.ops.mul(grid, Vector2(x + 0.5, y + 0.5)).distance_to(center) > radius) continue;
        if (terrain.has_cell(Vector2i(x, y)) && terrain.is_ground(Vector2i(x, y)))
          this._dig_cell(terrain, Vector2i(x, y));
      }
    }
    if (this._opened.is_empty()) return;
    terrain.reread(area.grow(2 * terrain.layers.reach));
    for (const cell of this._opened.keys()) {
      if (!terrain.has_cell(cell) || !terrain.area.has_point(cell) || terrain.is_ground(cell)) continue;
      terrain.apply(cell);
      this.cells.append(cell);
      this.remains.append(this._opened.get(cell));
    }
    terrain.commit();
  }

  private _dig_cell(terrain: _Terrain, cell: Vector2i): void {
    // A cell, with its layer as z.
    const holders: Vector3i[] = [];
    for (const layer of range(terrain.layers.links.size())) {
      const link: _LayerLink = terrain.layers.links[layer];
      for (const holder of link.owners_of(cell)) {
        if (link.rules!.shape_of(link.tile_at(holder)).indestructible) return;
        holders.append(Vector3i(holder.x, holder.y, layer));
      }
    }
    this._opened.get_or_add(cell, _TileNumber.ANY_SOLID);
    terrain.edits.set_override(terrain.key_at(cell), terrain.index(cell), _Patch.NO_OVERRIDE);
    for (const found of holders) this._erase(terrain, found.z, Vector2i(found.x, found.y));
  }

  private _erase(terrain: _Terrain, layer: int, holder: Vector2i): void {
    const link: _LayerLink = terrain.layers.links[layer];
    const tile: int = link.tile_at(holder);
    const shape: _TileShape = link.rules!.shape_of(tile);
    terrain.edit_tile(layer, holder, _TileNumber.EMPTY);
    for (const part of shape.blocked) this._opened.get_or_add(gd.ops.add(holder, part), _TileNumber.ANY_SOLID);
    if (layer === terrain.layers.placement && shape.blocked.size() === 1) this._opened.set(holder, tile);
    if (shape.data === null) return;
    this.tiles.append(shape.data);
    this.tile_cells.append(holder);
  }
}
