import { _Grid } from '../../sim/grid';
import { _Liquids } from '../../sim/liquids';
import { WaterLiquid } from '../water_liquid';
import { WaterReaction } from '../water_reaction';
import { WaterWorld } from '../water_world';
import { _Builder } from './builder';
import { _Checks } from './checks';
import { _Mixture } from './mixture';
import { _Outbox } from './outbox';
import { _Paint } from './paint';
import { _Presenter } from './presenter';
import { _State } from './state';
import { _Stepper } from './stepper';
import { _Viewers } from './viewers';

/**
 * Owns a world's state. Everything reaches it through `open`, which builds it on first use, rebuilds it after a
 * setting has changed, and waits for the worker thread.
 */
export class _Host extends RefCounted {
  world!: WaterWorld;
  state: _State | null = null;
  builder!: _Builder;
  stepper: _Stepper = new _Stepper();
  outbox: _Outbox = new _Outbox();
  presenter: _Presenter | null = null;
  /** Set when a setting that the state was built from has changed. */
  stale: boolean = true;
  /** Set when the liquids or reactions may have changed. */
  mixture_stale: boolean = false;
  /** Set by `open`, and cleared by whoever then takes the simulation's changes. */
  touched: boolean = false;
  /** Asked for a chunk that is not in memory. */
  chunk_finder: Callable = Callable();

  /** True until the first frame. */
  starting: boolean = true;
  /** Set once the game has stepped or loaded, after which the first frame must not settle the water. */
  resumed: boolean = false;

  private _building: boolean = false;
  private _painted: int = 0;
  private _layers: TileMapLayer[] = [];
  private _liquids: WaterLiquid[] = [];
  private _reactions: WaterReaction[] = [];

  static create(owner: WaterWorld): _Host {
    const host: _Host = new _Host();
    host.world = owner;
    host.builder = _Builder.create(owner);
    return host;
  }

  /** The state, safe to read and edit; null, after an error, inside a generator. */
  open(): _State | null {
    if (this._building || (this.state !== null && this.state.loader.asking)) {
      _Checks.fail('The world cannot be called while it is asking for a chunk.');
      return null;
    }
    if (this.stepper.busy) this.collect();
    if (this.mixture_stale) this._remix();
    if (this.stale) this._rebuild();
    this.touched = true;
    return this.state;
  }

  /** Like `open`, and also notices arrays that were changed in place, and what has happened to the layers. */
  open_fully(): _State | null {
    if (this.world.terrain_layers !== this._layers) this.stale = true;
    if (this.world.liquids !== this._liquids || this.world.reactions !== this._reactions) this.mixture_stale = true;
    const current: _State | null = this.open();
    if (current !== null) current.terrain.catch_up();
    return current;
  }

  /** Waits for the steps under way, tells what they changed, and gives the terrain the cells that they made solid. */
  collect(): void {
    this.stepper.wait();
    this.stepper.busy = false;
    const current: _State = this.state!;
    this.tell_changed(current, this.stepper.changed);
    this.stepper.changed.clear();
    if (!current.mixture.reactions.is_empty()) this._collect_reactions(current);
    const landed: PackedInt64Array = current.rubble.landed;
    for (const at of range(0, landed.size(), 3)) {
      current.terrain.place(Vector2i(landed[at], landed[at + 1]), landed[at + 2]);
      this.outbox.add_landing(Vector2i(landed[at], landed[at + 1]));
    }
    landed.clear();
    current.sim.commit_edits();
  }

  /** Tells the poller and the game of chunks whose liquid has changed. */
  tell_changed(current: _State, keys: PackedInt64Array): void {
    if (keys.is_empty()) return;
    if (current.layers.polled && this.world.poll_budget > 0) current.poller.note_changed(keys);
    this.outbox.add_changed(this.world, keys);
  }

  /** Passes on which chunks have been loaded and unloaded. */
  take_chunk_events(current: _State): void {
    const events: PackedInt32Array = current.loader.events;
    if (events.is_empty()) return;
    current.rubble.wake();
    for (const at of range(0, events.size(), 3)) {
      const key: PackedInt64Array = PackedInt64Array([_Grid.key(events[at], events[at + 1])]);
      if (this.presenter !== null) this.presenter.note_changed(key);
      // A load may have emptied it, which the simulation does not report.
      if (events[at + 2] === 1) this.outbox.add_changed(this.world, key);
      else current.poller.forget(key[0]);
    }
    this.outbox.add_chunk_events(events);
    events.clear();
  }

  /** Makes `next`, already filled, the world's state. The one before must have been closed. */
  adopt(next: _State): void {
    if (this.state !== null) this.take_chunk_events(this.state);
    this.state = next;
    next.loader.before_generating = this.chunk_finder;
    this.outbox.forget_changed();
    this._watch(next.mixture);
    if (this.presenter !== null) this.presenter.attach(next, this.stepper.wait);
  }

  /** Done on entering the tree, where there is a display. A benchmark may ask for it where there is none. */
  add_view(): void {
    if (this.presenter !== null) return;
    this.presenter = _Presenter.create(this.world);
    this.show_look();
    this.stepper.wait();
    if (this.state !== null) this.presenter.attach(this.state, this.stepper.wait);
  }

  show_look(): void {
    if (this.presenter !== null) this.presenter.view.style.set_look(this.world.look);
  }

  /** Loads at once what the viewers see and, when `all`, the margin around it. */
  load_views(current: _State, all: boolean): void {
    if (current.streamer === null) return;
    _Viewers.update_camera(this.world);
    current.streamer.margin = this.world.load_margin;
    current.streamer.fill(_Viewers.seen_by(this.world, current.layers.update_grid()), all);
  }

  /** By the first frame the game has placed its camera and poured its own water, which it may not have when first built. */
  start(current: _State): void {
    this.starting = false;
    const settles: boolean = this.world.start_settled && !this.resumed;
    this.load_views(current, settles);
    if (settles) this.settle(current);
  }

  /** Grows automatic bounds to take in tiles placed since they were set. Returns the state, which may be a new one. */
  grow_bounds(current: _State): _State {
    current.terrain.outgrown = false;
    if (current.terrain.streamed || this.world.bounds.has_area()) return current;
    if (this.builder.bounds_around(current.layers) === this.builder.grown_bounds) return current;
    this._rebuild();
    return this.state!;
  }

  settle(current: _State): void {
    current.sim.work_budget = 0;
    for (const _step of range(_Host.SETTLING_STEPS)) {
      if (current.is_settled()) return;
      this.stepper.run(current.sim, current.rubble, 1);
      this.collect();
    }
  }

  /** Forgets all liquid, so that the next `open` starts from the paint. */
  reset(): void {
    this.release();
    this.state = null;
    this.stale = true;
    this.builder.grown_bounds = Rect2i();
    this.outbox = new _Outbox();
    this._painted = 0;
  }

  release(): void {
    this.stepper.wait();
    if (this.state !== null) this.state.layers.release();
  }

  private _rebuild(): void {
    const first: boolean = this.state === null;
    this._building = true;
    this.stale = false;
    this._layers = this.world.terrain_layers.duplicate();
    const next: _State = this.builder.build(this.state);
    this.adopt(next);
    this.load_views(next, first && this.world.start_settled);
    const paint: TileMapLayer | null = is_instance_valid(this.world.paint_layer) ? this.world.paint_layer : null;
    if (paint !== null && paint.get_instance_id() !== this._painted) {
      this._painted = paint.get_instance_id();
      if (!Engine.is_editor_hint()) paint.hide();
      _Paint.apply(next, paint);
    }
    if (first && this.world.start_settled && !Engine.is_editor_hint()) this.settle(next);
    this._building = false;
  }

  // A new colour or tile needs no new simulation.
  private _remix(): void {
    this.mixture_stale = false;
    if (this.state === null || this.stale) return;
    const mixture: _Mixture = this.builder.mixture();
    const before: _Mixture = this.state.mixture;
    if (
      mixture.physics !== before.physics ||
      mixture.liquids !== before.liquids ||
      mixture.problems !== before.problems
    ) {
      this.stale = true;
      return;
    }
    this.state.mixture = mixture;
    this._watch(mixture);
  }

  private _watch(mixture: _Mixture): void {
    this._liquids = this.world.liquids.duplicate();
    this._reactions = this.world.reactions.duplicate();
    for (const liquid of mixture.liquids) this._listen_to(liquid);
    for (const reaction of this._reactions) this._listen_to(reaction);
  }

  private _listen_to(resource: Resource | null): void {
    if (resource !== null && !resource.changed.is_connected(this._on_resource_changed))
      resource.changed.connect(this._on_resource_changed);
  }

  private _on_resource_changed(): void {
    this.mixture_stale = true;
  }

  private _collect_reactions(current: _State): void {
    const events: PackedInt32Array = current.sim.take_reactions();
    for (const at of range(0, events.size(), 3)) {
      const cell: Vector2i = Vector2i(events[at], events[at + 1]);
      const reaction: WaterReaction = current.mixture.reactions[events[at + 2]];
      if (current.mixture.table.products[events[at + 2]] === _Liquids.SOLID) current.place_stone(cell, reaction);
      if (reaction.steam && this.presenter !== null) this.presenter.view.steam(Vector2(cell.x + 0.5, cell.y + 0.5));
      this.outbox.add_reaction(cell, reaction);
    }
  }
}

export namespace _Host {
  /** Settling gives up after this many steps, as BINARY never rests. */
  export const SETTLING_STEPS: int = 4000;
}
