import { _Simulation } from '../../sim/simulation';
import { _Machine } from './machine';

/** Drives the liquid sideways. */
export class _Current extends _Machine {
  /** To the right, in cells a step. */
  speed: float = 0.0;

  // One call for each unbroken row of loaded chunks, so that the two ends of a pool are known together.
  act(sim: _Simulation): void {
    let joined: Rect2i = this.parts[0];
    for (const part of this.parts) {
      if (part.position.x > joined.end.x) {
        sim.drive(joined.position.x, joined.position.y, joined.size.x, joined.size.y, this.speed);
        joined = part;
      }
      joined = joined.merge(part);
    }
    sim.drive(joined.position.x, joined.position.y, joined.size.x, joined.size.y, this.speed);
  }
}

export namespace _Current {
  /** In pixels a second. It reaches physics, which multiplies in 32 bits. */
  export const FASTEST: float = 1000000.0;
}
