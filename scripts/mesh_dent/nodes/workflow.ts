import { _Budget } from '../model/budget';
import { _Follower } from '../model/follower';
import { _Model } from '../model/model';
import { _BodyLink } from '../physics/body_link';

/** Carries a denter's changes through, a frame's worth at a time: hits, then the picture, then followers and shapes. */
export class _Workflow extends RefCounted {
  model: _Model = new _Model();
  link: _BodyLink = new _BodyLink();
  followers: _Follower[] = [];
  private budget: _Budget = new _Budget();
  private budget_frame: int = -1;
  private repaired_at: int = -2;
  /** A press does not wait, so its steps get more of each frame until they have reached the shapes. */
  is_hurried: boolean = false;

  /** What is left of this frame's. */
  frame_budget(is_hit: boolean = false): _Budget {
    if (this.budget_frame === Engine.get_process_frames()) return this.budget;
    // A gradual repair has work of its own in every frame.
    const share: float = this.is_repairing() ? 0.7 : 1.0;
    const is_brief: boolean = (is_hit || this.model.has_hits()) && this.model.count_vertices() <= _Workflow.SMALL_MODEL;
    this.budget = _Budget.of(_Budget.FRAME * (this.is_hurried || is_brief ? _Workflow.HURRY : share));
    this.budget_frame = Engine.get_process_frames();
    return this.budget;
  }

  is_busy(): boolean {
    return this.is_deforming() || !this.model.is_shown() || !this.model.finished.is_empty();
  }

  /** Whether a change has yet to reach the vertices or the shapes. */
  is_deforming(): boolean {
    if (this.model.has_hits() || !this.model.is_placed() || !this.model.changes.is_empty()) return true;
    return this.link.collision !== null && this.link.collision.is_busy();
  }

  /** One frame's work. */
  advance(): void {
    const left: _Budget = this.frame_budget();
    this.model.press_hits(left);
    // The shapes, the shading and further rounds of placing take turns to go first, so that none starves.
    const turn: int = Engine.get_process_frames() % 3;
    if (turn === 0 || (this.model.is_torn() && !this.is_repairing())) this.model.place_vertices(left);
    if (!this.model.is_torn() || this.is_repairing()) this.pass_on_changes();
    if (turn === 1 && !this.is_hurried) this.model.shade(left);
    if (turn === 2) this.update_shapes(left);
    this.model.show();
    this.model.place_vertices(left);
    if (turn !== 2) this.update_shapes(left);
    this.model.shade(left);
    this.model.show();
    this.is_hurried = this.is_hurried && this.is_deforming();
  }

  /** Presses in the hits that are waiting, so that a call acts on what they leave. */
  catch_up(): void {
    this.model.press_hits(_Budget.of(INF));
  }

  /** Shows a call's change at once. Only the shading of a large one may be left for later frames. */
  show_now(shades_all: boolean): void {
    this.model.place_vertices(_Budget.of(INF));
    this.model.shade(shades_all ? _Budget.of(INF) : this.frame_budget());
    this.model.show();
    this.move_followers(false);
  }

  /** The same for a change that may come in every frame. A large one is placed over several. */
  show_gradually(): void {
    this.repaired_at = Engine.get_process_frames();
    const left: _Budget = this.frame_budget();
    left.spend(this.model.count_dented() * _Workflow.REPAIR_COST);
    this.model.place_vertices(left.has_room() ? left : _Budget.of(_Workflow.LEAST));
    if (this.model.is_placed()) this.model.shade(left);
    this.model.show();
    this.move_followers(false);
  }

  /** Whether there has been such a change in this frame or the last. */
  is_repairing(): boolean {
    return this.repaired_at >= Engine.get_process_frames() - 1;
  }

  /** At the end of a frame with calls: never inside a physics callback, and once for any number of them. */
  settle(is_urgent: boolean): void {
    this.pass_on_changes();
    if (is_urgent) this.update_shapes(_Budget.of(_Workflow.CALL_BUDGET));
  }

  /** Returns whether they, or the parts that they ride on, are other ones than before. */
  set_followers(nodes: Node3D[], parts_changed: boolean): boolean {
    const kept: _Follower[] = [];
    const known: Node3D[] = [];
    for (const follower of this.followers) {
      if (!is_instance_valid(follower.node)) continue;
      if (parts_changed) follower.forget_anchor();
      if (nodes.has(follower.node!)) kept.append(follower);
      else follower.go_home();
      known.append(follower.node!);
    }
    for (const node of nodes) {
      if (!known.has(node)) kept.append(_Follower.create(node));
    }
    const has_changed: boolean = parts_changed || kept !== this.followers;
    this.followers = kept;
    if (has_changed && this.model.is_dented()) this.model.note_change_everywhere();
    return has_changed;
  }

  private pass_on_changes(): void {
    if (this.model.changes.is_empty()) return;
    this.move_followers(true);
    if (this.link.collision !== null) this.link.collision.mark(this.model.changes);
    this.model.changes = [];
  }

  // Mounting a wheel again changes the tree, which a caller may be in the middle of.
  private move_followers(remounts: boolean): void {
    for (const follower of this.followers) {
      if (is_instance_valid(follower.node) && (remounts || !(follower.node instanceof VehicleWheel3D)))
        follower.follow(this.model);
    }
  }

  private update_shapes(allowance: _Budget): void {
    if (this.link.collision !== null && is_instance_valid(this.link.body)) this.link.collision.advance(allowance);
  }
}

export namespace _Workflow {
  /** For each dented point, and what a small repair may place even in a frame that has no budget left. */
  export const REPAIR_COST: float = 0.15;
  export const LEAST: float = 300.0;
  /** For the shapes after a call: enough for all but very large changes. */
  export const CALL_BUDGET: float = 100000.0;
  /** How many frames' work a press gets in one. So does a hit on a model with few vertices, which is then over at once. */
  export const HURRY: float = 3.0;
  export const SMALL_MODEL: int = 4000;
}
