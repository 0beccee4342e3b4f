import { _Foot } from './foot';
import { _Land } from './land';
import { _Soles } from './soles';
import { _Tiles } from './tiles';
import { _Walker } from './walker';

/**
 * The moving bodies of a scene tree, each of which may leave tracks. It follows the tree itself: an Area3D would report
 * them too late for a fast fall, and would have to be tested against all of the ground's own shapes.
 */
export class _Traffic extends RefCounted {
  /** Where the game has changed the surface since the last tick, in the ground's space. */
  private disturbed: AABB[] = [];
  private filled: float = 0.0;
  private walkers: Dictionary<Node, _Walker> = Dictionary<Node, _Walker>();
  private joints: Dictionary<Node, boolean> = Dictionary<Node, boolean>();
  private soles: Dictionary<_Walker, _Soles> = Dictionary<_Walker, _Soles>();
  private ticks_to_weigh: int = 0;

  static create(tree: SceneTree): _Traffic {
    const traffic: _Traffic = new _Traffic();
    tree.node_added.connect(traffic.add);
    tree.node_removed.connect(traffic.remove);
    for (const kind of PackedStringArray(['PhysicsBody3D', 'Joint3D'])) {
      for (const node of tree.root!.find_children('*', kind, true, false)) traffic.add(node);
    }
    return traffic;
  }

  /** Wakes the bodies near `center` in the next tick, and has them press anew. */
  disturb(center: Vector3, radius: float): void {
    const box: AABB = AABB(center, Vector3.ZERO).grow(radius);
    if (this.disturbed.size() < _Traffic.MAX_DISTURBED) this.disturbed.append(box);
    else this.disturbed[0] = this.disturbed[0].merge(box);
  }

  tread(ground: StaticBody3D, land: _Land, ignored_layers: int, default_mass: float, delta: float): void {
    this.ticks_to_weigh -= 1;
    if (this.ticks_to_weigh <= 0) this.share_joined_masses(default_mass);
    const to_ground: Transform3D = ground.global_transform.orthonormalized().inverse();
    const world: World3D | null = ground.get_world_3d();
    const has_filled: boolean = land.tracks.filled !== this.filled;
    this.filled = land.tracks.filled;
    for (const walker of this.walkers.values()) {
      const body: PhysicsBody3D = walker.body!;
      walker.age += 1;
      const again: boolean = !this.disturbed.is_empty() && this.is_disturbed(walker, to_ground);
      // A body that has just been given a velocity still says that it sleeps.
      const sleeps: boolean =
        body instanceof RigidBody3D && body.sleeping && body.linear_velocity.length() < _Foot.AT_REST;
      if ((sleeps || walker.age < walker.pace()) && !again && !has_filled) continue;
      // A body that the game moves by itself needs no mask to stand on the ground.
      const collides: boolean = body instanceof StaticBody3D || (body.collision_mask & ground.collision_layer) !== 0;
      if (again && collides) walker.wake();
      const is_ignored: boolean = (body.collision_layer & ignored_layers) !== 0;
      if (is_ignored || !collides || !body.can_process() || body.get_world_3d() !== world) walker.lose_soles();
      else walker.tread(land, to_ground, default_mass, delta * walker.pace(), again || has_filled);
      if (walker.passes.has_area() && !this.soles.has(walker)) this.soles.set(walker, _Soles.create(body.get_rid()));
    }
    this.disturbed.clear();
  }

  /** After `tread`, once the tiles show what it did. */
  place_soles(land: _Land, tiles: _Tiles): void {
    for (const walker of this.soles.keys()) {
      if (walker.passes.has_area()) {
        if (walker.age === 0) this.soles.get(walker).carry(walker.soled, walker.passes, land, tiles);
      } else {
        this.soles.get(walker).remove();
        this.soles.erase(walker);
      }
    }
  }

  /** Bodies get new ones in their next step. */
  remove_soles(): void {
    for (const walker of this.soles.keys()) {
      this.soles.get(walker).remove();
      walker.lose_soles();
    }
    this.soles.clear();
  }

  private is_disturbed(walker: _Walker, to_ground: Transform3D): boolean {
    const place: Vector3 = gd.ops.mul(to_ground, walker.body!.global_position);
    for (const box of this.disturbed) {
      if (box.grow(walker.feet.reach).has_point(Vector3(place.x, box.get_center().y, place.z))) return true;
    }
    return false;
  }

  private add(node: Node): void {
    if (node instanceof Joint3D) this.joints.set(node, true);
    if (!(node instanceof PhysicsBody3D) || !node.is_inside_tree()) return;
    if (node instanceof StaticBody3D && !(node instanceof AnimatableBody3D)) return;
    const walker: _Walker = new _Walker();
    walker.body = node;
    this.walkers.set(node, walker);
    this.ticks_to_weigh = 0;
  }

  private remove(node: Node): void {
    if (this.walkers.has(node)) this.walkers.get(node).lose_soles();
    this.walkers.erase(node);
    this.joints.erase(node);
  }

  // Wheels that are bodies of their own each carry a share of the chassis to which they are joined.
  private share_joined_masses(default_mass: float): void {
    this.ticks_to_weigh = _Traffic.TICKS_BETWEEN_WEIGHINGS;
    const carriers: Dictionary<Node, _Walker[]> = Dictionary<Node, _Walker[]>();
    for (const walker of this.walkers.values()) walker.carried = 0.0;
    for (const joint of this.joints.keys()) {
      const a: Node | null = joint.get_node_or_null((joint as Joint3D).node_a);
      const b: Node | null = joint.get_node_or_null((joint as Joint3D).node_b);
      if (!(a instanceof RigidBody3D && b instanceof RigidBody3D) || !this.walkers.has(a) || !this.walkers.has(b))
        continue;
      if (a.mass === b.mass) continue;
      const heavier: Node = a.mass > b.mass ? a : b;
      if (!carriers.has(heavier)) carriers.set(heavier, []);
      carriers.get(heavier).append(this.walkers.get(heavier === a ? b : a));
    }
    for (const heavier of carriers.keys()) {
      const count: int = carriers.get(heavier).size();
      for (const index of range(count))
        carriers.get(heavier)[index].carried += _Walker.mass_of(heavier as PhysicsBody3D, default_mass) / count;
    }
  }
}

export namespace _Traffic {
  export const TICKS_BETWEEN_WEIGHINGS: int = 60;
  /** More boxes than this are merged, since each is tested against every body. */
  export const MAX_DISTURBED: int = 8;
}
