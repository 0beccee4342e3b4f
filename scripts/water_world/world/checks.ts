import { _Grid } from '../sim/grid';
import { _Snapshot } from '../save/snapshot';
import { _Extent } from '../terrain/extent';

/** Checks of what callers pass. Each reports what was wrong, in release builds too, and returns whether all is well. */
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

  static within(setting: string, value: float, low: float, high: float): boolean {
    return (
      (value >= low && value <= high) || _Checks.fail(`${setting} must be from ${low} to ${high}, but is ${value}.`)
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

  static rectangle(what: string, cells: Rect2i): boolean {
    if (_Extent.is_valid(cells)) return true;
    return _Checks.fail(
      `${what} must have no negative size and lie within the limit of ±${_Grid.MAX_COORDINATE} cells, but is ${cells}.`,
    );
  }

  /** A rectangle that is read or written whole. */
  static area(cells: Rect2i): boolean {
    if (!_Checks.rectangle('A rectangle', cells)) return false;
    return (
      !_Extent.is_too_large(cells) || _Checks.fail(`The rectangle ${cells} is too large: ${_Checks._size_limit()}.`)
    );
  }

  static too_large(bounds: Rect2i): string {
    return `The bounds ${bounds} are too large: ${_Checks._size_limit()}. Set smaller Bounds, or turn on Manual Loading.`;
  }

  static outside(what: string, bounds: Rect2i, streamed: boolean): boolean {
    if (bounds.has_area()) return _Checks.fail(`${what} is out of bounds: the bounds are ${bounds}.`);
    if (streamed) return _Checks.fail(`${what} is out of bounds: the limit is ±${_Grid.MAX_COORDINATE} cells.`);
    return _Checks.fail(`${what} is out of bounds: the world has no cells. Set terrain_layers, bounds or a generator.`);
  }

  private static _size_limit(): string {
    return `the limit is ${_Snapshot.MAX_LOADED_CELLS} cells, and ${_Extent.MAX_SIDE} along a side`;
  }
}

export namespace _Checks {
  /** Stands in for "any finite number": past anything a game needs, and still safe to multiply. */
  export const HUGE: float = 1e15;
}
