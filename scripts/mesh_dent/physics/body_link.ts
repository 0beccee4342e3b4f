import { _MeshSearch } from '../model/mesh_search';
import { _Model } from '../model/model';
import { _Collision } from './collision';
import { _HitSensor } from './hit_sensor';

/** Ties a denter to the body above it: gives the body its collision, and sets up the sensing of hits. */
export class _BodyLink extends RefCounted {
  body: PhysicsBody3D | null = null;
  collision: _Collision | null = null;
  sensor: _HitSensor | null = null;
  /** The model has other parts than at the last update. */
  outdated: boolean = true;

  /** A denter that takes a body's hits, or null. */
  static denter_of(other: Node | null): Node | null {
    if (other === null) return null;
    return gd.as(instance_from_id(_BodyLink.denters.get(other.get_instance_id(), 0)), Node);
  }

  // The instance id of each body's denter, by the body's.
  private static denters: Dictionary<int, int> = Dictionary<int, int>();
  private body_id: int = 0;

  _notification(what: int): void {
    if (what === _BodyLink.NOTIFICATION_PREDELETE && this.sensor !== null) _BodyLink.denters.erase(this.body_id);
  }

  update(denter: Node, model: _Model, followers: Node3D[], collides: boolean, senses: boolean): void {
    const found: PhysicsBody3D | null = _MeshSearch.body_of(denter);
    const rebuild: boolean = this.outdated || !is_instance_valid(this.body) || found !== this.body;
    this.outdated = false;
    this.body = found;
    if (rebuild || !collides) this.remove_collision();
    if (this.sensor !== null && (rebuild || !senses)) {
      this.sensor.neighbours!.queue_free();
      this.sensor = null;
      _BodyLink.denters.erase(this.body_id);
    }
    if (found === null) return;
    if (collides && this.collision === null) this.collision = _Collision.create(found, model, followers);
    if (senses && this.sensor === null) {
      this.sensor = _HitSensor.create(found, _BodyLink.box_around(found, model));
      denter.add_child(this.sensor.neighbours!, false, Node.INTERNAL_MODE_BACK);
      this.body_id = found.get_instance_id();
      _BodyLink.denters.set(this.body_id, denter.get_instance_id());
    }
  }

  remove_collision(): void {
    if (this.collision !== null) this.collision.remove();
    this.collision = null;
  }

  private static box_around(on: PhysicsBody3D, model: _Model): AABB {
    const to_body: Transform3D = on.global_transform.affine_inverse();
    let box: AABB = model.bounds(gd.ops.mul(to_body, model.space));
    // Meshes that are still being prepared are not in the model yet.
    for (const instance of model.awaited)
      box = box.merge(gd.ops.mul(gd.ops.mul(to_body, instance.global_transform), instance.get_aabb()));
    return box;
  }
}
