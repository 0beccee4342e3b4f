import { _Materials } from './materials';
import { _Panel } from './panel';

/** Draws the shared viewport over the game: first what the water does to the things behind it, then the lit water. */
export class _Picture extends Node2D {
  private _materials!: _Materials;
  private _behind!: _Panel;
  private _group_member!: _Panel;
  private _lit: _Panel[] = [];

  static create(materials: _Materials): _Picture {
    const picture: _Picture = new _Picture();
    picture._materials = materials;
    picture.visible = false;
    picture._behind = _Panel.create(picture, materials.behind);
    picture._group_member = _Panel.create(picture._behind, null);
    picture._group_member.cover([Rect2()]);
    // Godot lets few lights shine on one item, so the lit water is in several.
    for (const _index of range(_Picture.PANELS_A_SIDE * _Picture.PANELS_A_SIDE)) {
      picture._lit.append(_Panel.create(picture, materials.water));
    }
    return picture;
  }

  /**
   * Godot copies the screen once a canvas layer, for the first shader that reads it. Were that ours, a game's own would
   * get a picture with no water in it. A node that clips its children gets a copy that does not count, so we use one.
   * Such nodes cannot be nested, so inside a game's own, or a CanvasGroup, the water does without the screen.
   */
  set_grouped(grouped: boolean): void {
    this._behind.visible = this._materials.affects_behind;
    this._materials.behind_in_use = grouped ? this._materials.behind_blind : this._materials.behind;
    this._behind.material = this._materials.behind_in_use;
    this._behind.clip_children = grouped ? CanvasItem.CLIP_CHILDREN_DISABLED : CanvasItem.CLIP_CHILDREN_ONLY;
  }

  set_lights(mask: int): void {
    for (const panel of this._lit) panel.light_mask = mask;
  }

  /** Draws `areas`, which lie in the cells of `window`. */
  cover(window: Rect2, areas: Rect2[]): void {
    this._behind.cover(areas);
    // This much of the screen is copied, and a reflection reaches outside `areas`.
    RenderingServer.canvas_item_set_custom_rect(this._behind.get_canvas_item(), true, window);
    RenderingServer.canvas_item_set_custom_rect(this._group_member.get_canvas_item(), true, window);
    const size: Vector2 = gd.ops.div(window.size, float(_Picture.PANELS_A_SIDE));
    for (const row of range(_Picture.PANELS_A_SIDE)) {
      for (const column of range(_Picture.PANELS_A_SIDE)) {
        const tile: Rect2 = Rect2(gd.ops.add(window.position, gd.ops.mul(Vector2(column, row), size)), size);
        const parts: Rect2[] = [];
        for (const area of areas) {
          if (area.intersects(tile)) parts.append(area.intersection(tile));
        }
        this._lit[row * _Picture.PANELS_A_SIDE + column].cover(parts);
      }
    }
  }
}

export namespace _Picture {
  /** Godot lets 16 lights shine on an item, so this allows about 250 on a screen. */
  export const PANELS_A_SIDE: int = 4;
}
