import { _Cells } from '../../sim/cells';
import { _ChunkRuns } from '../chunk_runs';
import { _Wire } from '../wire';
import { _ChunkNews } from './chunk_news';

/** The standing liquid of one chunk on a client, on its way from the depths of one packet to those of the next. */
export class _Pool extends RefCounted {
  runs!: _ChunkRuns;
  /** Planes as in `_ChunkNews`. There are as many of each. */
  earlier: PackedInt32Array[] = [];
  planes: PackedInt32Array[] = [];
  /** The liquids that either has, from the heaviest to the lightest. */
  liquids: PackedInt32Array = PackedInt32Array();
  /** Exactly what it holds; null while it moves. */
  cells: _Cells | null = null;
  /** Whether it is left from a stream before this one. */
  stale: boolean = false;

  /** Starts from where `before` was going, if there is one. `order` is that of `_Liquids`. */
  static create(news: _ChunkNews, before: _Pool | null, order: PackedInt32Array): _Pool {
    const pool: _Pool = new _Pool();
    pool.runs = news.runs!;
    pool.cells = news.cells;
    pool.planes = news.planes;
    pool.earlier = news.planes.duplicate();
    for (const liquid of order) {
      if (liquid + 1 >= news.planes.size()) continue;
      if (before !== null) pool.earlier[liquid + 1] = pool._carried(before, liquid + 1);
      const dry: int = pool.earlier[liquid + 1].count(0) + pool.planes[liquid + 1].count(0);
      if (dry < 2 * pool.runs.count) pool.liquids.append(liquid);
    }
    return pool;
  }

  /** `weight` goes from 0 at the earlier depths to 1. */
  depth(run: int, liquid: int, weight: float): float {
    return lerpf(this.earlier[liquid + 1][run], this.planes[liquid + 1][run], weight) / _Wire.DEPTH_UNITS;
  }

  /** The y of a run's surface, down from the chunk's top. */
  top(run: int, weight: float): float {
    let y: float = this.runs.floors[run];
    for (const liquid of this.liquids) y -= this.depth(run, liquid, weight);
    return y;
  }

  // After a dig the runs are others. Those that have kept their floors and ceilings glide on.
  private _carried(before: _Pool, plane: int): PackedInt32Array {
    const depths: PackedInt32Array =
      plane < before.planes.size() ? before.planes[plane] : _Wire.zeros(before.runs.count);
    if (before.runs === this.runs) return depths;
    const carried: PackedInt32Array = this.planes[plane].duplicate();
    const size: int = this.runs.firsts.size() - 1;
    for (const column of range(size)) {
      for (const run of range(this.runs.firsts[column], this.runs.firsts[column + 1])) {
        const old: int = before.runs.run_at[this.runs.ceilings[run] * size + column];
        if (
          old >= 0 &&
          before.runs.floors[old] === this.runs.floors[run] &&
          before.runs.ceilings[old] === this.runs.ceilings[run]
        )
          carried[run] = depths[old];
      }
    }
    return carried;
  }
}
