import { _MeshBuilder } from '../../render/mesh_builder';
import { _WaterView } from '../../render/water_view';
import { _RubbleView } from '../../terrain/rubble_view';
import { WaterWorld } from '../water_world';
import { _State } from './state';

/** Hands a world's changes to what draws it. A world with no display has none. */
export class _Presenter extends RefCounted {
  view: _WaterView = new _WaterView();
  /** The steps run that the view has not been told of. */
  steps: int = 0;
  private _changed: Dictionary<int, boolean> = Dictionary<int, boolean>();
  private _none: PackedInt64Array = PackedInt64Array();
  private _rubble: _RubbleView = new _RubbleView();
  private _had_rubble: boolean = false;
  private _grid: Transform2D = Transform2D.IDENTITY;
  private _links: int = -1;

  static create(world: WaterWorld): _Presenter {
    const presenter: _Presenter = new _Presenter();
    world.add_child(presenter._rubble, false, Node.INTERNAL_MODE_FRONT);
    world.add_child(presenter.view, false, Node.INTERNAL_MODE_FRONT);
    return presenter;
  }

  attach(state: _State, finish_step: Callable): void {
    this.view.style.set_liquids(state.mixture.liquids);
    this.view.attach(state.sim, finish_step);
    this._changed.clear();
    this._links = -1;
  }

  note_changed(keys: PackedInt64Array): void {
    for (const key of keys) this._changed.set(key, true);
  }

  /** Returns what `_Stepper.launch` is to draw with. Call `show_built` once that is done. */
  lend(threaded: boolean): Callable {
    const builder: _MeshBuilder = this.view.lend(threaded ? Time.get_ticks_usec() + _Presenter.WORKER_USEC : INF);
    const work: Callable = _Presenter._build.bind(builder, PackedInt64Array(this._changed.keys()), this.steps);
    this._changed.clear();
    this.steps = 0;
    return work;
  }

  /** Reads what has changed, and shows it. Like `show_built`, it must not be called while a worker is stepping. */
  show(state: _State, step_fraction: float): void {
    this._follow_terrain(state);
    this.view.sync(this._changed.is_empty() ? this._none : PackedInt64Array(this._changed.keys()), this.steps);
    this._changed.clear();
    this.steps = 0;
    this._show_motion(state, step_fraction);
  }

  show_built(state: _State, step_fraction: float): void {
    this._follow_terrain(state);
    this.view.present();
    this._show_motion(state, step_fraction);
  }

  private static _build(
    changed: PackedInt64Array,
    count: int,
    builder: _MeshBuilder,
    earlier: PackedInt64Array,
    earlier_steps: int,
  ): void {
    earlier.append_array(changed);
    builder.update(earlier, earlier_steps + count);
  }

  private _follow_terrain(state: _State): void {
    if (state.layers.revision !== this._links || state.layers.grid !== this._grid) {
      this._grid = state.layers.grid;
      this.view.set_grid(this._grid, state.layers.tile_size);
      if (state.layers.revision !== this._links) this.view.set_terrain_layers(state.layers.usable());
      this._links = state.layers.revision;
    }
    if (!state.terrain.retiled.is_empty()) {
      for (const cells of state.terrain.retiled.values()) this.view.tiles_changed(cells);
      state.terrain.retiled.clear();
    }
  }

  private _show_motion(state: _State, step_fraction: float): void {
    this.view.set_step_fraction(step_fraction);
    if (this._had_rubble || !state.rubble.pieces.is_empty()) {
      this._rubble.show_pieces(state.rubble.pieces, state.layers);
      this._had_rubble = !state.rubble.pieces.is_empty();
    }
  }
}

export namespace _Presenter {
  /** The time that a worker has for steps and meshes: two thirds of a frame at 60 Hz. */
  export const WORKER_USEC: float = 11000.0;
}
