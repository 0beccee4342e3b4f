import { WaterSwimmer } from '../../water_world/nodes/water_swimmer';

/** The player: an ordinary platform controller with a jetpack, which a WaterSwimmer slows in water. */
export class _Astronaut extends CharacterBody2D {
  hurt = gd.signal();
  /** The suit has given out. */
  wrecked = gd.signal();
  /** The body was lifted onto a step. */
  climbed = gd.signal<[height: float]>();

  /** From 0 to 1. */
  fuel: float = 1.0;
  /** From 0 to 1. */
  suit: float = 1.0;
  is_flying: boolean = false;

  @onready swimmer: WaterSwimmer = this.get_node('WaterSwimmer') as WaterSwimmer;

  _physics_process(delta: float): void {
    const direction: float = Input.get_axis('move_left', 'move_right');
    const pace: float = direction * _Astronaut.SPEED * this.swimmer.get_speed_scale() + this.swimmer.get_current().x;
    this.velocity.x = move_toward(this.velocity.x, pace, _Astronaut.GRIP * delta);
    this.velocity.y += _Astronaut.GRAVITY * delta * this.swimmer.get_gravity_scale();
    this.velocity.y = minf(this.swimmer.apply_drag(this.velocity, delta).y, _Astronaut.FALL_SPEED);
    this._use_jetpack(delta);
    if (direction !== 0.0 && (this.is_on_floor() || this.swimmer.is_swimming())) this._climb_step(signf(direction));
    this.move_and_slide();
    this._push_bodies();

    if (this._is_burning()) this.damage(_Astronaut.BURN_RATE * delta);
    else this.suit = minf(this.suit + _Astronaut.MEND_RATE * delta, 1.0);
  }

  damage(share: float): void {
    this.suit = maxf(this.suit - share, 0.0);
    this.hurt.emit();
    if (this.suit === 0.0) this.wrecked.emit();
  }

  teleport(point: Vector2): void {
    this.global_position = point;
    this.velocity = Vector2.ZERO;
    this.reset_physics_interpolation();
  }

  // Lava, fire and acid: whatever glows burns the suit.
  private _is_burning(): boolean {
    for (const liquid of this.swimmer.get_touching()) {
      if (liquid.glow > 0.0) return true;
    }
    return false;
  }

  private _use_jetpack(delta: float): void {
    const wanted: boolean = Input.is_action_pressed('fly');
    if (wanted && this.is_on_floor()) this.velocity.y = -_Astronaut.JUMP_SPEED;
    if (Input.is_action_pressed('dive') && this.swimmer.is_swimming()) this.velocity.y += _Astronaut.DIVE * delta;

    this.is_flying = wanted && this.fuel > 0.0;
    if (this.is_flying && this.velocity.y > -_Astronaut.CLIMB_SPEED) this.velocity.y -= _Astronaut.THRUST * delta;
    if (this.is_on_floor() || this.swimmer.is_swimming()) this.fuel += delta;
    else if (wanted) this.fuel -= delta / _Astronaut.FLIGHT_SECONDS;
    else this.fuel += delta / _Astronaut.FLIGHT_SECONDS;
    this.fuel = clampf(this.fuel, 0.0, 1.0);
  }

  // Cave floors are all steps, and jumping each one would be tiring.
  private _climb_step(side: float): void {
    const ahead: Vector2 = Vector2(side, 0.0);
    const up: Vector2 = Vector2(0.0, -_Astronaut.STEP_HEIGHT);
    if (!this.test_move(this.global_transform, ahead) || this.test_move(this.global_transform, up)) return;
    if (this.test_move(this.global_transform.translated(up), gd.ops.mul(ahead, 2.0))) return;
    this.translate(gd.ops.add(up, gd.ops.mul(ahead, 2.0)));
    this.climbed.emit(_Astronaut.STEP_HEIGHT);
  }

  private _push_bodies(): void {
    for (const i of range(this.get_slide_collision_count())) {
      const contact: KinematicCollision2D = this.get_slide_collision(i)!;
      const body: RigidBody2D | null = gd.as(contact.get_collider(), RigidBody2D);
      if (body !== null) body.apply_central_impulse(gd.ops.mul(contact.get_normal(), -_Astronaut.SHOVE));
    }
  }
}

// In pixels and seconds.
export namespace _Astronaut {
  export const SPEED: float = 80.0;
  export const GRIP: float = 600.0;
  export const GRAVITY: float = 420.0;
  export const FALL_SPEED: float = 260.0;
  export const JUMP_SPEED: float = 115.0;
  export const THRUST: float = 850.0;
  export const CLIMB_SPEED: float = 105.0;
  export const DIVE: float = 300.0;
  export const FLIGHT_SECONDS: float = 5.0;
  export const STEP_HEIGHT: float = 8.25;
  export const SHOVE: float = 12.0;
  export const BURN_RATE: float = 0.45;
  export const MEND_RATE: float = 0.06;
}
