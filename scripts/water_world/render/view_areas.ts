import { _View } from './view';

/** Viewports that share a canvas all draw every view in it, so no two views may cover the same cells. */
export class _ViewAreas extends RefCounted {
  /** Sorts `views` from the finest, and gives each the cells of its window that no finer one has. */
  static share_out(views: _View[]): void {
    views.sort_custom(_ViewAreas._is_finer);
    for (const index of range(views.size())) {
      const view: _View = views[index];
      let areas: Rect2[] = [view.window.inner];
      for (const finer of range(index)) areas = _ViewAreas._without(areas, views[finer].window.inner);
      view.picture.cover(Rect2(view.window.cells), areas);
      view.gases.cover(areas);
    }
  }

  private static _is_finer(one: _View, other: _View): boolean {
    const lead: int = one.window.texels_per_cell.y - other.window.texels_per_cell.y;
    return lead === 0 ? one.get_index() < other.get_index() : lead > 0;
  }

  private static _without(areas: Rect2[], hole: Rect2): Rect2[] {
    const rest: Rect2[] = [];
    for (const area of areas) {
      const cut: Rect2 = area.intersection(hole);
      if (!cut.has_area()) {
        rest.append(area);
        continue;
      }
      const sides: Rect2[] = [
        Rect2(area.position.x, area.position.y, area.size.x, cut.position.y - area.position.y),
        Rect2(area.position.x, cut.end.y, area.size.x, area.end.y - cut.end.y),
        Rect2(area.position.x, cut.position.y, cut.position.x - area.position.x, cut.size.y),
        Rect2(cut.end.x, cut.position.y, area.end.x - cut.end.x, cut.size.y),
      ];
      for (const side of sides) {
        if (side.has_area()) rest.append(side);
      }
    }
    return rest;
  }
}
