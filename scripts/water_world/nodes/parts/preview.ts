import { _Loop } from '../../world/loop';
import { _Settings } from '../../world/settings';
import { _World } from '../../world/world';
import { _Warnings } from './warnings';

/** Shows the painted water in the editor. It lives only in the view, an internal node, so no scene is saved with it. */
export class _Preview extends RefCounted {
  private _world!: _World;
  private _loop!: _Loop;
  private _shown: int = 0;
  private _wait: float = 0.0;

  static create(world: _World, loop: _Loop): _Preview {
    const preview: _Preview = new _Preview();
    preview._world = world;
    preview._loop = loop;
    return preview;
  }

  frame(delta: float): void {
    this._wait -= delta;
    const outdated: boolean = this._world.state !== null && !this._world.is_current();
    if (outdated || this._wait <= 0.0) {
      this._wait = _Preview.INTERVAL;
      if (outdated || this._scene_hash() !== this._shown) this.show(false);
    }
    if (this._world.state === null) return;
    this._fit_paint_layer(this._world.state.layers.update_grid());
    this._loop.look();
  }

  show(settled: boolean): void {
    this._shown = this._scene_hash();
    this._world.node.update_configuration_warnings();
    if (this._world.node.is_inside_tree())
      this._world.node.get_tree().call_group('_water_swimmers', 'update_configuration_warnings');
    // A world that has never had paint costs the editor nothing.
    if (this._world.state === null && this._world.settings.paint() === null) return;
    this._world.reset();
    if (settled) this._loop.settle();
    this._loop.look();
  }

  add_paint_layer(): void {
    const world: Node2D = this._world.node;
    if (this._world.settings.paint() !== null || !Engine.is_editor_hint()) return;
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

  // The paint tiles have one size and the user's another, so the layer is stretched to lie tile on tile.
  private _fit_paint_layer(grid: Transform2D): void {
    const layer: TileMapLayer | null = this._world.settings.paint();
    if (layer === null || layer.tile_set === null || this._world.settings.terrain_layers.has(layer)) return;
    const fitted: Transform2D = grid.scaled_local(
      gd.ops.div(gd.ops.mul(Vector2.ONE, this._world.settings.cells_per_tile), Vector2(layer.tile_set.tile_size)),
    );
    if (!layer.global_transform.is_equal_approx(fitted)) layer.global_transform = fitted;
  }

  // Layers do not signal their edits, and the editor's must get no script of ours.
  private _scene_hash(): int {
    const world: _Settings = this._world.settings;
    let sum: int = hash([world.get_instance_id(), world.liquids, world.reactions, world.terrain_layers.size()]);
    sum = hash([sum, _Warnings.of_swimmers(this._world.node)]);
    if (world.paint() !== null) sum = hash([sum, world.paint_layer!.tile_map_data]);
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
  /** Seconds between looks at the layers: soon enough to follow a brush, and rare enough for a large level. */
  export const INTERVAL: float = 0.2;
  export const PAINT_TILES: string = 'res://addons/water_world/paint/water_paint.tres';
}
