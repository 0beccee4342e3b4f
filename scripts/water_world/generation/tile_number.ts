/**
 * A tile as one number below 2^53: its atlas x and y (11 bits each), source (16) and alternative with its flips (15),
 * counted from FIRST. Saves hold these numbers, so the layout is fixed.
 */
export class _TileNumber extends RefCounted {
  static of(source: int, x: int, y: int, alternative: int): int {
    return _TileNumber.FIRST + (x & 2047) + 2048 * (y & 2047) + 4194304 * ((source & 65535) + 65536 * alternative);
  }

  static atlas_x(tile: int): int {
    return (tile - _TileNumber.FIRST) % 2048;
  }

  static atlas_y(tile: int): int {
    return floori((tile - _TileNumber.FIRST) / 2048.0) % 2048;
  }

  static source_id(tile: int): int {
    return floori((tile - _TileNumber.FIRST) / 4194304.0) % 65536;
  }

  static alternative_id(tile: int): int {
    return floori((tile - _TileNumber.FIRST) / (4194304.0 * 65536.0));
  }
}

export namespace _TileNumber {
  /** Not a tile: whatever the layer holds stays. */
  export const KEEP: int = 0;
  export const EMPTY: int = 1;
  export const FIRST: int = 2;
  /** Source -1: stands for the first tile of the TileSet that blocks water. */
  export const ANY_SOLID: int = 274873712642;
}
