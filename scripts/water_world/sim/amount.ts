/** Amounts and heights are multiples of QUANTUM, so that sums are exact in any order, in Node and in Godot. */
export class _Amount extends RefCounted {
  static snap(value: float): float {
    return value + _Amount.ROUNDER - _Amount.ROUNDER;
  }

  /**
   * Takes `amount` out of `parts` in proportion, and returns what was taken of each.
   * Rounding the running total makes the shares add up exactly.
   */
  static share_out(parts: PackedFloat64Array, amount: float): PackedFloat64Array {
    const whole: float = _Amount.sum(parts);
    if (amount >= whole) return parts.duplicate();
    const shares: PackedFloat64Array = _Amount.zeros(parts.size());
    let running: float = 0.0;
    let given: float = 0.0;
    for (const index of range(parts.size())) {
      running += parts[index];
      shares[index] = _Amount.snap((running / whole) * amount) - given;
      given += shares[index];
    }
    return shares;
  }

  static sum(parts: PackedFloat64Array): float {
    let whole: float = 0.0;
    for (const part of parts) whole += part;
    return whole;
  }

  static zeros(count: int): PackedFloat64Array {
    const values: PackedFloat64Array = PackedFloat64Array();
    values.resize(count);
    return values;
  }
}

export namespace _Amount {
  export const PER_CELL: float = 16777216.0;
  export const QUANTUM: float = 1.0 / 16777216.0;
  /** Adding and subtracting 1.5 x 2^28 rounds to a QUANTUM with no call, which matters in the hot loops. */
  export const ROUNDER: float = 402653184.0;
  /** The most that one call moves: well inside the range in which ROUNDER works. */
  export const MAX: float = 16777216.0;
}
