import { _CellSource } from '../generation/cell_source';
import { _Simulation } from '../sim/simulation';

/** A world's settings at one moment. Those in PROPERTIES are copies of WaterWorld's properties. */
export class _Settings extends RefCounted {
  terrain_layers: TileMapLayer[] = [];
  paint_layer: TileMapLayer | null = null;
  start_settled: boolean = false;
  look: Resource | null = null;
  liquids: unknown[] = [];
  reactions: unknown[] = [];
  running: boolean = false;
  flow_rule: int = 0;
  flow_speed: float = 0.0;
  throw_scale: float = 0.0;
  trapped_air: boolean = false;
  steps_per_second: float = 0.0;
  bounds: Rect2i = Rect2i();
  edges: int = 0;
  cell_size: Vector2i = Vector2i();
  cells_per_tile: int = 0;
  collision_mask: int = 0;
  blocking_data: string = '';
  indestructible_data: string = '';
  loose_data: string = '';
  keep_open: Rect2i[] = [];
  placement_layer: TileMapLayer | null = null;
  rubble_share: float = 0.0;
  rubble_tile_source: int = 0;
  rubble_tile_atlas_coords: Vector2i = Vector2i();
  generator: Resource | null = null;
  viewers: Node2D[] = [];
  manual_loading: boolean = false;
  load_margin: int = 0;
  load_budget: int = 0;
  threaded: boolean = false;
  work_budget: int = 0;
  poll_budget: int = 0;
  chunk_size: int = 0;
  chunk_provider: Callable = Callable();
  chunk_folder: string = '';

  /** What the generator says of each cell. Null with none, and in the editor. */
  cell_source: _CellSource | null = null;
  /** Liquid 0 of a world that lists none. */
  plain_water: Resource | null = null;
  /** Bounds that were asked for and are too large; empty when there are none. */
  refused_bounds: Rect2i = Rect2i();

  /** Whether the world only shows what a server sends. */
  mirrored: boolean = false;

  /** The server's steps set the pace, and there is none to settle or to give to a thread. */
  mirror(): void {
    this.mirrored = true;
    this.running = true;
    this.start_settled = false;
    this.threaded = false;
  }

  /** Whether chunks come and go. The editor previews only what is painted. */
  is_streamed(): boolean {
    return (this.generator !== null || this.manual_loading) && !Engine.is_editor_hint();
  }

  has_automatic_bounds(): boolean {
    return !this.is_streamed() && !this.mirrored && !this.bounds.has_area();
  }

  drains(): boolean {
    return this.edges === _Settings.DRAIN;
  }

  /** The amount in multiples of which this flow rule moves liquid; 0 when it moves any. */
  unit(): float {
    if (this.flow_rule === _Simulation.STEPPED) return 0.125;
    return this.flow_rule >= _Simulation.BINARY ? 1.0 : 0.0;
  }

  paint(): TileMapLayer | null {
    return is_instance_valid(this.paint_layer) ? this.paint_layer : null;
  }

  /** The layer that gets new tiles. */
  placement(): TileMapLayer | null {
    if (is_instance_valid(this.placement_layer)) return this.placement_layer;
    for (const index of range(this.terrain_layers.size())) {
      if (is_instance_valid(this.terrain_layers[index])) return this.terrain_layers[index];
    }
    return null;
  }

  /** The settings that a state is built from. When one changes, the world needs a new state. */
  structure(): unknown[] {
    const grid: unknown[] = [
      this.flow_rule,
      this.bounds,
      this.edges,
      this.cell_size,
      this.cells_per_tile,
      this.chunk_size,
    ];
    const layers: unknown[] = [this.terrain_layers.duplicate(), this.paint_layer, this.placement_layer];
    const tiles: unknown[] = [this.collision_mask, this.blocking_data, this.indestructible_data];
    return [grid, layers, tiles, this.generator, this.manual_loading, this.mirrored];
  }
}

export namespace _Settings {
  export const PROPERTIES: string[] = [
    'terrain_layers',
    'paint_layer',
    'start_settled',
    'look',
    'liquids',
    'reactions',
    'running',
    'flow_rule',
    'flow_speed',
    'throw_scale',
    'trapped_air',
    'steps_per_second',
    'bounds',
    'edges',
    'cell_size',
    'cells_per_tile',
    'collision_mask',
    'blocking_data',
    'indestructible_data',
    'loose_data',
    'keep_open',
    'placement_layer',
    'rubble_share',
    'rubble_tile_source',
    'rubble_tile_atlas_coords',
    'generator',
    'viewers',
    'manual_loading',
    'load_margin',
    'load_budget',
    'threaded',
    'work_budget',
    'poll_budget',
    'chunk_size',
    'chunk_provider',
    'chunk_folder',
  ];
  /** WaterWorld.Edges.DRAIN. */
  export const DRAIN: int = 1;
}
