import { WaterWorld } from '../../water_world/nodes/water_world';

/** Stands lamps and plants on the floors of each chunk as it loads, and removes them with their chunk or floor. */
export class _Scenery extends Node2D {
  @exports world!: WaterWorld;
  @exports terrain!: TileMapLayer;
  @exports lamp_scene!: PackedScene;
  @exports plants!: Texture2D;
  @exports lamp_colours: PackedColorArray = PackedColorArray();

  // Each sprite, by the cell that it stands on.
  private _sprites: Dictionary<Vector2i, Sprite2D> = gd.dict([]) as Dictionary<Vector2i, Sprite2D>;

  _enter_tree(): void {
    this.world.chunk_loaded.connect(this._on_chunk_loaded);
    this.world.chunk_unloaded.connect(this._on_chunk_unloaded);
    this.world.terrain_destroyed.connect(this._on_terrain_destroyed);
  }

  private _on_chunk_loaded(chunk: Vector2i): void {
    const cells: Rect2i = this.world.get_chunk_rect(chunk);
    let wants_lamp: boolean = true;
    for (const x of range(cells.position.x + 1, cells.end.x, 3)) {
      let was_solid: boolean = true;
      for (const y of range(cells.position.y, cells.end.y)) {
        const cell: Vector2i = Vector2i(x, y);
        const solid: boolean = this.terrain.get_cell_source_id(cell) !== -1;
        if (solid && !was_solid && !this._sprites.has(cell)) {
          // Godot lights an item with at most 15 lights, so a chunk gets one lamp or none.
          const is_lamp: boolean = wants_lamp && y > _Scenery.LAMP_DEPTH && hash(cell) % 2 === 0;
          if (is_lamp) wants_lamp = false;
          this._stand(is_lamp ? this._new_lamp(cell) : this._new_plant(cell), cell);
        }
        was_solid = solid;
      }
    }
  }

  private _on_chunk_unloaded(chunk: Vector2i): void {
    const cells: Rect2i = this.world.get_chunk_rect(chunk);
    for (const cell of this._sprites.keys()) if (cells.has_point(cell)) this._remove(cell);
  }

  private _on_terrain_destroyed(cells: Vector2i[]): void {
    for (const cell of cells) if (this._sprites.has(cell)) this._remove(cell);
  }

  private _new_lamp(cell: Vector2i): Sprite2D {
    const lamp: Sprite2D = this.lamp_scene.instantiate() as Sprite2D;
    lamp.frame = (hash(cell) >> 4) % lamp.hframes;
    lamp.self_modulate = this.lamp_colours[(hash(cell) >> 8) % this.lamp_colours.size()];
    (lamp.get_node('Light') as Light2D).color = lamp.self_modulate;
    return lamp;
  }

  private _new_plant(cell: Vector2i): Sprite2D {
    const plant: Sprite2D = new Sprite2D();
    plant.texture = this.plants;
    plant.hframes = 4;
    // The last frame is a stalagmite, which is all that grows in the deep.
    plant.frame = cell.y > _Scenery.PLANT_DEPTH ? 3 : (hash(cell) >> 4) % 3;
    plant.flip_h = (hash(cell) >> 8) % 2 === 0;
    return plant;
  }

  private _stand(sprite: Sprite2D, cell: Vector2i): void {
    sprite.position = this.world.cell_to_point(gd.ops.add(cell, Vector2i.UP));
    this._sprites.set(cell, sprite);
    this.add_child(sprite);
  }

  private _remove(cell: Vector2i): void {
    this._sprites.get(cell)!.queue_free();
    this._sprites.erase(cell);
  }
}

// In cells.
export namespace _Scenery {
  export const LAMP_DEPTH: int = 5;
  export const PLANT_DEPTH: int = 70;
}
