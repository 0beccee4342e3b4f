import { WaterReaction } from '../water_reaction';
import { WaterWorld } from '../water_world';
import { _State } from './state';

/** Holds a world's signals until a moment when their handlers may do anything to it. */
export class _Outbox extends RefCounted {
  steps: int = 0;
  /** Whether it holds anything but steps. */
  has_news: boolean = false;
  delivering: boolean = false;
  private _chunk_events: PackedInt32Array = PackedInt32Array();
  private _changed: Dictionary<int, boolean> = Dictionary<int, boolean>();
  private _reaction_cells: Vector2i[] = [];
  private _reactions: WaterReaction[] = [];
  private _landed: Vector2i[] = [];

  /** Takes `_ChunkLoader.events`. */
  add_chunk_events(events: PackedInt32Array): void {
    this._chunk_events.append_array(events);
    this.has_news = true;
  }

  add_changed(world: WaterWorld, keys: PackedInt64Array): void {
    if (!world.chunks_changed.has_connections()) return;
    for (const key of keys) this._changed.set(key, true);
    this.has_news = true;
  }

  /** For a new state, whose chunks may be of another size. */
  forget_changed(): void {
    this._changed.clear();
  }

  add_reaction(cell: Vector2i, reaction: WaterReaction): void {
    this._reaction_cells.append(cell);
    this._reactions.append(reaction);
    this.has_news = true;
  }

  add_landing(cell: Vector2i): void {
    this._landed.append(cell);
    this.has_news = true;
  }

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
    const events: PackedInt32Array = this._chunk_events;
    const keys: PackedInt64Array = PackedInt64Array(this._changed.keys());
    const cells: Vector2i[] = this._reaction_cells;
    const kinds: WaterReaction[] = this._reactions;
    const blocks: Vector2i[] = this._landed;
    this.has_news = false;
    this._chunk_events = PackedInt32Array();
    this._changed.clear();
    this._reaction_cells = [];
    this._reactions = [];
    this._landed = [];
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
