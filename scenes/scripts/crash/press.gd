# Generated from scripts/demo/crash/press.ts by `npm run build`. Do not edit.
extends AnimatableBody3D
## A plate that comes down slowly and goes back up. It knows nothing of dents.

const TRAVEL: float = 1.25

var top: float = 0.0
var stroke: Tween = null

func _ready() -> void:
	top = position.y

func run() -> void:
	if stroke != null:
		stroke.kill()
	stroke = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	stroke.tween_property(self, "position:y", top - TRAVEL, 4.0).from(top)
	stroke.tween_property(self, "position:y", top, 1.0).set_delay(0.5)
