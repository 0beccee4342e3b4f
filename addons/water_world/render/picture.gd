# Generated from scripts/water_world/render/picture.ts by `npm run build`. Do not edit.
@tool
extends Node2D
## Draws the shared viewport over the game: first what the water does to the things behind it, then the lit water.

const _Materials = preload("res://addons/water_world/render/materials.gd")
const _Panel = preload("res://addons/water_world/render/panel.gd")
const _Picture = preload("res://addons/water_world/render/picture.gd")

## Godot lets 16 lights shine on an item, so this allows about 250 on a screen.
const PANELS_A_SIDE: int = 4

var _materials: _Materials
var _behind: _Panel
var _group_member: _Panel
var _lit: Array[_Panel] = []

static func create(materials: _Materials) -> _Picture:
	var picture: _Picture = _Picture.new()
	picture._materials = materials
	picture.visible = false
	picture._behind = _Panel.create(picture, materials.behind)
	picture._group_member = _Panel.create(picture._behind, null)
	picture._group_member.cover([Rect2()])
	# Godot lets few lights shine on one item, so the lit water is in several.
	for _index in range(PANELS_A_SIDE * PANELS_A_SIDE):
		picture._lit.append(_Panel.create(picture, materials.water))
	return picture

## Godot copies the screen once a canvas layer, for the first shader that reads it. Were that ours, a game's own would
## get a picture with no water in it. A node that clips its children gets a copy that does not count, so we use one.
## Such nodes cannot be nested, so inside a game's own, or a CanvasGroup, the water does without the screen.
func set_grouped(grouped: bool) -> void:
	_behind.visible = _materials.affects_behind
	_materials.behind_in_use = _materials.behind_blind if grouped else _materials.behind
	_behind.material = _materials.behind_in_use
	_behind.clip_children = CanvasItem.CLIP_CHILDREN_DISABLED if grouped else CanvasItem.CLIP_CHILDREN_ONLY

func set_lights(mask: int) -> void:
	for panel in _lit:
		panel.light_mask = mask

## Draws `areas`, which lie in the cells of `window`.
func cover(window: Rect2, areas: Array[Rect2]) -> void:
	_behind.cover(areas)
	# This much of the screen is copied, and a reflection reaches outside `areas`.
	RenderingServer.canvas_item_set_custom_rect(_behind.get_canvas_item(), true, window)
	RenderingServer.canvas_item_set_custom_rect(_group_member.get_canvas_item(), true, window)
	var size: Vector2 = (window.size / float(PANELS_A_SIDE))
	for row in range(PANELS_A_SIDE):
		for column in range(PANELS_A_SIDE):
			var tile: Rect2 = Rect2((window.position + (Vector2(column, row) * size)), size)
			var parts: Array[Rect2] = []
			for area in areas:
				if area.intersects(tile):
					parts.append(area.intersection(tile))
			_lit[row * PANELS_A_SIDE + column].cover(parts)
