import { _Collision } from './collision';
import { _HitSensor } from './hit_sensor';
import { _MeshSearch } from './mesh_search';
import { _Model } from './model';

/** Ties a denter to the body above it: gives the model its collision, and sets up the sensing of hits. */
export class _BodyLink extends RefCounted {
  body: PhysicsBody3D | null = null;
  sensor: _HitSensor | null = null;
  /** The model has other parts than at the last update. */
  outdated: boolean = true;

  update(denter: Node, model: _Model, collides: boolean, senses: boolean): void {
    const found: PhysicsBody3D | null = _MeshSearch.body_of(denter);
    const rebuild: boolean = this.outdated || !is_instance_valid(this.body) || found !== this.body;
    this.outdated = false;
    this.body = found;
    if (rebuild || !collides) model.remove_collision();
    if (this.sensor !== null && (rebuild || !senses)) {
      this.sensor.neighbours!.queue_free();
      this.sensor = null;
    }
    if (found === null) return;
    if (collides) {
      if (model.collision === null) model.collision = _Collision.create(found, denter, model.parts);
      model.collision.update();
    }
    if (senses && this.sensor === null) {
      this.sensor = _HitSensor.create(found);
      denter.add_child(this.sensor.neighbours!, false, Node.INTERNAL_MODE_BACK);
      this.sensor.neighbours!.surround(model.bounds_in(found.global_transform));
    }
  }
}
