import { _Simulation } from '../sim/simulation';
import { _Bursts } from './bursts';
import { _ChunkMeshes } from './chunk_meshes';
import { _Materials } from './materials';
import { _MeshBuilder } from './mesh_builder';
import { _Picture } from './picture';
import { _SharedViewport } from './shared_viewport';
import { _Style } from './style';
import { _ViewWindow } from './view_window';

/**
 * Draws a simulation: changed chunks, then meshes, then the shared viewport, then the shaders that draw that over the
 * game. Its own space is cell space, so what it draws moves with the tiles and cannot lag behind the camera.
 */
export class _WaterView extends Node2D {
  /** How many times a chunk's mesh has been rewritten. */
  meshes_rebuilt: int = 0;
  /** The time spent before drawing, waits for the worker apart. Whoever reports it clears it. */
  spent_usec: int = 0;
  style: _Style = new _Style();

  private _materials: _Materials = new _Materials();
  private _shared: _SharedViewport = _SharedViewport.create(this._materials);
  private _meshes: _ChunkMeshes = this._shared.meshes;
  private _window: _ViewWindow = new _ViewWindow();
  private _picture: _Picture = _Picture.create(this._materials);
  private _splashes: _Bursts = new _Bursts();
  private _steam: _Bursts = new _Bursts();

  private _finish_step: Callable = Callable();
  private _smooth_motion: boolean = true;
  private _fraction: float = 1.0;
  private _stamp: int = 0;
  private _clock: float = 0.0;
  // Whether there is nothing to do until something changes, which keeps a still frame cheap.
  private _resting: boolean = false;
  // Whether a worker may be using the builder and the simulation.
  private _lent: boolean = false;
  private _camera_moved: boolean = false;
  private _splashing: boolean = false;
  // What the window was last fitted to.
  private _to_screen: Transform2D = Transform2D();
  private _screen: Rect2 = Rect2();

  _init(): void {
    this.add_child(this._shared);
    this.add_child(this._picture);
    this.add_child(this._steam);
    this._shared.droplets.add_child(this._splashes);
    this._splashes.material = this._materials.droplet;
    this._steam.material = this._materials.steam;
    // It is placed from frame to frame, not from one physics tick to the next.
    this.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    this.style.changed.connect(this._restyle);
    this.style.set_look(null);
  }

  _enter_tree(): void {
    RenderingServer.frame_pre_draw.connect(this._before_drawing);
    this.get_viewport()!.size_changed.connect(this._refit);
    this._refit();
  }

  _exit_tree(): void {
    RenderingServer.frame_pre_draw.disconnect(this._before_drawing);
    this.get_viewport()!.size_changed.disconnect(this._refit);
  }

  _ready(): void {
    // A running clock would keep the editor redrawing.
    this.set_process(!Engine.is_editor_hint());
    this.visibility_changed.connect(this._on_visibility_changed);
  }

  _process(delta: float): void {
    this._clock += delta;
    if (this._picture.visible) this._materials.set_clock(fmod(this._clock, _WaterView.CLOCK_PERIOD));
    if (this._splashing && !this._splashes.is_busy(this._clock)) {
      this._splashing = false;
      this._update_activity();
    }
  }

  /** `finish_step` returns once no thread is stepping `sim`. It is called when the camera jumps after `lend`. */
  attach(sim: _Simulation, finish_step: Callable): void {
    this._resting = false;
    this._lent = false;
    this._finish_step = finish_step;
    this._meshes.attach(sim);
    this._shared.masks.attach(sim.grid);
    this._materials.chunk.set_shader_parameter('chunk_size', sim.grid.chunk_size);
    this._refit();
  }

  /** `tile_size` is the art's pixels in a cell. */
  set_grid(cell_to_global: Transform2D, tile_size: Vector2i): void {
    if (cell_to_global === this.global_transform && tile_size === this._window.tile_size) return;
    if (cell_to_global.determinant() === 0.0) return;
    this.global_transform = cell_to_global;
    this._window.tile_size = tile_size;
    this._materials.set_grid(cell_to_global);
    this._screen = Rect2();
  }

  /** The layers whose see-through tiles have liquid drawn behind them. */
  set_terrain_layers(layers: TileMapLayer[]): void {
    this._shared.masks.set_layers(layers);
    this._resting = false;
  }

  tiles_changed(cells: Rect2i): void {
    this._shared.masks.forget(cells);
    this._resting = false;
  }

  /** Reads the simulation. `changed` holds the keys of the chunks that changed, in `steps_done` steps or by edits. */
  sync(changed: PackedInt64Array, steps_done: int): void {
    if (this._resting && changed.is_empty() && !this._camera_moved) return;
    this.lend(INF).update(changed, steps_done);
    this.present();
  }

  /** Hands out the half of `sync` that any one thread may do, until `present`. See the builder's `deadline`. */
  lend(deadline: float): _MeshBuilder {
    if (this._camera_moved) this._follow_window();
    this._meshes.builder.enabled = this.is_visible_in_tree();
    this._meshes.builder.deadline = deadline;
    this._lent = true;
    this._resting = false;
    return this._meshes.builder;
  }

  /** Shows what has been built. No thread may be stepping or building. */
  present(): void {
    this._lent = false;
    this._meshes.upload();
    this.meshes_rebuilt = this._meshes.rebuilt;
    if (this._stamp !== this._meshes.builder.reader.stamp) {
      this._stamp = this._meshes.builder.reader.stamp;
      this._materials.chunk.set_shader_parameter('stamp', this._stamp);
    }
    if (this._is_outdated() && this.is_visible_in_tree()) {
      this._meshes.wet_changed = false;
      this._shared.masks.refresh(this._meshes.wet);
      this._shared.update_gap_fill();
      this._update_activity();
    }
    this._resting = this._meshes.builder.is_at_rest() && !this._is_outdated();
  }

  /** How far the time is from the last step to the next, from 0 to 1. At 1 the liquid is drawn where it is. */
  set_step_fraction(fraction: float): void {
    // Until the next step has been seen, as when it is still on a worker, going back would undo the last one.
    const stepped: boolean = this._meshes.builder.stepped;
    const shown: float = this._smooth_motion && (stepped || fraction >= this._fraction) ? fraction : 1.0;
    this._meshes.builder.stepped = false;
    if (shown === this._fraction) return;
    this._fraction = shown;
    this._materials.chunk.set_shader_parameter('step_fraction', shown);
  }

  /** Throws up droplets. `at` and `radius` are in cells, and `strength` is about 0 to 1. */
  splash(at: Vector2, radius: float, strength: float, liquid: int): void {
    if (this.style.look.get('droplets') === false || !Rect2(this._window.cells).has_point(at)) return;
    this._splashes.splash(at, radius, strength, maxi(liquid, 0), this._clock);
    this._splashing = true;
    this._update_activity();
  }

  /** Lets a few puffs rise from a point in cells. */
  steam(at: Vector2): void {
    if (this.style.look.get('steam') === true && Rect2(this._window.cells).has_point(at))
      this._steam.steam(at, this._clock);
  }

  /** Fits the shared viewport to the camera. This runs by itself before each frame is drawn. */
  follow_camera(): void {
    const viewport: Viewport = this.get_viewport()!;
    // The editor pans and zooms with the global canvas transform.
    const to_screen: Transform2D = gd.ops.mul(
      viewport.global_canvas_transform,
      this.get_global_transform_with_canvas(),
    );
    if (to_screen === this._to_screen && this._screen.has_area()) return;
    this._to_screen = to_screen;
    this._screen = viewport.get_visible_rect();
    if (this._window.fit(to_screen, this._screen, viewport.get_stretch_transform().get_scale().x)) this._move_window();
    this._camera_moved = true;
  }

  // This is after every script and camera has had its turn.
  private _before_drawing(): void {
    if (this._meshes.builder === null || !this.is_visible_in_tree()) return;
    const start: int = Time.get_ticks_usec();
    this._catch_up();
    this.spent_usec += Time.get_ticks_usec() - start;
  }

  private _catch_up(): void {
    this.follow_camera();
    if (this._lent) {
      // What comes into the margin can wait for the worker; what jumps onto the screen cannot.
      if (this._meshes.covers(this._window.on_screen)) return;
      this.spent_usec += Time.get_ticks_usec();
      this._finish_step.call();
      this.spent_usec -= Time.get_ticks_usec();
      this.present();
    }
    if (this._camera_moved) this._follow_window();
    if (this._resting || !(this._meshes.builder.is_behind() || this._is_outdated())) return;
    this.lend(INF).build();
    this.present();
  }

  // Whether the masks, or which viewports are drawn, no longer suit the wet chunks.
  private _is_outdated(): boolean {
    return this._meshes.wet_changed || this._shared.masks.stale;
  }

  private _follow_window(): void {
    this._camera_moved = false;
    this._meshes.upload();
    this._meshes.look_at_cells(this._window.cells, this._window.on_screen);
    if (this._meshes.builder.is_behind() || this._is_outdated()) this._resting = false;
  }

  private _move_window(): void {
    const cells: Rect2 = Rect2(this._window.cells);
    this._shared.cover(this._window.cells, this._window.texels_per_cell);
    this._materials.set_window(cells.position, Vector2(this._window.texels_per_cell));
    const parent: CanvasItem | null = gd.as(this.get_parent(), CanvasItem);
    this._picture.cover(cells, parent === null ? this.light_mask : parent.light_mask);
  }

  // With no liquid in view, nothing is drawn at all.
  private _update_activity(): void {
    this._picture.visible = this._splashing || !this._meshes.wet.is_empty();
    this._shared.set_active(this._picture.is_visible_in_tree());
  }

  private _on_visibility_changed(): void {
    this._shared.set_active(this._picture.visible && this.is_visible_in_tree());
  }

  private _refit(): void {
    this._screen = Rect2();
    this._window.cells = Rect2i();
    this._camera_moved = false;
  }

  private _restyle(): void {
    const look: Resource = this.style.look;
    this._materials.apply(look, this.style.liquids);
    this._picture.behind!.visible = this._materials.reads_screen;
    this._smooth_motion = look.get('smooth_motion') as boolean;
    this._window.pixel_art = look.get('pixel_art') as boolean;
    this._window.depth_range = look.get('depth_range') as number;
    this._screen = Rect2();
  }
}

export namespace _WaterView {
  /** Seconds after which the shaders' clock starts again, before a float grows too coarse for it. */
  export const CLOCK_PERIOD: float = 3600.0;
}
