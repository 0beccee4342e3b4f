# Generated from scripts/water_world/render/picture.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Draws the shared viewport over the game: first what the water does to the things behind it, then the lit water.

const _Materials = preload("res://addons/water_world/render/materials.gd")
const _Panel = preload("res://addons/water_world/render/panel.gd")
const _Picture = preload("res://addons/water_world/render/picture.gd")

const PANELS_A_SIDE: int = 4

var behind: _Panel = null
var _lit: Array[_Panel] = []

static func create(materials: _Materials) -> _Picture:
	var picture: _Picture = _Picture.new()
	picture.visible = false
	picture.behind = _Panel.create(picture, materials.behind)
	picture.behind.copy_screen_first()
	# Godot lets few lights shine on one item, so the lit water is in several.
	for _index in range(PANELS_A_SIDE * PANELS_A_SIDE):
		picture._lit.append(_Panel.create(picture, materials.water))
	return picture

## The outermost cells are left out, as their shading would need the cells beyond them.
func cover(cells: Rect2, lights: int) -> void:
	var inner: Rect2 = cells.grow(-1.0)
	var size: Vector2 = (cells.size / float(PANELS_A_SIDE))
	behind.cover(inner)
	for row in range(PANELS_A_SIDE):
		for column in range(PANELS_A_SIDE):
			var panel: _Panel = _lit[row * PANELS_A_SIDE + column]
			var corner: Vector2 = (cells.position + (Vector2(column, row) * size))
			panel.cover(Rect2(corner, size).intersection(inner))
			panel.light_mask = lights
