/**
 * Checks of what callers pass. Each reports what was wrong, in release builds too, and returns whether all is well.
 * It imports nothing, so that a resource which uses it does not load the simulation.
 */
export class _Checks extends RefCounted {
  static fail(problem: string): boolean {
    push_error(`WaterWorld: ${problem}`);
    return false;
  }

  /** Returns `code`. */
  static refuse_save(code: Error, cause: string): Error {
    _Checks.fail(`The save was not loaded because ${cause}.`);
    return code;
  }

  static amount(value: float): boolean {
    return (
      (is_finite(value) && value >= 0.0) || _Checks.fail(`An amount must be finite and not negative, but is ${value}.`)
    );
  }

  /** `lowest` is -1 where that stands for every liquid. */
  static liquid(index: int, count: int, lowest: int): boolean {
    return (
      (index >= lowest && index < count) ||
      _Checks.fail(`There is no liquid ${index}: the liquids are 0 to ${count - 1}.`)
    );
  }

  static point(at: Vector2): boolean {
    return at.is_finite() || _Checks.fail(`A point must be finite, but is ${at}.`);
  }

  static velocity(value: Vector2): boolean {
    return value.is_finite() || _Checks.fail(`A velocity must be finite, but is ${value}.`);
  }

  static within(setting: string, value: float, low: float, high: float): boolean {
    return (
      (value >= low && value <= high) || _Checks.fail(`${setting} must be from ${low} to ${high}, but is ${value}.`)
    );
  }

  /** For a setting that takes the nearest value in its range, and keeps the `old` one for what is no number. */
  static clamped(setting: string, value: float, low: float, high: float, old: float): float {
    _Checks.within(setting, value, low, high);
    return is_finite(value) ? clampf(value, low, high) : old;
  }

  static color(setting: string, value: Color): boolean {
    return (
      is_finite(value.r + value.g + value.b + value.a) || _Checks.fail(`${setting} must be finite, but is ${value}.`)
    );
  }

  static whole(setting: string, value: int, low: int, high: int): boolean {
    return (
      (value >= low && value <= high) || _Checks.fail(`${setting} must be from ${low} to ${high}, but is ${value}.`)
    );
  }

  /** A tile's number has 11 bits for each. */
  static atlas_coords(setting: string, coords: Vector2i): boolean {
    return _Checks.whole(setting, coords.x, -1, 2047) && _Checks.whole(setting, coords.y, -1, 2047);
  }

  static chunk_size(size: int): boolean {
    return size === 8 || size === 16 || size === 32 || _Checks.fail(`chunk_size must be 8, 16 or 32, but is ${size}.`);
  }
}

export namespace _Checks {
  /** Stands in for "any finite number": past anything a game needs, and still safe to multiply. */
  export const HUGE: float = 1e15;
  /** The same for a factor that reaches physics or a shader, which multiply in 32 bits. */
  export const LARGE: float = 1000000.0;
}
