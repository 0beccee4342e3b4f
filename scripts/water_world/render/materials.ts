import { _Liquids } from '../sim/liquids';

/** The materials of one view. They share their parameters: each shader declares those that it reads. */
export class _Materials extends RefCounted {
  chunk: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/chunk.gdshader'));
  droplet: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/droplet.gdshader'));
  mask: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/tile_mask.gdshader'));
  gap_fill: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/gap_fill.gdshader'));
  field: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/field.gdshader'));
  behind: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/behind.gdshader'));
  steam: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/internal/steam.gdshader'));
  water: ShaderMaterial = _Materials._make(preload('res://addons/water_world/shaders/water.gdshader'));
  /** Whether the look and the liquids need a copy of the screen. */
  reads_screen: boolean = true;

  private _usual_shader: Shader | null = this.water.shader;
  private _all: ShaderMaterial[] = [
    this.chunk,
    this.droplet,
    this.gap_fill,
    this.field,
    this.behind,
    this.steam,
    this.water,
  ];

  set_window(origin: Vector2, texels_per_cell: Vector2): void {
    for (const material of this._all) {
      material.set_shader_parameter('window_origin', origin);
      material.set_shader_parameter('texels_per_cell', texels_per_cell);
    }
  }

  set_grid(cell_to_global: Transform2D): void {
    const to_cells: Transform2D = cell_to_global.affine_inverse();
    this.steam.set_shader_parameter('canvas_axes', Vector4(to_cells.x.x, to_cells.x.y, to_cells.y.x, to_cells.y.y));
    this.steam.set_shader_parameter('canvas_origin', to_cells.origin);
  }

  set_clock(seconds: float): void {
    this.chunk.set_shader_parameter('clock', seconds);
    this.behind.set_shader_parameter('clock', seconds);
    this.water.set_shader_parameter('clock', seconds);
  }

  /** Takes up a WaterLook and a list of WaterLiquids. */
  apply(look: Resource, liquids: Resource[]): void {
    const custom: Shader | null = look.get('shader') as Shader;
    this.water.shader = custom === null ? this._usual_shader : custom;
    let any_glow: boolean = false;
    for (const liquid of liquids) any_glow = any_glow || (liquid.get('glow') !== 0.0 && look.get('glow') !== 0.0);
    for (const material of this._all) {
      for (const setting of _Materials.SETTINGS) material.set_shader_parameter(setting, look.get(setting));
      material.set_shader_parameter('surface_colors', _Materials._palette(liquids, 'surface_color', 'glow'));
      material.set_shader_parameter('shallow_colors', _Materials._palette(liquids, 'shallow_color', 'opacity'));
      material.set_shader_parameter('deep_colors', _Materials._palette(liquids, 'deep_color', 'viscosity'));
      material.set_shader_parameter('any_glow', any_glow);
    }
    this.reads_screen = any_glow;
    for (const setting of _Materials.SCREEN_SETTINGS)
      this.reads_screen = this.reads_screen || look.get(setting) !== 0.0;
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
