import { _Settings } from '../settings';
import { _State } from '../state';
import { _World } from '../world';

/** What joins a world to the network: the base of the server's side and of a client's. It knows nothing of transport. */
export class _Side extends RefCounted {
  // @gd.eval: @warning_ignore("unused_signal")
  sending = gd.signal<[peer: int, bytes: PackedByteArray]>();

  world!: _World;
  /** How much of the world is here, from 0 to 1. */
  share: float = 1.0;
  /** The time spent since whoever counts it cleared it. */
  spent_usec: int = 0;
  // What `follow` was last called for.
  private _state: _State | null = null;
  private _settings: _Settings | null = null;
  private _terms: Dictionary<string, int> = Dictionary<string, int>();

  /** Takes a packet. Returns why it was dropped, or nothing. */
  receive(_peer: int, _bytes: PackedByteArray): string {
    return '';
  }

  /** Called a few times a second. */
  look(_seconds: float): void {}

  client_count(): int {
    return 0;
  }

  /** For a peer that has gone. */
  forget(_peer: int): void {}

  /** Leaves the world as it was without this. */
  close(): void {}

  /** For a new state, or other terms: the settings that must be the same at both ends, as numbers by name. */
  follow(_next: _State, _next_terms: Dictionary<string, int>): void {}

  /** The world's state, once `follow` knows of it. It leaves a resting world at rest. */
  current(): _State {
    if (!this.world.is_current()) this.world.open();
    const state: _State = this.world.state!;
    if (state === this._state && this.world.settings === this._settings) return state;
    const terms: Dictionary<string, int> = _Side._terms_of(this.world.settings, state);
    const differs: boolean = state !== this._state || terms !== this._terms;
    this._state = state;
    this._settings = this.world.settings;
    this._terms = terms;
    if (!differs) return state;
    this.world.worker.wait();
    this.follow(state, terms);
    return state;
  }

  private static _terms_of(settings: _Settings, state: _State): Dictionary<string, int> {
    const terms: Dictionary<string, int> = Dictionary<string, int>();
    terms.set('terrain_layers', state.layers.links.size());
    terms.set('liquids', hash([state.liquid_set.names(), state.liquid_set.table.order]));
    terms.set('reactions', state.liquid_set.reactions.size());
    terms.set('flow_rule', settings.flow_rule);
    terms.set('steps_per_second', roundi(settings.steps_per_second * 1000.0));
    terms.set('generator', int(settings.generator !== null));
    terms.set('manual_loading', int(settings.manual_loading));
    terms.set('cells_per_tile', settings.cells_per_tile);
    terms.set('chunk_size', settings.chunk_size);
    return terms;
  }
}
