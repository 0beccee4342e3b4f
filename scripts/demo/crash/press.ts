/** A plate that comes down slowly and goes back up. It knows nothing of dents. */
export class _Press extends AnimatableBody3D {
  private top: float = 0.0;
  private stroke: Tween | null = null;

  _ready(): void {
    this.top = this.position.y;
  }

  run(): void {
    if (this.stroke !== null) this.stroke.kill();
    this.stroke = this.create_tween()!.set_process_mode(Tween.TWEEN_PROCESS_PHYSICS);
    this.stroke!.tween_property(this, 'position:y', this.top - _Press.TRAVEL, 4.0)!.from(this.top);
    this.stroke!.tween_property(this, 'position:y', this.top, 1.0)!.set_delay(0.5);
  }
}

export namespace _Press {
  export const TRAVEL: float = 1.25;
}
