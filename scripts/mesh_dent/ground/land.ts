import { _Grid } from './grid';
import { _Hills } from './hills';
import { _Imprint } from './imprint';
import { _Tracks } from './tracks';

/** One ground as numbers, in its own space: what bodies press into, and what the tiles show. */
export class _Land extends RefCounted {
  grid: _Grid = new _Grid();
  hills: _Hills = new _Hills();
  tracks: _Tracks = new _Tracks();
  /** Used again by every press. */
  imprint: _Imprint = new _Imprint();
  max_depth: float = 0.0;
  /** In pascals for a square metre of depth. */
  resistance: float = 1.0;
  /** A rim's height for each metre of its track's depth. */
  rim: float = 0.0;

  static create(layout: _Grid): _Land {
    const land: _Land = new _Land();
    land.grid = layout;
    land.tracks.grid = layout;
    land.imprint = _Imprint.create(layout);
    return land;
  }

  /** Presses the imprint in, to `depth`. */
  press(depth: float): void {
    this.imprint.depth = depth;
    this.imprint.rim_height = maxf(depth, 0.0) * this.rim;
    this.tracks.press(this.imprint);
  }

  /** Returns false, and does nothing, if the bowl covers too much of the ground. */
  press_bowl(center: Vector3, radius: float, depth: float): boolean {
    const reach: Vector3 = gd.ops.mul(Vector3.ONE, maxf(radius, this.grid.grain * 1.5) + this.imprint.rim_width);
    const area: Rect2i = this.grid.points_between(gd.ops.sub(center, reach), gd.ops.add(center, reach));
    if (area.get_area() > _Land.MAX_BOWL_POINTS) return false;
    this.imprint.depth = minf(depth, this.max_depth);
    if (!area.has_area() || this.imprint.depth < _Tracks.LEAST_CHANGE) return true;
    this.imprint.cover(area);
    this.imprint.sample_bowl(this.grid, center, radius);
    this.press(this.imprint.depth);
    return true;
  }
}

export namespace _Land {
  /** 512 by 512, which takes about a fifth of a second. */
  export const MAX_BOWL_POINTS: int = 262144;
}
