import { _Grid } from '../sim/grid';
import { _Snapshot } from '../save/snapshot';

/** Arithmetic on rectangles of cells that cannot overflow, whatever a caller passes. */
export class _Extent extends RefCounted {
  static everywhere(): Rect2i {
    return Rect2i(Vector2i.ZERO, Vector2i.ONE).grow(_Grid.MAX_COORDINATE);
  }

  /** Whether a rectangle has no negative size and lies within the coordinate limit. */
  static is_valid(cells: Rect2i): boolean {
    const limit: int = _Grid.MAX_COORDINATE;
    if (cells.size.x < 0 || cells.size.y < 0 || cells.position.x < -limit || cells.position.y < -limit) return false;
    return cells.position.x + cells.size.x <= limit + 1 && cells.position.y + cells.size.y <= limit + 1;
  }

  static is_too_large(cells: Rect2i): boolean {
    return (
      cells.size.x * cells.size.y > _Snapshot.MAX_LOADED_CELLS || maxi(cells.size.x, cells.size.y) > _Extent.MAX_SIDE
    );
  }

  /** Where liquid can be: at draining edges it lies just outside the sides and the bottom until the next step. */
  static with_gutter(area: Rect2i, drains: boolean): Rect2i {
    return drains && area.has_area() ? area.grow_individual(1, 0, 1, 1) : area;
  }

  /** What a rectangle has outside one that it encloses, as up to four strips. */
  static between(outer: Rect2i, inner: Rect2i): Rect2i[] {
    const sides: Rect2i[] = [
      Rect2i(outer.position.x, outer.position.y, outer.size.x, inner.position.y - outer.position.y),
      Rect2i(outer.position.x, inner.end.y, outer.size.x, outer.end.y - inner.end.y),
      Rect2i(outer.position.x, inner.position.y, inner.position.x - outer.position.x, inner.size.y),
      Rect2i(inner.end.x, inner.position.y, outer.end.x - inner.end.x, inner.size.y),
    ];
    const strips: Rect2i[] = [];
    for (const side of sides) {
      if (side.has_area()) strips.append(side);
    }
    return strips;
  }

  static scaled(rect: Rect2i, factor: int): Rect2i {
    return Rect2i(rect.position.x * factor, rect.position.y * factor, rect.size.x * factor, rect.size.y * factor);
  }

  static joined(first: Rect2i, second: Rect2i): Rect2i {
    if (!first.has_area()) return second;
    return second.has_area() ? first.merge(second) : first;
  }

  /** The cells that a rectangle of cell space touches, within the coordinate limit. */
  static cells_under(left: float, top: float, right: float, bottom: float): Rect2i {
    const x: int = _Extent.coordinate(left);
    const y: int = _Extent.coordinate(top);
    return Rect2i(x, y, _Extent.coordinate(right) - x + 1, _Extent.coordinate(bottom) - y + 1);
  }

  /** The cell that holds a position, or the one just past the limit. */
  static coordinate(position: float): int {
    return floori(clampf(position, -_Grid.MAX_COORDINATE - 1.0, _Grid.MAX_COORDINATE + 1.0));
  }

  static within(cells: Rect2i, area: Rect2i): Rect2i {
    const right: float = cells.position.x + cells.size.x - 1;
    const bottom: float = cells.position.y + cells.size.y - 1;
    return cells.has_area()
      ? _Extent.cells_under(cells.position.x, cells.position.y, right, bottom).intersection(area)
      : Rect2i();
  }
}

export namespace _Extent {
  /** A thin world takes whole chunks all along its length, so its cells do not tell its cost. */
  export const MAX_SIDE: int = 65536;
  /** The rows above the tiles that automatic bounds include, for pouring from. */
  export const HEADROOM: int = 32;
}
