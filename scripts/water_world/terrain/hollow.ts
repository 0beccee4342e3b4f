/**
 * The inside of a hull, where liquid is neither drawn nor sensed. The simulation knows nothing of it: the lake goes on
 * behind the hull, and what has come in is that lake showing up to an inner level.
 */
export class _Hollow extends RefCounted {
  node!: Node2D;
  /** Convex, in the node's space. */
  outline: PackedVector2Array = PackedVector2Array();
  /** How high the liquid stands inside, as a share of the height. */
  fill: float = 0.0;
  /** The id of the rigid body that it lifts, or 0. */
  carrier: int = 0;
  /** Where the node was at the end of the physics tick before the last. */
  earlier: Transform2D = Transform2D.IDENTITY;

  /** Global, as of the last `follow`. */
  polygon: PackedVector2Array = PackedVector2Array();
  rect: Rect2 = Rect2();
  area: float = 0.0;
  private _place: Transform2D = Transform2D.IDENTITY;

  reshape(points: PackedVector2Array): void {
    this.outline = points;
    this.polygon = PackedVector2Array();
  }

  follow(): void {
    if (this.node.global_transform === this._place && !this.polygon.is_empty()) return;
    this._place = this.node.global_transform;
    this.polygon = gd.ops.mul(this._place, this.outline);
    this.rect = _Hollow.box_of(this.polygon);
    this.area = absf(_Hollow.signed_area(this.outline) * this._place.determinant());
  }

  inner_level(): float {
    return this.rect.end.y - this.rect.size.y * this.fill;
  }

  /** The global part above the inner level, with the node at `place`. */
  dry_part(place: Transform2D): PackedVector2Array {
    const whole: PackedVector2Array = gd.ops.mul(place, this.outline);
    if (this.fill === 0.0) return whole;
    const box: Rect2 = _Hollow.box_of(whole);
    const level: float = box.end.y - box.size.y * this.fill;
    const kept: PackedVector2Array = PackedVector2Array();
    let previous: Vector2 = whole[whole.size() - 1];
    for (const point of whole) {
      if ((point.y - level) * (previous.y - level) < 0.0)
        kept.append(previous.lerp(point, (level - previous.y) / (point.y - previous.y)));
      if (point.y <= level) kept.append(point);
      previous = point;
    }
    return kept;
  }

  /** The y down to which it keeps a body dry at one of its points, whose feet are at `feet`. -INF if it is not inside. */
  dry_to(point: Vector2, feet: float): float {
    if (point.x < this.rect.position.x || point.x > this.rect.end.x || point.y > this.rect.end.y) return -INF;
    let top: float = INF;
    let bottom: float = -INF;
    let previous: Vector2 = this.polygon[this.polygon.size() - 1];
    for (const corner of this.polygon) {
      if ((corner.x - point.x) * (previous.x - point.x) <= 0.0 && corner.x !== previous.x) {
        const y: float = lerpf(previous.y, corner.y, (point.x - previous.x) / (corner.x - previous.x));
        top = minf(top, y);
        bottom = maxf(bottom, y);
      }
      previous = corner;
    }
    if (point.y > bottom || feet < top) return -INF;
    return this.fill > 0.0 && this.inner_level() < bottom ? this.inner_level() : INF;
  }

  static box_of(points: PackedVector2Array): Rect2 {
    let box: Rect2 = Rect2(points[0], Vector2.ZERO);
    for (const point of points) box = box.expand(point);
    return box;
  }

  /** Positive when the points go clockwise on the screen. */
  static signed_area(points: PackedVector2Array): float {
    let twice: float = 0.0;
    for (const index of range(2, points.size()))
      twice += gd.ops.sub(points[index - 1], points[0]).cross(gd.ops.sub(points[index], points[0]));
    return twice * 0.5;
  }
}
