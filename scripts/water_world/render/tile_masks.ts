import { _Grid } from '../sim/grid';
import { _LayerLink } from '../terrain/tiles/layer_link';
import { _TileMask } from './tile_mask';

/** Finds, around the wet chunks in view, the solid cells whose tiles can be seen through, such as slopes. */
export class _TileMasks extends Node2D {
  /** Whether `refresh` has anything to do. */
  stale: boolean = false;

  private _grid: _Grid = new _Grid();
  private _links: _LayerLink[] = [];
  /** By chunk key; null for a chunk that needs none. */
  private _masks: Dictionary<int, _TileMask | null> = Dictionary<int, _TileMask | null>();
  /** By the id of a TileData, whether its art has both clear and opaque pixels. */
  private _partial: Dictionary<int, boolean> = Dictionary<int, boolean>();
  private _any_partial: boolean = false;
  private _surveyed: boolean = false;

  attach(grid: _Grid): void {
    this._grid = grid;
    this._forget_all();
  }

  set_layers(links: _LayerLink[]): void {
    this._links = links;
    this._surveyed = false;
    this._forget_all();
  }

  forget(cells: Rect2i): void {
    if (this._masks.is_empty()) return;
    const near: Rect2i = cells.grow(_TileMasks.REACH);
    for (const key of this._masks.keys()) {
      if (near.intersects(this._cells_of(key))) this._forget(key);
    }
  }

  /** Keeps a mask for each chunk whose key is in `wet`. It reads the grid. */
  refresh(wet: Dictionary<int, boolean>): void {
    if (!this._surveyed && !wet.is_empty()) this._survey();
    if (this._any_partial) {
      for (const key of this._masks.keys()) {
        if (!wet.has(key)) this._forget(key);
      }
      for (const key of wet.keys()) {
        if (!this._masks.has(key)) this._masks.set(key, this._make_mask(this._cells_of(key).grow(_TileMasks.REACH)));
      }
    }
    this.stale = false;
  }

  private _make_mask(cells: Rect2i): _TileMask | null {
    const mask: _TileMask = new _TileMask();
    const links: _LayerLink[] = this._live_links();
    for (const link of links) {
      const layer: TileMapLayer = link.layer!;
      const tiles: Rect2i = link.tiles_under(cells);
      for (const y of range(tiles.position.y, tiles.end.y)) {
        for (const x of range(tiles.position.x, tiles.end.x)) {
          const tile: TileData | null = layer.get_cell_tile_data(Vector2i(x, y));
          if (tile === null || !this._partial.has(tile.get_instance_id())) continue;
          if (!this._is_filled(link.corner_of(Vector2i(x, y)), links)) mask.add_tile(link, Vector2i(x, y), this._grid);
        }
      }
    }
    if (mask.is_empty()) {
      mask.free();
      return null;
    }
    this.add_child(mask);
    mask.draw_now();
    return mask;
  }

  // Whether an opaque tile that collides shares the cell. One that does not collide is a wall in the background.
  private _is_filled(cell: Vector2i, links: _LayerLink[]): boolean {
    for (const link of links) {
      const layer: TileMapLayer = link.layer!;
      const tile: TileData | null = layer.get_cell_tile_data(link.own(cell));
      if (tile === null || this._partial.get(tile.get_instance_id(), false)) continue;
      for (const physics_layer of range(layer.tile_set!.get_physics_layers_count())) {
        if (tile.get_collision_polygons_count(physics_layer) > 0) return true;
      }
    }
    return false;
  }

  private _survey(): void {
    this._surveyed = true;
    this._partial.clear();
    for (const link of this._live_links()) {
      const tiles: TileSet = link.layer!.tile_set!;
      for (const index of range(tiles.get_source_count())) {
        const source: TileSetSource | null = tiles.get_source(tiles.get_source_id(index));
        if (source instanceof TileSetAtlasSource) this._survey_atlas(source as TileSetAtlasSource, tiles.tile_size);
      }
    }
    this._any_partial = !this._partial.is_empty();
  }

  private _survey_atlas(atlas: TileSetAtlasSource, tile_size: Vector2i): void {
    const image: Image | null = atlas.texture === null ? null : atlas.texture.get_image();
    if (image === null || (image.is_compressed() && image.decompress() !== Error.OK)) return;
    for (const index of range(atlas.get_tiles_count())) {
      const coords: Vector2i = atlas.get_tile_id(index);
      const art: Image = image.get_region(atlas.get_tile_texture_region(coords))!;
      const small: boolean = art.get_width() < tile_size.x || art.get_height() < tile_size.y;
      if (art.is_invisible() || (!small && art.detect_alpha() === Image.ALPHA_NONE)) continue;
      for (const alternative of range(atlas.get_alternative_tiles_count(coords))) {
        const tile: TileData = atlas.get_tile_data(coords, atlas.get_alternative_tile_id(coords, alternative))!;
        this._partial.set(tile.get_instance_id(), true);
      }
    }
  }

  // The game may free a layer, or take its TileSet, at any time.
  private _live_links(): _LayerLink[] {
    const links: _LayerLink[] = [];
    for (const link of this._links) {
      if (link.is_usable() && link.layer!.tile_set !== null) links.append(link);
    }
    return links;
  }

  private _cells_of(key: int): Rect2i {
    const size: int = this._grid.chunk_size;
    return Rect2i(_Grid.key_x(key) * size, _Grid.key_y(key) * size, size, size);
  }

  private _forget(key: int): void {
    const mask: _TileMask | null = this._masks.get(key);
    if (mask !== null) mask.free();
    this._masks.erase(key);
    this.stale = true;
  }

  private _forget_all(): void {
    for (const key of this._masks.keys()) this._forget(key);
    this.stale = true;
  }
}

export namespace _TileMasks {
  /** How many cells beyond a wet chunk its liquid may be seen behind tiles. */
  export const REACH: int = 3;
}
