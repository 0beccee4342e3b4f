import { _Patch } from '../save/patch';
import { _Grid } from '../sim/grid';
import { _ChunkMap } from '../terrain/chunk_map';
import { _Extent } from '../terrain/extent';
import { _Autosave } from '../world/api/autosave';
import { _Blasts } from '../world/api/blasts';
import { _Calls } from '../world/api/calls';
import { _Chunks } from '../world/api/chunks';
import { _Edits } from '../world/api/edits';
import { _Files } from '../world/api/files';
import { _Probes } from '../world/api/probes';
import { _Queries } from '../world/api/queries';
import { _Saves } from '../world/api/saves';
import { _AreaChecks } from '../world/area_checks';
import { _Checks } from '../world/checks';
import { _Loop } from '../world/loop';
import { _Settings } from '../world/settings';
import { _State } from '../world/state';
import { _World } from '../world/world';
import { _Monitors } from './parts/monitors';
import { _Preview } from './parts/preview';
import { _Warnings } from './parts/warnings';
import { WaterGenerator } from './water_generator';
import { WaterLiquid } from './water_liquid';
import { WaterLook } from './water_look';
import { WaterReaction } from './water_reaction';

/**
 * Water for a side-view tile world: it falls, makes waves, finds its level and sleeps.
 *
 * Add your [TileMapLayer] to [member terrain_layers], then paint water on the [member paint_layer] or call
 * [method add_liquid]. Amounts are in cells: 1.0 fills one. Cells are in tile coordinates, times
 * [member cells_per_tile]; points and rectangles of
 * floats are global. A liquid is its index in [member liquids]. Bad input changes nothing and prints an error.
 */
@tool
@icon('res://addons/water_world/icons/water_world.svg')
export class WaterWorld extends Node2D {
  // Its parts emit the signals, and the inspector reads the buttons.
  // @gd.eval: @warning_ignore_start("unused_signal", "unused_private_class_variable")

  /** Steps have run. Edit the world from here to keep in time with it, as a spring would. */
  stepped = gd.signal<[count: int]>();

  /**
   * The liquid in these chunks has changed. Emitted at most once a frame or call of [method step]. See [method
   * get_chunk_rect] and [method get_amounts].
   */
  chunks_changed = gd.signal<[chunks: Vector2i[]]>();

  /** [method destroy_terrain] or [method explode] has opened these cells. */
  terrain_destroyed = gd.signal<[cells: Vector2i[]]>();

  /** A tile has been erased, just before [signal terrain_destroyed]. Its custom data can say what it drops. */
  tile_destroyed = gd.signal<[cell: Vector2i, tile: TileData]>();

  /** A block of rubble has landed and become solid. */
  rubble_landed = gd.signal<[cell: Vector2i]>();

  /** Two liquids have reacted in a cell. Any tile that it makes is already placed. */
  reacted = gd.signal<[cell: Vector2i, reaction: WaterReaction]>();

  /** A chunk has been loaded, and its tiles placed. */
  chunk_loaded = gd.signal<[chunk: Vector2i]>();

  /** A chunk has been unloaded. If it has changed or holds liquid, it is kept in memory until it is needed again. */
  chunk_unloaded = gd.signal<[chunk: Vector2i]>();

  /**
   * A chunk's save, from [member chunk_folder] or [member chunk_provider], could not be used. The chunk stays unloaded
   * until [method load_chunk] or [method restore_chunk] succeeds, so that nothing is written over its file.
   */
  chunk_refused = gd.signal<[chunk: Vector2i, error: Error]>();

  /** How far [method save_in_background] has come, from 0 to 1. */
  save_progressed = gd.signal<[fraction: float]>();

  /** [method save_in_background] has written its file, or has failed to. */
  save_finished = gd.signal<[error: Error]>();

  /**
   * The layers whose tiles block water. The first gives the size and place of the cells. Saves know a layer by its
   * place in this list, so add new ones at the end.
   */
  // @gd.eval: @export
  terrain_layers: TileMapLayer[] = gd.getset({
    value: [] as TileMapLayer[],
    get: null,
    set: (value: TileMapLayer[]): void => {
      this.terrain_layers = value;
      this._configure();
      this.notify_property_list_changed();
    },
  });

  /**
   * A layer on which the starting water is painted, cell for cell. Its tiles' custom data [code]liquid[/code] and
   * [code]amount[/code] say what and how much. It is hidden in play.
   */
  // @gd.eval: @export
  paint_layer: TileMapLayer | null = gd.getset({
    value: null,
    get: null,
    set: (value: TileMapLayer | null): void => {
      this.paint_layer = value;
      this._configure();
      this.notify_property_list_changed();
    },
  });

  // @gd.eval: @export_tool_button("Add Paint Layer", "TileMapLayer")
  private _add_paint_layer_button: Callable = gd.getset({
    get: (): Callable => this._previewer.add_paint_layer,
    set: null,
  });

  // @gd.eval: @export_tool_button("Preview Settled Water", "Play")
  private _preview_button: Callable = gd.getset({ get: (): Callable => this._preview.bind(true), set: null });

  /** Whether the water is run until it rests, for at most 4,000 steps, before the game starts. */
  // @gd.eval: @export
  start_settled: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      this.start_settled = value;
      this._configure();
    },
  });

  /** How the water is drawn. Empty gives the pixel-art look. */
  // @gd.eval: @export
  look: WaterLook | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterLook | null): void => {
      this.look = value;
      this._configure();
    },
  });

  /** Up to 16 liquids. Empty gives plain water as liquid 0. */
  // @gd.eval: @export_group("Liquids")
  // @gd.eval: @export
  liquids: WaterLiquid[] = gd.getset({
    value: [] as WaterLiquid[],
    get: null,
    set: (value: WaterLiquid[]): void => {
      this.liquids = value;
      this._configure();
    },
  });

  /** What happens where liquids touch. */
  // @gd.eval: @export
  reactions: WaterReaction[] = gd.getset({
    value: [] as WaterReaction[],
    get: null,
    set: (value: WaterReaction[]): void => {
      this.reactions = value;
      this._configure();
    },
  });

  /** Whether it steps as time passes. When false, only [method step] advances it. */
  // @gd.eval: @export_group("Simulation")
  // @gd.eval: @export
  running: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      this.running = value;
      this._configure();
    },
  });

  /** How liquid moves. A world that holds more than liquid 0 refuses to leave [constant PRESSURE]. */
  // @gd.eval: @export
  flow_rule: WaterWorld.FlowRule = gd.getset({
    value: WaterWorld.FlowRule.PRESSURE,
    get: null,
    set: (value: WaterWorld.FlowRule): void => {
      if (!this._edits.allows_rule(value)) return;
      this.flow_rule = value;
      this._configure();
    },
  });

  /** How briskly liquid moves sideways under [constant PRESSURE]. */
  // @gd.eval: @export_range(0.1, 1.25, 0.01)
  flow_speed: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      if (!_Checks.within('flow_speed', value, 0.1, 1.25)) return;
      this.flow_speed = value;
      this._configure();
    },
  });

  /**
   * How far liquid is thrown sideways and up under [constant PRESSURE]: by brinks, holes, splashes, blasts and hoses. At 0
   * it only falls straight.
   */
  // @gd.eval: @export_range(0, 2, 0.01)
  throw_scale: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      if (!_Checks.within('throw_scale', value, 0.0, 2.0)) return;
      this.throw_scale = value;
      this._configure();
    },
  });

  /**
   * Whether air that cannot reach the open holds liquid back, under [constant PRESSURE]. Diving bells then keep their
   * air, and siphons run. The open air holds up 32 cells of the first liquid; air that reaches the top of the bounds
   * or a chunk that is not loaded, or fills more than 4,096 cells, is open.
   */
  // @gd.eval: @export
  trapped_air: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      this.trapped_air = value;
      this._configure();
    },
  });

  /** Steps a second of game time, whatever the frame rate. Below 15 frames a second the water slows down. */
  // @gd.eval: @export_range(1, 240, 1, "or_greater")
  steps_per_second: float = gd.getset({
    value: 60.0,
    get: null,
    set: (value: float): void => {
      if (!_Checks.within('steps_per_second', value, 0.1, 1000.0)) return;
      this.steps_per_second = value;
      this._configure();
    },
  });

  /**
   * The cells simulated. Empty means around the layers' tiles, with 32 rows above them, growing as tiles are added; or
   * endless, with a [member generator] or [member manual_loading].
   */
  // @gd.eval: @export
  bounds: Rect2i = gd.getset({
    value: Rect2i(),
    get: (): Rect2i => (this._refuses(this.bounds) ? this._sound_bounds : this.bounds),
    set: (value: Rect2i): void => {
      if (!_AreaChecks.rectangle('bounds', value)) return;
      this.bounds = value;
      this._asked_bounds = value;
      if (!_Extent.is_too_large(value)) this._sound_bounds = value;
      this._configure();
    },
  });

  /** What liquid meets at the sides and the bottom of the bounds. */
  // @gd.eval: @export
  edges: WaterWorld.Edges = gd.getset({
    value: WaterWorld.Edges.WALL,
    get: null,
    set: (value: WaterWorld.Edges): void => {
      if (!_Checks.whole('edges', value, 0, 1)) return;
      this.edges = value;
      this._configure();
    },
  });

  /** The size of a cell when there is no terrain layer. */
  // @gd.eval: @export_group("Tiles")
  // @gd.eval: @export_custom(PROPERTY_HINT_NONE, "suffix:px")
  cell_size: Vector2i = gd.getset({
    value: Vector2i(16, 16),
    get: null,
    set: (value: Vector2i): void => {
      if (!_Checks.whole('cell_size', value.x, 1, 65536) || !_Checks.whole('cell_size', value.y, 1, 65536)) return;
      this.cell_size = value;
      this._configure();
    },
  });

  /**
   * Cuts each tile into this many cells a side, solid where its collision covers them, so that water runs down slopes
   * and lies on slabs. Every cell coordinate and amount is then in these smaller cells. Set it before the world has
   * liquid; a save opens only with the value that it was made with.
   */
  // @gd.eval: @export_enum("1:1", "2:2", "4:4", "8:8")
  cells_per_tile: int = gd.getset({
    value: 1,
    get: null,
    set: (value: int): void => {
      if (!this._edits.allows_cells_per_tile(value, this.cells_per_tile)) return;
      this.cells_per_tile = value;
      this._configure();
    },
  });

  /**
   * A tile blocks water when it has a collision polygon that is not one-way on one of these physics layers. In a
   * [TileSet] with no physics layer, every tile blocks.
   */
  // @gd.eval: @export_flags_2d_physics
  collision_mask: int = gd.getset({
    value: 0xffffffff,
    get: null,
    set: (value: int): void => {
      this.collision_mask = value;
      this._configure();
    },
  });

  /**
   * If a [TileSet] has a custom data layer of this name, that decides which tiles block water, whatever their
   * collision.
   */
  // @gd.eval: @export
  blocking_data: string = gd.getset({
    value: 'blocks_water',
    get: null,
    set: (value: string): void => {
      this.blocking_data = value;
      this._configure();
    },
  });

  /** The custom data layer that marks the tiles which cannot be destroyed. */
  // @gd.eval: @export
  indestructible_data: string = gd.getset({
    value: 'indestructible',
    get: null,
    set: (value: string): void => {
      this.indestructible_data = value;
      this._configure();
    },
  });

  /**
   * The name of a bool custom data layer. Tiles for which it is true fall, slide into heaps and sink, as sand does. They
   * land on [member placement_layer].
   */
  // @gd.eval: @export
  loose_data: string = gd.getset({
    value: '',
    get: null,
    set: (value: string): void => {
      this.loose_data = value;
      this._configure();
    },
  });

  /** Rectangles of cells in which no reaction makes a solid and nothing lands. Swimmers and floaters keep their own open. */
  // @gd.eval: @export
  keep_open: Rect2i[] = gd.getset({
    value: [],
    get: null,
    set: (value: Rect2i[]): void => {
      this.keep_open = value;
      this._configure();
    },
  });

  /**
   * The layer that gets generated tiles, rubble and the solids that reactions make. Empty means the first terrain
   * layer.
   */
  // @gd.eval: @export
  placement_layer: TileMapLayer | null = gd.getset({
    value: null,
    get: null,
    set: (value: TileMapLayer | null): void => {
      this.placement_layer = value;
      this._configure();
    },
  });

  /** The share of the blocks destroyed by [method explode] that fall as rubble. */
  // @gd.eval: @export_group("Rubble", "rubble_")
  // @gd.eval: @export_range(0, 1, 0.01)
  rubble_share: float = gd.getset({
    value: 0.1,
    get: null,
    set: (value: float): void => {
      if (!_Checks.within('rubble_share', value, 0.0, 1.0)) return;
      this.rubble_share = value;
      this._configure();
    },
  });

  /** The source ID of the tile that rubble lands as. -1 means the tile that was destroyed. */
  // @gd.eval: @export
  rubble_tile_source: int = gd.getset({
    value: -1,
    get: null,
    set: (value: int): void => {
      if (!_Checks.whole('rubble_tile_source', value, -1, 65535)) return;
      this.rubble_tile_source = value;
      this._configure();
    },
  });

  /** The atlas coordinates of that tile. */
  // @gd.eval: @export
  rubble_tile_atlas_coords: Vector2i = gd.getset({
    value: Vector2i(0, 0),
    get: null,
    set: (value: Vector2i): void => {
      if (!_Checks.atlas_coords('rubble_tile_atlas_coords', value)) return;
      this.rubble_tile_atlas_coords = value;
      this._configure();
    },
  });

  /** Makes terrain and lakes around the [member viewers] as they move. */
  // @gd.eval: @export_group("Endless World")
  // @gd.eval: @export
  generator: WaterGenerator | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterGenerator | null): void => {
      this.generator = value;
      this._configure();
      this.notify_property_list_changed();
    },
  });

  /**
   * The nodes around which a screenful of chunks is kept loaded, and near which water is served first. Empty means the
   * camera.
   */
  // @gd.eval: @export
  viewers: Node2D[] = gd.getset({
    value: [] as Node2D[],
    get: null,
    set: (value: Node2D[]): void => {
      this.viewers = value;
      this._configure();
    },
  });

  /**
   * Whether chunks load and unload only by [method load_chunk] and [method unload_chunk], for a game that streams its
   * own tiles.
   */
  // @gd.eval: @export
  manual_loading: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      this.manual_loading = value;
      this._configure();
    },
  });

  /**
   * A folder, such as [code]user://chunks[/code], that keeps the chunks of an endless world, one file each. A chunk that
   * has changed is written there when it unloads, leaves memory, and is read when it is needed again. See [method
   * store_chunks].
   */
  // @gd.eval: @export
  chunk_folder: string = gd.getset({
    value: '',
    get: null,
    set: (value: string): void => {
      if (value === this.chunk_folder) return;
      this.chunk_folder = value;
      this._configure();
      this._chunks.take_up_folder();
    },
  });

  /** How far beyond the screen chunks are loaded, so that tiles appear and new liquid settles unseen. */
  // @gd.eval: @export_range(0, 256, 1, "suffix:cells")
  load_margin: int = gd.getset({
    value: 32,
    get: null,
    set: (value: int): void => {
      if (!_Checks.whole('load_margin', value, 0, 256)) return;
      this.load_margin = value;
      this._configure();
    },
  });

  /** The most cells loaded and unloaded in a frame. Less is used while the viewers move slowly. */
  // @gd.eval: @export_range(16, 8192, 1, "or_greater", "suffix:cells")
  load_budget: int = gd.getset({
    value: 512,
    get: null,
    set: (value: int): void => {
      if (!_Checks.whole('load_budget', value, 1, _Grid.MAX_COORDINATE)) return;
      this.load_budget = value;
      this._configure();
    },
  });

  /**
   * Whether steps run on a worker thread while the frame is drawn. The results are the same, and
   * are drawn a frame later. Call the world only from the main thread.
   */
  // @gd.eval: @export_group("Performance")
  // @gd.eval: @export
  threaded: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      this.threaded = value;
      this._configure();
    },
  });

  /**
   * About how many columns of liquid may move in a step; 0 for no limit. Past it, liquid far from the [member viewers]
   * slows first, and none is lost. What is on their screens may take 16 times as much, so that it does not hang there.
   */
  // @gd.eval: @export_range(0, 20000, 1, "or_greater")
  work_budget: int = gd.getset({
    value: 500,
    get: null,
    set: (value: int): void => {
      if (!_Checks.whole('work_budget', value, 0, 0x7fffffff)) return;
      this.work_budget = value;
      this._configure();
    },
  });

  /**
   * The most cells read in a frame to notice edits on terrain layers that have a script of their own. 0 turns that off:
   * call [method refresh_tiles] instead. Other layers report their edits and cost nothing.
   */
  // @gd.eval: @export_range(0, 16384, 1, "or_greater", "suffix:cells")
  poll_budget: int = gd.getset({
    value: 2048,
    get: null,
    set: (value: int): void => {
      if (!_Checks.whole('poll_budget', value, 0, _Grid.MAX_COORDINATE)) return;
      this.poll_budget = value;
      this._configure();
    },
  });

  /** The side of a chunk, in cells: 8, 16 or 32. It does not change how liquid flows. */
  // @gd.eval: @export_enum("8:8", "16:16", "32:32")
  chunk_size: int = gd.getset({
    value: 16,
    get: null,
    set: (value: int): void => {
      if (!_Checks.chunk_size(value)) return;
      this.chunk_size = value;
      this._configure();
    },
  });

  /**
   * For a game that keeps chunks on disk. Called with a chunk's coordinates when it is about to load and is not in
   * memory; returns what [method save_chunk] gave for it, or an empty array. It must not call the world.
   */
  chunk_provider: Callable = gd.getset({
    value: Callable(),
    get: null,
    set: (value: Callable): void => {
      this.chunk_provider = value;
      this._configure();
    },
  });

  // Bounds are too large only in a world that does not stream, which a setting made after them may yet change.
  private _asked_bounds: Rect2i = Rect2i();
  private _sound_bounds: Rect2i = Rect2i();
  private _mirrored: boolean = false;
  private _plain_water: WaterLiquid = new WaterLiquid();

  _probes: _Probes = new _Probes();
  private _edits: _Edits = new _Edits();
  private _blasts: _Blasts = new _Blasts();
  private _queries: _Queries = new _Queries();
  private _saves: _Saves = new _Saves();
  private _autosave: _Autosave = new _Autosave();
  private _chunks: _Chunks = new _Chunks();
  private _monitors: _Monitors = new _Monitors();
  // After every setting, since it starts from them.
  _world: _World = this._make_world();
  _loop: _Loop = _Loop.create(this._world);
  private _previewer: _Preview = _Preview.create(this._world, this._loop);

  /** Runs whole steps now, with no work budget. They are done on return. */
  step(count: int = 1): void {
    this._loop.step(count);
  }

  /** Whether all loaded liquid is at rest, and no rubble is falling. */
  is_settled(): boolean {
    const state: _State | null = this._world.open();
    return state === null || state.is_settled();
  }

  /**
   * Makes a cell solid or open, whatever its tile, until [method reset_solid]. It places no tile. Liquid in the cell is
   * pushed aside.
   */
  set_solid(cell: Vector2i, solid: boolean): void {
    this._edits.set_override(cell, solid ? _Patch.SOLID : _Patch.OPEN);
  }

  /** Undoes [method set_solid], so that the cell's tile decides again. */
  reset_solid(cell: Vector2i): void {
    this._edits.set_override(cell, _Patch.NO_OVERRIDE);
  }

  /**
   * Whether a tile, [method set_solid] or a [WaterBarrier] blocks a cell. It also answers for chunks that are not
   * loaded.
   */
  is_solid(cell: Vector2i): boolean {
    return this._queries.is_solid(cell);
  }

  /**
   * Reads the tiles in a rectangle at once; all of them when it is empty. Edits are noticed without it, but a little
   * later.
   */
  refresh_tiles(cells: Rect2i = Rect2i()): void {
    this._edits.refresh_tiles(cells);
  }

  /** Adds what fits in one cell, and returns that. */
  add_liquid(cell: Vector2i, amount: float, liquid: int = 0): float {
    return this._edits.add(cell, amount, liquid, false);
  }

  /** Removes up to [param amount] from one cell, and returns what was removed. */
  remove_liquid(cell: Vector2i, amount: float): float {
    return this._edits.remove(cell, amount);
  }

  /** Empties a bucket: what does not fit in the cell goes to the nearest room. Returns what was poured. */
  pour(cell: Vector2i, amount: float, liquid: int = 0): float {
    return this._edits.add(cell, amount, liquid, true);
  }

  /**
   * Adds liquid in flight at a global point, with a velocity in pixels a second, and returns how much there was room for.
   * A little in every physics tick is a hose. The simple flow rules only pour it there.
   */
  throw_liquid(point: Vector2, velocity: Vector2, amount: float, liquid: int = 0): float {
    if (!_Checks.point(point) || !_Checks.velocity(velocity)) return 0.0;
    return this._edits.launch(this._probes.to_cells(point), this._probes.to_cell_speed(velocity), amount, liquid);
  }

  /** Fills a bucket from the body of liquid that the cell is in; -1 takes any liquid. Returns what was taken. */
  take(cell: Vector2i, amount: float, liquid: int = -1): float {
    return this._edits.take(cell, amount, liquid);
  }

  /** From 0 to 1: all the liquids in a cell together, films, falling liquid and gas included. */
  get_amount(cell: Vector2i): float {
    return this._queries.amount(cell);
  }

  /** Whether standing liquid joins two cells, as it would for an electric current. Films, falls and gases join nothing. */
  are_connected(a: Vector2i, b: Vector2i): boolean {
    return this._queries.are_connected(a, b);
  }

  /** The cells that [method are_connected] joins to a cell, as upright rectangles one cell wide. None for a dry cell. */
  get_connected(cell: Vector2i): Rect2i[] {
    return this._queries.connected(cell);
  }

  /** The liquid that there is most of in a cell, or -1 when there is none. */
  get_liquid(cell: Vector2i): int {
    return this._queries.liquid(cell);
  }

  /** The resource of a liquid, also for the plain water of a world that lists none. Null for -1. */
  get_liquid_resource(liquid: int): WaterLiquid | null {
    const state: _State | null = this._queries.open_for(liquid);
    return state === null || liquid < 0 ? null : (state.liquid_set.liquids[liquid] as WaterLiquid);
  }

  /** The exact amount of a liquid, or of all for -1, chunks that are not loaded included. */
  get_total_amount(liquid: int = -1): float {
    return this._queries.total(liquid);
  }

  /** The amount of a liquid, or of all for -1, in a rectangle of cells. */
  get_amount_in(cells: Rect2i, liquid: int = -1): float {
    return this._queries.amount_in(cells, liquid);
  }

  /** The amount of a liquid, or of all for -1, in each cell of a rectangle, row by row. */
  get_amounts(cells: Rect2i, liquid: int = -1): PackedFloat32Array {
    return this._queries.amounts_in(cells, liquid);
  }

  /**
   * Sets the amount of one liquid in each open cell of a rectangle, row by row. Other liquids keep what room is left.
   * Cells outside the bounds must be 0.
   */
  set_amounts(cells: Rect2i, amounts: PackedFloat32Array, liquid: int = 0): Error {
    return this._edits.set_amounts(cells, amounts, liquid);
  }

  /**
   * The global y of the surface above or below a point, with no solid between. [constant @GDScript.INF] when there is
   * none.
   */
  get_surface_y(point: Vector2): float {
    return this._probes.surface_y(point);
  }

  /** From 0 to 1: how much of a rectangle is in a liquid, or in any for -1. Films and falling liquid do not count. */
  get_submersion(rect: Rect2, liquid: int = -1): float {
    return this._probes.submersion(this._queries.open_for(liquid), rect, liquid);
  }

  /** The velocity of the liquid at a point, in global pixels a second. */
  get_flow(point: Vector2): Vector2 {
    return this._probes.flow(point);
  }

  /** The cell that holds a point. */
  point_to_cell(point: Vector2): Vector2i {
    return this._probes.cell_at(point);
  }

  /** The centre of a cell. */
  cell_to_point(cell: Vector2i): Vector2 {
    return gd.ops.mul(this._probes.grid(), Vector2(cell.x + 0.5, cell.y + 0.5));
  }

  /** The size of a cell in global pixels. */
  get_cell_extent(): Vector2 {
    return this._probes.grid().get_scale().abs();
  }

  /**
   * Opens the solid cells whose centres are within [param radius] pixels of a point, erasing their tiles, and returns
   * how many. Indestructible tiles and barriers stay. The radius may be up to 128 cells.
   */
  destroy_terrain(center: Vector2, radius: float): int {
    return this._blasts.destroy(center, radius, false, 0.0);
  }

  /** Like [method destroy_terrain], and also throws the liquid into the air and leaves rubble. */
  explode(center: Vector2, radius: float, strength: float = 1.0): int {
    return this._blasts.destroy(center, radius, true, strength);
  }

  /** Makes a wave and droplets. A [param strength] of 1 is that of a blast. */
  splash(point: Vector2, radius: float, strength: float): void {
    this._blasts.splash(point, radius, strength);
  }

  /** The cells simulated: [member bounds], or what it stands for when it is empty. Empty for an endless world. */
  get_active_bounds(): Rect2i {
    const state: _State | null = this._world.open();
    return state === null ? Rect2i() : state.bounds;
  }

  /** The cells of a chunk. */
  get_chunk_rect(chunk: Vector2i): Rect2i {
    return Rect2i(
      Vector2i(chunk.x * this.chunk_size, chunk.y * this.chunk_size),
      Vector2i(this.chunk_size, this.chunk_size),
    );
  }

  /** Whether a cell is being simulated. In an endless world there are tiles only where this is true. */
  is_cell_loaded(cell: Vector2i): boolean {
    const state: _State | null = this._world.open();
    return state !== null && state.terrain.area.has_point(cell) && state.terrain.has_cell(cell);
  }

  /** The coordinates of the chunks that are loaded. */
  get_loaded_chunks(): Vector2i[] {
    const state: _State | null = this._world.open();
    return _ChunkMap.coords_of_all(state === null ? PackedInt64Array() : state.loaded_keys());
  }

  /** The coordinates of the chunks in which liquid is moving. */
  get_awake_chunks(): Vector2i[] {
    const state: _State | null = this._world.open();
    return _ChunkMap.coords_of_all(state === null ? PackedInt64Array() : state.sim.awake_chunks());
  }

  /** Loads everything around the [member viewers] now, with no budget. Call it after a teleport. */
  load_around_viewers(): void {
    this._chunks.load_around_viewers();
  }

  /** Loads a chunk now, unless its save is refused. With [member manual_loading], place its tiles first. */
  load_chunk(chunk: Vector2i): Error {
    return this._chunks.load_chunk(chunk);
  }

  /**
   * Unloads a chunk now, keeping its liquid and edits in memory. With [member manual_loading], erase its tiles after.
   */
  unload_chunk(chunk: Vector2i): Error {
    return this._chunks.unload_chunk(chunk);
  }

  /** One chunk, loaded or not, as a save of its own. Empty when the world holds nothing of it. */
  save_chunk(chunk: Vector2i): PackedByteArray {
    return this._chunks.save(chunk);
  }

  /** Replaces the cells that [method save_chunk] saved. It does not change which chunks are loaded. */
  restore_chunk(bytes: PackedByteArray): Error {
    return this._chunks.restore(bytes);
  }

  /** Drops an unloaded chunk from memory, liquid and all. Returns [constant @GlobalScope.ERR_BUSY] if it is loaded. */
  forget_chunk(chunk: Vector2i): Error {
    return this._chunks.forget(chunk);
  }

  /**
   * Writes every chunk that is in memory to [member chunk_folder]. Call it when the game saves or quits. It stops at
   * the first error, and nothing that was not written is forgotten.
   */
  store_chunks(): Error {
    return this._chunks.store_all();
  }

  /** The liquid, the terrain and the falling rubble of every chunk, loaded or not. Settings are not saved. */
  save_state(): PackedByteArray {
    return this._saves.save();
  }

  /** Puts the world, tiles included, back as [method save_state] found it. On an error it stays as it was. */
  load_state(bytes: PackedByteArray): Error {
    this._autosave.finish();
    const result: Error = this._saves.load_world(bytes);
    if (result === Error.OK) this._loop.note_load();
    return result;
  }

  /** Writes [method save_state] to a file. If that fails at any point, one whole save is left to load. */
  save_to_file(path: string): Error {
    this._autosave.finish();
    return _Files.write(path, this._saves.save());
  }

  /**
   * Like [method save_to_file], but spread over frames and a worker thread while the game goes on. The file holds the
   * world at one moment, shortly before [signal save_finished]. Returns [constant @GlobalScope.ERR_BUSY] while another
   * is under way. Loading, saving to a file or leaving the tree finishes it first.
   */
  save_in_background(path: string): Error {
    return this._autosave.start(path);
  }

  /** Whether [method load_from_file] will find a save. One that was cut short as it took the old one's place counts. */
  static has_save(path: string): boolean {
    return FileAccess.file_exists(_Files.place_of(path));
  }

  /** Loads what [method save_to_file] wrote. */
  load_from_file(path: string): Error {
    this._autosave.finish();
    const bytes: PackedByteArray = PackedByteArray();
    const result: Error = _Files.read(path, bytes);
    return result === Error.OK ? this.load_state(bytes) : result;
  }

  /**
   * Figures for a debug overlay: [code]steps[/code], [code]step_usec[/code], [code]frame_usec[/code] (all its time on
   * the main thread in the frame before, drawing and waits included), [code]loaded_chunks[/code], [code]awake_chunks[/code], [code]stored_chunks[/code],
   * [code]stored_bytes[/code], [code]polled_cells[/code] and [code]meshes_rebuilt[/code]. It also accounts for every
   * drop since the start or the last load: [code]generated[/code] + [code]restored[/code] + [code]added[/code] +
   * [code]produced[/code] - [code]removed[/code] - [code]drained[/code] - [code]crushed[/code] -
   * [code]evaporated[/code] - [code]reacted[/code] is [method get_total_amount].
   */
  get_stats(): Dictionary {
    return this._queries.statistics(this._loop.frame_usec);
  }

  // For WaterBarrier. An empty rectangle removes the barrier.
  _set_barrier(id: int, cells: Rect2i, mask: PackedByteArray = PackedByteArray()): void {
    this._edits.set_barrier(id, cells, mask);
  }

  // For WaterSync.
  _set_mirrored(mirrored: boolean): void {
    if (mirrored === this._mirrored) return;
    this._mirrored = mirrored;
    this._configure();
  }

  // For the editor.
  _preview(settled: boolean): void {
    if (Engine.is_editor_hint()) this._previewer.show(settled);
  }

  // All in one place that a script which extends this one does not hide by having its own _ready or _process.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_INTERNAL_PROCESS) {
      if (Engine.is_editor_hint()) this._previewer.frame(this.get_process_delta_time());
      else this._loop.frame(this.get_process_delta_time());
    } else if (what === Node.NOTIFICATION_ENTER_TREE) {
      this.add_to_group('_water_worlds');
      this.set_process_internal(true);
      this.get_tree().physics_frame.connect(this._world.note_physics_frame);
      if (DisplayServer.get_name() !== 'headless') this._world.add_view();
      if (Engine.is_editor_hint()) return;
      // After the game's own nodes, so that the worker thread has the time of drawing and the camera has moved.
      if (this.process_priority === 0) this.process_priority = 1000;
      this._monitors.add(this.get_stats);
    } else if (what === Node.NOTIFICATION_READY) {
      // Regions that were there first would not find this world until the next physics tick.
      this.get_tree().call_group('_water_regions', '_refresh');
    } else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this._autosave.finish();
      this.get_tree().physics_frame.disconnect(this._world.note_physics_frame);
      this._world.worker.wait();
      this._monitors.remove();
    } else if (what === Node.NOTIFICATION_PREDELETE) {
      this._autosave.finish();
      this._world.release();
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    return gd.ops.add(_Warnings.of(this._world.settings, this.generator), _Warnings.of_swimmers(this));
  }

  _validate_property(property: Dictionary): void {
    const key: string = str(property.get('name'));
    const unused_size: boolean = key === 'cell_size' && !this.terrain_layers.is_empty();
    const unused_loading: boolean = (key === 'load_margin' || key === 'load_budget') && this.generator === null;
    if (unused_size || unused_loading) property.set('usage', PropertyUsageFlags.PROPERTY_USAGE_STORAGE);
    if (key === '_add_paint_layer_button' && this.paint_layer !== null)
      property.set('usage', PropertyUsageFlags.PROPERTY_USAGE_NONE);
  }

  private _make_world(): _World {
    const made: _World = _World.create(this, this._copy_settings());
    const groups: _Calls[] = [
      this._probes,
      this._edits,
      this._blasts,
      this._queries,
      this._saves,
      this._autosave,
      this._chunks,
    ];
    for (const calls of groups) calls.world = made;
    this._chunks.use(this._saves);
    this._autosave.saves = this._saves;
    made.events.emit_through(this);
    made.bounds_refused.connect(this._on_bounds_refused);
    return made;
  }

  private _configure(): void {
    this._world.configure(this._copy_settings());
  }

  private _copy_settings(): _Settings {
    const settings: _Settings = new _Settings();
    for (const setting of _Settings.PROPERTIES) settings.set(setting, this.get(setting));
    // In the editor a generator is a placeholder, whose methods cannot be called.
    if (this.generator !== null && !Engine.is_editor_hint()) settings.cell_source = this.generator._as_source();
    settings.plain_water = this._plain_water;
    if (this._mirrored) settings.mirror();
    if (this._refuses(this._asked_bounds)) settings.refused_bounds = this._asked_bounds;
    return settings;
  }

  private _refuses(cells: Rect2i): boolean {
    return _Extent.is_too_large(cells) && this.generator === null && !this.manual_loading && !Engine.is_editor_hint();
  }

  private _on_bounds_refused(): void {
    this.bounds = this._sound_bounds;
  }
}

export namespace WaterWorld {
  /** How liquid moves. */
  export enum FlowRule {
    /** Waves, pressure and several liquids, with exact totals. */
    PRESSURE,
    /** The classic float automaton: smooth, with no pressure. It loses traces of liquid. */
    CLASSIC,
    /** Eight levels a cell. It leaves terraces. */
    STEPPED,
    /** Cells are full or empty. It suits 10 steps a second. */
    BINARY,
    /** Full cells are sources, which stay. Their flow reaches seven cells along a floor, and dries without them. */
    SOURCE_BLOCKS,
  }

  /** What liquid meets at the edge of the bounds. */
  export enum Edges {
    /** A wall. */
    WALL,
    /** It drains away, and is counted. */
    DRAIN,
  }
}
