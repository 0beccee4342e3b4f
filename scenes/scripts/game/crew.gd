# Generated from scripts/demo/game/crew.ts by `npm run build`. Do not edit.
extends Node2D
## Tells the other players where this one's astronaut is, and shows theirs.

## The physics ticks between two messages.
const TICKS: int = 3
const EAGERNESS: float = 18.0

@export
var astronaut: Node2D
@export
var mate_scene: PackedScene
@onready
var _sprite: Sprite2D = astronaut.get_node("Look/Sprite")

func _ready() -> void:
	multiplayer.peer_disconnected.connect(_remove)

func _physics_process(delta: float) -> void:
	var peers: PackedInt32Array = multiplayer.get_peers()
	if not peers.is_empty() and Engine.get_physics_frames() % TICKS == 0:
		self.rpc("_show", astronaut.position, _sprite.frame, _sprite.global_transform.x.x < 0.0)
	for child in self.get_children():
		var mate: Node2D = child
		mate.position = mate.position.lerp(mate.get_meta("place"), EAGERNESS * delta)
		# A client hears nothing of the others when the host goes.
		if peers.is_empty():
			mate.queue_free()

@rpc("any_peer", "call_remote", "unreliable_ordered")
func _show(place: Vector2, pose: int, faces_left: bool) -> void:
	var peer: int = multiplayer.get_remote_sender_id()
	if not place.is_finite():
		return
	var mate: Sprite2D = self.get_node_or_null(str(peer)) as Sprite2D
	if mate == null:
		mate = mate_scene.instantiate()
		mate.name = str(peer)
		mate.position = place
		mate.self_modulate = Color.from_hsv((peer % 12) / 12.0, 0.45, 1.0)
		self.add_child(mate)
	mate.set_meta("place", place)
	mate.frame = posmod(pose, mate.hframes)
	mate.flip_h = faces_left

func _remove(peer: int) -> void:
	if self.has_node(str(peer)):
		self.get_node(str(peer)).queue_free()
