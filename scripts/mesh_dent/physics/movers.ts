/**
 * Knows the scene tree's areas, and the bodies that an area would miss or that need watching. All denters share one,
 * and a rigid body needs nothing else: an area around each would cost more than simulating them.
 */
export class _Movers extends RefCounted {
  private static in_use: WeakRef | null = null;

  /** Characters, whose hits are no contacts; bodies with continuous collision; and those on no layer. */
  elusive: PackedInt64Array = PackedInt64Array();
  private areas: PackedInt64Array = PackedInt64Array();
  private all: PackedInt64Array = PackedInt64Array();
  private fresh: PackedInt64Array = PackedInt64Array();
  private areas_to_tidy: int = 0;
  private cursor: int = 0;
  private updated_at: int = -1;

  static of(tree: SceneTree): _Movers {
    let movers: _Movers | null = _Movers.in_use === null ? null : (_Movers.in_use.get_ref() as _Movers);
    if (movers !== null) return movers;
    movers = new _Movers();
    for (const node of tree.root!.find_children('*', 'CollisionObject3D', true, false)) movers.notice(node);
    tree.node_added.connect(movers.notice);
    _Movers.in_use = weakref(movers);
    return movers;
  }

  static can_move(node: Node | null): boolean {
    return node instanceof PhysicsBody3D && (!(node instanceof StaticBody3D) || node instanceof AnimatableBody3D);
  }

  /** Sorts the new bodies and a share of the others, once a tick: a body's settings can change without a signal. */
  update(): void {
    if (this.updated_at === Engine.get_physics_frames()) return;
    this.updated_at = Engine.get_physics_frames();
    for (const id of this.fresh) {
      if (this.classify(id) && !this.all.has(id)) this.all.append(id);
    }
    this.fresh.clear();
    for (const _turn of range(ceili(this.all.size() / _Movers.TICKS_FOR_ALL))) {
      this.cursor = (this.cursor + 1) % this.all.size();
      if (!this.classify(this.all[this.cursor])) this.all.remove_at(this.cursor);
    }
  }

  /** Godot Physics looks whether a static body's new shapes are in an area only when the area has moved. */
  nudge_areas(around: PhysicsBody3D): void {
    for (const id of this.areas) {
      const area: Area3D | null = instance_from_id(id) as Area3D;
      if (
        area !== null &&
        area.is_inside_tree() &&
        area.monitoring &&
        (area.collision_mask & around.collision_layer) !== 0
      )
        PhysicsServer3D.area_set_transform(area.get_rid(), area.global_transform);
    }
  }

  private add_area(id: int): void {
    // Those that have been freed go each time the list has doubled.
    if (this.areas.size() >= this.areas_to_tidy) {
      const alive: PackedInt64Array = PackedInt64Array();
      for (const known of this.areas) {
        if (is_instance_id_valid(known)) alive.append(known);
      }
      this.areas = alive;
      this.areas_to_tidy = alive.size() * 2 + 16;
    }
    if (!this.areas.has(id)) this.areas.append(id);
  }

  private notice(node: Node): void {
    if (node instanceof Area3D && node.monitorable) this.add_area(node.get_instance_id());
    if (node instanceof PhysicsBody3D && _Movers.can_move(node)) {
      this.fresh.append(node.get_instance_id());
      // With no denter that senses hits, nothing else would empty the list.
      if (this.fresh.size() > 1000) this.update();
    }
  }

  // Returns whether the body is still there.
  private classify(id: int): boolean {
    const body: PhysicsBody3D | null = instance_from_id(id) as PhysicsBody3D;
    const is_there: boolean = body !== null && body.is_inside_tree();
    const is_elusive: boolean =
      is_there &&
      (body instanceof CharacterBody3D ||
        body.collision_layer === 0 ||
        (body instanceof RigidBody3D && body.continuous_cd));
    const index: int = this.elusive.find(id);
    if (is_elusive && index < 0) this.elusive.append(id);
    if (!is_elusive && index >= 0) this.elusive.remove_at(index);
    return is_there;
  }
}

export namespace _Movers {
  /** A change of layer is noticed within about a tenth of a second. */
  export const TICKS_FOR_ALL: float = 8.0;
}
