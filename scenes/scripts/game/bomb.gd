# Generated from scripts/demo/game/bomb.ts by `npm run build`. Do not edit.
extends RigidBody2D
## Bounces, sinks, and explodes when its fuse runs out.

const _Astronaut = preload("res://scenes/scripts/game/astronaut.gd")
const _Coop = preload("res://scenes/scripts/game/coop.gd")

const FUSE_SECONDS: float = 1.4
const SHOCK_RADIUS: float = 60.0
const KICK: float = 380.0

## Set by the thrower.
var coop: _Coop
@onready
var _sprite: Sprite2D = self.get_node("Sprite")
@onready
var _range: Area2D = self.get_node("Range")
var _age: float = 0.0

func _physics_process(delta: float) -> void:
	_age += delta
	_sprite.frame = floori(_age * _age * 7.0) % 2
	if _age >= FUSE_SECONDS:
		self._explode()

func _explode() -> void:
	coop.blast(global_position)
	for body in _range.get_overlapping_bodies():
		self._knock_back(body)
	self.queue_free()

func _knock_back(body: Node2D) -> void:
	var away: Vector2 = (body.global_position - global_position)
	var force: float = maxf(1.0 - away.length() / SHOCK_RADIUS, 0.0)
	var kick: Vector2 = (away.normalized() * (force * KICK))
	if body is RigidBody2D:
		body.apply_central_impulse((kick * body.mass))
	if body is _Astronaut:
		body.velocity = (body.velocity + kick)
		if away.length() < _Coop.CRATER_RADIUS:
			body.damage(force * 0.5)
