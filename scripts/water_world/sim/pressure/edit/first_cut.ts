import { _Grid } from '../../grid';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Slots } from '../state/slots';
import { _Tuning } from '../tuning';

/**
 * Makes the dry runs and the pipes of a rectangle of chunks, in a network that has none yet. The result is that of
 * `_Cutting` and `_Joining`, which a test holds it to. They took most of the time of loading a large world, so this
 * fills the arrays directly, with no call for each run.
 */
export class _FirstCut extends RefCounted {
  /** The rectangle is in cells. */
  static cut(net: _Network, left: int, top: int, width: int, height: int): void {
    // Where each column's runs start, and after the last, where they end.
    const starts: PackedInt32Array = PackedInt32Array([0]);
    const heights: PackedInt32Array = PackedInt32Array();
    for (const x of range(left, left + width, net.grid.chunk_size))
      _FirstCut._scan(net.grid, x, top, height, starts, heights);
    _FirstCut._make_runs(net, left, -top - height, starts, heights);
    _FirstCut._make_pipes(net, _FirstCut._find_pairs(net.runs, starts));
  }

  // Appends the base and ceiling of each run in a column of chunks, column by column from the bottom up.
  private static _scan(
    grid: _Grid,
    x: int,
    top: int,
    height: int,
    starts: PackedInt32Array,
    heights: PackedInt32Array,
  ): void {
    const size: int = grid.chunk_size;
    // The rows from the top down, and their heights. In a chunk that is all rock or all open, the lowest stands for all.
    const solid: PackedByteArray = PackedByteArray();
    const rows: PackedInt32Array = PackedInt32Array();
    for (const y of range(top, top + height, size)) {
      const plane: PackedByteArray = grid.solid_plane_at(x, y);
      const skipped: int = plane.has(1 - plane[0]) ? 0 : size - 1;
      solid.append_array(plane.slice(skipped * size));
      rows.append_array(PackedInt32Array(range(-1 - y - skipped, -1 - y - size, -1)));
    }
    const shift: int = grid.shift;
    for (const column of range(size)) {
      let below: int = 1;
      for (const at of range(solid.size() - size + column, -1, -size)) {
        if (solid[at] === below) continue;
        below = solid[at];
        heights.append(rows[at >> shift]);
      }
      if (below === 0) heights.append(-top);
      starts.append(heights.size() >> 1);
    }
  }

  private static _make_runs(
    net: _Network,
    left: int,
    lowest: int,
    starts: PackedInt32Array,
    heights: PackedInt32Array,
  ): void {
    const runs: _Runs = net.runs;
    runs.create_columns(left, starts);
    net.fit();
    const bases: PackedFloat64Array = runs.base;
    const ceilings: PackedFloat64Array = runs.ceiling;
    for (const run of range(runs.slots)) {
      bases[run] = heights[run * 2];
      ceilings[run] = heights[run * 2 + 1];
      if (bases[run] === lowest && net.grid.contains(runs.x[run], -lowest)) runs.footing[run] = _Runs.UNLOADED;
    }
    _Slots.copy(bases, runs.level);
    _Slots.copy(bases, runs.head);
    _Slots.copy(ceilings, runs.brim);
    runs.drag.fill(net.liquids.drag[0]);
    _Slots.copy(bases, net.activity.reported);
    net.pipes.first_end.fill(-1);
    net.groups.group_of.fill(-1);
  }

  // The left and right run of each pipe, in the order of their keys.
  private static _find_pairs(runs: _Runs, starts: PackedInt32Array): PackedInt32Array {
    const bases: PackedFloat64Array = runs.base;
    const ceilings: PackedFloat64Array = runs.ceiling;
    const pairs: PackedInt32Array = PackedInt32Array();
    for (const column of range(starts.size() - 2)) {
      let a: int = starts[column];
      let b: int = starts[column + 1];
      while (a < starts[column + 1] && b < starts[column + 2]) {
        if (bases[a] < ceilings[b] && bases[b] < ceilings[a]) {
          pairs.append(a);
          pairs.append(b);
        }
        if (ceilings[a] < ceilings[b]) a += 1;
        else b += 1;
      }
    }
    return pairs;
  }

  private static _make_pipes(net: _Network, pairs: PackedInt32Array): void {
    const pipes: _Pipes = net.pipes;
    pipes.reserve(pairs.size() >> 1);
    net.activity.fit();
    const bases: PackedFloat64Array = net.runs.base;
    const ceilings: PackedFloat64Array = net.runs.ceiling;
    const columns: PackedInt32Array = net.runs.x;
    const first_end: PackedInt32Array = pipes.first_end;
    const next_end: PackedInt32Array = pipes.next_end;
    const counts: PackedInt32Array = pipes.count;
    // An end's number is its place in `pairs`. Going backwards leaves each run's list in the order of the keys.
    for (const end of range(pairs.size() - 1, -1, -1)) {
      next_end[end] = first_end[pairs[end]];
      first_end[pairs[end]] = end;
      counts[pairs[end]] += 1;
    }
    const lefts: PackedInt32Array = pipes.left;
    const rights: PackedInt32Array = pipes.right;
    const keys: PackedInt64Array = pipes.key;
    const sills: PackedFloat64Array = pipes.sill;
    const openings: PackedFloat32Array = pipes.height;
    const wet_above: PackedFloat64Array = pipes.wet_above;
    const shares: PackedFloat32Array = pipes.share;
    for (const pipe of range(pipes.slots)) {
      const a: int = pairs[pipe * 2];
      const b: int = pairs[pipe * 2 + 1];
      const sill: float = maxf(bases[a], bases[b]);
      lefts[pipe] = a;
      rights[pipe] = b;
      keys[pipe] = columns[a] * _Grid.KEY_STRIDE + int(sill);
      sills[pipe] = sill;
      openings[pipe] = minf(ceilings[a], ceilings[b]) - sill;
      wet_above[pipe] = sill + _Tuning.SHEET;
      shares[pipe] = _Pipes.ALL_SHARES / maxi(2, maxi(counts[a], counts[b]));
    }
  }
}
