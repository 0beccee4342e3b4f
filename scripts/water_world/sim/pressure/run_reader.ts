import { _FrameReader } from '../frame/frame_reader';
import { _Strip } from '../frame/strip';
import { _Liquids } from '../liquids';
import { _Network } from './state/network';
import { _Parcels } from './state/parcels';

/** Tells PRESSURE's state as a frame. Its heights point up, and a strip's ys down from its top. */
export class _RunReader extends _FrameReader {
  private _net: _Network = null!;

  static create(net: _Network): _RunReader {
    const reader: _RunReader = new _RunReader();
    reader._net = net;
    reader.tilts = true;
    reader.glides = true;
    return reader;
  }

  edits(): int {
    return this._net.runs.edits;
  }

  gravity(): float {
    return this._net.tuning.gravity;
  }

  is_edited(strip: _Strip): boolean {
    return this._net.runs.edited_since(strip.listed_at, strip.x, strip.x + strip.width);
  }

  list_runs(strip: _Strip): void {
    const net: _Network = this._net;
    const top: float = -strip.y;
    const ids: PackedInt32Array = PackedInt32Array();
    strip.first_runs = PackedInt32Array([0]);
    for (const x of range(strip.x, strip.x + strip.width)) {
      ids.append_array(net.runs.between(x, top - strip.height, top));
      strip.first_runs.append(ids.size());
    }
    const base: PackedFloat64Array = net.runs.base;
    const ceiling: PackedFloat64Array = net.runs.ceiling;
    const floors: PackedFloat32Array = PackedFloat32Array();
    const ceilings: PackedFloat32Array = PackedFloat32Array();
    for (const run of ids) {
      floors.append(minf(top - base[run], strip.height + 1.0));
      ceilings.append(maxf(top - ceiling[run], -1.0));
    }
    strip.run_ids = ids;
    strip.floors = floors;
    strip.ceilings = ceilings;
  }

  /** This loop is most of the cost of drawing, so a run of one liquid makes no call. */
  read_liquid(strip: _Strip): void {
    const net: _Network = this._net;
    const base: PackedFloat64Array = net.runs.base;
    const ceiling: PackedFloat64Array = net.runs.ceiling;
    const level: PackedFloat64Array = net.runs.level;
    const kind: PackedInt32Array = net.runs.kind;
    const first_end: PackedInt32Array = net.pipes.first_end;
    const next_end: PackedInt32Array = net.pipes.next_end;
    const pipe_speeds: PackedFloat64Array = net.pipes.speed;
    const tops: PackedFloat32Array = strip.tops;
    const liquids: PackedInt32Array = strip.liquids;
    const speeds: PackedFloat32Array = strip.speeds;
    const top: float = -strip.y;
    const bottom: float = top - strip.height - 1.0;
    let index: int = -1;
    const lifted: boolean = net.hulls.any;
    const raised: PackedFloat64Array = net.hulls.raised;
    let wet: boolean = false;
    for (const run of strip.run_ids) {
      index += 1;
      const own: float = lifted && raised[run] !== 0.0 ? net.hulls.top(run) : level[run];
      if (own - base[run] <= _Liquids.FILM) continue;
      if (own <= bottom) continue;
      wet = true;
      tops[index] = top - own;
      const liquid: int = kind[run];
      liquids[index] = liquid >= 0 ? liquid : this._read_layers(strip, run);
      if (own >= ceiling[run]) continue;
      let speed: float = 0.0;
      let end: int = first_end[run];
      while (end >= 0) {
        speed += pipe_speeds[end >> 1];
        end = next_end[end];
      }
      speeds[index] = speed * 0.5;
    }
    strip.wet = wet;
  }

  read_parcels(strips: _Strip[]): PackedFloat32Array {
    const parcels: _Parcels = this._net.parcels;
    const found: PackedFloat32Array = PackedFloat32Array();
    if (parcels.count === 0) return found;
    const columns: PackedInt32Array = this._net.runs.x;
    const runs: PackedInt32Array = parcels.run;
    const offset: PackedFloat64Array = parcels.offset;
    const bottom: PackedFloat64Array = parcels.bottom;
    const span: PackedFloat64Array = parcels.span;
    const speed_x: PackedFloat64Array = parcels.speed_x;
    const speed_y: PackedFloat64Array = parcels.speed_y;
    const volume: PackedFloat64Array = parcels.volume;
    const liquid: PackedByteArray = parcels.liquid;
    const born: PackedInt64Array = parcels.born;
    const trail: PackedByteArray = parcels.trail;
    const clock: int = parcels.clock;
    const left: float = strips[0].x - 0.5;
    const width: float = strips[0].width * strips.size();
    const top: float = -strips[0].y;
    const height: float = strips[0].height;
    for (const parcel of parcels.all()) {
      const x: float = columns[runs[parcel]] - left;
      if (x !== clampf(x, 0.0, width)) continue;
      const foot: float = top - bottom[parcel];
      const tall: float = span[parcel];
      if (foot !== clampf(foot, 0.0, height + tall)) continue;
      found.append(x + offset[parcel]);
      found.append(foot - tall * 0.5);
      found.append(speed_x[parcel]);
      found.append(-speed_y[parcel]);
      found.append(volume[parcel]);
      found.append(tall);
      found.append(float(liquid[parcel]));
      found.append(float(clock - born[parcel]));
      found.append(float(trail[parcel]));
    }
    return found;
  }

  // Returns the run's entry in `strip.liquids`. A film is left out, and the layer that shows takes its room.
  private _read_layers(strip: _Strip, run: int): int {
    const net: _Network = this._net;
    const volumes: PackedFloat64Array = net.layers.volumes;
    const order: PackedInt32Array = net.liquids.order;
    const layers: PackedFloat32Array = strip.layers;
    const first: int = -1 - net.runs.kind[run];
    const start: int = layers.size();
    let y: float = -strip.y - net.runs.level[run];
    let films: float = 0.0;
    let heaviest: int = 0;
    for (const rank of range(order.size() - 1, -1, -1)) {
      const volume: float = volumes[first + order[rank]];
      if (volume > 0.0) heaviest = order[rank];
      films += volume;
      if (volume <= _Liquids.FILM) continue;
      layers.append(order[rank]);
      layers.append(layers.size() === start + 1 ? -strip.y - net.hulls.top(run) : y);
      y += films;
      films = 0.0;
    }
    if (layers.size() === start) return heaviest;
    layers.append(-1.0);
    return -1 - start;
  }
}
