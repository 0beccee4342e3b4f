import { _Astronaut } from '../astronaut';

/** Plays the astronaut through the input actions, as a person would. */
export class _Pilot extends Node {
  @exports astronaut!: _Astronaut;

  async wait(ticks: int): Promise<void> {
    for (const _tick of range(ticks)) await this.get_tree().physics_frame;
  }

  /** Waits for a condition, and returns false if it has not come about after so many ticks. */
  async wait_until(condition: Callable, ticks: int): Promise<boolean> {
    for (const _tick of range(ticks)) {
      if (condition.call()) return true;
      await this.get_tree().physics_frame;
    }
    return false;
  }

  async hold(action: string, ticks: int): Promise<void> {
    Input.action_press(action);
    await this.wait(ticks);
    Input.action_release(action);
  }

  /** Holds the aiming stick in a direction, or lets it go for a zero vector. */
  aim(direction: Vector2): void {
    this._tilt('aim_left', 'aim_right', direction.x);
    this._tilt('aim_up', 'aim_down', direction.y);
  }

  /** Walks, swims or flies to an x, using the jetpack to stay above `lowest_y`. Gives up after ten seconds. */
  async go_to(x: float, lowest_y: float = INF): Promise<void> {
    for (const _tick of range(600)) {
      const to_go: float = x - this.astronaut.position.x;
      if (absf(to_go) < 3.0 && this.astronaut.position.y <= lowest_y) break;
      this._tilt('move_left', 'move_right', clampf(to_go / 10.0, -1.0, 1.0));
      this._press('fly', float(this.astronaut.position.y > lowest_y - 8.0));
      await this.get_tree().physics_frame;
    }
    this._tilt('move_left', 'move_right', 0.0);
    this._press('fly', 0.0);
  }

  private _tilt(negative: string, positive: string, amount: float): void {
    this._press(negative, -amount);
    this._press(positive, amount);
  }

  private _press(action: string, strength: float): void {
    if (strength > 0.0) Input.action_press(action, strength);
    else Input.action_release(action);
  }
}
