import { _TileNumber } from '../generation/tile_number';
import { _Snapshot } from '../save/snapshot';
import { _LayerLink } from '../terrain/tiles/layer_link';
import { _Layers } from '../terrain/tiles/layers';

/** Draws falling rubble with the tiles that it will land as. */
export class _RubbleView extends Node2D {
  private _pieces: PackedInt64Array = PackedInt64Array();
  private _layers: _Layers | null = null;

  show_pieces(pieces: PackedInt64Array, layers: _Layers): void {
    this._pieces = pieces.duplicate();
    this._layers = layers;
    const link: _LayerLink | null = layers.placement_link();
    if (link !== null) {
      // In the layer's own space, so that its material shades the pieces as it does the tiles.
      this.global_transform = link.layer!.global_transform;
      this.material = link.layer!.material;
      this.texture_filter = link.layer!.texture_filter;
    }
    this.queue_redraw();
  }

  _draw(): void {
    const link: _LayerLink | null = this._layers === null ? null : this._layers.placement_link();
    if (link === null || link.layer!.tile_set === null) return;
    const tile_set: TileSet = link.layer!.tile_set!;
    const size: Vector2 = Vector2(tile_set.tile_size);
    const offset: Vector2 = gd.ops.div(Vector2(link.offset), float(this._layers!.per_tile));
    for (const at of range(0, this._pieces.size(), _Snapshot.RUBBLE_FIELDS)) {
      const tile: int = this._layers!.placeable(this._pieces[at + 4]);
      if (tile === _TileNumber.EMPTY || !tile_set.has_source(_TileNumber.source_id(tile))) continue;
      const atlas: TileSetAtlasSource | null = gd.as(
        tile_set.get_source(_TileNumber.source_id(tile)),
        TileSetAtlasSource,
      );
      if (atlas === null || atlas.texture === null) continue;
      const row: float = this._pieces[at + 1] - offset.y + this._pieces[at + 2] / 256.0;
      const corner: Vector2 = gd.ops.mul(Vector2(this._pieces[at] - offset.x, row), size).round();
      const region: Rect2i = atlas.get_tile_texture_region(
        Vector2i(_TileNumber.atlas_x(tile), _TileNumber.atlas_y(tile)),
      );
      this.draw_texture_rect_region(atlas.texture, Rect2(corner, size), Rect2(region));
    }
  }
}
