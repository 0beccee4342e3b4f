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
    const palette: PackedInt64Array = PackedInt64Array([values[0]]);
    // For each run, its length less one and its place in the palette.
    const runs: PackedInt32Array = PackedInt32Array();
    let value: int = values[0];
    let entry: int = 0;
    let start: int = 0;
    let at: int = -1;
    for (const next of values.count(value) === values.size() ? PackedInt64Array() : values) {
      at += 1;
      if (next === value) continue;
      runs.append(at - start - 1);
      runs.append(entry);
      start = at;
      value = next;
      entry = palette.find(value);
      if (entry >= 0) continue;
      entry = palette.size();
      palette.append(value);
    }
    runs.append(values.size() - start - 1);
    runs.append(entry);
    const kinds: int = palette.size();
    this.number(kinds);
    for (const each of palette) this.number(each);
    const out: PackedByteArray = this.bytes;
    for (const pair of range(0, runs.size(), 2)) {
      const run: int = runs[pair] * kinds + runs[pair + 1];
      // Most fit in a byte, and a large world has a great many.
      if (run < 128) out.append(run);
      else this.number(run);
    }
  }

  /** Zeros and ones, as the lengths of their runs in turn, starting with zeros. */
  flags(values: PackedByteArray): void {
    let start: int = 0;
    let next: int = 1;
    while (start < values.size()) {
      const found: int = values.find(next, start);
      this.number((found < 0 ? values.size() : found) - start);
      start = found < 0 ? values.size() : found;
      next = 1 - next;
    }
  }
}
