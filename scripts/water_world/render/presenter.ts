import { _Rubble } from '../terrain/destruction/rubble';
import { _Terrain } from '../terrain/terrain';
import { _Layers } from '../terrain/tiles/layers';
import { _RubbleView } from './rubble_view';
import { _WaterCanvas } from './water_canvas';

/** Hands a world's changes to what draws it. A world with no display has none. */
export class _Presenter extends RefCounted {
  canvas: _WaterCanvas = new _WaterCanvas();
  /** The steps run that the canvas has not been told of. */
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
    presenter._rubble_view.visibility_layer = presenter.canvas.visibility_layer;
    parent.add_child(presenter._rubble_view, false, Node.INTERNAL_MODE_FRONT);
    parent.add_child(presenter.canvas, false, Node.INTERNAL_MODE_FRONT);
    return presenter;
  }

  attach(terrain: _Terrain, rubble: _Rubble, liquids: Resource[], finish_step: Callable): void {
    this._terrain = terrain;
    this._rubble = rubble;
    this.canvas.style.set_liquids(liquids);
    this.canvas.attach(terrain.sim, finish_step);
    this._changed.clear();
    this._links = -1;
  }

  note_changed(keys: PackedInt64Array): void {
    for (const key of keys) this._changed.set(key, true);
  }

  /** Reads what has changed, and shows it. No worker may be stepping; `before_worker` says that one is about to. */
  show(step_fraction: float, before_worker: boolean): void {
    this._follow_terrain();
    this.canvas.show_liquid(PackedInt64Array(this._changed.keys()), this.steps, step_fraction, before_worker);
    this._changed.clear();
    this.steps = 0;
    if (this._had_rubble || !this._rubble.pieces.is_empty()) {
      this._rubble_view.show_pieces(this._rubble.pieces, this._terrain.layers);
      this._had_rubble = !this._rubble.pieces.is_empty();
    }
  }

  /** The time that the canvas has spent outside `show` since the last call, waits for the worker apart. */
  take_view_usec(): int {
    const usec: int = this.canvas.spent_usec;
    this.canvas.spent_usec = 0;
    return usec;
  }

  private _follow_terrain(): void {
    const layers: _Layers = this._terrain.layers;
    const relinked: boolean = layers.revision !== this._links;
    if (relinked)
      this.canvas.set_terrain(
        layers.links,
        Vector2i(gd.ops.div(Vector2(layers.tile_size), float(layers.per_tile)).ceil()),
      );
    if (relinked || layers.grid !== this._grid) {
      this._links = layers.revision;
      this._grid = layers.grid;
      const usable: TileMapLayer[] = layers.usable();
      this.canvas.place(this._grid, usable.is_empty() ? null : usable[0], relinked);
    }
    if (this._terrain.retiled.is_empty()) return;
    for (const cells of this._terrain.retiled.values()) this.canvas.tiles_changed(cells);
    this._terrain.retiled.clear();
  }
}
