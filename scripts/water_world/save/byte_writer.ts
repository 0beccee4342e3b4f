/** Appends the numbers and blocks that docs/save-format.md describes. */
export class _ByteWriter extends RefCounted {
  bytes: PackedByteArray = PackedByteArray();

  /** A number from 0 to 2^53 - 1, seven bits a byte. It divides rather than shifts, which Node does in 32 bits. */
  number(value: int): void {
    let rest: int = value;
    while (rest >= 128) {
      this.bytes.append(128 + (rest % 128));
      rest = floori(rest / 128.0);
    }
    this.bytes.append(rest);
  }

  signed(value: int): void {
    this.number(value < 0 ? -2 * value - 1 : 2 * value);
  }

  block(contents: PackedByteArray): void {
    this.number(contents.size());
    this.bytes.append_array(contents);
  }

  /** One number a cell, as a palette and runs. An empty array stands for all zeros. */
  plane(values: PackedInt64Array): void {
    if (values.count(0) === values.size()) {
      this.number(0);
      return;
    }
    const palette: PackedInt64Array = PackedInt64Array();
    const lengths: PackedInt32Array = PackedInt32Array();
    const entries: PackedInt32Array = PackedInt32Array();
    const count: int = values.size();
    let start: int = 0;
    for (const at of range(1, count + 1)) {
      if (at < count && values[at] === values[start]) continue;
      if (!palette.has(values[start])) palette.append(values[start]);
      entries.append(palette.find(values[start]));
      lengths.append(at - start);
      start = at;
    }
    const kinds: int = palette.size();
    this.number(kinds);
    for (const value of palette) this.number(value);
    for (const run of range(lengths.size())) this.number((lengths[run] - 1) * kinds + entries[run]);
  }
}
