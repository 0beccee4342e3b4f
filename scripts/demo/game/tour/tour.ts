import { WaterWorld } from '../../../water_world/nodes/water_world';
import { _Astronaut } from '../astronaut';
import { _Game } from '../game';
import { _Pilot } from './pilot';

/** Plays a little of the game and prints what it measures. Saves pictures in the folder named after `--`. */
export class _Tour extends Node {
  @onready private _game: _Game = this.get_node('Game') as _Game;
  @onready private _pilot: _Pilot = this.get_node('Pilot') as _Pilot;
  @onready private _world: WaterWorld = this._game.world;
  @onready private _astronaut: _Astronaut = this._game.astronaut;
  private _destroyed: int = 0;
  private _succeeded: boolean = true;

  async _ready(): Promise<void> {
    this._world.terrain_destroyed.connect(this._on_terrain_destroyed);
    RenderingServer.render_loop_enabled = false;
    await this._pilot.wait(45);
    const chunks: int = this._world.get_loaded_chunks().size();
    await this._tell('land', chunks > 0, `Landed. ${chunks} chunks of caves are loaded.`);
    await this._dig();
    await this._pour();
    await this._blast();
    await this._swim();
    this.get_tree().quit(this._succeeded ? 0 : 1);
  }

  private async _dig(): Promise<void> {
    Input.action_press('dig');
    for (const degrees of range(10, 35, 8)) {
      this._pilot.aim(Vector2.from_angle(deg_to_rad(degrees)));
      await this._pilot.wait(32);
    }
    await this._tell('dig', this._destroyed > 0, `Dug a pit of ${this._destroyed} tiles.`);
    Input.action_release('dig');
  }

  private async _pour(): Promise<void> {
    await this._pilot.go_to(-48.0);
    this._pilot.aim(Vector2(1.0, -0.4));
    Input.action_press('pour');
    await this._pilot.wait(36);
    let fall: float = 0.0;
    for (const across of range(16, 64, 8))
      fall = maxf(fall, this._world.get_flow(Vector2(this._astronaut.position.x + across, -4.0)).y);
    await this._tell('pour', fall > 0.0, `Squirted water over it, which fell at ${roundi(fall)} pixels a second.`);
    Input.action_release('pour');

    const start: int = Engine.get_physics_frames();
    const slept: boolean = await this._pilot.wait_until(this._is_pit_asleep, 4000);
    const seconds: float = snappedf((Engine.get_physics_frames() - start) / 60.0, 0.1);
    const amount: float = snappedf(this._world.get_amount_in(_Tour.PIT), 0.01);
    const slope: float = snappedf(this._pit_unevenness(), 0.01);
    const result: string = `${amount} cells of it lay level within ${slope} pixels, ${slept ? 'asleep' : 'still awake'}`;
    await this._tell('sleep', slept && slope < 2.0, `After ${seconds} s, ${result}.`);
  }

  private async _blast(): Promise<void> {
    await this._pilot.go_to(_Tour.LAKE_X, -20.0);
    await this._pilot.wait(40);
    this._destroyed = 0;
    this._pilot.aim(Vector2.DOWN);
    await this._pilot.wait(2);
    await this._pilot.hold('bomb', 2);
    this._pilot.aim(Vector2.ZERO);
    await this._pilot.go_to(_Tour.LAKE_X - 56.0);
    await this._pilot.wait_until((): boolean => this._destroyed > 0, 120);
    await this._pilot.wait(5);
    await this._tell('blast', this._destroyed > 0, `A bomb blew ${this._destroyed} tiles out of the roof of a lake.`);
  }

  private async _swim(): Promise<void> {
    await this._pilot.go_to(_Tour.LAKE_X);
    const under: boolean = await this._pilot.wait_until(this._astronaut.swimmer.is_head_under, 300);
    await this._pilot.hold('move_right', 25);
    const speed: float = this._astronaut.velocity.x - this._astronaut.swimmer.get_current().x;
    const share: int = roundi((100.0 * speed) / _Astronaut.SPEED);
    await this._tell('swim', under, under ? `Fell in, and swam at ${share}% of walking speed.` : 'Missed the lake.');
  }

  private _is_pit_asleep(): boolean {
    for (const chunk of this._world.get_awake_chunks()) {
      if (this._world.get_chunk_rect(chunk).intersects(_Tour.PIT)) return false;
    }
    return true;
  }

  // The height between the highest and the lowest surface in the pit, in pixels.
  private _pit_unevenness(): float {
    let highest: float = INF;
    let lowest: float = -INF;
    for (const x of range(_Tour.PIT.position.x, _Tour.PIT.end.x)) {
      const surface: float = this._world.get_surface_y(this._world.cell_to_point(Vector2i(x, _Tour.PIT.position.y)));
      if (is_inf(surface)) continue;
      highest = minf(highest, surface);
      lowest = maxf(lowest, surface);
    }
    return absf(lowest - highest);
  }

  private async _tell(scene: string, as_expected: boolean, news: string): Promise<void> {
    print(as_expected ? `  ${news}` : `  UNEXPECTED: ${news}`);
    this._succeeded = this._succeeded && as_expected;
    if (OS.get_cmdline_user_args().is_empty()) return;
    // Drawing in software is slow, so only the frames that lead up to a picture are drawn.
    RenderingServer.render_loop_enabled = true;
    for (const _frame of range(3)) await RenderingServer.frame_post_draw;
    this.get_viewport()!
      .get_texture()!
      .get_image()!
      .save_png(OS.get_cmdline_user_args()[0].path_join(`${scene}.png`));
    RenderingServer.render_loop_enabled = false;
  }

  private _on_terrain_destroyed(cells: Vector2i[]): void {
    this._destroyed += cells.size();
  }
}

export namespace _Tour {
  /** The cells that the tour digs and fills. */
  export const PIT: Rect2i = Rect2i(-5, -1, 8, 7);
  /** Above the lake, in pixels. */
  export const LAKE_X: float = 92.0;
}
