import { WaterReaction } from '../water_reaction';
import { WaterWorld } from '../water_world';
import { _State } from './state';

/** Holds a world's signals until a moment when their handlers may do anything to it. */
export class _Outbox extends RefCounted {
  steps: int = 0;
  /** Set by whoever adds anything but steps. */
  has_news: boolean = false;
  delivering: boolean = false;
  /** As `_ChunkLoader.events`. */
  chunk_events: PackedInt32Array = PackedInt32Array();
  changed: Dictionary<int, boolean> = Dictionary<int, boolean>();
  reaction_cells: Vector2i[] = [];
  reactions: WaterReaction[] = [];
  landed: Vector2i[] = [];

  /** What the handlers cause waits for the next delivery. */
  deliver(world: WaterWorld): void {
    if (this.delivering) return;
    if (this.has_news) this.deliver_news(world);
    this.delivering = true;
    const count: int = this.steps;
    this.steps = 0;
    if (count > 0) world.stepped.emit(count);
    this.delivering = false;
  }

  /** Leaves `stepped` for its own moment. */
  deliver_news(world: WaterWorld): void {
    if (this.delivering || !this.has_news) return;
    this.delivering = true;
    this._emit_news(world);
    this.delivering = false;
  }

  private _emit_news(world: WaterWorld): void {
    const events: PackedInt32Array = this.chunk_events;
    const keys: PackedInt64Array = PackedInt64Array(this.changed.keys());
    const cells: Vector2i[] = this.reaction_cells;
    const kinds: WaterReaction[] = this.reactions;
    const blocks: Vector2i[] = this.landed;
    this.has_news = false;
    this.chunk_events = PackedInt32Array();
    this.changed.clear();
    this.reaction_cells = [];
    this.reactions = [];
    this.landed = [];
    for (const at of range(0, events.size(), 3)) {
      if (events[at + 2] === 1) world.chunk_loaded.emit(Vector2i(events[at], events[at + 1]));
      else world.chunk_unloaded.emit(Vector2i(events[at], events[at + 1]));
    }
    for (const index of range(cells.size())) world.reacted.emit(cells[index], kinds[index]);
    for (const cell of blocks) world.rubble_landed.emit(cell);
    keys.sort();
    if (!keys.is_empty()) world.chunks_changed.emit(_State.coords_of(keys));
  }
}
