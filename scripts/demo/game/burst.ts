/** An effect that plays once: starts its particles, fades its lights, and frees itself. */
export class _Burst extends Node2D {
  @exports seconds: float = 1.0;

  _ready(): void {
    const tween: Tween = this.create_tween()!.set_parallel();
    for (const child of this.get_children()) {
      if (child instanceof CPUParticles2D) child.emitting = true;
      if (child instanceof Light2D) tween.tween_property(child, 'energy', 0.0, this.seconds / 3.0);
    }
    tween.tween_callback(this.queue_free).set_delay(this.seconds);
  }
}
