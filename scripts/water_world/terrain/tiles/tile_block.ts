import { _TileNumber } from '../../generation/tile_number';
import { _TileRules } from './tile_rules';

/** The tile numbers of a rectangle of a layer, row by row, in the layer's own coordinates. */
export class _TileBlock extends RefCounted {
  area: Rect2i = Rect2i();
  tiles: PackedInt64Array = PackedInt64Array();
  /** 1 for each tile that blocks anything. */
  blocking: PackedByteArray = PackedByteArray();

  /** Asks the layer for each cell. */
  static read(layer: TileMapLayer, rect: Rect2i): PackedInt64Array {
    const found: PackedInt64Array = _TileBlock.empty(rect);
    let at: int = -1;
    for (const y of range(rect.position.y, rect.end.y)) {
      for (const x of range(rect.position.x, rect.end.x)) {
        at += 1;
        const cell: Vector2i = Vector2i(x, y);
        const source_id: int = layer.get_cell_source_id(cell);
        if (source_id < 0) continue;
        const coords: Vector2i = layer.get_cell_atlas_coords(cell);
        // _TileNumber.of(), without the call: polling spends its time here.
        const rest: int = source_id + 65536 * layer.get_cell_alternative_tile(cell);
        found[at] = _TileNumber.FIRST + (coords.x & 2047) + 2048 * (coords.y & 2047) + 4194304 * rest;
      }
    }
    return found;
  }

  static empty(rect: Rect2i): PackedInt64Array {
    const none: PackedInt64Array = PackedInt64Array();
    none.resize(rect.get_area());
    none.fill(_TileNumber.EMPTY);
    return none;
  }

  /**
   * Unpacks the layer's `tile_map_data`, which is several times as fast for most of a layer. Null where that would not
   * pay, or where the coordinates do not fit its 16 bits.
   */
  static unpack(layer: TileMapLayer, rect: Rect2i, rules: _TileRules): _TileBlock | null {
    const used: Rect2i = layer.get_used_rect();
    const whole: Rect2i = used.has_area() ? rect.merge(used) : rect;
    if (!Rect2i(-32768, -32768, 65535, 65535).encloses(used) || whole.size.x * whole.size.y > 2 * rect.get_area())
      return null;
    // After a header, six 16-bit numbers a tile: x, y, source, atlas x, atlas y, alternative. They are read in pairs.
    const words: PackedInt32Array = layer.tile_map_data.slice(2).to_int32_array();
    const seconds: PackedInt32Array = words.slice(1);
    const thirds: PackedInt32Array = words.slice(2);
    const found: PackedInt64Array = _TileBlock.empty(whole);
    // A place is 65,536 times its y, and its x. That is signed, so it is read with 32,768 added.
    const stride: int = whole.size.x - 65536;
    const origin: int = whole.position.y * whole.size.x + whole.position.x + 32768;
    const flags: PackedByteArray = PackedByteArray();
    flags.resize(found.size());
    let blocks: int = 0;
    let source_and_x: int = _TileBlock.NO_WORD;
    let y_and_alternative: int = 0;
    let tile: int = _TileNumber.EMPTY;
    for (const at of range(0, words.size(), 3)) {
      if (((seconds[at] ^ source_and_x) | (thirds[at] ^ y_and_alternative)) !== 0) {
        const source_id: int = seconds[at] & 65535;
        // A cell that was erased in this frame is still listed, perhaps outside the used rectangle.
        if (source_id === 65535) continue;
        source_and_x = seconds[at];
        y_and_alternative = thirds[at];
        const rest: int = source_id + 65536 * ((y_and_alternative >> 16) & 65535);
        tile = _TileNumber.FIRST + ((source_and_x >> 16) & 2047) + 2048 * (y_and_alternative & 2047) + 4194304 * rest;
        blocks = int(!rules.shape_of(tile).blocked.is_empty());
      }
      const place: int = words[at];
      const index: int = (place >> 16) * stride + (place ^ 32768) - origin;
      found[index] = tile;
      flags[index] = blocks;
    }
    const block: _TileBlock = new _TileBlock();
    block.area = whole;
    block.tiles = found;
    block.blocking = flags;
    return block;
  }

  /** Each tile of rows `width` long, repeated over a square of `side` cells. */
  static spread(rows: PackedInt64Array, width: int, side: int): PackedInt64Array {
    if (side === 1) return rows;
    const cells: PackedInt64Array = PackedInt64Array();
    const row: PackedInt64Array = PackedInt64Array();
    row.resize(width * side);
    for (const start of range(0, rows.size(), width)) {
      for (const x of range(width * side)) row[x] = rows[start + floori(float(x) / side)];
      for (const _copy of range(side)) cells.append_array(row);
    }
    return cells;
  }

  /** `rect` must lie in `area`. */
  part(rect: Rect2i): PackedInt64Array {
    const found: PackedInt64Array = PackedInt64Array();
    const all: PackedInt64Array = this.tiles;
    const first: int = this._index(rect.position);
    const width: int = rect.size.x;
    for (const start of range(first, first + rect.size.y * this.area.size.x, this.area.size.x))
      found.append_array(all.slice(start, start + width));
    return found;
  }

  /** Appends the flags of `rect`, which must lie in `area`. */
  copy_blocking(rect: Rect2i, target: PackedByteArray): void {
    const all: PackedByteArray = this.blocking;
    const first: int = this._index(rect.position);
    const width: int = rect.size.x;
    for (const start of range(first, first + rect.size.y * this.area.size.x, this.area.size.x))
      target.append_array(all.slice(start, start + width));
  }

  put(cell: Vector2i, tile: int, rules: _TileRules): void {
    if (!this.area.has_point(cell)) return;
    this.tiles[this._index(cell)] = tile;
    this.blocking[this._index(cell)] = int(tile !== _TileNumber.EMPTY && !rules.shape_of(tile).blocked.is_empty());
  }

  private _index(cell: Vector2i): int {
    return (cell.y - this.area.position.y) * this.area.size.x + cell.x - this.area.position.x;
  }
}

export namespace _TileBlock {
  /** No 32 bits read as this. */
  export const NO_WORD: int = 4294967296;
}
