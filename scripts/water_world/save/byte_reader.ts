/**
 * Reads what `_ByteWriter` wrote, from bytes that may be anything. After the first fault `failed` stays set and every
 * read gives zero or nothing, so callers check once, and in loops.
 */
export class _ByteReader extends RefCounted {
  failed: boolean = false;
  private _bytes: PackedByteArray = PackedByteArray();
  private _at: int = 0;

  static create(bytes: PackedByteArray): _ByteReader {
    const reader: _ByteReader = new _ByteReader();
    reader._bytes = bytes;
    return reader;
  }

  remaining(): int {
    return this._bytes.size() - this._at;
  }

  /** A number from 0 to `most`. */
  number(most: int): int {
    if (this._at < this._bytes.size() && this._bytes[this._at] <= mini(most, 127) && !this.failed) {
      this._at += 1;
      return this._bytes[this._at - 1];
    }
    let value: int = 0;
    let weight: int = 1;
    for (const place of range(8)) {
      if (this.failed || this._at >= this._bytes.size()) break;
      const part: int = this._bytes[this._at];
      this._at += 1;
      if (place === 7 && part > 15) break;
      value += (part & 127) * weight;
      if (value > most) break;
      if (part < 128) return value;
      weight *= 128;
    }
    this.failed = true;
    return 0;
  }

  /** A number from `-most` to `most`. */
  signed(most: int): int {
    const folded: int = this.number(2 * most);
    return (folded & 1) === 0 ? folded >> 1 : -1 - (folded >> 1);
  }

  block(): PackedByteArray {
    const length: int = this.number(this.remaining());
    if (length > this.remaining()) this.failed = true;
    if (this.failed) return PackedByteArray();
    this._at += length;
    return this._bytes.slice(this._at - length, this._at);
  }

  /** `count` numbers from 0 to `most`; an empty array when the plane is left out, which means all zeros. */
  plane(count: int, most: int): PackedInt64Array {
    const values: PackedInt64Array = PackedInt64Array();
    const kinds: int = this.number(count);
    if (kinds === 0) return values;
    const palette: PackedInt64Array = PackedInt64Array();
    while (palette.size() < kinds) palette.append(this.number(most));
    values.resize(count);
    const first: int = palette[0];
    values.fill(first);
    let filled: int = 0;
    const bytes: PackedByteArray = this._bytes;
    const size: int = bytes.size();
    const divisor: float = kinds;
    let next: int = this._at;
    while (filled < count) {
      // Most runs fit in a byte, and a large world has a great many.
      let run: int = next < size ? bytes[next] : 128;
      next += 1;
      if (run > 127 || run >= (count - filled) * kinds) {
        this._at = next - 1;
        run = this.number((count - filled) * kinds - 1);
        next = this._at;
        if (this.failed) break;
      }
      const value: int = palette[run % kinds];
      const end: int = filled + floori(run / divisor) + 1;
      if (value !== first) {
        for (const at of range(filled, end)) values[at] = value;
      }
      filled = end;
    }
    this._at = next;
    return values;
  }

  flags(count: int): PackedByteArray {
    const values: PackedByteArray = PackedByteArray();
    values.resize(count);
    let filled: int = 0;
    let value: int = 0;
    while (filled < count && !this.failed) {
      const end: int = filled + this.number(count - filled);
      for (const at of range(filled, value === 0 ? filled : end)) values[at] = 1;
      filled = end;
      value = 1 - value;
    }
    return values;
  }
}

export namespace _ByteReader {
  /** 2^53 - 1, the largest number in a save. */
  export const MOST: int = 9007199254740991;
}
