import { _CellRule } from './cell_rule';

/** A cell is full or empty, and moves down, else right, else left. It rocks to and fro on a floor. */
export class _BinaryRule extends _CellRule {
  unit(): float {
    return 1.0;
  }

  distribute(_here: float, _movable: float, below: float, right: float, left: float): void {
    this.down = 1.0 - below;
    this.rightward = below * (1.0 - right);
    this.leftward = below * right * (1.0 - left);
  }
}
