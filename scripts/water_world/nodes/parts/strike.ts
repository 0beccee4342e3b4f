import { _Simulation } from '../../sim/simulation';
import { _Hull } from './hull';
import { _Sample } from './sample';

/** The liquid in flight that is passing through a body, as one mass with a centre and a velocity. */
export class _Strike extends RefCounted {
  /** As an area of water, in pixels. */
  mass: float = 0.0;
  center: Vector2 = Vector2.ZERO;
  velocity: Vector2 = Vector2.ZERO;
  // Moves the points that are tried from tick to tick, so that a thin paddle cannot stay between them.
  private _phase: float = 0.0;

  find(sim: _Simulation, hull: _Hull, around: _Sample, steps_per_second: float): void {
    this.mass = 0.0;
    const box: Rect2 = gd.ops.mul(around.to_cells, hull.rect);
    if (box.size.x > _Strike.WIDEST) return;
    const first: int = floori(box.position.x) - _Strike.REACH;
    const flying: PackedFloat64Array = sim.flying_in(
      first,
      ceili(box.end.x) + _Strike.REACH,
      box.position.y,
      box.end.y,
    );
    if (flying.is_empty()) return;
    let offset: Vector2 = Vector2.ZERO;
    let momentum: Vector2 = Vector2.ZERO;
    for (const at of range(0, flying.size(), _Simulation.FLYING_FIELDS)) {
      const speed: Vector2 = Vector2(flying[at + 4], flying[at + 5]);
      const part: float = flying[at + 6] / _Strike.POINTS;
      for (const index of range(_Strike.POINTS)) {
        this._phase = fmod(this._phase + _Strike.GOLDEN, 1.0);
        const in_bar: Vector2 = Vector2(flying[at], flying[at + 1] - (flying[at + 2] * (index + 0.5)) / _Strike.POINTS);
        const back: Vector2 = gd.ops.mul(speed, flying[at + 3] * this._phase);
        const point: Vector2 = gd.ops.mul(around.grid, gd.ops.sub(in_bar, back));
        if (!hull.has_point(point)) continue;
        this.mass += part;
        offset = gd.ops.add(offset, gd.ops.mul(gd.ops.sub(point, hull.rect.position), part));
        momentum = gd.ops.add(momentum, gd.ops.mul(speed, part));
      }
    }
    if (this.mass === 0.0) return;
    this.center = gd.ops.add(hull.rect.position, gd.ops.div(offset, this.mass));
    this.velocity = gd.ops.mul(around.grid.basis_xform(momentum), steps_per_second / this.mass);
    this.mass *= absf(around.grid.determinant());
  }
}

export namespace _Strike {
  /** The points of each parcel that are tried: about one for each step of its trail. */
  export const POINTS: int = 4;
  /** Steps of the golden ratio cover a length evenly, however few they are. */
  export const GOLDEN: float = 0.618034;
  /** How many columns beyond a body a stream's head may be while its trail is still in the body. */
  export const REACH: int = 2;
  /** In cells. Each of a body's columns may be searched in every tick. */
  export const WIDEST: float = 4096.0;
}
