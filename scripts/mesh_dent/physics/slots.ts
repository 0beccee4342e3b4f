/**
 * Puts other shapes in the place of one that the user made. They join its owner, so a ray's shape index still leads to
 * its node, and they move and are disabled with that. No node's properties change.
 *
 * Godot signals that a body has left an area or a floor as soon as none of the same shapes touch it. So new shapes come
 * a physics step before the old ones go, and a slot is never removed until the user's shape is back.
 */
export class _Slots extends RefCounted {
  body: PhysicsBody3D | null = null;
  owner: int = 0;
  authored: Shape3D | null = null;
  // For each slot: the shape that the body's node knows it by, the one that the server has, and whether that is on.
  private names: Shape3D[] = [];
  private held: Shape3D[] = [];
  private in_use: PackedByteArray = PackedByteArray([1]);
  private wanted: Shape3D[] = [];
  private changed_at: int = -1;

  static create(on: PhysicsBody3D, shape_owner: int, shape: Shape3D): _Slots {
    const slots: _Slots = new _Slots();
    slots.body = on;
    slots.owner = shape_owner;
    slots.authored = shape;
    slots.names = [shape];
    slots.held = [shape];
    return slots;
  }

  /** False once the node is gone or has been given another shape, which clears its owner. */
  is_intact(): boolean {
    return (
      this.body!.get_shape_owners().has(this.owner) &&
      this.position_of(0) >= 0 &&
      this.position_of(this.names.size() - 1) >= 0
    );
  }

  is_replaced(): boolean {
    return this.names.size() > 1;
  }

  /** Whether old shapes are still waiting to go. */
  is_changing(): boolean {
    return this.changed_at >= 0;
  }

  add(shape: Shape3D): void {
    const spare: int = this.in_use.find(0, 1);
    if (spare >= 0) {
      this.put(spare, shape, true);
      return;
    }
    shape.set_meta(_Slots.STAND_IN, true);
    this.body!.shape_owner_add_shape(this.owner, shape);
    this.names.append(shape);
    this.held.append(shape);
    this.in_use.append(1);
  }

  /** After the next physics step, only these will be on. With none, the user's shape will be. */
  keep_only(shapes: Shape3D[]): void {
    if (!this.is_replaced()) return;
    if (shapes.is_empty()) this.put(0, this.authored!, true);
    this.wanted = shapes;
    this.changed_at = _Slots.steps_taken();
  }

  finish_change(): void {
    if (!this.is_changing() || _Slots.steps_taken() === this.changed_at) return;
    this.changed_at = -1;
    if (this.wanted.is_empty()) {
      this.restore();
      return;
    }
    // A spare slot holds a shape that is on anyway, since enabling the node turns on all of its slots.
    for (const slot of range(this.held.size())) {
      if (this.in_use[slot] === 0 || !this.wanted.has(this.held[slot])) this.put(slot, this.wanted[0], false);
    }
  }

  restore(): void {
    if (!this.is_replaced() || !this.body!.get_shape_owners().has(this.owner)) return;
    if (this.position_of(0) >= 0 && this.held[0] !== this.authored) this.put(0, this.authored!, true);
    for (const slot of range(this.names.size() - 1, 0, -1)) {
      if (this.position_of(slot) >= 0) this.body!.shape_owner_remove_shape(this.owner, this.position_of(slot));
    }
    this.names.resize(1);
    this.held.resize(1);
    this.in_use.resize(1);
    this.changed_at = -1;
  }

  private static steps_taken(): int {
    return Engine.get_physics_frames() - int(Engine.is_in_physics_frame());
  }

  // Among the owner's shapes, or -1.
  private position_of(slot: int): int {
    const count: int = this.body!.shape_owner_get_shape_count(this.owner);
    for (const step of range(count)) {
      const position: int = (slot + step) % count;
      if (this.body!.shape_owner_get_shape(this.owner, position) === this.names[slot]) return position;
    }
    return -1;
  }

  private put(slot: int, shape: Shape3D, is_on: boolean): void {
    const rid: RID = this.body!.get_rid();
    const index: int = this.body!.shape_owner_get_shape_index(this.owner, this.position_of(slot));
    PhysicsServer3D.body_set_shape(rid, index, shape.get_rid());
    // Jolt has just forgotten both of these.
    PhysicsServer3D.body_set_shape_transform(rid, index, this.body!.shape_owner_get_transform(this.owner));
    PhysicsServer3D.body_set_shape_disabled(rid, index, !is_on || this.body!.is_shape_owner_disabled(this.owner));
    this.held[slot] = shape;
    this.in_use[slot] = int(is_on);
  }
}

export namespace _Slots {
  export const STAND_IN: string = '_mesh_dent_stand_in';
}
