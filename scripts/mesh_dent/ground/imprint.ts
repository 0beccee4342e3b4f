import { _Grid } from './grid';

/** The shape of something that is pressed into the ground, sampled on a rectangle of the grid's points. */
export class _Imprint extends RefCounted {
  area: Rect2i = Rect2i();
  /** How far the underside is above its lowest point. It goes on outwards as the track's wall. INF where that is far. */
  rises: PackedFloat32Array = PackedFloat32Array();
  /** The metres along the ground for each metre of rise. With it, a rise tells the distance from the track's edge. */
  runs: PackedFloat32Array = PackedFloat32Array();
  /** The rises of the points that bear the weight. */
  bearing: PackedFloat32Array = PackedFloat32Array();
  /** How far the lowest point is pressed below the untouched surface. When negative, it only flattens rims. */
  depth: float = 0.0;
  rim_height: float = 0.0;
  rim_width: float = 1.0;

  static create(grid: _Grid): _Imprint {
    const imprint: _Imprint = new _Imprint();
    imprint.rim_width = grid.grain * _Imprint.RIM_CELLS;
    return imprint;
  }

  cover(points: Rect2i): void {
    this.area = points;
    this.rises.resize(points.get_area());
    this.rises.fill(INF);
    this.runs.resize(points.get_area());
    this.bearing.clear();
  }

  /** Samples a bowl with a flat floor, which is `depth` deep and meets the surface at `radius`. */
  sample_bowl(grid: _Grid, center: Vector3, radius: float): void {
    const flat: float = maxf(radius * 0.4, grid.grain);
    const wall: float = maxf(radius - flat, grid.grain * 0.5);
    const first: Vector3 = gd.ops.sub(grid.place_of(Vector2(this.area.position)), center);
    this.runs.fill(wall / (2.0 * this.depth));
    for (const z of range(this.area.size.y)) {
      for (const x of range(this.area.size.x)) {
        const distance: float = Vector2(first.x + x * grid.cell.x, first.z + z * grid.cell.y).length();
        const share: float = maxf(distance - flat, 0.0) / wall;
        this.rises[z * this.area.size.x + x] = this.depth * (share < 1.0 ? share * share : 2.0 * share - 1.0);
      }
    }
  }

  /**
   * The depth, up to `most`, at which the squares of the bearing points' depths add up to `sum`. That is Bekker's law
   * of sinkage with an exponent of 2: soft ground pushes back harder as it is packed.
   */
  depth_for(sum: float, most: float): float {
    const points: PackedFloat32Array = this.bearing;
    // One point alone would sink this far. From above, Newton's method on the root of the sum never overshoots.
    let guess: float = minf(most, sqrt(sum));
    for (const _round of range(_Imprint.ROUNDS)) {
      let squares: float = 0.0;
      let depths: float = 0.0;
      for (const rise of points) {
        if (rise >= guess) continue;
        depths += guess - rise;
        squares += (guess - rise) * (guess - rise);
      }
      if (squares <= sum * 1.02) break;
      guess -= (squares - sqrt(squares * sum)) / depths;
    }
    return guess;
  }
}

export namespace _Imprint {
  /** A narrower rim would fall between the grid's points. */
  export const RIM_CELLS: float = 2.25;
  export const ROUNDS: int = 6;
}
