/** A rectangle for a shader to fill. Unlike a node that redraws itself, it moves in the very frame it is told to. */
export class _Panel extends Node2D {
  private _area: Rect2 = Rect2();

  static create(parent: Node, fill: Material): _Panel {
    const panel: _Panel = new _Panel();
    panel.material = fill;
    parent.add_child(panel);
    return panel;
  }

  cover(area: Rect2): void {
    this._area = area;
    this._draw();
  }

  /** Godot copies the screen once a frame, for the first shader that reads it. This takes a fresh copy. */
  copy_screen_first(): void {
    RenderingServer.canvas_item_set_copy_to_backbuffer(this.get_canvas_item(), true, Rect2());
  }

  _draw(): void {
    // The node clears only what it knows it has drawn.
    RenderingServer.canvas_item_clear(this.get_canvas_item());
    if (this._area.has_area()) RenderingServer.canvas_item_add_rect(this.get_canvas_item(), this._area, Color.WHITE);
  }
}
