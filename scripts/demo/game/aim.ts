import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Coop } from './coop';

/** Points the astronaut's tools with the mouse, a stick or keys, whichever moved last. */
export class _Aim extends RayCast2D {
  /** Set by the game. */
  world!: WaterWorld;
  coop!: _Coop;
  direction: Vector2 = Vector2.RIGHT;
  /** 1 for right, -1 for left. */
  facing: float = 1.0;
  /** The last open point on the line of aim. */
  target: Vector2 = Vector2.ZERO;

  @onready private _tool: Sprite2D = this.get_node('Tool') as Sprite2D;
  @onready private _crosshair: Sprite2D = this.get_node('Crosshair') as Sprite2D;
  private _follows_mouse: boolean = false;
  private _pointer: Vector2 = Vector2.ZERO;

  _unhandled_input(event: InputEvent): void {
    if (event instanceof InputEventJoypadButton) this._follows_mouse = false;
    if (event instanceof InputEventMouse) {
      this._follows_mouse = true;
      this._pointer = event.position;
    }
  }

  _physics_process(_delta: float): void {
    const offset: Vector2 = this._wanted_offset();
    if (!offset.is_zero_approx()) this.direction = offset.normalized();
    if (absf(this.direction.x) > 0.1) this.facing = signf(this.direction.x);
    this._trace(clampf(offset.length(), _Aim.MUZZLE * 2.0, _Aim.REACH));
    this._tool.rotation = this.direction.angle();
    this._tool.flip_v = this.facing < 0.0;
    this._crosshair.global_position = this.target;
  }

  /** The point at a distance along the line of aim. */
  point_at(distance: float): Vector2 {
    return gd.ops.add(this.global_position, gd.ops.mul(this.direction, distance));
  }

  private _wanted_offset(): Vector2 {
    let stick: Vector2 = Input.get_vector('aim_left', 'aim_right', 'aim_up', 'aim_down');
    if (!stick.is_zero_approx()) this._follows_mouse = false;
    if (this._follows_mouse) return this.make_canvas_position_local(this._pointer);
    if (stick.is_zero_approx())
      stick = Vector2(Input.get_axis('move_left', 'move_right'), Input.get_action_strength('dive'));
    if (stick.is_zero_approx()) stick = Vector2(this.facing, 0.0);
    return gd.ops.mul(stick.normalized(), _Aim.STICK_REACH);
  }

  private _trace(reach: float): void {
    this.target_position = gd.ops.mul(this.direction, reach);
    this.force_raycast_update();
    const is_hit: boolean = this.is_colliding();
    this.target = is_hit ? gd.ops.add(this.get_collision_point(), this.get_collision_normal()) : this.point_at(reach);
  }
}

// In pixels from the astronaut.
export namespace _Aim {
  export const MUZZLE: float = 8.0;
  export const STICK_REACH: float = 44.0;
  export const REACH: float = 72.0;
}
