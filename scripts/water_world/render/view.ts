import { _Frame } from '../sim/frame/frame';
import { _Liquids } from '../sim/liquids';
import { _Simulation } from '../sim/simulation';
import { _Bursts } from './bursts';
import { _FrameTextures } from './frame_textures';
import { _GasPicture } from './gas_picture';
import { _Materials } from './materials';
import { _Picture } from './picture';
import { _SharedViewport } from './shared_viewport';
import { _Style } from './style';
import { _ViewWindow } from './view_window';

/**
 * The water that one viewport's camera sees, in cell space: a frame of it, the shared viewport into which the GPU shapes
 * that, and the picture that draws it over the game.
 */
export class _View extends Node2D {
  viewport!: Viewport;
  window: _ViewWindow = new _ViewWindow();
  materials!: _Materials;
  shared!: _SharedViewport;
  picture!: _Picture;
  gases!: _GasPicture;
  splashes!: _Bursts;
  steam!: _Bursts;
  bubbles!: _Bursts;
  /** Whether the frame no longer suits the window, or the masks the tiles. */
  behind: boolean = false;

  private _frame: _Frame = null!;
  private _textures: _FrameTextures = new _FrameTextures();
  // The cells that the frame has, and should have.
  private _area: Rect2i = Rect2i();
  private _wanted: Rect2i = Rect2i();
  private _flying: boolean = false;
  private _gravity: float = 0.0;
  // What the window was last fitted to.
  private _to_screen: Transform2D = Transform2D();
  private _fitted: boolean = false;

  static create(seen_in: Viewport): _View {
    const view: _View = new _View();
    view.viewport = seen_in;
    view.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    view.materials = _Materials.create(view._textures);
    view.shared = _SharedViewport.create(view.materials);
    view.picture = _Picture.create(view.materials);
    view.add_child(view.shared);
    view.add_child(view.picture);
    view.gases = _GasPicture.create(view, view.materials);
    view.splashes = _Bursts.create(view.shared.droplets, view.materials.droplet, _View.DROPLETS, _View.SPLASH_SECONDS);
    view.steam = _Bursts.create(view, view.materials.steam, _View.PUFFS, _View.STEAM_SECONDS);
    view.bubbles = _Bursts.create(view, view.materials.bubble, _View.BUBBLES, _View.BUBBLE_SECONDS);
    // A child does not inherit view. With every layer, the world's own decides.
    view.propagate_call('set_visibility_layer', [_View.EVERY_LAYER]);
    view.visibility_changed.connect(view._update_activity);
    seen_in.size_changed.connect(view.refit);
    return view;
  }

  attach(sim: _Simulation): void {
    this._frame = _Frame.create(sim);
    this._area = Rect2i();
    this.shared.meshes.clear();
    this.shared.masks.attach(sim.grid);
    this.materials.set_frame(this._frame);
    this.window.cells = Rect2i();
    this._wanted = Rect2i();
    this.refit();
  }

  restyle(style: _Style): void {
    this.materials.apply(style.look, style.liquids);
    this.window.pixel_art = style.look.get('pixel_art') as boolean;
    this.window.depth_range = style.look.get('depth_range') as number;
    this.refit();
  }

  refit(): void {
    this._fitted = false;
  }

  /** `to_canvas` maps cells into the canvas. Returns whether the window moved. */
  follow_camera(to_canvas: Transform2D): boolean {
    // In its own viewport the water may be in a CanvasLayer, and the editor pans and zooms with the global transform.
    const camera: Transform2D =
      this.viewport === this.get_viewport() ? this.get_canvas_transform() : this.viewport.canvas_transform;
    const to_screen: Transform2D = gd.ops.mul(
      gd.ops.mul(this.viewport.get_global_canvas_transform(), camera),
      to_canvas,
    );
    if (this._fitted && to_screen === this._to_screen) return false;
    this._to_screen = to_screen;
    this._fitted = true;
    const pixel_scale: float = this.viewport.get_stretch_transform().get_scale().x;
    if (!this.window.fit(to_screen, this.viewport.get_visible_rect(), pixel_scale)) return false;
    const cells: Rect2 = Rect2(this.window.cells);
    this._wanted = this.window.chunks_for(this._frame.sim.grid.chunk_size, this._wanted);
    this.behind = this.behind || this._wanted !== this._area;
    this.shared.cover(this.window.cells, this.window.texels_per_cell);
    this.materials.set_window(cells.position, Vector2(this.window.texels_per_cell));
    return true;
  }

  /** Whether the frame has all that is on the screen, so that the rest can wait. */
  covers_screen(): boolean {
    return this._area.encloses(this.window.on_screen);
  }

  /** Reads the simulation. `changed` has the keys of the chunks that changed, in `steps` steps or by edits. */
  read(changed: PackedInt64Array, steps: int): void {
    const frame: _Frame = this._frame;
    if (!this._wanted.has_area()) return;
    if (this._wanted !== this._area) this._move_frame();
    this.behind = false;
    let remask: boolean = this.shared.masks.stale;
    if (frame.update(changed, steps)) {
      remask = this.shared.meshes.follow(frame, changed) || remask;
      this._textures.send(frame);
      if (frame.recut) this.materials.set_bounds(frame.sim.grid);
      if (this._flying || !frame.parcels.is_empty()) this._show_parcels();
      if (frame.gases_changed)
        this.gases.follow(frame, steps > 0 && steps <= _Liquids.TICK && !frame.moved && !Engine.is_editor_hint());
      if (frame.wet !== this.picture.visible) this._update_activity();
    }
    if (!remask) return;
    this.shared.masks.refresh(this.shared.meshes.shown);
    this.shared.update_gap_fill();
  }

  /** Lets go of the frame while nothing is drawn, so that no change need be followed. */
  forget_frame(): void {
    if (!this._area.has_area()) return;
    this._frame.cover(0, 0, 0, 0);
    this._area = Rect2i();
    this.behind = true;
  }

  splash(at: Vector2, radius: float, strength: float, liquid: int): void {
    this.splashes.add(at, radius, strength, liquid);
    this._update_activity();
  }

  /** `clock` is the shaders' time, in seconds. */
  advance(delta: float, clock: float): void {
    if (this.picture.is_visible()) this.materials.set_clock(clock, this._flying);
    if (this.gases.is_visible()) {
      this.materials.set_gas('clock', clock);
      this.gases.advance(delta / (_Liquids.TICK * this._frame.sim.step_seconds));
    }
    if (this.steam.quads.is_visible()) this.steam.advance(delta);
    if (this.bubbles.quads.is_visible()) this.bubbles.advance(delta);
    if (!this.splashes.quads.is_visible()) return;
    this.splashes.advance(delta);
    if (!this.splashes.quads.is_visible()) this._update_activity();
  }

  private _show_parcels(): void {
    this.shared.show_parcels(this._frame);
    if (this._flying === this._frame.parcels.is_empty()) this._update_activity();
    this._flying = !this._frame.parcels.is_empty();
    if (this._frame.reader.gravity() === this._gravity) return;
    this._gravity = this._frame.reader.gravity();
    this.materials.set_gravity(this._gravity);
  }

  private _move_frame(): void {
    this._area = this._wanted;
    this._frame.cover(this._area.position.x, this._area.position.y, this._area.size.x, this._area.size.y);
    this.materials.set_frame_area(this._area);
    this.splashes.quads.position = Vector2(this._area.position);
    this.steam.quads.position = Vector2(this._area.position);
    this.bubbles.quads.position = Vector2(this._area.position);
  }

  // With no liquid in view, nothing is drawn at all.
  private _update_activity(): void {
    this.picture.visible = (this._frame !== null && this._frame.wet) || this.splashes.quads.visible;
    this.shared.set_active(this.picture.is_visible_in_tree());
  }
}

export namespace _View {
  /** As in droplet.gdshader and steam.gdshader. */
  export const DROPLETS: int = 48;
  export const SPLASH_SECONDS: float = 0.8;
  export const PUFFS: int = 7;
  export const STEAM_SECONDS: float = 2.2;
  /** As in bubble.gdshader: a bubble's life, and the longest that a burst takes to set out. */
  export const BUBBLES: int = 40;
  export const BUBBLE_SECONDS: float = 4.0;
  /** All 32 visibility layers. */
  export const EVERY_LAYER: int = 4294967295;
}
