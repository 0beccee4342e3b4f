import { _Checks } from './checks';

/**
 * What a [DentGround] is made of: how it gives way, and how it looks.
 *
 * The defaults are snow. The addon's [code]soils[/code] folder has presets for snow, mud and sand.
 */
@tool
@icon('res://addons/mesh_dent/icons/dent_soil.svg')
export class DentSoil extends Resource {
  /** The pressure that presses it in by 10 cm. Four times the pressure goes twice as deep. */
  // @gd.eval: @export_range(0.1, 10000.0, 0.1, "exp", "suffix:kPa")
  firmness: float = gd.getset({
    value: 10.0,
    get: null,
    set: (value: float): void => {
      if (!_Checks.in_range('DentSoil: firmness', value, 0.1, 10000.0)) return;
      this.firmness = value;
      this.emit_changed();
    },
  });
  /** The height of the rim beside a track, as a share of the track's depth. */
  // @gd.eval: @export_range(0.0, 1.0, 0.01)
  rim: float = gd.getset({
    value: 0.3,
    get: null,
    set: (value: float): void => {
      if (!_Checks.in_range('DentSoil: rim', value, 0.0, 1.0)) return;
      this.rim = value;
      this.emit_changed();
    },
  });

  /** The colour of the untouched surface. */
  // @gd.eval: @export_group("Look")
  // @gd.eval: @export_color_no_alpha
  color: Color = gd.getset({
    value: Color(0.9, 0.92, 0.96),
    get: null,
    set: (value: Color): void => {
      if (!DentSoil._is_color('color', value)) return;
      this.color = value;
      this.emit_changed();
    },
  });
  /** The colour of a deep track's floor. */
  // @gd.eval: @export_color_no_alpha
  track_color: Color = gd.getset({
    value: Color(0.62, 0.7, 0.84),
    get: null,
    set: (value: Color): void => {
      if (!DentSoil._is_color('track_color', value)) return;
      this.track_color = value;
      this.emit_changed();
    },
  });
  /** From 0, as wet mud shines, to 1. */
  // @gd.eval: @export_range(0.0, 1.0, 0.01)
  roughness: float = gd.getset({
    value: 0.8,
    get: null,
    set: (value: float): void => {
      if (!_Checks.in_range('DentSoil: roughness', value, 0.0, 1.0)) return;
      this.roughness = value;
      this.emit_changed();
    },
  });
  /** Multiplies both colours, repeated over the ground. */
  // @gd.eval: @export
  texture: Texture2D | null = gd.getset({
    value: null as Texture2D | null,
    get: null,
    set: (value: Texture2D | null): void => {
      this.texture = value;
      this.emit_changed();
    },
  });
  /** The width of one repeat of [member texture]. */
  // @gd.eval: @export_range(0.01, 100.0, 0.01, "or_greater", "suffix:m")
  texture_size: float = gd.getset({
    value: 2.0,
    get: null,
    set: (value: float): void => {
      if (!_Checks.in_range('DentSoil: texture_size', value, 0.01, 100000.0)) return;
      this.texture_size = value;
      this.emit_changed();
    },
  });
  /** Draws the ground in place of [code]shaders/ground.gdshader[/code]. Start from a copy of that. */
  // @gd.eval: @export
  shader: Shader | null = gd.getset({
    value: null as Shader | null,
    get: null,
    set: (value: Shader | null): void => {
      this.shader = value;
      this.emit_changed();
    },
  });

  _shader(): Shader {
    return this.shader === null ? (load('res://addons/mesh_dent/shaders/ground.gdshader') as Shader) : this.shader;
  }

  _uniforms(): Dictionary<string, unknown> {
    const uniforms: Dictionary<string, unknown> = Dictionary<string, unknown>();
    uniforms.set('color', this.color);
    uniforms.set('track_color', this.track_color);
    uniforms.set('roughness', this.roughness);
    uniforms.set('pattern', this.texture);
    uniforms.set('pattern_size', this.texture_size);
    return uniforms;
  }

  private static _is_color(what: string, value: Color): boolean {
    return _Checks.in_range(`DentSoil: the brightness of ${what}`, value.get_luminance(), 0.0);
  }
}
