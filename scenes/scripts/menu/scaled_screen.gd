# Generated from scripts/demo/menu/scaled_screen.ts by `npm run build`. Do not edit.
extends Control
## Fills the window, and scales what it holds in steps that keep a 16-pixel font crisp.

func _ready() -> void:
	self.get_viewport().size_changed.connect(_fit)
	self._fit()

func _fit() -> void:
	var window_size: Vector2 = self.get_viewport_rect().size
	var factor: float = maxf(1.0, ceilf(minf(window_size.x / 640.0, window_size.y / 360.0) - 0.25)) / 2.0
	scale = Vector2(factor, factor)
	size = (window_size / factor)
