# Generated from scripts/water_world/render/panel.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## A rectangle for a shader to fill. Unlike a node that redraws itself, it moves in the very frame it is told to.

const _Panel = preload("res://addons/water_world/render/panel.gd")

var _area: Rect2 = Rect2()

static func create(parent: Node, fill: Material) -> _Panel:
	var panel: _Panel = _Panel.new()
	panel.material = fill
	parent.add_child(panel)
	return panel

func cover(area: Rect2) -> void:
	_area = area
	self._draw()

## Godot copies the screen once a frame, for the first shader that reads it. This takes a fresh copy.
func copy_screen_first() -> void:
	RenderingServer.canvas_item_set_copy_to_backbuffer(self.get_canvas_item(), true, Rect2())

func _draw() -> void:
	# The node clears only what it knows it has drawn.
	RenderingServer.canvas_item_clear(self.get_canvas_item())
	if _area.has_area():
		RenderingServer.canvas_item_add_rect(self.get_canvas_item(), _area, Color.WHITE)
