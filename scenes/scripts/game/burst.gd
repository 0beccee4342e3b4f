# Generated from scripts/demo/game/burst.ts by `npm run build`. Do not edit.
extends Node2D
## An effect that plays once: starts its particles, fades its lights, and frees itself.

@export
var seconds: float = 1.0

func _ready() -> void:
	var tween: Tween = self.create_tween().set_parallel()
	for child in self.get_children():
		if child is CPUParticles2D:
			child.emitting = true
		if child is Light2D:
			tween.tween_property(child, "energy", 0.0, seconds / 3.0)
	tween.tween_callback(queue_free).set_delay(seconds)
