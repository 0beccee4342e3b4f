/**
 * Another body touching the denter's from one side, for as long as they stay in contact. It strikes as it begins, and
 * from then on is weighed a short spell at a time.
 */
export class _Touch extends RefCounted {
  other_id: int = 0;
  other_rid: RID = RID();
  /** Into the denter's body. */
  direction: Vector3 = Vector3.ZERO;
  /** The middle of `contacts`. */
  point: Vector3 = Vector3.ZERO;
  /** Where the bodies touched in the last tick, and the other's shapes that did. */
  contacts: PackedVector3Array = PackedVector3Array();
  shapes: PackedInt32Array = PackedInt32Array();
  /** How fast the bodies were closing along `direction` as it began; 0 afterwards. */
  speed: float = 0.0;
  began: float = 0.0;
  last_seen: float = 0.0;
  /** The depth that steady force has pressed in so far. */
  pressed: float = 0.0;

  /**
   * Over the last spell: its length, the way that the bodies slid, and the least and the mean of how fast they kept
   * gaining on each other. That tells the force on both engines, whose impulses differ. The least is negative if they parted.
   */
  spell: float = 0.0;
  slide: float = 0.0;
  least_gain: float = INF;
  mean_gain: float = 0.0;
  /** How far a body that cannot be stopped has driven in. */
  advance: float = 0.0;
  /** Whether another such body holds the denter's from behind. */
  is_squeezed: boolean = false;
  /** How fast they slid in the last tick. */
  slip: float = 0.0;
  /** For such a body: its transform in the last tick, and how far that moved `point`. */
  is_unstoppable: boolean = false;
  other_pose: Transform3D = Transform3D.IDENTITY;
  travel: Vector3 = Vector3.ZERO;
  private weight: float = 0.0;
  private closing_speed: float = 0.0;

  begin_tick(time: float): void {
    this.last_seen = time;
    this.contacts.clear();
    this.shapes.clear();
    this.weight = 0.0;
    this.speed = 0.0;
    this.closing_speed = 0.0;

    this.slip = 0.0;
  }

  /** Blends in one of a tick's contact points. In the first tick, the faster count for more. */
  add_contact(at: Vector3, along: Vector3, closing: float): void {
    const is_first: boolean = this.began === this.last_seen;
    const share: float = is_first ? maxf(closing, 0.000001) : 1.0;
    this.weight += share;
    this.contacts.append(at);
    this.point = this.point.lerp(at, share / this.weight);
    // Later it follows the normal, so that rolling round a curve stays one touch.
    this.direction = this.direction.lerp(along, is_first ? share / this.weight : 0.2).normalized();
    this.closing_speed = maxf(this.closing_speed, closing);
    if (is_first) this.speed = maxf(this.speed, closing);
  }

  add_shape(index: int): void {
    if (!this.shapes.has(index)) this.shapes.append(index);
  }

  /** For a slide, which does not tell the index of the mover's shape. */
  add_shapes_of(mover: PhysicsBody3D): void {
    for (const owner of mover.get_shape_owners()) {
      if (mover.is_shape_owner_disabled(owner)) continue;
      for (const shape of range(mover.shape_owner_get_shape_count(owner)))
        this.add_shape(mover.shape_owner_get_shape_index(owner, shape));
    }
  }

  /** Adds the last tick to the spell. */
  weigh(time: float, delta: float): void {
    const gain: float = this.last_seen === time ? this.closing_speed / delta : -1.0;
    this.spell += delta;
    this.least_gain = minf(this.least_gain, gain);
    this.mean_gain = lerpf(this.mean_gain, gain, delta / this.spell);
    this.slide += this.slip * delta;
  }

  /** Whether it is only the ground under a body at rest, which is most touches most of the time. */
  is_idle(other: Node | null): boolean {
    return (
      this.speed === 0.0 &&
      this.advance === 0.0 &&
      this.slide < 0.02 &&
      this.direction.y > 0.7 &&
      other instanceof StaticBody3D
    );
  }

  is_pressing(): boolean {
    return this.speed === 0.0 && this.travel.dot(this.direction) > 0.0;
  }

  begin_spell(): void {
    this.spell = 0.0;
    this.least_gain = INF;
    this.slide = 0.0;
  }
}
