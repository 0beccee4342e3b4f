import { _Liquids } from '../sim/liquids';
import { _Network } from '../sim/pressure/network';
import { _Quads } from './quads';

/** Draws the heavier liquids of a run over its lightest. Each reaches down to the floor, so no gap can open. */
export class _LayerReader extends RefCounted {
  net: _Network = new _Network();
  quads: _Quads = new _Quads();

  /** The liquid that shows at a run's surface: the lightest that is more than a film. */
  top_liquid(run: int): int {
    if (this.net.runs.kind[run] >= 0) return this.net.runs.kind[run];
    const volumes: PackedFloat64Array = this.net.runs.layers.get(run);
    let shown: int = -1;
    for (const liquid of this.net.liquids.order) {
      if (volumes[liquid] > _Liquids.FILM || (shown < 0 && volumes[liquid] > 0.0)) shown = liquid;
    }
    return shown;
  }

  /** `top` is the height of the chunk's top, and `rise` how far the run's surface rose in the step of `stamp`. */
  add_lower_layers(run: int, slot: int, top: float, rise: float, stamp: int): void {
    if (this.net.runs.kind[run] >= 0) return;
    const volumes: PackedFloat64Array = this.net.runs.layers.get(run);
    const order: PackedInt32Array = this.net.liquids.order;
    const base: float = this.net.runs.base[run];
    for (const rank of range(order.find(this.top_liquid(run)) - 1, -1, -1)) {
      if (volumes[order[rank]] <= _Liquids.FILM) continue;
      const height: float = this._boundary(run, rank);
      if (top - height > this.quads.chunk_size + _Quads.MAX_TILT) continue;
      this.quads.note_surface(top - height);
      if (top - height < -_Quads.SURFACE_REACH) {
        this.quads.add_standing(slot, _Quads.LAYER + order[rank], Vector3(_Quads.SUNKEN, _Quads.SUNKEN, _Quads.SUNKEN));
        continue;
      }
      const own_rise: float = (rise * (height - base)) / (this.net.runs.level[run] - base);
      const code: float = _Quads.LAYER + order[rank] + _Quads.STILL + (rise === 0.0 ? 0 : stamp * _Quads.STAMP);
      const tops: Vector4 = Vector4(top - height, top - height, top - height, own_rise);
      for (const pipe of this.net.pipes.of_run[run]) {
        const sill: float = this.net.pipes.sill[pipe];
        const lintel: float = sill + this.net.pipes.height[pipe];
        const other: int = this.net.pipes.other_end(pipe, run);
        if (height <= sill || height > lintel || this.net.runs.level[other] <= sill + _Liquids.FILM) continue;
        const theirs: float = top - clampf(this._boundary(other, rank), sill, lintel);
        if (this.net.pipes.left[pipe] === run) tops.z = theirs;
        else tops.x = theirs;
      }
      this.quads.add(Vector4(slot, code, own_rise, own_rise), tops);
    }
  }

  /** Carries a run's heavier liquids on into the column beside it, where they stay under the surface `tops`. */
  add_layers_beside(run: int, slot: int, top: float, tops: Vector3): void {
    if (this.net.runs.kind[run] >= 0) return;
    const order: PackedInt32Array = this.net.liquids.order;
    for (const rank of range(order.find(this.top_liquid(run)) - 1, -1, -1)) {
      if (this.net.runs.layers.get(run)[order[rank]] <= _Liquids.FILM) continue;
      this.quads.add_standing(slot, _Quads.LAYER + order[rank], tops.maxf(top - this._boundary(run, rank)));
    }
  }

  // The height that a run's liquids reach, from the heaviest up to the one of `rank`.
  private _boundary(run: int, rank: int): float {
    const order: PackedInt32Array = this.net.liquids.order;
    const kind: int = this.net.runs.kind[run];
    if (kind >= 0) return order.find(kind) <= rank ? this.net.runs.level[run] : this.net.runs.base[run];
    const volumes: PackedFloat64Array = this.net.runs.layers.get(run);
    let height: float = this.net.runs.base[run];
    for (const lower of range(rank + 1)) height += volumes[order[lower]];
    return height;
  }
}
