import { _Liquids } from '../sim/liquids';
import { _Network } from '../sim/pressure/state/network';
import { _ChunkMesh } from './chunk_mesh';
import { _Quads } from './quads';

/** Draws the heavier liquids of a run over its lightest. Each reaches down to the floor, so no gap can open. */
export class _LayerReader extends RefCounted {
  net: _Network = null!;
  quads: _Quads = null!;

  static create(network: _Network, into: _Quads): _LayerReader {
    const reader: _LayerReader = new _LayerReader();
    reader.net = network;
    reader.quads = into;
    return reader;
  }

  /** The liquid that shows at a run's surface: the lightest that is more than a film. */
  top_liquid(run: int): int {
    const kind: int = this.net.runs.kind[run];
    if (kind >= 0) return kind;
    const volumes: PackedFloat64Array = this.net.layers.volumes;
    let shown: int = -1;
    for (const liquid of this.net.liquids.order) {
      if (volumes[liquid - 1 - kind] > (shown < 0 ? 0.0 : _Liquids.FILM)) shown = liquid;
    }
    return shown;
  }

  /**
   * `layered` holds, for each of a chunk's runs that has layers, its index in `chunk`, its top liquid, and how far its
   * surface rose in the step of `stamp`.
   */
  add_lower_layers(chunk: _ChunkMesh, layered: PackedVector3Array, stamp: int): void {
    const volumes: PackedFloat64Array = this.net.layers.volumes;
    const base: PackedFloat64Array = this.net.runs.base;
    const level: PackedFloat64Array = this.net.runs.level;
    const kind: PackedInt32Array = this.net.runs.kind;
    const first_end: PackedInt32Array = this.net.pipes.first_end;
    const next_end: PackedInt32Array = this.net.pipes.next_end;
    const lefts: PackedInt32Array = this.net.pipes.left;
    const rights: PackedInt32Array = this.net.pipes.right;
    const sills: PackedFloat64Array = this.net.pipes.sill;
    const heights: PackedFloat32Array = this.net.pipes.height;
    const order: PackedInt32Array = this.net.liquids.order;
    const top: float = -chunk.corner.y;
    const size: int = this.quads.chunk_size;
    for (const entry of layered) {
      const run: int = chunk.runs[int(entry.x)];
      const own: int = -1 - kind[run];
      const top_rank: int = order.find(int(entry.y));
      let height: float = base[run];
      for (const rank of range(top_rank + 1)) height += volumes[own + order[rank]];
      for (const rank of range(top_rank - 1, -1, -1)) {
        height -= volumes[own + order[rank + 1]];
        const y: float = top - height;
        if (y > size + _Quads.MAX_TILT) break;
        if (volumes[own + order[rank]] <= _Liquids.FILM) continue;
        const first: Vector4 = Vector4(chunk.slots[int(entry.x)], _Quads.LAYER + _Quads.STILL + order[rank], 0.0, 0.0);
        if (y < -_Quads.SURFACE_REACH) {
          this.quads.add(first, _Quads.SUNKEN_TOPS);
          continue;
        }
        const tops: Vector4 = Vector4(y, y, y, (entry.z * (height - base[run])) / (level[run] - base[run]));
        if (entry.z !== 0.0) {
          first.y += stamp * _Quads.STAMP;
          first.z = tops.w;
          first.w = tops.w;
        }
        let pipe_end: int = first_end[run];
        while (pipe_end >= 0) {
          const pipe: int = pipe_end >> 1;
          pipe_end = next_end[pipe_end];
          const sill: float = sills[pipe];
          if (height <= sill || height > sill + heights[pipe]) continue;
          const other: int = lefts[pipe] + rights[pipe] - run;
          if (level[other] <= sill + _Liquids.FILM) continue;
          // How high the same and heavier liquids reach on the other side.
          let theirs: float = base[other];
          if (kind[other] < 0) {
            for (const lower of range(rank + 1)) theirs += volumes[order[lower] - 1 - kind[other]];
          } else if (order.find(kind[other]) <= rank) {
            theirs = level[other];
          }
          if (lefts[pipe] === run) tops.z = top - clampf(theirs, sill, sill + heights[pipe]);
          else tops.x = top - clampf(theirs, sill, sill + heights[pipe]);
        }
        if (y < _Quads.MAX_TILT + 0.5 || y > size - _Quads.SURFACE_REACH) this.quads.note_surface(y);
        this.quads.add(first, tops);
      }
    }
  }

  /** Carries a run's heavier liquids on into the column beside it, where they stay under the surface `tops`. */
  add_layers_beside(run: int, slot: int, top: float, tops: Vector3): void {
    if (this.net.runs.kind[run] >= 0) return;
    const volumes: PackedFloat64Array = this.net.layers.parts_between(run, -INF, INF);
    const order: PackedInt32Array = this.net.liquids.order;
    const top_rank: int = order.find(this.top_liquid(run));
    let y: float = top - this.net.runs.level[run];
    for (const rank of range(order.size() - 1, -1, -1)) {
      const liquid: int = order[rank];
      if (rank < top_rank && volumes[liquid] > _Liquids.FILM)
        this.quads.add_standing(slot, _Quads.LAYER + liquid, tops.maxf(y));
      y += volumes[liquid];
    }
  }
}
