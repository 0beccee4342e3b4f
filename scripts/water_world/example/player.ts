import { WaterSwimmer } from '../nodes/water_swimmer';

/** An ordinary platformer controller that swims. */
export class _Player extends CharacterBody2D {
  _physics_process(delta: float): void {
    if (Engine.is_editor_hint()) return;
    const swimmer: WaterSwimmer = this.get_node('WaterSwimmer') as WaterSwimmer;
    this.velocity = swimmer.apply_drag(this.velocity, delta);
    this.velocity.y += this.get_gravity().y * delta * swimmer.get_gravity_scale();
    this.velocity.x = Input.get_axis('ui_left', 'ui_right') * _Player.SPEED * swimmer.get_speed_scale();
    if (Input.is_action_just_pressed('ui_accept') && (this.is_on_floor() || swimmer.is_swimming())) {
      this.velocity.y = -_Player.JUMP_SPEED;
    }
    this.move_and_slide();
  }
}

export namespace _Player {
  export const SPEED: float = 130.0;
  export const JUMP_SPEED: float = 290.0;
}
