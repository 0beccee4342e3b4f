/** A mark that lights up while a node is near it and, for a wheel, turns fast enough. */
export class _Goal extends Node2D {
  /** Emitted once it has been lit for long enough. */
  reached = gd.signal();

  @exports watched: Node2D | null = null;
  /** In pixels. */
  @exports reach: float = 16.0;
  /** In radians a second, of a rigid body. */
  @exports spin: float = 0.0;
  @exports seconds: float = 1.0;

  private _charge: float = 0.0;

  _physics_process(delta: float): void {
    if (this._charge >= 1.0) return;
    const near: boolean = this.watched!.global_position.distance_to(this.global_position) <= this.reach;
    const fast: boolean = this.spin === 0.0 || absf((this.watched as RigidBody2D).angular_velocity) >= this.spin;
    this._charge = clampf(this._charge + (near && fast ? delta : -delta) / this.seconds, 0.0, 1.0);
    this.queue_redraw();
    if (this._charge >= 1.0) this.reached.emit();
  }

  _draw(): void {
    this.draw_circle(Vector2.ZERO, 6.0, Color(0.03, 0.04, 0.09, 0.75));
    this.draw_arc(Vector2.ZERO, 6.0, 0.0, TAU, 24, _Goal.GOLD, 1.0);
    if (this._charge > 0.0)
      this.draw_arc(Vector2.ZERO, 2.5, -PI / 2.0, TAU * this._charge - PI / 2.0, 24, _Goal.GOLD, 5.0);
  }
}

export namespace _Goal {
  export const GOLD: Color = Color(1.0, 0.8, 0.25);
}
