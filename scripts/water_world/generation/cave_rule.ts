/** Where one kind of tile or liquid is found. */
export class _CaveRule extends RefCounted {
  /** The first tile number, or the liquid. */
  value: int = 0;
  variants: int = 1;
  from_depth: float = 0.0;
  to_depth: float = 0.0;
  /** The rule applies where the detail noise is above this; -INF for everywhere. */
  threshold: float = 0.0;
  /** Cells to the detail noise's coordinates. */
  zoom: float = 1.0;

  /** `share` of the cells between two depths, in blobs about `blob_size` cells across. */
  static create(rule_value: int, top: int, bottom: int, share: float, blob_size: float): _CaveRule {
    const rule: _CaveRule = new _CaveRule();
    rule.value = rule_value;
    rule.from_depth = top;
    rule.to_depth = bottom;
    rule.zoom = _CaveRule.BLOB / maxf(blob_size, 1.0);
    rule.threshold = _CaveRule.SPREAD * (1.0 - 2.0 * share);
    if (share >= 1.0) rule.threshold = -INF;
    if (share <= 0.0) rule.threshold = INF;
    return rule;
  }
}

export namespace _CaveRule {
  /** One octave of OpenSimplex is spread nearly evenly over this much either side of 0. */
  export const SPREAD: float = 0.88;
  /** How wide a blob of that noise is at a frequency of 1. */
  export const BLOB: float = 0.45;
}
