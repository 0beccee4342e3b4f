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
    } else if (what === _Brush.Job.BUILD) {
      for (const cell of this._cells_around(centre)) this._build(cell);
    } else if (what === _Brush.Job.DRY) {
      for (const cell of this._cells_around(centre)) world.remove_liquid(cell, 1.0);
    } else if (what <= _Brush.Job.LAVA) {
      for (const cell of this._cells_around(centre))
        world.pour(cell, _Brush.POUR_RATE * seconds, what - _Brush.Job.WATER);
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
  private _build(cell: Vector2i): void {
    if (this.terrain!.get_cell_source_id(cell) < 0)
      this.terrain!.set_cell(cell, 0, Vector2i(randi() % 4, _Brush.BRICK_ROW));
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
  /** The liquids are in the order of the world's. */
  export enum Job {
    DIG,
    BUILD,
    WATER,
    OIL,
    LAVA,
    DRY,
    BOMB,
    CRATE,
  }
  /** Cells of liquid a second, from each cell of the brush. */
  export const POUR_RATE: float = 2.2;
  export const BRICK_ROW: int = 9;
}
