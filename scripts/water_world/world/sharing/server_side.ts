import { _Host } from '../../net/server/host';
import { _Wire } from '../../net/wire';
import { _Grid } from '../../sim/grid';
import { _LayerLink } from '../../terrain/tiles/layer_link';
import { _State } from '../state';
import { _World } from '../world';
import { _Side } from './side';

/** Tells a host what happens in a world, ticks it between steps, and makes its clients viewers. */
export class _ServerSide extends _Side {
  host: _Host = new _Host();
  private _waited: float = 0.0;
  private _blasts: int = 0;
  // By a tile's data, its layer and its number.
  private _tiles: Dictionary<TileData, PackedInt64Array> = Dictionary<TileData, PackedInt64Array>();

  static create(served: _World): _ServerSide {
    const side: _ServerSide = new _ServerSide();
    side.world = served;
    side.host.sending.connect(side._on_sending);
    served.advancing.connect(side._on_advancing);
    served.drawing.connect(side._on_drawing);
    served.liquid_changed.connect(side.host.note_changed);
    served.splashed.connect(side._on_splashed);
    served.bubbled.connect(side._on_bubbled);
    served.events.reacted.connect(side._on_reacted);
    served.events.rubble_landed.connect(side._on_rubble_landed);
    served.events.tile_destroyed.connect(side._on_tile_destroyed);
    served.events.terrain_destroyed.connect(side._on_terrain_destroyed);
    served.events.chunk_loaded.connect(side._on_chunk_moved);
    served.events.chunk_unloaded.connect(side._on_chunk_moved);
    return side;
  }

  receive(peer: int, bytes: PackedByteArray): string {
    this.current();
    const problem: string = this.host.receive(peer, bytes);
    this.world.remote_views = this.host.views();
    this.world.touched = true;
    return problem;
  }

  client_count(): int {
    return this.host.guests.size();
  }

  forget(peer: int): void {
    if (this.host.guests.erase(peer)) this.world.remote_views = this.host.views();
  }

  close(): void {
    this.world.remote_views = [];
  }

  follow(next: _State, next_terms: Dictionary<string, int>): void {
    this.host.terms = next_terms;
    this.host.attach(next.terrain, next.rubble, next.bounds, this._will_load);
    this._tiles.clear();
  }

  private _on_sending(peer: int, bytes: PackedByteArray): void {
    this.sending.emit(peer, bytes);
  }

  private _on_advancing(delta: float, _count: int): void {
    if (this.host.guests.is_empty()) return;
    const start: int = Time.get_ticks_usec();
    const state: _State = this.current();
    if (state.bounds !== this.host.bounds) this.follow(state, this.host.terms);
    if (!state.is_settled() || this.host.is_edited()) this.host.wake();
    this._waited += delta;
    if (!this.host.is_busy()) return;
    // To the nearest frame, so that the ticks are evenly spaced.
    if (this._waited + delta * 0.5 >= 1.0 / _Wire.RATE) {
      this.host.tick(ceili((2.0 * this.world.settings.steps_per_second) / _Wire.RATE));
      this._waited = 0.0;
    }
    // What comes after a rest is told at once.
    if (!this.host.is_busy()) this._waited = 1.0;
    this.world.stays_awake = true;
    this.spent_usec += Time.get_ticks_usec() - start;
  }

  private _on_drawing(): void {
    for (const key of this.world.state!.terrain.retiled.keys()) this.host.note_retiled(key);
  }

  private _will_load(key: int): boolean {
    return this.world.state!.streamer !== null && !this.world.state!.loader.refused.has(key);
  }

  private _on_chunk_moved(chunk: Vector2i): void {
    this.host.note_retiled(_Grid.key(chunk.x, chunk.y));
    this.host.note_changed(PackedInt64Array([_Grid.key(chunk.x, chunk.y)]));
  }

  private _on_splashed(at: Vector2, radius: float, strength: float, liquid: int): void {
    const reach: int = roundi(radius * _Wire.PLACE_UNITS);
    this.host.note_event(_Wire.SPLASHED, Vector2i(at.floor()), reach, roundi(strength * 100.0), liquid);
  }

  private _on_bubbled(at: Vector2, amount: float): void {
    this.host.note_event(_Wire.BUBBLED, Vector2i(at.floor()), roundi(amount * _Wire.PLACE_UNITS));
  }

  private _on_reacted(cell: Vector2i, reaction: Resource): void {
    this.host.note_event(_Wire.REACTED, cell, maxi(this.world.state!.liquid_set.reactions.find(reaction), 0));
  }

  private _on_rubble_landed(cell: Vector2i): void {
    this.host.note_event(_Wire.LANDED, cell);
  }

  private _on_terrain_destroyed(cells: Vector2i[]): void {
    this._blasts += 1;
    for (const cell of cells) this.host.note_event(_Wire.OPENED, cell, this._blasts & 63);
  }

  private _on_tile_destroyed(cell: Vector2i, tile: TileData): void {
    if (this.host.guests.is_empty()) return;
    if (!this._tiles.has(tile)) this._list_tiles();
    const found: PackedInt64Array = this._tiles.get_or_add(tile, PackedInt64Array());
    if (!found.is_empty()) this.host.note_event(_Wire.TILE_DESTROYED, cell, found[0], found[1]);
  }

  private _list_tiles(): void {
    const links: _LayerLink[] = this.world.state!.layers.links;
    for (const layer of range(links.size())) {
      if (!links[layer].is_usable()) continue;
      for (const tile of links[layer].rules!.tiles)
        this._tiles.set(links[layer].rules!.shape_of(tile).data!, PackedInt64Array([layer, tile]));
    }
  }
}
