import { WaterWorld } from '../water_world';
import { _Driver } from './driver';
import { _Host } from './host';
import { _State } from './state';

/** Shows the painted water in the editor. It lives only in the view, an internal node, so no scene is saved with it. */
export class _Preview extends RefCounted {
  private _host!: _Host;
  private _driver!: _Driver;
  private _shown: int = 0;
  private _wait: float = 0.0;

  static create(host: _Host, driver: _Driver): _Preview {
    const preview: _Preview = new _Preview();
    preview._host = host;
    preview._driver = driver;
    return preview;
  }

  frame(delta: float): void {
    this._wait -= delta;
    if (this._wait <= 0.0) {
      this._wait = _Preview.INTERVAL;
      const outdated: boolean = this._host.state !== null && (this._host.stale || this._host.mixture_stale);
      if (outdated || this._scene_hash() !== this._shown) this.show(false);
    }
    const state: _State | null = this._host.state;
    if (state === null) return;
    this._fit_paint_layer(state.layers.update_grid());
    this._driver.show_now(state);
  }

  show(settled: boolean): void {
    const world: WaterWorld = this._host.world;
    this._shown = this._scene_hash();
    world.update_configuration_warnings();
    // A world that has never had paint costs the editor nothing.
    if (this._host.state === null && !is_instance_valid(world.paint_layer)) return;
    this._host.reset();
    const state: _State = this._host.open()!;
    if (settled) this._host.settle(state);
    this._driver.show_now(state);
  }

  add_paint_layer(): void {
    const world: WaterWorld = this._host.world;
    if (is_instance_valid(world.paint_layer) || !Engine.is_editor_hint()) return;
    const layer: TileMapLayer = new TileMapLayer();
    layer.name = 'WaterPaint';
    layer.tile_set = load<TileSet>(_Preview.PAINT_TILES);
    // By name, because the editor's classes do not exist in an exported game.
    const editor: Callable = Callable(Engine.get_singleton('EditorInterface')!, 'call');
    const history: Callable = Callable(editor.call('get_editor_undo_redo') as GodotObject, 'call');
    history.call('create_action', 'Add Paint Layer', UndoRedo.MERGE_DISABLE, world);
    history.call('add_do_method', world, 'add_child', layer, true);
    history.call('add_do_property', layer, 'owner', world.get_tree()!.edited_scene_root);
    history.call('add_do_property', world, 'paint_layer', layer);
    history.call('add_do_reference', layer);
    history.call('add_undo_property', world, 'paint_layer', null);
    history.call('add_undo_method', world, 'remove_child', layer);
    history.call('commit_action');
    editor.call_deferred('edit_node', layer);
  }

  // The paint tiles have one size and the user's another, so the layer is stretched to lie cell on cell.
  private _fit_paint_layer(grid: Transform2D): void {
    if (!is_instance_valid(this._host.world.paint_layer)) return;
    const layer: TileMapLayer = this._host.world.paint_layer!;
    if (layer.tile_set === null || this._host.world.terrain_layers.has(layer)) return;
    const fitted: Transform2D = grid.scaled_local(gd.ops.div(Vector2.ONE, Vector2(layer.tile_set.tile_size)));
    if (!layer.global_transform.is_equal_approx(fitted)) layer.global_transform = fitted;
  }

  // Layers do not signal their edits, and the editor's must get no script of ours.
  private _scene_hash(): int {
    const world: WaterWorld = this._host.world;
    let sum: int = hash([
      world.liquids,
      world.reactions,
      world.generator,
      world.rubble_tile_source,
      world.rubble_tile_atlas_coords,
    ]);
    sum = hash([
      sum,
      world.terrain_layers.size(),
      world.bounds,
      world.flow_rule,
      world.manual_loading,
      world.collision_mask,
    ]);
    if (is_instance_valid(world.paint_layer)) sum = hash([sum, world.paint_layer!.tile_map_data]);
    for (const index of range(world.terrain_layers.size())) {
      if (!is_instance_valid(world.terrain_layers[index])) continue;
      const layer: TileMapLayer = world.terrain_layers[index];
      if (layer.tile_set !== null && !layer.tile_set.changed.is_connected(this._forget))
        layer.tile_set.changed.connect(this._forget);
      sum = hash([sum, layer.tile_map_data, layer.tile_set, layer.transform]);
    }
    return sum;
  }

  private _forget(): void {
    this._shown = 0;
  }
}

export namespace _Preview {
  /** Seconds between looks at the layers. */
  export const INTERVAL: float = 0.2;
  export const PAINT_TILES: string = 'res://addons/water_world/paint/water_paint.tres';
}
