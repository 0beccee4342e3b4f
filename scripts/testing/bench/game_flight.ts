import { WaterGenerator } from '../../water_world/nodes/water_generator';
import { WaterWorld } from '../../water_world/nodes/water_world';

/** The demo game on a fixed route through new caves, with a bomb every second, and what each of its frames costs. */
export class _GameFlight extends Node {
  /** Emitted at the end of each frame, outside what is timed. */
  measured = gd.signal();

  seconds: float = 0.0;
  lakes_bombed: int = 0;
  /** Where the bombs fall. Those that are not given are aimed at lakes, and added. */
  targets: PackedVector2Array = PackedVector2Array();
  // Microseconds of each frame: the whole game's, and the water's three parts and their sum.
  game_usec: PackedFloat64Array = PackedFloat64Array();
  world_usec: PackedFloat64Array = PackedFloat64Array();
  tiles_usec: PackedFloat64Array = PackedFloat64Array();
  blast_usec: PackedFloat64Array = PackedFloat64Array();
  water_usec: PackedFloat64Array = PackedFloat64Array();
  step_usec: PackedFloat64Array = PackedFloat64Array();

  private _astronaut!: CharacterBody2D;
  private _world!: WaterWorld;
  private _bombs: int = 0;
  private _frame_start: int = 0;
  private _blasting: int = 0;

  /** Without water the same caves stream in, dry. */
  take_off(with_water: boolean): void {
    const game: Node = (load('res://scenes/game/game.tscn') as PackedScene).instantiate() as Node;
    this._astronaut = game.get_node('Astronaut') as CharacterBody2D;
    this._world = game.get_node('WaterWorld') as WaterWorld;
    this._world.generator = this._world.generator!.duplicate() as WaterGenerator;
    if (!with_water) this._world.generator!.liquid_below = -2.0;
    this._astronaut.position = _GameFlight.START;
    this.add_child(game);
    // A headless world has no view, and its meshes are part of the cost.
    this._world._world.add_view();
    this._astronaut.set_physics_process(false);
    this._astronaut.velocity = _GameFlight.VELOCITY;
    this.process_priority = this._world.process_priority + 1000;
    this.get_tree().physics_frame.connect(this._begin_frame);
    this.get_tree().process_frame.connect(this._begin_frame);
  }

  /** Drops what has been measured. */
  clear(): void {
    this.game_usec.clear();
    this.world_usec.clear();
    this.tiles_usec.clear();
    this.blast_usec.clear();
    this.water_usec.clear();
    this.step_usec.clear();
  }

  _physics_process(delta: float): void {
    this.seconds += delta;
    this._astronaut.position = gd.ops.add(_GameFlight.START, gd.ops.mul(_GameFlight.VELOCITY, this.seconds));
    if (this.seconds < this._bombs + 1) return;
    const aiming: int = Time.get_ticks_usec();
    if (this._bombs === this.targets.size()) this.targets.append(this._lake_bed());
    const start: int = Time.get_ticks_usec();
    this._frame_start += start - aiming;
    this._world.explode(this.targets[this._bombs], _GameFlight.CRATER_RADIUS);
    this._blasting += Time.get_ticks_usec() - start;
    this._bombs += 1;
  }

  _process(_delta: float): void {
    // The layer would otherwise build its collision and drawing after this, unseen.
    const start: int = Time.get_ticks_usec();
    this._world.terrain_layers[0].update_internals();
    const end: int = Time.get_ticks_usec();
    // A headless engine never asks the view to draw, and without that it would build no mesh.
    this._world._world.presenter!.canvas.call('_before_drawing');
    const own: int = this._world._loop.close_frame();
    this.game_usec.append(Time.get_ticks_usec() - this._frame_start);
    this.world_usec.append(own);
    this.tiles_usec.append(end - start);
    this.blast_usec.append(this._blasting);
    this.water_usec.append(own + end - start + this._blasting);
    this.step_usec.append(this._world._world.worker.step_usec);
    this._frame_start = 0;
    this._blasting = 0;
    this.measured.emit();
  }

  private _begin_frame(): void {
    if (this._frame_start === 0) this._frame_start = Time.get_ticks_usec();
  }

  // The bed of the first lake found on screen, looking from the front; else the astronaut's place.
  private _lake_bed(): Vector2 {
    const middle: Vector2i = this._world.point_to_cell(this._astronaut.position);
    for (const x of range(middle.x + 20, middle.x - 24, -4)) {
      for (const y of range(middle.y - 12, middle.y + 18)) {
        if (!this._world.is_solid(Vector2i(x, y)) || this._world.get_amount(Vector2i(x, y - 1)) < 0.9) continue;
        this.lakes_bombed += 1;
        return this._world.cell_to_point(Vector2i(x, y));
      }
    }
    return this._astronaut.position;
  }
}

export namespace _GameFlight {
  /** At the astronaut's top speed, from the first water down to the lava. In pixels and seconds. */
  export const START: Vector2 = Vector2(2000.0, 300.0);
  export const VELOCITY: Vector2 = Vector2(80.0, 12.0);
  export const CRATER_RADIUS: float = 32.0;
}
