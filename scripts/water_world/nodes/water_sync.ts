import { _ClientSide } from '../world/sharing/client_side';
import { _ServerSide } from '../world/sharing/server_side';
import { _Side } from '../world/sharing/side';
import { WaterWorld } from './water_world';

/**
 * Shares a [WaterWorld] between the players of a network game.
 *
 * Put it beside the world, at the same path on every peer, and give [member Node.multiplayer] any peer. The authority,
 * which is the server unless you change it, runs the water. Each client is sent the water, the tiles and the signals
 * near its own viewer, and can change nothing itself. With no peer the world runs as it would without this node.
 */
@tool
@icon('res://addons/water_world/icons/water_sync.svg')
export class WaterSync extends Node {
  /** On a client, from 0 to 1: how much of the world around it has come since it joined. Use it for a loading bar. */
  join_progressed = gd.signal<[fraction: float]>();

  /** On a client, once for each connection: the world around it has come, and its player can start. */
  joined = gd.signal();

  /** The world to share. Empty means the parent or a sibling. */
  // @gd.eval: @export
  world: WaterWorld | null = gd.getset({
    value: null,
    get: null,
    set: (value: WaterWorld | null): void => {
      this.world = value;
      this.update_configuration_warnings();
    },
  });

  // Null while this peer is alone, or has lost its connection.
  _side: _Side | null = null;
  // The world that `_side` is for, and this peer's ID and the authority's then.
  private _shared: WaterWorld | null = null;
  private _peers: Vector2i = Vector2i.ZERO;
  private _sent: int = 0;
  private _received: int = 0;
  // By peer, the problem of its last packet, so that one that lasts is reported once.
  private _problems: Dictionary<int, string> = Dictionary<int, string>();
  private _timer: Timer | null = null;

  /** Whether the world here is ready to play in: on a client once it has [signal joined], and elsewhere always. */
  has_joined(): boolean {
    this._match_role();
    return this._side === null ? this._is_alone() : this._side.share === 1.0;
  }

  /** Figures for a debug overlay: [code]sent_bytes[/code], [code]received_bytes[/code] and [code]clients[/code]. */
  get_stats(): Dictionary {
    const stats: Dictionary = Dictionary();
    stats.set('sent_bytes', this._sent);
    stats.set('received_bytes', this._received);
    stats.set('clients', this._side === null ? 0 : this._side.client_count());
    return stats;
  }

  // Any peer may call it, since a client has to; the side decides whom it believes.
  @rpc('any_peer', 'call_remote', 'reliable')
  _receive(bytes: Variant): void {
    const peer: int = this.multiplayer!.get_remote_sender_id();
    this._match_role();
    if (this._side === null) return;
    let problem: string = 'it is damaged: it is not an array of bytes';
    if (gd.typeof(bytes) === Variant.Type.TYPE_PACKED_BYTE_ARRAY) {
      const packet: PackedByteArray = bytes as PackedByteArray;
      this._received += packet.size();
      problem = this._side.receive(peer, packet);
    }
    const known: boolean = problem === '' || problem === this._problems.get(peer, '');
    this._problems.set(peer, problem);
    if (!known) push_error(`WaterSync: A packet from peer ${peer} was dropped because ${problem}.`);
  }

  _notification(what: int): void {
    if (Engine.is_editor_hint()) return;
    if (what === Node.NOTIFICATION_ENTER_TREE) {
      // Nothing tells when a peer is set, and a camera moves unseen. A timer costs a resting world no script in a frame.
      if (this._timer === null) this._make_timer();
      this.multiplayer!.connected_to_server.connect(this._look);
      this.multiplayer!.peer_disconnected.connect(this._on_peer_disconnected);
      // Before the game's first call builds a world that a client would only throw away.
      this._match_role();
    } else if (what === Node.NOTIFICATION_READY) {
      this._match_role();
    } else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this._end_side();
      this._share(null);
      this.multiplayer!.connected_to_server.disconnect(this._look);
      this.multiplayer!.peer_disconnected.disconnect(this._on_peer_disconnected);
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    if (this._find_world() !== null) return PackedStringArray();
    return PackedStringArray(['There is nothing to share. Set World, or put this node beside a WaterWorld.']);
  }

  private _make_timer(): void {
    this._timer = new Timer();
    this._timer.wait_time = WaterSync._LOOK_SECONDS;
    this._timer.autostart = true;
    this._timer.ignore_time_scale = true;
    this._timer.process_mode = Node.PROCESS_MODE_ALWAYS;
    this._timer.timeout.connect(this._look);
    this.add_child(this._timer, false, Node.INTERNAL_MODE_FRONT);
  }

  private _look(): void {
    this._match_role();
    if (this._side !== null) this._side.look(WaterSync._LOOK_SECONDS);
  }

  private _find_world(): WaterWorld | null {
    if (is_instance_valid(this.world)) return this.world;
    const parent: Node | null = this.get_parent();
    if (parent === null || parent instanceof WaterWorld) return gd.as(parent, WaterWorld);
    for (const sibling of parent.get_children()) {
      if (sibling instanceof WaterWorld) return gd.as(sibling, WaterWorld);
    }
    return null;
  }

  private _is_alone(): boolean {
    if (!this.is_inside_tree() || !this.multiplayer!.has_multiplayer_peer()) return true;
    return this.multiplayer!.multiplayer_peer instanceof OfflineMultiplayerPeer;
  }

  private _is_connected(): boolean {
    return (
      !this._is_alone() &&
      this.multiplayer!.multiplayer_peer!.get_connection_status() === MultiplayerPeer.CONNECTION_CONNECTED
    );
  }

  // A client that loses its connection keeps what it was last sent, until it has a connection again or no peer at all.
  private _match_role(): void {
    if (!this._is_connected()) {
      this._end_side();
      if (this._is_alone()) this._share(null);
      return;
    }
    const peers: Vector2i = Vector2i(this.multiplayer!.get_unique_id(), this.get_multiplayer_authority());
    const same_world: boolean = is_instance_valid(this._shared) && (this.world === null || this.world === this._shared);
    if (this._side !== null && same_world && peers === this._peers) return;
    this._end_side();
    this._share(this._find_world());
    if (this._shared === null) return;
    this._peers = peers;
    this._shared._set_mirrored(peers.x !== peers.y);
    if (peers.x === peers.y) {
      this._side = _ServerSide.create(this._shared._world);
    } else {
      const client: _ClientSide = _ClientSide.create(this._shared._world, peers.y);
      client.progressed.connect(this._on_progressed);
      this._side = client;
    }
    this._side.sending.connect(this._send);
  }

  private _share(next: WaterWorld | null): void {
    if (is_instance_valid(this._shared) && this._shared !== next) this._shared!._set_mirrored(false);
    this._shared = next;
  }

  private _end_side(): void {
    if (this._side !== null) this._side.close();
    this._side = null;
    this._problems.clear();
  }

  private _send(peer: int, bytes: PackedByteArray): void {
    if (!this._is_connected() || !this.multiplayer!.get_peers().has(peer)) return;
    this._sent += bytes.size();
    this.rpc_id(peer, '_receive', bytes);
  }

  private _on_peer_disconnected(peer: int): void {
    this._problems.erase(peer);
    if (this._side !== null) this._side.forget(peer);
  }

  private _on_progressed(share: float): void {
    this.join_progressed.emit(share);
    if (share === 1.0) this.joined.emit();
  }
}

export namespace WaterSync {
  // Often enough for a camera, whose window has a margin.
  export const _LOOK_SECONDS: float = 0.1;
}
