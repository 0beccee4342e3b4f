/** Remembers which stretches of a buffer have been written, so that only those are uploaded. */
export class _ChangedBlocks extends RefCounted {
  /** Set `marks[vertex >> shift]` to 1 for each vertex written. */
  marks: PackedByteArray = PackedByteArray();
  shift: int = 6;
  private count: int = 0;

  static create(vertices: int): _ChangedBlocks {
    const blocks: _ChangedBlocks = new _ChangedBlocks();
    blocks.count = vertices;
    while (vertices >> blocks.shift >= _ChangedBlocks.MOST_BLOCKS) blocks.shift += 1;
    blocks.marks.resize((vertices >> blocks.shift) + 1);
    return blocks;
  }

  /** The vertices written since the last call, as pairs of start and end. Near ones merge: each upload has a fixed cost. */
  take(): PackedInt32Array {
    const ranges: PackedInt32Array = PackedInt32Array();
    let block: int = this.marks.find(1);
    while (block >= 0) {
      ranges.append(block << this.shift);
      let last: int = block;
      while (block >= 0 && block - last <= _ChangedBlocks.MERGED_GAP) {
        last = block;
        block = this.marks.find(1, block + 1);
      }
      ranges.append(mini((last + 1) << this.shift, this.count));
    }
    this.marks.fill(0);
    return ranges;
  }
}

export namespace _ChangedBlocks {
  /** Few enough to scan in every upload. A gap of MERGED_GAP blocks costs less to send than another upload. */
  export const MOST_BLOCKS: int = 256;
  export const MERGED_GAP: int = 4;
}
