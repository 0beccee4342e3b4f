import { _ChunkStore } from '../../save/chunk_store';
import { _Patch } from '../../save/patch';
import { _Snapshot } from '../../save/snapshot';
import { _Layers } from '../../terrain/layers';
import { WaterLiquid } from '../water_liquid';
import { WaterWorld } from '../water_world';
import { _Checks } from './checks';
import { _Extent } from './extent';
import { _Mixture } from './mixture';
import { _State } from './state';

/** Makes a world's state from its settings, carrying over the liquid of the state before. */
export class _Builder extends RefCounted {
  /** Liquid 0 of a world that lists none. */
  plain_water: WaterLiquid = new WaterLiquid();
  barriers: Dictionary<int, Rect2i> = Dictionary<int, Rect2i>();
  /** Automatic bounds only grow: digging away the edge of a level must not cut off its water. */
  grown_bounds: Rect2i = Rect2i();
  private _world!: WaterWorld;

  static create(world: WaterWorld): _Builder {
    const builder: _Builder = new _Builder();
    builder._world = world;
    return builder;
  }

  mixture(): _Mixture {
    return _Mixture.of(this._world, this.plain_water);
  }

  /** A state with nothing loaded. */
  empty_state(liquids: _Mixture, layers: _Layers, bounds: Rect2i): _State {
    const state: _State = _State.create(this._world, liquids, layers, bounds);
    state.terrain.barriers = this.barriers;
    return state;
  }

  build(before: _State | null): _State {
    const world: WaterWorld = this._world;
    const liquids: _Mixture = this.mixture();
    if (!Engine.is_editor_hint() && (before === null || before.mixture.problems !== liquids.problems)) {
      for (const problem of liquids.problems) _Checks.fail(problem);
    }
    const snapshot: _Snapshot = before === null ? new _Snapshot() : before.capture(false);
    if (before !== null) before.close();
    const layers: _Layers = this.link_layers();
    const state: _State = this.empty_state(liquids, layers, this._bounds(layers, before));
    const numbers: PackedInt32Array = before === null ? PackedInt32Array() : liquids.numbers_after(before.mixture);
    const amount: float = snapshot.store.total();
    const keys: PackedInt64Array = _Builder.convert(
      snapshot,
      snapshot.loaded,
      snapshot.store.size,
      world.chunk_size,
      numbers,
    );
    const dropped: float = amount - snapshot.store.total();
    if (dropped > 0.0) push_warning(`WaterWorld: ${dropped} of a liquid that is no longer in Liquids was removed.`);
    if (before !== null) state.carried = before.accounts();
    state.carry('removed', dropped);
    state.carry('drained', _Builder.clip(snapshot.store, state.terrain.area));
    state.restore(snapshot, keys);
    return state;
  }

  /** Brings a snapshot to a chunk size and a list of liquids. Returns the new keys of the chunks that `keys` name. */
  static convert(
    snapshot: _Snapshot,
    keys: PackedInt64Array,
    key_size: int,
    size: int,
    numbers: PackedInt32Array,
  ): PackedInt64Array {
    if (!_ChunkStore.keeps_numbers(numbers)) snapshot.solver = PackedByteArray();
    snapshot.store = snapshot.store.converted(size, numbers);
    const converted: PackedInt64Array = PackedInt64Array();
    for (const key of keys) converted.append_array(snapshot.store.keys_under(key, key_size));
    return converted;
  }

  static clip(store: _ChunkStore, area: Rect2i): float {
    return store.clip(area.position.x, area.position.y, area.end.x, area.end.y);
  }

  link_layers(): _Layers {
    const world: WaterWorld = this._world;
    const list: TileMapLayer[] = [];
    let placement: int = -1;
    for (const index of range(mini(world.terrain_layers.size(), _Patch.MAX_LAYERS - 1))) {
      const present: boolean = is_instance_valid(world.terrain_layers[index]) && !list.has(world.terrain_layers[index]);
      list.resize(index + 1);
      if (present) list[index] = world.terrain_layers[index];
      if (present && placement < 0) placement = index;
    }
    if (world.terrain_layers.size() >= _Patch.MAX_LAYERS)
      _Checks.fail(`Only the first ${list.size()} terrain layers are used.`);
    if (is_instance_valid(world.placement_layer)) {
      if (!list.has(world.placement_layer!)) list.append(world.placement_layer!);
      placement = list.find(world.placement_layer!);
    }
    const layers: _Layers = new _Layers();
    layers.fallback = world;
    layers.tile_size = world.cell_size;
    layers.collision_mask = world.collision_mask;
    layers.blocking_data = world.blocking_data;
    layers.indestructible_data = world.indestructible_data;
    layers.placement = Engine.is_editor_hint() ? -1 : placement;
    layers.link(list);
    return layers;
  }

  /** The automatic bounds that the tiles and the painted water now call for. */
  bounds_around(layers: _Layers): Rect2i {
    let used: Rect2i = layers.used_area();
    if (is_instance_valid(this._world.paint_layer))
      used = _Extent.joined(used, this._world.paint_layer!.get_used_rect());
    if (!used.has_area() || (this.grown_bounds.has_area() && this.grown_bounds.encloses(used)))
      return this.grown_bounds;
    const around: Rect2i = used.grow(layers.reach).grow_individual(0, _Extent.HEADROOM, 0, 0);
    return _Extent.within(_Extent.joined(this.grown_bounds, around), _Extent.everywhere());
  }

  private _bounds(layers: _Layers, before: _State | null): Rect2i {
    const chosen: Rect2i = this._world.bounds;
    if (_State.is_streamed(this._world)) return chosen.has_area() ? chosen : Rect2i();
    const bounds: Rect2i = chosen.has_area() ? chosen : this.bounds_around(layers);
    if (!chosen.has_area()) this.grown_bounds = bounds;
    if (!_Extent.is_too_large(bounds)) return bounds;
    if (!Engine.is_editor_hint()) _Checks.fail(_Checks.too_large(bounds));
    return before === null || _Extent.is_too_large(before.bounds) ? Rect2i() : before.bounds;
  }
}
