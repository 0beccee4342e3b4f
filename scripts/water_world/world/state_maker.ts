import { _Patch } from '../save/patch';
import { _Barrier } from '../terrain/barrier';
import { _Extent } from '../terrain/extent';
import { _Layers } from '../terrain/tiles/layers';
import { _AreaChecks } from './area_checks';
import { _Checks } from './checks';
import { _LiquidSet } from './liquid_set';
import { _Settings } from './settings';
import { _State } from './state';

/** Makes the empty state that the settings call for, and keeps what outlasts a state: barriers and automatic bounds. */
export class _StateMaker extends RefCounted {
  barriers: Dictionary<int, _Barrier> = Dictionary<int, _Barrier>();
  /** Automatic bounds only grow: digging away the edge of a level must not cut off its water. */
  grown_bounds: Rect2i = Rect2i();
  // The automatic bounds that were last refused, so that one stray tile gives one error.
  private _refused: Rect2i = Rect2i();

  /** `node` gives the grid where there is no layer. Automatic bounds become `saved`, if that has an area. */
  make(settings: _Settings, liquids: _LiquidSet, node: Node2D, saved: Rect2i): _State {
    const layers: _Layers = _StateMaker._link_layers(settings, node);
    let bounds: Rect2i = settings.bounds.has_area() ? settings.bounds : Rect2i();
    if (settings.has_automatic_bounds()) {
      this.grown_bounds = saved.has_area() ? saved : this.bounds_around(layers, settings.paint());
      bounds = this.grown_bounds;
    }
    const state: _State = _State.create(settings, liquids, layers, bounds);
    state.terrain.barriers = this.barriers;
    return state;
  }

  /** The automatic bounds that the tiles and the painted water now call for; the present ones if those are too large. */
  bounds_around(layers: _Layers, paint: TileMapLayer | null): Rect2i {
    const painted: Rect2i = paint === null ? Rect2i() : paint.get_used_rect();
    const used: Rect2i = _Extent.joined(layers.used_area(), _Extent.scaled(painted, layers.per_tile));
    if (!used.has_area() || (this.grown_bounds.has_area() && this.grown_bounds.encloses(used)))
      return this.grown_bounds;
    const around: Rect2i = used.grow(layers.overhang).grow_individual(0, _Extent.HEADROOM * layers.per_tile, 0, 0);
    const wanted: Rect2i = _Extent.within(_Extent.joined(this.grown_bounds, around), _Extent.everywhere());
    if (!_Extent.is_too_large(wanted)) return wanted;
    if (wanted !== this._refused && !Engine.is_editor_hint()) _Checks.fail(_AreaChecks.too_large(wanted));
    this._refused = wanted;
    return this.grown_bounds;
  }

  private static _link_layers(settings: _Settings, node: Node2D): _Layers {
    const given: TileMapLayer[] = settings.terrain_layers;
    const list: TileMapLayer[] = [];
    let placement: int = -1;
    for (const index of range(mini(given.size(), _Patch.MAX_LAYERS - 1))) {
      const present: boolean = is_instance_valid(given[index]) && !list.has(given[index]);
      list.resize(index + 1);
      if (present) list[index] = given[index];
      if (present && placement < 0) placement = index;
    }
    if (given.size() >= _Patch.MAX_LAYERS) _Checks.fail(`Only the first ${list.size()} terrain layers are used.`);
    if (is_instance_valid(settings.placement_layer)) {
      if (!list.has(settings.placement_layer!)) list.append(settings.placement_layer!);
      placement = list.find(settings.placement_layer!);
    }
    const layers: _Layers = new _Layers();
    layers.fallback = node;
    layers.per_tile = settings.cells_per_tile;
    layers.tile_size = gd.ops.mul(settings.cell_size, settings.cells_per_tile) as Vector2i;
    layers.collision_mask = settings.collision_mask;
    layers.blocking_data = settings.blocking_data;
    layers.indestructible_data = settings.indestructible_data;
    layers.placement = Engine.is_editor_hint() ? -1 : placement;
    layers.link(list);
    return layers;
  }
}
