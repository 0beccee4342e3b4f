import { _MeshSearch } from '../model/mesh_search';
import { _Model } from '../model/model';
import { _Roster } from '../model/roster';
import { _BodyLink } from '../physics/body_link';
import { _SetupCheck } from './setup_check';
import { _Workflow } from './workflow';

/** Keeps a denter's model in step with the scene around it, and runs its workflow in the frames that have work. */
export class _Upkeep extends RefCounted {
  /** A frame's work is over, and what it has finished can be seen. */
  worked = gd.signal<[]>();

  denter: Node3D | null = null;
  /** These four are the denter's properties. */
  meshes: MeshInstance3D[] = [];
  followers: Node3D[] = [];
  update_collision: boolean = true;
  dent_on_impact: boolean = true;

  flow: _Workflow = new _Workflow();
  model: _Model = this.flow.model;
  link: _BodyLink = this.flow.link;
  roster: _Roster = new _Roster();
  /** A call has changed the model, and the shapes are to follow at the end of the frame. */
  shapes_are_urgent: boolean = false;
  has_warned: boolean = false;
  private must_search: boolean = true;
  private known_followers: Node3D[] = [];
  private settle_queued: boolean = false;

  static create(of: Node3D, on_worked: () => void): _Upkeep {
    const upkeep: _Upkeep = new _Upkeep();
    upkeep.denter = of;
    upkeep.worked.connect(on_worked);
    return upkeep;
  }

  instances(): MeshInstance3D[] {
    if (this.meshes.is_empty()) return _MeshSearch.under_parent(this.denter!);
    const listed: MeshInstance3D[] = [];
    for (const index of range(this.meshes.size())) {
      if (is_instance_valid(this.meshes[index]) && !listed.has(this.meshes[index])) listed.append(this.meshes[index]);
    }
    return listed;
  }

  /** One that is below another rides with that. */
  valid_followers(): Node3D[] {
    const valid: Node3D[] = [];
    for (const index of range(this.followers.size())) {
      if (!is_instance_valid(this.followers[index]) || valid.has(this.followers[index])) continue;
      const node: Node3D = this.followers[index];
      let above: Node3D | null = node.get_parent_node_3d();
      while (above !== null && !this.followers.has(above)) above = above.get_parent_node_3d();
      if (above === null && node !== this.denter && !node.is_ancestor_of(this.denter!)) valid.append(node);
    }
    return valid;
  }

  search_again(): void {
    this.must_search = true;
    if (Engine.is_editor_hint()) this.denter!.update_configuration_warnings();
    else this.queue_settle();
  }

  /** Brings the parts up to date, and notes where they are. `wait` waits for meshes that are being prepared. */
  find_parts(wait: boolean): void {
    if (!this.denter!.is_inside_tree()) return;
    const is_known: boolean = this.model.is_current() && this.model.awaited.is_empty();
    if (is_known && !this.must_search && this.followers === this.known_followers) {
      this.model.locate(this.denter!.global_transform);
      return;
    }
    this.must_search = false;
    this.known_followers = this.followers.duplicate();
    const riders: Node3D[] = this.valid_followers();
    const has_changed: boolean = this.roster.update(this.model, this.instances(), wait);
    const has_softened: boolean = _Roster.find_rigid(this.model, riders, !this.meshes.is_empty());
    this.model.locate(this.denter!.global_transform);
    if (this.flow.set_followers(riders, has_changed || has_softened)) this.link.outdated = true;
    if (this.link.outdated) this.queue_settle();
  }

  release(): void {
    this.link.remove_collision();
    this.flow.set_followers([], true);
    _Roster.release(this.model);
  }

  warn(problem: string): void {
    if (problem === '') return;
    this.has_warned = true;
    push_warning(`MeshDenter: ${problem}`);
  }

  queue_settle(): void {
    if (this.settle_queued) return;
    this.settle_queued = true;
    this.call_deferred('settle');
  }

  settle(): void {
    if (this.denter!.is_inside_tree()) this.find_parts(false);
    this.settle_queued = false;
    if (!this.denter!.is_inside_tree()) return;
    if (this.model.parts.is_empty() && !this.has_warned && this.instances().is_empty())
      this.warn(_SetupCheck.undentable(this.denter!));
    this.link.update(this.denter!, this.model, this.valid_followers(), this.update_collision, this.dent_on_impact);
    this.flow.settle(this.shapes_are_urgent);
    this.shapes_are_urgent =
      this.shapes_are_urgent && this.link.collision !== null && this.link.collision.awaits_tick();
    this.schedule();
  }

  /** By the tree's signals, so that a repair also shows while the game is paused. */
  schedule(): void {
    const tree: SceneTree = this.denter!.get_tree();
    const needs_ticks: boolean = this.link.collision !== null && this.link.collision.needs_ticks();
    this.denter!.set_physics_process_internal(this.link.sensor !== null || needs_ticks);
    const is_busy: boolean = this.flow.is_busy() || !this.model.awaited.is_empty();
    if (is_busy === tree.process_frame.is_connected(this.work)) return;
    if (is_busy) {
      tree.process_frame.connect(this.work);
      tree.physics_frame.connect(this.work_in_tick);
    } else {
      this.stop_working();
    }
  }

  stop_working(): void {
    if (!this.denter!.get_tree().process_frame.is_connected(this.work)) return;
    this.denter!.get_tree().process_frame.disconnect(this.work);
    this.denter!.get_tree().physics_frame.disconnect(this.work_in_tick);
  }

  private work(): void {
    // An earlier handler of the signal may have taken this node out.
    if (!this.denter!.is_inside_tree()) return;
    this.find_parts(false);
    if (this.link.outdated) return;
    this.flow.advance();
    this.schedule();
    if (!this.model.is_torn()) this.worked.emit();
  }

  private work_in_tick(): void {
    if (!this.denter!.is_inside_tree() || this.link.collision === null || !is_instance_valid(this.link.body)) return;
    this.find_parts(false);
    this.link.collision.tick();
    if (this.shapes_are_urgent) this.queue_settle();
  }

  spring_back(): void {
    this.find_parts(false);
    if (this.model.is_springing()) this.model.relax(this.denter!.get_process_delta_time());
    this.flow.show_gradually();
    this.denter!.set_process_internal(this.model.is_springing());
    this.schedule();
  }
}
