import { _Strip } from '../../sim/frame/strip';
import { _CellReader } from '../../sim/rules/cell_reader';
import { _Wire } from '../wire';
import { _Arcs } from './arcs';
import { _Pool } from './pool';
import { _Pools } from './pools';

/** Tells a client's liquid as a frame. Its runs follow from the solid cells, as under the simple rules. */
export class _MirrorReader extends _CellReader {
  pools!: _Pools;
  arcs!: _Arcs;

  gravity(): float {
    return this.arcs.gravity;
  }

  // `run_ids` has the strip's run for each run of its pools, from the top pool down.
  list_runs(strip: _Strip): void {
    _CellReader.cut_runs(strip);
    strip.run_ids = PackedInt32Array();
    for (const top of range(0, strip.height, strip.width)) {
      const pool: _Pool | null = this.pools.chunks.get(this.grid.key_at(strip.x, strip.y + top));
      if (pool !== null) strip.run_ids.append_array(pool.runs.places_in(strip.first_runs, strip.ceilings, top));
    }
  }

  // A run that spans several chunks is as deep as its parts together.
  read_liquid(strip: _Strip): void {
    const depths: Dictionary<int, PackedFloat32Array> = Dictionary<int, PackedFloat32Array>();
    let end: int = strip.run_ids.size();
    for (const top of range(strip.height - strip.width, -1, -strip.width)) {
      const pool: _Pool | null = this.pools.chunks.get(this.grid.key_at(strip.x, strip.y + top));
      if (pool === null) continue;
      end -= pool.runs.count;
      for (const liquid of pool.liquids) {
        const sums: PackedFloat32Array = depths.get_or_add(liquid, PackedFloat32Array());
        sums.resize(strip.tops.size());
        this._add_pool(strip, pool, liquid, end, sums);
      }
    }
    strip.wet = !depths.is_empty();
    if (depths.size() === 1) strip.liquids.fill(depths.keys()[0]);
    else if (strip.wet) this._stack(strip, depths);
  }

  read_parcels(strips: _Strip[]): PackedFloat32Array {
    if (this.arcs.is_empty() || strips.is_empty()) return PackedFloat32Array();
    return this.arcs.read(Rect2i(strips[0].x, strips[0].y, strips[0].width * strips.size(), strips[0].height));
  }

  private _add_pool(strip: _Strip, pool: _Pool, liquid: int, first: int, sums: PackedFloat32Array): void {
    const earlier: PackedInt32Array = pool.earlier[liquid + 1];
    const later: PackedInt32Array = pool.planes[liquid + 1];
    const flows: PackedInt32Array = pool.planes[0];
    const places: PackedInt32Array = strip.run_ids;
    const tops: PackedFloat32Array = strip.tops;
    const speeds: PackedFloat32Array = strip.speeds;
    const weight: float = this.pools.weight;
    for (const run of range(later.size())) {
      if (later[run] === 0 && earlier[run] === 0) continue;
      const depth: float = (earlier[run] + (later[run] - earlier[run]) * weight) / _Wire.DEPTH_UNITS;
      const place: int = places[first + run];
      sums[place] += depth;
      tops[place] -= depth;
      speeds[place] = flows[run] / _Wire.SPEED_UNITS;
    }
  }

  private _stack(strip: _Strip, depths: Dictionary<int, PackedFloat32Array>): void {
    const order: PackedInt32Array = this.pools.order;
    const liquids: PackedInt32Array = PackedInt32Array();
    const sums: PackedFloat32Array[] = [];
    for (const rank of range(order.size() - 1, -1, -1)) {
      if (!depths.has(order[rank])) continue;
      liquids.append(order[rank]);
      sums.append(depths.get(order[rank]));
    }
    const layers: PackedFloat32Array = strip.layers;
    for (const run of range(strip.tops.size())) {
      let y: float = strip.tops[run];
      if (y === strip.floors[run]) continue;
      const start: int = layers.size();
      for (const index of range(liquids.size())) {
        if (sums[index][run] === 0.0) continue;
        layers.append(liquids[index]);
        layers.append(y);
        y += sums[index][run];
      }
      const single: boolean = layers.size() === start + 2;
      strip.liquids[run] = single ? int(layers[start]) : -1 - start;
      if (single) layers.resize(start);
      else layers.append(-1.0);
    }
  }
}
