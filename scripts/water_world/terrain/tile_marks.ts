import { _TileNumber } from '../generation/tile_number';
import { _Patch } from '../save/patch';
import { _Grid } from '../sim/grid';
import { _Tiles } from '../sim/tiles';
import { _Terrain } from './terrain';
import { _CustomData } from './tiles/custom_data';
import { _LayerLink } from './tiles/layer_link';
import { _TileRules } from './tiles/tile_rules';
import { _TileShape } from './tiles/tile_shape';

/** Tells the simulation which tiles custom data marks, and gives the layers the tiles that its steps have changed. */
export class _TileMarks extends RefCounted {
  private _terrain!: _Terrain;
  // By bit, the name of the custom data layer, or an empty one.
  private _names: PackedStringArray = PackedStringArray();
  private _revision: int = -1;
  // By layer, the marks of the tiles met so far.
  private _known: Dictionary<int, int>[] = [];

  static create(terrain: _Terrain, data_names: PackedStringArray): _TileMarks {
    const marks: _TileMarks = new _TileMarks();
    marks._terrain = terrain;
    marks._names = data_names;
    terrain.is_marked = data_names.count('') < data_names.size();
    return marks;
  }

  /** Reads the cells whose tiles have changed. */
  refresh(): void {
    if (!this._terrain.is_marked) return;
    if (this._revision !== this._terrain.layers.revision) this._survey();
    for (const key of this._terrain.unmarked.keys()) {
      if (this._terrain.chunks.has(key)) this._read(key, this._terrain.unmarked.get(key));
    }
    this._terrain.unmarked.clear();
  }

  /** Only the last tile of each place is set, as the simulation is already past the others. */
  apply_changes(): void {
    const tiles: _Tiles = this._terrain.sim.tiles;
    for (const key of tiles.changes.keys()) {
      const cells: Rect2i = Rect2i(_Grid.key_x(key), _Grid.key_y(key), tiles.side, tiles.side);
      if (this._terrain.has_cell(cells.position)) this._change(cells, tiles.changes.get(key));
    }
    tiles.changes.clear();
  }

  private _change(cells: Rect2i, tile: int): void {
    const terrain: _Terrain = this._terrain;
    const corner: Vector2i = cells.position;
    for (const layer of range(this._known.size())) {
      if (this._marks_in(layer, corner, terrain.layers.links[layer].tile_at(corner)) === 0) continue;
      terrain.edit_tile(layer, corner, _TileNumber.EMPTY);
      terrain.fit_tiles(layer, [corner]);
    }
    if (tile === _Tiles.GONE) terrain.read_tiles(cells.grow(terrain.layers.overhang));
    else terrain.place(corner, tile);
    const forced: int =
      tile === _Tiles.GONE
        ? _Patch.NO_OVERRIDE
        : terrain.edits.override_at(terrain.key_at(corner), terrain.index(corner));
    if (tile !== _Tiles.GONE && cells.size.x === 1) return;
    for (const y of range(corner.y, cells.end.y)) {
      for (const x of range(corner.x, cells.end.x)) terrain.set_override(Vector2i(x, y), forced);
    }
    terrain.commit();
  }

  private _survey(): void {
    const terrain: _Terrain = this._terrain;
    const of_tile: Dictionary<int, int> = terrain.sim.tiles.marks_of_tile;
    this._revision = terrain.layers.revision;
    this._known.clear();
    for (const layer of range(terrain.layers.links.size())) {
      this._known.append(Dictionary<int, int>());
      this._known[layer].set(_TileNumber.EMPTY, 0);
    }
    for (const key of terrain.chunks.keys()) terrain.unmarked.set(key, terrain.area_of(key));
    of_tile.clear();
    const target: _LayerLink | null = terrain.layers.placement_link();
    if (target === null) return;
    for (const tile of target.rules!.tiles) {
      const bits: int = this._measure(target, target.rules!.shape_of(tile));
      for (const flips of range(0, bits === 0 ? 0 : _TileRules.FLIPS + 1, TileSetAtlasSource.TRANSFORM_FLIP_H))
        of_tile.set(tile + _TileNumber.of(0, 0, 0, flips) - _TileNumber.FIRST, bits);
    }
    of_tile.set(_TileNumber.ANY_SOLID, of_tile.get(target.rules!.first_solid, 0));
  }

  private _read(key: int, changed: Rect2i): void {
    const terrain: _Terrain = this._terrain;
    const side: int = terrain.layers.per_tile;
    const first: Vector2i = Vector2i(changed.position.x & -side, changed.position.y & -side);
    const end: Vector2i = Vector2i((changed.end.x + side - 1) & -side, (changed.end.y + side - 1) & -side);
    const area: Rect2i = Rect2i(first, gd.ops.sub(end, first)).intersection(terrain.area_of(key));
    if (!area.has_area()) return;
    const places: PackedInt32Array = PackedInt32Array();
    for (const y of range(area.position.y, area.end.y)) {
      const start: int = terrain.index(Vector2i(area.position.x, y));
      places.append_array(PackedInt32Array(range(start, start + area.size.x)));
    }
    const marks: PackedInt32Array = terrain.sim.tiles.marks.get(key, PackedInt32Array()).duplicate();
    const loose: PackedInt64Array = terrain.sim.tiles.numbers.get(key, PackedInt64Array());
    marks.resize(terrain.size * terrain.size);
    for (const at of places) marks[at] = 0;
    for (const layer of range(this._known.size())) {
      const found: PackedInt64Array = terrain.layers.links[layer].read(area);
      const known: Dictionary<int, int> = this._known[layer];
      for (const index of range(found.size())) {
        let bits: int = known.get(found[index], -1);
        if (bits === 0) continue;
        const at: int = places[index];
        if (bits < 0) bits = this._marks_in(layer, terrain.cell_at(key, at), found[index]);
        marks[at] = marks[at] | bits;
        if ((bits & _Tiles.LOOSE) === 0) continue;
        loose.resize(marks.size());
        loose[at] = found[index];
      }
    }
    terrain.sim.set_marks(key, marks.count(0) === marks.size() ? PackedInt32Array() : marks, loose);
  }

  private _marks_in(layer: int, cell: Vector2i, tile: int): int {
    const link: _LayerLink = this._terrain.layers.links[layer];
    if (tile === _TileNumber.EMPTY) return 0;
    if (link.runtime !== null) return this._measure(link, link.shape_at(cell, tile));
    if (!this._known[layer].has(tile)) this._known[layer].set(tile, this._measure(link, link.shape_at(cell, tile)));
    return this._known[layer].get(tile);
  }

  // A loose tile lands on the placement layer, so it must be of that TileSet.
  private _measure(link: _LayerLink, shape: _TileShape): int {
    if (shape.data === null || shape.blocked.is_empty() || shape.indestructible) return 0;
    const target: _LayerLink | null = this._terrain.layers.placement_link();
    const bits: int = _CustomData.flags(link.tile_set!, shape.data, this._names);
    return target !== null && target.tile_set === link.tile_set ? bits : bits & ~_Tiles.LOOSE;
  }
}
