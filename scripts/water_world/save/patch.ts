import { _TileNumber } from '../generation/tile_number';
import { _Cells } from '../sim/cells';

/** What lasts of one chunk: its liquid, its tiles and its overrides. Planes go row by row; an empty one is all zeros. */
export class _Patch extends RefCounted {
  cx: int = 0;
  cy: int = 0;
  size: int = 0;
  /** By cell: NO_OVERRIDE, SOLID, OPEN or UNKNOWN. */
  overrides: PackedInt64Array = PackedInt64Array();
  /** By terrain layer, a plane of tile numbers. 0 leaves the layer's tile as it is. */
  tiles: PackedInt64Array[] = [];
  /** By cell, 1 where a tile blocks it, for a world that lacks the TileSet. Empty means wherever there is a tile. */
  blocked: PackedByteArray = PackedByteArray();
  cells: _Cells = null!;

  static create(chunk_x: int, chunk_y: int, chunk_size: int): _Patch {
    const patch: _Patch = new _Patch();
    patch.cx = chunk_x;
    patch.cy = chunk_y;
    patch.size = chunk_size;
    patch.cells = _Cells.create(chunk_x * chunk_size, chunk_y * chunk_size, chunk_size, chunk_size);
    return patch;
  }

  /** The overrides, made on first use. */
  override_plane(): PackedInt64Array {
    this.overrides.resize(this.size * this.size);
    return this.overrides;
  }

  /** One layer's tiles, made on first use. */
  tile_plane(layer: int): PackedInt64Array {
    while (this.tiles.size() <= layer) this.tiles.append(PackedInt64Array());
    const plane: PackedInt64Array = this.tiles[layer];
    plane.resize(this.size * this.size);
    return plane;
  }

  is_blocked(at: int): boolean {
    if (!this.blocked.is_empty()) return this.blocked[at] !== 0;
    for (const plane of this.tiles) {
      if (!plane.is_empty() && plane[at] >= _TileNumber.FIRST) return true;
    }
    return false;
  }

  /** Copies the cells that `source`, which may be of another size, knows and shares with this patch. */
  overlay(source: _Patch): void {
    const own: _Cells = this.cells;
    const other: _Cells = source.cells;
    const to: PackedInt32Array = PackedInt32Array();
    const origin: PackedInt32Array = PackedInt32Array();
    for (const y of range(maxi(own.y, other.y), mini(own.y + this.size, other.y + source.size))) {
      for (const x of range(maxi(own.x, other.x), mini(own.x + this.size, other.x + source.size))) {
        if (!source.overrides.is_empty() && source.overrides[other.index(x, y)] === _Patch.UNKNOWN) continue;
        to.append(own.index(x, y));
        origin.append(other.index(x, y));
      }
    }
    if (!this.blocked.is_empty() || !source.blocked.is_empty()) {
      const joined: PackedByteArray = PackedByteArray();
      for (const at of range(this.size * this.size)) joined.append(int(this.is_blocked(at)));
      for (const each of range(to.size())) joined[to[each]] = int(source.is_blocked(origin[each]));
      this.blocked = joined;
    }
    _Patch._copy(source.overrides, origin, this.override_plane(), to);
    for (const layer of range(maxi(this.tiles.size(), source.tiles.size()))) {
      const tiles_there: PackedInt64Array = layer < source.tiles.size() ? source.tiles[layer] : PackedInt64Array();
      _Patch._copy(tiles_there, origin, this.tile_plane(layer), to);
    }
    for (const liquid of own.present()) {
      const emptied: PackedFloat64Array = own.amounts[liquid];
      for (const at of to) emptied[at] = 0.0;
    }
    for (const liquid of other.present()) {
      const filled: PackedFloat64Array = own.plane(liquid);
      const amounts: PackedFloat64Array = other.amounts[liquid];
      for (const each of range(to.size())) filled[to[each]] = amounts[origin[each]];
    }
  }

  /** Empties the cells outside a rectangle, and returns the amount they held. */
  clip(left: int, top: int, right: int, bottom: int): float {
    const own: _Cells = this.cells;
    if (own.x >= left && own.y >= top && own.x + this.size <= right && own.y + this.size <= bottom) return 0.0;
    let lost: float = 0.0;
    for (const liquid of own.present()) {
      const amounts: PackedFloat64Array = own.amounts[liquid];
      for (const y of range(own.y, own.y + this.size)) {
        for (const x of range(own.x, own.x + this.size)) {
          if (x >= left && x < right && y >= top && y < bottom) continue;
          lost += amounts[own.index(x, y)];
          amounts[own.index(x, y)] = 0.0;
        }
      }
    }
    return lost;
  }

  /** Gives each liquid the number that `numbers` has for it. One whose number is -1 is left out. */
  renumber(numbers: PackedInt32Array): void {
    const before: _Cells = this.cells;
    this.cells = _Cells.create(before.x, before.y, this.size, this.size);
    for (const liquid of before.present()) {
      if (numbers[liquid] < 0) continue;
      const amounts: PackedFloat64Array = before.amounts[liquid];
      const joined: PackedFloat64Array = this.cells.plane(numbers[liquid]);
      for (const at of range(amounts.size())) joined[at] += amounts[at];
    }
  }

  private static _copy(
    source: PackedInt64Array,
    origin: PackedInt32Array,
    target: PackedInt64Array,
    to: PackedInt32Array,
  ): void {
    for (const each of range(to.size())) target[to[each]] = source.is_empty() ? 0 : source[origin[each]];
  }
}

export namespace _Patch {
  export const NO_OVERRIDE: int = 0;
  export const SOLID: int = 1;
  export const OPEN: int = 2;
  /** A cell that was never saved, in a chunk put together from smaller ones. */
  export const UNKNOWN: int = 3;
  /** More than a game has, and a bound on what a damaged record can make the reader allocate. */
  export const MAX_LAYERS: int = 32;
}
