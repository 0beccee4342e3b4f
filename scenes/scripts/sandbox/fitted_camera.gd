# Generated from scripts/demo/sandbox/fitted_camera.ts by `npm run build`. Do not edit.
extends Camera2D
## Zooms so that a scene of one screen fills the window.

@export
var scene_size: Vector2 = Vector2(640.0, 360.0)

func _ready() -> void:
	self.get_viewport().size_changed.connect(_fit)
	self._fit()

func _fit() -> void:
	var ratio: Vector2 = (self.get_viewport_rect().size / scene_size)
	zoom = (Vector2.ONE * maxf(minf(ratio.x, ratio.y), 0.01))
