/** Another body touching the denter's from one side. It lasts as long as they stay in contact, and dents only as it begins. */
export class _Touch extends RefCounted {
  other_id: int = 0;
  /** Into the denter's body. */
  direction: Vector3 = Vector3.ZERO;
  point: Vector3 = Vector3.ZERO;
  /** How fast the bodies were closing along `direction`. */
  speed: float = 0.0;
  began: float = 0.0;
  last_seen: float = 0.0;
  /** Where the bodies touched most recently. */
  last_point: Vector3 = Vector3.ZERO;
  private weight: float = 0.0;

  /** Blends in one of the contact points of the first tick. The faster count for more. */
  add_contact(at: Vector3, along: Vector3, closing: float): void {
    if (!(closing > 0.0)) return;
    this.weight += closing;
    this.point = this.point.lerp(at, closing / this.weight);
    this.direction = this.direction.lerp(along, closing / this.weight).normalized();
    this.speed = maxf(this.speed, closing);
  }
}
