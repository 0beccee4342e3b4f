import { _Rubble } from '../terrain/destruction/rubble';
import { _Terrain } from '../terrain/terrain';
import { _Layers } from '../terrain/tiles/layers';
import { _RubbleView } from './rubble_view';
import { _WaterView } from './water_view';

/** Hands a world's changes to what draws it. A world with no display has none. */
export class _Presenter extends RefCounted {
  view: _WaterView = new _WaterView();
  /** The steps run that the view has not been told of. */
  steps: int = 0;
  private _terrain!: _Terrain;
  private _rubble!: _Rubble;
  private _changed: Dictionary<int, boolean> = Dictionary<int, boolean>();
  private _rubble_view: _RubbleView = new _RubbleView();
  private _had_rubble: boolean = false;
  private _grid: Transform2D = Transform2D.IDENTITY;
  private _links: int = -1;

  static create(parent: Node): _Presenter {
    const presenter: _Presenter = new _Presenter();
    parent.add_child(presenter._rubble_view, false, Node.INTERNAL_MODE_FRONT);
    parent.add_child(presenter.view, false, Node.INTERNAL_MODE_FRONT);
    return presenter;
  }

  attach(terrain: _Terrain, rubble: _Rubble, liquids: Resource[], finish_step: Callable): void {
    this._terrain = terrain;
    this._rubble = rubble;
    this.view.style.set_liquids(liquids);
    this.view.attach(terrain.sim, finish_step);
    this._changed.clear();
    this._links = -1;
  }

  note_changed(keys: PackedInt64Array): void {
    for (const key of keys) this._changed.set(key, true);
  }

  /** Reads what has changed, and shows it. No worker may be stepping; `before_worker` says that one is about to. */
  show(step_fraction: float, before_worker: boolean): void {
    this._follow_terrain();
    this.view.sync(PackedInt64Array(this._changed.keys()), this.steps);
    this._changed.clear();
    this.steps = 0;
    this.view.set_step_fraction(step_fraction);
    if (this._had_rubble || !this._rubble.pieces.is_empty()) {
      this._rubble_view.show_pieces(this._rubble.pieces, this._terrain.layers);
      this._had_rubble = !this._rubble.pieces.is_empty();
    }
    if (before_worker) this.view.lend(INF);
  }

  /** The time that the view has spent outside `show` since the last call, waits for the worker apart. */
  take_view_usec(): int {
    const usec: int = this.view.spent_usec;
    this.view.spent_usec = 0;
    return usec;
  }

  private _follow_terrain(): void {
    const layers: _Layers = this._terrain.layers;
    if (layers.revision !== this._links || layers.grid !== this._grid) {
      this._grid = layers.grid;
      this.view.set_grid(this._grid, layers.tile_size);
      if (layers.revision !== this._links) this.view.set_terrain_layers(layers.usable());
      this._links = layers.revision;
    }
    if (this._terrain.retiled.is_empty()) return;
    for (const cells of this._terrain.retiled.values()) this.view.tiles_changed(cells);
    this._terrain.retiled.clear();
  }
}
