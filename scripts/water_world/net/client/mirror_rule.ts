import { _Amount } from '../../sim/amount';
import { _Cells } from '../../sim/cells';
import { _FlowRule } from '../../sim/flow_rule';
import { _FrameReader } from '../../sim/frame/frame_reader';
import { _Arcs } from './arcs';
import { _MirrorReader } from './mirror_reader';
import { _Pool } from './pool';
import { _Pools } from './pools';

/** A client's flow rule. It answers questions from what the server has sent, and every edit does nothing. */
export class _MirrorRule extends _FlowRule {
  pools: _Pools = new _Pools();
  arcs: _Arcs = new _Arcs();
  reader: _MirrorReader = new _MirrorReader();
  /** The keys of the chunks whose liquid is not exact, because it moves. */
  awake: Dictionary<int, boolean> = Dictionary<int, boolean>();
  /** Whether any news is still to come or to be shown. */
  behind: boolean = true;

  /** Call after `attach`. */
  assemble(): void {
    this.pools.grid = this.grid;
    this.pools.order = this.liquids.order;
    this.pools.liquid_count = this.liquids.count;
    this.arcs.pools = this.pools;
    this.reader.grid = this.grid;
    this.reader.pools = this.pools;
    this.reader.arcs = this.arcs;
  }

  frame_reader(): _FrameReader {
    return this.reader;
  }

  is_settled(): boolean {
    return !this.behind && this.awake.is_empty();
  }

  collect_awake(keys: Dictionary<int, boolean>): void {
    keys.merge(this.awake);
  }

  read(cells: _Cells): void {
    for (const y of range(cells.y, cells.y + cells.height)) {
      for (const x of range(cells.x, cells.x + cells.width)) {
        const parts: PackedFloat64Array = this.parts_at(x, y);
        for (const liquid of range(parts.size())) {
          if (parts[liquid] > 0.0) cells.plane(liquid)[cells.index(x, y)] = parts[liquid];
        }
      }
    }
  }

  parts_at(x: int, y: int): PackedFloat64Array {
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    const pool: _Pool | null = this.pools.chunks.get(this.grid.key_at(x, y));
    if (pool === null || this.grid.is_solid(x, y)) return parts;
    if (pool.cells !== null) {
      for (const liquid of pool.cells.present()) parts[liquid] = pool.cells.amounts[liquid][this.grid.index(x, y)];
      return parts;
    }
    this.pools.add_between(x, y, y + 1, parts);
    this.arcs.add_at(x, y, parts);
    for (const liquid of range(parts.size())) parts[liquid] = _Amount.snap(parts[liquid]);
    return _Amount.share_out(parts, 1.0);
  }

  /** Of one liquid, or of all for -1. */
  total(liquid: int): float {
    let sum: float = this.awake.is_empty() ? 0.0 : this.arcs.total(liquid);
    for (const pool of this.pools.chunks.values()) {
      if (pool.cells !== null) sum += pool.cells.total(liquid);
      for (const each of pool.liquids) {
        if (pool.cells !== null || (liquid >= 0 && each !== liquid)) continue;
        for (const run of range(pool.runs.count)) sum += pool.depth(run, each, 1.0);
      }
    }
    return sum;
  }

  surface_at(x: int, y: int): float {
    return this.pools.surface_at(x, y);
  }

  standing_between(x: int, top: float, bottom: float, liquid: int): float {
    const parts: PackedFloat64Array = _Amount.zeros(this.liquids.count);
    this.pools.add_between(x, top, bottom, parts);
    return liquid < 0 ? _Amount.sum(parts) : parts[liquid];
  }

  wet_stretches(x: int, first: int, last: int): PackedInt32Array {
    return this.pools.wet_stretches(x, first, last);
  }

  flying_in(first_x: int, end_x: int, top: float, bottom: float): PackedFloat64Array {
    return this.arcs.flying_in(first_x, end_x, top, bottom, this.liquids.density);
  }

  flow_x(x: int, y: int): float {
    return this.pools.speed_at(x, y);
  }

  flow_y(x: int, y: int): float {
    return this.arcs.add_at(x, y, _Amount.zeros(this.liquids.count));
  }
}
