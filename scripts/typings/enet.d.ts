// The converter's typings leave out the engine's modules, ENet among them.
declare class ENetMultiplayerPeer extends MultiplayerPeer {
  set_bind_ip(ip: string): void;
  create_server(port: int): Error;
  create_client(address: string, port: int): Error;
}
declare class OfflineMultiplayerPeer extends MultiplayerPeer {}
