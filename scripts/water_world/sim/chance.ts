/** Chance that repeats: in a replay, after a load, and in Node as in Godot. */
export class _Chance extends RefCounted {
  /** From 0 to under 1, for a cell at a time. */
  static at(x: int, y: int, time: int): float {
    const mixed: int = posmod(x * 7919 + y * 104729 + (time % _Chance.PRIME) * 15485863, _Chance.PRIME);
    const squared: int = (mixed * mixed + 12345) % _Chance.PRIME;
    return float((squared * squared + mixed) % _Chance.PRIME) / _Chance.PRIME;
  }

  /** True in a `share` of the ticks, evenly apart. Each cell has its own phase, so a wall does not go all at once. */
  static is_due(x: int, y: int, tick: int, share: float): boolean {
    const phase: float = _Chance.at(x, y, 0);
    return floorf((tick + 1) * share + phase) > floorf(tick * share + phase);
  }
}

export namespace _Chance {
  /** Its square is below 2^53. */
  export const PRIME: int = 67108859;
}
