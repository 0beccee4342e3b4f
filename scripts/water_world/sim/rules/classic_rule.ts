import { _Amount } from '../amount';
import { _CellRule } from './cell_rule';

/** The plain float automaton: smooth, but with no pressure, and it loses liquid. */
export class _ClassicRule extends _CellRule {
  distribute(here: float, movable: float, below: float, right: float, left: float): void {
    this.deleted = here < _ClassicRule.TRACE ? here : 0.0;
    const free: float = maxf(0.0, movable - this.deleted);
    this.down = _Amount.snap(minf(free, 1.0 - below) * _ClassicRule.FALLING_SHARE);
    this.rightward = _ClassicRule._half_of(here - this.down - right, free - this.down);
    const gone: float = this.down + this.rightward;
    this.leftward = _ClassicRule._half_of(here - gone - left, free - gone);
  }

  private static _half_of(difference: float, most: float): float {
    return clampf(_Amount.snap(difference * 0.5), 0.0, most);
  }
}

export namespace _ClassicRule {
  /** Less than this is deleted, or halving would spread it for ever and nothing would sleep. */
  export const TRACE: float = 0.01;
  /** What stays behind keeps a fall unbroken. */
  export const FALLING_SHARE: float = 0.99;
}
