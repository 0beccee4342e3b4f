import { _Scene } from '../shared/scene';

/**
 * What every water figure is a ratio to: the classic float rule on one flat array, with no chunks, no drawing and no
 * bookkeeping. It is the fastest plain form of what most tile games do.
 */
export class _Baseline extends RefCounted {
  width: int = 0;
  solid: PackedByteArray = PackedByteArray();
  amounts: PackedFloat64Array = PackedFloat64Array();

  static create(scene: _Scene): _Baseline {
    const baseline: _Baseline = new _Baseline();
    baseline.width = scene.width;
    baseline.solid = scene.solid;
    baseline.amounts = scene.cells.plane(0).duplicate();
    return baseline;
  }

  /** The mean microseconds of the scene's first 100 steps. */
  static step_time(scene: _Scene): float {
    return _Baseline.create(scene).time_steps(100) / 100.0;
  }

  /** The microseconds that some steps take. */
  time_steps(count: int): float {
    const start: int = Time.get_ticks_usec();
    for (const _index of range(count)) this.step();
    return float(Time.get_ticks_usec() - start);
  }

  step(): void {
    for (const cell of range(this.amounts.size() - this.width - 1, this.width, -1)) {
      let here: float = this.amounts[cell];
      if (here === 0.0) continue;
      if (here < 0.01) {
        this.amounts[cell] = 0.0;
        continue;
      }
      if (this.solid[cell + this.width] === 0) {
        const down: float = minf(here, 1.0 - this.amounts[cell + this.width]) * 0.99;
        if (down > 0.0) {
          here -= down;
          this.amounts[cell + this.width] += down;
        }
      }
      if (this.solid[cell + 1] === 0 && here > this.amounts[cell + 1]) {
        here = (here + this.amounts[cell + 1]) * 0.5;
        this.amounts[cell + 1] = here;
      }
      if (this.solid[cell - 1] === 0 && here > this.amounts[cell - 1]) {
        here = (here + this.amounts[cell - 1]) * 0.5;
        this.amounts[cell - 1] = here;
      }
      this.amounts[cell] = here;
    }
  }
}
