# Generated from scripts/water_world/nodes/water_sync.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_sync.svg")
class_name WaterSync
extends Node
## Shares a [WaterWorld] between the players of a network game.
##
## Put it beside the world, at the same path on every peer, and give [member Node.multiplayer] any peer. The authority,
## which is the server unless you change it, runs the water. Each client is sent the water, the tiles and the signals
## near its own viewer, and can change nothing itself. With no peer the world runs as it would without this node.

const _ClientSide = preload("res://addons/water_world/world/sharing/client_side.gd")
const _ServerSide = preload("res://addons/water_world/world/sharing/server_side.gd")
const _Side = preload("res://addons/water_world/world/sharing/side.gd")

const _LOOK_SECONDS: float = 0.1

## On a client, from 0 to 1: how much of the world around it has come since it joined. Use it for a loading bar.
signal join_progressed(fraction: float)
## On a client, once for each connection: the world around it has come, and its player can start.
signal joined

## The world to share. Empty means the parent or a sibling.
@export
var world: WaterWorld = null:
	set(value):
		world = value
		self.update_configuration_warnings()

# Null while this peer is alone, or has lost its connection.
var _side: _Side = null
# The world that `_side` is for, and this peer's ID and the authority's then.
var _shared: WaterWorld = null
var _peers: Vector2i = Vector2i.ZERO
var _sent: int = 0
var _received: int = 0
# By peer, the problem of its last packet, so that one that lasts is reported once.
var _problems: Dictionary = Dictionary()
var _timer: Timer = null

## Whether the world here is ready to play in: on a client once it has [signal joined], and elsewhere always.
func has_joined() -> bool:
	self._match_role()
	return self._is_alone() if _side == null else _side.share == 1.0

## Figures for a debug overlay: [code]sent_bytes[/code], [code]received_bytes[/code] and [code]clients[/code].
func get_stats() -> Dictionary:
	var stats: Dictionary = Dictionary()
	stats.set("sent_bytes", _sent)
	stats.set("received_bytes", _received)
	stats.set("clients", 0 if _side == null else _side.client_count())
	return stats

# Any peer may call it, since a client has to; the side decides whom it believes.
@rpc("any_peer", "call_remote", "reliable")
func _receive(bytes: Variant) -> void:
	var peer: int = multiplayer.get_remote_sender_id()
	self._match_role()
	if _side == null:
		return
	var problem: String = "it is damaged: it is not an array of bytes"
	if typeof(bytes) == Variant.Type.TYPE_PACKED_BYTE_ARRAY:
		var packet: PackedByteArray = bytes
		_received += packet.size()
		problem = _side.receive(peer, packet)
	var known: bool = problem == "" or problem == _problems.get(peer, "")
	_problems.set(peer, problem)
	if not known:
		push_error("WaterSync: A packet from peer " + str(peer) + " was dropped because " + str(problem) + ".")

func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == Node.NOTIFICATION_ENTER_TREE:
		# Nothing tells when a peer is set, and a camera moves unseen. A timer costs a resting world no script in a frame.
		if _timer == null:
			self._make_timer()
		multiplayer.connected_to_server.connect(_look)
		multiplayer.peer_disconnected.connect(_on_peer_disconnected)
		# Before the game's first call builds a world that a client would only throw away.
		self._match_role()
	elif what == Node.NOTIFICATION_READY:
		self._match_role()
	elif what == Node.NOTIFICATION_EXIT_TREE:
		self._end_side()
		self._share(null)
		multiplayer.connected_to_server.disconnect(_look)
		multiplayer.peer_disconnected.disconnect(_on_peer_disconnected)

func _get_configuration_warnings() -> PackedStringArray:
	if self._find_world() != null:
		return PackedStringArray()
	return PackedStringArray(["There is nothing to share. Set World, or put this node beside a WaterWorld."])

func _make_timer() -> void:
	_timer = Timer.new()
	_timer.wait_time = WaterSync._LOOK_SECONDS
	_timer.autostart = true
	_timer.ignore_time_scale = true
	_timer.process_mode = Node.PROCESS_MODE_ALWAYS
	_timer.timeout.connect(_look)
	self.add_child(_timer, false, Node.INTERNAL_MODE_FRONT)

func _look() -> void:
	self._match_role()
	if _side != null:
		_side.look(WaterSync._LOOK_SECONDS)

func _find_world() -> WaterWorld:
	if is_instance_valid(world):
		return world
	var parent: Node = self.get_parent()
	if parent == null or parent is WaterWorld:
		return parent as WaterWorld
	for sibling in parent.get_children():
		if sibling is WaterWorld:
			return sibling as WaterWorld
	return null

func _is_alone() -> bool:
	if not self.is_inside_tree() or not multiplayer.has_multiplayer_peer():
		return true
	return multiplayer.multiplayer_peer is OfflineMultiplayerPeer

func _is_connected() -> bool:
	return (not self._is_alone() and multiplayer.multiplayer_peer.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED)

# A client that loses its connection keeps what it was last sent, until it has a connection again or no peer at all.
func _match_role() -> void:
	if not self._is_connected():
		self._end_side()
		if self._is_alone():
			self._share(null)
		return
	var peers: Vector2i = Vector2i(multiplayer.get_unique_id(), self.get_multiplayer_authority())
	var same_world: bool = is_instance_valid(_shared) and (world == null or world == _shared)
	if _side != null and same_world and peers == _peers:
		return
	self._end_side()
	self._share(self._find_world())
	if _shared == null:
		return
	_peers = peers
	_shared._set_mirrored(peers.x != peers.y)
	if peers.x == peers.y:
		_side = _ServerSide.create(_shared._world)
	else:
		var client: _ClientSide = _ClientSide.create(_shared._world, peers.y)
		client.progressed.connect(_on_progressed)
		_side = client
	_side.sending.connect(_send)

func _share(next: WaterWorld) -> void:
	if is_instance_valid(_shared) and _shared != next:
		_shared._set_mirrored(false)
	_shared = next

func _end_side() -> void:
	if _side != null:
		_side.close()
	_side = null
	_problems.clear()

func _send(peer: int, bytes: PackedByteArray) -> void:
	if not self._is_connected() or not multiplayer.get_peers().has(peer):
		return
	_sent += bytes.size()
	self.rpc_id(peer, "_receive", bytes)

func _on_peer_disconnected(peer: int) -> void:
	_problems.erase(peer)
	if _side != null:
		_side.forget(peer)

func _on_progressed(share: float) -> void:
	join_progressed.emit(share)
	if share == 1.0:
		joined.emit()
