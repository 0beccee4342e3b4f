import { _ChunkMap } from '../terrain/chunk_map';

/** Holds a world's signals until a moment when their handlers may do anything to it. */
export class _Events extends RefCounted {
  stepped!: Signal;
  chunks_changed!: Signal;
  terrain_destroyed!: Signal;
  tile_destroyed!: Signal;
  rubble_landed!: Signal;
  reacted!: Signal;
  chunk_loaded!: Signal;
  chunk_unloaded!: Signal;
  chunk_refused!: Signal;
  save_progressed!: Signal;
  save_finished!: Signal;

  /** The steps that `stepped` has not told of. */
  steps: int = 0;
  /** Whether it holds anything but steps. */
  has_news: boolean = false;
  delivering: boolean = false;
  private _queue: Signal[] = [];
  private _values: unknown[] = [];
  private _changed: Dictionary<int, boolean> = Dictionary<int, boolean>();

  /** Takes the node's signals of the same names. */
  emit_through(node: Node): void {
    const declared: Dictionary[] = node.get_signal_list();
    for (const each of declared) {
      const key: string = str(each.get('name'));
      if (gd.typeof(this.get(key)) === Variant.Type.TYPE_SIGNAL && !this.has_signal(key)) this.set(key, node.get(key));
    }
  }

  /** Queues an emission, of one value or two. A listener that connects before the delivery hears it too. */
  add(event: Signal, values: unknown[]): void {
    this._queue.append(event);
    this._values.append(values);
    this.has_news = true;
  }

  add_changed(keys: PackedInt64Array): void {
    if (!this.chunks_changed.has_connections()) return;
    for (const key of keys) this._changed.set(key, true);
    this.has_news = true;
  }

  /** For a new state, whose chunks may be of another size. */
  forget_changed(): void {
    this._changed.clear();
  }

  clear(): void {
    this.steps = 0;
    this._queue.clear();
    this._values.clear();
    this._changed.clear();
  }

  /** Emits what it holds, and then `stepped` unless that is to wait. What the handlers cause waits for the next delivery. */
  deliver(with_steps: boolean = true): void {
    if (this.delivering) return;
    this.delivering = true;
    if (this.has_news) this._emit_news();
    if (with_steps && this.steps > 0) {
      const count: int = this.steps;
      this.steps = 0;
      this.stepped.emit(count);
    }
    this.delivering = false;
  }

  private _emit_news(): void {
    const queue: Signal[] = this._queue;
    const values: unknown[] = this._values;
    const keys: PackedInt64Array = PackedInt64Array(this._changed.keys());
    this.has_news = false;
    this._queue = [];
    this._values = [];
    this._changed.clear();
    for (const index of range(queue.size())) {
      const pair: unknown[] = values[index] as unknown[];
      if (pair.size() === 1) queue[index].emit(pair[0]);
      else queue[index].emit(pair[0], pair[1]);
    }
    keys.sort();
    if (!keys.is_empty()) this.chunks_changed.emit(_ChunkMap.coords_of_all(keys));
  }
}
