import { WaterWorld } from '../../water_world/nodes/water_world';

/** Digs, builds and pours in a circle of cells around itself. */
export class _Brush extends Node2D {
  @exports water: WaterWorld | null = null;
  @exports terrain: TileMapLayer | null = null;
  @exports crate: PackedScene | null = null;
  @exports crates: Node2D | null = null;

  job: _Brush.Job = _Brush.Job.WATER;
  /** In cells. */
  radius: float = 1.5;

  /** Does a job for some seconds' worth of holding the button. */
  apply(what: _Brush.Job, seconds: float): void {
    const world: WaterWorld = this.water!;
    const centre: Vector2i = world.point_to_cell(this.global_position);
    if (what === _Brush.Job.DIG) {
      world.destroy_terrain(world.cell_to_point(centre), this.radius * world.get_cell_extent().x);
    } else if (what === _Brush.Job.BUILD || what === _Brush.Job.SAND) {
      const row: int = what === _Brush.Job.SAND ? _Brush.SAND_ROW : _Brush.BRICK_ROW;
      // Sand leaves at once, so a brush that never paused would bury the screen.
      if (what === _Brush.Job.SAND && Engine.get_process_frames() % 10 !== 0) return;
      for (const cell of this._cells_around(centre)) this._build(cell, row);
    } else if (what === _Brush.Job.DRY) {
      for (const cell of this._cells_around(centre)) world.remove_liquid(cell, 1.0);
    } else if (_Brush.LIQUIDS[what] >= 0) {
      for (const cell of this._cells_around(centre)) world.pour(cell, _Brush.POUR_RATE * seconds, _Brush.LIQUIDS[what]);
    }
  }

  /** Does a job that takes one click. */
  click(what: _Brush.Job): void {
    if (what === _Brush.Job.BOMB) {
      this.water!.explode(this.global_position, (this.radius + 2.5) * this.water!.get_cell_extent().x);
    } else if (what === _Brush.Job.CRATE) {
      const body: Node2D = this.crate!.instantiate() as Node2D;
      body.position = this.position;
      this.crates!.add_child(body);
    }
  }

  resize(by: float): void {
    this.radius = clampf(this.radius + by, 0.5, 4.5);
    this.queue_redraw();
  }

  _draw(): void {
    this.draw_arc(
      Vector2.ZERO,
      this.radius * this.terrain!.tile_set!.tile_size.x,
      0.0,
      TAU,
      32,
      Color(1, 1, 1, 0.55),
      0.5,
    );
  }

  // The water notices a plain set_cell by itself.
  private _build(cell: Vector2i, row: int): void {
    if (this.terrain!.get_cell_source_id(cell) < 0) this.terrain!.set_cell(cell, 0, Vector2i(randi() % 4, row));
  }

  private _cells_around(centre: Vector2i): Vector2i[] {
    const cells: Vector2i[] = [];
    const reach: int = floori(this.radius);
    for (const y of range(centre.y - reach, centre.y + reach + 1)) {
      for (const x of range(centre.x - reach, centre.x + reach + 1)) {
        const cell: Vector2i = Vector2i(x, y);
        if (cell.distance_to(centre) <= this.radius && this.water!.bounds.has_point(cell)) cells.append(cell);
      }
    }
    return cells;
  }
}

export namespace _Brush {
  /** In the order of the buttons. */
  export enum Job {
    DIG,
    BUILD,
    WATER,
    OIL,
    LAVA,
    DRY,
    BOMB,
    CRATE,
    STEAM,
    FIRE,
    ACID,
    FROST,
    SAND,
  }
  /** By job, the world's liquid that it pours, or -1. */
  export const LIQUIDS: int[] = [-1, -1, 0, 1, 2, -1, -1, -1, 3, 4, 6, 7, -1];
  /** Cells of liquid a second, from each cell of the brush. */
  export const POUR_RATE: float = 2.2;
  export const BRICK_ROW: int = 9;
  export const SAND_ROW: int = 10;
}
