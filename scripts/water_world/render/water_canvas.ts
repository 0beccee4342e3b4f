import { _Simulation } from '../sim/simulation';
import { _LayerLink } from '../terrain/tiles/layer_link';
import { _Hollow } from '../terrain/hollow';
import { _DryMasks } from './dry_masks';
import { _Style } from './style';
import { _View } from './view';
import { _ViewAreas } from './view_areas';

/**
 * Draws a simulation, with one view for its own viewport and one for each that has a WaterView. Its own space is cell
 * space, so what it draws moves with the tiles and cannot lag behind the camera.
 */
export class _WaterCanvas extends Node2D {
  style: _Style = new _Style();
  /** The finest first. */
  views: _View[] = [];
  /** The time spent before drawing, waits for the worker apart. Whoever counts it clears it. */
  spent_usec: int = 0;
  /** The world's own list of dry zones. */
  hollows: _Hollow[] = [];

  private _sim: _Simulation | null = null;
  private _finish_step: Callable = Callable();
  // Whether a worker may be stepping.
  private _lent: boolean = false;
  private _layers: _LayerLink[] = [];
  private _cell_pixels: Vector2i = Vector2i(8, 8);
  private _had_hollows: boolean = false;
  private _fraction: float = 1.0;
  private _smooth_motion: boolean = true;
  private _clock: float = 0.0;
  private _rebuilt_by_lost_views: int = 0;
  // Whether the viewports that show the water may have changed since they were last looked for.
  private _seeking: boolean = true;
  private _ancestors: CanvasItem[] = [];
  private _grouped: boolean = false;
  // The layer that the cells move with, and where they are in its space.
  private _anchor: Node2D | null = null;
  private _in_anchor: Transform2D = Transform2D.IDENTITY;

  _init(): void {
    this.visibility_layer = _View.EVERY_LAYER;
    // After whatever moves the layer.
    this.process_physics_priority = _WaterCanvas.LAST;
    this.add_to_group(_WaterCanvas.CANVASES);
    this.style.changed.connect(this._restyle);
    this.style.set_look(null);
  }

  _enter_tree(): void {
    RenderingServer.frame_pre_draw.connect(this._before_drawing);
    this._ancestors.clear();
    let ancestor: CanvasItem | null = gd.as(this.get_parent(), CanvasItem);
    while (ancestor !== null) {
      this._ancestors.append(ancestor);
      ancestor = gd.as(ancestor.get_parent(), CanvasItem);
    }
    this._seeking = true;
  }

  _exit_tree(): void {
    RenderingServer.frame_pre_draw.disconnect(this._before_drawing);
  }

  _ready(): void {
    // A running clock would keep the editor redrawing.
    this.set_process(!Engine.is_editor_hint());
    this.set_physics_process(!Engine.is_editor_hint());
  }

  _process(delta: float): void {
    this._clock = fmod(this._clock + delta, _WaterCanvas.CLOCK_PERIOD);
    for (const view of this.views) view.advance(delta, this._clock);
  }

  // Godot interpolates this node as it does the layer, provided that both move in the same ticks.
  _physics_process(_delta: float): void {
    if (this.is_physics_interpolated_and_enabled() && is_instance_valid(this._anchor))
      this.global_transform = gd.ops.mul(this._anchor!.global_transform, this._in_anchor);
  }

  /** Puts the cells where `grid` says, to move with `anchor` if there is one. */
  place(grid: Transform2D, anchor: Node2D | null, at_once: boolean): void {
    if (grid.determinant() === 0.0) return;
    this.global_transform = grid;
    this._anchor = anchor;
    if (anchor !== null) this._in_anchor = gd.ops.mul(anchor.global_transform.affine_inverse(), grid);
    const glides: boolean = anchor === null || anchor.is_physics_interpolated();
    this.physics_interpolation_mode = glides ? Node.PHYSICS_INTERPOLATION_MODE_ON : Node.PHYSICS_INTERPOLATION_MODE_OFF;
    if (at_once) this.reset_physics_interpolation();
  }

  /** `finish_step` returns once no thread is stepping `sim`. It is called when a camera jumps while one may be. */
  attach(sim: _Simulation, finish_step: Callable): void {
    this._sim = sim;
    this._finish_step = finish_step;
    this._lent = false;
    for (const view of this.views) view.attach(sim);
  }

  /** How many times a chunk's mesh has been written. */
  meshes_rebuilt(): int {
    let count: int = this._rebuilt_by_lost_views;
    for (const view of this.views) count += view.shared.meshes.rebuilt;
    return count;
  }

  /**
   * `layers` are those whose see-through tiles have liquid drawn behind them. `cell_pixels` is
   * the art's pixels in a cell.
   */
  set_terrain(layers: _LayerLink[], cell_pixels: Vector2i): void {
    this._layers = layers;
    this._cell_pixels = cell_pixels;
    for (const view of this.views) this._give_terrain(view);
  }

  tiles_changed(cells: Rect2i): void {
    for (const view of this.views) view.shared.masks.forget(cells);
  }

  /**
   * Reads the simulation, which no worker may be stepping; `before_worker` says that one is about to. `changed` has the
   * keys of the chunks that changed, in `steps` steps or by edits. `fraction` is how far the time is from the last step
   * to the next: at 1 the liquid is drawn where it is.
   */
  show_liquid(changed: PackedInt64Array, steps: int, fraction: float, before_worker: boolean): void {
    this._lent = before_worker;
    const drawn: boolean = this.is_visible_in_tree();
    for (const view of this.views) {
      if (drawn) view.read(changed, steps);
      else view.forget_frame();
    }
    const shown: float = this._smooth_motion ? fraction : 1.0;
    if (shown === this._fraction) return;
    this._fraction = shown;
    for (const view of this.views) view.materials.set_step_fraction(shown);
  }

  /** Throws up droplets. `at` and `radius` are in cells, and `strength` is about 0 to 1. */
  splash(at: Vector2, radius: float, strength: float, liquid: int): void {
    if (this.style.look.get('droplets') === false) return;
    for (const view of this.views) {
      if (Rect2(view.window.cells).has_point(at)) view.splash(at, radius, strength, maxi(liquid, 0));
    }
  }

  /** Lets a few puffs rise from a point in cells. */
  steam(at: Vector2): void {
    if (this.style.look.get('steam') === false) return;
    for (const view of this.views) {
      if (!Rect2(view.window.cells).has_point(at)) continue;
      if (!view.steam.has_recent(at, _WaterCanvas.STEAM_SPACING, _WaterCanvas.STEAM_PAUSE))
        view.steam.add(at, 0.0, 1.0, 0);
      // Every viewport shows them.
      return;
    }
  }

  /** Lets so many cells of air rise from a point in cells. */
  bubble(at: Vector2, amount: float): void {
    for (const view of this.views) {
      if (!Rect2(view.window.cells).has_point(at)) continue;
      const large: boolean = amount > 1.0;
      if (!view.bubbles.has_recent(at, 1.0, large ? 0.05 : _WaterCanvas.BUBBLE_PAUSE))
        view.bubbles.add(
          at,
          clampf(amount * 0.1, _WaterCanvas.BUBBLE_PAUSE, 1.5),
          clampf(sqrt(amount) * 0.3, 0.1, 1.0),
          0,
        );
      return;
    }
  }

  /** For a WaterView that has come. */
  seek_viewports(): void {
    this._seeking = true;
  }

  // This is after every script and camera has had its turn.
  private _before_drawing(): void {
    if (this._sim === null || !this.is_visible_in_tree()) return;
    let start: int = Time.get_ticks_usec();
    if (this._seeking) this._match_viewports();
    this._follow_ancestors();
    const to_canvas: Transform2D = this.get_global_transform();
    let moved: boolean = false;
    for (const view of this.views) {
      if (view.follow_camera(to_canvas)) moved = true;
      // What comes into the margin can wait for the worker; what jumps onto the screen cannot.
      if (!view.behind || (this._lent && view.covers_screen())) continue;
      if (this._lent) {
        start -= Time.get_ticks_usec();
        this._finish_step.call();
        start += Time.get_ticks_usec();
        this._lent = false;
      }
      view.read(PackedInt64Array(), 0);
    }
    if (moved) _ViewAreas.share_out(this.views);
    if (this._had_hollows || !this.hollows.is_empty()) this._mask_hollows(to_canvas);
    this.spent_usec += Time.get_ticks_usec() - start;
  }

  private _mask_hollows(to_canvas: Transform2D): void {
    const polygons: PackedVector2Array[] = _DryMasks.polygons_of(this.hollows, to_canvas.affine_inverse());
    for (const view of this.views) view.shared.dry.cover(polygons);
    this._had_hollows = !this.hollows.is_empty();
  }

  private _match_viewports(): void {
    const wanted: Viewport[] = [this.get_viewport()!];
    const markers: Node[] = this.get_tree().get_nodes_in_group(_WaterCanvas.MARKERS);
    // Nothing tells when a viewport is given another World2D.
    this._seeking = !markers.is_empty();
    for (const marker of markers) {
      const other: Viewport = marker.get_viewport()!;
      if (!wanted.has(other) && other.find_world_2d()!.canvas === this.get_canvas()) wanted.append(other);
    }
    const deepest: Viewport = _WaterCanvas._deepest(wanted);
    const kept: _View[] = [];
    for (const view of this.views) {
      if (is_instance_valid(view.viewport) && wanted.has(view.viewport)) {
        wanted.erase(view.viewport);
        kept.append(view);
      } else {
        this._rebuilt_by_lost_views += view.shared.meshes.rebuilt;
        view.free();
      }
    }
    const lost_any: boolean = kept.size() < this.views.size();
    this.views = kept;
    for (const viewport of wanted) this._add_view(viewport);
    if (lost_any) _ViewAreas.share_out(this.views);
    for (const view of this.views) view.shared.draw_before(deepest);
  }

  private static _deepest(viewports: Viewport[]): Viewport {
    let deepest: Viewport = viewports[0];
    let most: int = 0;
    for (const viewport of viewports) {
      let depth: int = 0;
      let outer: Viewport = viewport;
      while (outer.get_parent() !== null) {
        outer = outer.get_parent()!.get_viewport()!;
        depth += 1;
      }
      if (depth > most) deepest = viewport;
      most = maxi(most, depth);
    }
    return deepest;
  }

  private _add_view(viewport: Viewport): void {
    const view: _View = _View.create(viewport);
    this.add_child(view);
    // Godot would leave the new items in no order until the next frame.
    for (const item of view.find_children('*', 'CanvasItem', true, false)) {
      RenderingServer.canvas_item_set_draw_index((item as CanvasItem).get_canvas_item(), item.get_index());
    }
    this.views.append(view);
    view.attach(this._sim!);
    view.materials.set_step_fraction(this._fraction);
    view.materials.set_clock(this._clock, true);
    this._give_terrain(view);
    this._style_view(view);
  }

  // Nothing tells when these properties change.
  private _follow_ancestors(): void {
    let grouped: boolean = false;
    for (const ancestor of this._ancestors) {
      if (ancestor.get_clip_children_mode() !== CanvasItem.CLIP_CHILDREN_DISABLED || ancestor instanceof CanvasGroup)
        grouped = true;
    }
    const lights: int = this._ancestors.is_empty() ? this.get_light_mask() : this._ancestors[0].get_light_mask();
    if (grouped === this._grouped && lights === this.get_light_mask()) return;
    this._grouped = grouped;
    this.light_mask = lights;
    this._restyle();
  }

  private _give_terrain(view: _View): void {
    view.shared.masks.set_layers(this._layers);
    view.window.cell_pixels = this._cell_pixels;
    view.refit();
  }

  private _restyle(): void {
    this._smooth_motion = this.style.look.get('smooth_motion') as boolean;
    for (const view of this.views) this._style_view(view);
  }

  private _style_view(view: _View): void {
    view.restyle(this.style);
    view.picture.set_grouped(this._grouped);
    view.picture.set_lights(this.light_mask);
    view.gases.set_lights(this.light_mask);
  }
}

export namespace _WaterCanvas {
  /** The groups of these nodes, and of the WaterViews. */
  export const CANVASES: string = '_water_canvases';
  export const MARKERS: string = '_water_views';
  /** The highest priority number, which is processed last. */
  export const LAST: int = 2147483647;
  /** Seconds after which the shaders' clock starts again, before a float grows too coarse for it. */
  export const CLOCK_PERIOD: float = 3600.0;
  /** No second burst of steam begins within this many cells and seconds of one. */
  export const STEAM_SPACING: float = 1.5;
  export const STEAM_PAUSE: float = 0.75;
  /** A steady leak of air is drawn as a burst in so many seconds. */
  export const BUBBLE_PAUSE: float = 0.35;
}
