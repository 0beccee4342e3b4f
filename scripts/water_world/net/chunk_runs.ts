/**
 * The runs of one chunk: its vertical stretches of open cells, column by column and each from the bottom up. Both ends
 * work them out from the solid cells, so a plane of liquid needs no addresses. A y is down from the chunk's top.
 */
export class _ChunkRuns extends RefCounted {
  solid: PackedByteArray = PackedByteArray();
  count: int = 0;
  /** Each column's first run, and then their count. */
  firsts: PackedInt32Array = PackedInt32Array([0]);
  floors: PackedByteArray = PackedByteArray();
  ceilings: PackedByteArray = PackedByteArray();
  /** By cell, its run or -1. */
  run_at: PackedInt32Array = PackedInt32Array();

  static create(cells: PackedByteArray, size: int): _ChunkRuns {
    const runs: _ChunkRuns = new _ChunkRuns();
    const holders: PackedInt32Array = runs.run_at;
    runs.solid = cells;
    holders.resize(cells.size());
    holders.fill(-1);
    let run: int = -1;
    for (const column of range(size)) {
      let open: boolean = false;
      for (const row of range(size - 1, -1, -1)) {
        if ((cells[row * size + column] === 0) !== open) {
          open = !open;
          run += int(open);
          if (open) runs.floors.append(row + 1);
          else runs.ceilings.append(row + 1);
        }
        if (open) holders[row * size + column] = run;
      }
      if (open) runs.ceilings.append(0);
      runs.firsts.append(run + 1);
    }
    runs.count = run + 1;
    return runs;
  }

  /** For each run, the one of a frame's strip that it is part of, or -1. The chunk lies `top` cells down the strip. */
  places_in(first_runs: PackedInt32Array, strip_ceilings: PackedFloat32Array, top: int): PackedInt32Array {
    const places: PackedInt32Array = PackedInt32Array();
    for (const column of range(this.firsts.size() - 1)) {
      let place: int = first_runs[column];
      const end: int = first_runs[column + 1];
      for (const run of range(this.firsts[column], this.firsts[column + 1])) {
        while (place < end && strip_ceilings[place] >= top + this.floors[run]) place += 1;
        places.append(place < end ? place : -1);
      }
    }
    return places;
  }
}
