import { _CellRule } from './cell_rule';

/** Eight levels a cell. Two levels are too few to share, so it leaves terraces. */
export class _SteppedRule extends _CellRule {
  unit(): float {
    return 1.0 / _SteppedRule.LEVELS;
  }

  distribute(_here: float, movable: float, below: float, right: float, left: float): void {
    this.down = minf(movable, 1.0 - below);
    this.rightward = minf(_SteppedRule._whole_share(movable - this.down, 4.0), 1.0 - right);
    this.leftward = minf(_SteppedRule._whole_share(movable - this.down - this.rightward, 3.0), 1.0 - left);
  }

  private static _whole_share(amount: float, ways: float): float {
    return floorf((amount * _SteppedRule.LEVELS) / ways) / _SteppedRule.LEVELS;
  }
}

export namespace _SteppedRule {
  export const LEVELS: float = 8.0;
}
