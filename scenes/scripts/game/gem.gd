# Generated from scripts/demo/game/gem.ts by `npm run build`. Do not edit.
extends Sprite2D
## A mineral that leaps from its rock and flies to its collector.

signal collected
var collector: Node2D
var _velocity: Vector2 = (Vector2.UP.rotated(randf_range(-1.2, 1.2)) * 90.0)
var _age: float = 0.0

func _physics_process(delta: float) -> void:
	_age += delta
	var to_go: Vector2 = (collector.global_position - global_position)
	var homing: Vector2 = (to_go.normalized() * 300.0)
	_velocity = _velocity.lerp(homing, minf(_age * _age * 25.0 * delta, 1.0))
	self.translate((_velocity * delta))
	if to_go.length() > 6.0:
		return
	collected.emit()
	self.queue_free()
