/** Follows a node at a whole-number zoom, which keeps every pixel of the art square. */
export class _Camera extends Camera2D {
  @exports target!: CharacterBody2D;

  private _tremor: float = 0.0;

  _ready(): void {
    this.get_viewport()!.size_changed.connect(this._fit);
    this._fit();
  }

  _physics_process(delta: float): void {
    const ahead: Vector2 = gd.ops.add(this._focus(), gd.ops.mul(this.target.velocity, _Camera.LEAD_SECONDS));
    this.position = this.position.lerp(ahead, _Camera.EAGERNESS * delta);
    this._tremor = move_toward(this._tremor, 0.0, 12.0 * delta);
    this.offset = gd.ops.mul(Vector2.from_angle(randf() * TAU), this._tremor);
  }

  /** Shakes the picture, less the farther away the cause is. */
  shake(cause: Vector2): void {
    this._tremor = maxf(this._tremor, 4.0 - cause.distance_to(this.global_position) / 80.0);
  }

  jump_to_target(): void {
    this.position = this._focus();
    this.reset_physics_interpolation();
    this.force_update_scroll();
  }

  // A little below the target, since the game is about going down.
  private _focus(): Vector2 {
    return gd.ops.add(this.target.position, Vector2(0.0, 24.0));
  }

  private _fit(): void {
    const factor: float = maxf(1.0, roundf(this.get_viewport_rect().size.y / _Camera.VIEW_HEIGHT));
    this.zoom = Vector2(factor, factor);
  }
}

export namespace _Camera {
  export const VIEW_HEIGHT: float = 240.0;
  export const LEAD_SECONDS: float = 0.3;
  export const EAGERNESS: float = 4.0;
}
