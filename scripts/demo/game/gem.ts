/** A mineral that leaps from its rock and flies to its collector. */
export class _Gem extends Sprite2D {
  collected = gd.signal();

  collector!: Node2D;

  private _velocity: Vector2 = gd.ops.mul(Vector2.UP.rotated(randf_range(-1.2, 1.2)), 90.0);
  private _age: float = 0.0;

  _physics_process(delta: float): void {
    this._age += delta;
    const to_go: Vector2 = gd.ops.sub(this.collector.global_position, this.global_position);
    const homing: Vector2 = gd.ops.mul(to_go.normalized(), 300.0);
    this._velocity = this._velocity.lerp(homing, minf(this._age * this._age * 25.0 * delta, 1.0));
    this.translate(gd.ops.mul(this._velocity, delta));
    if (to_go.length() > 6.0) return;
    this.collected.emit();
    this.queue_free();
  }
}
