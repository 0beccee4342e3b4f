# Generated from scripts/water_world/render/style.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A world's WaterLook and WaterLiquids, watched together.

signal changed
var look: Resource = null
## In the order of their numbers.
var liquids: Array[Resource] = []

## Null gives the pixel-art preset.
func set_look(chosen: Resource) -> void:
	self._listen(look, false)
	look = preload("res://addons/water_world/looks/pixel_art.tres") if chosen == null else chosen
	self._listen(look, true)
	self._announce()

func set_liquids(list: Array) -> void:
	for liquid in liquids:
		self._listen(liquid, false)
	liquids.assign(list)
	for liquid in liquids:
		self._listen(liquid, true)
	self._announce()

func _announce() -> void:
	changed.emit()

func _listen(resource: Resource, listening: bool) -> void:
	if resource == null or resource.changed.is_connected(_announce) == listening:
		return
	if listening:
		resource.changed.connect(_announce)
	else:
		resource.changed.disconnect(_announce)
