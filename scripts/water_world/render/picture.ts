import { _Materials } from './materials';
import { _Panel } from './panel';

/** Draws the shared viewport over the game: first what the water does to the things behind it, then the lit water. */
export class _Picture extends Node2D {
  behind: _Panel | null = null;
  private _lit: _Panel[] = [];

  static create(materials: _Materials): _Picture {
    const picture: _Picture = new _Picture();
    picture.visible = false;
    picture.behind = _Panel.create(picture, materials.behind);
    picture.behind.copy_screen_first();
    // Godot lets few lights shine on one item, so the lit water is in several.
    for (const _index of range(_Picture.PANELS_A_SIDE * _Picture.PANELS_A_SIDE)) {
      picture._lit.append(_Panel.create(picture, materials.water));
    }
    return picture;
  }

  /** The outermost cells are left out, as their shading would need the cells beyond them. */
  cover(cells: Rect2, lights: int): void {
    const inner: Rect2 = cells.grow(-1.0);
    const size: Vector2 = gd.ops.div(cells.size, float(_Picture.PANELS_A_SIDE));
    this.behind!.cover(inner);
    for (const row of range(_Picture.PANELS_A_SIDE)) {
      for (const column of range(_Picture.PANELS_A_SIDE)) {
        const panel: _Panel = this._lit[row * _Picture.PANELS_A_SIDE + column];
        const corner: Vector2 = gd.ops.add(cells.position, gd.ops.mul(Vector2(column, row), size));
        panel.cover(Rect2(corner, size).intersection(inner));
        panel.light_mask = lights;
      }
    }
  }
}

export namespace _Picture {
  export const PANELS_A_SIDE: int = 4;
}
