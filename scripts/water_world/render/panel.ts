/** Rectangles for a shader to fill. Unlike a node that redraws itself, it moves in the very frame it is told to. */
export class _Panel extends Node2D {
  private _areas: Rect2[] = [];

  static create(parent: Node, fill: Material | null): _Panel {
    const panel: _Panel = new _Panel();
    panel.material = fill;
    parent.add_child(panel);
    return panel;
  }

  cover(areas: Rect2[]): void {
    this._areas = areas;
    this._draw();
  }

  _draw(): void {
    // The node clears only what it knows it has drawn.
    RenderingServer.canvas_item_clear(this.get_canvas_item());
    for (const area of this._areas) RenderingServer.canvas_item_add_rect(this.get_canvas_item(), area, Color.WHITE);
  }
}
