import { _Grid } from '../sim/grid';
import { _Snapshot } from '../save/snapshot';
import { _Extent } from '../terrain/extent';
import { _Checks } from './checks';

/** As `_Checks`, for rectangles of cells. */
export class _AreaChecks extends RefCounted {
  static rectangle(what: string, cells: Rect2i): boolean {
    if (_Extent.is_valid(cells)) return true;
    return _Checks.fail(
      `${what} must have no negative size and lie within the limit of ±${_Grid.MAX_COORDINATE} cells, but is ${cells}.`,
    );
  }

  /** A rectangle that is read or written whole. */
  static area(cells: Rect2i): boolean {
    if (!_AreaChecks.rectangle('A rectangle', cells)) return false;
    return (
      !_Extent.is_too_large(cells) || _Checks.fail(`The rectangle ${cells} is too large: ${_AreaChecks._size_limit()}.`)
    );
  }

  static too_large(bounds: Rect2i): string {
    return `The bounds ${bounds} are too large: ${_AreaChecks._size_limit()}. Set smaller Bounds, or turn on Manual Loading.`;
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
