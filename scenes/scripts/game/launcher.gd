# Generated from scripts/demo/game/launcher.ts by `npm run build`. Do not edit.
extends Node
## Throws bombs.

const _Aim = preload("res://scenes/scripts/game/aim.gd")
const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")
const _Bomb = preload("res://scenes/scripts/game/bomb.gd")

const RELOAD_SECONDS: float = 0.5
const SPEED: float = 170.0
const LOB: float = 50.0

@export
var astronaut: _Astronaut
@export
var aim: _Aim
@export
var bomb_scene: PackedScene
@onready
var _whoosh: AudioStreamPlayer = self.get_node("Whoosh")
var _wait: float = 0.0

func _physics_process(delta: float) -> void:
	_wait -= delta
	if _wait > 0.0 or not Input.is_action_pressed("bomb"):
		return
	_wait = RELOAD_SECONDS
	var bomb: _Bomb = bomb_scene.instantiate()
	bomb.coop = aim.coop
	bomb.position = astronaut.position
	var thrown: Vector2 = ((aim.direction * SPEED) + Vector2(0.0, -LOB))
	bomb.linear_velocity = (thrown + (astronaut.velocity * 0.5))
	bomb.angular_velocity = aim.facing * 8.0
	astronaut.add_sibling(bomb)
	_whoosh.play()
