import { _Checks } from './checks';
import { _Events } from './events';
import { _Machine } from './machines/machine';
import { _OpenPlaces } from './open_places';
import { _State } from './state';
import { _Viewers } from './viewers';
import { _World } from './world';

/** Advances a world. Play, `step()`, settling and the editor's preview are four paces of `_advance`. */
export class _Loop extends RefCounted {
  /** The main thread's time from the start of the frame before to the start of this one, without the game's handlers. */
  frame_usec: int = 0;
  private _world: _World = null!;
  private _spent_usec: int = 0;
  private _frames: int = 0;
  // The part of a step that has built up. It starts half way, so that jitter at one frame a step doubles none.
  private _fraction: float = 0.5;
  // The steps for which there has been nothing to do.
  private _calm: int = 0;
  // What the viewers see in this frame, if the world is streamed or polled.
  private _views: Rect2i[] = [];
  private _has_played: boolean = false;
  // Once the game has stepped or loaded, the first frame must not settle the water.
  private _resumed: boolean = false;

  static create(world: _World): _Loop {
    const loop: _Loop = new _Loop();
    loop._world = world;
    world.first_built.connect(loop._on_first_built);
    return loop;
  }

  /** A frame of play. A world at rest only counts steps, and looks itself over every CHECK_FRAMES. */
  frame(delta: float): void {
    const start: int = Time.get_ticks_usec();
    this.frame_usec = this.close_frame();
    this._frames += 1;
    const calm: boolean = this._calm > _Loop.CALM_STEPS && this._frames % _Loop.CHECK_FRAMES !== 0;
    if (calm && this._world.events.stepped.has_connections() && this._is_undisturbed()) this._deliver();
    if (calm && this._is_undisturbed()) {
      const count: int = this._steps_due(delta);
      this._world.events.steps = count;
      this._world.state!.sim.steps += count;
    } else {
      this._advance(_Loop.PLAY, delta);
    }
    // A wait inside the frame is already part of its time.
    this._spent_usec += Time.get_ticks_usec() - start - this._world.worker.waited_usec;
  }

  /** Returns the main thread's time since it was last called: in frames, before drawing, and waiting for the worker. */
  close_frame(): int {
    const drawing: int = this._world.presenter === null ? 0 : this._world.presenter.take_view_usec();
    const usec: int = this._spent_usec + this._world.worker.waited_usec + drawing;
    this._spent_usec = 0;
    this._world.worker.waited_usec = 0;
    return usec;
  }

  step(count: int): void {
    const world: _World = this._world;
    if (!_Checks.whole('The count of steps', count, 0, _Loop.MAX_STEPS) || !world.is_own()) return;
    if (world.events.delivering) {
      _Checks.fail('step() cannot be called from a signal that stepping emits. Use step.call_deferred().');
      return;
    }
    this._resumed = true;
    if (this._has_nothing_to_do()) {
      world.state!.sim.steps += count;
      return;
    }
    let left: int = count;
    while (left > 0 && this._advance(_Loop.STEP, 0.0)) left -= 1;
    if (count === 0) this._advance(_Loop.LOOK, 0.0);
    if (world.state === null) return;
    // Steps in which nothing moves, and to which nobody listens, need not be run.
    world.state.sim.steps += left;
    if (world.events.chunks_changed.has_connections()) world.take_changes();
    if (world.events.has_news) world.events.deliver();
  }

  settle(): void {
    let left: int = _Loop.SETTLING_STEPS;
    while (left > 0 && this._advance(_Loop.SETTLE, 0.0)) left -= 1;
  }

  /** Draws the state as it is. */
  look(): void {
    this._advance(_Loop.LOOK, 0.0);
  }

  /** A game that is paused has no frame in which to see what it has loaded. */
  note_load(): void {
    this._resumed = true;
    this._world.events.steps = 0;
    if (this._world.node.is_inside_tree() && !this._world.node.can_process()) this.look();
  }

  // One frame, in order. Returns whether it ran any step.
  private _advance(pace: int, delta: float): boolean {
    const world: _World = this._world;
    const playing: boolean = pace === _Loop.PLAY;
    const in_game: boolean = playing || pace === _Loop.STEP;

    // 1. Edits. Opening the world also collects the steps that a worker ran while the last frame was drawn.
    if (!this._take_edits(pace, delta)) return false;

    // 2. The events of those steps. In play they always wait until here, so a thread changes nothing about the order.
    if (in_game && (world.events.has_news || world.events.steps > 0)) {
      this._deliver();
      if (playing && !world.node.is_inside_tree()) return false;
      if (world.is_disturbed()) world.open();
    }

    // 3. Machines take their settings from their nodes.
    const state: _State = world.state!;
    const late_fraction: float = this._fraction;
    const count: int = playing ? this._steps_due(delta) : int(pace !== _Loop.LOOK);
    if (playing) world.advancing.emit(delta, count);
    const machines: _Machine[] = world.machines.prepare(state.terrain, in_game && count > 0);
    state.marks.refresh();
    if (count > 0) _OpenPlaces.renew(state, world.node, world.settings.keep_open);
    const idle: boolean = state.is_settled() && machines.is_empty();
    if (playing) this._count_calm(state, idle, count);
    else if (idle && (pace === _Loop.SETTLE || (in_game && !world.events.stepped.has_connections()))) return false;
    if (in_game) world.events.steps += count;

    // 4. A worker's steps run while the frame is drawn, so its picture is a frame late: the last one is drawn now.
    const stepping: boolean = count > 0 && !idle;
    const threaded: boolean = stepping && playing && world.settings.threaded;
    world.worker.reports_flight = world.needs_flight();
    const unread: boolean = world.touched || !stepping || state.layers.polled;
    if (pace === _Loop.LOOK || (playing && unread)) world.take_changes(!stepping || world.worker.reports_flight);
    if (threaded) this._draw(late_fraction, true);

    // 5. Steps, with the machines in each. This alone runs on the worker.
    if (world.presenter !== null) world.presenter.steps += count;
    if (stepping) {
      state.sim.work_budget = playing ? world.settings.work_budget : 0;
      if (state.sim.work_budget > 0) _Viewers.tell(state.sim, this._is_watching(state) ? this._views : world.views());
      world.worker.launch(state, machines, count, playing, threaded);
      // Play takes the changes of its own steps. Those of other steps are left for the next frame.
      world.touched = !playing;
      if (threaded) return true;
      world.collect();
    } else {
      state.sim.steps += count;
      if (idle) world.worker.step_usec = 0;
    }

    // 6. Drawing. `step()` leaves it to the next frame, and emits its events at once.
    if (pace === _Loop.STEP) world.events.deliver();
    else if (pace === _Loop.LOOK || (playing && !world.settings.running)) this._draw(1.0, false);
    else if (playing) this._draw(world.settings.threaded ? late_fraction : this._fraction, false);
    return count > 0;
  }

  private _draw(step_fraction: float, before_worker: boolean): void {
    this._world.drawing.emit();
    if (this._world.presenter === null) this._world.state!.terrain.retiled.clear();
    else this._world.presenter.show(step_fraction, before_worker);
  }

  // Brings the state up to date with the settings, the tiles and the viewers. Returns false inside a generator.
  private _take_edits(pace: int, delta: float): boolean {
    const world: _World = this._world;
    const playing: boolean = pace === _Loop.PLAY;
    const edited: boolean = !playing || world.is_disturbed();
    // A layer reports its edits at the end of the frame, which is too late for `step()`.
    if (pace === _Loop.STEP) world.flush_layers();
    let state: _State | null = world.open_fully();
    if (state === null) return false;
    if (playing ? this._may_have_grown(state) : state.terrain.outgrown) state = world.grow_bounds();
    if (playing && !this._has_played) this._start();
    const polls: boolean = state.layers.polled && world.settings.poll_budget > 0;
    if (playing && this._is_watching(state)) {
      this._views = world.views();
      if (state.streamer !== null) state.streamer.advance(this._views);
      if (polls) state.poller.poll(world.settings.poll_budget, delta / maxf(Engine.time_scale, 0.01), this._views);
    }
    if (polls && pace === _Loop.STEP) world.take_changes();
    if (polls && (playing || pace === _Loop.STEP)) state.poller.follow();
    world.touched = edited || !state.terrain.retiled.is_empty() || !state.loader.events.is_empty();
    world.take_chunk_events();
    return true;
  }

  // By the first frame the game has placed its camera and poured its own water, which it may not have at the first build.
  private _start(): void {
    this._has_played = true;
    const settles: boolean = this._world.settings.start_settled && !this._resumed;
    this._world.load_views(settles);
    if (settles) this.settle();
  }

  private _on_first_built(): void {
    if (this._world.settings.start_settled && !Engine.is_editor_hint()) this.settle();
  }

  // What a slow frame cannot do is dropped, not owed.
  private _steps_due(delta: float): int {
    if (!this._world.settings.running) return 0;
    const rate: float = this._world.settings.steps_per_second;
    this._fraction += delta * rate * this._world.pace;
    const count: int = int(this._fraction);
    this._fraction -= count;
    if (count <= _Loop.CATCH_UP) return count;
    return mini(count, ceili(_Loop.CATCH_UP * maxf(1.0, (rate * Engine.time_scale) / 60.0)));
  }

  private _deliver(): void {
    const start: int = Time.get_ticks_usec();
    this._world.events.deliver();
    this._spent_usec -= Time.get_ticks_usec() - start;
  }

  // A quick way to what `_advance` would find for `step()` in a world at rest.
  private _has_nothing_to_do(): boolean {
    // A body may have left a place that was kept open for it.
    if (this._world.state !== null && !this._world.state.sim.tiles.kept_open.is_empty()) return false;
    const world: _World = this._world;
    const state: _State | null = world.state;
    const events: _Events = world.events;
    if (state === null || world.worker.busy || events.has_news || world.machines.any_exist()) return false;
    if (events.stepped.has_connections() || events.chunks_changed.has_connections()) return false;
    if (!state.layers.links.is_empty() && !(world.flush_layers() && state.layers.is_still())) return false;
    if (state.terrain.has_waiting || state.terrain.outgrown || state.loader.asking) return false;
    return world.is_current() && !world.lists_changed() && state.loader.events.is_empty() && state.is_settled();
  }

  private _is_undisturbed(): boolean {
    return !this._world.is_disturbed() && !this._world.machines.has_news && this._world.state!.layers.is_still();
  }

  private _is_watching(state: _State): boolean {
    return state.streamer !== null || (state.layers.polled && this._world.settings.poll_budget > 0);
  }

  private _count_calm(state: _State, idle: boolean, count: int): void {
    const world: _World = this._world;
    const quiet: boolean = idle && !world.touched && !world.events.has_news && !world.machines.any_exist();
    const calm: boolean = quiet && !world.stays_awake && !this._is_watching(state) && state.terrain.area.has_area();
    this._calm = calm ? this._calm + (world.settings.running ? count : 1) : 0;
    world.stays_awake = false;
  }

  // A polled layer cannot say that it has grown, and asking it costs a pass over all its tiles.
  private _may_have_grown(state: _State): boolean {
    const area: Rect2i = state.terrain.area;
    if (area.has_area() && this._frames % _Loop.CHECK_FRAMES !== 0) return false;
    const polls: boolean = state.layers.polled && this._world.settings.poll_budget > 0;
    return state.terrain.outgrown || (polls && area.size.x * area.size.y <= _Loop.SMALL_WORLD);
  }
}

export namespace _Loop {
  /** The steps that are due, within the work budget, on a worker if the world is threaded. */
  export const PLAY: int = 0;
  /** One whole step. */
  export const STEP: int = 1;
  /** One whole step before the game starts: no machine acts, and the signals wait. */
  export const SETTLE: int = 2;
  /** No step: only edits and drawing. */
  export const LOOK: int = 3;

  /** Two days of play: more is a mistake that would hang the game. */
  export const MAX_STEPS: int = 10000000;
  /** Settling gives up after this many steps, as BINARY never rests. */
  export const SETTLING_STEPS: int = 4000;
  /** The most steps in a frame at the default rate: full speed down to 15 frames a second. */
  export const CATCH_UP: int = 4;
  /** Lists changed in place, and tiles past the bounds, are noticed within a quarter of a second. */
  export const CHECK_FRAMES: int = 15;
  /** The view needs this many idle steps to finish drawing the last move. */
  export const CALM_STEPS: int = 2;
  /** Up to this many cells, a pass over a layer's tiles takes under a millisecond. */
  export const SMALL_WORLD: int = 65536;
}
