/** Turns its child camera around the yard: drag with the right button or use the arrow keys, and zoom with the wheel. */
export class _Orbit extends Node3D {
  @exports camera: Camera3D | null = null;

  _process(delta: float): void {
    const speed: float = -1.5 * delta;
    this.turn(gd.ops.mul(Input.get_vector('ui_right', 'ui_left', 'ui_down', 'ui_up'), speed));
  }

  _unhandled_input(event: InputEvent): void {
    if (event instanceof InputEventMouseMotion && (event.button_mask & MouseButtonMask.MOUSE_BUTTON_MASK_RIGHT) !== 0) {
      this.turn(gd.ops.mul(event.relative, -0.005));
    } else if (event instanceof InputEventMouseButton && event.pressed) {
      if (event.button_index === MouseButton.MOUSE_BUTTON_WHEEL_UP) this.zoom(0.9);
      if (event.button_index === MouseButton.MOUSE_BUTTON_WHEEL_DOWN) this.zoom(1.1);
    }
  }

  private turn(by: Vector2): void {
    this.rotation = Vector3(clampf(this.rotation.x + by.y, -1.4, 0.0), this.rotation.y + by.x, 0.0);
  }

  private zoom(factor: float): void {
    this.camera!.position = Vector3(0.0, 0.0, clampf(this.camera!.position.z * factor, 3.0, 16.0));
  }
}
