import { _Checks } from '../world/checks';

/**
 * How a [WaterWorld] draws its liquids. Their colours are in each [WaterLiquid].
 *
 * Give one to [member WaterWorld.look]. Two presets are in [code]res://addons/water_world/looks[/code]. Every effect
 * can be turned off, and none changes the simulation or keeps resting water awake.
 */
@tool
@icon('res://addons/water_world/icons/water_look.svg')
export class WaterLook extends Resource {
  /** Keeps the water to the tiles' own pixels, in a few dithered shades. Off, it is smooth, which suits large tiles. */
  // @gd.eval: @export
  pixel_art: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      this.pixel_art = value;
      this.emit_changed();
    },
  });

  /** The width of the light line along the surface, in cells. 0 removes it. */
  // @gd.eval: @export_range(0, 0.5, 0.005)
  line_width: float = gd.getset({
    value: 0.125,
    get: null,
    set: (value: float): void => {
      this.line_width = _Checks.clamped('line_width', value, 0.0, 0.5, this.line_width);
      this.emit_changed();
    },
  });

  /** How many cells below the surface a liquid reaches its deep colour. */
  // @gd.eval: @export_range(2, 24, 0.5)
  depth_range: float = gd.getset({
    value: 10.0,
    get: null,
    set: (value: float): void => {
      this.depth_range = _Checks.clamped('depth_range', value, 2.0, 24.0, this.depth_range);
      this.emit_changed();
    },
  });

  /** How dark the soft shadow on the wall near the water is. A pale sky takes little of it. 0 removes it. */
  // @gd.eval: @export_range(0, 1, 0.01)
  wall_shadow: float = gd.getset({
    value: 0.3,
    get: null,
    set: (value: float): void => {
      this.wall_shadow = _Checks.clamped('wall_shadow', value, 0.0, 1.0, this.wall_shadow);
      this.emit_changed();
    },
  });

  /** How strongly a [Light2D] gives the surface line its own colour. At 0 it only brightens the water. */
  // @gd.eval: @export_range(0, 4, 0.01)
  edge_light: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      this.edge_light = _Checks.clamped('edge_light', value, 0.0, 4.0, this.edge_light);
      this.emit_changed();
    },
  });

  /**
   * Draws the water in place of [code]res://addons/water_world/shaders/water.gdshader[/code]. Start from a copy of
   * that.
   */
  // @gd.eval: @export
  shader: Shader | null = gd.getset<Shader | null>({
    value: null,
    get: null,
    set: (value: Shader | null): void => {
      this.shader = value;
      this.emit_changed();
    },
  });

  /** Moves the surface between steps, so that it is smooth at any frame rate. It is then drawn up to one step late. */
  // @gd.eval: @export_group("Motion")
  // @gd.eval: @export
  smooth_motion: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      this.smooth_motion = value;
      this.emit_changed();
    },
  });

  /** The height of the small ripples on a surface. 0 leaves it flat. */
  // @gd.eval: @export_range(0, 3, 0.01)
  ripples: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      this.ripples = _Checks.clamped('ripples', value, 0.0, 3.0, this.ripples);
      this.emit_changed();
    },
  });

  /**
   * The strength of the glints and shafts of light in clear liquids, and of the veins in glowing ones. 0 removes them.
   */
  // @gd.eval: @export_range(0, 2, 0.01)
  shimmer: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      this.shimmer = _Checks.clamped('shimmer', value, 0.0, 2.0, this.shimmer);
      this.emit_changed();
    },
  });

  /** How much foam there is where liquid runs fast or lands. 0 removes it. */
  // @gd.eval: @export_range(0, 2, 0.01)
  foam: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      this.foam = _Checks.clamped('foam', value, 0.0, 2.0, this.foam);
      this.emit_changed();
    },
  });

  /** Throws up droplets from a splash and from the foot of a fall. */
  // @gd.eval: @export
  droplets: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      this.droplets = value;
      this.emit_changed();
    },
  });

  /** Lets steam rise from a [WaterReaction] that asks for it. */
  // @gd.eval: @export
  steam: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      this.steam = value;
      this.emit_changed();
    },
  });

  /** How strongly a liquid colours what is behind it. 0 leaves only its [member WaterLiquid.opacity]. */
  // @gd.eval: @export_group("Surroundings")
  // @gd.eval: @export_range(0, 1, 0.01)
  tint: float = gd.getset({
    value: 0.5,
    get: null,
    set: (value: float): void => {
      this.tint = _Checks.clamped('tint', value, 0.0, 1.0, this.tint);
      this.emit_changed();
    },
  });

  /** How far what is behind the water sways. 0 keeps it still. */
  // @gd.eval: @export_range(0, 3, 0.01)
  refraction: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      this.refraction = _Checks.clamped('refraction', value, 0.0, 3.0, this.refraction);
      this.emit_changed();
    },
  });

  /** How clearly what is above the surface is mirrored just under it. 0 removes the reflection. */
  // @gd.eval: @export_range(0, 1, 0.01)
  reflection: float = gd.getset({
    value: 0.6,
    get: null,
    set: (value: float): void => {
      this.reflection = _Checks.clamped('reflection', value, 0.0, 1.0, this.reflection);
      this.emit_changed();
    },
  });

  /** Multiplies each liquid's [member WaterLiquid.glow]. At 0 no liquid shines or lights its surroundings. */
  // @gd.eval: @export_range(0, 2, 0.01)
  glow: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      this.glow = _Checks.clamped('glow', value, 0.0, 2.0, this.glow);
      this.emit_changed();
    },
  });
}
