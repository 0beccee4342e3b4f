/** A small pool of one-shot particle emitters, in cell space. When all are busy, a burst is left out. */
export class _Bursts extends Node2D {
  private _emitters: CPUParticles2D[] = [];
  private _ends: PackedFloat64Array = PackedFloat64Array();

  splash(at: Vector2, radius: float, strength: float, liquid: int, now: float): void {
    const drops: CPUParticles2D | null = this._take(at, _Bursts.SPLASH_SECONDS, now);
    if (drops === null) return;
    const force: float = sqrt(clampf(strength, 0.02, 1.5));
    drops.amount = clampi(roundi((8.0 + radius * 14.0) * force), 4, 64);
    drops.explosiveness = 0.92;
    drops.emission_rect_extents = Vector2(clampf(radius * 0.7, 0.1, 6.0), 0.1);
    drops.spread = 32.0;
    drops.gravity = Vector2(0.0, 50.0);
    drops.initial_velocity_min = 3.0 + 3.0 * force;
    drops.initial_velocity_max = 6.0 + 12.0 * force;
    drops.scale_amount_min = 0.13;
    drops.scale_amount_max = 0.24;
    drops.color = Color((liquid + 0.5) / 16.0, 0.0, 0.0);
    drops.restart();
  }

  steam(at: Vector2, now: float): void {
    for (const index of range(this._emitters.size())) {
      const fresh: boolean = this._ends[index] - now > _Bursts.STEAM_SECONDS * 1.5;
      if (fresh && this._emitters[index].position.distance_to(at) < 1.5) return;
    }
    const puffs: CPUParticles2D | null = this._take(at, _Bursts.STEAM_SECONDS, now);
    if (puffs === null) return;
    if (puffs.color_ramp === null) _Bursts._shape_as_steam(puffs);
    puffs.restart();
  }

  /** Whether any particle may still be in the air. */
  is_busy(now: float): boolean {
    for (const end of this._ends) {
      if (end > now) return true;
    }
    return false;
  }

  private _take(at: Vector2, seconds: float, now: float): CPUParticles2D | null {
    let index: int = 0;
    while (index < this._ends.size() && this._ends[index] > now) index += 1;
    if (index === _Bursts.POOL_SIZE) return null;
    if (index === this._ends.size()) this._add_emitter(seconds);
    // The last particle may set out a whole lifetime after the first.
    this._ends[index] = now + seconds * 2.0;
    this._emitters[index].position = at;
    return this._emitters[index];
  }

  private _add_emitter(seconds: float): void {
    const emitter: CPUParticles2D = new CPUParticles2D();
    emitter.emitting = false;
    emitter.one_shot = true;
    emitter.local_coords = true;
    emitter.use_parent_material = true;
    emitter.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    emitter.lifetime = seconds;
    emitter.lifetime_randomness = 0.3;
    emitter.direction = Vector2.UP;
    emitter.emission_shape = CPUParticles2D.EMISSION_SHAPE_RECTANGLE;
    this.add_child(emitter);
    this._emitters.append(emitter);
    this._ends.append(0.0);
  }

  private static _shape_as_steam(puffs: CPUParticles2D): void {
    puffs.amount = 7;
    puffs.explosiveness = 0.55;
    puffs.emission_rect_extents = Vector2(0.6, 0.3);
    puffs.spread = 22.0;
    puffs.gravity = Vector2(0.3, -1.2);
    puffs.initial_velocity_min = 1.5;
    puffs.initial_velocity_max = 3.2;
    puffs.scale_amount_min = 1.0;
    puffs.scale_amount_max = 1.9;
    const growth: Curve = new Curve();
    growth.add_point(Vector2(0.0, 0.35), 0.0, 1.2);
    growth.add_point(Vector2.ONE);
    puffs.scale_amount_curve = growth;
    const fade: Gradient = new Gradient();
    fade.colors = PackedColorArray([Color(0.95, 0.96, 1.0, 0.55), Color(0.7, 0.74, 0.82, 0.0)]);
    puffs.color_ramp = fade;
  }
}

export namespace _Bursts {
  export const POOL_SIZE: int = 24;
  export const SPLASH_SECONDS: float = 0.7;
  export const STEAM_SECONDS: float = 1.5;
}
