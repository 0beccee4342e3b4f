import { _Frame } from '../sim/frame/frame';
import { _Grid } from '../sim/grid';
import { _Liquids } from '../sim/liquids';
import { _FrameTextures } from './frame_textures';

/** The materials of one view, in the order of their passes. Each shader declares the parameters that it reads. */
export class _Materials extends RefCounted {
  density: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/density.gdshader'));
  droplet: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/droplet.gdshader'));
  stream: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/stream.gdshader'));
  spray: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/spray.gdshader'));
  chunk: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/chunk.gdshader'));
  mask: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/tile_mask.gdshader'));
  gap_fill: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/gap_fill.gdshader'));
  dry: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/dry.gdshader'));
  field: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/field.gdshader'));
  behind: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/behind.gdshader'));
  behind_blind: ShaderMaterial = _Materials._make(
    preload('res://addons/water_world/shaders/internal/behind_blind.gdshader'),
  );
  water: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/water.gdshader'));
  steam: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/steam.gdshader'));
  bubble: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/bubble.gdshader'));
  gas: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/gas.gdshader'));
  flame: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/flame.gdshader'));
  /** Those that draw the shared viewport over the game. */
  on_screen: ShaderMaterial[] = [this.behind, this.behind_blind, this.water];
  behind_in_use: ShaderMaterial = this.behind;
  /** Whether the look and the liquids change what is drawn before the water. */
  affects_behind: boolean = true;

  private _bounds: Vector4i = Vector4i();
  private _usual_shader: Shader | null = this.water.shader;
  private _shaping: ShaderMaterial[] = [this.density, this.stream, this.spray, this.chunk];
  private _frame_readers: ShaderMaterial[] = [
    this.density,
    this.stream,
    this.spray,
    this.chunk,
    this.droplet,
    this.gap_fill,
    this.field,
    this.steam,
    this.bubble,
    this.gas,
    this.flame,
  ];
  private _all: ShaderMaterial[] = [];

  static create(textures: _FrameTextures): _Materials {
    const materials: _Materials = new _Materials();
    materials._all.append_array(materials._frame_readers);
    materials._all.append_array(materials.on_screen);
    _Materials._pass(materials._frame_readers, 'frame_liquid', textures.liquid.texture);
    _Materials._pass(materials._frame_readers, 'frame_rock', textures.rock.texture);
    return materials;
  }

  /** Takes up what stays the same while a frame's liquid moves. */
  set_frame(frame: _Frame): void {
    const ranks: PackedInt32Array = PackedInt32Array();
    for (const liquid of range(_Liquids.MAX_COUNT)) ranks.append(frame.sim.liquids.order.find(liquid));
    this.chunk.set_shader_parameter('ranks', ranks);
    this.chunk.set_shader_parameter('liquid_count', frame.sim.liquids.count);
    const gases: PackedInt32Array = frame.sim.liquids.gases.duplicate();
    this.set_gas('gas_count', gases.size());
    gases.resize(_Liquids.MAX_COUNT);
    this.set_gas('gas_liquids', gases);
    this.chunk.set_shader_parameter('tilts', frame.reader.tilts);
    _Materials._pass(this._shaping, 'glides', frame.reader.glides);
    _Materials._pass(this._frame_readers, 'chunk_shift', frame.sim.grid.shift);
  }

  set_bounds(grid: _Grid): void {
    const bounds: Vector4i = Vector4i(grid.left, grid.top, grid.right, grid.bottom);
    if (bounds !== this._bounds) _Materials._pass(this._frame_readers, 'bounds', bounds);
    this._bounds = bounds;
  }

  set_frame_area(cells: Rect2i): void {
    _Materials._pass(
      this._frame_readers,
      'frame_area',
      Vector4i(cells.position.x, cells.position.y, cells.size.x, cells.size.y),
    );
  }

  set_window(origin: Vector2, texels_per_cell: Vector2): void {
    _Materials._pass(this._all, 'window_origin', origin);
    _Materials._pass(this._all, 'texels_per_cell', texels_per_cell);
  }

  /** This is paid in every frame, so it leaves out what is not being drawn. */
  set_clock(seconds: float, any_parcels: boolean): void {
    this.chunk.set_shader_parameter('clock', seconds);
    this.water.set_shader_parameter('clock', seconds);
    this.behind_in_use.set_shader_parameter('clock', seconds);
    if (any_parcels) this.spray.set_shader_parameter('clock', seconds);
  }

  set_gas(parameter: string, value: Variant): void {
    this.gas.set_shader_parameter(parameter, value);
    this.flame.set_shader_parameter(parameter, value);
  }

  set_gravity(gravity: float): void {
    _Materials._pass(this._shaping, 'gravity', gravity);
  }

  set_step_fraction(fraction: float): void {
    _Materials._pass(this._shaping, 'step_fraction', fraction);
  }

  /** Takes up a WaterLook and a list of WaterLiquids. */
  apply(look: Resource, liquids: Resource[]): void {
    const custom: Shader | null = look.get('shader') as Shader;
    this.water.shader = custom === null ? this._usual_shader : custom;
    let any_glow: boolean = false;
    for (const liquid of liquids) {
      if (liquid.get('glow') !== 0.0 && look.get('glow') !== 0.0 && liquid.get('is_gas') !== true) any_glow = true;
    }
    for (const setting of _Materials.SETTINGS) _Materials._pass(this._all, setting, look.get(setting) as Variant);
    _Materials._pass(this._all, 'surface_colors', _Materials._palette(liquids, 'surface_color', 'glow'));
    _Materials._pass(this._all, 'shallow_colors', _Materials._palette(liquids, 'shallow_color', 'opacity'));
    _Materials._pass(this._all, 'deep_colors', _Materials._palette(liquids, 'deep_color', 'viscosity'));
    _Materials._pass(this._all, 'any_glow', any_glow);
    this.affects_behind = any_glow;
    for (const setting of _Materials.SCREEN_SETTINGS)
      this.affects_behind = this.affects_behind || look.get(setting) !== 0.0;
  }

  private static _pass(materials: ShaderMaterial[], parameter: string, value: Variant): void {
    for (const material of materials) material.set_shader_parameter(parameter, value);
  }

  private static _palette(liquids: Resource[], color_name: string, alpha_name: string): PackedColorArray {
    const colors: PackedColorArray = PackedColorArray();
    for (const liquid of liquids) {
      colors.append(Color(liquid.get(color_name) as Color, liquid.get(alpha_name) as number));
    }
    colors.resize(_Liquids.MAX_COUNT);
    return colors;
  }

  private static _make(shader: Shader): ShaderMaterial {
    const material: ShaderMaterial = new ShaderMaterial();
    material.shader = shader;
    return material;
  }
}

export namespace _Materials {
  export const SCREEN_SETTINGS: string[] = ['wall_shadow', 'tint', 'refraction', 'reflection'];
  /** The properties of a look that are shader parameters of the same name. */
  export const SETTINGS: string[] = [
    'pixel_art',
    'line_width',
    'depth_range',
    'wall_shadow',
    'edge_light',
    'ripples',
    'shimmer',
    'foam',
    'droplets',
    'tint',
    'refraction',
    'reflection',
    'glow',
  ];
}
