/** Sizes the solver's flat arrays. Left to itself, Godot would keep up to half as much again in reserve. */
export class _Slots extends RefCounted {
  /** A count of slots, with some to spare. */
  static ample(count: int): int {
    return count + (count >> 3) + _Slots.LEAST_SPARE;
  }

  /** Resizes packed arrays in place, because readers hold them. */
  static fit(arrays: _Packed[], size: int): void {
    const copies: _Packed[] = [];
    for (const index of range(arrays.size())) {
      copies.append(arrays[index].slice(0, size));
      copies[index].resize(size);
      // Filled from empty, an array gets no more memory than it needs.
      arrays[index].clear();
      arrays[index].append_array(copies[index]);
    }
  }

  static copy(original: PackedFloat64Array, into: PackedFloat64Array): void {
    into.clear();
    into.append_array(original);
  }
}

export namespace _Slots {
  /** Keeps a small world from resizing its arrays at every edit. */
  export const LEAST_SPARE: int = 64;
}
