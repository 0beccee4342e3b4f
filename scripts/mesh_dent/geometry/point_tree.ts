/**
 * Finds the points near a place: a tree of boxes around them as they are at rest. It never changes, so instances share
 * it. Each keeps its own `slack`, which says for every box how far its points may have moved.
 */
export class _PointTree extends RefCounted {
  /** All points, near ones together. Each box holds a stretch of them. */
  order: PackedInt32Array = PackedInt32Array();
  leaf_of: PackedInt32Array = PackedInt32Array();
  private points: PackedVector3Array = PackedVector3Array();
  private longest_edges: PackedFloat32Array = PackedFloat32Array();
  private lows: PackedVector3Array = PackedVector3Array();
  private highs: PackedVector3Array = PackedVector3Array();
  // The longest edge at any of a box's points, which is how far their triangles can stick out.
  private spans: PackedFloat32Array = PackedFloat32Array();
  private starts: PackedInt32Array = PackedInt32Array();
  // The first box that is not inside this one. Those inside follow it directly, so a leaf's is the next.
  private after: PackedInt32Array = PackedInt32Array();
  private parents: PackedInt32Array = PackedInt32Array();

  static create(places: PackedVector3Array, edges: PackedFloat32Array): _PointTree {
    const tree: _PointTree = new _PointTree();
    tree.points = places;
    tree.longest_edges = edges;
    tree.leaf_of.resize(places.size());
    tree.add_box(PackedInt32Array(range(places.size())), -1);
    tree.starts.append(places.size());
    return tree;
  }

  /** The slack of points that have not moved. */
  no_slack(): PackedFloat32Array {
    const slack: PackedFloat32Array = PackedFloat32Array();
    slack.resize(this.lows.size());
    return slack;
  }

  /** Notes that a point has moved by `distance`. It allows for more, so that few moves need a call. */
  loosen(slack: PackedFloat32Array, point: int, distance: float): void {
    let box: int = this.leaf_of[point];
    while (box >= 0 && slack[box] < distance * 1.25) {
      slack[box] = distance * 1.25;
      box = this.parents[box];
    }
  }

  /** Every point that lies between `low` and `high`, and some further off. */
  gather(low: Vector3, high: Vector3, slack: PackedFloat32Array): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    let box: int = 0;
    while (box < this.lows.size()) {
      const gap: Vector3 = gd.ops.sub(this.lows[box], high).max(gd.ops.sub(low, this.highs[box])).maxf(0.0);
      box = this.visit(box, gap.length() <= slack[box], found);
    }
    return found;
  }

  /** Whether a point that rests between `low` and `high`, or near there, may have moved. */
  has_moved(low: Vector3, high: Vector3, slack: PackedFloat32Array): boolean {
    let box: int = 0;
    while (box < this.lows.size()) {
      const gap: Vector3 = gd.ops.sub(this.lows[box], high).max(gd.ops.sub(low, this.highs[box])).maxf(0.0);
      const is_near: boolean = slack[box] > 0.0 && gap.length() <= this.spans[box];
      if (is_near && this.after[box] === box + 1) return true;
      box = is_near ? box + 1 : this.after[box];
    }
    return false;
  }

  /** A corner of every triangle that a line crosses, and other points. `extra` is slack for all boxes. */
  gather_along(from: Vector3, direction: Vector3, slack: PackedFloat32Array, extra: float): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    let box: int = 0;
    while (box < this.lows.size()) {
      const middle: Vector3 = this.lows[box].lerp(this.highs[box], 0.5);
      const radius: float = middle.distance_to(this.lows[box]) + this.spans[box] + slack[box] + extra;
      box = this.visit(box, gd.ops.sub(middle, from).cross(direction).length() <= radius, found);
    }
    return found;
  }

  /** The points whose longest edge would reach a place at rest. */
  gather_reaching(place: Vector3): PackedInt32Array {
    const near: PackedInt32Array = PackedInt32Array();
    let box: int = 0;
    while (box < this.lows.size())
      box = this.visit(box, place.clamp(this.lows[box], this.highs[box]).distance_to(place) <= this.spans[box], near);
    const found: PackedInt32Array = PackedInt32Array();
    for (const point of near) {
      if (this.points[point].distance_to(place) <= this.longest_edges[point]) found.append(point);
    }
    return found;
  }

  /** The point that rests nearest to a place, or -1 if none is within `limit`. */
  nearest(place: Vector3, limit: float): int {
    const rest: PackedVector3Array = this.points;
    const low: PackedVector3Array = this.lows;
    const high: PackedVector3Array = this.highs;
    let best: int = -1;
    let least: float = limit;
    const open: PackedInt32Array = PackedInt32Array([0]);
    while (!open.is_empty()) {
      const box: int = open[open.size() - 1];
      open.resize(open.size() - 1);
      if (place.clamp(low[box], high[box]).distance_to(place) > least) continue;
      if (this.after[box] > box + 1) {
        // The nearer half comes off first, and usually rules the other out.
        const second: int = this.after[box + 1];
        const to_second: float = place.clamp(low[second], high[second]).distance_to(place);
        const first_is_nearer: boolean = place.clamp(low[box + 1], high[box + 1]).distance_to(place) < to_second;
        open.append(first_is_nearer ? second : box + 1);
        open.append(first_is_nearer ? box + 1 : second);
        continue;
      }
      for (const point of this.order.slice(this.starts[box], this.starts[box + 1])) {
        if (rest[point].distance_to(place) > least) continue;
        least = rest[point].distance_to(place);
        best = point;
      }
    }
    return best;
  }

  // Returns the next box to look at.
  private visit(box: int, is_near: boolean, found: PackedInt32Array): int {
    if (!is_near) return this.after[box];
    if (this.after[box] === box + 1) found.append_array(this.order.slice(this.starts[box], this.starts[box + 1]));
    return box + 1;
  }

  private add_box(members: PackedInt32Array, parent: int): void {
    const rest: PackedVector3Array = this.points;
    const box: int = this.lows.size();
    this.lows.append(rest[members[0]]);
    this.highs.append(rest[members[0]]);
    this.spans.append(0.0);
    this.starts.append(this.order.size());
    this.after.append(0);
    this.parents.append(parent);
    if (members.size() > _PointTree.LEAF_POINTS) {
      for (const half of _PointTree.halves(members, rest)) this.add_box(half, box);
    } else {
      this.order.append_array(members);
      for (const point of members) {
        this.leaf_of[point] = box;
        this.cover(box, rest[point], rest[point], this.longest_edges[point]);
      }
    }
    this.after[box] = this.lows.size();
    if (parent >= 0) this.cover(parent, this.lows[box], this.highs[box], this.spans[box]);
  }

  private cover(box: int, low: Vector3, high: Vector3, span: float): void {
    this.lows[box] = this.lows[box].min(low);
    this.highs[box] = this.highs[box].max(high);
    this.spans[box] = maxf(this.spans[box], span);
  }

  /** Parts some of the `places` across their longest side, which a sample of them shows well enough. */
  static halves(members: PackedInt32Array, places: PackedVector3Array): PackedInt32Array[] {
    let low: Vector3 = places[members[0]];
    let high: Vector3 = low;
    for (const index of range(0, members.size(), (members.size() >> 6) + 1)) {
      low = low.min(places[members[index]]);
      high = high.max(places[members[index]]);
    }
    const size: Vector3 = gd.ops.sub(high, low);
    let axis: Vector3 = size.y > size.z ? Vector3(0.0, 1.0, 0.0) : Vector3(0.0, 0.0, 1.0);
    if (size.x > size.dot(axis)) axis = Vector3(1.0, 0.0, 0.0);
    const middle: float = low.lerp(high, 0.5).dot(axis);
    const below: PackedInt32Array = PackedInt32Array();
    const above: PackedInt32Array = PackedInt32Array();
    for (const member of members) {
      if (places[member].dot(axis) < middle) below.append(member);
      else above.append(member);
    }
    if (!below.is_empty() && !above.is_empty()) return [below, above];
    return [members.slice(0, members.size() >> 1), members.slice(members.size() >> 1)];
  }
}

export namespace _PointTree {
  /** Testing this many points costs about what going down two more boxes would. */
  export const LEAF_POINTS: int = 32;
}
