import { _LayerLink } from '../../terrain/layer_link';
import { WaterWorld } from '../water_world';
import { _Checks } from './checks';
import { _Host } from './host';
import { _State } from './state';
import { _Viewers } from './viewers';

/**
 * Advances a world, by frames or on request. A frame's steps come last in it and their signals first in the next, with
 * or without a worker thread, so edits and steps interleave in the same order either way.
 */
export class _Driver extends RefCounted {
  /** The main thread's time in the last frame. */
  frame_usec: int = 0;
  private _host!: _Host;
  private _frames: int = 0;
  private _views: Rect2i[] = [];
  // The steps for which there has been nothing to do.
  private _calm: int = 0;

  static create(host: _Host): _Driver {
    const driver: _Driver = new _Driver();
    driver._host = host;
    return driver;
  }

  frame(delta: float): void {
    const start: int = Time.get_ticks_usec();
    const host: _Host = this._host;
    this._frames += 1;
    // A world at rest only counts steps, and looks itself over now and then for arrays changed in place.
    const resting: boolean = this._calm > _Driver.CALM_STEPS && this._frames % _Driver.CHECK_FRAMES !== 0;
    let handlers_usec: int = 0;
    if (!resting || host.touched || host.stale || host.mixture_stale || !host.state!.layers.is_still()) {
      handlers_usec = this._work(delta);
    } else {
      if (host.outbox.steps > 0 && host.world.stepped.has_connections()) handlers_usec = this._deliver();
      if (host.touched || host.stale || host.mixture_stale) {
        handlers_usec += this._work(delta);
      } else {
        host.outbox.steps = host.world.running ? host.stepper.due(delta, host.world.steps_per_second) : 0;
        host.state!.sim.steps += host.outbox.steps;
      }
    }
    this.frame_usec = Time.get_ticks_usec() - start - handlers_usec;
  }

  // Returns the time that the game's handlers took.
  private _deliver(): int {
    const start: int = Time.get_ticks_usec();
    this._host.outbox.deliver(this._host.world);
    return Time.get_ticks_usec() - start;
  }

  private _work(delta: float): int {
    const host: _Host = this._host;
    const world: WaterWorld = host.world;
    const edited: boolean = host.touched || host.stale || host.mixture_stale;
    let state: _State | null = host.open_fully();
    if (state === null) return 0;
    if (this._frames % _Driver.CHECK_FRAMES === 0 || !state.terrain.area.has_area()) state = this._grown(state);
    const watching: boolean = state.streamer !== null || (state.layers.polled && world.poll_budget > 0);
    if (host.starting) host.start(state);
    if (watching) this._follow_viewers(state, delta);
    host.touched = edited || !state.terrain.retiled.is_empty() || !state.loader.events.is_empty();
    host.take_chunk_events(state);

    const handlers_usec: int = host.outbox.has_news || host.outbox.steps > 0 ? this._deliver() : 0;
    if (!world.is_inside_tree()) return handlers_usec;
    if (host.touched || host.stale || host.mixture_stale) state = host.open()!;

    if (watching && state.layers.polled) state.poller.follow();
    this._advance(state, delta, watching);
    return handlers_usec;
  }

  private _advance(state: _State, delta: float, watching: boolean): void {
    const host: _Host = this._host;
    const world: WaterWorld = host.world;
    const fraction_before: float = host.stepper.fraction;
    const count: int = world.running ? host.stepper.due(delta, world.steps_per_second) : 0;
    // A worker's steps are shown a frame late, and so is the time between them.
    const fraction: float = world.threaded ? fraction_before : host.stepper.fraction;
    host.outbox.steps += count;
    const idle: boolean = state.is_settled();
    const calm: boolean = idle && !watching && !host.touched && !host.outbox.has_news && state.terrain.area.has_area();
    this._calm = calm ? this._calm + (world.running ? count : 1) : 0;
    if (host.presenter === null) state.terrain.retiled.clear();
    if (count > 0 && !idle) {
      state.sim.work_budget = world.work_budget;
      if (world.work_budget > 0)
        state.sim.viewers = _Viewers.centers(watching ? this._views : _Viewers.seen_by(world, state.layers.grid));
      this._launch(state, count, fraction);
      return;
    }
    state.sim.steps += count;
    if (idle) host.stepper.step_usec = 0;
    if (host.touched || watching) this._take_changes(state);
    if (host.presenter === null) return;
    host.presenter.steps += count;
    host.presenter.show(state, world.running ? fraction : 1.0);
  }

  // The steps are read into meshes where they run, with the edits before them. Only the upload is left for this thread.
  private _launch(state: _State, count: int, fraction: float): void {
    const host: _Host = this._host;
    const threaded: boolean = host.world.threaded;
    if (threaded && host.presenter !== null) host.presenter.show_built(state, fraction);
    const draw: Callable = host.presenter === null ? Callable() : host.presenter.lend(threaded);
    host.stepper.launch(state.sim, state.rubble, count, draw, threaded);
    // Collecting may change cells, which the next frame must look for.
    host.touched = true;
    if (threaded) return;
    host.collect();
    if (host.presenter !== null) host.presenter.show_built(state, fraction);
  }

  step(count: int): void {
    const host: _Host = this._host;
    const world: WaterWorld = host.world;
    if (!_Checks.whole('The count of steps', count, 0, _Driver.MAX_STEPS)) return;
    if (host.outbox.delivering) {
      _Checks.fail('step() cannot be called from a signal that stepping emits. Use step.call_deferred().');
      return;
    }
    if (host.outbox.has_news || host.outbox.steps > 0) {
      if (host.open() !== null) host.outbox.deliver(world);
    }
    if (host.state !== null && !host.state.loader.asking) {
      const links: _LayerLink[] = host.state.layers.links;
      for (const link of links) {
        if (link.watched) link.flush();
      }
    }
    let state: _State | null = host.open_fully();
    if (state === null) return;
    if (state.terrain.outgrown) state = host.grow_bounds(state);
    host.resumed = true;
    host.take_chunk_events(state);
    let left: int = count;
    while (left > 0) {
      // Steps in which nothing moves and to which nobody listens need not be run.
      if (state.is_settled() && !world.stepped.has_connections()) break;
      if (state.layers.polled) {
        this._take_changes(state);
        state.poller.follow();
      }
      state.sim.work_budget = 0;
      host.stepper.run(state.sim, state.rubble, 1);
      host.collect();
      if (host.presenter !== null) host.presenter.steps += 1;
      left -= 1;
      host.outbox.steps += 1;
      host.outbox.deliver(world);
      state = host.open()!;
    }
    state.sim.steps += left;
    if (world.chunks_changed.has_connections()) this._take_changes(state);
    if (host.outbox.has_news) host.outbox.deliver(world);
  }

  /** Draws the state as it is, for the editor and for a load while the game is paused. */
  show_now(state: _State): void {
    this._host.take_chunk_events(state);
    this._take_changes(state);
    if (this._host.presenter !== null) this._host.presenter.show(state, 1.0);
  }

  shown_if_ok(result: Error): Error {
    if (result === Error.OK && this._host.world.is_inside_tree() && !this._host.world.can_process())
      this.show_now(this._host.state!);
    return result;
  }

  private _take_changes(state: _State): void {
    const host: _Host = this._host;
    const changed: PackedInt64Array = state.sim.take_changed();
    host.touched = false;
    host.tell_changed(state, changed);
    if (host.presenter !== null) host.presenter.note_changed(changed);
  }

  private _follow_viewers(state: _State, delta: float): void {
    const world: WaterWorld = this._host.world;
    const views: Rect2i[] = _Viewers.seen_by(world, state.layers.grid);
    this._views = views;
    if (state.streamer !== null) {
      state.streamer.margin = world.load_margin;
      state.streamer.budget = world.load_budget;
      state.streamer.advance(views);
    }
    if (state.layers.polled && world.poll_budget > 0) {
      state.poller.poll(world.poll_budget, delta / maxf(Engine.time_scale, 0.01), views);
    }
  }

  // A polled layer cannot say that it has grown, and asking it costs a pass over all its tiles.
  private _grown(state: _State): _State {
    const small: boolean = state.terrain.area.size.x * state.terrain.area.size.y <= _Driver.SMALL_WORLD;
    const ask: boolean = state.layers.polled && small && this._host.world.poll_budget > 0;
    return state.terrain.outgrown || ask ? this._host.grow_bounds(state) : state;
  }
}

export namespace _Driver {
  export const MAX_STEPS: int = 10000000;
  /** The frames between looks at whether the bounds must grow, which rebuilds the world. */
  export const CHECK_FRAMES: int = 15;
  /** The view needs this many idle steps to finish drawing the last move. */
  export const CALM_STEPS: int = 2;
  export const SMALL_WORLD: int = 65536;
}
