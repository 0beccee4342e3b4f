# Generated from scripts/water_world/render/panel.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Rectangles for a shader to fill. Unlike a node that redraws itself, it moves in the very frame it is told to.

const _Panel = preload("res://addons/water_world/render/panel.gd")

var _areas: Array[Rect2] = []

static func create(parent: Node, fill: Material) -> _Panel:
	var panel: _Panel = _Panel.new()
	panel.material = fill
	parent.add_child(panel)
	return panel

func cover(areas: Array[Rect2]) -> void:
	_areas = areas
	self._draw()

func _draw() -> void:
	# The node clears only what it knows it has drawn.
	RenderingServer.canvas_item_clear(self.get_canvas_item())
	for area in _areas:
		RenderingServer.canvas_item_add_rect(self.get_canvas_item(), area, Color.WHITE)
