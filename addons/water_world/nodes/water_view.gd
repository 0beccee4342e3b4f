# Generated from scripts/water_world/nodes/water_view.ts by `npm run build`. Do not edit.
@icon("res://addons/water_world/icons/water_view.svg")
class_name WaterView
extends Node
## Has the water drawn for one more viewport, as in a split screen or a minimap.
##
## Put it anywhere under a [SubViewport] or [Window] that shares the [World2D] of a [WaterWorld]. The viewport that the
## world itself is in needs none.

const _WaterCanvas = preload("res://addons/water_world/render/water_canvas.gd")

func _notification(what: int) -> void:
	if what != Node.NOTIFICATION_ENTER_TREE:
		return
	self.add_to_group(_WaterCanvas.MARKERS)
	self.get_tree().call_group(_WaterCanvas.CANVASES, "seek_viewports")
