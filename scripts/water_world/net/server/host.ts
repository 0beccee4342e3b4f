import { _ByteReader } from '../../save/byte_reader';
import { _ByteWriter } from '../../save/byte_writer';
import { _FrameReader } from '../../sim/frame/frame_reader';
import { _Grid } from '../../sim/grid';
import { _ChunkMap } from '../../terrain/chunk_map';
import { _Rubble } from '../../terrain/destruction/rubble';
import { _Terrain } from '../../terrain/terrain';
import { _Packet } from '../packet';
import { _Wire } from '../wire';
import { _ChunkFeed } from './chunk_feed';
import { _Guest } from './guest';
import { _Lookout } from './lookout';

/** The server's end. At each tick it reads what its clients see, and tells each what it lacks. It changes nothing. */
export class _Host extends RefCounted {
  sending = gd.signal<[peer: int, bytes: PackedByteArray]>();

  guests: Dictionary<int, _Guest> = Dictionary<int, _Guest>();
  terms: Dictionary<string, int> = Dictionary<string, int>();
  bounds: Rect2i = Rect2i();

  private _terrain!: _Terrain;
  private _rubble!: _Rubble;
  private _reader!: _FrameReader;
  // Whether a chunk that is not loaded will be, once somebody looks at it.
  private _loads: Callable = Callable();
  private _feeds: Dictionary<int, _ChunkFeed> = Dictionary<int, _ChunkFeed>();
  private _lookouts: _Lookout[] = [];
  private _changed: Dictionary<int, boolean> = Dictionary<int, boolean>();
  private _tick: int = 0;
  private _busy_until: int = 0;
  private _edits: int = 0;
  private _last_step: int = 0;
  // Whether the last tick was followed by a rest, whose steps nobody need play.
  private _rested: boolean = true;
  // How many more chunks may be read cell by cell in this tick.
  private _exact_left: int = 0;

  /** Starts every client's stream again, on another state or other bounds. `will_load` takes a chunk's key. */
  attach(terrain: _Terrain, rubble: _Rubble, cells: Rect2i, will_load: Callable): void {
    this._terrain = terrain;
    this._rubble = rubble;
    this._reader = terrain.sim.rule.frame_reader();
    this.bounds = cells;
    this._loads = will_load;
    this._feeds.clear();
    this._lookouts.clear();
    this._changed.clear();
    for (const guest of this.guests.values()) guest.forget();
    this.wake();
  }

  /** Takes a client's packet. Returns why it was dropped, or nothing. */
  receive(peer: int, bytes: PackedByteArray): string {
    const packet: _Packet = _Packet.open(bytes, _Packet.MOST_FROM_CLIENT);
    const reader: _ByteReader = _ByteReader.create(packet.body);
    const kind: int = reader.number(_Wire.LEAVE);
    const taken: int = reader.number(_ByteReader.MOST);
    let problem: string = kind === _Wire.JOIN ? _Wire.disagreement(reader, this.terms) : '';
    if (problem !== '') this.guests.erase(peer);
    const window: Rect2i = _Wire.read_rectangle(reader, _Wire.farthest_chunk(this._terrain.size));
    if (problem === '' && (reader.failed || reader.remaining() > 0))
      problem = packet.problem === '' ? 'it is damaged: it makes no sense' : packet.problem;
    else if (problem === '' && maxi(window.size.x, window.size.y) * this._terrain.size > _Wire.MOST_WINDOW)
      problem = `it is too large: it asks for more than ${_Wire.MOST_WINDOW} cells across`;
    if (problem !== '') this._refuse(peer);
    else if (kind === _Wire.LEAVE) this.guests.erase(peer);
    else this._take_report(peer, kind === _Wire.JOIN, taken, window);
    this.wake();
    return problem;
  }

  /** The cells that the clients see. */
  views(): Rect2i[] {
    const seen: Rect2i[] = [];
    for (const guest of this.guests.values()) {
      const cells: Rect2i = this._terrain.cells_of(guest.asked);
      if (cells.has_area() && !seen.has(cells)) seen.append(cells);
    }
    return seen;
  }

  note_changed(keys: PackedInt64Array): void {
    if (this.guests.is_empty()) return;
    for (const key of keys) this._changed.set(key, true);
    this.wake();
  }

  /** For a chunk whose tiles may have changed, or that has been loaded or unloaded. */
  note_retiled(key: int): void {
    if (this._feeds.has(key)) this._feeds.get(key).retiled = true;
    this.wake();
  }

  /** `kind` is one of `_Wire`'s events. */
  note_event(kind: int, cell: Vector2i, first: int = 0, second: int = 0, third: int = 0): void {
    for (const guest of this.guests.values()) {
      if (guest.window.has_point(this._terrain.chunk_of(cell)))
        guest.add_event(PackedInt64Array([kind, cell.x, cell.y, first, second, third]));
    }
    this.wake();
  }

  /** Keeps it ticking until what has just happened has been told, and has come to rest. */
  wake(): void {
    this._busy_until = this._tick + _ChunkFeed.QUIET_TICKS + _Lookout.SWEEP_TICKS;
  }

  /** Whether any cell has opened or closed since the last tick. */
  is_edited(): boolean {
    return this._reader.edits() !== this._edits;
  }

  is_busy(): boolean {
    return this._tick < this._busy_until;
  }

  /** No thread may be stepping. Clients play the last `most_steps` at most, and skip any before. */
  tick(most_steps: int): void {
    this._tick += 1;
    this._edits = this._reader.edits();
    this._exact_left = _Host.MOST_EXACT;
    const elapsed: int = this._rested ? 0 : this._terrain.sim.steps - this._last_step;
    const steps: int = clampi(elapsed, 0, mini(most_steps, _Wire.MOST_STEPS));
    this._last_step = this._terrain.sim.steps;
    const changed: PackedInt64Array = PackedInt64Array(this._changed.keys());
    this._changed.clear();
    for (const key of changed) {
      if (this._feeds.has(key)) this._feeds.get(key).stirred = true;
    }
    this._post_lookouts();
    for (const lookout of this._lookouts)
      lookout.read(this._terrain.cells_of(lookout.window), changed, this._rubble.pieces, this._tick, steps);
    for (const guest of this.guests.values()) this._serve(guest, steps);
    for (const key of this._feeds.keys()) {
      if (this._feeds.get(key).read_at !== this._tick) this._feeds.erase(key);
    }
    this._rested = !this.is_busy();
  }

  private _take_report(peer: int, joins: boolean, taken: int, window: Rect2i): void {
    // Nothing was noted while nobody was there.
    if (this.guests.is_empty()) this._feeds.clear();
    if (joins) this.guests.set(peer, new _Guest());
    const guest: _Guest | null = this.guests.get(peer);
    if (guest === null) return;
    guest.peer = peer;
    guest.asked = window;
    guest.under_way = maxi(guest.under_way - taken, 0);
  }

  // A client that could not join is sent the terms, so that it can name the cause too. One that had joined may have
  // lost a report, which a new stream makes it send again.
  private _refuse(peer: int): void {
    const guest: _Guest | null = this.guests.get(peer);
    if (guest === null) {
      this.sending.emit(peer, _Packet.seal(this._begin(new _Guest(), 0, 1).bytes));
      return;
    }
    guest.forget();
    guest.under_way = 0;
  }

  // A client stays with its lookout, or joins another, while that is not much larger than its own window.
  private _post_lookouts(): void {
    const limits: Rect2i = this._terrain.chunk_limits();
    const small: boolean = this.bounds.has_area() && this.bounds.size.x * this.bounds.size.y <= _Host.SMALL_WORLD;
    for (const idle of this._lookouts) idle.window = Rect2i();
    this._lookouts = [];
    for (const guest of this.guests.values()) {
      const window: Rect2i = small ? limits : guest.asked.intersection(limits);
      if (window !== guest.window) guest.look_at(window);
      const before: _Lookout | null = guest.lookout;
      if (before !== null && !_Host._suits(before, window)) guest.lookout = null;
      for (const other of this._lookouts) {
        if (_Host._suits(other, window) && (guest.lookout === null || !guest.lookout.window.has_area()))
          guest.lookout = other;
      }
      if (guest.lookout === null) guest.lookout = _Lookout.create(this._terrain.sim);
      if (guest.lookout !== before) guest.parcels_at = -1;
      const lookout: _Lookout = guest.lookout;
      lookout.window = lookout.window.has_area() ? lookout.window.merge(window) : window;
      if (!this._lookouts.has(lookout)) this._lookouts.append(lookout);
    }
  }

  private static _suits(lookout: _Lookout, window: Rect2i): boolean {
    return !lookout.window.has_area() || lookout.window.merge(window).get_area() <= 2 * window.get_area();
  }

  // One packet moves what the client holds, and each new chunk gets its own, which the client can take in its own frame.
  private _serve(guest: _Guest, steps: int): void {
    const items: _ByteWriter = new _ByteWriter();
    const blocked: boolean = guest.under_way > _Wire.MOST_UNDER_WAY;
    let behind: boolean = blocked;
    if (!blocked) this._write_flying(guest, items);
    for (const key of guest.held.keys()) {
      const since: int = guest.held.get(key);
      const feed: _ChunkFeed | null = guest.window.has_point(_ChunkMap.coords_of(key)) ? this._read(key, guest) : null;
      if (blocked || (feed !== null && feed.changed_at <= since)) continue;
      behind = behind || items.bytes.size() > _Host.MOST_BODY;
      if (behind) continue;
      guest.held.erase(key);
      if (feed === null) {
        items.number(_Wire.DROP);
        _Wire.write_key(items, key);
      } else {
        feed.write(items, since);
        guest.held.set(key, this._tick);
      }
    }
    if (behind || guest.has_events()) this.wake();
    if (blocked) return;
    const fresh: PackedInt64Array = PackedInt64Array();
    const missing: int = this._find_missing(guest, fresh);
    const flying: boolean = steps > 0 && this._reader.glides && !guest.lookout!.parcels.is_empty();
    if (flying || !items.bytes.is_empty() || missing !== guest.missing)
      this._send(guest, items, guest.held.is_empty() ? 0 : steps, missing);
    for (const key of fresh) {
      if (guest.under_way > _Wire.MOST_UNDER_WAY) break;
      const chunk: _ByteWriter = new _ByteWriter();
      this._read(key, guest)!.write(chunk, -1);
      guest.held.set(key, this._tick);
      this._send(guest, chunk, 0, guest.missing - 1);
    }
    if (guest.missing > 0) this.wake();
    else guest.joined = true;
  }

  private _write_flying(guest: _Guest, items: _ByteWriter): void {
    const lookout: _Lookout = guest.lookout!;
    if (guest.parcels_at < maxi(lookout.parcels.changed_at, 0))
      lookout.parcels.write(items, guest.parcels_at, this._tick);
    guest.parcels_at = this._tick;
    if (lookout.rubble !== guest.rubble) items.bytes.append_array(lookout.rubble);
    guest.rubble = lookout.rubble;
    if (guest.has_events()) guest.write_events(items);
  }

  // Returns how many chunks the client is still to get, and lists in `fresh` those to send now.
  private _find_missing(guest: _Guest, fresh: PackedInt64Array): int {
    const cells: int = guest.joined ? _Host.FRESH_CELLS : _Host.JOINING_CELLS;
    let missing: int = 0;
    for (const key of guest.wanted) {
      if (guest.held.has(key)) continue;
      const loaded: boolean = this._terrain.sim.grid.chunks.has(key);
      if (loaded && fresh.size() * this._terrain.size * this._terrain.size < cells) fresh.append(key);
      if (loaded || this._loads.call(key) === true) missing += 1;
    }
    return missing;
  }

  // A chunk's feed, read once a tick. Null if it is not loaded.
  private _read(key: int, guest: _Guest): _ChunkFeed | null {
    let feed: _ChunkFeed | null = this._feeds.get(key);
    if (feed !== null && feed.read_at === this._tick) return feed;
    if (!this._terrain.sim.grid.chunks.has(key)) return null;
    if (feed === null) {
      feed = _ChunkFeed.create(this._terrain, key);
      this._feeds.set(key, feed);
      this._exact_left += 1;
    }
    feed.read(guest.lookout!.frame.strip_of(key)!, this._tick, _Lookout.is_swept(_Grid.key_x(key), this._tick));
    if (feed.is_exact() || !feed.is_quiet()) return feed;
    this._exact_left -= 1;
    if (this._exact_left >= 0) feed.read_cells();
    else this.wake();
    return feed;
  }

  private _begin(guest: _Guest, steps: int, missing: int): _ByteWriter {
    const writer: _ByteWriter = new _ByteWriter();
    writer.number(guest.serial);
    writer.number(this._terrain.sim.steps);
    writer.number(steps);
    writer.number(missing);
    if (guest.serial > 0) return writer;
    writer.number(_Wire.START);
    _Wire.write_terms(writer, this.terms);
    _Wire.write_rectangle(writer, this.bounds);
    writer.number(int(this._reader.tilts));
    writer.number(int(this._reader.glides));
    return writer;
  }

  private _send(guest: _Guest, items: _ByteWriter, steps: int, missing: int): void {
    const body: PackedByteArray = this._begin(guest, steps, missing).bytes;
    body.append_array(items.bytes);
    const bytes: PackedByteArray = _Packet.seal(body);
    guest.serial += 1;
    guest.missing = missing;
    guest.under_way += bytes.size();
    this.sending.emit(guest.peer, bytes);
  }
}

export namespace _Host {
  /** Every client gets all of a world with no more cells than this: a few screens, and no viewer to set up. */
  export const SMALL_WORLD: int = 16384;
  /**
   * The cells of new chunks that a client gets in a tick, in play and while it joins. Reading one takes the
   * server about a millisecond.
   */
  export const FRESH_CELLS: int = 1536;
  export const JOINING_CELLS: int = 4096;
  /** The most chunks whose rest is told in a tick, since a flood often ends everywhere at once. */
  export const MOST_EXACT: int = 4;
  /** Past this many bytes, chunks wait for the next tick. With what is under way, it fits a WebSocket's buffer. */
  export const MOST_BODY: int = 24576;
}
