/** Follows a car from behind. Drag with the right button to look around it, and zoom with the wheel. */
export class _ChaseCamera extends Camera3D {
  @exports target: Node3D | null = null;
  /** From behind the car, in radians: round it, and up. */
  angles: Vector2 = Vector2(0.0, 0.3);
  private distance: float = 6.5;
  private heading: float = 0.0;

  _physics_process(delta: float): void {
    const forward: Vector3 = this.target!.global_basis.z;
    this.heading = lerp_angle(this.heading, atan2(forward.x, forward.z), minf(4.0 * delta, 1.0));
    const focus: Vector3 = gd.ops.add(this.target!.global_position, Vector3(0.0, 0.8, 0.0));
    const away: Vector3 = Vector3(0.0, 0.0, -this.distance)
      .rotated(Vector3.RIGHT, this.angles.y)
      .rotated(Vector3.UP, this.heading + this.angles.x);
    this.look_at_from_position(gd.ops.add(focus, away), focus);
  }

  _unhandled_input(event: InputEvent): void {
    if (event instanceof InputEventMouseMotion && (event.button_mask & MouseButtonMask.MOUSE_BUTTON_MASK_RIGHT) !== 0) {
      this.angles = Vector2(
        this.angles.x - event.relative.x * 0.005,
        clampf(this.angles.y + event.relative.y * 0.005, 0.0, 1.4),
      );
    } else if (event instanceof InputEventMouseButton && event.pressed) {
      if (event.button_index === MouseButton.MOUSE_BUTTON_WHEEL_UP) this.distance = maxf(this.distance * 0.9, 3.0);
      if (event.button_index === MouseButton.MOUSE_BUTTON_WHEEL_DOWN) this.distance = minf(this.distance * 1.1, 20.0);
    } else if (event.is_action_pressed('ui_up')) {
      this.angles = Vector2(0.0, 0.3);
    }
  }
}
