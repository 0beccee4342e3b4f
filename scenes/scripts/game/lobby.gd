# Generated from scripts/demo/game/lobby.ts by `npm run build`. Do not edit.
extends HBoxContainer
## The menu's Host and Join.

## Something has happened that the player should be told.
signal announced(message: String)
@export
var port: int = 24680
## The addresses at which a host listens.
@export
var bind_address: String = "*"
@onready
var _address: LineEdit = self.get_node("Address")
@onready
var _host: Button = self.get_node("Host")
@onready
var _join: Button = self.get_node("Join")

func _ready() -> void:
	self.get_parent().move_child.call_deferred(self, -2)
	_host.pressed.connect(host)
	_join.pressed.connect(join)
	_address.text_submitted.connect(join.unbind(1))
	multiplayer.connection_failed.connect(_leave.bind("Nobody answered"))
	multiplayer.server_disconnected.connect(_leave.bind("The host has gone"))

func _exit_tree() -> void:
	multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()

func host() -> void:
	var peer: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	peer.set_bind_ip(bind_address)
	self._use(peer, peer.create_server(port), "Hosting on port " + str(port))

func join() -> void:
	var peer: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	var address: String = _address.text.strip_edges()
	self._use(peer, peer.create_client(address, port), "Calling " + str(address))

func _use(peer: MultiplayerPeer, error: Error, message: String) -> void:
	if error == Error.OK:
		multiplayer.multiplayer_peer = peer
	self._set_busy(error == Error.OK)
	announced.emit(message if error == Error.OK else "That did not work: " + str(error_string(error)))

# Later, since the connection that ended is still being polled.
func _leave(message: String) -> void:
	multiplayer.set_deferred("multiplayer_peer", OfflineMultiplayerPeer.new())
	self._set_busy(false)
	announced.emit(message)

func _set_busy(busy: bool) -> void:
	_host.disabled = busy
	_join.disabled = busy
	_address.editable = not busy
