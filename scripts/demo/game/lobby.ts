/** The menu's Host and Join. */
export class _Lobby extends HBoxContainer {
  /** Something has happened that the player should be told. */
  announced = gd.signal<[message: string]>();

  @exports port: int = 24680;
  /** The addresses at which a host listens. */
  @exports bind_address: string = '*';

  @onready private _address: LineEdit = this.get_node('Address') as LineEdit;
  @onready private _host: Button = this.get_node('Host') as Button;
  @onready private _join: Button = this.get_node('Join') as Button;

  _ready(): void {
    this.get_parent()!.move_child.call_deferred(this, -2);
    this._host.pressed.connect(this.host);
    this._join.pressed.connect(this.join);
    this._address.text_submitted.connect(this.join.unbind(1));
    this.multiplayer!.connection_failed.connect(this._leave.bind('Nobody answered'));
    this.multiplayer!.server_disconnected.connect(this._leave.bind('The host has gone'));
  }

  _exit_tree(): void {
    this.multiplayer!.multiplayer_peer = new OfflineMultiplayerPeer();
  }

  host(): void {
    const peer: ENetMultiplayerPeer = new ENetMultiplayerPeer();
    peer.set_bind_ip(this.bind_address);
    this._use(peer, peer.create_server(this.port), `Hosting on port ${this.port}`);
  }

  join(): void {
    const peer: ENetMultiplayerPeer = new ENetMultiplayerPeer();
    const address: string = this._address.text.strip_edges();
    this._use(peer, peer.create_client(address, this.port), `Calling ${address}`);
  }

  private _use(peer: MultiplayerPeer, error: Error, message: string): void {
    if (error === Error.OK) this.multiplayer!.multiplayer_peer = peer;
    this._set_busy(error === Error.OK);
    this.announced.emit(error === Error.OK ? message : `That did not work: ${error_string(error)}`);
  }

  // Later, since the connection that ended is still being polled.
  private _leave(message: string): void {
    this.multiplayer!.set_deferred('multiplayer_peer', new OfflineMultiplayerPeer());
    this._set_busy(false);
    this.announced.emit(message);
  }

  private _set_busy(busy: boolean): void {
    this._host.disabled = busy;
    this._join.disabled = busy;
    this._address.editable = !busy;
  }
}
