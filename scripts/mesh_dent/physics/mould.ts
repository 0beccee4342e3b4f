import { _Budget } from '../model/budget';
import { _Hit } from '../model/hit';
import { _Stamp } from '../model/stamp';
import { _Touch } from './touch';

/**
 * Takes the shape of a hitter as a hit's map of heights, by casting rays at a copy of it. That works for any shape of
 * any body, whatever its layers. It must be used in a physics tick.
 */
export class _Mould extends RefCounted {
  private space: PhysicsDirectSpaceState3D | null = null;
  private copy: RID = RID();
  private query: PhysicsRayQueryParameters3D = new PhysicsRayQueryParameters3D();
  private depth: float = 0.0;
  private rays: int = 0;
  // The z of the hitter's tip, and the most that it can be: what lies further ahead is not what touched.
  private tip: float = -INF;
  private furthest_tip: float = INF;

  /** `pose` is the hitter's transform and `to_map` leads from the world, both to the map's space. `target` is the model there. */
  static take(
    hit: _Hit,
    touch: _Touch,
    pose: Transform3D,
    to_map: Transform3D,
    target: Rect2,
    world: World3D,
    budget: _Budget,
  ): void {
    const mould: _Mould = new _Mould();
    mould.depth = hit.push.length();
    mould.make_copy(touch, pose, world);
    const touched: Rect2 = mould.feel_contacts(gd.ops.mul(to_map, touch.contacts));
    mould.fill(hit, target.merge(touched), touched);
    PhysicsServer3D.free_rid(mould.copy);
    budget.spend(mould.rays * _Mould.RAY_COST);
  }

  // It is freed before the next step, so nothing ever meets it.
  private make_copy(touch: _Touch, pose: Transform3D, world: World3D): void {
    this.copy = PhysicsServer3D.body_create();
    PhysicsServer3D.body_set_mode(this.copy, PhysicsServer3D.BODY_MODE_STATIC);
    PhysicsServer3D.body_set_collision_layer(this.copy, _Mould.LAYER);
    PhysicsServer3D.body_set_collision_mask(this.copy, 0);
    const rid: RID = touch.other_rid;
    for (const index of touch.shapes) {
      if (index >= PhysicsServer3D.body_get_shape_count(rid)) continue;
      PhysicsServer3D.body_add_shape(
        this.copy,
        PhysicsServer3D.body_get_shape(rid, index),
        PhysicsServer3D.body_get_shape_transform(rid, index),
      );
    }
    PhysicsServer3D.body_set_state(this.copy, PhysicsServer3D.BODY_STATE_TRANSFORM, pose);
    PhysicsServer3D.body_set_space(this.copy, world.space);
    // Asking the server also waits for the calls above, if physics has its own thread.
    this.space = PhysicsServer3D.space_get_direct_state(PhysicsServer3D.body_get_space(this.copy));
    this.query.collision_mask = _Mould.LAYER;
    this.query.hit_back_faces = false;
  }

  // Returns a rectangle around them.
  private feel_contacts(contacts: PackedVector3Array): Rect2 {
    let touched: Rect2 = Rect2();
    for (const contact of contacts) {
      const place: Vector2 = Vector2(contact.x, contact.y);
      touched = touched.expand(place);
      // A contact is often on the hitter's very edge.
      this.cast(place.move_toward(Vector2.ZERO, 0.005));
    }
    if (this.tip > -INF) this.furthest_tip = this.tip + this.depth * 0.5;
    return touched;
  }

  private fill(hit: _Hit, target: Rect2, touched: Rect2): void {
    // A few coarse looks close in on the part of the hitter that will touch.
    let area: Rect2 = target;
    for (const look of range(_Mould.MOST_LOOKS)) {
      const grid: Rect2 = _Mould.snapped(area, _Mould.COARSE_SIDE);
      const heights: PackedByteArray = this.sample(grid, _Mould.COARSE_SIDE, area);
      if (look === 0 && heights.count(0) + heights.count(1) + heights.count(2) === heights.size()) {
        hit.area = target;
        hit.heights = PackedByteArray([0, 0, 0, 0]);
        return;
      }
      const before: Vector2 = area.size;
      area = _Mould.footprint(heights, grid, touched).intersection(area);
      if (area.size.x > before.x * 0.5 && area.size.y > before.y * 0.5) break;
    }
    // Only the hitter needs rays, so a map that is mostly skirt can be finer.
    const whole: Rect2 = area.grow(_Stamp.skirt_of(hit)).intersection(target);
    const side: int = clampi(
      int(sqrt((_Mould.FINE_RAYS * whole.get_area()) / maxf(area.get_area(), 1e-12))),
      13,
      _Mould.MOST_SIDE,
    );
    hit.area = _Mould.snapped(whole, side);
    const step: Vector2 = gd.ops.div(hit.area.size, side - 1.0);
    hit.heights = this.sample(hit.area, side, area.grow_individual(step.x, step.y, step.x, step.y));
    if (this.tip > -INF) return;
    // The hitter is finer than any grid, so it counts as a point.
    const middle: Vector2 = gd.ops.div(gd.ops.mul(hit.area.position, 1.0 - side), hit.area.size).round();
    hit.heights[clampi(int(middle.y) * side + int(middle.x), 0, hit.heights.size() - 1)] = 0;
  }

  // A grid that covers `area` and has a row and a column through the contact, so that it cannot miss a thin pole.
  private static snapped(area: Rect2, side: int): Rect2 {
    const step: Vector2 = gd.ops.div(area.size, side - 2.0).maxf(_Hit.SHORTEST);
    return Rect2(gd.ops.mul(gd.ops.div(area.position, step).floor(), step), gd.ops.mul(step, side - 1.0));
  }

  private static footprint(heights: PackedByteArray, grid: Rect2, touched: Rect2): Rect2 {
    const side: int = _Mould.COARSE_SIDE;
    const step: Vector2 = gd.ops.div(grid.size, side - 1.0);
    let found: Rect2 = touched;
    for (const cell of range(heights.size())) {
      const at: Vector2 = Vector2(cell % side, floori(float(cell) / side));
      if (heights[cell] * 2 < _Hit.MISS) found = found.expand(gd.ops.add(grid.position, gd.ops.mul(at, step)));
    }
    return found.grow_individual(step.x, step.y, step.x, step.y);
  }

  private sample(grid: Rect2, side: int, area: Rect2): PackedByteArray {
    const step: Vector2 = gd.ops.div(grid.size, side - 1.0);
    const found: PackedFloat32Array = PackedFloat32Array();
    for (const row of range(side)) {
      for (const column of range(side)) {
        const place: Vector2 = gd.ops.add(grid.position, gd.ops.mul(Vector2(column, row), step));
        const within: Vector2 = place.clamp(area.position, area.end);
        found.append(side === _Mould.COARSE_SIDE ? this.cast(within) : this.cast_near(place, step, area));
      }
    }
    const heights: PackedByteArray = PackedByteArray();
    for (const z of found)
      heights.append(
        z === -INF ? _Hit.MISS : roundi(clampf((this.tip - z) / (2.0 * this.depth), 0.0, 1.0) * _Hit.MISS),
      );
    return heights;
  }

  // A place just beside the hitter counts as under it, so that the hitter fits into its own dent.
  private cast_near(place: Vector2, step: Vector2, area: Rect2): float {
    if (!area.has_point(place)) return -INF;
    const z: float = this.cast(place);
    const inward: Vector2 = gd.ops.mul(place.sign(), gd.ops.mul(step, 0.7));
    if (z > -INF) return z;
    // That is for a hitter with an edge. A round one falls away gently, and would get a ledge.
    const beside: float = this.cast(gd.ops.sub(place, inward));
    return beside > this.tip - this.depth * 0.1 ? beside : -INF;
  }

  // The z of the hitter's surface at a place, or -INF.
  private cast(wanted: Vector2): float {
    // A ray exactly along an edge of a level's triangles can slip between them.
    const place: Vector2 = gd.ops.add(wanted, Vector2(0.00013, 0.00007));
    this.rays += 1;
    this.query.from = Vector3(place.x, place.y, _Mould.PLAY);
    this.query.to = Vector3(place.x, place.y, -_Mould.PLAY - 2.0 * this.depth);
    let found: Dictionary = this.space!.intersect_ray(this.query);
    while (!found.is_empty() && found.get('rid') !== this.copy) {
      const excluded: RID[] = this.query.exclude;
      excluded.append(found.get('rid') as RID);
      this.query.exclude = excluded;
      found = this.space!.intersect_ray(this.query);
    }
    if (found.is_empty()) return -INF;
    const z: float = (found.get('position') as Vector3).z;
    if (z > this.tip && z <= this.furthest_tip) this.tip = z;
    return z;
  }
}

export namespace _Mould {
  /** The last, which few bodies are on. */
  export const LAYER: int = 0x80000000;
  /** In metres: how far from the contact the hitter's surface may be, since fast bodies overlap before they are parted. */
  export const PLAY: float = 0.75;
  /** The finest map that fits a hit, and about how many rays fit a frame. */
  export const MOST_SIDE: int = 25;
  export const FINE_RAYS: float = 130.0;
  /** Each look can narrow the area to a third, so these find a marble on a ship. */
  export const COARSE_SIDE: int = 7;
  export const MOST_LOOKS: int = 6;
  export const RAY_COST: float = 8.0;
}
