import { _Hollow } from '../../terrain/hollow';

/** The collision shapes of a body as polygons, and the part of them that lies under a waterline. */
export class _Hull extends RefCounted {
  /** The global rectangle around the shapes. It has no area when the body has no shape. */
  rect: Rect2 = Rect2();
  area: float = 0.0;
  /** How far it is through a typical part: a square's side, or twice a thin paddle's thickness. */
  thickness: float = 0.0;
  /** What the last `cut` found: its share of the area, its centre, and its mean squared distance from that. */
  cut_share: float = 0.0;
  cut_center: Vector2 = Vector2.ZERO;
  cut_spread: float = 0.0;

  // In the body's space: the convex pieces, and the two ends of each of their edges, clockwise.
  private _pieces: PackedVector2Array[] = [];
  private _own_edges: PackedVector2Array = PackedVector2Array();
  private _own_area: float = 0.0;
  private _own_girth: float = 0.0;
  private _place: Transform2D = Transform2D.IDENTITY;
  // Global.
  private _air: PackedVector2Array[] = [];
  // Turned as the body is, but measured from its origin, so that single precision suffices far out.
  private _edges: PackedVector2Array = PackedVector2Array();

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

  /** A body's enabled shapes as convex outlines in its own space. With `lines`, a segment is an outline of two points. */
  static outlines_of(body: CollisionObject2D, lines: boolean): PackedVector2Array[] {
    const found: PackedVector2Array[] = [];
    for (const id of body.get_shape_owners()) {
      if (body.is_shape_owner_disabled(id)) continue;
      const place: Transform2D = body.shape_owner_get_transform(id);
      for (const index of range(body.shape_owner_get_shape_count(id))) {
        const shape: Shape2D = body.shape_owner_get_shape(id, index) as Shape2D;
        const ends: PackedVector2Array = lines ? _Hull._segments(shape) : PackedVector2Array();
        for (const at of range(0, ends.size() - 1, 2)) found.append(gd.ops.mul(place, ends.slice(at, at + 2)));
        const outline: PackedVector2Array = ends.is_empty() ? _Hull._outline(shape) : PackedVector2Array();
        if (outline.size() >= 3) found.append(gd.ops.mul(place, outline));
      }
    }
    return found;
  }

  /** Reads the enabled shapes again, since games crouch, grow and swap them. Call `place_at` next. */
  read(body: CollisionObject2D): void {
    const pieces: PackedVector2Array[] = _Hull.outlines_of(body, false);
    if (pieces === this._pieces) return;
    this._pieces = pieces;
    this._own_edges = PackedVector2Array();
    this._own_area = 0.0;
    this._own_girth = 0.0;
    for (const piece of pieces) {
      this._own_area += absf(_Hollow.signed_area(piece));
      this._own_edges.append_array(_Hull._edges_of(piece));
    }
    for (const at of range(0, this._own_edges.size(), 2))
      this._own_girth += this._own_edges[at].distance_to(this._own_edges[at + 1]);
  }

  place_at(place: Transform2D): void {
    const stretch: float = place.determinant();
    const edges: PackedVector2Array = gd.ops.mul(Transform2D(place.x, place.y, Vector2.ZERO), this._own_edges);
    if (stretch < 0.0) edges.reverse();
    let box: Rect2 = Rect2(edges.is_empty() ? Vector2.ZERO : edges[0], Vector2.ZERO);
    for (const at of range(2, edges.size(), 2)) box = box.expand(edges[at]);
    this._place = place;
    this._edges = edges;
    this._air.clear();
    this.rect = Rect2(gd.ops.add(box.position, place.origin), box.size);
    this.area = this._own_area * absf(stretch);
    this.thickness = this.area > 0.0 ? (4.0 * this._own_area * sqrt(absf(stretch))) / this._own_girth : 0.0;
  }

  /** Adds a global polygon that displaces liquid and weighs nothing, so `cut_share` may pass 1. Returns its area. */
  add_air(polygon: PackedVector2Array): float {
    if (polygon.size() < 3) return 0.0;
    const near: PackedVector2Array = gd.ops.mul(Transform2D(0.0, gd.ops.minus(this._place.origin)), polygon);
    this._edges.append_array(_Hull._edges_of(near));
    this.rect = this.rect.merge(_Hollow.box_of(polygon));
    this._air.append(polygon);
    const added: float = absf(_Hollow.signed_area(near));
    this.thickness += (4.0 * added) / (this._own_girth * sqrt(this.area / this._own_area));
    return added;
  }

  has_point(point: Vector2): boolean {
    if (!this.rect.has_point(point)) return false;
    for (const polygon of this._air) {
      if (Geometry2D.is_point_in_polygon(point, polygon)) return true;
    }
    const own: Vector2 = gd.ops.mul(this._place.affine_inverse(), point);
    for (const piece of this._pieces) {
      if (Geometry2D.is_point_in_polygon(own, piece)) return true;
    }
    return false;
  }

  /**
   * Finds the part under the line through `origin` that drops by `slope` for each pixel to the right. It sums the
   * triangles between each edge and a point on the line, so the edges that the cut makes add nothing.
   */
  cut(origin: Vector2, slope: float): void {
    const down: Vector2 = Vector2(-slope, 1.0);
    const above_all: float = this.rect.position.y - absf(slope) * this.rect.size.x;
    const apex: Vector2 = gd.ops.sub(Vector2(origin.x, maxf(origin.y, above_all)), this._place.origin);
    const edges: PackedVector2Array = this._edges;
    let twice: float = 0.0;
    let moment: Vector2 = Vector2.ZERO;
    let inertia: float = 0.0;
    for (const at of range(0, edges.size(), 2)) {
      let a: Vector2 = gd.ops.sub(edges[at], apex);
      let b: Vector2 = gd.ops.sub(edges[at + 1], apex);
      const depth_a: float = a.dot(down);
      const depth_b: float = b.dot(down);
      if (depth_a < 0.0) {
        if (depth_b <= 0.0) continue;
        a = a.lerp(b, depth_a / (depth_a - depth_b));
      } else if (depth_b < 0.0) {
        b = a.lerp(b, depth_a / (depth_a - depth_b));
      }
      const triangle: float = a.cross(b);
      const sum: Vector2 = gd.ops.add(a, b);
      twice += triangle;
      moment = gd.ops.add(moment, gd.ops.mul(sum, triangle));
      inertia += triangle * (sum.dot(sum) - a.dot(b));
    }
    if (twice <= 0.0 || this.area === 0.0) {
      this.cut_share = 0.0;
      this.cut_center = this.rect.get_center();
      this.cut_spread = 0.0;
      return;
    }
    const center: Vector2 = gd.ops.div(moment, twice * 3.0);
    this.cut_share = (twice * 0.5) / this.area;
    this.cut_center = gd.ops.add(gd.ops.add(center, apex), this._place.origin);
    this.cut_spread = maxf(0.0, inertia / (twice * 6.0) - center.dot(center));
  }

  private static _edges_of(outline: PackedVector2Array): PackedVector2Array {
    const edges: PackedVector2Array = PackedVector2Array();
    let previous: Vector2 = outline[outline.size() - 1];
    for (const point of outline) {
      edges.append(previous);
      edges.append(point);
      previous = point;
    }
    if (_Hollow.signed_area(outline) < 0.0) edges.reverse();
    return edges;
  }

  private static _segments(shape: Shape2D): PackedVector2Array {
    if (shape instanceof ConcavePolygonShape2D) return shape.segments;
    return shape instanceof SegmentShape2D ? PackedVector2Array([shape.a, shape.b]) : PackedVector2Array();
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
  /** A circle of so many corners is within 3% of its area. */
  export const ROUND_POINTS: int = 16;
}
