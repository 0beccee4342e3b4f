import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Gem } from './gem';

/** Turns each destroyed tile that has a `worth` into a gem, and counts what is collected. */
export class _Minerals extends Node2D {
  @exports world!: WaterWorld;
  @exports collector!: Node2D;
  @exports gem_scene!: PackedScene;

  haul: int = 0;

  @onready private _chime: AudioStreamPlayer = this.get_node('Chime') as AudioStreamPlayer;

  _ready(): void {
    this.world.tile_destroyed.connect(this._on_tile_destroyed);
  }

  private _on_tile_destroyed(cell: Vector2i, tile: TileData): void {
    const worth: int = tile.get_custom_data('worth') as TSOnly<int>;
    if (worth === 0) return;
    const gem: _Gem = this.gem_scene.instantiate() as _Gem;
    gem.collector = this.collector;
    gem.position = this.world.cell_to_point(cell);
    gem.modulate = tile.get_custom_data('colour') as Color;
    gem.collected.connect(this._on_collected.bind(worth));
    this.add_child(gem);
  }

  private _on_collected(worth: int): void {
    this.haul += worth;
    this._chime.play();
  }
}
