import { _Budget } from '../model/budget';
import { _Model } from '../model/model';
import { _Balance } from './balance';
import { _Collider } from './collider';
import { _HullCollider } from './hull_collider';
import { _Movers } from './movers';
import { _Neighbours } from './neighbours';
import { _ShapeSearch } from './shape_search';
import { _Stir } from './stir';
import { _TriangleCollider } from './triangle_collider';

/** Makes a body's shapes follow its dented meshes. */
export class _Collision extends RefCounted {
  private body: PhysicsBody3D | null = null;
  private model: _Model = new _Model();
  private followers: Node3D[] = [];
  private colliders: _Collider[] = [];
  // The body's shape owners when the colliders were found. None are looked for until there is a dent.
  private owners: PackedInt32Array = PackedInt32Array();
  private has_searched: boolean = false;
  private changes: AABB[] = [];
  private movers: _Movers | null = null;
  private stirs: _Stir[] = [];
  private balance: _Balance = new _Balance();

  static create(on: PhysicsBody3D, of: _Model, riders: Node3D[]): _Collision {
    const collision: _Collision = new _Collision();
    collision.body = on;
    collision.model = of;
    collision.movers = _Movers.of(on.get_tree());
    collision.followers = riders;
    if (of.is_dented()) of.note_change_everywhere();
    return collision;
  }

  mark(boxes: AABB[]): void {
    this.changes.append_array(boxes);
  }

  is_busy(): boolean {
    for (const collider of this.colliders) {
      if (collider.is_busy()) return true;
    }
    return !this.changes.is_empty() || !this.stirs.is_empty();
  }

  /** Whether `watch` must be called in every physics tick. */
  needs_ticks(): boolean {
    return this.is_replaced();
  }

  /** Follows what the game does to the body's mass and shapes, which has no signal. Returns whether there is new work. */
  watch(): boolean {
    if (!this.is_replaced()) return false;
    this.keep_balance();
    if (this.is_current(false)) return false;
    this.start_again();
    return true;
  }

  /** Whether it can do nothing until `tick` has measured the body. */
  awaits_tick(): boolean {
    return this.body instanceof RigidBody3D && !this.balance.is_known && !this.changes.is_empty();
  }

  advance(budget: _Budget): void {
    if (!this.is_current(!this.changes.is_empty())) this.start_again();
    if (this.awaits_tick()) return;
    if (!this.has_searched && !this.changes.is_empty()) this.search();

    for (const collider of this.colliders) {
      for (const box of this.changes) collider.mark(box);
      collider.slots.finish_change();
      const was_changing: boolean = collider.slots.is_changing();
      collider.advance(this.model, budget);
      if (!was_changing && collider.slots.is_changing()) this.announce_new_shapes();
      this.stirs.append_array(collider.stirs);
      collider.stirs.clear();
    }
    this.changes = [];
    this.keep_balance();
    if (Engine.is_in_physics_frame()) this.tick();
  }

  /** What can be done only in a physics tick, when physics runs on its own thread. */
  tick(): void {
    if (this.body instanceof RigidBody3D && this.awaits_tick()) this.balance.measure(this.body, this.box_in_body());
    for (const stir of this.stirs) stir.rouse_bodies(this.body!);
    this.stirs = [];
  }

  private keep_balance(): void {
    if (!(this.body instanceof RigidBody3D)) return;
    if (this.is_replaced()) this.balance.hold(this.body);
    else this.balance.release(this.body);
  }

  remove(): void {
    if (!is_instance_valid(this.body)) return;
    this.colliders.reverse();
    for (const collider of this.colliders) collider.slots.restore();
    this.colliders = [];
    this.keep_balance();
  }

  // All that touches the body must meet the new shapes while the old ones are still there.
  private announce_new_shapes(): void {
    const stir: _Stir = new _Stir();
    stir.box = this.box_in_body().grow(this.model.lattice.reach);
    this.stirs.append(stir);
    if (!_Neighbours.is_dynamic(this.body)) this.movers!.nudge_areas(this.body!);
  }

  private box_in_body(): AABB {
    return this.model.bounds(gd.ops.mul(this.body!.global_transform.affine_inverse(), this.model.space));
  }

  private is_replaced(): boolean {
    for (const collider of this.colliders) {
      if (collider.slots.is_replaced()) return true;
    }
    return false;
  }

  private is_current(in_place: boolean): boolean {
    for (const collider of this.colliders) {
      if (!collider.is_current() || (in_place && !collider.is_in_place())) return false;
    }
    return !this.has_searched || this.body!.get_shape_owners() === this.owners;
  }

  private start_again(): void {
    this.remove();
    this.has_searched = false;
    this.changes = [_Model.EVERYWHERE];
  }

  private search(): void {
    this.has_searched = true;
    this.owners = this.body!.get_shape_owners();
    for (const slots of _ShapeSearch.matching(this.body!, this.model, this.followers)) {
      const is_concave: boolean =
        slots.authored instanceof ConcavePolygonShape3D || slots.authored instanceof HeightMapShape3D;
      let collider: _Collider = new _HullCollider();
      if (is_concave || this.body instanceof StaticBody3D) collider = new _TriangleCollider();
      collider.attach(slots, this.model);
      this.colliders.append(collider);
    }
  }
}
