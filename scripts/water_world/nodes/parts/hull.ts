/** The collision shapes of a body as global polygons, and the part of them that lies under a waterline. */
export class _Hull extends RefCounted {
  /** The global rectangle around the shapes. It has no area when the body has no shape. */
  rect: Rect2 = Rect2();
  area: float = 0.0;
  /** The share of the area, and its centre, that the last `cut` found. */
  cut_share: float = 0.0;
  cut_center: Vector2 = Vector2.ZERO;
  private _polygons: PackedVector2Array[] = [];

  /** The configuration warning for a body that has nothing to measure. */
  static warnings(body: CollisionObject2D): PackedStringArray {
    if (!body.get_shape_owners().is_empty()) return PackedStringArray();
    return PackedStringArray([
      `Give "${body.name}" a CollisionShape2D or a CollisionPolygon2D, so that it has a size.`,
    ]);
  }

  /** In the editor, keeps a node's warnings up to date as its parent gains and loses shapes. */
  static keep_warnings_fresh(node: Node): void {
    const changed: Signal = (node.get_parent() as Node).child_order_changed;
    if (!Engine.is_editor_hint() || changed.is_connected(node.update_configuration_warnings)) return;
    changed.connect(node.update_configuration_warnings);
  }

  /** Reads the enabled shapes again, since games crouch, grow and swap them. */
  measure(body: CollisionObject2D): void {
    this._polygons.clear();
    this.area = 0.0;
    this.rect = Rect2(body.global_position, Vector2.ZERO);
    for (const id of body.get_shape_owners()) {
      if (body.is_shape_owner_disabled(id)) continue;
      const place: Transform2D = gd.ops.mul(body.global_transform, body.shape_owner_get_transform(id));
      for (const index of range(body.shape_owner_get_shape_count(id))) {
        const outline: PackedVector2Array = _Hull._outline(body.shape_owner_get_shape(id, index) as Shape2D);
        if (outline.size() >= 3) this._add(gd.ops.mul(place, outline));
      }
    }
  }

  /** Finds the part under the line through `origin` that drops by `slope` for each pixel to the right. */
  cut(origin: Vector2, slope: float): void {
    const down: Vector2 = Vector2(-slope, 1.0);
    // Measured from a point of the body, so that single precision suffices far from the origin.
    const near: Vector2 = this.rect.get_center();
    const line: float = gd.ops.sub(origin, near).dot(down);
    let moment: Vector2 = Vector2.ZERO;
    let cut_area: float = 0.0;
    for (const polygon of this._polygons) {
      const under: PackedVector2Array = _Hull._clip(
        gd.ops.mul(Transform2D(0.0, gd.ops.minus(near)), polygon),
        down,
        line,
      );
      for (const index of range(2, under.size())) {
        const a: Vector2 = gd.ops.sub(under[index - 1], under[0]);
        const b: Vector2 = gd.ops.sub(under[index], under[0]);
        const piece: float = absf(a.cross(b)) * 0.5;
        cut_area += piece;
        moment = gd.ops.add(moment, gd.ops.mul(gd.ops.add(under[0], gd.ops.div(gd.ops.add(a, b), 3.0)), piece));
      }
    }
    this.cut_share = this.area > 0.0 ? minf(1.0, cut_area / this.area) : 0.0;
    this.cut_center = cut_area > 0.0 ? gd.ops.add(near, gd.ops.div(moment, cut_area)) : near;
  }

  private _add(polygon: PackedVector2Array): void {
    if (this._polygons.is_empty()) this.rect = Rect2(polygon[0], Vector2.ZERO);
    for (const point of polygon) this.rect = this.rect.expand(point);
    for (const index of range(2, polygon.size())) {
      const twice: float = gd.ops.sub(polygon[index - 1], polygon[0]).cross(gd.ops.sub(polygon[index], polygon[0]));
      this.area += absf(twice) * 0.5;
    }
    this._polygons.append(polygon);
  }

  // The part of a convex polygon whose points reach `line` or further along `down`.
  private static _clip(polygon: PackedVector2Array, down: Vector2, line: float): PackedVector2Array {
    const kept: PackedVector2Array = PackedVector2Array();
    let previous: Vector2 = polygon[polygon.size() - 1];
    let previous_depth: float = previous.dot(down) - line;
    for (const point of polygon) {
      const depth: float = point.dot(down) - line;
      if (depth * previous_depth < 0.0) kept.append(previous.lerp(point, previous_depth / (previous_depth - depth)));
      if (depth >= 0.0) kept.append(point);
      previous = point;
      previous_depth = depth;
    }
    return kept;
  }

  private static _outline(shape: Shape2D): PackedVector2Array {
    if (shape instanceof ConvexPolygonShape2D) return shape.points;
    const box: Rect2 = shape.get_rect();
    const outline: PackedVector2Array = PackedVector2Array();
    if (shape instanceof CircleShape2D || shape instanceof CapsuleShape2D) {
      const radius: float = box.size.x * 0.5;
      const straight: float = box.size.y * 0.5 - radius;
      for (const index of range(_Hull.ROUND_POINTS)) {
        const way: Vector2 = Vector2.from_angle(((index + 0.5) * TAU) / _Hull.ROUND_POINTS);
        outline.append(Vector2(way.x * radius, way.y * radius + signf(way.y) * straight));
      }
    } else if (shape instanceof RectangleShape2D || shape instanceof ConcavePolygonShape2D) {
      outline.append(box.position);
      outline.append(Vector2(box.end.x, box.position.y));
      outline.append(box.end);
      outline.append(Vector2(box.position.x, box.end.y));
    }
    return outline;
  }
}

export namespace _Hull {
  export const ROUND_POINTS: int = 16;
}
