/** Fills the window, and scales what it holds in steps that keep a 16-pixel font crisp. */
export class _ScaledScreen extends Control {
  _ready(): void {
    this.get_viewport()!.size_changed.connect(this._fit);
    this._fit();
  }

  private _fit(): void {
    const window_size: Vector2 = this.get_viewport_rect().size;
    const factor: float = maxf(1.0, ceilf(minf(window_size.x / 640.0, window_size.y / 360.0) - 0.25)) / 2.0;
    this.scale = Vector2(factor, factor);
    this.size = gd.ops.div(window_size, factor);
  }
}
