import { _Presenter } from '../render/presenter';
import { _Snapshot } from '../save/snapshot';
import { _Grid } from '../sim/grid';
import { _Extent } from '../terrain/extent';
import { _ChunkLoader } from '../terrain/streaming/chunk_loader';
import { _AreaChecks } from './area_checks';
import { _Checks } from './checks';
import { _Events } from './events';
import { _LiquidSet } from './liquid_set';
import { _Machines } from './machines/machines';
import { _Paint } from './paint';
import { _Settings } from './settings';
import { _State } from './state';
import { _StateMaker } from './state_maker';
import { _Viewers } from './viewers';
import { _Worker } from './worker';

/**
 * One running world. Everything reaches its state through `open`, which waits for the worker thread, builds the state
 * on first use and replaces it when the settings call for another.
 */
export class _World extends RefCounted {
  /** The first state is ready, and nobody has seen it yet. */
  first_built = gd.signal();
  /** `refused_bounds` has been reported. */
  bounds_refused = gd.signal();
  /** A chunk has been unloaded, and the game has heard of it. */
  chunk_left = gd.signal<[chunk: Vector2i]>();

  /** For the network. A frame of play has taken its edits and is about to run `count` steps; no thread is stepping. */
  // @gd.eval: @warning_ignore("unused_signal")
  advancing = gd.signal<[delta: float, count: int]>();
  /** `terrain.retiled` is about to be taken. */
  // @gd.eval: @warning_ignore("unused_signal")
  drawing = gd.signal();
  liquid_changed = gd.signal<[keys: PackedInt64Array]>();
  bubbled = gd.signal<[at: Vector2, amount: float]>();
  splashed = gd.signal<[at: Vector2, radius: float, strength: float, liquid: int]>();

  /** Where the world is in the scene: its place, its viewport and the parent of its view. */
  node!: Node2D;
  settings!: _Settings;
  state: _State | null = null;
  readonly maker: _StateMaker = new _StateMaker();
  readonly worker: _Worker = new _Worker();
  readonly machines: _Machines = new _Machines();
  readonly events: _Events = new _Events();
  /** Null where there is no display. */
  presenter: _Presenter | null = null;
  /** Asked for a chunk that is not in memory; see `_ChunkLoader.find_chunk`. */
  find_chunk: Callable = Callable();
  /** Whether the state may have been edited. `open` sets it, and `take_changes` clears it. */
  touched: boolean = false;

  /** On a server, the cells that its clients see, and whether it needs the next frame even if it rests. */
  remote_views: Rect2i[] = [];
  stays_awake: boolean = false;
  /** On a client, how much faster than usual time passes. */
  pace: float = 1.0;

  private _reconfigured: boolean = true;
  private _building: boolean = false;
  private _warned_of_thread: boolean = false;
  private _painted: int = 0;
  private _physics_frame: int = -1;
  // What the state was made for. The copy of the lists shows when the game has changed one in place.
  private _structure: unknown[] = [];
  private _lists: unknown[] = [];
  private _lists_before: unknown[] = [];

  static create(scene_node: Node2D, first_settings: _Settings): _World {
    const world: _World = new _World();
    world.node = scene_node;
    world.settings = first_settings;
    return world;
  }

  /** The state takes the settings up when it is next opened. */
  configure(next: _Settings): void {
    if (this.presenter !== null && next.look !== this.settings.look) this.presenter.canvas.style.set_look(next.look);
    this.settings = next;
    this._reconfigured = true;
  }

  is_disturbed(): boolean {
    return this.touched || this._reconfigured;
  }

  /** Whether the state is there and was built for the present settings. */
  is_current(): boolean {
    return !this._reconfigured;
  }

  lists_changed(): boolean {
    return this._lists !== this._lists_before;
  }

  /**
   * The state, safe to read and edit; null, after an error, inside a generator. Changes of solid cells wait for one
   * another, so that their order does not matter: a caller that `adds_solids` leaves them waiting.
   */
  open(adds_solids: boolean = false): _State | null {
    if (this._building || (this.state !== null && this.state.loader.asking)) {
      _Checks.fail('The world cannot be called while it is asking for a chunk.');
      return null;
    }
    if (!Thread.is_main_thread()) this._warn_of_thread();
    if (this.worker.busy) this.collect();
    if (this._reconfigured) this._take_up_settings();
    if (this.state!.terrain.has_waiting && !adds_solids) this.state!.terrain.commit();
    this.touched = true;
    return this.state;
  }

  /** Like `open`, for a caller that edits nothing: the next frame need not look for changes. */
  open_to_read(): _State | null {
    const disturbed: boolean = this.is_disturbed();
    const current: _State | null = this.open();
    this.touched = disturbed;
    return current;
  }

  /** Like `open`, and also notices lists that were changed in place, and what has happened to the layers. */
  open_fully(): _State | null {
    if (this.lists_changed()) this._reconfigured = true;
    const current: _State | null = this.open(true);
    if (current !== null) current.terrain.catch_up();
    return current;
  }

  /**
   * Has the layers report their edits now, not at the end of the frame, and returns whether all edits are then known.
   * That also rebuilds their collision, which Godot refuses during a physics callback such as `body_entered`.
   */
  flush_layers(): boolean {
    if (this.state === null || this.state.loader.asking) return false;
    if (Engine.is_in_physics_frame() && Engine.get_physics_frames() !== this._physics_frame)
      return this.state.layers.links.is_empty();
    this.state.layers.flush();
    return this.state.layers.all_report();
  }

  /** For the tree's `physics_frame`, which comes after the tick's callbacks. */
  note_physics_frame(): void {
    this._physics_frame = Engine.get_physics_frames();
  }

  /** Waits for the steps under way, queues their signals, and gives the terrain the cells that they made solid. */
  collect(): void {
    const current: _State = this.state!;
    this._tell_changed(this.worker.finish());
    if (!current.sim.tiles.changes.is_empty()) current.marks.apply_changes();
    if (!current.liquid_set.reactions.is_empty()) this._collect_reactions(current);
    if (this.settings.trapped_air) this._collect_bubbles(current);
    const landed: PackedInt32Array = current.rubble.landed;
    for (const at of range(0, landed.size(), 2))
      this.events.add(this.events.rubble_landed, [Vector2i(landed[at], landed[at + 1])]);
    landed.clear();
    current.sim.commit_edits();
  }

  /** Passes on the chunks whose liquid has changed since a worker or this last did. */
  take_changes(with_flight: boolean = true): void {
    this._tell_changed(this.state!.sim.take_changed(with_flight));
    this.touched = false;
  }

  /** Whether anyone needs to know each frame which chunks liquid flies through. Drawing does not, and finding out is dear. */
  needs_flight(): boolean {
    const heard: boolean = this.events.chunks_changed.has_connections() || this.liquid_changed.has_connections();
    return heard || this.state!.layers.polled;
  }

  /** Passes on the chunks that have been loaded, unloaded and refused. */
  take_chunk_events(): void {
    const current: _State = this.state!;
    const moves: PackedInt32Array = current.loader.events;
    if (moves.is_empty()) return;
    current.rubble.wake();
    for (const at of range(0, moves.size(), 3)) {
      const chunk: Vector2i = Vector2i(moves[at], moves[at + 1]);
      const key: PackedInt64Array = PackedInt64Array([_Grid.key(chunk.x, chunk.y)]);
      if (this.presenter !== null) this.presenter.note_changed(key);
      if (moves[at + 2] === _ChunkLoader.LOADED) {
        // A load may have emptied it, which the simulation does not report.
        this.events.add_changed(key);
        this.events.add(this.events.chunk_loaded, [chunk]);
      } else if (moves[at + 2] === _ChunkLoader.UNLOADED) {
        current.poller.forget(key[0]);
        this.events.add(this.events.chunk_unloaded, [chunk]);
        this.events.add(this.chunk_left, [chunk]);
      } else {
        this.events.add(this.events.chunk_refused, [chunk, current.loader.refused.get(key[0], Error.FAILED)]);
      }
    }
    moves.clear();
  }

  /** Done on entering the tree, where there is a display. A benchmark may ask for it where there is none. */
  add_view(): void {
    if (this.presenter !== null) return;
    this.presenter = _Presenter.create(this.node);
    this.presenter.canvas.style.set_look(this.settings.look);
    this.presenter.canvas.hollows = this.machines.hollows;
    this.worker.wait();
    if (this.state !== null) this._attach_view();
  }

  /** Loads at once what the viewers see and, when `all`, the margin around it. */
  load_views(all: boolean): void {
    if (this.state!.streamer === null) return;
    _Viewers.update_camera(this.node);
    this.state!.streamer.fill(this.views(), all);
  }

  /** The cells that each viewer sees. */
  views(): Rect2i[] {
    const seen: Rect2i[] = _Viewers.seen_by(this.node, this.settings.viewers, this.state!.layers.update_grid());
    seen.append_array(this.remote_views);
    return seen;
  }

  /** Whether the game may change the world, or save it. If not, that has been reported. */
  is_own(): boolean {
    return (
      !this.settings.mirrored ||
      _Checks.fail('A client cannot change or save the world. Ask the server to, with an RPC.')
    );
  }

  /** On a client, takes the server's bounds. */
  take_bounds(cells: Rect2i): void {
    const area: Rect2i = cells.has_area() || !this.settings.is_streamed() ? cells : _Extent.everywhere();
    if (area === this.state!.terrain.area) return;
    this.state!.bounds = cells;
    this.state!.terrain.area = area;
    this.state!.sim.set_bounds(area.position.x, area.position.y, area.size.x, area.size.y, false);
    if (this.presenter !== null) this._attach_view();
  }

  /** Throws up droplets from a point in cells. */
  show_splash(at: Vector2, radius: float, strength: float, liquid: int): void {
    if (this.presenter !== null) this.presenter.canvas.splash(at, radius, strength, liquid);
    this.splashed.emit(at, radius, strength, liquid);
  }

  show_bubble(at: Vector2, amount: float): void {
    if (this.presenter !== null) this.presenter.canvas.bubble(at, amount);
    this.bubbled.emit(at, amount);
  }

  tell_reaction(cell: Vector2i, reaction: Resource): void {
    if (this.presenter !== null && reaction.get('steam') === true)
      this.presenter.canvas.steam(Vector2(cell.x + 0.5, cell.y + 0.5));
    this.events.add(this.events.reacted, [cell, reaction]);
  }

  /** Grows automatic bounds to take in the tiles placed since they were set. Returns the state, which may be a new one. */
  grow_bounds(): _State {
    this.state!.terrain.outgrown = false;
    if (!this.settings.has_automatic_bounds()) return this.state!;
    const wanted: Rect2i = this.maker.bounds_around(this.state!.layers, this.settings.paint());
    if (wanted === this.maker.grown_bounds) return this.state!;
    this.maker.grown_bounds = wanted;
    if (this.state!.bounds.has_area()) this.state!.grow(wanted);
    else this._rebuild(this.state!.liquid_set);
    return this.state!;
  }

  /**
   * The one way to a new state, for other settings and for a load. The snapshot is in the world's chunk size and
   * liquids. Returns the liquid that lay outside the new bounds.
   */
  replace_state(snapshot: _Snapshot, liquids: _LiquidSet, saved_bounds: Rect2i): float {
    if (this.state !== null) {
      this.state.close();
      this.take_chunk_events();
    }
    this.events.forget_changed();
    this.state = this.maker.make(this.settings, liquids, this.node, saved_bounds);
    this.state.loader.find_chunk = this.find_chunk;
    if (this.presenter !== null) this._attach_view();
    const kept: Rect2i = _Extent.with_gutter(this.state.terrain.area, this.settings.drains());
    const outside: float = snapshot.store.clip(kept.position.x, kept.position.y, kept.end.x, kept.end.y);
    if (!this.settings.mirrored) this.state.restore(snapshot);
    return outside;
  }

  /** Forgets all liquid, so that the next `open` starts from the paint. */
  reset(): void {
    this.release();
    this.state = null;
    this._reconfigured = true;
    this._painted = 0;
    this.maker.grown_bounds = Rect2i();
    this.events.clear();
  }

  release(): void {
    this.worker.finish();
    if (this.state !== null) this.state.layers.release();
  }

  private _take_up_settings(): void {
    if (this.settings.refused_bounds.has_area()) {
      _Checks.fail(_AreaChecks.too_large(this.settings.refused_bounds));
      this.bounds_refused.emit();
    }
    this._reconfigured = false;
    this._lists = [this.settings.terrain_layers, this.settings.liquids, this.settings.reactions];
    this._lists_before = this._lists.duplicate(true);
    const liquids: _LiquidSet = _LiquidSet.create(this.settings);
    for (const liquid of liquids.liquids) this._listen_to(liquid);
    for (const order of range(this.settings.reactions.size()))
      this._listen_to(this.settings.reactions[order] as Resource);
    const first: boolean = this.state === null;
    if (!Engine.is_editor_hint() && (first || liquids.problems !== this.state!.liquid_set.problems)) {
      for (const problem of liquids.problems) _Checks.fail(problem);
    }
    if (!Engine.is_editor_hint() && (first || liquids.doubts !== this.state!.liquid_set.doubts)) {
      for (const doubt of liquids.doubts) push_warning(`WaterWorld: ${doubt}`);
    }
    const structure: unknown[] = [this.settings.structure(), liquids.physics, liquids.liquids];
    // Cells of another size are other cells, so nothing is carried over. The node allows it only while nothing would be lost.
    if (!first && this.state!.layers.per_tile !== this.settings.cells_per_tile) this._start_again();
    if (first || structure !== this._structure) {
      this._structure = structure;
      this._rebuild(liquids);
    } else {
      this.state!.liquid_set = liquids;
      this.state!.tune(this.settings);
    }
    if (first) this.first_built.emit();
  }

  private _start_again(): void {
    this.state!.close();
    this.take_chunk_events();
    this.state = null;
    this.maker.grown_bounds = Rect2i();
  }

  // A new state that holds the liquid of the one before.
  private _rebuild(liquids: _LiquidSet): void {
    const before: _State | null = this.state;
    this._building = true;
    if (before !== null) before.terrain.commit();
    const snapshot: _Snapshot = before === null ? new _Snapshot() : before.capture();
    const amount: float = snapshot.store.total();
    const numbers: PackedInt32Array = before === null ? PackedInt32Array() : liquids.numbers_after(before.liquid_set);
    snapshot.convert(this.settings.chunk_size, numbers);
    const dropped: float = amount - snapshot.store.total();
    if (dropped > 0.0) push_warning(`WaterWorld: ${dropped} of a liquid that is no longer in Liquids was removed.`);
    const outside: float = this.replace_state(snapshot, liquids, Rect2i());
    const next: _State = this.state!;
    if (before !== null) {
      const accounts: Dictionary<string, float> = before.accounts();
      for (const account of accounts.keys()) next.carry(account, accounts.get(account));
    }
    next.carry('removed', dropped);
    next.carry('drained', outside);
    this.load_views(before === null && this.settings.start_settled);
    const paint: TileMapLayer | null = this.settings.paint();
    if (paint !== null && paint.get_instance_id() !== this._painted) {
      this._painted = paint.get_instance_id();
      if (!Engine.is_editor_hint()) paint.hide();
      if (!this.settings.mirrored) _Paint.apply(next, paint);
    }
    this._building = false;
  }

  private _attach_view(): void {
    this.presenter!.attach(this.state!.terrain, this.state!.rubble, this.state!.liquid_set.liquids, this.worker.wait);
  }

  private _tell_changed(keys: PackedInt64Array): void {
    if (keys.is_empty()) return;
    const unsaved: Dictionary<int, boolean> = this.state!.terrain.unsaved;
    for (const key of keys) unsaved.set(key, true);
    if (this.state!.layers.polled && this.settings.poll_budget > 0) this.state!.poller.note_changed(keys);
    this.events.add_changed(keys);
    this.liquid_changed.emit(keys);
    if (this.presenter !== null) this.presenter.note_changed(keys);
  }

  private _collect_reactions(current: _State): void {
    const reacted: PackedInt32Array = current.sim.take_reactions();
    for (const at of range(0, reacted.size(), 3)) {
      const cell: Vector2i = Vector2i(reacted[at], reacted[at + 1]);
      const reaction: Resource = current.liquid_set.reactions[reacted[at + 2]];
      this.tell_reaction(cell, reaction);
    }
  }

  private _collect_bubbles(current: _State): void {
    const bubbles: PackedFloat64Array = current.sim.take_bubbles();
    for (const at of range(0, bubbles.size(), 3))
      this.show_bubble(Vector2(bubbles[at], bubbles[at + 1]), bubbles[at + 2]);
  }

  private _listen_to(resource: Resource | null): void {
    if (resource !== null && !resource.changed.is_connected(this._on_resource_changed))
      resource.changed.connect(this._on_resource_changed);
  }

  private _on_resource_changed(): void {
    this._reconfigured = true;
  }

  // A world outside the tree is not advanced by frames, so a thread may prepare it.
  private _warn_of_thread(): void {
    if (this._warned_of_thread || !this.node.is_inside_tree()) return;
    this._warned_of_thread = true;
    push_warning('WaterWorld: It was called from another thread, which is not safe. Use call_deferred().');
  }
}
