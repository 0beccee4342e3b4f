/**
 * How much work a frame may still do. It counts work and not time, so a run repeats. Every `_COST` is in its units,
 * which are about a microsecond each on a slow processor.
 */
export class _Budget extends RefCounted {
  private left: float = 0.0;
  private is_untouched: boolean = true;

  static of(amount: float): _Budget {
    const budget: _Budget = new _Budget();
    budget.left = amount;
    return budget;
  }

  is_limited(): boolean {
    return this.left < INF;
  }

  has_room(): boolean {
    return this.left > 0.0;
  }

  /** Whether a step that cannot be split should be taken now, or wait for a frame that has done nothing else. */
  fits(cost: float): boolean {
    return this.is_untouched || this.left >= cost;
  }

  /** How many things of one cost fit, and always some. */
  allows(cost: float): int {
    return int(clampf(this.left / cost, 16.0, 100000000.0));
  }

  spend(amount: float): void {
    this.left -= amount;
    this.is_untouched = false;
  }
}

export namespace _Budget {
  /** For one denter. With the physics and the last step over, a frame stays well under 5 ms. */
  export const FRAME: float = 2200.0;
}
