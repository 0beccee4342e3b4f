import { _Grid } from '../sim/grid';
import { _LayerLink } from '../terrain/tiles/layer_link';

/** Draws some see-through tiles in cell space, each as its layer draws it, over a mark on the solid cells it covers. */
export class _TileMask extends Node2D {
  private _gaps: Vector2i[] = [];
  private _textures: Texture2D[] = [];
  private _regions: Rect2[] = [];
  private _places: Transform2D[] = [];

  is_empty(): boolean {
    return this._textures.is_empty();
  }

  /** `own` is the tile's place on its layer. A tile that is solid nowhere, such as grass, is left out. */
  add_tile(link: _LayerLink, own: Vector2i, grid: _Grid): void {
    const layer: TileMapLayer = link.layer!;
    const atlas: TileSetAtlasSource = layer.tile_set!.get_source(layer.get_cell_source_id(own)) as TileSetAtlasSource;
    const region: Rect2 = Rect2(atlas.get_tile_texture_region(layer.get_cell_atlas_coords(own)));
    const cells: Rect2i = link.cells_of(Rect2i(own, Vector2i.ONE));
    const place: Transform2D = _TileMask
      ._place(layer, own)
      .scaled(Vector2(cells.size))
      .translated(Rect2(cells).get_center());
    const covered: Rect2 = gd.ops.mul(place, _TileMask._centred(region)).merge(Rect2(cells));
    const gaps: Vector2i[] = [];
    let blocks: boolean = false;
    for (const y of range(roundi(covered.position.y), roundi(covered.end.y))) {
      for (const x of range(roundi(covered.position.x), roundi(covered.end.x))) {
        if (!grid.is_solid(x, y)) continue;
        const inside: boolean = cells.has_point(Vector2i(x, y));
        if (inside || layer.get_cell_source_id(link.own(Vector2i(x, y))) < 0) gaps.append(Vector2i(x, y));
        blocks = blocks || inside;
      }
    }
    if (!blocks) return;
    this._gaps.append_array(gaps);
    this._textures.append(atlas.texture!);
    this._regions.append(region);
    this._places.append(place);
  }

  /** Draws in this frame, where `_draw` might wait for the next. */
  draw_now(): void {
    this.use_parent_material = true;
    this.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST;
    this._draw();
  }

  _draw(): void {
    const item: RID = this.get_canvas_item();
    RenderingServer.canvas_item_clear(item);
    for (const gap of this._gaps)
      RenderingServer.canvas_item_add_rect(item, Rect2(Vector2(gap), Vector2.ONE), Color.BLACK);
    for (const index of range(this._textures.size())) {
      RenderingServer.canvas_item_add_set_transform(item, this._places[index]);
      this._textures[index].draw_rect_region(item, _TileMask._centred(this._regions[index]), this._regions[index]);
    }
  }

  private static _centred(region: Rect2): Rect2 {
    return Rect2(gd.ops.mul(region.size, -0.5), region.size);
  }

  // From a tile's pixels, measured from their middle, to tiles from the middle of its place. Godot applies the tile's own flips, then its
  // origin, then the cell's flips.
  private static _place(layer: TileMapLayer, cell: Vector2i): Transform2D {
    const tile: TileData = layer.get_cell_tile_data(cell)!;
    const own: Transform2D = _TileMask._flips(tile.transpose, tile.flip_h, tile.flip_v);
    const placed: Transform2D = _TileMask._flips(
      layer.is_cell_transposed(cell),
      layer.is_cell_flipped_h(cell),
      layer.is_cell_flipped_v(cell),
    );
    return gd.ops
      .mul(placed, own.translated(Vector2(gd.ops.minus(tile.texture_origin))))
      .scaled(gd.ops.div(Vector2.ONE, Vector2(layer.tile_set!.tile_size)));
  }

  private static _flips(transposed: boolean, across: boolean, down: boolean): Transform2D {
    const turned: Transform2D = transposed
      ? Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
      : Transform2D.IDENTITY;
    return turned.scaled(Vector2(across ? -1.0 : 1.0, down ? -1.0 : 1.0));
  }
}
