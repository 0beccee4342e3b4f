import { _Amount } from '../../sim/amount';
import { _Grid } from '../../sim/grid';
import { _Liquids } from '../../sim/liquids';
import { _Wire } from '../wire';
import { _Pool } from './pool';

/** All the standing liquid on a client, and the questions asked of it. */
export class _Pools extends RefCounted {
  grid!: _Grid;
  /** As in `_Liquids`. */
  order: PackedInt32Array = PackedInt32Array();
  liquid_count: int = 1;
  /** By chunk key. */
  chunks: Dictionary<int, _Pool> = Dictionary<int, _Pool>();
  /** How far every pool is on its way, from 0 to 1. */
  weight: float = 1.0;

  // Of the run that `_gather` last found.
  private _floor: int = 0;
  private _ceiling: int = 0;
  private _depths: PackedFloat64Array = PackedFloat64Array();

  /** Adds to `parts`, by liquid, what stands in column x between two ys. */
  add_between(x: int, top: float, bottom: float, parts: PackedFloat64Array): void {
    let row: int = ceili(bottom) - 1;
    while (row + 1 > top) {
      if (!this._gather(x, row)) {
        row = (this.grid.is_loaded(x, row) ? row : row & ~this.grid.mask) - 1;
        continue;
      }
      let y: float = this._floor;
      for (const liquid of this.order) {
        parts[liquid] += maxf(0.0, minf(y, bottom) - maxf(y - this._depths[liquid], top));
        y -= this._depths[liquid];
      }
      row = this._ceiling - 1;
    }
  }

  /** As `_Simulation.surface_at`. */
  surface_at(x: int, y: int): float {
    const depth: float = this._gather(x, y) ? _Amount.sum(this._depths) : 0.0;
    return depth > 0.0 ? this._floor - depth : INF;
  }

  /** As `_FlowRule.wet_stretches`. */
  wet_stretches(x: int, first: int, last: int): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    let row: int = last;
    while (row >= first) {
      const surface: float = this.surface_at(x, row);
      if (surface + _Liquids.FILM < mini(this._floor, last + 1))
        found.append_array(PackedInt32Array([x, floori(surface + _Liquids.FILM), this._floor - 1]));
      row = (this.grid.is_solid(x, row) ? row : this._ceiling) - 1;
    }
    return found;
  }

  /** Whether a point is in rock or under a surface. */
  stops(x: float, y: float): boolean {
    const top: float = this._top_at(floori(x), floori(y));
    return top === INF || top <= y;
  }

  speed_at(x: int, y: int): float {
    if (this._top_at(x, y) >= y + 1) return 0.0;
    const pool: _Pool = this.chunks.get(this.grid.key_at(x, y));
    return pool.planes.is_empty() ? 0.0 : pool.planes[0][pool.runs.run_at[this.grid.index(x, y)]] / _Wire.SPEED_UNITS;
  }

  // The surface of the run that holds a cell, which is its floor when it is dry. INF where there is no run.
  private _top_at(x: int, y: int): float {
    const pool: _Pool | null = this.chunks.get(this.grid.key_at(x, y));
    const run: int = pool === null ? -1 : pool.runs.run_at[this.grid.index(x, y)];
    return run < 0 ? INF : (y & ~this.grid.mask) + pool!.top(run, this.weight);
  }

  // Finds the run that holds a cell, if any. It is cut at the borders of chunks, and as deep as its parts together.
  private _gather(x: int, y: int): boolean {
    if (this.grid.is_solid(x, y)) return false;
    const mask: int = this.grid.mask;
    let row: int = y;
    while (!this.grid.is_solid(x, row)) {
      const lower: _Pool = this.chunks.get(this.grid.key_at(x, row));
      row = (row & ~mask) + lower.runs.floors[lower.runs.run_at[this.grid.index(x, row)]];
    }
    this._floor = row;
    this._depths.resize(this.liquid_count);
    this._depths.fill(0.0);
    while (!this.grid.is_solid(x, row - 1)) {
      const pool: _Pool = this.chunks.get(this.grid.key_at(x, row - 1));
      const run: int = pool.runs.run_at[this.grid.index(x, row - 1)];
      for (const liquid of pool.liquids) this._depths[liquid] += pool.depth(run, liquid, this.weight);
      row = ((row - 1) & ~mask) + pool.runs.ceilings[run];
    }
    this._ceiling = row;
    return true;
  }
}
