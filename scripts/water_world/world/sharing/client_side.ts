import { _Decoder } from '../../net/client/decoder';
import { _News } from '../../net/client/news';
import { _Pacer } from '../../net/client/pacer';
import { _Playback } from '../../net/client/playback';
import { _Packet } from '../../net/packet';
import { _Wire } from '../../net/wire';
import { _ByteWriter } from '../../save/byte_writer';
import { _Grid } from '../../sim/grid';
import { _Extent } from '../../terrain/extent';
import { _ChunkLoader } from '../../terrain/streaming/chunk_loader';
import { _LayerLink } from '../../terrain/tiles/layer_link';
import { _State } from '../state';
import { _World } from '../world';
import { _Side } from './side';

/** Asks the server for what a world's viewer sees, and plays the answer into the world, whose state is a mirror. */
export class _ClientSide extends _Side {
  /** The share of the first window that has come. It reaches 1 once. */
  progressed = gd.signal<[share: float]>();

  /** The server's peer ID. */
  server: int = 1;
  private _decoder: _Decoder = new _Decoder();
  private _playback!: _Playback;
  private _pacer: _Pacer = new _Pacer();
  // In chunks.
  private _window: Rect2i = Rect2i();
  // The bytes that the server has not been told of, and the seconds until it may be asked again to start.
  private _taken: int = 0;
  private _patience: float = 0.0;
  // The chunks that this stream has brought.
  private _brought: int = 0;

  static create(shown: _World, server_peer: int): _ClientSide {
    const side: _ClientSide = new _ClientSide();
    side.world = shown;
    side.server = server_peer;
    side.share = 0.0;
    shown.advancing.connect(side._on_advancing);
    return side;
  }

  receive(peer: int, bytes: PackedByteArray): string {
    if (peer !== this.server) return `only the authority, peer ${this.server}, may send water`;
    const start: int = Time.get_ticks_usec();
    this.current();
    this._taken += bytes.size();
    const news: _News | null = this._decoder.decode(bytes);
    if (news === null) return this._decoder.problem;
    if (news.steps > 0) this._pacer.note_arrival(this._playback.steps_in_hand);
    this._playback.add(news, ceili(_Pacer.CUSHION * this.world.settings.steps_per_second));
    this.world.touched = true;
    if (news.starts || this._owes_report()) this._tell(_Wire.REPORT);
    this.spent_usec += Time.get_ticks_usec() - start;
    return '';
  }

  look(seconds: float): void {
    const moved: boolean = this._move_window(this.current());
    this._patience -= seconds;
    if (this._decoder.serial > 0) {
      if (moved || this._owes_report()) this._tell(_Wire.REPORT);
    } else if (this._patience <= 0.0) {
      this._patience = _ClientSide.RETRY_SECONDS;
      this._tell(_Wire.JOIN);
    }
  }

  close(): void {
    this.world.pace = 1.0;
    if (this._decoder.serial > 0) this._tell(_Wire.LEAVE);
  }

  follow(next: _State, next_terms: Dictionary<string, int>): void {
    this._decoder = new _Decoder();
    this._decoder.terms = next_terms;
    this._decoder.chunk_size = next.terrain.size;
    this._decoder.liquid_count = next.sim.liquids.count;
    this._decoder.gas_count = next.sim.liquids.gases.size();
    this._playback = _Playback.create(next.terrain, next.rubble);
    this._playback.starting.connect(this._on_starting);
    this._playback.played.connect(this._on_played);
    this._playback.chunk_moved.connect(this._on_chunk_moved);
    this._window = Rect2i();
    this._patience = 0.0;
    this.share = 0.0;
  }

  // A game that is paused plays nothing. It then stops reporting, which makes the server wait.
  private _owes_report(): boolean {
    return this._taken >= _Wire.REPORT_BYTES && this._playback.queue.size() < _ClientSide.MOST_QUEUED;
  }

  private _tell(kind: int): void {
    const writer: _ByteWriter = new _ByteWriter();
    writer.number(kind);
    writer.number(this._taken);
    if (kind === _Wire.JOIN) _Wire.write_terms(writer, this._decoder.terms);
    _Wire.write_rectangle(writer, this._window);
    this._taken = 0;
    this.sending.emit(this.server, _Packet.seal(writer.bytes));
  }

  // The window has some slack, so that pacing over a border asks for nothing. Returns whether it moved.
  private _move_window(state: _State): boolean {
    const views: Rect2i[] = this.world.views();
    if (views.is_empty()) return false;
    let seen: Rect2i = views[0];
    for (const view of views) {
      const both: Rect2i = seen.merge(view);
      if (maxi(both.size.x, both.size.y) <= _ClientSide.MOST_SEEN) seen = both;
    }
    seen = seen.intersection(Rect2i(seen.get_center(), Vector2i.ZERO).grow(_ClientSide.MOST_SEEN >> 1));
    const needed: Rect2i = state.terrain.chunks_under(
      _Extent.within(seen.grow(_ClientSide.MARGIN), _Extent.everywhere()),
    );
    const ample: Rect2i = state.terrain.chunks_under(
      _Extent.within(seen.grow(_ClientSide.MARGIN + _ClientSide.SLACK), _Extent.everywhere()),
    );
    if (ample === this._window || (this._window.encloses(needed) && this._window.get_area() <= 2 * ample.get_area()))
      return false;
    this._window = ample;
    return true;
  }

  private _on_advancing(delta: float, count: int): void {
    const start: int = Time.get_ticks_usec();
    this.current();
    if (!this._playback.is_busy()) return;
    const rate: float = this.world.settings.steps_per_second;
    const behind: boolean = this._playback.steps_in_hand > _ClientSide.MOST_BEHIND * rate;
    this._playback.advance(behind ? count + (this._playback.steps_in_hand >> 3) : count);
    this.world.pace = this._playback.is_busy() ? this._pacer.pace(delta, rate) : 1.0;
    this.world.touched = true;
    this.world.take_chunk_events();
    // That wakes the rubble, which here only the news moves.
    this.world.state!.rubble.moving = false;
    this.spent_usec += Time.get_ticks_usec() - start;
  }

  private _on_starting(news: _News): void {
    this._brought = 0;
    this.world.take_bounds(news.bounds);
  }

  private _on_chunk_moved(key: int, loaded: boolean): void {
    const event: int = loaded ? _ChunkLoader.LOADED : _ChunkLoader.UNLOADED;
    this.world.state!.loader.events.append_array(PackedInt32Array([_Grid.key_x(key), _Grid.key_y(key), event]));
  }

  private _on_played(news: _News): void {
    if (!news.events.is_empty()) this._queue_events(news.events);
    if (this.share === 1.0) return;
    if (news.steps === 0) this._brought += news.chunks.size();
    const reached: float = news.missing === 0 ? 1.0 : float(this._brought) / (this._brought + news.missing);
    if (reached < this.share || (reached === this.share && !news.starts)) return;
    this.share = reached;
    this.world.events.add(this.progressed, [reached]);
  }

  private _queue_events(fields: PackedInt64Array): void {
    const state: _State = this.world.state!;
    let opened: Vector2i[] = [];
    for (const at of range(0, fields.size(), _Wire.EVENT_FIELDS)) {
      const kind: int = fields[at];
      const cell: Vector2i = Vector2i(fields[at + 1], fields[at + 2]);
      const first: int = fields[at + 3];
      if (kind === _Wire.OPENED) {
        const goes_on: boolean =
          !opened.is_empty() &&
          fields[at - _Wire.EVENT_FIELDS] === kind &&
          fields[at + 3 - _Wire.EVENT_FIELDS] === first;
        if (!goes_on) {
          opened = [];
          this.world.events.add(this.world.events.terrain_destroyed, [opened]);
        }
        opened.append(cell);
      } else if (kind === _Wire.REACTED && first < state.liquid_set.reactions.size()) {
        this.world.tell_reaction(cell, state.liquid_set.reactions[first]);
      } else if (kind === _Wire.BUBBLED) {
        this.world.show_bubble(Vector2(cell.x + 0.5, cell.y + 0.5), minf(first / _Wire.PLACE_UNITS, _Wire.MOST_WINDOW));
      } else if (kind === _Wire.LANDED) {
        this.world.events.add(this.world.events.rubble_landed, [cell]);
      } else if (kind === _Wire.TILE_DESTROYED && first < state.layers.links.size()) {
        const link: _LayerLink = state.layers.links[first];
        const data: TileData | null = link.is_usable() ? link.rules!.shape_of(fields[at + 4]).data : null;
        if (data !== null) this.world.events.add(this.world.events.tile_destroyed, [cell, data]);
      } else if (kind === _Wire.SPLASHED && fields[at + 5] < state.sim.liquids.count) {
        const surface: float = state.sim.surface_at(cell.x, cell.y);
        const place: Vector2 = Vector2(cell.x + 0.5, absf(surface - cell.y) < 2.0 ? surface : cell.y + 0.5);
        this.world.show_splash(
          place,
          minf(first / _Wire.PLACE_UNITS, _Wire.MOST_WINDOW),
          minf(fields[at + 4] / 100.0, 1.0),
          fields[at + 5],
        );
      }
    }
  }
}

export namespace _ClientSide {
  /**
   * In cells: how far past the screen the window reaches, and how much further when it has just moved. At 30 cells a
   * second, that gives a chunk 0.4 s to come.
   */
  export const MARGIN: int = 12;
  export const SLACK: int = 4;
  /** With those and whole chunks, this many cells across fit in the largest window. */
  export const MOST_SEEN: int = 480;
  /** Longer than any round trip, so that a join is not asked for twice. */
  export const RETRY_SECONDS: float = 3.0;
  /** Five seconds of packets: more than play ever holds, unless it is paused. */
  export const MOST_QUEUED: int = 64;
  /** A client that is more seconds behind than this winds forward. Making up for a lost packet takes less. */
  export const MOST_BEHIND: float = 1.5;
}
