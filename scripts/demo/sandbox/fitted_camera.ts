/** Zooms so that a scene of one screen fills the window. */
export class _FittedCamera extends Camera2D {
  @exports scene_size: Vector2 = Vector2(640.0, 360.0);

  _ready(): void {
    this.get_viewport()!.size_changed.connect(this._fit);
    this._fit();
  }

  private _fit(): void {
    const ratio: Vector2 = gd.ops.div(this.get_viewport_rect().size, this.scene_size);
    this.zoom = gd.ops.mul(Vector2.ONE, maxf(minf(ratio.x, ratio.y), 0.01));
  }
}
