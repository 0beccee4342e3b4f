import { WaterWorld } from '../../water_world/nodes/water_world';

/** Floats crates on the lakes of each chunk as it loads, and removes those in a chunk that unloads. */
export class _Crates extends Node2D {
  @exports world!: WaterWorld;
  @exports crate_scene!: PackedScene;

  _enter_tree(): void {
    this.world.chunk_loaded.connect(this._on_chunk_loaded);
    this.world.chunk_unloaded.connect(this._on_chunk_unloaded);
  }

  // Floating is not free, so crates well off the screen wait.
  _physics_process(_delta: float): void {
    const screen: Rect2 = gd.ops.mul(this.get_canvas_transform().affine_inverse(), this.get_viewport_rect());
    const near: Rect2 = screen.grow(_Crates.MARGIN);
    for (const crate of this.get_children()) {
      const is_near: boolean = near.has_point((crate as Node2D).position);
      crate.process_mode = is_near ? Node.PROCESS_MODE_INHERIT : Node.PROCESS_MODE_DISABLED;
    }
  }

  /** Where every crate is. */
  get_places(): PackedVector2Array {
    const places: PackedVector2Array = PackedVector2Array();
    for (const crate of this.get_children()) places.append((crate as Node2D).position);
    return places;
  }

  set_places(places: PackedVector2Array): void {
    for (const crate of this.get_children()) crate.free();
    for (const place of places) this._add(place);
  }

  private _on_chunk_loaded(chunk: Vector2i): void {
    const cells: Rect2i = this.world.get_chunk_rect(chunk);
    if (this.world.get_amount_in(cells, 0) < _Crates.SMALLEST_LAKE) return;
    for (const x of range(cells.position.x + 3, cells.end.x, 8)) {
      for (const y of range(cells.position.y + 1, cells.end.y - 1)) {
        const above: Vector2i = Vector2i(x, y - 1);
        if (this.world.get_liquid(Vector2i(x, y)) !== 0) continue;
        if (this.world.get_amount(above) === 0.0 && this._has_room(above)) this._add(this.world.cell_to_point(above));
        break;
      }
    }
  }

  private _on_chunk_unloaded(chunk: Vector2i): void {
    const cells: Rect2i = this.world.get_chunk_rect(chunk);
    for (const crate of this.get_children()) {
      if (cells.has_point(this.world.point_to_cell((crate as Node2D).position))) crate.queue_free();
    }
  }

  private _has_room(cell: Vector2i): boolean {
    for (const i of range(9)) {
      if (this.world.is_solid(Vector2i(cell.x - 1 + (i % 3), cell.y - 1 + floori(i / 3.0)))) return false;
    }
    for (const place of this.get_places()) {
      if (place.distance_to(this.world.cell_to_point(cell)) < _Crates.GAP) return false;
    }
    return true;
  }

  private _add(place: Vector2): void {
    const crate: Node2D = this.crate_scene.instantiate() as Node2D;
    crate.position = place;
    this.add_child(crate);
  }
}

export namespace _Crates {
  /** In cells of water. */
  export const SMALLEST_LAKE: float = 8.0;
  /** In pixels. */
  export const GAP: float = 170.0;
  export const MARGIN: float = 64.0;
}
