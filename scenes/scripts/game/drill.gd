# Generated from scripts/demo/game/drill.ts by `npm run build`. Do not edit.
extends Line2D
## A beam that digs out the rock it is aimed at.

const _Aim = preload("res://scenes/scripts/game/aim.gd")

const BITE_SECONDS: float = 0.12
const BITE_DEPTH: float = 4.0

@export
var aim: _Aim
@onready
var _tip: Node2D = self.get_node("Tip")
@onready
var _sparks: CPUParticles2D = self.get_node("Tip/Sparks")
@onready
var _hum: AudioStreamPlayer = self.get_node("Hum")
@onready
var _crunch: AudioStreamPlayer = self.get_node("Crunch")
@onready
var _clink: AudioStreamPlayer = self.get_node("Clink")
var _heat: float = 0.0

func _physics_process(delta: float) -> void:
	visible = Input.is_action_pressed("dig")
	if _hum.playing != visible:
		_hum.playing = visible
	_sparks.emitting = visible and aim.is_colliding()
	_tip.global_position = aim.target
	if not visible:
		return
	self.set_point_position(0, (aim.direction * _Aim.MUZZLE).limit_length(_tip.position.length()))
	self.set_point_position(1, _tip.position)
	width = randf_range(1.0, 2.0)
	if aim.is_colliding():
		_heat += delta
	if _heat < BITE_SECONDS:
		return
	_heat = 0.0
	var bite: Vector2 = aim.point_at(_tip.position.length() + BITE_DEPTH)
	if aim.coop.dig(bite):
		_crunch.play()
	else:
		_clink.play()
