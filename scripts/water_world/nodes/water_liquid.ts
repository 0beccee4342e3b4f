import { _Checks } from '../world/checks';

/**
 * A kind of liquid: how it flows, how it looks and what it does to swimmers.
 *
 * List liquids in [member WaterWorld.liquids]. A new one is plain water until you change it. Water, oil, lava,
 * steam, fire and more are in [code]res://addons/water_world/liquids[/code].
 */
@tool
@icon('res://addons/water_world/icons/water_liquid.svg')
export class WaterLiquid extends Resource {
  /** Identifies the liquid in saved games, so give each liquid its own and keep it. */
  // @gd.eval: @export
  liquid_name: string = gd.getset({
    value: 'water',
    get: null,
    set: (value: string): void => {
      this.liquid_name = value;
      this.emit_changed();
    },
  });

  /** Weight relative to water. A lighter liquid floats on a heavier one. */
  // @gd.eval: @export_range(0.05, 10, 0.01, "or_greater")
  density: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      this.density = _Checks.clamped('density', value, 0.001, _Checks.LARGE, this.density);
      this.emit_changed();
    },
  });

  /** From 0, which runs like water, to 1, which barely moves. Every liquid ends level. A thick gas rises slowly. */
  // @gd.eval: @export_range(0, 1, 0.01)
  viscosity: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      this.viscosity = _Checks.clamped('viscosity', value, 0.0, 1.0, this.viscosity);
      this.emit_changed();
    },
  });

  /** A gas rises, gathers under roofs and leaves by the open sky. It takes no room from liquids, and cannot be breathed. */
  // @gd.eval: @export
  is_gas: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      this.is_gas = value;
      this.emit_changed();
    },
  });

  /** The seconds that it lasts on average, before it turns into [member decays_to]. 0 is for ever. */
  // @gd.eval: @export_range(0, 60, 0.05, "or_greater", "suffix:s")
  lifetime: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('lifetime', value, 0.0, _Checks.LARGE)) this.lifetime = value;
      this.emit_changed();
    },
  });

  /** What it turns into, volume for volume. With none, it disappears. */
  // @gd.eval: @export
  decays_to: WaterLiquid | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterLiquid | null): void => {
      this.decays_to = value;
      this.emit_changed();
    },
  });

  /** The colour of the line along the surface. */
  // @gd.eval: @export_group("Look")
  // @gd.eval: @export_color_no_alpha
  surface_color: Color = gd.getset({
    value: Color(0.78, 0.94, 1.0),
    get: null,
    set: (value: Color): void => {
      if (_Checks.color('surface_color', value)) this.surface_color = value;
      this.emit_changed();
    },
  });

  /** The colour just under the surface. */
  // @gd.eval: @export_color_no_alpha
  shallow_color: Color = gd.getset({
    value: Color(0.2, 0.62, 0.88),
    get: null,
    set: (value: Color): void => {
      if (_Checks.color('shallow_color', value)) this.shallow_color = value;
      this.emit_changed();
    },
  });

  /** The colour that it fades to with depth. */
  // @gd.eval: @export_color_no_alpha
  deep_color: Color = gd.getset({
    value: Color(0.05, 0.2, 0.5),
    get: null,
    set: (value: Color): void => {
      if (_Checks.color('deep_color', value)) this.deep_color = value;
      this.emit_changed();
    },
  });

  /** How much it hides what is behind it, from 0 to 1. */
  // @gd.eval: @export_range(0, 1, 0.01)
  opacity: float = gd.getset({
    value: 0.6,
    get: null,
    set: (value: float): void => {
      this.opacity = _Checks.clamped('opacity', value, 0.0, 1.0, this.opacity);
      this.emit_changed();
    },
  });

  /** How brightly it shines in the dark and lights its surroundings. 0 gives no light. */
  // @gd.eval: @export_range(0, 4, 0.01)
  glow: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      this.glow = _Checks.clamped('glow', value, 0.0, _Checks.LARGE, this.glow);
      this.emit_changed();
    },
  });

  /** Multiplies [member WaterSwimmer.speed_scale] in this liquid. Below 1, swimmers are slower than in water. */
  // @gd.eval: @export_group("Swimming", "swim_")
  // @gd.eval: @export_range(0, 2, 0.01)
  swim_speed_scale: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('swim_speed_scale', value, 0.0, _Checks.LARGE)) this.swim_speed_scale = value;
    },
  });

  /** Multiplies [member WaterSwimmer.gravity_scale] in this liquid. Below 0, swimmers rise. */
  // @gd.eval: @export_range(-2, 2, 0.01)
  swim_gravity_scale: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('swim_gravity_scale', value, -_Checks.LARGE, _Checks.LARGE)) this.swim_gravity_scale = value;
    },
  });

  // How many times as much drag it has as water.
  _thickness(): float {
    return 1.0 + 3.0 * this.viscosity;
  }
}
